"""Choices that look random and never change."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Uses only `Random.random`, the one method that Python promises to keep the same."""

    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._next() * len(choices))]
