"""What any release has saved, every later one opens."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.storage.make_release import RELEASES
from tests.storage.records import right_reply, sql
from voicegame.errors import Problem
from voicegame.session import Session
from voicegame.storage import Store
from voicegame.storage.repair import is_sound
from voicegame.storage.schema import FILE_NAME, MIGRATIONS
from voicegame.tutor.events import End, Typed


@pytest.fixture(params=sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def old_file(request, home):
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as db:
        db.executescript(request.param.read_text(encoding="utf-8"))
    return home / FILE_NAME


def test_the_present_version_has_its_file():
    texts = [path.read_text(encoding="utf-8") for path in RELEASES.glob("*.sql")]
    assert any(f"PRAGMA user_version = {len(MIGRATIONS)};" in text for text in texts)


def test_settings_profiles_and_records_are_read(old_file):
    with Store.open() as store:
        assert (store.settings().language, store.settings().patience, len(store.deck())) == ("de", 1.5, 2)
        assert [(child.name, child.level) for child in store.children()] == [
            ("Łucja", "halves"),
            ("Jörg", None),
        ]
        assert store.report("Łucja").days == 1 and store.learner("Łucja").answers >= 5
        assert store.hard_words("Łucja", "pl") == ["sześć"]
    with closing(sqlite3.connect(old_file)) as db:
        assert is_sound(db)


@pytest.mark.parametrize("kind", ["godziny", "planet", "practice"])
def test_a_saved_game_is_played_to_its_end(old_file, kind):
    random = Random(1)
    with Store.open() as store:
        session = Session.resume_latest(kind, store)
        events = session.begin()
        for _ in range(2000):
            if ask := session.ask:
                events = session.reply(Typed(random.choice(ask.choices) if ask.choices else right_reply(ask)))
        assert isinstance(events[-1], End)
        assert store.unfinished(kind) == []


@pytest.fixture
def migrations():
    yield MIGRATIONS
    MIGRATIONS.pop()


def test_a_migration_runs_once_and_keeps_the_data(old_file, migrations):
    migrations.append(("ALTER TABLE children ADD COLUMN age INTEGER DEFAULT 7",))
    Store.open().close()
    Store.open().close()
    assert sql(old_file, "SELECT name, age FROM children") == [("Łucja", 7), ("Jörg", 7)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(old_file, migrations):
    before = old_file.read_bytes()
    migrations.append(("DROP TABLE words", "this is no SQL"))
    with pytest.raises(Problem):
        Store.open()
    assert old_file.read_bytes() == before
