"""A screen that shows a table. The position changes at once; the animation only follows."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.timer import Timer

from garden_golf._model.view import DRAW, View
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.scene import Flight, Scene, draw_scene, fits_window
from garden_golf._tui.base import CanvasView, GolfScreen
from garden_golf._tui.keys import Key, bindings
from garden_golf._words.keys import COLUMN_KEYS, FRONT_KEYS, keys_of
from garden_golf._words.table import ball_share

_FRAME = 1 / 30
_FLIGHT_STEP = 0.25
_ROLL_STEP = 0.03
_CHEER_STEP = 1 / 36

DRAW_KEY = Key("space,d", "move('d')", help="draw, or click the stock, where there is one")
_CARD_KEYS = [Key(key, f"card_key('{key}')") for key in {*COLUMN_KEYS, *FRONT_KEYS}]
_CURSOR_KEYS = (Key("shift+tab", "point(-1)"), Key("tab", "point(1)"))
ARROW_KEYS = (
    Key("left", "point(-1)"),
    Key("right", "point(1)"),
    Key("up", "point(0)"),
    Key("down", "point_at_stock"),
)


class TableScreen(GolfScreen):
    """Keys, clicks and the cursor all end in `make_move`."""

    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *_CARD_KEYS, *_CURSOR_KEYS, DRAW_KEY, Key("plus,equals_sign", "read_message")
    )

    def __init__(self) -> None:
        super().__init__()
        self.picture = CanvasView(self._draw)
        self.message: list[str] = []
        self.cursor: str | None = None
        self._flight: Flight | None = None
        self._ball: float | None = None  # None when it lies where it belongs
        self._cheer: float | None = None
        self._timer: Timer | None = None

    @property
    def view(self) -> View | None:
        """None while there is no table to show yet."""
        raise NotImplementedError

    def scene(self, view: View) -> Scene:
        raise NotImplementedError

    def make_move(self, move: str) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.picture

    def on_screen_resume(self) -> None:
        self.picture.redraw()

    def say(self, *message: str) -> None:
        self.message = list(message)
        self.picture.redraw()

    def can_be_seen(self) -> bool:
        view = self.view
        return view is not None and (
            not self.is_mounted or fits_window(view.layout, *self.app.size)
        )

    async def clicked(self, target: str) -> None:
        if target.isdigit() or target == DRAW:
            self.action_move(target)
        else:
            await super().clicked(target)

    def action_move(self, move: str) -> None:
        if self.can_be_seen():
            self.make_move(move)

    def action_read_message(self) -> None:
        """For one that is too long for the window."""
        from garden_golf._tui.pages import Page

        if self.view and (scene := self.scene(self.view)).message:
            self.app.push_screen(Page(scene.title, Text("\n".join(scene.message))))

    def action_card_key(self, key: str) -> None:
        if view := self.view:
            places = sorted(place for place, label in keys_of(view.layout).items() if label == key)
            left = [place for place in places if view.table[place - 1] or place in view.face_down]
            if places:
                self.action_move(view.layout.move_for((left or places)[-1]))

    def action_point(self, step: int) -> None:
        view = self.view
        if view is None or view.is_over:
            return
        sites = view.layout.sites
        free = sorted(view.free, key=lambda place: (sites[place].band, sites[place].lane))
        stops = [view.layout.move_for(place) for place in free]
        if view.stock_left and step:
            stops.append(DRAW)
        if self.cursor in stops:
            self.cursor = stops[(stops.index(self.cursor) + step) % len(stops)]
        else:
            self.cursor = next((move for move in stops if move in view.legal_moves()), stops[0])
        self.picture.redraw()

    def action_point_at_stock(self) -> None:
        if self.view and self.view.stock_left:
            self.cursor = DRAW
            self.picture.redraw()

    def follow(
        self, before: View | None = None, move: str | None = None, cheer: bool = False
    ) -> None:
        """Show the new state, and the card flying if `move` was just played in `before`."""
        self._flight = self._ball = None
        view = self.view
        if view and self.cursor not in (None, DRAW, *map(view.layout.move_for, view.free)):
            self.cursor = None
            self.action_point(0)
        if view and view.top and before and move and self.golfer.settings.animation:
            place = None if move == DRAW else before.place_of(move)
            self._flight, self._ball = Flight(view.top, place, _FLIGHT_STEP), ball_share(before)
            self._cheer = 0.0 if cheer else self._cheer
            self._timer = self._timer or self.set_interval(_FRAME, self._next_frame)
        self.picture.redraw()

    def _next_frame(self) -> None:
        if self._flight:
            share = self._flight.share + _FLIGHT_STEP
            self._flight = self._flight._replace(share=share) if share < 1 else None
        elif (
            self.view and self._ball is not None and self._ball + _ROLL_STEP < ball_share(self.view)
        ):
            self._ball += _ROLL_STEP
        elif self._cheer is not None and self._cheer + _CHEER_STEP < 1:
            self._ball, self._cheer = None, self._cheer + _CHEER_STEP
        elif self._timer:
            self._timer.stop()
            self._timer = self._ball = self._cheer = None
        self.picture.redraw()

    def _draw(self, width: int, height: int) -> Canvas:
        view = self.view
        if view is None:
            canvas = Canvas(width, height, self.host.palette)
            canvas.centre(Box(0, 0, width, height), height // 2, " ".join(self.message), "felt_ink")
            return canvas
        scene = self.scene(view)._replace(flight=self._flight, cheer=self._cheer or 0.0)
        if self._ball is not None:
            scene = scene._replace(rolled=self._ball)
        return draw_scene(scene, width, height, self.host.palette)
