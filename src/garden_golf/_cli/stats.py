from pathlib import Path

import click

from garden_golf._cli.options import json_option
from garden_golf._cli.output import print_json, progress_bar, saved_golfer, show
from garden_golf._game.golfer import Golfer
from garden_golf._game.records import HoleRecord
from garden_golf._svg.scorecard import scorecard_svg
from garden_golf._terminal.stats_page import stats_page
from garden_golf._words.rounds import share_text


@click.command("stats")
@click.option("--share", is_flag=True, help="Print your last finished round, with no spoilers.")
@click.option("--code", is_flag=True, help="Print it as a challenge for a friend.")
@click.option("--svg", type=click.Path(path_type=Path), help="Save its card as a new SVG file.")
@json_option
def command(share: bool, code: bool, svg: Path | None, as_json: bool) -> None:
    """Show your record, your handicap and your leaks.

    \b
    Examples:
      garden-golf stats
      garden-golf stats --share --svg card.svg
    """
    with saved_golfer() as golfer:
        if share or code or svg:
            _last_round(golfer, share, code, svg, as_json)
            return
        with progress_bar("Rating your holes") as progress:
            leaks = golfer.leaks(progress=progress)
        record, handicaps = golfer.record(), golfer.handicaps()
        if not as_json:
            show(stats_page(record, handicaps, leaks))
            for worst in leaks[:1]:
                click.echo(f"\nWork on your worst leak: garden-golf practice --theme {worst.theme}")
                if worst.hole:
                    click.echo(f"See it: garden-golf review --hole {worst.hole} --at {worst.move}")
            return
        rated, last = [each for each in handicaps if each.strokes is not None], golfer.card()
        print_json(
            holes=[_hole_fields(hole) for hole in golfer.holes()],
            rounds=sum(tally.rounds for tally in record.tallies),
            unfinished_holes=sum(tally.unfinished for tally in record.tallies),
            courses_open=record.courses_open,
            streak=record.streak,
            sure_holes=[vars(each) | {"hole": str(each.hole)} for each in record.sure_holes],
            handicap={str(each.rules): each.strokes for each in rated},
            handicap_margin={str(each.rules): each.margin for each in rated},
            leaks=[vars(leak) for leak in leaks],
            code=golfer.code(last) if last else None,
        )


def _last_round(golfer: Golfer, share: bool, code: bool, svg: Path | None, as_json: bool) -> None:
    card = golfer.card()
    if card is None:
        raise click.ClickException("there is no finished round yet")
    texts = {"share": share_text(card, golfer.official(card))} if share else {}
    if code:
        if (challenge := golfer.code(card)) is None:
            raise click.ClickException("only a round of numbered deals has a code")
        texts["code"] = challenge
    if texts and as_json:
        print_json(**texts)
    elif texts:
        click.echo("\n".join(texts.values()))
    if svg:
        with svg.open("x", encoding="utf-8") as file:
            file.write(scorecard_svg(card))


def _hole_fields(record: HoleRecord) -> dict[str, object]:
    figures = ("score", "par", "stars", "best", "cleared", "helped", "penalty", "moves")
    fields = {name: getattr(record.hole, name) for name in figures}
    if not record.hole.exact:
        bounds = record.hole.floor, record.hole.best
        fields |= {"best": None, "target": record.hole.target, "bounds": bounds}
    return fields | {
        "exact": record.hole.exact,
        "flawless": record.hole.flawless,
        "round": record.title,
        "name": record.hole.name,
        "rules": str(record.terms),
        "deal": record.hole.deal and str(record.hole.deal),
        "finished_at": record.finished_at,
    }
