"""Leaks: the strokes that a player loses to each theme."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from garden_golf._analysis.themes import THEMES
from garden_golf._game import notes
from garden_golf._game.handicap import Rating, is_enough, round_scale
from garden_golf._store.entries import Entry
from garden_golf._store.queries import SavedHole

_LEAST = 0.05  # Less would show as 0.0.


@dataclass(frozen=True)
class Leak:
    """The `strokes` that one theme costs in nine holes, with the same slope as a handicap.

    `trend` is the same for each whole nine holes' worth, oldest first. The costliest example is
    move number `move` of hole number `hole` in the record, or None if no finished hole has one.
    """

    theme: str
    strokes: float
    trend: tuple[float, ...]
    hole: int | None
    move: int | None


class Loss(NamedTuple):
    theme: str
    strokes: float


def losses_in(hole: Entry, moves: str) -> dict[int, Loss]:
    """By the index of the move, for a line that has been rated."""
    known = [str(index) for index in range(len(moves.split()))]
    found = {}
    for name, strokes in notes.of_line(hole, notes.LEAK, moves).items():
        index, _, theme = name.partition(" ")
        if index in known and theme in THEMES:
            found[int(index)] = Loss(theme, strokes)
    return found


def totals_of(lines: Sequence[dict[int, Loss]]) -> list[Loss]:
    """Costliest first."""
    totals: dict[str, float] = defaultdict(float)
    for losses in lines:
        for theme, strokes in losses.values():
            totals[theme] += strokes
    return sorted(map(Loss._make, totals.items()), key=lambda total: -total.strokes)


def leaks_from(
    holes: Sequence[tuple[SavedHole, Rating]], number_of: Callable[[SavedHole], int]
) -> tuple[Leak, ...]:
    """Costliest first. The oldest hole is first."""
    entries = [round_["holes"][index] for (round_, index), _ in holes]
    lines = [losses_in(hole, hole["rated"]) for hole in entries]
    ratings = [rating for _, rating in holes]

    def rates(span: slice) -> dict[str, float]:
        scale = round_scale(ratings[span])
        return {theme: round(scale * lost, 2) for theme, lost in totals_of(lines[span])}

    nines = list(map(rates, _nines([rating.share for rating in ratings])))

    def leak(theme: str, strokes: float) -> Leak:
        examples = [
            (loss.strokes, n, index)
            for n, losses in enumerate(lines)
            for index, loss in losses.items()
            if loss.theme == theme
            and is_in_result(entries[n], entries[n]["rated"].split()[: index + 1])
        ]
        trend = tuple(nine.get(theme, 0.0) for nine in nines)
        if not examples:
            return Leak(theme, strokes, trend, None, None)
        _, n, index = max(examples)
        return Leak(theme, strokes, trend, number_of(holes[n][0]), index + 1)

    return tuple(leak(*each) for each in rates(slice(None)).items() if each[1] >= _LEAST)


def is_in_result(hole: Entry, moves: list[str]) -> bool:
    """Does the hole's result begin so? They may have been taken back."""
    return bool(hole["result"]) and hole["result"]["moves"].split()[: len(moves)] == moves


def _nines(shares: Sequence[float]) -> list[slice]:
    """They are counted back from the latest hole."""
    nines, end = [], len(shares)
    for first in reversed(range(end)):
        if is_enough(sum(shares[first:end])):
            nines.append(slice(first, end))
            end = first
    return nines[::-1]
