"""The theme of a move that is known to lose, more cheaply than from a hint."""

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.caddie import judge, judge_by_estimate
from garden_golf._analysis.forks import fork_of
from garden_golf._analysis.marks import SLIP
from garden_golf._analysis.open_play import is_open
from garden_golf._analysis.themes import plain_theme
from garden_golf._model.position import imagined
from garden_golf._model.runs import visible_runs
from garden_golf._model.view import DRAW, View
from garden_golf._support.reporting import Reporter

_TRIALS = 2000


def theme_of(
    view: View, move: str, best: str, lost: float, progress: Reporter | None = None
) -> str | None:
    """None if no cause is found. A loss smaller than a slip is too small to test."""
    better, worse = (() if each == DRAW else (each,) for each in (best, move))
    if (theme := plain_theme(fork_of(view, better, worse, lost))) or lost < SLIP:
        return theme
    position, limits = imagined(view), Limits.of(progress)
    if is_open(position):
        verdict = judge(view, limits)
    else:
        verdict = judge_by_estimate(position, visible_runs(position), _TRIALS, False, limits)
    return verdict.why(view, best, move, lost, limits).theme
