"""The default engine, on a voice that it was trained on. Accuracy is the benchmarks' business."""

import os
import shutil
from random import Random
from unittest.mock import Mock

import numpy as np
import pytest

from tests.support import SPEECH
from tests.voices import speak
from voicegame import language
from voicegame.clock import Time
from voicegame.commands.bench import degrade, measuring
from voicegame.desktop.recognisers import open_engine, runtime
from voicegame.downloads import models
from voicegame.errors import Problem
from voicegame.hearing.networks import whisper
from voicegame.hearing.sound import RATE
from voicegame.hearing.voice_activity import speech_of_recording

PL, DE = language.load("pl"), language.load("de")


def sure(heard):
    return heard.guesses[0].meaning if heard.certainty == "sure" else None


@pytest.mark.parametrize(
    ("code", "listen", "words"),
    [
        ("pl", "time", "dwudziesta druga"),
        ("pl", "time", "dwudziesta dwie"),
        ("pl", "time", "wpół do piątej"),
        ("pl", "time", "wpół do piąta"),
        ("pl", "time", "yyy piąta nie szósta"),
        ("pl", "time", "spotkajmy się o siódmej w parku"),
        ("pl", "time", "nie wiem"),
        ("pl", "phrase", "za półtorej godziny"),
        ("pl", "colour", "zielony"),
        ("pl", "yes_no", "tak"),
        ("de", "time", "dreiviertel fünf"),
        ("de", "time", "drei vor fünf"),
        ("de", "time", "vierzehn Uhr vierzig"),
        ("de", "time", "eins Uhr"),
        ("de", "time", "dreizehn Uhr sechzig"),
        ("de", "duration", "eine halbe Stunde"),
        ("de", "hour", "elf Uhr"),
        ("de", "number", "siebzehn"),
        ("de", "yes_no", "nein"),
        ("de", "command", "noch mal"),
    ],
)
def test_what_is_heard_means_what_was_said_slips_and_all(engine, code, listen, words):
    lang = language.load(code)
    heard, said = sure(engine.hear(speak(words, code), lang, listen)), lang.understand(words, listen)
    assert heard is not None
    assert (heard.key, heard.slips) == (said.key, said.slips)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("pl", "czwartek"),
        ("pl", "za pięć"),
        ("pl", "mam osiem lat"),
        ("de", "groß"),
    ],
)
def test_other_speech_is_no_time(engine, code, words):
    assert sure(engine.hear(speak(words, code), language.load(code), "time")) is None


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("pl", "pięć, dziesięć, piętnaście, dwadzieścia"),
        ("pl", "mała wskazówka jest na trójce"),
        ("pl", "a duża na dwunastce"),
        ("pl", "czekaj"),
        ("pl", "dlaczego"),
        ("de", "fünf, zehn, fünfzehn, zwanzig"),
        ("de", "der große zeiger steht auf der sechs"),
        ("de", "warte"),
        ("de", "wie geht das"),
    ],
)
def test_counting_and_talk_are_written_down_as_said(engine, code, words):
    speech = speech_of_recording(speak(words, code), engine.detector)
    hypotheses = engine.transcribe(speech, language.load(code), "time").hypotheses
    assert max(hypotheses, key=lambda each: each.score).words == words.replace(",", "")


ROOMS = {
    "long silence first": lambda said: np.pad(said, (50 * RATE, 3 * RATE)),
    "pause in the middle": lambda said: np.concatenate(
        [speak("zehn nach", "de"), said[:1].repeat(4 * RATE), speak("acht", "de")]
    ),
    "30 dB too quiet": lambda said: np.round(said / 32 * 32767) / 32767,
    "15 dB into clipping": lambda said: np.clip(said / np.abs(said).max() * 5.6, -1, 1),
    "DC offset": lambda said: said / 4 + 0.4,
    "click, then a quiet voice": lambda said: np.concatenate(
        [np.float32([1, -1] * 40), np.pad(said / 32, (RATE, 0))]
    ),
    "telephone": degrade.narrow,
}


@pytest.mark.parametrize("room", ROOMS)
def test_real_rooms(engine, room):
    assert sure(engine.hear(ROOMS[room](speak("zehn nach acht", "de")), DE, "time")).minutes == 490


def test_the_cause_is_named_when_nothing_is_understood(engine):
    said = speak("die Katze liegt auf dem Sofa", "de")
    faulty = {
        "": said,
        "silence": np.zeros(RATE, np.float32),
        "quiet": said / 100,
        "clipped": np.clip(said * 20, -1, 1),
        "cut_off": said[: np.abs(said).argmax() + 300],
    }
    assert [engine.hear(samples, DE, "time").cause for samples in faulty.values()] == list(faulty)


@pytest.mark.parametrize("length", [0, 1, 600, RATE])
def test_noise_of_any_length_is_nothing(engine, length):
    assert engine.hear(degrade.noise(length, np.random.default_rng(0)), PL, "time").certainty == "nothing"


def test_more_than_twenty_seconds_of_speech_is_no_answer(engine):
    heard = engine.hear(np.tile(speak("piąta dziesięć", "pl"), 25), PL, "time")
    assert (heard.certainty, heard.cause) == ("nothing", "")


@pytest.mark.parametrize("code", language.available())
def test_every_phrase_of_the_grammar_can_be_spelt(engine, code):
    lang, rng, vocabulary = language.load(code), Random(0), engine.adapter.vocabulary
    spelling = engine.spelling(lang, "phrase")
    assert vocabulary.prompt(code)
    for words in (lang.sample("phrase", rng) for _ in range(200)):
        assert vocabulary.decode(tokens := vocabulary.encode(words)) == words
        assert vocabulary.end in spelling.steps(spelling.follow(tokens))[0]
    assert not spelling.follow(vocabulary.encode("banana"))


def test_transcripts_score_alike_alone_and_as_branches_of_one_tree(engine):
    said = speak("zehn nach acht", "de")
    texts = [
        tuple(engine.adapter.vocabulary.encode(text))
        for text in ("zehn vor elf", "halb acht", "zehn nach acht")
    ]
    together, alone = (engine.encode(said, DE).token_scores(each)[-1] for each in (texts, texts[-1:]))
    assert together == pytest.approx(alone, abs=0.1)


def test_a_token_scores_alike_in_one_pass_with_the_prompt_and_in_a_pass_of_its_own(engine):
    """Rounding scatters one phrase by 0.2 to 0.65. The mean is 0.3, and 0.5 with one scale for a pass."""
    scatters = []
    for words in (DE.say_time(Time(minutes)).lower() for minutes in range(5, 720, 35)):
        said, tokens = speak(words, "de"), tuple(engine.adapter.vocabulary.encode(words))
        prefixes = [tokens[:end] for end in range(len(tokens) + 1)]
        together, stepwise = engine.encode(said, DE).following(prefixes), engine.encode(said, DE)
        errors = [row - stepwise.following([each])[0] for row, each in zip(together, prefixes, strict=True)]
        scatters.append(np.std(errors))
    assert np.mean(scatters) < 0.4


@pytest.mark.parametrize(
    ("letters", "words"),
    [("fünfurachtzehn", "fünf uhr achtzehn"), ("esistqzwöfuhr", "es ist zwölf uhr"), ("qqq", ""), ("", "")],
)
def test_a_draft_follows_the_letters_as_far_as_they_fit_the_grammar(engine, letters, words):
    assert engine.adapter.vocabulary.decode(engine.spelling(DE, "time").draft(letters)) == words


def test_a_clear_phrase_takes_far_fewer_passes_of_the_decoder_than_it_has_tokens(engine, monkeypatch):
    words = "jest godzina dwudziesta pierwsza pięćdziesiąt osiem"
    monkeypatch.setattr(engine, "_decoder", decoder := Mock(wraps=engine._decoder))
    assert sure(engine.hear(speak(words, "pl"), PL, "time")).minutes == 21 * 60 + 58
    assert decoder.run.call_count < len(engine.adapter.vocabulary.encode(words)) / 2


def test_the_largest_products_do_not_overflow():
    graph = whisper._Graph({})
    graph.output("sum", graph.product(graph.input("x", [1, 64]), np.ones((1, 64), np.float32)))
    (total,) = runtime.session(graph.serialise(), 1).run(None, {"x": np.ones((1, 64), np.float32)})
    assert total.item() == pytest.approx(64, abs=0.1)


def test_damaged_graphs_are_rebuilt_and_a_damaged_model_is_reported(engine, request):
    model = models.find(runtime.MODEL)
    weights, (built,) = model.folder / "model.safetensors", model.folder.glob("graphs-*.zip")
    hub = request.getfixturevalue("hub")
    hub.models[model.name] = model
    model.folder.mkdir(parents=True)
    try:
        os.link(weights, model.folder / weights.name)
    except OSError:
        shutil.copy(weights, model.folder)
    damaged = bytearray(built.read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (model.folder / built.name).write_bytes(damaged)
    assert sure(open_engine("whisper").hear(speak("halb drei", "de"), DE, "time")).minutes == 150

    hub.offer(model.name, {weights.name: b"another"})
    hub.shutdown()
    hub.server_close()
    (model.folder / built.name).write_bytes(damaged[:1000])
    with pytest.raises(Problem, match="is damaged"):
        open_engine("whisper")


@pytest.mark.skipif(not SPEECH.is_dir(), reason=f"needs other people's recordings in {SPEECH}")
@pytest.mark.parametrize("code", ["pl", "de"])
def test_human_recordings(engine, code):
    clips = [clip for clip in measuring.read_clips(SPEECH / "manifest.tsv", [code]) if clip.speaker != "pico"]
    chosen = [clip for at, clip in enumerate(clips) if clip.time or at % 4 == 0]
    counts = measuring.tally(measuring.measure(engine, chosen, measuring.Conditions(), pytest.fail))
    assert counts["right"] >= 0.93 * counts["times"]
    assert counts["misheard"] <= 1
    assert counts["taken_for_time"] <= 1
