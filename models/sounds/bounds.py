"""Fit the `bounds` of each language's sounds.toml to the head: `python -m models.sounds.bounds`.

For each typical error, the tuning speech shows how far it leads when the sound is said rightly, and when that
error is made. Both bounds lie a share of the way from the one mean to the other, nearer to the one that
scatters less. Only those shares and a floor are chosen, so that little is fitted to these few voices.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from models.recipe import corpus
from models.sounds.trials import VOICES, Trial, people, throat_trials, word_trials
from models.untrained import Unspeakable, say
from voicegame import language, paths
from voicegame.desktop.recognisers import open_engine
from voicegame.hearing.sound import Samples
from voicegame.hearing.sounds.head import frames_in
from voicegame.hearing.sounds.marking import PartLeads, leads_in, mark
from voicegame.hearing.sounds.quality import flaw_of
from voicegame.hearing.sounds.scorer import head
from voicegame.hearing.voice_activity import speech_of_recording
from voicegame.hearing.whisper.engine import WhisperEngine
from voicegame.hearing.whisper.features import Floats
from voicegame.language.sounds import Bounds, sounds_of

# A higher first share praises more words, and a higher second one marks fewer.
SHARES = {"pl": Bounds(0.31, 0.63), "de": Bounds(0.31, 0.59)}
# Errors that each voice says for each sound and kind. German has fewer kinds.
TRIALS_EACH, THROAT_TRIALS_EACH = {"pl": 14, "de": 40}, 15
# What is usual in the language counts as so many more trials, for an error's mean and for its deviation.
MEAN_TRIALS, DEVIATION_TRIALS = 3, 6
# A sound is never praised while an error leads it by more than this, nor marked unless one leads by that.
# In Polish, ś for sz leads by very little even when it is said.
HIGHEST_PRAISED, LOWEST_MARKED = 0.5, {"pl": 0.0, "de": 0.8}
# Of a sound that people said so often, no more than that percentage is marked for one error.
OFTEN, PEOPLE_MARKED = 40, 1.5
PEOPLE = "people"
# A German g has no voice at a word's start, and a z no silence before it. So that place has its own bounds.
TABLES: dict[str, dict[str, bool | None]] = {
    "pl": {"bounds": None},
    "de": {"bounds": False, "first_bounds": True},
}

Error = tuple[str, str]  # A sound, and what is said instead.
Leads = dict[Error, list[float]]


class Word(NamedTuple):
    """A word of a trial, as the head heard it."""

    trial: Trial
    text: str
    parts: list[PartLeads]


class Scatter(NamedTuple):
    mean: float
    deviation: float


def tuning_speech(code: str, recordings: Path) -> Iterator[tuple[Trial, Callable[[], Samples]]]:
    """Each trial with a way to get its sound, which takes a while."""
    throat = throat_trials("tuning", THROAT_TRIALS_EACH) if code == "pl" else []
    said = (word_trials(code, "tuning", TRIALS_EACH[code], [voice]) for voice in VOICES["tuning"][code])
    for trial in chain(*said, throat):
        yield trial, partial(say, trial.text, trial.voice)
    for number, (samples, text) in enumerate(people(recordings, code, "tuning")):
        yield Trial(f"person {number}", text, text, kind=PEOPLE), samples.copy


def encoded(engine: WhisperEngine, code: str, recordings: Path, work: Path) -> Iterator[tuple[Trial, Floats]]:
    """The encoder's layers for the tuning speech. They are kept in `work`, and serve the next head too."""
    for trial, sound in tuning_speech(code, recordings):
        path = work / f"tuning.{corpus.digest((engine.adapter.checksum, code, *trial))}.npy"
        if not path.exists():
            np.save(work / "tuning.part.npy", _layers(engine, code, trial, sound).astype(np.float16))
            (work / "tuning.part.npy").replace(path)
        if (layers := np.load(path)).size:
            yield trial, layers.astype(np.float32)


def _layers(engine: WhisperEngine, code: str, trial: Trial, sound: Callable[[], Samples]) -> Floats:
    """Empty if the voice cannot say it, or the scorer would not judge it."""
    sounds = sounds_of(code)
    expected = [part.sound for word in sounds.words(trial.word) for part in sounds.parts(word)]
    with suppress(Unspeakable):
        samples = sound()
        if (said := speech_of_recording(samples, engine.detector)).size and not flaw_of(samples, expected):
            return np.asarray(engine.encode(said, language.load(code)).layers[: frames_in(said)])
    return np.empty(0, np.float32)


def heard(code: str, clips: Iterable[tuple[Trial, Floats]]) -> Iterator[Word]:
    sounds = sounds_of(code)
    for trial, layers in clips:
        words = sounds.words(trial.word)
        for word, parts in zip(words, leads_in(head().hear(layers, code), sounds, words), strict=True):
            yield Word(trial, word, parts)


def fit(code: str, words: Sequence[Word], *, first: bool | None = None) -> dict[Error, Bounds]:
    """For sounds that come `first` in their word, for the others, or by default for all together."""
    errors = [(sound, instead) for sound, said in sounds_of(code).errors.items() for instead in said]
    right, wrong, _ = _gathered(words, errors, None)
    tried = list(wrong)
    usual_right, usual_wrong = (_usual([leads[error] for error in tried]) for leads in (right, wrong))
    right_here, wrong_here, by_people = _gathered(words, errors, first)
    found = {}
    for error in errors:
        low, high = _scatter(right[error], usual_right), _scatter(wrong[error], usual_wrong)
        if first is not None:
            low, high = _scatter(right_here[error], low), _scatter(wrong_here[error], high)
        if error not in tried:
            low = Scatter(*map(max, low, usual_right))
        under, over = (_between(low, high, share) for share in SHARES[code])
        if len(by_people[error]) >= OFTEN:
            over = max(over, float(np.percentile(by_people[error], 100 - PEOPLE_MARKED)))
        under, over = min(under, HIGHEST_PRAISED), max(over, LOWEST_MARKED[code])
        found[error] = Bounds(round(under, 1) + 0.0, round(over, 1) + 0.0)  # The sum turns -0.0 into 0.0.
    return found


def _gathered(
    words: Sequence[Word], errors: Sequence[Error], first: bool | None
) -> tuple[Leads, Leads, Leads]:
    """Each error's leads in all right speech, where it was made, and in people's speech."""
    right, wrong, by_people = (defaultdict[Error, list[float]](list) for _ in range(3))
    for word in words:
        made = word.trial.sound, word.trial.instead
        for error in [made] if word.trial.sound else errors:
            leads = _leads(word, error)
            # Of several places in a wrong word, the error is taken to be where it leads most.
            places = sorted(leads)[-1:] if word.trial.sound else leads
            here = [lead for lead, is_first in places if first in (None, is_first)]
            if here:
                (wrong if word.trial.sound else right)[error] += here
                by_people[error] += here if word.trial.kind == PEOPLE else []
    return right, wrong, by_people


def _leads(word: Word, error: Error) -> list[tuple[float, bool]]:
    """In each place of the word where that error would be marked, with whether that is the first."""
    sound, way = error[0], tuple(error[1].split())
    return [
        (leads[way], not part.start)
        for part, leads in word.parts
        if part.sound == sound and way in leads and () not in part.ways and way not in part.doubtful
    ]


def _usual(groups: Sequence[Sequence[float]]) -> Scatter:
    each = [(np.mean(leads), np.std(leads)) for leads in groups if len(leads) > MEAN_TRIALS]
    return Scatter(*np.median(each, axis=0).tolist())


def _scatter(leads: Sequence[float], usual: Scatter) -> Scatter:
    if not leads:
        return usual
    mean = np.average([np.mean(leads), usual.mean], weights=[len(leads), MEAN_TRIALS])
    deviation = np.average([np.std(leads), usual.deviation], weights=[len(leads), DEVIATION_TRIALS])
    return Scatter(float(mean), float(deviation))


def _between(low: Scatter, high: Scatter, share: float) -> float:
    below, above = share * low.deviation, (1 - share) * high.deviation
    return low.mean + (high.mean - low.mean) * below / (below + above)


def rewritten(toml: str, name: str, bounds: dict[Error, Bounds]) -> str:
    """With the table of that name replaced, and all else as it was."""
    cells = defaultdict(list)
    for (sound, instead), each in bounds.items():
        cells[sound].append(f'"{instead or "-"}" = {list(each)}')
    table = "".join(f'"{sound}" = {{ {", ".join(row)} }}\n' for sound, row in cells.items())
    return re.sub(rf"(?m)(?<=^\[{name}\]\n)(.+\n)*", table, toml)


def print_shares(code: str, words: Sequence[Word]) -> None:
    for kind in sorted({word.trial.kind for word in words}):
        marks = [mark(word.text, word.parts, sounds_of(code)) for word in words if word.trial.kind == kind]
        marked = np.mean([not each.clear for each in marks])
        praised = np.mean([each.clear and not each.doubted for each in marks])
        print(f"{code}, {kind}: of {len(marks)}, {marked:.1%} marked and {praised:.1%} praised", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.sounds.bounds", description=__doc__)
    parser.add_argument("--recordings", type=Path, required=True, help="holds the folders people and speech")
    parser.add_argument("--work", type=Path, default=paths.models() / "training", help="keeps the layers")
    args, engine = parser.parse_args(), open_engine()
    assert isinstance(engine, WhisperEngine)
    args.work.mkdir(parents=True, exist_ok=True)
    for code in SHARES:
        words = list(heard(code, encoded(engine, code, args.recordings, args.work)))
        path = paths.bundled("grammars") / code / "sounds.toml"
        toml = path.read_text(encoding="utf-8")
        for name, first in TABLES[code].items():
            toml = rewritten(toml, name, fit(code, words, first=first))
        path.write_text(toml, encoding="utf-8", newline="\n")
        sounds_of.cache_clear()
        print_shares(code, words)


if __name__ == "__main__":
    main()
