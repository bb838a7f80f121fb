"""Only the named module, and what it imports, comes from the current folder."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import COMMAND, run

import garden_golf as gg

# The last three are not installed, but libraries try to import them.
STRAYS = "queue psutil random inspect loky click signal org _winapi viztracer"
SCRIPT = """
import garden_golf as gg
print(gg.survey(range(1, 41), player=lambda view: view.legal_moves()[0], jobs=2).mean)
"""
ENTRY_POINT = "from garden_golf._cli import main\nmain()"


@pytest.fixture
def mean():
    """Of the first legal move, in a folder of files that must not be run."""
    for name in STRAYS.split():
        Path(f"{name}.py").write_text(f"open('ran-{name}', 'w').close()")
    yield gg.survey(range(1, 41), player=lambda view: view.legal_moves()[0], jobs=1).mean
    assert [*Path().glob("ran-*")] == []


def elsewhere(source):
    Path("elsewhere").mkdir()
    Path("elsewhere/script.py").write_text(source)
    return [sys.executable, "elsewhere/script.py"]


def output_of(command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("as_module", [False, True])
def test_the_command_runs_the_player_and_its_helpers_alone(as_module, mean):
    Path("mine.py").write_text("import queue, psutil\nfrom helper import play")
    Path("helper.py").write_text("def play(view):\n import late.pick\n return late.pick.of(view)")
    Path("late").mkdir()
    Path("late/pick.py").write_text("def of(view): return view.legal_moves()[0]")
    command = COMMAND if as_module else elsewhere(ENTRY_POINT)
    options = ["--deals", "1-40", "--player", "mine:play", "--jobs", "2", "--json"]
    assert output_of([*command, "survey", *options])["mean"] == mean


def test_a_script_elsewhere_runs_nothing_from_here(mean):
    assert output_of(elsewhere(SCRIPT)) == mean


def test_another_programs_path_is_left_alone():
    Path("app").mkdir()
    Path("app/__init__.py").write_text("import garden_golf")
    Path("app/__main__.py").write_text("import beside")
    Path("beside.py").write_text("print(1)")
    assert output_of([sys.executable, "-m", "app", "garden_golf"]) == 1


def test_a_player_named_as_one_of_pythons_modules_is_told_so():
    Path("queue.py").write_text("def play(view): return 'd'")
    assert "rename your file" in run("survey", "--deals", "1", "--player", "queue:play").stderr
