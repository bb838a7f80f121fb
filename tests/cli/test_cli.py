import json
import os
import subprocess

import pytest
from helpers import COMMAND, best_line, run, run_json, run_python

import garden_golf as gg
from garden_golf._cli import cli


def test_deal_prints_board_text():
    assert run("deal", 1).stdout.splitlines()[1:3] == ["Foundations: TH", "JD 5H KH AS 4H"]


def test_solve_takes_standard_input_and_deals_in_order():
    answers = run_json("solve", "-", "--deal", 2, "--rules", "putt-putt", stdin=str(gg.deal(1)))
    assert [(a["best"], a["par"], a["cleared"]) for a in answers] == [
        (-3, -1, True),
        (-7, -5, True),
    ]
    assert run_json("solve", "--deal", 1, "--must-play")[0]["best"] == 8
    assert run_json("solve", "--deal", 3, "--rules", "wrap", "--no-stock-bonus")[0]["best"] == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("advise --deal 2 --exact --memory 1000000", "with a unit"),
        ("course build --rules queens", "laid out for classic and wrap"),
        ("review --rules wrap", "the rules it was played by"),
        ("survey --deals 1-2 --out -", "needs a file"),
        ("--plain stats", "goes after it"),
        ("slove", "Did you mean 'solve'?"),
    ],
)
def test_an_option_that_would_be_misread_is_refused(words, cause):
    result = run(*words.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_solve_explains_the_line():
    output = run("solve", "--deal", 1).stdout
    assert "Best 6, par 8" in output
    assert "8H" in output.split("cleared.")[1].splitlines()[1]


def test_all_moves():
    (answer,) = run_json("solve", "--deal", 2, "--all-moves")
    assert list(answer["all_moves"]) == list(gg.deal(2).legal_moves())
    assert min(answer["all_moves"].values()) == answer["best"]


@pytest.mark.parametrize(
    ("line", "status", "fields"),
    [
        (best_line(gg.deal(1)), 0, {"legal": True, "finished": True, "score": 6}),
        ("D, 4", 0, {"legal": True, "finished": False, "score": 34}),
        ("d 1", 1, {"legal": False}),
    ],
)
def test_check_replays_a_line(line, status, fields):
    result = run("solve", "--deal", 1, "--check", line, "--json")
    assert result.exit_code == status
    assert json.loads(result.stdout).items() >= fields.items()


@pytest.mark.parametrize(
    "arguments",
    [
        "deal 0",
        "deal 100000000000000000001",
        "deal ²",
        "deal " + "9" * 5000,
        "solve --deal 1 --rules strict",
        "advise",
        "advise --deal 1 --memory lots",
        "play --deal 1 --quick",
        "play --course 31",
        "play --course 1 --rules queens",
        "play --course 1 --layout tripeaks",
        "play --date 2027-02-30",
        "play --board absent",
        "review --deal 1",
        "course show 1 --date 2027-01-01",
        "course build --difficulty 6-3",
        "course build --deals 1-100000000000",
        "survey --deals 9-1",
        "survey --deals 1-9 --jobs 99999",
        "survey --deals 1-9 --verdict-only --player club",
    ],
    ids=lambda arguments: arguments[:45],
)
def test_bad_usage_is_status_2_and_a_message(arguments):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr


def test_every_command_has_an_example():
    names = cli.list_commands(None)
    for command in [[], *([name] for name in names), *(["course", n] for n in ("build", "show"))]:
        assert "Example" in run(*command, "--help").stdout


def test_the_guide():
    assert all(word in run("guide").stdout for word in ("Scoring", "Tips", "One Foundation"))


@pytest.mark.parametrize("arguments", [["--help"], ["solve", "--deal", "1"], ["play", "--plain"]])
def test_textual_is_loaded_only_for_the_full_screen(arguments):
    result = run_python(
        f"import sys; from garden_golf._cli import cli; cli({arguments}, standalone_mode=False); "
        "sys.exit(7 + ('textual' in sys.modules))",
        input="",
    )
    assert result.returncode == 7


def test_shell_completion():
    asking = {"COMP_WORDS": "garden-golf solve --rules q", "COMP_CWORD": "3"}
    env = os.environ | asking | {"_GARDEN_GOLF_COMPLETE": "bash_complete"}
    assert subprocess.check_output(COMMAND, env=env, text=True).strip() == "plain,queens"


def test_an_ascii_stream_gets_ascii():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"#####" in subprocess.check_output([*COMMAND, "course", "show", "1"], env=env)


@pytest.mark.parametrize("arguments", ["survey --deals 1-999999 --find-clearable", "guide"])
def test_a_closed_pipe_ends_quietly(arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments.split()], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    "line",
    [
        "deal 1 --rules classic --rules wrap",
        "solve --deal 1 --layout golf --layout=8x4",
        "course build --seed 1 --seed 2",
        "play --tour --no-tour",
    ],
)
def test_a_repeated_option_is_refused(line):
    result = run(*line.split())
    assert result.exit_code == 2
    assert "only once" in result.stderr


@pytest.mark.parametrize(
    "line", ["deal 1 X", "X", "deal 1 --X", "deal 1 --rules X", "stats --svg X/a"]
)
def test_an_argument_is_never_echoed_raw(line):
    result = run(*line.replace("X", "\x1b]0;x\x07").split())
    assert result.exit_code
    assert "\x1b" not in result.output
