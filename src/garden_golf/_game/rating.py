"""The coach's slow work, as values in and values out. It needs no golfer."""

import threading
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


_one_at_a_time = threading.Lock()
_latest: dict[Line, dict[str, float]] = {}


def rate_line(line: Line, jobs: int | None, progress: Reporter) -> dict[str, float]:
    """Notes for the line's hole: what the moves lost, and for a whole hole also what it should
    score and its worst mistakes. There are none if it is beyond the caddie.

    Whoever comes second for a line, the background or a screen, waits and does not do it again.
    """
    while not _one_at_a_time.acquire(timeout=0.05):
        progress(0.0)
    try:
        if not _latest.get(line):
            found = _notes(line, jobs, progress)
            _latest.clear()
            _latest[line] = found
        return _latest[line]
    finally:
        _one_at_a_time.release()


def _notes(line: Line, jobs: int | None, progress: Reporter) -> dict[str, float]:
    try:
        rated = values_along(line.start, line.moves, jobs=jobs, progress=progress)
    except (LimitError, MemoryError):
        return {}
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
    return notes
