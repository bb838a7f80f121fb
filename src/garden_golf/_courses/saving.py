"""Saving a course, so that a failure leaves the disk as it was."""

from garden_golf._courses.course import Course
from garden_golf._courses.course_file import course_text, parse_course
from garden_golf._support.errors import CourseError
from garden_golf._support.textfile import StrPath, as_path, name_of
from garden_golf._support.writing import save_file


def save_course(course: Course, path: StrPath, *, overwrite: bool = False) -> None:
    """Write a course file. An existing file raises FileExistsError, unless `overwrite`."""
    data = course_text(course).encode()
    parse_course(data, name_of(as_path(path)))  # What would not open again is not saved.
    save_file(data, path, overwrite, CourseError)
