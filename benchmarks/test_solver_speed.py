"""The all-seeing solvers, on one core. A ratio is the other's CPU time over ours."""

import signal
import subprocess
import sys
import time
from statistics import median

import pytest
from levels import LARGEST, LEVELS
from measuring import cpu_seconds, cpu_seconds_in, in_fresh_process, spread

import garden_golf as gg
from garden_golf._lab.peer import run_peer
from garden_golf._model.engine import engine_for

DEALS = range(1, 3001)
PEER_DEALS = range(1, 101)
GOLF_RULES = ["classic", "queens", "wrap"]
# Each of these numbers of deals takes some tenths of a second.
SHAPES = {"5x7": 9000, "6x6": 4000, "7x6": 3000, "8x4": 1500, "8x5": 1500, "9x4": 400, "10x4": 100}
SHAPES |= {"10x3": 200, "12x3": 20}
# The widest, on which a depth-first search may take minutes.
BEYOND_THE_BASELINE = ["hourglasses", "eleven small heaps", "hats and cups"]
PLAYING = """
import random
def play_holes(positions):
    generator, moves = random.Random(1), 0
    for position in positions:
        while legal := position.legal_moves():
            position = position.play(legal[int(generator.random() * len(legal))])
            moves += 1
    return moves
positions = [gg.deal(number) for number in range(1, 1001)]
"""


def race_releases(race, baseline, expression, setup, rounds):
    """Each release runs in fresh processes. Returns the race, and the value that both must give."""
    values = set()

    def under(python):
        seconds, value = cpu_seconds_in(python, expression, setup)
        values.add(value)
        return seconds

    result = race(lambda: under(sys.executable), lambda: under(baseline), rounds)
    (value,) = values
    return result, value


def test_tripeaks_deal_by_deal_against_the_baseline(baseline, race, report):
    solving = "[gg.best_scores([n], layout='tripeaks')[0] for n in range(1, {})]"
    result, _ = race_releases(race, baseline, solving.format(3001), solving.format(2), 9)
    report(f"{result}; {result.seconds / 3:.3f} ms a deal")


def test_playing_against_the_baseline(baseline, race, report):
    result, moves = race_releases(race, baseline, "play_holes(positions)", PLAYING, 5)
    report(f"{result}; {int(moves) / result.seconds:,.0f} moves a second, with legal_moves")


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
        return cpu_seconds(gg.best_scores, [*PEER_DEALS] * 30, rules, layout=layout) / 30

    result = race(ours, theirs, 2)
    report(f"{result}; {1000 * result.seconds / len(PEER_DEALS):.3f} ms a deal")


@pytest.mark.parametrize("layout", ["golf", "tripeaks"])
def test_time_with_the_line(layout, race, report):
    positions = [gg.deal(number, layout=layout) for number in DEALS]
    report(
        race(
            lambda: cpu_seconds(gg.best_scores, DEALS, layout=layout),
            lambda: cpu_seconds(list, map(gg.solve, positions)),
            5,
        )
    )


@pytest.mark.parametrize("layout", ["golf", "tripeaks", "8x4"])
def test_time_on_the_portable_path(layout, race, report, monkeypatch):
    def solving():
        return cpu_seconds(gg.best_scores, DEALS[: 300 if layout == "8x4" else None], layout=layout)

    def portable():
        with monkeypatch.context() as patch:
            patch.setenv("GARDEN_GOLF_PORTABLE", "1")
            return solving()

    report(race(solving, portable, 3))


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
        """The handler is set because a job in the background would ignore the signal."""
        code = (
            "import signal, time, garden_golf as gg\nprint(flush=True)\n"
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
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
        "gg.best_scores(range(1, 10**12), layout='15x3')",
        "gg.solve(gg.deal(1, 'wrap', layout='12x3'), goal='points', memory=10**9)",
        "gg.survey(range(1, 10**12), layout='all-in-a-row')",
        "gg.survey(range(1, 10**12), player='caddie')",
        "[gg.advise(gg.deal(n, 'wrap'), exact=True) for n in range(1, 99)]",
        "[gg.build_course('Long', seed=n, holes=72) for n in range(99)]",
    ]
    report(f"at most {1000 * max(each(delay, calls)):.0f} ms to stop")


ON_REQUEST = """
import sys, time, garden_golf as gg
from garden_golf import *
layout, rules = eval(sys.argv[1]), eval(sys.argv[2])
for line in sys.stdin:
    started = time.process_time()
    scores = gg.best_scores(range(*map(int, line.split())), rules, layout=layout)
    print(time.process_time() - started, *scores, flush=True)
"""


def race_in_short_turns(race, baseline, layout, rules, deals, turns):
    """The CPU seconds of each release for the same deals, which must get the same scores."""

    def solver(python):
        command = [python, "-I", "-c", ON_REQUEST, repr(layout), repr(rules)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def take_turns(process, answers):
        for first in range(1, deals + 1, deals // turns):
            print(first, first + deals // turns, file=process.stdin, flush=True)
            seconds, *scores = process.stdout.readline().split()
            answers += scores
            yield float(seconds)

    found, known = [], []
    with solver(sys.executable) as ours, solver(baseline) as theirs:
        result = race(take_turns(ours, found).__next__, take_turns(theirs, known).__next__, turns)
    assert len(found) == deals
    assert found == known
    seconds = sum(result.ours)
    return f"{sum(result.theirs) / seconds:,.2f}x in all; {1000 * seconds / deals:.3f} ms a deal"


@pytest.mark.parametrize(
    ("layout", "rules", "must_play", "deals"),
    [
        *(("golf", rules, forced, 20_000) for forced in (False, True) for rules in GOLF_RULES),
        ("tripeaks", "wrap", False, 32_000),
        ("black-hole", "wrap", False, 10_000),
        ("all-in-a-row", "wrap", False, 5000),
    ],
)
def test_best_against_the_baseline(layout, rules, must_play, deals, baseline, race, report):
    named = gg.Rules.named(rules, must_play=must_play)
    report(race_in_short_turns(race, baseline, layout, named, deals, 100))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_against_the_baseline(shape, baseline, race, report):
    report(race_in_short_turns(race, baseline, shape, None, SHAPES[shape], 20))


@pytest.mark.parametrize("name", [name for name in LEVELS if name not in BEYOND_THE_BASELINE])
def test_a_level_against_the_baseline(name, baseline, race, report):
    report(race_in_short_turns(race, baseline, LEVELS[name], None, 10, 10))


@pytest.mark.parametrize("layout", [*LEVELS.values(), "15x3"], ids=str)
def test_time_of_a_wide_table(layout, each, report):
    def seconds_for(position):
        started = time.process_time()
        assert gg.solve(position).exact
        return time.process_time() - started

    seconds = each(seconds_for, (gg.deal(number, layout=layout) for number in range(1, 101)))
    report(f"mean {10 * sum(seconds):.2f} ms, worst {1000 * max(seconds):.0f} ms")


def test_time_for_points(each, report):
    positions = [gg.deal(number, layout="tripeaks") for number in range(1, 1001)]
    gg.solve(positions[0])  # which makes the table graph
    seconds = sorted(each(lambda p: cpu_seconds(gg.solve, p, goal="points"), positions))
    report(
        f"mean {sum(seconds):.2f} ms; 99 in 100 within {1000 * seconds[989]:.1f} ms, "
        f"worst {1000 * seconds[-1]:.1f} ms"
    )


@pytest.mark.parametrize("layout", ["double-golf", "double-putt"])
def test_two_packs(layout, each, report):
    calls = (f"gg.solve(gg.deal({number}, layout={layout!r})).best" for number in range(1, 101))
    report(spread(each(in_fresh_process, calls)))


def test_time_to_give_up(each, report):
    def timed(position):
        started = time.process_time()
        return gg.solve(position).exact, time.process_time() - started

    results = each(timed, (gg.deal(n, layout=layout) for layout in LARGEST for n in range(1, 7)))
    seconds = [taken for exact, taken in results if not exact]
    report(
        f"{len(seconds)} of {len(results)} deals got only bounds, "
        f"in a median of {median(seconds):.1f} s, and {max(seconds):.1f} s at worst"
    )


@pytest.mark.parametrize("shuffle", [False, True])
@pytest.mark.parametrize("layout", ["tripeaks", "elevator", "escalator", "7x4"])
def test_clear_rate_of_28_cards(layout, shuffle, each, report):
    positions = [gg.deal(number, layout=layout) for number in range(1, 101)]
    seconds = each(lambda p: cpu_seconds(gg.clear_rate, p, plays=1000, shuffle=shuffle), positions)
    report(f"{len(positions) / sum(seconds) / 1000:.1f} million plays a second, 1,000 to a call")
