"""The site's Python modules as one zip of bytecode: only those that its workers can import."""

import ast
import io
import marshal
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
_INSTALLED = ("bs4", "tomli_w", "typing_extensions")
# What is imported by name, from C, or inside a function of another package.
_STARTS = """garden_golf._web.worker garden_golf._shipped
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.utf_8
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32
    encodings.utf_32_be encodings.utf_32_le copyreg heapq importlib.readers _strptime"""
# What is named in an import that never runs there, or that is allowed to fail.
_UNUSED = """garden_golf._terminal argparse asyncio ctypes doctest getopt importlib._bootstrap
    importlib._bootstrap_external multiprocessing socket soupsieve subprocess"""


def library(standard: Path) -> bytes:
    """It is not compressed, since it is gzipped whole."""
    files: dict[str, bytes] = {}
    waiting, met = _STARTS.split(), {""}
    while waiting:
        name = waiting.pop()
        if name in met or any(f"{name}.".startswith(f"{each}.") for each in _UNUSED.split()):
            continue
        met.add(name)
        if found := _find(name, standard):
            path, source = found
            tree = ast.parse(source.read_bytes(), path)
            package = path.rpartition("/")[0].replace("/", ".")
            waiting.append(name.rpartition(".")[0])
            waiting += _imports(tree, package, name.startswith("garden_golf"))
            if FrozenImporter.find_spec(name):  # It is in the runtime already.
                continue
            code = compile(tree, path, "exec", dont_inherit=True, optimize=2)
            # The header says that there is no source to check it against.
            files[f"{path}c"] = MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)
    for course in (_ROOT / "courses").rglob("*"):
        if course.is_file() and course.suffix not in (".py", ".pyc"):
            path = f"garden_golf/_shipped/{course.relative_to(_ROOT / 'courses')}"
            files[path] = course.read_bytes()
    with zipfile.ZipFile(whole := io.BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(zipfile.ZipInfo(path), files[path])
    return whole.getvalue()


def _find(name: str, standard: Path) -> tuple[str, Path] | None:
    """Its path in the zip, and its source. A module in C has none."""
    stem = name.replace(".", "/")
    if name == "garden_golf._shipped":
        return f"{stem}/__init__.py", _ROOT / "courses" / "__init__.py"
    is_installed = name.partition(".")[0] in _INSTALLED
    folders = [Path(sysconfig.get_path("purelib"))] if is_installed else [_ROOT / "src", standard]
    paths = (f"{stem}/__init__.py", f"{stem}.py")
    return next(((p, f / p) for f in folders for p in paths if (f / p).is_file()), None)


def _imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    """Some are not modules, but names in one."""
    match node:
        case ast.Import(names):
            yield from (each.name for each in names)
        case ast.ImportFrom(module, names, level):
            above = package.rsplit(".", level - 1)[0] if level else None
            yield (base := ".".join(filter(None, [above, module])))
            yield from (f"{base}.{each.name}" for each in names)
        case ast.If(ast.Name("TYPE_CHECKING") | ast.Compare(ast.Name("__name__")), _, others):
            yield from _imports(ast.Module(others, []), package, in_functions)
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                if not isinstance(child, ast.expr):
                    yield from _imports(child, package, in_functions)
