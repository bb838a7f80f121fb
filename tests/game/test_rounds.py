"""Rounds, through the plain game."""

import datetime
import tempfile
from pathlib import Path

import pytest
from helpers import FAMILY, best_line, course_script, finished_holes, run, run_json
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import garden_golf as gg
from garden_golf._courses import daily
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.records import Records
from garden_golf._game.round import describe_game
from garden_golf._game.store.progress import Progress

BEST = best_line(gg.deal(2))
ONLY_DRAWS = "d " * 16 + best_line(
    gg.parse_board(f"Talon:\nPile: {gg.deal(2).stock[-1]}\n" + str(gg.deal(2)).split("\n", 2)[2])
)


def play(text, *options):
    result = run("play", "--plain", *(options or ("--deal", 2)), stdin=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def scores():
    return [(hole["score"], hole["par"], hole["stars"]) for hole in finished_holes()]


def test_a_hole_ends_on_score_par_and_stars():
    output = play(f"d u r u nonsense 9 1\n{BEST}")
    assert "`nonsense` is not a move" in output
    assert "does not go on" in output
    assert "Hole in one! Score 0, par 2, 3 stars." in output
    assert scores() == [(0, 2, 3)]


def test_an_unfinished_round_resumes_only_under_the_same_rules():
    play("d d q d")
    assert "Stock: 14." in play("")
    assert "Stock: 14." in run(stdin="").stdout
    assert "Stock: 16." in play("", "--deal", 2, "--rules", "wrap")
    assert "Stock: 16." in play("", "--deal", 2, "--tour")
    assert "Stock: 16." in play("", "--deal", 2, "--new")


def test_a_finished_deal_is_played_afresh():
    play(BEST)
    play(ONLY_DRAWS)
    assert [stars for _, _, stars in scores()] == [3, 1]


def test_undo_reopens_a_hole_and_the_new_result_replaces_the_old():
    play(f"{ONLY_DRAWS} x")
    assert len(scores()) == 1
    play(BEST)
    assert scores() == [(0, 2, 3)]


def test_tour_strokes_survive_quitting():
    play("d u r d", "--deal", 2, "--tour")
    play(f"x {BEST}", "--deal", 2, "--tour")
    assert scores() == [(3, 2, 1)]


@pytest.mark.parametrize(
    ("script", "helped"),
    [
        (f"h {BEST}", True),
        (f"p {BEST}", True),
        (f"{BEST} s", False),
        (f"{BEST} s u r", True),
        (f"{BEST} u r", False),
    ],
    ids=["hint", "peek", "line seen after", "line seen, then finished again", "no help"],
)
def test_help_is_marked(script, helped):
    play(script)
    assert finished_holes()[0]["helped"] == helped


def test_a_peek_tells_what_is_still_possible():
    assert "par is still possible, and the table can still" in play("p")
    assert "par is out of reach, and the table cannot" in play("d " * 12 + "p")


def test_review_and_play_again():
    options = ("--deal", 4, "--layout", "tripeaks")
    position = gg.deal(4, layout="tripeaks")
    for _ in range(23):
        position = position.play("d")
    output = play("d " * 23 + best_line(position) + " v a", *options)
    assert "Costliest decisions" in output
    assert "Back before move" in output
    (review,) = run_json("review")
    assert review["expected"] + review["lost"] + review["luck"] == pytest.approx(review["score"])
    assert run("review", "--hole", 2).exit_code == 2


def test_the_caddie_can_be_watched():
    line = best_line(gg.deal(4, layout="black-hole"))
    assert "The caddie scores 0." in play(f"{line} w", "--deal", 4, "--layout", "black-hole")


def test_finishing_a_course_opens_the_next_and_practice_opens_nothing():
    assert "practice" in play(course_script(gg.load_course(2)), "--course", 2)
    assert run_json("stats")[0]["courses_open"] == 1
    output = play(course_script(gg.load_course(1)), "--course", 1)
    assert "Cottage Path is open." in output
    assert "27 of 27 stars" in output
    assert run_json("stats")[0]["courses_open"] == 2
    assert "Cottage Path (Classic)\n" in run(stdin="").stdout
    assert "27/27" in run("course", "list").stdout.splitlines()[0]
    assert "27/27" not in run("course", "list", "--rules", "wrap").stdout
    assert run("stats", "--share").stdout.splitlines()[1:] == ["🌻" * 9, "-18 · 27/27 ★"]


def test_a_daily_round_can_be_finished_after_midnight(monkeypatch):
    def set_clock(moment):
        monkeypatch.setattr(daily, "now", lambda: datetime.datetime.fromisoformat(moment))

    set_clock("2027-03-01T23:59+08:00")
    first, rest = course_script(gg.daily_course()).split("\n", 1)
    play(first, "--daily")
    set_clock("2027-03-02T00:01+08:00")
    assert "Daily streak: 1 day." in run(stdin=rest).stdout
    assert "Daily streak: 2 days." in play(course_script(gg.daily_course()), "--daily")
    set_clock("2027-03-04T00:01+08:00")
    assert run_json("stats")[0]["streak"] == 0


def test_a_daily_opened_ahead_of_its_day_still_counts_on_it(monkeypatch):
    for day, script in [(1, ""), (2, course_script(gg.daily_course(datetime.date(2027, 3, 2))))]:
        moment = datetime.datetime(2027, 3, day, tzinfo=daily.SINGAPORE)
        monkeypatch.setattr(daily, "now", lambda moment=moment: moment)
        play(script, "--date", "2027-03-02")
    assert run_json("stats")[0]["streak"] == 1


def test_the_words_that_saved_rounds_are_found_by():
    strict = gg.Rules.named("one-way", must_play=True, stock_bonus=False)
    assert describe_game(gg.deal(1, strict), True) == "One-way, must-play, no stock bonus, Tour"
    assert [describe_game(gg.deal(1, layout=layout), False) for layout in FAMILY] == [
        "TriPeaks, Wrap",
        "Black Hole, Wrap",
        "All in a Row, Wrap",
    ]


def test_a_quick_round_shows_the_book_par():
    assert "book par 45" in play("c", "--quick", "--rules", "one-way", "--must-play")


@pytest.mark.parametrize("layout", FAMILY)
def test_the_family_is_played_and_resumed(layout):
    position = gg.deal(4, layout=layout)
    moves = gg.solve(position).moves
    play(" ".join(moves[:9]), "--deal", 4, "--layout", layout)
    run(stdin=" ".join(moves[9:]))
    assert scores()[0][0] == gg.solve(position).best


def test_a_deal_with_no_first_move_is_over_at_once():
    number = next(gg.find_deals(range(1, 200), layout="black-hole", best=51))
    assert "Score 51" in play("", "--deal", number, "--layout", "black-hole")


def test_face_down_cards_are_never_named():
    position = gg.deal(4, layout="tripeaks")
    output = play("1 12 h p t b\n", "--deal", 4, "--layout", "tripeaks")
    assert not [card for card in (*position.table[:18], *position.stock) if str(card) in output]


class PlayAndResume(RuleBasedStateMachine):
    """The game against a model made of two lists and a count."""

    @initialize(tour=st.booleans())
    def begin(self, tour):
        self.folder = tempfile.TemporaryDirectory()
        self.progress = Progress(Path(self.folder.name))
        end = gg.solve(gg.deal(2)).moves
        start = gg.deal(2)
        for move in end[:-6]:
            start = start.play(move)
        self.round = Clubhouse(self.progress, tour).board(start, "ending")
        self.start, self.tour = start, tour
        self.done, self.undone, self.strokes, self.result = [], [], 0, None

    def teardown(self):
        if hasattr(self, "folder"):
            self.progress.database.close()
            self.folder.cleanup()

    def position(self):
        position = self.start
        for move in self.done:
            position = position.play(move)
        return position

    def made(self, move):
        self.done.append(move)
        if self.position().is_over:
            self.result = self.position().score + self.strokes
        self.progress.save(self.round)

    @precondition(lambda self: not self.position().is_over)
    @rule(choice=st.integers(0, 7))
    def play(self, choice):
        moves = self.position().legal_moves()
        move = moves[choice % len(moves)]
        self.round.play(move)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []
        self.made(move)

    @precondition(lambda self: self.done)
    @rule()
    def undo(self):
        self.round.undo()
        self.undone.append(self.done.pop())
        self.strokes += self.tour
        self.progress.save(self.round)

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.round.redo()
        self.made(self.undone.pop())

    @rule()
    def quit_and_resume(self):
        self.progress.database.close()
        self.progress = Progress(Path(self.folder.name))
        self.round = Clubhouse(self.progress).where_left_off()

    @invariant()
    def agrees_with_the_model(self):
        assert self.round.position == self.position()
        assert (self.round.hole.undone, self.round.hole.penalty) == (self.undone, self.strokes)
        recorded = [hole.result.score for hole in Records(self.progress).holes]
        assert recorded == [self.result] * (self.result is not None)


TestPlayAndResume = PlayAndResume.TestCase
TestPlayAndResume.settings = settings(max_examples=30, stateful_step_count=40)
