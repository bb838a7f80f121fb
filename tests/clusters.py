"""Starts real Dask schedulers and workers, on loopback only."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

from surveying import wait_for

LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


class Dask(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.kill)
        return process

    def run(self, *arguments, **options):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        return self.start(command, cwd=self.folder, **quiet, **options)

    def scheduler(self):
        """It cannot import the package, and should not need to."""
        (self.folder / "bare").mkdir()
        (self.folder / "bare/garden_golf.py").write_text("raise ImportError")
        bare = os.environ | {"PYTHONPATH": str(self.folder / "bare")}
        process = self.run("scheduler", "--port", "0", "--scheduler-file", "s.json", env=bare)
        file = self.folder / "s.json"
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
        self.address = json.loads(file.read_text())["address"]
        return process

    def worker(self):
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", str(self.folder)]
        return self.run("worker", self.address, *options)
