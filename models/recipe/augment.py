"""Turn one clean synthetic utterance into a new speaker in a new room, every time it is drawn."""

import numpy as np
from numpy.random import Generator

from voicegame.hearing import degrade
from voicegame.hearing.sound import RATE, Samples, normalise, resample
from voicegame.hearing.whisper.features import BANDS, Floats, log_mel


def augment(samples: Samples, neighbour: Samples, rng: Generator) -> Floats:
    """A log-mel spectrogram. `neighbour` is somebody else, who may talk in the background."""
    length = len(samples) * rng.uniform(0.8, 1.2)
    factor = 2 ** (rng.choice([rng.uniform(-2.5, 2.5), rng.uniform(1, 6.5)]) / 12)
    if rng.random() < 0.15:
        samples = degrade.stretch(samples, factor, int(rng.choice((512, 512, 1024))))
    samples = resample(samples, round(RATE * factor, -2))
    tempo = length / len(samples)
    samples = np.pad(samples, (rng.uniform(0.02, 0.35, 2) * RATE).astype(int))
    samples = _record(samples, neighbour, rng)
    return _mask(_colour(_retime(log_mel(normalise(samples)), tempo, rng), rng), rng)


def clatter(rng: Generator) -> Samples:
    """A sound that is no speech: bursts, beeps, hums and howls."""
    parts = []
    for _ in range(rng.integers(1, 5)):
        length = int(RATE * rng.uniform(0.05, 0.7))
        if rng.random() < 0.5:
            low = rng.uniform(50, 2000)
            sound = degrade.narrow(
                degrade.noise(length, rng, rng.uniform(0, 2)), low, low * rng.uniform(1.5, 20)
            )
        else:
            pitch = np.exp(rng.uniform(4.3, 7.5) + _curve(length, 5, rng) * rng.choice((0, 0.1, 0.4)))
            phase = 2 * np.pi * np.cumsum(pitch) / RATE
            sound = np.sum(
                [np.sin(phase * n) * rng.random() ** 2 for n in range(1, rng.integers(2, 12))], axis=0
            )
        fade = np.exp(-np.linspace(0, rng.uniform(0, 7), length) + _curve(length, 8, rng) * 0.5)
        parts += [sound / sound.std() * fade, np.zeros(int(RATE * rng.uniform(0, 0.25)))]
    return np.concatenate(parts).astype(np.float32)


def _record(samples: Samples, neighbour: Samples, rng: Generator) -> Samples:
    if rng.random() < 0.3:
        samples = degrade.reverberate(samples, rng.uniform(0.1, 0.7), rng, rng.uniform(0, 15))
    if rng.random() < 0.12:
        other = neighbour[::-1] if rng.random() < 0.5 else clatter(rng)
        samples = degrade.mix(samples, np.resize(other, len(samples)), rng.uniform(14, 28))
    if rng.random() < 0.85:
        decibels = rng.uniform(3, 17) if rng.random() < 0.5 else rng.uniform(17, 55)
        samples = degrade.mix(samples, degrade.noise(len(samples), rng, rng.uniform(0.2, 1.7)), decibels)
    if rng.random() < 0.25:
        samples = degrade.narrow(samples, rng.uniform(50, 400), rng.uniform(3000, 7000))
    if rng.random() < 0.1:
        ceiling = np.abs(samples).max() * rng.uniform(0.1, 0.6)
        samples = np.clip(samples, -ceiling, ceiling)
    return samples


def _retime(mel: Floats, tempo: float, rng: Generator) -> Floats:
    """`tempo` times as long, and unevenly: people do not keep a synthesiser's rhythm."""
    frames = max(int(mel.shape[1] * tempo), 8)
    places = np.cumsum(np.exp(_curve(frames, frames // 12 + 2, rng) * 0.25))
    places = (places - places[0]) / (places[-1] - places[0]) * (mel.shape[1] - 1)
    return np.asarray(mel[:, places.round().astype(int)])


def _colour(mel: Floats, rng: Generator) -> Floats:
    """Another microphone, and other stresses."""
    by_band = _curve(BANDS, int(rng.integers(2, 9)), rng)[:, None] * 0.4
    by_frame = _curve(mel.shape[1], mel.shape[1] // 15 + 2, rng) * 0.15
    return np.asarray(mel + by_band + by_frame + rng.uniform(-0.4, 0.4), np.float32)


def _mask(mel: Floats, rng: Generator) -> Floats:
    for _ in range(rng.integers(0, 3)):
        low = rng.integers(BANDS)
        mel[low : low + rng.integers(1, 10)] = mel.mean()
    for _ in range(rng.integers(0, mel.shape[1] // 70 + 1)):
        start = rng.integers(mel.shape[1])
        mel[:, start : start + rng.integers(1, 5)] = mel.mean(axis=1, keepdims=True)
    return mel


def _curve(length: int, knots: int, rng: Generator) -> Floats:
    return np.interp(np.linspace(0, knots - 1, length), np.arange(knots), rng.standard_normal(knots)).astype(
        np.float32
    )
