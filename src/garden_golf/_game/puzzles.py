"""Positions to practise: one move is clearly best, and that is known exactly."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from garden_golf._analysis.caddie import advise, rival_of
from garden_golf._analysis.club import club_line
from garden_golf._analysis.estimates import Values, best_move
from garden_golf._analysis.losses import theme_of
from garden_golf._analysis.review import values_along
from garden_golf._model.position import Position, deal, replay
from garden_golf._model.rules import CLASSIC, Rules
from garden_golf._model.view import View
from garden_golf._support.reporting import Reporter

CLEARLY_BEST = 0.25  # strokes between the best move and the next

_LONGEST_STOCK = 9  # Up to here exact values take a few hundredths of a second.
_DEALS_TRIED = 5
_DEALS = range(1, 10**9)
# For each level: the lead that the best move should have, and whether the longest run should be
# the wrong answer. A large lead is easy to see.
_LEVELS = ((1.5, False), (0.9, True), (0.55, True), (0.3, True))
TOP_LEVEL = len(_LEVELS)


@dataclass(frozen=True)
class Puzzle:
    """A position with one clearly best move.

    `source` names the hole where the player went wrong in it, and is None for any other position.
    `level` is the player's, from 1 to 4. `theme` is that of the mistake, or the one that it was
    picked for; with "sure", the best move is one that keeps the clear certain.
    """

    view: View
    source: str | None
    level: int
    theme: str | None = None


def lead_of(values: dict[str, float]) -> float:
    """How much better the best move is than the next."""
    best, *others = sorted(values.values())
    return others[0] - best if others else 0.0


def level_for(handicap: float | None, form: int) -> int:
    """`form` is right answers less wrong ones. A handicap of 45 is about the club player's."""
    start = 1 if handicap is None or handicap > 40 else 2 if handicap > 20 else 3
    return min(max(start + form // 3, 1), TOP_LEVEL)


def fresh_position(
    rules: Rules, level: int, theme: str | None, progress: Reporter
) -> Position | None:
    """The one that suits the level best, from the club player's way through a few deals."""
    if theme == "kings" and all(rules.table):  # Under these rules a King stops nothing.
        rules = CLASSIC
    wanted_lead, should_mislead = _LEVELS[level - 1]
    misfits: dict[Position, float] = {}
    for number in random.SystemRandom().sample(_DEALS, _DEALS_TRIED):
        for position, move, values in _candidates(deal(number, rules), progress):
            misleads = move != best_move(values)
            if theme:
                is_wanted = _has_theme(position, values, theme, progress)
            else:  # With one card to play, the question would nearly always answer itself.
                is_wanted = len(values) > 2 or misleads
            if is_wanted:
                misfit = abs(lead_of(values) - wanted_lead) / wanted_lead
                misfits[position] = misfit + (1 if should_mislead and not misleads else 0)
        if misfits and min(misfits.values()) < 0.25:
            break
    return min(misfits, key=misfits.__getitem__, default=None)


def _has_theme(position: Position, values: Values, theme: str, progress: Reporter) -> bool:
    """A quick look first, and then the caddie who will explain the answer must agree."""
    best, wrong = best_move(values), rival_of(values)
    assert wrong is not None
    likely = theme_of(position.view, wrong, best, values[wrong] - values[best], progress)
    return likely == theme == advise(position.view, exact=True, jobs=1, progress=progress).theme


def _candidates(start: Position, progress: Reporter) -> Iterator[tuple[Position, str, Values]]:
    """Each with the club player's move."""
    line = club_line(start)
    trail = replay(start, line)
    first = next((n for n, p in enumerate(trail) if len(p.stock) <= _LONGEST_STOCK), len(line))
    rated = values_along(trail[first], line[first:], jobs=1, progress=progress)
    for position, move, (values, exact) in zip(trail[first:], line[first:], rated, strict=False):
        if exact and position.stock and lead_of(values) >= CLEARLY_BEST:
            yield position, move, values
