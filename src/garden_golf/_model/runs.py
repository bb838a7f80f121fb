"""Runs: the cards that can be played one after another before the next draw."""

from collections.abc import Iterator
from itertools import islice

from garden_golf._model.engine import core_moves, state_of
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW

Run = tuple[str, ...]

_MOST_RUNS = 300


def visible_runs(position: Position) -> dict[Run, Position]:
    """The runs from here that use only cards now in view, each with where it ends.

    The empty run comes first. Of runs that end alike only one is given, and on a table where
    nearly everything fits only the shorter ones.
    """
    return dict(islice(_by_length(position), _MOST_RUNS))


def _by_length(start: Position) -> Iterator[tuple[Run, Position]]:
    face_down = start.view.face_down
    queue: list[tuple[Run, Position]] = [((), start)]
    seen = set()
    for run, position in queue:
        yield run, position
        for move, index in core_moves(position).items():
            if move == DRAW or index + 1 in face_down:
                continue
            after = position.play(move)
            if (key := (run[:1], state_of(after))) not in seen:
                seen.add(key)
                queue.append(((*run, move), after))


def visible_part(position: Position, line: Run) -> Run:
    """The moves of `line` before it draws, or plays a card that is now face down."""
    face_down = position.view.face_down
    for count, move in enumerate(line):
        if move == DRAW or position.view.place_of(move) in face_down:
            return line[:count]
        position = position.play(move)
    return line


def core_line(position: Position, moves: Run) -> bytes:
    line = []
    for move in moves:
        line.append(core_moves(position)[move])
        position = position.play(move)
    return bytes(line)


def run_lengths(moves: Run) -> list[int]:
    """How many cards were played before the first draw, and after each."""
    lengths = [0]
    for move in moves:
        if move == DRAW:
            lengths.append(0)
        else:
            lengths[-1] += 1
    return lengths
