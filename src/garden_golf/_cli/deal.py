import click

from garden_golf._cli.options import DEAL_NUMBER, GameChoice, game_fields, game_options, json_option
from garden_golf._cli.output import print_json


@click.command("deal")
@click.argument("number", metavar="N", type=DEAL_NUMBER)
@game_options
@json_option
def command(number: int, game: GameChoice, as_json: bool) -> None:
    """Print PySolFC's deal N as board text.

    \b
    Examples:
      garden-golf deal 1
      garden-golf deal 7 --layout black-hole > seven.txt
    """
    position = game.deal(number)
    if as_json:
        print_json(deal=str(number), **game_fields(position), board=f"{position}\n")
    else:
        click.echo(str(position))
