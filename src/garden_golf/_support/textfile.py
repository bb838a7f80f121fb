"""Reading users' files, whichever editor saved them."""

import codecs
import io
import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from garden_golf._support.checks import printable, quoted
from garden_golf._support.errors import ArgumentError, GardenGolfError

StrPath = str | os.PathLike[str]

_ENCODINGS = ["utf-8", "windows-1252"]  # A byte order mark can name UTF-16 or UTF-32 as well.
_NOT_TEXT = "it is not a text file, or is UTF-16 with no byte order mark; save it as UTF-8"
_CHUNK = 64 * 1024


def as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or path == "" or "\0" in str(path):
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
    text = as_text(data)
    if "\0" in text:
        raise ValueError(_NOT_TEXT)
    return text


def as_text(data: str | bytes) -> str:
    """As `decode`, of any length and with any character."""
    try:
        text = data if isinstance(data, str) else data.decode(_encoding_of(data))
    except UnicodeDecodeError:
        raise ValueError(_NOT_TEXT) from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def text_lines(head: bytes, rest: IO[bytes] | None, limit: int) -> Iterator[str]:
    """The lines of a stream that began with `head`, each cut to one character more than `limit`."""
    # The sample must not stop in the middle of a character.
    end = next((n for n in range(len(head) // 4 * 4, 0, -4) if head[n - 2 : n].isascii()), 0)
    characters = codecs.getincrementaldecoder(_encoding_of(head[:end]))("replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    chunk, begun = head, ""
    while chunk:
        *lines, begun = (begun + decoder.decode(chunk)).split("\n")
        yield from (line.lstrip("\ufeff")[: limit + 1] for line in lines)
        chunk, begun = rest.read(_CHUNK) if rest else b"", begun[: limit + 1]
    yield (begun + decoder.decode(b"", final=True)).rstrip("\n\x1a")


def _encoding_of(data: bytes) -> str:
    from bs4 import UnicodeDammit

    # It logs a warning of its own if there is nothing to decode.
    encoding = UnicodeDammit(data or b" ", user_encodings=_ENCODINGS).original_encoding or ""
    if not encoding.startswith(("utf-", *_ENCODINGS)):
        raise ValueError(_NOT_TEXT)
    return encoding
