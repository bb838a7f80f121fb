"""Checking stored values. Only what fails here, or what SQLite calls corrupt, is damage."""

import json
import re
from itertools import repeat
from typing import Any


class DamageError(Exception):
    """A file holds something that its format cannot."""


def check(value: Any, shape: object) -> Any:
    if not fits(value, shape):
        raise DamageError("a value makes no sense")
    return value


def fits(value: Any, shape: object) -> bool:
    """A shape is a type, a range, a pattern, None, a tuple of choices, `[item]`, `{name: shape}`
    or `{pattern: shape}`. A name that is left out counts as `...`, and a mapping may have more
    names than its shape, so a format can grow."""
    kind = type(value)
    if kind is shape:
        return kind is not float or abs(value) < 1e15
    if type(shape) is re.Pattern:
        return kind is str and shape.fullmatch(value) is not None
    if type(shape) is range:
        return kind is int and value in shape
    if type(shape) is tuple:
        return any(map(fits, repeat(value), shape))
    if type(shape) is list:
        return kind is list and all(map(fits, value, repeat(shape[0])))
    if type(shape) is dict and kind is dict:
        if type(key := next(iter(shape))) is re.Pattern:
            return fits([*value], [key]) and fits([*value.values()], [shape[key]])
        return all(map(fits, map(value.get, shape, repeat(...)), shape.values()))
    return value is shape


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DamageError("it is not JSON") from None


def to_json(value: object) -> str:
    """Equal values give equal text, in ASCII and on one line."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
