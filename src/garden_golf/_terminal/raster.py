"""Shapes as pixels. Nothing is blurred: at these sizes crisp edges read far better."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from garden_golf._scenery.shapes import Drawing, Point, Shape, bends

Run = tuple[int, int, int]  # a row, counted upwards; its first column, and one past its last
Stamp = tuple[tuple[str, tuple[Run, ...]], ...]  # each paint and its runs, from the back

# Finer details than these, in pixels, are left out.
_THINNEST, _SMALLEST = 0.36, 0.6


@lru_cache(maxsize=512)
def stamp_of(drawing: Drawing, scale: float, flipped: bool = False) -> Stamp:
    """The drawing's (0, 0) is at the middle of the foot of pixel (0, 0)."""
    across = -scale if flipped else scale
    return tuple((s.colour, tuple(runs_of(s.placed(0.5, 0, across, scale)))) for s in drawing)


def runs_of(shape: Shape) -> Iterator[Run]:
    if shape.kind == "dots":
        for x, y in shape.points:
            yield from _oval(x, y, shape.width, shape.width)
    elif shape.kind == "oval":
        (left, low), (right, high) = shape.points
        yield from _oval((left + right) / 2, (low + high) / 2, abs(right - left), high - low)
    elif shape.kind == "patch":
        yield from _polygon(_corners(shape))
    elif shape.width >= _THINNEST:
        yield from _line(_corners(shape), shape.width)


def _corners(shape: Shape) -> list[Point]:
    if not shape.rounded:
        return list(shape.points)
    corners = []
    for (ax, ay), (bx, by), (cx, cy) in bends(shape):
        steps = min(2 + int((abs(cx - ax) + abs(cy - ay)) / 4), 8)
        for step in range(steps):
            t = step / steps
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
            corners.append((a * ax + b * bx + c * cx, a * ay + b * by + c * cy))
    return [*corners, shape.points[-1]] if shape.kind == "line" else corners


def _oval(x: float, y: float, width: float, height: float) -> Iterator[Run]:
    """It is moved onto whole pixels, so that it comes out even."""
    if max(width, height) < _SMALLEST:
        return
    columns, rows = max(round(width), 1), max(round(height), 1)
    left, low = round(x - columns / 2), round(y - rows / 2)
    for row in range(rows):
        rise = (2 * row + 1) / rows - 1
        inset = int(columns / 2 * (1 - math.sqrt(1 - rise * rise)) + 0.55)
        yield low + row, left + inset, left + columns - inset


def _polygon(corners: list[Point]) -> Iterator[Run]:
    crossings: dict[int, list[float]] = {}
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        for row in range(math.ceil(min(ay, by) - 0.5), math.ceil(max(ay, by) - 0.5)):
            crossings.setdefault(row, []).append(ax + (row + 0.5 - ay) * (bx - ax) / (by - ay))
    for row, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            yield row, round(left), round(right)


def _line(corners: list[Point], width: float) -> Iterator[Run]:
    for (ax, ay), (bx, by) in pairwise(corners):
        if width < 1.5:
            steps = max(math.ceil(max(abs(bx - ax), abs(by - ay))), 1)
            for step in range(steps + 1):
                x = math.floor(ax + (bx - ax) * step / steps)
                yield math.floor(ay + (by - ay) * step / steps), x, x + 1
        elif length := math.hypot(bx - ax, by - ay):
            dx, dy = (by - ay) * width / 2 / length, (ax - bx) * width / 2 / length
            sides = [(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)]
            yield from _polygon(sides)
    if width >= 1.5:
        for corner in corners:
            yield from _oval(*corner, width, width)
