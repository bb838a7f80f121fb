"""Colours. The game paints its own ground, so it looks the same on dark and light terminals."""

from functools import lru_cache
from typing import NamedTuple

from rich.style import Style

from garden_golf._terminal.nearest import nearest_of_16, nearest_of_256

TRUE_COLOUR = 1 << 24

# Each colour as it should be, in the 256-colour cube, and among the basic 16.
_Colour = tuple[str, int, str]
_COLOURS: dict[str, _Colour] = {
    "felt": ("#14522e", 22, "black"),
    "felt_ink": ("#e2f8dc", 194, "bright_white"),
    "felt_faint": ("#6cb078", 71, "green"),
    "gold": ("#ffd23c", 220, "bright_yellow"),
    "silver": ("#d4dce4", 253, "white"),
    "bronze": ("#d88c50", 173, "red"),
    "good": ("#9cf08c", 120, "bright_green"),
    "doubtful": ("#ffdc64", 221, "bright_yellow"),
    "bad": ("#ffa898", 217, "bright_red"),
    "bar": ("#16281e", 235, "blue"),
    "bar_ink": ("#dce4dc", 253, "bright_white"),
    "bar_accent": ("#ffd75f", 221, "bright_yellow"),
    "card": ("#fffefa", 231, "bright_white"),
    "covered": ("#dcdcd4", 253, "white"),
    "fits": ("#fff8b0", 229, "bright_yellow"),
    "named": ("#e6d2ff", 189, "bright_cyan"),
    "edge": ("#84847c", 244, "black"),
    "back": ("#24589c", 25, "blue"),
    "back_ink": ("#a8ccf4", 153, "bright_white"),
    "black": ("#14141c", 16, "black"),
    "red": ("#c81420", 160, "red"),
    "blue": ("#1434c4", 20, "blue"),
    "green": ("#147830", 28, "green"),
    "violet": ("#7a2fb0", 91, "magenta"),
    "paper": ("#fcf6dc", 230, "bright_white"),
    "pencil": ("#44444c", 238, "black"),
    "under": ("#1858c0", 26, "blue"),
    "over": ("#bc4808", 166, "red"),
    "rule": ("#b4ac88", 144, "black"),
    "star": ("#a86008", 130, "red"),
    "path": ("#dcc48c", 180, "yellow"),
    "white": ("#ffffff", 231, "bright_white"),
}
# Middle tones for the terminal's own background, which may be black or white.
_ON_ANY_GROUND: dict[str, _Colour] = {
    "felt_faint": ("#5f875f", 65, "green"),
    "gold": ("#af8700", 136, "yellow"),
    "good": ("#1c9440", 28, "green"),
    "doubtful": ("#af8700", 136, "yellow"),
    "bad": ("#dc4c44", 167, "red"),
}
_PLAIN_INKS = ("felt_ink", "black", "white", "pencil")


class Palette(NamedTuple):
    """`colours` is `TRUE_COLOUR`, 256, 16 or 0. With `own_background` there is no felt."""

    colours: int = 256
    four_colours: bool = False
    ascii: bool = False
    own_background: bool = False

    @classmethod
    def for_terminal(
        cls,
        color_system: str | None,
        no_color: bool,
        four_colours: bool = False,
        ascii: bool = False,
        own_background: bool = False,
    ) -> "Palette":
        colours = {"truecolor": TRUE_COLOUR, "256": 256, None: 0}.get(color_system, 16)
        return cls(0 if no_color else colours, four_colours, ascii, own_background)

    @property
    def pixels(self) -> bool:
        """Can pictures be drawn in coloured half blocks?"""
        return self.colours > 0 and not self.ascii

    def style(self, ink: str, ground: str, bold: bool = False) -> Style:
        """Each colour is one of the names above, or "#rrggbb"."""
        return _style(self.colours, self.own_background, ink, ground, bold)

    def suit_ink(self, suit: str) -> str:
        if self.four_colours and suit in ("C", "D"):
            return "green" if suit == "C" else "blue"
        return {"D": "red", "H": "red", "*": "violet"}.get(suit, "black")


@lru_cache(maxsize=8192)
def _style(colours: int, own_background: bool, ink: str, ground: str, bold: bool) -> Style:
    if not colours:
        return Style(bold=bold, reverse=ground in ("bar", "fits"))
    if colours == 16:
        # Many terminals show bold as a brighter colour, which would turn black to grey.
        bold = False
    if own_background and ground == "felt":
        if ink in _PLAIN_INKS:
            return Style(color="default", bgcolor="default", bold=bold)
        shown = _shown(ink, colours, _COLOURS | _ON_ANY_GROUND)
        return Style(color=shown, bgcolor="default", bold=bold)
    return Style(
        color=_shown(ink, colours, _COLOURS), bgcolor=_shown(ground, colours, _COLOURS), bold=bold
    )


def _shown(colour: str, colours: int, names: dict[str, _Colour]) -> str:
    if colours == TRUE_COLOUR:
        return colour if colour[0] == "#" else names[colour][0]
    if colours == 256:
        return f"color({nearest_of_256(colour) if colour[0] == '#' else names[colour][1]})"
    return nearest_of_16(colour) if colour[0] == "#" else names[colour][2]
