"""The clubhouse, the card, the list of rounds, and choosing what to play."""

import datetime

import pytest
from helpers import play_all, play_carelessly, play_round, set_clock

import garden_golf as gg
from garden_golf._game.challenge import code_for
from garden_golf._game.origin import origin_of

WRAP_TOUR = gg.Terms(gg.GOLF, gg.WRAP, tour=True)
TOPIARY_CODE = "GG2-BR0938C2-E7XN5FR6-6ZHKZZ3C-ZYNFFWQ4-ZTNHZRZN-ZG1DA6GS-90AHQQ0T-B1E9WG03-BBMR"


def labels(shown):
    return [f"{entry.label}: {entry.about}" for group in shown.entries for entry in group]


def test_a_card_names_its_medal_and_leads_to_the_next_course(golfer, player):
    card = play_round(golfer, course=1, rules="wrap", tour=True)
    summary = player.open(f"card/{card.id}").body
    assert (summary.medal, summary.earned[0]) == (
        "gold",
        "Window Box: gold medal, with 27 of 27 stars.",
    )
    assert any("skill" in line for line in summary.split)
    assert player.press("k").keepsake.text == golfer.code(card)
    assert player.press("n").title == "Cottage Path"
    assert golfer.scorecard.terms == WRAP_TOUR


def test_the_topiary_keeps_its_best_round_and_is_sent_as_a_short_code(golfer, player):
    assert "The Topiary: nine shapes in cards" in labels(player.open("home"))
    tees = [(hole.deal, hole.position) for hole in gg.load_course("topiary").holes]
    card = golfer.start(course="topiary")
    for _, start in tees:
        play_all(golfer, gg.solve(start).moves)
        golfer.next_hole()
    assert "The Topiary: best round -18, 27★" in labels(player.open("home"))
    code = player.open(f"card/{card.id}", wait=False).body.code
    assert (code, player.shown.notes) == (TOPIARY_CODE, ["Wrap, no stock bonus"])
    sent = gg.Golfer().start(code=code)
    assert (sent.title, sent.terms, origin_of(sent)) == (card.title, card.terms, "chosen")
    assert [(h.name, h.rival) for h in sent.holes] == [(h.name, 0) for h in card.holes]
    assert code_for(tees[::-1], False, None) is None


@pytest.mark.parametrize("wish", [{"daily": True}, {"course": 2, "hole": 4}, {"quick": True}])
def test_a_replay_has_the_same_holes_and_terms(golfer, player, wish):
    card = play_round(golfer, **wish, rules="wrap", tour=True)
    player.open(f"card/{card.id}")
    player.press("r")
    again = golfer.scorecard
    assert (again.terms, again.official, again.turn) == (WRAP_TOUR, False, 0)
    assert [(h.deal, h.number) for h in again.holes] == [(h.deal, h.number) for h in card.holes]


def test_any_round_is_carried_on_opened_or_reviewed_from_the_list(golfer, player):
    play_round(golfer, deal=4, layout="black-hole")
    for number in range(1, 24):
        golfer.start(deal=number)
        golfer.play("d")
    assert sum("Carry on" in label for label in labels(player.open("home"))) == 4
    player.choose("Your rounds")
    older = player.choose("Older").route
    player.choose("Deal 2 ")
    assert player.choose("Carry on").title == "Deal 2"
    player.open(older)
    player.choose("Black Hole")
    assert player.choose("Review hole 1").body.panel.review.start == gg.deal(4, layout="black-hole")
    assert player.act("back").title == "Your card: Deal 4"


def test_a_round_is_discarded_only_when_that_is_confirmed(golfer, player):
    card = golfer.start(course=1)
    play_carelessly(golfer)
    golfer.next_hole()
    play_all(golfer, "d")
    player.open(f"card/{card.id}")
    assert "keeps its 1 finished hole" in player.choose("Discard").question.text
    player.act("cancel")
    assert len(golfer.record().unfinished) == 1
    player.choose("Discard")
    assert labels(player.act("confirm")) == []
    assert (golfer.record().unfinished, len(golfer.holes())) == ((), 1)
    assert player.open("play").detail == "Hole 1 of 9"


def test_the_clubhouse_counts_down_and_offers_each_days_daily(golfer, player, monkeypatch):
    set_clock(monkeypatch, "2027-03-02T21:30")
    assert "Today's daily: 2h 30m left, streak 0 days" in labels(player.open("home"))
    card = play_round(golfer, daily=True)
    assert "Today's daily: -18, 27★, streak 1 day; next in 2h 30m" in labels(player.open("home"))
    assert player.choose("daily").route == f"card/{card.id}"
    player.open("home")
    set_clock(monkeypatch, "2027-03-03T00:01")
    player.shown = player.screen.show()
    assert player.choose("daily").title == "Daily 2027-03-03"


def test_the_calendar_opens_a_card_or_plays_a_day(golfer, player, monkeypatch):
    set_clock(monkeypatch, "2027-03-02T12:00")
    card = play_round(golfer, daily=True)
    assert player.open("calendar/2099-01-01").body.chosen == datetime.date(2027, 3, 2)
    assert player.press("enter").route == f"card/{card.id}"
    player.open("calendar")
    assert "practice" in player.choose("2027-03-01").notes


def test_the_map_plays_under_the_terms_that_it_shows(golfer, player):
    player.open("map")
    player.press("w")
    assert player.press("t").notes == ["Wrap, Tour"]
    player.choose("Herb Spiral")
    assert player.choose("7. ").detail == "Hole 7"
    assert golfer.scorecard.terms == WRAP_TOUR


def test_switches_add_to_a_boards_own_rules_and_leave_a_code_alone(golfer, player):
    code = golfer.code(play_round(golfer, deal=2))

    def with_must_play(*choice):
        player.open("quick")
        player.choose("Must-play")
        player.choose(*choice)
        return str(golfer.scorecard.terms)

    assert with_must_play("typed board", "", str(gg.deal(1, "wrap")).encode()) == "Wrap, must-play"
    assert with_must_play("challenge code", code) == "Classic"
    assert with_must_play("numbered deal", "#617") == "Classic, must-play"


def test_files_are_opened_with_their_notes_or_refused_by_name(golfer, player):
    player.open("quick")
    assert player.choose("course file", "c.toml", b"deals = [1]").is_refusal
    assert "c.toml: the course has no name" in player.said
    course = b'name = "Mine"\nrules = "queens"\n[[holes]]\ndeal = 1\nqueens = {par = 20}'
    assert player.choose("course file", "c.toml", course).notes == ["Queens"]
    assert "par is 8, not 20" in player.said
    player.open("quick")
    assert player.choose("board file", "b", b"Talon: 2\nPile: 3\n4\n\n5\n6\n7\n8\n9\n").title == "b"
    assert "line 4: a blank line" in player.said


def test_a_record_is_exported_and_imported(golfer, player):
    play_round(golfer, deal=2)
    player.open("record")
    player.press("e")
    exported = player.choose("Export").keepsake.text.encode()
    with gg.Golfer() as other:
        there = type(player)(other)
        there.open("transfer")
        assert there.choose("Import", "cut.jsonl", exported[:-30]).is_refusal
        assert (other.holes(), "cut.jsonl" in there.said) == ((), True)
        there.choose("Import", "all.jsonl", exported)
        assert (other.holes(), there.said[:13]) == (golfer.holes(), "Added 1 round")


def test_a_daily_that_was_only_looked_at_is_not_to_carry_on_with(player):
    player.open("daily")
    assert not any("Carry on" in label for label in labels(player.open("home")))
    player.open("daily")
    player.play("d")
    assert labels(player.open("home"))[0].startswith("Carry on: Daily")


@pytest.mark.parametrize("is_played", [False, True])
def test_a_screen_left_open_overnight_offers_the_new_daily(golfer, player, monkeypatch, is_played):
    set_clock(monkeypatch, "2027-03-02T22:00")
    shown = player.open(f"card/{play_round(golfer, daily=True).id}" if is_played else "daily")
    assert (shown.offer_for("y"), shown.refresh > 0) == (None, True)
    set_clock(monkeypatch, "2027-03-03T07:00")
    player.shown = player.screen.show()
    assert player.press("y").title == "Daily 2027-03-03"
