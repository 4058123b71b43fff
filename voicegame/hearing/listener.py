"""Follows a child's turn in live sound, until it is over.

    frames.py -> segments.py -> transcripts.py -> speakers.py -> paths.py -> reading.py -> waiting.py

The listener holds the only state: the sound that is not yet a segment, and the transcripts. All that
follows from those is worked out by pure functions, early in each pause.
"""

from array import array
from collections.abc import Sequence
from functools import partial
from typing import Literal

import numpy as np

from voicegame import language
from voicegame.hearing import waiting
from voicegame.hearing.asides import aside_in
from voicegame.hearing.engine import Engine
from voicegame.hearing.frames import Framer
from voicegame.hearing.hypotheses import Recognition, decide
from voicegame.hearing.options import OPTIONS
from voicegame.hearing.reading import TIMES, Circumstances, read_turn
from voicegame.hearing.segments import SILENT, Segment, Segmenter, syllable_levels
from voicegame.hearing.sound import RATE, Samples, fault, frames_of
from voicegame.hearing.speakers import SpokenTurn, childs_turn
from voicegame.hearing.transcripts import Transcript, transcript_of
from voicegame.hearing.voice_activity import speech_in
from voicegame.hearing.voiceprints import differ
from voicegame.language import Language
from voicegame.language.delivery import Delivery
from voicegame.language.meaning import Heard, Listen, NeedsTime, Voiceprint
from voicegame.language.turn import TurnState
from voicegame.plain import replace

Following = Literal["", "speech", "counting", "waiting"]


class Listener:
    """Hears one turn. `following` and `count` tell a front end what it is hearing just now."""

    def __init__(
        self,
        engine: Engine,
        lang: Language,
        listen: Listen,
        rate: float,
        patience: float = 1.0,
        needs_time: NeedsTime | None = None,
        baseline: Delivery | None = None,
        voices: Sequence[Voiceprint] = (),
    ) -> None:
        self._engine, self._lang, self._listen = engine, lang, listen
        self._patience, self._needs_time = patience, needs_time
        self._known = Circumstances(baseline, voices, measured=engine.measured)
        self._framer, self._segmenter = Framer(engine.detector, rate), Segmenter()
        self._powers = array("d")
        self.transcripts: list[Transcript] = []
        # The latest segment that may be the child's, which the next one may have to be heard with.
        self._latest: tuple[Segment, Transcript] | None = None
        # The same, or the last two as one if they may be one phrase.
        self._phrase: tuple[Segment, Transcript] | None = None
        self._turn = SpokenTurn()
        self._reading = read_turn(self._turn, lang, listen, self._known)
        self._wait = 0.0

    @property
    def level(self) -> float:
        """For a meter, from 0 to 1."""
        return self._framer.level

    @property
    def speaking(self) -> bool:
        """Whether a segment that may be the child's is going on just now."""
        return self._segmenter.speaking

    @property
    def following(self) -> Following:
        """Empty until somebody speaks. It is "waiting" when the child has asked for time."""
        state = self._reading.path.so_far.state
        if state == "counting":
            return "counting"
        if state == "wait" and not self.speaking:
            return "waiting"
        return "speech" if (self._turn.transcripts or self.speaking) and not self._turn.is_chatter else ""

    @property
    def count(self) -> int | None:
        """The number that the child has reached, while counting."""
        return self._reading.path.so_far.count if self.following == "counting" else None

    @property
    def background(self) -> float:
        """The level of the room in decibels: before and just after the child's words, if there were any."""
        levels = syllable_levels(np.array(self._powers or [0.0]))
        if not self._turn.transcripts:
            return float(np.median(levels))
        before, after = levels[: frames_of(self._turn.start)], levels[frames_of(self._turn.end) :]
        return float(np.median(np.r_[SILENT, before, after[: frames_of(1)]]))

    def feed(self, block: Samples) -> Heard | None:
        """None while listening, and then what was said. `block` is mono, from -1 to 1."""
        for frame in self._framer.frames(block):
            self._powers.append(frame.power)
            if segment := self._segmenter.add(frame, self._turn.loudness):
                self._add(segment)
            now = self._segmenter.elapsed
            if waiting.is_over(self._turn, now, self._wait, self._patience, self.speaking):
                return self.finish()
        return None

    def finish(self) -> Heard:
        """What was said up to now, for when the sound stops coming."""
        before = self._turn.transcripts
        if segment := self._segmenter.rest(self._turn.loudness):
            self._add(segment)
        is_quiet = self._latest and fault(self._latest[0].samples) == "quiet"
        known = self._known._replace(
            background=self.background,
            cut_off=self._turn.transcripts != before,
            fault="clipped" if self._framer.clipping.found else "quiet" if is_quiet else "",
        )
        heard = read_turn(self._turn, self._lang, self._listen, known).heard
        return replace(self._in_any_language(heard) or heard, listened=self._segmenter.elapsed)

    def _add(self, segment: Segment) -> None:
        if self._turn.ignores(segment.span):
            self._read([*self.transcripts, Transcript(segment.span)])
        else:
            self._recognise(segment)
        heard = self._reading.heard
        awaited = self._needs_time(heard) if self._needs_time and heard.guesses else ""
        wait = waiting.wait_after(self._turn, self._reading, self._lang, self._listen, awaited)
        self._wait = waiting.for_this_child(wait, self._patience, self._known.baseline)

    def _recognise(self, segment: Segment) -> None:
        """A segment may have been cut in the wrong place. Another cut stands if all its words are known."""
        earlier, state_before = self.transcripts, self._reading.path.so_far.state
        transcript = self._transcribe(segment)
        self._read([*earlier, transcript])
        other_cut, before = None, None
        if transcript.is_chatter and segment.loud_part:
            other_cut = segment.loud_part
        elif self._latest and self._may_be_one_phrase(self._latest[1], transcript, state_before):
            other_cut, before = self._latest[0].followed_by(segment), self._latest[1]
        joined = None
        if other_cut:
            other = self._transcribe(other_cut)
            joined = (other_cut, other) if before else None
            # Two answers are left apart, so that each has a voice of its own.
            is_two = before and len(self._lang.follow([other.text], self._listen).answers) > 1
            if other.text and not other.unknown and not is_two and not (before and other.text == before.text):
                segment, transcript = other_cut, other
                self._read([*(each for each in earlier if each != before), transcript])
        self._latest = segment, transcript
        self._phrase = joined or self._latest

    def _read(self, transcripts: list[Transcript]) -> None:
        self.transcripts, self._turn = transcripts, childs_turn(transcripts)
        self._reading = read_turn(self._turn, self._lang, self._listen, self._known)

    def _transcribe(self, segment: Segment) -> Transcript:
        speech = speech_in(segment.samples, segment.is_speech)
        recognition = (
            self._engine.transcribe(speech, self._lang, self._listen) if len(speech) else Recognition()
        )
        return transcript_of(segment.span, recognition, self._lang, self._listen)

    def _may_be_one_phrase(self, before: Transcript, after: Transcript, state_before: TurnState) -> bool:
        """Two segments of the child's that make no sense apart, or that follow each other closely."""
        heard, state = self._reading.heard, self._reading.path.so_far.state
        pause = after.span.start - before.span.end
        is_room = any(each.hypotheses and each not in self._turn.transcripts for each in (before, after))
        is_long = after.span.end - before.span.start - pause > OPTIONS.longest_phrase
        if is_room or is_long or state_before == "counting" or differ([before.voice], [after.voice]):
            return False
        if state in ("counting", "working", "wait"):
            return not (before.is_clear and after.is_clear)
        if heard.certainty != "sure" or "unclear_words" in heard.doubts:
            return True
        close = {"piece": OPTIONS.unfinished_pause, "answer": OPTIONS.finished_pause}
        return pause < close.get(state_before, 0)

    def _in_any_language(self, own: Heard) -> Heard | None:
        """The last words as a time in another language, or as an aside. A sure answer always stands."""
        has_answer = own.answers or not all(guess.meaning.intent for guess in own.guesses[:1])
        is_childs = self._turn.transcripts and not self._turn.is_the_room
        if not (self._phrase and is_childs) or self.following == "counting":
            return None
        segment, transcript = self._phrase
        # Words of the other language come out as unknown ones, and may look like any aside.
        if own.certainty == "sure" and (has_answer or not transcript.unknown):
            return None
        speech = speech_in(segment.samples, segment.is_speech)
        hear_again = partial(self._engine.transcribe, speech, wide=not own.guesses)
        hearings = [transcript.as_scored if own.guesses else hear_again(self._lang, self._listen).hypotheses]
        others = (language.load(code) for code in language.available() if code != self._lang.code)
        for other in filter(self._engine.knows, others):
            hearings.append(hear_again(other, "time", whole=True).hypotheses)
            heard = decide(hearings[-1])
            is_time = heard.certainty == "sure" and heard.guesses[0].meaning.kind == "time"
            if is_time and self._listen in TIMES and own.certainty != "sure":
                return Heard("nothing", foreign=heard.guesses[0].meaning, delivery=own.delivery)
        has_pieces = own.count or self._reading.path.so_far.state != "other"
        aside = aside_in(hearings, past_nonsense=not (own.guesses or has_pieces))
        if not aside:
            return None
        # What may be an answer, one that was begun too early, or other talk gives way only to a sure aside.
        words = aside.guesses[0].words.split()
        is_mostly_unknown = 2 * sum(map(self._lang.knows_word, words)) < len(words)
        if (has_answer or own.cause == "early" or is_mostly_unknown) and aside.certainty != "sure":
            return None
        if own.certainty == "sure" and aside.guesses[0].meaning == own.guesses[0].meaning:
            return None
        return replace(own, certainty=aside.certainty, guesses=aside.guesses, answers=(), cause="")


def listen_to(samples: Samples, listener: Listener) -> Heard:
    """A recording, heard as if it came from the microphone and were followed by quiet."""
    while not (heard := listener.feed(np.pad(samples[:RATE], (0, max(RATE - len(samples), 0))))):
        samples = samples[RATE:]
    return heard
