"""The package's errors."""


class GardenGolfError(Exception):
    """The base of every error that Garden Golf raises on purpose."""


class ArgumentError(GardenGolfError, ValueError):
    """An argument has the wrong type or is out of range."""


class BoardError(GardenGolfError, ValueError):
    """Board text cannot be read, or the cards cannot lie that way."""


class IllegalMoveError(GardenGolfError, ValueError):
    """A move cannot be made in this position."""


class CourseError(GardenGolfError, ValueError):
    """A course file is broken, or a course cannot be built as wished."""


class LayoutError(GardenGolfError, ValueError):
    """A layout file is broken."""


class LimitError(GardenGolfError):
    """An exact answer needs more work or memory than is allowed."""
