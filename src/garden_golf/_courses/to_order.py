"""Holes found to order: for a band of clear rates, or for a layout of a designer's own.

The tests of a good hole in `candidates` are tuned to one whole pack, so they are not applied.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from garden_golf._analysis.club import club_clears, club_scores, gap
from garden_golf._analysis.solver import solve
from garden_golf._courses.candidates import even_rungs, mean_difficulty, random_deals
from garden_golf._courses.course import Grade, Hole, graded_games, green_name
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._support.errors import CourseError
from garden_golf._support.reporting import Reporter

# Plays and seeds. The first looks turn most deals away cheaply. Then come `clear_rate`'s own
# figure and a closer one, which must both be in the band, so that no hole is there by luck.
_GLANCES = ((8, 1), (48, 2), (250, 3))
_MEASURES = ((1000, 0), (4000, 4))
_GLANCE_ERRORS = 2  # standard errors by which a glance may miss the band
# Effort is counted in plays and not in seconds, so that every machine finds the same course.
_DEAL_EFFORT = 50
_STEPS_A_PLAY = 50  # of the solver
_EFFORT_A_HOLE = 1_500_000  # a few seconds; a wish that takes more is refused
_SPARES = 3  # times as many holes as are needed, to choose among
_SPARE_EFFORT = 500_000


class Order(NamedTuple):
    layout: Layout
    clear_rate: tuple[float, float] | None
    difficulty: tuple[float, float]
    clearable: bool


def holes_to_order(order: Order, seed: int, wanted: int, progress: Reporter) -> tuple[Hole, ...]:
    """Gentlest first, which with a band of clear rates is the most often cleared."""
    search, found = _Search(order), list[tuple[float, Hole]]()
    for number in _distinct_deals(seed):
        if rated := search.examine(number):
            found.append(rated)
        progress(min(len(found) / wanted, 1.0))
        if len(found) >= wanted:
            if order.clear_rate or len(found) >= _SPARES * wanted or search.effort > _SPARE_EFFORT:
                break
        elif search.effort > _EFFORT_A_HOLE * (1 + len(found)):
            raise CourseError(
                f"only {len(found)} of {wanted} holes that meet the wish were found in "
                f"{search.deals:,} deals; {search.what_was_seen()}"
            )
    if not order.clear_rate:
        holes = sorted((hole for _, hole in found), key=_cards_stranded)
        kept = max(wanted, sum(not _cards_stranded(hole) for hole in holes))
        return even_rungs(sorted(holes[:kept], key=mean_difficulty), wanted)
    found.sort(key=lambda pair: -pair[0])
    return tuple(replace(hole, name=green_name(n)) for n, (_, hole) in enumerate(found))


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
        self._first_clears = 0  # at the first glance of each deal, which no wish biases
        self._difficulties: list[float] = []

    def examine(self, number: int) -> tuple[float, Hole] | None:
        """The deal's clear rate and its hole, if it meets the order."""
        order, start = self._order, deal(number, layout=self._order.layout)
        self.deals += 1
        self.effort += _DEAL_EFFORT
        rate = self._rate_within(start, *order.clear_rate) if order.clear_rate else 0.0
        if rate is None or start.is_over:
            return None
        grades = {}
        for name, game in graded_games(start).items():
            if not (grade := self._grade(game)):
                return None
            grades[name] = grade
        return rate, Hole("", start, grades, number)

    def _rate_within(self, start: Position, low: float, high: float) -> float | None:
        for plays, seed in (*_GLANCES, *_MEASURES):
            self.effort += plays
            clears = club_clears(start, plays, seed, False)
            self._first_clears += clears * ((plays, seed) == _GLANCES[0])
            nearest = min(max(rate := clears / plays, low), high)
            error = math.sqrt(nearest * (1 - nearest) / plays) * ((plays, seed) in _GLANCES)
            if abs(rate - nearest) > _GLANCE_ERRORS * error:
                return None
        return rate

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
        if self._order.clear_rate:
            usual = self._first_clears / (self.deals * _GLANCES[0][0])
            seen.append(f"the club player clears {usual:.1%} of this game's deals")
        if self._unsolved:
            seen.append(f"{self._unsolved} were past exact solving, and so have no par")
        if found := self._difficulties:
            seen.append(f"those solved had difficulties from {min(found):.1f} to {max(found):.1f}")
        return "; ".join(seen) or "none had a first move"
