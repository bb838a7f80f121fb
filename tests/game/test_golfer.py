import datetime
import tempfile
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from helpers import after, best_line, play_all, play_carelessly, play_round, set_clock
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import garden_golf as gg
from garden_golf._words.rounds import share_text

BEST = best_line(gg.deal(2))


def test_a_golfer_without_a_folder_keeps_a_record_and_writes_nothing(tmp_path):
    golfer = gg.Golfer()
    card = play_round(golfer, course=1, rules="wrap")
    assert (card.closed, card.stars, card.over_par) == (True, 27, -18)
    assert golfer.start().title == "Cottage Path"
    assert (golfer.record().courses_open, golfer.saved, golfer.notices()) == (2, False, ())
    assert list(tmp_path.iterdir()) == []


def test_a_course_whose_holes_have_their_own_layouts_is_kept_whole(golfer, home):
    deals = [gg.deal(1, "wrap", layout=name) for name in ("3x2", "escalator")]
    course = gg.course_from("Pair", deals)
    assert str(golfer.start(course=course).terms) == "Mixed layouts, Wrap"
    play_carelessly(golfer)
    golfer.next_hole()
    golfer.play("d")
    with gg.Golfer(home) as again:
        assert again.start(course=course).turn == golfer.scorecard.turn
        assert again.view == course.holes[1].position.play("d").view
        assert again.record().tallies[0].terms.layout is None
    with pytest.raises(ValueError, match="a layout for each hole"):
        golfer.start(course=course, layout="3x2")


def test_what_it_returns_never_changes_afterwards(golfer):
    card = golfer.start(deal=2)
    assert (card.hole.score, card.hole.stars, card.hole.par) == (None, None, 2)
    play_all(golfer, BEST)
    assert card.hole.moves == ()
    assert (golfer.scorecard.hole.score, golfer.scorecard.hole.stars) == (0, 3)
    assert len({card, golfer.scorecard, golfer.record(), golfer.view, golfer.settings}) == 5
    with pytest.raises(FrozenInstanceError):
        card.hole.score = 0


@pytest.mark.parametrize(
    "wish",
    [
        {"deal": 1, "quick": True},
        {"deal": 0},
        {"course": 31},
        {"course": 1, "rules": "queens"},
        {"course": 1, "layout": "tripeaks"},
        {"course": 1, "hole": 10},
        {"deal": 1, "hole": 1},
        {"deal": 1, "clearable": True},
        {"daily": "2027-01-01"},
        {"tour": "yes"},
        {"code": 5},
        {"board": 5},
        {"layout": "9x9"},
    ],
    ids=str,
)
def test_a_wish_that_makes_no_sense_is_refused(golfer, wish):
    with pytest.raises(gg.ArgumentError):
        golfer.start(**wish)


def test_what_cannot_be_done_now_is_refused(golfer):
    with pytest.raises(gg.IllegalMoveError, match="no round"):
        golfer.play("d")
    golfer.start(deal=2)
    for call in (golfer.undo, golfer.redo, golfer.next_hole, golfer.review, golfer.reveal):
        with pytest.raises(gg.IllegalMoveError):
            call()
    for move in ("undo", "hint", None):
        with pytest.raises(gg.IllegalMoveError, match="not a move"):
            golfer.play(move)
    with pytest.raises(gg.ArgumentError, match="no setting"):
        golfer.change_settings(colour=True)
    golfer.close()
    with pytest.raises(gg.IllegalMoveError, match="closed"):
        golfer.play("d")


def test_a_hint_for_a_position_that_has_gone_is_not_given_and_not_marked(golfer):
    golfer.start(deal=2)
    with pytest.raises(gg.IllegalMoveError, match="has changed"):
        golfer.hint(lambda _share: golfer.scorecard.hole.moves or golfer.play("d"))
    assert not golfer.scorecard.hole.helped
    assert golfer.hint() == gg.advise(golfer.view)
    assert golfer.scorecard.hole.helped


def test_own_rules_and_layouts_are_saved_and_found_by_their_values(home, golfer):
    pyramid = gg.Layout.from_covers(6, {1: [2, 3], 2: [4, 5], 3: [5, 6]}, face_down=True)
    upward = gg.Rules.from_table({"A": "2"}, name="'; DROP", must_play=True)
    first = golfer.start(deal=1, layout=pyramid, rules=upward)
    golfer.play("d")
    golfer.start(deal=1, layout=gg.Layout.from_columns([5] * 7, name="mine"))
    with gg.Golfer(home) as later:
        assert later.start(deal=1, layout=pyramid, rules=upward).id == first.id
        assert later.view == gg.deal(1, upward, layout=pyramid).play("d").view
        assert later.start(deal=1).id == golfer.scorecard.id


def test_a_board_is_played_under_the_rules_asked_for_or_else_its_own(golfer):
    Path("mine.txt").write_text(str(gg.deal(1)))
    assert golfer.start(board=gg.deal(1, "wrap")).terms.rules == gg.WRAP
    assert golfer.start(board=str(gg.deal(1)), rules="queens").terms.rules == gg.QUEENS
    assert golfer.start(board=Path("mine.txt")).title == "mine.txt"


def test_one_hole_is_replayed_for_its_stars(golfer):
    golfer.start(course=1)
    while not golfer.scorecard.closed:
        while "d" in golfer.view.legal_moves():
            golfer.play("d")
        play_carelessly(golfer)
        golfer.next_hole()
    terms = golfer.scorecard.terms
    whole = golfer.record().course(1, terms)
    assert whole.stars == (1,) * 9
    card = play_round(golfer, course=1, hole=4)
    assert [(hole.number, hole.name) for hole in card.holes] == [(4, "Beehive Bend")]
    assert golfer.record().course(1, terms).stars == (1, 1, 1, 3, 1, 1, 1, 1, 1)
    assert golfer.record().course(1, terms).over_par == whole.over_par
    play_round(golfer, course=2, hole=9)
    assert golfer.record().courses_open == 2


def test_a_quick_round_can_be_kept_to_deals_that_clear(golfer):
    golfer.change_settings(clearable=True)
    kept = golfer.start(quick=True)
    assert max(gg.best_scores([hole.deal for hole in kept.holes])) <= 0
    assert golfer.start(quick=True, clearable=False).id != kept.id
    with pytest.raises(gg.LimitError, match="can be cleared"):
        golfer.start(quick=True, layout="2x20")


def test_the_first_daily_begun_on_its_day_is_official_under_each_rule_set(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    looked_at = golfer.start(daily=True, tour=True)
    first = golfer.start(daily=True)
    assert first.official
    assert not golfer.card(looked_at.id).official
    golfer.play("d")
    assert not golfer.start(daily=True, new=True).official
    assert not golfer.start(daily=True, tour=True).official
    assert golfer.start(daily=True, rules="wrap").official
    golfer.play("d")
    assert not golfer.start(daily=datetime.date(2027, 2, 28)).official
    record = golfer.record()
    assert len(record.dailies) == 2
    assert first.id in [each.id for each in record.unfinished]


def test_the_shared_text_tells_the_truth(golfer, monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    golfer.start(daily=True)
    golfer.play("d")
    golfer.undo()
    golfer.peek()
    while not golfer.scorecard.closed:
        play_carelessly(golfer)
        golfer.next_hole()
    official = golfer.scorecard
    text = share_text(official, official)
    assert text.endswith("undo on 1 hole · 1 helped")
    flowers = {
        flower: hole.over_par
        for flower, hole in zip(text.split("\n")[1], official.holes, strict=True)
    }
    assert flowers["🌱"] <= 6 < flowers["🍂"]
    replay = play_round(golfer, daily=True)
    assert share_text(replay, golfer.official(replay)).startswith(f"{text}\nReplay: -18")
    assert "replay" in share_text(replay, None)
    assert golfer.record().dailies[0].over_par == official.over_par


class PlayAndResume(RuleBasedStateMachine):
    """The game against a model made of two lists and a count."""

    @initialize(tour=st.booleans())
    def begin(self, tour):
        self.folder = tempfile.TemporaryDirectory()
        self.golfer = gg.Golfer(self.folder.name)
        self.start, self.tour = after(gg.deal(2), BEST.split()[:-6]), tour
        self.golfer.start(board=self.start, tour=tour)
        self.done, self.undone, self.strokes, self.result = [], [], 0, None

    def teardown(self):
        if hasattr(self, "folder"):
            self.golfer.close()
            self.folder.cleanup()

    def position(self):
        return after(self.start, self.done)

    def made(self, move):
        self.done.append(move)
        if self.position().is_over:
            self.result = self.position().score + self.strokes

    @precondition(lambda self: not self.position().is_over)
    @rule(choice=st.integers(0, 7))
    def play(self, choice):
        moves = self.position().legal_moves()
        move = moves[choice % len(moves)]
        self.golfer.play(move)
        self.undone = self.undone[1:] if self.undone[:1] == [move] else []
        self.made(move)

    @precondition(lambda self: self.done)
    @rule(all_of_them=st.sampled_from([False, False, False, True]))
    def undo(self, all_of_them):
        self.golfer.restart() if all_of_them else self.golfer.undo()
        for _ in range(len(self.done) if all_of_them else 1):
            self.undone.insert(0, self.done.pop())
            self.strokes += self.tour

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.golfer.redo()
        self.made(self.undone.pop(0))

    @rule()
    def quit_and_resume(self):
        self.golfer.close()
        self.golfer = gg.Golfer(self.folder.name)
        self.golfer.start()

    @invariant()
    def agrees_with_the_model(self):
        assert self.golfer.view == self.position().view
        assert self.golfer.undone == tuple(self.undone)
        assert self.golfer.scorecard.hole.penalty == self.strokes
        recorded = [each.hole.score for each in self.golfer.holes()]
        assert recorded == ([] if self.result is None else [self.result])


TestPlayAndResume = PlayAndResume.TestCase
TestPlayAndResume.settings = settings(max_examples=30, stateful_step_count=40)


def test_todays_daily_cannot_be_rehearsed_for_a_clean_card(golfer):
    with pytest.raises(gg.ArgumentError, match="official round"):
        golfer.start(daily=True, hole=3)
    play_round(golfer, deal=golfer.start(daily=True).holes[2].deal)
    card = play_round(golfer, daily=True)
    assert share_text(card, card).endswith("cleared · 1 seen before")
    assert not golfer.start(daily=True, hole=3).official


def test_text_that_is_no_id_and_no_folder_is_refused_plainly(golfer):
    assert golfer.resume("\udce9") is golfer.card("\udce9") is None
    with pytest.raises(gg.ArgumentError):
        gg.Golfer("")
