BEGIN TRANSACTION;
CREATE TABLE answers (
            id INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
            game INTEGER NOT NULL, activity TEXT NOT NULL, language TEXT NOT NULL,
            day TEXT NOT NULL, clock TEXT NOT NULL, skill TEXT NOT NULL, topic TEXT NOT NULL,
            wants TEXT NOT NULL, time INTEGER NOT NULL, shift INTEGER NOT NULL, shown TEXT,
            fixes_half INTEGER NOT NULL, said INTEGER, words TEXT NOT NULL,
            correct INTEGER NOT NULL, mistake TEXT,
            CHECK (day > '1' AND day IS date(day, '+0 days') AND correct IN (0, 1)),
            CHECK (time BETWEEN 0 AND 1439 AND shift BETWEEN -1439 AND 1439 AND said BETWEEN 0 AND 1439));
INSERT INTO "answers" VALUES(1,1,1,'godziny','pl','2026-01-05','17:00:00','halves','challenge','time',570,0,'clock',0,570,'09:30',1,NULL);
INSERT INTO "answers" VALUES(2,2,1,'godziny','pl','2026-01-05','17:00:00','day','challenge','time',0,0,'digits',1,60,'01:00',0,NULL);
INSERT INTO "answers" VALUES(3,2,1,'godziny','pl','2026-01-05','17:00:00','offsets','challenge','time',0,-107,'digits',1,1333,'22:13',1,NULL);
INSERT INTO "answers" VALUES(4,2,1,'godziny','pl','2026-01-05','17:00:00','minutes','card','time',427,0,'digits',1,427,'07:07',1,NULL);
INSERT INTO "answers" VALUES(5,2,1,'godziny','pl','2026-01-05','17:00:00','offsets','card','time',427,80,'digits',1,567,'09:27',0,NULL);
INSERT INTO "answers" VALUES(6,2,1,'godziny','pl','2026-01-05','17:00:00','day','card','time',1416,0,'digits',1,1416,'23:36',1,NULL);
INSERT INTO "answers" VALUES(7,2,1,'godziny','pl','2026-01-05','17:00:00','offsets','card','time',1416,-104,'digits',1,1312,'21:52',1,NULL);
INSERT INTO "answers" VALUES(8,1,2,'planet','de','2026-01-05','17:00:00','hours','tile','time',720,0,'clock',0,780,'13:00',0,NULL);
INSERT INTO "answers" VALUES(9,2,2,'planet','de','2026-01-05','17:00:00','hours','tile','time',720,0,'clock',0,720,'12:00',1,NULL);
INSERT INTO "answers" VALUES(10,1,2,'planet','de','2026-01-05','17:00:00','hours','tile','time',240,0,'clock',0,240,'04:00',1,NULL);
INSERT INTO "answers" VALUES(11,2,2,'planet','de','2026-01-05','17:00:00','hours','tile','time',240,0,'clock',0,300,'05:00',0,NULL);
INSERT INTO "answers" VALUES(12,1,3,'practice','pl','2026-01-05','17:00:00','hours','read','time',660,0,'clock',0,660,'11:00',1,NULL);
INSERT INTO "answers" VALUES(13,1,3,'practice','pl','2026-01-05','17:00:00','hours','set','hands',600,0,NULL,0,600,'10:00',1,NULL);
INSERT INTO "answers" VALUES(14,1,3,'practice','pl','2026-01-05','17:00:00','hours','read','time',720,0,'clock',0,780,'13:00',0,NULL);
INSERT INTO "answers" VALUES(15,1,3,'practice','pl','2026-01-05','17:00:00','hours','second_try','time',720,0,'clock',0,720,'12:00',1,NULL);
INSERT INTO "answers" VALUES(16,1,3,'practice','pl','2026-01-05','17:00:00','hours','set','hands',180,0,NULL,0,180,'03:00',1,NULL);
INSERT INTO "answers" VALUES(17,1,3,'practice','pl','2026-01-05','17:00:00','hours','set','hands',420,0,NULL,0,480,'08:00',0,NULL);
INSERT INTO "answers" VALUES(18,1,3,'practice','pl','2026-01-05','17:00:00','hours','second_try','hands',420,0,NULL,0,420,'07:00',1,NULL);
CREATE TABLE children (
            id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
            colour TEXT, picture TEXT, level TEXT, variant TEXT NOT NULL DEFAULT 'A',
            CHECK (typeof(name) = 'text'));
INSERT INTO "children" VALUES(1,'łucja','Łucja','green','fox','halves','A');
INSERT INTO "children" VALUES(2,'jörg','Jörg',NULL,NULL,NULL,'A');
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, language TEXT NOT NULL,
            players TEXT NOT NULL, snapshot TEXT NOT NULL, revision INTEGER NOT NULL,
            finished INTEGER NOT NULL, saved_at REAL NOT NULL);
INSERT INTO "games" VALUES(1,'godziny','pl','["\u0141ucja", "J\u00f6rg"]','{"version":1,"game":{"rules":{"tokens_needed":4,"exact_roll":false,"thieves":false,"claim":true},"players":[{"name":"\u0141ucja","colour":"red","variant":"A","pack":0,"challenge_times":["03:00","04:00","04:30","05:00","06:00","06:30","07:00","08:00","08:30","09:30","10:30","11:30"],"errors":null,"start":0,"spot":{"field":9,"depth":0},"lapped":false,"tokens":0,"turns_to_miss":0,"opening_roll":2},{"name":"J\u00f6rg","colour":"blue","variant":"B","pack":1,"challenge_times":["00:00","00:25","01:18","02:50","03:30","04:47","05:25","06:38","07:07","08:56","09:15","09:28","10:55","11:01","11:49","12:08","13:11","14:42","15:03","15:54","16:30","17:15","18:26","18:45","19:13","20:20","21:59","22:10","23:36"],"errors":null,"start":9,"spot":{"field":14,"depth":0},"lapped":false,"tokens":0,"turns_to_miss":0,"opening_roll":3},{"name":"Robo","colour":"green","variant":"A","pack":1,"challenge_times":["00:00","00:25","01:18","02:50","03:30","04:47","05:25","06:38","07:07","08:56","09:15","09:28","10:55","11:01","11:49","12:08","13:11","14:42","15:03","15:54","16:30","17:15","18:26","18:45","19:13","20:20","21:59","22:10","23:36"],"errors":0.25,"start":18,"spot":{"field":23,"depth":0},"lapped":false,"tokens":0,"turns_to_miss":0,"opening_roll":4}],"packs":[{"sun":[{"number":23,"time":"12:00","offset":-60},{"number":13,"time":"07:00","offset":90},{"number":19,"time":"10:00","offset":-90},{"number":24,"time":"12:30","offset":-90},{"number":21,"time":"11:00","offset":30},{"number":20,"time":"10:30","offset":120},{"number":17,"time":"09:00","offset":-120},{"number":16,"time":"08:30","offset":-30},{"number":15,"time":"08:00","offset":-90},{"number":11,"time":"06:00","offset":60},{"number":14,"time":"07:30","offset":-90},{"number":12,"time":"06:30","offset":60},{"number":22,"time":"11:30","offset":-90},{"number":18,"time":"09:30","offset":120}],"moon":[{"number":1,"time":"01:00","offset":90},{"number":9,"time":"05:00","offset":-120},{"number":3,"time":"02:00","offset":60},{"number":10,"time":"05:30","offset":120},{"number":4,"time":"02:30","offset":120},{"number":8,"time":"04:30","offset":90},{"number":6,"time":"03:30","offset":90},{"number":2,"time":"01:30","offset":60},{"number":7,"time":"04:00","offset":30},{"number":5,"time":"03:00","offset":120}]},{"sun":[{"number":8,"time":"06:38","offset":-55},{"number":13,"time":"10:55","offset":50},{"number":12,"time":"09:28","offset":-120},{"number":10,"time":"08:56","offset":141},{"number":15,"time":"11:49","offset":-99},{"number":14,"time":"11:01","offset":115},{"number":18,"time":"14:42","offset":-75},{"number":20,"time":"15:54","offset":-190},{"number":22,"time":"17:15","offset":-90},{"number":11,"time":"09:15","offset":75},{"number":19,"time":"15:03","offset":-153},{"number":17,"time":"13:11","offset":-94},{"number":16,"time":"12:08","offset":-130},{"number":21,"time":"16:30","offset":-74},{"number":9,"time":"07:07","offset":80}],"moon":[{"number":5,"time":"03:30","offset":67},{"number":2,"time":"00:25","offset":-117},{"number":24,"time":"18:45","offset":63},{"number":28,"time":"22:10","offset":-110},{"number":4,"time":"02:50","offset":104},{"number":3,"time":"01:18","offset":-94},{"number":23,"time":"18:26","offset":-75},{"number":25,"time":"19:13","offset":-145},{"number":27,"time":"21:59","offset":-70},{"number":7,"time":"05:25","offset":70},{"number":26,"time":"20:20","offset":-101},{"number":1,"time":"00:00","offset":-107},{"number":6,"time":"04:47","offset":20}]}],"seed":1,"ply":17,"phase":"answer","turn":1,"die":4,"task":{"player":"J\u00f6rg","time":"23:36","offset":-104,"card":{"number":29,"time":"23:36","offset":-104},"asker":null},"challenged":null,"unclaimed":null},"hands_free":false,"step":"hands"}',16,0,1.79816942982460165022e+09);
INSERT INTO "games" VALUES(2,'planet','de','["\u0141ucja", "J\u00f6rg"]','{"version":1,"short":true,"players":[{"name":"\u0141ucja","colour":"red","memory":null,"cogwheels":0,"place":1,"remembers":[]},{"name":"J\u00f6rg","colour":"blue","memory":null,"cogwheels":0,"place":1,"remembers":[]},{"name":"Robo","colour":"green","memory":1,"cogwheels":2,"place":null,"remembers":[{"number":1,"time":"12:00"},{"number":2,"time":"04:00"},{"number":3,"time":"02:00"}]}],"tiles":[{"number":1,"time":"12:00"},{"number":2,"time":"04:00"},{"number":3,"time":"02:00"},{"number":4,"time":"11:00"},{"number":5,"time":"10:00"},{"number":6,"time":"08:00"},{"number":7,"time":"03:00"},{"number":8,"time":null},{"number":9,"time":"09:00"},{"number":10,"time":"07:00"},{"number":11,"time":"01:00"},{"number":12,"time":null},{"number":13,"time":"06:00"},{"number":14,"time":"05:00"},{"number":15,"time":null}],"seed":2,"ply":20,"phase":"read","turn":0,"showing":[{"number":3,"time":"02:00"}],"laid":[{"tile":1,"place":12},{"tile":2,"place":4}]}',14,0,1.79816943019607663155e+09);
INSERT INTO "games" VALUES(3,'practice','pl','["\u0141ucja"]','{"version":1,"setup":{"player":"\u0141ucja","skill":null,"exercise":null,"rounds":null,"seed":3,"hands_free":false,"lesson":false,"warm_up":[]},"learner":{"ratings":[0.746354108407749,1.3052886912612118,1.2153823292754544,1.2153823292754544,1.2153823292754544,1.2153823292754544,1.2153823292754544],"answers":8,"form":-0.9389680751098575,"missed":[{"item":{"time":"12:00","offset":0,"fixes_half":false},"topic":"read","at":5},{"item":{"time":"07:00","offset":0,"fixes_half":false},"topic":"set","at":7}],"mistakes":[],"introduced":["hours"]},"asked":[{"kind":"read","item":{"time":"11:00","offset":0,"fixes_half":false},"given":"everyday","again":false},{"kind":"set","item":{"time":"10:00","offset":0,"fixes_half":false},"given":"everyday","again":false},{"kind":"read","item":{"time":"12:00","offset":0,"fixes_half":false},"given":"everyday","again":true},{"kind":"set","item":{"time":"03:00","offset":0,"fixes_half":false},"given":"everyday","again":false},{"kind":"set","item":{"time":"07:00","offset":0,"fixes_half":false},"given":"everyday","again":false},{"kind":"read","item":{"time":"02:00","offset":0,"fixes_half":false},"given":"everyday","again":false}],"question":{"player":"\u0141ucja","wants":"time","time":"02:00","offset":0,"shown":"clock","fixes_half":false,"style":"","topic":"read","text":"Kt\u00f3ra godzina jest na zegarze?","help":"D\u0142uga wskaz\u00f3wka stoi na samej g\u00f3rze, wi\u0119c jest pe\u0142na godzina. Zobacz, kt\u00f3r\u0105 liczb\u0119 pokazuje kr\u00f3tka."},"second_try":false,"draws":6,"done":5,"right":5,"marks":["right","right","second_try","right","second_try"]}',7,0,1.79816943023403978348e+09);
CREATE TABLE seats (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, name TEXT NOT NULL,
            child INTEGER NOT NULL REFERENCES children ON DELETE CASCADE, PRIMARY KEY (game, name));
INSERT INTO "seats" VALUES(1,'Łucja',1);
INSERT INTO "seats" VALUES(1,'Jörg',2);
INSERT INTO "seats" VALUES(2,'Łucja',1);
INSERT INTO "seats" VALUES(2,'Jörg',2);
INSERT INTO "seats" VALUES(3,'Łucja',1);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('language','"de"');
INSERT INTO "settings" VALUES('patience','1.5');
INSERT INTO "settings" VALUES('voices','{"pl": "gosia"}');
INSERT INTO "settings" VALUES('first_run_done','true');
INSERT INTO "settings" VALUES('deck','07:00;30
19:15;0
');
CREATE TABLE words (
            id INTEGER PRIMARY KEY, child INTEGER NOT NULL REFERENCES children ON DELETE CASCADE,
            language TEXT NOT NULL, day TEXT NOT NULL, word TEXT NOT NULL, clear INTEGER NOT NULL);
INSERT INTO "words" VALUES(1,1,'pl','2026-01-05','sześć',0);
INSERT INTO "words" VALUES(2,1,'pl','2026-01-05','sześć',0);
INSERT INTO "words" VALUES(3,1,'pl','2026-01-05','po',1);
CREATE INDEX answers_in_order ON answers (child);
CREATE INDEX answers_by_skill ON answers (child, skill, day, topic, correct);
CREATE INDEX answers_practised ON answers (child, skill)
            WHERE activity = 'practice' AND topic != 'card' ;
CREATE INDEX words_in_order ON words (child);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('children',2);
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
PRAGMA user_version = 1;
