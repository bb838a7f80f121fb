import errno
import os
from pathlib import Path

import pytest
from helpers import posix_only

import garden_golf as gg

COURSE = gg.load_course(1)


@posix_only("symbolic links")
@pytest.mark.parametrize("exists", [False, True])
def test_saving_through_a_link_to_another_file_system(exists, monkeypatch):
    other = Path("other").resolve()
    other.mkdir()
    if exists:
        (other / "real.toml").write_text("old")
    Path("c.toml").symlink_to(other / "real.toml")
    replace = Path.replace

    def within_one_file_system(source, target):
        if len({Path(path).absolute().is_relative_to(other) for path in (source, target)}) > 1:
            raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", within_one_file_system)
    gg.save_course(COURSE, "c.toml", overwrite=True)
    assert Path("c.toml").is_symlink()
    assert [gg.load_course(path) for path in other.iterdir()] == [COURSE]


@posix_only("symbolic links")
@pytest.mark.parametrize(("target", "overwrite"), [("c.toml", True), ("nothing", False)])
def test_a_link_that_leads_nowhere_is_left_alone(target, overwrite):
    Path("c.toml").symlink_to(target)
    with pytest.raises(OSError, match=r"'c\.toml'"):
        gg.save_course(COURSE, "c.toml", overwrite=overwrite)
    assert [path.readlink() for path in Path().iterdir()] == [Path(target)]


@pytest.mark.parametrize("step", ["write_bytes", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
@pytest.mark.parametrize(("before", "overwrite"), [([], False), ([], True), (["precious"], True)])
def test_a_failed_save_changes_nothing(step, error, before, overwrite, monkeypatch):
    def fail(*_):
        raise error

    for text in before:
        Path("c.toml").write_text(text)
    monkeypatch.setattr(Path, step, fail)
    with pytest.raises(type(error)):
        gg.save_course(COURSE, "c.toml", overwrite=overwrite)
    assert [path.read_text() for path in Path().iterdir()] == before


def test_an_error_names_the_file_that_was_asked_for():
    with pytest.raises(FileNotFoundError) as caught:
        gg.save_course(COURSE, "nowhere/c.toml")
    assert caught.value.filename == "nowhere/c.toml"
