"""Which names a player may have."""

import unicodedata
from collections.abc import Iterable

from voicegame.errors import WrongCall

MAX_NAME = 40
# Of the invisible characters, only these two spell anything: joined emoji, and some scripts.
_JOINERS = "\u200c\u200d"


def check_name(text: str) -> str:
    """The name as it is kept: composed, and with single spaces. Emoji may adorn it, but not be all of it."""
    name = unicodedata.normalize("NFC", text.strip())
    if any(
        unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") for char in set(name) - set(_JOINERS)
    ):
        raise WrongCall("a player's name holds a control character or a broken one", "name.control")
    name = " ".join(name.split())
    if not name:
        raise WrongCall("a player's name is empty", "name.empty")
    if len(name) > MAX_NAME:
        raise WrongCall(f"a player's name is over {MAX_NAME} characters long", "name.long", limit=MAX_NAME)
    if not any(char.isalnum() for char in name):
        raise WrongCall(
            f"the name {name!r} needs a letter, so that it can be said", "name.unsayable", name=name
        )
    return name


def check_names(texts: Iterable[str]) -> tuple[str, ...]:
    """The names of those who play together."""
    names: dict[str, str] = {}
    for name in map(check_name, texts):
        if name_key(name) in names:
            raise doubled(name)
        names[name_key(name)] = name
    return tuple(names.values())


def name_key(name: str) -> str:
    """Equal for two spellings of one child's name, such as "Ola" and "OLA"."""
    folded = unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
    return folded.encode("utf-8", "replace").decode("utf-8")


def doubled(name: str) -> WrongCall:
    return WrongCall(
        f"the name {name!r} is there twice: each player needs their own", "name.doubled", name=name
    )
