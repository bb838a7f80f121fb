"""How long work tells its caller where it is."""

from collections.abc import Callable

from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError

# Told what share of the work is done; whatever it raises stops the work.
Reporter = Callable[[float], object]


def as_reporter(progress: Reporter | None) -> Reporter:
    if progress is not None and not callable(progress):
        raise ArgumentError(f"progress must be a function, not {quoted(progress)}")
    return progress or (lambda _share: None)
