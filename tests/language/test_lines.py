import re
import shutil
import tomllib

import pytest

from voicegame import paths
from voicegame.clock import Time
from voicegame.language import Language, available, load
from voicegame.language.template import GrammarError

GRAMMARS = paths.bundled("grammars")


def flat(table, prefix=""):
    for key, item in table.items():
        if isinstance(item, dict):
            yield from flat(item, f"{prefix}{key}.")
        else:
            yield prefix + key, [item] if isinstance(item, str) else item


def lines_of(code):
    files = (GRAMMARS / code / "lines").glob("*.toml")
    return {
        key: texts for path in files for key, texts in flat(tomllib.loads(path.read_text(encoding="utf-8")))
    }


def test_every_language_has_the_same_lines_with_the_same_blanks():
    def blanks(code):
        return {key: set(re.findall(r"\{\^?(\w+)", str(texts))) for key, texts in lines_of(code).items()}

    for code in available()[1:]:
        assert blanks(code) == blanks(available()[0])


@pytest.mark.parametrize(("code", "forms"), [("pl", 3), ("de", 2)])
def test_every_plural_has_all_its_forms(code, forms):
    for key, texts in lines_of(code).items():
        for blank in re.findall(r"\{\w+\|[^}]*\}", str(texts)):
            assert blank.count("|") == forms, key


def test_no_polish_line_assumes_a_boy_or_a_girl():
    for key, texts in lines_of("pl").items():
        assert not re.search(r"\w(łeś|łaś|łbyś|łabyś|łbym|łabym)\b", str(texts)), key


def test_polish_plurals():
    said = [
        load("pl").line("godziny.story.round_again", missing=n).split()[2] for n in (1, 2, 5, 12, 22, 112)
    ]
    assert said == ["żeton", "żetony", "żetonów", "żetonów", "żetony", "żetonów"]


def test_a_name_is_never_read_as_a_blank():
    assert (
        load("de").line("godziny.story.challenged", by="{player}", player="Jan").startswith("{player} fragt")
    )


def test_a_language_is_a_folder_with_no_python(tmp_path):
    folder = shutil.copytree(GRAMMARS / "de", tmp_path / "gsw")
    grammar = folder / "time.toml"
    grammar.write_text(grammar.read_text(encoding="utf-8").replace('"halb {', '"halbi {'), encoding="utf-8")
    swiss = Language(folder)
    assert swiss.say_time(Time.at(7, 30)) == "halbi acht"
    assert swiss.parse("halbi acht").minutes == 450
    assert "halbi" in swiss.graph("time").words


@pytest.mark.parametrize("mistake", ["(halb {", "<nowhere> {", "{h:nothing} {", "{h} {"])
def test_a_mistake_in_a_grammar_is_named(tmp_path, mistake):
    grammar = shutil.copytree(GRAMMARS / "de", tmp_path / "de") / "time.toml"
    grammar.write_text(
        grammar.read_text(encoding="utf-8").replace('"halb {', f'"{mistake}'), encoding="utf-8"
    )
    with pytest.raises(GrammarError):
        Language(grammar.parent).parse("halb acht")
