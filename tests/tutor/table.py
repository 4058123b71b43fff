"""Holds a conversation with the dialogue manager, as the children at a table would."""

from voicegame.language import load
from voicegame.language.meaning import Guess, Heard
from voicegame.tutor.dialogue import Dialogue
from voicegame.tutor.events import Ask, Say, Typed, Verdict
from voicegame.tutor.hosts import GameSetup, PlayerSetup, new_game


class Table:
    def __init__(self, game="godziny", lang="pl", variant="A", names=("Ola", "Jan"), robot=False, **setup):
        players = [PlayerSetup(name, variant, computer=robot and name == names[-1]) for name in names]
        self.lang = load(lang)
        self.host = new_game(GameSetup(game, tuple(players), **{"seed": 1, **setup}), self.lang)
        self.dialogue = Dialogue(self.host, self.lang, {})
        self.events = self.dialogue.begin(self.host.opening())
        self.log = list(self.events)

    @property
    def ask(self):
        return self.events[-1] if isinstance(self.events[-1], Ask) else None

    @property
    def answer(self):
        return self.ask.time + self.ask.offset

    @property
    def view(self):
        return self.host.board().view

    @property
    def said(self):
        return " ".join(event.text for event in self.all(Say))

    @property
    def verdicts(self):
        return [verdict.result for verdict in self.all(Verdict)]

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def tokens(self, name):
        return next(player["tokens"] for player in self.view["players"] if player["name"] == name)

    def reply(self, reply):
        self.outcome = self.dialogue.reply(Typed(reply) if isinstance(reply, str) else reply)
        self.events = self.outcome.events
        self.log += self.events
        return self

    def hear(self, *guesses, certainty="sure"):
        heard = (Guess(words, self.lang.understand(words, self.ask.listen), 0.5) for words in guesses)
        return self.reply(Heard(certainty, tuple(heard)))

    def play_well(self):
        return self.reply(self.ask.choices[0] if self.ask.choices else str(self.answer))

    def until(self, **wanted):
        for _ in range(2000):
            if all(getattr(self.ask, key) == value for key, value in wanted.items()):
                return self
            self.play_well()
        raise AssertionError(f"never asked {wanted}")
