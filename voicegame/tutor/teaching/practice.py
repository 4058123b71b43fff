"""A round of practice: a lesson when a skill is new, then questions with a hint and a second try."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from voicegame.errors import WrongCall
from voicegame.games import snapshot as snapshots
from voicegame.games.cards import Card, classic
from voicegame.games.table import chance
from voicegame.language import Language
from voicegame.tutor.activity import Attempt, Choice, Question
from voicegame.tutor.events import Board, Event, Say
from voicegame.tutor.teaching.exercises import Exercise
from voicegame.tutor.teaching.learner import EXERCISES, SECOND_TRY, STORY, Learner
from voicegame.tutor.teaching.lessons import lesson
from voicegame.tutor.teaching.planner import Planner
from voicegame.tutor.teaching.skills import SKILLS, Item
from voicegame.tutor.teaching.stories import Story

VERSION = 1
USUAL_ROUNDS = 10
WARM_UP_ROUNDS = 3
MAX_ROUNDS = 10_000
# How many of the latest questions are kept, so that a long round saves as quickly as a short one.
_KEPT = 20


@dataclass(frozen=True)
class PracticeSetup:
    """Without `skill` the round adapts across skills, and without `exercise` it mixes the kinds.

    `rounds` counts questions. `lesson` gives the introduction even to a child who has had it.
    `warm_up` holds the cards of a game to come, and the questions are then drawn from them.
    """

    player: str
    skill: str | None = None
    exercise: str | None = None
    rounds: int | None = None
    seed: int = 0
    hands_free: bool = False
    lesson: bool = False
    warm_up: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        if self.skill not in (None, *SKILLS) or self.exercise not in (None, *EXERCISES):
            raise WrongCall(f"the skills are {', '.join(SKILLS)}, and the exercises {', '.join(EXERCISES)}")
        if not 1 <= self.total <= MAX_ROUNDS:
            raise WrongCall(f"a round has 1 to {MAX_ROUNDS:,} questions")
        if self.hands_free and self.exercise == "set":
            raise WrongCall(
                "the exercise 'set' is all about the hands: leave out --hands-free", "setup.hands"
            )

    @classmethod
    def before_game(cls, player: str, cards: Sequence[Card], variant: str, seed: int) -> PracticeSetup:
        """A warm-up on the cards that this player will draw: with none given, the classic deck."""
        as_played = tuple(card if variant == "B" else replace(card, offset=0) for card in cards or classic())
        return cls(player, seed=seed, warm_up=as_played)

    @property
    def total(self) -> int:
        if self.rounds is not None:
            return self.rounds
        return WARM_UP_ROUNDS if self.warm_up else USUAL_ROUNDS

    @property
    def kinds(self) -> tuple[str, ...]:
        if self.exercise:
            return (self.exercise,)
        return tuple(kind for kind in (*EXERCISES, STORY) if kind != "set" or not self.hands_free)


@dataclass(frozen=True)
class _State:
    """`asked` ends with the exercise in play. `marks` are the latest results, as on the board."""

    setup: PracticeSetup
    learner: Learner
    asked: tuple[Exercise, ...] = ()
    question: Question | None = None
    second_try: bool = False
    draws: int = 0
    done: int = 0
    right: int = 0
    marks: tuple[str, ...] = ()


class Practice:
    """An `Activity`."""

    def __init__(self, setup: PracticeSetup, lang: Language, learner: Learner | None = None) -> None:
        self._lang = lang
        self._state = _State(setup, learner or Learner.of(None))
        self._draw()

    @classmethod
    def resumed(cls, snapshot: Mapping[str, Any], lang: Language) -> Practice:
        practice = cls(PracticeSetup(""), lang)
        practice._state = snapshots.load(_State, snapshot, VERSION)
        return practice

    @property
    def learner(self) -> Learner:
        return self._state.learner

    def opening(self) -> list[Event]:
        setup = self._state.setup
        hello = self._say("warm_up" if setup.warm_up else "hello", name=setup.player)
        return [hello, *self._introduce(anyway=setup.lesson)]

    def prompt(self) -> Question | Choice | None:
        state = self._state
        if state.done == state.setup.total:
            return None
        return state.question or Story(self._exercise.item).choice(
            state.setup.player, state.second_try, self._lang
        )

    def answered(self, attempt: Attempt) -> list[Event]:
        self._set(learner=self.learner.after(attempt))
        if attempt.right:
            return self._move_on(right=True)
        if self._state.second_try:
            return [*self._exercise.solution(self._lang), *self._move_on(right=False)]
        self._set(second_try=True, question=replace(attempt.question, topic=SECOND_TRY))
        hint = [] if attempt.mistake else [Say(attempt.question.help)]
        return [*hint, self._say("try_again")]

    def chosen(self, value: str) -> list[Event]:
        story = Story(self._exercise.item)
        if value == str(story.item.offset):
            return [self._say("story_right"), *story.solution(self._lang), *self._move_on(right=True)]
        if self._state.second_try:
            return [*story.solution(self._lang), *self._move_on(right=False)]
        self._set(second_try=True)
        return [self._say("story_wrong"), Say(self._lang.line("story.method"))]

    def board(self) -> Event:
        state, exercise = self._state, self._exercise
        skill = state.setup.skill or exercise.item.step.skill
        view = {
            "player": state.setup.player,
            "skill": skill,
            "title": self._lang.line("practice.warm_up_title" if state.setup.warm_up else f"skill.{skill}"),
            "exercise": exercise.kind,
            "second_try": state.second_try,
            "done": state.done,
            "total": state.setup.total,
            "right": state.right,
            "marks": list(state.marks),
            "story": None,
        }
        if exercise.kind == STORY:
            view["story"] = {"start": str(exercise.item.time), "end": str(Story(exercise.item).end)}
        return Board("practice", view)

    def winners(self) -> tuple[str, ...]:
        return ()

    def snapshot(self) -> dict[str, Any]:
        return snapshots.dump(self._state, VERSION)

    def overruled(self, snapshot: Mapping[str, Any]) -> None:
        later, self._state = self._state, snapshots.load(_State, snapshot, VERSION)
        if later.done > self._state.done:
            # A lesson that has been given since stays given.
            learner = replace(self.learner, introduced=later.learner.introduced)
            self._set(draws=later.draws, learner=learner, second_try=False)
            self._draw()

    @property
    def _exercise(self) -> Exercise:
        return self._state.asked[-1]

    def _move_on(self, right: bool) -> list[Event]:
        state = self._state
        mark = "shown" if not right else "second_try" if state.second_try else "right"
        marks = (*state.marks, mark)[-_KEPT:]
        self._set(done=state.done + 1, right=state.right + right, marks=marks, second_try=False)
        if self._state.done == state.setup.total:
            return [self._farewell()]
        self._draw()
        return self._introduce()

    def _draw(self) -> None:
        state, setup = self._state, self._state.setup
        random = chance(setup.seed, state.draws, "practice")
        if setup.warm_up:
            exercise = self._card(random)
        else:
            exercise = Planner(state.learner, setup.skill, setup.kinds, random).next(state.asked)
        question = None if exercise.kind == STORY else exercise.worded(setup.player, self._lang)
        self._set(asked=(*state.asked, exercise)[-_KEPT:], question=question, draws=state.draws + 1)

    def _card(self, random: Random) -> Exercise:
        cards = [Exercise("card", Item(card.time, card.offset, True)) for card in self._state.setup.warm_up]
        return random.choice([card for card in cards if card not in self._state.asked] or cards)

    def _introduce(self, anyway: bool = False) -> list[Event]:
        setup, learner = self._state.setup, self.learner
        skill = self._exercise.item.step.skill
        if setup.warm_up or (skill in learner.introduced and not anyway):
            return []
        self._set(learner=replace(learner, introduced=tuple(dict.fromkeys((*learner.introduced, skill)))))
        return [*lesson(skill, self._lang), self._say("your_turn")]

    def _farewell(self) -> Say:
        state = self._state
        if state.setup.warm_up:
            return self._say("warmed_up")
        if state.right == state.done:
            return self._say("all_right", name=state.setup.player)
        return self._say(
            "well_done" if 2 * state.right >= state.done else "good_effort", name=state.setup.player
        )

    def _say(self, key: str, **values: str) -> Say:
        return Say(self._lang.line(f"practice.{key}", **values))

    def _set(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)
