"""The parts of the recipe that need no PyTorch."""

from random import Random

import numpy as np
import pytest

from models.recipe import corpus, people, rooms
from models.recipe.texts import ENGLISH, Texts, plain_words
from tests.voices import speak_to_wav
from voicegame import language
from voicegame.commands.bench import degrade
from voicegame.errors import Problem
from voicegame.hearing.sound import RATE

HEADER = "file\tlanguage\tspeaker\tage\tuse\ttext"


def folder(path, *rows):
    speak_to_wav("guten Morgen", "de", path / "a.wav")
    (path / "manifest.tsv").write_text("\n".join([HEADER, *rows]), encoding="utf-8")
    return path


def test_only_train_rows_with_known_words_are_read_and_children_count_for_more(tmp_path):
    rows = (
        "a.wav\tde\tmia\t\ttrain\t„Guten Morgen“, hieß\N{RIGHT SINGLE QUOTATION MARK}s.",
        "a.wav\ten\tli\t7\ttrain\tzero three",
        "a.wav\tde\tmia\t\ttrain\tAnfang 2001",
        "absent.wav\tde\tole\t\tcheck\tGuten Tag",
    )
    adult, child = people.read(folder(tmp_path, *rows), tmp_path)
    assert (adult.text, child.text, child.age) == ("guten morgen hieß's", "zero three", 7)
    assert child.weight > adult.weight
    assert len(adult.samples) > RATE / 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a.wav\tde\tole\t\ttrain\thallo", "line 3: 'ole' has `check` rows"),
        ("b.wav\tde\tmia\t\ttrain\thallo", "line 3: there is no file"),
        ("a.wav\tde\tmia\t\ttest\thallo", "line 3: unknown use"),
        ("a.wav\tde\tmia\tseven\ttrain\thallo", "line 3: the age"),
        ("a.wav\tde\tmia\t\ttrain\t", "line 3: the text is missing"),
        ("a.wav\tde\tmia\t\tcheck\thallo", "no rows to train on"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, cause):
    with pytest.raises(Problem, match=cause):
        people.training_rows(folder(tmp_path, "a.wav\tde\tole\t\tcheck\thallo", row))


@pytest.mark.parametrize("code", [*language.available(), ENGLISH])
def test_talk_is_written_as_the_adapter_writes(code):
    texts, rng = Texts(code), Random(0)
    lines = [texts.draw("talk", rng) for _ in range(500)]
    assert all(line and line == plain_words(line) for line in lines)
    assert {"pl": "pięć dziesięć", "de": "fünf zehn", "en": "zero"}[code] in " ".join(lines)


def test_english_is_trained_on_but_offered_to_nobody():
    assert corpus.plan([ENGLISH])
    assert ENGLISH not in language.available()


def test_any_room_keeps_the_voice_the_loudest_sound():
    rng = np.random.default_rng(0)
    voice = np.pad(degrade.narrow(degrade.noise(RATE, rng, 0), 500, 2000), RATE)
    for _ in range(40):
        heard = rooms.record(voice, degrade.noise(RATE // 2, rng), rng)
        assert heard[RATE : 2 * RATE].std() > 1.3 * heard[:RATE].std()
