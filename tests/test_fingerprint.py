import json
import os
from pathlib import Path

import fingerprint
import pytest

from garden_golf import _core
from garden_golf._model.engine import uses_avx2

# Made absolute before any test moves to a folder of its own.
THEIRS = (path := os.environ.get("GARDEN_GOLF_FINGERPRINT")) and Path(path).absolute()


def test_deals_courses_and_dailies_are_the_same_everywhere():
    assert fingerprint.lasting() == {
        "deals": "c757f44ec615bba1",
        "best scores": "b69051c12858453d",
        "shipped course": "ff7645c485608382",
        "built course": "075b1d604b730ee9",
        "daily": "0407871830993bed",
        "sure holes": "13a6f0e594b98f3f",
    }


@pytest.mark.skipif(
    not (THEIRS or _core.HAS_AVX2), reason="without AVX2, only another platform's can be compared"
)
def test_lines_and_hints_are_the_same_everywhere(monkeypatch):
    """Compared with another platform's, if they are given, or else with the portable path's."""
    ours = fingerprint.of_this_release()
    if THEIRS:
        assert ours == json.loads(THEIRS.read_bytes())
    else:
        monkeypatch.setenv("GARDEN_GOLF_PORTABLE", "1")
        assert not uses_avx2()
        assert ours == fingerprint.of_this_release()
