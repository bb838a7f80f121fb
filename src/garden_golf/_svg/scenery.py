"""A stage as SVG. Each part is defined once, and used wherever it stands."""

from hashlib import blake2s
from itertools import groupby

from garden_golf._scenery.paints import HALO_OPACITY
from garden_golf._scenery.shapes import Drawing, Point, Shape, bends
from garden_golf._scenery.staging import HORIZON, Figure, Stage
from garden_golf._svg.elements import element, short


def stage_markup(stage: Stage, scale: float, *in_front: str) -> str:
    """`in_front` is drawn last, in the stage's units with y upwards."""
    sky = element(
        "linearGradient",
        element("stop", stop_color=stage.light.horizon, offset=HORIZON / 100),
        element("stop", stop_color=stage.light.zenith, offset=1),
        x2=0,
        y2=1,
        id=(sky_id := _id(stage.light.horizon + stage.light.zenith + repr(stage.figures))),
    )
    ids: dict[tuple[Drawing, float, bool], str] = {}
    definitions, placed = [sky], []
    for figure in stage.figures:
        key = figure.drawing, figure.haze, figure.spotlit
        if key not in ids:
            ids[key] = f"{sky_id}-{len(ids)}"
            definitions.append(element("g", *_paths(figure, stage), id=ids[key]))
        placed.append(element("use", href=f"#{ids[key]}", transform=_transform(figure)))
    return element("defs", *definitions) + element(
        "g",
        element("rect", width=stage.width, height=stage.height, fill=f"url(#{sky_id})"),
        *placed,
        *in_front,
        transform=f"scale({short(scale, 4)} {short(-scale, 4)})translate(0 {short(-stage.height)})",
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _id(content: str) -> str:
    """Pictures share ids only if they are the same, so any number can be in one page."""
    return "g" + blake2s(content.encode(), digest_size=4).hexdigest()


def _transform(figure: Figure) -> str | None:
    if not figure.part:
        return None
    up = figure.size / 100
    across = -up if figure.flipped else up
    return f"matrix({short(across, 3)} 0 0 {short(up, 3)} {_point((figure.x, figure.y))})"


def _paths(figure: Figure, stage: Stage) -> list[str]:
    paths = []
    for (paint, width), shapes in groupby(figure.drawing, lambda s: (s.colour, s.width)):
        colour, outline = stage.colour(paint, figure), "".join(map(_outline, shapes))
        opacity = HALO_OPACITY if paint == "halo" else None
        look = {"stroke": colour, "stroke_width": short(width, 1)} if width else {"fill": colour}
        paths.append(element("path", d=outline.replace(" -", "-"), opacity=opacity, **look))
    return paths


def _outline(shape: Shape) -> str:
    points = shape.points
    if shape.kind == "dots":
        return "".join(f"M{_point(point)}h.01" for point in points)
    if shape.kind == "oval":
        (left, low), (right, high) = points
        arc = f"A{_point((abs(right - left) / 2, (high - low) / 2))} 0 0 1 "
        start, end = (_point((x, (low + high) / 2)) for x in (left, right))
        return f"M{start}{arc}{end}{arc}{start}"
    if shape.kind == "patch" and _is_clockwise(points):
        # Patches in one path would cut holes in each other if they turned opposite ways.
        shape = shape._replace(points=points[::-1])
    if not shape.rounded:
        return "M" + " ".join(map(_point, shape.points))
    curves = list(bends(shape))
    return f"M{_point(curves[0][0])}" + "".join(
        f"L{_point(end)}" if corner in (start, end) else f"Q{_point(corner)} {_point(end)}"
        for start, corner, end in curves
    )


def _is_clockwise(points: tuple[Point, ...]) -> bool:
    edges = zip(points, (*points[1:], points[0]), strict=True)
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) < 0


def _point(point: Point) -> str:
    return f"{short(point[0], 1)} {short(point[1], 1)}"
