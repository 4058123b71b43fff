"""Speech that the scorer was not trained on: words said rightly and with a child's error, and people.

Words, voices and people are each split in two. The bounds are fitted to the `tuning` half, and the figures
come from the one that is `set_aside`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from typing import NamedTuple

from models.sounds.labels import THROAT_R, Half, listed_words, transcribe
from models.untrained import Unspeakable, say
from voicegame.hearing import read_audio
from voicegame.hearing.sound import Samples
from voicegame.language.sounds import Way, sounds_of
from voicegame.sheets.manifest import read_manifest
from voicegame.tutor.pronunciation.pictures import picture_words

# mb-de8 is left out, because its right words are not right. Its sounds are Bavarian, and eSpeak maps German
# onto them wrongly: `espeak-ng -q -v mb-de8 --pho Zelt` begins with the ch of "ich".
VOICES: dict[Half, dict[str, tuple[str, ...]]] = {
    "tuning": {"pl": ("magda", "mb-pl1"), "de": ("mb-de1", "mb-de2", "mb-de5", "mb-de6")},
    "set_aside": {"pl": ("natan",), "de": ("mb-de3", "mb-de4", "mb-de7")},
}
SET_ASIDE_PEOPLE = ("gzara", "rostkowska", "charruau", "herweg", "maxyu")
RIGHT, TYPICAL, VOICING, HISSING, THROAT = "right words", "typical errors", "voicing", "s, z, c", "throat r"

_VOICELESS = dict(zip("b d g v z ʒ ʑ dz dʒ dʑ".split(), "p t k f s ʃ ɕ ts tʃ tɕ".split(), strict=True))  # noqa: SIM905
_HISSING = {"pl": ("s", "z", "ts", "dz"), "de": ("s", "z")}
# The Polish sounds that German has too, in eSpeak's letters for German.
_GERMAN_VOWELS = {"a": "a", "e": "E", "i": "i:", "o": "O", "u": "U", "ɪ": "I"}
_IN_GERMAN = _GERMAN_VOWELS | {"ʃ": "S", "ts": "ts"} | {sound: sound for sound in "pbtdkgfvszmnlrj"}


class Trial(NamedTuple):
    """`voice` is to say `word`, and reads `text`. Unless that is the word, `sound` has become `instead`."""

    voice: str
    word: str
    text: str
    sound: str = ""
    instead: str = ""
    kind: str = RIGHT


def spoken(trials: Sequence[Trial]) -> Iterator[tuple[Trial, Samples]]:
    """Without those that their voice cannot say."""
    for trial in trials:
        with suppress(Unspeakable):
            yield trial, say(trial.text, trial.voice)


def word_trials(code: str, half: Half, each: int, voices: Sequence[str] = ()) -> list[Trial]:
    """Up to `each` for every sound and kind of error, and then the same words said rightly."""
    rules, rng = sounds_of(code).respellings, Random(0)
    spellings = {
        word: sorted({rule.sub(way, word) for rule, ways in rules for way in ways} - {word})
        for word in _words(code, half)
    }
    known = transcribe({each for word, wrong in spellings.items() for each in (word, *wrong)}, code)
    groups = defaultdict(list)
    for word, wrongs in spellings.items():
        voice = rng.choice(voices or VOICES[half][code])
        for wrong in wrongs:
            change = _change(known.get(word, ()), known.get(wrong, ()), code)
            if change and not _is_accepted(word, *change, code):
                trial = Trial(voice, word, wrong, *change, _kind(*change, code))
                groups[trial.sound, trial.kind].append(trial)
    errors = [trial for group in groups.values() for trial in rng.sample(group, min(each, len(group)))]
    return errors + sorted({Trial(trial.voice, trial.word, trial.word) for trial in errors})


def throat_trials(half: Half, each: int) -> list[Trial]:
    """Polish words with an r before a vowel, `each` for every German voice."""
    texts = {word: _in_german(sounds) for word, sounds in transcribe(_words("pl", half), "pl").items()}
    words, rng = [word for word, text in texts.items() if re.search("r'?[aEiOUI]", text)], Random(0)
    return [
        Trial(voice, word, texts[word], "r", THROAT_R, THROAT)
        for voice in VOICES[half]["de"]
        for word in rng.sample(words, min(each, len(words)))
    ]


def people(recordings: Path, code: str, half: Half) -> Iterator[tuple[Samples, str]]:
    """The sound and the text of each clip. `recordings` holds the folders `people` and `speech`."""
    listed = read_manifest(recordings / "people" / "manifest.tsv", ["en", "pl", "de"])
    listed += read_manifest(recordings / "speech" / "manifest.tsv", ["any", "pl", "de"])
    for entry in listed:
        untrained = entry["use"] == "check" or entry["origin"].startswith("human")
        in_half = (entry["speaker"] in SET_ASIDE_PEOPLE) == (half == "set_aside")
        if untrained and in_half and entry.language == code and not re.search(r"[\d\[]", entry["text"]):
            yield read_audio(entry.file), entry["text"]


def _words(code: str, half: Half) -> list[str]:
    practised = picture_words(code) if half == "tuning" else ()
    return sorted({word.lower() for word in (*listed_words(code, half), *practised)})


def _in_german(sounds: Way) -> str:
    """As phonemes for eSpeak, with the Polish stress. Empty if German lacks one of the sounds."""
    if not set(sounds) <= _IN_GERMAN.keys():
        return ""
    vowels = [at for at, sound in enumerate(sounds) if sound in _GERMAN_VOWELS]
    letters = ("'" * (at in vowels[-2:][:1]) + _IN_GERMAN[sound] for at, sound in enumerate(sounds))
    return f"[[{''.join(letters)}]]"


def _change(right: Way, wrong: Way, code: str) -> tuple[str, str] | None:
    """The first hard sound that differs. A voice spells out what it cannot read, and then has more sounds."""
    if not 0 < len(wrong) <= len(right):
        return None
    for tag, start, _, first, last in SequenceMatcher(None, right, wrong).get_opcodes():
        if tag in ("replace", "delete"):
            sound, instead = right[start], wrong[first] if last > first else ""
            sound = "s" if (code, sound) == ("de", "z") else sound
            if instead in sounds_of(code).errors.get(sound, ()):
                return sound, instead
    return None


def _is_accepted(word: str, sound: str, instead: str, code: str) -> bool:
    """Such as "Hols" for "Holz"."""
    return all((instead,) in part.ways for part in sounds_of(code).parts(word) if part.sound == sound)


def _kind(sound: str, instead: str, code: str) -> str:
    if _VOICELESS.get(sound) == instead:
        return VOICING
    return HISSING if sound in _HISSING[code] else TYPICAL
