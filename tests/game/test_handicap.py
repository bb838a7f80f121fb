import threading

import pytest
from helpers import after, best_line, play_all, play_carelessly, play_round, run, run_json

import garden_golf as gg
from garden_golf._analysis.club import club_line
from garden_golf._game.handicap import Rating, handicap_from
from garden_golf._game.hole import HolePlay
from garden_golf._screens.play import PlayScreen
from garden_golf._screens.screen import Context
from garden_golf._words.holes import against_handicap
from garden_golf._words.wording import PLAIN


def holes_worth(golfer):
    return sum(handicap.holes for handicap in golfer.handicaps())


def choices(number, draws):
    return sum(len(after(gg.deal(number), ["d"] * n).legal_moves()) > 1 for n in range(draws))


def play_deals(golfer, numbers, line_of):
    for number in numbers:
        golfer.start(deal=number)
        play_all(golfer, line_of(gg.deal(number)))


def caddie_line(position):
    while not position.is_over:
        cards = gg.advise(position).run if position.legal_moves() != ("d",) else ()
        position = after(position, cards)
        yield from cards
        if "d" in position.legal_moves():
            position = position.play("d")
            yield "d"


def test_the_caddie_rates_near_zero_and_the_club_player_far_above():
    caddie, club = gg.Golfer(), gg.Golfer()
    play_deals(caddie, range(1, 10), caddie_line)
    play_deals(club, range(1, 10), club_line)
    (low,), (high,) = caddie.handicaps(), club.handicaps()
    assert 0 <= low.strokes < 2
    assert 30 < high.strokes < 70
    assert 5 < high.margin < 35


@pytest.mark.parametrize(
    ("events", "rated"),
    [
        ("3 undo 5 d", "5 d"),
        ("3 restart d", "d"),
        ("3 d undo undo 5", "3 d"),
        ("3 d d restart 5", "3 d d"),
        ("3 hint undo 5 d", "3"),
        ("peek 3 d", ""),
        ("d known d", "d"),
    ],
)
def test_which_decisions_are_rated(events, rated):
    hole = HolePlay("", gg.deal(2), 0, 2)
    for event in events.split():
        hole.add(event)
    assert hole.rated_moves == tuple(rated.split())


@pytest.mark.usefixtures("quick_caddie")
class TestWhatCounts:
    @pytest.fixture
    def rated(self, golfer):
        """Nine holes, with one draw past a card that fits in each."""
        numbers = [n for n in range(1, 40) if len(gg.deal(n).legal_moves()) > 1][:9]
        for number in numbers:
            assert "classic" not in run_json("stats")[0]["handicap"]
            golfer.start(deal=number)
            golfer.play("d")
            play_carelessly(golfer)
        assert run_json("stats")[0]["handicap"] == {"classic": 9.0}
        self.first = numbers[0]
        return golfer

    def strokes(self, golfer):
        return golfer.handicaps()[0].strokes

    def test_a_peek_improves_nothing(self, rated):
        rated.start(deal=100)
        rated.peek()
        play_carelessly(rated)
        assert (self.strokes(rated), holes_worth(rated)) == (9, 9)

    @pytest.mark.parametrize("back", ["undo", "restart", "new round", "other rules"])
    def test_reading_the_stock_improves_nothing(self, rated, back):
        rated.start(deal=2 + 10**6, rules="wrap" if back == "other rules" else None)
        play_all(rated, "d " * 16)
        if back == "undo":
            for _ in range(16):
                rated.undo()
        elif back == "restart":
            rated.restart()
        else:
            rated.start(deal=2 + 10**6, new=True)
        before = rated.handicaps()
        play_carelessly(rated)
        assert rated.handicaps() == before
        assert self.strokes(rated) >= 9

    def test_a_second_attempt_improves_nothing_even_as_a_board(self, rated):
        for wish in ({"deal": self.first}, {"board": gg.deal(self.first)}):
            rated.start(**wish)
            play_carelessly(rated)
        assert (self.strokes(rated), holes_worth(rated)) == (9, 9)

    def test_looking_ahead_in_a_second_window_ends_the_rating_in_both(self, rated, home):
        rated.start(deal=100)
        with gg.Golfer(home) as other:
            other.start(deal=100)
            rated.play("d")
            play_carelessly(other)
        play_carelessly(rated)
        assert holes_worth(rated) == pytest.approx(9 + choices(100, 1) / 30, abs=0.01)

    def test_a_hole_that_is_left_counts_in_part_and_the_hole_in_play_not_yet(self, rated):
        rated.start(deal=100)
        play_all(rated, "d " * 8)
        assert holes_worth(rated) == 9
        rated.start(deal=101)
        assert holes_worth(rated) == pytest.approx(9 + choices(100, 8) / 30, abs=0.01)

    def test_each_rule_set_has_its_own_and_tour_and_other_layouts_none(self, rated):
        for wish in ({"rules": "wrap"}, {"tour": True}, {"layout": "tripeaks"}):
            rated.start(deal=100 + len(rated.holes()), **wish)
            play_carelessly(rated)
        assert {str(h.rules): h.holes for h in rated.handicaps()} == {"classic": 10, "wrap": 1}

    def test_forced_draws_improve_nothing(self, rated):
        for number in [n for n in range(100, 140) if gg.deal(n).legal_moves() == ("d",)]:
            rated.start(deal=number)
            rated.play("d")
            rated.undo()
        assert (self.strokes(rated), holes_worth(rated)) == (9, 9)

    @pytest.mark.parametrize("layout", ["black-hole", "all-in-a-row", "8x5", "7x6"])
    def test_a_look_at_the_deal_in_another_layout_ends_its_rating(self, rated, layout):
        rated.start(deal=100, layout=layout)
        rated.start(deal=100)
        play_carelessly(rated)
        assert holes_worth(rated) == 9

    def test_a_hole_and_a_round_are_set_against_the_handicap(self, rated):
        screen = PlayScreen(Context(rated, PLAIN, "", ""))
        shown = screen.show()
        while job := screen.job:
            shown = screen.finish(job, job.run())
        assert shown.said[-1] == (
            "Your choices cost 1.0 strokes. Your handicap allows 1.0: you played to it."
        )
        (handicap,) = rated.handicaps()
        assert against_handicap(handicap, gg.Split(40, 3, 0, 0), 9).endswith("you beat it by 6.0.")
        assert against_handicap(handicap, gg.Split(0, 3, 0, 0), 1).endswith("missed it by 2.0.")


def test_the_window_is_the_last_45_holes_worth():
    ratings = [Rating.level(1, 100.0)] * 5 + [Rating.level(0.5, 1.0)] * 90
    handicap = handicap_from(gg.CLASSIC, ratings)
    assert (handicap.strokes, handicap.margin, handicap.holes) == (18, 0, 45)
    assert handicap.trend[0] > handicap.trend[-2] > handicap.trend[-1]


def test_rating_goes_on_in_the_background_and_never_holds_up_a_move(monkeypatch):
    started, may_finish, finished = threading.Event(), threading.Event(), threading.Event()

    def slow(start, line, **_):
        started.set()
        assert may_finish.wait(60)
        finished.set()
        return [({move: 0.0}, False) for move in line]

    monkeypatch.setattr("garden_golf._game.rating.values_along", slow)
    with gg.Golfer(background=True) as golfer:
        play_round(golfer, deal=2)
        assert started.wait(60)
        golfer.start(deal=3)
        play_all(golfer, best_line(gg.deal(3)))
        assert not finished.is_set()
        may_finish.set()
        assert finished.wait(60)


def test_a_rounds_luck_is_that_of_each_card_in_its_review(golfer):
    golfer.start(deal=7, tour=True)
    golfer.play("d")
    golfer.undo()
    with pytest.raises(gg.IllegalMoveError, match="finish first"):
        golfer.split(golfer.scorecard)
    play_carelessly(golfer)
    split, review = golfer.split(golfer.scorecard), golfer.review()
    assert split.luck == pytest.approx(sum(step.luck for step in review.steps), abs=0.3)
    assert (split.lost, split.penalty) == (pytest.approx(review.lost), 1)
    assert split.expected == pytest.approx(review.expected, abs=0.3)


def test_a_chosen_hole_has_no_luck_and_the_same_deal_by_its_number_has(golfer):
    hole = gg.load_course(1).holes[0]
    for wish, has_luck in (({"course": 1, "hole": 1}, False), ({"deal": hole.deal}, True)):
        golfer.start(**wish)
        play_all(golfer, best_line(hole.position))
        assert (golfer.split(golfer.scorecard).luck < -1) == has_luck
        assert ("luck" in run("review").stdout) == has_luck
