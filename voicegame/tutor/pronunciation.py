"""A round of pronunciation practice: which phrase comes next, and what to say about a try.

Nothing here is right or wrong. A word either came through to the recogniser or did not.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from voicegame.errors import Problem
from voicegame.language import Language

PAIRS_IN_A_ROUND = 3
# The recogniser may be the one at fault, so this many tries at a phrase earn its star too.
MAX_MISSES = 3


@dataclass(frozen=True)
class Cue:
    """A line to speak."""

    text: str
    slow: bool = False


@dataclass(frozen=True)
class Step:
    """Speak the cues, then play the child's own recording if `replay`, then record if `listen`."""

    cues: tuple[Cue, ...] = ()
    replay: bool = False
    listen: bool = False


class Pronunciation:
    def __init__(self, lang: Language, rng: Random, hard_words: Collection[str] = ()) -> None:
        self.lang = lang
        pairs = list(lang.lines("pronounce")["pairs"])
        rng.shuffle(pairs)
        # Words that were hard come back, but one pair is always left to chance.
        hard = [pair for pair in pairs if set(" ".join(pair).lower().split()) & set(hard_words)]
        chosen = hard[: PAIRS_IN_A_ROUND - 1]
        chosen = [*(pair for pair in pairs if pair not in chosen)][: PAIRS_IN_A_ROUND - len(chosen)] + chosen
        self.phrases: list[str] = [phrase for pair in chosen for phrase in pair]
        self.done = 0
        self.can_listen = True
        self._starred: set[int] = set()
        self.target = self.phrases[0]
        self.marks: tuple[bool, ...] = ()
        self._misses = 0

    @property
    def over(self) -> bool:
        return self.done == len(self.phrases)

    def begin(self, can_listen: bool = True) -> Step:
        """Without a microphone or a recogniser, the child can still hear the phrases and repeat them."""
        self.can_listen = can_listen
        return self._offer("welcome" if can_listen else "no_hearing")

    def actions(self) -> list[str]:
        """What the child may do now. The first is what the tutor suggests."""
        if self.over:
            return []
        if not self.can_listen:
            return ["next", "model", "slow"]
        alone = self.target != self.phrases[self.done]
        forward = "whole" if alone else "next"
        narrow = ["alone"] if self._weak() and not alone else []
        if self._misses >= MAX_MISSES:
            best = "next"
        elif not self.marks or not any(self.marks):
            best = "again"
        else:
            best = narrow[0] if narrow else forward
        others = ["again", *narrow, "model", "slow", *(["compare"] if self.marks else []), forward, "next"]
        return list(dict.fromkeys([best, *others]))

    def act(self, action: str) -> Step:
        if action not in self.actions():
            raise Problem(f"{action[:40]!r} is not on offer now")
        match action:
            case "again":
                return Step(listen=True)
            case "model" | "slow":
                return Step(
                    (Cue(self.target, slow=action == "slow"),), listen=self.can_listen and not self.marks
                )
            case "compare":
                return Step((Cue(self.target),), replay=True)
            case "alone":
                self._aim(self._weak()[0])
                return self._offer("listen_word", slow=True)
            case "whole":
                self._aim(self.phrases[self.done])
                return self._offer("listen_whole")
        if not self.can_listen:
            self._starred.add(self.done)
        self.done += 1
        self._misses = 0
        if self.over:
            return Step((self._cue("farewell"),))
        self._aim(self.phrases[self.done])
        return self._offer("listen")

    def silence(self) -> Step:
        return Step((self._cue("silence"),))

    def scored(self, marks: Sequence[bool]) -> Step:
        """Take one mark for each word of `target`: whether it came through."""
        self.marks = tuple(marks)
        weak, alone = self._weak(), self.target != self.phrases[self.done]
        if not weak:
            if not alone:
                self._starred.add(self.done)
                self._misses = 0
            return Step((self._cue("word_clear" if alone else "all_clear"),))
        self._misses += 1
        if self._misses >= MAX_MISSES:
            self._starred.add(self.done)
            return Step((self._cue("enough"),))
        if not any(self.marks):
            advice = self._cue("word_weak" if alone else "none_clear")
            return Step((advice, Cue(self.target, slow=True)), listen=True)
        return Step((self._cue("one_weak" if len(weak) == 1 else "some_weak", word=weak[0]),))

    def view(self) -> dict[str, Any]:
        phrase = self.phrases[min(self.done, len(self.phrases) - 1)]
        words = self.target.split()
        marks = self.marks or [None] * len(words)
        labels = self.lang.lines("pronounce")["actions"]
        return {
            "phrase": phrase,
            "minutes": self.lang.parse(phrase).minutes,
            "words": [{"word": word, "clear": clear} for word, clear in zip(words, marks, strict=True)],
            "number": min(self.done + 1, len(self.phrases)),
            "total": len(self.phrases),
            "stars": [number in self._starred for number in range(len(self.phrases))],
            "actions": [{"name": name, "label": labels[name]} for name in self.actions()],
            "can_listen": self.can_listen,
            "over": self.over,
        }

    def _aim(self, target: str) -> None:
        self.target = target
        self.marks = ()

    def _offer(self, key: str, slow: bool = False) -> Step:
        return Step((self._cue(key), Cue(self.target, slow)), listen=self.can_listen)

    def _weak(self) -> list[str]:
        return [word for word, clear in zip(self.target.split(), self.marks, strict=False) if not clear]

    def _cue(self, key: str, **values: str) -> Cue:
        return Cue(self.lang.line(f"pronounce.{key}", **values))
