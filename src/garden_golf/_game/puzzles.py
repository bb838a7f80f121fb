"""Positions to practise: one move is clearly best, and that is known exactly."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from garden_golf._analysis.club import club_line
from garden_golf._analysis.review import values_along
from garden_golf._model.position import Position, deal, replay
from garden_golf._model.rules import Rules
from garden_golf._model.view import View
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

CLEARLY_BEST = 0.25  # strokes between the best move and the next

_LONGEST_STOCK = 9  # Up to here exact values take a few hundredths of a second.
_DEALS_TRIED = 5
_DEALS_AT_MOST = 200
_DEALS = range(1, 10**9)
# For each level: the lead that the best move should have, and whether the longest run should be
# the wrong answer. A large lead is easy to see.
_LEVELS = ((1.5, False), (0.9, True), (0.55, True), (0.3, True))
TOP_LEVEL = len(_LEVELS)


@dataclass(frozen=True)
class Puzzle:
    """A position with one clearly best move.

    `source` names the hole where the player went wrong in it, and is None for any other position.
    `level` is the player's, from 1 to 4.
    """

    view: View
    source: str | None
    level: int


def lead_of(values: dict[str, float]) -> float:
    """How much better the best move is than the next."""
    best, *others = sorted(values.values())
    return others[0] - best if others else 0.0


def level_for(handicap: float | None, form: int) -> int:
    """`form` is right answers less wrong ones. A handicap of 45 is about the club player's."""
    start = 1 if handicap is None or handicap > 40 else 2 if handicap > 20 else 3
    return min(max(start + form // 3, 1), TOP_LEVEL)


def fresh_position(rules: Rules, level: int, progress: Reporter) -> Position:
    """The one that suits the level best, from the club player's way through a few deals."""
    wanted_lead, should_mislead = _LEVELS[level - 1]
    misfits: dict[Position, float] = {}
    for count, number in enumerate(random.SystemRandom().sample(_DEALS, _DEALS_AT_MOST), 1):
        for position, lead, misleads in _candidates(deal(number, rules), progress):
            misfit = abs(lead - wanted_lead) / wanted_lead
            misfits[position] = misfit + (1 if should_mislead and not misleads else 0)
        if misfits and (count >= _DEALS_TRIED or min(misfits.values()) < 0.25):
            return min(misfits, key=misfits.__getitem__)
    raise LimitError("no position with one clearly best move was found under these rules")


def _candidates(start: Position, progress: Reporter) -> Iterator[tuple[Position, float, bool]]:
    line = club_line(start)
    trail = replay(start, line)
    first = next((n for n, p in enumerate(trail) if len(p.stock) <= _LONGEST_STOCK), len(line))
    rated = values_along(trail[first], line[first:], jobs=1, progress=progress)
    for position, move, (values, exact) in zip(trail[first:], line[first:], rated, strict=False):
        # With one card to play, the question would nearly always answer itself.
        is_a_choice = len(values) > 2 or values[move] > min(values.values())
        if exact and is_a_choice and position.stock and lead_of(values) >= CLEARLY_BEST:
            yield position, lead_of(values), values[move] > min(values.values())
