"""How a view shows in rich."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult

from garden_golf._model.view import View
from garden_golf._terminal.arrangement import ROOM_FOR_ANY, arrange
from garden_golf._terminal.canvas import Canvas
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.table import Marks, draw_table


@dataclass(frozen=True)
class ViewPicture:
    view: View

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        plan = arrange(self.view.layout, *ROOM_FOR_ANY)
        assert plan is not None
        palette = Palette.for_terminal(console.color_system, console.no_color)
        canvas = Canvas(plan.width, plan.height, palette)
        draw_table(canvas, 0, 0, self.view, plan, Marks(move_names=True))
        yield canvas
