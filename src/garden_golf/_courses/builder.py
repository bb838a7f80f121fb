"""The course builder."""

import math
from collections.abc import Iterable
from contextlib import closing

from garden_golf._courses.candidates import (
    Wish,
    even_rungs,
    find_candidates,
    longest_ladder,
    mean_difficulty,
)
from garden_golf._courses.course import (
    MOST_HOLES,
    Course,
    Hole,
    check_one_game,
    graded_games,
    grades_of,
    named_for_greens,
    naming_hole,
)
from garden_golf._courses.course_file import checked_board, checked_name
from garden_golf._courses.to_order import Order, holes_to_order
from garden_golf._model.layout import GOLF, Layout, as_layout, unusual_parts
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import Rules, as_rules
from garden_golf._support.checks import instance, items, job_count, quoted, whole_number
from garden_golf._support.errors import ArgumentError, CourseError
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.workers import Workers

MOST_BUILT_HOLES = 72
_FEWEST_PLACES = 12  # for the tests of a good hole
_BATCH = 64
_USUAL_TOUGHEST = 11.0
_SEARCH_LIMIT = 10_000
_OPEN_SEARCH_LIMIT = 1000  # A deal with no stock takes far longer to judge.


def build_course(
    name: str,
    *,
    seed: int = 1,
    holes: int = 9,
    difficulty: tuple[float, float] | None = None,
    clear_rate: tuple[float, float] | None = None,
    clearable: bool = False,
    layout: Layout | str = GOLF,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Course:
    """A course of good holes, gentlest first. The same arguments always give the same course.

    `difficulty` bounds every hole's, and `clearable` holds, under each of the course's rule sets.
    `clear_rate`, such as `(0.4, 0.6)`, bounds how often the club player clears each hole under
    the layout's rules. If the wish cannot be met, CourseError says what can.
    `progress` is told the share done.
    """
    title = checked_name(name, "the name")
    count = whole_number(holes, "holes", 1, MOST_BUILT_HOLES)
    shape, seed = as_layout(layout), whole_number(seed, "seed", 0, 2**64 - 1)
    report, threads = as_reporter(progress), job_count(jobs)
    band, rates = _band(difficulty, "difficulty", 1000), _band(clear_rate, "clear_rate", 2)
    instance(clearable, bool, "clearable")
    if rates and rates[1] > 1:
        raise ArgumentError("a clear rate is a share from 0 to 1, such as (0.4, 0.6)")
    if rates or unusual_parts(shape) or shape.places < _FEWEST_PLACES:
        order = Order(shape, rates, band or (0.0, math.inf), clearable)
        return Course(title, holes_to_order(order, seed, count, report))
    low, high = band or (0.0, _USUAL_TOUGHEST if shape.stock_size else math.inf)
    wish = Wish(shape, low, high, clearable)
    return Course(title, _good_holes(wish, seed, count, threads, report))


def _good_holes(wish: Wish, seed: int, count: int, jobs: int, report: Reporter) -> tuple[Hole, ...]:
    limit = _SEARCH_LIMIT if wish.layout.stock_size else _OPEN_SEARCH_LIMIT
    good: list[Hole] = []
    ladder: list[Hole] = []
    effort = 0
    with closing(find_candidates(wish, seed, _BATCH, jobs)) as batches:
        # A search that is more than half way there at the limit is given longer.
        while effort < limit * (4 if 2 * len(ladder) > count else 1):
            solved = next(batches)
            effort += len(solved) + _BATCH // 8
            good += [candidate.hole for candidate in solved if candidate.hole]
            ladder = longest_ladder(good)
            # Spare holes let the steps be even, but are not worth a long search.
            wanted = count if effort >= limit // 5 else count + min(count, 9)
            report(min(len(ladder) / wanted, 1.0))
            if len(ladder) >= wanted:
                return even_rungs(ladder, count)
    raise CourseError(
        f"only {len(ladder)} of {count} holes that meet the wish were found; "
        f"{_what_is_possible(wish, jobs)}, and the more holes, the wider the range must be"
    )


def course_from(
    name: str,
    deals: Iterable[int | Position],
    *,
    rules: Rules | str | None = None,
    layout: Layout | str = GOLF,
    jobs: int | None = None,
    progress: Reporter | None = None,
) -> Course:
    """A course of your own deal numbers or positions, gentlest first.

    It is played under `rules`: by default the positions' own, or the layout's.
    """
    title, report = checked_name(name, "the name"), as_reporter(progress)
    entries = items(deals, "deals", MOST_HOLES)
    boards = [
        checked_board(entry) if isinstance(entry, Position) else deal(entry, layout=layout)
        for entry in entries
    ]
    boards = [board.with_rules(as_rules(rules, board.rules)) for board in boards]
    check_one_game(boards)

    def judged(entry: int | Position, board: Position) -> tuple[float, Hole]:
        number = None if isinstance(entry, Position) else entry
        with naming_hole(f"deal {number}" if number else "a board"):
            grades = grades_of(board)
        own = next(name for name, game in graded_games(board).items() if game.rules == board.rules)
        return grades[own].difficulty, Hole("", board, grades, number)

    found = []
    with Workers(job_count(jobs)) as pool:
        for result in pool.map(judged, entries, boards):
            found.append(result)
            report(len(found) / len(boards))
    found.sort(key=lambda pair: pair[0])
    return Course(title, named_for_greens(hole for _, hole in found))


def _band(given: object, name: str, most: float) -> tuple[float, float] | None:
    if given is None:
        return None
    ends = items(given, name, 2)
    if len(ends) != 2 or not all(isinstance(end, int | float) for end in ends):
        raise ArgumentError(f"{name} must be (low, high), not {quoted(given)}")
    if not 0 <= ends[0] <= ends[1]:
        raise ArgumentError(f"a {name} range runs from low to high, and from 0 at the least")
    return min(ends[0], most), min(ends[1], most)


def _what_is_possible(wish: Wish, jobs: int) -> str:
    batch = 800 if wish.layout.stock_size else 100
    with closing(find_candidates(wish._replace(low=0.0, high=math.inf), 0, batch, jobs)) as batches:
        seen = [mean_difficulty(candidate.hole) for candidate in next(batches) if candidate.hole]
    if not seen:
        return "this layout seldom gives a good hole of any difficulty"
    return f"difficulties from about {min(seen):.1f} to {max(seen):.1f} are possible"
