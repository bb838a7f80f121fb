"""Packs, jokers, set-aside and face-down cards, where they meet the coach and the record."""

import pytest
from helpers import play_carelessly

import garden_golf as gg


@pytest.mark.parametrize(
    ("cards", "is_seen"),
    [
        ({"stock": 20}, True),  # It ends among the cards of Golf's stock.
        ({"stock": 5}, False),
        ({"stock": 5, "packs": 2}, False),
        ({"stock": 5, "jokers": 1}, False),
    ],
)
def test_a_deal_is_seen_before_only_in_a_game_that_deals_its_stock(golfer, cards, is_seen):
    golfer.start(deal=7, layout=gg.Layout.from_columns([4] * 7, **cards))
    golfer.play("d")
    golfer.start(deal=7)
    golfer.play("d")
    assert golfer.scorecard.hole.seen_before == is_seen


def test_a_hole_of_any_course_is_reviewed_alike_when_a_friend_sends_it(golfer):
    course = gg.course_from("Mine", [3], layout="3x2")
    code = golfer.code(golfer.start(course=course))
    for wish in ({"course": course}, {"code": code}):
        golfer.start(**wish)
        play_carelessly(golfer)
        assert golfer.review().chosen


def test_twins_on_the_table_each_have_their_own_chance_of_being_left():
    text = "Talon: 2C 9D\nFoundations: 6S\n7H\n7H KC\nAside: 0 unseen\nLayout: 1,2 packs=2 stock=2"
    advice = gg.advise(gg.parse_board(text))
    assert advice.stranded["1"] == {"7H@1": 0.0, "7H@2": 1.0, "KC": 1.0}


def test_a_reason_about_a_deep_column_names_no_face_down_card():
    layout = gg.Layout.from_columns([5, 1, 1, 4], face_down=True, stock=9, rules="wrap")
    assert "its face-down cards nearer" in gg.advise(gg.deal(199, layout=layout)).reason
