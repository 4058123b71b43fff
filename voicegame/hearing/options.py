"""Every threshold of listening, in the order of the pipeline.

The type of a field is its unit, and the heading above it says how it was set:

    judged      chosen by reasoning, and tried only in tests
    turns       tuned on the development set of `tests/benchmarks/whole_turns.py`
    clips       tuned on the adults' recordings of `tests/benchmarks/hearing_accuracy.py`
"""

from dataclasses import dataclass

Seconds = float
Decibels = float  # A level is taken over a syllable, and full scale is 0.
Share = float  # From 0 to 1.
Factor = float
LogOdds = float  # In natural logarithms, as the scores of hypotheses are.
Count = int


@dataclass(frozen=True)
class ListeningOptions:
    """The thresholds. `OPTIONS` below is the one instance."""

    # Frames (clips)
    speech_chance: Share = 0.3  # from which the detector's opinion counts as speech
    clipped_for: Seconds = 0.01  # at the very top, in all, for a sound to count as clipped
    speech_margin: Seconds = 0.32  # kept on each side of speech, since soft consonants slip past the detector
    noisy_margin: Seconds = 0.96  # the same in noise, where a whole soft word can slip past it
    noisy_floor: Share = 0.05  # of the voice's amplitude, from which the quietest frames count as noise
    missed_word_reach: Seconds = 1.3  # from the speech, within which a loud sound may be a missed word

    # Segments (turns)
    pause: Seconds = 0.3  # ends a segment
    pause_over_talk: Seconds = 0.55  # the same over other talk, timed from the last loud syllable
    longest_segment: Seconds = 7.0  # is cut at its quietest moment, for the network knows short windows
    shortest_cut: Seconds = 3.5  # that such a cut may leave
    soft_syllable: Seconds = 0.4  # of fainter speech next to the voice is the child's,
    soft_word: Seconds = 0.9  # and more than this is other talk. In between, its words decide.
    soft_word_reach: Seconds = 0.7  # from the loud syllables, within which a soft word is looked for
    soft_word_level: Decibels = 13.0  # that it may be fainter than the voice
    soft_word_level_over_talk: Decibels = 18.0  # the same, once the level of the talk is known
    muttering: Seconds = 1.5  # of faint speech is waited for, until other talk is known
    fade_in: Seconds = 0.25  # over talk, so that its words are not heard as the child's
    fade_out: Seconds = 0.3
    unfaded: Seconds = 0.06  # next to the loud syllables
    opening: Seconds = 0.13  # Nobody answers the chime this soon, so sound within it was under way,
    opening_level: Decibels = 30.0  # if it is at most this much fainter than the voice,
    opening_speech: Seconds = 0.35  # and the detector finds speech by then.

    # Whisper's three searches: in the grammar, among the words said about a clock, and free (clips)
    longest_speech: Seconds = 20.0  # that is recognised in one piece,
    most_tokens: Count = 64  # and the most that is written for it
    grammar_width: Count = 8  # of the beam
    talk_width: Count = 6
    free_width: Count = 2
    wide_width: Count = 5  # of the free search, when an aside is looked for in words that were not understood
    grammar_margin: LogOdds = 7.0  # behind the best of its search, from which a hypothesis changes nothing
    talk_margin: LogOdds = 4.5
    free_margin: LogOdds = 2.5
    wide_margin: LogOdds = 4.0
    unfinished_margin: Factor = 1.3  # more behind an unfinished leader, which may yet come to nothing
    grammar_reach: LogOdds = 22.0  # behind the best of the other searches, from which a search is given up
    talk_reach: LogOdds = 8.0
    plain_phrase: LogOdds = -0.1  # A phrase of the grammar that scores this much saves the search of talk.
    kept: Count = 10  # hypotheses of each search

    # Weighing Whisper's hypotheses (clips)
    letters_weight: Factor = 0.2  # of the letters' score, where the decoder's counts once
    outside_cost: LogOdds = 2.5  # of words outside the grammar, since most are only misspellings
    short_answer_gain: LogOdds = 1.5  # of the grammar where a short answer is wanted: training had few
    talk_cost: LogOdds = 1.0  # in place of `outside_cost`, for counting, half an answer and working aloud
    seldom_cost: LogOdds = 3.0  # Training makes every wording as common as the next, and life does not.
    scene_gain: LogOdds = 4.0  # of a scene's sentence, of which training has few
    scene_words: Count = 3  # Shorter phrases gain nothing, or they would win over asides.
    split_gain: LogOdds = 1.5  # the most by which "fünf zehn" is likelier than "fünfzehn"
    unknown: LogOdds = -7.5  # the score of "none of these", so that the best of a bad lot does not win
    sentence_words: Count = 4  # from which doubt about the words round an answer is not held against it
    negligible: LogOdds = 7.0  # behind the best, from which a hypothesis is not read

    # Confidence (clips)
    sure: Share = 0.88  # of the probability, over all the wordings of one meaning
    unsure: Share = 0.2  # below which a meaning is no guess
    runner_up: Share = 0.001  # Even a remote one is kept, since it may be the right answer.
    slip_odds: Factor = 2.72  # by which a grammar slip must be likelier than the proper form
    noisy_range: Decibels = 16.0  # between loud and quiet frames, as pink noise at 10 dB leaves
    quiet_range: Decibels = 25.0  # the same, from which a room is quiet
    noisy_evidence: Factor = 1.35  # more of it is needed in a noisy room,
    narrow_evidence: Factor = 1.55  # and in one that leaves no treble, if the language needs that.
    least_treble: Decibels = 2.0  # that the voice adds to the noise above 4 kHz. Noise alone varies by 1.

    # Transcripts (turns)
    clear: Share = 0.8  # for one wording, or else a segment is unclear
    unfinished_pause: Seconds = 1.2  # within which the rest of a phrase is recognised with its beginning
    finished_pause: Seconds = 0.45  # the same after a whole answer
    longest_phrase: Seconds = 5.0  # of speech that is joined so

    # The child and the room (turns)
    fainter: Decibels = 10.0  # than the child's voice, or her baseline, is probably the room
    apart: Decibels = 5.0  # Two voices that are nearer than this cannot be told by their levels.
    headroom: Decibels = 2.0  # that speech must rise above the talk in the room
    chatter_share: Share = 0.35  # of words that are not said about a clock makes talk chatter
    chatter_words: Count = 5  # of them make a whole turn chatter
    longest_own_chatter: Seconds = 7.0  # Chatter that lasts longer is the room's.

    # Voices (set on children who were left out of a trial of the training, and on the development voices)
    other_voice: Share = 0.25  # Two pieces of speech whose likeness is below this are in two voices,
    least_voice: Seconds = 0.55  # if each has this much, since one short word hardly shows its speaker.
    same_voice: Share = 0.5  # Below this likeness to her answers a voice may be another's,
    voice_range: Share = 0.2  # and also this far below their likeness to each other.
    clear_voice: Share = 0.6  # From this likeness it is clearly hers, as a correction's must be,
    clear_range: Share = 0.1  # if it is also within this of their likeness to each other.
    rough_voice: Seconds = 0.15  # of voice give a print that is half chance

    # Reading (turns)
    paths: Count = 6  # that are followed through a turn, and wordings that are tried for each segment
    untrusted: Share = 0.3  # of the paths with unclear words makes a doubt
    remark_words: Count = 3  # unknown ones in a segment are a remark, and fewer may be a misheard answer
    loud_room: Decibels = 21.0  # A room that is this near the voice raises a doubt.
    too_loud_room: Decibels = 14.0  # One this near is blamed when nothing is understood,
    too_loud_alone: Decibels = -28.0  # and so is one above this level if nobody spoke.
    early_answer: Seconds = 3.0  # Speech that was under way, and is over by then, came too soon.

    # Waiting (judged). The parent's patience setting multiplies those that end in `_wait`.
    start_wait: Seconds = 15.0  # for speech to begin
    complete_wait: Seconds = 0.6  # after a sure answer that cannot go on
    extendable_wait: Seconds = 1.2  # after one that could, or that is unsure
    thinking_wait: Seconds = 2.5  # after a count, working aloud, or an hour that minutes may follow
    unfinished_wait: Seconds = 3.4  # after a piece of an answer, or one that would count as wrong
    stall_wait: Seconds = 6.5  # after a count on its way, or a wrong answer that may not be hers
    faint_wait: Seconds = 8.0  # for a louder voice, after a faint answer that would count as wrong
    requested_wait: Seconds = 12.0  # after "wait"
    beyond_baseline: Factor = 1.3  # times her usual pause is given to a child who is thinking,
    longest_pause: Seconds = 7.0  # up to this.
    longest_turn: Seconds = 45.0  # from its first word
    longest_chatter: Seconds = 10.0  # that is listened to, once the wait for speech has run out

    # A try in pronunciation practice (judged)
    longest_try: Seconds = 20.0
    chatter_from_start: Seconds = 1.0  # Talk that starts this soon only drew breath, and may be the room.
    echo: Seconds = 0.5  # What was under way, and is over this soon, is the end of the tutor's voice.


OPTIONS = ListeningOptions()
