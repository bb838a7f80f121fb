"""Best scores without their lines: of many deals or positions, and after each move."""

from array import array
from collections.abc import Iterable
from itertools import groupby
from typing import SupportsIndex

from garden_golf._analysis import solver
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import deal_number


def best_scores(
    deals: Iterable[SupportsIndex | Position],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
) -> "array[int]":
    """The best score of each numbered deal or position, in order, as an array of signed bytes.

    A position keeps its layout, and its rules unless `rules` are given. Consecutive deals are
    dealt and solved in the core, with the GIL released.
    """
    if isinstance(deals, range) or not isinstance(deals, Iterable):
        return solver.best_scores(deals, rules, layout=layout)
    chosen = as_rules(rules, as_layout(layout).rules)
    scores = array("b")
    for are_positions, group in groupby(deals, lambda each: isinstance(each, Position)):
        if not are_positions:
            scores += solver.best_scores(map(deal_number, group), chosen, layout=layout)
            continue
        for position in group:
            assert isinstance(position, Position)
            ruled = position if rules is None else position.with_rules(chosen)
            scores.append(solver.best_score(ruled))
    return scores


def best_after_each_move(position: Position) -> dict[str, int]:
    """For each legal move, the best score that can still be reached after it."""
    return solver.best_after_each_move(position)
