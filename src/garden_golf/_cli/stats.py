from pathlib import Path

import click

from garden_golf._cli.options import json_option
from garden_golf._cli.output import print_json, saved_progress, show
from garden_golf._game.records import HoleRecord, Records
from garden_golf._terminal.share import scorecard_svg, share_text
from garden_golf._terminal.stats_page import stats_page


@click.command("stats")
@click.option("--share", is_flag=True, help="Print your last finished round, with no spoilers.")
@click.option("--svg", type=click.Path(path_type=Path), help="Save its card as a new SVG file.")
@json_option
def command(share: bool, svg: Path | None, as_json: bool) -> None:
    """Show your record.

    \b
    Examples:
      garden-golf stats
      garden-golf stats --share --svg card.svg
    """
    with saved_progress() as progress:
        records = Records(progress)
        if share or svg:
            round_ = progress.latest_finished_round()
            if round_ is None:
                raise click.ClickException("there is no finished round yet")
            if share:
                text = share_text(round_)
                print_json(share=text) if as_json else click.echo(text)
            if svg:
                with svg.open("x", encoding="utf-8") as file:
                    file.write(scorecard_svg(round_))
        elif as_json:
            print_json(
                holes=[_hole_fields(hole) for hole in records.holes],
                rounds=sum(tally.rounds for tally in records.tallies()),
                courses_open=records.last_open_course(),
                streak=records.streak(),
            )
        else:
            show(stats_page(records))


def _hole_fields(hole: HoleRecord) -> dict[str, object]:
    figures = ("score", "par", "stars", "best", "cleared", "helped", "penalty", "moves")
    return {name: getattr(hole.result, name) for name in figures} | {
        "round": hole.title,
        "name": hole.name,
        "rules": hole.game,
        "deal": hole.deal,
        "finished_at": hole.finished_at,
    }
