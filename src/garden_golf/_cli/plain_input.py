"""What is typed to the plain game."""

import sys

from garden_golf._cli.options import read_moves
from garden_golf._support.platform import is_terminal

_LONGEST_LINE = 1 << 20
_LONG_FORMS = {"quit": "q", "help": "?"}


class Words:
    """The words of standard input, one at a time. After the last, it is `q` for ever."""

    def __init__(self) -> None:
        self._waiting: list[str] = []  # the next is last

    @property
    def is_between_lines(self) -> bool:
        return not self._waiting

    def next(self) -> str:
        while not self._waiting:
            line = _read_line()
            self._waiting = read_moves(line)[::-1] if line else ["q"]
        word = self._waiting.pop()
        return _LONG_FORMS.get(word, word)

    def line(self) -> str:
        """A line of its own is taken as it was typed, as a file's name must be."""
        return self._waiting.pop() if self._waiting else _read_line().strip()

    def drop_line(self) -> None:
        """After a refusal, what a person typed next was meant for another position."""
        if is_terminal(sys.stdin):
            self._waiting = []


def _read_line() -> str:
    return sys.stdin.readline(_LONGEST_LINE).lstrip("\ufeff") if sys.stdin else ""
