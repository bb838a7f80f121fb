"""Sorts real decisions by theme, and tests their reasons: `python benchmarks/reasons.py --help`.

A decision is a position with a choice, on the club player's way through a deal. Its hint sets the
best move against a rival. The reason passes if over half of the gap goes when its cause is taken
away and both tables are solved again, here with several times the effort that a hint can afford.

A hint tries suspects until one passes, so a pass may only be that test counted again, or luck.
The rows by evidence tell those apart, and every third reason meets two tests that chose nothing:

  swap      a card that is named for its rank gets another rank. The gap should go.
  control   as many cards, picked at random, are taken away. The gap should stay.
"""

import argparse
import random
from collections import Counter, defaultdict
from statistics import fmean

import garden_golf as gg
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.causes import MOST, Cause, without
from garden_golf._analysis.club import club_line
from garden_golf._analysis.losses import theme_of
from garden_golf._analysis.marks import loss_of
from garden_golf._analysis.reasons import why_of
from garden_golf._analysis.scales import Effort, Scales
from garden_golf._analysis.themes import THEMES
from garden_golf._model.position import replay

LIMITS = Limits(DEFAULT_MEMORY_LIMIT, 1, lambda _: None)
THOROUGH = Effort(exact_cost=24_000_000, most_tables=150_000, trials=9000, plays=4000)
CLEAR_LEAD = 0.5
SAMPLED = 3

BY_CONSTRUCTION = "the runs differ in nothing else, so it cannot fail"
EVIDENCE = {
    (True, True): "the hint's test was exact, so it is counted again",
    (False, True): "the hint estimated, and this test is exact",
    (False, False): "both estimate",
}


def swapped(fork, cause, chance):
    """Both tables, with the cause's cards changed for ranks that the pack has to spare."""
    view, changes = fork.view, {}
    held = Counter(card.rank for card in (*view.table, *view.unseen, view.top) if card)
    for place in cause.cards:
        spare = [r for r in range(1, 14) if held[r] < 4 and r != fork.card(place).rank]
        if not spare:
            return None
        changes[place] = gg.Card(chance.choice(spare))
        held[changes[place].rank] += 1
    return fork.after_better | changes, fork.after_worse | changes


def at_random(fork, cause, chance):
    shared = sorted(fork.after_better.keys() & fork.after_worse.keys() - set(cause.cards))
    if len(shared) <= len(cause.cards):
        return None
    return without(Cause("freed", tuple(chance.sample(shared, len(cause.cards)))), fork)


def examine(why, chance):
    """The evidence for its reason, and by name whether the gap went in each test."""
    fork, cause = why
    if cause is None:
        return "no cause was found", {"taken away": False}
    better, worse = without(cause, fork)
    if better == worse:
        return BY_CONSTRUCTION, {"taken away": True}
    scales, tests = Scales(fork, LIMITS, THOROUGH), {"taken away": (better, worse)}
    if chance.randrange(SAMPLED) == 0:
        tests["control"] = at_random(fork, cause, chance)
        if cause.kind in ("needed", "freed"):
            tests["swap"] = swapped(fork, cause, chance)
    is_counted = not fork.view.stock_left
    evidence = EVIDENCE[is_counted or Scales(fork, LIMITS).is_exact, is_counted or scales.is_exact]
    return evidence, {name: scales.share(*each) > MOST for name, each in tests.items() if each}


def row(name, results, more=""):
    if results:
        print(f"  {name:<54}{len(results):6}{fmean(results):7.1%}{more}")


def main(deals, layout):
    reasoned, by_theme, by_evidence, by_test = (defaultdict(list) for _ in range(4))
    strokes, decisions = Counter(), 0
    for number in deals:
        start = gg.deal(
            number, None if layout else ("classic", "wrap")[number % 2], layout=layout or "golf"
        )
        line = club_line(start)
        for index, (position, move) in enumerate(zip(replay(start, line), line, strict=False)):
            if len(position.legal_moves()) < 2:
                continue
            advice, decisions = gg.advise(position, jobs=1), decisions + 1
            if lost := loss_of(move, advice.expected):
                strokes[theme_of(position.view, move, advice.move, lost)] += lost
            if (why := why_of(advice)) is None:
                continue
            best, second, *_ = sorted(advice.expected.values())
            evidence, gone = examine(why, random.Random(100 * number + index))
            groups = ["all", *["the rival is a card"] * bool(why.fork.worse)]
            for group in groups:
                by_test[group].append(gone["taken away"])
                if second - best >= CLEAR_LEAD:
                    reasoned[group].append(why.cause is not None)
            if evidence != BY_CONSTRUCTION:
                by_test["all that can fail"].append(gone["taken away"])
            for name in gone.keys() - {"taken away"}:
                by_test[name].append(gone[name])
            by_theme[why.theme].append(gone["taken away"])
            by_evidence[evidence].append(gone["taken away"])

    print(f"Deals {deals[0]}-{deals[-1]}: {decisions} decisions")
    print(f"With a reason, of those whose best move leads by {CLEAR_LEAD}:")
    for group, results in reasoned.items():
        row(group, results)
    print("The gap goes, of those with a rival:")
    for name in ("all", "the rival is a card", "all that can fail", "swap", "control"):
        row(name, by_test[name])
    print("By evidence:")
    for name in sorted(by_evidence):
        row(name, by_evidence[name])
    print("By theme, with the strokes that the club player loses to it in nine holes:")
    for theme in (*THEMES, None):
        row(theme or "none", by_theme[theme], f"{9 * strokes[theme] / len(deals):7.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--first", type=int, default=1001, help="deal")
    parser.add_argument("--deals", type=int, default=110, help="a few seconds each")
    parser.add_argument("--layout", help="default: Golf, under Classic and Wrap rules by turns")
    arguments = parser.parse_args()
    main(range(arguments.first, arguments.first + arguments.deals), arguments.layout)
