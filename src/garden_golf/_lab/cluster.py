"""A Dask cluster as an executor."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from garden_golf._support.checks import MOST_JOBS, printable, quoted
from garden_golf._support.errors import ArgumentError

_CONNECT_SECONDS = 10


@contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many threads the cluster has. Raises OSError if it cannot work."""
    try:
        import distributed
    except ImportError:
        raise OSError("--scheduler needs Dask: install Garden Golf with its [dask] extra") from None
    dask: Any = distributed
    try:
        if not address.strip():
            raise ValueError
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError):
        raise ArgumentError(
            f"{quoted(address)} is not an address such as tcp://host:8786"
        ) from None
    except (OSError, RuntimeError):
        raise OSError(f"no Dask scheduler answers at {quoted(address)}") from None
    with client:
        try:
            threads = sum(client.nthreads().values())
            yield client.get_executor(pure=False), min(max(threads, 2), MOST_JOBS)
        except (CancelledError, ImportError, RuntimeError, dask.KilledWorker) as error:
            raise OSError(
                f"the cluster could not do the work ({printable(repr(error))}); "
                "each worker needs Garden Golf installed"
            ) from None
