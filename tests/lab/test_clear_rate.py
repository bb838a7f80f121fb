import pickle
import random
from dataclasses import replace

import pytest

import garden_golf as gg
from garden_golf._analysis.club import club_scores
from garden_golf._model.position import imagined

LEVEL = gg.Layout.from_columns([3] * 4, rules="wrap", face_down=True, packs=2, jokers=1, stock=9)


def test_it_is_a_number_with_an_interval():
    position = gg.deal(4, layout="tripeaks")
    rate = gg.clear_rate(position, seed=5)
    assert rate.cleared == sum(score <= 0 for score in club_scores(position, 1000, 5))
    assert 0 < rate.interval[0] < rate == rate.cleared / rate.plays < rate.interval[1] < 1
    assert (f"{rate}", pickle.loads(pickle.dumps(rate)).interval) == (str(rate + 0), rate.interval)


def test_shuffles_are_fair():
    """Against the mean over whole positions, shuffled by Python."""
    view, generator, rates = gg.deal(2, layout=LEVEL).view, random.Random(1), []
    for seed in range(1500):
        unseen = tuple(generator.sample(view.unseen, len(view.unseen)))
        rates.append(gg.clear_rate(imagined(replace(view, unseen=unseen)), plays=4, seed=seed))
    rate = gg.clear_rate(view, plays=50_000, shuffle=True)
    assert 0.1 < rate == pytest.approx(sum(rates) / len(rates), abs=0.035)


def test_other_players():
    def first(view):
        return view.legal_moves()[0]

    def draws(view):
        return view.legal_moves()[-1]

    position = gg.deal(2, layout=LEVEL)
    rate = gg.clear_rate(position, first, plays=40, shuffle=True)
    assert gg.clear_rate(position, draws, plays=40, shuffle=True) < rate < 1
    assert rate == gg.clear_rate(position.view, first, plays=40, shuffle=True)
    assert gg.clear_rate(gg.sure_hole("3x2", stock=3), "caddie") == 1


@pytest.mark.parametrize(
    "options",
    [{"player": "solver"}, {"plays": 0}, {"seed": -1}, {"shuffle": 1}, {"position": 1}],
    ids=str,
)
def test_bad_arguments_are_refused(options):
    with pytest.raises(gg.ArgumentError):
        gg.clear_rate(**{"position": gg.deal(1), **options})


def test_a_view_must_be_shuffled():
    with pytest.raises(gg.BoardError, match="shuffle=True"):
        gg.clear_rate(gg.deal(1).view)
