"""Results go to standard output, progress to standard error."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from garden_golf._boards.reading import absent_cards
from garden_golf._cli.options import game_fields
from garden_golf._courses.course import Course, layout_of
from garden_golf._game.golfer import Golfer
from garden_golf._model.notation import layout_text
from garden_golf._model.position import Position
from garden_golf._store.folder import data_folder
from garden_golf._support.platform import is_terminal
from garden_golf._terminal.ascii import can_show_suits, to_ascii

if TYPE_CHECKING:
    from rich.console import RenderableType


_REDRAW_SECONDS = 0.25


def print_json(**fields: object) -> None:
    click.echo(json.dumps(fields))


def print_lines(lines: list[str]) -> None:
    click.echo("\n".join(lines))


def show(picture: "RenderableType") -> None:
    from rich.console import Console

    console = Console(highlight=False, emoji=False, markup=False)
    with console.capture() as capture:
        console.print(picture)
    text = capture.get() if can_show_suits(sys.stdout.encoding) else to_ascii(capture.get())
    print_lines([line.rstrip(" ") for line in text.rstrip("\n").split("\n")])


def show_board(position: Position) -> None:
    """Cards on a terminal; elsewhere, board text that can be read back."""
    if is_terminal(sys.stdout):
        show(position)
    else:
        click.echo(str(position))
    if absent := absent_cards(position):
        click.echo(f"# A game in progress. Not on the board: {' '.join(map(str, absent))}")


@contextmanager
def progress_bar(label: str, deals: int = 0) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the share done. With `deals`, it shows their count and rate."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda _share: None
        return
    columns = [
        progress.TextColumn(label),
        progress.BarColumn(bar_width=24),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.fields[rate]}"),
        progress.TimeRemainingColumn(),
    ]
    with progress.Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,  # That would take a thread.
        redirect_stdout=is_terminal(sys.stdout),  # Results that are piped must stay in the pipe.
    ) as bar:
        task = bar.add_task(label, total=deals or 1, rate="", start=False)
        drawn = time.monotonic()

        def update(share: float) -> None:
            nonlocal drawn
            state = bar.tasks[0]
            if not state.started:  # Work carried over from before does not count as speed.
                bar.reset(task, completed=round(share * deals))
            rate = f"{state.completed:,.0f} deals, {state.speed or 0:,.0f} a second"
            bar.update(task, completed=share * (deals or 1), rate=rate if deals else "")
            if time.monotonic() - drawn >= _REDRAW_SECONDS:
                bar.refresh()
                drawn = time.monotonic()

        yield update


def print_notices(golfer: Golfer) -> None:
    for notice in golfer.notices():
        click.echo(notice, err=True)


@contextmanager
def saved_golfer(background: bool = False) -> Iterator[Golfer]:
    """Whatever has not been said about saving is said at the end."""
    golfer = Golfer(data_folder(), background=background)
    try:
        yield golfer
    finally:
        golfer.close()
        print_notices(golfer)


def show_course(course: Course, as_json: bool, **more: object) -> None:
    if not as_json:
        show(course)
        return
    holes = [
        {"name": hole.name, "deal": hole.deal and str(hole.deal), "board": f"{hole.position}\n"}
        | ({} if layout_of(course) else {"layout": layout_text(hole.position.layout)})
        | {
            figure: {rules: getattr(grade, figure) for rules, grade in hole.grades.items()}
            for figure in ("best", "par", "difficulty")
        }
        for hole in course.holes
    ]
    date = {"date": str(course.date)} if course.date else {}
    game = game_fields(course.holes[0].position) | ({} if layout_of(course) else {"layout": None})
    print_json(name=course.name, **date, holes=holes, **game, **more)
