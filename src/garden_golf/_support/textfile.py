"""Reading users' files, whichever editor saved them."""

import codecs
import os
from pathlib import Path

from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError, GardenGolfError

StrPath = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise ArgumentError(f"{quoted(path)} is not a file name")
    return Path(path)


def name_of(path: StrPath) -> str:
    return printable(os.fspath(path))


def read_limited(path: StrPath, limit: int, error: type[GardenGolfError]) -> bytes:
    """At most one byte more than `limit`, which is enough for `decode` to refuse it."""
    try:
        with as_path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as cause:
        raise error(f"{name_of(path)}: cannot be read: {cause.strerror}") from None


def decode(data: str | bytes, limit: int) -> str:
    """Text with plain line ends. A ValueError says why there is none."""
    if len(data) > limit:
        raise ValueError(f"it is larger than the limit of {limit // 1024:,} KB")
    text = data if isinstance(data, str) else _decode_bytes(data)
    if "\0" in text:
        raise ValueError("it is not a text file")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode_bytes(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data:
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise ValueError("it is not a text file in UTF-8 or UTF-16")
