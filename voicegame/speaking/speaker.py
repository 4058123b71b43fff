"""Turning a line into sound, whatever the engines get up to."""

import contextlib
import re
import tempfile
import threading
import time
from collections import OrderedDict
from pathlib import Path

from voicegame.errors import Problem
from voicegame.speaking import catalogue, wav
from voicegame.speaking.catalogue import Voice
from voicegame.speaking.process import EngineError, EngineHung, EngineProcess
from voicegame.speaking.system import SYSTEM

MAX_CHARACTERS = 1000
CACHE_BYTES = 16_000_000
# A line may take this long, and longer by its length: Piper on a small computer is slow.
LIMIT_SECONDS = 10.0
SECONDS_PER_CHARACTER = 0.05
# A voice that hung is left alone for this long, or every line would wait for it in vain.
REST_SECONDS = 120.0
# Engines read <...> and [[...]] as orders, and spell out the names of emoji.
UNSPOKEN = re.compile(r"[^\w .,:;!?…'’\-–\u0300-\u036f]|_")


class Speaker:
    """Speaks one language with the chosen voice, or else with the best one that works.

    Safe to share between threads. Lines hold children's names, so the cache is in memory only.
    """

    def __init__(self, code: str, voice_id: str | None = None, *, stand_ins: bool = True) -> None:
        self.code = code
        ranked = sorted(catalogue.voices(code), key=lambda voice: voice.id != voice_id)
        self._voices = ranked if stand_ins else ranked[:1]
        self._resting: dict[Voice, float] = {}
        self._cache: OrderedDict[tuple[str, bool], bytes] = OrderedDict()
        self._process: EngineProcess | None = None
        self._lock = threading.Lock()

    @property
    def voice(self) -> Voice | None:
        return self._voices[0] if self._voices else None

    def render(self, text: str, slow: bool = False) -> bytes:
        """The line as a WAV file. A line with no word in it gives a file of no length."""
        if len(text) > MAX_CHARACTERS:
            raise Problem(f"cannot speak more than {MAX_CHARACTERS} characters at once")
        if not self._voices:
            raise no_voice(self.code)
        key = " ".join(UNSPOKEN.sub(" ", text).split()), slow
        with self._lock:
            if key not in self._cache:
                self._cache[key] = self._with_any_voice(*key)
            self._cache.move_to_end(key)
            sound = self._cache[key]
            while sum(map(len, self._cache.values())) > CACHE_BYTES:
                self._cache.popitem(last=False)
        return sound

    def close(self) -> None:
        """End the engine's process, even in mid-line. The next line starts another."""
        process, self._process = self._process, None
        if process:
            process.close()

    def _with_any_voice(self, text: str, slow: bool) -> bytes:
        if not any(character.isalnum() for character in text):
            return wav.silence()
        cause = "it has stopped answering"
        for voice in self._voices:
            if time.monotonic() < self._resting.get(voice, 0):
                continue
            try:
                return self._with_voice(voice, text, slow)
            except (EngineError, OSError, ValueError) as error:
                cause = str(error)
                if self._process is None:
                    break  # Closed in mid-line, or no process can be started.
                self.close()
                if isinstance(error, EngineHung):
                    # Its engine's other voices would most likely hang as well.
                    kin = [other for other in self._voices if other.engine == voice.engine]
                    self._resting |= dict.fromkeys(kin, time.monotonic() + REST_SECONDS)
        raise Problem(f"the voice failed: {cause}", "voice.failed")

    def _with_voice(self, voice: Voice, text: str, slow: bool) -> bytes:
        process = self._process
        if not process or process.engine != voice.engine:
            self.close()
            process = self._process = EngineProcess(voice.engine)
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, "line.aiff" if voice.engine == "nsss" else "line.wav")
            request = {"voice": voice.key, "text": text, "slow": slow, "path": str(path)}
            process.ask(request, LIMIT_SECONDS + SECONDS_PER_CHARACTER * len(text))
            samples, rate = wav.decode(path.read_bytes())
        if voice.engine != "piper":
            # pyttsx3 gets a fresh process for each line. The next one loads while this line is heard.
            self.close()
            with contextlib.suppress(EngineError):
                self._process = EngineProcess(voice.engine)
        samples = wav.trimmed(samples, rate)
        if not samples.size:
            raise EngineError("it made no sound")
        return wav.encode(samples, rate)


def no_voice(code: str) -> Problem:
    return Problem(f"this computer has no voice for the language {code!r}", f"voice.missing_{SYSTEM}")
