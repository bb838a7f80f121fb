"""Textual's terminal driver, made to outlive bad bytes and to notice a terminal that has gone."""

import os
import threading
import time
from collections.abc import Callable
from typing import Any

from textual.driver import Driver

HUNG_UP = 129
_LOOK_SECONDS = 0.5


def hardened(driver: type[Driver]) -> type[Driver]:
    read_keys: Any = getattr(driver, "run_input_thread", None)
    if read_keys is None:  # This one reads no bytes.
        return driver

    def run_input_thread(self: Driver) -> None:
        while True:
            try:
                read_keys(self)
            except UnicodeDecodeError:
                continue  # A byte that is not UTF-8 is no key of ours.
            return

    return type("Hardened", (driver,), {"run_input_thread": run_input_thread})


def leave_with_the_terminal(before: Callable[[], object]) -> None:
    """Not every terminal sends SIGHUP as it closes. Textual would then read nothing for ever."""

    def watch() -> None:
        while os.isatty(0):
            time.sleep(_LOOK_SECONDS)
        before()
        os._exit(HUNG_UP)  # An orderly exit waits to restore a screen that is not there.

    threading.Thread(target=watch, name="terminal", daemon=True).start()
