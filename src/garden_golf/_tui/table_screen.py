"""Any screen with a table on it. The position changes at once; the animation only follows."""

from typing import ClassVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.timer import Timer

from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._model.covering import across
from garden_golf._model.view import DRAW, View
from garden_golf._screens.screen import Screen
from garden_golf._screens.values import Action, Shown, Table
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.scene import Flight, Scene, draw_scene, fits_window
from garden_golf._tui.base import CanvasView, GolfScreen
from garden_golf._tui.keys import LETTERS, QUIT, Key, bindings, buttons
from garden_golf._tui.link import Link
from garden_golf._words.keys import CARD_KEYS, keys_of
from garden_golf._words.table import ball_share
from garden_golf._words.wording import PICTURED

_FRAME = 1 / 30
_FLIGHT_STEP = 0.25
_ROLL_STEP = 0.03
_CHEER_STEP = 1 / 36
_ROOM_FOR_RULES = 70  # columns
_LAST_MOVE = 999

_MENU = Key("m", "key('m')", "menu")
_BUILDER = Key("escape", "back", "builder")
_HELP = Key("question_mark,f1", "help", "help", short="")
_SUMMARY = Key("v", "key('v')", "summary", spare=True)


class TableScreen(GolfScreen):
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        *LETTERS,
        *(Key(key, f"key('{key}')") for key in CARD_KEYS if not (key.islower() or key.isdigit())),
        QUIT,
        _HELP,
        Key("escape", "back"),
        Key("backspace", "key('u')"),
        Key("space", "space"),
        Key("enter", "enter"),
        Key("left", "arrow('left', -1)"),
        Key("right", "arrow('right', 1)"),
        Key("shift+tab", "point(-1)"),
        Key("tab", "point(1)"),
        Key("up", "point(0)"),
        Key("down", "point_at_stock"),
        Key("home", "go(0)"),
        Key("end", f"go({_LAST_MOVE})"),
        Key("plus,equals_sign", "read_message"),
    )

    def __init__(self, screen: Screen[Table | None]) -> None:
        super().__init__()
        self.picture = CanvasView(self._draw)
        self.link = Link(self, screen, self._changed)
        self._cursor: str | None = None  # a move
        self._drawn: Table | None = None
        self._flight: Flight | None = None
        self._ball: float | None = None  # None when it lies where it belongs
        self._cheer: float | None = None
        self._timer: Timer | None = None

    @property
    def view(self) -> View | None:
        """None while there is no table to show yet."""
        return table.view if (table := self.link.shown.body) else None

    @property
    def _is_the_round(self) -> bool:
        return self.link.shown.route == "play"

    def compose(self) -> ComposeResult:
        yield self.picture

    def on_mount(self) -> None:
        self.link.start()

    def on_screen_resume(self) -> None:
        self.link.refresh()
        self.picture.redraw()

    async def clicked(self, target: str) -> None:
        if target.isdigit() or target == DRAW:
            self._act(Action("move", target))
        else:
            await super().clicked(target)

    def action_back(self) -> None:
        if self.link.shown.question:
            self.link.act(Action("cancel"))
        elif self._is_the_round:
            self.host.action_leave_table()
        else:
            super().action_back()

    def action_key(self, key: str) -> None:
        table = self.link.shown.body
        if (table and not self._can_be_seen() and key != "m") or self.link.press(key) or not table:
            return
        view = table.view
        if key == "v" and isinstance(table.panel, Study):
            self._show_summary(table.panel)
        elif key == DRAW:
            self._act(Action("move", DRAW))
        elif places := [p for p, label in keys_of(view.layout).items() if label == key]:
            left = [place for place in places if view.table[place - 1] or place in view.face_down]
            self._act(Action("move", view.layout.move_for((left or places)[-1])))

    def action_space(self) -> None:
        pauses = any(offer.action.verb == "pause" for offer in self.link.shown.offers)
        self._act(Action("pause") if pauses else Action("move", DRAW))

    def action_enter(self) -> None:
        if self._cursor and self.view and not self.view.is_over:
            self._act(Action("move", self._cursor))
        elif self._can_be_seen() and not self.link.press("enter"):
            self.action_point(0)

    def action_arrow(self, key: str, step: int) -> None:
        if not self.link.press(key):
            self.action_point(step)

    def action_go(self, index: int) -> None:
        if self.link.shown.offer_for("left"):
            self._act(Action("seek", str(index)))

    def action_help(self) -> None:
        from garden_golf._tui.help_page import help_page

        if self.view:
            self.app.push_screen(help_page(self.view))

    def action_read_message(self) -> None:
        """For one that is too long for the window."""
        from garden_golf._tui.pages import Page

        if message := self._message():
            self.app.push_screen(Page(self.link.shown.title, Text("\n".join(message))))

    def action_point(self, step: int) -> None:
        view = self.view
        if view is None or view.is_over:
            return
        free = sorted(view.free, key=across(view.layout).__getitem__)
        stops = [view.layout.move_for(place) for place in free]
        if view.stock_left and step:
            stops.append(DRAW)
        if self._cursor in stops:
            self._cursor = stops[(stops.index(self._cursor) + step) % len(stops)]
        else:
            self._cursor = next((move for move in stops if move in view.legal_moves()), stops[0])
        self.picture.redraw()

    def action_point_at_stock(self) -> None:
        if self.view and self.view.stock_left:
            self._cursor = DRAW
            self.picture.redraw()

    def _show_summary(self, study: Study) -> None:
        from garden_golf._terminal.review_page import review_page
        from garden_golf._tui.pages import Page

        self.app.push_screen(Page(self.link.shown.title, review_page(study.review, PICTURED)))

    def _act(self, action: Action) -> None:
        if self._can_be_seen():
            self.link.act(action)

    def _can_be_seen(self) -> bool:
        view = self.view
        return view is not None and (
            not self.is_mounted or fits_window(view.layout, *self.app.size)
        )

    def _changed(self) -> None:
        before, table = self._drawn, self.link.shown.body
        self._drawn = table
        if not (before and table) or before.green != table.green or table.view.is_over:
            self._cursor = None
        elif table.advised and table.advised != before.advised:
            self._cursor = None  # Enter now means the caddie's move.
        elif self._cursor not in (None, DRAW, *map(table.view.layout.move_for, table.view.free)):
            self._cursor = None
            self.action_point(0)
        if not (before and table) or before.view != table.view:
            self._flight = self._ball = None
        if table and table is not before and table.moved and self.golfer.settings.animation:
            origin, move, is_a_moment = table.moved
            if move and table.view.top:
                place = None if move == DRAW else origin.place_of(move)
                self._flight = Flight(table.view.top, place, _FLIGHT_STEP)
            self._ball, self._cheer = ball_share(origin), 0.0 if is_a_moment else self._cheer
            self._timer = self._timer or self.set_interval(_FRAME, self._next_frame)
        self.picture.redraw()

    def _next_frame(self) -> None:
        table = self.link.shown.body
        if self._flight:
            share = self._flight.share + _FLIGHT_STEP
            self._flight = self._flight._replace(share=share) if share < 1 else None
        elif table and self._ball is not None and self._ball + _ROLL_STEP < table.rolled:
            self._ball += _ROLL_STEP
        elif self._cheer is not None and self._cheer + _CHEER_STEP < 1:
            self._ball, self._cheer = None, self._cheer + _CHEER_STEP
        elif self._timer:
            self._timer.stop()
            self._timer = self._ball = self._cheer = None
        self.picture.redraw()

    def _message(self) -> list[str]:
        shown, message = self.link.shown, self.link.message
        if not shown.body or not shown.body.lesson or shown.waiting or shown.question:
            return message
        lesson = shown.body.lesson
        return [*lesson[: 1 if self.size.width < _ROOM_FOR_RULES else None], *message]

    def _keys(self, table: Table) -> list[Key]:
        keys = self.link.keys()
        if isinstance(table.panel, Study):
            return [*keys[:-1], _SUMMARY, keys[-1]]
        if not self._is_the_round:
            return keys
        is_a_trial = isinstance(table.panel, Scorecard) and table.panel.id == self.host.draft.trial
        return [*keys, _BUILDER if is_a_trial else _MENU, _HELP, QUIT]

    def _draw(self, width: int, height: int) -> Canvas:
        shown, table = self.link.shown, self.link.shown.body
        if table is None:
            canvas = Canvas(width, height, self.host.palette)
            words = " ".join(self._message())
            canvas.centre(Box(0, 0, width, height), height // 2, words, "felt_ink")
            return canvas
        drawn, keys = cast("Shown[Table]", shown), buttons(self._keys(table))
        moving = self._ball, self._flight, self._cheer or 0.0
        scene = Scene(drawn, self._message(), keys, self._cursor, *moving)
        return draw_scene(scene, width, height, self.host.palette)
