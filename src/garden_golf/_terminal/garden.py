"""A green in its garden, with its flag and the ball on its way to the cup."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from garden_golf._scenery.chance import Chance
from garden_golf._scenery.paints import PAINTS, channels
from garden_golf._scenery.plan import Garden
from garden_golf._scenery.staging import LAWN, Stage, stage_green
from garden_golf._terminal.canvas import Box, Canvas, Line
from garden_golf._terminal.palette import Palette
from garden_golf._terminal.pixels import Pixels
from garden_golf._terminal.text_art import TextArt

_SMALLEST = (10, 2)
_USUAL_HEIGHT = 9
_CONFETTI = ("gold", "white", "pink", "rose", "yellow", "lilac")


class _Green(NamedTuple):
    """The still picture. Columns and rows are the box's."""

    lines: list[Line]
    cup: int
    lip: int  # the last column for the ball before it drops
    ball: tuple[str, ...]
    ball_row: int


def draw_garden(
    canvas: Canvas,
    box: Box,
    garden: Garden,
    green: int,
    number: int,
    rolled: float,
    cheer: float = 0.0,
) -> None:
    """`rolled` goes from 0 on the tee to 1 at the cup's lip; past 1 the ball has dropped.

    `green` chooses the landmark, and `number` goes on the flag. As `cheer` goes from 0 to 1,
    petals and sparks fly from the cup. A box too small for a picture is left as it is.
    """
    if box.width < _SMALLEST[0] or box.height < _SMALLEST[1]:
        return
    still = _still(garden, green, number, box.width, box.height, canvas.palette)
    canvas.paste(box.x, box.y, still.lines)
    y = box.y + still.ball_row
    if rolled > 1:
        sunk, ground = ("●", PAINTS["cup"]) if canvas.palette.pixels else ("o", None)
        canvas.write(box.x + still.cup, y + len(still.ball) - 1, sunk, "white", ground, bold=True)
    else:
        x = box.x + 1 + round(max(rolled, 0) * (still.lip - len(still.ball[0])))
        for row, text in enumerate(still.ball, y):
            canvas.write(x, row, text, "white", bold=True)
    if 0 < cheer < 1:
        _draw_cheer(canvas, box, still.cup, cheer)


@lru_cache(maxsize=32)
def _still(
    garden: Garden, green: int, number: int, width: int, height: int, palette: Palette
) -> _Green:
    draw = _in_pixels if palette.pixels else _in_text
    return draw(garden, green, str(number), width, height, palette)


def _stage(garden: Garden, green: int, width: int, height: int) -> Stage:
    return stage_green(garden, green, width / (2 * height), max(_USUAL_HEIGHT / height, 1))


def _in_pixels(
    garden: Garden, green: int, number: str, width: int, height: int, palette: Palette
) -> _Green:
    """The lawn and the flag keep to whole cells, since characters are written on them."""
    pixels = Pixels(_stage(garden, green, width, height), width, 2 * height, palette.colours == 16)
    lawn = max(round(LAWN * pixels.scale / 2), 1)
    ball = ("▄██▄", "▀██▀") if lawn > 3 else ("●",)
    track = (lawn - len(ball)) // 2
    cloth = max(round(13 * pixels.scale), len(number) + 2)
    cup, rim = width - cloth - 1 - lawn // 3, max(round(4.5 * pixels.scale), 1)
    top = min(max(round(25 * pixels.scale), lawn + 3), height)
    folds = 3 if top > 7 else 1

    stripe = 3 * lawn
    for y, x in product(range(2 * lawn), range(0, width, stripe)):
        pixels.paint(y, x, x + stripe, pixels.colour("lawn_light" if x // stripe % 2 else "lawn"))
    pixels.paint(2 * track + 1, cup - rim, cup + rim + 1, PAINTS["cup"])
    if track:
        pixels.paint(2 * track, cup - rim + 1, cup + rim, PAINTS["cup"])
    for row in range(2 * folds):
        notch = min(row, 2 * folds - 1 - row) if folds > 1 else row
        pixels.paint(2 * top - 1 - row, cup + 1, cup + 1 + cloth - notch, PAINTS["red"])
    behind = {row: pixels.rows[2 * row][cup] for row in range(track + 1, top)}
    pale = sum(min(channels(colour)) > 190 for colour in behind.values()) > len(behind) / 2
    for row, colour in behind.items():
        pixels.write(cup, row, "▐", "edge" if pale else "white", colour)
    x = cup + 1 + (cloth - folds // 2 - len(number)) // 2
    pixels.write(x, top - 1 - folds // 2, number, "white", PAINTS["red"])
    return _Green(pixels.lines(), cup, cup - rim - 1, ball, height - track - len(ball))


def _in_text(
    garden: Garden, green: int, number: str, width: int, height: int, palette: Palette
) -> _Green:
    art = TextArt(_stage(garden, green, width, height), width, height, palette.ascii)
    cup, top = width - len(number) - 2 - width // 40, min(max(height // 3, 4), height - 1)
    for y in range(1, top + 1):
        art.write(cup - 1, y, " |".ljust(width - cup + 1), "white")
    art.write(cup + 1, top, f"{number}>", "red")
    art.write(0, 0, "_" * width, "leaf")
    art.write(cup - 1, 0, "(_)", "white")
    return _Green(art.lines(), cup, cup - 2, ("o",), height - 1)


def _draw_cheer(canvas: Canvas, box: Box, cup: int, cheer: float) -> None:
    chance = Chance(0)
    marks = "*•◆+" if canvas.palette.pixels else "*+o'"
    for _ in range(min(box.width * box.height // 8, 90)):
        reach, rise = chance.between(-cup, box.width - cup), chance.between(0.4, 1)
        mark, paint = chance.pick(marks), chance.pick(_CONFETTI)
        flown = min(cheer * chance.between(1, 1.3), 1)
        x = box.x + cup + round(reach * math.sqrt(flown))
        y = box.bottom - 1 - round(rise * box.height * math.sin(math.pi * flown**0.7))
        if flown < 1 and box.holds(x, y):
            canvas.write(x, y, mark if flown < 0.8 else ".", PAINTS[paint], bold=True)
