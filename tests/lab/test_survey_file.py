"""Survey files: what they hold, and how they carry on once another program has saved them."""

import csv
import errno
import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from helpers import DATA, posix_only, run, run_json

import garden_golf as gg
from garden_golf._lab.survey import surveys
from garden_golf._lab.task import Task

FILE = Path("out.csv")
SEVERAL = ["survey", "--out", FILE, "--rules", "classic,wrap+must-play", "--against", "club"]


def test_pandas_gets_every_rule_set_and_both_players():
    reports = run_json(*SEVERAL, "--deals", "1-9")
    frame = pd.read_csv(FILE)
    assert {*frame.layout} == {"golf"}
    for rules, report in zip(["classic", "wrap, must-play"], reports, strict=True):
        scores = frame[frame.rules == rules].pivot(index="deal", columns="player", values="score")
        assert (scores.solver - scores.club).mean() == pytest.approx(
            report["against"]["difference"]
        )
    assert [*Path().glob(".*")] == []


def test_the_sample_of_version_2_is_carried_on():
    shutil.copy(DATA / "survey-v2/several.csv", FILE)
    before = FILE.read_bytes()
    for _ in range(2):
        assert run_json(*SEVERAL, "--deals", "1-5")[1]["mean"] == pytest.approx(
            gg.survey(range(1, 6), gg.Rules.named("wrap", must_play=True)).mean
        )
    assert FILE.read_bytes().startswith(before)
    assert len(pd.read_csv(FILE)) == 4 * 5


def test_a_file_cut_anywhere_is_carried_on():
    game = gg.GOLF, gg.Rules.named("wrap", must_play=True)
    tasks = [Task(*game, "best"), Task(*game, "club", name="club", is_rival=True)]

    def carry_on():
        return surveys(tasks, [9, 10], FILE, False, 1, None, lambda _: None), FILE.read_bytes()

    expected, whole = carry_on()
    for size in range(len(whole) + 1):
        FILE.write_bytes(whole[:size])
        assert carry_on() == (expected, whole)


def test_a_file_takes_one_rival_after_another():
    Path("rivals.py").write_text(
        "a = lambda v: v.legal_moves()[0]\nb = lambda v: v.legal_moves()[-1]"
    )
    command = ["survey", "--deals", "1-4", "--player", "club", "--jobs", 1, "--out", FILE]
    for rival in ([], ["club"], ["rivals:a"], ["rivals:b"], ["rivals:a"], []):
        run_json(*command, *["--against"] * len(rival), *rival)
    assert pd.read_csv(FILE).player.tolist() == ["club"] * 8 + ["rivals:a"] * 4 + ["rivals:b"] * 4


def test_a_file_of_version_1_keeps_its_one_series():
    shutil.copy(DATA / "survey-v1/club.csv", FILE)
    command = ["survey", "--deals", "1-9", "--player", "club", "--out", FILE]
    assert "holds one rule set" in run(*command, "--rules", "classic,wrap").stderr
    assert "a new file would keep both" in run(*command, "--against", "solver").stderr
    assert pd.read_csv(FILE).settings.tolist() == ["v1 golf classic club"] * 9


def test_chances_and_verdicts_share_a_column_of_numbers():
    command = ["survey", "--layout", "black-hole", "--player", "perfect", "--clear", "--out", FILE]
    run_json(*command, "--against", "club", "--deals", "1-2")
    assert pd.read_csv(FILE).cleared.dtype == float
    by_pandas()()
    run_json(*command, "--against", "club", "--deals", "1-3")


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @a;-b", "' @a;'-b"),
        ('Café "6,5"', 'Café "6,5"'),
        ("a\r\nb", "a\\r\\nb"),
        ("🌳" * 999, "🌳" * 100),
    ],
    ids=range(5),
)
def test_a_name_stays_text(name, cell):
    game = gg.Rules.from_table({"A": "2"}, name=name), gg.Layout.from_columns([2, 3], name=name)
    for deals in ([1], [1, 2]):
        gg.survey(deals, game[0], layout=game[1], out=FILE)
    assert pd.read_csv(FILE)[["layout", "rules"]].to_numpy().tolist() == [[cell, cell]] * 2


@posix_only("takes flock away")
@pytest.mark.filterwarnings("ignore:flock not supported")
def test_a_disk_without_flock_still_has_one_writer(monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOSYS, "Function not implemented")

    def intrude(_share):
        with pytest.raises(gg.ArgumentError, match="another survey"):
            gg.survey([1], out=FILE)

    monkeypatch.setattr("fcntl.flock", flock)
    assert gg.survey([1], out=FILE, progress=intrude) == gg.survey([1], out=FILE)


def edited(old, new, count=0):
    return lambda: FILE.write_bytes(re.sub(old, new, FILE.read_bytes(), count=count))


def by_pandas(change=lambda frame: frame, index=False, **options):
    return lambda: change(pd.read_csv(FILE)).to_csv(FILE, index=index, **options)


@pytest.mark.parametrize(
    "save",
    [
        by_pandas(),
        by_pandas(sep=";", lineterminator="\r\n", encoding="utf-8-sig"),
        by_pandas(sep="\t"),
        by_pandas(quoting=csv.QUOTE_ALL),
        by_pandas(lambda frame: frame.astype({"deal": float, "best": float, "work": float})),
        edited(b"true|false", lambda word: word[0].upper()),
        edited(rb"\n\Z", b""),
        edited(rb"(?s)\n.*", b"\r\n"),
        edited(rb"\Z", b"\n,,,,\n"),
        edited(rb"\n", b",,\n"),
    ],
)
def test_it_is_carried_on(save):
    gg.survey(range(1, 11), out=FILE)
    save()
    whole = gg.survey(range(1, 21))
    assert gg.survey(range(1, 21), out=FILE) == whole == gg.survey(range(1, 21), out=FILE)
    frame = pd.read_csv(FILE, sep=None, engine="python", encoding="utf-8-sig", usecols=[0, 1])
    assert list(frame.best) == whole.table()["score"]


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (edited(b"\n2,0,", b"\n2,,"), "line 3: the cell `best` is empty"),
        (edited(b"\n2,0,", b"\n2,99,"), "line 3: the cell `best` is `99`"),
        (edited(b"\n2,0,", b"\n2,4,"), "line 3: `best` and `cleared` disagree"),
        (edited(b"true", b"WAHR"), "`WAHR`, not true or false"),
        (edited(b"\n1,", b"\n1E+19,"), "loses digits"),
        (edited(b"v2 golf classic best", b""), "line 2: the cell `settings` is empty"),
        (edited(b"\n", b"\r"), "Macintosh"),
        (edited(rb"\Z", b"total,26"), "line 12 is not a row"),
        (edited(rb"best\n\Z", b"club"), "other settings"),
        (edited(rb"\Z", b"\n" * 20_000), "over 10,000 empty lines"),
        (edited(rb"\Z", b"1" * 20_000), "line 12 is not a row"),
        (by_pandas(index=True), "index=False"),
        (by_pandas(encoding="utf-16"), "UTF-16"),
        (by_pandas(lambda frame: frame.sort_values("best")), "sorted"),
        (by_pandas(lambda frame: frame.drop(columns="work")), "its columns are"),
    ],
)
def test_it_is_refused_with_its_cause(save, cause):
    gg.survey(range(1, 11), out=FILE)
    save()
    before = FILE.read_bytes()
    with pytest.raises(gg.ArgumentError, match=re.escape(cause)):
        gg.survey(range(1, 21), out=FILE)
    assert FILE.read_bytes() == before


def test_a_device_is_refused():
    with pytest.raises(gg.ArgumentError, match="ordinary file"):
        gg.survey([1], out=os.devnull)


@pytest.mark.parametrize("options", [{"verdict_only": True}, {"player": "perfect"}])
def test_a_column_that_is_meant_to_be_empty_may_be(options):
    survey = lambda last, **more: gg.survey(range(1, last), layout="black-hole", **options, **more)  # noqa: E731
    survey(3, out=FILE)
    by_pandas(sep=";", decimal=",")()
    assert survey(5, out=FILE) == survey(5) == survey(5, out=FILE)
