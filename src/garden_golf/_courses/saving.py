"""Saving a course, so that a failure leaves the disk as it was."""

import errno
import os

from garden_golf._courses.course import Course
from garden_golf._courses.course_file import course_text, parse_course
from garden_golf._support.errors import CourseError
from garden_golf._support.textfile import StrPath, as_path, name_of
from garden_golf._support.writing import write_whole


def save_course(course: Course, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a course file. An existing file raises FileExistsError, unless `overwrite`."""
    data, given = course_text(course).encode(), as_path(path)
    parse_course(data, name_of(path))  # What would not open again is not saved.
    if given.exists():
        if not overwrite:
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(path))
        if not given.is_file():
            raise CourseError(
                f"{name_of(path)}: this is not an ordinary file, so it is not replaced"
            )
    write_whole(data, given, overwrite)
