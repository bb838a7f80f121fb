"""Playing sure holes: flawless clears, fresh stocks, and where certainty went."""

import datetime

import pytest
from helpers import after, play_all, play_surely, set_clock, shuffled
from oracle import Oracle

import garden_golf as gg
from garden_golf._analysis.certainty import find_lapse, is_flawless
from garden_golf._analysis.club import club_line
from garden_golf._courses.putting_green import green_hole
from garden_golf._model.position import replay


def test_a_flawless_clear_is_kept_and_travels(golfer, home):
    card = golfer.start(sure=12)
    assert (card.sure, card.go, card.hole.best, card.hole.par) == (12, 1, 0, 2)
    play_surely(golfer)
    assert (golfer.scorecard.hole.flawless, golfer.scorecard.hole.stars) == (True, 3)
    with gg.Golfer(home) as later, gg.Golfer() as elsewhere:
        elsewhere.import_record(later.export_record())
        for each in (later, elsewhere):
            assert each.record().sure_holes == (gg.SureRecord(12, 1, True, True),)
            assert each.card().hole.flawless
            assert each.holes()[0].hole.flawless


@pytest.mark.parametrize("blot", ["undo", "hint", "peek"])
def test_undo_or_help_spoils_it(golfer, blot):
    golfer.start(sure=12)
    golfer.play(gg.sure_moves(golfer.view)[0])
    getattr(golfer, blot)()
    play_surely(golfer)
    assert golfer.record().sure(12) == gg.SureRecord(12, 1, cleared=True, flawless=False)


def test_each_go_has_its_own_order_and_an_unfinished_one_keeps_its_own(golfer):
    orders = set()
    golfer.start(sure=100)
    for go in range(1, 4):
        golfer.play("d")
        assert (golfer.start(sure=100).hole.moves, golfer.scorecard.go) == (("d",), go)
        play_all(golfer, ["d"] * golfer.view.stock_left)
        while moves := golfer.view.legal_moves():
            golfer.play(moves[0])
        orders.add(golfer.reveal()[0].stock)
        if go == 1:
            golfer.restart()
        else:
            golfer.replay(golfer.scorecard)
    assert len(orders) == 3
    assert golfer.record().sure(100) == gg.SureRecord(100, goes=3)


def test_hints_clear_it_whatever_the_order(golfer):
    for number in (5, 30, 50):
        golfer.start(sure=number)
        while not golfer.view.is_over:
            advice = golfer.hint()
            assert advice.move in gg.sure_moves(golfer.view)
            golfer.play(advice.move)
        assert golfer.view.cleared


def test_sure_holes_are_in_no_tally_and_no_handicap(golfer):
    golfer.start(sure=108)
    play_surely(golfer)
    assert (golfer.record().tallies, golfer.handicaps()) == ((), ())
    assert len(golfer.record().recent) == 1


def test_a_dates_hole_is_the_same_for_everyone_and_is_no_daily(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-01-04T09:00:00")
    golfer.change_settings(tour=True, wrap_courses=True)
    card, other = golfer.start(sure=True), gg.Golfer()
    other.start(sure=datetime.date(2027, 1, 4))
    assert (card.sure, card.terms.tour, golfer.view) == (other.scorecard.sure, False, other.view)
    play_surely(golfer)
    assert (golfer.record().streak, golfer.record().sure(card.sure).flawless) == (0, True)


@pytest.mark.parametrize(
    "wish",
    [
        {"sure": 0},
        {"sure": "1"},
        {"sure": datetime.datetime(2027, 1, 1)},
        {"sure": 1, "rules": "wrap"},
        {"sure": 1, "tour": True},
        {"sure": 1, "layout": "golf"},
        {"sure": 1, "deal": 1},
        {"sure": 1, "hole": 1},
    ],
)
def test_a_wish_that_does_not_suit_is_refused(golfer, wish):
    with pytest.raises(gg.ArgumentError):
        golfer.start(**wish)


def test_the_slip_is_the_one_that_the_oracle_finds():
    endings = set()
    for seed in range(60):
        start = shuffled(green_hole(10 + seed % 9), seed)
        moves = club_line(start, seed)
        trail = replay(start, moves)
        sure = [(oracle := Oracle(at)).sure_moves(oracle.start) for at in trail]
        slips = [n for n, move in enumerate(moves) if sure[n] and move not in sure[n]]
        lapse = find_lapse(start, moves, lambda _: None)
        assert is_flawless(start, moves) == (lapse is None) == (not slips)
        if lapse:
            index, oracle = lapse.move_index, Oracle(trail[lapse.move_index])
            assert (index, {*lapse.sure}) == (slips[0 if trail[-1].cleared else -1], sure[index])
            chance = -oracle.blind_moves(oracle.start, for_clearing=True)[moves[index]]
            assert lapse.chance == pytest.approx(float(chance), abs=0.005)
            assert after(lapse.beaten, moves[:index]).view == trail[index].view
            assert lapse.is_hopeless != gg.solve(after(lapse.beaten, moves[: index + 1])).cleared
            assert Oracle(lapse.beaten).replay(lapse.line) > 0
            endings.add(trail[-1].cleared)
    assert endings == {False, True}
