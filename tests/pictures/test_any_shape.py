"""Whatever the shape, each card that is face up can be read, and each free one can be played."""

import random
from dataclasses import replace
from itertools import combinations

import pytest
from odd_tables import ODD_TABLES, drawn, scattered, tangled

import garden_golf as gg
from garden_golf._courses.topiary import SHAPES, shape
from garden_golf._model.cards import JOKER, Card
from garden_golf._model.covering import back_to_front, in_the_way
from garden_golf._model.layout import LAYOUTS
from garden_golf._model.placing import best_picture
from garden_golf._model.poses import overlap
from garden_golf._svg.cards import SIZE, UNDERLINE
from garden_golf._terminal.arrangement import ROOM_FOR_ANY, arrange
from garden_golf._terminal.ascii import to_ascii
from garden_golf._terminal.canvas import Canvas
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.table import Marks, draw_table
from garden_golf._words.holes import lesson
from garden_golf._words.keys import CARD_KEYS, keys_of
from garden_golf._words.table import table_in_words
from garden_golf._words.wording import PICTURED

TABLES = LAYOUTS | ODD_TABLES
every_table = pytest.mark.parametrize("layout", TABLES.values(), ids=TABLES)


def views_of(layout):
    """Of tens, whose names are the widest, as cards go from the table in a random order."""
    view, chance, blockers = gg.deal(1).view, random.Random(1), in_the_way(layout)
    left = set(blockers)
    while left:
        free = tuple(place for place in sorted(left) if not blockers[place] & left)
        hidden = tuple(left.difference(free)) * layout.face_down
        table = tuple(
            Card(10, "H") if p in left and p not in hidden else None for p in layout.covers
        )
        yield replace(view, layout=layout, table=table, free=free, face_down=hidden, _moves=())
        for _ in range(min(6, len(left))):
            left.remove(chance.choice([p for p in sorted(left) if not blockers[p] & left]))


def in_a_terminal(view):
    plan = arrange(view.layout, *ROOM_FOR_ANY)
    canvas = Canvas(plan.width, plan.height, Palette(0))
    draw_table(canvas, 0, 0, view, plan, Marks())
    return plan, canvas, ["".join(part.text for part in canvas.line(y)) for y in range(plan.height)]


@every_table
def test_a_terminal_of_80_by_24_names_every_card_and_keys_every_free_one(layout):
    for view in views_of(layout):
        plan, canvas, lines = in_a_terminal(replace(view, top=None))
        assert plan.width <= 80
        assert plan.height <= 20
        for place, box in plan.boxes.items():
            x, y = (1, 0) if place in view.free else plan.names.get(place, (1, 0))
            if view.table[place - 1]:
                assert lines[box.y + y][box.x + x :].startswith("10♥")
            if place in view.free:
                middle = box.x + (box.width - 1) // 2
                assert lines[box.bottom - (not plan.keys_below)][middle] == keys_of(layout)[place]
                assert canvas.target_at(middle, box.y + box.height // 2) == layout.move_for(place)


@every_table
@pytest.mark.parametrize("room", [(348, 290), (1100, 480)])
def test_a_page_shows_every_index_and_only_its_covers_lie_on_a_card(layout, room):
    picture = best_picture(layout, SIZE, room, most=0.5)
    assert picture.scale_in(*room) > 0.22
    for under, over in combinations(back_to_front(layout), 2):
        spot, later = picture.spots[under], picture.spots[over].whole
        if over not in in_the_way(layout)[under]:
            assert not overlap(later, spot.part(10, 10, 80, 132))
        if not layout.face_down:
            assert not overlap(later, spot.part(*(spot.index_at or (0, 0)), 53, 57))


def test_cards_that_can_be_free_together_never_share_a_key():
    assert len(set(CARD_KEYS)) == 63
    assert not set(CARD_KEYS) & set("dhlmnopqrsuvwxy?+= ")
    made_up = [make(seed, 63) for seed in range(10) for make in (tangled, _loose)]
    for layout in (*TABLES.values(), *made_up):
        keys, blockers = keys_of(layout), in_the_way(layout)
        for under, over in combinations(keys, 2):
            assert keys[under] != keys[over] or over in blockers[under]
        assert len(keys) == layout.places


def _loose(seed, count):
    return scattered(seed, count, 14, 8)


def test_a_drawing_that_can_be_read_is_left_as_it_is():
    layout = drawn([(0, 0, 170), (0.5, 0.5), (2, 0, -30)])
    first, second, third = best_picture(layout, SIZE, (700, 480), most=0.5).spots.values()
    assert (first.turn, second.turn, third.turn) == (-10, 0, -30)
    assert (second.x - first.x, second.y - first.y, third.x - first.x) == (53, 81, 212)


@pytest.mark.parametrize("name", SHAPES)
def test_the_topiary_keeps_its_shapes_on_a_small_phone_and_beside_a_garden(name):
    assert best_picture(shape(name), SIZE, (308, 230), most=0.5).worth == 1
    assert arrange(shape(name), *ROOM_FOR_ANY).width <= 54


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("** 9C | 5H", "★★ is a joker, so it fits"),
        ("4C 9C | **", "Any free card fits on a joker"),
        ("4C 4D 4H 6C 6D 6H | 5H", "6 cards fit on 5♥"),
    ],
)
def test_a_newcomer_is_told_truly_what_fits(cards, said):
    *table, top = map(Card.parse, cards.replace("|", "").split())
    view = gg.deal(1, layout=gg.Layout.from_covers(len(table), {}, jokers=1)).view
    fitting = [str(n) for n, card in enumerate(table, 1) if view.rules.fits(card, top)]
    view = replace(view, table=tuple(table), top=top, _moves=tuple(fitting))
    assert lesson(view, 0, PICTURED, "tap it", "draw", False).startswith(said)


def test_a_joker_has_a_face_of_its_own():
    view = next(views_of(gg.GOLF))
    jokers = replace(view, table=(JOKER,) * 35)
    picture = "\n".join(in_a_terminal(jokers)[2])
    assert picture.count("•‿•") == 7
    assert to_ascii(picture).count("**") == 35 + 7
    assert "?" not in to_ascii(picture)
    assert jokers._repr_svg_().count("#7a2fb0") > 35 > view._repr_svg_().count("#7a2fb0")


def test_the_plain_game_says_what_lies_on_what():
    layout = gg.Layout.from_covers(4, {1: [2, 3, 4], 2: [4]})
    assert table_in_words(gg.deal(1, layout=layout).view) == [
        "Covered: 2 is 2D, under 4; 1 is JD, under 2 and 3.",
        "Free: 3 is 9H, 4 is JC.",
    ]
    hidden = gg.deal(1, layout=replace(layout, face_down=True)).view
    assert table_in_words(hidden)[0] == "Face down: 2 under 4; 1 under 2 and 3."


@pytest.mark.parametrize(("turn", "lines"), [(0, 0), (170, 0), (-90, 1), (45, 1)])
def test_a_nine_on_its_side_is_underlined(turn, lines):
    view = gg.deal(1, layout=drawn([(0, 0, turn), (2, 0, turn)])).view
    picture = replace(view, table=(Card(9, "H"), Card(8, "H")))._repr_svg_()
    assert picture.count(UNDERLINE) == lines
