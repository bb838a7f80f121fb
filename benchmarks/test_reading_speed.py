"""Many boards through `solve`."""

import json
import sys

import pytest
from measuring import cpu_seconds_in, in_fresh_process

import garden_golf as gg

SOLVE = """
import contextlib
def solve(*arguments):
    from garden_golf._cli import cli
    with open({out!r}, "w") as out, contextlib.redirect_stdout(out):
        return cli(["solve", "--json", *arguments], standalone_mode=False)
"""


def best_scores_in(path):
    return [json.loads(line)["best"] for line in path.read_text().splitlines()]


def test_ten_thousand_board_files_against_the_baseline(baseline, race, report, tmp_path):
    deals, out = range(1, 10_001), tmp_path / "out"
    for number in deals:
        (tmp_path / str(number)).write_text(f"{gg.deal(number)}\n")
    call = f"solve(*({str(tmp_path)!r} + '/' + str(number) for number in {deals}))"

    def seconds_in(python):
        seconds, _ = cpu_seconds_in(python, call, SOLVE.format(out=str(out)))
        assert best_scores_in(out) == list(gg.best_scores(deals))
        return seconds

    result = race(lambda: seconds_in(sys.executable), lambda: seconds_in(baseline), 3)
    report(f"{result.seconds:.1f} CPU seconds, {result}")


@pytest.mark.parametrize("count", [3_000, 30_000])
def test_memory_for_json_lines(count, each, report, tmp_path):
    deals, boards, out = range(1, count + 1), tmp_path / "boards", tmp_path / "out"
    boards.write_text("".join(json.dumps({"board": str(gg.deal(n))}) + "\n" for n in deals))
    code = SOLVE.format(out=str(out)) + f"solve({str(boards)!r})"
    ((seconds, megabytes),) = each(in_fresh_process, [code])
    assert best_scores_in(out) == list(gg.best_scores(deals))
    report(f"{megabytes:.1f} MB, {count / seconds:,.0f} boards a second")
