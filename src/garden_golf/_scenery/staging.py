"""Setting out a garden and a landmark for a picture of any shape."""

import math
from collections.abc import Iterator
from itertools import cycle
from typing import Literal, NamedTuple

from garden_golf._scenery.chance import Chance
from garden_golf._scenery.paints import LIGHTS, Light, lit
from garden_golf._scenery.parts import drawing_of
from garden_golf._scenery.plan import Garden, Land, Row
from garden_golf._scenery.shapes import Drawing, Shape

LANDMARKS = (
    "daisy_tee", "tulip_row", "lily_pond", "beehive_bend", "toadstool_ring", "rose_arch",
    "sundial_lawn", "hedge_maze", "old_oak",
)  # fmt: skip
LAWN = 12  # the height of the strip that the ball rolls on
HORIZON = 40

_CROWNS = ("crown_dark", "crown", "crown_light")
_NARROWEST = 132
_FEATURE_GAP = 78
_TALLEST = 82
# Parts that would be giants at a feature's usual size.
_FEATURE_SIZES = {
    "bluebell": 66, "bridge": 50, "bulrush": 48, "buttercup": 44, "chives": 36, "cone": 48,
    "duck": 48, "duckling": 24, "fox": 54, "herb": 30, "lavender": 56, "lily": 26, "nettle": 50,
    "panda": 56, "pots": 34, "prickly_pear": 40, "pumpkin": 48, "rock": 26, "rosebush": 36,
    "sheep": 46, "spire": 54, "strawberry": 36, "watering_can": 28, "bramble": 50,
    "herb_spiral": 56, "cottage": 58, "rockery": 58, "window": 64, "shed": 64, "willow": 64,
    "big_strawberry": 62, "rabbit": 60, "peacock": 64, "gateway": 64, "secret_door": 66,
}  # fmt: skip
# The size of each kind of weather, and how much of the picture has one piece of it.
_WEATHERS = {
    "bird": (5, 5000), "butterfly": (10, 5000), "firefly": (4, 1100), "fog": (20, 4200),
    "petal": (4, 1500), "raindrop": (8, 800), "snowflake": (3, 520),
}  # fmt: skip

Role = Literal["sky", "land", "backdrop", "feature", "landmark", "border", "weather"]


class Figure(NamedTuple):
    """A drawing in its place. Land has no part's name."""

    role: Role
    part: str
    drawing: Drawing
    x: float = 0
    y: float = 0
    size: float = 100
    haze: float = 0
    flipped: bool = False

    @property
    def spotlit(self) -> bool:
        return self.role in ("feature", "landmark")


class Stage(NamedTuple):
    """Figures from the back to the front, with y upwards. A wide stage is 100 high."""

    width: float
    height: float
    light: Light
    foliage: str
    figures: tuple[Figure, ...]

    def paint(self, name: str) -> str:
        """The crowns of trees change with the season."""
        return self.foliage.split()[_CROWNS.index(name)] if name in _CROWNS else name

    def colour(self, paint: str, figure: Figure | None = None) -> str:
        haze, spotlit = (figure.haze, figure.spotlit) if figure else (0, False)
        return lit(self.paint(paint), self.light, haze, spotlit)


def stage_size(aspect: float) -> tuple[float, float]:
    width = max(100 * aspect, _NARROWEST)
    return width, width / aspect


def stage_green(garden: Garden, green: int, aspect: float, zoom: float = 1) -> Stage:
    """The lawn, the flag and the ball are left to whoever draws it.

    `zoom` is for a low picture, which needs fewer and larger things in the foreground.
    """
    width, height = stage_size(aspect)
    green %= len(LANDMARKS)
    chance, light = Chance(garden.seed * len(LANDMARKS) + green), LIGHTS[garden.light]
    stretch, zoom = height / 100, min(zoom, width / _NARROWEST)
    middle = max(width / 2 + 14, 83 * zoom)
    landmark = _figure("landmark", LANDMARKS[green], middle, LAWN + 1, min(60 * zoom, _TALLEST))
    figures = [
        *_sky(light, width, stretch, green / (len(LANDMARKS) - 1), zoom, chance),
        *_layers(garden.layers, width, stretch, chance),
        *_features(garden, landmark, width, stretch, zoom),
        landmark,
        *_border(garden, landmark, width, zoom, chance),
        *_weather(garden, width, height, zoom, chance),
    ]
    return Stage(width, height, light, garden.foliage, tuple(figures))


def stage_emblem(garden: Garden, aspect: float = 1) -> Stage:
    """Only the sky, the land, the tallest row and the first feature."""
    width, light, feature = 100 * aspect, LIGHTS[garden.light], garden.features.split()[0]
    tallest = max((row for row in garden.layers if isinstance(row, Row)), key=lambda row: row.size)
    faded = tallest._replace(parts=tallest.parts.split()[0], haze=max(tallest.haze, 0.35))
    layers = tuple(
        faded if layer is tallest else layer
        for layer in garden.layers
        if isinstance(layer, Land) or layer is tallest
    )
    figures = [
        *([_figure("sky", light.orb, width - 16, 84, 18)] if light.orb else []),
        *_layers(layers, width, 1, Chance(garden.seed)),
        _figure("feature", feature, width / 2, 10, _feature_size(feature) * 1.18),
    ]
    return Stage(width, 100, light, garden.foliage, tuple(figures))


def _figure(
    role: Role, part: str, x: float, y: float, size: float, haze: float = 0, flipped: bool = False
) -> Figure:
    return Figure(role, part, drawing_of(part), x, y, size, haze, flipped)


def _sky(
    light: Light, width: float, stretch: float, hour: float, zoom: float, chance: Chance
) -> Iterator[Figure]:
    """The sun or the moon crosses the sky as the round goes on."""
    if light.stars:
        for x in _spaced(width, 13 * zoom**2, chance):
            y = chance.between(55, 98) * stretch
            yield _figure("sky", "star", x, y, chance.pick((2, 3, 4)))
    if light.orb:
        size = {"lightning": 40, "moon": 26}.get(light.orb, 19)
        yield _figure(
            "sky", light.orb, width * (0.42 + 0.46 * hour), light.orb_height * stretch, size
        )
    if light.clouds:
        for x in _spaced(width, 76 * zoom**2, chance):
            y = chance.between(76, 94) * stretch
            yield _figure(
                "sky", "cloud", x, y, chance.pick((13, 18)), 0, chance.pick((False, True))
            )


def _layers(
    layers: tuple[Land | Row, ...], width: float, stretch: float, chance: Chance
) -> Iterator[Figure]:
    for layer in layers:
        if isinstance(layer, Land):
            yield Figure("land", "", (_land(layer, width, stretch, chance),), haze=layer.haze)
            continue
        gap, parts = layer.gap * stretch, cycle(layer.parts.split())
        if layer.neat:
            reach = math.ceil(width / 2 / gap)
            middle = width / 2 + chance.between(-0.15, 0.15) * gap
            places = [middle + step * gap for step in range(-reach, reach + 1)]
        else:
            places = _spaced(width, gap, chance)
        for x in places:
            size = layer.size * stretch * (1 if layer.neat else chance.pick((0.88, 1, 1.12)))
            flipped = not layer.neat and chance.pick((False, True))
            yield _figure(
                "backdrop", next(parts), x, layer.base * stretch, size, layer.haze, flipped
            )


def _land(land: Land, width: float, stretch: float, chance: Chance) -> Shape:
    top = land.top * stretch
    if not land.swell:
        return Shape("patch", land.paint, ((-9, -9), (-9, top), (width + 9, top), (width + 9, -9)))
    xs = range(-round(chance.between(40, 80)), round(width) + 90, 44)
    crest = [
        (x, top + land.swell * side * chance.between(0.5, 1.6))
        for x, side in zip(xs, cycle((1, -1)))
    ]
    left, right = (xs[0], -9), (xs[-1], -9)
    return Shape("patch", land.paint, (left, left, *crest, right, right), rounded=True)


def _features(
    garden: Garden, landmark: Figure, width: float, stretch: float, zoom: float
) -> Iterator[Figure]:
    gap = _FEATURE_GAP * zoom
    first, *others = garden.features.split()
    start = max(landmark.x - gap, 30 * zoom)
    steps = range(1, math.ceil(width / gap))
    sides = ([landmark.x + n * gap for n in steps], [start - n * gap for n in steps])
    placed = [(start, first)]
    for side, parts in zip(sides, (others, others[::-1]), strict=True):
        in_view = (x for x in side if 8 < x < width - 44 * zoom)
        placed += zip(in_view, cycle(parts or [first]))
    base = 20 * stretch if zoom == 1 else landmark.y
    for x, part in placed:
        size = min(_feature_size(part) * zoom, _TALLEST)
        yield _figure("feature", part, x, base, size, flipped=x > landmark.x)


def _feature_size(part: str) -> float:
    return _FEATURE_SIZES.get(part.partition(":")[0], 70)


def _border(
    garden: Garden, landmark: Figure, width: float, zoom: float, chance: Chance
) -> Iterator[Figure]:
    clear = (x for x in _spaced(width, 21 * zoom**2, chance) if abs(x - landmark.x) > 38 * zoom)
    for x, part in zip(clear, cycle(garden.border.split())):
        yield _figure("border", part, x, LAWN - 1, chance.pick((17, 20)) * zoom)


def _weather(
    garden: Garden, width: float, height: float, zoom: float, chance: Chance
) -> Iterator[Figure]:
    if not (parts := garden.weather.split()):
        return
    kind = parts[0].partition(":")[0]
    size, room = _WEATHERS[kind]
    low, high = {"bird": (0.72, 0.95), "butterfly": (0.78, 0.9), "fog": (0.25, 0.6)}.get(
        kind, (0.2, 1)
    )
    for x, part in zip(_spaced(width, room / height * zoom**2, chance), cycle(parts)):
        yield _figure("weather", part, x, height * chance.between(low, high), size)


def _spaced(width: float, gap: float, chance: Chance) -> list[float]:
    start = chance.between(0, 0.6) * gap
    steps = range(math.ceil(width / gap))
    return [start + (step + chance.between(-0.2, 0.2)) * gap for step in steps]
