"""Leaks in words."""

from garden_golf._analysis.themes import THEMES
from garden_golf._game.leaks import Leak, Loss
from garden_golf._game.sure_practice import SURE


def theme_title(theme: str) -> str:
    return "Sure holes" if theme == SURE else THEMES[theme].title


def theme_advice(theme: str, is_worst: bool) -> str:
    return f"{'For your worst leak. ' * is_worst}{THEMES[theme].advice}"


def trend_in_words(leak: Leak) -> str:
    return "→".join(f"{strokes:.0f}" for strokes in leak.trend) if leak.trend[1:] else ""


def leak_in_words(leak: Leak) -> str:
    trend = trend_in_words(leak)
    return f"{leak.strokes:.1f} strokes a round{f', trend {trend}' if trend else ''}"


def example_in_words(leak: Leak) -> str:
    return f"hole {leak.hole}, move {leak.move}" if leak.hole else ""


def work_on(worst: Loss) -> str:
    title, advice = THEMES[worst.theme]
    return (
        f"To work on: {title[0].lower()}{title[1:]}, which cost {worst.strokes:.1f} strokes. "
        f"{advice}"
    )
