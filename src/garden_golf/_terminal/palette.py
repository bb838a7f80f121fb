"""Colours. The game paints its own ground, so it looks the same on dark and light terminals."""

from dataclasses import dataclass
from functools import cache

from rich.style import Style

# Each colour in the 256-colour cube, and among the basic 16.
_COLOURS = {
    "felt": (22, "black"),
    "felt_ink": (194, "bright_white"),
    "felt_faint": (71, "green"),
    "gold": (220, "bright_yellow"),
    "bar": (235, "blue"),
    "bar_ink": (253, "bright_white"),
    "bar_accent": (221, "bright_yellow"),
    "card": (231, "bright_white"),
    "covered": (253, "white"),
    "fits": (229, "bright_yellow"),
    "edge": (244, "black"),
    "back": (25, "blue"),
    "back_ink": (153, "bright_white"),
    "black": (16, "black"),
    "red": (160, "red"),
    "blue": (20, "blue"),
    "green": (28, "green"),
    "paper": (230, "bright_white"),
    "pencil": (238, "black"),
    "rule": (144, "black"),
    "star": (130, "red"),
    "sky": (117, "bright_cyan"),
    "grass": (113, "bright_green"),
    "lawn": (149, "bright_green"),
    "leaf": (22, "green"),
    "wood": (94, "yellow"),
    "white": (231, "bright_white"),
    "petal": (250, "white"),
    "yellow": (172, "red"),
    "pink": (162, "magenta"),
    "water": (26, "blue"),
    "stone": (240, "black"),
}


@dataclass(frozen=True)
class Palette:
    """`colours` is 256, 16 or 0."""

    colours: int = 256
    four_colours: bool = False

    @classmethod
    def for_terminal(cls, color_system: str | None, no_color: bool, four: bool) -> "Palette":
        if no_color or color_system is None:
            return cls(0, four)
        return cls(256 if color_system in ("256", "truecolor") else 16, four)

    def style(self, ink: str, ground: str, bold: bool = False) -> Style:
        return _style(self.colours, ink, ground, bold)

    def suit_ink(self, suit: str) -> str:
        if self.four_colours and suit in ("C", "D"):
            return "green" if suit == "C" else "blue"
        return "red" if suit in ("D", "H") else "black"


@cache
def _style(colours: int, ink: str, ground: str, bold: bool) -> Style:
    if not colours:
        return Style(bold=bold, reverse=ground in ("bar", "fits"))
    if colours == 16:
        # Many terminals show bold as a brighter colour, which would turn black to grey.
        return Style(color=_COLOURS[ink][1], bgcolor=_COLOURS[ground][1])
    return Style(
        color=f"color({_COLOURS[ink][0]})", bgcolor=f"color({_COLOURS[ground][0]})", bold=bold
    )
