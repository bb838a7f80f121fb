"""What every screen is made of."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import ClassVar, Protocol, TypeVar, cast

from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from garden_golf._game.round import Round
from garden_golf._game.store.progress import Progress
from garden_golf._support.errors import GardenGolfError
from garden_golf._terminal.canvas import Canvas
from garden_golf._terminal.palette import Palette

T = TypeVar("T")


class Host(Protocol):
    """What screens need of the app."""

    progress: Progress

    @property
    def palette(self) -> Palette: ...

    def open_round(self, round_: Round) -> None: ...


def keys(actions: dict[str, str]) -> list[BindingType]:
    """Priority bindings run in the order typed, even across a change of screen."""
    return [Binding(key, action, priority=True) for key, action in actions.items()]


class GolfScreen(Screen[None]):
    DEFAULT_CSS = "GolfScreen { overflow: hidden; }"
    _thought: Worker[None] | None = None

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    async def clicked(self, target: str) -> None:
        await self.app.run_action(target, self)

    def action_back(self) -> None:
        if self.app.screen is self:
            self.stop_thinking()
            self.app.pop_screen()

    def think(
        self,
        work: Callable[[Callable[[float], None]], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        progress: Callable[[float], object] | None = None,
    ) -> None:
        """Run `work` in a thread. After `stop_thinking`, nothing more is heard of it."""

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
                deliver(failed, str(error) or "there is not enough memory")

        self.stop_thinking()
        self._thought = self.run_worker(run, thread=True)

    def stop_thinking(self) -> None:
        # Cancelling a worker that has just finished still drops its answer.
        if self._thought:
            self._thought.cancel()


class CanvasView(Widget):
    """Shows what `draw` paints at the view's size; clicks on its targets go to the screen."""

    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, draw: Callable[[int, int], Canvas], height: int | str = "1fr") -> None:
        super().__init__()
        self.styles.height = height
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
