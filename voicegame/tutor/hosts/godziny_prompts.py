"""The questions and choices of Poznaję godziny, in words."""

from dataclasses import replace

from voicegame.clock import Time
from voicegame.games.godziny import Godziny, PickCard, PickRival, PickTime, Task
from voicegame.language import Language
from voicegame.tutor.activity import Choice, Option, Question
from voicegame.tutor.events import Event, Say
from voicegame.tutor.hosts.common import numbered, on_the_dial, word, worded_choice, yes_or_no


def question(task: Task, step: str, lang: Language) -> Question:
    if not task.card:
        text, hint = lang.line("godziny.ask.clock", player=task.player), lang.line("dialogue.help.clock")
        return Question(
            task.player, "time", task.time, shown="clock", topic="challenge", text=text, help=hint
        )
    offset = 0 if step == "read" else task.offset
    key = "result" if step == "result" else f"{step}_{task.variant.lower()}"
    text = lang.line(f"godziny.ask.{key}", player=task.player, turn=_turn(task, lang))
    hint = lang.line(f"dialogue.help.{step}")
    topic = "challenge" if task.asker else "card"
    asked = Question(
        task.player, "time", task.time, offset, fixes_half=True, topic=topic, text=text, help=hint
    )
    return replace(asked, wants="hands") if step == "hands" else asked


def roll(game: Godziny, lang: Language) -> Choice:
    options = [Option("roll", lang.line("godziny.label.roll"), word("roll"))]
    if not game.unclaimed:
        return worded_choice("godziny", game.mover.name, "roll", "command", options, lang)
    options.append(Option("claim", lang.line("godziny.label.claim"), word("claim")))
    if game.mover.computer:  # it would roll at once, and leave no time to claim
        options[0] = replace(options[0], label=lang.line("godziny.label.go_on"))
        return replace(
            worded_choice("godziny", game.unclaimed, "go_on", "command", options, lang), topic="roll"
        )
    return worded_choice("godziny", game.mover.name, "roll", "command", options, lang)


def rival(game: Godziny, lang: Language) -> Choice:
    rivals = [game.player(move.name) for move in game.legal_moves() if isinstance(move, PickRival)]
    options = [Option(player.name, player.name, word(player.colour)) for player in rivals]
    colours = lang.lines("godziny.colours")
    listed = "; ".join(f"{player.name}: {colours[player.colour]}" for player in rivals)
    return worded_choice("godziny", game.mover.name, "rival", "colour", options, lang, rivals=listed)


def challenge_time(game: Godziny, lang: Language) -> Choice:
    """Saying the time would give it away, so by voice the child can only leave the pick to chance."""
    times = [move.time for move in game.legal_moves() if isinstance(move, PickTime)]
    lucky = game.random("lucky").choice(times)
    options = [Option(str(t), str(t), on_the_dial(t) + (word("roll") if t == lucky else ())) for t in times]
    choice = worded_choice("godziny", game.mover.name, "challenge_time", "command", options, lang)
    return replace(choice, unknown=options[times.index(lucky)])


def challenge_card(game: Godziny, lang: Language) -> Choice:
    numbers = [move.number for move in game.legal_moves() if isinstance(move, PickCard)]
    options = [numbered(number) for number in numbers]
    choice = worded_choice("godziny", game.mover.name, "challenge_card", "number", options, lang)
    return replace(choice, unknown=game.random("lucky").choice(options))


def rival_answers(task: Task, said: Time, lang: Language) -> list[Event]:
    answer = Say(lang.line("godziny.computer.answer", words=_rival_words(task, said, lang)), task.player)
    if not task.offset:
        return [answer]
    start = lang.say_time(task.time, "official")
    return [Say(lang.line("godziny.computer.task", start=start, turn=_turn(task, lang))), answer]


def check(game: Godziny, task: Task, said: Time, lang: Language) -> Choice:
    options = yes_or_no("godziny", lang)
    return worded_choice(
        "godziny", checker(game), "check", "yes_no", options, lang, words=_rival_words(task, said, lang)
    )


def _rival_words(task: Task, said: Time, lang: Language) -> str:
    """Official words for a card would only repeat its digits, and a clock face fixes no half."""
    return lang.say_time(said, "official" if task.offset else "everyday")


def checker(game: Godziny) -> str:
    """The child who challenged the computer, or else the next one to play."""
    seats = game.players[game.turn :] + game.players[: game.turn]
    return next(player.name for player in seats if not player.computer)


def _turn(task: Task, lang: Language) -> str:
    if not task.offset:
        return ""
    length = lang.say_duration(abs(task.offset), as_object=True)
    return lang.line(f"godziny.turn.{'forward' if task.offset > 0 else 'back'}", length=length)
