import random

import pytest
from pysol_cards.cards import CardRenderer, ms_rearrange
from pysol_cards.deal_game import Game
from pysol_cards.random import LCRandom31, MTRandom
from pysol_cards.random_base import RandomBase

import garden_golf as gg

NUMBERS = [1, 2, 617, 31999, 32001, 10**6, 2**31, 2**32 - 1, 2**32, 2**32 + 5, 2**64, 10**20]


@pytest.mark.parametrize("layout", ["golf", "black-hole", "all-in-a-row"])
def test_deals_are_pysolfcs(layout):
    for number in NUMBERS:
        game = Game(layout.replace("-", "_"), number, RandomBase.DEALS_PYSOLFC)
        theirs = game.calc_layout_string(CardRenderer(True))
        assert str(gg.deal(number, layout=layout)).split() == theirs.split()


def test_deal_32000_is_the_first_from_the_mersenne_twister():
    pack = [gg.Card(rank, suit) for suit in "CSHD" for rank in range(1, 14)]
    generator = random.Random(32000)
    for i in range(51, 0, -1):
        j = int(generator.random() * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]
    position = gg.deal(32000, layout="tripeaks")
    assert [*position.table, *position.pile, *position.stock] == pack[::-1]


def pysolfc_talon(number, packs, jokers):
    """As its `createCards` and `shuffle` make it, from the top."""
    cards = [str(gg.Card(rank, suit)) for suit in "CSHD" for rank in range(1, 14)] * packs
    cards += ["**"] * jokers
    if number < 32000:
        return LCRandom31(number).shuffle(ms_rearrange(cards))[::-1]
    return MTRandom(number).shuffle(cards)[::-1]


@pytest.mark.parametrize(
    ("layout", "packs", "jokers", "places", "stock"),
    [
        ("elevator", 1, 0, 28, 23),
        ("escalator", 1, 0, 28, 23),
        ("double-golf", 2, 0, 63, 40),
        ("double-putt", 2, 0, 63, 40),
        ("thieves", 1, 2, 35, 18),
        (gg.Layout.from_columns([7] * 9, packs=4, jokers=16, stock=62), 4, 16, 63, 62),
    ],
)
def test_packs_and_jokers_are_shuffled_as_pysolfc_does(layout, packs, jokers, places, stock):
    for number in [*NUMBERS, 32000]:
        position, talon = gg.deal(number, layout=layout), pysolfc_talon(number, packs, jokers)
        dealt = [*position.table, *position.pile, *position.stock]
        assert list(map(str, dealt)) == talon[: places + 1 + stock]
        assert sorted(map(str, position.aside)) == sorted(talon[places + 1 + stock :])


def test_a_batch_counts_on_past_64_bits():
    deals = range(2**64 - 2, 2**64 + 2)
    assert list(gg.best_scores(deals)) == [gg.solve(gg.deal(number)).best for number in deals]


@pytest.mark.parametrize(
    "number", [0, -1, 10**20 + 1, pytest.param(10**5000, id="huge"), 1.0, "1", None, True]
)
def test_a_bad_deal_number_is_refused(number):
    with pytest.raises(gg.ArgumentError, match="deal number"):
        gg.deal(number)
    with pytest.raises(gg.ArgumentError, match="deal number"):
        gg.best_scores([number])
