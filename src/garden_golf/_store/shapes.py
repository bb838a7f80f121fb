"""Checking stored values. Only what fails here, or what SQLite calls corrupt, is damage."""

import json
import re
from typing import Any


class DamageError(Exception):
    """A file holds something that its format cannot."""


def check(value: Any, shape: object) -> Any:
    if not fits(value, shape):
        raise DamageError("a value makes no sense")
    return value


def fits(value: Any, shape: object) -> bool:
    """A shape is a type, a range, a pattern, None, a tuple of choices, `[item]`, `{name: shape}`
    or `{pattern: shape}`. A mapping may have more names than its shape, so a format can grow."""
    match shape:
        case type():
            return (type(value) is not float or abs(value) < 1e15) and type(value) is shape
        case range():
            return type(value) is int and value in shape
        case re.Pattern():
            return type(value) is str and shape.fullmatch(value) is not None
        case tuple():
            return any(fits(value, choice) for choice in shape)
        case [item]:
            return type(value) is list and all(fits(each, item) for each in value)
        case dict():
            return type(value) is dict and all(
                name in value and fits(value[name], part)
                if isinstance(name, str)
                else all(fits(key, name) and fits(each, part) for key, each in value.items())
                for name, part in shape.items()
            )
    return value is None


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DamageError("it is not JSON") from None


def to_json(value: object) -> str:
    """Equal values give equal text, in ASCII and on one line."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))
