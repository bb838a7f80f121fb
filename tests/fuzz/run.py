"""`python tests/fuzz/run.py TARGET [libFuzzer's options]`, or `make fuzz`."""

import json
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["garden_golf", "targets", "tomllib"]):
    from targets import TARGETS

    import garden_golf as gg


def seeds():
    file = Path(__file__).parents[1] / "data/layout-format-1.toml"
    layouts = ("golf", "tripeaks", "black-hole", "thieves", gg.load_layout(file))
    boards = [str(gg.deal(1, layout=layout)) for layout in layouts]
    columns = [list(map(str, column)) for column in gg.deal(1).columns]
    golfer = gg.Golfer()
    return {
        "board": [*boards, json.dumps({"tableau piles": columns, "stock": ["8H"], "hole": "TH"})],
        "layout": [file.read_text(), "columns = [7, 7]\npacks = 2\njokers = 1\nstock = 9"],
        "course": [
            file.with_name("course-format-3.toml").read_text(),
            'name = "x"\ndeals = [1]',
            f'name = "x"\n[[holes]]\nboard = """\n{boards[0]}"""\n'
            "classic = {best = 1, par = 3, difficulty = 2.5}\n"
            "wrap = {best = 1, par = 3, difficulty = 2}",
        ],
        "code": [
            golfer.code(golfer.start(course=1)),
            golfer.code(golfer.start(deal=2, layout="8x4")),
            golfer.code(golfer.start(deal=2, layout=layouts[-1])),
        ],
        "message": [
            '{"ask": "act", "visit": "", "route": "play", "turn": "now", "verb": "move",'
            ' "value": "1"}',
            '{"ask": "open", "visit": "", "route": "calendar/2026-01"}',
            '{"ask": "open", "visit": "", "route": "review/1"}',
            '{"ask": "garden", "date": "2027-01-01", "green": "", "number": 1, "shape": 100}',
        ],
        "core": ["\x18\x22\x06" + "\0" * 3 + "abcdefgh\x7f\x10"],
    }


if __name__ == "__main__":
    name = sys.argv[1]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()[name]):
            Path(corpus, str(number)).write_text(seed)
        atheris.Setup([sys.argv[0], corpus, *sys.argv[2:]], TARGETS[name])
        atheris.Fuzz()
