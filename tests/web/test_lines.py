"""Every line and drawing that the scripts name exists."""

import re

import pytest

from voicegame import language
from voicegame.web.app import STATIC
from voicegame.web.family import COLOURS, PICTURES

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
DRAWINGS = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("art/*.svg"))


def keys(table, prefix):
    for name, value in table.items():
        yield from keys(value, f"{prefix}.{name}") if isinstance(value, dict) else [f"{prefix}.{name}"]


@pytest.mark.parametrize("code", language.available())
def test_the_lines_exist(code):
    lines = set(keys(language.load(code).lines("page"), "page"))
    named = set(re.findall(r'"(page\.[\w.]+)"', SCRIPTS))
    named |= {f"page.picture.{name}" for name in PICTURES} | {f"page.colour.{name}" for name in COLOURS}
    assert len(named) > 50
    assert named - lines == set()
    assert lines == set(keys(language.load("pl").lines("page"), "page"))


def test_the_drawings_exist():
    named = set(re.findall(r'\b(?:picture|stamp|button)\(\s*"([\w-]+)"', SCRIPTS))
    named |= set(re.findall(r'href="#([\w-]+)"', DRAWINGS)) | set(PICTURES)
    assert len(named) > 40
    assert named - set(re.findall(r'\bid="([\w-]+)"', DRAWINGS)) == set()
