"""The core under bad input, threads, interrupts and scarce memory."""

import platform
import sysconfig
from concurrent.futures import ThreadPoolExecutor

import pytest
from cpuinfo import get_cpu_info
from helpers import FAMILY, needs_memory_cap, not_with_sanitizers, run_python

import garden_golf as gg
from garden_golf import _core
from garden_golf._model.engine import engine_of, state_of

ENGINE, STATE = engine_of(gg.deal(1)), state_of(gg.deal(1))
TABLE, STOCK, TOP = STATE


@pytest.mark.parametrize(
    "state",
    [
        (TABLE[1:], STOCK, TOP),
        (TABLE, STOCK * 4, TOP),
        (TABLE, STOCK, 14),
        (TABLE, b"\x0d", TOP),
        (TABLE, STOCK, -1),
        (TABLE, b"\xff", TOP),
        (b"\x80" + TABLE[1:], STOCK, TOP),
        (b"\xff" + TABLE[1:], STOCK, TOP),
        (bytes(35), b"", TOP),
        (None, None, 0),
        (TABLE, STOCK),
        None,
    ],
    ids=range(12),
)
def test_a_bad_state_is_refused_at_every_door(state):
    for call in (
        lambda: ENGINE.moves(state),
        lambda: _core.begin_trail(ENGINE, state, bytes(35), True, None),
        lambda: ENGINE.solve(state, True, 99, 10**6),
        lambda: ENGINE.most_points(state, b"", 99, 10**6),
        lambda: _core.guessed_scores(ENGINE, state, 9, 99, 10**6),
        lambda: _core.playout_values(ENGINE, state, 9, False),
        lambda: _core.try_moves(ENGINE, state, (), 9, False),
        lambda: ENGINE.club_line(state, 15, 1),
        lambda: _core.BlindSolver(ENGINE, state, (), False),
    ):
        with pytest.raises((ValueError, TypeError)):
            call()


@pytest.mark.parametrize("above", [(), (0,) * 53, (0,) * 64, (2, 1), (1,), (4, 0)])
def test_a_bad_layout_is_refused(above):
    with pytest.raises(ValueError, match="place"):
        _core.Game(above, (0,) * 13, False, True, False, True, 0, True)


def test_the_blind_solver_must_be_used_in_order():
    solver = _core.BlindSolver(ENGINE, STATE, (b"",), False)
    for call in (solver.work, solver.values):
        with pytest.raises(ValueError, match="not"):
            call()
    with pytest.raises(ValueError, match="illegal"):
        _core.BlindSolver(ENGINE, STATE, (b"\xc8",), False)


def test_avx2_is_found_wherever_the_processor_has_it():
    is_x86 = platform.machine() in ("x86_64", "AMD64")
    assert (is_x86 and "avx2" in get_cpu_info()["flags"]) == _core.HAS_AVX2


def test_the_core_does_not_turn_the_gil_on():
    result = run_python(
        "import sys, garden_golf; print(getattr(sys, '_is_gil_enabled', lambda: True)())"
    )
    has_gil = not sysconfig.get_config_var("Py_GIL_DISABLED")
    assert (result.stdout, result.stderr) == (f"{has_gil}\n", "")


@not_with_sanitizers
def test_the_core_fits_in_the_small_stack_that_musl_gives_a_thread():
    result = run_python(
        "import threading, garden_golf as gg\n"
        "def work():\n"
        f"    for layout in {['golf', *FAMILY]}:\n"
        "        gg.solve(gg.deal(2, gg.Rules.named('wrap', must_play=True), layout=layout))\n"
        "        position = gg.deal(2, layout=layout)\n"
        "        gg.solve(position, goal='points', budget=10**5)\n"
        "        for count, move in enumerate(gg.solve(position).moves):\n"
        "            if count in (3, 25): gg.advise(position)\n"
        "            position = position.play(move)\n"
        "    wide = gg.Layout.from_columns([2] * 15, face_down=True)\n"
        "    gg.advise(gg.deal(2, 'wrap', layout=wide), known_stock=True)\n"
        "    print('done')\n"
        "threading.stack_size(128 * 1024)\n"
        "threading.Thread(target=work).start()"
    )
    assert (result.stdout, result.returncode) == ("done\n", 0), result.stderr


def test_many_threads_agree_with_one():
    deals = [gg.deal(n, layout=layout) for n in range(1, 40) for layout in ["golf", *FAMILY]]
    with ThreadPoolExecutor(12) as pool:
        assert list(pool.map(gg.solve, deals * 3)) == list(map(gg.solve, deals)) * 3


@pytest.mark.parametrize(
    "call",
    [
        "gg.best_scores(range(1, 10**12))",
        "gg.best_scores(range(1, 10**12), layout='15x3')",
        "gg.solve(gg.deal(1, 'wrap', layout='12x3'), goal='points', memory=10**9)",
        "gg.survey(range(1, 10**12), layout='all-in-a-row')",
        "[gg.advise(gg.deal(2), exact=True) for _ in range(99)]",
    ],
)
def test_ctrl_c_stops_a_long_call(call):
    result = run_python(
        "import signal, threading, garden_golf as gg\n"
        f"threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()\n{call}"
    )
    assert result.stderr.endswith("KeyboardInterrupt\n")


@needs_memory_cap
def test_a_failed_allocation_is_a_memory_error():
    result = run_python(
        "import resource, psutil, garden_golf as gg\n"
        "hard = gg.deal(4, layout='15x3')\n"
        "gg.solve(hard, budget=1)\n"
        "room = psutil.Process().memory_info().vms + 8 * 10**6\n"
        "resource.setrlimit(resource.RLIMIT_AS, (room, room))\n"
        "for call in (lambda: gg.solve(hard), lambda: gg.advise(gg.deal(2), exact=True),\n"
        "             lambda: gg.advise(gg.deal(2))):\n"
        "    try: call()\n"
        "    except MemoryError: print('caught')\n"
    )
    assert result.stdout.split() == ["caught"] * 3, result.stderr


@not_with_sanitizers
def test_memory_stays_flat_over_a_million_calls():
    result = run_python(
        "import psutil, garden_golf as gg\n"
        "rules = gg.Rules.named('wrap', must_play=True)\n"
        "p = gg.parse_board('Talon: 2\\nPile: 3\\n4 5\\n' + ':\\n' * 6, rules)\n"
        "from garden_golf._model.engine import engine_of, state_of\n"
        "engine, state = engine_of(p), state_of(p)\n"
        "def calls(count):\n"
        "    for _ in range(count // 4):\n"
        "        engine.solve(state, True, 99, 10**6), engine.moves(state)\n"
        "        engine.deal(7), engine.club_line(state, 15, 1), p.play('d').legal_moves()\n"
        "    return psutil.Process().memory_info().rss\n"
        "before = calls(10**4)\n"
        "print(calls(10**6) - before)"
    )
    assert int(result.stdout) < 10**6
