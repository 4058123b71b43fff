"""What the decoder and the letter head each make of the candidates, and how the two are weighed."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from voicegame.hearing.hypotheses import Hypothesis
from voicegame.hearing.options import OPTIONS
from voicegame.hearing.whisper.encoded import EncodedSpeech, Tokens
from voicegame.hearing.whisper.letters import fit, likeliest
from voicegame.hearing.whisper.search import Spelling, search, search_within
from voicegame.hearing.whisper.tokens import Vocabulary
from voicegame.hearing.whisper.weights import Adapter
from voicegame.language import Language
from voicegame.language.meaning import Listen, Meaning
from voicegame.plain import replace


class Evidence(NamedTuple):
    """`score` is the decoder's, and `core` the part of it that is due to words which the grammar knows.

    `in_talk` marks words that are no phrase of the grammar, but are all among those said about a clock.
    """

    words: str
    in_grammar: bool
    score: float
    letters: float
    core: float = 0.0
    in_talk: bool = False

    @property
    def total(self) -> float:
        return self.score + OPTIONS.letters_weight * self.letters


def gather(
    encoded: EncodedSpeech,
    spelling: Spelling,
    adapter: Adapter,
    talk: Spelling | None = None,
    *,
    wide: bool = False,
) -> list[Evidence]:
    """With `talk`, its words are searched too, unless a phrase of the grammar leaves no doubt."""
    letters = likeliest(encoded.letters, adapter.letters)
    encoded.following([each.draft(letters) for each in (spelling, talk) if each])
    held, free = search(encoded, spelling, wide=wide)
    best_held, best = (max((each.score for each in some), default=-inf) for some in (held, held + free))
    spoken = (
        search_within(encoded, talk, best - OPTIONS.talk_reach)
        if talk and best_held < OPTIONS.plain_phrase
        else []
    )
    found: dict[str, tuple[bool, float, Tokens]] = {}
    for in_grammar, hypotheses in ((True, held), (False, spoken), (False, free)):
        for score, tokens, _ in sorted(hypotheses, reverse=True)[: OPTIONS.kept]:
            found.setdefault(adapter.vocabulary.decode(tokens[:-1]), (in_grammar, score, tokens[:-1]))
    fits = fit(encoded.letters, adapter.letters, list(found)) if found else []
    return [
        Evidence(
            words,
            in_grammar,
            score,
            fitting,
            score if in_grammar else _core(encoded, tokens, spelling, adapter.vocabulary),
            in_talk=bool(talk and words and not in_grammar and talk.words.issuperset(words.split())),
        )
        for (words, (in_grammar, score, tokens)), fitting in zip(found.items(), fits, strict=True)
    ]


def examine(encoded: EncodedSpeech, texts: Sequence[str], adapter: Adapter) -> list[Evidence]:
    """The evidence for texts that are given, not searched for."""
    vocabulary = adapter.vocabulary
    scores = encoded.token_scores([(*vocabulary.encode(text), vocabulary.end) for text in texts])
    fits = fit(encoded.letters, adapter.letters, texts)
    return [
        Evidence(text, False, sum(each), letters)
        for text, each, letters in zip(texts, scores, fits, strict=True)
    ]


def weigh(evidence: Sequence[Evidence], lang: Language, listen: Listen, *, whole: bool) -> list[Hypothesis]:
    """In a `whole` recording nothing follows, so a broken-off phrase is no likelier than other words."""
    short_gain = 0 if listen in ("phrase", "time", "duration", "judgement") else OPTIONS.short_answer_gain

    def handicap(each: Evidence) -> float:
        if each.in_grammar:
            return -OPTIONS.scene_gain if _is_whole_sentence(each.words, lang, listen) else 0
        return short_gain + (OPTIONS.talk_cost if each.in_talk else OPTIONS.outside_cost)

    def score_of(each: Evidence) -> float:
        known = each.in_grammar or each.in_talk
        spaced = [other for other in evidence if known and _is_split(other.words, each.words)]
        return max(
            [each.total - handicap(each), *(one.total - handicap(one) - OPTIONS.split_gain for one in spaced)]
        )

    ranked = sorted(((score_of(each), each) for each in evidence), reverse=True)

    def hypothesis_of(each: Evidence, score: float) -> Hypothesis:
        words, meaning = _read(each, evidence, lang, listen)
        if lang.is_seldom(words if meaning.kind == "none" else meaning.phrase or words):
            score -= OPTIONS.seldom_cost
        if whole and meaning.kind == "none" and each.in_talk and " " in words:
            score -= OPTIONS.outside_cost - OPTIONS.talk_cost
        return Hypothesis(words, meaning, score)

    hypotheses = [
        hypothesis_of(each, score) for score, each in ranked if score > ranked[0][0] - OPTIONS.negligible
    ]
    unknown = OPTIONS.unknown
    if ranked:
        score, best = ranked[0]
        if not best.in_grammar and len(best.words.split()) >= OPTIONS.sentence_words:
            # A sentence with an answer in it: doubt about its other words is not held against it.
            unknown += min(score - best.core + handicap(best), 0)
    return [*hypotheses, Hypothesis("", Meaning(), unknown)]


def _is_whole_sentence(words: str, lang: Language, listen: Listen) -> bool:
    if listen not in ("question", "sentence") or len(words.split()) < OPTIONS.scene_words:
        return False
    meaning = lang.understand(words, listen)
    # "Jest …" and "es ist …" need no help, since training is full of them.
    return meaning.kind == "question" or meaning.sentence not in ("", "it_is")


def _is_split(words: str, whole: str) -> bool:
    return len(words) > len(whole) and words.replace(" ", "") == whole.replace(" ", "")


def _read(one: Evidence, evidence: Sequence[Evidence], lang: Language, listen: Listen) -> tuple[str, Meaning]:
    """Where the spaces fall is hardly heard, so a wording may give way to one with the same letters."""
    words, meaning = one.words, lang.understand(one.words, listen)
    if one.in_grammar:
        return words, meaning
    twins = [each for each in evidence if each.words.replace(" ", "") == words.replace(" ", "")]
    # A slow "dreizehn" is also written "drei zehn", which makes no sense. And "ojnie" is no word at all.
    is_senseless = meaning.kind == "none" and lang.follow([words], listen).state != "counting"
    better = [each for each in twins if each.in_grammar and is_senseless]
    better += [each for each in twins if each.in_talk and not one.in_talk]
    if better:
        words, meaning = better[0].words, lang.understand(better[0].words, listen)
    # The free search misspells endings too often to correct a child by.
    return words, replace(meaning, slips=())


def _core(encoded: EncodedSpeech, tokens: Tokens, spelling: Spelling, vocabulary: Vocabulary) -> float:
    words: list[tuple[list[int], list[float]]] = []
    for token, score in zip(tokens, encoded.token_scores([tokens])[0], strict=True):
        if not words or vocabulary.pieces[token].startswith(b" "):
            words.append(([], []))
        words[-1][0].append(token)
        words[-1][1].append(score)
    return sum(sum(scores) for word, scores in words if vocabulary.decode(word) in spelling.words)
