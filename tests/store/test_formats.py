"""Every format of saved progress opens whole."""

import json
import sqlite3
from contextlib import closing

import pytest
from helpers import (
    DATA,
    best_line,
    change_database,
    finished_holes,
    play_all,
    play_carelessly,
    run_python,
)

import garden_golf as gg

FORMAT_1 = (DATA / "progress-format-1.sql").read_text()
FORMAT_2 = (DATA / "progress-format-2.sql").read_text(encoding="utf-8")


def assert_whole(home):
    assert [(hole["score"], hole["helped"], hole["deal"]) for hole in finished_holes()] == [
        (5, True, str(10**20)),
        (1, False, "851045479"),  # which course 1 began with, in that release
    ]
    with gg.Golfer(home) as golfer:
        card = golfer.start()
        assert (card.title, str(card.terms), card.index) == ("Window Box", "Classic, Tour", 1)
        assert (card.hole.moves, golfer.undone, card.hole.penalty) == (("d",), ("d",), 1)
        assert golfer.settings.brief
        assert golfer.start(course=1, tour=True).id == card.id
        assert golfer.notices() == ()


def test_format_1_opens_whole(home):
    change_database(home, FORMAT_1)
    assert_whole(home)


def test_an_old_round_is_finished_on_its_old_holes_and_the_next_has_the_new(home):
    change_database(home, FORMAT_1)
    with gg.Golfer(home) as golfer:
        old = [hole.deal for hole in golfer.start(course=1, tour=True).holes]
        while not golfer.scorecard.closed:
            play_carelessly(golfer)
            golfer.next_hole()
        assert [each.hole.deal for each in golfer.holes(2)] == old
        assert golfer.record().courses_open == 2
        new = [hole.deal for hole in golfer.start(course=1, tour=True).holes]
        assert old != new == [hole.deal for hole in gg.load_course(1).holes]


@pytest.mark.parametrize("sample", ["2.sql", "3.sql", "3.jsonl"])
def test_later_formats_open_whole(home, sample):
    text = (DATA / f"progress-format-{sample}").read_text(encoding="utf-8")
    if sample.endswith("sql"):
        change_database(home, text)
    with gg.Golfer(home) as golfer:
        if sample.endswith("jsonl"):
            golfer.import_record(text)
        record = golfer.record()
        assert [str(tally.terms) for tally in record.tallies] == [
            "Classic",
            "8x4, Wrap, Tour",
            "Custom, Up",
        ]
        assert [(str(each.date), each.holes_done) for each in record.dailies] == [("2026-12-26", 1)]
        assert [handicap.holes for handicap in golfer.handicaps()] == [1.0]
        assert golfer.practice().source.startswith("Daily 2026-12-26, Daisy Tee")
        card = golfer.start()
        assert (card.kind, card.hole.moves, card.hole.helped) == ("challenge", ("d",), True)
        assert (card.hole.rival, golfer.undone, golfer.settings.ascii) == (6, ("d",), True)
        assert golfer.notices() == ()


def test_holes_of_format_1_are_not_rated_then_or_later(home, quick_caddie):
    change_database(home, FORMAT_1)
    with gg.Golfer(home) as golfer:
        golfer.start()
        golfer.play("d")
        golfer.start(deal=10**20)
        play_all(golfer, best_line(gg.deal(10**20)))
        assert golfer.handicaps() == ()


@pytest.mark.parametrize(
    ("step", "calls"),
    [("tables._write", 0), ("tables._write", 2), ("tables._write", 4), ("file._delete", 1)],
)
def test_a_kill_during_the_migration_loses_nothing(home, step, calls):
    change_database(home, FORMAT_1)
    result = run_python(
        "import os, itertools, garden_golf as gg\n"
        "from garden_golf._store import file, tables\n"
        f"step, count = {step}, itertools.count()\n"
        f"{step} = lambda *given: os._exit(9) if next(count) == {calls} else step(*given)\n"
        f"gg.Golfer({str(home)!r})"
    )
    assert result.returncode == 9
    assert_whole(home)


def test_it_is_migrated_once_and_the_old_tables_are_gone(home):
    change_database(home, FORMAT_1)
    assert_whole(home)
    assert_whole(home)
    assert [file.name for file in home.glob("*old*")] == ["progress-old-1.sqlite3"]
    with closing(sqlite3.connect(home / "progress.sqlite3")) as db:
        assert not db.execute("SELECT * FROM sqlite_master WHERE name = 'rounds'").fetchall()


def test_a_bad_row_of_format_1_costs_only_itself(home):
    change_database(home, FORMAT_1 + "UPDATE results SET score = 'x' WHERE sequence = 1;")
    with gg.Golfer(home) as golfer:
        assert [each.hole.score for each in golfer.holes()] == [1]
        assert golfer.start().hole.moves == ("d",)
        assert "is lost. Holes kept: 1." in golfer.notices()[0]


def test_a_locked_file_of_format_1_is_played_from_and_migrated_later(home):
    change_database(home, FORMAT_1 + "PRAGMA journal_mode = WAL;")
    with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        golfer = gg.Golfer(home)
        golfer.start()
        golfer.redo()
        assert not list(home.glob("*old*"))
    golfer.close()
    with gg.Golfer(home) as later:
        assert later.start().hole.moves == ("d", "d")
        assert len(later.record().unfinished) == 1


@pytest.mark.parametrize(
    "harm", ["DROP TABLE result", "UPDATE round SET card = NULL", "UPDATE round SET kind = 'x'"]
)
def test_format_2_has_each_finished_hole_in_two_tables_and_either_will_do(home, harm):
    change_database(home, f"{FORMAT_2}{harm};")
    with gg.Golfer(home) as golfer:
        deals = {each.hole.score: golfer.reveal(each.number)[0] for each in golfer.holes()}
        assert sorted(deals) == [-13, 2, 4]
        assert deals[-13] == gg.deal(3, "wrap", layout="8x4")
        assert "was damaged" in golfer.notices()[0]


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM holes WHERE number = 4",
        "UPDATE holes SET penalty = 'x' WHERE result NOTNULL",
        "UPDATE rounds SET hole = 77",
    ],
)
def test_a_result_of_format_1_outlasts_the_other_holes_of_its_round(home, harm):
    change_database(home, f"{FORMAT_1}{harm};")
    with gg.Golfer(home) as golfer:
        assert [each.hole.score for each in golfer.holes()] == [5, 1]
        assert "was damaged" in golfer.notices()[0]


def test_a_result_of_format_1_whose_round_is_gone_is_told(home):
    change_database(home, FORMAT_1 + "DELETE FROM rounds WHERE kind = 'deal';")
    with gg.Golfer(home) as golfer:
        assert "is lost. Holes kept: 1." in golfer.notices()[0]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE attempt SET moves = 'x'",
        "UPDATE attempt SET stock = ' '",
        "UPDATE result SET moves = 'x'",
        "UPDATE result SET number = 77",
    ],
)
def test_a_bad_row_of_format_2_neither_loses_a_hole_nor_doubles_one(home, harm):
    change_database(home, f"{FORMAT_2}{harm};")
    with gg.Golfer(home) as golfer:
        assert sorted(each.hole.score for each in golfer.holes()) == [-13, 2, 4]
        assert len(golfer.rounds()) == 4


def test_format_2_is_read_though_only_format_1_has_its_table_of_rounds(home):
    change_database(home, FORMAT_1 + FORMAT_2 + "DROP TABLE round;")
    with gg.Golfer(home) as golfer:
        assert "is lost. Holes kept: 5." in golfer.notices()[0]


def test_a_hole_whose_card_is_lost_does_not_take_the_rating_of_the_first(home):
    change_database(home, FORMAT_2 + "UPDATE round SET card = NULL; UPDATE result SET number = 2;")
    with gg.Golfer(home) as golfer:
        entries = map(json.loads, golfer.export_record().splitlines())
        assert [hole["rated"] for each in entries for hole in each.get("holes", ())] == [""] * 3


def test_a_hole_that_cannot_be_replayed_keeps_its_score(home):
    change_database(home, FORMAT_2.replace("Foundations: JS", "Foundations: J?"))
    with gg.Golfer(home) as golfer:
        with pytest.raises(gg.IllegalMoveError, match="cards were lost"):
            golfer.reveal(1)
        assert golfer.resume(golfer.holes()[0].round_id) is None
        assert "Its scores are kept" in golfer.notices()[0]
        assert len(golfer.holes()) == 3


def test_the_same_old_record_migrated_on_two_machines_is_one_record(home, tmp_path):
    for folder in (home, tmp_path / "other"):
        change_database(folder, FORMAT_2)
    with gg.Golfer(home) as one, gg.Golfer(tmp_path / "other") as other:
        other.start()
        other.redo()
        assert one.import_record(other.export_record()) == gg.Imported(0, 0, True)
        assert one.start().hole.moves == ("d", "d")


def test_a_result_counts_wherever_its_round_says_that_play_is(home):
    change_database(
        home,
        FORMAT_1
        + """UPDATE holes SET result = 'a result' WHERE number = 5;
        INSERT INTO results SELECT 3, 'a result', id, 5, 'd', 7, 0, 0, 0, '' FROM rounds
            WHERE kind = 'course';""",
    )
    assert [hole["score"] for hole in finished_holes()] == [5, 1, 7]


def test_a_course_finished_in_format_1_stays_finished_whatever_its_rows_say(home):
    change_database(home, FORMAT_1 + "UPDATE rounds SET finished = 1;")
    with gg.Golfer(home) as golfer:
        assert golfer.record().courses_open == 2


def test_tables_of_format_1_that_were_left_in_format_2_are_brought_over(home):
    change_database(home, FORMAT_1 + FORMAT_2)
    line = best_line(gg.deal(476066273)).split()
    best = gg.solve(gg.deal(476066273)).best
    change_database(
        home,
        f"""UPDATE rounds SET touched = 999 WHERE kind = 'course';
        UPDATE holes SET moves = '{" ".join(line)}', undone = '', result = 'late' WHERE number = 1;
        INSERT INTO results SELECT 3, 'late', id, 1, '{" ".join(line)}', {best + 1}, {best}, 1, 0,
            '2027-01-01T00:00:00' FROM rounds WHERE kind = 'course';""",
    )
    for _ in range(2):
        assert [hole["score"] for hole in finished_holes()] == [4, -13, 2, 5, 1, best + 1]
    with gg.Golfer(home) as golfer:
        assert golfer.start().hole.moves == tuple(line)


def test_format_3_with_layouts_of_any_kind_opens_whole(golfer):
    golfer.import_record((DATA / "progress-format-3-layouts.jsonl").read_bytes())
    past_exact, mixed, tuft = (golfer.card(round_.id) for round_ in golfer.rounds())
    assert (past_exact.hole.floor, past_exact.hole.best) == (-8, 6)
    assert (mixed.terms.layout, len(mixed.holes), mixed.hole.moves) == (None, 2, ("d",))
    layout = tuft.terms.layout
    assert (layout.name, layout.pack_size, layout.poses[2]) == ("Tuft", 106, (1, 0.5, 15))
    assert golfer.reveal(1)[0] == gg.deal(tuft.hole.deal, layout=layout)
    assert tuft.score == gg.Golfer().start(code=golfer.code(tuft)).hole.rival == -60
