"""From a clip to the head's input: another speaker in a fairly quiet room, through the product's encoder.

The rooms are gentler than the adapter's. Where a sound cannot be heard at all, the head could only
learn to guess it from the word.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from models.recipe import corpus
from models.recipe.augment import childlike, varied
from models.recipe.corpus import Utterance
from models.recipe.people import ADULT
from models.recipe.rooms import curve
from voicegame.commands.bench import degrade
from voicegame.desktop.recognisers.runtime import graph, session
from voicegame.hearing.sound import RATE, Samples, normalise, resample
from voicegame.hearing.whisper.features import Floats, log_mel, window
from voicegame.hearing.whisper.weights import Adapter

CHILD_PITCH = (220, 330)  # Hertz.
# The share of clips whose vowels are cut short, as in brisk speech.
SHORT_VOWELS = 0.3
# From 300 Hz to 2 kHz, and within 10 dB of the loudest.
VOWEL_BANDS, VOWEL_WITHIN = slice(8, 44), 1.0
KEPT_TOGETHER = 100

Layers = NDArray[np.float16]


class Encoder:
    """The product's encoder, with this adapter."""

    def __init__(self, adapter: Path, threads: int) -> None:
        self._session = session(graph("encoder", adapter=adapter), threads)
        self.checksum = Adapter(adapter).checksum

    def layers(self, mel: Floats) -> Layers:
        (layers,) = self._session.run(["layers"], {"mel": window(mel)[None]})
        return np.asarray(layers[: (mel.shape[1] + 1) // 2], np.float16)


def encoded(clips: Sequence[Utterance], encoder: Encoder, seed: int | None, work: Path) -> Iterator[Layers]:
    """Each clip as another speaker's, or with no `seed` as it is.

    They are kept in `work`, so that a run that was stopped goes on.
    """
    for start in range(0, len(clips), KEPT_TOGETHER):
        some = clips[start : start + KEPT_TOGETHER]
        name = corpus.digest([seed, encoder.checksum, *((c.voice, c.text, len(c.samples)) for c in some)])
        path, rng = work / f"layers.{name}.npz", np.random.default_rng(int(name, 16))
        if not path.exists():
            mels = (_as_it_is(clip) if seed is None else _changed(clip, rng) for clip in some)
            corpus.keep(path, [clip.text for clip in some], [encoder.layers(mel) for mel in mels])
        yield from (layers.astype(np.float16, copy=False) for _, layers in corpus.kept(path))


def _as_it_is(clip: Utterance) -> Floats:
    return log_mel(normalise(clip.samples.astype(np.float32)))


def _changed(clip: Utterance, rng: Generator) -> Floats:
    mel = varied(recorded(clip, rng), rng.uniform(0.9, 1.25), rng)
    return with_short_vowels(mel, rng.uniform(1.3, 2.2)) if rng.random() < SHORT_VOWELS else mel


def with_short_vowels(mel: Floats, speed: float) -> Floats:
    """The frames that are loud in the bands of a vowel go by at that speed."""
    loudness = mel[VOWEL_BANDS].mean(axis=0)
    lasts = np.where(loudness > np.percentile(loudness, 95) - VOWEL_WITHIN, 1 / speed, 1)
    return mel[:, np.searchsorted(np.cumsum(lasts), np.arange(0.5, lasts.sum()))]


def recorded(clip: Utterance, rng: Generator) -> Samples:
    samples = clip.samples.astype(np.float32)
    if clip.age is not None and clip.age < ADULT:
        factor = 2 ** (rng.uniform(-1.5, 1.5) / 12)
    elif rng.random() < 0.2:
        samples, factor = childlike(samples, rng.uniform(*CHILD_PITCH), rng)
        factor = min(factor, 1.3)
    else:
        factor = 2 ** (rng.uniform(-2.5, rng.choice((2, 5))) / 12)
        if rng.random() < 0.15:
            samples = degrade.stretch(samples, factor)
    samples = resample(samples, round(RATE * factor, -2))
    samples = np.pad(samples, (rng.uniform(0.02, 0.3, 2) * RATE).astype(int))
    if rng.random() < 0.4:
        samples = degrade.reverberate(samples, rng.uniform(0.1, 0.6), rng, rng.uniform(1, 16))
    samples = _microphone(samples, rng)
    if rng.random() < 0.75:
        samples = degrade.mix(
            samples, degrade.noise(len(samples), rng, rng.uniform(0.5, 2)), rng.uniform(12, 45)
        )
    return normalise(samples)


def _microphone(samples: Samples, rng: Generator) -> Samples:
    """An uneven response, which at times ends below 8 kHz."""
    size = (len(samples) // 4096 + 1) * 4096
    spectrum = np.fft.rfft(samples, size) * 10 ** (
        curve(size // 2 + 1, int(rng.integers(3, 10)), rng) * 5 / 20
    )
    samples = np.fft.irfft(spectrum)[: len(samples)].astype(np.float32)
    return (
        degrade.narrow(samples, rng.uniform(50, 250), rng.uniform(5000, 7500))
        if rng.random() < 0.2
        else samples
    )
