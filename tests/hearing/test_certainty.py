import itertools
import math

import numpy as np
import pytest

from voicegame import language
from voicegame.hearing.certainty import Transcript, decide
from voicegame.hearing.whisper.letters import fit


def decided(shares, trusted=True):
    lang = language.load("pl")
    return decide(
        Transcript(words, lang.parse(words), math.log(share), trusted) for words, share in shares.items()
    )


def test_wordings_of_one_time_add_up():
    heard = decided({"jest piąta": 0.5, "piąta": 0.49, "dziewiąta": 0.01})
    assert (heard.certainty, [guess.words for guess in heard.guesses]) == ("sure", ["jest piąta"])


def test_a_close_runner_up_is_returned_and_makes_it_unsure():
    heard = decided({"dziesiąta": 0.4, "dziewiąta": 0.6})
    assert (heard.certainty, [guess.words for guess in heard.guesses]) == (
        "unsure",
        ["dziewiąta", "dziesiąta"],
    )


def test_other_words_take_their_share():
    assert decided({"piątek": 0.5, "piąta": 0.5}).certainty == "unsure"
    assert decided({"piątek": 0.95, "piąta": 0.05}).certainty == decided({}).certainty == "nothing"


def test_the_best_of_a_poor_lot_is_not_sure():
    assert decided({"piąta": 1}, trusted=False).certainty == "unsure"


def test_a_slip_needs_clear_evidence():
    assert not decided({"wpół do piąta": 0.6, "wpół do piątej": 0.4}).guesses[0].meaning.slips
    assert decided({"wpół do piąta": 0.9, "wpół do piątej": 0.1}).guesses[0].meaning.slips


def test_the_fit_of_letters_is_the_sum_over_all_alignments():
    chances = np.random.default_rng(0).dirichlet(np.ones(3), 5)
    totals = dict.fromkeys(("", "a", "ab", "aa", "aba"), 0.0)
    for path in itertools.product(range(3), repeat=5):
        text = "".join("_ab"[letter] for letter, _ in itertools.groupby(path) if letter)
        if text in totals:
            totals[text] += chances[range(5), path].prod() / chances.max(axis=1).prod()
    assert fit(np.log(chances), "_ab", list(totals)) == pytest.approx(np.log(list(totals.values())))
