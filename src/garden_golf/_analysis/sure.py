"""Sure play: clearing a table whatever the stock's order."""

from dataclasses import replace
from itertools import islice

from garden_golf import _core
from garden_golf._analysis.solver import solve
from garden_golf._model.engine import engine_of, named_moves, state_of
from garden_golf._model.position import Position, imagined
from garden_golf._model.view import View
from garden_golf._support.checks import instance, whole_number
from garden_golf._support.errors import BoardError, LimitError
from garden_golf._support.platform import MOST_MEMORY

PROOF_MEMORY = min(10**9, MOST_MEMORY)
_LEAST_MEMORY = 2**15  # that a proof can begin in


def is_sure(position: Position | View, *, memory: int = PROOF_MEMORY) -> bool:
    """Can a player who knows the stock's cards, but not their order, always clear the table?

    The answer is proved. LimitError is raised if that needs more than `memory` bytes, and
    BoardError if a card is face down, or may be either in the stock or set aside.
    """
    return bool(_prove(position, memory, one_will_do=True)) or position.cleared


def sure_moves(position: Position | View, *, memory: int = PROOF_MEMORY) -> tuple[str, ...]:
    """The legal moves after which the position is sure, in order. See `is_sure`.

    A draw is among them if that holds for every card that it could turn up.
    """
    found = _prove(position, memory, one_will_do=False)
    return tuple(move for move in position.legal_moves() if move in found)


def shuffled(position: Position, seed: int) -> Position:
    """With its stock in another order, which is the same for a seed on every machine."""
    order = sorted(range(len(position.stock)), key=lambda index: _core.random_word(seed, index))
    return replace(position, stock=tuple(position.stock[index] for index in order))


def _prove(position: Position | View, memory: int, one_will_do: bool) -> tuple[str, ...]:
    view = position if isinstance(position, View) else instance(position, Position, "position").view
    limit = whole_number(memory, "memory", _LEAST_MEMORY, 2**62)
    if view.face_down:
        raise BoardError("only a table with no face-down card can be proved sure")
    if view.set_aside and view.stock_left:
        raise BoardError("cards are set aside unseen, so the stock's cards are not known")
    board = imagined(view)
    if not board.stock:  # Nothing is left to chance, and the solver is far quicker on large tables.
        moves = (m for m in board.legal_moves() if solve(board.play(m), memory=limit).cleared)
        return tuple(islice(moves, 1 if one_will_do else None))
    found = _core.prove_moves(engine_of(board), state_of(board), one_will_do, limit)
    if found is None:
        raise LimitError(f"this proof needs more than {limit:,} bytes; give it more `memory`")
    return named_moves(board.layout, found)
