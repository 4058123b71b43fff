"""Joining words from pieces, where each sound is a tone of its own."""

from itertools import groupby
from random import Random

import numpy as np

from models.sounds.pieces import Pieces, Sentence, peaks_of
from voicegame.hearing.sound import RATE

HERTZ, LENGTH = {"a": 400, "b": 1200, "c": 3000}, RATE // 10


def sentence(text, unclear=()):
    sounds = text.replace(" ", "")
    tones = [np.sin(2 * np.pi * HERTZ[sound] * np.arange(LENGTH) / RATE) for sound in sounds]
    peaks = [at * LENGTH + LENGTH // 2 for at in range(len(sounds))]
    return Sentence(
        np.concatenate(tones), list(map(tuple, text.split())), peaks, [peaks[at] for at in unclear]
    )


def tones_in(samples):
    frames = samples[: len(samples) // 400 * 400].reshape(-1, 400)
    loudest = np.abs(np.fft.rfft(frames)).argmax(axis=1) * RATE / 400
    return "".join(sound for hertz, _ in groupby(loudest) for sound in HERTZ if HERTZ[sound] == hertz)


def test_a_word_that_nobody_said_is_joined_from_those_that_were():
    pieces = Pieces([sentence("ab cb"), sentence("ca")])
    assert tones_in(pieces.say(tuple("cabcb"), Random(0))) == "cabcb"
    assert not pieces.can_say(tuple("aca"))


def test_an_unclear_sound_gives_no_piece():
    assert Pieces([sentence("abc")]).can_say(tuple("abc"))
    assert not Pieces([sentence("abc", unclear=[1])]).can_say(tuple("abc"))


def test_the_peaks_keep_the_order_of_the_sounds():
    rows = np.array([[-1, -5, -5, 0], [-5, -5, 0, -5], [0, -5, -5, -1]], np.float32)
    assert peaks_of(rows) == [0, 2, 3]
