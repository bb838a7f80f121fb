"""The coach's slow work, as values in and values out. It needs no golfer."""

import threading
from typing import NamedTuple

from garden_golf._analysis.certainty import unsure_moves
from garden_golf._analysis.estimates import Values, best_move
from garden_golf._analysis.losses import theme_of
from garden_golf._analysis.marks import loss_of
from garden_golf._analysis.review import values_along
from garden_golf._game import notes
from garden_golf._game.handicap import Rating
from garden_golf._game.hole import is_ratable
from garden_golf._game.puzzles import CLEARLY_BEST, lead_of
from garden_golf._game.slope import AVERAGE_STAKES, Part, parts_of
from garden_golf._model.position import Position, replay
from garden_golf._model.rules import Rules
from garden_golf._store.entries import Entry, line_note
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

_MISTAKES_A_HOLE = 3
_UNSURE = 1.0  # The strokes that giving certainty up counts as, among the mistakes to practise.


class Line(NamedTuple):
    """Moves that wait for the caddie, made in hole `index` of a round."""

    round_id: str
    hole_index: int
    start: Position
    moves: tuple[str, ...]
    is_sure: bool


_one_at_a_time = threading.Lock()
_latest: dict[Line, dict[str, float]] = {}


def rate_line(line: Line, jobs: int | None, progress: Reporter) -> dict[str, float]:
    """Notes for the line's hole: what the moves lost, by kind and by theme; and for a whole hole
    what it should score, and its worst mistakes. There are none if it is beyond the caddie.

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


def rating_of(hole: Entry, moves: str, share: float, rules: Rules) -> Rating | None:
    """From the hole's notes, if they have one for that line."""
    lost = hole["notes"].get(line_note("lost", moves))
    parts, stakes = (notes.of_line(hole, what, moves) for what in (notes.PART, notes.STAKE))
    average = AVERAGE_STAKES.get(rules, {})
    if average and parts.keys() == stakes.keys() == average.keys():
        return Rating(share, {k: Part(parts[k], stakes[k] / average[k]) for k in average})
    return None if lost is None else Rating.level(share, lost)


def _notes(line: Line, jobs: int | None, progress: Reporter) -> dict[str, float]:
    trail, moves = replay(line.start, line.moves), " ".join(line.moves)
    try:
        rated = values_along(line.start, line.moves, jobs=jobs, progress=progress)
        decisions = list(zip(trail, line.moves, (values for values, _ in rated), strict=False))
        figures = {} if line.is_sure else _kinds_and_themes(decisions, moves, progress)
        unsure = [*unsure_moves(line.start, line.moves, progress)] if line.is_sure else []
    except (LimitError, MemoryError):
        return {}
    losses = [loss_of(move, values) for _, move, values in decisions]
    figures |= {line_note("lost", moves): float(sum(losses)), line_note(notes.RATED, moves): 1}
    if trail[-1].is_over:
        expected = min(rated[0][0].values()) if rated else line.start.score
        figures[line_note("expected", moves)] = float(expected)
        costs = {
            index: float(losses[index])
            for index, (values, exact) in enumerate(rated)
            if exact and losses[index] and lead_of(values) >= CLEARLY_BEST
        }
        costs = dict.fromkeys(unsure, _UNSURE) if line.is_sure else costs
        for index in sorted(costs, key=lambda index: -costs[index])[:_MISTAKES_A_HOLE]:
            figures[f"mistake {' '.join(line.moves[:index])}"] = costs[index]
    return figures


def _kinds_and_themes(
    decisions: list[tuple[Position, str, Values]], moves: str, progress: Reporter
) -> dict[str, float]:
    found = {}
    if decisions and is_ratable(start := decisions[0][0]) and start.rules in AVERAGE_STAKES:
        for kind, part in parts_of(decisions).items():
            found[f"{line_note(notes.PART, moves)} {kind}"] = part.lost
            found[f"{line_note(notes.STAKE, moves)} {kind}"] = part.stake
    for index, (position, move, values) in enumerate(decisions):
        if (lost := loss_of(move, values)) and (
            theme := theme_of(position.view, move, best_move(values), lost, lambda _: progress(1.0))
        ):
            found[f"{line_note(notes.LEAK, moves)} {index} {theme}"] = lost
    return {name: round(float(value), 4) for name, value in found.items()}
