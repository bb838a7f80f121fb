"""A screen that shows a table. The position changes at once; the animation only follows."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.timer import Timer

from garden_golf._game.round import Round
from garden_golf._model.position import Position
from garden_golf._terminal.canvas import Canvas
from garden_golf._terminal.scene import Flight, Scene, ball_share, draw_scene, flight_of
from garden_golf._tui.base import CanvasView, GolfScreen

_FRAME = 1 / 30
_FLIGHT_STEP = 0.25
_ROLL_STEP = 0.03


class TableScreen(GolfScreen):
    def __init__(self, round_: Round) -> None:
        super().__init__()
        self.round = round_
        self.view = CanvasView(self._draw)
        self._flight: Flight | None = None
        self._ball: float | None = None  # None when it lies where it belongs
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.view

    def scene(self) -> Scene:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        self.view.redraw()

    def follow(self, before: Position | None = None, move: str | None = None) -> None:
        """Show the new state, and the card flying if `move` was just played in `before`."""
        self._flight = self._ball = None
        if before and move and self.host.progress.settings.animation:
            self._flight = replace(flight_of(before, move), share=_FLIGHT_STEP)
            self._ball = ball_share(self.round.hole.start, before)
            self._timer = self._timer or self.set_interval(_FRAME, self._next_frame)
        self.view.redraw()

    def _next_frame(self) -> None:
        if self._flight:
            share = self._flight.share + _FLIGHT_STEP
            self._flight = replace(self._flight, share=share) if share < 1 else None
        elif self._ball is not None and self._ball + _ROLL_STEP < self.scene().rolled:
            self._ball += _ROLL_STEP
        elif self._timer:
            self._timer.stop()
            self._timer = self._ball = None
        self.view.redraw()

    def _draw(self, width: int, height: int) -> Canvas:
        scene = replace(self.scene(), flight=self._flight)
        if self._ball is not None:
            scene = replace(scene, rolled=self._ball)
        return draw_scene(scene, width, height, self.host.palette)
