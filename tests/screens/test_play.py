"""Playing a hole, and its end."""

import threading

import pytest
from helpers import best_line, play_round

import garden_golf as gg

BEST = best_line(gg.deal(2))


def test_a_newcomer_is_taught_from_the_position_and_only_on_the_first_hole(golfer, player):
    golfer.start(deal=1)
    assert "so draw a new card: tap the stock" in player.open("play").body.lesson[0]
    assert "at best, 6 cards must stay" in player.said
    assert "so it fits: tap it" in player.play("d").body.lesson[0]
    assert not player.press("h").body.lesson
    play_round(golfer, deal=2)
    golfer.start(deal=3)
    assert not player.open("play").body.lesson


def test_the_tee_names_the_challenger_and_explains_practice(golfer, player):
    code = golfer.code(play_round(golfer, deal=2))
    with gg.Golfer() as friend:
        friend.start(code=code)
        newcomer = type(player)(friend)
        assert newcomer.open("play").body.lesson
        assert "Your challenger scored 0" in newcomer.said
    golfer.start(course=5)
    assert "This round is practice" in " ".join(player.open("play").said)


def test_a_move_that_does_not_fit_is_refused_in_words(golfer, player):
    golfer.start(deal=1)
    player.open("play")
    assert player.play("1").is_refusal
    assert "4♥ does not go on 10♥" in player.said
    assert (player.play("d").is_refusal, player.said) == (False, "")


def test_a_cleared_hole_is_celebrated_and_leads_on(golfer, player):
    golfer.start(deal=2)
    player.open("play")
    assert player.press("v").is_refusal
    table = player.play(BEST).body
    assert (table.banner, table.stars, table.moved.is_a_moment) == ("Hole in one!", 3, True)
    assert "Score 0, par 2, 3 stars" in player.said
    assert player.press("enter").route == f"card/{golfer.scorecard.id}"


def test_a_tour_restart_asks_before_it_charges(golfer, player):
    golfer.start(deal=1, tour=True)
    player.open("play")
    player.play("d d")
    assert "costs 2 Tour strokes" in player.press("x").question.text
    assert player.play("d").question is None
    player.act("confirm")
    player.press("x")
    player.act("cancel")
    assert golfer.scorecard.hole.penalty == 0
    player.press("x")
    player.act("confirm")
    assert (golfer.scorecard.hole.penalty, golfer.scorecard.hole.moves) == (3, ())


def test_a_hint_is_help_only_once_it_is_given(golfer, player):
    golfer.start(deal=2)
    player.open("play")
    assert player.press("h", wait=False).waiting
    job = player.screen.job
    player.play("d")
    assert player.screen.finish(job, job.run()).body.advised is None
    assert not golfer.scorecard.hole.helped
    advised = player.press("h").body.advised
    assert (advised, golfer.scorecard.hole.helped) == (gg.advise(golfer.view).move, True)
    player.press("enter")
    assert golfer.scorecard.hole.moves == ("d", advised)


def test_a_job_that_fails_is_told_and_costs_nothing(golfer, player):
    golfer.start(deal=2)
    player.open("play")
    player.press("p", wait=False)
    shown = player.screen.finish(player.screen.job, gg.LimitError("that is too hard"))
    assert (shown.said, shown.waiting, golfer.scorecard.hole.helped) == (
        ("That is too hard.",),
        "",
        False,
    )


def test_a_finished_hole_is_set_against_the_handicap(golfer, player):
    play_round(golfer, course=1)
    golfer.handicaps()
    golfer.start(deal=2)
    player.open("play")
    player.play(BEST)
    assert "Your handicap allows" in player.said


def test_no_screen_starts_a_thread(golfer, player, monkeypatch):
    card = play_round(golfer, deal=2)
    golfer.start(deal=1)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    routes = ["play", "home", "map", "calendar", "quick", "rounds", "holes", "record", "practice"]
    for route in (*routes, "review/1", "show/1/caddie", f"card/{card.id}"):
        assert player.open(route, wait=False).title
    player.open("home")
    assert player.choose("daily").route == "play"
    assert player.press("h", wait=False).waiting


@pytest.mark.parametrize(
    "route", ["nowhere", "review/9", "review/x.0", "card/x", "map/31", "practice/0"]
)
def test_a_route_that_is_not_there_is_refused(player, route):
    with pytest.raises(gg.GardenGolfError):
        player.open(route)


def test_a_hint_marks_its_rival_and_its_named_cards_while_its_reason_is_shown(golfer, player):
    golfer.start(board=gg.parse_board("Talon: 2C 2D\nPile: 8H\nJS TS 9H\n9C\nKD\n" + ":\n" * 4))
    player.open("play")
    table = player.press("h").body
    assert (table.advised, table.worse) == ("1", "2")
    assert [str(table.view.table[place - 1]) for place in table.named_places] == ["TS", "JS"]
    assert "9♥ uncovers 10♠" in player.said
    assert player.play("3").body.comparison is None
    golfer.change_settings(show_risk=False)
    table = player.press("h").body
    assert (table.worse, table.named_places) == ("2", ())
