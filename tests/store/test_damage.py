"""Damage costs no hole that the copy holds, and with no copy every loss is told."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from helpers import DATA, best_line, change_database, play_all, play_round, run

import garden_golf as gg
from garden_golf._store.queries import Query

PAGE = 4096
FILE, COPY = "progress.sqlite3", "progress-copy.sqlite3"


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """Three courses finished, and two draws into the fourth."""
    folder = tmp_path_factory.mktemp("sound")
    with gg.Golfer(folder) as golfer:
        golfer.change_settings(brief=True)
        for course in (1, 2, 3):
            play_round(golfer, course=course)
        golfer.start()
        play_all(golfer, "d d")
    return folder


def survivors(home):
    """All that the player can see, and what they were told."""
    with gg.Golfer(home) as golfer:
        card = golfer.resume()
        record = golfer.record()
        found = golfer.holes(), record.tallies, record.courses, record.courses_open
        assert golfer.saved
        return (*found, card and card.hole.moves, golfer.settings), " ".join(golfer.notices())


def damaged(data, seed):
    """Every page zeroed in turn; then cuts, changed bits, noise and pages in the wrong place."""
    chance, pages = random.Random(seed), range(0, len(data), PAGE)

    def overwritten(at, part):
        return data[:at] + part + data[at + len(part) :]

    yield from (b"", b"not a database" * 99, data[:-1])
    yield from (overwritten(at, bytes(PAGE)) for at in pages)
    for _ in range(8):
        at, page = chance.randrange(len(data)), chance.choice(pages)
        yield data[:at]
        yield overwritten(at, bytes([data[at] ^ 1 << chance.randrange(8)]))
        yield overwritten(at, chance.randbytes(300))
        yield overwritten(page + chance.randrange(8, 24), chance.randbytes(2))
        yield overwritten(chance.choice(pages), data[page : page + PAGE])


def leave_unchecked(monkeypatch, size, tried=0):
    """Files of that size count as large."""
    monkeypatch.setattr("garden_golf._store.file._CHECKED_BYTES", size)
    monkeypatch.setattr("garden_golf._store.file._TRIED_ENTRIES", tried)


def folder_with(home, **files):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    for name, data in files.items():
        (home / name).write_bytes(data)
    return home


@pytest.mark.parametrize(("harmed", "spared"), [(FILE, COPY), (COPY, FILE)])
def test_any_damage_to_one_file_costs_nothing(home, sound, harmed, spared):
    whole = {name: (sound / name).read_bytes() for name in (FILE, COPY)}
    expected, _ = survivors(folder_with(home, **whole))
    assert len(expected[0]) == 27
    for data in damaged(whole[harmed], seed=1):
        found, notice = survivors(folder_with(home, **whole | {harmed: data}))
        assert found == expected
        if notice:
            assert "restored from its copy" in notice
            assert (home / "progress-damaged-1.sqlite3").read_bytes() == data
        (home / spared).unlink()
        assert survivors(home)[0] == expected


@pytest.mark.parametrize("version", [1, 2, 3])
def test_with_no_copy_a_lost_hole_is_told(home, sound, version):
    if version < 3:
        change_database(home, (DATA / f"progress-format-{version}.sql").read_text("utf-8"))
    whole = ((home if version < 3 else sound) / FILE).read_bytes()
    count, kept = len(survivors(folder_with(home, **{FILE: whole}))[0][0]), []
    for data in damaged(whole, seed=version):
        (holes, *_), notice = survivors(folder_with(home, **{FILE: data}))
        assert len(holes) == count or f"is lost. Holes kept: {len(holes)}." in notice
        kept.append(len(holes))
    assert kept.count(count) > len(kept) / 2


def test_a_large_file_is_not_checked_first_and_is_mended_as_it_is_used(home, sound, monkeypatch):
    leave_unchecked(monkeypatch, 0)
    whole = {name: (sound / name).read_bytes() for name in (FILE, COPY)}
    expected, _ = survivors(folder_with(home, **whole))
    for name, data in whole.items():
        for at in range(0, len(data), PAGE):
            zeroed = data[:at] + bytes(PAGE) + data[at + PAGE :]
            assert survivors(folder_with(home, **whole | {name: zeroed}))[0] == expected


def with_bit_changed(data, at, bit):
    return data[:at] + bytes([data[at] ^ bit]) + data[at + 1 :]


@pytest.mark.parametrize(("at", "bit"), [(18, 64), (60, 1), (61, 1)])
@pytest.mark.parametrize(("harmed", "checked"), [(FILE, 10**9), (FILE, 0), (COPY, 10**9)])
def test_a_header_that_forbids_writing_or_has_a_wild_format_is_damage(
    home, sound, monkeypatch, at, bit, harmed, checked
):
    leave_unchecked(monkeypatch, checked)
    shutil.copytree(sound, home)
    (home / harmed).write_bytes(with_bit_changed((sound / harmed).read_bytes(), at, bit))
    with gg.Golfer(home) as golfer:
        play_round(golfer, deal=2)
        assert ("restored from its copy" in "".join(golfer.notices())) == (harmed == FILE)
    assert not list(home.glob("*waiting*"))
    (home / FILE).unlink()
    assert len(survivors(home)[0][0]) == 28


def test_a_file_that_may_be_newer_is_left_alone_and_its_copy_is_shown(home, sound):
    files = {FILE: with_bit_changed((sound / FILE).read_bytes(), 63, 4)}
    files[COPY] = (sound / COPY).read_bytes()
    with gg.Golfer(folder_with(home, **files)) as golfer:
        play_round(golfer, deal=2)
        assert (len(golfer.holes()), golfer.saved) == (28, False)
    assert {file.name: file.read_bytes() for file in home.glob("*.sqlite3")} == files
    change_database(home, f"ATTACH '{home / COPY}' AS copy; PRAGMA copy.user_version = 7")
    with gg.Golfer(home) as golfer:
        assert golfer.holes() == ()


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_byte_that_is_not_text_in_a_tables_definition_is_damage(home, version):
    change_database(home, (DATA / f"progress-format-{version}.sql").read_text("utf-8"))
    data = (home / FILE).read_bytes()
    data = with_bit_changed(data, data.index(b"CREATE TABLE") + len("CREATE "), 128)
    assert "was damaged" in survivors(folder_with(home, **{FILE: data}))[1]


def with_a_round_zeroed(data):
    at = data.rindex(b'"holes":') // PAGE * PAGE
    return data[:at] + bytes(PAGE) + data[at + PAGE :]


def test_a_large_damaged_file_that_is_locked_is_played_from_and_mended_later(
    home, sound, monkeypatch
):
    leave_unchecked(monkeypatch, 0)
    shutil.copytree(sound, home)
    (home / FILE).write_bytes(with_a_round_zeroed((sound / FILE).read_bytes()))
    with closing(sqlite3.connect(home / FILE, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with gg.Golfer(home) as golfer:
            locked = golfer.export_record()
    with gg.Golfer(home) as golfer:
        assert (golfer.export_record(), len(golfer.holes())) == (locked, 27)
        assert "restored from its copy" in golfer.notices()[0]


def test_a_loss_is_told_if_the_file_has_gone_and_a_large_copy_is_damaged(home, sound, monkeypatch):
    leave_unchecked(monkeypatch, 0)
    copy = with_a_round_zeroed((sound / COPY).read_bytes())
    (holes, *_), notice = survivors(folder_with(home, **{COPY: copy}))
    assert f"is lost. Holes kept: {len(holes)}." in notice


def test_a_loss_is_told_if_the_file_could_not_be_mended_at_first(home, sound):
    folder_with(home, **{FILE: with_a_round_zeroed((sound / FILE).read_bytes())})
    (home / "progress.lock").mkdir()
    with gg.Golfer(home) as golfer:
        (home / "progress.lock").rmdir()
    assert "is lost. Holes kept:" in golfer.notices()[-1]


def test_damage_that_passes_sqlites_check_is_mended_once(home, sound):
    expected, _ = survivors(shutil.copytree(sound, home))
    change_database(home, "UPDATE hole SET longest_run = 'x'")
    assert survivors(home)[0] == expected
    assert [file.name for file in home.glob("*damaged*")] == ["progress-damaged-1.sqlite3"]


def test_damage_to_a_large_copy_is_found_in_time_and_mended(home, sound, monkeypatch):
    leave_unchecked(monkeypatch, 0, tried=3)
    whole = {name: (sound / name).read_bytes() for name in (FILE, COPY)}
    folder_with(home, **whole | {COPY: whole[COPY].replace(b"Window Box", b"Window Fox")})
    for _ in range(60):  # Each has a chance of one in three.
        gg.Golfer(home).close()
    (home / FILE).unlink()
    assert len(survivors(home)[0][0]) == 27


@pytest.mark.parametrize("file", [{}, {FILE: b""}])
def test_a_loss_is_told_if_the_copy_is_damaged_too(home, file):
    _, notice = survivors(folder_with(home, **file, **{COPY: b"not a database"}))
    assert "is lost. Holes kept: 0." in notice


def test_a_damaged_draft_does_not_keep_the_record_shut(home, sound):
    files = {COPY: (sound / COPY).read_bytes(), "progress.draft": b"not a database" * 99}
    assert len(survivors(folder_with(home, **files))[0][0]) == 27


def test_a_slip_in_the_formats_checks_drops_no_sound_entry(home, sound, monkeypatch):
    monkeypatch.setattr("garden_golf._store.entries._ROUND", {"no such part": int})
    folder_with(home, **{FILE: (sound / FILE).read_bytes() + b"x"})
    assert len(survivors(home)[0][0]) == 27


def test_an_older_file_put_in_place_does_not_spoil_the_copy(home, sound):
    shutil.copytree(sound, home)
    run("play", "--deal", 2, stdin=best_line(gg.deal(2)))
    shutil.copyfile(sound / FILE, home / FILE)
    assert len(survivors(home)[0][0]) == 28


def test_the_copy_is_refreshed_between_holes_and_not_by_a_move(home, golfer):
    def holes_in_copy():
        files = {f.name.replace("-copy", ""): f.read_bytes() for f in home.glob("*-copy*")}
        return len(survivors(folder_with(home.with_name("other"), **files))[0][0])

    golfer.start(course=1)
    play_all(golfer, best_line(gg.load_course(1).holes[0].position))
    assert holes_in_copy() == 0
    golfer.next_hole()
    assert holes_in_copy() == 1


@pytest.mark.parametrize(
    ("name", "slip", "error"),
    [
        ("_store.queries.TALLIES", Query("SELECT holse FROM card"), sqlite3.OperationalError),
        ("_game.totals.read_terms", None, TypeError),
        ("_game.totals._streak", lambda db: db.streak, AttributeError),
    ],
)
def test_a_bug_of_ours_is_an_error_and_not_damage(home, sound, monkeypatch, name, slip, error):
    shutil.copytree(sound, home)
    monkeypatch.setattr(f"garden_golf.{name}", slip)
    with gg.Golfer(home) as golfer, pytest.raises(error):
        golfer.record()
    assert (home / FILE).read_bytes() == (sound / FILE).read_bytes()
    assert not list(home.glob("*damaged*"))


def test_a_bug_in_the_migration_leaves_the_old_file_as_it_was(home, monkeypatch):
    change_database(home, (DATA / "progress-format-2.sql").read_text("utf-8"))
    before = (home / FILE).read_bytes()
    monkeypatch.setattr("garden_golf._store.old_formats._board", None)
    with pytest.raises(TypeError):
        gg.Golfer(home)
    assert (home / FILE).read_bytes() == before
