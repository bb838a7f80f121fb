"""The bars along the top and the bottom of a screen."""

from typing import NamedTuple

from rich.cells import cell_len

from garden_golf._terminal.canvas import Box, Canvas, shorten


class Button(NamedTuple):
    """On a narrow screen a `spare` one goes first, and then the rest take their `short` labels."""

    key: str
    label: str
    action: str
    short: str | None = None
    spare: bool = False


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
    y, x = canvas.height - 1, 1
    canvas.fill(Box(0, y, canvas.width, 1), "bar")
    for button in _fitted(buttons, canvas.width):
        end = canvas.write(x, y, button.key, "bar_accent", bold=True)
        if button.label:
            end = canvas.write(end + 1, y, button.label, "bar_ink")
        canvas.add_target(Box(x - 1, y, end - x + 2, 1), button.action)
        x = end + 2


def _fitted(buttons: tuple[Button, ...], width: int) -> list[Button]:
    shown = list(buttons)

    def is_too_wide() -> bool:
        return 1 + len("  ".join(f"{b.key} {b.label}".rstrip() for b in shown)) > width

    for button in reversed(buttons):
        if button.spare and is_too_wide():
            shown.remove(button)
    if is_too_wide():
        shown = [b if b.short is None else b._replace(label=b.short) for b in shown]
    while len(shown) > 1 and is_too_wide():
        shown.pop()
    return shown
