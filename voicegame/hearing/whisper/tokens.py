"""The part of Whisper's vocabulary that the adapted decoder writes: lower-case words."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

END = b"<|endoftext|>"


class Vocabulary:
    """Tokens are numbered by their place in `pieces`, which is also the order they merge in."""

    def __init__(self, pieces: Sequence[bytes]) -> None:
        self.pieces = pieces
        self._numbers = {piece: number for number, piece in enumerate(pieces)}
        self.end = self._numbers[END]

    def prompt(self, code: str) -> list[int] | None:
        """What starts a transcript in this language, or None if the adapter never learnt it."""
        pieces = prompt_pieces(code)
        return [self._numbers[piece] for piece in pieces] if pieces[1] in self._numbers else None

    def encode(self, text: str) -> list[int]:
        return [self._numbers[piece] for word in text.split() for piece in self.merges(word)[-1]]

    def decode(self, tokens: Iterable[int]) -> str:
        return b"".join(self.pieces[token] for token in tokens).decode("utf-8", "replace").strip()

    def merges(self, word: str) -> list[list[bytes]]:
        """Byte-pair encoding, step by step. The last step is the word's spelling in tokens."""
        steps = [[bytes([byte]) for byte in f" {word}".encode()]]
        while True:
            parts = steps[-1]
            pairs = (left + right for left, right in pairwise(parts))
            known = [(self._numbers[pair], at) for at, pair in enumerate(pairs) if pair in self._numbers]
            if not known:
                return steps
            number, at = min(known)
            steps.append([*parts[:at], self.pieces[number], *parts[at + 2 :]])


def prompt_pieces(code: str) -> list[bytes]:
    return [f"<|{name}|>".encode() for name in ("startoftranscript", code, "transcribe", "notimestamps")]
