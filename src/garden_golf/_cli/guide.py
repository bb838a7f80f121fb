import click

from garden_golf._cli.output import show
from garden_golf._terminal.guide_page import guide_page


@click.command("guide")
def command() -> None:
    """Read the rules, scoring, tips and history.

    \b
    Example:
      garden-golf guide | less
    """
    show(guide_page("`garden-golf practice --tip N` has a position to try for each."))
