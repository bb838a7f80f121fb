"""The benchmark's deal sets, with the answers that it checks against."""

import csv
from dataclasses import dataclass
from importlib.resources import files

from garden_golf._model.layout import GOLF, LAYOUTS, Layout, as_layout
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
    return [
        DealSet(name, *_game_of(name), [int(row[name]) for row in rows])
        for name in list(rows[0])[1:]
    ]


def _game_of(heading: str) -> tuple[Layout, Rules]:
    """A heading names a layout, or else rules for Golf."""
    if heading in LAYOUTS or heading[0].isdigit():
        layout = as_layout(heading)
        return layout, layout.rules
    name, _, variation = heading.partition(" ")
    return GOLF, Rules.named(name, must_play=variation == "must-play")
