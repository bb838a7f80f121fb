import importlib
import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import islice
from operator import attrgetter
from pathlib import Path

import click

from garden_golf._cli.options import (
    DEALS,
    SIZE,
    GameChoice,
    Parsed,
    jobs_option,
    json_option,
    layout_option,
    must_play_option,
    stock_bonus_option,
)
from garden_golf._cli.output import print_json, progress_bar, show
from garden_golf._lab.findings import Comparison, Objective, Odds, Survey, compare
from garden_golf._lab.player_folder import PlayerFolder
from garden_golf._lab.players import Player
from garden_golf._lab.survey import PLAYERS, find_deals, surveys, task_for
from garden_golf._lab.task import Task, count_of
from garden_golf._model.layout import Layout
from garden_golf._model.notation import layout_text, need_rules
from garden_golf._model.rules import RULE_SETS, RuleChoice, Rules
from garden_golf._support.checks import MOST_LISTED, printable, quoted
from garden_golf._support.errors import ArgumentError
from garden_golf._terminal.charts import bar_chart

_MEASURES = {
    "solver": "best",
    "club": "score of the club player, a program",
    "caddie": "caddie's score",
}
_NO_AIMS: tuple[Objective, None] = "score", None
_FIGURES = (
    "deals", "cleared", "histogram", "clear_rate", "interval", "mean", "mean_interval", "work",
)  # fmt: skip


def _read_rule_sets(text: str) -> list[RuleChoice]:
    """A switch belongs to the name before it."""
    parts = re.split(r",(?!\s*(?:must|no)\b)", text.lower().replace("+", ","))
    return [need_rules(part) for part in parts]


@click.command("survey")
@click.option("--deals", type=DEALS, required=True, help="Such as 1-1000, or 3,17,100-200.")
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
@layout_option
@click.option(
    "--rules", "choices", type=Parsed("rules", _read_rule_sets), multiple=True,
    metavar=f"[{'|'.join(RULE_SETS)}]",
    shell_complete=lambda _ctx, _option, begun: [n for n in RULE_SETS if n.startswith(begun)],
    help="Several are each compared with the first, as in classic,wrap,wrap+must-play.  "
    "[default: the layout's]",
)  # fmt: skip
@must_play_option
@stock_bonus_option
@json_option
def command(
    deals: Sequence[int],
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
    layout: Layout | None,
    choices: tuple[list[RuleChoice], ...],
    must_play: bool,
    no_stock_bonus: bool,
    as_json: bool,
) -> None:
    """Solve many numbered deals, or have a player play them.

    \b
    Examples:
      garden-golf survey --deals 1-100000 --rules wrap --out wrap.csv
      garden-golf survey --deals 1-10000 --rules classic,queens,wrap
      garden-golf survey --deals 1-10000 --layout black-hole --verdict-only
      garden-golf survey --deals 1-1000000 --find-best -10 --limit 5
      garden-golf survey --deals 1-10000 --player mine:play --against club
      garden-golf survey --deals 1-100 --player perfect --clear
    """
    shape = GameChoice(layout, RuleChoice()).layout
    switches = RuleChoice(None, must_play or None, False if no_stock_bonus else None)
    named = [choice for some in choices for choice in some] or [RuleChoice()]
    rule_sets = [switches.over(choice.over(shape.rules)) for choice in named]
    several, count = len(rule_sets) > 1, count_of(deals)
    finding = find_best is not None or find_clearable
    if len(set(rule_sets)) < len(rule_sets):
        raise click.UsageError("--rules names one rule set twice.")
    if finding and several:
        raise click.UsageError("Finding deals takes one rule set.")
    if finding and (out or verdict_only or player != "solver" or against):
        raise click.UsageError(
            "Finding deals does not go with --out, --verdict-only, --player or --against."
        )
    if clear and player != "perfect" and not against and not several:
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
    if (against or several) and count > MOST_LISTED:
        raise click.UsageError(f"A comparison takes at most {MOST_LISTED:,} deals.")
    if isinstance(deals, tuple) and len(set(deals)) < count:
        click.echo("Warning: a deal that is listed again counts again.", err=True)
    if finding:
        with progress_bar("Surveying", count) as progress:
            found = find_deals(
                deals, rule_sets[0], layout=shape, best=find_best, clearable=find_clearable or None,
                jobs=jobs, executor=scheduler, progress=progress,
            )  # fmt: skip
            _list_deals(islice(found, limit), as_json)
        return

    objective: Objective = "clear" if clear else "score"
    names = [player] if against is None else [player, against]
    players = [_load_player(name, scheduler) for name in names]
    tasks = []
    for rules in rule_sets:
        for index, (name, who) in enumerate(zip(names, players, strict=True)):
            aims = (objective, memory) if who == "perfect" else _NO_AIMS
            task = task_for(shape, rules, who, verdict_only and not index, *aims)
            tasks.append(replace(task, name=name, is_rival=index > 0))
    with progress_bar("Surveying", count * len(tasks)) as progress:
        results = surveys(tasks, deals, out, trust_rows, jobs, scheduler, progress)
    for index in range(0, len(tasks), len(names)):
        task, result = tasks[index], results[index]
        rival = compare(result, results[index + 1], objective=objective) if against else None
        changes = _differences(result, results[0]) if index else []
        if as_json:
            _print_fields(task, result, against, rival, rule_sets[0], changes)
            continue
        click.echo("\n" * bool(index) + f"{shape.title}, {task.rules}, {_named(deals)}\n{result}")
        if isinstance(result, Survey) and (interval := result.mean_interval):
            click.echo(f"The mean's 95% interval is {interval[0]:.3f} to {interval[1]:.3f}.")
        if rival:
            click.echo(f"Against {against}: {rival}")
        for change in changes:
            click.echo(f"Against {rule_sets[0]}: {change}")
        if isinstance(result, Survey) and (counts := result.histogram) and not several:
            click.echo(f"\nDeals by {_MEASURES.get(player, 'score')}:")
            scores = range(min(counts), max(counts) + 1)
            show(bar_chart({str(score): counts.get(score, 0) for score in scores}, ",", 56))


def _differences(one: Survey | Odds, other: Survey | Odds) -> list[Comparison]:
    """In each figure that the two have."""
    figures: dict[Objective, float | None] = {"score": one.mean, "clear": one.clear_rate}
    objectives = [objective for objective, figure in figures.items() if figure is not None]
    return [compare(one, other, objective=objective) for objective in objectives]


def _named(deals: Sequence[int]) -> str:
    if count_of(deals) == 1:
        return f"deal {deals[0]}"
    if isinstance(deals, range):
        return f"deals {deals[0]} to {deals[-1]}"
    return f"{len(deals):,} listed deals"


def _print_fields(
    task: Task,
    result: Survey | Odds,
    against: str | None,
    rival: Comparison | None,
    first_rules: Rules,
    changes: list[Comparison],
) -> None:
    fields = {name: getattr(result, name) for name in _FIGURES if hasattr(result, name)}
    fields |= {"first": str(result.numbers[0]), "last": str(result.numbers[-1])}
    fields |= {"layout": layout_text(task.layout), **_rules_fields(task.rules), "player": task.name}
    if rival:
        fields["against"] = {"player": against, **asdict(rival)}
    if changes:
        fields["against_rules"] = [_rules_fields(first_rules) | asdict(each) for each in changes]
    print_json(**fields)


def _rules_fields(rules: Rules) -> dict[str, object]:
    return {"rules": rules.name, "must_play": rules.must_play, "stock_bonus": rules.stock_bonus}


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
        print("None of those deals matches.", file=sys.stderr)
