"""A grid of cells to draw on, since cards overlap; it is a rich renderable."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.segment import Segment

from garden_golf._terminal.palette import Palette

Look = tuple[str, str, bool]  # ink, ground and boldness
Line = tuple[Sequence[str], Sequence[Look]]  # one character and one look for each cell


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Canvas:
    """Inks and grounds are the palette's names, or "#rrggbb". Text is never read as markup."""

    def __init__(self, width: int, height: int, palette: Palette, ground: str = "felt") -> None:
        self.width, self.height, self.palette = width, height, palette
        self._chars = [[" "] * width for _ in range(height)]
        self._looks = [[("black", ground, False)] * width for _ in range(height)]
        self._targets: list[tuple[Box, str]] = []

    def fill(self, box: Box, ground: str) -> None:
        for y in range(box.y, box.bottom):
            self.write(box.x, y, " " * box.width, "black", ground)

    def write(
        self, x: int, y: int, text: str, ink: str, ground: str | None = None, bold: bool = False
    ) -> int:
        """Write on the ground that is there, unless one is given. Returns the next column."""
        cells = _cells(text)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            looks = self._looks[y]
            self._chars[y][start:end] = cells[start - x : end - x]
            if ground:
                looks[start:end] = [(ink, ground, bold)] * (end - start)
            else:
                looks[start:end] = [(ink, look[1], bold) for look in looks[start:end]]
        return x + len(cells)

    def paste(self, x: int, y: int, lines: Sequence[Line]) -> None:
        """Copy in a picture that was made beforehand."""
        for row, (chars, looks) in enumerate(lines, y):
            start, end = max(x, 0), min(x + len(chars), self.width)
            if 0 <= row < self.height and start < end:
                self._chars[row][start:end] = chars[start - x : end - x]
                self._looks[row][start:end] = looks[start - x : end - x]

    def centre(self, box: Box, y: int, text: str, ink: str, bold: bool = False) -> None:
        text = shorten(text, box.width)
        self.write(box.x + (box.width - cell_len(text)) // 2, y, text, ink, bold=bold)

    def add_target(self, box: Box, action: str) -> None:
        """What a click there means. Later targets lie on earlier ones."""
        self._targets.append((box, action))

    def target_at(self, x: int, y: int) -> str | None:
        return next((action for box, action in reversed(self._targets) if box.holds(x, y)), None)

    def line(self, y: int) -> list[Segment]:
        segments, x = [], 0
        for look, run in groupby(self._looks[y]):
            end = x + len(list(run))
            segments.append(Segment("".join(self._chars[y][x:end]), self.palette.style(*look)))
            x = end
        return segments

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for y in range(self.height):
            yield from self.line(y)
            yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(self.width, self.width)


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def _cells(text: str) -> list[str]:
    if cell_len(text) == len(text) and (text.isascii() or all(map(cell_len, text))):
        return list(text)
    cells: list[str] = []
    for char in text:
        # Marks with no width are left out: terminals disagree about them.
        cells += [char, ""][: cell_len(char)]
    return cells
