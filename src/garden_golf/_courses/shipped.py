"""How the thirty shipped courses are chosen. They never change, so neither may this."""

from functools import cache, partial
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from garden_golf._analysis.panel import IDLE, PLANNER, REGULARS, Habits, panel_scores, share_within
from garden_golf._courses.candidates import difficulties
from garden_golf._courses.course import GREENS, Course, Hole, named_for_greens
from garden_golf._courses.titles import NAMES
from garden_golf._courses.winnable import Band, winnable_holes
from garden_golf._model.view import DRAW
from garden_golf._support.reporting import Reporter
from garden_golf._support.workers import Workers

_SEED = 1906
_BATCH = 20_000
# Holes that are often cleared are rare, so they are looked for longer.
_SEARCHES = (Band(0.1, 1.0),) * 150 + (Band(0.4, 1.0),) * 150
_PLAYS, _PLANNER_PLAYS = 150, 10  # with a seed that had no part in the search
# From the first course to the last:
_CLEARS = (0.72, 0.17)  # by the panel's regulars
_GENTLEST, _TOUGHEST = (1.1, 2.8), (2.7, 6.0)  # difficulty under Classic
_WRAP_ADDS = 0.6
_LEEWAY, _DRIFT = 1.3, 4.0  # how far from its target a hole may be, and a running total
_STRAY_WEIGHT = 25  # against a stroke of difficulty
_GRAIN = 0.4  # Totals that are nearer than this count as the same.
_SHORTLIST = 130  # holes for each course
_LEAST_PARS = 0.8  # for each clear, so that a clear is seldom over par
_MOST_IDLE_CLEARS = 0.35  # for each clear by the regulars
_LEAST_PLANNER_CLEARS = 0.7  # even on the toughest course


class _Found(NamedTuple):
    hole: Hole
    clears: tuple[float, ...]  # by each of the regulars
    pars: float


class _Ladder(NamedTuple):
    uneven: float
    classic_off: float  # its total, less the targets'
    wrap_off: float
    top: tuple[float, float]
    holes: tuple[Hole, ...]


def build_shipped(jobs: int, progress: Reporter) -> list[Course]:
    pool = [f for f in _gather(jobs, progress) if f.pars >= _LEAST_PARS * fmean(f.clears)]
    courses = []
    for index, name in enumerate(NAMES):
        clears, low, high = (
            first + (last - first) * index / (len(NAMES) - 1)
            for first, last in (_CLEARS, _GENTLEST, _TOUGHEST)
        )
        near = sorted(pool, key=partial(_stray, clears))
        fit = (found for found in near if index or found.hole.position.legal_moves() != (DRAW,))
        shortlist = {
            f.hole: _stray(clears, f) for f in islice(filter(_rewards_thought, fit), _SHORTLIST)
        }
        holes = _climb(shortlist, [low + (high - low) * rung / 8 for rung in range(len(GREENS))])
        taken = {hole.deal for hole in holes}
        pool = [found for found in pool if found.hole.deal not in taken]
        courses.append(Course(name, named_for_greens(holes)))
    return courses


def _gather(jobs: int, progress: Reporter) -> list[_Found]:
    def search(index: int) -> list[_Found]:
        return list(map(_measured, winnable_holes(_SEARCHES[index], _SEED, index * _BATCH, _BATCH)))

    found: dict[int | None, _Found] = {}
    with Workers(jobs) as pool:
        for done, batch in enumerate(pool.map(search, range(len(_SEARCHES))), 1):
            found |= {each.hole.deal: each for each in batch}
            progress(done / len(_SEARCHES))
    return list(found.values())


def _measured(hole: Hole) -> _Found:
    scores = panel_scores(hole.position, REGULARS, _PLAYS, _SEED + 1)
    clears = (share_within(scores[at : at + _PLAYS]) for at in range(0, len(scores), _PLAYS))
    return _Found(hole, tuple(clears), share_within(scores, hole.grades["classic"].par))


def _stray(clears: float, found: _Found) -> float:
    """A hole that the regulars disagree about merely suits the habits of some."""
    return max(abs(each - clears) for each in found.clears) + abs(fmean(found.clears) - clears)


def _climb(strays: dict[Hole, float], targets: list[float]) -> list[Hole]:
    """A hole for each target, each harder than the last under both rule sets.

    The totals put the courses in order, so they count most. Ladders grow a hole at a time, and of
    those with about the same totals and the same top, only the best is kept.
    """
    steps = [(hole, difficulties(hole), stray) for hole, stray in strays.items()]
    ladders = [_Ladder(0.0, 0.0, 0.0, (0.0, 0.0), ())]
    for target in targets:
        near = [step for step in steps if abs(step[1][0] - target) <= _LEEWAY]
        longer: dict[object, _Ladder] = {}
        for uneven, classic_off, wrap_off, top, holes in ladders:
            for hole, (classic, wrap), stray in near:
                if classic > top[0] and wrap > top[1]:
                    off = classic_off + classic - target, wrap_off + wrap - _WRAP_ADDS - target
                    key = hole.deal, round(off[0] / _GRAIN), round(off[1] / _GRAIN)
                    cost = uneven + abs(classic - target) + _STRAY_WEIGHT * stray
                    if max(map(abs, off)) <= _DRIFT and (
                        key not in longer or cost < longer[key][0]
                    ):
                        longer[key] = _Ladder(cost, *off, (classic, wrap), (*holes, hole))
        ladders = list(longer.values())
    best = min(ladders, key=lambda it: abs(it.classic_off) + abs(it.wrap_off) + it.uneven / 20)
    return list(best.holes)


@cache
def _rewards_thought(found: _Found) -> bool:
    def clears(player: Habits, plays: int) -> float:
        return share_within(panel_scores(found.hole.position, [player], plays, _SEED + 1))

    return (
        clears(IDLE, _PLAYS) <= _MOST_IDLE_CLEARS * fmean(found.clears)
        and clears(PLANNER, _PLANNER_PLAYS) >= _LEAST_PLANNER_CLEARS
    )
