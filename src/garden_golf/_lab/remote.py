"""What runs on a Dask worker."""

import pickle
import pkgutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from garden_golf._analysis.blind import SOLVABLE, megabytes
from garden_golf._lab.perfect import room_within
from garden_golf._lab.task import Batch, work_on
from garden_golf._support.errors import LimitError

_SHARE_OF_LIMIT = 0.9  # Dask's nanny kills a worker at 95% of its memory limit.


def release() -> str:
    return str(pkgutil.resolve_name("garden_golf:__version__"))


def python() -> str:
    return "{}.{}".format(*sys.version_info)


def holds_code(task: bytes) -> bool:
    """cloudpickle sends a function as bytecode, which crashes any other version of Python."""
    return b"CodeType" in task


class Call:
    """Is unpickled as its batch, so a worker needs only `pickle.loads` to begin on it."""

    def __init__(self, task: bytes, deals: Sequence[int]) -> None:
        self._arguments = release(), python(), task, deals

    def __reduce__(self) -> tuple[Any, ...]:
        return _work, self._arguments


def _work(its_release: str, its_python: str, packed: bytes, deals: Sequence[int]) -> Batch:
    from distributed import get_worker

    if its_release != release() or (its_python != python() and holds_code(packed)):
        raise ImportError(f"it has Garden Golf {release()} on Python {python()}")
    task, worker = pickle.loads(packed), get_worker()
    limit = worker.memory_manager.memory_limit
    if not (task.is_perfect and limit):
        return work_on(task, deals)
    room = min(task.memory, room_within(int(limit * _SHARE_OF_LIMIT)))
    try:
        return work_on(replace(task, memory=room), deals)
    except LimitError as error:
        if SOLVABLE in str(error):  # No memory would help.
            raise
        where = f"on the worker at `{worker.address}`, whose memory limit is {megabytes(limit)}"
        raise LimitError(f"{error} ({where})") from None
