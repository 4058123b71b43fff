"""What every engine offers. It is told the language and the kind of answer, never the answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from voicegame.hearing.hypotheses import Recognition
from voicegame.hearing.networks import Network
from voicegame.hearing.reading import Circumstances, read_recording
from voicegame.hearing.segments import Span, voice_and_background
from voicegame.hearing.sound import Samples, fault
from voicegame.hearing.transcripts import transcript_of
from voicegame.hearing.voice_activity import speech_of_recording
from voicegame.language import Language
from voicegame.language.meaning import Heard, Listen, Voiceprint


class Engine(ABC):
    """A speech recogniser.

    `detector` is the network that finds the speech for it.
    `measured` is false if its rate of mishearing is unknown.
    """

    detector: Network
    measured = True

    @abstractmethod
    def prepare(self, lang: Language, listen: Listen = "time") -> None:
        """Do now what would slow the first answer. May fetch a model, and so raise `Problem`."""

    @abstractmethod
    def transcribe(
        self, speech: Samples, lang: Language, listen: Listen, *, whole: bool = False, wide: bool = False
    ) -> Recognition:
        """What some speech may say. After a `whole` recording no more follows.

        `wide` asks for more ways to spell words that are outside the grammar, at the cost of time.
        """

    def knows(self, lang: Language) -> bool:
        """Whether it can hear another language than the family's just now, with nothing to fetch."""
        return False

    def hear(
        self, samples: Samples, lang: Language, listen: Listen, voices: Sequence[Voiceprint] = ()
    ) -> Heard:
        """A whole recording, mono at 16 kHz. `voices` are those of the child's earlier answers."""
        speech = speech_of_recording(samples, self.detector)
        recognition = self.transcribe(speech, lang, listen, whole=True) if len(speech) else Recognition()
        voice, background = voice_and_background(speech)
        known = Circumstances(
            voices=voices, background=background, fault=fault(samples), measured=self.measured
        )
        transcript = transcript_of(Span(0, 0, voice), recognition, lang, listen)
        return read_recording(transcript, lang, listen, known)
