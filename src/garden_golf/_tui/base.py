"""What every screen is made of."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual import events
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from garden_golf._courses.course import Course
from garden_golf._game.golfer import Golfer
from garden_golf._support.errors import GardenGolfError
from garden_golf._terminal.canvas import Canvas
from garden_golf._words.wording import PICTURED

if TYPE_CHECKING:
    from garden_golf._tui.app import GolfApp

T = TypeVar("T")


@dataclass
class Draft:
    """What is on the builder's bench."""

    course: Course | None = None
    level: str = "medium"
    seed: int | None = None  # unknown for a draft that was kept
    chosen: int = 0  # a hole's index
    has_changes: bool = False  # made by hand, and not saved
    trial: str | None = None  # the id of the round in which it is being tried


class GolfScreen(Screen[None]):
    _worker: Worker[None] | None = None

    @property
    def host(self) -> "GolfApp":
        return cast("GolfApp", self.app)

    @property
    def golfer(self) -> Golfer:
        return self.host.golfer

    async def clicked(self, target: str) -> None:
        await self.app.run_action(target, self)

    def action_back(self) -> None:
        if self.app.screen is self:
            self.stop_work()
            self.host.go_back()

    def copy(self, text: str) -> str:
        """To the clipboard. Returns what to tell the player."""
        self.app.copy_to_clipboard(text)
        return f"Copied, if your terminal allows it:\n{text}"

    def start_work(
        self,
        work: Callable[[Callable[[float], None]], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        progress: Callable[[float], object] | None = None,
    ) -> None:
        """Run `work` in a thread. After `stop_work`, nothing more is heard of it."""

        def run() -> None:
            worker = get_current_worker()
            last_percent = 0

            def deliver(callback: Callable[..., object], value: object) -> None:
                self.call_later(lambda: worker.is_cancelled or callback(value))

            def report(share: float) -> None:
                nonlocal last_percent
                if worker.is_cancelled:
                    raise CancelledError
                if progress and int(100 * share) != last_percent:
                    last_percent = int(100 * share)
                    deliver(progress, share)

            try:
                deliver(done, work(report))
            except CancelledError:
                return
            except (GardenGolfError, MemoryError) as error:
                deliver(failed, PICTURED.error(error))

        self.stop_work()
        self._worker = self.run_worker(run, thread=True)

    def stop_work(self) -> None:
        # Cancelling a worker that has just finished still drops its answer.
        if self._worker:
            self._worker.cancel()


class CanvasView(Widget):
    """Shows what `draw` paints at the view's size; clicks on its targets go to the screen."""

    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(
        self, draw: Callable[[int, int], Canvas], id: str = "table", classes: str = ""
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = self._draw(*self.size)
        return self._canvas

    def redraw(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip(self.canvas.line(y), self.canvas.width)

    async def on_click(self, event: events.Click) -> None:
        if event.button <= 1 and (target := self.canvas.target_at(event.x, event.y)):
            await cast(GolfScreen, self.screen).clicked(target)
