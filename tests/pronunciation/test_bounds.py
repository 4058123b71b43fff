"""Fitting the bounds, to made-up leads."""

import tomllib

import pytest

from models.sounds.bounds import HIGHEST_PRAISED, LOWEST_MARKED, PEOPLE, Word, fit, rewritten
from models.sounds.trials import TYPICAL, Trial
from voicegame import paths
from voicegame.hearing.sounds.marking import PartLeads
from voicegame.language.sounds import Bounds, sounds_of

K_FOR_G = ("g", "k")


def heard(word, leads, *, wrong=False, kind=TYPICAL):
    """A try at the word for each lead of "k" over its "g"."""
    trial = Trial("voice", word, word, *(K_FOR_G if wrong else ("", "")), kind)
    (part,) = (part for part in sounds_of("de").parts(word) if part.sound == "g")
    return [Word(trial, word, [PartLeads(part, {("k",): lead})]) for lead in leads]


def tries(word, right, wrong):
    """Twenty of each, a little above and below that lead."""
    return heard(word, [right - 1, right + 1] * 10) + heard(word, [wrong - 1, wrong + 1] * 10, wrong=True)


def test_both_bounds_lie_between_right_and_wrong_speech_and_follow_them():
    low, high = (fit("de", tries("Säge", right, right + 9))[K_FOR_G] for right in (-4, -3))
    assert -4 < low.right_under < low.marked_over < 5
    assert high == pytest.approx([bound + 1 for bound in low], abs=0.11)


def test_the_bounds_keep_away_from_the_speech_that_scatters_more():
    wrong = heard("Säge", [2, 4] * 10, wrong=True)
    steady, unsteady = (
        fit("de", heard("Säge", leads * 10) + wrong)[K_FOR_G] for leads in ([-4, -2], [-6, 0])
    )
    assert unsteady.marked_over > steady.marked_over


def test_no_fit_praises_a_sound_that_an_error_plainly_leads_or_marks_one_that_leads_itself():
    assert fit("de", tries("Säge", 3, 9))[K_FOR_G].right_under == HIGHEST_PRAISED
    assert fit("de", tries("Säge", -9, -3))[K_FOR_G].marked_over == LOWEST_MARKED["de"]


def test_what_people_often_say_is_not_marked():
    people = heard("Säge", [-3] * 45 + [2.5] * 5, kind=PEOPLE)
    assert fit("de", tries("Säge", -3, 3) + people)[K_FOR_G].marked_over >= 2.5


def test_a_word_s_first_sound_is_fitted_apart_from_the_others():
    words = tries("Säge", -3, 3) + tries("Gabe", -1, 5)
    first, others = (fit("de", words, first=first)[K_FOR_G] for first in (True, False))
    assert first.marked_over > others.marked_over + 1


def test_a_place_where_the_error_is_never_marked_sets_no_bound():
    words = tries("Säge", -3, 3)
    assert fit("de", words + heard("Gras", [5] * 20)) == fit("de", words)


def test_every_error_gets_bounds_and_only_their_table_is_rewritten():
    before = (paths.bundled("grammars") / "de" / "sounds.toml").read_text(encoding="utf-8")
    fitted = fit("de", tries("Säge", -3, 3))
    after = tomllib.loads(rewritten(before, "bounds", fitted))
    assert after | {"bounds": None} == tomllib.loads(before) | {"bounds": None}
    assert {
        (sound, error): Bounds(*after["bounds"][sound][error or "-"])
        for sound, errors in sounds_of("de").errors.items()
        for error in errors
    } == fitted
