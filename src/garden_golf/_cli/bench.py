from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from garden_golf._cli.options import Parsed, jobs_option, json_option, read_deals
from garden_golf._cli.output import print_json, progress_bar, show
from garden_golf._lab.bench import run_bench
from garden_golf._lab.known import KNOWN_DEALS
from garden_golf._support.checks import items, whole_number
from garden_golf._terminal.bench_page import bench_page


def _read_deals(text: str) -> list[int]:
    """One number is how many, from the first."""
    numbers = items(read_deals(text), "the list", KNOWN_DEALS)
    last = whole_number(max(numbers), "a deal", 1, KNOWN_DEALS)
    return list(range(1, last + 1)) if text.strip().isdigit() else sorted(set(numbers))


@click.command("bench")
@click.option(
    "--peer", type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="Black Hole Solver's multi-bhs-solver, to run on the same boards.",
)  # fmt: skip
@click.option(
    "--deals", type=Parsed("N|LIST", _read_deals), default=str(KNOWN_DEALS), show_default=True,
    help=f"How many of each set's {KNOWN_DEALS} deals to use; or which, as in 3,17,40-45.",
)  # fmt: skip
@jobs_option
@json_option
def command(peer: Path | None, deals: Sequence[int], jobs: int | None, as_json: bool) -> None:
    """Time the solvers, checking every answer.

    \b
    Examples:
      garden-golf bench
      garden-golf bench --peer ~/black-hole-solver/build/multi-bhs-solver
    """
    with progress_bar("Timing") as progress:
        report = run_bench(deals, peer, jobs, progress)
    if as_json:
        print_json(**asdict(report))
    else:
        show(bench_page(report))
    if report.faults:
        raise click.ClickException("; ".join(report.faults[:10]))
