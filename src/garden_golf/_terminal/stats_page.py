"""The player's record, for reading."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.handicap import Handicap
from garden_golf._game.leaks import Leak
from garden_golf._game.records import Record, Tally
from garden_golf._terminal.charts import column_chart, par_chart
from garden_golf._words import leaks as words
from garden_golf._words.record import (
    hole_in_words,
    record_aim,
    result_in_brief,
    tally_cells,
    tally_headings,
)
from garden_golf._words.rounds import handicap_in_words
from garden_golf._words.sure import sure_totals
from garden_golf._words.wording import counted

_LISTED = 5
_DAILIES_LISTED = 7
_CHARTED = 64
_SCALE_WIDTH = 8
_ROOM_FOR_TABLE = 76  # columns


def stats_page(
    record: Record, handicaps: tuple[Handicap, ...], leaks: tuple[Leak, ...]
) -> RenderableType:
    if not record.recent:
        return Text("No finished holes yet. The first tee is waiting.")
    return _StatsPage(record, handicaps, leaks)


@dataclass(frozen=True)
class _StatsPage:
    record: Record
    handicaps: tuple[Handicap, ...]
    leaks: tuple[Leak, ...]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return _parts(self, options.max_width)


def _parts(page: _StatsPage, width: int) -> Iterator[RenderableType]:
    record = page.record
    aim, headings = record_aim(record), tally_headings(record)
    charted = min(max(width - _SCALE_WIDTH, 1), _CHARTED)
    if not page.handicaps:
        yield Text("Play Golf without help for a handicap, and to see your leaks.\n")
    for handicap in page.handicaps:
        yield Text(handicap_in_words(handicap), "bold")
        if len(handicap.trend) > 1:
            yield column_chart(handicap.trend[-charted:], height=4, width=charted)
            yield Text("        Its trend, hole by hole. Lower is better.")
        yield Text()
    if page.leaks:
        yield from (_leak_table(page.leaks), Text())
    if record.tallies and width >= _ROOM_FOR_TABLE:
        yield _tally_table(record.tallies, headings)
    else:
        yield from (_tally_list(tally, headings) for tally in record.tallies)
    yield Text(
        f"\nCourses open: {record.courses_open} of {SHIPPED_COURSES}. "
        f"Daily streak: {counted(record.streak, 'day')}.\n"
        f"{sure_totals(record)}\n"
    )
    recent = record.recent[-charted:]
    yield Text(f"Scores against {aim}, last {counted(len(recent), 'hole')}", "bold")
    yield par_chart([each.hole.over_par for each in recent], aim)
    yield Text("Latest holes", "bold")
    for each in record.recent[-_LISTED:]:
        yield Text(f"{each.number:6}  {hole_in_words(each)}")
    if record.dailies:
        yield Text("Latest official dailies", "bold")
    for daily in record.dailies[-_DAILIES_LISTED:]:
        yield Text(f"        {daily.date}, {daily.terms}: {result_in_brief(daily)}")


def _leak_table(leaks: tuple[Leak, ...]) -> Table:
    trend = "Trend" if words.trend_in_words(leaks[0]) else ""
    table = Table("", "Leaks: strokes lost in nine holes", trend, "Example", box=None)
    table.padding, table.columns[0].justify = (0, 1, 0, 0), "right"
    for leak in leaks:
        title, strokes = words.theme_title(leak.theme), f"{leak.strokes:.1f}"
        table.add_row(strokes, title, words.trend_in_words(leak), words.example_in_words(leak))
    return table


def _tally_list(tally: Tally, headings: list[str]) -> Table:
    terms, *figures = tally_cells(tally)
    table = Table(box=None, pad_edge=False)
    table.add_column(Text(terms))
    table.add_column(justify="right")
    for heading, figure in zip(headings[1:], figures, strict=True):
        table.add_row(f"  {heading}", figure)
    return table


def _tally_table(tallies: tuple[Tally, ...], headings: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", width=max(map(len, heading.split(" ", 1))))
    for tally in tallies:
        table.add_row(*map(Text, tally_cells(tally)))
    return table
