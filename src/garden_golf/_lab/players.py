"""Players as functions from a view to a move, and how one plays a deal."""

import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import partial

from garden_golf import _core
from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT, Limits
from garden_golf._analysis.caddie import judge
from garden_golf._analysis.club import club_move
from garden_golf._analysis.solver import Tick
from garden_golf._lab.chance import left_as_found, seed_shared, shared_dice
from garden_golf._model.cards import CARDS
from garden_golf._model.engine import engine_for, move_numbers, named_moves
from garden_golf._model.layout import Layout
from garden_golf._model.position import deal, replay
from garden_golf._model.rules import Rules
from garden_golf._model.view import View
from garden_golf._support.checks import instance, printable
from garden_golf._support.errors import GardenGolfError, IllegalMoveError

Player = Callable[[View], str]

_SEEN = tuple(part.name for part in fields(View))[2:]  # All but the layout and the rules.
_MOVES = _SEEN.index("_moves")
_RANK_OF = bytes(code // 4 for code in range(256))


class PlayerError(GardenGolfError):
    """A player's function raised an exception, which is this one's cause."""


def club_player(view: View) -> str:
    """The club player's move: the start of the longest run in sight, with a slip now and then.

    The view decides the slips, so one view always gets one move.
    """
    _choices(view)
    return club_move(view)


def caddie_player(view: View) -> str:
    """The move that `advise` would give, worked out on one thread."""
    return caddie_move(view, lambda: None)


def caddie_move(view: View, tick: Tick) -> str:
    move, *others = _choices(view)
    tick()
    return judge(view, Limits(DEFAULT_MEMORY_LIMIT, 1, lambda _: tick())).move if others else move


def _choices(view: View) -> tuple[str, ...]:
    if instance(view, View, "view").is_over:
        raise IllegalMoveError("the hole is over, so there is no move to choose")
    return view.legal_moves()


def name_of_player(player: object) -> str:
    """As `MODULE:FUNCTION`."""
    if isinstance(player, partial):
        return name_of_player(player.func)
    named = player if hasattr(player, "__qualname__") else type(player)
    return f"{named.__module__}:{getattr(named, '__qualname__', '')}"


def scores_of(player: Player, numbers: Iterable[int], layout: Layout, rules: Rules) -> list[int]:
    """No position is made, and the core fills in each view: those were most of a move's time."""
    engine, names = engine_for(layout, rules), move_numbers(layout)
    table_end, pile_end = layout.places, layout.places + layout.starts_pile

    def score_of(number: int) -> int:
        had_numpy = "numpy.random" in sys.modules
        seed_shared(number)
        pack = engine.deal(int(number))
        ranks = pack.translate(_RANK_OF)
        top = ranks[table_end] if layout.starts_pile else _core.NO_TOP
        state = ranks[:table_end], ranks[pile_end : pile_end + layout.stock_size], top
        trail = _core.begin_trail(engine, state, names, True, None)
        while (seen := _core.sight_of(trail, pack, CARDS))[_MOVES]:
            view = object.__new__(View)
            view.__dict__.update(zip(_SEEN, seen, strict=False), layout=layout, rules=rules)
            try:
                move = player(view)
            except MemoryError:
                raise
            except (Exception, SystemExit) as error:
                where = _whereabouts(number, named_moves(layout, trail.line), layout, rules)
                raise PlayerError(f"the player raised {_account_of(error)}{where}") from error
            after = trail.after(move)
            if after is None:
                raise _refusal(move, number, named_moves(layout, trail.line), layout, rules)
            trail = after
        if not had_numpy and "numpy.random" in sys.modules:  # It came too late to be seeded.
            return score_of(number)
        return trail.score

    with left_as_found(shared_dice()):
        return [score_of(number) for number in numbers]


def _whereabouts(number: int, line: tuple[str, ...], layout: Layout, rules: Rules) -> str:
    view = replay(deal(number, rules, layout=layout), line)[-1].view
    when = f"after the moves {' '.join(line)}" if line else "before any move"
    return f"\nThat was in deal {number}, {when}:\n{view}"


def _account_of(error: BaseException) -> str:
    account = f"{type(error).__name__}: {error}".removesuffix(": ")
    for frame in traceback.extract_tb(error.__traceback__)[1:2]:  # The player's own.
        account += f" ({frame.filename}, line {frame.lineno})"
    return printable(account)


def _refusal(
    move: str, number: int, line: tuple[str, ...], layout: Layout, rules: Rules
) -> IllegalMoveError:
    cause = ""
    try:
        replay(deal(number, rules, layout=layout), line)[-1].play(move)
    except IllegalMoveError as error:
        cause = f": {error}"
    where = _whereabouts(number, line, layout, rules)
    return IllegalMoveError(f"the player's move is not legal{cause}{where}")
