"""How often the surveys' 95% intervals hold the truth: `python benchmarks/interval_coverage.py`.

Each population is a survey of many deals, and its mean is the truth. Samples are drawn from it.
"""

from collections import Counter

import numpy as np

import garden_golf as gg
from garden_golf._lab.intervals import mean_interval

DEALS, EXACT_DEALS = range(1, 20_001), range(1, 31)
SIZES, SAMPLES = (3, 10, 30, 300, 3000), 2000


def populations():
    best, club = (np.array(gg.survey(DEALS, player=p).table()["score"]) for p in ("solver", "club"))
    rules = gg.Rules.named("classic", must_play=True)
    odds = gg.survey(EXACT_DEALS, rules, player="perfect", objective="clear").table()["cleared"]
    rare = np.where(np.arange(len(club)) % 200 == 0, club - best, 0)
    return {
        "the solver's clear rate": (best <= 0, 0, 1),
        "the club player's clear rate": (club <= 0, 0, 1),
        "the mean best": (best, -16, 35),
        "perfect play's chance of clearing, must-play": (odds, 0, 1),
        "the club player less the solver": (club - best, -51, 51),
        "the same on one deal in 200, else no difference": (rare, -51, 51),
        "their difference in clear rate": (1 * (club <= 0) - (best <= 0), -1, 1),
    }


def main():
    rng = np.random.default_rng(1)
    print("| Interval for |", " | ".join(f"{size:,} deals" for size in SIZES), "|")
    for name, (values, low, high) in populations().items():
        values, cells = np.array(values, float), []
        for size in SIZES:
            samples = (Counter(rng.choice(values, size).tolist()) for _ in range(SAMPLES))
            ends = np.array([mean_interval(sample, low, high) for sample in samples])
            cells.append(np.mean((ends[:, 0] <= values.mean()) & (values.mean() <= ends[:, 1])))
        print(f"| {name} |", " | ".join(f"{cell:.1%}" for cell in cells), "|", flush=True)


if __name__ == "__main__":
    main()
