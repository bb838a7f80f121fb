"""The record in words, and the stops of the course map."""

from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._courses.titles import title_of
from garden_golf._game.records import HoleRecord, Imported, Record, RoundRecord, Tally
from garden_golf._game.terms import Terms
from garden_golf._scenery.trail import Stop, medal_for
from garden_golf._words.holes import aim_of
from garden_golf._words.wording import against_par, counted, terms_in_words


def record_aim(record: Record) -> str:
    return aim_of(*(each.hole for each in record.recent))


def tally_headings(record: Record) -> list[str]:
    counts = ("Rounds", "Holes", "Unfinished", "Stars", "Cleared", "Longest run")
    return ["Rules", *counts, f"Mean to {record_aim(record)}"]


def topiary_in_words(best: RoundRecord | None) -> str:
    return f"best round {result_in_brief(best)}" if best else "nine shapes in cards"


def tally_cells(tally: Tally) -> list[str]:
    return [
        *map(str, (tally.terms, tally.rounds, tally.holes, tally.unfinished, tally.stars)),
        f"{tally.cleared / (tally.holes + tally.unfinished):.0%}",
        str(tally.longest_run),
        f"{tally.over_par / tally.holes:+.1f}",
    ]


def imported_in_words(imported: Imported) -> str:
    if not imported.changed:
        return "Your record had all of that already."
    if not (imported.rounds or imported.holes):
        return "Your record is brought up to date, with no new round or finished hole."
    rounds, holes = counted(imported.rounds, "round"), counted(imported.holes, "finished hole")
    return f"Added {rounds} and {holes} to your record."


def course_stops(record: Record, terms: Terms) -> list[Stop]:
    """A course has its stars, and so a medal, once every hole has been finished."""
    stops = []
    for number in range(1, SHIPPED_COURSES + 1):
        stop = Stop(number, title_of(number), number <= record.courses_open)
        if (best := record.course(number, terms)) and all(best.stars):
            stop = stop._replace(stars=sum(best.stars), over_par=best.over_par)
        stops.append(stop)
    return stops


def stop_in_words(stop: Stop) -> str:
    if stop.stars is None:
        return "open" if stop.is_open else "practice only"
    best = "" if stop.over_par is None else f", {against_par(stop.over_par)} to par"
    return f"{stop.stars}/27 ★ {medal_for(stop.stars)}{best}"


def hole_in_words(record: HoleRecord) -> str:
    hole = record.hole
    marks = ", flawless" * hole.flawless + ", helped" * hole.helped
    return f"{record.title}, {hole.name}: score {hole.score}, {aim_of(hole)} {hole.target}{marks}"


def unfinished_in_words(round_: RoundRecord) -> str:
    done = f", {round_.holes_done} of {round_.holes} done" if round_.holes > 1 else ""
    return f"{round_.title}{done}{_terms_of(round_)}"


def _terms_of(round_: RoundRecord) -> str:
    return "" if round_.kind == "sure" else f" ({terms_in_words(round_.terms)})"


def round_in_words(round_: RoundRecord) -> str:
    return f"{result_in_brief(round_)}{_terms_of(round_)}"


def result_in_brief(round_: RoundRecord) -> str:
    if round_.holes_done == round_.holes:
        return f"{against_par(round_.over_par)}, {round_.stars}★"
    return f"{round_.holes_done} of {round_.holes} holes done" if round_.holes > 1 else "unfinished"


def medal_in_words(stop: Stop) -> str:
    """Of a course whose every hole has been finished."""
    stars, medal = stop.stars or 0, medal_for(stop.stars)
    words = f"{stop.name}: {medal} medal, with {stars} of 27 stars."
    better = next((more for more in range(stars, 28) if medal_for(more) != medal), None)
    return f"{words} {better - stars} more for {medal_for(better)}." if better else words
