"""Nothing lost: kills, two games at once, and bad files and disks."""

import random
import resource
import sqlite3
import subprocess
from contextlib import closing

import pytest
from helpers import COMMAND, DATA, best_line, course_script, finished_holes, run

import garden_golf as gg
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.store.progress import Progress

BEST = best_line(gg.deal(2))


def start_game(*options, **more):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, "play", *options], text=True, **pipes, **more)


def change_database(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "progress.sqlite3")) as db:
        db.executescript(script)


def test_format_1_opens_whole(home):
    change_database(home, (DATA / "progress-format-1.sql").read_text())
    holes = finished_holes()
    assert [(hole["score"], hole["helped"], hole["deal"]) for hole in holes] == [
        (5, True, str(10**20)),
        (1, False, str(gg.load_course(1).holes[0].deal)),
    ]
    with Progress() as progress:
        round_ = progress.latest_round()
        assert progress.settings.brief
    assert (round_.title, round_.game, round_.index) == ("Window Box", "Classic, Tour", 1)
    assert (round_.hole.moves, round_.hole.undone, round_.hole.penalty) == (["d"], ["d"], 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_killed_game_resumes_at_its_last_move(seed):
    script = course_script(gg.load_course(1))
    moves = [word for word in script.split() if word != "n"]
    with start_game("--course", "1") as game:
        game.stdin.write(script)
        game.stdin.flush()
        reported, enough = 0, random.Random(seed).randrange(1, 300)
        for line in game.stdout:
            reported += line.startswith(("Drew", "Played"))
            if reported == enough:
                game.kill()
    with Progress() as progress:
        saved = [move for hole in progress.latest_round().holes for move in hole.moves]
        assert progress.take_notices() == []
    assert saved == moves[: len(saved)]
    assert reported <= len(saved) <= reported + 1


def test_games_running_at_once_lose_no_hole():
    games = [start_game("--course", "1") for _ in range(3)]
    for game in games:
        assert game.stdout.readline().startswith("Window Box")
    for game in games:
        game.stdin.write(course_script(gg.load_course(1)))
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [""] * 3
    assert len(finished_holes()) == 27


def test_a_round_that_splits_does_not_count_its_earlier_holes_twice():
    first, second = course_script(gg.load_course(1)).split("\n")[:2]
    run("play", "--course", 1, stdin=first)
    with Progress() as one, Progress() as other:
        rounds = [(progress, Clubhouse(progress).where_left_off()) for progress in (one, other)]
        for move in second.split()[:-1]:
            for progress, round_ in rounds:
                round_.play(move)
                progress.save(round_)
    assert [hole["name"] for hole in finished_holes()] == ["Daisy Tee", "Tulip Row", "Tulip Row"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"not a database" * 99,
        lambda d: d[:5000],
        lambda d: d[:8192] + bytes(len(d) - 8192),
    ],
)
def test_a_damaged_file_is_kept_aside(home, damage):
    file = home / "progress.sqlite3"
    for attempt in (1, 2):
        run("play", "--deal", 2, stdin="d")
        damaged = damage(file.read_bytes())
        file.write_bytes(damaged)
        result = run("play", "--deal", 2, stdin=BEST)
        assert f"progress-damaged-{attempt}" in result.stderr
        assert (home / f"progress-damaged-{attempt}.sqlite3").read_bytes() == damaged
        assert len(finished_holes()) == 1


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE holes SET moves = '9 9'",
        "UPDATE holes SET board = 7",
        "UPDATE holes SET name = CAST(x'ff' AS TEXT)",
        "UPDATE rounds SET hole = 4",
        "DROP TABLE holes",
    ],
)
def test_rows_that_make_no_sense_are_damage_too(home, change):
    run("play", "--deal", 2, stdin="d")
    change_database(home, change)
    result = run(stdin="d")
    assert (result.exit_code, "damaged" in result.stderr) == (0, True)
    assert (home / "progress-damaged-1.sqlite3").exists()


def test_a_newer_format_is_left_untouched(home):
    run("play", "--deal", 2, stdin="d")
    change_database(home, "PRAGMA user_version = 2")
    before = {file: file.read_bytes() for file in home.iterdir()}
    result = run("play", "--deal", 2, stdin=BEST)
    assert "newer" in result.stderr
    assert "3 stars" in result.stdout
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_the_game_goes_on_where_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    result = run("play", "--deal", 2, stdin=BEST)
    assert result.stderr.count("Cannot save") == 1
    assert "3 stars" in result.stdout


def test_a_folder_that_cannot_be_written_is_still_read(home):
    run("play", "--deal", 2, stdin=BEST)
    (home / "progress.lock").unlink()
    (home / "progress.lock").mkdir()  # Permissions would not stop root.
    assert len(finished_holes()) == 1


def test_the_game_goes_on_when_the_disk_fills():
    run("play", "--deal", 2, stdin=BEST)

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    output, messages = start_game("--deal", "2", preexec_fn=limit_files).communicate(BEST)
    assert "Cannot save" in messages
    assert "3 stars" in output
    assert finished_holes()[0]["stars"] == 3


def test_what_could_not_be_saved_is_saved_when_it_can_be():
    with Progress() as progress:
        round_ = Clubhouse(progress).numbered_deal(2, gg.GOLF, None)
        progress.database._connection.execute("PRAGMA query_only = 1")
        for move in BEST.split():
            round_.play(move)
            progress.save(round_)
        assert not progress.database.saving
        progress.database._connection.execute("PRAGMA query_only = 0")
        Clubhouse(progress).numbered_deal(3, gg.GOLF, None)
        assert progress.database.saving
    assert len(finished_holes()) == 1


def test_progress_goes_to_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("GARDEN_GOLF_HOME")
    run(stdin="d")
    assert len(list((tmp_path / "home").rglob("garden-golf/progress.sqlite3"))) == 1
