"""Runs the tests with the lowest version that pyproject.toml allows of each dependency.

The package is copied from the checkout, whose core must have been built in place.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from environments import project, test_tools


def lowest_versions() -> list[str]:
    extras = project()["optional-dependencies"]
    wanted = [*project()["dependencies"], *extras["dask"], *extras["gym"], *extras["web"]]
    if unbounded := [each for each in wanted if ">=" not in each]:
        sys.exit(f"These have no lower bound: {', '.join(unbounded)}")
    return [re.sub(r">=([^,]*).*", r"==\1", each) for each in wanted]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--venv", type=Path, default=Path("build/lowest"))
    parser.add_argument("pytest", nargs="*", help="arguments for pytest, after --")
    arguments = parser.parse_args()
    folder = arguments.venv.resolve()
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    if not folder.exists():
        venv.create(folder, with_pip=True)
    python = str(Path(paths["scripts"], "python"))
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "--no-compile", *lowest_versions(), *test_tools()], check=True)
    package = Path(paths["purelib"], "garden_golf")
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree("src/garden_golf", package)
    shutil.copytree("courses", package / "_shipped")
    os.environ.pop("PYTHONPATH", None)
    sys.exit(subprocess.call([python, "-m", "pytest", "-q", "-ra", *arguments.pytest]))


if __name__ == "__main__":
    main()
