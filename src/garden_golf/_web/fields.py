"""Reading what the page sent."""

import datetime
import re
from collections.abc import Sequence
from typing import TypeVar

from garden_golf._support.checks import quoted

T = TypeVar("T")

_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # JSON can spell one, and UTF-8 cannot.


class BadMessageError(Exception):
    """The page would never send this."""


class Fields:
    """A JSON object. A field of the wrong type is refused as it is read."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadMessageError("a message is a JSON object")
        self._fields = fields

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self._fields.get(name)
        if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
            raise BadMessageError(f"{name} is not valid text")
        if value is None or type(value) is kind:
            return value
        raise BadMessageError(f"{name} must be of type {kind.__name__}, not {quoted(value)}")

    def need(self, name: str, kind: type[T]) -> T:
        if (value := self.get(name, kind)) is None:
            raise BadMessageError(f"{name} is missing")
        return value

    def number(self, name: str, low: int, high: int) -> int:
        if not low <= (value := self.need(name, int)) <= high:
            raise BadMessageError(f"{name} must be from {low} to {high}")
        return value

    def date(self, name: str) -> datetime.date | None:
        text = self.get(name, str)
        try:
            return None if text is None else datetime.date.fromisoformat(text)
        except ValueError:
            raise BadMessageError(f"{name} must be a date, not {quoted(text)}") from None

    def choice(self, name: str, options: Sequence[T]) -> T:
        if (wanted := self.need(name, str)) not in options:
            raise BadMessageError(f"{name} cannot be {quoted(wanted)}")
        return options[options.index(wanted)]
