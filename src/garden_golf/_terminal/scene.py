"""A screen with a table on it, at whatever size there is."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._model.cards import Card
from garden_golf._model.layout import Layout
from garden_golf._scenery.choice import backdrop_for
from garden_golf._screens.values import Shown, Table
from garden_golf._terminal.arrangement import (
    GARDEN_WIDTH,
    LOWEST,
    NARROWEST,
    ROOM_FOR_ANY,
    Arrangement,
    arrange,
)
from garden_golf._terminal.bars import Button, draw_buttons, draw_heading
from garden_golf._terminal.canvas import Box, Canvas, shorten
from garden_golf._terminal.cards import Face, draw_card
from garden_golf._terminal.comparison import draw_comparison, rows_for
from garden_golf._terminal.garden import draw_garden
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.scorecard import card_height, draw_scorecard
from garden_golf._terminal.study_chart import draw_study_chart
from garden_golf._terminal.table import Marks, draw_table
from garden_golf._words.table import unseen_in_words

_SIGN_HEIGHT = 4
_BARS = 2
_LEAST_MESSAGE, _MESSAGE = 2, 4
_UNSEEN_AND_RUNS = 3  # rows
_LONG_MESSAGE = 300  # characters
_MORE = "… + more"
_LEAST_STRIP, _TALLEST_STRIP = 4, 16
_CHART_HEIGHT, _ROOMY_CHART = 4, 6


class Flight(NamedTuple):
    """A card on its way to the pile, from a place or, with None, from the stock."""

    card: Card
    place: int | None
    share: float


class Scene(NamedTuple):
    """What a screen shows, and what the terminal adds. With no `ball`, it lies where it belongs."""

    shown: Shown[Table]
    message: list[str]
    buttons: tuple[Button, ...] = ()
    cursor: str | None = None  # a move
    ball: float | None = None
    flight: Flight | None = None
    cheer: float = 0.0


def _smallest_window(layout: Layout) -> tuple[int, int]:
    widest, tallest = ROOM_FOR_ANY
    height = next(rows for rows in range(LOWEST, tallest + 1) if arrange(layout, widest, rows))
    width = next(cells for cells in range(NARROWEST, widest + 1) if arrange(layout, cells, height))
    return width, height + _BARS + _LEAST_MESSAGE


def fits_window(layout: Layout, width: int, height: int) -> bool:
    return _plan_for(layout, width, height) is not None


def _plan_for(layout: Layout, width: int, height: int) -> Arrangement | None:
    return arrange(layout, width, height - _BARS - _LEAST_MESSAGE)


def draw_scene(scene: Scene, width: int, height: int, palette: Palette) -> Canvas:
    canvas, shown, table = Canvas(width, height, palette), scene.shown, scene.shown.body
    layout = table.view.layout
    if not (plan := _plan_for(layout, width, height)):
        need = "This table needs {}x{}; the window is {}x{}."
        lines = [need.format(*_smallest_window(layout), width, height)]
        lines.append("Make it larger, or press q and use --plain.")
        _draw_message(canvas, Box(0, 0, width, height), height, lines)
        return canvas
    spare = height - _BARS - plan.height
    panel_height = _panel_height(table.panel, spare)
    wanted = max(_MESSAGE + (spare > 14), math.ceil(_LONG_MESSAGE / width) - panel_height)
    if table.show_unseen and table.panel is None:  # There is no panel to borrow their rows from.
        wanted += _UNSEEN_AND_RUNS
    message_height = min(spare - panel_height, wanted)
    spare -= panel_height + message_height
    is_beside = width - plan.width >= GARDEN_WIDTH
    side = max(width - plan.width - 8, GARDEN_WIDTH) if is_beside else 0
    strip = min(spare, _TALLEST_STRIP) if not is_beside and spare >= _LEAST_STRIP else 0
    felt = Box(0, 1 + strip, width - side, plan.height + spare - strip)

    notes = [*shown.warnings, *(() if is_beside else table.brief)]
    notes += shown.notes if is_beside or width >= 100 else ()
    draw_heading(canvas, shown.title, shown.detail, " · ".join(notes))
    _draw_felt(canvas, felt, scene, plan)
    if is_beside:
        garden = Box(felt.right, 1, side, felt.height - _SIGN_HEIGHT)
        _draw_sign(canvas, Box(garden.x, garden.bottom, side, _SIGN_HEIGHT), table.sign)
    else:
        garden = Box(0, 1, width, strip)
    rolled = table.rolled if scene.ball is None else scene.ball
    draw_garden(canvas, garden, *backdrop_for(*table.green), rolled, scene.cheer)

    below = Box(0, felt.bottom, width, message_height + panel_height)
    if table.show_unseen and (unseen := unseen_in_words(table.view)):
        rows = max(min(below.height - 1, 2), 1)
        lines = textwrap.wrap(unseen, width - 2, max_lines=rows, placeholder=" …")
        for y, line in enumerate(lines, below.y):
            canvas.write(1, y, line, "gold")
        below = Box(0, below.y + len(lines), width, below.height - len(lines))
        message_height -= len(lines)
    used = _draw_words(canvas, below, message_height, scene)
    panel = Box(0, height - 1 - panel_height, width, panel_height)
    if panel_height and used <= message_height:  # A long message borrows the panel's room.
        if isinstance(table.panel, Scorecard):
            draw_scorecard(canvas, panel, table.panel)
        elif table.panel:
            draw_study_chart(canvas, panel, table.panel)
    draw_buttons(canvas, scene.buttons)
    return canvas


def _panel_height(panel: Scorecard | Study | None, spare: int) -> int:
    if panel is None:
        return 0
    if isinstance(panel, Scorecard):
        small, roomy = card_height(panel, roomy=False), card_height(panel, roomy=True)
    else:
        small, roomy = _CHART_HEIGHT, _ROOMY_CHART
    if spare >= roomy + _MESSAGE + 1:
        return roomy
    return small if spare >= small + _LEAST_MESSAGE else 0


def _draw_felt(canvas: Canvas, felt: Box, scene: Scene, plan: Arrangement) -> None:
    x, y = (felt.width - plan.width) // 2, felt.y + (felt.height - plan.height) // 2
    table = scene.shown.body
    marks = Marks(
        table.mark_fits, scene.cursor, table.advised, table.run, table.worse, table.named_places
    )
    draw_table(canvas, x, y, table.view, plan, marks)
    if table.view.cleared and table.stars:
        spaced = " ".join(table.banner.upper().removesuffix("!"))
        canvas.centre(felt, y + 3, f"★  {spaced}  ★", "gold", bold=True)
    elif not table.view.is_over and plan.banner_row is not None:
        canvas.centre(felt, y + plan.banner_row, table.banner, "gold", bold=True)
    if flight := scene.flight:
        source = plan.boxes[flight.place] if flight.place else plan.stock or plan.pile
        across = round((plan.pile.x - source.x) * flight.share)
        down = round((plan.pile.y - source.y) * flight.share)
        draw_card(canvas, source.moved(x + across, y + down), flight.card, Face.FREE)


def _draw_sign(canvas: Canvas, box: Box, lines: Sequence[str]) -> None:
    canvas.fill(box, "paper")
    for row, line in enumerate(lines[: box.height]):
        ink = "green" if row == 0 else "star" if "★" in line else "pencil"
        canvas.centre(box, box.y + row, line, ink, bold=row < 2)


def _draw_words(canvas: Canvas, box: Box, usual_height: int, scene: Scene) -> int:
    """The message, and under it the comparison. Returns the rows used."""
    found = scene.shown.body.comparison
    if not (found and (rows := rows_for(found, box.width, box.height - _LEAST_MESSAGE))):
        return _draw_message(canvas, box, usual_height, scene.message)
    above = box._replace(height=box.height - rows)
    keeps_panel = len(textwrap.wrap(" ".join(scene.message), box.width - 2)) + rows <= usual_height
    used = _draw_message(
        canvas, above, (usual_height if keeps_panel else box.height) - rows, scene.message
    )
    draw_comparison(canvas, Box(box.x, box.y + used, box.width, rows), found)
    return used + rows


def _draw_message(canvas: Canvas, box: Box, usual_height: int, message: list[str]) -> int:
    """A line each if they fit the usual height, and run together if not. Returns the rows used."""
    width = max(box.width - 2, 2)
    lines = [line for part in message for line in textwrap.wrap(part, width)]
    if len(lines) > usual_height:
        lines = textwrap.wrap(" ".join(message), width)
    if len(lines) > box.height > 0:
        rest = " ".join(lines[box.height - 1 :])
        lines[box.height - 1 :] = [
            textwrap.shorten(rest, max(width, len(_MORE)), placeholder=_MORE)
        ]
        canvas.add_target(box, "read_message")
    top = box.y + (len(lines) < usual_height)
    for y, line in enumerate(lines, top):
        canvas.write(box.x + 1, y, shorten(line, width), "felt_ink", bold=y == top)
    return top - box.y + len(lines)
