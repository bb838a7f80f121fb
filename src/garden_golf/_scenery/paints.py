"""The named colours, and what light and distance do to them."""

from functools import lru_cache
from typing import NamedTuple

PAINTS = {
    "amber": "#dd9426", "bark": "#5a3a26", "black": "#23202b", "bloom": "#f0609a",
    "blue": "#4664e0", "brick": "#b04c36", "clay": "#d6764a", "cream": "#fdf0d0",
    "crimson": "#9e2438", "crown": "#48a040", "crown_dark": "#2a7238", "crown_light": "#82c850",
    "cup": "#1c2a1c", "glass": "#a8e2e0", "gold": "#ffcc2a", "grass": "#8ccb58",
    "hill": "#62b062", "lawn": "#3f9c48", "lawn_light": "#4daa50", "leaf": "#3f9e44",
    "leaf_dark": "#1f6638", "leaf_light": "#7cc84c", "lilac": "#b896f0", "lime": "#a4dc48",
    "mint": "#aee6b0", "mist": "#cad6e8", "orange": "#f8861e", "pine": "#16493a",
    "pink": "#ffb4d0", "plaster": "#f6c698", "plum": "#46204e", "purple": "#7c4cc8",
    "red": "#e0282c", "rose": "#f0568e", "rust": "#c4541c", "sage": "#86ac88",
    "sand": "#ecd29a", "slate": "#62749c", "snow": "#eaf2fc", "soil": "#7a5034",
    "stone": "#a2a2ac", "stone_dark": "#62667a", "stone_light": "#d8d6d2", "straw": "#e8c468",
    "teal": "#26908a", "water": "#3c9ce0", "water_dark": "#2a62ac", "water_light": "#b0e0fa",
    "white": "#ffffff", "wood": "#96623a", "wood_light": "#c08c54", "yellow": "#ffec62",
}  # fmt: skip
# These give their own light. A halo is see-through.
_SHINING = {"glow": "#ffe680", "halo": "#fff4c0", "moonshade": "#dcdcc8"}
HALO_OPACITY = 0.18


class Light(NamedTuple):
    """The sky from top to horizon, and the tint that falls on everything under it.

    `flat_sky` is the one colour for it where there are no shades.
    """

    zenith: str
    horizon: str
    flat_sky: str
    tint: str = "#ffffff"
    cloud: str = "#ffffff"
    sun: str = "#fff07a"
    orb: str = "sun"
    orb_height: float = 86
    clouds: bool = True
    stars: bool = False


LIGHTS = {
    "noon": Light("#3f9cf0", "#c4ecff", "#80e0ff"),
    "morning": Light("#7cc4f8", "#fff4d8", "#80e0ff", orb_height=80),
    "high summer": Light("#1462d8", "#7cd0ff", "#5070ff", clouds=False),
    "dawn": Light("#9cb0ec", "#ffd0a8", "#c0c0c0", "#fff2ec", "#ffe8e4", "#fff6cc", orb_height=66),
    "rosy": Light("#f8a4c4", "#fff0dc", "#ffffff", "#fff8f8", "#fff4f6", "#fffbe0", orb_height=76),
    "golden": Light("#f4ac58", "#fff0b0", "#fff080", "#fff2dc", "#fff0d0", "#fffce8",
        orb_height=70),
    "sunset": Light("#5c3484", "#ff9c48", "#803090", "#ffe0cc", "#e87c84", "#ffe070",
        orb_height=56),
    "scorching": Light("#ec5c3c", "#ffdc78", "#ff6050", "#fff0dc", sun="#fffad8", clouds=False,
        orb_height=78),
    "dusk": Light("#54448c", "#f0a4ac", "#803090", "#e8d4e8", "#b080b0", "#fff4d8", "crescent"),
    "twilight": Light("#20205c", "#8c5cb0", "#202090", "#c8bce8", sun="#fff4d8", orb="crescent",
        clouds=False, stars=True),
    "night": Light("#080e30", "#2c4488", "#000000", "#98acec", "#3c4c88", "#fcfae4", "moon",
        orb_height=78, clouds=False, stars=True),
    "showers": Light("#7490b0", "#d4e2ea", "#c0c0c0", "#f0f6fa", "#e4ecf4", orb=""),
    "storm": Light("#24283c", "#8890a0", "#606060", "#ccd0dc", "#484e68", orb="lightning",
        orb_height=76),
    "mist": Light("#b4d8d4", "#fcfae4", "#c0c0c0", "#f8fff8", sun="#ffffff", clouds=False,
        orb_height=74),
    "murk": Light("#34504c", "#b0c49c", "#606060", "#d4e4cc", sun="#e8f0d0", orb="moon",
        clouds=False),
    "woodland": Light("#98d47c", "#f0fac4", "#80e0ff", orb="", clouds=False),
    "deep shade": Light("#0e3c38", "#58ac8c", "#000000", "#e0f8ec", orb="", clouds=False),
    "tropical": Light("#14b0b8", "#dcfad8", "#80e0ff"),
    "frost": Light("#7088c0", "#e4dcf0", "#5070ff", "#f4f6ff", "#dce2f4", "#fff8e8", orb_height=70),
}  # fmt: skip


@lru_cache(maxsize=4096)
def lit(paint: str, light: Light, haze: float = 0.0, spotlit: bool = False) -> str:
    """`haze` is how far it fades into the horizon. What is spotlit takes less of the tint."""
    if shining := (_SHINING | {"sun": light.sun, "cloud": light.cloud}).get(paint):
        return shining
    tint = mixed(light.tint, "#ffffff", 0.55) if spotlit else light.tint
    pairs = zip(channels(PAINTS[paint]), channels(tint), strict=True)
    return mixed(_colour([own * level / 255 for own, level in pairs]), light.horizon, haze)


@lru_cache(maxsize=4096)
def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return _colour([a + (b - a) * share for a, b in pairs])


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _colour(levels: list[float]) -> str:
    return "#" + bytes(map(round, levels)).hex()
