"""The player's record: finished holes, best rounds, open courses and the daily streak."""

import datetime
import sqlite3
from collections import defaultdict
from dataclasses import dataclass

from garden_golf._courses import daily
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.round import Kind, Result
from garden_golf._game.store.progress import Progress, result_from, sound_rows
from garden_golf._support.checks import printable
from garden_golf._support.lazy import lazy


@dataclass(frozen=True)
class HoleRecord:
    round_id: str
    index: int
    title: str
    name: str
    game: str
    deal: str | None
    finished_at: str
    result: Result


@dataclass(frozen=True)
class RoundRecord:
    id: str
    kind: Kind
    subject: str
    title: str
    game: str
    practice: bool
    holes: int
    holes_done: int
    finished: bool
    over_par: int
    stars: int

    @property
    def complete(self) -> bool:
        """Has every hole a result? The last may have been reopened since."""
        return self.holes_done == self.holes


@dataclass(frozen=True)
class Tally:
    """The record under one set of rules."""

    game: str
    rounds: int
    results: list[Result]

    @property
    def stars(self) -> int:
        return sum(result.stars for result in self.results)

    @property
    def clear_rate(self) -> float:
        return sum(result.cleared for result in self.results) / len(self.results)

    @property
    def longest_run(self) -> int:
        return max(result.longest_run for result in self.results)

    @property
    def mean_over_par(self) -> float:
        return sum(result.score - result.par for result in self.results) / len(self.results)


class Records:
    """Read when first asked for; make a new one to see later play."""

    def __init__(self, progress: Progress) -> None:
        self._database = progress.database

    @lazy
    def holes(self) -> list[HoleRecord]:
        """Oldest first."""
        return self._database.read(_read_holes)

    @lazy
    def rounds(self) -> list[RoundRecord]:
        """The last played first."""
        return self._database.read(_read_rounds)

    def tallies(self) -> list[Tally]:
        by_game: dict[str, list[Result]] = defaultdict(list)
        for hole in self.holes:
            by_game[hole.game].append(hole.result)
        whole = [round_.game for round_ in self.rounds if round_.complete and round_.holes > 1]
        return [Tally(game, whole.count(game), results) for game, results in by_game.items()]

    def last_open_course(self) -> int:
        done = self._counting(Kind.COURSE)
        numbers = range(1, SHIPPED_COURSES)
        return next((number for number in numbers if str(number) not in done), SHIPPED_COURSES)

    def best_round(self, kind: Kind, subject: str, game: str) -> RoundRecord | None:
        played = [
            round_
            for round_ in self.rounds
            if round_.complete
            and (round_.kind, round_.subject, round_.game) == (kind, subject, game)
        ]
        return min(played, key=lambda round_: (round_.over_par, -round_.stars), default=None)

    def unfinished(self) -> list[RoundRecord]:
        """Rounds to carry on with. One that was started afresh is left out."""
        latest = {(each.kind, each.subject, each.game): each for each in reversed(self.rounds)}
        ids = {round_.id for round_ in latest.values() if not round_.finished}
        return [round_ for round_ in self.rounds if round_.id in ids]

    def streak(self) -> int:
        """Days in a row, up to today or yesterday, whose course was begun that day and done."""
        done, one_day = self._counting(Kind.DAILY), datetime.timedelta(days=1)
        last = daily.today()
        if str(last) not in done:
            last -= one_day
        days = 0
        while str(last - days * one_day) in done:
            days += 1
        return days

    def _counting(self, kind: Kind) -> set[str]:
        counted = (each for each in self.rounds if each.complete and not each.practice)
        return {round_.subject for round_ in counted if round_.kind == kind}


def _read_holes(db: sqlite3.Connection) -> list[HoleRecord]:
    rows = db.execute(
        "SELECT results.*, title, game, name, deal FROM results "
        "JOIN rounds ON rounds.id = results.round "
        "JOIN holes ON holes.round = results.round AND holes.number = results.number "
        "ORDER BY sequence"
    )
    with sound_rows():
        return [
            HoleRecord(
                row["round"],
                int(row["number"]),
                printable(row["title"]),
                printable(row["name"]),
                printable(row["game"]),
                row["deal"] and str(int(row["deal"])),
                printable(row["finished_at"]),
                result_from(row),
            )
            for row in rows
        ]


def _read_rounds(db: sqlite3.Connection) -> list[RoundRecord]:
    results: dict[str, list[Result | None]] = defaultdict(list)
    with sound_rows():
        for row in db.execute(
            "SELECT holes.round AS owner, results.* FROM holes "
            "LEFT JOIN results ON results.id = holes.result"
        ):
            results[row["owner"]].append(result_from(row) if row["id"] else None)
        rows = db.execute("SELECT * FROM rounds ORDER BY touched DESC")
        return [_round_record(row, results[row["id"]]) for row in rows if row["id"] in results]


def _round_record(row: sqlite3.Row, holes: list[Result | None]) -> RoundRecord:
    done = [result for result in holes if result]
    return RoundRecord(
        row["id"],
        Kind(row["kind"]),
        row["subject"],
        printable(row["title"]),
        printable(row["game"]),
        bool(row["practice"]),
        len(holes),
        len(done),
        bool(row["finished"]),
        sum(result.score - result.par for result in done),
        sum(result.stars for result in done),
    )
