"""The library's values."""

import pickle
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from helpers import FAMILY, after, shuffled
from rich.console import Console

import garden_golf as gg
from garden_golf._svg.cards import card_markup

OWN_RULES = gg.Rules.from_table({"A": "2 10", 5: [6, "K"]}, name="mine", must_play=True)
OWN_LAYOUTS = [gg.Layout.from_columns([3, 1, 6]), gg.Layout.from_covers(4, {1: [2, 3]})]
POSITIONS = [
    after(gg.deal(2), "3 d"),
    gg.deal(2, OWN_RULES),
    *(gg.deal(3, layout=layout) for layout in [*FAMILY, *OWN_LAYOUTS]),
]


@pytest.mark.parametrize("value", [gg.Card(1, "S"), OWN_RULES, gg.WRAP, *OWN_LAYOUTS, *POSITIONS])
def test_a_value_hashes_pickles_and_pastes_back(value):
    for copy in (pickle.loads(pickle.dumps(value)), eval(repr(value), vars(gg).copy())):
        assert copy == value
        assert hash(copy) == hash(value)


def test_results_pickle():
    position = after(gg.deal(2), gg.solve(gg.deal(2)).moves[:40])
    results = [gg.solve(position), gg.advise(position), gg.survey(range(1, 9)), gg.load_course(1)]
    assert pickle.loads(pickle.dumps(results)) == results


@pytest.mark.parametrize("position", POSITIONS)
def test_a_position_shows_as_cards(position):
    console = Console(record=True, width=80)
    console.print(position)
    assert "╭" in console.export_text()
    picture = position._repr_svg_()
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert all(card_markup(card) in picture for card in position.view.table if card)
    assert position._repr_svg_() == shuffled(position, 1)._repr_svg_()


@pytest.mark.parametrize(
    "call",
    [
        lambda: gg.deal(1, "strict"),
        lambda: gg.deal(1, 5),
        lambda: gg.deal(1, layout="pyramid"),
        lambda: gg.solve("Talon:"),
        lambda: gg.solve(gg.deal(1), budget=0),
        lambda: gg.best_scores(5),
        lambda: gg.best_scores(range(0, 5)),
        lambda: gg.advise(gg.deal(1), objective="fun"),
        lambda: gg.parse_board(None),
        lambda: gg.Card(14),
        lambda: gg.Card(1, "X"),
        lambda: gg.Rules.from_table({"A": "X"}),
        lambda: gg.Rules.from_table({0: [1]}),
        lambda: gg.Rules.from_table([1]),
        lambda: gg.Layout.from_columns([]),
        lambda: gg.Layout.from_columns([26, 26]),
        lambda: gg.Layout.from_covers(3, {1: [2], 2: [1]}),
        lambda: gg.Layout.from_covers(3, {1: [4]}),
        lambda: gg.survey([0, 2]),
        lambda: gg.survey(range(1, 3), jobs=0),
        lambda: gg.find_deals(range(1, 3)),
        lambda: gg.find_deals(range(1, 3), clearable="yes"),
        lambda: gg.find_deals(range(1, 3), best=0, executor=3),
        lambda: gg.survey(range(1, 3), verdict_only="no"),
        lambda: gg.load_course(31),
        lambda: gg.daily_course("2027-01-01"),
        lambda: gg.build_course("x", difficulty=(5, 2)),
    ],
)
def test_a_bad_argument_raises_our_own_error(call):
    with pytest.raises(gg.ArgumentError):
        call()


def test_a_rank_table_may_mix_letters_and_numbers():
    rules = gg.Rules.from_table({"10": "9 11", "A": "2,13", "12": [11, "K"], "3": "24"})
    assert [rules.table[rank - 1] for rank in (10, 1, 12, 3)] == [
        {9, 11},
        {2, 13},
        {11, 13},
        {2, 4},
    ]


def test_results_can_be_kept_in_sets():
    def results():
        return {gg.load_course(1), gg.advise(gg.deal(1)), gg.survey(range(1, 9))}

    assert results() == results()


def test_impossible_positions_are_refused():
    position = gg.deal(1)
    for change, cause in [
        ({"pile": position.stock[:1]}, "more than once"),
        ({"table": (None, *position.table[1:])}, "still lies on it"),
        ({"table": position.table[1:]}, "34 places"),
        ({"pile": ()}, "pile is empty"),
        ({"pile": (*position.pile, gg.Card(7))}, "fifth Seven"),
    ]:
        with pytest.raises(gg.BoardError, match=cause):
            replace(position, **change)


def test_a_value_of_the_wrong_type_is_called_what_it_is():
    with pytest.raises(gg.ArgumentError, match="must be a View, not the Position"):
        gg.club_player(gg.deal(2))
    with pytest.raises(gg.ArgumentError, match="not the text `1-100`"):
        gg.survey("1-100")
