"""Writing SVG elements. Values and text are escaped, so that names stay text."""

from collections.abc import Iterable
from html import escape

from garden_golf._support.checks import printable

PAPER, PENCIL = "#fdf8e3", "#44444c"


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    """`children` are markup. An underscore in a name is a hyphen, and None is left out."""
    written = "".join(
        f' {name.replace("_", "-")}="{_escaped(value) if isinstance(value, str) else short(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def text(words: str, **attributes: str | float | None) -> str:
    return element("text", _escaped(words), **attributes)


def picture(width: float, height: float, label: str, *children: str) -> str:
    """A whole picture, which a screen reader calls `label`."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {short(width)} {short(height)}",
        role="img",
        aria_label=label,
    )


def point_list(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{short(x, 1)},{short(y, 1)}" for x, y in points)


def stroke(path: str, ink: str, width: float) -> str:
    """As a pen with a round nib draws it."""
    return element(
        "path", d=path, fill="none", stroke=ink, stroke_width=width, stroke_linecap="round",
        stroke_linejoin="round",
    )  # fmt: skip


def short(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0:g}"


def _escaped(words: str) -> str:
    """XML has no way to write most control characters."""
    return escape(words if words.isprintable() else printable(words))
