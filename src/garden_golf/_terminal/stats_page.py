"""The player's record, for reading."""

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.records import Records
from garden_golf._terminal.charts import par_chart
from garden_golf._words.sentences import counted

_CHARTED = 64
_LISTED = 5


def stats_page(records: Records) -> RenderableType:
    if not records.holes:
        return Text("No finished holes yet. The first tee is waiting.")
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column("Rules")
    for heading in ("Rounds", "Holes", "Stars", "Cleared", "Longest\nrun", "To par\na hole"):
        table.add_column(heading, justify="right", no_wrap=True)
    for tally in records.tallies():
        table.add_row(
            Text(tally.game),
            *map(str, (tally.rounds, len(tally.results), tally.stars)),
            f"{tally.clear_rate:.0%}",
            str(tally.longest_run),
            f"{tally.mean_over_par:+.1f}",
        )
    recent = [hole.result.score - hole.result.par for hole in records.holes[-_CHARTED:]]
    latest = [
        f"{number:6}  {hole.title}, {hole.name}: score {hole.result.score}, par {hole.result.par}"
        + ", helped" * hole.result.helped
        for number, hole in list(enumerate(records.holes, 1))[-_LISTED:]
    ]
    return Group(
        table,
        Text(
            f"\nCourses open: {records.last_open_course()} of {SHIPPED_COURSES}. "
            f"Daily streak: {counted(records.streak(), 'day')}.\n"
        ),
        Text(f"Scores against par, last {counted(len(recent), 'hole')}", "bold"),
        par_chart(recent),
        Text("Latest holes", "bold"),
        Text("\n".join(latest)),
    )
