"""Five players on the same deals: `python benchmarks/players.py [DEALS]`. It takes a while."""

import random
import sys
from statistics import fmean, stdev

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Means
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.club import club_scores
from garden_golf._lab.batches import caddie_score
from garden_golf._support.checks import job_count
from garden_golf._support.reporting import as_reporter


def random_play(position: gg.Position, seed: int) -> int:
    """Any card that fits; a draw only when none does."""
    generator = random.Random(seed)
    while moves := position.legal_moves():
        position = position.play(generator.choice([m for m in moves if m != "d"] or moves))
    return position.score


def perfect_blind_play(position: gg.Position) -> int:
    means = Means(DEFAULT_MEMORY_LIMIT, job_count(None), as_reporter(None))
    while moves := position.legal_moves():
        run = judge(position.view, means, exact=True).run if moves != ("d",) else ()
        for move in run:
            position = position.play(move)
        if "d" in position.legal_moves():
            position = position.play("d")
    return position.score


PLAYERS = {
    "random play": lambda n: random_play(gg.deal(n), n),
    "club player": lambda n: club_scores(gg.deal(n), 1, n)[0],
    "caddie": lambda n: caddie_score(gg.deal(n)),
    "perfect blind play": lambda n: perfect_blind_play(gg.deal(n)),
    "all-seeing solver": lambda n: gg.solve(gg.deal(n)).best,
}


def main(deals: int) -> None:
    print(f"Classic deals 1-{deals}; 95% intervals")
    for name, play in PLAYERS.items():
        scores = [play(number) for number in range(1, deals + 1)]
        cleared = gg.Survey(deals, sum(score <= 0 for score in scores), {}, 0)
        low, high = cleared.interval
        print(
            f"{name:<20} mean {fmean(scores):5.2f} ± {1.96 * stdev(scores) / deals**0.5:.2f}   "
            f"clears {cleared.clear_rate:.0%} ({low:.0%} to {high:.0%})",
            flush=True,
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
