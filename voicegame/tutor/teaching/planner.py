"""What to practise next, so that about three answers in four are right."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import exp
from random import Random

from voicegame.clock import DAY, HALF_DAY, Time
from voicegame.plain import Value, replace
from voicegame.tutor.expected import Cue, OnTheClock
from voicegame.tutor.pictures import Face
from voicegame.tutor.teaching.diagnosis import causes, typical_answer
from voicegame.tutor.teaching.exercises import Exercise, Wording
from voicegame.tutor.teaching.learner import Learner
from voicegame.tutor.teaching.skills import LEVELS, SKILLS, STAGES, Item, Stage
from voicegame.tutor.teaching.span_mistakes import span_traps
from voicegame.tutor.teaching.stories import OWN_PLOTS, SPAN_EXERCISES, plot_for

# The log-odds of a right answer to aim for. It is above three in four, since missed items come on top.
AIM = 1.8
# How far each answer of good or bad form moves the aim. Ratings alone would correct a bad run too slowly.
STEERING = 1.6
# A missed item returns after this many other questions, and takes at most one question in so many.
COMEBACK_GAP = 3
CANDIDATES = 6
# A stage is drawn less often, the more of so many latest questions were of it.
VARIETY_SPAN = 8
# The weights of exercises that come more often than the others, before use evens them out.
FAVOURED = {"read": 8, "length": 2}
# After a lesson, so many questions are on its skill, and so many come before another lesson.
AFTER_LESSON, BETWEEN_LESSONS = 3, 4
# The next skill opens once the child has this chance on the last stage of the one before.
READY = 0.55
# The share of a beginner's questions that are on her latest skill, on a day when it could hold.
PROVING = 0.6
# No lesson gives everyday words for these stages, so they are reworded only if nothing else is asked for.
SINGLE_MINUTES = ("minutes_past", "minutes_to", "day_minutes")

# Of the questions that could be, the shares that bring back an old skill, are about the child's own day,
# and show an unusual face.
REVIEW, OWN_DAY = 0.35, 0.3
FACES: dict[Face, float] = {"arabic": 0.6, "roman": 0.25, "blank": 0.15}


class Planner(Value):
    """Chooses the next exercise on the ladder of skills.

    `skill` holds practice to one skill. `kinds` are the exercises allowed on the clock.
    `has_everyday_wording` is the language's. `day` holds the times of the child's own day.
    `since_lesson` counts the questions since this round's latest lesson, if it has had one.
    With `ends_soon`, too few questions are left to practise a new lesson.
    """

    learner: Learner
    skill: str | None
    kinds: tuple[str, ...]
    random: Random
    has_everyday_wording: Callable[[Time], bool]
    day: Mapping[str, Time] = {}
    since_lesson: int | None = None
    ends_soon: bool = False

    def next(self, asked: Sequence[Exercise]) -> Exercise:
        """`asked` are the round's latest exercises. None of the last few is asked again at once."""
        if (
            asked
            and not self.skill
            and self.since_lesson is not None
            and self.since_lesson < AFTER_LESSON
            and self.learner.form > -0.5
        ):
            skill = asked[-1].item.stage.skill
            return replace(self, skill=skill, kinds=self._kinds_for(skill)).next(asked)
        proving = None if self.skill else self.learner.proving
        if proving and self.learner.form > -1 and self.random.random() < PROVING:
            return replace(self, skill=proving, kinds=self._kinds_for(proving)).next(asked)
        due = self._due(asked) or self._refresher()
        return (
            self._from(due, asked) if due else self._comeback(asked) or self._from(self._stage(asked), asked)
        )

    def easier(self, asked: Sequence[Exercise]) -> Exercise:
        """After the latest exercise was missed twice: one of its kind, a stage down if there is one."""
        missed = asked[-1]
        stage = missed.item.stage
        # Without a chosen skill, a child may go down to the skill before. Spans have exercises of their own.
        skills = (
            {stage.skill} if self.skill or stage.skill == "spans" else {stage.skill, *self.learner.taught}
        )
        below = [
            other
            for other in STAGES[: STAGES.index(stage)]
            if other.skill in skills and other.name != "conversions"
        ]
        within_reach = [other for other in below if self.learner.log_odds(other) > AIM]
        easier = (within_reach or below[:1])[-1] if below and stage.name != "conversions" else stage
        kind = (
            "read"
            if (missed.kind, easier.skill) == ("reword", "hours") and "read" in self.kinds
            else missed.kind
        )
        return self._from(easier, asked, kind, plain=True)

    def of_skill(self, asked: Sequence[Exercise]) -> Exercise:
        """Any question of the planner's skill, on a usual clock face: for a test.

        The first that can be is about the child's own day.
        """
        kinds = SPAN_EXERCISES if self.skill == "spans" else self.kinds
        own = [each for stage in self._open_stages() for kind in kinds for each in self._own_day(stage, kind)]
        if own and not any(each.about in (*self.day, *OWN_PLOTS) for each in asked):
            return self.random.choice(own)
        return self._from(self.random.choice(self._open_stages()), asked, plain=True)

    def _from(
        self, stage: Stage, asked: Sequence[Exercise], kind: str = "", *, plain: bool = False
    ) -> Exercise:
        kind = kind or self._kind(stage, asked)
        if kind == "reword" and stage.name in SINGLE_MINUTES and "read" in self.kinds:
            kind = "read"
        recent, seen = {each.item for each in asked[-COMEBACK_GAP:]}, {each.item for each in asked}
        own = [each for each in self._own_day(stage, kind) if each.item not in seen]
        if own and self.random.random() < OWN_DAY:
            return self.random.choice(own)
        candidates: list[Exercise] = []
        while len(candidates) < CANDIDATES:
            item = stage.draw(self.random)
            if kind == "reword" and stage.skill == "hours":
                # Up to twelve, a whole hour sounds the same both ways.
                item = Item(item.time + HALF_DAY, fixes_half=True)
            if item not in recent and self._suits(kind, item):
                candidates.append(self._exercise(kind, item))
        plots = {each.about for each in asked if each.about}
        best = min(
            candidates, key=lambda each: (self._ambiguity(each), each.item in seen, each.about in plots)
        )
        return best if plain or kind != "read" else replace(best, face=self._face(best.item))

    def _exercise(self, kind: str, item: Item) -> Exercise:
        about = plot_for(item, self.random) if item.span == "story" else ""
        return Exercise(kind, item, self._wording(kind, item), about=about)

    def _suits(self, kind: str, item: Item) -> bool:
        if item.span:
            return kind in SPAN_EXERCISES and (kind == "convert") == (item.span == "convert")
        return kind in self.kinds and (kind != "reword" or self.has_everyday_wording(item.time + item.offset))

    def _own_day(self, stage: Stage, kind: str) -> list[Exercise]:
        own = []
        if kind == "read":
            for name, time in self.day.items():
                items = Item(time.on_dial), Item(time, fixes_half=True)
                own += [Exercise(kind, item, about=name) for item in items]
        elif kind in ("length", "end", "start"):
            for plot, (first, last) in OWN_PLOTS.items():
                if first in self.day and last in self.day:
                    length = (self.day[last].minutes - self.day[first].minutes) % DAY
                    item = Item(self.day[first], length, fixes_half=True, span="story")
                    own += [Exercise(kind, item, about=plot)] if 0 < length <= HALF_DAY // 3 else []
        return [exercise for exercise in own if exercise.item.stage == stage]

    def _face(self, item: Item) -> Face:
        """Only for a child who has come as far as the whole day, and only on the fives."""
        if "day" not in self.learner.taught or item.time.minute % 5 or self.learner.form < -0.5:
            return "arabic"
        introduced = self.learner.introduced
        may_teach = self._may_teach and item.stage.skill in introduced  # Never two lessons in a row.
        faces = [face for face in FACES if face == "arabic" or face in introduced or may_teach]
        return self.random.choices(faces, [FACES[face] for face in faces])[0]

    @property
    def _may_teach(self) -> bool:
        return not self.ends_soon and (self.since_lesson is None or self.since_lesson >= BETWEEN_LESSONS)

    def _due(self, asked: Sequence[Exercise]) -> Stage | None:
        due = [stage for name in self.learner.due for stage in self._open_stages() if stage.name == name]
        return due[0] if due and (not asked or self.random.random() < REVIEW) else None

    @property
    def _skipped(self) -> list[str]:
        """The lessons that a child who began higher up has yet to hear. Whole hours go without saying."""
        taught = [SKILLS.index(skill) for skill in self.learner.taught]
        earlier = () if self.skill else SKILLS[1 : max(taught, default=0)]
        return [skill for skill in earlier if skill not in self.learner.introduced]

    def _refresher(self) -> Stage | None:
        """They come in order, one in a round."""
        first = self._skipped[:1] if self.since_lesson is None and self._may_teach else ()
        return next((stage for stage in STAGES if stage.skill in first), None)

    def _stage(self, asked: Sequence[Exercise]) -> Stage:
        learner = self.learner
        aim = AIM - STEERING * learner.form
        stages = [stage for stage in self._open_stages() if not self._is_too_soon(stage, asked)]
        used = Counter(exercise.item.stage for exercise in asked[-VARIETY_SPAN:])
        if learner.form < 0:  # A child who is struggling needs what they can do, more than variety.
            used.clear()
        # Within one skill every stage keeps a fair share, so that a round is never all of a kind.
        sharpness = 0.7 if self.skill else 3
        weights = [
            exp(-sharpness * abs(learner.log_odds(stage) - aim)) / (1 + used[stage]) ** 3 for stage in stages
        ]
        return self.random.choices(stages, weights)[0]

    def _is_too_soon(self, stage: Stage, asked: Sequence[Exercise]) -> bool:
        """A lesson leads to its skill's first stage, and each question after it goes at most one further."""
        earlier = sum(other.skill == stage.skill for other in STAGES[: STAGES.index(stage)])
        if stage.skill not in self.learner.introduced:
            return earlier > 0
        is_fresh = self.since_lesson is not None and asked and asked[-1].item.stage.skill == stage.skill
        return bool(is_fresh) and earlier > (self.since_lesson or 0)

    def _open_stages(self) -> list[Stage]:
        """A child begins wherever they are. From there, new skills come in order."""
        if self.skill:
            return [stage for stage in STAGES if stage.skill == self.skill]
        learner = self.learner
        taught = learner.taught
        if learner.pace and not taught:  # Whatever she has shown in games, her lessons begin at the start.
            return [STAGES[0]]
        reached = [*taught, *(stage.skill for stage in STAGES if learner.chance(stage) > 0.7)]
        furthest = max(map(SKILLS.index, reached), default=0)
        hardest = [stage for stage in STAGES if stage.skill == SKILLS[furthest]][-1]
        if learner.answers and learner.chance(hardest) > READY:
            furthest += 1
        skills = (SKILLS if len(self.kinds) > 1 else LEVELS)[: furthest + 1]
        if taught:
            allowed = list(taught)
            if self._may_teach:
                allowed += () if learner.must_wait else SKILLS[SKILLS.index(taught[-1]) + 1 :][:1]
                if learner.form < -0.5:  # A child who is struggling may also go back.
                    allowed += self._skipped[:1] or SKILLS[:1]
            skills = tuple(skill for skill in skills if skill in allowed)
        return [stage for stage in STAGES if stage.skill in skills]

    def _kinds_for(self, skill: str) -> tuple[str, ...]:
        """Whole hours have one wording, and everyday words build on the lessons before."""
        is_early = any(SKILLS.index(each) < SKILLS.index(skill) for each in self._skipped)
        unfit = ("reword",) if skill == "hours" or is_early else ()
        return tuple(kind for kind in self.kinds if kind not in unfit) or self.kinds

    def _kind(self, stage: Stage, asked: Sequence[Exercise]) -> str:
        if stage.name == "conversions":
            return "convert"
        kinds = SPAN_EXERCISES[:-1] if stage.skill == "spans" else self._kinds_for(stage.skill)
        if len(kinds) == 1 or stage.skill not in self.learner.introduced:
            return kinds[0]
        used = Counter(exercise.kind for exercise in asked)
        # Saying the time is what it is all for, so reading comes most often, and so does a length.
        weights = [FAVOURED.get(kind, 1) / (1 + used[kind]) ** 2 for kind in kinds]
        return self.random.choices(kinds, weights)[0]

    def _wording(self, kind: str, item: Item) -> Wording:
        if kind == "reword" and not item.offset:
            return self.random.choice(("everyday", "official"))
        return "official" if item.fixes_half or item.time.minute % 5 else "everyday"

    def _comeback(self, asked: Sequence[Exercise]) -> Exercise | None:
        """A missed item comes back at most once in a round."""
        if any(exercise.again for exercise in asked[-COMEBACK_GAP + 1 :]):
            return None
        resting = {each.item for each in asked[-COMEBACK_GAP:]} | {each.item for each in asked if each.again}
        # A child who is struggling gets longer to breathe.
        gap = COMEBACK_GAP if self.skill or self.learner.form > -0.5 else 4 * COMEBACK_GAP
        stages = self._open_stages()
        for missed in self.learner.missed:
            item = missed.item
            in_reach = item.stage in stages and (self.skill or self.learner.chance(item.stage) > 0.3)
            kind = next(
                (k for k in (missed.exercise, *self.kinds, *SPAN_EXERCISES) if self._suits(k, item)), None
            )
            if kind and in_reach and self.learner.answers - missed.at > gap and item not in resting:
                return replace(self._exercise(kind, item), again=True)
        return None

    def _ambiguity(self, exercise: Exercise) -> int:
        """How many of the child's mistakes would, on this question, look like another one."""
        expected = exercise.expected
        if exercise.item.span:
            answers_of = {(trap.said, trap.mistake) for trap in span_traps(expected)}
            return len(answers_of) - len({said for said, _ in answers_of})
        assert isinstance(expected, OnTheClock)
        minute = expected.answer.minute
        cue: Cue = "" if not minute else "half" if minute == 30 else "past" if minute < 30 else "to"
        answers = (typical_answer(mistake, expected, cue) for mistake in set(self.learner.mistakes))
        return len([said for said in answers if said is not None and len(causes(expected, said, cue)) > 1])
