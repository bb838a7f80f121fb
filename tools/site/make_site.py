"""Writes the static site: the server's page, with its line swapped for Python in two workers."""

import argparse
import base64
import gzip
import hashlib
import json
import re
import shutil
from importlib.metadata import distribution
from pathlib import Path

import resvg_py
import runtime
from library import library
from runtime import HERE, PACKAGE, ROOT, ZIG

_PAGE = PACKAGE / "_web" / "page"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; base-uri 'none'; "
    "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; form-action 'none'"
)
# Some hosts would unpack a name that ends in .gz, and others would not.
_PACKED = {"python.wasm.gzip": "application/wasm", "library.zip.gzip": "application/zip"}
_ABOUT = "Golf solitaire as a garden mini-golf course, with a solver that sets every par."
_BODY = """\
    <div id="loading" role="status">
      <img src="icon.svg" alt=""><h2>Garden Golf</h2>
      <progress value="0" aria-label="Loading"></progress><p>Mowing the greens…</p>
    </div>
    <div id="unsaved" role="alert" hidden>
      <p></p><a class="button" href="#/transfer">Export</a><button type="button">Play on</button>
    </div>
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    folder, built = options.folder.resolve(), runtime.build(options.cache.resolve())
    files = site(built)
    if (folder / "offline.js").exists():
        shutil.rmtree(folder)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    size = sum(len(gzip.compress(data, 6)) for data in files.values())
    print(f"The site is in {options.folder}: {size / 1e6:.2f} MB gzipped.")


def site(built: runtime.Runtime) -> dict[str, bytes]:
    """A release's files are in a folder of its own, so no cache can mix two releases."""
    zipped = runtime.packed(library(built.sources["python"] / "Lib"))
    parts = dict(zip(_PACKED, (built.packed_wasm.read_bytes(), zipped), strict=True))
    page = {path.name: path.read_bytes() for path in [*_PAGE.iterdir(), *(HERE / "page").iterdir()]}
    del page["built.d.ts"]
    icon = (HERE / "app-icon.svg").read_text()
    icons = {
        f"icon-{size}.png": bytes(resvg_py.svg_to_bytes(icon, width=size, height=size))
        for size in (180, 192, 512)
    }
    offline, own = (HERE / "offline.js").read_bytes(), Path(__file__).read_bytes()
    everything = page | parts | icons | {"offline": offline, "maker": own}
    release = runtime.digest(everything[name] for name in sorted(everything))
    page["built.js"] = _constants(release, parts).encode()
    index = _index(page.pop("index.html").decode(), release)
    files = {f"{release}/{name}": data for name, data in (page | parts | icons).items()}
    files["manifest.json"] = json.dumps(_manifest(release), indent=1).encode()
    checksums = {name: _integrity(data) for name, data in sorted(files.items())}
    packed = {f"{release}/{name}": kind for name, kind in _PACKED.items()}
    listing = json.dumps({"release": release, "page": index, "files": checksums, "packed": packed})
    return files | {
        "index.html": index.encode(),
        "offline.js": offline.replace(b'JSON.parse("{BUILT}")', listing.encode()),
        "licences.txt": _licences(built.sources).encode(),
    }


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _constants(release: str, parts: dict[str, bytes]) -> str:
    entries = (PACKAGE / "_store" / "entries.py").read_text(encoding="utf-8")
    (format_,) = re.findall(r"^FORMAT = (\d+)", entries, re.MULTILINE)
    sizes = [{"name": name, "type": _PACKED[name], "size": len(parts[name])} for name in parts]
    values = {"RELEASE": release, "FORMAT": int(format_), "PARTS": sizes}
    return "".join(f"export const {name} = {json.dumps(values[name])};\n" for name in values)


def _index(html: str, release: str) -> str:
    """The line is started by itself, so that Python loads while the page's other scripts do."""
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="description" content="{_ABOUT}">',
        '<link rel="manifest" href="./manifest.json">',
        '<link rel="license" href="./licences.txt">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
    ]
    # All at once, where each import would otherwise wait for the one that names it.
    scripts = ["jobs.js", "notices.js", "releases.js", *sorted(p.name for p in _PAGE.glob("*.js"))]
    later = [
        '<link rel="stylesheet" href="site.css">',
        '<script type="module" src="line.js"></script>',
        *(f'<link rel="modulepreload" href="{name}">' for name in scripts),
    ]
    for mark, tags in (("<title>", first), ("<script ", later)):
        html = html.replace(mark, "\n    ".join([*tags, mark]), 1)
    html = html.replace("    <main>", f"{_BODY}    <main>", 1)
    return re.sub(r'(href|src)="(?=\w)', rf'\1="{release}/', html)


def _manifest(release: str) -> dict[str, object]:
    icons = [
        {"src": f"{release}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n in (192, 512)
        for use in ("any", "maskable")
    ]
    return {
        "name": "Garden Golf",
        "short_name": "Garden Golf",
        "description": _ABOUT,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#1f7043",
        "theme_color": "#123f27",
        "icons": icons,
    }


def _licences(sources: dict[str, Path]) -> str:
    libc = ZIG / "lib" / "libc"
    paths = {
        "Garden Golf": [ROOT / "LICENSE"],
        "Python": [sources["python"] / "Doc" / "license.rst"],
        "SQLite": [sources["sqlite"] / "LICENSE.md"],
        "zlib": [sources["zlib"] / "LICENSE"],
        "wasi-libc": [libc / "wasi" / "LICENSE", libc / "wasi" / "LICENSE-MIT"],
        "cloudlibc": [libc / "wasi" / "libc-bottom-half" / "cloudlibc" / "LICENSE"],
        "musl": [libc / "musl" / "COPYRIGHT"],
        "Zig's runtime": [ZIG / "LICENSE"],
    }
    for name in ("beautifulsoup4", "tomli-w", "typing-extensions"):
        files = distribution(name).files or []
        paths[name] = [Path(file.locate()) for file in files if file.name.startswith("LICENSE")]
    return "\n\n".join(
        f"===== {name} =====\n\n{path.read_text(encoding='utf-8')}"
        for name in paths
        for path in paths[name]
    )


if __name__ == "__main__":
    main()
