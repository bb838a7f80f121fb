import datetime
from pathlib import Path

import click

from garden_golf._cli.options import (
    DATE,
    DEAL_NUMBER,
    FILE,
    GameChoice,
    Parsed,
    course_number,
    game_options,
    plain_option,
)
from garden_golf._cli.output import saved_golfer
from garden_golf._cli.screen import has_screen, run_game
from garden_golf._courses.course import Course, rules_of
from garden_golf._courses.course_file import load_course
from garden_golf._courses.sure_holes import read_sure_hole
from garden_golf._game.challenge import read_code
from garden_golf._screens.play import carry_on


@click.command("play")
@click.option("--course", metavar="N|FILE", type=FILE, help="1 to 30, topiary, or a course file.")
@click.option("--hole", type=click.IntRange(1), metavar="N", help="Only this hole of the course.")
@click.option("--daily", is_flag=True, help="Today's course.")
@click.option("--date", type=DATE, help="The daily course of any date.")
@click.option(
    "--sure", type=Parsed("N|today|DATE", read_sure_hole),
    help="A sure hole: of the putting green, or a date's.",
)  # fmt: skip
@click.option("--deal", type=DEAL_NUMBER, help="One numbered deal.")
@click.option("--board", type=FILE, help="One board, from a file.")
@click.option("--quick", is_flag=True, help="Nine fresh deals.")
@click.option(
    "--clearable/--any-deals", default=None, help="Keep a quick round to deals that clear."
)
@click.option("--code", help="A friend's challenge.")
@click.option("--tour/--no-tour", default=None, help="Tour rules: each undo adds a stroke.")
@click.option("--new", is_flag=True, help="Start afresh, though there is a round to resume.")
@plain_option
@game_options
def command(
    course: str | None,
    hole: int | None,
    daily: bool,
    date: datetime.date | None,
    sure: int | datetime.date | None,
    deal: int | None,
    board: str | None,
    quick: bool,
    clearable: bool | None,
    code: str | None,
    tour: bool | None,
    new: bool,
    plain: bool,
    game: GameChoice,
) -> None:
    """Play a course, the daily, a sure hole, a deal, a board or a challenge.

    An unfinished round is resumed. What the options leave open comes from your settings.

    \b
    Examples:
      garden-golf play --course 3 --rules wrap
      garden-golf play --course 3 --hole 7
      garden-golf play --daily --tour
      garden-golf play --sure today
      garden-golf play --quick --clearable --layout tripeaks
      echo "d 4 d 5 1" | garden-golf play --deal 1 --plain
    """
    chosen = [each is not None for each in (course, date or daily or None, sure, deal, board, code)]
    if sum(chosen) + quick > 1:
        raise click.UsageError(
            "Choose one of --course, --daily, --sure, --deal, --board, --quick and --code."
        )
    plain = plain or not has_screen()
    source = None if course is None else _course_source(course)
    position = None if board is None else game.board(board)
    own = rules_of(source) if isinstance(source, Course) else game.layout.rules
    own = read_code(code).terms.rules if code is not None else own
    wishes = (game.named_layout, hole, clearable, tour)
    is_bare = not (any(chosen) or quick or new or game.names_rules) and wishes == (None,) * 4
    with saved_golfer(background=True) as golfer:
        # After a closed round the full-screen game opens on the clubhouse, and starts nothing.
        if not is_bare or (carry_on(golfer).closed and plain):
            golfer.start(
                course=source,
                daily=date or daily,
                deal=deal,
                board=position,
                name=board and Path(board).name,
                quick=quick,
                code=code,
                sure=sure,
                layout=game.named_layout,
                rules=game.choice.over(own) if game.names_rules and not position else None,
                tour=tour,
                hole=hole,
                clearable=clearable,
                new=new,
            )
        status = run_game(golfer, plain)
        latest = golfer.rounds(1)
    if golfer.saved and latest and not (plain and latest[0].finished):
        click.echo("Your round is saved.", err=not plain)
    click.get_current_context().exit(status)


def _course_source(text: str) -> int | Course:
    number = course_number(text)
    return load_course(text) if number is None else number
