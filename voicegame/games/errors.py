"""The ways in which a game refuses."""

from voicegame.errors import Problem, WrongCall


class InvalidSetup(WrongCall):
    """No game can start like this."""


class InvalidMove(Problem):
    """The game is waiting for another kind of move, such as a roll and not an answer."""


class IllegalMove(Problem):
    """The right kind of move, but the rules forbid this one, such as a place that is taken."""


class GameOver(Problem):
    """A move after the end."""


class BadSnapshot(Problem):
    """A saved state that is damaged, or comes from a newer release."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"the saved game cannot be read: {cause}", "storage.bad_save")
