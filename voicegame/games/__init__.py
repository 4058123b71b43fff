"""The rules of the board games: state + move -> state + events. No I/O and no language."""
