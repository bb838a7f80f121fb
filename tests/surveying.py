"""Watching a survey's file."""

import csv
import time
from pathlib import Path


def rows(name="out.csv"):
    return list(csv.DictReader(Path(name).read_text().splitlines()))


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_rows(size=5000):
    return Path("out.csv").exists() and Path("out.csv").stat().st_size > size
