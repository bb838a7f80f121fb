import sys
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing
from itertools import islice

import click

from garden_golf._cli import complain
from garden_golf._cli.options import (
    DEAL_NUMBER,
    FILE,
    GameChoice,
    game_options,
    jobs_option,
    json_option,
    read_moves,
)
from garden_golf._cli.output import print_lines, progress_bar, show_board
from garden_golf._cli.solve_input import Given, given_boards
from garden_golf._cli.solve_report import Question, Report, report_on
from garden_golf._model.position import Position
from garden_golf._support.checks import job_count
from garden_golf._support.platform import is_terminal
from garden_golf._support.workers import Workers

_LARGEST_BATCH = 64
_BATCH_SECONDS = 0.05
_QUEUED_PER_JOB = 4
_WORTH_A_THREAD = 0.0004  # seconds a board; any quicker, and threads only pass the GIL around


@click.command("solve")
@click.argument("files", metavar="[FILE|-]...", nargs=-1, type=FILE)
@click.option("--deal", "deals", type=DEAL_NUMBER, multiple=True, help="A numbered deal.")
@click.option(
    "--goal",
    type=click.Choice(["strokes", "points"]),
    default="strokes",
    help="What the line is best for: the fewest strokes, or the most points.",
)
@click.option("--all-moves", is_flag=True, help="Give the best score after each legal move.")
@click.option("--check", metavar="MOVES", help="Replay a line: is it legal, and what is its score?")
@jobs_option
@game_options
@json_option
def command(
    files: tuple[str, ...],
    deals: tuple[int, ...],
    goal: str,
    all_moves: bool,
    check: str | None,
    jobs: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Find the best score, par and a best line.

    A file may hold many boards: JSON lines, or with --layout a whole pack on each line.

    \b
    Examples:
      garden-golf solve --deal 2 --rules wrap
      garden-golf solve boards/*.txt --json
      garden-golf solve --layout tripeaks packs.txt --json
      garden-golf solve --layout tripeaks --deal 7 --goal points
      garden-golf deal 5 | garden-golf solve --all-moves
      garden-golf solve --deal 1 --check "d 4 d 5 1"
    """
    if not files and not deals:
        if sys.stdin is None or is_terminal(sys.stdin):
            raise click.UsageError("Give board files, - for standard input, or --deal N.")
        files = ("-",)
    if "-" in files and sys.stdin is None:
        raise click.UsageError("There is no standard input to read.")
    if goal == "points" and (all_moves or check is not None):
        raise click.UsageError("--all-moves and --check count strokes: leave out --goal points.")
    moves = None if check is None else read_moves(check)
    question = Question(goal == "points", all_moves, moves, as_json)
    batches = _reports(given_boards(files, deals, game), question, job_count(jobs))
    shares_screen = is_terminal(sys.stdout)
    status = done = 0
    with progress_bar("", at_once=False) as bar, closing(batches):
        for batch in batches:
            for report in batch:
                if shares_screen or report.failed or report.given.warning:
                    sys.stdout.flush()
                    bar.hide()
                _print(report, as_json, is_first=not done)
                status, done = max(status, report.status), done + 1
            sys.stdout.flush()
            bar.label = f"{done:,} boards"
            bar(batch[-1].given.share)
    click.get_current_context().exit(status)


def _reports(
    boards: Iterator[Given], question: Question, jobs: int
) -> Generator[list[Report], None, None]:
    """In order. Few boards are in hand at once, and the quicker they are the larger a batch is."""
    stopped = threading.Event()

    def tick() -> None:
        if stopped.is_set():
            raise CancelledError

    def work_on(batch: list[Given]) -> tuple[list[Report], float]:
        started = time.thread_time()
        return [report_on(given, question, tick) for given in batch], time.thread_time() - started

    waiting: deque[Future[tuple[list[Report], float]]] = deque()
    size, is_light = 1, False
    with Workers(jobs) as threads, Workers(1) as alone:
        try:
            while (batch := list(islice(boards, size))) or waiting:
                if batch:
                    waiting.append((alone if is_light else threads).submit(work_on, batch))
                while waiting and (is_light or not batch or len(waiting) >= _QUEUED_PER_JOB * jobs):
                    reports, seconds = waiting.popleft().result()
                    is_quick = seconds < _BATCH_SECONDS
                    size = min(2 * size, _LARGEST_BATCH) if is_quick else max(size // 2, 1)
                    is_light = seconds < _WORTH_A_THREAD * len(reports)
                    yield reports
        finally:
            stopped.set()


def _print(report: Report, as_json: bool, is_first: bool) -> None:
    given, position = report.given, report.given.board
    if given.warning:
        click.echo(f"Warning: {given.warning}", err=True)
    if report.failed or not isinstance(position, Position):
        complain(report.text)
    elif as_json:
        sys.stdout.write(f"{report.text}\n")
    else:
        gap = "" if is_first else "\n"
        click.echo(f"{gap}# {given.name}: {position.layout.title}, {position.rules}")
        show_board(position)
        print_lines(["", report.text])
