"""What the decoder and the letter head each make of the candidates, and how the two are weighed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegame.hearing.certainty import Transcript
from voicegame.hearing.whisper.letters import fit
from voicegame.hearing.whisper.network import Tokens, Utterance
from voicegame.hearing.whisper.search import Spelling, search
from voicegame.hearing.whisper.tokens import Vocabulary
from voicegame.hearing.whisper.weights import Adapter
from voicegame.language import Language
from voicegame.language.meaning import Listen, Meaning

KEPT = 10
# Scores are natural logarithms. The decoder's counts once, and the letters' this much.
LETTERS_WEIGHT = 0.25
# Words outside the grammar must be this much likelier to count as much: most are only misspellings.
# Short answers were rare in training, so where one is expected the decoder underrates it further.
OUTSIDE, OUTSIDE_SHORT = 2.5, 4.0
# The score of "none of these", so that the best of a bad lot does not win.
UNKNOWN = -7.5
NEGLIGIBLE = 7.0
SENTENCE_WORDS = 4


class Evidence(NamedTuple):
    """`score` is the decoder's, and `core` the part of it that is due to words which the grammar knows."""

    words: str
    in_grammar: bool
    score: float
    letters: float
    core: float = 0.0

    @property
    def total(self) -> float:
        return self.score + LETTERS_WEIGHT * self.letters


def gather(utterance: Utterance, spelling: Spelling, adapter: Adapter) -> list[Evidence]:
    held, free = search(utterance, spelling)
    found: dict[str, tuple[bool, float, Tokens]] = {}
    for in_grammar, hypotheses in ((True, held), (False, free)):
        for score, tokens, _ in sorted(hypotheses, reverse=True)[:KEPT]:
            found.setdefault(adapter.vocabulary.decode(tokens[:-1]), (in_grammar, score, tokens[:-1]))
    fits = fit(utterance.letters, adapter.letters, list(found)) if found else []
    return [
        Evidence(
            words,
            in_grammar,
            score,
            letters,
            score if in_grammar else _core(utterance, tokens, spelling, adapter.vocabulary),
        )
        for (words, (in_grammar, score, tokens)), letters in zip(found.items(), fits, strict=True)
    ]


def examine(utterance: Utterance, texts: Sequence[str], adapter: Adapter) -> list[Evidence]:
    """The evidence for texts that are given, not searched for."""
    vocabulary = adapter.vocabulary
    scores = utterance.token_scores([(*vocabulary.encode(text), vocabulary.end) for text in texts])
    fits = fit(utterance.letters, adapter.letters, texts)
    return [
        Evidence(text, False, sum(each), letters)
        for text, each, letters in zip(texts, scores, fits, strict=True)
    ]


def weigh(evidence: Sequence[Evidence], lang: Language, listen: Listen) -> list[Transcript]:
    outside = OUTSIDE if listen in ("phrase", "time", "duration") else OUTSIDE_SHORT
    ranked = sorted(
        ((each.total - (0 if each.in_grammar else outside), each) for each in evidence),
        reverse=True,
    )
    transcripts = [
        Transcript(each.words, _meaning(each, lang, listen), score)
        for score, each in ranked
        if score > ranked[0][0] - NEGLIGIBLE
    ]
    unknown = UNKNOWN
    if ranked:
        score, best = ranked[0]
        if not best.in_grammar and len(best.words.split()) >= SENTENCE_WORDS:
            # A sentence with an answer in it: doubt about its other words is not held against it.
            unknown += min(score - best.core + outside, 0)
    return [*transcripts, Transcript("", Meaning(), unknown)]


def _meaning(evidence: Evidence, lang: Language, listen: Listen) -> Meaning:
    """The free search misspells endings too often to correct a child by."""
    meaning = lang.understand(evidence.words, listen)
    return meaning if evidence.in_grammar else replace(meaning, slips=())


def _core(utterance: Utterance, tokens: Tokens, spelling: Spelling, vocabulary: Vocabulary) -> float:
    words: list[tuple[list[int], list[float]]] = []
    for token, score in zip(tokens, utterance.token_scores([tokens])[0], strict=True):
        if not words or vocabulary.pieces[token].startswith(b" "):
            words.append(([], []))
        words[-1][0].append(token)
        words[-1][1].append(score)
    return sum(sum(scores) for word, scores in words if vocabulary.decode(word) in spelling.words)
