"""The bars along the top and the bottom of a screen."""

from dataclasses import dataclass

from rich.cells import cell_len

from garden_golf._terminal.canvas import Box, Canvas, shorten


@dataclass(frozen=True)
class Button:
    key: str
    label: str
    action: str


def draw_heading(canvas: Canvas, title: str, detail: str = "", note: str = "") -> None:
    canvas.fill(Box(0, 0, canvas.width, 1), "bar")
    note = shorten(note, max(canvas.width - 20, 1))
    room = canvas.width - cell_len(note) - 4
    if cell_len(title) + len(detail) + 3 > room and detail:
        title, detail = (
            (detail, "") if room < 24 else (shorten(title, room - len(detail) - 3), detail)
        )
    end = canvas.write(1, 0, shorten(title, room), "bar_accent", bold=True)
    canvas.write(end, 0, f" · {detail}" if detail else "", "bar_ink")
    canvas.write(canvas.width - 1 - cell_len(note), 0, note, "bar_ink")


def draw_buttons(canvas: Canvas, buttons: tuple[Button, ...]) -> None:
    """Where not all fit, those before the last two are dropped first."""
    y, shown = canvas.height - 1, list(buttons)
    canvas.fill(Box(0, y, canvas.width, 1), "bar")
    while len(shown) > 3 and sum(len(b.key) + len(b.label) + 3 for b in shown) > canvas.width:
        del shown[-3]
    x = 1
    for button in shown:
        end = canvas.write(x, y, button.key, "bar_accent", bold=True)
        end = canvas.write(end + 1, y, button.label, "bar_ink")
        canvas.add_target(Box(x - 1, y, end - x + 2, 1), button.action)
        x = end + 2
