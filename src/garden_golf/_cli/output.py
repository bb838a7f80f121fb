"""Results go to standard output, progress to standard error."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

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
    from rich.progress import Progress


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


class progress_bar:
    """On a terminal, until it is hidden or left. Call it with the share done, if that is known."""

    def __init__(self, label: str, deals: int = 0, *, at_once: bool = True) -> None:
        """With `deals`, it shows their count and rate."""
        self.label, self._deals, self._at_once = label, deals, at_once
        self._bar: Progress | None = None
        self._drawn = time.monotonic()

    def __enter__(self) -> Self:
        if self._at_once:
            self._show()
        return self

    def __exit__(self, *_: object) -> None:
        self.hide()

    def __call__(self, share: float | None) -> None:
        is_due = time.monotonic() - self._drawn >= _REDRAW_SECONDS
        if is_due:
            self._show()
        if (bar := self._bar) is None:
            return
        task, done = bar.tasks[0], (share or 0) * (self._deals or 1)
        if not task.started:  # Work carried over from before does not count as speed.
            bar.reset(task.id, completed=round(done))
        task.total = None if share is None else self._deals or 1
        rate = f"{done:,.0f} deals, {task.speed or 0:,.0f} a second" if self._deals else ""
        bar.update(task.id, completed=done, description=self.label, rate=rate)
        if is_due:
            bar.refresh()

    def hide(self) -> None:
        if self._bar and self._bar.live.is_started:
            self._bar.stop()

    def _show(self) -> None:
        from rich import progress
        from rich.console import Console

        if self._bar is None:
            console = Console(stderr=True)
            self._bar = progress.Progress(
                progress.TextColumn("{task.description}"),
                progress.BarColumn(bar_width=24),
                progress.TaskProgressColumn(),
                progress.TextColumn("{task.fields[rate]}"),
                progress.TimeRemainingColumn(),
                console=console,
                disable=not console.is_interactive,
                transient=True,
                auto_refresh=False,  # That would take a thread.
                redirect_stdout=is_terminal(sys.stdout),  # Piped results must stay in the pipe.
            )
            self._bar.add_task(self.label, total=self._deals or 1, rate="", start=False)
        self._bar.start()
        self._drawn = time.monotonic()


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
