"""Builds the core. GARDEN_GOLF_CHECKED=1 adds bounds checks, AddressSanitizer and UBSan."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

KERNEL = Path("src/garden_golf/_kernel")
CHECKED = os.environ.get("GARDEN_GOLF_CHECKED") == "1"
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if CHECKED else []
OPTIMIZATION = ["-O1", "-g"] if CHECKED else ["-O3", "-g0"]

core = Extension(
    "garden_golf._core",
    ["src/garden_golf/_core.pyx"],
    include_dirs=[str(KERNEL)],
    depends=sorted(str(part) for part in KERNEL.rglob("*.*")),
    extra_compile_args=[*OPTIMIZATION, "-fno-wrapv", "-Wno-psabi", *SANITIZERS],
    extra_link_args=SANITIZERS,
)

setup(
    ext_modules=cythonize(
        [core],
        include_path=["src"],
        build_dir="build/checked" if CHECKED else "build/plain",
        # Set here because `# cython:` lines do not reach .pxd files.
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
        },
    ),
    # Checked and plain objects must not be taken for each other.
    options={"build": {"build_base": "build/checked" if CHECKED else "build/plain"}},
)
