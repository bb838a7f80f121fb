"""How the thirty shipped courses are chosen. They never change, so neither may this."""

from contextlib import closing
from dataclasses import replace

from garden_golf._analysis.club import club_scores, gap
from garden_golf._courses.candidates import (
    Wish,
    difficulties,
    find_candidates,
)
from garden_golf._courses.course import GREENS, Course, Hole, course_rules
from garden_golf._model.layout import GOLF
from garden_golf._support.reporting import Reporter

NAMES = (
    "Window Box", "Cottage Path", "Herb Spiral", "Buttercup Meadow", "Kitchen Garden",
    "Strawberry Beds", "Lavender Walk", "Apple Orchard", "Duck Pond", "Bluebell Wood",
    "Potting Shed", "Sunflower Field", "Pumpkin Patch", "Willow Bank", "Butterfly Border",
    "Walled Garden", "The Orangery", "Fern Gully", "Bamboo Grove", "Alpine Rockery",
    "Water Garden", "Topiary Court", "Palm House", "Cactus Corner", "Moonlit Terrace",
    "Bramble Thicket", "Nettle Hollow", "Winter Garden", "The Wilderness", "Secret Garden",
)  # fmt: skip

_SEED = 1905
_BATCH = 1000
# The gentlest and the toughest holes are rare, so each gets a search of its own, in batches.
_SEARCHES = (
    (Wish(GOLF, 1.0, 10.4, clearable=False, mismatch=0.8), 50),
    (Wish(GOLF, 1.0, 3.6, clearable=False, mismatch=0.6), 140),
    (Wish(GOLF, 7.0, 10.4, clearable=False, mismatch=0.8), 70),
)


def build_shipped(jobs: int, progress: Reporter) -> list[Course]:
    pool = _gather(jobs, progress)
    opener = min(filter(_welcomes_a_newcomer, pool), key=lambda hole: max(difficulties(hole)))
    pool = [hole for hole in pool if _is_harder(hole, opener)]
    courses = []
    for index, name in enumerate(NAMES):
        share = index / (len(NAMES) - 1)
        low, high = 1.5 + 6.2 * share, 3.1 + 7.0 * share
        targets = [low + (high - low) * rung / 8 for rung in range(9)]
        holes = _climb(pool, [], targets) if index else _climb(_clearable(pool), [opener], targets)
        pool = [hole for hole in pool if hole not in holes]
        named = (replace(hole, name=green) for hole, green in zip(holes, GREENS, strict=True))
        courses.append(Course(name, tuple(named)))
    return courses


def _is_harder(hole: Hole, than: Hole) -> bool:
    return all(a > b for a, b in zip(difficulties(hole), difficulties(than), strict=True))


def _climb(pool: list[Hole], holes: list[Hole], targets: list[float]) -> list[Hole]:
    """Add a harder hole for each target, keeping each rule set's total near the targets'."""

    def miss(hole: Hole) -> float:
        totals = map(sum, zip(*map(difficulties, [*holes, hole]), strict=True))
        return max(abs(total - sum(targets[: len(holes) + 1])) for total in totals)

    while len(holes) < len(targets):
        holes.append(min((h for h in pool if not holes or _is_harder(h, holes[-1])), key=miss))
    return holes


def _gather(jobs: int, progress: Reporter) -> list[Hole]:
    found: dict[int | None, Hole] = {}
    done, total = 0, sum(batches for _, batches in _SEARCHES)
    for offset, (wish, batches) in enumerate(_SEARCHES):
        with closing(find_candidates(wish, _SEED + offset, _BATCH, jobs)) as stream:
            for _ in range(batches):
                found |= {seen.hole.deal: seen.hole for seen in next(stream) if seen.hole}
                done += 1
                progress(done / total)
    return list(filter(_is_alike_for_all, found.values()))


def _is_alike_for_all(hole: Hole) -> bool:
    """Some holes merely suit, or trap, the club player's habits. Careless play shows them up."""
    for rules in course_rules(GOLF):
        grade = hole.grades[rules.name]
        careless = gap(club_scores(hole.position.with_rules(rules), 200, slips=100), grade.best)
        if not -0.5 <= careless - grade.difficulty <= 3:
            return False
    return True


def _clearable(holes: list[Hole]) -> list[Hole]:
    return [hole for hole in holes if all(grade.best <= 0 for grade in hole.grades.values())]


def _welcomes_a_newcomer(hole: Hole) -> bool:
    """Can it be cleared, and does the club player make par well over half the time?"""
    if max(difficulties(hole)) > 2.5 or not _clearable([hole]):
        return False
    for rules in course_rules(GOLF):
        scores = club_scores(hole.position.with_rules(rules))
        if sum(score <= hole.grades[rules.name].par for score in scores) < 0.6 * len(scores):
            return False
    return True
