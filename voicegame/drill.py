"""Pronunciation practice, joined up: the tutor's round, the scorer and the child's record."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from voicegame.errors import Problem
from voicegame.hearing import Engine
from voicegame.hearing.sound import RATE, Samples
from voicegame.language import Language
from voicegame.speaking import wav
from voicegame.storage import Store
from voicegame.tutor.pronunciation import Pronunciation, Step

# For each child. The oldest kept recording makes room for a new one.
MAX_KEPT = 500


class Drill:
    """With no `player`, nothing is stored. `recording` is the latest try, as a WAV file."""

    def __init__(self, lang: Language, store: Store, player: str = "", seed: int | None = None) -> None:
        self.player = player
        self.round = Pronunciation(lang, Random(seed), store.hard_words(player, lang.code) if player else ())
        self.recording = b""
        self._lang, self._store = lang, store

    def score(self, engine: Engine, samples: Samples) -> tuple[bool, ...]:
        """Which words came through. This is the slow part, and changes nothing."""
        from voicegame.hearing.pronunciation import score

        if not samples.size:
            return ()
        return tuple(word.clear for word in score(engine, samples, self._lang, self.round.target))

    def recorded(self, samples: Samples, marks: Sequence[bool]) -> Step:
        if not marks:
            return self.round.silence()
        self.recording = wav.encode(wav.trimmed(_turned_up(samples), RATE), RATE)
        if self.player:
            # When nothing of a phrase came through, the cause is the room or the microphone, not its words.
            if any(marks) or len(marks) == 1:
                words = self.round.target.lower().split()
                self._store.add_word_scores(self.player, self._lang.code, zip(words, marks, strict=True))
            if self._store.settings().keep_recordings and self._store.child(self.player):
                self._keep()
        return self.round.scored(marks)

    def _keep(self) -> None:
        folder = self._store.recordings(self.player)
        name = f"{datetime.now():%Y-%m-%d %H.%M.%S.%f} {self._lang.fold(self.round.target)}.wav"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(self.recording)
            for old in sorted(folder.glob("*.wav"))[:-MAX_KEPT]:
                old.unlink()
        except OSError as error:
            message = f"cannot keep the recording in {folder}: {error}"
            raise Problem(message, "pronounce.cannot_keep", folder=folder) from error


def _turned_up(samples: Samples) -> Samples:
    """About as loud as the model that it is played beside."""
    return samples * min(20.0, 0.8 / max(float(abs(samples).max()), 1e-6))
