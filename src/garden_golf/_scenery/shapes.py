"""Shapes, and the short notation in which parts are drawn.

A part stands on (0, 0) and is about 100 high, with y upwards. Its drawing is a list of steps,
parted by semicolons or lines, from the back to the front:

    COLOUR dots RADIUS X Y ...            discs
    COLOUR oval X Y ACROSS UP             an ellipse, by its radii
    COLOUR box X Y WIDTH HEIGHT
    COLOUR poly X Y ...                   a polygon
    COLOUR blob X Y ...                   the same with its corners rounded off
    COLOUR line WIDTH X Y ...
    COLOUR curve WIDTH X Y ...            the same with its corners rounded off
    COLOUR fan WIDTH X Y TIP_X TIP_Y ...  pointed leaves that grow from one spot
    COLOUR ring WIDTH X Y RADIUS COUNT    round petals about a centre
    put PART X Y SIZE [COLOUR]            another part, with COLOUR for its "bloom"
    both STEP                             the step and its mirror image
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]


class Shape(NamedTuple):
    """An oval's points are opposite corners of its box. Only dots and lines have a width."""

    kind: Literal["dots", "oval", "patch", "line"]
    colour: str
    points: tuple[Point, ...]
    width: float = 0.0
    rounded: bool = False

    def placed(self, x: float, y: float, across: float, up: float) -> "Shape":
        points = tuple((x + px * across, y + py * up) for px, py in self.points)
        return Shape(self.kind, self.colour, points, self.width * abs(across), self.rounded)


Drawing = tuple[Shape, ...]


def read_drawing(text: str, part: Callable[[str], Drawing]) -> Drawing:
    steps = (step.split() for step in text.replace("\n", ";").split(";"))
    return tuple(shape for words in steps if words for shape in _step(words, part))


def recoloured(drawing: Drawing, bloom: str) -> Drawing:
    return tuple(s._replace(colour=bloom) if s.colour == "bloom" else s for s in drawing)


def bends(shape: Shape) -> Iterator[tuple[Point, Point, Point]]:
    """A rounded shape's quadratic curves, each as its start, control point and end."""
    points = shape.points
    if shape.kind == "patch":
        points = (points[-1], *points, points[0])
    last = len(points) - 2
    for index in range(1, last + 1):
        before, corner, after = points[index - 1 : index + 2]
        start = before if shape.kind == "line" and index == 1 else _between(before, corner)
        end = after if shape.kind == "line" and index == last else _between(corner, after)
        yield start, corner, end


def _step(words: Sequence[str], part: Callable[[str], Drawing]) -> list[Shape]:
    if words[0] == "both":
        shapes = _step(words[1:], part)
        return shapes + [shape.placed(0, 0, -1, 1) for shape in shapes]
    if words[0] == "put":
        x, y, size = map(float, words[2:5])
        drawing = recoloured(part(words[1]), words[5]) if words[5:] else part(words[1])
        return [shape.placed(x, y, size / 100, abs(size) / 100) for shape in drawing]
    return _shapes(words[0], words[1], [float(word) for word in words[2:]])


def _shapes(colour: str, kind: str, numbers: list[float]) -> list[Shape]:
    match kind, numbers:
        case "dots", [radius, *rest]:
            return [Shape("dots", colour, _pairs(rest), 2 * radius)]
        case "oval", [x, y, across, up]:
            return [Shape("oval", colour, ((x - across, y - up), (x + across, y + up)))]
        case "box", [x, y, width, height]:
            corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
            return [Shape("patch", colour, corners)]
        case (("poly" | "blob"), _):
            return [Shape("patch", colour, _pairs(numbers), rounded=kind == "blob")]
        case (("line" | "curve"), [width, *rest]):
            return [Shape("line", colour, _pairs(rest), width, kind == "curve")]
        case "fan", [width, x, y, *tips]:
            return [_leaf(colour, (x, y), tip, width) for tip in _pairs(tips)]
        case "ring", [width, x, y, radius, count]:
            turns = (math.tau * petal / count for petal in range(int(count)))
            reach = radius - width / 2
            ends = [(x + reach * math.sin(turn), y + reach * math.cos(turn)) for turn in turns]
            return [Shape("line", colour, ((x, y), end), width) for end in ends]
    raise ValueError(f"cannot draw {kind} {numbers}")


def _leaf(colour: str, root: Point, tip: Point, width: float) -> Shape:
    (x, y), reach = _between(root, tip), width / math.dist(root, tip)
    across, up = (tip[1] - root[1]) * reach * 0.7, (root[0] - tip[0]) * reach * 0.7
    return Shape(
        "patch", colour, (root, (x + across, y + up), tip, tip, (x - across, y - up), root), 0, True
    )


def _pairs(numbers: list[float]) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _between(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
