"""Nothing lost: kills, two games at once, locks, and bad disks."""

import json
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import PureWindowsPath
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
from helpers import (
    COMMAND,
    best_line,
    change_database,
    course_script,
    finished_holes,
    play_all,
    play_carelessly,
    play_round,
    posix_only,
    run,
    run_python,
)

import garden_golf as gg
from garden_golf._store.file import uri_of
from garden_golf._store.folder import data_folder

pytestmark = pytest.mark.usefixtures("quick_caddie")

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


@pytest.mark.parametrize("seed", range(8))
def test_a_kill_in_the_middle_of_any_write_loses_no_move_that_was_made(home, seed):
    """The process ends at a random statement: in a move, a refresh of the copy or a repair."""
    run("play", "--deal", 3, stdin=best_line(gg.deal(3)))
    if seed % 2:
        (home / "progress.sqlite3").write_bytes(b"")
    last = random.Random(seed).randrange(150 if seed % 2 else 1200)
    result = run_python(f"""
import itertools, os, sqlite3, garden_golf as gg
connect, count = sqlite3.connect, itertools.count()
def doomed(*given, **options):
    db = connect(*given, **options)
    db.set_trace_callback(lambda _: next(count) == {last} and os._exit(9))
    return db
sqlite3.connect = doomed
while True:
    with gg.Golfer({str(home)!r}) as golfer:
        golfer.start(deal=2)
        for move in {BEST.split()}:
            golfer.play(move)
            print(move, flush=True)
""")
    assert result.returncode == 9
    with gg.Golfer(home) as golfer:
        first, *cards = (golfer.card(each.id) for each in reversed(golfer.rounds()))
    saved, made = [move for card in cards for move in card.hole.moves], result.stdout.split()
    assert (first.finished, saved[: len(made)]) == (True, made)
    assert len(saved) <= len(made) + 1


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
    change_database(home, "PRAGMA user_version = 4")
    before = {file: file.read_bytes() for file in home.glob("*.sqlite3*")}
    result = run("play", "--deal", 2, "--new", stdin=BEST)
    assert "newer" in result.stderr
    assert "3 stars" in result.stdout
    assert {file: file.read_bytes() for file in home.glob("*.sqlite3*")} == before


def test_a_newer_format_is_not_exported_over_a_good_export(home, tmp_path):
    run("play", "--deal", 2, stdin=BEST)
    run("progress", "export", file := tmp_path / "mine")
    good = file.read_bytes()
    change_database(home, "PRAGMA user_version = 4")
    result = run("progress", "export", file, "--force")
    assert (result.exit_code, file.read_bytes()) == (2, good)
    assert "newer" in result.stderr.splitlines()[-1]


def test_a_game_that_is_stopped_while_it_opens_the_record_keeps_no_other_waiting(home):
    run("play", "--deal", 2, stdin=BEST)
    with FileLock(home / "progress.lock"):
        began = time.monotonic()
        with gg.Golfer(home) as golfer:
            assert time.monotonic() - began < 30
            play_round(golfer, deal=3)
            assert (len(golfer.holes()), golfer.saved, golfer.notices()) == (2, True, ())
    assert len(finished_holes()) == 2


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
        assert len(golfer.holes()) == 2
        assert "Cannot save" in golfer.notices()[0]
        (home / "progress.lock").rmdir()
    assert golfer.saved
    assert len(finished_holes()) == 2


def test_a_new_record_that_is_saved_late_is_not_said_to_have_gone(home):
    (home / "progress.lock").mkdir(parents=True)
    with gg.Golfer(home) as golfer:
        play_round(golfer, deal=2)
        assert "Cannot save" in golfer.notices()[0]
        (home / "progress.lock").rmdir()
    assert (golfer.notices(), len(finished_holes())) == ((), 1)


def test_a_game_that_could_only_read_leaves_no_file_open(home, monkeypatch):
    run("play", "--deal", 2, stdin="d")
    (home / "progress.lock").unlink(missing_ok=True)
    (home / "progress.lock").mkdir()
    opened, connect = [], sqlite3.connect

    def noted(target, **options):
        db = connect(target, **options)
        if target != ":memory:":
            opened.append(db)
        return db

    monkeypatch.setattr("sqlite3.connect", noted)
    gg.Golfer(home).close()
    assert opened
    for db in opened:
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            db.cursor()


def test_closing_frees_a_record_that_could_not_be_written(home):
    (home / "progress.lock").mkdir(parents=True)
    with gg.Golfer(home) as golfer:
        memory = golfer._store._memory
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        memory.cursor()


@pytest.mark.skipif(sys.version_info < (3, 13), reason="no warning of an unclosed database")
def test_a_record_in_memory_needs_no_closing(home):
    result = run_python(
        "import gc, sqlite3, warnings, garden_golf as gg; warnings.simplefilter('always')\n"
        "gg.Golfer().start(deal=2)\n"
        f"with gg.Golfer({str(home)!r}) as golfer:\n"
        "    other = sqlite3.connect(golfer.folder / 'progress.sqlite3')\n"
        "    other.execute('BEGIN IMMEDIATE'); golfer.start(deal=2); other.close()\n"
        "gc.collect()"
    )
    assert result.stderr == ""


@posix_only("a limit on the size of files")
@pytest.mark.parametrize("room", [0, 100, 20_000, 60_000])
@pytest.mark.parametrize("was_killed", [False, True])
@pytest.mark.usefixtures("quick_caddie")
def test_on_a_full_disk_the_record_shows_whole_and_the_game_goes_on(home, room, was_killed):
    import resource

    run("play", "--deal", 2, stdin=BEST)
    run("stats")  # Rating the hole is slow in another process.
    if was_killed:  # This hole is then in the log alone.
        code = f"g = gg.Golfer({str(home)!r}); g.start(deal=2); [*map(g.play, {BEST.split()})]"
        run_python(f"import os, garden_golf as gg; {code}; os._exit(0)")

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    command = [*COMMAND, "stats", "--json"]
    stats = subprocess.run(command, capture_output=True, preexec_fn=limit_files, check=True).stdout
    assert len(json.loads(stats)["holes"]) == 1 + was_killed
    output, messages = start_game("--deal", "2", "--new", preexec_fn=limit_files).communicate(BEST)
    assert messages.count("Cannot save") == 1
    assert "3 stars" in output
    assert len(finished_holes()) == 1 + was_killed + (room > 100)
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize(
    "lock", ["BEGIN IMMEDIATE", "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"]
)
@pytest.mark.parametrize("end", ["golfer.close()", "os._exit(0)"])
def test_moves_made_under_another_programs_lock_are_there_at_the_next_start(home, lock, end):
    run("play", "--deal", 2, stdin=BEST)
    with ExitStack() as others:
        for file in home.glob("*.sqlite3"):
            other = others.enter_context(closing(sqlite3.connect(file, isolation_level=None)))
            other.executescript(lock)
        for holes in (2, 3):
            result = run_python(
                f"import os, garden_golf as gg; golfer = gg.Golfer({str(home)!r})\n"
                f"golfer.start(deal=2); [*map(golfer.play, {BEST.split()})]\n"
                f"print(len(golfer.holes()), golfer.saved, golfer.notices(), flush=True); {end}"
            )
            assert result.stdout == f"{holes} True ()\n"
    assert len(finished_holes()) == 3
    assert not list(home.glob("*waiting*"))


def test_a_round_that_another_game_moved_on_during_a_lock_loses_no_hole(home, golfer):
    golfer.start(deal=2)
    with gg.Golfer(home) as second:
        second.resume()
        with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            play_all(golfer, BEST)
            play_carelessly(second)
    golfer.close()
    assert len(finished_holes()) == 2


def test_an_sqlite_with_no_upsert_will_do(home, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(statements.append)
        return db

    monkeypatch.setattr("sqlite3.connect", traced)
    run("play", "--deal", 2, stdin=BEST)
    assert len(finished_holes()) == 1
    assert not re.search("ON CONFLICT|RETURNING| OVER |sqlite_schema", "\n".join(statements))


def test_a_windows_share_is_named_without_a_host():
    uri = uri_of(PureWindowsPath(r"\\server\share\my golf"))
    assert (urlsplit(uri).netloc, urlsplit(uri).path) == ("", "//server/share/my%20golf")


def test_any_folder_name_will_do(tmp_path):
    for holes in (1, 2):
        with gg.Golfer(tmp_path / "é %41#&='[x]") as golfer:
            play_round(golfer, deal=2)
            assert (len(golfer.holes()), golfer.notices()) == (holes, ())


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
    assert deals == ["3", "2"]
    assert bool(golfer.notices()) == (loss != "set aside")


def test_progress_goes_to_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("GARDEN_GOLF_HOME")
    monkeypatch.setattr("garden_golf._store.folder.is_macos", lambda: False)
    asked = []

    def user_data_path(name, **_):
        asked.append(name)
        return tmp_path / "data"

    monkeypatch.setattr("platformdirs.user_data_path", user_data_path)
    run(stdin="d")
    assert asked == ["garden-golf"]
    assert (tmp_path / "data" / "progress.sqlite3").exists()


def test_macos_has_one_folder_and_a_record_in_the_other_is_brought_over(monkeypatch, tmp_path):
    usual = tmp_path / "home/Library/Application Support/garden-golf"
    for deal, folder in ((2, usual), (3, tmp_path / "xdg/garden-golf")):
        with gg.Golfer(folder) as golfer:
            play_round(golfer, deal=deal)
    monkeypatch.delenv("GARDEN_GOLF_HOME")
    monkeypatch.setattr("garden_golf._store.folder.is_macos", lambda: True)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    assert data_folder() == usual
    monkeypatch.delenv("XDG_DATA_HOME")
    assert [hole["deal"] for hole in finished_holes()] == ["2", "3"]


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
