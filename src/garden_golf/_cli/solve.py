import sys
from collections.abc import Callable
from functools import partial

import click

from garden_golf._analysis.solver import Solution, best_after_each_move, solve
from garden_golf._cli import BAD_INPUT, FAILED, complain
from garden_golf._cli.options import (
    DEAL_NUMBER,
    FILE,
    GameChoice,
    game_options,
    json_option,
    read_moves,
)
from garden_golf._cli.output import print_json, print_lines, show_board
from garden_golf._model.position import Position, replay
from garden_golf._model.score import stars
from garden_golf._support.checks import printable
from garden_golf._support.errors import BoardError, IllegalMoveError, LimitError
from garden_golf._words.table import line_in_words
from garden_golf._words.wording import PLAIN, counted

Report = tuple[dict[str, object], list[str]]  # for JSON, and for people


@click.command("solve")
@click.argument("files", metavar="[FILE|-]...", nargs=-1, type=FILE)
@click.option("--deal", "deals", type=DEAL_NUMBER, multiple=True, help="A numbered deal.")
@click.option("--all-moves", is_flag=True, help="Give the best score after each legal move.")
@click.option("--check", metavar="MOVES", help="Replay a line: is it legal, and what is its score?")
@game_options
@json_option
def command(
    files: tuple[str, ...],
    deals: tuple[int, ...],
    all_moves: bool,
    check: str | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Find the best score, par and a best line.

    \b
    Examples:
      garden-golf solve --deal 2 --rules wrap
      garden-golf solve boards/*.txt --json
      garden-golf deal 5 | garden-golf solve --all-moves
      garden-golf solve --deal 1 --check "d 4 d 5 1"
    """
    if not files and not deals:
        if sys.stdin is None or sys.stdin.isatty():
            raise click.UsageError("Give board files, - for standard input, or --deal N.")
        files = ("-",)
    sources: list[tuple[str, Callable[[], Position]]] = [
        *(("standard input" if f == "-" else printable(f), partial(game.board, f)) for f in files),
        *((f"deal {number}", partial(game.deal, number)) for number in deals),
    ]
    status = 0
    for index, (name, read) in enumerate(sources):
        try:
            position = read()
            fields, lines = _report(name, position, all_moves, check)
        except (BoardError, LimitError) as error:
            complain(str(error))
            status = max(status, BAD_INPUT if isinstance(error, BoardError) else FAILED)
            continue
        if fields.get("legal") is False:
            status = max(status, FAILED)
        if as_json:
            print_json(source=name, **fields)
        else:
            click.echo(
                ("\n" if index else "") + f"# {name}: {position.layout.title}, {position.rules}"
            )
            show_board(position)
            print_lines(["", *lines])
    click.get_current_context().exit(status)


def _report(name: str, position: Position, all_moves: bool, check: str | None) -> Report:
    try:
        solution = solve(position)
        best = solution.best
    except (BoardError, LimitError) as error:
        raise type(error)(f"{name}: {error}") from None
    fields: dict[str, object] = {
        "best": best,
        "par": solution.par,
        "cleared": solution.cleared,
        "moves": solution.moves,
    }
    outcome = "can be cleared" if solution.cleared else "cannot be cleared"
    lines = [f"Best {best}, par {solution.par}. The table {outcome}."]
    extras = [_all_moves(position, best)] if all_moves else []
    extras += [] if check is None else [_check(position, solution, read_moves(check))]
    for more_fields, more_lines in extras:
        fields |= more_fields
        lines += more_lines
    if not extras:
        lines += [f"  {run}" for run in line_in_words(position, solution.moves)]
        lines.append(f"Moves: {' '.join(solution.moves) or 'none'}")
    return fields, lines


def _all_moves(position: Position, best: int) -> Report:
    scores = best_after_each_move(position)
    lines = [
        f"  After {PLAIN.move(position.view, move)}: best {score}"
        + (f", {counted(score - best, 'stroke')} worse" if score > best else "")
        for move, score in scores.items()
    ]
    return {"all_moves": scores}, lines


def _check(position: Position, solution: Solution, moves: list[str]) -> Report:
    try:
        end = replay(position, moves)[-1]
    except IllegalMoveError as error:
        return {"legal": False, "error": str(error)}, [f"The line is not legal at {error}."]
    if end.is_over:
        outcome = f"scores {end.score}: {counted(stars(end.score, solution.par), 'star')}"
    else:
        outcome = f"stops before the end of the hole, with {counted(end.score, 'card')} left"
    fields: dict[str, object] = {"legal": True, "finished": end.is_over, "score": end.score}
    return fields, [f"The line is legal and {outcome}."]
