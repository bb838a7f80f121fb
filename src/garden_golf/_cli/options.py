"""Options and argument types that commands share."""

import datetime
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from garden_golf._boards.layout_file import load_layout
from garden_golf._boards.reading import LARGEST_BOARD, read_board, read_board_file
from garden_golf._courses.course import Course
from garden_golf._courses.course_file import SHIPPED_COURSES, load_course
from garden_golf._courses.daily import daily_course
from garden_golf._courses.titles import title_of
from garden_golf._courses.topiary import SHAPES, shape
from garden_golf._model.layout import GOLF, LAYOUTS, Layout, as_layout
from garden_golf._model.notation import layout_text, ranks_text, read_layout
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import RULE_SETS, RuleChoice, Rules
from garden_golf._support.checks import MOST_JOBS, MOST_LISTED, quoted, read_deal_number
from garden_golf._support.errors import ArgumentError, BoardError

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = Callable[..., None]


class Parsed(click.ParamType[Any]):
    """A type from a function that raises ValueError."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except ValueError as error:
            self.fail(str(error), param, ctx)


class _LayoutType(Parsed):
    def __init__(self) -> None:
        super().__init__("layout", _read_layout)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "NAME|CxD|FILE"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["CompletionItem"]:
        names = click.Choice([*LAYOUTS, *SHAPES]).shell_complete(ctx, param, incomplete)
        return names or FILE.shell_complete(ctx, param, incomplete)


def _read_layout(text: str) -> Layout:
    """A name means the same in every folder, so it wins over a file."""
    if text.lower() in SHAPES:
        return shape(text.lower())
    is_file = text.lower().endswith(".toml") or Path(text).name != text
    if not is_file and (written := read_layout(text)):
        return written
    if is_file or os.path.lexists(text):
        return load_layout(text)
    if os.path.lexists(file := f"{text}.toml"):
        raise ArgumentError(f"there is no layout called {quoted(text)}: try {quoted(file)}")
    return as_layout(text)


def read_deals(text: str) -> Sequence[int]:
    """Such as `3,17,100-200`. A lone range may be of any length."""
    parts = re.sub(r" *- *", "-", re.sub("# +", "#", " ".join(text.split()))).replace(",", " ")
    ranges = [_read_range(part) for part in parts.split() or [text]]
    if len(ranges) == 1:
        return ranges[0]
    if sum(each.stop - each.start for each in ranges) > MOST_LISTED:
        raise ArgumentError(f"a list cannot have more than {MOST_LISTED:,} deals")
    return tuple(chain.from_iterable(ranges))


def _read_range(text: str) -> range:
    first, dash, last = text.partition("-")
    deals = range(read_deal_number(first), read_deal_number(last if dash else first) + 1)
    if not deals:
        raise ArgumentError(f"{quoted(text)} runs backwards")
    return deals


def _read_date(text: str) -> datetime.date:
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.date.fromisoformat(text)
    except ValueError:
        pass
    raise ArgumentError(f"{quoted(text)} is not a date written as YYYY-MM-DD")


def _read_size(text: str) -> int:
    found = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([KMGT])B?", text.upper())
    if not found or not float(found[1]):
        raise ArgumentError(f"{quoted(text)} is not a size with a unit, such as 500MB or 4GB")
    return max(int(float(found[1]) * 1000 ** " KMGT".index(found[2])), 1)


DEAL_NUMBER = Parsed("N", read_deal_number)
DEALS = Parsed("LIST", read_deals)
DATE = Parsed("YYYY-MM-DD", _read_date)
SIZE = Parsed("SIZE", _read_size)
# Whether a file can be read is found out by reading it, so that one bad file stops no other.
FILE = click.Path(readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, an object a line.")
plain_option = click.option(
    "--plain", is_flag=True, help="Line by line, for screen readers and pipes."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), help="Cores to use.  [default: every core]"
)
memory_option = click.option(
    "--memory", type=SIZE, default="4GB", show_default=True, help="The most --exact may use."
)
layout_option = click.option(
    "--layout",
    type=_LayoutType(),
    help=f"The game: {', '.join(LAYOUTS)}; a shape of the Topiary, such as snail; columns, as in "
    "8x4 or 6,5,5; or a layout file.",
)
must_play_option = click.option("--must-play", is_flag=True, help="Draw only when nothing fits.")
stock_bonus_option = click.option(
    "--no-stock-bonus", is_flag=True, help="A cleared table scores 0."
)


class GameChoice(NamedTuple):
    """What the options say. Whatever they leave open, the board or the layout settles."""

    named_layout: Layout | None
    choice: RuleChoice

    @property
    def layout(self) -> Layout:
        return self.named_layout or GOLF

    @property
    def names_rules(self) -> bool:
        return not self.choice.is_open

    @property
    def rules(self) -> Rules:
        return self.choice.over(self.layout.rules)

    def deal(self, number: int) -> Position:
        return deal(number, self.rules, layout=self.layout)

    def board(self, file: str) -> Position:
        if file == "-":
            data = sys.stdin.buffer.read(LARGEST_BOARD + 1) if sys.stdin else b""
            reading = read_board(data, "standard input", self.choice, self.named_layout)
        else:
            refuse_deal_number(file)
            reading = read_board_file(file, self.choice, self.named_layout)
        if reading.warning:
            click.echo(f"Warning: {reading.warning}", err=True)
        return reading.position

    def one_position(self, file: str | None, number: int | None) -> Position:
        if file is not None and number is None:
            return self.board(file)
        if number is not None and file is None:
            return self.deal(number)
        raise click.UsageError("Give either a board file (or - for standard input) or --deal N.")


def refuse_deal_number(file: str) -> None:
    if re.fullmatch(r"#?\s*(ms)?\d+", file) and not os.path.lexists(file):
        raise BoardError(f"there is no file {quoted(file)}; for a numbered deal use --deal")


def game_fields(position: Position) -> dict[str, object]:
    """The keys that name a game in JSON."""
    return {
        "layout": layout_text(position.layout),
        "rules": ranks_text(position.rules),
        "must_play": position.rules.must_play,
        "stock_bonus": position.rules.stock_bonus,
    }


def game_options(command: Command) -> Command:
    """Adds --layout, --rules and the switches; the command gets them as `game`."""

    @layout_option
    @click.option(
        "--rules",
        type=click.Choice(list(RULE_SETS), case_sensitive=False),
        help="Which rank goes on which.  [default: the layout's]",
    )
    @must_play_option
    @stock_bonus_option
    @wraps(command)
    def with_game(
        layout: Layout | None, rules: str | None, must_play: bool, no_stock_bonus: bool, **rest: Any
    ) -> None:
        ranks = RULE_SETS[rules] if rules else None
        choice = RuleChoice(ranks, must_play or None, False if no_stock_bonus else None)
        command(game=GameChoice(layout, choice), **rest)

    return with_game


def course_number(text: str) -> int | None:
    """A shipped course may also be given by its name."""
    if re.fullmatch("-?[0-9]{1,30}", text):
        return int(text)
    if os.path.lexists(text):
        return None
    numbers = range(1, SHIPPED_COURSES + 1)
    return next((n for n in numbers if title_of(n).lower() == text.lower()), None)


def named_course(text: str) -> Course:
    if text == "daily":
        return daily_course()
    number = course_number(text)
    return load_course(text if number is None else number)


def read_moves(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()
