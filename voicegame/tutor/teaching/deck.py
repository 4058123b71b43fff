"""A family's own deck, as a Polish or German spreadsheet saves it: a time and an optional offset to a row."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from voicegame.clock import HALF_DAY, HOUR, Time
from voicegame.errors import Problem
from voicegame.games.cards import Card

MAX_BYTES = 64 * 1024
MAX_CARDS = 200
MAX_OFFSET = HALF_DAY - 1

_TIME = re.compile(
    r"(?:(?:1899|1900|1904)-\d\d-\d\d[ t]|godz\.? ?)?(?P<hour>\d{1,2})"
    r"(?:[:.,](?P<minute>\d\d)(?::00(?:[.,]0+)?)?)? ?(?P<suffix>am|pm|uhr|h)?",
    re.ASCII,
)
_OFFSET = re.compile(
    r"(?P<sign>[-+]?) ?(?:(?P<clock_hours>\d{1,2}):(?P<clock_minutes>[0-5]\d)(?::00)?(?: ?h)?"
    r"|(?:(?P<hours>\d{1,2}) ?(?:h|g|st)[a-zę]*\.? ?(?:i |und )?)?"
    r"(?:(?P<minutes>\d{1,4})(?:[.,]0)? ?(?:m[a-zę]*\.?)?)?)",
    re.ASCII,
)
_MARKS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("\u200b\ufeff"))


def read_deck(data: bytes) -> tuple[Card, ...]:
    """The cards of a CSV file. Raises a Problem that names the row and the cause."""
    if len(data) > MAX_BYTES:
        raise Problem(
            f"the deck file is over {MAX_BYTES // 1024} kB", "deck.too_big", limit=MAX_BYTES // 1024
        )
    rows = _rows(_decode(data))
    # A title and a header hold no cell that starts like a time.
    first = next((index for index, (_, cells) in enumerate(rows) if any(map(_starts_like_time, cells))), None)
    if first is None:
        raise Problem("the deck file holds no time such as 16:30", "deck.empty")
    rows = rows[first:]
    if len(rows) > MAX_CARDS:
        raise Problem(f"the deck has over {MAX_CARDS} cards", "deck.too_many", limit=MAX_CARDS)
    column = next(index for index, cell in enumerate(rows[0][1]) if _starts_like_time(cell))
    cards = []
    for number, (row, cells) in enumerate(rows, 1):
        time, offset = [*cells[column:], "", ""][:2]
        cards.append(Card(number, _time(time, row), _offset(offset, row)))
    return tuple(cards)


def write_deck(cards: Iterable[Card]) -> str:
    return "".join(f"{card.time};{card.offset}\n" for card in cards)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            # Windows' Polish and German code pages agree on all that a time or an offset can hold.
            text = data.decode("cp1250", "replace")
    if "\0" in text or text.startswith("PK\x03\x04"):
        raise Problem("the deck is not a CSV file: save it from the spreadsheet as CSV", "deck.not_csv")
    return text


def _rows(text: str) -> list[tuple[int, Sequence[str]]]:
    """The rows that hold anything, each with its number in the spreadsheet."""
    data_lines = "\n".join(line for line in text.splitlines() if re.search(r"\d[:.,]\d", line))
    unquoted = re.sub(r'"[^"]*"', "", data_lines)
    delimiter = next((mark for mark in "\t;|" if mark in unquoted), ",")
    if delimiter == "," and re.fullmatch(r"(\s*\d{1,2},\d\d\s*(\n|$))+", unquoted):
        delimiter = ";"  # One column of times with a decimal comma.
    try:
        table = list(csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise Problem(f"the deck is not a CSV file: {error}", "deck.not_csv") from error
    rows = ((number, [_tidy(cell) for cell in cells]) for number, cells in enumerate(table, 1))
    return [(number, cells) for number, cells in rows if any(cells) and not cells[0].startswith("#")]


def _tidy(cell: str) -> str:
    """Spreadsheets guard text with an apostrophe or as ="...", and word processors bend the minus."""
    text = " ".join(unicodedata.normalize("NFKC", cell).translate(_MARKS).lower().split())
    return text.removeprefix('="').removesuffix('"').strip("'")


def _starts_like_time(cell: str) -> bool:
    return bool(
        re.match(r"\d{1,2}[:.,]\d+(?![.\d]*\d{4})|\d{1,2} ?uhr", cell)
        or (":" in cell and _TIME.fullmatch(cell))
    )


def _time(cell: str, row: int) -> Time:
    found = _TIME.fullmatch(cell)
    if found and (found["minute"] or found["suffix"]):
        hour, minute = int(found["hour"]), int(found["minute"] or 0)
        if found["suffix"] in ("am", "pm") and 1 <= hour <= 12:
            hour = hour % 12 + (12 if found["suffix"] == "pm" else 0)
        if minute < HOUR and (hour, minute) <= (24, 0):
            return Time.at(hour, minute)
    raise _bad("bad_time", "is not a time such as 16:30", cell, row)


def _offset(cell: str, row: int) -> int:
    found = _OFFSET.fullmatch(cell)
    if not found:
        raise _bad("bad_offset", "is not an offset such as -110 (minutes) or +1:50", cell, row)
    hours, minutes = found["clock_hours"] or found["hours"], found["clock_minutes"] or found["minutes"]
    length = int(hours or 0) * HOUR + int(minutes or 0)
    if length > MAX_OFFSET:
        raise _bad("long_offset", "is an offset of twelve hours or more", cell, row)
    return -length if found["sign"] == "-" else length


def _bad(line: str, cause: str, cell: str, row: int) -> Problem:
    shown = "".join(char for char in cell[:40] if char.isprintable())
    return Problem(f"row {row} of the deck: {shown!r} {cause}", f"deck.{line}", row=row, cell=shown)
