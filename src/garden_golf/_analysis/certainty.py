"""Playing a sure hole: a hint, whether a line was flawless, and where it gave certainty up."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.solver import best_score, solve
from garden_golf._analysis.sure import is_sure, shuffled, sure_moves
from garden_golf._model.cards import Card
from garden_golf._model.position import Position, imagined, replay
from garden_golf._model.view import DRAW, View
from garden_golf._support.reporting import Reporter

_ORDERS_TRIED = 150
_SPITEFUL_EVERY = 5  # Such an order is likelier to beat the move, but costs more to find.


class Lapse(NamedTuple):
    """The move at `move_index` gave certainty up, where `sure` would have kept it.

    After it, the best blind play clears the table with `chance`. `beaten` is the hole's tee with a
    stock that beats the move, and `line` plays that out from the tee. If `is_hopeless` no play at
    all clears it after the move; otherwise only someone who knew the order could.
    """

    move_index: int
    sure: tuple[str, ...]
    chance: float
    is_exact: bool
    beaten: Position
    line: tuple[str, ...]
    is_hopeless: bool


def sure_advice(view: View, progress: Reporter) -> Advice:
    """A sure move. If there is none, the move with the best chance of clearing."""
    advice, position = advise(view, objective="clear", progress=progress), imagined(view)
    if not (sure := sure_moves(view)):
        return advice
    move = first = advice.move if advice.move in sure else sure[0]
    run = []
    while move != DRAW:
        run.append(move)
        position = position.play(move)
        move = next(iter(sure_moves(position)), DRAW)
    expected = advice.expected | dict.fromkeys(sure, 1.0)
    return replace(advice, move=first, run=tuple(run), expected=expected)


def is_flawless(start: Position, moves: tuple[str, ...]) -> bool:
    """Plays that lead to a clear, or to a sure draw, are sure. So only the draws need a proof."""
    trail = replay(start, moves)
    draws = (at for at, move in zip(trail, moves, strict=False) if move == DRAW)
    return trail[-1].cleared and all(DRAW in sure_moves(at) for at in draws)


def unsure_moves(
    start: Position, moves: tuple[str, ...], progress: Reporter, backwards: bool = False
) -> Iterator[int]:
    """The indexes of those that gave certainty up."""
    trail = replay(start, moves)
    for index in range(len(moves))[:: -1 if backwards else 1]:
        progress(0.0)
        if (sure := sure_moves(trail[index])) and moves[index] not in sure:
            yield index


def find_lapse(start: Position, moves: tuple[str, ...], progress: Reporter) -> Lapse | None:
    """For a finished hole. A kind draw can bring certainty back, so in a hole that was lost this is
    the last move to give it up. None if no move did."""
    trail = replay(start, moves)
    index = next(unsure_moves(start, moves, progress, backwards=not trail[-1].cleared), None)
    if index is None:
        return None
    at, move, sure = trail[index], moves[index], sure_moves(trail[index])
    advice = advise(at.view, objective="clear", progress=progress)
    order, rest, is_hopeless = _beating(at, move, progress)
    beaten = replace(start, stock=start.stock[: len(start.stock) - len(order)] + order)
    line = (*moves[:index], *rest)
    return Lapse(index, sure, advice.expected[move], advice.exact, beaten, line, is_hopeless)


def _beating(
    at: Position, move: str, progress: Reporter
) -> tuple[tuple[Card, ...], tuple[str, ...], bool]:
    """An order of the stock, the play that it beats from `move` on, and whether it beats all."""
    for position in _likely_orders(at, move):
        progress(0.0)
        if best_score(position.play(move)) > 0:
            return position.stock, (move, *solve(position.play(move)).moves), True
    position, line = _spiteful(at, move, lambda now: advise(now.view, objective="clear").move)
    return position.stock, line, False


def _likely_orders(at: Position, move: str) -> Iterator[Position]:
    for seed in range(_ORDERS_TRIED):
        yield (order := shuffled(at, seed))
        if seed % _SPITEFUL_EVERY == 0:
            yield _spiteful(order, move, lambda now: solve(now).moves[0])[0]


def _spiteful(
    at: Position, move: str, choose: Callable[[Position], str]
) -> tuple[Position, tuple[str, ...]]:
    """Plays on against a stock that never gives certainty back, and turns up what fits least.

    Returns `at` with the stock in that order, and the moves.
    """
    position, drawn, line = at, [], []
    while True:
        if move == DRAW:
            stock = position.stock
            options = [
                replace(position, stock=(card, *stock[:n], *stock[n + 1 :])).play(DRAW)
                for n, card in enumerate(stock)
            ]
            options.sort(key=lambda after: len(after.legal_moves()))
            position = next(after for after in options if not is_sure(after))
            drawn.append(position.pile[-1])
        else:
            position = position.play(move)
        line.append(move)
        if position.is_over:
            return replace(at, stock=tuple(drawn)), tuple(line)
        move, *others = position.legal_moves()
        move = choose(position) if others else move
