"""What a child wants who gives no answer: a command or an aside, in any of the tutor's languages."""

from collections.abc import Mapping, Sequence

from voicegame.language.choices import find_choice
from voicegame.language.folder import Folder
from voicegame.language.meaning import Intent, Meaning
from voicegame.language.semantics import NOTHING
from voicegame.language.tokens import Token
from voicegame.plain import replace

# Where the words hold a command and an aside, the earlier here counts: "powtórz, ale wolniej" is "slower".
_BY_PRIORITY: tuple[Intent, ...] = (
    "overrule", "other-language", "slower", "how-many-left", "what-means", "break", "repeat", "help",
    "stop", "wait", "too-hard", "too-easy", "dont-know", "roll", "claim", "",
)  # fmt: skip
# Beside an attempt at an answer, these are only comments on it: "łatwe, siódma i coś".
_COMMENTS: tuple[Intent, ...] = ("too-hard", "too-easy", "dont-know")
# A sentence with more unknown words is about something else, whatever key word it holds.
_MOST_UNKNOWN = 3


def intent_of(reply: Meaning) -> Intent:
    """The intent of a reply that is a command, or else ""."""
    name = reply.word.replace("_", "-") if reply.kind == "word" else ""
    return name if name in _BY_PRIORITY else ""


def is_other_talk(stretch: str, folder: Folder) -> bool:
    """Whether it is nothing that a child says to her teacher, in any language."""
    return all(
        sum(not each.knows_word(token.plain) for token in each.tokeniser.split(stretch)) > _MOST_UNKNOWN
        for each in (folder, *folder.neighbours)
    )


def find_intent(
    stretches: Sequence[str], command: Meaning, folder: Folder, *, has_attempt: bool = False
) -> Meaning:
    """The command or aside that a turn is. `command` is one that was found in the language of `folder`."""
    words = {each: each.tokeniser.split_turn(stretches)[0] for each in (folder, *folder.neighbours)}
    folders = sorted(words, key=lambda each: -_known_words(words[each], each))
    asides = [each.asides.intent(words[each]) for each in folders]
    if "other-language" in asides:  # "a auf deutsch to jak?"
        asides[0] = "other-language"
    for each, found in zip(folders, asides, strict=True):
        if each is not folder and found not in ("", "what-means") and _holds_time(words[each], each):
            return NOTHING  # an answer in that language, with a comment
        if each is not folder and not intent_of(command):
            command = find_choice(words[each], each.commands, each.context)
        aside = "" if has_attempt and found in _COMMENTS else found
        if _BY_PRIORITY.index(aside) < _BY_PRIORITY.index(intent_of(command)):
            command = Meaning("word", word=aside.replace("-", "_"))
        if intent := intent_of(command):
            return replace(command, intent=intent, about=_about(words, intent))
    return NOTHING if has_attempt else _misspelt_aside(words[folders[0]], folders[0])


def _misspelt_aside(tokens: Sequence[Token], folder: Folder) -> Meaning:
    """A guess at the spelling never ends a game or gives up a question, and is not made in other talk."""
    respelt = folder.asides.respelt(tokens)
    is_changed = [token.plain for token in respelt] != [token.plain for token in tokens]
    known = sum(folder.asides.has_word(each.plain) or _known_words([each], folder) for each in respelt)
    intent = folder.asides.intent(respelt) if is_changed and 2 * known > len(respelt) else ""
    if intent in ("", "stop", "dont-know"):
        return NOTHING
    return Meaning(
        "word", word=intent.replace("-", "_"), intent=intent, about=_about({folder: respelt}, intent)
    )


def _known_words(tokens: Sequence[Token], folder: Folder) -> int:
    """The language that knows more of the words is asked first: "Papa ruft" is no Polish goodbye."""
    context = folder.context
    return sum(token.plain in context.listed_words or bool(context.topic_of(token.plain)) for token in tokens)


def _holds_time(tokens: Sequence[Token], folder: Folder) -> bool:
    phrases = (
        phrase for at in range(len(tokens)) for _, phrase in folder.cutter.phrases.starting(tokens, at)
    )
    return any(phrase.meaning.kind == "time" for phrase in phrases)


def _about(words: Mapping[Folder, Sequence[Token]], intent: Intent) -> str:
    """The term that a "what-means" asks about, or the language that an "other-language" names."""
    if intent not in ("what-means", "other-language"):
        return ""
    codes = [each.path.name for folder in words for each in (folder, *folder.neighbours)]
    named = (name for folder, tokens in words.items() for name in folder.asides.about(tokens))
    return next((name for name in named if (name in codes) == (intent == "other-language")), "")
