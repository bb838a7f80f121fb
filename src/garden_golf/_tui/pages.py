"""Screens with a heading, a body and a row of buttons."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from garden_golf._support.errors import GardenGolfError
from garden_golf._terminal.bars import draw_buttons, draw_heading
from garden_golf._terminal.canvas import Canvas
from garden_golf._tui.base import CanvasView, GolfScreen
from garden_golf._tui.keys import BACK, Key, bindings, buttons
from garden_golf._words.wording import PLAIN


class Framed(GolfScreen):
    """`KEYS` are the buttons along the bottom."""

    KEYS: ClassVar[tuple[Key, ...]] = (BACK,)
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading
        self.remark = Static(classes="remark")
        self.remark.display = False

    def compose(self) -> ComposeResult:
        yield CanvasView(self._draw_heading, id="heading", classes="bar")
        yield from self.body()
        yield self.remark
        yield CanvasView(self._draw_buttons, id="buttons", classes="bar")

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def note(self) -> str:
        """For the right of the heading."""
        return ""

    def say(self, text: str) -> None:
        self.remark.update(Text(text))
        self.remark.display = bool(text)

    def action_page_down(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def redraw(self) -> None:
        for picture in self.query(CanvasView):
            picture.redraw()

    def keys(self) -> Iterable[Key]:
        return self.KEYS

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except GardenGolfError as error:
            self.say(PLAIN.error(error))

    def _draw_heading(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_heading(canvas, self.heading, note=self.note())
        return canvas

    def _draw_buttons(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette)
        draw_buttons(canvas, buttons(self.keys()))
        return canvas


class Page(Framed):
    """Something to read."""

    KEYS: ClassVar[tuple[Key, ...]] = (
        Key("space", "page_down", "more"),
        Key("escape,q,enter,question_mark", "back", "back"),
    )
    BINDINGS: ClassVar[list[BindingType]] = bindings(*KEYS)

    def __init__(self, heading: str, content: RenderableType) -> None:
        super().__init__(heading)
        self.content = Static(content, classes="body")

    def body(self) -> ComposeResult:
        yield VerticalScroll(self.content)


class Prompt(Framed):
    """Asks for a line of text until `use` takes it without complaint."""

    KEYS: ClassVar[tuple[Key, ...]] = (Key("enter", "answer", "done"), BACK)

    def __init__(
        self, heading: str, question: str, use: Callable[[str], object], value: str = ""
    ) -> None:
        super().__init__(heading)
        self._question, self._use, self._value = question, use, value

    def body(self) -> ComposeResult:
        yield Static(Text(self._question), classes="body")
        yield Input(self._value, max_length=20_000)

    def on_input_changed(self) -> None:
        self.say("")

    def on_input_submitted(self) -> None:
        self.action_answer()

    def action_answer(self) -> None:
        def use() -> None:
            self._use(self.query_one(Input).value.strip())
            self.action_back()

        self.attempt(use)
