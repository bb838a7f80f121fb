from dataclasses import asdict

import click

from garden_golf._analysis.review import Review
from garden_golf._analysis.sure_review import SureReview
from garden_golf._cli.options import (
    DEAL_NUMBER,
    FILE,
    GameChoice,
    game_fields,
    game_options,
    jobs_option,
    json_option,
    memory_option,
    plain_option,
    read_moves,
)
from garden_golf._cli.output import print_json, print_lines, progress_bar, saved_golfer, show
from garden_golf._cli.screen import run_game
from garden_golf._game.origin import Origin, origin_of, review_as
from garden_golf._game.records import HoleRecord
from garden_golf._game.study import Study
from garden_golf._model.position import Position
from garden_golf._screens.finished import FinishedHole, find_hole, remember
from garden_golf._screens.review import ReviewScreen
from garden_golf._screens.screen import Context
from garden_golf._screens.values import Green
from garden_golf._terminal.review_page import review_page
from garden_golf._words.review import costliest, verdict_in_words
from garden_golf._words.wording import PLAIN

_EXPLAINED = 3  # of the costliest decisions


@click.command("review")
@click.option(
    "--hole",
    type=click.IntRange(1, 10**18),
    metavar="N",
    help="A finished hole, as `stats` numbers them.",
)
@click.option("--deal", "number", type=DEAL_NUMBER, help="A numbered deal, with --moves.")
@click.option("--board", type=FILE, help="A board file, with --moves.")
@click.option("--moves", help="A whole line of play.")
@click.option("--exact", is_flag=True, help="Take the time to estimate nothing.")
@click.option("--step", is_flag=True, help="Step through it on a board, and try other moves.")
@click.option("--at", type=click.IntRange(1, 999), metavar="N", help="Step, from that move.")
@plain_option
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
    step: bool,
    at: int | None,
    plain: bool,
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
      garden-golf review --hole 12 --step
    """
    if (step or at) and as_json:
        raise click.UsageError("--step does not go with --json.")
    record = None
    origin: Origin = "shuffled"
    if moves is not None and hole is None:
        start, line = game.one_position(board, number), tuple(read_moves(moves))
        title = f"{start.layout.title}, {start.rules}"
    elif moves is None and board is None and number is None:
        if game.names_rules or game.named_layout:
            raise click.UsageError("A finished hole is reviewed under the rules it was played by.")
        record, origin, start, line = _finished_hole(hole)
        title = f"{record.title}, {record.hole.name} ({record.terms})"
    else:
        raise click.UsageError("Give --hole, or --moves with --deal or --board.")
    with progress_bar("Reviewing") as progress:
        found = review_as(origin, start, line, exact, memory, jobs, progress)
    if as_json:
        names = ("score", "expected", "lost", "luck", "exact", "chosen")
        parts = {name: getattr(found, name) for name in names}
        if isinstance(found, SureReview):
            parts["certainty"] = [each._asdict() for each in found.certainty]
        print_json(**parts, steps=[asdict(step) for step in found.steps], **game_fields(start))
    elif step or at:
        _step_through(title, found, record, at and at - 1, plain)
    else:
        click.echo(title)
        show(review_page(found, PLAIN))
        for index in costliest(found)[:_EXPLAINED]:
            verdict, *why = verdict_in_words(Study(found, index).judge(), PLAIN)
            print_lines(["", f"Move {index + 1}. {verdict}", *why])


def _step_through(
    title: str, found: Review, record: HoleRecord | None, index: int | None, plain: bool
) -> None:
    def open_board(context: Context) -> ReviewScreen:
        remember(context, found)
        if record:
            return ReviewScreen(context, find_hole(context.golfer, str(record.number)), index)
        moves = tuple(step.move for step in found.steps)
        return ReviewScreen(
            context, FinishedHole("", title, Green(title, "", 1), found.start, moves), index
        )

    with saved_golfer() as golfer:
        status = run_game(golfer, plain, open_board)
    click.get_current_context().exit(status)


def _finished_hole(number: int | None) -> tuple[HoleRecord, Origin, Position, tuple[str, ...]]:
    with saved_golfer() as golfer:
        records = golfer.holes(number, number) if number else golfer.record().recent
        if not records and not number:
            raise click.ClickException("there is no finished hole to review yet")
        start, moves = golfer.reveal(number or records[-1].number)
        return records[-1], origin_of(golfer.card(records[-1].round_id)), start, moves
