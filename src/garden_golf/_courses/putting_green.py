"""The putting green: the shipped sure holes, in sets of nine, and how they are chosen."""

import csv
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import islice, pairwise

from garden_golf._analysis.club import club_move
from garden_golf._analysis.sure import shuffled, sure_moves
from garden_golf._courses.sure_holes import Level, holes_for, share_cleared, sure_walks, traps
from garden_golf._model.cards import Card
from garden_golf._model.layout import as_layout
from garden_golf._model.position import Position
from garden_golf._model.rules import CLASSIC
from garden_golf._model.view import DRAW
from garden_golf._support.checks import whole_number
from garden_golf._support.errors import LimitError
from garden_golf._support.reporting import Reporter

GREEN_NAME = "The putting green"
FILE_NAME = "putting-green.csv"
SET_SIZE = 9
SURE_HOLES = 108
LESSONS = 5  # the first holes, which teach the rules
SURE_RULES = replace(CLASSIC, stock_bonus=False)

_SEED = 0x9EE4 << 32
_CARDS_TRIED = 4000  # in all the candidates for a hole, so that small tables have more
_SHORTLIST, _FINALISTS = 12, 3
_SHUFFLES = 60
_QUICK_PROOF = 2_000_000  # bytes
_KING = 13
# Each set's tables, with their stocks. A set goes through them in order.
_TABLES = (
    (("4x2", 3), ("3x3", 4)),
    (("3x3", 4), ("5x2", 4), ("4x3", 5)),
    (("4x3", 5), ("6x2", 5), ("3x4", 6)),
    (("5x3", 6), ("7x2", 6), ("4x4", 7)),
    (("5x3", 7), ("4x4", 7), ("6x3", 8)),
    (("6x3", 8), ("5x4", 8), ("4x5", 9)),
    (("5x4", 9), ("7x3", 9), ("4x5", 9)),
    (("7x3", 9), ("6x4", 10), ("5x5", 11)),
    (("6x4", 11), ("5x5", 11), ("7x4", 12)),
    (("5x5", 12), ("7x4", 12), ("6x5", 13)),
    (("7x4", 13), ("6x5", 14), ("7x5", 16)),
    (("7x5", 16),),
)
_FIRST_CLEARS, _LAST_CLEARS = 0.80, 0.0
_FIRST_SET_EASIER = 0.15  # The club player never holds a card back, so it fails the last lesson.


def green_hole(number: int) -> Position:
    """With its stock sorted."""
    layout, *parts = _rows()[whole_number(number, "a sure hole's number", 1, SURE_HOLES) - 1]
    table, pile, stock = (tuple(map(Card.parse, part.split())) for part in parts)
    return Position(as_layout(layout), SURE_RULES, table, stock, pile)


def set_of(number: int) -> int:
    return (number - 1) // SET_SIZE + 1


@cache
def _rows() -> list[list[str]]:
    text = files("garden_golf._shipped").joinpath(FILE_NAME).read_text(encoding="utf-8")
    return list(csv.reader(text.splitlines()))[1:]


def green_text(holes: list[Position]) -> str:
    lines = ["layout,table,pile,stock"]
    for hole in holes:
        parts = (hole.table, hole.pile, sorted(hole.stock))
        lines.append(",".join([hole.layout.name, *(" ".join(map(str, part)) for part in parts)]))
    return "\n".join(lines) + "\n"


def build_green(progress: Reporter) -> list[Position]:
    holes = []
    for index in range(SURE_HOLES):
        holes.append(_choose(index))
        progress(len(holes) / SURE_HOLES)
    return holes


def _choose(index: int) -> Position:
    """Of the candidates that are as hard as they should be, the one with most to think about."""
    level, suits = _LESSONS[index] if index < LESSONS else _plan(index)

    def miss(*measures: Callable[[Position], float]) -> Callable[[Position], float]:
        return lambda hole: max(abs(measure(hole) - level.clears) for measure in measures)

    made = holes_for(level, _SEED + index, _CARDS_TRIED // as_layout(level.layout).places)
    fit = filter(_is_quickly_proved, filter(suits, sorted(made, key=miss(share_cleared))))
    nearest = sorted(islice(fit, _SHORTLIST), key=miss(share_cleared, _clears_by_view))
    return max(nearest[:_FINALISTS], key=traps)


def _plan(index: int) -> tuple[Level, Callable[[Position], bool]]:
    def suits(hole: Position) -> bool:
        """The maker likes to keep Kings off the table, so two holes in three must have one."""
        return _opens_with_a_play(hole) and (index % 3 == 0 or _has_a_king(hole))

    tables = _TABLES[index // SET_SIZE]
    layout, stock = tables[index % SET_SIZE * len(tables) // SET_SIZE]
    clears = _FIRST_CLEARS + (_LAST_CLEARS - _FIRST_CLEARS) * index / (SURE_HOLES - 1)
    return Level(layout, stock, clears + _FIRST_SET_EASIER * (index < SET_SIZE)), suits


def _clears_by_view(hole: Position) -> float:
    """As `club_player` plays. It makes the same slip at every go, which tells on a small table."""
    clears = 0
    for seed in range(_SHUFFLES):
        position = shuffled(hole, seed)
        while not position.is_over:
            position = position.play(club_move(position.view))
        clears += position.cleared
    return clears / _SHUFFLES


def _is_quickly_proved(hole: Position) -> bool:
    try:
        return bool(sure_moves(hole, memory=_QUICK_PROOF))
    except LimitError:
        return False


def _opens_with_a_play(hole: Position) -> bool:
    return hole.legal_moves()[0] != DRAW


def _has_a_king(hole: Position) -> bool:
    return any(card and card.rank == _KING for card in hole.table)


def _has_one_way(hole: Position) -> bool:
    """Is there never more than one card to play, and is it always right to play it?"""
    return _opens_with_a_play(hole) and all(
        {*at.legal_moves()} - {DRAW} <= {sure[0]} for at, sure in sure_walks(hole)
    )


def _goes_both_ways(hole: Position) -> bool:
    tops = [at.pile[-1].rank for at, _ in sure_walks(hole)[: hole.cards_left]]
    return _has_one_way(hole) and {b - a for a, b in pairwise(tops)} == {-1, 1}


def _needs_a_draw(hole: Position) -> bool:
    return _has_one_way(hole) and any(sure == (DRAW,) for _, sure in sure_walks(hole))


def _opens_with_a_choice(hole: Position) -> bool:
    sure = sure_moves(hole)
    return len(hole.legal_moves()) == 3 and len(sure) == 1 and sure != (DRAW,)


def _ends_a_run_on_a_king(hole: Position) -> bool:
    return _opens_with_a_play(hole) and _has_a_king(hole)


def _opens_by_holding_back(hole: Position) -> bool:
    return _opens_with_a_play(hole) and sure_moves(hole) == (DRAW,)


# The first holes each teach one thing, which `_words/sure.py` puts into words.
_LESSONS = (
    (Level("3x2", 0, 1.0), _goes_both_ways),
    (Level("3x2", 2, 1.0), _needs_a_draw),
    (Level("3x2", 2, 0.9), _opens_with_a_choice),
    (Level("4x2", 3, 0.9), _ends_a_run_on_a_king),
    (Level("3x2", 2, 0.5), _opens_by_holding_back),
)
