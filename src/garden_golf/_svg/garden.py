"""A green in its garden, and a garden's emblem."""

import math

from garden_golf._scenery.paints import PAINTS
from garden_golf._scenery.plan import Garden
from garden_golf._scenery.shapes import Drawing, Point
from garden_golf._scenery.staging import LAWN, Stage, stage_emblem, stage_green, stage_size
from garden_golf._svg.elements import element, picture, short, text
from garden_golf._svg.scenery import stage_markup

_FINEST = 9
_STRIP_ZOOM = 1.2
# In the stage's units.
_TEE, _CUP_INSET, _TRACK, _BALL, _CUP, _POLE = 10, 19, 6, 2.6, 5.5, 44


def garden_svg(
    garden: Garden,
    green: int,
    number: int,
    width: float,
    height: float,
    rolled: float | None = None,
) -> str:
    """`rolled` is 0 on the tee, 1 at the cup's lip and more once dropped. None has no ball."""
    stage = stage_green(garden, green, width / height, _STRIP_ZOOM if width > 3 * height else 1)
    scale, cup = width / stage.width, stage.width - _CUP_INSET
    ball = "" if rolled is None else _ball(cup, rolled)
    label = text(
        str(number),
        x=(cup + 7) * scale,
        y=height - (_POLE - 2.3) * scale,
        font_size=min(8, 18 / len(str(number))) * scale,
        font_family="Georgia,serif",
        font_weight="bold",
        text_anchor="middle",
        fill="#fff",
    )
    scene = stage_markup(stage, scale, _lawn(stage), _flag(cup), ball)
    return picture(width, height, garden.description, scene, label)


def ball_track(width: float, height: float) -> tuple[Point, Point]:
    """The middles of the tee and of the cup, in a picture of this size."""
    across, _ = stage_size(width / height)
    scale = width / across
    y = height - _TRACK * scale
    return (_TEE * scale, y), (width - _CUP_INSET * scale, y)


def ball_radius(width: float, height: float) -> float:
    """For a page that draws its own ball."""
    return _BALL * width / stage_size(width / height)[0]


def emblem_svg(garden: Garden) -> str:
    """A small square picture, for a stop on a map."""
    stage = stage_emblem(garden)
    figures = tuple(figure._replace(drawing=_coarse(figure.drawing)) for figure in stage.figures)
    scene = stage_markup(stage._replace(figures=figures), 1)
    return picture(stage.width, stage.height, garden.description, scene)


def _coarse(drawing: Drawing) -> Drawing:
    """Without what is too fine to see in an emblem."""
    shapes = []
    for shape in drawing:
        xs, ys = zip(*shape.points, strict=True)
        if shape.width or max(max(xs) - min(xs), max(ys) - min(ys)) > _FINEST:
            shapes.append(
                shape._replace(points=tuple((round(x), round(y)) for x, y in shape.points))
            )
    return tuple(shapes)


def _lawn(stage: Stage) -> str:
    stripes = "".join(f"M{x} 0h12l5 {LAWN}h-12z" for x in range(0, math.ceil(stage.width), 24))
    return (
        element("rect", width=stage.width, height=LAWN, fill=stage.colour("lawn"))
        + element("path", d=stripes, fill=stage.colour("lawn_light"))
        + element("rect", y=LAWN - 0.6, width=stage.width, height=1, fill=stage.colour("leaf_dark"))
        + element("ellipse", cx=_TEE, cy=_TRACK - 1.5, rx=6, ry=2.2, fill=stage.colour("grass"))
    )


def _flag(cup: float) -> str:
    x = short(cup)
    cloth = f"M{x} {_POLE + 6}q5 1.6 9 0t8-.6l-2.4-5.4 2.4-5.6q-4-1-8 .6t-9 0z"
    return (
        element("ellipse", cx=cup, cy=_TRACK - 1, rx=_CUP + 0.7, ry=2.7, fill=PAINTS["mint"])
        + element("ellipse", cx=cup, cy=_TRACK - 1, rx=_CUP, ry=2.2, fill=PAINTS["cup"])
        + element("path", d=cloth, fill=PAINTS["red"])
        + element("path", d=f"M{x} {_TRACK - 2}V{_POLE + 7}", stroke="#445", stroke_width=1.7)
        + element("path", d=f"M{x} {_TRACK - 2}V{_POLE + 7}", stroke="#fff", stroke_width=1.1)
        + element("circle", cx=cup, cy=_POLE + 7.5, r=1.4, fill=PAINTS["gold"])
    )


def _ball(cup: float, rolled: float) -> str:
    if rolled > 1:
        top = f"M{short(cup - 2.4)} {_TRACK - 2.8}a2.45 2.45 0 0 0 4.8 0z"
        return element("path", d=top, fill="#fff")
    x = _TEE + max(rolled, 0) * (cup - _CUP - _BALL - _TEE)
    shadow = element(
        "ellipse", cx=x + 0.6, cy=_TRACK - _BALL, rx=_BALL, ry=0.9, fill="#000", opacity=0.25
    )
    return shadow + element("circle", cx=x, cy=_TRACK, r=_BALL, fill="#fff")
