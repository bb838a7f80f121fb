import csv
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from multiprocessing import get_context
from pathlib import Path

import pytest
from helpers import COMMAND, FAMILY, known_rows, posix_only, run, run_json

import garden_golf as gg

KNOWN = [int(row["classic"]) for row in known_rows("golf.csv")[:300]]


def rows(name="out.csv"):
    return list(csv.DictReader(Path(name).read_text().splitlines()))


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_rows():
    return Path("out.csv").exists() and Path("out.csv").stat().st_size > 5000


def test_the_report_and_the_file():
    (report,) = run_json("survey", "--deals", "1-300", "--out", "out.csv")
    assert (report["deals"], report["cleared"]) == (300, sum(best <= 0 for best in KNOWN))
    assert report["histogram"] == Counter(map(str, KNOWN))
    assert [int(row["best"]) for row in rows()] == KNOWN
    assert sum(int(row["work"]) for row in rows()) == report["work"] > 0
    assert "95% interval" in run("survey", "--deals", "1-300").stdout


def test_the_interval_is_wilsons():
    assert gg.Survey(100, 26, {}, 0).interval == pytest.approx((0.1840, 0.3537), abs=1e-4)


def test_any_workers_give_the_same_result():
    expected = gg.survey(range(31_900, 32_100), jobs=1)
    assert gg.survey(range(31_900, 32_100), jobs=7) == expected
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert gg.survey(range(31_900, 32_100), executor=pool) == expected


@pytest.mark.parametrize("layout", ["golf", *FAMILY])
@pytest.mark.parametrize("must_play", [False, True])
def test_verdicts_agree_with_best_scores(layout, must_play):
    rules, deals = (
        gg.Rules.named("wrap" if layout in FAMILY else "queens", must_play=must_play),
        range(1, 120),
    )
    clearable = [
        n
        for n, best in zip(deals, gg.best_scores(deals, rules, layout=layout), strict=True)
        if best <= 0
    ]
    assert list(gg.find_deals(deals, rules, layout=layout, clearable=True)) == clearable
    assert gg.survey(deals, rules, layout=layout, verdict_only=True).cleared == len(clearable)


def test_finding_a_given_best():
    found = run("survey", "--deals", f"1-{10**20}", "--find-best", -2, "--limit", 3).stdout.split()
    assert found == [str(n) for n, best in enumerate(KNOWN, 1) if best == -2][:3]


@pytest.mark.parametrize(("player", "deals"), [("club", 200), ("caddie", 1)])
def test_a_blind_player_never_beats_the_solver(player, deals):
    run_json("survey", "--deals", f"1-{deals}", "--player", player, "--out", "out.csv")
    scores = [int(row["score"]) for row in rows()]
    assert len(scores) == deals
    assert all(score >= best for score, best in zip(scores, KNOWN, strict=False))


def test_a_file_cut_anywhere_is_carried_on():
    expected = gg.survey(range(5, 12), out="whole.csv")
    whole = Path("whole.csv").read_bytes()
    for size in range(len(whole) + 1):
        Path("out.csv").write_bytes(whole[:size])
        assert gg.survey(range(5, 12), out="out.csv") == expected
        assert Path("out.csv").read_bytes() == whole


@pytest.mark.parametrize("how", ["kill", pytest.param("ctrl-c", marks=posix_only("sends SIGINT"))])
def test_a_stopped_survey_carries_on(how):
    command = [*COMMAND, "survey", "--deals", "1-9999999", "--out", "out.csv"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        wait_for(has_rows)
        assert "another survey" in run("survey", "--deals", "1-9", "--out", "out.csv").stderr
        if how == "kill":
            process.kill()
        else:
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
        assert "Traceback" not in process.stderr.read()
    deals = range(1, len(rows()) + 300)
    assert gg.survey(deals, out="out.csv") == gg.survey(deals, out="whole.csv")
    assert rows() == rows("whole.csv")


@pytest.mark.parametrize(
    "other",
    [
        "--rules wrap",
        "--must-play",
        "--verdict-only",
        "--player club",
        "--deals 2-30",
        "--deals 1-5",
    ],
)
def test_a_file_from_other_settings_is_refused(other):
    run("survey", "--deals", "1-10", "--out", "out.csv")
    before = Path("out.csv").read_bytes()
    assert run("survey", "--deals", "1-30", "--out", "out.csv", *other.split()).exit_code == 2
    assert Path("out.csv").read_bytes() == before


def test_some_other_file_is_refused():
    Path("out.csv").write_text("precious")
    assert run("survey", "--deals", "1-3", "--out", "out.csv").exit_code == 2
    assert Path("out.csv").read_text() == "precious"


def test_a_name_never_reaches_the_file():
    gg.survey(range(1, 3), gg.Rules.from_table({"A": "2"}, name="=1+1"), out="out.csv")
    assert "=" not in Path("out.csv").read_text()


def test_a_dask_cluster_survives_a_killed_worker(tmp_path):
    from distributed import Client

    def start(*arguments):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        loopback = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
        command = [sys.executable, "-m", "dask", *arguments, *loopback]
        process = stack.enter_context(subprocess.Popen(command, **quiet))
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        start("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", str(tmp_path)]
        workers = [
            start("worker", "--scheduler-file", "scheduler.json", *options) for _ in range(2)
        ]
        with Client(scheduler_file="scheduler.json", timeout=90) as client:
            client.wait_for_workers(2, timeout=90)
            address = client.scheduler.address
        command = [
            *COMMAND,
            "survey",
            "--deals",
            "1-12000",
            "--out",
            "out.csv",
            "--scheduler",
            address,
        ]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as survey:
            wait_for(has_rows)
            workers[0].kill()
            size_then = Path("out.csv").stat().st_size
            assert survey.wait(90) == 0
    assert size_then < Path("out.csv").stat().st_size
    gg.survey(range(1, 12001), out="local.csv")
    assert rows() == rows("local.csv")
