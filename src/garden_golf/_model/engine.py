"""The core's form of games, positions and moves."""

import os
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from garden_golf import _core
from garden_golf._model.cards import Card
from garden_golf._model.layout import ACE_PLACES, Layout
from garden_golf._model.rules import Rules

if TYPE_CHECKING:
    from garden_golf._model.position import Position

State = tuple[bytes, bytes, int]


def uses_avx2() -> bool:
    return _core.HAS_AVX2 and os.environ.get("GARDEN_GOLF_PORTABLE") != "1"


def engine_for(layout: Layout, rules: Rules) -> _core.Game:
    return compile_game(layout, rules, uses_avx2())


@lru_cache(maxsize=16)
def compile_game(layout: Layout, rules: Rules, avx2: bool) -> _core.Game:
    return _core.Game(
        tuple(sum(1 << place - 1 for place in above) for above in layout.covers.values()),
        tuple(sum(1 << rank - 1 for rank in row) for row in rules.table),
        rules.must_play,
        rules.stock_bonus,
        layout.face_down,
        layout.starts_pile,
        ACE_PLACES.index(layout.ace_of_spades),
        avx2,
        layout.packs,
        layout.jokers,
        layout.stock_size,
    )


def engine_of(position: "Position") -> _core.Game:
    return engine_for(position.layout, position.rules)


def ranks_of(cards: Iterable[Card]) -> bytes:
    return bytes([card.rank - 1 for card in cards])


def state_of(position: "Position") -> State:
    """It leaves out the cards that are set aside, which only blind play needs."""
    return (
        bytes([card.rank - 1 if card else _core.GONE for card in position.table]),
        ranks_of(position.stock),
        position.pile[-1].rank - 1 if position.pile else _core.NO_TOP,
    )


@lru_cache(maxsize=16)
def move_numbers(layout: Layout) -> bytes:
    """For each place, which of the core's MOVE_NAMES plays it."""
    return bytes(int(layout.move_for(place)) - 1 for place in layout.covers)


def named_moves(layout: Layout, line: Iterable[int]) -> tuple[str, ...]:
    """The core's moves, as players name them."""
    numbers, names = move_numbers(layout), _core.MOVE_NAMES
    return tuple([names[move if move == _core.DRAW else numbers[move]] for move in line])


def core_moves(position: "Position") -> dict[str, int]:
    """The legal moves in order, each with the core's number for it."""
    legal = engine_of(position).moves(state_of(position))
    by_name = dict(zip(named_moves(position.layout, legal), legal, strict=True))
    return {move: by_name[move] for move in position.legal_moves()}
