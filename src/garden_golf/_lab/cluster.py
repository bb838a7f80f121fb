"""A Dask cluster as a crew, which ends or says what it is waiting for when the cluster fails."""

import logging
import pickle
import pkgutil
import time
import uuid
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from garden_golf._analysis.blind import megabytes
from garden_golf._lab import remote
from garden_golf._lab.crews import Crew, packed
from garden_golf._lab.task import Batch, Task
from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError, GardenGolfError

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 30  # A scheduler that is silent for so long is taken for dead.
_SILENT_SECONDS = 10  # A worker is passed over after so long. Dask would wait for five minutes.
_PAUSED_SECONDS = 10
_CLOSE_SECONDS = 2
_LOOK_SECONDS = 1
_WORKERS_A_SECOND = 100  # A larger cluster has slower heartbeats, and is looked at less often.
_PATIENCE_SECONDS = 60  # before a wait for a batch is mentioned
# As text, since the worker may have any Python and any Garden Golf.
_VERSIONS = (
    "__import__('garden_golf').__version__, '%d.%d' % __import__('sys').version_info[:2], "
    "__import__('distributed').__version__"
)


@dataclass(eq=False)
class _Ticket:
    call: bytes
    future: Any = None
    only_on: frozenset[str] = frozenset()


class Cluster(Crew):
    """Raises OSError when the cluster cannot do the work."""

    batch_seconds = 10.0  # A task costs the scheduler a few milliseconds, whatever its length.
    queued_each = 3

    def __init__(self, task: Task, address: str) -> None:
        self._task, self._address = packed(task), quoted(address)
        self._client = _connect(address)
        self._tickets: set[_Ticket] = set()
        self._beats: dict[str, tuple[float, float]] = {}  # each worker's last, and when we saw it
        self._awake: frozenset[str] = frozenset()
        self._dasks: dict[str, str] = {}  # the version of each part of the cluster
        self._said: set[str] = set()
        self._has_worked = False
        self.size, self._next_look, self._last_running = 1, 0.0, time.monotonic()
        self._quiet = ExitStack()
        for log in ("distributed.batched", "distributed.client"):  # Failures are told in a line.
            self._silence(log)
        try:
            with self._failures_explained():
                packages = self._ask(self._client.scheduler.versions)["packages"]
                self._dasks[f"the scheduler at {self._address}"] = packages["distributed"]
                self._look()
                self._check_workers()
                self._look()
        except BaseException:
            self.close(())
            raise

    def submit(self, deals: Sequence[int]) -> _Ticket:
        ticket = _Ticket(pickle.dumps(remote.Call(self._task, deals)))
        self._tickets.add(ticket)
        with self._failures_explained():
            self._send(ticket)
        return ticket

    def collect(self, ticket: _Ticket) -> Batch:
        with self._failures_explained():
            self._look_if_due()
            batch = None
            while batch is None:
                batch = self._fetch(ticket)
        self._tickets.remove(ticket)
        self._has_worked = True
        self._said.discard(self._no_worker)  # One may come and go between two looks.
        return batch

    def _fetch(self, ticket: _Ticket) -> Batch | None:
        """None if the batch has been sent again meanwhile. Even a finished one may not come."""
        import asyncio

        async def gather() -> Any:
            return await self._client.gather(sent)

        sent, started = ticket.future, time.monotonic()
        coming: Future[Batch] | None = None
        try:
            while ticket.future is sent:
                if coming is None:
                    with suppress(TimeoutError):
                        sent.exception(_LOOK_SECONDS)
                        loop = self._client.loop.asyncio_loop
                        coming = asyncio.run_coroutine_threadsafe(gather(), loop)
                if coming and wait([coming], _LOOK_SECONDS).done:
                    return coming.result()
                self._look_if_due()
                if not self._awake and not self._other_dask():
                    started = time.monotonic()
                waited = time.monotonic() - started
                if waited > _ANSWER_SECONDS and not self._has_worked and self._other_dask():
                    raise _Unfit(f"{self._other_dask()}the first batch has not come back")
                if waited > _PATIENCE_SECONDS:
                    self._say("waiting for a batch that the cluster's workers have not finished")
            return None
        finally:
            if coming:
                coming.cancel()

    def close(self, unwanted: Sequence[Any]) -> None:
        """The scheduler drops the tasks of a client that has gone."""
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

    def _send(self, ticket: _Ticket) -> None:
        # Dask loses a task that it cannot unpickle. This one is plain bytes until it runs, so the
        # scheduler needs no Garden Golf, and a worker that lacks something says what.
        ticket.only_on = self._awake if len(self._awake) < len(self._beats) else frozenset()
        key, workers = f"garden-golf-{uuid.uuid4().hex}", sorted(ticket.only_on) or None
        ticket.future = self._client.submit(pickle.loads, ticket.call, key=key, workers=workers)

    def _look_if_due(self) -> None:
        if time.monotonic() > self._next_look:
            self._look()

    def _look(self) -> None:
        """Sees who can work, says who cannot, and takes their batches away from them."""
        workers, now = self._ask(self._client.scheduler.identity)["workers"], time.monotonic()
        slowness = len(workers) / _WORKERS_A_SECOND
        self._next_look = now + _LOOK_SECONDS + slowness
        beats = {name: (worker["last_seen"], now) for name, worker in workers.items()}
        beats |= {name: b for name, b in self._beats.items() if b[0] == beats.get(name, [None])[0]}
        silent = [n for n, beat in beats.items() if now - beat[1] >= _SILENT_SECONDS + 2 * slowness]
        self._beats, self._awake = beats, frozenset(beats.keys() - silent)
        self.size = max(sum(workers[name]["nthreads"] for name in self._awake), 1)
        if workers:
            self._said.discard(self._no_worker)
        else:
            self._say(self._no_worker)
        for name in silent:
            then = "the others get its work" if self._awake else "waiting for it, or for another"
            self._say(f"the worker at {quoted(name)} does not answer; {then}")
        if not self._awake or any(workers[name]["status"] != "paused" for name in self._awake):
            self._last_running = now
        elif now - self._last_running >= _PAUSED_SECONDS:
            name = min(self._awake)
            self._say(
                f"waiting for the worker at {quoted(name)}, which Dask has paused as it is near "
                f"its memory limit of {megabytes(workers[name]['memory_limit'] or 0)}"
            )
        stuck: set[str] = set()
        if silent and self._awake:
            for question in (self._client.scheduler.processing, self._client.scheduler.has_what):
                stuck.update(chain(*self._ask(partial(question, workers=silent)).values()))
        for ticket in self._tickets:
            if ticket.future.key in stuck or (ticket.only_on and not ticket.only_on & self._awake):
                self._send(ticket)

    @property
    def _no_worker(self) -> str:
        return f"waiting for a worker to join the Dask scheduler at {self._address}"

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            warnings.warn(notice, stacklevel=1)

    def _check_workers(self) -> None:
        """Each is asked alone, since a question to all would wait for one that is silent."""
        import asyncio

        async def ask_each() -> list[Any]:
            run = partial(self._client.run, eval, _VERSIONS, {})
            asked = (asyncio.wait_for(run(workers=[name]), _SILENT_SECONDS) for name in names)
            return await asyncio.gather(*asked, return_exceptions=True)

        names = sorted(self._awake)
        for name, answer in zip(names, self._ask(ask_each), strict=True):
            worker = f"the worker at {quoted(name)}"
            if isinstance(answer, ImportError):
                cause = printable(str(answer))
                raise _Unfit(f"{worker} cannot import Garden Golf ({cause}): install it there")
            if isinstance(answer, BaseException):
                continue
            release, python, self._dasks[worker] = answer[name]
            if release != remote.release():
                raise _Unfit(
                    f"{worker} has Garden Golf {quoted(release)}, "
                    f"and this is {quoted(remote.release())}: they must be the same version"
                )
            if python != remote.python() and remote.holds_code(self._task):
                raise _Unfit(
                    f"{worker} has Python {printable(python)}, and this is {remote.python()}: your "
                    "player can be sent only to the same version, so use that, or install the "
                    "player there as a module"
                )

    @contextmanager
    def _failures_explained(self) -> Iterator[None]:
        import asyncio

        from distributed import KilledWorker

        try:
            try:
                yield
            except ImportError as error:
                self._look()
                self._check_workers()  # It may be one that joined late.
                raise _Unfit(f"a worker cannot load the work: {printable(str(error))}") from None
        except _Unfit as error:
            raise OSError(str(error)) from None
        except KilledWorker as error:
            raise OSError(self._account_of_death(error.last_worker.address)) from None
        except (GardenGolfError, MemoryError, Warning):
            raise
        except (Exception, asyncio.CancelledError) as error:
            # Dask has a dozen ways to say that its scheduler has gone.
            cause = f"lost the connection to the Dask scheduler at {self._address}"
            if self._scheduler_answers():
                cause = f"the cluster failed: {printable(repr(error))}"
            raise OSError(self._other_dask() + cause) from None

    def _other_dask(self) -> str:
        """Versions that differ may work together, or may fail in any way, or never answer."""
        ours = str(pkgutil.resolve_name("distributed:__version__"))
        for part, theirs in self._dasks.items():
            if theirs != ours:
                return f"{part} has Dask {quoted(theirs)}, and this is `{ours}`; they must agree: "
        return ""

    def _account_of_death(self, worker: str) -> str:
        account = f"one batch of deals killed each worker that tried it, last {quoted(worker)}"
        with suppress(Exception):
            events = self._ask(partial(self._client.get_events, "worker-restart-memory"))
            if any(event["worker"] == worker for _, event in events):
                return f"{account}, which went over its memory limit"
        return f"{account}; its log may say why"

    def _scheduler_answers(self) -> bool:
        try:
            self._ask(self._client.nthreads, _CLOSE_SECONDS)
        except Exception:
            return False
        return True


class _Unfit(Exception):
    """A worker cannot do this work."""


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise OSError("a cluster needs Dask: install Garden Golf with its [dask] extra") from None
    dask: Any = distributed
    if address.startswith(("tls://", "wss://")) and not _has_certificates(dask.Security()):
        raise OSError(
            f"{quoted(address)} needs certificates: name them in Dask's configuration, as "
            "distributed.comm.tls.ca-file, and client.cert and client.key beside it"
        )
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


def _has_certificates(security: Any) -> bool:
    return security.get_connection_args("client")["ssl_context"] is not None
