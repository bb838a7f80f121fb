import datetime
import gc
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import click

from garden_golf._cli.options import (
    DATE,
    DEAL_NUMBER,
    FILE,
    GameChoice,
    course_number,
    game_options,
)
from garden_golf._cli.output import saved_progress
from garden_golf._courses.course import course_rules, layout_of
from garden_golf._courses.course_file import load_course
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.records import Records
from garden_golf._game.round import Round
from garden_golf._model.layout import GOLF, Layout


@dataclass(frozen=True)
class _Wanted:
    course: str | None
    daily: bool
    date: datetime.date | None
    deal: int | None
    board: str | None
    quick: bool


@click.command("play")
@click.option("--course", metavar="N|FILE", type=FILE, help="Course 1 to 30, or a course file.")
@click.option("--daily", is_flag=True, help="Today's course.")
@click.option("--date", type=DATE, help="The daily course of any date.")
@click.option("--deal", type=DEAL_NUMBER, help="One numbered deal.")
@click.option("--board", type=FILE, help="One board, from a file.")
@click.option("--quick", is_flag=True, help="Nine fresh deals.")
@click.option("--tour", is_flag=True, help="Tour rules: each undo adds a stroke.")
@click.option("--new", is_flag=True, help="Start afresh, though there is a round to resume.")
@click.option("--plain", is_flag=True, help="Line by line, for screen readers and pipes.")
@game_options
def command(
    course: str | None,
    daily: bool,
    date: datetime.date | None,
    deal: int | None,
    board: str | None,
    quick: bool,
    tour: bool,
    new: bool,
    plain: bool,
    game: GameChoice,
) -> None:
    """Play a course, the daily, a deal or a board.

    An unfinished round is resumed.

    \b
    Examples:
      garden-golf play --course 3 --rules wrap
      garden-golf play --daily --tour
      garden-golf play --quick --layout tripeaks
      echo "d 4 d 5 1" | garden-golf play --deal 1 --plain
    """
    if course == "daily":
        course, daily = None, True
    wanted = _Wanted(course, daily or date is not None, date, deal, board, quick)
    if sum(map(bool, (course is not None, wanted.daily, deal, board is not None, quick))) > 1:
        raise click.UsageError("Choose one of --course, --daily, --deal, --board and --quick.")
    plain = plain or not _has_terminal()
    with saved_progress() as progress:
        round_ = _choose_round(Clubhouse(progress, tour, new), wanted, game)
        if plain:
            from garden_golf._cli.plain_game import PlainGame

            clubhouse = Clubhouse(progress, progress.settings.tour)
            PlainGame(progress, clubhouse.next_course() if round_.closed else round_).run()
            return
        gc.disable()  # until the first frame, which it would delay
        from garden_golf._tui.app import GolfApp

        app = GolfApp(progress, round_)
        app.call_after_refresh(_collect_only_what_is_new)
        app.run()
        if progress.database.saving:
            click.echo("Your round is saved.", err=True)
    click.get_current_context().exit(app.return_code or 0)


def _collect_only_what_is_new() -> None:
    gc.freeze()
    gc.enable()


def _has_terminal() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on standard error.
    return all(s and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def _choose_round(clubhouse: Clubhouse, wanted: _Wanted, game: GameChoice) -> Round:
    if wanted.deal:
        return clubhouse.numbered_deal(wanted.deal, game.layout, game.rules)
    if wanted.board is not None:
        return clubhouse.board(game.board(wanted.board), Path(wanted.board).name)
    if wanted.daily:
        return clubhouse.daily(wanted.date, game.rules_for(_only(GOLF, game)))
    if wanted.course is not None:
        if (number := course_number(wanted.course)) is not None:
            return clubhouse.course(number, game.rules_for(_only(GOLF, game)))
        course = load_course(wanted.course)
        return clubhouse.course_file(course, game.rules_for(_only(layout_of(course), game)))
    if wanted.quick or game.layout != GOLF or game.rules not in course_rules(GOLF):
        return clubhouse.quick(game.layout, game.rules)
    if game.layout_name or game.rules_name or clubhouse.tour or clubhouse.afresh:
        return clubhouse.course(Records(clubhouse.progress).last_open_course(), game.rules)
    return clubhouse.where_left_off()


def _only(layout: Layout, game: GameChoice) -> Layout:
    if game.layout_name and game.layout != layout:
        raise click.UsageError(f"That course is {layout.title}, so --layout does not apply.")
    return layout
