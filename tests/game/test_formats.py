"""Every format of saved progress opens whole."""

import sqlite3
from contextlib import closing

import pytest
from helpers import DATA, best_line, change_database, finished_holes, play_all, run_python

import garden_golf as gg

FORMAT_1 = (DATA / "progress-format-1.sql").read_text()


def assert_whole(home):
    assert [(hole["score"], hole["helped"], hole["deal"]) for hole in finished_holes()] == [
        (5, True, str(10**20)),
        (1, False, str(gg.load_course(1).holes[0].deal)),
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


def test_format_2_opens_whole(home):
    change_database(home, (DATA / "progress-format-2.sql").read_text(encoding="utf-8"))
    with gg.Golfer(home) as golfer:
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


@pytest.mark.parametrize("rows", [0, 1, 4, 7])
def test_a_kill_during_the_migration_loses_nothing(home, rows):
    change_database(home, FORMAT_1)
    result = run_python(
        "import os, itertools, garden_golf as gg\n"
        "from garden_golf._game.store import salvage\n"
        "insert, count = salvage.insert, itertools.count()\n"
        f"salvage.insert = lambda *row: os._exit(9) if next(count) == {rows} else insert(*row)\n"
        f"gg.Golfer({str(home)!r})"
    )
    assert result.returncode == 9
    assert_whole(home)


def test_a_bad_row_of_format_1_costs_only_itself(home):
    change_database(home, FORMAT_1 + "UPDATE results SET score = 'x' WHERE sequence = 1;")
    with gg.Golfer(home) as golfer:
        assert [each.hole.score for each in golfer.holes()] == [1]
        assert golfer.start().hole.moves == ("d",)
        assert "Lost: 1 finished hole." in golfer.notices()[0]


def test_a_locked_file_of_format_1_is_played_from_and_migrated_later(home):
    change_database(home, FORMAT_1 + "PRAGMA journal_mode = WAL;")
    with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        golfer = gg.Golfer(home)
        golfer.start()
        golfer.redo()
        assert not golfer.saved
    golfer.close()
    with gg.Golfer(home) as later:
        assert later.start().hole.moves == ("d", "d")
        assert len(later.record().unfinished) == 1


@pytest.mark.parametrize(
    "harm",
    ["DELETE FROM rounds", "UPDATE rounds SET rules = 'x'", "UPDATE rounds SET title = x'00'"],
)
def test_results_of_format_1_outlive_their_round(home, harm):
    change_database(home, f"{FORMAT_1}{harm};")
    with gg.Golfer(home) as golfer:
        assert [(each.title, each.hole.score) for each in golfer.holes()] == [
            ("A recovered round", 5),
            ("Window Box", 1),
        ]
        assert golfer.start(course=1, tour=True).index == 1


def test_a_course_finished_in_format_1_stays_finished_whatever_its_rows_say(home):
    change_database(home, FORMAT_1 + "UPDATE rounds SET finished = 1;")
    with gg.Golfer(home) as golfer:
        assert golfer.record().courses_open == 2


def test_what_an_old_game_saves_after_the_migration_is_brought_over(home):
    change_database(home, FORMAT_1)
    assert_whole(home)
    line = best_line(gg.load_course(1).holes[1].position).split()
    best = gg.solve(gg.load_course(1).holes[1].position).best
    change_database(
        home,
        f"""UPDATE rounds SET revision = revision + 50 WHERE kind = 'course';
        UPDATE holes SET moves = '{" ".join(line)}', undone = '', result = 'late' WHERE number = 1;
        INSERT INTO results SELECT 3, 'late', id, 1, '{" ".join(line)}', {best + 1}, {best}, 1, 0,
            '2027-01-01T00:00:00' FROM rounds WHERE kind = 'course';""",
    )
    for _ in range(2):
        assert [hole["score"] for hole in finished_holes()] == [5, 1, best + 1]
    with gg.Golfer(home) as golfer:
        assert golfer.start().hole.moves == tuple(line)
