import datetime
import re
from itertools import product

import pytest
from rich.cells import cell_len
from rich.terminal_theme import DEFAULT_TERMINAL_THEME

from garden_golf._courses.shipped import NAMES
from garden_golf._scenery.gardens import garden_of
from garden_golf._scenery.trail import Stop
from garden_golf._terminal.ascii import to_ascii
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden import draw_garden
from garden_golf._terminal.garden_map import draw_map, neighbour
from garden_golf._terminal.nearest import nearest_of_16, nearest_of_256
from garden_golf._terminal.palette import TRUE_COLOUR, Palette

FULL, PLAIN = Palette(TRUE_COLOUR), Palette(0, ascii=True)
PALETTES = [FULL, Palette(256), Palette(16), Palette(256, ascii=True), Palette(0), PLAIN]
STOPS = [
    Stop(number, name, number <= 20, *((number + 8, number - 9) if number < 20 else (None, None)))
    for number, name in enumerate(NAMES, 1)
]
MARGIN = 2


def picture(key=1, green=0, size=(26, 9), palette=FULL, number=1, rolled=0.0, cheer=0.0):
    canvas = Canvas(*size, palette)
    draw_garden(canvas, Box(0, 0, *size), garden_of(key), green, number, rolled, cheer)
    return canvas


def cells(canvas):
    return tuple(
        tuple((char, style) for text, style, _ in canvas.line(y) for char in text)
        for y in range(canvas.height)
    )


def lines(canvas):
    return ["".join(segment.text for segment in canvas.line(y)) for y in range(canvas.height)]


def framed(size, palette):
    """A box with a margin all round it, full of question marks."""
    canvas = Canvas(size[0] + 2 * MARGIN, size[1] + 2 * MARGIN, palette)
    for y in range(canvas.height):
        canvas.write(0, y, "?" * canvas.width, "black")
    return canvas, Box(MARGIN, MARGIN, *size)


def touched(canvas):
    return {(x, y) for y, row in enumerate(lines(canvas)) for x, c in enumerate(row) if c != "?"}


def unknown_symbols(canvas):
    """Braille has no stand-in, since an ASCII terminal gets another picture."""
    return to_ascii(re.sub("[\u2800-\u28ff]", "", "".join(lines(canvas)))).count("?")


def inside(box):
    return set(product(range(box.x, box.right), range(box.y, box.bottom)))


@pytest.mark.parametrize("palette", [FULL, Palette(16)])
def test_no_two_of_the_270_pictures_are_the_same(palette):
    greens = product(range(1, 31), range(9))
    assert len({cells(picture(key, green, palette=palette)) for key, green in greens}) == 270


@pytest.mark.parametrize("palette", [Palette(0), PLAIN])
def test_every_garden_has_its_own_picture_without_colour(palette):
    pictures = {"".join(lines(picture(key, palette=palette))) for key in range(1, 31)}
    assert len(pictures) == 30
    assert all(0.1 < each.count(" ") / len(each) < 0.8 for each in pictures)


def test_courses_differ_in_most_of_their_cells():
    pictures = [sum(cells(picture(key))[:-1], ()) for key in range(1, 31)]
    for index, one in enumerate(pictures):
        for other in pictures[:index]:
            assert sum(a != b for a, b in zip(one, other, strict=True)) > 0.6 * len(one)


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize(
    "size", [(10, 2), (20, 4), (20, 45), (40, 5), (80, 6), (50, 28), (140, 45)]
)
def test_a_picture_fills_its_box_and_keeps_to_it(size, palette):
    for key, rolled in ((size[1] % 30 + 1, 1), (datetime.date(2027, size[0] % 12 + 1, 1), 1.1)):
        canvas, box = framed(size, palette)
        draw_garden(canvas, box, garden_of(key), size[0] % 9, 500, rolled)
        text = "".join(lines(canvas))
        assert "500" in text
        assert text.isascii() or not palette.ascii
        draw_garden(canvas, box, garden_of(key), size[0] % 9, 500, rolled, cheer=0.4)
        assert touched(canvas) == inside(box)
        assert unknown_symbols(canvas) == text.count("?")


def test_a_picture_may_hang_off_the_canvas_or_have_no_room():
    canvas = Canvas(10, 4, FULL)
    draw_garden(canvas, Box(-8, -3, 26, 9), garden_of(1), 0, 1, 0)
    assert cells(canvas) == tuple(row[8:18] for row in cells(picture())[3:7])
    assert lines(picture(size=(5, 1))) == ["     "]


@pytest.mark.parametrize(("palette", "ball"), [(FULL, "●"), (PLAIN, "o")])
def test_the_ball_rolls_to_the_cup_and_drops(palette, ball):
    lanes = [lines(picture(palette=palette, rolled=rolled))[-1] for rolled in (0, 0.5, 1, 1.1)]
    assert [lane.count(ball) for lane in lanes] == [1, 1, 1, 1]
    assert [lane.index(ball) for lane in lanes] == sorted({lane.index(ball) for lane in lanes})


@pytest.mark.parametrize("palette", [FULL, PLAIN])
def test_a_cheer_moves_and_leaves_nothing_behind(palette):
    frames = [cells(picture(palette=palette, cheer=cheer)) for cheer in (0, 0.2, 0.5, 0.8, 1)]
    assert len(set(frames)) == 4
    assert frames[0] == frames[-1]


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("size", [(40, 14), (65, 18), (66, 14), (80, 21), (200, 55)])
def test_the_map_shows_every_stop_where_the_arrows_find_it(size, palette):
    canvas, box = framed(size, palette)
    draw_map(canvas, box, STOPS, 12)
    assert touched(canvas) <= inside(box)
    text = "".join(lines(canvas))
    assert "►12◄" in text
    assert [text.count(medal) for medal in "●◆★"] == [9, 6, 4]
    assert unknown_symbols(canvas) == text.count("?")
    corners = {}
    for x, y in sorted(inside(Box(0, 0, canvas.width, canvas.height))):
        if target := canvas.target_at(x, y):
            assert box.holds(x, y)
            corners[int(target)] = x, y
    assert sorted(corners) == list(range(1, 31))
    for number, (across, down) in product(corners, ((1, 0), (-1, 0), (0, 1), (0, -1))):
        if (other := neighbour(number, across, down, box.width)) != number:
            steps = [b - a for a, b in zip(corners[number], corners[other], strict=True)]
            assert [(step > 0) - (step < 0) for step in steps] == [across, down]


def test_a_large_map_names_the_courses():
    canvas = Canvas(140, 42, FULL)
    draw_map(canvas, Box(0, 0, 140, 42), STOPS, 1)
    assert all(name in "".join(lines(canvas)) for name in NAMES)


def test_the_palette_follows_the_terminal():
    systems = ("truecolor", "256", "standard", "windows", None)
    palettes = [Palette.for_terminal(system, False, False) for system in systems]
    assert [palette.colours for palette in palettes] == [TRUE_COLOUR, 256, 16, 16, 0]
    assert [palette.pixels for palette in palettes] == [True, True, True, True, False]
    assert not Palette.for_terminal("truecolor", True, False).pixels
    assert not Palette.for_terminal("truecolor", False, False, ascii=True).pixels


def contrast(one, other):
    """As the Web Content Accessibility Guidelines measure it."""

    def brightness(colour):
        red, green, blue = (
            level / 3294.6 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
            for level in colour
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    low, high = sorted(map(brightness, (one, other)))
    return high / low


def rgb(colour):
    return colour.get_truecolor(DEFAULT_TERMINAL_THEME)


@pytest.mark.parametrize("colours", [TRUE_COLOUR, 256])
def test_inks_can_be_read_on_their_grounds(colours):
    pairs = [
        *product(("red", "black", "blue", "green"), ["named"]),
        *product(("under", "over"), ["paper"]),
        *product(("good", "doubtful", "bad"), ["felt"]),
        *product(["black"], ("gold", "silver", "bronze")),
    ]
    for ink, ground in pairs:
        style = Palette(colours).style(ink, ground)
        assert contrast(rgb(style.color), rgb(style.bgcolor)) >= 3, (ink, ground)


@pytest.mark.parametrize("colours", [TRUE_COLOUR, 256])
def test_the_terminals_own_background_may_be_dark_or_light(colours):
    palette = Palette(colours, own_background=True)
    assert palette.style("felt_ink", "felt").color.is_default
    for ink in ("felt_faint", "gold", "good", "doubtful", "bad"):
        style = palette.style(ink, "felt")
        assert style.bgcolor.is_default
        assert min(contrast(rgb(style.color), ground) for ground in ([0] * 3, [255] * 3)) >= 3
    assert palette.style("red", "card") == Palette(colours).style("red", "card")


def test_nearest_colours_keep_their_hue():
    assert [nearest_of_256(c) for c in ("#000000", "#5f87d7", "#808080")] == [16, 68, 244]
    basics = [nearest_of_16(c) for c in ("#1f6638", "#ffcc2a", "#4664e0", "#ffffff", "#101418")]
    assert basics == ["green", "bright_yellow", "bright_blue", "bright_white", "black"]


@pytest.mark.parametrize("symbol", "▀◆✓✗×‹›🌻🌷🌱🌼🍂")
def test_a_stand_in_is_as_wide_as_its_symbol(symbol):
    plain = to_ascii(symbol)
    assert plain.isascii()
    assert "?" not in plain
    assert len(plain) == cell_len(symbol)
