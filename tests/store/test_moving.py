"""Exporting, importing, and the merge."""

import json
import random
from pathlib import Path

import pytest
from helpers import (
    after,
    best_line,
    finished_holes,
    play_all,
    play_carelessly,
    play_round,
    play_surely,
    run,
    set_clock,
)

import garden_golf as gg
from garden_golf._store.transfer import exported

NOTHING = gg.Imported(0, 0, False)


def twin_of(golfer):
    twin = gg.Golfer()
    twin.import_record(golfer.export_record())
    return twin


def exchange(one, other):
    ours, theirs = one.export_record(), other.export_record()
    one.import_record(theirs)
    other.import_record(ours)
    assert one.export_record() == other.export_record()
    assert one.import_record(theirs) == one.import_record(ours) == NOTHING


def test_the_whole_record_moves(quick_caddie):
    golfer, other = gg.Golfer(), gg.Golfer()
    golfer.change_settings(ascii=True)
    play_round(golfer, course=1)
    peak = gg.Layout.from_covers(3, {1: [2, 3]}, name="é\u2028", face_down=True)
    golfer.start(deal=4, layout=peak, rules=gg.Rules.from_table({"A": "2"}), tour=True)
    play_all(golfer, "d d")
    golfer.undo()
    handicaps = golfer.handicaps()
    assert other.import_record(golfer.export_record()) == gg.Imported(2, 9, True)
    assert (other.record(), other.settings) == (golfer.record(), golfer.settings)
    assert other.handicaps(catch_up=False) == handicaps
    assert (other.start(), other.view, other.undone) == (golfer.scorecard, golfer.view, ("d",))


def test_the_commands(monkeypatch):
    run("play", "--deal", 2, stdin=best_line(gg.deal(2)))
    holes = finished_holes()
    assert "1 finished hole" in run("progress", "export", "mine").stdout
    assert "--force" in run("progress", "export", "mine").stderr
    assert run("progress", "export", "mine", "--force").exit_code == 0
    assert "nowhere" in run("progress", "export", "nowhere/mine").stderr
    monkeypatch.setenv("GARDEN_GOLF_HOME", "other")
    assert "Added 1 round and 1 finished hole" in run("progress", "import", "mine").stdout
    assert "already" in run("progress", "import", "mine").stdout
    assert finished_holes() == holes
    Path("board").write_text(str(gg.deal(1)))
    assert "board: it is not a file that" in run("progress", "import", "board").stderr
    monkeypatch.setenv("GARDEN_GOLF_HOME", "board")
    assert run("progress", "import", "mine").exit_code == 1


@pytest.mark.parametrize("name", ["progress.sqlite3", "progress-copy.sqlite3"])
def test_an_export_does_not_replace_the_record_itself(home, name):
    run("play", "--deal", 2, stdin="d")
    before = (home / name).read_bytes()
    result = run("progress", "export", home / ".." / home.name / name, "--force")
    assert (result.exit_code, (home / name).read_bytes()) == (2, before)
    assert "where your record is kept" in result.stderr


def test_the_export_counts_sure_holes_as_the_import_does(golfer, monkeypatch):
    golfer.start(sure=1)
    play_surely(golfer)
    assert "1 finished hole" in run("progress", "export", "mine").stdout
    monkeypatch.setenv("GARDEN_GOLF_HOME", "other")
    assert "1 finished hole" in run("progress", "import", "mine").stdout


def test_a_cut_changed_or_foreign_file_changes_nothing_and_says_why(golfer, monkeypatch):
    other = gg.Golfer()
    for deal in (2, 3):
        play_round(other, deal=deal)
    data = other.export_record()
    heading, first, second, end = data.decode().splitlines()
    faults = {
        "empty": b" ",
        "not a file that": b"SQLite format 3\0\xff",
        "cut short": f"{heading}\n{first}\n",
        "changed or damaged": f"{heading}\n{first}\n{end}",
        "added to": data + b"sent from my phone",
        "been changed": "\n".join(json.dumps(json.loads(x), indent=1) for x in data.splitlines()),
        "newer": data.replace(b":3}", b":4}", 1),
        "entry 2 is damaged": exported([first, second.replace('"index":0', '"index":1')]),
    }
    for words, bad in faults.items():
        with pytest.raises(gg.ArgumentError, match=words):
            golfer.import_record(bad)
    for length in range(0, len(data) - 1, 7):
        with pytest.raises(gg.ArgumentError):
            golfer.import_record(data[:length])
    monkeypatch.setattr("garden_golf._store.transfer.LARGEST_EXPORT", len(data) - 1)
    with pytest.raises(gg.ArgumentError, match="larger than"):
        golfer.import_record(data)
    assert (golfer.rounds(), golfer.notices()) == ((), ())


@pytest.mark.parametrize(
    "forge",
    [
        lambda round_: round_ | {"stamp": 10**14 - 1},
        lambda round_: round_ | {"holes": [round_["holes"][0] | {"deal": str(10**20 + 1)}]},
        lambda round_: round_ | {"game": round_["game"] | {"layout": None}},
        lambda round_: round_ | {"game": round_["game"] | {"layout": {}}},
    ],
)
def test_a_forged_entry_is_refused_and_changes_nothing(golfer, forge):
    play_round(golfer, deal=2)
    before = golfer.export_record()
    forged = forge(json.loads(before.splitlines()[1]))
    with pytest.raises(gg.ArgumentError, match="entry 1 is damaged"):
        golfer.import_record(exported([json.dumps(forged)]))
    assert golfer.export_record() == before


def test_a_setting_with_a_rounds_id_does_not_replace_it(golfer):
    forged = {"id": play_round(golfer, deal=2).id, "value": 1, "stamp": 10**13}
    assert golfer.import_record(exported([json.dumps(forged)])) == NOTHING


def test_rounds_of_the_same_moment_are_in_one_order_on_both_machines(monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    one, other = gg.Golfer(), gg.Golfer()
    for golfer in (one, other):
        golfer.start(deal=2)
    exchange(one, other)
    assert (one.rounds(), one.record()) == (other.rounds(), other.record())
    assert one.start(deal=2).id == other.start(deal=2).id


def test_a_round_whose_cards_are_spelled_otherwise_can_be_played_on(golfer):
    golfer.start(deal=2)
    round_ = json.loads(golfer.export_record().splitlines()[1])
    round_["holes"][0]["board"] = round_["holes"][0]["board"].lower()
    golfer.import_record(exported([json.dumps(round_)]))
    assert len(golfer.rounds()) == 2
    for each in golfer.rounds():
        golfer.resume(each.id)
        golfer.play("d")
        assert golfer.card(golfer.scorecard.id).hole.moves[0] == "d"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_saved_again(golfer, encoding):
    play_round(golfer, deal=2)
    lines = golfer.export_record().decode().splitlines()
    for line_end in ("\n", "\r\n", "\r", " \r\n\r\n"):
        for last in range(3):
            text = line_end.join(lines) + line_end * last
            assert gg.Golfer().import_record(text.encode(encoding)).holes == 1


@pytest.mark.parametrize("there", ["nothing", "walks on", "finishes again"])
def test_a_hole_that_is_undone_and_finished_again_is_still_one_hole(there):
    one = gg.Golfer()
    one.start(course=1)
    play_carelessly(one)
    other = twin_of(one)
    other.start()
    if there == "walks on":
        other.next_hole()
        other.play("d")
    elif there == "finishes again":
        other.undo()
        other.redo()
    one.restart()
    play_all(one, best_line(gg.load_course(1).holes[0].position))
    exchange(one, other)
    assert ([each.hole.stars for each in one.holes()], len(one.rounds())) == ([3], 1)
    assert one.scorecard.index == (there == "walks on")


def test_a_round_played_on_at_both_ends_keeps_every_hole_once(monkeypatch):
    set_clock(monkeypatch, "2027-03-01T12:00")
    one = gg.Golfer()
    first = one.start(daily=True)
    play_carelessly(one)
    one.next_hole()
    other = twin_of(one)
    for golfer, hour in ((other, 14), (one, 13)):
        set_clock(monkeypatch, f"2027-03-01T{hour}:00")
        golfer.start()
        play_carelessly(golfer)
    one.import_record(other.export_record())
    other.next_hole()  # It goes on, knowing nothing of the split.
    play_carelessly(other)
    exchange(one, other)
    assert [each.hole.number for each in one.holes()] == [1, 2, 2, 3]
    assert [(each.id, each.holes_done) for each in one.record().dailies] == [(first.id, 2)]


def test_holes_follow_time_and_the_earlier_of_two_official_rounds_stands(monkeypatch, quick_caddie):
    one, other = gg.Golfer(), gg.Golfer()
    for golfer, hour in ((one, 15), (other, 13)):
        set_clock(monkeypatch, f"2027-03-01T{hour}:00")
        assert play_round(golfer, daily=True).official
    exchange(one, other)
    assert [each.id for each in one.record().dailies] == [other.scorecard.id]
    assert not one.scorecard.official
    assert [each.finished_at[11:13] for each in one.holes()] == ["13"] * 9 + ["15"] * 9
    assert one.handicaps()[0].holes == 9


@pytest.mark.parametrize("seed", range(12))
def test_three_machines_end_alike_with_every_finished_hole_once(seed):
    chance, golfers, finished = random.Random(seed), [gg.Golfer() for _ in range(3)], set()
    boards = [after(gg.deal(n), best_line(gg.deal(n)).split()[:-3]) for n in (2, 3, 4, 5)]
    course = gg.course_from("Short", boards)
    for _ in range(150):
        golfer, roll = chance.choice(golfers), chance.random()
        golfer.start(course=course)
        if roll < 0.15:
            golfer.import_record(chance.choice(golfers).export_record())
        elif roll < 0.3 and golfer.scorecard.hole.moves:
            golfer.undo()
        elif golfer.view.is_over:
            golfer.next_hole()
        elif golfer.play(chance.choice(golfer.view.legal_moves())).is_over:
            finished.add(golfer._round.hole.result.id)
    exports = [golfer.export_record() for golfer in golfers]
    for golfer in golfers:
        for data in chance.sample(exports, 3):
            golfer.import_record(data)
        assert len(golfer.holes()) == len(finished) > 0
        assert all(golfer.card(each.id) for each in golfer.rounds())
    assert len({tuple(each.hole for each in golfer.holes()) for golfer in golfers}) == 1
