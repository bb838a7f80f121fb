"""Slope: how much a hole lets a player lose, against an average deal.

One figure will not do. On a course the obvious move is seldom wrong, yet a careless one costs as
much as anywhere. So losses are of four kinds, and each has its own slope: the obvious play, another
that starts the longest run, any other move, and a play where it was best to hold back.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from garden_golf._analysis.estimates import Values, best_move
from garden_golf._analysis.marks import loss_of
from garden_golf._model.position import Position
from garden_golf._model.rules import CLASSIC, WRAP
from garden_golf._model.runs import visible_runs
from garden_golf._model.view import DRAW

# Each kind's stake in an average deal, from benchmarks/slope.py. Courses have no other rules.
AVERAGE_STAKES = {
    CLASSIC: {"obvious": 3.3, "longest": 1.25, "other": 2.75, "hold": 1.1},
    WRAP: {"obvious": 2.15, "longest": 1.25, "other": 2.3, "hold": 1.7},
}
DIGGING = 0.5  # To the obvious player, a card's depth in its column is worth so much of a run.


class Part(NamedTuple):
    """What moves of one kind `lost`, and their `stake`: what a player given to them would have."""

    lost: float
    stake: float


def parts_of(decisions: Iterable[tuple[Position, str, Values]]) -> dict[str, Part]:
    """By kind, for moves in Golf. Each comes with its position, and the values there."""
    lost, stakes = (dict.fromkeys(AVERAGE_STAKES[CLASSIC], 0.0) for _ in range(2))
    for position, move, values in decisions:
        if len(values) > 1:
            choices = _choices(position)
            kinds = {play: kind for kind in reversed(choices) for play in choices[kind]}
            hold = "hold" if best_move(values) == DRAW else None
            lost[hold or kinds.get(move, "other")] += loss_of(move, values)
            for play, kind in kinds.items():
                stakes[hold or kind] += loss_of(play, values) / len(choices[kind])
    return {kind: Part(lost[kind], stakes[kind]) for kind in lost}


def _choices(position: Position) -> dict[str, list[str]]:
    """What each kind of player picks from. A play is of the first kind that would pick it."""
    lengths = {run[0]: len(run) for run in visible_runs(position) if run}  # The longest is last.
    columns = position.columns
    merits = {play: n + DIGGING * len(columns[int(play) - 1]) for play, n in lengths.items()}
    return {"obvious": _highest(merits), "longest": _highest(lengths), "other": [*lengths]}


def _highest(merits: Mapping[str, float]) -> list[str]:
    return [play for play, merit in merits.items() if merit == max(merits.values())]
