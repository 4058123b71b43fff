"""An aside, among the hypotheses of both languages."""

from unittest.mock import Mock

import pytest

from tests.hearing.scenes import answer, room
from tests.voices import speak
from voicegame.hearing.asides import aside_in
from voicegame.hearing.hypotheses import Hypothesis, Recognition
from voicegame.language import load


def hearing(code, scores):
    """The words "" stand for "none of these"."""
    return [Hypothesis(words, load(code).understand(words, "time"), score) for words, score in scores.items()]


def test_the_language_that_fits_the_sound_better_decides():
    garbled = hearing("pl", {"ich wille schwere uhr": -9, "": -13})
    heard = aside_in([garbled, hearing("de", {"ich will schwerere uhren": -2, "": -7})], past_nonsense=False)
    assert garbled[0].meaning.intent == "too-hard"
    assert (heard.certainty, heard.guesses[0].meaning.intent) == ("sure", "too-easy")


@pytest.mark.parametrize(
    ("behind", "intent"),
    [
        ({"mów wolniej": -9}, "slower"),
        ({"mów wolniej": -13}, None),
        ({"mów wolniej": -9, "piąta": -8}, None),
        ({"rzucam": -9}, None),
    ],
)
def test_an_aside_is_taken_from_behind_nonsense_but_is_not_sure(behind, intent):
    hearings = [hearing("pl", {"muf wol": -4, "": -9, **behind}), hearing("de", {"muff wohl": -12, "": -7})]
    assert aside_in(hearings, past_nonsense=False) is None
    heard = aside_in(hearings, past_nonsense=True)
    assert (heard and (heard.certainty, heard.guesses[0].meaning.intent)) == (intent and ("unsure", intent))


@pytest.mark.parametrize(
    ("own", "other", "words"),
    [
        ({"piąta": -6.5, "": -7.5}, {"was bedeutet viertel": -1, "": -7.5}, "was bedeutet viertel"),
        ({"piąta": -6.5, "": -7.5}, {"was bedeutet viertel": -6, "": -7.5}, "piąta"),
        ({"piąta": -3, "": -7.5}, {"was bedeutet viertel": 0, "": -7.5}, "piąta"),
    ],
)
def test_only_a_sure_aside_displaces_an_answer_and_only_an_unsure_one(engine, monkeypatch, own, other, words):
    scores = {"pl": own, "de": other}
    monkeypatch.setattr(
        engine,
        "transcribe",
        lambda _, lang, *rest, **options: Recognition(hearing(lang.code, scores[lang.code])),
    )
    heard, _ = answer(engine, room(0.5, "piąta", 4))
    assert heard.guesses[0].words == words
    assert bool(heard.answers) == (words == "piąta")


@pytest.mark.parametrize(
    ("words", "searches"), [("wpół do piątej", set()), ("mój kot lubi spać", {"pl", "de"})]
)
def test_only_words_that_were_not_understood_are_searched_widely(engine, monkeypatch, words, searches):
    monkeypatch.setattr(engine, "transcribe", Mock(wraps=engine.transcribe))
    answer(engine, room(0.5, words, 6))
    assert {call.args[1].code for call in engine.transcribe.mock_calls if call.kwargs.get("wide")} == searches


def test_a_wide_search_spells_unknown_words_in_more_ways(engine):
    said = speak("chrząszcz brzmi w trzcinie", "pl")
    narrow, wide = (engine.transcribe(said, load("pl"), "time", wide=each) for each in (False, True))
    assert len(wide.hypotheses) > len(narrow.hypotheses)


@pytest.mark.parametrize(("words", "found"), [("mów wolniej sowo", 1), ("chmura jesienna sunęła wolniej", 0)])
def test_no_aside_is_guessed_in_words_about_something_else(engine, monkeypatch, words, found):
    heard_as = Recognition(hearing("pl", {"chmura jesienna pełni": -2, words: -6, "": -7.5}))
    monkeypatch.setattr(engine, "transcribe", lambda *given, **options: heard_as)
    assert len(answer(engine, room(0.5, "chmura jesienna", 6))[0].guesses) == found
