"""Best scores without their lines: of many deals or positions, and after each move."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice
from typing import SupportsIndex, cast

from garden_golf._analysis import solver
from garden_golf._model.engine import engine_for
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import deal_number, described
from garden_golf._support.errors import ArgumentError

_BATCH = 4096


def best_scores(
    deals: Iterable[SupportsIndex | Position],
    rules: Rules | str | None = None,
    *,
    layout: Layout | str = GOLF,
) -> "array[int]":
    """The best score of each numbered deal or position, in order, as an array of signed bytes.

    A position keeps its layout, and its rules unless `rules` are given. The core takes many at a
    time, with the GIL released.
    """
    shape = as_layout(layout)
    chosen = as_rules(rules, shape.rules)
    if not isinstance(deals, Iterable):
        raise ArgumentError(f"deals must be a range or list of numbers, not {described(deals)}")
    engine, scores = engine_for(shape, chosen), array("b")
    for batch in _batches(deals):
        if isinstance(batch, Sequence):
            scores += solver.solve_deals(engine, batch)[0]
        else:
            ruled = batch if rules is None else (each.with_rules(chosen) for each in batch)
            scores.extend(solver.solve_positions(ruled))
    return scores


def best_after_each_move(position: Position) -> dict[str, int]:
    """For each legal move, the best score that can still be reached after it."""
    return solver.best_after_each_move(position)


def _batches(
    deals: Iterable[SupportsIndex | Position],
) -> Iterator[Sequence[int] | Iterator[Position]]:
    """Checked deal numbers, not too many at once, and the positions between them."""
    if isinstance(deals, range) and deals:
        deal_number(deals[0])
        deal_number(deals[-1])
        while deals:
            yield deals[:_BATCH]
            deals = deals[_BATCH:]
        return
    for are_positions, group in groupby(deals, lambda each: isinstance(each, Position)):
        if are_positions:
            yield cast(Iterator[Position], group)
        else:
            while numbers := tuple(map(deal_number, islice(group, _BATCH))):
                yield numbers
