"""CPython, SQLite, zlib and the core as one WebAssembly file. Each step is kept in the cache."""

import hashlib
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from importlib.metadata import version
from inspect import getsource
from pathlib import Path
from typing import NamedTuple

import deflate
import ziglang

HERE = Path(__file__).parent.resolve()
ROOT = HERE.parent.parent
PACKAGE = ROOT / "src" / "garden_golf"
ZIG = Path(ziglang.__file__).parent

# Upstream's own tarballs in Debian 12, which stay as they are while its patches to them change.
SOURCES = {
    "python": (
        "python3.11_3.11.2.orig.tar.gz",
        "2411c74bda5bbcfcddaf4531f66d1adc73f247f529aee981b029513aefdbf849",
    ),
    "sqlite": (
        "sqlite3_3.40.1.orig.tar.xz",
        "aaa776260ab4dc976db34aa7891819484c8676b5b2783123ebc6301e2ca5d655",
    ),
    "zlib": (
        "zlib_1.2.13.dfsg.orig.tar.bz2",
        "71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1",
    ),
}

# What Safari 16.4 has. It is the first with SIMD.
_FEATURES = "mvp+simd128+bulk_memory+sign_ext+nontrapping_fptoint+mutable_globals"
_CC = [str(ZIG / "zig"), "cc", "-target", "wasm32-wasi", f"-mcpu={_FEATURES}", "-g0"]
_ZLIB = "adler32 crc32 deflate inffast inflate inftrees trees zutil"
_SQLITE = "OS_OTHER=1 THREADSAFE=0 TEMP_STORE=3 DEFAULT_MEMSTATUS=0 OMIT_WAL OMIT_LOAD_EXTENSION"
# Beside those that Python cannot start without, as Modules/Setup would list them.
MODULES = """\
_bisect _bisectmodule.c
_blake2 _blake2/blake2module.c _blake2/blake2b_impl.c _blake2/blake2s_impl.c
_contextvars _contextvarsmodule.c
_csv _csv.c
_datetime _datetimemodule.c
_heapq _heapqmodule.c
_json _json.c
_md5 md5module.c
_opcode _opcode.c
_pickle _pickle.c
_random _randommodule.c
_sha1 sha1module.c
_sha256 sha256module.c
_sha3 _sha3/sha3module.c
_sha512 sha512module.c
_sqlite3 _sqlite/blob.c _sqlite/connection.c _sqlite/cursor.c _sqlite/microprotocols.c \
_sqlite/module.c _sqlite/prepare_protocol.c _sqlite/row.c _sqlite/statement.c _sqlite/util.c
_struct _struct.c
_typing _typingmodule.c
array arraymodule.c
binascii binascii.c
math mathmodule.c
unicodedata unicodedata.c
zlib zlibmodule.c
"""


class Runtime(NamedTuple):
    packed_wasm: Path
    sources: dict[str, Path]


def build(cache: Path) -> Runtime:
    os.environ["ZIG_GLOBAL_CACHE_DIR"] = os.environ["ZIG_LOCAL_CACHE_DIR"] = str(cache / "zig")
    sources = {
        name: _kept(cache, name, _unpack, cache / "sources" / tarball, checksum)
        for name, (tarball, checksum) in SOURCES.items()
    }
    zlib, sqlite = sources["zlib"], sources["sqlite"]
    libraries = _kept(cache, "libraries", _libraries, zlib, sqlite, _ZLIB, _SQLITE)
    python = _kept(cache, "interpreter", _python, sources["python"], libraries, MODULES)
    headers = (f"-I{python}", f"-I{sources['python'] / 'Include'}", f"-I{libraries}")
    kernel = [*PACKAGE.glob("_core*.p[xy][xid]"), *(PACKAGE / "_kernel").rglob("*.[ph]*")]
    state = digest(path.read_bytes() for path in sorted([ROOT / "setup.py", *kernel]))
    core = _kept(cache, "core", _core, headers, state + version("Cython"))
    unicode = _kept(cache, "unicode", _nameless_unicode, headers, sources["python"])
    objects = [core / "core.o", unicode / "unicodedata.o", python / "libpython3.11.a"]
    objects += sorted(libraries.glob("*.o"))
    linked = _kept(cache, "linked", _link, headers, objects, (HERE / "runtime.c").read_text())
    return Runtime(linked / "python.wasm.gzip", sources)


def packed(data: bytes) -> bytes:
    """As gzip, but a twentieth smaller."""
    return bytes(deflate.gzip_compress(data, 12))


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def _kept(cache: Path, name: str, step: Callable[..., None], *arguments: object) -> Path:
    """The folder that `step` fills. It runs again only if it, or what it is given, has changed."""
    recipe = (getsource(step), repr(arguments), repr(_CC), version("ziglang"))
    folder = cache / f"{name}-{digest(map(str.encode, recipe))}"
    if not (folder / "done").exists():
        print(f"Building the site: {name}", flush=True)
        for old in cache.glob(f"{name}-*"):
            shutil.rmtree(old)
        folder.mkdir(parents=True)
        step(folder, *arguments)
        (folder / "done").touch()
    return folder


def _run(folder: Path, *command: object) -> None:
    with (folder / "log").open("a") as log:
        words = list(map(str, command))
        # Our own make's variables are not for the makefiles of others.
        environment = os.environ | {"MAKEFLAGS": "", "SOURCE_DATE_EPOCH": "0"}
        if subprocess.run(words, cwd=folder, env=environment, stdout=log, stderr=log).returncode:
            sys.exit(f"{Path(words[0]).name} failed. See {log.name}")


def _fetch(folder: Path) -> None:
    """From this machine's Debian mirror, with lists of its own, so that it needs no root."""
    listing = "apt-get indextargets --no-release-info --format '$(REPO_URI)'"
    mirrors = [each for each in subprocess.getoutput(listing).split() if each.endswith("/debian/")]
    tarballs = [name for name, _ in SOURCES.values()]
    if not mirrors:
        sys.exit(f"Build on Debian, or put Debian 12's {', '.join(tarballs)} in {folder}")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as parts, tempfile.TemporaryDirectory() as lists:
        Path(parts, "site.list").write_text(f"deb-src {mirrors[0]} bookworm main\n")
        places = {"Etc::SourceList": os.devnull, "Etc::SourceParts": parts}
        places |= {"State::Lists": lists, "Cache": lists}
        apt = ["apt-get", *(f"-oDir::{name}={place}" for name, place in places.items())]
        _run(folder, *apt, "update")
        packages = (name.partition("_")[0] for name in tarballs)
        _run(folder, *apt, "source", "--download-only", "--only-source", *packages)


def _unpack(folder: Path, tarball: Path, checksum: str) -> None:
    if not tarball.exists():
        _fetch(tarball.parent)
    if hashlib.sha256(tarball.read_bytes()).hexdigest() != checksum:
        tarball.unlink()
        sys.exit(f"{tarball.name} has the wrong checksum, and has been deleted.")
    with tarfile.open(tarball) as archive:
        archive.extractall(folder)
    (top,) = folder.iterdir()
    for each in top.iterdir():
        each.rename(folder / each.name)


def _libraries(folder: Path, zlib: Path, sqlite: Path, parts: str, options: str) -> None:
    host = f"CC={shlex.join(_CC[:2])}"  # SQLite writes some of its source with programs of its own.
    _run(folder, sqlite / "configure", host, "--disable-tcl", "--disable-readline")
    _run(folder, "make", "sqlite3.c")
    _run(folder, *_CC, "-Oz", "-c", "sqlite3.c", *(f"-DSQLITE_{each}" for each in options.split()))
    for part in parts.split():
        _run(folder, *_CC, "-Os", "-DNO_GZIP", "-DDYNAMIC_CRC_TABLE", "-c", zlib / f"{part}.c")
    for header in ("zlib.h", "zconf.h"):
        shutil.copy(zlib / header, folder)


def _python(folder: Path, source: Path, libraries: Path, modules: str) -> None:
    _run(
        folder,
        source / "configure",
        "--host=wasm32-unknown-wasi",
        f"--build={os.uname().machine}-unknown-linux-gnu",
        f"--with-build-python={sys.executable}",
        *("--prefix=/", "--without-doc-strings", "--disable-ipv6", "--with-pkg-config=no"),
        "--with-pymalloc",
        f"CONFIG_SITE={source / 'Tools/wasm/config.site-wasm32-wasi'}",
        f"CC={shlex.join(_CC)}",
        f"AR={shlex.join([_CC[0], 'ar'])}",
        f"CPPFLAGS=-I{libraries}",
        "CFLAGS=-Os -Wno-int-conversion -Wno-date-time",
        *("OPT=-DNDEBUG -fwrapv", "READELF=true"),
        # Zig declares these, but WASI does not have them.
        *(f"ac_cv_header_{name}_h=no" for name in ("grp", "libintl", "pthread")),
        "ac_cv_func_mmap=no",
    )
    (folder / "Modules" / "Setup.stdlib").write_text(f"*static*\n{modules}")
    _run(folder, "make", "Makefile")
    _run(folder, "make", f"-j{os.cpu_count()}", "libpython3.11.a")


def _nameless_unicode(folder: Path, headers: tuple[str, ...], python: Path) -> None:
    """Linked in place of Python's own, since characters' names would be a tenth of the site."""
    source = (python / "Modules" / "unicodedata.c").read_text(encoding="utf-8")
    source = re.sub(r"\n_get(ucname|code)\([^{]*{", r"\g<0> return 0;", source)
    (folder / "unicodedata.c").write_text(source, encoding="utf-8")
    private = (f"-I{python / 'Modules'}", f"-I{python / 'Include' / 'internal'}")
    _run(folder, *_CC, "-Os", "-DNDEBUG", *headers, *private, "-c", "unicodedata.c")


def _core(folder: Path, headers: tuple[str, ...], _state: str) -> None:
    os.chdir(ROOT)
    setup = runpy.run_path("setup.py")
    source, kernel = setup["translate"](str(folder)), f"-I{PACKAGE / '_kernel'}"
    _run(folder, *_CC, *setup["FLAGS"], "-DNDEBUG", *headers, kernel, "-c", source, "-o", "core.o")


def _link(folder: Path, headers: tuple[str, ...], objects: list[Path], _main: str) -> None:
    # Zig puts the stack first in memory, so that an overflow traps.
    options = ["-mexec-model=reactor", "-s", "-Wl,-z,stack-size=2097152"]
    options += [f"-lwasi-emulated-{part}" for part in ("signal", "getpid", "process-clocks")]
    # Past this Python gets a MemoryError, rather than the tab being killed.
    options.append(f"-Wl,--max-memory={256 * 2**20}")
    _run(folder, *_CC, "-Os", *options, *headers, HERE / "runtime.c", *objects, "-o", "python.wasm")
    (folder / "python.wasm.gzip").write_bytes(packed((folder / "python.wasm").read_bytes()))
