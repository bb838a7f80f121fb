"""A stage in coloured pixels, two to a cell."""

from colorsys import hsv_to_rgb, rgb_to_hsv

from garden_golf._scenery.paints import HALO_OPACITY, PAINTS, channels, mixed
from garden_golf._scenery.staging import HORIZON, Figure, Stage
from garden_golf._terminal.canvas import Line, Look
from garden_golf._terminal.nearest import nearest_of_16
from garden_golf._terminal.raster import Stamp, stamp_of
from garden_golf._terminal.sprites import sprite_of

_COARSE = 0.26  # pixels to one of the stage's units


class Pixels:
    """Colours in rows from the foot upwards. `flat` is for 16 colours, which have no shades."""

    def __init__(self, stage: Stage, width: int, height: int, flat: bool) -> None:
        self.width, self.height = width, height
        self.scale = width / stage.width
        self._stage, self._flat = stage, flat
        self.rows = [[self._sky(y / height)] * width for y in range(height)]
        self._written: dict[tuple[int, int], tuple[str, Look]] = {}
        self._coarse = self.scale < _COARSE
        # Weather would spoil the main things, and in so few pixels the border would too.
        in_front = ("feature", "landmark") if self._coarse else ("feature", "landmark", "border")
        for figure in sorted(stage.figures, key=lambda figure: figure.role in in_front):
            self._draw(figure)

    def colour(self, paint: str, figure: Figure | None = None) -> str:
        if self._flat:
            return PAINTS.get(self._stage.paint(paint)) or self._stage.colour(paint)
        return self._stage.colour(paint, figure)

    def paint(self, y: int, left: int, right: int, colour: str) -> None:
        left, right = max(left, 0), min(right, self.width)
        if 0 <= y < self.height and left < right:
            self.rows[y][left:right] = [colour] * (right - left)

    def write(self, x: int, row: int, text: str, ink: str, ground: str) -> None:
        """Characters that take the place of whole cells. `row` counts cells from the foot."""
        for column, char in enumerate(text, x):
            self._written[column, row] = char, (ink, ground, True)

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        for row in reversed(range(self.height // 2)):
            pairs = enumerate(zip(self.rows[2 * row], self.rows[2 * row + 1], strict=True))
            cells = [
                self._written.get((x, row)) or (" " if low == high else "▄", (low, high, False))
                for x, (low, high) in pairs
            ]
            lines.append(([char for char, _ in cells], [look for _, look in cells]))
        return lines

    def _sky(self, height: float) -> str:
        light = self._stage.light
        if self._flat:
            return light.flat_sky
        return mixed(light.horizon, light.zenith, max(100 * height - HORIZON, 0) / (100 - HORIZON))

    def _draw(self, figure: Figure) -> None:
        size = figure.size * self.scale
        if figure.role in ("backdrop", "border"):
            if size < 2 or (self._flat and (figure.haze >= 0.3 or size < 4.5)):
                return  # it would only be clutter
            if self._coarse and figure.role == "backdrop":
                figure = figure._replace(haze=figure.haze + 0.15)
        stamp, x, y = placed(figure, self.scale, self.height)
        if figure.role == "landmark" or (figure.spotlit and self._flat):
            self._outline(stamp, x, y)
        for paint, runs in stamp:
            colour = self.colour(paint, figure)
            for row, left, right in runs:
                if paint != "halo":
                    self.paint(y + row, x + left, x + right, colour)
                elif not self._flat:
                    self._tint(y + row, x + left, x + right, colour, HALO_OPACITY)

    def _outline(self, stamp: Stamp, x: int, y: int) -> None:
        """A soft edge lifts it off what is behind. Flat colours need one only where they match."""
        paints = {
            (x + column, y + row): paint
            for paint, runs in stamp
            if paint != "halo"
            for row, left, right in runs
            for column in range(left, right)
        }
        edges = {
            (column + across, row + up): paint
            for (column, row), paint in paints.items()
            for across, up in ((1, 0), (-1, 0), (0, 1))
        }
        for column, row in edges.keys() - paints.keys():
            if not (0 <= column < self.width and 0 <= row < self.height):
                continue
            behind = self.rows[row][column]
            if not self._flat:
                self.rows[row][column] = mixed(behind, PAINTS["cup"], 0.14)
            elif nearest_of_16(behind) == nearest_of_16(self.colour(edges[column, row])):
                self.rows[row][column] = _other_shade(behind)

    def _tint(self, y: int, left: int, right: int, colour: str, share: float) -> None:
        if 0 <= y < self.height:
            span = slice(max(left, 0), max(right, 0))
            self.rows[y][span] = [mixed(under, colour, share) for under in self.rows[y][span]]


def placed(figure: Figure, scale: float, height: int) -> tuple[Stamp, int, int]:
    """Its pixels and where they go, in a picture so many pixels high."""
    size, x, y = figure.size * scale, int(figure.x * scale), round(figure.y * scale)
    sprite = sprite_of(figure.part, size, height - (figure.role == "landmark"), figure.flipped)
    if sprite and figure.role == "sky":
        y -= int(size / 2)
    elif sprite and figure.spotlit:
        # Above the lawn if it fits; if not, it is better to lose its foot than its head.
        top = max(row for _, runs in sprite for row, _, _ in runs)
        y = min(max(y, 2), height - 1 - top)
    return sprite or stamp_of(figure.drawing, size / 100, figure.flipped), x, y


def _other_shade(colour: str) -> str:
    """Among 16 colours, the dim one for a bright one and the other way round."""
    hue, strength, _ = rgb_to_hsv(*channels(colour))
    name = nearest_of_16(colour)
    if strength < 0.24 or name == "black":
        return PAINTS["stone_dark" if name in ("white", "black") else "stone"]
    levels = hsv_to_rgb(hue, 0.65, 170 if name.startswith("bright") else 255)
    return "#" + bytes(map(round, levels)).hex()
