"""The random generators that a player may draw on.

The shared ones are behind the functions of `random` and `numpy.random`. Any other is its own.
"""

import gc
import importlib
import pickle
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any, NamedTuple

# A player's tables and buffers may be vast, and are not where it keeps a generator.
_MOST_SEARCHED = 5000
_LONGEST_SEARCHED = 1000


class Dice(NamedTuple):
    """How to read and to set one generator's state."""

    get: Callable[[], Any]
    set: Callable[[Any], None]


class Repeat(int):
    """A deal's number where a list has it again, after `earlier` times."""

    earlier: int


def with_repeats_marked(deals: Sequence[int]) -> Sequence[int]:
    if isinstance(deals, range) or len(set(deals)) == len(deals):
        return deals
    marked, seen = [Repeat(number) for number in deals], dict.fromkeys(deals, 0)
    for number in marked:
        number.earlier = seen[number]
        seen[number] += 1
    return marked


def seed_shared(number: int) -> None:
    # Not the bare number, which would replay the shuffle of the deal itself.
    random.seed(f"player {number} {getattr(number, 'earlier', 0)}")
    seed = random.getrandbits(32)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed)


def shared_dice() -> list[Dice]:
    dice = [Dice(random.getstate, random.setstate)]
    if sys.modules.get("numpy"):
        numpy_random = importlib.import_module("numpy.random")  # numpy puts it off until its use.
        dice.append(Dice(lambda: numpy_random.get_state(legacy=False), numpy_random.set_state))
    return dice


def own_dice(player: object) -> list[Dice]:
    """Those that it can reach through attributes, closures and globals, outside of libraries."""
    package = str(getattr(player, "__module__", "")).partition(".")[0]
    found, queue, seen = [], [player], {id(player)}
    for thing in queue:
        if dice := _as_dice(thing):
            found.append(dice)
        elif len(queue) < _MOST_SEARCHED and _is_searched(thing, package):
            for part in filter(gc.is_tracked, _parts_of(thing, package)):
                if id(part) not in seen:
                    seen.add(id(part))
                    queue.append(part)
    return found


def states_of(dice: list[Dice]) -> list[bytes]:
    return [pickle.dumps(each.get()) for each in dice]  # Arrays do not compare with `==`.


@contextmanager
def left_as_found(dice: list[Dice]) -> Iterator[None]:
    states = [each.get() for each in dice]
    try:
        yield
    finally:
        for each, state in zip(dice, states, strict=True):
            each.set(state)


def _as_dice(thing: Any) -> Dice | None:
    kind = type(thing)
    if issubclass(kind, random.Random) and not issubclass(kind, random.SystemRandom):
        return Dice(thing.getstate, thing.setstate)
    if numpy_random := sys.modules.get("numpy.random"):
        if issubclass(kind, numpy_random.RandomState):
            return Dice(lambda: thing.get_state(legacy=False), thing.set_state)
        if issubclass(kind, numpy_random.BitGenerator):
            return Dice(lambda: thing.state, lambda state: setattr(thing, "state", state))
    return None


def _parts_of(thing: Any, package: str) -> list[Any]:
    """Of a function's globals, only those that it names: a notebook's lead to everything."""
    parts = gc.get_referents(thing)
    if type(thing) is not FunctionType:
        return parts
    everything = thing.__globals__
    names = _names_in(thing.__code__) if _is_users(everything, package) else ()
    parts = [part for part in parts if part is not everything]
    return parts + [everything[name] for name in names if name in everything]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_users(module: dict[str, Any], package: str) -> bool:
    name = str(module.get("__name__")).partition(".")[0]
    installed = "-packages" in str(module.get("__file__"))
    return name == package or not (
        installed or name in sys.stdlib_module_names or name == "garden_golf"
    )


def _is_searched(thing: Any, package: str) -> bool:
    if type(thing) is dict and "__spec__" in thing:  # A module's globals.
        return _is_users(thing, package)
    return type(thing) not in (dict, list, set, tuple) or len(thing) <= _LONGEST_SEARCHED
