import re
import subprocess
import sys
import threading
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import psutil
import pytest
from helpers import COMMAND, FAMILY, after, run, run_json
from surveying import has_rows, rows, wait_for

import garden_golf as gg
from garden_golf._lab import perfect

MINE = "def play(view):\n    return view.legal_moves()[0]\n"
EASY = 7  # to solve blind


def first(view):
    return view.legal_moves()[0]


def nth(view, index):
    return view.legal_moves()[index]


@pytest.fixture
def own_imports():
    yield
    sys.modules.pop("mine", None)


@pytest.mark.parametrize("layout", ["golf", *FAMILY, "6,1,4"])
def test_a_player_is_shown_the_views_of_the_deal(layout):
    shown, expected, scores = [], [], []
    deals = [1, 2, 3, 40_000, 10**20]
    result = gg.survey(deals, layout=layout, player=lambda v: shown.append(v) or first(v), jobs=1)
    for number in deals:
        position = gg.deal(number, layout=layout)
        while not position.is_over:
            expected.append(position.view)
            position = position.play(first(position))
        scores.append(position.score)
    assert shown == expected
    assert result.table()["score"] == scores


def test_one_job_starts_nothing():
    before = threading.active_count(), psutil.Process().children()

    def watchful(view):
        assert (threading.active_count(), psutil.Process().children()) == before
        return first(view)

    assert gg.survey([1], player=watchful, jobs=1).deals == 1


def test_a_lambda_plays_in_other_processes_and_its_first_fault_is_told():
    index = -1
    alone = gg.survey(range(1, 200), player=lambda view: view.legal_moves()[index], jobs=1)
    assert gg.survey(range(1, 200), player=lambda v: v.legal_moves()[index], jobs=2) == alone
    fatal = gg.deal(150).view
    with pytest.raises(gg.PlayerError, match=r"(?s)ZeroDivisionError.*deal 150, before any move"):
        gg.survey(range(1, 200), player=lambda v: v.legal_moves()[0 // (v != fatal)], jobs=2)


def test_a_player_that_cannot_travel_is_told_so():
    lock = threading.Lock()
    with pytest.raises(gg.ArgumentError, match="with one job"):
        gg.survey([1, 2], player=lambda view: lock and first(view), jobs=2)


@pytest.mark.parametrize(
    ("move", "cause"), [("9", "not a move"), (None, "a move is a string"), ("1", "does not go on")]
)
def test_an_illegal_move_names_the_deal_and_the_position(move, cause):
    with pytest.raises(gg.IllegalMoveError, match=cause) as caught:
        gg.survey([7], player=lambda view: "d" if view.stock_left == 16 else move, jobs=1)
    assert f"deal 7, after the moves d:\n{gg.deal(7).play('d').view}" in str(caught.value)


def test_an_exception_is_kept_as_the_cause():
    with pytest.raises(gg.PlayerError, match=r"IndexError.*test_players.py, line") as caught:
        gg.survey([7], player=partial(nth, index=99), jobs=1)
    assert isinstance(caught.value.__cause__, IndexError)


def test_a_killed_survey_leaves_no_process_and_carries_on(own_imports):
    Path("mine.py").write_text(MINE)
    options = ["--player", "mine:play", "--out", "out.csv", "--jobs"]
    with subprocess.Popen([*COMMAND, "survey", "--deals", "1-9999999", *options, "2"]) as process:
        wait_for(has_rows)
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert len(children) >= 2
    wait_for(lambda: not any(map(is_alive, children)))
    last = len(rows()) + 50
    (report,) = run_json("survey", "--deals", f"1-{last}", *options, 1)
    assert report["mean"] == gg.survey(range(1, last + 1), player=first, jobs=1).mean


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("player", "source", "cause"),
    [
        ("mine", MINE, "MODULE:FUNCTION"),
        ("yours:play", MINE, "No module named 'yours'"),
        ("mine:putt", MINE, "no attribute 'putt'"),
        ("mine:play", "play = 3", "not a function"),
        ("mine:play", "def play(:", "SyntaxError"),
        ("mine:play", "def play(view): exit()", "deal 1"),
    ],
)
def test_a_bad_player_is_explained(player, source, cause, own_imports):
    Path("mine.py").write_text(source)
    result = run("survey", "--deals", "1", "--player", player)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_club_player_and_the_caddie_are_functions():
    deals = range(1, 301)
    clubs = gg.survey(deals, player=gg.club_player, jobs=1), gg.survey(deals, player="club")
    low, high = gg.compare(*clubs).interval
    assert -1.5 < low < 0 < high < 1.5
    by_name = gg.survey([1, 2], layout="5x3", player="caddie")
    assert gg.survey([1, 2], layout="5x3", player=gg.caddie_player, jobs=1) == by_name


def plain_value(position, for_clearing):
    """Perfect blind play by its definition."""

    @cache
    def value(here):
        if here.is_over:
            return -float(here.cleared) if for_clearing else here.score
        values = [value(forgetful(here.play(move))) for move in here.legal_moves() if move != "d"]
        if "d" in here.legal_moves():
            cuts = [here.stock[i:] + here.stock[:i] for i in range(len(here.stock))]
            values.append(fmean(value(forgetful(replace(here, stock=c).play("d"))) for c in cuts))
        return min(values)

    def forgetful(here):
        return replace(here, stock=tuple(sorted(here.stock)), pile=here.pile[-1:])

    return abs(value(position)) if for_clearing else value(position)


@pytest.mark.parametrize("for_clearing", [False, True])
def test_perfect_play_agrees_with_its_definition(for_clearing):
    board = gg.parse_board("Talon: 2C 9D 5S 4D\nFoundations: 7H\n3C 8D\n6S TH\n4C\n:\n:\n:\n:")
    found = perfect.perfect_value(board, for_clearing, 10**9, lambda: None)
    assert 0 < found == pytest.approx(plain_value(board, for_clearing), abs=0.005)


@pytest.mark.parametrize(("options", "key"), [([], "mean"), (["--clear"], "clear_rate")])
def test_a_survey_of_perfect_play_is_the_caddies_exact_value_and_carries_on(options, key):
    command = [
        "survey",
        "--must-play",
        "--player",
        "perfect",
        "--out",
        "out.csv",
        *options,
        "--deals",
    ]
    (report,) = run_json(*command, EASY)
    objective = "clear" if options else "score"
    position = gg.deal(EASY, gg.Rules.named("classic", must_play=True))
    advice = gg.advise(position, exact=True, objective=objective, jobs=1)
    assert report[key] == pytest.approx(advice.expected[advice.move], abs=1e-4)
    assert report["clear_rate" if key == "mean" else "mean"] is None
    assert run_json(*command, EASY) == [report]


def test_with_nothing_hidden_perfect_play_is_the_best():
    odds = gg.survey(range(1, 4), layout="black-hole", player="perfect")
    assert odds.mean == pytest.approx(fmean(gg.best_scores(range(1, 4), layout="black-hole")))


@pytest.mark.parametrize(
    ("options", "cause"), [("--memory 1MB", "deal 1: .* 1 MB"), ("--layout tripeaks", "in view")]
)
def test_perfect_play_says_what_is_beyond_it(options, cause):
    result = run("survey", "--deals", "1-2", "--player", "perfect", *options.split())
    assert result.exit_code == 1
    assert re.search(cause, result.stderr)


def test_solves_wait_for_memory_and_are_refused_only_when_alone(monkeypatch):
    monkeypatch.setattr(perfect, "free_memory", lambda: 100)

    def waited():
        raise TimeoutError

    with perfect.room_for(60, 10**9, waited), perfect.room_for(30, 90, waited):
        for size, limit in [(20, 10**9), (5, 90)]:
            with pytest.raises(TimeoutError), perfect.room_for(size, limit, waited):
                pass
    with pytest.raises(gg.LimitError, match="is free"), perfect.room_for(101, 10**9, waited):
        pass


@pytest.mark.parametrize(
    ("number", "line", "move"), [(137, "6 5 d 3 d 4 2 6", "4"), (262, "7 6 d 1 7 d d d 2", "d")]
)
def test_the_caddie_plays_as_in_the_surveys_that_users_have(number, line, move):
    """These are release 1.1.0's moves. With a hint's smaller budget it would play others."""
    assert gg.caddie_player(after(gg.deal(number), line.split()).view) == move
