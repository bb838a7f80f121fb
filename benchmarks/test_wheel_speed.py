"""Other builds of the core, from `make bench-wheels`. A ratio is their CPU time over this one's."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import garden_golf as gg

BUILDS = Path(__file__).parent.parent / "build/compared"
WORK = {
    "golf": "gg.best_scores(range(1, 1001))",
    "golf wrap": "gg.best_scores(range(1, 1001), 'wrap')",
    "tripeaks": "gg.best_scores(range(1, 501), layout='tripeaks')",
    "black hole": "gg.best_scores(range(1, 201), layout='black-hole')",
    "solve": "[gg.solve(gg.deal(n)) for n in range(1, 501)]",
    "hint": "gg.advise(start, jobs=1)",
    "play": "[reduce(gg.Position.play, line, start) for _ in range(3000)]",
}
TIMER = """
import sys, time, garden_golf as gg
from functools import reduce
start = gg.deal(2)
line = gg.solve(start).moves
for _ in sys.stdin:
    started = time.process_time()
    {}
    print(time.process_time() - started, flush=True)
"""


@contextmanager
def timer(folder, work):
    """A function that does the work with the package in `folder`, and returns the seconds."""
    command = [sys.executable, "-c", TIMER.format(work)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(folder)}, **pipes) as child:

        def seconds():
            print(file=child.stdin, flush=True)
            return float(child.stdout.readline())

        seconds()
        yield seconds


@pytest.mark.parametrize("work", WORK)
@pytest.mark.parametrize("build", ["stable-abi", "wheel"])
def test_time_of_another_build(build, work, race, report):
    if not (BUILDS / build).exists():
        pytest.skip("needs `make bench-wheels`")
    here = Path(gg.__file__).parent.parent
    with timer(here, WORK[work]) as ours, timer(BUILDS / build, WORK[work]) as theirs:
        report(race(ours, theirs, 15))
