"""Flags that no other test passes."""

from pathlib import Path

from helpers import ROOT, best_line, run, run_json

import garden_golf as gg


def test_review_takes_a_line_of_moves():
    line = best_line(gg.deal(2, layout="5x3"))
    (found,) = run_json("review", "--deal", 2, "--layout", "5x3", "--moves", line.replace(" ", ","))
    assert [step["move"] for step in found["steps"]] == line.split()


def test_a_built_course_has_its_name_and_can_be_cleared():
    def bests(*flags):
        options = ["--name", "Back Yard", "--holes", 3, "--difficulty", "2-6", "--force", *flags]
        assert run("course", "build", *options).exit_code == 0
        course = gg.load_course("back-yard.toml")
        assert course.name == "Back Yard"
        return [gg.solve(hole.position).best for hole in course.holes]

    assert max(bests("--clearable")) <= 0 < max(bests())


def test_a_quick_round_keeps_to_deals_that_clear_unless_told_otherwise(golfer):
    def bests(*flags):
        assert run("play", "--quick", "--new", "--plain", *flags, stdin="d\n").exit_code == 0
        return [hole.best for hole in golfer.resume().holes]

    assert max(bests("--clearable")) <= 0
    golfer.change_settings(clearable=True)
    assert max(bests()) <= 0
    assert max(bests("--any-deals") + bests("--any-deals")) > 0  # One deal in four clears.


def test_the_shipped_courses_are_saved_as_they_are_shipped(monkeypatch):
    """Choosing their holes takes a quarter of an hour, so here two are given."""
    courses = [gg.load_course(number) for number in (1, 2)]
    monkeypatch.setattr("garden_golf._cli.course_build.SHIPPED_COURSES", 2)
    monkeypatch.setattr("garden_golf._cli.course_build.build_shipped", lambda *_: courses)
    monkeypatch.setattr("garden_golf._cli.course_build.build_green", lambda _: [])
    monkeypatch.setattr("garden_golf._cli.course_build.build_topiary", str)
    assert run("course", "build", "--shipped", "again").exit_code == 0
    built = sorted(Path("again").glob("[0-9]*.toml"))
    assert [path.read_bytes() for path in built] == [
        (ROOT / "courses" / path.name).read_bytes() for path in built
    ]
    assert len(built) == 2
    assert "--force" in run("course", "build", "--shipped", "again").stderr
