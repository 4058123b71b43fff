"""What Festival's voices are given to say."""

import re
import tomllib
from pathlib import Path
from random import Random

from models.sounds import diphones
from models.sounds.labels import INVENTORIES


def test_a_word_is_its_phones_between_two_silences():
    phones = diphones.phones_in("l t, e=eh ts=t+s")
    voice = diphones.Diphones("kal", 100, "pau", phones)
    said = diphones.segments(voice, ("ts", "e", "l", "t"), Random(0))
    assert re.findall(r'"(\w+)"', said) == ["pau", "t", "s", "eh", "l", "t", "pau"]


def test_every_listed_sound_is_one_of_its_language():
    listed = tomllib.loads(Path(diphones.__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for voice in listed["voices"].values():
        tables = listed["phones"][voice["phones"]]
        for code in tables.keys() - {"silence"}:
            assert diphones.phones_in(tables[code]).keys() <= set(INVENTORIES[code].split())
