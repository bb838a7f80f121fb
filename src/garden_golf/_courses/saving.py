"""Saving a course, so that a failure leaves the disk as it was."""

import errno
import os
import tempfile
from pathlib import Path

from garden_golf._courses.course import Course
from garden_golf._courses.course_file import course_text, parse_course
from garden_golf._support.errors import CourseError
from garden_golf._support.textfile import StrPath, as_path, name_of


def save_course(course: Course, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a course file. An existing file raises FileExistsError, unless `overwrite`."""
    data, given = course_text(course).encode(), as_path(path)
    parse_course(data, name_of(path))  # What would not open again is not saved.
    try:
        if given.exists():
            if not overwrite:
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
            if not given.is_file():
                raise CourseError(
                    f"{name_of(path)}: this is not an ordinary file, so it is not replaced"
                )
        _write_whole(data, given, overwrite)
    except OSError as error:
        # The caller knows nothing of the draft, so the error names the file that was asked for.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _write_whole(data: bytes, path: Path, overwrite: bool) -> None:
    # A file can be renamed only within its file system, so the draft lies where the links end.
    target = Path(os.path.realpath(path))
    if target.is_symlink():
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    with tempfile.TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder, "course.toml")
        draft.write_bytes(data)
        if overwrite:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
            return
        path.touch(exist_ok=False)  # Of two that save at once, only one gets the name.
        try:
            draft.replace(target)
        except BaseException:
            target.unlink()
            raise
