from dataclasses import asdict
from pathlib import Path

import click

from garden_golf._cli.options import jobs_option, json_option
from garden_golf._cli.output import print_json, progress_bar, show
from garden_golf._lab.bench import run_bench
from garden_golf._lab.known import KNOWN_DEALS
from garden_golf._terminal.bench_page import bench_page


@click.command("bench")
@click.option(
    "--peer", type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="Black Hole Solver's multi-bhs-solver, to run on the same boards.",
)  # fmt: skip
@click.option(
    "--deals", type=click.IntRange(1, KNOWN_DEALS), default=KNOWN_DEALS, show_default=True,
    help="How many of each set's deals to use.",
)  # fmt: skip
@jobs_option
@json_option
def command(peer: Path | None, deals: int, jobs: int | None, as_json: bool) -> None:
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
