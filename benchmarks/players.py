"""The tables of docs/lab.md that need no exact blind play: `python benchmarks/players.py`."""

import argparse

import garden_golf as gg

COLUMNS, DEPTHS = range(5, 10), range(3, 8)
MOST_CARDS = 42


def first_fit(view: gg.View) -> str:
    return view.legal_moves()[0]


def players(deals: range, caddie_deals: range) -> None:
    for rules in ("classic", "wrap"):
        for name, player, numbers in [
            ("first fit", first_fit, deals),
            ("club player", "club", deals),
            ("caddie", "caddie", caddie_deals),
        ]:
            result = gg.survey(numbers, rules, player=player)
            spread = result.mean_interval[1] - result.mean
            print(f"{rules}, {name}: {result} ± {spread:.3f}", flush=True)


def shapes(deals: range) -> None:
    """The seeing solver's clear rate under Classic."""
    print("| Columns |", " | ".join(f"{depth} deep" for depth in DEPTHS), "|")
    for columns in COLUMNS:
        rates = [
            f"{gg.survey(deals, layout=f'{columns}x{depth}', verdict_only=True).clear_rate:.1%}"
            if columns * depth <= MOST_CARDS
            else ""
            for depth in DEPTHS
        ]
        print(f"| {columns} |", " | ".join(rates), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["players", "shapes"])
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--caddie-deals", type=int, default=100)
    chosen = parser.parse_args()
    if chosen.table == "players":
        players(range(1, chosen.deals + 1), range(1, chosen.caddie_deals + 1))
    else:
        shapes(range(1, chosen.deals + 1))
