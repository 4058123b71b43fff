"""Join new words from pieces of a speaker's sentences.

A piece runs from one sound to the next, and a word is a row of pieces that fit at their seams.
"""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from voicegame.hearing.sound import RATE, Samples
from voicegame.hearing.whisper.features import HOP, Floats, log_mel
from voicegame.language.sounds import Way

EDGE = "#"  # Of a word.
# In samples: the overlap at a seam, and the most that a piece may last.
FADE, LONGEST = RATE // 100, RATE // 5
# How much of the sound before a word's first peak and after its last belongs to it, at most.
LEAD, TAIL = int(0.09 * RATE), int(0.12 * RATE)
# So many pieces are tried for each place, and the one that fits best is taken.
TRIED = 20


class Sentence(NamedTuple):
    """`peaks` has, for each sound of each word, the sample at which it is heard best.

    Those that are `unclear` give no piece: the speaker may have swallowed the sound, or it may lie elsewhere.
    """

    samples: Samples
    words: Sequence[Way]
    peaks: Sequence[int]
    unclear: Collection[int] = ()


class Piece(NamedTuple):
    """`samples` begins with the overlap for its seam. `first` and `last` are the spectra at its ends."""

    samples: Samples
    first: Floats
    last: Floats


class Pieces:
    """A speaker's pieces, by the two sounds that each lies between."""

    def __init__(self, sentences: Iterable[Sentence]) -> None:
        self._between: dict[tuple[str, str], list[Piece]] = defaultdict(list)
        for sentence in sentences:
            samples = np.pad(sentence.samples.astype(np.float32), LONGEST)
            mel = log_mel(samples)
            for pair, start, end in _spans(sentence):
                if end - start <= LONGEST and start not in sentence.unclear and end not in sentence.unclear:
                    start, end = start + LONGEST, end + LONGEST
                    piece = Piece(samples[start - FADE : end], mel[:, start // HOP], mel[:, end // HOP])
                    self._between[pair].append(piece)

    def can_say(self, word: Way) -> bool:
        return all(pair in self._between for pair in pairwise((EDGE, *word, EDGE)))

    def say(self, word: Way, rng: random.Random) -> Samples:
        chosen: list[Piece] = []
        for pair in pairwise((EDGE, *word, EDGE)):
            tried = rng.choices(self._between[pair], k=TRIED)
            gaps = [np.square(each.first - chosen[-1].last).sum() if chosen else 0 for each in tried]
            chosen.append(tried[int(np.argmin(gaps))])
        rise, said = np.linspace(0, 1, FADE, dtype=np.float32), np.zeros(FADE, np.float32)
        for piece in chosen:
            said[-FADE:] += piece.samples[:FADE] * rise
            said = np.concatenate([said, piece.samples[FADE:]])
            said[-FADE:] *= rise[::-1]
        return said


def _spans(sentence: Sentence) -> Iterator[tuple[tuple[str, str], int, int]]:
    """Each pair of sounds with its first and last sample. Pairs across words count too."""
    sounds = [sound for word in sentence.words for sound in word]
    peaks = sentence.peaks
    for pair, (start, end) in zip(pairwise(sounds), pairwise(peaks), strict=True):
        yield pair, start, end
    around, at = [-LONGEST, *peaks, len(sentence.samples) + LONGEST], 0
    for word in sentence.words:
        before, first = around[at : at + 2]
        at += len(word)
        last, after = around[at : at + 2]
        yield (EDGE, word[0]), first - min(LEAD, (first - before) // 2), first
        yield (word[-1], EDGE), last, last + min(TAIL, (after - last) // 2)


def peaks_of(rows: Floats) -> list[int]:
    """One frame for each row of log-probabilities, in rising order, so that their sum is highest."""
    totals = [rows[0]]
    for row in rows[1:]:
        totals.append(row + np.concatenate([[-np.inf], np.maximum.accumulate(totals[-1])[:-1]]))
    frames = [len(rows[0])]
    for total in reversed(totals):
        frames.append(int(total[: frames[-1]].argmax()))
    return frames[:0:-1]
