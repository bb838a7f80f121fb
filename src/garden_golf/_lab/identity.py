"""Telling one player's function from another, so that a file never mixes their scores."""

import zlib
from collections.abc import Iterator
from functools import partial
from types import CellType, CodeType, FunctionType, MethodType

_DEEPEST = 6  # A function may hold itself.
_EMPTY_CELL = CellType()


def name_of_player(player: object) -> str:
    """As `MODULE:FUNCTION`."""
    if isinstance(player, partial):
        return name_of_player(player.func)
    named = player if hasattr(player, "__qualname__") else type(player)
    return f"{named.__module__}:{getattr(named, '__qualname__', '')}"


def mark_of_player(player: object) -> str:
    """Changes with its name, its code, and the numbers and words that it is given.

    Lists, arrays and objects may be its working memory, so they do not count; nor do globals.
    """
    return f"{zlib.crc32(ascii([name_of_player(player), *_traits(player, 0)]).encode()):08x}"


def _traits(value: object, depth: int) -> Iterator[object]:
    parts: list[object] = []
    if isinstance(value, int | float | str | bytes):
        yield value
    elif isinstance(value, tuple):
        parts = [*value]
    elif isinstance(value, CodeType):
        parts = [value.co_code, value.co_names, value.co_consts]
    elif isinstance(value, FunctionType):
        held = [cell.cell_contents for cell in value.__closure__ or () if cell != _EMPTY_CELL]
        parts = [value.__code__, value.__defaults__, *(value.__kwdefaults__ or {}).values(), *held]
    elif isinstance(value, MethodType):
        parts = [value.__func__]
    elif isinstance(value, partial):
        parts = [value.func, value.args, *value.keywords.items()]
    elif callable(value):
        parts = [type(value).__call__] if depth == 0 else []
    if depth < _DEEPEST:
        for part in parts:
            yield from _traits(part, depth + 1)
