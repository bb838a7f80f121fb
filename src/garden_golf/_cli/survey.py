import importlib
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import Any

import click

from garden_golf._cli.options import (
    DEAL_RANGE,
    SIZE,
    GameChoice,
    game_options,
    jobs_option,
    json_option,
)
from garden_golf._cli.output import print_json, progress_bar, show
from garden_golf._lab.findings import Objective, Odds, Survey, compare
from garden_golf._lab.player_folder import PlayerFolder
from garden_golf._lab.players import Player
from garden_golf._lab.survey import PLAYERS, find_deals, survey
from garden_golf._lab.task import MOST_LISTED
from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError
from garden_golf._terminal.charts import bar_chart

_MEASURES = {
    "solver": "best",
    "club": "score of the club player, a program",
    "caddie": "caddie's score",
}
_FIGURES = (
    "deals", "cleared", "histogram", "clear_rate", "interval", "mean", "mean_interval", "work",
)  # fmt: skip


@click.command("survey")
@click.option("--deals", type=DEAL_RANGE, required=True, help="A range of numbered deals.")
@jobs_option
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path),
    help="A CSV file, a row a deal. Run again to carry on after an interruption.",
)  # fmt: skip
@click.option("--trust-rows", is_flag=True, help="Carry on without playing --out's rows again.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--verdict-only", is_flag=True, help="Ask only whether each deal clears.")
@click.option(
    "--player", default="solver", metavar=f"[{'|'.join(PLAYERS)}|MODULE:FUNCTION]",
    help="Who plays. Your own function takes a view and returns a move.",
)  # fmt: skip
@click.option("--against", metavar="PLAYER", help="Compare with this player on the same deals.")
@click.option("--clear", is_flag=True, help="Perfect play aims to clear; --against compares that.")
@click.option("--memory", type=SIZE, help="The most perfect play may use.  [default: what is free]")
@click.option("--find-best", type=int, metavar="SCORE", help="List the deals with this best.")
@click.option("--find-clearable", is_flag=True, help="List the deals that can be cleared.")
@click.option("--limit", type=click.IntRange(1, 10**18), metavar="N", help="Find at most so many.")
@game_options
@json_option
def command(
    deals: range,
    jobs: int | None,
    out: Path | None,
    trust_rows: bool,
    scheduler: str | None,
    verdict_only: bool,
    player: str,
    against: str | None,
    clear: bool,
    memory: int | None,
    find_best: int | None,
    find_clearable: bool,
    limit: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Solve a range of numbered deals, or have a player play them.

    \b
    Examples:
      garden-golf survey --deals 1-100000 --rules wrap --out wrap.csv
      garden-golf survey --deals 1-10000 --layout black-hole --verdict-only
      garden-golf survey --deals 1-1000000 --find-best -10 --limit 5
      garden-golf survey --deals 1-10000 --player mine:play --against club
      garden-golf survey --deals 1-100 --player perfect --clear
    """
    finding = find_best is not None or find_clearable
    if finding and (out or verdict_only or player != "solver" or against):
        raise click.UsageError(
            "Finding deals does not go with --out, --verdict-only, --player or --against."
        )
    if clear and player != "perfect" and not against:
        raise click.UsageError("--clear goes with --player perfect, or with --against.")
    if memory and "perfect" not in (player, against):
        raise click.UsageError("--memory goes with --player perfect.")
    if verdict_only and against and not clear:
        raise click.UsageError("Verdicts have no scores to compare; add --clear.")
    if limit and not finding:
        raise click.UsageError("--limit goes with --find-best or --find-clearable.")
    if trust_rows and not out:
        raise click.UsageError("--trust-rows goes with --out.")
    if out == Path("-"):
        raise click.UsageError("--out needs a file, since a survey carries on by reading it back.")
    count = deals.stop - deals.start
    if against and count > MOST_LISTED:
        raise click.UsageError(f"--against compares at most {MOST_LISTED:,} deals.")
    how: dict[str, Any] = {"layout": game.layout, "jobs": jobs, "executor": scheduler}
    if finding:
        with progress_bar("Surveying", count) as progress:
            how |= {"best": find_best, "clearable": find_clearable or None, "progress": progress}
            _list_deals(islice(find_deals(deals, game.rules, **how), limit), as_json)
        return

    objective: Objective = "clear" if clear else "score"
    players = {
        name: _load_player(name, scheduler) for name in (player, against) if name is not None
    }

    def survey_of(name: str, **options: Any) -> Survey | Odds:
        options |= how | {"player": players[name]}
        if name == "perfect":
            options |= {"objective": objective, "memory": memory}
        with progress_bar("Surveying", count) as progress:
            found: Survey | Odds = survey(deals, game.rules, progress=progress, **options)
        return found

    result = survey_of(player, verdict_only=verdict_only, out=out, trust_rows=trust_rows)
    comparison = compare(result, survey_of(against), objective=objective) if against else None
    if as_json:
        print_json(
            **{name: getattr(result, name) for name in _FIGURES if hasattr(result, name)},
            first=str(deals[0]),
            last=str(deals[-1]),
            layout=game.layout.name,
            rules=game.rules.name,
            must_play=game.rules.must_play,
            stock_bonus=game.rules.stock_bonus,
            player=player,
            **({"against": {"player": against, **asdict(comparison)}} if comparison else {}),
        )
        return
    click.echo(f"{game.layout.title}, {game.rules}, deals {deals[0]} to {deals[-1]}\n{result}")
    if isinstance(result, Survey) and (interval := result.mean_interval):
        click.echo(f"The mean's 95% interval is {interval[0]:.3f} to {interval[1]:.3f}.")
    if comparison:
        click.echo(printable(f"Against {against}: {comparison}"))
    if isinstance(result, Survey) and (counts := result.histogram):
        click.echo(f"\nDeals by {_MEASURES.get(player, 'score')}:")
        scores = range(min(counts), max(counts) + 1)
        show(bar_chart({str(score): counts.get(score, 0) for score in scores}, ",", 56))


def _load_player(name: str, scheduler: str | None) -> str | Player:
    """The module is looked for in the current folder first."""
    if name in PLAYERS:
        return name
    module_name, _, function_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(word.isidentifier() for word in f"{module_name}.{function_name}".split(".")):
        raise ArgumentError(
            f"the player must be {', '.join(PLAYERS)} or MODULE:FUNCTION, not {quoted(name)}"
        )
    package = module_name.partition(".")[0]
    if package in sys.stdlib_module_names and Path(f"{package}.py").exists():
        raise ArgumentError(f"Python has a module {quoted(package)} of its own; rename your file")
    folder = PlayerFolder(str(Path.cwd()), {package})
    if folder.find_spec(package):
        sys.meta_path.insert(0, folder)
        click.get_current_context().call_on_close(lambda: sys.meta_path.remove(folder))
    try:
        module = importlib.import_module(module_name)
        function: Player = attrgetter(function_name)(module)
    except (Exception, SystemExit) as error:
        cause = printable(f"{type(error).__name__}: {error}")
        raise ArgumentError(f"the player {quoted(name)} cannot be loaded: {cause}") from None
    if not callable(function):
        raise ArgumentError(f"the player {quoted(name)} is not a function")
    if scheduler and Path(getattr(module, "__file__", None) or "").parent == Path.cwd():
        import cloudpickle

        cloudpickle.register_pickle_by_value(module)  # The workers have no such file.
    return function


def _list_deals(numbers: Iterator[int], as_json: bool) -> None:
    number = None
    for number in numbers:
        # Unlike click.echo, print goes above the progress bar.
        print(json.dumps({"deal": str(number)}) if as_json else number, flush=True)
    if number is None:
        print("No deal in that range matches.", file=sys.stderr)
