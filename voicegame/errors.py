"""The one kind of failure that users are meant to see."""


class Problem(Exception):
    """A failure with a known cause, shown without a traceback.

    `message` is English, for programmers. Where a parent may meet the problem, `line` names
    its wording in `grammars/*/lines/`, and `details` fill that line in.
    """

    def __init__(self, message: str, line: str = "", /, **details: object) -> None:
        super().__init__(message)
        self.line = line
        self.details = details


class WrongCall(Problem):
    """The arguments make no sense: the command line exits with 2."""
