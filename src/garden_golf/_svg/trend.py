"""A small line chart, for a handicap's trend."""

from collections.abc import Sequence

from garden_golf._svg.elements import element, picture, short, text

_WIDTH, _HEIGHT, _LEFT, _EDGE = 440, 110, 44, 16


def trend_svg(values: Sequence[float]) -> str:
    low = min(values)
    span = max(max(values) - low, 1.0)
    step = (_WIDTH - _LEFT - _EDGE) / max(len(values) - 1, 1)
    floor = _HEIGHT - _EDGE
    line = " ".join(
        f"{short(_LEFT + step * n, 1)},{short(floor - (floor - _EDGE) * (value - low) / span, 1)}"
        for n, value in enumerate(values)
    )
    scale = [text(f"{low + span:.1f}", x=6, y=_EDGE + 5), text(f"{low:.1f}", x=6, y=floor + 4)]
    return picture(
        _WIDTH,
        _HEIGHT,
        f"From {values[0]:.1f} to {values[-1]:.1f}",
        element("rect", width=_WIDTH, height=_HEIGHT, rx=10, fill="#fdf8e3"),
        element("polyline", points=line, fill="none", stroke="#1858c0", stroke_width=2.5),
        element("g", *scale, fill="#44444c", font_size=13, font_family="sans-serif"),
    )
