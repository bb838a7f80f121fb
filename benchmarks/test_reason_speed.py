"""What a reason adds to a hint, in CPU time on one thread."""

from statistics import median

import pytest
from measuring import cpu_seconds

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.club import club_line
from garden_golf._model.position import replay

LIMITS = Limits(DEFAULT_MEMORY_LIMIT, 1, lambda _: None)


def choices(layout, count):
    """Between two cards, early in the hole, where a hint is slowest."""
    for number in range(1, count + 1):
        rules = ("classic", "wrap")[number % 2] if layout == "golf" else None
        start = gg.deal(number, rules, layout=layout)
        trail = replay(start, club_line(start))
        early = [each for each in trail if len(each.stock) <= len(start.stock) - number % 7]
        yield from [each for each in early if len(each.legal_moves()) > 2][:1]


@pytest.mark.parametrize(
    ("layout", "count"), [("golf", 56), ("tripeaks", 10), ("thieves", 10), ("double-golf", 10)]
)
def test_a_hint_with_its_reason(layout, count, each, report):
    def both(position):
        bare = cpu_seconds(judge, position.view, LIMITS, with_chances=True)
        return cpu_seconds(gg.advise, position, jobs=1), bare

    whole, bare = zip(*each(both, choices(layout, count)), strict=True)
    report(
        f"median {median(whole):.2f} s, worst {max(whole):.2f} s; "
        f"{sum(whole) / sum(bare):.1f}x a hint without one, whose worst is {max(bare):.2f} s"
    )
