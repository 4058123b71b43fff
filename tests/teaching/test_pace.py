"""A beginner's pace, through the real session and store."""

import re
from datetime import date, datetime, timedelta
from itertools import repeat
from random import Random

import pytest

from voicegame.app.session import Session
from voicegame.plain import replace
from voicegame.storage import Store
from voicegame.tutor.events import Ask, Say, Typed
from voicegame.tutor.teaching.learner import Learner
from voicegame.tutor.teaching.pace import Pace
from voicegame.tutor.teaching.planner import Planner
from voicegame.tutor.teaching.skills import SKILLS

MONDAY, TUESDAY = date(2027, 3, 1), date(2027, 3, 2)
# The words that each skill's lesson brings.
WORDS = {
    "pl": {"halves": r"wpół do|trzydzieści", "quarters": r"kwadrans|„po”|„za”"},
    "de": {"halves": r"\bhalb\b|dreißig", "quarters": r"Viertel|„vor“|„nach“"},
}


class Child:
    def __init__(self, folder, code="pl", level=None):
        self.now, self.code = datetime(2027, 3, 1, 16), code
        self.store = Store(folder, lambda: self.now)
        self.id = self.store.add_child("Ola", level=level).id
        self.log = []

    def practise(self, seed=1, knows=True, remark="", **options):
        """The skills whose lesson she gets in one round."""
        session = Session.start("practice", [self.id], {"seed": seed, **options}, self.store, self.code)
        events = session.begin() + (session.reply(Typed(remark)) if remark else [])
        while ask := session.ask:
            events += session.reply(Typed(ask.example if knows or ask.topic == "step" else "nie wiem"))
        self.log += events
        return [event.skill for event in events if event.name == "lesson" and event.skill in SKILLS]

    def sleep(self):
        self.now += timedelta(days=1)


@pytest.fixture
def make(tmp_path):
    made = []
    yield lambda **profile: made.append(Child(tmp_path, **profile)) or made[0]
    made[0].store.close()


@pytest.mark.parametrize("code", WORDS)
def test_a_beginner_gets_one_skill_a_day_at_most_and_hears_no_word_before_its_lesson(make, code):
    child = make(code=code)
    for day, skill in enumerate(SKILLS[:3]):
        assert child.practise(day) + child.practise(day + 10) == [skill]
        child.sleep()
    for skill, words in WORDS[code].items():
        lesson = next(at for at, event in enumerate(child.log) if getattr(event, "skill", "") == skill)
        heard = [event.text for event in child.log[:lesson] if isinstance(event, Say | Ask)]
        assert not [text for text in heard if re.search(words, text)]


def test_a_skill_that_has_not_held_keeps_the_next_one_waiting(make):
    child = make()
    child.practise(rounds=20)
    child.sleep()
    assert child.practise(knows=False, rounds=2) == []
    assert child.store.learner(child.id, "pl").must_wait


def test_a_child_with_a_level_is_not_held_back(make):
    assert len(make(level="halves").practise(rounds=25)) > 1


def test_what_she_has_in_one_language_does_not_wait_in_the_other(make):
    child = make()
    child.practise()
    child.code = "de"
    assert child.practise(rounds=15)[:2] == ["hours", "halves"]


def test_only_a_later_day_counts():
    rights = [True, False, True, True, True]
    same_day = Pace.of({"hours": MONDAY}, {"hours": [(MONDAY, right) for right in rights]}, MONDAY)
    assert same_day.after("hours", True).held == ()
    next_day = Pace.of({"hours": MONDAY}, {"hours": [(TUESDAY, right) for right in rights[:-1]]}, TUESDAY)
    assert (next_day.held, next_day.after("hours", False).held) == ((), ())
    assert next_day.after("hours", True).held == ("hours",)


def test_too_easy_brings_the_next_lesson_on_the_same_day(make):
    child = make()
    child.practise()
    assert child.practise(2, remark="za łatwe") == ["halves"]


@pytest.mark.parametrize("skill", ["offsets", None])
def test_after_a_lesson_the_stages_come_in_order(skill):
    for seed in range(60):
        learner = Learner.of("offsets", introduced=SKILLS[: SKILLS.index("offsets")])
        planner = Planner(learner, skill, ("read",), Random(seed), bool)
        asked = [next(each for each in map(planner.next, repeat(())) if each.item.offset)]
        taught = replace(learner, introduced=(*learner.introduced, "offsets"))
        for since in (1, 2):
            asked.append(replace(planner, learner=taught, since_lesson=since).next(asked))
        first, second, third = (each.item.stage.name for each in asked)
        assert first == "whole_hours"
        assert second in ("whole_hours", "within_hour")
        assert third != "across_midnight"
