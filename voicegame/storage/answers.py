"""The record of every judged answer, and of the words said in pronunciation practice."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime

from voicegame.clock import Time
from voicegame.storage.children import Child
from voicegame.storage.saves import SavedGame
from voicegame.tutor.activity import Attempt, Question
from voicegame.tutor.teaching import SKILLS, Learner, skill_of
from voicegame.tutor.teaching.learner import RECENT_ANSWERS


def add(db: sqlite3.Connection, child: int, game: SavedGame, attempt: Attempt, now: datetime) -> None:
    asked, said = attempt.question, attempt.said
    row = {
        "child": child,
        "game": game.id,
        "activity": game.kind,
        "language": game.language,
        "day": now.date().isoformat(),
        "clock": now.time().isoformat("seconds"),
        "skill": skill_of(asked.time, asked.offset, asked.fixes_half),
        "topic": asked.topic,
        "wants": asked.wants,
        "time": asked.time.minutes,
        "shift": asked.offset,
        "shown": asked.shown,
        "fixes_half": asked.fixes_half,
        "said": said.minutes if said else None,
        "words": _storable(attempt.words),
        "correct": attempt.right,
        "mistake": attempt.mistake,
    }
    db.execute(
        f"INSERT INTO answers ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )


def retract(db: sqlite3.Connection, game: SavedGame, count: int) -> None:
    if count > 0:
        latest = "SELECT id FROM answers WHERE game = ? ORDER BY id DESC LIMIT ?"
        db.execute(f"DELETE FROM answers WHERE id IN ({latest})", (game.id, count))


def attempt_in(row: sqlite3.Row, name: str) -> Attempt:
    time, said = Time(row["time"]), None if row["said"] is None else Time(row["said"])
    asked = Question(
        name, row["wants"], time, row["shift"], row["shown"], bool(row["fixes_half"]), topic=row["topic"]
    )
    return Attempt(asked, bool(row["correct"]), said, row["words"], row["mistake"])


def recent(db: sqlite3.Connection, child: Child) -> list[Attempt]:
    """Oldest first."""
    rows = db.execute(
        "SELECT * FROM answers WHERE child = ? ORDER BY id DESC LIMIT ?", (child.id, RECENT_ANSWERS)
    )
    return [attempt_in(row, child.name) for row in rows][::-1]


def mistakes(db: sqlite3.Connection, child: Child) -> dict[str, int]:
    latest = "SELECT mistake FROM answers WHERE child = ? ORDER BY id DESC LIMIT ?"
    counts = f"SELECT mistake, count(*) FROM ({latest}) WHERE mistake IS NOT NULL GROUP BY mistake"
    return dict(db.execute(counts, (child.id, RECENT_ANSWERS)).fetchall())


def learner(db: sqlite3.Connection, child: Child) -> Learner:
    # A skill's lesson comes before its first question in practice. A warm-up's cards have none.
    practised = (
        "SELECT 1 FROM answers INDEXED BY answers_practised"
        " WHERE child = ? AND skill = ? AND activity = 'practice' AND topic != 'card' LIMIT 1"
    )
    introduced = [skill for skill in SKILLS if db.execute(practised, (child.id, skill)).fetchone()]
    return Learner.of(child.level if child.level in SKILLS else None, recent(db, child), introduced)


def add_words(
    db: sqlite3.Connection, child: Child, language: str, scores: Iterable[tuple[str, bool]], now: datetime
) -> None:
    rows = [(child.id, language, now.date().isoformat(), word.lower(), bool(clear)) for word, clear in scores]
    db.executemany("INSERT INTO words VALUES (NULL, ?, ?, ?, ?, ?)", rows)


def _storable(text: str) -> str:
    """A console that is not UTF-8 can hand over halves of characters, which SQLite refuses."""
    return text.encode("utf-8", "replace").decode("utf-8")
