"""Builds the core, with the system's gcc or clang, or failing that with PyPI's `ziglang`.

GARDEN_GOLF_CHECKED=1 adds bounds checks, AddressSanitizer and UBSan. GARDEN_GOLF_NO_CORE=1 leaves
the core out, for tools/wheels.py, which compiles it for each platform with the functions here.
"""

import os
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

KERNEL = Path("src/garden_golf/_kernel")
SOURCE = "src/garden_golf/_core.pyx"
CHECKED = os.environ.get("GARDEN_GOLF_CHECKED") == "1"
BUILD = "build/checked" if CHECKED else "build/plain"  # Their objects must not be mixed up.
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"] if CHECKED else []
FLAGS = [
    *(["-O1", "-g"] if CHECKED else ["-O3", "-g0"]),
    "-ffp-contract=off",  # Fused multiply-adds round differently, and hints would differ on Arm.
    "-fno-wrapv",
    "-Wno-psabi",
    *SANITIZERS,
]

PROBE = "#include <stdlib.h>\ntypedef int row __attribute__((vector_size(16)));\nrow r = {1, 2};\n"
NO_COMPILER = """\
Garden Golf's core needs gcc or clang, and no compiler here can build it (MSVC cannot).
Do one of these:
  - Install a Garden Golf wheel, which needs no compiler; see docs/platforms.md.
  - Install a compiler: `apt install gcc`, `dnf install gcc`, or `xcode-select --install`.
  - On any system, use the compiler that is on PyPI:
      python -m pip install --upgrade ziglang Cython setuptools
      python -m pip install --no-build-isolation ."""
NO_HEADERS = """\
Garden Golf's core needs Python's C headers, and Python.h is not in {}.
Install them (`apt install python3-dev`, `dnf install python3-devel`), or install a Garden Golf
wheel, which needs no compiler; see docs/platforms.md."""


def translate(folder: str) -> str:
    """The core as one C file, which is the same for every platform and Python."""
    from Cython.Build import cythonize

    (core,) = cythonize(
        [Extension("garden_golf._core", [SOURCE])],
        include_path=["src"],
        build_dir=folder,
        # Set here because `# cython:` lines do not reach .pxd files.
        compiler_directives={
            "language_level": 3,
            "boundscheck": CHECKED,
            "wraparound": False,
            "cdivision": True,
            "auto_pickle": False,
        },
    )
    return str(core.sources[0])


def compile_with_zig(
    source: str, output: Path, system: str, headers: Path, options: list[str]
) -> None:
    """`system` is named as in `sys.platform`. On Windows, `options` must name Python's library."""
    output.parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-s", "-mcpu=baseline", *FLAGS]
    command += ["-DNDEBUG", "-fvisibility=hidden", f"-I{KERNEL}", f"-I{headers}", source]
    if system == "darwin":
        command.append("-Wl,-undefined,dynamic_lookup")
    elif system == "win32":  # Python 3.11's headers take any compiler but MSVC for a 32-bit one.
        command.append("-DMS_WIN64=")
    subprocess.run([*command, *options, "-o", str(output)], check=True)
    for by_product in output.parent.glob("_core*.lib"):
        by_product.unlink()


class BuildCore(build_ext):
    def build_extension(self, ext: Extension) -> None:
        headers = Path(sysconfig.get_path("include"))
        if not (headers / "Python.h").exists():
            raise PlatformError(NO_HEADERS.format(headers))
        if sys.platform != "win32" and self._compiler_will_do():
            ext.sources = [translate(BUILD)]
            super().build_extension(ext)
        elif find_spec("ziglang"):
            output = Path(self.get_ext_fullpath(ext.name))
            compile_with_zig(translate(BUILD), output, sys.platform, headers, _native_options())
        else:
            raise PlatformError(NO_COMPILER)

    def _compiler_will_do(self) -> bool:
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text(PROBE)
        try:
            self.compiler.compile([str(probe)], self.build_temp)
        except (CCompilerError, ExecError, OSError):
            return False
        return True


def _native_options() -> list[str]:
    options: list[str] = []
    if sys.platform == "win32":
        library = f"python{sys.version_info.major}{sys.version_info.minor}"
        if sysconfig.get_config_var("Py_GIL_DISABLED"):
            options.append("-DPy_GIL_DISABLED=1")
            library += "t"
        options.append(str(Path(sys.base_prefix, "libs", f"{library}.lib")))
    return options


if __name__ == "__main__":
    core = Extension(
        "garden_golf._core",
        [SOURCE],
        include_dirs=[str(KERNEL)],
        depends=sorted(str(part) for part in KERNEL.rglob("*.*")),
        extra_compile_args=FLAGS,
        extra_link_args=SANITIZERS,
    )
    setup(
        ext_modules=[] if os.environ.get("GARDEN_GOLF_NO_CORE") == "1" else [core],
        cmdclass={"build_ext": BuildCore},
        options={"build": {"build_base": BUILD}},
    )
