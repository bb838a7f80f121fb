"""What the line-by-line front ends share: reading words, and printing a table."""

import sys
from collections.abc import Iterator

import click

from garden_golf._cli.options import read_moves
from garden_golf._cli.output import print_lines
from garden_golf._game.settings import Settings
from garden_golf._model.view import DRAW, View
from garden_golf._support.checks import quoted
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.platform import is_terminal
from garden_golf._words.table import (
    free_in_words,
    standing_in_words,
    table_in_words,
    unseen_in_words,
)
from garden_golf._words.wording import PLAIN

_LONGEST_LINE = 1 << 20
_LONG_FORMS = {"quit": "q", "help": "?"}


class Typist:
    """The words of standard input, one at a time. After the last, it is `q` for ever."""

    def __init__(self) -> None:
        self._words: list[str] = []

    @property
    def is_between_lines(self) -> bool:
        return not self._words

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        while not self._words:
            line = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
            self._words = read_moves(line.lstrip("\ufeff"))[::-1] if line else ["q"]
        word = self._words.pop()
        return _LONG_FORMS.get(word, word)

    def put_back(self, word: str) -> None:
        self._words.append(word)

    def refuse(self, error: Exception) -> None:
        click.echo(PLAIN.error(error))
        if is_terminal(sys.stdin):
            self._words = []  # What a person typed next was meant for another position.


def as_move(word: str) -> str:
    if word != DRAW and not word.isdigit():
        raise IllegalMoveError(f"{quoted(word)} is not a move or a command; type ? for help")
    return word


def print_table(view: View, settings: Settings, run: int = 0, whole: bool = False) -> None:
    lines = [free_in_words(view)] if settings.brief and not whole else table_in_words(view)
    lines.append(standing_in_words(view, run, settings.mark_fits))
    if settings.show_unseen and (unseen := unseen_in_words(view, PLAIN)):
        lines.append(f"{unseen}.")
    print_lines(lines)
