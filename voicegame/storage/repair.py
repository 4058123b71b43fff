"""Telling a damaged file from a sound one, and saving what can be saved of it."""

import sqlite3
from contextlib import closing, suppress
from datetime import date
from itertools import count, product
from pathlib import Path

from voicegame.storage.schema import migrate


def is_sound(db: sqlite3.Connection) -> bool:
    """The thorough check: every row, every index, and the tables' own shape."""
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0)
        checked = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
        return bool(checked and _columns(model).items() <= _columns(db).items())


def set_aside(path: Path) -> Path:
    """Move the file to a name that no other has."""
    names = (f"{path.stem}-damaged-{date.today()}-{number}{path.suffix}" for number in count(1))
    aside = next(other for other in map(path.with_name, names) if not other.exists())
    path.rename(aside)
    for companion in ("-journal", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{companion}").rename(f"{aside}{companion}")
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy each table from both ends, as far as it can be read. Parents come before their children."""
    with closing(sqlite3.connect(damaged)) as old:
        old.text_factory = db.text_factory
        old.execute("PRAGMA query_only = ON")
        # With this, SQLite reads on in a file that is shorter than its header says.
        old.execute("PRAGMA writable_schema = ON")
        for (table, columns), order in product(_columns(db).items(), ("ASC", "DESC")):
            with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
                for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                    names, marks = ", ".join(columns[: len(row)]), ", ".join("?" * len(row))
                    with suppress(sqlite3.IntegrityError):
                        db.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", row)


def _columns(db: sqlite3.Connection) -> dict[str, tuple[str, ...]]:
    """Of each table, in the order in which the tables were made."""
    tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    columns = "SELECT name FROM pragma_table_info(?)"
    return {
        table: tuple(name for (name,) in db.execute(columns, (table,)))
        for (table,) in db.execute(tables).fetchall()
    }
