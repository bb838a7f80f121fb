"""The all-seeing solvers, on one core. A ratio is the other's CPU time over ours."""

import signal
import subprocess
import sys
import time

import pytest
from measuring import cpu_seconds, in_fresh_process

import garden_golf as gg
from garden_golf._lab.peer import run_peer
from garden_golf._model.engine import engine_for

DEALS = range(1, 3001)
PEER_DEALS = range(1, 101)
GOLF_RULES = ["classic", "queens", "wrap"]


@pytest.mark.parametrize(
    ("layout", "rules"),
    [*(("golf", rules) for rules in GOLF_RULES), ("black-hole", "wrap"), ("all-in-a-row", "wrap")],
)
def test_best_against_black_hole_solver(layout, rules, peer, race, report):
    positions = [gg.deal(number, rules, layout=layout) for number in PEER_DEALS]
    clears = [best <= 0 for best in gg.best_scores(PEER_DEALS, rules, layout=layout)]

    def theirs():
        verdicts, seconds = run_peer(peer, positions)
        assert verdicts == clears
        return seconds

    def ours():  # One pass is too short to time well.
        return cpu_seconds(gg.best_scores, [*PEER_DEALS] * 5, rules, layout=layout) / 5

    result = race(ours, theirs, 3)
    report(f"{result}; {1000 * result.seconds / len(PEER_DEALS):.3f} ms a deal")


@pytest.mark.parametrize("rules", ["classic", "wrap"])
def test_time_with_the_line(rules, race, report):
    positions = [gg.deal(number, rules) for number in DEALS]
    report(
        race(
            lambda: cpu_seconds(gg.best_scores, DEALS, rules),
            lambda: cpu_seconds(list, map(gg.solve, positions)),
            5,
        )
    )


@pytest.mark.parametrize("rules", GOLF_RULES)
def test_time_on_the_portable_path(rules, race, report, monkeypatch):
    def portable():
        with monkeypatch.context() as patch:
            patch.setenv("GARDEN_GOLF_PORTABLE", "1")
            return cpu_seconds(gg.best_scores, DEALS, rules)

    report(race(lambda: cpu_seconds(gg.best_scores, DEALS, rules), portable, 5))


@pytest.mark.parametrize(
    ("layout", "rules"),
    [("tripeaks", None), ("golf", gg.Rules.named("classic", must_play=True))],
    ids=["tripeaks", "must-play"],
)
def test_time_over_classic_golf(layout, rules, race, report):
    report(
        race(
            lambda: cpu_seconds(gg.best_scores, DEALS),
            lambda: cpu_seconds(gg.best_scores, DEALS, rules, layout=layout),
            5,
        )
    )


@pytest.mark.parametrize("first", [1, 100_001, 10**19])
def test_solving_over_dealing(first, race, report):
    deals, engine = range(first, first + 3000), engine_for(gg.GOLF, gg.CLASSIC)
    result = race(
        lambda: cpu_seconds(list, map(engine.deal, deals)),
        lambda: cpu_seconds(gg.best_scores, deals),
        3,
    )
    report(f"{result}; {1e6 * result.seconds / len(deals):.1f} microseconds to deal")


def test_working_memory(each, report):
    code = "for n in range(1, 3001): gg.solve(gg.deal(n, '{}'))"
    results = each(in_fresh_process, map(code.format, GOLF_RULES))
    report(f"{max(megabytes for _, megabytes in results):.1f} MB")


def test_ctrl_c(each, report):
    def delay(call):
        code = (
            "import time, garden_golf as gg\nprint(flush=True)\n"
            f"try: {call}\nexcept KeyboardInterrupt: print(time.time())"
        )
        with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            time.sleep(1.5)
            sent = time.time()
            process.send_signal(signal.SIGINT)
            return float(process.stdout.read()) - sent

    calls = [
        "gg.best_scores(range(1, 10**12))",
        "gg.solve(gg.deal(1, 'queens', layout=gg.Layout.from_covers(44, {})), budget=2**60)",
        "gg.survey(range(1, 10**12), layout='all-in-a-row')",
        "gg.survey(range(1, 10**12), player='caddie')",
        "[gg.advise(gg.deal(n, 'wrap'), exact=True) for n in range(1, 99)]",
        "[gg.build_course('Long', seed=n, holes=72) for n in range(99)]",
    ]
    report(f"at most {1000 * max(each(delay, calls)):.0f} ms to stop")
