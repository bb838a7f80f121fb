"""Making sure holes, and choosing those that are worth thinking about.

A date's hole and the putting green come from here, so no change may alter which are chosen.
"""

import datetime
import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from garden_golf import _core
from garden_golf._analysis.club import SLIPS
from garden_golf._analysis.sure import shuffled, sure_moves
from garden_golf._courses import daily
from garden_golf._model.cards import PACK
from garden_golf._model.engine import engine_for, engine_of, state_of
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.view import DRAW
from garden_golf._support.checks import quoted, whole_number
from garden_golf._support.errors import ArgumentError, LimitError

_BUDGET = 60_000_000  # of the maker's steps: some seconds
_SHUFFLES = 400
_WALKS = 6
_DATE_SEED = 0x5C4E << 32
_DATE_CANDIDATES, _DATE_FINALISTS = 20, 2


class Level(NamedTuple):
    layout: str
    stock: int
    clears: float  # the share of shuffled stocks that the club player should clear


_WEEK = (
    Level("4x3", 5, 0.75),
    Level("4x4", 7, 0.60),
    Level("5x4", 8, 0.45),
    Level("5x4", 8, 0.33),
    Level("6x4", 10, 0.24),
    Level("6x4", 10, 0.15),
    Level("6x4", 10, 0.0),
)


def sure_hole(
    layout: Layout | str = GOLF,
    *,
    stock: int | None = None,
    rules: Rules | str | None = None,
    seed: int = 1,
) -> Position:
    """A position that `is_sure`, with no stock bonus and the rest of the pack absent.

    The same arguments give the same one on every machine. By default `stock` is to the table as in
    Golf. LimitError is raised if none is found in a fixed amount of work.
    """
    shape = as_layout(layout)
    if shape.face_down and any(shape.covers.values()):
        raise ArgumentError("a sure hole needs a layout with no face-down card")
    if shape.pack_size != len(PACK):
        raise ArgumentError("a sure hole is made from one pack, without jokers")
    chosen = replace(as_rules(rules, shape.rules), stock_bonus=False)
    usual = min(-(-shape.places * GOLF.stock_size // GOLF.places), shape.stock_size)
    size = whole_number(usual if stock is None else stock, "stock", 0, shape.stock_size)
    codes = _core.make_sure_pack(
        engine_for(shape, chosen), size, whole_number(seed, "seed", 0, 2**64 - 1), _BUDGET
    )
    if codes is None:
        raise LimitError(
            "no sure hole like that was found; try a larger stock, a smaller table or another seed"
        )
    pack = tuple(PACK[code] for code in codes)
    table, drawn = shape.places, shape.places + shape.starts_pile
    return Position(shape, chosen, pack[:table], pack[drawn : drawn + size], pack[table:drawn])


def read_sure_hole(text: str) -> int | datetime.date:
    """Its number on the putting green, `today`, or a date."""
    if re.fullmatch("[0-9]{1,7}", text):
        return int(text)
    try:
        return daily.today() if text.lower() == "today" else datetime.date.fromisoformat(text)
    except ValueError:
        raise ArgumentError(
            f"{quoted(text)} is not a sure hole: give its number, `today`, or a date as YYYY-MM-DD"
        ) from None


def sure_title(hole: int | datetime.date) -> str:
    return f"Sure hole {hole}"


@lru_cache(maxsize=8)
def dated_sure_hole(date: datetime.date) -> Position:
    """Gentle on Monday, and hard on Sunday. Its stock is sorted."""
    level = _WEEK[date.weekday()]
    made = holes_for(level, _DATE_SEED + date.toordinal(), _DATE_CANDIDATES)
    made.sort(key=lambda hole: abs(share_cleared(hole) - level.clears))
    hole = max(made[:_DATE_FINALISTS], key=traps)
    return replace(hole, stock=tuple(sorted(hole.stock)))


def holes_for(level: Level, seed: int, count: int) -> list[Position]:
    seeds = (_core.random_word(seed, index) for index in range(count))
    return [sure_hole(level.layout, stock=level.stock, seed=each) for each in seeds]


def share_cleared(hole: Position) -> float:
    """The share of shuffled stocks that the club player clears."""
    clears = _core.shuffled_club_clears(engine_of(hole), state_of(hole), SLIPS, _SHUFFLES, 0)
    return clears / _SHUFFLES


def sure_walks(hole: Position) -> list[tuple[Position, tuple[str, ...]]]:
    """Each position on the way to a few flawless clears, with its sure moves."""
    steps = []
    for seed in range(_WALKS):
        position = shuffled(hole, seed)
        while sure := sure_moves(position):
            steps.append((position, sure))
            position = position.play(sure[0])
    return steps


def traps(hole: Position) -> float:
    """How often in a flawless clear a card fits that must not be played."""
    steps = sure_walks(hole)
    return sum(bool({*at.legal_moves()} - {DRAW, *sure}) for at, sure in steps) / _WALKS
