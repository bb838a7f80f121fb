"""A newcomer's way in, and the screens of a sure hole."""

import pytest
from helpers import play_carelessly, play_round, run, set_clock

import garden_golf as gg


def clear(player):
    while moves := gg.sure_moves(player.shown.body.view):
        player.play(moves[0])


def next_step(player):
    (only,) = player.open("home").entries[0]
    return only


def test_five_lessons_lead_to_the_first_course(golfer, player):
    assert next_step(player).label == "Learn to play"
    assert "so it fits" in player.open("play").body.lesson[0]
    for number in range(1, 6):
        assert f"Lesson {number} of 5" in player.shown.body.lesson[0]
        assert player.shown.body.show_unseen
        clear(player)
        assert player.shown.body.banner == "Flawless!"
        player.press("enter")
    assert (golfer.scorecard.course, player.shown.route) == (1, "play")
    assert player.shown.body.view.legal_moves()[0] != "d"
    assert "Each card left is a stroke" in player.shown.body.lesson[1]
    assert "5 of 108 cleared, 5 flawless" in player.open("green").detail
    assert player.shown.entries[1][0].about == "✦✦✦✦✦····"


def test_only_the_end_says_that_certainty_went_and_then_shows_why(golfer, player):
    player.open("sure/5")
    player.play(player.shown.body.view.legal_moves()[0])
    assert not gg.is_sure(golfer.view)
    assert player.said == ""
    assert player.press("h").said[0].startswith("The caddie suggests")
    assert len(player.shown.said) == 1
    while moves := golfer.view.legal_moves():
        player.play(moves[-1])
    assert "Certainty went at move 1" in player.said
    assert "drawing was sure. If the stock then comes" in player.said
    end = player.press("s").body.view
    assert (player.shown.title, end.is_over, end.cleared) == ("Where certainty went", True, False)
    assert player.act("seek", "0").body.advised == "d"
    player.press("r")
    assert (golfer.scorecard.go, golfer.scorecard.hole.moves) == (2, ())


@pytest.mark.parametrize("what", ["daily", "sure"])
def test_a_daily_is_shared_first(golfer, player, monkeypatch, quick_caddie, what):
    set_clock(monkeypatch, "2027-01-04T09:00:00")
    if what == "daily":
        card, mark = play_round(golfer, daily=True), "⛳ 9 cleared"
        assert "streak 1 day" in str(player.open("home").entries)
    else:
        player.open("sure/today")
        clear(player)
        card, mark = golfer.scorecard, "Sure hole 2027-01-04 · 💎 Flawless · first go"
    first = player.open(f"card/{card.id}").offers[0]
    assert (first.label, first.rank) == ("Share", "main")
    assert mark in player.press("c").keepsake.text


def test_blind_play_stands_beside_par_where_cards_are_hidden(golfer, player):
    golfer.start(deal=1, layout="tripeaks")
    expected = min(gg.advise(golfer.view).expected.values())
    assert f"Blind play {expected:.1f}" in player.open("play").body.sign[1]


def test_one_star_is_not_the_whole_verdict_on_a_well_played_hole(golfer, player):
    golfer.start(deal=7, layout="4x4")
    while not golfer.view.is_over:
        golfer.play(gg.advise(golfer.view).move)
    assert player.open("play").body.stars == 1
    assert "Well played" in player.said


def test_a_friend_sees_the_course_and_which_holes_had_help(golfer, player, quick_caddie):
    golfer.start(course=3)
    for number in range(1, 10):
        if number == 1:
            golfer.peek()
        play_carelessly(golfer)
        golfer.next_hole()
    with gg.Golfer() as friend:
        card = friend.start(code=golfer.code(golfer.scorecard))
        assert [hole.rival_helped for hole in card.holes] == [True] + [False] * 8
        shown = type(player)(friend).open("play")
        assert (shown.title, shown.body.green.garden) == ("Herb Spiral", 3)
        assert "with help" in shown.said[-1]
        assert friend.card(card.id).hole.rival_helped


def test_the_plain_game_shows_the_sorted_stock_and_the_verdict():
    lines = run("play", "--sure", 2, "--plain", stdin="d d" + " 1 2 3" * 6).stdout
    assert "To come: 7 Q." in lines
    assert "Certainty went at move 1, by drawing" in lines


def test_a_sure_hole_with_one_card_left_gets_no_cheer(golfer, player, monkeypatch):
    monkeypatch.setattr("garden_golf._game.choosing.shuffled", lambda start, _seed: start)
    player.open("sure/2")
    for move in ["1", "2", "1", "3", "3", "d", "d"]:
        moved = player.act("move", move, wait=False).body.moved
    assert golfer.scorecard.hole.over_par == -1
    assert not moved.is_a_moment
