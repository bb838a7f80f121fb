"""A Dask cluster as a crew, which ends or says what it is waiting for when the cluster fails."""

import logging
import pickle
import pkgutil
import time
import uuid
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from garden_golf._lab.crews import Crew, packed
from garden_golf._lab.task import Batch, Task, work_on
from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError, GardenGolfError

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 30  # A scheduler that is silent for so long is taken for dead.
_CLOSE_SECONDS = 2
_LOOK_SECONDS = 1
_PATIENCE_SECONDS = 60  # before a wait for a batch is mentioned
_VERSION = "garden_golf:__version__"


class Cluster(Crew):
    """Raises OSError when the cluster cannot do the work."""

    batch_seconds = 10.0  # A task costs the scheduler a few milliseconds, whatever its length.
    queued_each = 3

    def __init__(self, task: Task, address: str) -> None:
        self._task, self._address = packed(task), quoted(address)
        self._client = _connect(address)
        self._looked, self._said = 0.0, ""
        self.size = 1
        self._quiet = ExitStack()
        self._silence("distributed.batched")  # It logs a trace on writing to a dead scheduler.
        try:
            with self._failures_explained():
                self._check_workers()
                self._look()
        except BaseException:
            self.close(())
            raise

    def submit(self, deals: Sequence[int]) -> Any:
        # Dask loses a task that it cannot unpickle. This one is plain bytes until it runs, so the
        # scheduler needs no Garden Golf, and a worker that lacks something says what.
        call = pickle.dumps(_CallOnLoading(_work, _version(), self._task, deals))
        with self._failures_explained():
            return self._client.submit(pickle.loads, call, key=f"garden-golf-{uuid.uuid4().hex}")

    def collect(self, ticket: Any) -> Batch:
        started = time.monotonic()
        with self._failures_explained():
            while True:
                if time.monotonic() - self._looked > _LOOK_SECONDS:
                    self._look()
                if time.monotonic() - started > _PATIENCE_SECONDS and not self._said:
                    self._say("waiting for a batch that the cluster's workers have not finished")
                with suppress(TimeoutError):
                    ticket.exception(_LOOK_SECONDS)
                    # Even a finished batch may not come: its worker may have died since.
                    batch: Batch = self._ask(partial(self._client.gather, ticket))
                    self._note_workers(True)  # It may have come and gone between two looks.
                    return batch

    def close(self, unwanted: Sequence[Any]) -> None:
        """The scheduler drops the tasks of a client that has gone."""
        self._silence("distributed.client")  # A reconnecting client logs a trace.
        with self._quiet, suppress(OSError, RuntimeError, CancelledError):
            self._client.close(_CLOSE_SECONDS)

    def _silence(self, name: str) -> None:
        """Until the end of `close`. Each call adds a filter of its own, so surveys may overlap."""

        def refuse(_: logging.LogRecord) -> bool:
            return False

        logging.getLogger(name).addFilter(refuse)
        self._quiet.callback(logging.getLogger(name).removeFilter, refuse)

    def _ask(self, question: Callable[[], Any], seconds: float = _ANSWER_SECONDS) -> Any:
        """On the client's own thread its methods are coroutines, which can be given a deadline."""

        async def ask() -> Any:
            return await question()

        if self._client.status != "running":
            raise ConnectionError
        return self._client.sync(ask, callback_timeout=seconds)

    def _look(self) -> None:
        threads = sum(self._ask(self._client.nthreads).values())
        self.size, self._looked = max(threads, 1), time.monotonic()
        self._note_workers(threads > 0)

    def _note_workers(self, present: bool) -> None:
        waiting = f"waiting for a worker to join the Dask scheduler at {self._address}"
        if not present:
            self._say(waiting)
        elif self._said == waiting:
            self._said = ""

    def _say(self, notice: str) -> None:
        if notice != self._said:
            self._said = notice
            warnings.warn(notice, stacklevel=1)

    def _check_workers(self) -> None:
        ask = partial(self._client.run, pkgutil.resolve_name, _VERSION, on_error="return")
        for worker, answer in sorted(self._ask(ask).items()):
            if isinstance(answer, ImportError):
                raise _Unfit(
                    f"the worker at {quoted(worker)} cannot import Garden Golf "
                    f"({printable(str(answer))}): install it there"
                )
            if isinstance(answer, str) and answer != _version():
                raise _Unfit(
                    f"the worker at {quoted(worker)} has Garden Golf {quoted(answer)}, "
                    f"and this is {quoted(_version())}: they must be the same version"
                )

    @contextmanager
    def _failures_explained(self) -> Iterator[None]:
        import asyncio

        from distributed import KilledWorker

        try:
            try:
                yield
            except ImportError as error:
                self._check_workers()  # It may be one that joined late.
                raise _Unfit(f"a worker cannot load the work: {printable(str(error))}") from None
        except _Unfit as error:
            raise OSError(str(error)) from None
        except KilledWorker:
            raise OSError("one batch of deals killed every worker that tried it") from None
        except (GardenGolfError, MemoryError, Warning):
            raise
        except (Exception, asyncio.CancelledError) as error:
            # Dask has a dozen ways to say that its scheduler has gone.
            if self._scheduler_answers():
                raise OSError(f"the cluster failed: {printable(repr(error))}") from None
            raise OSError(f"lost the connection to the Dask scheduler at {self._address}") from None

    def _scheduler_answers(self) -> bool:
        try:
            self._ask(self._client.nthreads, _CLOSE_SECONDS)
        except Exception:
            return False
        return True


class _Unfit(Exception):
    """A worker cannot do this work."""


class _CallOnLoading:
    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


def _version() -> str:
    return str(pkgutil.resolve_name(_VERSION))


def _work(version: str, task: bytes, deals: Sequence[int]) -> Batch:
    if version != _version():
        raise ImportError(f"it has Garden Golf version {_version()}, not {version}")
    return work_on(pickle.loads(task), deals)


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise OSError("a cluster needs Dask: install Garden Golf with its [dask] extra") from None
    dask: Any = distributed
    try:
        if not address.strip():
            raise ValueError
        return dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError):
        raise ArgumentError(
            f"{quoted(address)} is not an address such as tcp://host:8786"
        ) from None
    except (OSError, RuntimeError):
        raise OSError(f"no Dask scheduler answers at {quoted(address)}") from None
