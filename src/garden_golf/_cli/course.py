import datetime
import warnings

import click

from garden_golf._cli import BAD_INPUT, FAILED, complain
from garden_golf._cli.course_build import build
from garden_golf._cli.options import DATE, FILE, game_fields, json_option, named_course
from garden_golf._cli.output import print_json, print_lines, saved_golfer, show_course
from garden_golf._courses.candidates import mean_difficulty
from garden_golf._courses.course import rules_of, verify_course
from garden_golf._courses.course_file import SHIPPED_COURSES, load_course
from garden_golf._courses.daily import daily_course
from garden_golf._courses.putting_green import GREEN_NAME, SET_SIZE, SURE_HOLES, green_hole, set_of
from garden_golf._courses.sure_holes import dated_sure_hole, sure_title
from garden_golf._courses.topiary import TOPIARY, TOPIARY_TITLE
from garden_golf._game.challenge import course_code
from garden_golf._game.golfer import best_topiary
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position
from garden_golf._model.rules import RULE_SETS
from garden_golf._support.checks import printable
from garden_golf._support.errors import GardenGolfError
from garden_golf._words.record import course_stops, stop_in_words, topiary_in_words
from garden_golf._words.sure import green_in_words, size_in_words, sure_in_words
from garden_golf._words.wording import counted

_NUMBERS = range(1, SHIPPED_COURSES + 1)


@click.group("course")
def command() -> None:
    """List, show, build and verify courses.

    \b
    Examples:
      garden-golf course show daily
      garden-golf course build --name "Back Garden" --seed 7
    """


command.add_command(build)


@command.command("list")
@click.option(
    "--rules", type=click.Choice(["classic", "wrap", "putt-putt"], case_sensitive=False),
    default="classic", help="Show your records under these rules.",
)  # fmt: skip
@click.option("--tour", is_flag=True, help="Show your records under Tour rules.")
@json_option
def list_courses(rules: str, tour: bool, as_json: bool) -> None:
    """List the thirty courses, with your best rounds, and the Topiary.

    \b
    Example:
      garden-golf course list --rules wrap
    """
    with saved_golfer() as golfer:
        stops = course_stops(golfer.record(), Terms(GOLF, RULE_SETS[rules], tour))
        shapes = topiary_in_words(best_topiary(golfer))
    for stop in stops:
        holes = load_course(stop.number).holes
        difficulty = round(sum(map(mean_difficulty, holes)) / len(holes), 2)
        if as_json:
            print_json(
                number=stop.number, name=stop.name, difficulty=difficulty, open=stop.is_open,
                stars=stop.stars,
            )  # fmt: skip
        else:
            standing = f"{stop.name:<18} {stop_in_words(stop):<28}"
            click.echo(f"{stop.number:2}  {standing} difficulty {difficulty:.1f}")
    if not as_json:
        click.echo(f"    {TOPIARY_TITLE:<18} {shapes}: play --course {TOPIARY}")


@command.command("show")
@click.argument("course", metavar="N|FILE|daily|sure|topiary", type=FILE)
@click.option(
    "--date", type=DATE, help="Which daily course, or sure hole.  [default: today's daily]"
)
@json_option
def show_command(course: str, date: datetime.date | None, as_json: bool) -> None:
    """Show a course's card and its code, or with `sure` the putting green.

    \b
    Examples:
      garden-golf course show 1
      garden-golf course show daily --date 2027-01-01 --json
      garden-golf course show sure
    """
    if course == "sure":
        _show_sure(date, as_json)
        return
    if date and course != "daily":
        raise click.UsageError("--date goes with `daily` or `sure`.")
    shown = daily_course(date) if date else named_course(course)
    code = course_code(shown, rules_of(shown), tour=False)
    show_course(shown, as_json, **({"code": code} if code else {}))
    if code and not as_json:
        click.echo(f"To send it: garden-golf play --code {code}")


def _show_sure(date: datetime.date | None, as_json: bool) -> None:
    """A stock is given sorted, since each go has its own order."""
    numbers = range(1, SURE_HOLES + 1)
    holes: dict[int | datetime.date, Position]
    holes = {date: dated_sure_hole(date)} if date else {n: green_hole(n) for n in numbers}
    if as_json:
        fields = [
            {"name": sure_title(key), "board": f"{hole}\n", **game_fields(hole)}
            | ({"date": str(key)} if date else {"number": key, "set": set_of(number)})
            for number, (key, hole) in enumerate(holes.items(), 1)
        ]
        print_json(name=sure_title(date) if date else GREEN_NAME, holes=fields)
    elif date:
        print_lines([sure_title(date), str(holes[date])])
    else:
        with saved_golfer() as golfer:
            record = golfer.record()
        print_lines([f"{GREEN_NAME}: {green_in_words(record)}. To play: garden-golf play --sure N"])
        for number in numbers:
            heading = f"\nSet {set_of(number)}\n" if number % SET_SIZE == 1 else ""
            standing = sure_in_words(record.sure(number))
            click.echo(f"{heading}{number:4}  {size_in_words(holes[number]):<28} {standing}")


@command.command("verify")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=FILE)
@json_option
def verify(files: tuple[str, ...], as_json: bool) -> None:
    """Solve and grade every hole again.

    With no file, verifies the thirty shipped courses.

    \b
    Example:
      garden-golf course verify back-garden.toml
    """
    status = 0
    for source in files or map(str, _NUMBERS):
        try:
            with warnings.catch_warnings(action="ignore"):  # They are among the faults.
                course = named_course(source)
            faults = verify_course(course)
        except GardenGolfError as error:
            complain(str(error))
            status = BAD_INPUT
            continue
        if faults:
            status = max(status, FAILED)
        label = printable(source) if files else f"course {source}"
        if as_json:
            print_json(source=label, name=course.name, holes=len(course.holes), faults=faults)
        else:
            agreed = f"{course.name}, {counted(len(course.holes), 'hole')} verified"
            print_lines([f"{label}: {line}" for line in faults or [agreed]])
    click.get_current_context().exit(status)
