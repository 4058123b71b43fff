"""Sums a child's record up for the parent."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, timedelta

from voicegame.storage import answers
from voicegame.storage.children import Child
from voicegame.tutor.teaching import MISTAKES, SKILLS
from voicegame.tutor.teaching.learner import SECOND_TRY
from voicegame.tutor.teaching.report import HardWord, MistakeCount, Period, Point, Report, SkillProgress

MOST_POINTS = 30
LATEST_TRIES = 20
MOST_MISTAKES = 3
MOST_WORDS = 8
RECENT_WORDS = 1000
# A star for so many right first tries. Stars are never taken away.
STARS_AT = (5, 20, 50)

# Each period's first day. A chart takes the shortest period that gives it few enough points.
_PERIODS: dict[Period, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: day.replace(month=day.month - (day.month - 1) % 3, day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


def report(db: sqlite3.Connection, child: Child) -> Report:
    daily = db.execute(
        "SELECT skill, day, count(*), sum(correct) FROM answers WHERE child = ? AND topic != ?"
        " GROUP BY skill, day",
        (child.id, SECOND_TRY),
    ).fetchall()
    days = {text: date.fromisoformat(text) for text in {row["day"] for row in daily}}
    fitting = (name for name, first in _PERIODS.items() if len(set(map(first, days.values()))) <= MOST_POINTS)
    period: Period = next(fitting, "year")
    asked: dict[str, Counter[date]] = defaultdict(Counter)
    right: dict[str, Counter[date]] = defaultdict(Counter)
    for skill, day, tries, correct in daily:
        start = _PERIODS[period](days[day])
        asked[skill][start] += tries
        right[skill][start] += correct
    skills = tuple(
        SkillProgress(
            skill,
            tuple(Point(start, asked[skill][start], right[skill][start]) for start in sorted(asked[skill])),
            _latest(db, child, skill),
        )
        for skill in SKILLS
    )
    last_day = max(days.values(), default=None)
    return Report(
        child.name, len(days), last_day, period, skills, _mistakes(db, child), hard_words(db, child)
    )


def stars(db: sqlite3.Connection, child: Child, skill: str) -> int:
    right = "SELECT 1 FROM answers WHERE child = ? AND skill = ? AND topic != ? AND correct LIMIT ?"
    count = len(db.execute(right, (child.id, skill, SECOND_TRY, STARS_AT[-1])).fetchall())
    return sum(count >= needed for needed in STARS_AT)


def _latest(db: sqlite3.Connection, child: Child, skill: str) -> tuple[bool, ...]:
    rows = db.execute(
        "SELECT correct FROM answers INDEXED BY answers_by_skill WHERE child = ? AND skill = ? AND topic != ?"
        " ORDER BY day DESC, id DESC LIMIT ?",
        (child.id, skill, SECOND_TRY, LATEST_TRIES),
    )
    return tuple(bool(correct) for (correct,) in rows)


def _mistakes(db: sqlite3.Connection, child: Child) -> tuple[MistakeCount, ...]:
    """Among recent answers only: a mistake that was outgrown needs no work at home."""
    wrong = [attempt for attempt in answers.recent(db, child) if attempt.mistake in MISTAKES]
    latest = {attempt.mistake: attempt for attempt in wrong}
    commonest = Counter(attempt.mistake for attempt in wrong).most_common(MOST_MISTAKES)
    return tuple(MistakeCount(str(mistake), count, latest[mistake]) for mistake, count in commonest)


def hard_words(db: sqlite3.Connection, child: Child) -> tuple[HardWord, ...]:
    """Words that lately failed to come through at least twice, and in at least one try of three."""
    rows = db.execute(
        "SELECT word, language, count(*) AS tries, sum(NOT clear) AS unclear"
        " FROM (SELECT * FROM words WHERE child = ? ORDER BY id DESC LIMIT ?) GROUP BY language, word"
        " HAVING unclear >= 2 AND 3 * unclear >= tries"
        " ORDER BY 1.0 * unclear / tries DESC, tries DESC LIMIT ?",
        (child.id, RECENT_WORDS, MOST_WORDS),
    )
    return tuple(HardWord(*row) for row in rows)
