"""A stage without pixels: an engraving in Braille dots, or a shaded drawing in ASCII."""

from bisect import bisect
from collections import Counter
from functools import cache
from itertools import product

from garden_golf._scenery.paints import PAINTS, channels, mixed
from garden_golf._scenery.plan import Garden
from garden_golf._scenery.staging import Figure, Stage
from garden_golf._terminal.canvas import Line
from garden_golf._terminal.pixels import placed
from garden_golf._terminal.raster import runs_of

_Dots = dict[tuple[int, int], str]  # paints, by column and by row from the foot

_GROUND = "#101418"
_CELL = ((0, 3), (0, 2), (0, 1), (1, 3), (1, 2), (1, 1), (0, 0), (1, 0))  # in Braille's order
_BRAILLE = 0x2800
# By which quarters of a cell are filled: lower left and right, then upper left and right.
_EDGES = " ...':/:'\\::'::"
_SHADES = "+%#@"  # from dark to pale
_PALE, _CONTRAST = 0.75, 0.12  # of white
_FOR_TWO = 44  # the columns that ASCII needs to keep two things apart


def sprig(garden: Garden) -> list[tuple[str, str]]:
    """The characters and inks of a plant from the garden's border, in one row."""
    bloom = garden.border.split()[0].partition(":")[2]
    return [
        ("\\", _ink("leaf")),
        ("*" if bloom else "|", _ink(bloom or "leaf")),
        ("/", _ink("leaf")),
    ]


class TextArt:
    """Rows count from the foot upwards. Only the main things, the sky and the skyline are drawn."""

    def __init__(self, stage: Stage, width: int, height: int, ascii: bool) -> None:
        self.width, self.height = width, height
        self._stage, self._is_ascii = stage, ascii
        main = [figure for figure in stage.figures if figure.spotlit]
        if ascii and width < _FOR_TWO and main[-1].role == "landmark":
            size = min(1.3 * main[0].size, 0.8 * stage.height)
            main = [main[0]._replace(x=0.42 * stage.width, y=main[-1].y, size=size)]
        dots: _Dots = {}
        for figure in main:
            dots |= self._dots_of(figure)
        for own in (self._dots_of(each) for each in stage.figures if each.role == "sky"):
            near = ((x + i, y + j) for x, y in own for i, j in product((-2, 2), repeat=2))
            if dots.keys().isdisjoint(near):
                dots |= own
        cells = {(x // 2, y // 4) for x, y in dots}
        self._cells = self._skyline(cells) | {cell: self._mark(dots, *cell) for cell in cells}

    def write(self, x: int, y: int, text: str, paint: str) -> None:
        self._cells |= {(column, y): (char, paint) for column, char in enumerate(text, x)}

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for y in reversed(range(self.height)):
            row = [self._cells.get((x, y), (" ", "white")) for x in range(self.width)]
            looks = [(_ink(paint), _GROUND, False) for _, paint in row]
            lines.append(([char for char, _ in row], looks))
        return lines

    def _dots_of(self, figure: Figure) -> _Dots:
        stamp, x, y = placed(figure, 2 * self.width / self._stage.width, 4 * self.height)
        return {
            (x + column, y + row): self._stage.paint(paint)
            for paint, runs in stamp
            if paint != "halo"
            for row, left, right in runs
            for column in range(left, right)
        }

    def _mark(self, dots: _Dots, column: int, row: int) -> tuple[str, str]:
        cell = [(2 * column + x, 4 * row + y) for x, y in _CELL]
        paint = Counter(dots[at] for at in cell if at in dots).most_common(1)[0][0]
        if not self._is_ascii:
            bits = sum(_is_engraved(dots, *at) << bit for bit, at in enumerate(cell))
            return chr(_BRAILLE + bits), paint
        quarters = {x % 2 + y % 4 // 2 * 2 for x, y in cell if (x, y) in dots}
        if len(quarters) < 4:
            return _EDGES[sum(1 << quarter for quarter in quarters)], paint
        return _SHADES[bisect((0.4, 0.58, _PALE), _tone(paint))], paint

    def _skyline(self, taken: set[tuple[int, int]]) -> dict[tuple[int, int], tuple[str, str]]:
        """It goes behind the rest. Each row has three levels, so that a hill can roll gently."""
        tops: dict[int, tuple[int, int, str]] = {}
        for land in [figure for figure in self._stage.figures if figure.role == "land"][:1]:
            scale, shape = self.width / self._stage.width, land.drawing[0]
            for y, left, right in sorted(runs_of(shape.placed(0, 0, scale, 1.5 * scale))):
                tops |= dict.fromkeys(range(left, right), (*divmod(y, 3), shape.colour))
        return {
            (x, row): ("_.-"[level], paint)
            for x, (row, level, paint) in tops.items()
            if taken.isdisjoint(product((x - 1, x, x + 1), range(row, row + 3)))
        }


def _is_engraved(dots: _Dots, x: int, y: int) -> bool:
    """Outlines are, and pale parts, and the paler side of any edge within."""
    if (x, y) not in dots:
        return False
    tone, around = _tone(dots[x, y]), ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return tone > _PALE or any(
        at not in dots or tone - _tone(dots[at]) > _CONTRAST for at in around
    )


def _colour(paint: str) -> str:
    """What is not a paint shines."""
    return PAINTS.get(paint) or PAINTS["white" if paint == "cloud" else "yellow"]


@cache
def _tone(paint: str) -> float:
    red, green, blue = channels(_colour(paint))
    return (0.3 * red + 0.6 * green + 0.1 * blue) / 255


@cache
def _ink(paint: str) -> str:
    """Light enough to be read on the dark ground."""
    return mixed(_colour(paint), "#ffffff", max(0.55 - _tone(paint), 0.1))
