"""A stage in coloured pixels, two to a cell."""

from garden_golf._scenery.paints import HALO_OPACITY, PAINTS, mixed
from garden_golf._scenery.staging import HORIZON, Figure, Stage
from garden_golf._terminal.canvas import Line
from garden_golf._terminal.raster import Stamp, stamp_of
from garden_golf._terminal.sprites import sprite_of


class Pixels:
    """Colours in rows from the foot upwards. `flat` is for 16 colours, which have no shades."""

    def __init__(self, stage: Stage, width: int, height: int, flat: bool) -> None:
        self.width, self.height = width, height
        self.scale = width / stage.width
        self._stage, self._flat = stage, flat
        self.rows = [[self._sky(y / height)] * width for y in range(height)]
        for figure in stage.figures:
            self._draw(figure)

    def colour(self, paint: str, haze: float = 0) -> str:
        if self._flat:
            return PAINTS.get(self._stage.paint(paint)) or self._stage.colour(paint)
        return self._stage.colour(paint, haze)

    def paint(self, y: int, left: int, right: int, colour: str) -> None:
        left, right = max(left, 0), min(right, self.width)
        if 0 <= y < self.height and left < right:
            self.rows[y][left:right] = [colour] * (right - left)

    def lines(self) -> list[Line]:
        return [half_blocks(self.rows[y], self.rows[y - 1]) for y in range(self.height - 1, 0, -2)]

    def _sky(self, height: float) -> str:
        light = self._stage.light
        if self._flat:
            return light.flat_sky
        return mixed(light.horizon, light.zenith, max(100 * height - HORIZON, 0) / (100 - HORIZON))

    def _draw(self, figure: Figure) -> None:
        size = figure.size * self.scale
        if self._flat and figure.role == "backdrop" and (figure.haze > 0.3 or size < 6):
            return  # with no haze to hold it back, it would only be clutter
        stamp = sprite_of(figure.part, size, figure.flipped) or stamp_of(
            figure.drawing, size / 100, figure.flipped
        )
        x, y = int(figure.x * self.scale), round(figure.y * self.scale)
        if figure.role == "landmark":
            self._shade_around(stamp, x, y)
        for paint, runs in stamp:
            colour = self.colour(paint, figure.haze)
            for row, left, right in runs:
                if paint != "halo":
                    self.paint(y + row, x + left, x + right, colour)
                elif not self._flat:
                    self._tint(y + row, x + left, x + right, colour, HALO_OPACITY)

    def _shade_around(self, stamp: Stamp, x: int, y: int) -> None:
        """A soft edge lifts it off whatever is behind."""
        if self._flat:
            return
        spots = {(r, c) for _, runs in stamp for r, left, right in runs for c in range(left, right)}
        around = {
            (r + up, c + across) for r, c in spots for up, across in ((0, 1), (0, -1), (1, 0))
        }
        for row, column in around - spots:
            self._tint(y + row, x + column, x + column + 1, PAINTS["cup"], 0.22)

    def _tint(self, y: int, left: int, right: int, colour: str, share: float) -> None:
        if 0 <= y < self.height:
            span = slice(max(left, 0), max(right, 0))
            self.rows[y][span] = [mixed(under, colour, share) for under in self.rows[y][span]]


def half_blocks(upper: list[str], lower: list[str]) -> Line:
    pairs = list(zip(upper, lower, strict=True))
    return [" " if a == b else "▄" for a, b in pairs], [(b, a, False) for a, b in pairs]
