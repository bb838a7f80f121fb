"""The fuzz targets on seeded input. Each test counts the inputs that reach the round trip."""

import random

import pytest
from fuzz.targets import TARGETS
from helpers import DATA, FAMILY

import garden_golf as gg
from garden_golf._boards.layout_file import parse_layout
from garden_golf._boards.reading import read_board
from garden_golf._courses.course_file import parse_course
from garden_golf._model.rules import RuleChoice

SAMPLES = {
    "layout": [(DATA / "layout-format-1.toml").read_bytes()],
    "board": [str(gg.deal(1, layout=layout)).encode() for layout in ("golf", *FAMILY)],
    "course": [(DATA / "course-format-1.toml").read_bytes(), b'name = "x"\ndeals = [1, 22]'],
}
READERS = {
    "layout": lambda data: parse_layout(data, ""),
    "board": lambda data: read_board(data, "", RuleChoice(), None),
    "course": lambda data: parse_course(data, ""),
}


def mutations(samples, count):
    generator = random.Random(1)
    for _ in range(count):
        sample = generator.choice(samples)
        at = generator.randrange(len(sample))
        inserted = bytes(generator.choices(b'AT1 0\n:?-#HS,="[x\xe9', k=generator.randrange(3)))
        yield sample[:at] + inserted + sample[at + generator.randrange(4) :]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_with_a_slip_is_refused_or_reads_back(name):
    accepted = 0
    for data in mutations(SAMPLES[name], 400):
        TARGETS[name](data)
        try:
            READERS[name](data)
            accepted += 1
        except gg.GardenGolfError:
            continue
    assert 40 < accepted < 360


def test_the_core_takes_or_refuses_any_input(monkeypatch):
    from fuzz import targets

    used, use = [], targets._use_every_door
    monkeypatch.setattr(targets, "_use_every_door", lambda *door: used.append(use(*door)))
    generator = random.Random(1)
    for _ in range(120):
        TARGETS["core"](generator.randbytes(60))
    assert len(used) > 10
