"""Nothing lost: kills, two games at once, locks, and bad disks."""

import random
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from helpers import (
    COMMAND,
    best_line,
    change_database,
    course_script,
    finished_holes,
    play_all,
    play_round,
    posix_only,
    run,
)

import garden_golf as gg

BEST = best_line(gg.deal(2))
# Without its last `n`, after which the coach would go over the whole card.
ROUND = course_script(gg.load_course(1)).removesuffix("n\n") + "\n"
open_files_can_go = posix_only("Windows does not let an open file be deleted or replaced")


def start_game(*options, **more):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, "play", *options]
    return subprocess.Popen(command, encoding="utf-8", errors="replace", **pipes, **more)


@pytest.mark.parametrize("seed", range(5))
def test_a_killed_game_resumes_at_its_last_move(home, seed):
    moves = [word for word in ROUND.split() if word != "n"]
    with start_game("--course", "1") as game:
        game.stdin.write(ROUND)
        game.stdin.flush()
        reported, enough = 0, random.Random(seed).randrange(1, 300)
        for line in game.stdout:
            reported += line.startswith(("Drew", "Played"))
            if reported == enough:
                game.kill()
    with gg.Golfer(home) as golfer:
        saved = [move for hole in golfer.resume().holes for move in hole.moves]
        assert golfer.notices() == ()
    assert saved == moves[: len(saved)]
    assert reported <= len(saved) <= reported + 1


def test_games_running_at_once_lose_no_hole():
    games = [start_game("--course", "1") for _ in range(3)]
    for game in games:
        assert game.stdout.readline().startswith("Window Box")
    for game in games:
        game.stdin.write(ROUND)
        game.stdin.flush()
    for game in games:
        game.communicate(timeout=100)
    assert len(finished_holes()) == 27


def test_a_round_that_splits_does_not_count_its_earlier_holes_twice(home):
    first, second = ROUND.split("\n")[:2]
    run("play", "--course", 1, stdin=first)
    with gg.Golfer(home) as one, gg.Golfer(home) as other:
        one.start()
        other.start()
        for move in second.split()[:-1]:
            one.play(move)
            other.play(move)
        assert one.scorecard.id != other.scorecard.id
    assert [hole["name"] for hole in finished_holes()] == ["Daisy Tee", "Tulip Row", "Tulip Row"]


def test_resume_takes_up_what_another_game_has_played(golfer):
    golfer.start(deal=2)
    run(stdin="d d")
    assert golfer.resume().hole.moves == ("d", "d")
    golfer.play("d")
    assert len(golfer.record().unfinished) == 1


def test_a_newer_format_is_left_untouched(home):
    run("play", "--deal", 2, stdin="d")
    change_database(home, "PRAGMA user_version = 3")
    before = {file: file.read_bytes() for file in home.glob("*.sqlite3*")}
    result = run("play", "--deal", 2, stdin=BEST)
    assert "newer" in result.stderr
    assert "3 stars" in result.stdout
    assert {file: file.read_bytes() for file in home.glob("*.sqlite3*")} == before


def test_the_game_goes_on_where_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    result = run("play", "--deal", 2, stdin="d")
    assert result.stderr.count("Cannot save") == 1
    assert "Drew" in result.stdout
    assert "is saved" not in result.stdout


def test_a_folder_that_cannot_be_written_is_read_and_written_later(home):
    run("play", "--deal", 2, stdin=BEST)
    (home / "progress.lock").unlink(missing_ok=True)
    (home / "progress.lock").mkdir()  # Permissions would not stop root.
    with gg.Golfer(home) as golfer:
        play_round(golfer, deal=3)
        assert (len(golfer.holes()), golfer.saved) == (2, False)
        (home / "progress.lock").rmdir()
    assert golfer.saved
    assert len(finished_holes()) == 2


@posix_only("a limit on the size of files")
def test_the_game_goes_on_when_the_disk_fills():
    import resource

    run("play", "--deal", 2, stdin=BEST)

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    output, messages = start_game("--deal", "2", preexec_fn=limit_files).communicate(BEST)
    assert "Cannot save" in messages
    assert "3 stars" in output
    assert finished_holes()[0]["stars"] == 3


def test_another_programs_lock_is_not_waited_for_and_nothing_is_lost(home, golfer):
    golfer.start(deal=2)
    waits = []
    golfer._store.database._db.set_trace_callback(waits.append)
    with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_all(golfer, BEST)
        golfer.start(deal=3)
        golfer.play("d")
        assert not golfer.saved
        assert golfer.start(deal=3).hole.moves == ("d",)
        with gg.Golfer(home) as reader:
            assert reader.record().unfinished[0].title == "Deal 2"
    before_writes = [waits[n - 1] for n, query in enumerate(waits) if query == "BEGIN IMMEDIATE"]
    assert set(before_writes[1:]) == {"PRAGMA busy_timeout = 0"}
    assert golfer.saved
    assert len(finished_holes()) == 1


@open_files_can_go
@pytest.mark.parametrize("loss", ["file", "folder", "set aside", "emptied"])
def test_a_game_notices_that_its_file_has_gone(home, golfer, loss):
    play_round(golfer, deal=3)
    golfer.start(deal=2)
    golfer.play(BEST[0])
    file = home / "progress.sqlite3"
    if loss == "file":
        file.unlink()
    elif loss == "folder":
        shutil.rmtree(home)
    elif loss == "emptied":
        subprocess.run(["truncate", "-s", "0", file], check=True)
    else:
        subprocess.run(["sh", "-c", f"mkdir aside && mv '{file}'* aside"], check=True)
        run("play", "--deal", 5, stdin="d")
    play_all(golfer, BEST[1:])
    assert golfer.saved
    deals = [hole["deal"] for hole in finished_holes()]
    assert deals[-1] == "2"
    if loss != "emptied":
        assert deals == ["3", "2"]
    assert golfer.notices()


def test_progress_goes_to_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("GARDEN_GOLF_HOME")
    asked = []

    def user_data_path(name, **_):
        asked.append(name)
        return tmp_path / "data"

    monkeypatch.setattr("platformdirs.user_data_path", user_data_path)
    run(stdin="d")
    assert asked == ["garden-golf"]
    assert (tmp_path / "data" / "progress.sqlite3").exists()


def test_a_course_finished_under_a_lock_opens_the_next(home, golfer, quick_caddie):
    with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert golfer.split(play_round(golfer, course=1))
        assert not golfer.start(course=2).practice


def test_a_game_that_is_overtaken_is_told(home, golfer):
    golfer.start(daily=True)
    with gg.Golfer(home) as other:
        other.start(daily=True)
        other.play("d")
    golfer.play("d")
    assert not golfer.scorecard.official
    assert "goes on as a replay" in golfer.notices()[0]
