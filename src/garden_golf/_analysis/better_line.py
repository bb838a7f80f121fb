"""Where a finished hole let its best score go."""

from bisect import bisect_right

from garden_golf._analysis.natural_line import solve_naturally
from garden_golf._analysis.solver import best_score, solve_with_tick
from garden_golf._model.position import Position, replay
from garden_golf._support.reporting import Reporter


def better_line(
    start: Position, moves: tuple[str, ...], progress: Reporter
) -> tuple[int, tuple[str, ...], int | None, int]:
    """Where `moves` first let the best score go, or 0 if they never did; and a best line on.

    With those come the best score, and the best that the move made there left. Past exact
    solving the best is None, and the line is the best that was found from the tee.
    """

    def tick() -> None:
        progress(0.0)

    trail, found = replay(start, moves), solve_with_tick(start, tick)
    floor, best = found.bounds
    if floor < best:
        return 0, found.moves if best < trail[-1].score else moves, None, best
    lost = bisect_right(trail, best, key=lambda position: best_score(position, tick))
    fork, left = (lost - 1, best_score(trail[lost], tick)) if lost < len(trail) else (0, best)
    return fork, solve_naturally(trail[fork], tick).moves, best, left
