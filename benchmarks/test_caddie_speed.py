"""Exact blind play, hints and the review, on all cores."""

import json
import sys
import time
from ast import literal_eval
from dataclasses import replace
from itertools import combinations
from statistics import fmean, median

import pytest
from helpers import DATA
from levels import LARGEST, LEVELS
from measuring import cpu_seconds, cpu_seconds_in, in_fresh_process, spread, wall_seconds

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._model.position import replay


def choice_in_play(number):
    """Where the club player first has two cards to choose from, with 6 to 16 in the stock."""
    start = gg.deal(number, ["classic", "queens", "wrap"][number % 3])
    for position in replay(start, club_line(start)):
        if len(position.stock) <= 6 + number % 11 and len(position.legal_moves()) > 2:
            return position
    return start


def losses(results):
    lost, exact = zip(*results, strict=True)
    return f"{fmean(lost):.4f} strokes a decision; {sum(exact)} of {len(exact)} hints were exact"


def from_the_tee(rules="classic", jobs=None):
    return [f"gg.advise(gg.deal({n}, {rules!r}), exact=True, jobs={jobs})" for n in range(1, 11)]


@pytest.mark.parametrize("rules", ["classic", "wrap"])
def test_exact_blind_play_from_the_tee(rules, each, report):
    report(spread(each(in_fresh_process, from_the_tee(rules))))


def test_exact_blind_play_against_the_baseline(baseline, each, report):
    def in_turns(call):
        (ours, values), (theirs, known) = (
            cpu_seconds_in(python, f"{call}.expected") for python in (sys.executable, baseline)
        )
        assert literal_eval(values) == pytest.approx(literal_eval(known), abs=0.01)
        return ours, theirs

    ours, theirs = zip(*each(in_turns, from_the_tee(jobs=1) * 3), strict=True)
    ratios = [other / own for own, other in zip(ours, theirs, strict=True)]
    report(
        f"{sum(theirs) / sum(ours):.2f}x in CPU time on one thread "
        f"(deals {min(ratios):.2f} to {max(ratios):.2f}, median {median(ratios):.2f})"
    )


def test_exact_blind_memory_against_the_baseline(baseline, each, report):
    def in_turns(call):
        return in_fresh_process(call)[1], in_fresh_process(call, baseline)[1]

    ours, theirs = zip(*each(in_turns, from_the_tee()), strict=True)
    report(
        f"median {median(ours):.0f} MB against {median(theirs):.0f}, "
        f"worst {max(ours):.0f} against {max(theirs):.0f}"
    )


def test_hint(each, report):
    positions = map(choice_in_play, range(1, 67))
    calls = (f"gg.advise(gg.parse_board({str(p)!r}, {p.rules.name!r}))" for p in positions)
    report(spread(each(in_fresh_process, calls)))


def test_slowest_hint_in_other_layouts(each, report):
    """From the tee, and with the stock drawn."""
    shapes = [gg.Layout.from_columns([4] * columns) for columns in (8, 10)]
    positions = []
    for layout in ("tripeaks", "black-hole", "all-in-a-row", *shapes):
        for rules in ("classic", "queens", "wrap"):
            for number in range(33, 37):
                start = gg.deal(number, rules, layout=layout)
                positions += {start, replay(start, ["d"] * len(start.stock))[-1]}
    seconds = each(lambda p: cpu_seconds(gg.advise, p), (p for p in positions if not p.is_over))
    report(f"{max(seconds):.2f} s of CPU, in {len(seconds)} positions")


@pytest.mark.parametrize("known_stock", [False, True])
def test_slowest_hint_on_large_tables(known_stock, each, report):
    """From the tee, half-way, and with the stock drawn."""
    positions = []
    for layout in ("double-golf", "double-putt", "thieves", LEVELS["eleven small heaps"], *LARGEST):
        for start in (gg.deal(number, layout=layout) for number in range(1, 4)):
            trail = replay(start, club_line(start))
            positions += [start, trail[len(trail) // 2], replay(start, "d" * len(start.stock))[-1]]
    in_play = [position for position in positions if not position.is_over]
    seconds = each(lambda p: cpu_seconds(gg.advise, p, known_stock=known_stock), in_play)
    report(f"{max(seconds):.2f} s of CPU, in {len(seconds)} positions")


def test_hint_loss_on_known_positions(each, report):
    def loss(row):
        advice = gg.advise(gg.parse_board(row["board"], row["rules"]))
        return row["expected"][advice.move] - min(row["expected"].values()), advice.exact

    report(losses(each(loss, map(json.loads, (DATA / "blind.jsonl").read_text().splitlines()))))


def test_hint_loss_on_early_positions(each, report):
    def loss(position):
        advice = gg.advise(position)
        exact = advice if advice.exact else gg.advise(position, exact=True)
        return exact.expected[advice.move] - min(exact.expected.values()), advice.exact

    report(losses(each(loss, map(choice_in_play, range(1, 45)))))


def test_stranded_cards_against_the_cost_of_a_move(each, report):
    def mismatch(position):
        position = position.with_rules(replace(position.rules, stock_bonus=False))
        advice = gg.advise(position)
        exact = advice if advice.exact else gg.advise(position, exact=True)
        gaps = [sum(row.values()) - exact.expected[m] for m, row in advice.stranded.items()]
        return [abs(one - other) for one, other in combinations(gaps, 2)]

    errors = [error for row in each(mismatch, map(choice_in_play, range(1, 23))) for error in row]
    report(f"they differ by {fmean(errors):.3f} strokes on average, and {max(errors):.2f} at worst")


def test_quick_review(each, report):
    steps = []

    def review(position):
        steps.extend(gg.review(position, club_line(position)).steps)

    seconds = each(lambda p: wall_seconds(review, p), map(gg.deal, range(1, 11)))
    exact = sum(step.exact for step in steps) / len(steps)
    report(
        f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s; {exact:.0%} of moves exact"
    )


def test_tripeaks_with_a_known_stock(each, report):
    seconds = []

    def score(number):
        position = gg.deal(number, layout="tripeaks")
        while not position.is_over:
            move, *others = position.legal_moves()
            if others:
                started = time.process_time()
                move = gg.advise(position, known_stock=True).move
                seconds.append(time.process_time() - started)
            position = position.play(move)
        return position.score

    scores = each(score, range(1, 401))
    report(
        f"{fmean(one <= 0 for one in scores):.1%} of {len(scores)} deals, "
        f"mean {fmean(scores):.2f}; "
        f"a move takes {fmean(seconds):.3f} s, at worst {max(seconds):.2f}"
    )
