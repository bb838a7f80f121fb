"""A stage in ASCII characters: sketches where they fill their place, and traced shapes if not."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from garden_golf._scenery.paints import PAINTS, mixed
from garden_golf._scenery.parts.sketches import SKETCHES
from garden_golf._scenery.shapes import Shape
from garden_golf._scenery.staging import Figure, Stage
from garden_golf._terminal.canvas import Line
from garden_golf._terminal.raster import corners_of, runs_of

_GROUND = "#101418"  # every paint can be read on it

_Spots = dict[tuple[int, int], tuple[str, str]]  # by column and row, a character and its paint
_TEXTURES = {
    "&": "leaf crown crown_light", "%": "leaf_dark crown_dark pine",
    '"': "leaf_light lime sage mint",
    "#": "bark black soil plum stone_dark", "H": "wood brick crimson teal",
    "=": "wood_light straw clay amber rust", "~": "water water_dark water_light",
    "@": "red rose bloom orange", "*": "gold yellow pink glow", "8": "purple lilac blue",
    ":": "stone slate", ".": "sand stone_light mist glass",
}  # fmt: skip
_TEXTURE = {paint: char for char, paints in _TEXTURES.items() for paint in paints.split()}
_DARK = {"black": "stone", "bark": "wood", "plum": "purple", "pine": "teal", "leaf_dark": "leaf"}


class TextArt:
    """Rows count from the foot upwards."""

    def __init__(self, stage: Stage, width: int, height: int, floor: int = 0) -> None:
        """Nothing stands lower than the row `floor`."""
        self.width, self.height = width, height
        self._stage, self._floor, self._scale = stage, floor, width / stage.width
        self._spots: _Spots = {}
        far, near = _far_and_near(stage)
        for figure in far:
            self._draw(figure)
        taken: set[tuple[int, int]] = set()
        for figure in near:
            spots = self._spots_of(figure)
            if figure.role in ("feature", "landmark"):
                # A margin keeps the lines of one thing out of the next.
                margin = {(x + step, y) for x, y in spots for step in (-1, 1)}
                self._spots |= dict.fromkeys(margin - taken, (" ", "white"))
            elif not taken.isdisjoint(spots):
                continue
            self._spots |= spots
            taken |= spots.keys()

    def write(self, x: int, y: int, text: str, paint: str) -> None:
        self._spots |= {(column, y): (char, paint) for column, char in enumerate(text, x)}

    def lines(self) -> list[Line]:
        rows = (
            [self._spots.get((x, y), (" ", "white")) for x in range(self.width)]
            for y in reversed(range(self.height))
        )
        return [
            (
                [char for char, _ in row],
                [(_ink(self._stage.paint(p)), _GROUND, False) for _, p in row],
            )
            for row in rows
        ]

    def _draw(self, figure: Figure) -> None:
        spots = self._spots_of(figure)
        if figure.role == "land":
            tops = dict(spots.keys())
            self._spots = {at: it for at, it in self._spots.items() if at[1] >= tops.get(at[0], 0)}
        self._spots |= spots

    def _spots_of(self, figure: Figure) -> _Spots:
        if figure.role == "land":
            return self._skyline(figure.drawing[0])
        name, _, bloom = figure.part.partition(":")
        rows, sketch = figure.size * self._scale / 2, _sketches().get(name, {})
        height = max((y + 1 for _, y in sketch), default=0)
        x, y = int(figure.x * self._scale), max(int(figure.y * self._scale / 2), self._floor)
        if figure.role in ("feature", "landmark") and rows > max(1.6 * height, 3):
            sketch = _traced(figure, rows)
        elif figure.role in ("feature", "landmark"):
            y = min(y, self.height - height)  # where it is too tall, its foot is lost
        elif figure.role == "sky":
            y = min(y, self.height - height)
        elif height > 2 * rows:
            return {}
        return {
            (x + across, y + up): (char, bloom if paint == "bloom" and bloom else paint)
            for (across, up), (char, paint) in sketch.items()
        }

    def _skyline(self, land: Shape) -> _Spots:
        """Each row has three levels, so that a hill can roll gently."""
        tops = [0] * self.width
        for row, left, right in runs_of(land.placed(0, 0, self._scale, self._scale * 1.5)):
            for x in range(max(left, 0), min(right, self.width)):
                tops[x] = max(tops[x], row)
        marks = "~~~" if land.colour == "water" else "_-'"
        return {(x, top // 3): (marks[top % 3], land.colour) for x, top in enumerate(tops)}


def _far_and_near(stage: Stage) -> tuple[list[Figure], list[Figure]]:
    """Text has no haze, so it keeps only the farthest land and any water."""
    lands = [figure for figure in stage.figures if figure.role == "land"]
    hidden = [land for land in lands[1:] if land.drawing[0].colour != "water"]
    shown = [figure for figure in stage.figures if figure not in hidden]
    far = [figure for figure in shown if figure.role in ("sky", "land", "backdrop")]
    return far, shown[len(far) :]


@cache
def _sketches() -> dict[str, _Spots]:
    sketches = {}
    for block in SKETCHES.strip("\n").split("\n\n"):
        heading, *rows = block.split("\n")
        name, main, *others = heading.split()
        pairs = (other.split("=", 1) for other in others)
        paints = {char: paint for paint, chars in pairs for char in chars}
        middle = max(map(len, rows)) // 2
        sketches[name] = {
            (x - middle, y): (char, paints.get(char, main))
            for y, row in enumerate(reversed(rows))
            for x, char in enumerate(row)
            if x >= len(row) - len(row.lstrip())
        }
    return sketches


def _traced(figure: Figure, rows: float) -> _Spots:
    spots: _Spots = {}
    across = -rows / 50 if figure.flipped else rows / 50
    for shape in figure.drawing:
        if shape.colour != "halo":
            placed = shape.placed(0.5, 0, across, rows / 50)
            thin = placed.kind == "line" and placed.width < 1.5
            marks = _strokes(placed) if thin else _fill(placed)
            spots |= {at: (char, shape.colour) for at, char in marks}
    return spots


def _fill(shape: Shape) -> Iterator[tuple[tuple[int, int], str]]:
    pixels = {(x, y) for y, left, right in runs_of(shape) for x in range(left, right)}
    texture = _TEXTURE.get(shape.colour, "o")
    return (((x, y // 2), texture) for x, y in pixels if y % 2 or (x, y + 1) in pixels)


def _strokes(shape: Shape) -> Iterator[tuple[tuple[int, int], str]]:
    for a, b in pairwise(corners_of(shape)):
        across, up = b[0] - a[0], b[1] - a[1]
        slant = "/" if across * up > 0 else "\\"
        char = "|" if abs(up) > 2.5 * abs(across) else "-" if abs(across) > 1.5 * abs(up) else slant
        for y, x, _ in runs_of(shape._replace(points=(a, b), rounded=False)):
            yield (x, y // 2), char


@cache
def _ink(paint: str) -> str:
    return mixed(PAINTS.get(_DARK.get(paint, paint), PAINTS["yellow"]), "#ffffff", 0.12)
