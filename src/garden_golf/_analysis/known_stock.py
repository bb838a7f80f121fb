"""Estimates for a player who knows the stock's order, but not the face-down cards."""

from statistics import fmean

from garden_golf import _core
from garden_golf._analysis.blind import Limits
from garden_golf._analysis.estimates import Values, named_values
from garden_golf._analysis.open_play import search_memory
from garden_golf._model.engine import core_moves, engine_of, ranks_of, state_of
from garden_golf._model.position import Position

_GUESSES = 256
# A solved guess sees what the player will only find out. Fitted to TriPeaks games played to the
# end: each face-down card costs about this many strokes,
_HIDDEN_COST = 0.16
# and a clear is in doubt until the solver has this many more draws to spare for each.
_HIDDEN_MARGIN = 0.45


def estimate_with_stock(
    position: Position, budget: int, for_clearing: bool, limits: Limits
) -> Values:
    """Each move's value. The face-down and set-aside cards of `position` may be mixed anyhow."""
    engine, state, aside = engine_of(position), state_of(position), ranks_of(position.aside)
    counts = _core.guessed_scores(
        engine, state, _GUESSES, budget, search_memory(limits), limits.tick, aside
    )

    def worth(score: int, hidden: int) -> float:
        if for_clearing:
            return -min(max(1 - score, 0) / (1 + _HIDDEN_MARGIN * hidden), 1.0)
        return min(score + _HIDDEN_COST * hidden, position.cards_left)

    values = {}
    for name, move in core_moves(position).items():
        hidden = len(position.play(name).view.face_down)
        worths = [worth(score, hidden) for score in counts[move]]
        values[move] = fmean(worths, list(counts[move].values()))
    return named_values(position, values)
