"""The club player, a program that cannot see the stock, and the difficulty it measures."""

import zlib
from array import array

from garden_golf._analysis.solver import Tick
from garden_golf._model.engine import engine_of, named_moves, ranks_of, state_of
from garden_golf._model.position import Position, imagined
from garden_golf._model.view import DRAW, View

# Stored difficulties and every daily course depend on these.
SLIPS = 15  # choices in a hundred that are made at random
_GRADING_PLAYOUTS = 1000
_GRADING_SEED = 18
_EMPTY_PILE = 13  # as a seed


def club_scores(
    position: Position, playouts: int = _GRADING_PLAYOUTS, seed: int = _GRADING_SEED
) -> "array[int]":
    scores = array("b", [0]) * playouts
    engine_of(position).club_scores(state_of(position), SLIPS, seed, scores)
    return scores


def club_clears(
    position: Position, plays: int, seed: int, shuffle: bool, tick: Tick | None = None
) -> int:
    """How many of its plays clear the table. With `shuffle`, only the view matters."""
    state, aside = state_of(position), ranks_of(position.aside)
    return engine_of(position).club_clears(state, aside, shuffle, SLIPS, seed, plays, tick)


def club_line(position: Position, seed: int = _GRADING_SEED) -> tuple[str, ...]:
    line = engine_of(position).club_line(state_of(position), SLIPS, seed)
    return named_moves(position.layout, line)


def club_move(view: View) -> str:
    """The view decides the slips."""
    moves = view.legal_moves()
    if len(moves) - (DRAW in moves) < 2:
        return moves[0]
    position = imagined(view)
    table, stock, top = state_of(position)
    return club_line(position, zlib.crc32(table + stock, min(top, _EMPTY_PILE)))[0]


def gap(scores: "array[int]", best: int) -> float:
    """Mean score less best. One division of whole numbers, so every machine agrees."""
    return (sum(scores) - best * len(scores)) / len(scores)
