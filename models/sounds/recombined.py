"""New words in a real German voice, joined from pieces of one speaker's sentences.

People's recordings hold no errors and few of the rare sounds, and the synthetic voices are few. Here an
earlier head finds each sound in the sentences, and `pieces.py` cuts and joins them there.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from models.recipe import corpus, people
from models.recipe.corpus import Utterance
from models.recipe.texts import plain_words
from models.sounds import words
from models.sounds.features import Encoder, encoded
from models.sounds.labels import labels_by_word
from models.sounds.network import SOUNDS, scores_by
from models.sounds.pieces import Pieces, Sentence, peaks_of
from voicegame.hearing.whisper.features import HOP

LANGUAGE = "de"
# How many strings of each kind. In Polish she is the one person with an r in the throat.
DRAWN = (("de", words.any_words, 170), ("de", words.made_up_words, 330), ("pl", words.words_with_r, 130))
LACKS = {"de": "", "pl": "ɕ ʑ tɕ dʑ ʒ dʒ dz tʃ ɲ w ɪ"}
FRAME = 2 * HOP  # The samples in a frame of the head.
# The probability from which a sound is clear.
CLEAR_FROM = 0.15


def speech(folder: Path, work: Path, encoder: Encoder, head: Path) -> Iterator[Utterance]:
    """In the voice of whoever has most German clips."""
    spoken = [each for each in people.read(folder, work) if each.code == LANGUAGE and " " in each.text]
    ((speaker, _),) = Counter(each.voice for each in spoken).most_common(1)
    pieces = Pieces(_sentences([each for each in spoken if each.voice == speaker], work, encoder, head))
    rng = random.Random(0)
    for code, draw, count in DRAWN:
        strings = words.strings(code, draw(code, count, LACKS[code], rng), set(LACKS[code].split()), rng)
        texts = [plain_words(said).split() for _, said in strings]
        known = labels_by_word((word for text in texts for word in text), code, throat=True)
        for text in texts:
            if ways := [known[word] for word in text if pieces.can_say(known[word])]:
                samples = corpus.splice([pieces.say(way, rng) for way in ways], rng)
                yield Utterance(code, speaker, " ".join(text), samples, sounds=sum(ways, ()))


def _sentences(clips: Sequence[Utterance], work: Path, encoder: Encoder, head: Path) -> list[Sentence]:
    known = labels_by_word((word for clip in clips for word in clip.text.split()), LANGUAGE, throat=True)
    clips = [clip for clip in clips if set(clip.text.split()) <= known.keys()]
    heard = scores_by(head, encoded(clips, encoder, None, work), LANGUAGE)
    sentences = []
    for clip, scores in zip(clips, heard, strict=True):
        ways = [known[word] for word in clip.text.split()]
        rows = scores.T[[SOUNDS.index(sound) for way in ways for sound in way]]
        frames = peaks_of(rows)
        unclear = {FRAME * at for row, at in zip(rows, frames, strict=True) if row[at] < np.log(CLEAR_FROM)}
        sentences.append(Sentence(clip.samples, ways, [FRAME * at for at in frames], unclear))
    return sentences
