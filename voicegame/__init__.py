"""An offline tutor that teaches children to tell the time aloud in Polish and German.

The names in `__all__` are the whole public Python API; every submodule is internal. Importing
this needs only the standard library, so that `voicegame.start` can run before anything is installed.
"""

from voicegame import clock, language
from voicegame.errors import Problem
from voicegame.language.meaning import Meaning

__all__ = ["Problem", "parse", "wordings"]


def parse(text: str, lang: str) -> Meaning:
    """What a phrase means: its `kind`, `minutes`, `either_half` and `slips`, as `voicegame parse` gives them."""
    return language.load(lang).parse(text)


def wordings(minutes: int, lang: str) -> list[str]:
    """The ways to say the time so many minutes after midnight, the official one first."""
    return language.load(lang).wordings(clock.Time(minutes))
