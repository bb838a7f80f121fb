"""A stage in ASCII characters, from the sketches of its parts."""

from functools import cache
from itertools import product

from garden_golf._scenery.paints import PAINTS, mixed
from garden_golf._scenery.parts.sketches import SKETCHES
from garden_golf._scenery.plan import Garden, Row
from garden_golf._scenery.shapes import Shape
from garden_golf._scenery.staging import Figure, Stage
from garden_golf._terminal.canvas import Line
from garden_golf._terminal.raster import runs_of

_Spots = dict[tuple[int, int], tuple[str, str]]  # by column and row, a character and its paint

_GROUND = "#101418"
_LIGHTER = {"black": "stone", "bark": "wood", "plum": "purple", "pine": "teal", "leaf_dark": "leaf"}
# Overlapping sketches cannot be read, so a place goes to the first role that wants it.
_PRECEDENCE = ("landmark", "feature", "sky", "border", "backdrop", "weather", "land")
_SKETCHED_FOR = 9  # the rows of a picture that the small sketches fill


def replanted(garden: Garden, height: int) -> Garden:
    """Sketches do not grow with the picture, so a tall one needs more of them."""
    if height <= _SKETCHED_FOR + 2:
        return garden
    closer = _SKETCHED_FOR / height
    first, *others = garden.features.split()
    beds = [Row(garden.border, base, 10, 48) for base in range(24, 2, -max(160 // height, 1))]
    layers = (*garden.layers, *beds, Row(" ".join(others or [first]), 33, 30, 90))
    lift = min(height / _SKETCHED_FOR, 1.35)  # more ground, and less empty sky
    return garden._replace(
        layers=tuple(
            layer._replace(base=min(layer.base * lift, 88), gap=layer.gap * closer)
            if isinstance(layer, Row)
            else layer._replace(top=layer.top * lift)
            for layer in layers
        )
    )


def sprig(garden: Garden) -> list[tuple[str, str]]:
    """The characters and inks of a plant from the garden's border, in one row."""
    name, _, bloom = garden.border.split()[0].partition(":")
    marks = _sketches()[name][0].values()
    return [(char, _ink(bloom if paint == "bloom" else paint)) for char, paint in marks]


class TextArt:
    """Rows count from the foot upwards. What is written first keeps its place."""

    def __init__(self, stage: Stage, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._stage, self._scale = stage, width / stage.width
        self._spots: _Spots = {}
        self._taken: set[tuple[int, int]] = set()

    def write(self, x: int, y: int, text: str, paint: str) -> None:
        self._add({(column, y): (char, paint) for column, char in enumerate(text, x)})

    def draw_stage(self, floor: int) -> None:
        """Nothing stands lower than the row `floor`."""
        lands = [figure for figure in self._stage.figures if figure.role == "land"]
        nearest_first = reversed(self._stage.figures)
        for figure in sorted(nearest_first, key=lambda figure: _PRECEDENCE.index(figure.role)):
            if figure.role != "land":
                spots = self._sketch(figure, floor)
                if figure.spotlit or self._taken.isdisjoint(spots):
                    self._add(spots)
                    if figure.spotlit or figure.role == "sky":
                        self._keep_clear(spots)
            elif figure is lands[0] or figure.drawing[0].colour == "water":
                line = self._skyline(figure.drawing[0])
                self._add({at: line[at] for at in line.keys() - self._taken})

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for y in reversed(range(self.height)):
            row = [self._spots.get((x, y), (" ", "white")) for x in range(self.width)]
            looks = [(_ink(self._stage.paint(paint)), _GROUND, False) for _, paint in row]
            lines.append(([char for char, _ in row], looks))
        return lines

    def _add(self, spots: _Spots) -> None:
        self._spots = spots | self._spots
        self._taken |= spots.keys()

    def _keep_clear(self, spots: _Spots) -> None:
        if spots:
            xs, ys = zip(*spots, strict=True)
            self._taken.update(product(range(min(xs) - 1, max(xs) + 2), set(ys)))

    def _sketch(self, figure: Figure, floor: int) -> _Spots:
        name, _, bloom = figure.part.partition(":")
        rows = figure.size * self._scale / 2
        sketches = _sketches().get(name, [{}])
        if figure.spotlit and _height(sketches[0]) == 1:
            sketches = sketches[1:] or sketches
        sketch = next((s for s in reversed(sketches) if _height(s) <= rows + 1), sketches[0])
        x, y = int(figure.x * self._scale), max(int(figure.y * self._scale / 2), floor)
        if figure.role == "feature" and self._stage.width < 2 * self._stage.height:
            x = max(x - 1, -min((across for across, _ in sketch), default=0))  # off the landmark
        if figure.spotlit or figure.role == "sky":
            y = min(y, self.height - _height(sketch))  # if it is too tall, its foot is lost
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
        marks = "~~~" if land.colour == "water" else "_.-"
        return {(x, top // 3): (marks[top % 3], land.colour) for x, top in enumerate(tops)}


@cache
def _sketches() -> dict[str, list[_Spots]]:
    sketches: dict[str, list[_Spots]] = {}
    for block in SKETCHES.strip("\n").split("\n\n"):
        heading, *rows = block.split("\n")
        name, main, *others = heading.split()
        pairs = (other.split("=", 1) for other in others)
        paints = {char: paint for paint, chars in pairs for char in chars}
        middle = max(map(len, rows)) // 2
        spots = {
            (x - middle, y): (char, paints.get(char, main))
            for y, row in enumerate(reversed(rows))
            for x, char in enumerate(row)
            if x >= len(row) - len(row.lstrip())
        }
        sketches.setdefault(name, []).append(spots)
    return {name: sorted(sizes, key=_height) for name, sizes in sketches.items()}


def _height(sketch: _Spots) -> int:
    return max((y + 1 for _, y in sketch), default=0)


@cache
def _ink(paint: str) -> str:
    """Light enough to be read on the dark ground. What shines is yellow."""
    return mixed(PAINTS.get(_LIGHTER.get(paint, paint), PAINTS["yellow"]), "#ffffff", 0.12)
