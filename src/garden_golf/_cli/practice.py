import click

from garden_golf._cli.options import plain_option
from garden_golf._cli.output import saved_golfer
from garden_golf._cli.plain import Typist
from garden_golf._cli.plain_practice import practise_plainly
from garden_golf._cli.screen import has_screen, run_full_screen
from garden_golf._model.rules import RULE_SETS
from garden_golf._words.tips import TIPS


@click.command("practice")
@click.option("--tip", type=click.IntRange(1, len(TIPS)), help="Begin with this tip of the guide.")
@click.option(
    "--rules", type=click.Choice(list(RULE_SETS), case_sensitive=False),
    help="For fresh positions.  [default: your course rules]",
)  # fmt: skip
@plain_option
def command(tip: int | None, rules: str | None, plain: bool) -> None:
    """Solve positions with one clearly best move.

    Your own costliest mistakes come first, and come back until you solve them.

    \b
    Examples:
      garden-golf practice
      garden-golf practice --tip 2 --plain
    """
    chosen = TIPS[tip - 1] if tip else None
    with saved_golfer(background=True) as golfer:
        if plain or not has_screen():
            if chosen:
                click.echo(str(chosen))
            practise_plainly(golfer, Typist(), chosen.view if chosen else None, rules)
            return
        status = run_full_screen(golfer, lambda app: app.practise(chosen, rules))
    click.get_current_context().exit(status)
