"""A child's answers as CSV, for a spreadsheet."""

import csv
import io
import re
import sqlite3
from collections.abc import Mapping
from typing import Any

from voicegame.clock import Time
from voicegame.storage.children import Child
from voicegame.tutor.teaching.learner import SECOND_TRY

_FORMULA_START = re.compile(r"""(?:^|[,;])[ "]*(?=[-=+@＝＋－＠])""")


def answers_csv(db: sqlite3.Connection, child: Child, wording: Mapping[str, Any]) -> bytes:
    """Excel reads UTF-8 as such only after a byte order mark."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=wording["delimiter"])
    writer.writerow(wording["columns"])

    name = _inert(child.name)

    def word(value: str | None) -> str:
        return str(wording["values"].get(value, value or ""))

    for row in db.execute("SELECT * FROM answers WHERE child = ? ORDER BY id", (child.id,)):
        time, offset = Time(row["time"]), row["shift"]
        when = [row["day"], row["clock"], name, word(row["activity"]), row["language"]]
        # An offset goes unsigned into one of two columns, so that no cell begins with a minus.
        way = [offset if offset > 0 else "", -offset if offset < 0 else ""]
        asked = [word(row["skill"]), word(row["wants"]), time, *way, time + offset]
        said = ["" if row["said"] is None else Time(row["said"]), _inert(row["words"])]
        result = [row["correct"], 2 if row["topic"] == SECOND_TRY else 1, word(row["mistake"])]
        writer.writerow([*when, *asked, *said, *result])
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """Keep a spreadsheet from running text as a formula, even one that splits the row at other marks."""
    return _FORMULA_START.sub(r"\g<0>'", " ".join(cell.split()))
