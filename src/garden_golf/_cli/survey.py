import json
import sys
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import click

from garden_golf._cli.options import DEAL_RANGE, GameChoice, game_options, jobs_option, json_option
from garden_golf._cli.output import print_json, progress_bar, show
from garden_golf._lab.cluster import cluster_executor
from garden_golf._lab.survey import Survey, find_deals, survey
from garden_golf._terminal.charts import bar_chart

_PLAYERS = {
    "solver": "best",
    "club": "score of the club player, a program",
    "caddie": "caddie's score",
}


@click.command("survey")
@click.option("--deals", type=DEAL_RANGE, required=True, help="A range of numbered deals.")
@jobs_option
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path),
    help="A CSV file, a row a deal. Run again to carry on after an interruption.",
)  # fmt: skip
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--verdict-only", is_flag=True, help="Ask only whether each deal clears.")
@click.option("--player", type=click.Choice(list(_PLAYERS)), default="solver", help="Who plays.")
@click.option("--find-best", type=int, metavar="SCORE", help="List the deals with this best.")
@click.option("--find-clearable", is_flag=True, help="List the deals that can be cleared.")
@click.option("--limit", type=click.IntRange(1, 10**18), metavar="N", help="Find at most so many.")
@game_options
@json_option
def command(
    deals: range,
    jobs: int | None,
    out: Path | None,
    scheduler: str | None,
    verdict_only: bool,
    player: Literal["solver", "club", "caddie"],
    find_best: int | None,
    find_clearable: bool,
    limit: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Solve a range of numbered deals.

    \b
    Examples:
      garden-golf survey --deals 1-100000 --rules wrap --out wrap.csv
      garden-golf survey --deals 1-10000 --layout black-hole --verdict-only
      garden-golf survey --deals 1-1000000 --find-best -10 --limit 5
    """
    finding = find_best is not None or find_clearable
    if finding and (out or verdict_only or player != "solver"):
        raise click.UsageError("Finding deals does not go with --out, --verdict-only or --player.")
    if limit and not finding:
        raise click.UsageError("--limit goes with --find-best or --find-clearable.")
    if out == Path("-"):
        raise click.UsageError("--out needs a file, since a survey carries on by reading it back.")
    with (
        _workers(scheduler, jobs) as (executor, size),
        progress_bar("Surveying", deals.stop - deals.start) as progress,
    ):
        how: dict[str, Any] = {
            "layout": game.layout, "jobs": size, "executor": executor, "progress": progress,
        }  # fmt: skip
        if finding:
            clearable = find_clearable or None
            found = find_deals(deals, game.rules, best=find_best, clearable=clearable, **how)
            _list_deals(islice(found, limit), as_json)
            return
        result = survey(deals, game.rules, verdict_only=verdict_only, player=player, out=out, **how)
    if as_json:
        figures = ("deals", "cleared", "histogram", "clear_rate", "interval", "mean", "work")
        print_json(
            **{name: getattr(result, name) for name in figures},
            first=str(deals[0]),
            last=str(deals[-1]),
            layout=game.layout.name,
            rules=game.rules.name,
            must_play=game.rules.must_play,
            stock_bonus=game.rules.stock_bonus,
            player=player,
        )
    else:
        click.echo(f"{game.layout.title}, {game.rules}, deals {deals[0]} to {deals[-1]}")
        _describe(result, _PLAYERS[player])


def _list_deals(numbers: Iterator[int], as_json: bool) -> None:
    number = None
    for number in numbers:
        # Unlike click.echo, print goes above the progress bar.
        print(json.dumps({"deal": str(number)}) if as_json else number, flush=True)
    if number is None:
        print("No deal in that range matches.", file=sys.stderr)


@contextmanager
def _workers(
    scheduler: str | None, jobs: int | None
) -> Iterator[tuple[Executor | None, int | None]]:
    if scheduler is None:
        yield None, jobs
        return
    with cluster_executor(scheduler) as (executor, threads):
        yield executor, jobs or threads


def _describe(result: Survey, measure: str) -> None:
    click.echo(str(result))
    if counts := result.histogram:
        click.echo(f"\nDeals by {measure}:")
        scores = range(min(counts), max(counts) + 1)
        show(bar_chart({str(score): counts.get(score, 0) for score in scores}, ",", 56))
