"""The benchmark's deal sets, with the answers that it checks against."""

import csv
from dataclasses import dataclass
from importlib.resources import files

from garden_golf._model.layout import GOLF, LAYOUTS, Layout
from garden_golf._model.rules import Rules

KNOWN_DEALS = 100


@dataclass(frozen=True)
class DealSet:
    """`best` is for deals 1, 2, 3 and so on, found by exhaustive search."""

    name: str
    layout: Layout
    rules: Rules
    best: list[int]


def deal_sets() -> list[DealSet]:
    rows = list(csv.DictReader((files(__package__) / "known.csv").read_text().splitlines()))
    sets = []
    for name in list(rows[0])[1:]:
        layout = LAYOUTS.get(name, GOLF)
        rules = (
            layout.rules if name in LAYOUTS else Rules.named(name.split()[0], must_play=" " in name)
        )
        sets.append(DealSet(name, layout, rules, [int(row[name]) for row in rows]))
    return sets
