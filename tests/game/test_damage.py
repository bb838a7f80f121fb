"""Damage costs only what is damaged."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from helpers import change_database, play_round, run

import garden_golf as gg

PAGE = 4096


@pytest.fixture(scope="module")
def sound_folder(tmp_path_factory):
    """Three courses finished, and two draws into the fourth."""
    folder = tmp_path_factory.mktemp("sound")
    with gg.Golfer(folder) as golfer:
        golfer.change_settings(brief=True)
        for course in (1, 2, 3):
            play_round(golfer, course=course)
        golfer.start()
        golfer.play("d")
        golfer.play("d")
    return folder


@pytest.fixture
def file(home, sound_folder):
    shutil.copytree(sound_folder, home)
    return home / "progress.sqlite3"


def survivors(home):
    """Courses open, holes finished, moves of the round in play; and what the player was told."""
    with gg.Golfer(home) as golfer:
        found = golfer.record().courses_open, len(golfer.holes()), golfer.start().hole.moves
        assert golfer.saved
        return found, " ".join(golfer.notices())


def root_pages(file, kind):
    with closing(sqlite3.connect(file)) as db:
        return dict(db.execute("SELECT name, rootpage FROM sqlite_master WHERE type = ?", (kind,)))


def zeroed(data, page):
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


def test_any_index_can_be_lost_for_nothing(home, file):
    sound = file.read_bytes()
    for number, page in enumerate(root_pages(file, "index").values(), 1):
        file.write_bytes(zeroed(sound, page))
        found, notice = survivors(home)
        assert found == (4, 27, ("d", "d"))
        assert "Nothing was lost" in notice
        assert (home / f"progress-damaged-{number}.sqlite3").read_bytes() == zeroed(sound, page)


def test_no_page_but_the_first_can_close_a_course(home, file):
    sound = file.read_bytes()
    holes_kept = []
    for page in range(2, len(sound) // PAGE + 1):
        file.write_bytes(zeroed(sound, page))
        (courses, holes, _), notice = survivors(home)
        assert courses == 4
        assert ("finished holes" in notice) == (holes < 27)
        holes_kept.append(holes)
    # One page of results costs its own few; only the root of their table costs them all.
    assert sorted(holes_kept)[1] >= 16
    assert len(set(holes_kept)) >= 3


@pytest.mark.parametrize(
    ("change", "holes", "moves", "lost"),
    [
        ("UPDATE round SET card = '{' WHERE subject = '4'", 27, (), "1 round's card"),
        ("UPDATE round SET card = replace(card, '\"d d\"', '\"9 9\"')", 27, (), "1 hole's moves"),
        ("UPDATE round SET card = replace(card, 'Talon', 'T')", 27, ("d", "d"), "Nothing"),
        ("UPDATE round SET kind = 'picnic' WHERE subject = '4'", 27, (), "1 round's card"),
        ("UPDATE round SET terms = '[' WHERE subject = '2'", 27, ("d", "d"), "1 round's card"),
        ("UPDATE result SET name = CAST(x'ff' AS TEXT) WHERE rowid = 3", 27, ("d", "d"), "Nothing"),
        ("UPDATE result SET deal = 'x' WHERE rowid = 3", 26, ("d", "d"), "1 finished hole."),
        (
            "PRAGMA ignore_check_constraints = 1; UPDATE result SET score = 'x' WHERE rowid = 3",
            26,
            ("d", "d"),
            "1 finished hole.",
        ),
        ("DROP TABLE round", 27, (), "some rounds' cards"),
        ("PRAGMA user_version = 0", 27, ("d", "d"), "Nothing"),
    ],
)
def test_a_row_that_makes_no_sense_costs_that_row(home, file, change, holes, moves, lost):
    change_database(home, change)
    found, notice = survivors(home)
    assert found == (4, holes, moves)
    assert lost in notice
    assert (home / "progress-damaged-1.sqlite3").exists()
    assert survivors(home) == (found, "")


def test_a_result_that_cannot_be_replayed_keeps_its_score(home, file):
    change_database(home, "UPDATE result SET moves = '9 9' WHERE rowid = 3")
    with gg.Golfer(home) as golfer:
        with pytest.raises(gg.IllegalMoveError, match="cards were lost"):
            golfer.reveal(3)
        assert len(golfer.holes()) == 27


def test_a_file_cut_short_keeps_what_is_there(home, file):
    file.write_bytes(file.read_bytes()[: -3 * PAGE])
    (courses, holes, _), notice = survivors(home)
    assert (courses, holes > 9, "was damaged" in notice) == (4, True, True)


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "had been emptied"), (b"not a database" * 99, "was damaged")]
)
def test_a_file_with_nothing_in_it_is_noticed_and_kept(home, file, data, words):
    file.write_bytes(data)
    result = run(stdin="d")
    assert (result.exit_code, words in result.stderr) == (0, True)
    assert (home / "progress-damaged-1.sqlite3").read_bytes() == data
    assert survivors(home) == ((1, 0, ("d",)), "")


def test_a_fault_of_our_own_is_not_taken_for_damage(home, file, monkeypatch):
    monkeypatch.setattr("garden_golf._game.store.record._streak", None)
    with gg.Golfer(home) as golfer, pytest.raises(TypeError):
        golfer.record()
    assert not list(home.glob("*damaged*"))
