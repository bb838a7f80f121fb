import sys
from pathlib import Path

import pytest
from helpers import run, run_json


def fake_peer(verdict):
    peer = Path("peer")
    peer.write_text(
        f"#!{sys.executable}\nimport sys\n"
        f"for word in sys.argv:\n    if word.endswith('.txt'): print('{verdict}')\n"
    )
    peer.chmod(0o755)
    return peer


def test_bench_covers_every_layout_and_rule_set():
    (report,) = run_json("bench", "--deals", 2)
    assert len(report["sets"]) == 11
    assert report["faults"] == []
    assert "Every answer checked out" in run("bench", "--deals", 1).stdout


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in peer is a #! script")
def test_bench_fails_when_the_peer_disagrees():
    result = run("bench", "--deals", 1, "--peer", fake_peer("Solved!"))
    assert result.exit_code == 1
    assert "classic, deal 1: Black Hole Solver says True" in result.stderr
    assert "multi-bhs-solver" in run("bench", "--deals", 1, "--peer", fake_peer("?")).stderr
