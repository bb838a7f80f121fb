"""Slow work as data, so that whoever wants it done chooses where: here, a thread or a process."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from garden_golf._support.errors import GardenGolfError
from garden_golf._support.reporting import Reporter

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Job:
    """A call of a pure function that takes `progress`. It can be pickled, and so can its result.

    One with no function is only a `pause`, in seconds, which whoever runs it may skip.
    """

    function: Callable[..., object] | None
    arguments: tuple[object, ...] = ()
    pause: float = 0.0
    part: tuple[int, int] = (0, 1)  # which it is of how many, so that progress is of the whole

    def run(self, progress: Reporter = lambda _share: None) -> object:
        """An error that a player could be told of is a result too."""
        done, count = self.part

        def report(share: float) -> object:
            return progress((done + share) / count)

        try:
            return self.function and self.function(*self.arguments, progress=report)
        except (GardenGolfError, MemoryError) as error:
            return error


# Quick steps that need a golfer, with a job between each and the next.
Work = Generator[Job, Any, T]


def job(function: Callable[..., T], *arguments: object, part: tuple[int, int] = (0, 1)) -> Work[T]:
    result = yield Job(function, arguments, part=part)
    if isinstance(result, Exception):
        raise result
    return result  # type: ignore[no-any-return]


def pause(seconds: float) -> Work[None]:
    yield Job(None, pause=seconds)


def run_here(work: Work[T], progress: Reporter) -> T:
    result = None
    try:
        while True:
            result = work.send(result).run(progress)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]
