"""Line charts: a review's expected score with its mistakes, and a handicap's trend."""

from collections.abc import Sequence

from garden_golf._analysis.review import Review
from garden_golf._analysis.sure_review import curve_of, marks_of
from garden_golf._scenery.shapes import Point
from garden_golf._svg.elements import PAPER, PENCIL, element, picture, point_list, short, text

_WIDTH, _HEIGHT, _CAPTION = 440, 130, 22
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 14, 30, 12
_FLOOR = _HEIGHT - _BOTTOM
_SPOTS = {"slip": ("#d99a00", 3.5), "mistake": ("#d4561c", 4.5), "blunder": ("#b01820", 6.0)}


def review_svg(review: Review, index: int | None = None, *, captioned: bool = False) -> str:
    """`index` marks where a study stands. The caption is the review's sum."""
    measure, values = curve_of(review)
    points, parts = _plot(values, _TOP)
    if index is not None:
        upright = f"M{short(points[index][0])} {_TOP - 6}V{_FLOOR + 6}"
        parts.append(element("path", d=upright, stroke="#1858c0", stroke_width=2.5))
    for mark, (x, y) in zip(marks_of(review), points, strict=False):
        if spot := _SPOTS.get(mark):
            parts.append(element("circle", cx=x, cy=y, r=spot[1], fill=spot[0], stroke="#fff"))
    parts.append(text(f"{measure}, move by move. A spot is a mistake.", x=_LEFT, y=17))
    height = _HEIGHT + _CAPTION * captioned
    if captioned:
        parts.append(
            text(str(review), x=_WIDTH / 2, y=height - 11, text_anchor="middle", font_size=11)
        )
    return _on_paper(height, str(review), parts)


def trend_svg(values: Sequence[float]) -> str:
    _, parts = _plot(values, top=_BOTTOM)
    return _on_paper(_HEIGHT, f"From {values[0]:.1f} to {values[-1]:.1f}", parts)


def _plot(values: Sequence[float], top: int) -> tuple[list[Point], list[str]]:
    """Where each value lies; and the line through them, with its scale."""
    low = min(values)
    span = max(max(values) - low, 1.0)
    step = (_WIDTH - _LEFT - _RIGHT) / max(len(values) - 1, 1)
    points = [
        (_LEFT + step * n, _FLOOR - (_FLOOR - top) * (value - low) / span)
        for n, value in enumerate(values)
    ]
    line, under = point_list(points), [(_LEFT, _FLOOR), *points, (points[-1][0], _FLOOR)]
    return points, [
        element("polygon", points=point_list(under), fill="#d6e8c4"),
        element("polyline", points=line, fill="none", stroke="#2c7a45", stroke_width=2),
        text(f"{low + span:.1f}", x=_LEFT - 6, y=top + 5, text_anchor="end"),
        text(f"{low:.1f}", x=_LEFT - 6, y=_FLOOR + 3, text_anchor="end"),
    ]


def _on_paper(height: int, label: str, parts: list[str]) -> str:
    paper = element("rect", width=_WIDTH, height=height, rx=10, fill=PAPER)
    writing = element("g", *parts, fill=PENCIL, font_size=13, font_family="sans-serif")
    return picture(_WIDTH, height, label, paper, writing)
