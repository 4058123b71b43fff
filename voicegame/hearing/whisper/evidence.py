"""What the decoder and the letter head each make of the candidates, and how the two are weighed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.hearing.certainty import Transcript
from voicegame.hearing.whisper.letters import fit
from voicegame.hearing.whisper.network import Utterance
from voicegame.hearing.whisper.search import Spelling, search
from voicegame.hearing.whisper.weights import Adapter
from voicegame.language import Language
from voicegame.language.meaning import Listen, Meaning

KEPT = 10
LETTERS_WEIGHT = 0.25
# Words outside the grammar must be this much likelier to count as much: most are only misspellings.
OUTSIDE = 1.5
LOWEST = -6.0


class Evidence(NamedTuple):
    words: str
    in_grammar: bool
    score: float
    letters: float


def gather(utterance: Utterance, spelling: Spelling, adapter: Adapter) -> list[Evidence]:
    held, free = search(utterance, spelling)
    found: dict[str, tuple[bool, float]] = {}
    for in_grammar, hypotheses in ((True, held), (False, free)):
        for score, tokens, _ in sorted(hypotheses, reverse=True)[:KEPT]:
            found.setdefault(adapter.vocabulary.decode(tokens[:-1]), (in_grammar, score))
    fits = fit(utterance.letters, adapter.letters, list(found)) if found else []
    return [Evidence(words, *found[words], letters) for words, letters in zip(found, fits, strict=True)]


def examine(utterance: Utterance, texts: Sequence[str], adapter: Adapter) -> list[Evidence]:
    """The evidence for texts that are given, not searched for."""
    vocabulary = adapter.vocabulary
    scores = utterance.token_scores([(*vocabulary.encode(text), vocabulary.end) for text in texts])
    fits = fit(utterance.letters, adapter.letters, texts)
    return [
        Evidence(text, False, sum(each), letters)
        for text, each, letters in zip(texts, scores, fits, strict=True)
    ]


def weigh(evidence: Sequence[Evidence], lang: Language, listen: Listen) -> Iterator[Transcript]:
    for words, in_grammar, score, letters in evidence:
        combined = score + LETTERS_WEIGHT * letters - (0 if in_grammar else OUTSIDE)
        meaning = lang.understand(words, listen) if words else Meaning()
        yield Transcript(words, meaning, combined, score > LOWEST)
