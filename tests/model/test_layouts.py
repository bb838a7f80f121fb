"""What a layout holds, and what makes two the same."""

from dataclasses import replace

import pytest

import garden_golf as gg
from garden_golf._model.layout import LAYOUTS
from garden_golf._model.notation import layout_text, read_layout
from garden_golf._model.poses import lying_on
from garden_golf._store.games import game_entry, read_game
from garden_golf._store.shapes import to_json

OWN_PEAKS = replace(
    gg.TRIPEAKS, name="mine", poses=[(n / 3, -n % 4, n * 29.97 % 360) for n in range(28)]
)
DISTINCT = [
    *LAYOUTS.values(),
    OWN_PEAKS,
    gg.Layout.from_covers(28, gg.ESCALATOR.covers),
    gg.Layout.from_columns([5] * 7, stock=15),
    gg.Layout.from_columns([5] * 7, stock=16, packs=4, jokers=3),
    gg.Layout.from_columns([63], packs=2, stock=0, starts_pile=False),
]


def test_the_ready_layouts_have_their_sizes():
    sizes = {name: (it.places, it.stock_size, it.rules) for name, it in LAYOUTS.items()}
    assert sizes["elevator"] == sizes["escalator"] == (28, 23, gg.WRAP)
    assert (sizes["double-golf"], sizes["double-putt"]) == ((63, 40, gg.QUEENS), (63, 40, gg.WRAP))
    assert sizes["thieves"] == (35, 18, gg.QUEENS)
    assert gg.ELEVATOR.covers == {n: tuple(lying_on(gg.ELEVATOR.poses, n)) for n in range(1, 29)}


def test_cards_and_drawing_tell_layouts_apart_and_words_do_not():
    assert len(set(DISTINCT)) == len(DISTINCT)
    assert gg.Layout.from_columns([5] * 7, name="mine", rules="wrap", stock=16) == gg.GOLF
    assert gg.Layout.from_columns([7] * 9, packs=2) == gg.DOUBLE_GOLF
    assert gg.Layout.from_columns([7] * 9, packs=2, rules="wrap") == gg.DOUBLE_PUTT


@pytest.mark.parametrize("layout", DISTINCT, ids=str)
def test_a_layout_is_written_and_stored_whole(layout):
    assert read_layout(layout_text(layout)) == layout
    assert eval(repr(layout), vars(gg).copy()) == layout
    stored, _ = read_game(to_json(game_entry(layout, gg.ONE_WAY)))
    assert (stored, stored.name) == (layout, layout.name)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"packs": 5}, "packs must be"),
        ({"jokers": -1}, "jokers must be"),
        ({"packs": 2}, "101 cards are left for the stock"),
        ({"packs": 2, "stock": 63}, "from 0 to 62"),
        ({"stock": 50}, "only 49 cards"),
        ({"jokers": 1, "ace_of_spades": "last"}, "one pack"),
        ({"poses": [(0, 0)]}, "one for each place"),
        ({"poses": [(0, 0), (float("nan"), 0)]}, "place 2: x"),
        ({"poses": [(0, 10**400), (0, 0)]}, "place 1: y"),
        ({"poses": [(0, 0), (0, 0, "15")]}, "place 2: turn"),
    ],
)
def test_what_cannot_be_dealt_or_drawn_is_refused(options, words):
    with pytest.raises(gg.ArgumentError, match=words):
        gg.Layout.from_covers(2, {}, **options)


@pytest.mark.parametrize(
    ("pose", "overlaps"),
    [
        ((0.99, 0.99), True),
        ((1, 0), False),
        ((0.5, 1), False),
        ((1.1, 0, 90), True),
        ((0, 0.9, 90), False),
        ((0.95, 0.9, 45), False),
    ],
)
def test_cards_overlap_as_rectangles_do(pose, overlaps):
    assert bool(lying_on([gg.Pose(0, 0), gg.Pose(*pose)], 1)) == overlaps
