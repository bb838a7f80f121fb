"""What `solve` says about one board."""

import json
from dataclasses import dataclass

from garden_golf._analysis.natural_line import solve_naturally
from garden_golf._analysis.solver import Solution, Tick, best_after_each_move, solve_with_tick
from garden_golf._cli import BAD_INPUT, FAILED
from garden_golf._cli.options import game_fields
from garden_golf._cli.solve_input import Given
from garden_golf._model.position import Position, replay
from garden_golf._model.score import stars
from garden_golf._support.errors import BoardError, IllegalMoveError, LimitError
from garden_golf._words.table import line_in_words
from garden_golf._words.wording import PLAIN, counted

_Part = tuple[dict[str, object], list[str]]  # for JSON, and for people
_PAST_THE_LIMIT = "This table is past the solver's limit"


@dataclass(frozen=True)
class Question:
    for_points: bool
    all_moves: bool
    check: list[str] | None
    as_json: bool


@dataclass(frozen=True)
class Report:
    """`text` is a result, or the cause if the board `failed`."""

    given: Given
    text: str
    status: int = 0
    failed: bool = False


def report_on(given: Given, question: Question, tick: Tick) -> Report:
    position = given.board
    if isinstance(position, BoardError):
        return Report(given, str(position), BAD_INPUT, failed=True)
    try:
        fields, lines = _answer(position, question, tick)
    except BoardError as error:
        is_full = position.cards_left == position.layout.places and not position.only_stock_known
        hint = "; if the stock is used up, write a bare `Talon:`" if is_full else ""
        return Report(given, f"{given.name}: {error}{hint}", BAD_INPUT, failed=True)
    except LimitError as error:
        return Report(given, f"{given.name}: {error}", FAILED, failed=True)
    status = FAILED if False in (fields.get("legal"), fields.get("exact")) else 0
    if not question.as_json:
        return Report(given, "\n".join(lines), status)
    where = {"source": given.source, "line": given.line} if given.line else {"source": given.source}
    return Report(given, json.dumps({**where, **fields, **game_fields(position)}), status)


def _answer(position: Position, question: Question, tick: Tick) -> _Part:
    shows_line = not (question.as_json or question.all_moves or question.check is not None)
    if shows_line and not question.for_points:
        solution = solve_naturally(position, tick)
    else:
        solution = solve_with_tick(position, tick, question.for_points)
    parts: list[_Part] = [_strokes(solution), ({"moves": solution.moves}, [])]
    if solution.points_bounds:
        parts.append(_points(solution.points_bounds, replay(position, solution.moves)[-1].score))
    if question.all_moves:
        parts.append(_all_moves(position, solution, tick))
    if question.check is not None:
        parts.append(_check(position, solution, question.check))
    fields = {name: value for named, _ in parts for name, value in named.items()}
    lines = [line for _, some in parts for line in some]
    if shows_line:
        lines += [f"  {run}" for run in line_in_words(position, solution.moves)]
        lines.append(f"Moves: {' '.join(solution.moves) or 'none'}")
    return fields if solution.exact else fields | {"exact": False}, lines


def _strokes(solution: Solution) -> _Part:
    low, high = solution.bounds
    if low < high:
        cleared = None if low <= 0 < high else high <= 0
        line = f"{_PAST_THE_LIMIT}: the best is between {low} and {high}. A line scores {high}."
        return {"best": None, "par": None, "cleared": cleared, "bounds": solution.bounds}, [line]
    outcome = "can be cleared" if solution.cleared else "cannot be cleared"
    line = f"Best {low}, par {solution.par}. The table {outcome}."
    return {"best": low, "par": solution.par, "cleared": solution.cleared}, [line]


def _points(bounds: tuple[int, int], score: int) -> _Part:
    low, high = bounds
    this_line = f"This line earns {low:,} points, and scores {score} in strokes."
    if low < high:
        limit = f"{_PAST_THE_LIMIT}: the most points are between {low:,} and {high:,}."
        return {"points": None, "points_bounds": bounds, "score": score}, [limit, this_line]
    return {"points": low, "score": score}, [f"{this_line} No line earns more points."]


def _all_moves(position: Position, solution: Solution, tick: Tick) -> _Part:
    floor, best = solution.bounds
    if floor < best:
        return {"all_moves": None}, ["So its moves cannot be scored."]
    scores = best_after_each_move(position, tick)
    lines = [
        f"  After {PLAIN.move(position.view, move)}: best {score}"
        + (f", {counted(score - best, 'stroke')} worse" if score > best else "")
        for move, score in scores.items()
    ]
    return {"all_moves": scores}, lines


def _check(position: Position, solution: Solution, moves: list[str]) -> _Part:
    try:
        end = replay(position, moves)[-1]
    except IllegalMoveError as error:
        return {"legal": False, "error": str(error)}, [f"The line is not legal at {error}."]
    if end.is_over:
        outcome = f"scores {end.score}"
        if solution.bounds[0] == solution.bounds[1]:
            outcome += f": {counted(stars(end.score, solution.par), 'star')}"
    else:
        outcome = f"stops before the end of the hole, with {counted(end.score, 'card')} left"
    fields: dict[str, object] = {"legal": True, "finished": end.is_over, "score": end.score}
    return fields, [f"The line is legal and {outcome}."]
