"""Choosing a part's sprite, for sizes at which its shapes would come out as a smudge."""

from functools import cache

from garden_golf._scenery.parts.sprites import LETTERS, SPRITES
from garden_golf._terminal.raster import Run, Stamp


def sprite_of(part: str, size: float, room: int, flipped: bool) -> Stamp | None:
    """The one nearest to `size` pixels high, if any is near enough and no higher than `room`."""
    name, _, bloom = part.partition(":")
    highest = min(1.3 * size + 1, room)
    near = [art for art in SPRITES.get(name, ()) if 0.7 * size <= _height(art) <= highest]
    if not near:
        return None
    return _stamp(min(near, key=lambda art: abs(_height(art) - size)), bloom or "bloom", flipped)


def _height(art: str) -> int:
    return len(art.split())


@cache
def _stamp(art: str, bloom: str, flipped: bool) -> Stamp:
    runs: dict[str, list[Run]] = {}
    for y, row in enumerate(reversed(art.split())):
        for x, letter in enumerate(row[::-1] if flipped else row, -(len(row) // 2)):
            if letter != ".":
                runs.setdefault(bloom if letter == "*" else LETTERS[letter], []).append(
                    (y, x, x + 1)
                )
    return tuple((paint, tuple(spots)) for paint, spots in runs.items())
