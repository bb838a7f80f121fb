"""Textual's terminal driver, made to outlive bad bytes and to notice a terminal that has gone."""

import codecs
import os
import sys
import threading
import time
from collections.abc import Callable
from functools import partial

from textual.driver import Driver

HUNG_UP = 129
_LOOK_SECONDS = 0.5


def skip_bad_bytes(driver: type[Driver]) -> None:
    """Textual has no setting for this. Its strict decoder fails, and loses the next key too."""
    names = vars(sys.modules[driver.__module__])
    if "getincrementaldecoder" in names:  # Not every driver reads bytes.
        names["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="ignore"
        )


def leave_with_the_terminal(before: Callable[[], object]) -> None:
    """Not every terminal sends SIGHUP as it closes. Textual would then read nothing for ever."""

    def watch() -> None:
        while os.isatty(0):
            time.sleep(_LOOK_SECONDS)
        before()
        os._exit(HUNG_UP)  # An orderly exit waits to restore a screen that is not there.

    threading.Thread(target=watch, name="terminal", daemon=True).start()
