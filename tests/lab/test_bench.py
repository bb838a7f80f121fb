import sys
import time
from pathlib import Path

import pytest
from helpers import run, run_json

import garden_golf as gg
from garden_golf._lab.known import KNOWN_DEALS, deal_sets


def fake_peer(verdict):
    peer = Path("peer")
    peer.write_text(
        f"#!{sys.executable}\nimport sys\n"
        f"for word in sys.argv:\n    if word.endswith('.txt'): print('{verdict}')\n"
    )
    peer.chmod(0o755)
    return peer


def test_bench_covers_every_layout_and_rule_set():
    (report,) = run_json("bench", "--deals", "3,40")
    assert report["deals"] == 2
    assert len(report["sets"]) == 14
    assert all(0 < each["spread"][0] <= each["spread"][1] for each in report["sets"])
    assert report["faults"] == []
    assert "Every answer checked out" in run("bench", "--deals", 1).stdout


@pytest.mark.usefixtures("vector_path")
def test_the_known_answers_of_other_shapes():
    for each in deal_sets()[-3:]:
        assert list(gg.best_scores(range(1, KNOWN_DEALS + 1), layout=each.name)) == each.best


def test_bench_with_a_clock_as_coarse_as_that_of_windows(monkeypatch):
    fine = time.thread_time
    monkeypatch.setattr(time, "thread_time", lambda: int(fine() * 64) / 64)
    (report,) = run_json("bench", "--deals", 1, "--jobs", 1)
    assert all(each["mean"] > 0 for each in report["sets"])


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in peer is a #! script")
def test_bench_fails_when_the_peer_disagrees():
    result = run("bench", "--deals", 1, "--peer", fake_peer("Solved!"))
    assert result.exit_code == 1
    assert "classic, deal 1: Black Hole Solver says True" in result.stderr
    assert "multi-bhs-solver" in run("bench", "--deals", 1, "--peer", fake_peer("?")).stderr
