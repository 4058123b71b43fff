"""What the training voices say: phrases of the grammar, and speech that is none."""

import csv
import random
import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Any

from num2words import num2words

from voicegame import language, paths
from voicegame.clock import DAY, Time
from voicegame.language.meaning import Listen

# How often each kind of answer is drawn from the grammar.
LISTENS: dict[Listen, int] = {
    "time": 16, "phrase": 5, "duration": 2, "hour": 4, "number": 5, "colour": 2, "yes_no": 2, "command": 3,
}  # fmt: skip
IN_SCENES: tuple[Listen, ...] = ("sentence", "sentence", "question")
MAX_WORDS = 9
ENGLISH = "en"


def plain_words(text: str) -> str:
    """As the adapter writes: lower case, with no punctuation but an apostrophe inside a word."""
    return " ".join(re.findall(r"\w+(?:'\w+)*", text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))


class Texts:
    def __init__(self, code: str) -> None:
        self.code = code
        file = paths.bundled("grammars") / code / "training.toml"
        if code == ENGLISH:
            file = Path(__file__).with_name("english.toml")
        self.settings: dict[str, Any] = tomllib.loads(file.read_text(encoding="utf-8"))

    @cached_property
    def common(self) -> list[str]:
        from wordfreq import top_n_list

        spelt = (word for word in top_n_list(self.code, 12_000) if re.fullmatch(r"[^\W\d_]{3,14}", word))
        # wordfreq folds ß into ss, and Whisper should not unlearn the spelling.
        return [word for word in spelt if "ss" not in word]

    @cached_property
    def lang(self) -> language.Language:
        return language.load(self.code)

    @cached_property
    def asides(self) -> list[str]:
        with Path(__file__).with_name("asides.tsv").open(encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file, delimiter="\t") if row["language"] == self.code]
        return [plain_words(row["text"]) for row in rows]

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

    def draw(self, kind: str, rng: random.Random) -> str:
        """Any `kind` but these four is the name of a list of sentences in the settings."""
        match kind:
            case "other":
                return self.other(rng)
            case "phrases":
                return self.phrase(rng)
            case "asides":
                return rng.choice(self.asides)
            case "sentences":
                return self._sample(rng.choice(IN_SCENES), rng)
        return self._fill(rng.choice(self.settings[kind]), rng)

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

    def _slot(self, name: str, rng: random.Random) -> str:
        lists = self.settings["lists"]
        match name:
            case "word":
                return self._word(rng)
            case "time":
                return self._time(rng)
            case "at":
                return self._at(rng)
            case "number":
                return self._number(rng.randrange(rng.choice((13, 32, 100, 100, 2100))))
            case "five":
                return self._number(rng.randrange(5, rng.choice((30, 60)), 5))
            case "fives":
                return _run([self._number(number) for number in range(5, 61, 5)], rng)
            case "ones":
                return _run([self._number(number) for number in range(1, rng.choice((13, 60)))], rng)
            case _ if name.startswith("run_"):
                return _run(lists[name.removeprefix("run_")], rng)
        return str(rng.choice(lists[name]))

    def _number(self, number: int) -> str:
        return str(num2words(number, lang=self.code))

    def _fill(self, template: str, rng: random.Random) -> str:
        chosen = re.sub(r"\((.*?)\)", lambda match: rng.choice(match[1].split("|")), template)
        return " ".join(re.sub(r"\{(\w+)\}", lambda match: self._slot(match[1], rng), chosen).split())


def _run(words: list[str], rng: random.Random) -> str:
    """A few neighbours, from the start half of the time, as counting mostly is."""
    first = rng.choice((0, rng.randrange(len(words) - 1)))
    return " ".join(words[first : first + rng.choice((2, 2, 3, 3, 4, 5))])
