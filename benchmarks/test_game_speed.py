"""What a player waits for. The game runs in a real pseudo-terminal."""

import sys
import time
from statistics import median

import psutil
from helpers import COMMAND
from measuring import in_fresh_process
from terminal import Terminal

import garden_golf as gg

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self):
        yield Static("ready")
Empty().run()
"""


def first_frame(command, words):
    started = time.perf_counter()
    with Terminal(command) as terminal:
        return terminal.wait_for(words) - started


def spread(seconds):
    return f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"


def test_first_frame_over_an_empty_app(race, report):
    result = race(
        lambda: first_frame([sys.executable, "-c", EMPTY_APP], "ready"),
        lambda: first_frame([*COMMAND, "play", "--course", "1"], "Stock 16"),
        41,
    )
    report(f"{result}; the game takes {1000 * median(result.theirs):.0f} ms")


def test_key_to_screen(each, report):
    position = gg.deal(2)
    with Terminal([*COMMAND, "play", "--deal", "2"]) as terminal:
        terminal.wait_for("Stock 16")

        def press(move):
            nonlocal position
            position = position.play(move)
            terminal.settle(0.2)
            sent = time.perf_counter()
            terminal.process.send(move)
            shown = f"Stock {len(position.stock)}" if move == "d" else f"{position.cards_left} card"
            return terminal.wait_for(shown) - sent

        report(spread(each(press, gg.solve(position).moves[:40])))


def test_idle_game(benchmark, report):
    with Terminal([*COMMAND, "play", "--deal", "2"]) as terminal:
        terminal.wait_for("Stock 16")
        terminal.settle(1)
        game = psutil.Process(terminal.process.pid)
        game.cpu_percent()
        benchmark.pedantic(time.sleep, (10,))
        report(f"{game.cpu_percent():.1f}% of a core")


def test_building_nine_holes(each, report):
    calls = (f"gg.build_course('Nine', seed={seed})" for seed in range(1, 11))
    report(spread([seconds for seconds, _ in each(in_fresh_process, calls)]))
