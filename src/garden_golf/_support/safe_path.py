"""Imported before all else, to take the current folder off the path of `python -m garden_golf`.

A `queue.py` there would be run in place of Python's. By `__main__.py` it would be too late.
"""

import os
import sys

# While Python looks for the module, "-m" stands in `argv` where its name is in `orig_argv`.
if sys.argv[:1] == ["-m"] and sys.orig_argv[-len(sys.argv)] in ("garden_golf", "-mgarden_golf"):
    _runs_from_here = __file__.startswith(f"{sys.path[0]}{os.sep}garden_golf{os.sep}")
    if not sys.flags.safe_path and not _runs_from_here:
        del sys.path[0]
