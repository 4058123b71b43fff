import io
import json
import tempfile
import wave

import av
import numpy as np
import pytest

from tests.support import need
from voicegame.errors import Problem
from voicegame.speaking import Speaker, catalogue, process, speaker, voices, wav


@pytest.fixture(autouse=True)
def no_piper_voices(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    catalogue._system_voices.cache_clear()
    yield
    catalogue._system_voices.cache_clear()


def seconds(sound):
    with wave.open(io.BytesIO(sound)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        return file.getnframes() / file.getframerate()


FAKE_ENGINE = """
import json, os, pathlib, sys, time, wave
for line in sys.stdin:
    request = json.loads(line)
    if not request:
        print(json.dumps({"result": VOICES}), flush=True)
        continue
    with open(LOG, "a", encoding="utf-8") as log:
        print(request["voice"], request["text"], file=log)
    if "hangs" in request["voice"]:
        pathlib.Path(request["path"]).write_text("half a line")
        time.sleep(600)
    if "crashes" in request["voice"]:
        os._exit(3)
    with wave.open(request["path"], "wb") as out:
        out.setparams((1, 2, 8000, 0, "NONE", ""))
        out.writeframes((b"\\0\\0" if "mute" in request["voice"] else b"\\0\\x20") * 4000)
    print(json.dumps({"result": None}), flush=True)
"""


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Give the computer these voices. Returns a function that tells what they were asked to say."""

    def install(*found, driver="nsss"):
        log, program = tmp_path / "log", tmp_path / "engine.py"
        log.touch()
        program.write_text(f"VOICES = {list(found)!r}\nLOG = {str(log)!r}\n{FAKE_ENGINE}", encoding="utf-8")
        monkeypatch.setattr(process, "PROGRAM", program)
        monkeypatch.setattr(catalogue, "DRIVERS", (driver,))
        return lambda: log.read_text(encoding="utf-8").splitlines()

    return install


@pytest.mark.parametrize(("code", "text"), [("pl", "Jest wpół do piątej."), ("de", "Es ist halb fünf.")])
def test_the_real_engine_speaks_line_after_line_and_slowly(code, text):
    need("espeak-ng")
    voice = Speaker(code)
    assert voice.voice.language == code
    usual, twice, slow = voice.render(text), voice.render(f"{text} {text}"), voice.render(text, slow=True)
    assert 0.7 < seconds(usual) < 3
    assert seconds(twice) > 1.8 * seconds(usual)
    assert seconds(slow) > 1.3 * seconds(usual)


def test_an_english_voice_never_reads_polish(computer):
    asked = computer(("samantha", "Samantha", "en_US"))
    with pytest.raises(Problem, match="no voice") as caught:
        Speaker("pl", "nsss:samantha").render("Dzień dobry")
    assert caught.value.line.startswith("voice.missing_")
    assert asked() == []


def test_voices_come_best_first_and_none_uses_a_cloud(computer, tmp_path, monkeypatch):
    computer(
        ("com.apple.eloquence.de-DE.Grandpa", "Grandpa", "de_DE"),
        ("com.apple.voice.compact.de-DE.Anna", "Anna", "de_DE"),
        ("adapter.katja", "Katja Online (Natural)", "de-DE"),
        ("com.apple.voice.premium.de-DE.Petra", "Petra", "de_DE"),
        ("com.apple.voice.enhanced.de-DE.Markus", "Markus", "de_DE"),
    )
    monkeypatch.setattr(catalogue, "piper_installed", lambda: True)
    folder = tmp_path / "models" / "piper-de-thorsten"
    folder.mkdir(parents=True)
    for name in ("thorsten", "damaged"):
        (folder / f"{name}.onnx").touch()
    (folder / "thorsten.onnx.json").write_text(json.dumps({"espeak": {"voice": "de"}}), encoding="utf-8")
    (folder / "damaged.onnx.json").write_text("{", encoding="utf-8")
    found = voices("de")
    assert [voice.name for voice in found] == ["Petra", "Thorsten (Piper)", "Markus", "Anna", "Grandpa"]
    assert [voice.good for voice in found] == [True] * 4 + [False]
    assert Speaker("de", found[3].id).voice.name == "Anna"
    assert Speaker("de", "uninstalled since").voice.name == "Petra"


@pytest.mark.parametrize("fault", ["crashes", "mute"])
def test_the_next_voice_stands_in_for_one_that_fails(computer, fault):
    asked = computer((fault, "A", "pl"), ("sound", "B", "pl"))
    assert seconds(Speaker("pl").render("raz")) == 0.5
    assert asked() == [f"{fault} raz", "sound raz"]


def test_a_hanging_voice_is_ended_leaves_no_file_and_is_not_waited_for_again(computer, tmp_path, monkeypatch):
    asked = computer(("hangs", "A", "pl"), ("hangs too", "B", "pl"))
    monkeypatch.setattr(speaker, "LIMIT_SECONDS", 2)
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    voice = Speaker("pl")
    for text in ("Ola", "Jan"):
        with pytest.raises(Problem, match="voice failed"):
            voice.render(text)
    assert asked() == ["hangs Ola"]
    assert list(scratch.iterdir()) == []


def test_the_cache_is_bounded_and_forgets_the_stalest_line(computer, monkeypatch):
    asked = computer(("v", "A", "pl"))
    monkeypatch.setattr(speaker, "CACHE_BYTES", 17_000)
    voice = Speaker("pl")
    for text in ("raz", "dwa", "raz", "trzy", "raz", "dwa"):
        voice.render(text)
    assert asked() == ["v raz", "v dwa", "v trzy", "v dwa"]


def test_a_name_cannot_give_the_engine_orders(computer):
    asked = computer(("v", "A", "pl"))
    voice = Speaker("pl")
    voice.render("<silence/> Żaneta 🦊 [[volm 0]], już!")
    assert seconds(voice.render("🦊")) == 0
    assert asked() == ["v silence Żaneta volm 0 , już!"]


def test_a_line_that_is_too_long_is_refused(computer):
    computer(("v", "A", "pl"))
    assert Speaker("pl").render("a" * 1000)
    with pytest.raises(Problem, match="more than 1000"):
        Speaker("pl").render("a" * 1001)


@pytest.mark.parametrize("codec", ["pcm_s16be", "pcm_f32be"])
def test_the_aiff_that_macos_writes_is_read(codec):
    tone = (0.5 * np.sin(np.arange(22050) / 9)).astype(np.float32)
    out = io.BytesIO()
    with av.open(out, "w", format="aiff") as file:
        stream = file.add_stream(codec, rate=22050, layout="mono")
        frame = av.AudioFrame.from_ndarray(tone[None], format="flt", layout="mono")
        frame.sample_rate = 22050
        file.mux([*stream.encode(frame), *stream.encode(None)])
    samples, rate = wav.decode(out.getvalue())
    assert rate == 22050
    np.testing.assert_allclose(samples, tone, atol=1e-3)


def test_what_is_no_sound_file_is_refused():
    with pytest.raises(ValueError, match="not a sound file"):
        wav.decode(b"half a line")
