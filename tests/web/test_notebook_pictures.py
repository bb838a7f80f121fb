"""The page's pictures, as notebooks ask for them."""

from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
from helpers import FAMILY, after, shuffled

import garden_golf as gg
from garden_golf._model.cards import PACK
from garden_golf._svg.cards import HEIGHT, WIDTH, card_markup
from garden_golf._svg.table import TablePlan

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = "</text><script>'\"&"
ENDING = "Talon: 9C 2D KS\nFoundations: 4H\n5S 3C\n6D 5H\nQD 8S\n:\n:\n:\n:"


def drawn(thing, tag):
    return list(ElementTree.fromstring(thing._repr_svg_()).iter(SVG + tag))


def words_on(thing):
    return [each.text for each in drawn(thing, "text")]


@pytest.mark.parametrize("layout", ["golf", *FAMILY])
def test_a_position_shows_what_the_player_sees_and_no_more(layout):
    position = gg.deal(3, layout=layout)
    view = position.view
    assert position._repr_svg_() == view._repr_svg_() == shuffled(position, 1)._repr_svg_()
    seen = {card for card in (*view.table, view.top) if card}
    assert {card for card in PACK if card_markup(card) in view._repr_svg_()} == seen


@pytest.mark.parametrize("layout", ["golf", *FAMILY])
def test_free_cards_and_the_pile_lie_apart_and_on_the_table(layout):
    view = gg.deal(3, layout=layout).view
    plan = TablePlan(view.layout)
    corners = [*(plan.places[place] for place in view.free), *filter(None, [plan.pile, plan.stock])]
    for (x, y, *_), (other_x, other_y, *_) in combinations(corners, 2):
        assert abs(x - other_x) >= WIDTH or abs(y - other_y) >= HEIGHT
    for x, y, *_ in [*corners, *plan.places.values()]:
        assert 0 <= x <= plan.width - WIDTH
        assert 0 <= y <= plan.height - HEIGHT


def test_a_course_shows_each_green_and_its_names_stay_text():
    course = gg.load_course(1)
    words = words_on(course)
    assert all(f"{n}. {hole.name}" in words for n, hole in enumerate(course.holes, 1))
    named = replace(course, name=HOSTILE, holes=(replace(course.holes[0], name=HOSTILE),))
    assert {HOSTILE, f"1. {HOSTILE}"} <= set(words_on(named))
    assert drawn(named, "script") == []


def test_a_review_shows_its_sum_and_a_spot_for_each_mistake():
    start = gg.parse_board(ENDING)
    moves = ["d", "d", "d"]
    assert after(start, moves).is_over
    review = gg.review(start, moves)
    assert str(review) in words_on(review)
    assert len(drawn(review, "circle")) == sum(step.lost > 0.2 for step in review.steps) > 0
    assert len(drawn(review, "polyline")[0].get("points").split()) == len(moves) + 1
    assert drawn(gg.review(after(start, moves), []), "circle") == []
