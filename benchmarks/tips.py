"""What each tip of the guide is worth: `python benchmarks/tips.py [DEALS]`, about a minute.

Each program follows one more tip than the one before, on the same Classic deals. It cannot see the
stock's order. On each pile card it weighs every place where a run could end, and takes the
lightest. The weights were fitted on deals 100,001 to 103,000.
"""

import math
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean, stdev

import garden_golf as gg

Columns = tuple[tuple[int, ...], ...]  # ranks, front card last
Run = tuple[int, ...]  # columns

KING = 13
TAKES = {top: gg.CLASSIC.table[top - 1] for top in range(1, 14)}
GOES_ON = {rank: [top for top in TAKES if rank in TAKES[top]] for rank in TAKES}


@dataclass(frozen=True)
class Program:
    looks_ahead: bool = False
    tall_columns: float = 0.0
    kings: float = 0.0
    scarcity: float = 0.0
    fronts: float = 0.0
    hold_back_for: float = math.inf  # the gain for which it stops a run early
    last_draws: int = 0  # With so few left, it only counts cards.


TIPS = {
    "take the longest run": {"looks_ahead": True},
    "dig at tall columns": {"tall_columns": 0.5},
    "end runs on Kings": {"kings": 3.0},
    "keep what scarce ranks need": {"scarcity": 2.5},
    "leave fronts that the stock fits": {"fronts": 11.0},
    "hold back": {"hold_back_for": 3.0},
    "cash in on the last draws": {"last_draws": 1},
}


def endings(columns: Columns, top: int, run: Run = ()) -> Iterator[tuple[Run, Columns, bool]]:
    """Every run from here, the table after it, and whether nothing more fits."""
    fitting = [n for n, column in enumerate(columns) if column and column[-1] in TAKES[top]]
    for n in fitting:
        after = (*columns[:n], columns[n][:-1], *columns[n + 1 :])
        yield from endings(after, columns[n][-1], (*run, n))
    yield run, columns, not fitting


def weight(program: Program, columns: Columns, stock: list[int]) -> float:
    """`stock` counts the unseen cards by rank."""
    total: float = sum(map(len, columns))
    if sum(stock) <= program.last_draws or not total:
        return total if total else -99
    total += program.tall_columns * sum(len(column) ** 2 for column in columns)
    table = [0] * 14
    for column in columns:
        for rank in column:
            table[rank] += 1
    total += program.kings * table[KING]
    if program.scarcity:
        for rank, tops in GOES_ON.items():
            room = sum(table[top] + stock[top] for top in tops)
            total += program.scarcity * table[rank] ** 2 / (room + 1)
    if program.fronts:
        useful = {top for column in columns if column for top in GOES_ON[column[-1]]}
        total -= program.fronts * sum(stock[top] for top in useful) / sum(stock)
    return total


def choose(program: Program, columns: Columns, top: int, stock: list[int]) -> tuple[Run, Columns]:
    may_stop = program.hold_back_for < math.inf
    options = [option for option in endings(columns, top) if option[2] or may_stop]
    if len(options) == 1:
        return options[0][:2]
    return min(
        options, key=lambda o: weight(program, o[1], stock) + (0 if o[2] else program.hold_back_for)
    )[:2]


def careless(columns: Columns, top: int, generator: random.Random) -> Columns:
    while fitting := [n for n, each in enumerate(columns) if each and each[-1] in TAKES[top]]:
        n = generator.choice(fitting)
        columns, top = (*columns[:n], columns[n][:-1], *columns[n + 1 :]), columns[n][-1]
    return columns


def score(program: Program, number: int) -> int:
    start, generator = gg.deal(number), random.Random(number)
    columns = tuple(tuple(card.rank for card in column) for column in start.columns)
    pile = [card.rank for card in (*start.pile, *start.stock)]
    stock = [pile.count(rank) for rank in range(14)]
    for top in pile:
        stock[top] -= 1
        if program.looks_ahead:
            columns = choose(program, columns, top, stock)[1]
        else:
            columns = careless(columns, top, generator)
        if not any(columns):
            return -sum(stock)
    return sum(map(len, columns))


def main(deals: int) -> None:
    program = Program()
    before = [score(program, number) for number in range(1, deals + 1)]
    print(
        f"Classic deals 1-{deals}; 95% intervals\n{'any card that fits':<34} {fmean(before):5.2f}"
    )
    for name, change in TIPS.items():
        program = replace(program, **change)
        scores = [score(program, number) for number in range(1, deals + 1)]
        gains = [old - new for old, new in zip(before, scores, strict=True)]
        margin = 1.96 * stdev(gains) / deals**0.5
        print(
            f"{name:<34} {fmean(scores):5.2f}   worth {fmean(gains):.2f} ± {margin:.2f}", flush=True
        )
        before = scores


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
