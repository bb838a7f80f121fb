"""What a player waits for from a long record, a locked file and the coach."""

import datetime
import json
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from functools import cache
from statistics import mean, median

import pytest
from helpers import DATA, change_database, play_all, play_carelessly, play_round
from measuring import cpu_seconds, cpu_seconds_in

import garden_golf as gg
from garden_golf._screens.routes import open_screen
from garden_golf._screens.screen import Context
from garden_golf._store.shapes import to_json
from garden_golf._store.transfer import exported
from garden_golf._words.advice import advice_in_words
from garden_golf._words.wording import PLAIN

HOLES = 100_000


def spread(seconds):
    return f"median {1000 * median(seconds):,.1f} ms, worst {1000 * max(seconds):,.1f} ms"


def timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def connect(home):
    return closing(sqlite3.connect(home / "progress.sqlite3"))


def multiply(home, tables, copies):
    """Every row again and again, under new ids."""
    with connect(home) as db, db:
        db.row_factory = sqlite3.Row
        for table in tables:
            for row in map(dict, db.execute(f"SELECT * FROM {table}").fetchall()):
                row.pop("sequence", None)
                ids = [name for name in ("id", "round", "result") if row.get(name)]
                for copy in range(copies):
                    new = row | {name: f"{row[name]}-{copy}" for name in ids}
                    marks = ", ".join("?" * len(new))
                    db.execute(
                        f"INSERT INTO {table} ({', '.join(new)}) VALUES ({marks})", [*new.values()]
                    )


@cache
def one_round():
    golfer = gg.Golfer()
    play_round(golfer, course=1)
    golfer.handicaps()
    return next(e for e in map(json.loads, golfer.export_record().splitlines()) if "holes" in e)


def as_course(_number):
    return {}


def as_daily(number):
    begun = one_round()["played"] - number * 86_400_000
    date = str(datetime.date.today() - datetime.timedelta(number))
    return {"kind": "daily", "subject": date, "daily_begun": begun, "played": begun, "stamp": begun}


def as_deal(number):
    hole = one_round()["holes"][number % 9]
    return {"kind": "deal", "subject": str(number), "index": 0, "holes": [hole]}


def export_of(holes, kind=as_course):
    """A rated round again and again, under new ids."""
    rounds = range(holes // len((one_round() | kind(0))["holes"]) + 1)
    return exported(to_json(one_round() | kind(n) | {"id": str(n)}) for n in rounds)


@pytest.fixture(scope="module", params=[as_course, as_daily, as_deal])
def long_record(request, tmp_path_factory):
    with gg.Golfer(tmp_path_factory.mktemp("long")) as golfer:
        assert golfer.import_record(export_of(HOLES, request.param)).holes >= HOLES
    return golfer.folder


@pytest.mark.parametrize("route", ["home", "record"])
def test_opening_a_screen_on_100_000_holes(long_record, route, each, report):
    """From a closed record, to all that the screen shows, and closing it again."""

    def look():
        with gg.Golfer(long_record) as golfer:
            assert open_screen(Context(golfer, PLAIN, "", ""), route).show().route == route

    report(spread(each(lambda _: cpu_seconds(look), range(9))))


def test_the_leaks_in_a_record_of_100_000_holes(long_record, each, report):
    with gg.Golfer(long_record) as golfer:
        assert golfer.leaks()
        report(spread(each(lambda _: cpu_seconds(golfer.leaks), range(9))))


def test_moving_ten_times_the_record(tmp_path, each, report):
    """Each is timed in a new process, as the command runs. A repeat in one process is given the
    memory of the last, but only if that was small, which would flatter the short record. The two
    take turns, since the machine's speed drifts."""
    short, long = HOLES // 10, HOLES
    for holes in (short, long):
        (tmp_path / f"{holes}.jsonl").write_bytes(export_of(holes))

    def run(code, holes):
        # The reader of text is loaded first, since a fixed cost would hide any growth.
        setup = f"import bs4; golfer = gg.Golfer({str(tmp_path / str(holes))!r})"
        seconds, count = cpu_seconds_in(sys.executable, code, setup)
        assert int(count) >= holes
        return seconds

    def importing(holes):
        shutil.rmtree(tmp_path / str(holes), ignore_errors=True)
        file = str(tmp_path / f"{holes}.jsonl")
        return run(f"golfer.import_record(open({file!r}, 'rb').read()).holes", holes)

    def exporting(holes):
        return run("len(golfer.export_record())", holes)

    def ratio(work):
        turns = [short, short, long, short, short] * 3
        seconds = list(zip(turns, map(work, turns), strict=True))
        low, high = (mean(s for holes, s in seconds if holes == size) for size in (short, long))
        return f"{work.__name__} {high:.2f} s, {high / low:.1f}x"

    report("; ".join(each(ratio, (importing, exporting))))


def test_a_move_with_a_record_of_100_000_holes(long_record, each, report):
    with gg.Golfer(long_record) as golfer:
        golfer.start(deal=2)
        report(spread(each(lambda move: timed(golfer.play, move), gg.solve(gg.deal(2)).moves)))


def test_migrating_100_000_holes_of_format_1(tmp_path, each, report):
    change_database(tmp_path, (DATA / "progress-format-1.sql").read_text())
    with connect(tmp_path) as db, db:
        # The sample's course is given a result on every hole.
        db.executescript("""
            DELETE FROM rounds WHERE kind = 'deal';
            DELETE FROM holes WHERE round NOT IN (SELECT id FROM rounds);
            DELETE FROM results;
        """)
        for number, hole in enumerate(gg.load_course(1).holes):
            found = gg.solve(hole.position)
            row = (number, " ".join(found.moves), f"result {number}", found.best)
            db.execute(
                "UPDATE holes SET moves = ?2, undone = '', result = ?3 WHERE number = ?1", row[:3]
            )
            db.execute(
                "INSERT INTO results SELECT NULL, ?3, id, ?1, ?2, ?4, ?4, 0, 0, '' FROM rounds", row
            )
    multiply(tmp_path, ("rounds", "holes", "results"), HOLES // 9)

    def look():
        with gg.Golfer(tmp_path) as golfer:
            assert golfer.record().tallies[0].holes >= HOLES

    first, *later = each(lambda _: cpu_seconds(look), range(6))
    report(f"{first:.1f} s, and then it opens in {spread(later)}")


def test_a_move_while_another_program_holds_the_lock(tmp_path, each, report):
    with gg.Golfer(tmp_path) as golfer, connect(tmp_path) as other:
        golfer.start(deal=2)
        other.execute("BEGIN IMMEDIATE")
        report(spread(each(lambda move: timed(golfer.play, move), gg.solve(gg.deal(2)).moves)))
        other.rollback()
        assert golfer.saved


def test_a_hint_with_its_reason(each, report):
    golfer = gg.Golfer()

    def hint(number):
        golfer.start(deal=number)
        play_all(golfer, gg.solve(gg.deal(number)).moves[: number % 15])
        return timed(lambda: advice_in_words(golfer.view, golfer.hint(), PLAIN))

    report(spread(each(hint, range(1, 61))))


@pytest.mark.parametrize("holes", [0, 3])
def test_a_position_to_practise_after_careless_holes(holes, each, report):
    golfer = gg.Golfer()
    for number in range(holes):
        golfer.start(deal=1 + number)
        play_carelessly(golfer)

    def serve(_):
        seconds = timed(lambda: served.append(golfer.practice()))
        golfer.answer(served[-1].view.legal_moves()[0])
        return seconds

    served = []
    report(spread(each(serve, range(20))))
