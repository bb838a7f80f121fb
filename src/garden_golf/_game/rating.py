"""The coach's slow work, as values in and values out. It needs no golfer, and no thread."""

from typing import NamedTuple

from garden_golf._analysis.marks import loss_of
from garden_golf._analysis.review import values_along
from garden_golf._game.puzzles import CLEARLY_BEST, lead_of
from garden_golf._model.position import Position, replay
from garden_golf._store.entries import line_note
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

_MISTAKES_A_HOLE = 3


class Line(NamedTuple):
    """Moves that wait for the caddie, made in hole `index` of a round."""

    round_id: str
    hole_index: int
    start: Position
    moves: tuple[str, ...]


class RatedLine(NamedTuple):
    """`notes` are for the line's hole. There are none if it was beyond the caddie."""

    line: Line
    notes: dict[str, float]


def rate_line(line: Line, jobs: int | None = 1, progress: Reporter | None = None) -> RatedLine:
    """What the moves lost. For a whole hole, also what it should score, and its worst mistakes."""
    try:
        rated = values_along(line.start, line.moves, jobs=jobs, progress=progress)
    except (LimitError, MemoryError):
        return RatedLine(line, {})
    losses = [loss_of(move, values) for move, (values, _) in zip(line.moves, rated, strict=True)]
    moves = " ".join(line.moves)
    notes = {line_note("lost", moves): float(sum(losses))}
    if replay(line.start, line.moves)[-1].is_over:
        expected = min(rated[0][0].values()) if rated else line.start.score
        notes[line_note("expected", moves)] = float(expected)
        mistakes = [
            index
            for index, (values, exact) in enumerate(rated)
            if exact and losses[index] and lead_of(values) >= CLEARLY_BEST
        ]
        for index in sorted(mistakes, key=lambda index: -losses[index])[:_MISTAKES_A_HOLE]:
            notes[f"mistake {' '.join(line.moves[:index])}"] = float(losses[index])
    return RatedLine(line, notes)
