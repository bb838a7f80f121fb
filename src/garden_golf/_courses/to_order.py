"""Holes found to order: for a band of clear rates, or for a layout of a designer's own.

The tests of a good hole in `candidates` are tuned to one whole pack, so they are not applied.
"""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from garden_golf._analysis.club import club_clears, club_scores, gap
from garden_golf._analysis.solver import solve
from garden_golf._courses.arranging import arrangements
from garden_golf._courses.candidates import even_rungs, mean_difficulty, random_deals
from garden_golf._courses.course import Grade, Hole, graded_games, named_for_greens
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._support.errors import CourseError
from garden_golf._support.reporting import Reporter

# Plays and seeds. The first looks turn most deals away cheaply. Then come `clear_rate`'s own
# figure, which is the one shown, and a closer one. Both must be in the band, and the closer one
# well inside it, so that no hole is there by luck.
_GLANCES = ((8, 1), (48, 2), (250, 3))
_MEASURES = ((1000, 0), (4000, 4))
_MARGIN = 0.02
_GLANCE_ERRORS = 2  # standard errors by which a glance may miss the band
# Effort is counted in plays and not in seconds, so that every machine finds the same course.
_DEAL_EFFORT = 50
_SWAP_EFFORT = 8  # for each card on the table
_STEPS_A_PLAY = 20  # of the solver
_EFFORT_A_HOLE = 3_000_000  # a few seconds; a wish that takes more is refused
_SAMPLE = 2000  # deals, to say how hard a game is
_SPARES = 3  # times as many holes as are needed, to choose among
_SPARE_EFFORT = 1_000_000


_Rated = tuple[float, Hole]  # with its clear rate, if a band was asked for


class Order(NamedTuple):
    layout: Layout
    clear_rate: tuple[float, float] | None
    difficulty: tuple[float, float]
    clearable: bool


def holes_to_order(order: Order, seed: int, wanted: int, progress: Reporter) -> tuple[Hole, ...]:
    """Gentlest first, which with a band of clear rates is the most often cleared.

    Numbered deals are preferred, since only they fit in a challenge code.
    """
    search, found = _Search(order), list[_Rated]()
    numbers, stages = _distinct_deals(seed), [search.dealt]
    if order.clear_rate:
        stages.append(search.arranged)
    for examine in stages:
        limit = search.effort + _EFFORT_A_HOLE
        while len(found) < wanted and search.effort < limit:
            if rated := examine(next(numbers)):
                found.append(rated)
                limit = min(limit + _EFFORT_A_HOLE, search.effort + 2 * _EFFORT_A_HOLE)
            progress(len(found) / wanted)
    if len(found) < wanted:
        raise CourseError(
            f"only {len(found)} of {wanted} holes that meet the wish were found in "
            f"{search.deals:,} deals; {search.what_was_seen()}"
        )
    if order.clear_rate:
        found.sort(key=lambda pair: -pair[0])
        return named_for_greens(hole for _, hole in found)
    while len(found) < _SPARES * wanted and search.effort < _SPARE_EFFORT:
        found += filter(None, [search.dealt(next(numbers))])
    holes = sorted((hole for _, hole in found), key=_cards_stranded)
    kept = max(wanted, sum(not _cards_stranded(hole) for hole in holes))
    return even_rungs(sorted(holes[:kept], key=mean_difficulty), wanted)


def _cards_stranded(hole: Hole) -> int:
    return max(0, *(grade.best for grade in hole.grades.values()))


def _distinct_deals(seed: int) -> Iterator[int]:
    seen = set()
    for index in count():
        if (number := random_deals(seed, index, 1)[0]) not in seen:
            seen.add(number)
            yield number


class _Search:
    def __init__(self, order: Order) -> None:
        self._order = order
        self.deals = self.effort = self._unsolved = 0
        self._difficulties: list[float] = []

    def dealt(self, number: int) -> _Rated | None:
        """The deal's clear rate and its hole, if it meets the order."""
        self.deals += 1
        self.effort += _DEAL_EFFORT
        rate = self._rate_of(start := deal(number, layout=self._order.layout))
        return None if rate is None else self._graded(start, rate, number)

    def arranged(self, number: int) -> _Rated | None:
        """The same, for a board that is made from the deal."""
        low, high = self._order.clear_rate or (0, 1)
        start, measured = deal(number, layout=self._order.layout), set()
        for board, rough in arrangements(start, (low + high) / 2, number):
            self.effort += _SWAP_EFFORT * start.cards_left
            # Many swaps change nothing that matters, and those give the same rough rate.
            if low <= rough <= high and rough not in measured:
                measured.add(rough)
                if (rate := self._rate_of(board)) is not None:
                    return self._graded(board, rate, None)
        return None

    def _rate_of(self, start: Position) -> float | None:
        """None unless it is in the band."""
        if self._order.clear_rate is None:
            return 0.0
        (low, high), rates = self._order.clear_rate, {}
        for look in (*_GLANCES, *_MEASURES):
            plays, seed = look
            self.effort += plays
            rates[look] = rate = club_clears(start, plays, seed, False) / plays
            nearest = min(max(rate, low), high)
            error = math.sqrt(nearest * (1 - nearest) / plays) * (look in _GLANCES)
            if abs(rate - nearest) > _GLANCE_ERRORS * error:
                return None
        margin = min(_MARGIN, (high - low) / 8)
        is_inside = low + margin * (low > 0) <= rate <= high - margin * (high < 1)
        return rates[_MEASURES[0]] if is_inside else None

    def _graded(self, start: Position, rate: float, number: int | None) -> _Rated | None:
        if start.is_over:
            return None
        grades = {}
        for name, game in graded_games(start).items():
            if not (grade := self._grade(game)):
                return None
            grades[name] = grade
        return rate, Hole("", start, grades, number)

    def _grade(self, game: Position) -> Grade | None:
        solution, scores = solve(game), club_scores(game)
        self.effort += solution.work // _STEPS_A_PLAY + len(scores)
        if not solution.exact:
            self._unsolved += 1
            return None
        self._difficulties.append(difficulty := gap(scores, solution.best))
        low, high = self._order.difficulty
        is_wanted = low <= difficulty <= high and (solution.cleared or not self._order.clearable)
        return Grade(solution.best, solution.par, difficulty) if is_wanted else None

    def what_was_seen(self) -> str:
        seen = []
        if self._order.clear_rate and not (self._unsolved or self._difficulties):
            deals = (deal(number, layout=self._order.layout) for number in range(1, _SAMPLE + 1))
            usual = sum(club_clears(start, 1, n, False) for n, start in enumerate(deals)) / _SAMPLE
            seen.append(
                f"the club player clears about {usual:.0%} of this game's deals, but most single "
                "deals nearly always or nearly never: try a wider band, or one nearer to 0 or 100"
            )
        if self._unsolved:
            seen.append(f"{self._unsolved} were past exact solving, and so have no par")
        if found := self._difficulties:
            seen.append(f"those solved had difficulties from {min(found):.1f} to {max(found):.1f}")
        return "; ".join(seen) or "none had a first move"
