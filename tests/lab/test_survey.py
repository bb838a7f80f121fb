import signal
import subprocess
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import COMMAND, FAMILY, known_rows, posix_only, run, run_json
from surveying import has_rows, rows, wait_for

import garden_golf as gg

KNOWN = [int(row["classic"]) for row in known_rows("golf.csv")[:300]]


def test_the_report_and_the_file():
    (report,) = run_json("survey", "--deals", "1-300", "--out", "out.csv")
    assert (report["deals"], report["cleared"]) == (300, sum(best <= 0 for best in KNOWN))
    assert report["histogram"] == Counter(map(str, KNOWN))
    assert [int(row["best"]) for row in rows()] == KNOWN
    assert sum(int(row["work"]) for row in rows()) == report["work"] > 0
    assert "95% interval" in run("survey", "--deals", "1-300").stdout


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


@pytest.mark.parametrize(
    ("text", "deals"),
    [("3,17,100-102", [3, 17, 100, 101, 102]), ("9, # 4  1 - 2,", [9, 4, 1, 2]), ("5", [5])],
)
def test_the_command_takes_a_list_of_deals(text, deals):
    run_json("survey", "--deals", text, "--out", "out.csv")
    assert [(int(row["deal"]), int(row["best"])) for row in rows()] == [
        (n, KNOWN[n - 1]) for n in deals
    ]


@pytest.mark.parametrize("text", ["", ",", "1,x", "3,9-1", "1,000", "1-2-3", f"1,2-{10**20}"])
def test_a_bad_list_is_refused(text):
    assert run("survey", "--deals", text).exit_code == 2


def test_rule_sets_are_compared_on_the_same_deals():
    deals, strict = range(1, 61), gg.Rules.named("wrap", must_play=True)
    options = ["--deals", "1-60", "--rules", "classic,wrap", "--rules", "wrap+must-play"]
    reports = run_json("survey", *options)
    alone = [gg.survey(deals, rules) for rules in ("classic", "wrap", strict)]
    assert [report["mean"] for report in reports] == [each.mean for each in alone]
    for report, each in zip(reports[1:], alone[1:], strict=True):
        for change, objective in zip(report["against_rules"], ["score", "clear"], strict=True):
            paired = gg.compare(each, alone[0], objective=objective)
            assert (change["rules"], change["difference"]) == ("classic", paired.difference)
            assert tuple(change["interval"]) == paired.interval
    assert f"Against classic: {gg.compare(alone[1], alone[0])}" in run("survey", *options).stdout
    verdicts = run_json("survey", *options, "--verdict-only")
    assert verdicts[1]["against_rules"] == reports[1]["against_rules"][1:]
    assert "twice" in run("survey", "--deals", "1", "--rules", "wrap,putt-putt").stderr


def test_any_sequence_of_deals_is_surveyed_and_carried_on():
    deals = [17, 3, 3, 250, 9]
    gg.survey(deals[:2], out="out.csv")
    result = gg.survey(np.array(deals), out="out.csv", jobs=2)
    assert result.table()["score"] == [KNOWN[n - 1] for n in deals]
    assert gg.survey(range(300, 0, -7)).table()["score"] == KNOWN[::-7]
    assert list(gg.find_deals(iter(deals), best=KNOWN[2])) == [
        n for n in deals if KNOWN[n - 1] == 1
    ]


@pytest.mark.parametrize("deals", [[], range(0), [0], range(5), "12", 12, [1.5], None])
def test_other_things_are_not_deals(deals):
    with pytest.raises(gg.ArgumentError):
        gg.survey(deals)


def test_a_survey_knows_its_settings_and_goes_into_pandas():
    result = gg.survey(range(1, 301), "wrap", layout="5x4", player="club", out="out.csv")
    assert (result.rules, result.layout.name, result.player) == (gg.WRAP, "5x4", "club")
    frame = pd.DataFrame(result.table())
    assert frame.equals(pd.read_csv("out.csv")[["deal", "score", "cleared"]])
    assert [*gg.survey([1], verdict_only=True).table()] == ["deal", "cleared"]


def test_a_long_survey_keeps_no_scores(monkeypatch):
    monkeypatch.setattr("garden_golf._lab.survey.MOST_LISTED", 5)
    with pytest.raises(gg.ArgumentError, match="output file"):
        gg.survey(range(1, 7)).table()


def test_two_surveys_are_compared_deal_by_deal():
    club, solver = gg.survey(range(1, 301), player="club"), gg.survey(range(1, 301))
    gaps = pd.Series(club.table()["score"]) - KNOWN
    found = gg.compare(club, solver)
    assert found.interval[0] < found.difference == pytest.approx(gaps.mean())
    assert (found.better, found.worse) == (0, (gaps > 0).sum())
    clearing = gg.compare(solver, club, objective="clear")
    assert clearing.difference == pytest.approx(solver.clear_rate - club.clear_rate)
    assert (clearing.better, clearing.worse) == (solver.cleared - club.cleared, 0)
    (report,) = run_json("survey", "--deals", "1-300", "--player", "club", "--against", "solver")
    assert report["against"]["difference"] == found.difference
    with pytest.raises(gg.ArgumentError, match="same deals"):
        gg.compare(club, gg.survey(range(2, 302)))


def test_best_scores_take_positions_among_numbers():
    begun, peaks = gg.deal(2).play("d"), gg.deal(3, layout="tripeaks")
    scores = gg.best_scores([np.int64(1), begun, peaks, 4])
    assert list(scores) == [KNOWN[0], gg.solve(begun).best, gg.solve(peaks).best, KNOWN[3]]
    assert (
        gg.best_scores([gg.deal(7)], "wrap") == gg.best_scores([7], "wrap") != gg.best_scores([7])
    )


def test_the_best_after_each_move_and_a_grade_are_public():
    position = gg.deal(2)
    bests = {move: gg.solve(position.play(move)).best for move in position.legal_moves()}
    assert gg.best_after_each_move(position) == bests
    hole = gg.load_course(1).holes[0]
    assert gg.grade(hole.position.with_rules("wrap")) == hole.grades["wrap"]


def test_the_thread_that_feeds_the_processes_ends_before_the_survey_does(monkeypatch):
    """If Python exits first, loky warns of a leaked semaphore."""
    from loky.backend.queues import Queue

    feed, ended = Queue._feed, []

    def slow_to_end(*arguments):
        feed(*arguments)
        time.sleep(0.1)
        ended.append(True)

    monkeypatch.setattr(Queue, "_feed", staticmethod(slow_to_end))
    gg.survey(range(1, 41), player=lambda view: view.legal_moves()[0], jobs=2)
    assert ended == [True]
