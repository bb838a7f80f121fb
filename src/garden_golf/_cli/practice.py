from functools import partial

import click

from garden_golf._cli.options import plain_option
from garden_golf._cli.output import saved_golfer
from garden_golf._cli.screen import run_game
from garden_golf._game.practice import PRACTICE_THEMES
from garden_golf._model.rules import RULE_SETS
from garden_golf._screens.routes import open_screen
from garden_golf._words.tips import TIPS


@click.command("practice")
@click.option("--tip", type=click.IntRange(1, len(TIPS)), help="Begin with this tip of the guide.")
@click.option(
    "--rules", type=click.Choice(list(RULE_SETS), case_sensitive=False),
    help="For fresh positions.  [default: your course rules]",
)  # fmt: skip
@click.option(
    "--theme", type=click.Choice(PRACTICE_THEMES, case_sensitive=False), metavar="NAME",
    help=f"Only positions of one theme: {', '.join(PRACTICE_THEMES)}.",
)  # fmt: skip
@plain_option
def command(tip: int | None, rules: str | None, theme: str | None, plain: bool) -> None:
    """Solve positions with one clearly best move.

    Your own mistakes come first, and come back after days. It leans to your worst leak.

    \b
    Examples:
      garden-golf practice
      garden-golf practice --theme kings
      garden-golf practice --tip 2 --plain
    """
    if tip and theme:
        raise click.UsageError("--tip does not go with --theme.")
    route = f"practice/{tip or theme or ''}/{rules or ''}"
    with saved_golfer(background=True) as golfer:
        status = run_game(golfer, plain, partial(open_screen, route=route))
    click.get_current_context().exit(status)
