"""Looks through random deals for good holes, and lines them up by difficulty.

A seed's course, the shipped ones and the daily rest on this: no change may alter what it chooses.
"""

from bisect import bisect_left
from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from garden_golf import _core
from garden_golf._analysis.club import club_line, club_scores, gap
from garden_golf._analysis.solver import best_score
from garden_golf._courses.course import Grade, Hole, course_rules, graded_games, named_for_greens
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position, deal
from garden_golf._model.score import par_for
from garden_golf._model.view import DRAW
from garden_golf._support.workers import Workers

_DEALS_FROM = 999_999_999
_WORST_BEST = 5
_MISMATCH = 3.0  # how far apart a hole's difficulties under two rule sets may be
_PEEP_PLAYOUTS = 6
_PEEP_ERROR = 0.5
_GLANCE_PLAYOUTS = 100
_GLANCE_SEED = 1  # Not the grading's: a deal kept for a lucky glance is graded afresh.
_GLANCE_ERROR = 0.3
_FEWEST_CHOICES = 4
_FEWEST_OUTCOMES = 4


class Wish(NamedTuple):
    layout: Layout
    low: float
    high: float
    clearable: bool


class Candidate(NamedTuple):
    """A deal that was solved, with its hole if it makes a good one."""

    hole: Hole | None = None


def difficulties(hole: Hole) -> tuple[float, ...]:
    return tuple(grade.difficulty for grade in hole.grades.values())


def mean_difficulty(hole: Hole) -> float:
    return sum(difficulties(hole)) / len(hole.grades)


def random_deals(seed: int, first: int, count: int) -> list[int]:
    words = (_core.random_word(seed, index) for index in range(first, first + count))
    return [1 + word % _DEALS_FROM for word in words]


def find_candidates(
    wish: Wish, seed: int, batch: int, jobs: int
) -> Generator[list[Candidate], None, None]:
    """Endless batches, the same whatever `jobs` is."""

    def examine_all(numbers: list[int]) -> list[Candidate]:
        return [seen for number in numbers if (seen := examine(number, wish))]

    share = min(max(batch // (4 * jobs), 1), 16)
    with Workers(jobs) as pool:
        first = 0
        while True:
            numbers = random_deals(seed, first, batch)
            shares = [numbers[start : start + share] for start in range(0, batch, share)]
            yield [seen for found in pool.map(examine_all, shares) for seen in found]
            first += batch


def examine(number: int, wish: Wish) -> Candidate | None:
    """The cheapest tests come first. None for a deal that was not even worth solving."""
    dealt = deal(number, layout=wish.layout)
    worst_best = 0 if wish.clearable else _WORST_BEST
    if gap(club_scores(dealt, _PEEP_PLAYOUTS, _GLANCE_SEED), worst_best) > wish.high + _PEEP_ERROR:
        return None
    games: list[tuple[Position, int]] = []
    rough: list[float] = []
    for rules in course_rules(wish.layout):
        position = dealt.with_rules(rules)
        best = best_score(position)
        if best > worst_best:
            return Candidate()
        rough.append(gap(club_scores(position, _GLANCE_PLAYOUTS, _GLANCE_SEED), best))
        in_range = wish.low - _GLANCE_ERROR <= rough[-1] <= wish.high + _GLANCE_ERROR
        if not in_range or max(rough) - min(rough) > _MISMATCH:
            return Candidate()
        games.append((position, best))
    if not all(_rewards_plain_play(position, best) for position, best in games):
        return Candidate()
    grades = {}
    for name, (position, best) in zip(graded_games(dealt), games, strict=True):
        scores = club_scores(position)
        difficulty = gap(scores, best)
        if not wish.low <= difficulty <= wish.high or len(set(scores)) < _FEWEST_OUTCOMES:
            return Candidate()
        grades[name] = Grade(best, par_for(best), difficulty)
    hole = Hole("", dealt, grades, number)
    matched = max(difficulties(hole)) - min(difficulties(hole)) <= _MISMATCH
    good = matched and all(_has_choices(position) for position, _ in games)
    return Candidate(hole if good else None)


def _rewards_plain_play(position: Position, best: int) -> bool:
    """Can someone who draws only when nothing fits finish under par?"""
    if not position.stock:
        return True
    return best_score(position.with_rules(replace(position.rules, must_play=True))) < par_for(best)


def _has_choices(position: Position) -> bool:
    """Does the club player often have more than one card to choose from?"""
    choices = 0
    for move in club_line(position):
        choices += len({*position.legal_moves()} - {DRAW}) > 1
        if choices == _FEWEST_CHOICES:
            return True
        position = position.play(move)
    return False


def longest_ladder(holes: list[Hole]) -> list[Hole]:
    """The most holes that each get harder under every rule set at once."""
    by_first = {difficulties(hole)[0]: hole for hole in holes}
    tops: list[float] = []
    ladders: list[list[Hole]] = []
    for _, hole in sorted(by_first.items()):
        length = bisect_left(tops, difficulties(hole)[-1])
        tops[length : length + 1] = [difficulties(hole)[-1]]
        ladders[length : length + 1] = [[*ladders[length - 1], hole] if length else [hole]]
    return ladders[-1] if ladders else []


def even_rungs(ladder: list[Hole], count: int) -> tuple[Hole, ...]:
    """`count` holes of the ladder, at even steps from one end to the other, named for greens."""
    heights = [mean_difficulty(hole) for hole in ladder]
    chosen: list[int] = []
    for rung in range(count):
        target = heights[0] + (heights[-1] - heights[0]) * rung / max(count - 1, 1)
        room = range(chosen[-1] + 1 if chosen else 0, len(ladder) - count + rung + 1)
        chosen.append(min((abs(heights[index] - target), index) for index in room)[1])
    return named_for_greens(ladder[index] for index in chosen)
