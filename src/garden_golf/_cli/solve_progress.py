"""A progress bar for boards whose number is not known beforehand."""

import sys
import time
from typing import TYPE_CHECKING

from garden_golf._support.platform import is_terminal

if TYPE_CHECKING:
    from rich.progress import Progress

_REDRAW_SECONDS = 0.25


class BoardsBar:
    """Appears on a terminal once the work has taken a moment, and makes way for other output."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._wanted = is_terminal(sys.stderr)
        self._drawn = time.monotonic()

    def update(self, boards: int, share: float | None) -> None:
        if not self._wanted or time.monotonic() - self._drawn < _REDRAW_SECONDS:
            return
        self._bar = bar = self._bar or _new_bar()
        task = bar.tasks[0]
        task.total = None if share is None else 1
        bar.update(task.id, completed=share or 0, description=f"{boards:,} boards")
        bar.start()
        bar.refresh()
        self._drawn = time.monotonic()

    def hide(self) -> None:
        if self._bar and self._bar.live.is_started:
            self._bar.stop()


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(
        console=console,
        disable=not console.is_interactive,
        transient=True,
        auto_refresh=False,  # That would take a thread.
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task("")
    return bar
