"""Runs Black Hole Solver on the same boards, for a comparison."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from garden_golf._model.layout import ALL_IN_A_ROW, BLACK_HOLE, GOLF, Layout
from garden_golf._model.position import Position
from garden_golf._model.rules import CLASSIC, QUEENS, WRAP, Rules
from garden_golf._support.textfile import name_of

# A rule's flag is lost unless it comes after --game.
_FLAGS = {
    (GOLF, CLASSIC): ["--game", "golf"],
    (GOLF, QUEENS): ["--game", "golf", "--queens-on-kings"],
    (GOLF, WRAP): ["--game", "golf", "--wrap-ranks"],
    (BLACK_HOLE, WRAP): ["--game", "black_hole", "--rank-reach-prune"],
    (ALL_IN_A_ROW, WRAP): ["--game", "all_in_a_row", "--rank-reach-prune"],
}


def peer_plays(layout: Layout, rules: Rules) -> bool:
    return (layout, rules) in _FLAGS


def run_peer(program: Path, positions: list[Position]) -> tuple[list[bool], float]:
    """Whether each board clears, and the CPU seconds for them all with start-up left out."""
    command = [str(program.absolute()), *_FLAGS[positions[0].layout, positions[0].rules], "--quiet"]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.txt") for number in range(len(positions))]
        for file, position in zip(files, positions, strict=True):
            file.write_text(f"{position}\n")
        _, start_up = _timed(command)
        output, seconds = _timed([*command, *map(str, files)])
    verdicts = re.findall(r"^(Solved|Unsolved)!", output, re.MULTILINE)
    if len(verdicts) != len(positions):
        raise OSError(
            f"{name_of(program)} gave {len(verdicts)} verdicts for {len(positions)} boards; "
            "it should be Black Hole Solver's multi-bhs-solver"
        )
    return [verdict == "Solved" for verdict in verdicts], max(seconds - start_up, 0.0)


def _timed(command: list[str]) -> tuple[str, float]:
    """Where a child's CPU time is not counted, as on Windows, the wall clock stands in."""
    cpu_before, started = _children_seconds(), time.perf_counter()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    seconds = _children_seconds() - cpu_before or time.perf_counter() - started
    return done.stdout.decode(errors="replace"), seconds


def _children_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system
