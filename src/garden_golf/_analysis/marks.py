"""Grades for a decision, by the strokes that it loses."""

from typing import Literal

Mark = Literal["forced", "best", "good", "slip", "mistake", "blunder"]

# Exact values are within 0.01, and seldom err by more than this, so a smaller loss is none.
TIE = 0.005
SLIP = 0.15
_MARKS: tuple[tuple[float, Mark], ...] = (
    (1.5, "blunder"),
    (0.5, "mistake"),
    (SLIP, "slip"),
    (TIE, "good"),
)


def mark_for(lost: float, choices: int) -> Mark:
    if choices == 1:
        return "forced"
    return next((mark for least, mark in _MARKS if lost >= least), "best")


def loss_of(move: str, values: dict[str, float]) -> float:
    lost = values[move] - min(values.values())
    return lost if lost >= TIE else 0.0
