"""The course map: a path that winds past a glimpse of each garden."""

import math
from collections.abc import Sequence
from functools import lru_cache

from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.paints import channels, mixed
from garden_golf._scenery.staging import stage_emblem
from garden_golf._scenery.trail import STOPS, Stop, medal_for, plot_of, stop_beside
from garden_golf._terminal.canvas import Box, Canvas, Line
from garden_golf._terminal.palette import TRUE_COLOUR, Palette
from garden_golf._terminal.pixels import Pixels
from garden_golf._terminal.text_art import TextArt, sprig
from garden_golf._words.wording import against_par

# They differ in shape too, for terminals with no colour.
_MEDAL_MARKS = {"gold": "★", "silver": "◆", "bronze": "●"}

_NAME_WIDTH = 16
_DETAILED = 7  # the rows that a glimpse needs to show a background
_SHADE = "#20382c"


def neighbour(number: int, across: int, down: int, width: int) -> int:
    """The stop that an arrow key leads to, on a map of this width."""
    return stop_beside(number, across, down, _columns(width))


def draw_map(canvas: Canvas, box: Box, stops: Sequence[Stop], chosen: int) -> None:
    """Each stop is a target for its number. Names are shown where there is room."""
    columns = _columns(box.width)
    rows = math.ceil(STOPS / columns)
    width, height = max((box.width - 2) // columns, 1), max(box.height // rows, 1)
    height = min(height, width * 2 // 3 + 1)
    if height == 2 and box.height == 3 * rows - 1:
        height = 3  # the top line of so low a plot is empty, so it may lie outside the box
    left = box.x + (box.width - width * columns) // 2
    top = box.y + (box.height - height * rows) // 2
    named = width >= _NAME_WIDTH and height >= 6
    plots = {}
    for stop in stops:
        column, row = plot_of(stop.number, columns)
        plots[stop.number] = Box(left + column * width, top + row * height, width, height)
    signs = {number: plot.bottom - (2 if named else 1) for number, plot in plots.items()}
    for stop in stops:
        if (before := stop.number - 1) in plots:
            turn = left + width * columns if plots[before].x > left else left - 1
            ends = [(plots[n].x + width // 2, signs[n]) for n in (before, stop.number)]
            _draw_path(canvas, ends[0], ends[1], turn, stop.is_open)
    for stop in stops:
        plot, y, is_chosen = plots[stop.number], signs[stop.number], stop.number == chosen
        _draw_glimpse(canvas, Box(plot.x, plot.y, width, y - plot.y), stop, is_chosen)
        _draw_sign(canvas, Box(plot.x, y, width, 1), stop, is_chosen)
        if named:
            ink = "gold" if is_chosen else "felt_ink" if stop.is_open else "felt_faint"
            canvas.centre(plot, y + 1, stop.name, ink, bold=is_chosen)
        y = max(plot.y, box.y)
        canvas.add_target(Box(plot.x, y, width, plot.bottom - y), str(stop.number))


def _columns(width: int) -> int:
    return 8 if width >= 66 else 6


def _draw_path(
    canvas: Canvas, start: tuple[int, int], end: tuple[int, int], turn: int, is_open: bool
) -> None:
    """Between rows it goes round by the column `turn`. The way not yet open is dotted."""
    (x, y), (end_x, end_y) = start, end
    paved = is_open and canvas.palette.pixels
    ink, ground = ("path", "path") if paved else ("felt_ink" if is_open else "felt_faint", None)
    along, down = (" ", " ") if paved else ("═", "│") if is_open else ("·", ":")
    if y != end_y:
        for row in range(y, end_y + 1):
            canvas.write(turn, row, down, ink, ground)
        end_x = turn
    for row in {y, end_y}:
        canvas.write(min(x, end_x) + 1, row, along * (abs(end_x - x) - 1), ink, ground)


def _draw_sign(canvas: Canvas, box: Box, stop: Stop, is_chosen: bool) -> None:
    award, medal = "", medal_for(stop.stars)
    if medal:
        award = _MEDAL_MARKS[medal]
        if box.width >= 9:
            award += str(stop.stars)
        if box.width >= _NAME_WIDTH and stop.over_par is not None:
            award = f" {award} {against_par(stop.over_par)} "
    label = f"►{stop.number}◄" if is_chosen else f" {stop.number} "
    if is_chosen:
        ink, ground = "bar_accent", "bar"
    else:
        ink, ground = ("pencil", "paper") if stop.is_open else ("felt_faint", "felt")
    x = box.x + (box.width - len(label + award)) // 2
    x = canvas.write(x, box.y, label, ink, ground, bold=stop.is_open)
    canvas.write(x, box.y, award, "black", medal, bold=True)


def _draw_glimpse(canvas: Canvas, box: Box, stop: Stop, is_chosen: bool) -> None:
    """Where a picture would not be clear, a sprig of the garden grows beside the path."""
    palette, lit = canvas.palette, stop.is_open or is_chosen
    width = min(box.width - (2 if box.width > 9 else 1), 4 * box.height + 1)
    roomy = box.height >= 3 if palette.pixels else box.height >= 6 and width >= 11
    if roomy and (lit or palette.colours != 16):
        x = box.x + (box.width - width + 1) // 2
        canvas.paste(x, box.y, _glimpse(stop.number, width, box.height, lit, palette))
        if is_chosen:
            for y in range(box.y, box.bottom):
                canvas.write(x - 1, y, "▐", "gold")
                canvas.write(x + width, y, "▌", "gold")
    elif box.height:
        marks = sprig(garden_of(stop.number))[: box.width - 1]
        for x, (char, ink) in enumerate(marks, box.x + (box.width - len(marks)) // 2):
            bright = lit and not palette.own_background
            canvas.write(x, box.bottom - 1, char, ink if bright else "felt_faint")


@lru_cache(maxsize=4 * STOPS)
def _glimpse(number: int, width: int, height: int, lit: bool, palette: Palette) -> list[Line]:
    """A garden that is not yet open lies in shade."""
    stage = stage_emblem(garden_of(number), width / (2 * height))
    if not palette.pixels or height < _DETAILED:
        roles = ("land", "feature") if palette.pixels else ("feature",)
        stage = stage._replace(figures=tuple(f for f in stage.figures if f.role in roles))
    if not palette.pixels:
        art = TextArt(stage, width, height, palette.ascii)
        faint = [("felt_faint", "felt", False)] * width
        return [(chars, looks if lit else faint) for chars, looks in art.lines()]
    pixels = Pixels(stage, width, 2 * height, flat=palette.colours == 16)
    if not lit:
        pixels.rows = [[_shaded(colour, palette) for colour in row] for row in pixels.rows]
    return pixels.lines()


def _shaded(colour: str, palette: Palette) -> str:
    if palette.colours == TRUE_COLOUR:
        return mixed(colour, _SHADE, 0.55)
    # Of 256 colours, only the greys have enough dark shades.
    return "#" + bytes([sum(channels(colour)) // 5] * 3).hex()
