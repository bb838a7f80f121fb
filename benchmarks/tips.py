"""What each tip of the guide is worth: `python benchmarks/tips.py [DEALS]`, about two minutes.

Each program follows one more tip than the one before, on the same Classic deals. It cannot see the
stock's order. On each pile card it weighs the table after every run, and takes the
lightest. The weights were fitted on other deals.
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean, stdev

import garden_golf as gg

Columns = tuple[tuple[int, ...], ...]  # ranks, front card last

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
    bridges: float = 0.0
    next_run: float = 0.0


TIPS = {
    "take the longest run": {"looks_ahead": True},
    "dig at tall columns": {"tall_columns": 0.5},
    "end runs on Kings": {"kings": 3.0},
    "keep what scarce ranks need": {"scarcity": 2.5},
    "leave fronts that the stock fits": {"fronts": 11.0},
    "leave fronts one rank apart": {"bridges": 3.0},
    "look a draw ahead": {"next_run": 3.0},
}


def endings(columns: Columns, top: int) -> Iterator[Columns]:
    """The table after each run from here that goes on until nothing fits."""
    fitting = [n for n, column in enumerate(columns) if column and column[-1] in TAKES[top]]
    for n in fitting:
        yield from endings((*columns[:n], columns[n][:-1], *columns[n + 1 :]), columns[n][-1])
    if not fitting:
        yield columns


def size(columns: Columns) -> int:
    return sum(map(len, columns))


def weight(program: Program, columns: Columns, stock: list[int]) -> float:
    """`stock` counts the unseen cards by rank."""
    total: float = size(columns)
    if not (total and sum(stock)):
        return total if total else -999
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
    fronts = {column[-1] for column in columns if column}
    useful = {top for front in fronts for top in GOES_ON[front] if stock[top]}
    total -= program.fronts * sum(stock[top] for top in useful) / sum(stock)
    total -= program.bridges * sum(front + 1 in fronts for front in fronts)
    if program.next_run:
        runs = {top: size(columns) - min(map(size, endings(columns, top))) for top in useful}
        total -= program.next_run * sum(stock[top] * runs[top] for top in runs) / sum(stock)
    return total


def choose(program: Program, columns: Columns, top: int, stock: list[int]) -> Columns:
    options = list(dict.fromkeys(endings(columns, top)))
    return (
        min(options, key=lambda each: weight(program, each, stock)) if options[1:] else options[0]
    )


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
            columns = choose(program, columns, top, stock)
        else:
            columns = careless(columns, top, generator)
        if not any(columns):
            return -sum(stock)
    return size(columns)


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
