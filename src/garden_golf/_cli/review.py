from dataclasses import asdict

import click

from garden_golf._analysis.review import review
from garden_golf._cli.options import (
    DEAL_NUMBER,
    FILE,
    GameChoice,
    game_options,
    jobs_option,
    json_option,
    memory_option,
    read_moves,
)
from garden_golf._cli.output import print_json, progress_bar, saved_progress, show
from garden_golf._game.records import Records
from garden_golf._model.position import Position
from garden_golf._terminal.review_page import review_page


@click.command("review")
@click.option("--hole", type=click.IntRange(1), help="A finished hole, as `stats` numbers them.")
@click.option("--deal", "number", type=DEAL_NUMBER, help="A numbered deal, with --moves.")
@click.option("--board", type=FILE, help="A board file, with --moves.")
@click.option("--moves", help="A whole line of play.")
@click.option("--exact", is_flag=True, help="Take the time to estimate nothing.")
@memory_option
@jobs_option
@game_options
@json_option
def command(
    hole: int | None,
    number: int | None,
    board: str | None,
    moves: str | None,
    exact: bool,
    memory: int,
    jobs: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Split a score into deal, decisions and luck.

    Reviews your last finished hole unless told otherwise.

    \b
    Examples:
      garden-golf review
      garden-golf review --hole 12 --exact
    """
    if moves is not None and hole is None:
        title, start, line = "Review", game.one_position(board, number), tuple(read_moves(moves))
    elif moves is None and board is None and number is None:
        if game.names_rules or game.layout_name:
            raise click.UsageError("A finished hole is reviewed under the rules it was played by.")
        title, start, line = _finished_hole(hole)
    else:
        raise click.UsageError("Give --hole, or --moves with --deal or --board.")
    with progress_bar("Reviewing") as progress:
        found = review(start, line, exact=exact, memory=memory, jobs=jobs, progress=progress)
    if as_json:
        parts = {
            name: getattr(found, name) for name in ("score", "expected", "lost", "luck", "exact")
        }
        print_json(**parts, steps=[asdict(step) for step in found.steps])
    else:
        click.echo(title)
        show(review_page(found))


def _finished_hole(number: int | None) -> tuple[str, Position, tuple[str, ...]]:
    with saved_progress() as progress:
        holes = Records(progress).holes
        if number and number > len(holes):
            raise click.BadParameter(f"you have finished {len(holes)}", param_hint="--hole")
        record = holes[number - 1 if number else -1] if holes else None
        round_ = progress.round_by_id(record.round_id) if record else None
        if record is None or round_ is None:
            raise click.ClickException("there is no finished hole to review yet")
        progress.mark_helped(record.result.id)
    title = f"{record.title}, {record.name} ({record.game})"
    return title, round_.holes[record.index].start, record.result.moves
