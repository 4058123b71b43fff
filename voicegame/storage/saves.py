"""Saved games and practice rounds."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicegame.errors import Problem
from voicegame.storage.children import Child

# Of each kind, this many unfinished ones are kept, and as many finished. Their answers stay for good.
KEPT = 20
_LATEST_FIRST = "ORDER BY saved_at DESC, id DESC"


@dataclass(frozen=True)
class SavedGame:
    """`players` are the children, by the names they have in the snapshot. `revision` counts the saves."""

    id: int
    kind: str
    language: str
    players: tuple[str, ...]
    snapshot: Mapping[str, Any]
    revision: int = 0
    finished: bool = False


def start(
    db: sqlite3.Connection, kind: str, language: str, seats: Mapping[str, Child], snapshot: Mapping[str, Any]
) -> SavedGame:
    values = (kind, language, json.dumps(list(seats)), _text(snapshot), time.time())
    game = db.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, 0, 0, ?)", values).lastrowid or 0
    db.executemany("INSERT INTO seats VALUES (?, ?, ?)", [(game, name, c.id) for name, c in seats.items()])
    stale = f"SELECT id FROM games WHERE kind = ? AND finished = ? {_LATEST_FIRST} LIMIT -1 OFFSET ?"
    db.executemany(f"DELETE FROM games WHERE id IN ({stale})", [(kind, done, KEPT) for done in (0, 1)])
    return SavedGame(game, kind, language, tuple(seats), snapshot)


def update(db: sqlite3.Connection, game: SavedGame, snapshot: Mapping[str, Any], finished: bool) -> SavedGame:
    """Refuses when another copy of the program has saved this game since, so that it never forks."""
    changed = db.execute(
        "UPDATE games SET snapshot = ?, finished = ?, saved_at = ?, revision = revision + 1"
        " WHERE id = ? AND revision = ?",
        (_text(snapshot), finished, time.time(), game.id, game.revision),
    )
    if not changed.rowcount:
        raise Problem("this game has gone on, or was deleted, in another window", "storage.moved_on")
    return replace(game, snapshot=snapshot, revision=game.revision + 1, finished=finished)


def get(db: sqlite3.Connection, game: int) -> SavedGame:
    row = db.execute("SELECT * FROM games WHERE id = ?", (game if 0 < game < 2**63 else 0,)).fetchone()
    if not row:
        raise Problem("there is no such saved game", "storage.no_save")
    if saved := _saved(row):
        return saved
    raise Problem("the saved game is damaged", "storage.bad_save")


def unfinished(db: sqlite3.Connection, kinds: Sequence[str]) -> list[SavedGame]:
    rows = db.execute(f"SELECT * FROM games WHERE NOT finished {_LATEST_FIRST}")
    return [saved for row in rows if (not kinds or row["kind"] in kinds) and (saved := _saved(row))]


def seats(db: sqlite3.Connection, game: SavedGame) -> dict[str, int]:
    """Each name in the snapshot with its child's id, which outlasts a change of name."""
    return dict(db.execute("SELECT name, child FROM seats WHERE game = ?", (game.id,)).fetchall())


def delete_all_of(db: sqlite3.Connection, child: Child) -> None:
    db.execute("DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE child = ?)", (child.id,))


def _text(snapshot: Mapping[str, Any]) -> str:
    return json.dumps(snapshot, separators=(",", ":"))


def _saved(row: sqlite3.Row) -> SavedGame | None:
    try:
        players, snapshot = tuple(json.loads(row["players"])), dict(json.loads(row["snapshot"]))
    except (ValueError, TypeError):
        return None
    return SavedGame(
        row["id"], row["kind"], row["language"], players, snapshot, row["revision"], bool(row["finished"])
    )
