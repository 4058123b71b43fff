"""What a child says in place of an answer."""

import json

import pytest

from tests.language.tables import as_stretches, rows, value, without_diacritics, without_punctuation
from voicegame import paths
from voicegame.cli import main
from voicegame.language import load

ASIDES = rows("asides.tsv") + [row for row in rows("more-asides.tsv") if row["needed"] == "yes"]
TRAINED_ON = paths.bundled("models") / "recipe" / "asides.tsv"
OTHER = {"pl": "de", "de": "pl"}


@pytest.mark.parametrize("retype", [str, without_punctuation, without_diacritics])
def test_an_aside_has_its_intent_and_is_no_answer(retype):
    found = [(row, load(row["language"]).parse(retype(row["text"]))) for row in ASIDES]
    assert [(row["text"], got.intent) for row, got in found if got.intent != row["intent"]] == []
    assert [row["text"] for row, got in found if row["intent"] and got.kind != "none"] == []


def test_every_aside_that_the_recogniser_is_trained_on_has_its_intent():
    found = [(row, load(row["language"]).understand(row["text"], "time")) for row in rows(TRAINED_ON)]
    assert len(found) > 900
    assert [(row["text"], got.intent) for row, got in found if got.intent != row["intent"]] == []


@pytest.mark.parametrize("listen", ["time", "duration", "minutes", "yes_no", "number", "colour", "command"])
def test_an_aside_is_a_command_at_every_ask_and_in_either_language(listen):
    for row in rows("asides.tsv"):
        for code in (row["language"], OTHER[row["language"]]):
            turn = load(code).follow(as_stretches(row["text"]), listen)
            wanted = "command", row["intent"], row["intent"].replace("-", "_")
            assert (turn.state, turn.meaning.intent, turn.meaning.word) == wanted, (code, row["text"])


@pytest.mark.parametrize(
    ("code", "text", "intent"),
    [
        ("pl", "Hilfe", "help"),
        ("pl", "warte mal", "wait"),
        ("de", "rzucam", "roll"),
        ("de", "nie tak", "overrule"),
    ],
)
def test_a_command_works_in_the_other_language(code, text, intent):
    assert load(code).understand(text, "time").word == load(code).parse(text).intent == intent


@pytest.mark.parametrize(
    ("code", "text", "intent"),
    [
        ("pl", "to dla przed szkolaków", "too-easy"),
        ("pl", "słabo cię słuchać", "repeat"),
        ("pl", "chyba się podadję", ""),  # a guess at the spelling gives up no question
        ("de", "ein kinder spiel", "too-easy"),
        ("de", "wie geht das aufpolnisch", "other-language"),
        ("de", "ich will das auf polenisch hören", "other-language"),
    ],
)
def test_an_aside_may_be_misspelt_as_in_a_free_transcript(code, text, intent):
    assert load(code).understand(text, "time").intent == intent


def test_no_answer_is_taken_for_an_aside():
    for row in rows("child-talk.tsv") + rows("remarks.tsv") + rows("more-remarks.tsv"):
        if row["value"]:
            assert not load(row["language"]).parse(row["text"]).intent, row["text"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("pl", "nie chcę kończyć"),
        ("pl", "to jeszcze nie koniec"),
        ("pl", "łatwe, siódma zwanzig"),
        ("pl", "keine Ahnung, vielleicht fünf vor zwei"),
        ("pl", "Papa!"),
        ("pl", "dziewiąta czterdzieści pić"),
        ("de", "ich will noch nicht aufhören"),
        ("de", "ich will noch spielen"),
        ("de", "Anhänger errichten buddhistische Tempel"),
    ],
)
def test_what_only_sounds_like_an_aside_is_none(code, text):
    assert load(code).understand(text, "time").intent == ""


@pytest.mark.parametrize(
    ("news", "aside", "intent"),
    [
        ("kierowcy jadą powoli przez oblodzone mosty województwa", "muszę siku", "break"),
        ("Minister und Gewerkschaft machen Pause im Streit um Löhne", "zu schwer", "too-hard"),
    ],
)
def test_a_key_word_in_other_talk_is_no_aside_and_hides_none(news, aside, intent):
    for lang in map(load, ("pl", "de")):
        assert lang.follow([news], "time").meaning.intent == ""
        assert lang.follow([news, aside], "time").meaning.intent == intent


@pytest.mark.parametrize(
    ("code", "text", "about"),
    [
        ("pl", "co to znaczy kwadrans?", "quarter"),
        ("pl", "co to znaczy wpół do trzeciej?", "half"),
        ("pl", "co znaczy za pięć?", "to"),
        ("pl", "o co chodzi z tym po?", "past"),
        ("pl", "co to jest wskazówka minutowa?", "long_hand"),
        ("pl", "was heißt halb?", "half"),
        ("pl", "co znaczy to słowo?", ""),
        ("pl", "jak się mówi kwadrans po niemiecku?", "de"),
        ("de", "dreiviertel, was soll das sein?", "three_quarters"),
        ("de", "was meinst du mit vor?", "to"),
        ("de", "was bedeutet Zifferblatt?", "dial"),
        ("de", "ey, und po polsku?", "pl"),
    ],
)
def test_an_aside_names_what_it_asks_about(code, text, about):
    meaning = load(code).understand(text, "duration")
    assert (meaning.intent in ("what-means", "other-language"), meaning.about) == (True, about)


@pytest.mark.parametrize(
    ("code", "text", "missing", "rest", "whole"),
    [
        ("pl", "za dziesięć…", "hour", "ósma", "07:50~"),
        ("pl", "za dziesięć, ale nie wiem która", "hour", "chyba ósma", "07:50~"),
        ("pl", "coś z wpół do", "hour", "ósmej", "07:30~"),
        ("pl", "coś po ósmej", "minutes", "dziesięć", "08:10~"),
        ("pl", "ósma z kawałkiem", "minutes", "dwadzieścia", "08:20~"),
        ("de", "irgendwas mit halb", "hour", "acht", "07:30~"),
        ("de", "zehn nach irgendwas", "hour", "drei", "03:10~"),
        ("de", "kurz vor acht", "minutes", "fünf vor", "07:55~"),
    ],
)
def test_half_an_answer_says_what_it_lacks_and_can_be_completed(code, text, missing, rest, whole):
    lang = load(code)
    half = lang.understand(text, "time")
    assert (half.kind, half.missing) == ("none", missing)
    assert value(lang.follow([half.phrase, rest], "time").meaning) == whole


def test_half_an_answer_can_be_given_up():
    assert load("pl").follow(["za dziesięć", "nie wiem"], "time").meaning.intent == "dont-know"


def test_parse_json_has_an_intent_only_for_an_aside_or_a_command(capsys):
    for text in ("muszę siku", "pomóż mi", "ale łatwe, piąta", "lubię koty"):
        main(["parse", "--json", "--lang", "pl", text])
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    found = [(record["kind"], record.get("intent", "no key")) for record in records]
    assert found == [("none", "break"), ("none", "help"), ("time", "no key"), ("none", "no key")]


def test_the_words_of_asides_are_known_in_both_languages():
    assert [load("pl").knows_word(word) for word in ("łatwiejszego", "langsamer", "sejm")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("listen", ["time", "duration", "sentence"])
@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("pl", "co to właściwie jest północ"),
        ("pl", "a co to tak naprawdę jest północ"),
        ("pl", "co znaczy że jest północ"),
        ("pl", "kiedy to jest południe"),
        ("pl", "ile to właściwie jest kwadrans"),
        ("de", "was genau ist denn mittag"),
    ],
)
def test_a_question_about_a_word_is_no_answer_whatever_stands_inside_it(code, text, listen):
    assert load(code).understand(text, listen).intent == "what-means"


def test_only_a_closing_bitte_was_asks_for_the_question_again():
    assert load("de").parse("bitte was").intent == "repeat"
    assert load("de").parse("bitte was schwierigeres").intent == "too-easy"
