"""What a garden is made of. Heights and sizes are hundredths of the picture's height."""

from typing import NamedTuple


class Land(NamedTuple):
    """Ground, water or wall, from the foot of the picture to `top`. `swell` makes it roll."""

    paint: str
    top: float
    swell: float = 0
    haze: float = 0


class Row(NamedTuple):
    """Parts in turn, right across the picture, `gap` apart. A neat row is evenly set."""

    parts: str
    base: float
    size: float
    gap: float
    haze: float = 0
    neat: bool = False


class Garden(NamedTuple):
    """Names of parts are parted by spaces.

    The first of the `features` is always in view, and the others take turns where there is room.
    `border` is planted along the green, `weather` drifts over everything, and `foliage` names
    the dark, middle and light paints of the trees.
    """

    description: str
    light: str
    layers: tuple[Land | Row, ...]
    features: str
    border: str
    weather: str = ""
    foliage: str = "crown_dark crown crown_light"
    seed: int = 0


AUTUMN_FOLIAGE = "rust orange gold"
SPRING_FOLIAGE = "leaf leaf_light lime"
WINTER_FOLIAGE = "slate mist white"
