"""An offline tutor that teaches children to tell the time aloud in Polish and German.

The names in `__all__` are the whole public Python API; every submodule is internal. The rest is
imported late, so that `voicegame.start` runs on any Python 3 with nothing installed.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from voicegame.errors import Problem

if TYPE_CHECKING:
    from voicegame.language.meaning import Meaning

__all__ = ["Problem", "parse", "wordings"]

# ONNX Runtime reports to its maker unless this is set before it loads. Subprocesses inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def parse(text: str, lang: str) -> Meaning:
    """What a phrase means: `kind`, `minutes`, `either_half` and `slips`, as in `voicegame parse`."""
    from voicegame.language import load

    return load(lang).parse(text)


def wordings(minutes: int, lang: str) -> list[str]:
    """The ways to say the time so many minutes after midnight, the official one first."""
    from voicegame.clock import Time
    from voicegame.language import load

    return load(lang).wordings(Time(minutes))
