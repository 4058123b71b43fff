"""From scored transcripts to one of three outcomes: sure, unsure, or nothing usable."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from voicegame.language.meaning import Guess, Heard, Meaning

# Shares of the probability, summed over all the wordings of one meaning.
SURE, UNSURE, CLOSE = 0.88, 0.2, 0.02
MAX_GUESSES = 4
# A child is corrected for a slip only if it is clearly likelier than the proper form.
SLIP_DOUBT = 1.0


class Transcript(NamedTuple):
    """`score` is a log-probability, up to a constant. An `untrusted` one is at best asked about."""

    words: str
    meaning: Meaning
    score: float
    trusted: bool = True


def decide(transcripts: Iterable[Transcript]) -> Heard:
    """Transcripts that mean nothing give no guess, but take their share from those that do."""
    ranked = sorted(transcripts, key=lambda each: SLIP_DOUBT * bool(each.meaning.slips) - each.score)
    top = max((each.score for each in ranked), default=0.0)
    total = sum(math.exp(each.score - top) for each in ranked)
    groups: dict[object, list[Transcript]] = {}
    for each in ranked:
        if each.meaning.kind != "none":
            groups.setdefault(each.meaning.key, []).append(each)
    guesses = [
        Guess(group[0].words, group[0].meaning, sum(math.exp(each.score - top) for each in group) / total)
        for group in groups.values()
    ]
    guesses.sort(key=lambda guess: -guess.probability)
    if not guesses or guesses[0].probability < UNSURE:
        return Heard("nothing")
    sure = guesses[0].probability >= SURE and any(each.trusted for each in groups[guesses[0].meaning.key])
    close = tuple(guess for guess in guesses[:MAX_GUESSES] if guess.probability >= CLOSE)
    return Heard("sure" if sure else "unsure", close)
