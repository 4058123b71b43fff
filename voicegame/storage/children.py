"""Each child's profile."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.errors import Problem, WrongCall
from voicegame.storage.names import check_name, doubled, name_key
from voicegame.tutor.teaching import SKILLS

MAX_CHILDREN = 200


@dataclass(frozen=True)
class Child:
    """`level` is the hardest skill that the child's cards may ask for. None means the classic deck."""

    id: int
    name: str
    colour: str | None
    picture: str | None
    level: str | None
    variant: str


_SELECT = "SELECT id, name, colour, picture, level, variant FROM children"


def everyone(db: sqlite3.Connection) -> list[Child]:
    return [Child(*row) for row in db.execute(f"{_SELECT} ORDER BY id")]


def find(db: sqlite3.Connection, name: str) -> Child | None:
    row = db.execute(f"{_SELECT} WHERE key = ?", (name_key(name),)).fetchone()
    return Child(*row) if row else None


def get(db: sqlite3.Connection, name: str) -> Child:
    if child := find(db, name):
        return child
    shown, known = f"{name!r:.50}"[1:-1], ", ".join(child.name for child in everyone(db))
    line = "storage.no_such_child" if known else "storage.no_children"
    raise Problem(
        f"there is no child named {shown!r} (known: {known or 'none'})", line, name=shown, known=known
    )


def add(db: sqlite3.Connection, name: str) -> Child:
    name = check_name(name)
    if find(db, name):
        raise doubled(name)
    if db.execute("SELECT count(*) FROM children").fetchone()[0] >= MAX_CHILDREN:
        raise Problem(f"there is room for {MAX_CHILDREN} children", "storage.too_many", limit=MAX_CHILDREN)
    db.execute("INSERT INTO children (key, name) VALUES (?, ?)", (name_key(name), name))
    return get(db, name)


def change(db: sqlite3.Connection, child: Child, changes: Mapping[str, str | None]) -> Child:
    for column, value in changes.items():
        if not _valid(column, value):
            raise WrongCall(f"a child's {column!r:.40} cannot be {value!r:.40}", "storage.bad_setting")
        db.execute(f"UPDATE children SET {column} = ? WHERE id = ?", (value, child.id))
    return get(db, child.name)


def rename(db: sqlite3.Connection, child: Child, name: str) -> Child:
    name = check_name(name)
    if find(db, name) not in (None, child):
        raise doubled(name)
    db.execute("UPDATE children SET key = ?, name = ? WHERE id = ?", (name_key(name), name, child.id))
    return get(db, name)


def _valid(column: str, value: object) -> bool:
    if column in ("colour", "picture"):
        return value is None or (isinstance(value, str) and value.isidentifier() and len(value) <= 20)
    return value in {"level": (None, *SKILLS), "variant": ("A", "B")}.get(column, ())
