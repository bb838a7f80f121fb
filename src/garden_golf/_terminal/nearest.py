"""A colour's stand-in on a terminal with few. Hue comes first, or gardens would turn grey."""

from colorsys import rgb_to_hsv
from functools import lru_cache
from itertools import product

_LEVELS = (0, 95, 135, 175, 215, 255)
_CUBE, _GREYS = 16, 232
# The hue, in degrees, at which each basic colour ends.
_HUES = (
    (22, "red"),
    (66, "yellow"),
    (165, "green"),
    (212, "cyan"),
    (252, "blue"),
    (345, "magenta"),
)


@lru_cache(maxsize=4096)
def nearest_of_256(colour: str) -> int:
    wanted = bytes.fromhex(colour[1:])
    above = (next(n for n in range(1, 6) if _LEVELS[n] >= level) for level in wanted)
    choices = {
        _CUBE + 36 * r + 6 * g + b: (_LEVELS[r], _LEVELS[g], _LEVELS[b])
        for r, g, b in product(*((n - 1, n) for n in above))
    }
    grey = min(max(round((sum(wanted) / 3 - 8) / 10), 0), 23)
    choices[_GREYS + grey] = (8 + 10 * grey,) * 3

    def miss(index: int) -> float:
        r, g, b = (shown - level for shown, level in zip(choices[index], wanted, strict=True))
        dullness = (max(wanted) - min(wanted)) ** 2 if len(set(choices[index])) == 1 else 0
        return (0.3 * r + 0.6 * g + 0.1 * b) ** 2 + 0.3 * ((r - g) ** 2 + (g - b) ** 2) + dullness

    return min(choices, key=miss)


@lru_cache(maxsize=4096)
def nearest_of_16(colour: str) -> str:
    hue, strength, value = rgb_to_hsv(*(level / 255 for level in bytes.fromhex(colour[1:])))
    if value < 0.33:
        return "black"
    if strength < 0.24:
        return "bright_white" if value > 0.93 else "white" if value > 0.62 else "bright_black"
    name = next((name for end, name in _HUES if hue * 360 < end), "red")
    if name == "yellow" and value < 0.62:
        return "red"  # the nearest thing to brown
    if name == "yellow" and hue * 360 < 40 and strength > 0.7:
        return "yellow"  # and to orange
    return f"bright_{name}" if value > (0.7 if name == "green" else 0.875) else name
