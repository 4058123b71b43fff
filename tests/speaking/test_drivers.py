"""pyttsx3's own Windows driver, on a stand-in for SAPI. No test here has met the real thing."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from voicegame.speaking import engines


def token(identifier, language):
    return SimpleNamespace(
        Id=identifier,
        GetDescription=lambda: f"Microsoft {identifier}",
        GetAttribute={"Language": language}.get,
    )


@pytest.fixture
def sapi(monkeypatch):
    old = [token("Sam", "409;9"), token("Odd", ""), token("Hedda", "407")]
    voice = MagicMock(Voice=old[0], GetVoices=lambda: old)
    objects = {
        "SAPI.SPVoice": voice,
        "SAPI.SPFileStream": MagicMock(),
        "SAPI.SpObjectTokenCategory": MagicMock(EnumerateTokens=lambda: [token("Adam", "415")]),
    }
    comtypes = MagicMock(COMError=type("COMError", (Exception,), {}))
    comtypes.client.CreateObject = objects.__getitem__
    modules = {"comtypes": comtypes, "comtypes.client": comtypes.client, "comtypes.gen": comtypes.gen}
    for name, module in (modules | {"pythoncom": MagicMock()}).items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr("pyttsx3._activeEngines", {})
    yield voice, objects["SAPI.SPFileStream"]
    sys.modules.pop("pyttsx3.drivers.sapi5", None)


def test_voices_from_windows_settings_are_listed_with_the_old_ones(sapi):
    found = engines.WindowsEngine("sapi5").voices()
    assert [(key, locale) for key, _, locale in found] == [
        ("Adam", "pl_PL"),
        ("Sam", "en_US"),
        ("Hedda", "de_DE"),
    ]


def test_a_line_goes_to_a_file_in_the_chosen_voice(sapi):
    voice, stream = sapi
    engines.WindowsEngine("sapi5").speak("Adam", "wpół do piątej", True, "line.wav")
    assert voice.Voice.Id == "Adam"
    assert voice.Rate < 0
    assert stream.Open.call_args.args[0] == "line.wav"
    voice.Speak.assert_called_once_with("wpół do piątej")


def test_an_error_that_pyttsx3_only_reports_by_callback_is_raised(sapi):
    sapi[0].Speak.side_effect = OSError("no licence")
    with pytest.raises(OSError, match="no licence"):
        engines.WindowsEngine("sapi5").speak("Hedda", "halb fünf", False, "line.wav")
