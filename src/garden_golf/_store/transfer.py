"""Entries as text, to carry between machines: a heading, a line of JSON each, and a checksum."""

import io
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

from garden_golf._store.entries import FORMAT, Entry, checked
from garden_golf._store.shapes import DamageError, from_json, to_json
from garden_golf._support.errors import ArgumentError
from garden_golf._support.textfile import as_text

LARGEST_EXPORT = 256 * 2**20

_HEADING = "garden_golf_progress"
# These allow for spacing, so that a file which a JSON tool has rewritten is not called foreign.
_FIRST = re.compile(rf'{{\s*"{_HEADING}":\s*([0-9]{{1,9}})')
_LAST = re.compile(r'\s*"crc32":\s*([0-9]{1,10})\s*}')
_FOREIGN = "it is not a file that `garden-golf progress export` wrote"


def exported(bodies: Iterable[str]) -> bytes:
    file, checksum = io.BytesIO(), 0
    for line in map(str.encode, chain([to_json({_HEADING: FORMAT})], bodies)):
        checksum = zlib.crc32(line, checksum)
        file.write(line + b"\n")
    file.write(to_json({"crc32": checksum}).encode() + b"\n")
    return file.getvalue()


def export_lines(data: bytes | str) -> list[str]:
    """The lines that hold entries. Raises ArgumentError, unless the file is whole."""
    if len(data) > LARGEST_EXPORT:
        raise ArgumentError(f"it is larger than the limit of {LARGEST_EXPORT >> 20} MB")
    try:
        text = as_text(data).strip()
    except ValueError:
        raise ArgumentError(_FOREIGN) from None
    if not (heading := _FIRST.match(text)) or int(heading[1]) < FORMAT:
        raise ArgumentError(_FOREIGN if text else "it is empty")
    if int(heading[1]) > FORMAT:
        raise ArgumentError("it is from a newer Garden Golf; upgrade to import it")
    text, _, last = text.rpartition("{")
    if not (end := _LAST.fullmatch(last)):
        raise ArgumentError("its end is missing: it has been cut short, or added to")
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if int(end[1]) != zlib.crc32("".join(lines).encode(errors="replace")):
        raise ArgumentError("it has been changed or damaged since it was exported")
    return lines[1:]


def entries_in(lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        try:
            yield checked(from_json(line))
        except DamageError as error:
            raise ArgumentError(f"its entry {number:,} is damaged: {error}") from None
