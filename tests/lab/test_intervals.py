"""Intervals cover what they claim, on few deals and on many."""

import json
import math
import random
from collections import Counter
from statistics import fmean, stdev

import pytest
from helpers import DATA, run_json

import garden_golf as gg

BESTS = json.loads((DATA / "survey.json").read_text())["histogram"]["classic"]
SAMPLES = 150


def survey_of(scores):
    cleared, numbers = sum(score <= 0 for score in scores), range(1, len(scores) + 1)
    return gg.Survey(
        len(scores), cleared, Counter(scores), 0, gg.GOLF, gg.CLASSIC, "", numbers, scores
    )


def odds_of(values, objective):
    return gg.Odds(len(values), objective, gg.GOLF, gg.CLASSIC, range(len(values)), values)


def against_ones(scores, objective):
    return gg.compare(survey_of(scores), survey_of([1] * len(scores)), objective=objective).interval


# The population's weights, its interval from a sample, and the figure whose mean that is for.
KINDS = {
    "mean best": (
        {int(best): count for best, count in BESTS.items()},
        lambda scores: survey_of(scores).mean_interval,
        float,
    ),
    "odds of a score": (
        {-0.5: 30, 3.25: 60, 9.5: 9, 30.125: 1},
        lambda values: odds_of(values, "score").mean_interval,
        float,
    ),
    "odds of clearing": (
        {0.0: 40, 0.01: 40, 0.2: 15, 0.9: 5},
        lambda values: odds_of(values, "clear").interval,
        float,
    ),
    "a rare difference": (
        {1: 995, 30: 5},
        lambda scores: against_ones(scores, "score"),
        lambda score: score - 1,
    ),
    "a difference in clearing": (
        {1: 98, 0: 2},
        lambda scores: against_ones(scores, "clear"),
        lambda score: score <= 0,
    ),
}


@pytest.mark.parametrize("deals", [3, 30, 3000])
@pytest.mark.parametrize("kind", KINDS)
def test_a_means_interval_holds_the_truth(kind, deals):
    weights, interval_of, figure = KINDS[kind]
    truth, rng = fmean(map(figure, weights), weights.values()), random.Random(1)
    samples = (rng.choices([*weights], weights.values(), k=deals) for _ in range(SAMPLES))
    held = fmean(low <= truth <= high for low, high in map(interval_of, samples))
    assert held >= 0.95 - 2 * math.sqrt(0.95 * 0.05 / SAMPLES)


@pytest.mark.parametrize("deals", [1, 3, 10, 19, 50, 300])
def test_a_clear_rates_interval_holds_every_rate(deals):
    intervals = [gg.Survey(deals, cleared, {}, 0).interval for cleared in range(deals + 1)]
    for rate in (step / 500 for step in range(501)):
        held = sum(
            math.comb(deals, cleared) * rate**cleared * (1 - rate) ** (deals - cleared)
            for cleared, (low, high) in enumerate(intervals)
            if low <= rate <= high
        )
        assert held >= 0.95


def test_a_clear_rates_interval_is_clopper_and_pearsons():
    assert gg.Survey(100, 26, {}, 0).interval == pytest.approx((0.1774, 0.3573), abs=1e-4)


def test_on_many_deals_it_is_little_wider_than_a_normal_interval():
    found = gg.survey(range(1, 3001))
    low, high = found.mean_interval
    assert 1 < (high - low) / (2 * 1.96 * stdev(found.table()["score"]) / math.sqrt(3000)) < 1.1


def test_equal_scores_give_an_interval_of_some_width():
    (report,) = run_json("survey", "--deals", "3-4")
    assert report["mean_interval"][0] < -5 < 5 < report["mean_interval"][1]
    twins = "--player", "club", "--against", "club", "--clear"
    (report,) = run_json("survey", "--deals", "1-50", *twins)
    assert report["against"]["interval"] == pytest.approx([-0.071, 0.071], abs=1e-3)
    assert gg.survey([1]).mean_interval is None
