"""`solve`: the game that a board names, many boards at once, and the line that a person sees."""

import io
import json
import threading
from itertools import islice
from pathlib import Path

import pytest
from helpers import COMMAND, posix_only, run, run_json, run_python

import garden_golf as gg
from garden_golf._analysis import solver
from garden_golf._analysis.natural_line import solve_naturally
from garden_golf._boards.streams import boards_in
from garden_golf._model.position import replay

GAME_KEYS = ("layout", "rules", "must_play", "stock_bonus")


def pack(number):
    position = gg.deal(number)
    return " ".join(map(str, (*position.table, *position.pile, *position.stock)))


def json_line(number):
    return json.dumps({"board": str(gg.deal(number))})


def results(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("options", "game"),
    [
        ("--rules wrap", ["golf", "wrap", False, True]),
        ("--must-play --no-stock-bonus", ["golf", "classic", True, False]),
        ("--layout 5x7 --rules one-way", ["5x7", "one-way", False, True]),
    ],
)
def test_json_carries_the_game(options, game):
    (dealt,) = run_json("deal", 2, *options.split())
    (piped,) = run_json("solve", stdin=json.dumps(dealt))
    (direct,) = run_json("solve", "--deal", 2, *options.split())
    assert [dealt[key] for key in GAME_KEYS] == [piped[key] for key in GAME_KEYS] == game
    assert piped | {"source": "deal 2"} == direct


def test_an_option_overrules_only_its_own_part_of_the_game():
    dealt = run("deal", 2, "--rules", "wrap", "--must-play", "--json").stdout
    (solved,) = run_json("solve", "--rules", "queens", stdin=dealt)
    assert [solved[key] for key in GAME_KEYS] == ["golf", "queens", True, True]
    (advised,) = run_json("advise", "-", "--no-stock-bonus", stdin=dealt)
    assert [advised[key] for key in GAME_KEYS] == ["golf", "wrap", True, False]


@pytest.mark.parametrize(
    ("write", "encoding", "jobs"), [(json_line, "utf-8-sig", 3), (pack, "utf-16", 1)]
)
def test_many_boards_come_out_in_order(write, encoding, jobs):
    deals = range(1, 801)
    Path("many").write_bytes("\r\n".join(["# mine", "", *map(write, deals)]).encode(encoding))
    assert Path("many").stat().st_size > 2**17
    answers = run_json("solve", "many", "--layout", "golf", "--jobs", jobs)
    assert [answer["best"] for answer in answers] == list(gg.best_scores(deals))
    assert [answer["line"] for answer in answers] == list(range(3, 803))


@pytest.mark.parametrize("write", [json_line, pack])
@pytest.mark.parametrize("at", range(3))
@pytest.mark.parametrize("fault", ["cut short", "a card twice", "too long", "nonsense", "NUL"])
def test_a_bad_line_is_named_and_does_not_stop_the_rest(write, at, fault):
    lines = [write(1), write(2)]
    bad = {
        "cut short": write(3)[:-9],
        "a card twice": write(3).replace("4S", "4H"),
        "too long": write(3) + " " * 70_000,
        "nonsense": "what?",
        "NUL": write(3).replace("4S", "4\0"),
    }
    lines.insert(at, bad[fault])
    result = run("solve", "--layout", "golf", "--json", stdin="\n".join(lines))
    assert [answer["best"] for answer in results(result)] == list(gg.best_scores([1, 2]))
    assert result.exit_code == 2
    assert result.stderr.startswith(f"Error: standard input, line {at + 1}: ")
    assert result.stderr.count("Error") == 1


def test_packs_without_a_layout_get_one_message():
    result = run("solve", stdin="\n".join(map(pack, range(1, 9))))
    assert (result.exit_code, result.stderr.count("--layout")) == (2, 1)


def test_json_over_many_lines_is_one_board():
    (dealt,) = run_json("deal", 1)
    assert run_json("solve", stdin=json.dumps(dealt, indent=0))[0]["best"] == 6


def test_one_json_line_may_have_a_comment_too():
    assert run_json("solve", stdin=f"# mine\n{json_line(1)}\n")[0]["best"] == 6


def test_a_json_array_is_not_taken_for_packs():
    boards = json.dumps([json.loads(json_line(1))] * 2, indent=1)
    assert "an object on each line" in run("solve", stdin=boards).stderr


def test_a_stream_is_read_as_it_is_needed():
    line = f"{pack(1).replace('H', '♥')}\n".encode()
    stream = io.BytesIO(line * 20_000)
    entries = list(islice(boards_in(stream, True), 2000))
    assert {entry.data for entry in entries} == {line.decode().strip()}
    assert stream.tell() < 3000 * len(line)


def test_one_job_starts_no_thread(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    assert len(run_json("solve", "--deal", 1, "--deal", 2, "--jobs", 1)) == 2


@posix_only("a pseudo-terminal")
def test_a_terminal_shows_progress_while_results_go_to_a_file():
    from terminal import Terminal

    Path("many").write_text("\n".join([*map(pack, range(1, 4)), "what?", pack(4)]))
    code = (
        "import sys; from garden_golf._cli import cli, output; "
        "output._REDRAW_SECONDS = 0; sys.stdout = open('out', 'w'); "
        "cli('solve many --layout golf --json'.split())"
    )
    with Terminal([COMMAND[0], "-c", code]) as terminal:
        assert terminal.finish() == 2
    assert b"5 boards" in terminal.output
    assert b"100%" in terminal.output
    assert len(Path("out").read_text().splitlines()) == 4


def test_text_needs_no_guess_at_its_encoding():
    code = (
        "import sys, garden_golf as gg; gg.load_course(1); gg.parse_board(str(gg.deal(1))); "
        "sys.exit(7 + ('bs4' in sys.modules))"
    )
    assert run_python(code).returncode == 7


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_a_person_is_shown_a_draw_only_where_every_play_is_worse(layout):
    for number in range(1, 13):
        start = gg.deal(number, layout=layout)
        solution = solve_naturally(start)
        trail = replay(start, solution.moves)
        assert trail[-1].is_over
        assert trail[-1].score == solution.best == gg.solve(start).best
        for position, move in zip(trail, solution.moves, strict=False):
            if move == "d":
                plays = [play for play in position.legal_moves() if play != "d"]
                assert all(gg.solve(position.play(play)).best > solution.best for play in plays)


def test_solve_prints_that_line():
    start = next(
        p for p in map(gg.deal, range(1, 99)) if gg.solve(p).moves != solve_naturally(p).moves
    )
    printed = run("solve", stdin=str(start)).stdout
    assert f"Moves: {' '.join(solve_naturally(start).moves)}\n" in printed


def test_past_the_limit_it_says_so_and_gives_what_it_has(monkeypatch):
    monkeypatch.setattr(solver.solve_with_tick, "__defaults__", (False, 100, 4_000_000))
    command = ["solve", "--layout", "15x3", "--deal", 4]
    result = run(*command, "--json")
    (found,) = results(result)
    assert (result.exit_code, found["exact"], found["best"]) == (1, False, None)
    end = replay(gg.deal(4, layout="15x3"), found["moves"])[-1]
    assert found["bounds"][0] <= 3 <= found["bounds"][1] == end.score
    assert "past the solver's limit" in run(*command).stdout
    checked = run(*command, "--all-moves", "--check", " ".join(found["moves"])).stdout
    assert f"The line is legal and scores {end.score}." in checked
