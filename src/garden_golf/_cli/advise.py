from dataclasses import asdict
from functools import partial

import click

from garden_golf._analysis.caddie import advise
from garden_golf._cli import FAILED, complain
from garden_golf._cli.options import (
    DEAL_NUMBER,
    FILE,
    GameChoice,
    game_fields,
    game_options,
    jobs_option,
    json_option,
    memory_option,
)
from garden_golf._cli.output import print_json, print_lines, progress_bar
from garden_golf._support.errors import LimitError
from garden_golf._words.advice import advice_in_words
from garden_golf._words.wording import PLAIN


@click.command("advise")
@click.argument("file", metavar="FILE|-", type=FILE, required=False)
@click.option("--deal", "number", type=DEAL_NUMBER, help="A numbered deal, from the tee.")
@click.option("--exact", is_flag=True, help="Take the time to be exact.")
@click.option("--known-stock", is_flag=True, help="Use the stock's order, which you have seen.")
@click.option("--clear", is_flag=True, help="Play for the highest chance of clearing the table.")
@memory_option
@jobs_option
@game_options
@json_option
def command(
    file: str | None,
    number: int | None,
    exact: bool,
    known_stock: bool,
    clear: bool,
    memory: int,
    jobs: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Ask the caddie, who sees no face-down card, and the stock's order only if told to.

    With real cards, give the table and the whole pile, and leave the Talon line out.

    \b
    Examples:
      garden-golf advise my-table.txt
      garden-golf advise --deal 2 --exact --json
      garden-golf advise --known-stock stuck-level.txt
    """
    position = game.one_position(file, number)
    has_order = position.order_known or position.only_stock_known
    if file is not None and has_order and len(position.stock) > 1 and not known_stock:
        click.echo("Warning: the stock's order was not used; --known-stock uses it", err=True)
    ask = partial(
        advise,
        position,
        known_stock=known_stock,
        objective="clear" if clear else "score",
        memory=memory,
        jobs=jobs,
    )
    try:
        if exact:
            with progress_bar("Working it out") as progress:
                advice = ask(exact=True, progress=progress)
        else:
            advice = ask()
    except LimitError as error:
        complain(f"{error}: leave out --exact to get it")
        click.get_current_context().exit(FAILED)
    if as_json:
        print_json(**asdict(advice), **game_fields(position))
    else:
        print_lines(advice_in_words(position.view, advice, PLAIN))
        click.echo(f"Game: {position.layout.title}, {position.rules}.")
