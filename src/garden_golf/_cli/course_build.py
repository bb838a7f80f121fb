import sys
from dataclasses import replace
from itertools import chain
from pathlib import Path

import click

from garden_golf._cli.options import (
    FILE,
    GameChoice,
    Parsed,
    game_options,
    jobs_option,
    json_option,
    read_deals,
)
from garden_golf._cli.output import progress_bar, show_course
from garden_golf._courses.builder import MOST_BUILT_HOLES, build_course, course_from
from garden_golf._courses.course import MOST_HOLES, course_rules, rules_of, with_rules
from garden_golf._courses.course_file import (
    SHIPPED_COURSES,
    checked_name,
    save_course,
    shipped_file_name,
)
from garden_golf._courses.drafting import (
    DIFFICULTIES,
    file_name_for,
    read_clear_rate,
    read_difficulty,
)
from garden_golf._courses.putting_green import FILE_NAME, build_green, green_text
from garden_golf._courses.shipped import build_shipped
from garden_golf._courses.topiary import TOPIARY_FILE, build_topiary
from garden_golf._game.challenge import course_code
from garden_golf._lab.clearing import clear_rate as rate_of
from garden_golf._model.position import Position
from garden_golf._support.checks import items, job_count
from garden_golf._support.errors import ArgumentError, CourseError
from garden_golf._support.platform import is_terminal
from garden_golf._support.textfile import name_of


def _read_deals(text: str) -> tuple[int, ...]:
    return items(read_deals(text), "a course", MOST_HOLES)


@click.command("build")
@click.option("--name", default="My Garden", show_default=True)
@click.option("--seed", type=click.IntRange(0, 2**64 - 1), metavar="N", help="[default: 1]")
@click.option("--holes", type=click.IntRange(1, MOST_BUILT_HOLES), help="[default: 9]")
@click.option(
    "--difficulty",
    type=Parsed("LEVEL", read_difficulty),
    help=f"Strokes, such as 4 or 3-6; or {', '.join(DIFFICULTIES)}.",
)
@click.option(
    "--clear-rate", type=Parsed("LOW-HIGH", read_clear_rate),
    help="How often the club player clears each hole under --rules, in per cent.",
)  # fmt: skip
@click.option("--clearable", is_flag=True, help="Only holes that can be cleared.")
@click.option(
    "--deals", "--deal", "deals", type=Parsed("LIST", _read_deals), multiple=True,
    help="Your own deals, such as 3,17,40-45.",
)  # fmt: skip
@click.option("--board", "boards", type=FILE, multiple=True, help="A board of your own; repeat it.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="[default: NAME.toml]")
@click.option("--force", is_flag=True, help="Overwrite an existing file.")
@click.option(
    "--shipped", type=click.Path(file_okay=False, path_type=Path),
    help="Rebuild the thirty courses, the putting green and the Topiary's deals into this folder.",
)  # fmt: skip
@jobs_option
@game_options
@json_option
def build(
    name: str,
    seed: int | None,
    holes: int | None,
    difficulty: tuple[float, float] | None,
    clear_rate: tuple[float, float] | None,
    clearable: bool,
    deals: tuple[tuple[int, ...], ...],
    boards: tuple[str, ...],
    out: Path | None,
    force: bool,
    shipped: Path | None,
    jobs: int | None,
    game: GameChoice,
    as_json: bool,
) -> None:
    """Build a course, and save it.

    From a seed, the holes get harder under every rule set of the course. Your own deals and boards
    are put in order under --rules, or the boards' own. The file keeps those rules.

    \b
    Examples:
      garden-golf course build --name "Back Garden" --seed 7 --difficulty 3-6 --clearable
      garden-golf course build --layout tripeaks --clear-rate 40-60
      garden-golf course build --deals 1-9 --rules wrap --out first-nine.toml
    """
    if shipped:
        wishes = (seed, holes, difficulty, clear_rate, out, game.named_layout)
        if wishes != (None,) * 6 or clearable or deals or boards or game.names_rules:
            raise click.UsageError("--shipped goes only with --force and --jobs.")
        _rebuild_shipped(shipped, force, jobs)
        return
    own: list[int | Position] = [*chain.from_iterable(deals), *map(game.board, boards)]
    if own and (seed is not None or holes or difficulty or clear_rate or clearable):
        raise click.UsageError(
            "--seed, --holes, --difficulty, --clear-rate and --clearable choose deals for you."
        )
    if not (own or clear_rate) and game.rules not in course_rules(game.layout):
        played = " and ".join(map(str, course_rules(game.layout)))
        raise click.UsageError(
            f"A course from a seed is laid out for {played}; other rules take your own deals, "
            "or --clear-rate."
        )
    name = checked_name(name, "the name")
    path = out or Path(file_name_for(name))
    overwrite = _may_overwrite([path], force)
    seed = 1 if seed is None else seed
    layout = replace(game.layout, rules=game.rules)  # A board has its rules already.
    with progress_bar("Laying out the course") as progress:
        if own:
            course = course_from(name, own, layout=layout, jobs=jobs, progress=progress)
        else:
            try:
                course = build_course(
                    name,
                    seed=seed,
                    holes=holes or 9,
                    difficulty=difficulty,
                    clearable=clearable,
                    clear_rate=clear_rate,
                    layout=layout if clear_rate else game.layout,
                    jobs=jobs,
                    progress=progress,
                )
            except CourseError as error:
                raise click.ClickException(str(error)) from None
            course = with_rules(course, game.rules)
    save_course(course, path, overwrite=overwrite)
    code = course_code(course, rules_of(course), tour=False)
    rates = [float(rate_of(hole.position)) for hole in course.holes if clear_rate]
    more = {"clear_rates": rates} if rates else {}
    show_course(course, as_json, seed=None if own else seed, code=code, **more)
    if rates and not as_json:
        click.echo(
            f"The club player clears, hole by hole: {', '.join(f'{rate:.0%}' for rate in rates)}"
        )
    source = "" if own else f", from seed {seed} (another --seed gives other holes)"
    click.echo(f"Saved as {name_of(path)}{source}", err=True)
    if code:
        click.echo(f"To send it: garden-golf play --code {code}", err=True)


def _rebuild_shipped(folder: Path, force: bool, jobs: int | None) -> None:
    paths = [folder / shipped_file_name(number + 1) for number in range(SHIPPED_COURSES)]
    overwrite = _may_overwrite([*paths, folder / FILE_NAME, folder / TOPIARY_FILE], force)
    folder.mkdir(parents=True, exist_ok=True)
    with progress_bar("Laying out thirty courses") as progress:
        courses = build_shipped(job_count(jobs), progress)
    for course, path in zip(courses, paths, strict=True):
        save_course(course, path, overwrite=overwrite)
    with progress_bar("Laying out the putting green") as progress:
        (folder / FILE_NAME).write_bytes(green_text(build_green(progress)).encode())
    (folder / TOPIARY_FILE).write_bytes(build_topiary().encode())
    saved = f"{len(courses)} courses, the putting green and the Topiary"
    click.echo(f"Saved {saved} in {name_of(folder)}", err=True)


def _may_overwrite(paths: list[Path], force: bool) -> bool:
    existing = next((name_of(path) for path in paths if path.exists()), None)
    if existing is None or force:
        return force
    if is_terminal(sys.stdin) and click.confirm(f"Overwrite {existing}?", err=True):
        return True
    raise ArgumentError(f"{existing} exists; give --force to overwrite it, or another name")
