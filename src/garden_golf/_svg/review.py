"""A review's chart: the expected score through the hole, and what each decision cost."""

from garden_golf._analysis.review import Review
from garden_golf._analysis.sure_review import curve_of, marks_of
from garden_golf._svg.elements import element, picture, short, text

_WIDTH, _HEIGHT, _CAPTION = 440, 130, 22
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 14, 30, 12
_PENCIL = "#44444c"
_SPOTS = {"slip": ("#d99a00", 3.5), "mistake": ("#d4561c", 4.5), "blunder": ("#b01820", 6.0)}


def review_svg(review: Review, index: int | None = None, *, captioned: bool = False) -> str:
    """`index` marks where a study stands. The caption is the review's sum."""
    height = _HEIGHT + _CAPTION if captioned else _HEIGHT
    measure, values = curve_of(review)
    low = min(values)
    span = max(max(values) - low, 1.0)
    step_width = (_WIDTH - _LEFT - _RIGHT) / max(len(values) - 1, 1)
    floor = _HEIGHT - _BOTTOM
    points = [
        (_LEFT + step_width * n, floor - (floor - _TOP) * (value - low) / span)
        for n, value in enumerate(values)
    ]
    line = " ".join(f"{short(x, 1)},{short(y, 1)}" for x, y in points)
    parts = [
        element("rect", width=_WIDTH, height=height, rx=10, fill="#fdf8e3"),
        element(
            "polygon",
            points=f"{_LEFT},{floor} {line} {short(points[-1][0])},{floor}",
            fill="#d6e8c4",
        ),
        element("polyline", points=line, fill="none", stroke="#2c7a45", stroke_width=2),
    ]
    if index is not None:
        x = points[index][0]
        parts.append(
            element(
                "path", d=f"M{short(x)} {_TOP - 6}V{floor + 6}", stroke="#1858c0", stroke_width=2.5
            )
        )
    for mark, (x, y) in zip(marks_of(review), points, strict=False):
        if spot := _SPOTS.get(mark):
            parts.append(element("circle", cx=x, cy=y, r=spot[1], fill=spot[0], stroke="#fff"))
    words = [
        text(f"{measure}, move by move. A spot is a mistake.", x=_LEFT, y=17),
        text(f"{low + span:.1f}", x=_LEFT - 6, y=_TOP + 5, text_anchor="end"),
        text(f"{low:.1f}", x=_LEFT - 6, y=floor + 3, text_anchor="end"),
    ]
    if captioned:
        words.append(
            text(str(review), x=_WIDTH / 2, y=height - 11, text_anchor="middle", font_size=11)
        )
    parts.append(element("g", *words, fill=_PENCIL, font_size=13, font_family="sans-serif"))
    return picture(_WIDTH, height, str(review), *parts)
