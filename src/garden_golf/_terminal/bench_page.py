"""The benchmark's report, for reading."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from garden_golf._lab.bench import BenchReport

_HEADINGS = (
    "Mean\nms", "\nSpread", "Median\nms", "Worst\nms", "Work\na deal", "x plain\nsearch",
    "x Black\nHole Solver",
)  # fmt: skip


def bench_page(report: BenchReport) -> RenderableType:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("\nSet", no_wrap=True)
    for heading in _HEADINGS:
        table.add_column(heading, justify="right")
    for each in report.sets:
        table.add_row(
            each.name,
            f"{each.mean:.3f}",
            f"{(each.spread[1] - each.spread[0]) / each.mean:.0%}",
            f"{each.median:.3f}",
            f"{each.worst:.3f}",
            f"{each.work // report.deals:,}",
            *(
                f"{ratio:,.0f}" if ratio else "-"
                for ratio in (each.plain_search_ratio, each.peer_ratio)
            ),
        )
    rates = report.deals_per_second
    lines = [
        "Spread: from the quickest round to the slowest, which the ratios share",
        f"Move generator: {report.moves_per_second / 10**6:,.0f} million moves a second",
        f"Peak memory: {report.peak_megabytes:,.0f} MB, Python included",
        *(
            f"Classic survey, --jobs {jobs}: {rate:,.0f} deals a second ({rate / rates[1]:.2f}x)"
            for jobs, rate in rates.items()
        ),
        f"{len(report.faults)} answers are wrong."
        if report.faults
        else "Every answer checked out.",
    ]
    title = f"{report.deals} deals, one core; {report.machine}; vector path: {report.vector_path}"
    return Group(Text(title, "bold"), table, Text("\n".join(lines)))
