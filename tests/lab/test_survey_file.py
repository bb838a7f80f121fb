"""Survey files that another program has saved again."""

import csv
import os
import re
from pathlib import Path

import pandas as pd
import pytest

import garden_golf as gg

FILE = Path("out.csv")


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
        (edited(b"v1 golf classic best", b""), "line 2: the cell `settings` is empty"),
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
