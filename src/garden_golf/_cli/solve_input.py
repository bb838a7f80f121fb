"""The boards that `solve` is given, read one at a time."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from typing import IO

from garden_golf._boards.reading import read_board
from garden_golf._boards.streams import boards_in
from garden_golf._cli.options import GameChoice, refuse_deal_number
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position
from garden_golf._support.checks import printable
from garden_golf._support.errors import BoardError
from garden_golf._support.textfile import as_path


@dataclass(frozen=True)
class Given:
    """A board, or why there is none. `share` is how much of the input has been read, if known."""

    source: str
    line: int | None
    board: Position | BoardError
    share: float | None
    warning: str | None = None

    @property
    def name(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source


def given_boards(
    files: tuple[str, ...], deals: tuple[int, ...], game: GameChoice
) -> Iterator[Given]:
    count = len(files) + len(deals)
    layout = game.named_layout
    for done, file in enumerate(files):
        source = "standard input" if file == "-" else file
        if not source.isprintable():
            source = printable(source)
        try:
            refuse_deal_number(file)
            with (
                nullcontext(sys.stdin.buffer) if file == "-" else as_path(file).open("rb") as stream
            ):
                size = _size_of(stream)
                for entry in boards_in(stream, layout is not None):
                    share = (done + min(entry.end / size, 1)) / count if size else None
                    board, warning = _read(entry.data, source, entry.line, layout, game)
                    yield Given(source, entry.line, board, share, warning)
        except (OSError, ValueError) as error:
            yield Given(source, None, _unreadable(source, error), (done + 1) / count)
    for done, number in enumerate(deals, len(files) + 1):
        yield Given(f"deal {number}", None, game.deal(number), done / count)


def _read(
    data: str | bytes, source: str, line: int | None, layout: Layout | None, game: GameChoice
) -> tuple[Position | BoardError, str | None]:
    try:
        reading = read_board(data, source, game.choice, layout, line)
    except BoardError as error:
        return error, None
    return reading.position, reading.warning


def _size_of(stream: IO[bytes]) -> int | None:
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None


def _unreadable(source: str, error: OSError | ValueError) -> BoardError:
    if isinstance(error, BoardError):
        return error
    cause = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
    return BoardError(f"{source}: {cause}")
