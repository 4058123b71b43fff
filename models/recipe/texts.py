"""What the training voices say: phrases of the grammar, and speech that is none."""

import random
import re
import tomllib
from functools import cached_property
from typing import Any

from num2words import num2words
from wordfreq import top_n_list

from voicegame import language, paths
from voicegame.clock import DAY, Time
from voicegame.language.meaning import Listen

# How often each kind of answer is drawn from the grammar.
LISTENS: dict[Listen, int] = {
    "time": 16, "phrase": 5, "duration": 2, "hour": 4, "number": 5, "colour": 2, "yes_no": 2, "command": 3,
}  # fmt: skip
MAX_WORDS = 9


class Texts:
    def __init__(self, code: str) -> None:
        self.code = code
        file = paths.bundled("grammars") / code / "training.toml"
        self.settings: dict[str, Any] = tomllib.loads(file.read_text(encoding="utf-8"))
        spelt = (word for word in top_n_list(code, 12_000) if re.fullmatch(r"[^\W\d_]{3,14}", word))
        # wordfreq folds ß into ss, and Whisper should not unlearn the spelling.
        self.common = [word for word in spelt if "ss" not in word]

    @cached_property
    def lang(self) -> language.Language:
        return language.load(self.code)

    def other(self, rng: random.Random) -> str:
        """Words and sentences that are no time, many of them close to one."""
        draw = rng.random()
        if draw < 0.2:
            return str(rng.choice(self.settings["near"].split()))
        if draw < 0.6:
            return " ".join(self._word(rng) for _ in range(rng.choice((1, 1, 1, 2, 2, 3, 4))))
        return self._fill(rng.choice(self.settings["without_time"]), rng)

    def phrase(self, rng: random.Random) -> str:
        """An answer. Half are the tutor's own wordings, so that every number is heard often."""
        draw = rng.random()
        if draw < 0.45:
            return self._time(rng)
        if draw < 0.5:
            return self._fill(rng.choice(self.settings["with_time"]), rng)
        words = self._sample(rng.choices(list(LISTENS), list(LISTENS.values()))[0], rng).split()
        if draw < 0.55:  # Broken off, or with a word lost: the grammar must not be taken for granted.
            lost = rng.randrange(len(words))
            words = words[:lost] + rng.choice(([], words[lost + 1 :])) or words
        return " ".join(words)

    def contrast(self, rng: random.Random) -> str:
        return self._fill(rng.choice(self.settings["contrasts"]), rng)

    def _sample(self, listen: Listen, rng: random.Random) -> str:
        while len((text := self.lang.sample(listen, rng)).split()) > MAX_WORDS:
            pass
        return text

    def _time(self, rng: random.Random) -> str:
        minutes = rng.randrange(DAY)
        if rng.random() < 0.55:
            return self.lang.say_time(Time(minutes), "official").lower()
        step = rng.choice((1, 5, 5, 15))
        return rng.choice(self.lang.wordings(Time(minutes // step * step))).lower()

    def _word(self, rng: random.Random) -> str:
        return str(self.common[int(len(self.common) * rng.random() ** 2)])

    def _at(self, rng: random.Random) -> str:
        for _ in range(2000):
            if (text := self._sample("time", rng)).split()[0] == self.settings["at"]:
                return text
        raise ValueError(f"no phrase of the grammar starts with {self.settings['at']!r}")

    def _fill(self, template: str, rng: random.Random) -> str:
        def slot(match: re.Match[str]) -> str:
            if match[1] == "number":
                return str(num2words(rng.randrange(rng.choice((13, 32, 100, 100, 2100))), lang=self.code))
            draws = {"word": self._word, "time": self._time, "at": self._at}
            return draws[match[1]](rng) if match[1] in draws else rng.choice(self.settings["lists"][match[1]])

        chosen = re.sub(r"\((.*?)\)", lambda match: rng.choice(match[1].split("|")), template)
        return " ".join(re.sub(r"\{(\w+)\}", slot, chosen).split())
