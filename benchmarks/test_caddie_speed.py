"""Exact blind play, hints and the review, on all cores."""

import json
from statistics import fmean, median

import pytest
from helpers import DATA
from measuring import in_fresh_process, wall_seconds

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._model.position import replay


def spread(results):
    seconds, megabytes = zip(*results, strict=True)
    return (
        f"median {median(seconds):.2f} s and {median(megabytes):.0f} MB, "
        f"worst {max(seconds):.2f} s and {max(megabytes):.0f} MB"
    )


def choice_in_play(number):
    """Where the club player first has two cards to choose from, with 6 to 16 in the stock."""
    start = gg.deal(number, ["classic", "queens", "wrap"][number % 3])
    for position in replay(start, club_line(start)):
        if len(position.stock) <= 6 + number % 11 and len(position.legal_moves()) > 2:
            return position
    return start


def hint_loss(position, expected):
    advice = gg.advise(position)
    return expected[advice.move] - min(expected.values()), advice.exact


def losses(results):
    lost, exact = zip(*results, strict=True)
    return f"{fmean(lost):.4f} strokes a decision; {sum(exact)} of {len(exact)} hints were exact"


@pytest.mark.parametrize("rules", ["classic", "wrap"])
def test_exact_blind_play_from_the_tee(rules, each, report):
    calls = (f"gg.advise(gg.deal({number}, '{rules}'), exact=True)" for number in range(1, 11))
    report(spread(each(in_fresh_process, calls)))


def test_hint(each, report):
    positions = map(choice_in_play, range(1, 67))
    calls = (f"gg.advise(gg.parse_board({str(p)!r}, {p.rules.name!r}))" for p in positions)
    report(spread(each(in_fresh_process, calls)))


def test_hint_loss_on_known_positions(each, report):
    def loss(row):
        return hint_loss(gg.parse_board(row["board"], row["rules"]), row["expected"])

    report(losses(each(loss, map(json.loads, (DATA / "blind.jsonl").read_text().splitlines()))))


def test_hint_loss_on_early_positions(each, report):
    def loss(position):
        return hint_loss(position, gg.advise(position, exact=True).expected)

    report(losses(each(loss, map(choice_in_play, range(1, 67)))))


def test_quick_review(each, report):
    seconds = each(lambda p: wall_seconds(gg.review, p, club_line(p)), map(gg.deal, range(1, 11)))
    report(f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s")
