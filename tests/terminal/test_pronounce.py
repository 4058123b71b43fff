from random import Random

import numpy as np
import pytest

from tests.terminal.rig import ENTER, until
from tests.voices import speak
from voicegame import drill as drill_module
from voicegame import language
from voicegame.drill import Drill
from voicegame.errors import Problem
from voicegame.terminal import pronounce
from voicegame.tutor.pronunciation import Cue, Pronunciation

PL = language.load("pl")
SOUND = np.full(1600, 0.1, np.float32)


def only(round_, phrase):
    round_.phrases, round_.target = [phrase], phrase
    return round_


@pytest.fixture
def round_():
    return only(Pronunciation(PL, Random(0)), "wpół do czwartej")


@pytest.mark.parametrize("code", language.available())
def test_every_phrase_is_a_correct_time(code):
    lang = language.load(code)
    for pair in lang.lines("pronounce")["pairs"]:
        assert [(lang.parse(phrase).kind, lang.parse(phrase).slips) for phrase in pair] == [("time", ())] * 2


def test_hard_words_come_back_and_rounds_vary():
    rounds = [Pronunciation(PL, Random(seed), ["szesnaście"]).phrases for seed in range(20)]
    assert all("szesnasta szesnaście" in phrases and len(set(phrases)) == 6 for phrases in rounds)
    assert len({tuple(phrases) for phrases in rounds}) > 10


def test_a_weak_word_is_tried_alone_and_then_in_its_phrase(round_):
    assert "czwartej" in round_.scored([True, True, False]).cues[0].text
    assert round_.actions()[0] == "alone"
    assert round_.act("alone").cues[-1] == Cue("czwartej", slow=True)
    round_.scored([True])
    assert (round_.actions()[0], round_.view()["stars"]) == ("whole", [False])
    assert round_.act("whole").listen
    round_.scored([True] * 3)
    assert (round_.actions()[0], round_.view()["stars"]) == ("next", [True])
    round_.act("next")
    assert round_.over
    with pytest.raises(Problem):
        round_.act("next")


def test_nobody_is_kept_at_a_phrase_for_more_than_three_misses(round_):
    assert [round_.scored([False] * 3).listen for _ in range(3)] == [True, True, False]
    assert (round_.actions()[0], round_.view()["stars"]) == ("next", [True])


def test_silence_and_a_try_of_which_nothing_came_through_make_no_word_hard(store):
    drill = Drill(PL, store, "Ola")
    only(drill.round, "trzecia trzydzieści")
    for _ in range(5):
        drill.recorded(SOUND[:0], ())
        drill.recorded(SOUND, [False, False])
    assert store.hard_words("Ola", "pl") == []
    for _ in range(5):
        drill.recorded(SOUND, [True, False])
    assert store.hard_words("Ola", "pl") == ["trzydzieści"]


def test_recordings_reach_the_disk_only_by_choice_within_a_limit_and_go_with_the_child(
    store, home, monkeypatch
):
    monkeypatch.setattr(drill_module, "MAX_KEPT", 2)
    drill = Drill(PL, store, "Ola")
    only(drill.round, "szósta sześć")
    drill.recorded(SOUND, [True, True])
    assert list(home.rglob("*.wav")) == []
    store.change_settings(keep_recordings=True)
    for extra in range(3):
        only(drill.round, f"szósta {extra}")
        drill.recorded(SOUND, [True, True])
    assert [path.read_bytes() for path in home.rglob("*.wav")] == [drill.recording] * 2
    store.delete("Ola")
    assert list(home.rglob("*.wav")) == []


def test_a_round_in_the_terminal_with_the_real_scorer(terminal, devices, store):
    devices.plugged["input"] = True
    rig, drill = terminal(), Drill(PL, store, "Ola")
    only(drill.round, "wpół do dziewiątej")
    running = rig.start(pronounce.run, drill, rig.front)

    def say(text):
        rig.listening()
        devices.hear(speak(text, "pl"))
        until(lambda: rig.scene.board.view["words"][0]["clear"] is not None and rig.scene.ask)
        return [word["clear"] for word in rig.scene.board.view["words"]]

    assert say("wpół do czwartej") == [True, True, False]
    rig.press(ENTER)
    assert say("dziewiątej") == [True]
    lines = devices.log.count("line")
    rig.press(PL.line("pronounce.actions.compare") + ENTER)
    until(lambda: devices.log.count("line") == lines + 2 and rig.scene.ask)
    rig.press("dalej" + ENTER)
    running.result(60)
    assert drill.round.over
