"""What the pictures cost."""

from statistics import median

import pytest
from measuring import cpu_seconds

from garden_golf._scenery.gardens import garden_of
from garden_golf._svg.garden import emblem_svg, garden_svg
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.garden import draw_garden
from garden_golf._terminal.palette import TRUE_COLOUR, Palette

GARDENS = [garden_of(number) for number in range(1, 31)]


def spread(seconds):
    return f"median {1000 * median(seconds):.2f} ms, worst {1000 * max(seconds):.2f} ms"


@pytest.mark.parametrize("size", ["26x9", "50x28"])
def test_drawing_a_garden(size, benchmark, report):
    box = Box(0, 0, *map(int, size.split("x")))
    canvas = Canvas(box.width, box.height, Palette(TRUE_COLOUR))
    first, again = [], []
    for green, garden in enumerate(GARDENS):
        first.append(cpu_seconds(draw_garden, canvas, box, garden, green % 9, 1, 0))
        again.append(cpu_seconds(draw_garden, canvas, box, garden, green % 9, 1, 0.5))
    benchmark(draw_garden, canvas, box, GARDENS[0], 0, 1, 0.5)
    report(f"first {spread(first)}; with the ball moved {spread(again)}")


def test_largest_garden_svg(benchmark, report):
    benchmark.pedantic(garden_svg, (GARDENS[0], 0, 1, 1000, 200), rounds=10)
    scenes = (garden_svg(g, green, 1, 1000, 200, 0.5) for g in GARDENS for green in range(9))
    emblems = map(emblem_svg, GARDENS)
    report(f"{max(map(len, scenes)):,} bytes, and {max(map(len, emblems)):,} for an emblem")
