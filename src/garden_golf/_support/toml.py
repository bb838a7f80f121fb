"""TOML as people write it, for course files and layout files. A ValueError says what is wrong."""

import re
import tomllib
from typing import Any

from garden_golf._support.checks import printable, quoted, whole_number

# tomllib's time and memory grow with these, and with the square of a dotted key's length.
_MOST_MARKS = 20_000  # of `=,.[{` outside strings; a hole as the builder writes it has 17
_LONG_KEY = re.compile(r"(?:\.[^.=,\]\n]*+){9}")
# Word processors and web pages put these where TOML wants plain ones.
_TYPOGRAPHY = str.maketrans("\u00a0\u202f\u201c\u201d", '  ""')
_PIECES = re.compile(
    r"""
    (?P<sound> \#.* | "{3}(?s:.*?)(?:"{3}|\Z) | '{3}(?s:.*?)(?:'{3}|\Z) | '[^'\n]*' )
    | "(?:[^"\\\n]|\\.)*+(?P<closed>")?
    | [\u201c\u201d]{3}(?s:.*?)(?:["\u201c\u201d]{3}|\Z)
    | [\u201c\u201d][^"\u201c\u201d\n]*["\u201c\u201d]?
    | [\u00a0\u202f]
    """,
    re.VERBOSE,
)
_FENCES = re.compile(r"\A(\s*)```\w*|```\s*\Z")  # as it is copied from a manual
_ENTRY = re.compile(r"^[ \t]*\[\[ *(?:layout\.)?(hole|place)s *\]\]", re.MULTILINE)
_KINDS = {"deals": "course", "holes": "course", "places": "layout", "columns": "layout"}


def read_toml(text: str, kind: str, newest: int) -> dict[str, Any]:
    """A file of that `kind`, whose `format` is at most `newest`."""
    text = _FENCES.sub(r"\1", text)
    if not text.strip():
        raise ValueError("it is empty")
    outline = _PIECES.sub("_", text)
    if _LONG_KEY.search(outline):
        raise ValueError("it is nested too deeply")
    if sum(map(outline.count, "=,.[{")) > _MOST_MARKS:
        raise ValueError(f"it has more in it than a {kind} can have")
    try:
        document = tomllib.loads(_PIECES.sub(_plain_outside_strings, text))
    except tomllib.TOMLDecodeError as error:
        if re.match(r"\s*(talon|foundations):", text, re.IGNORECASE):
            raise ValueError(f"this is a board, not a {kind}: open it as a board") from None
        if text.lstrip().startswith(("{", "<")):
            raise ValueError(f"this is JSON or XML, and a {kind} file is TOML") from None
        cause = printable(str(error))
        raise ValueError(f"{_entry_at(text, cause)}this is not valid TOML: {cause}") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError:
        raise ValueError("it holds too long a number") from None
    top = {key.lower(): value for key, value in document.items()}
    if (kinds := {_KINDS[key] for key in top.keys() & _KINDS}) and kind not in kinds:
        other = kinds.pop()
        raise ValueError(f"this is a {other}, not a {kind}: open it as a {other}")
    version = whole_number(as_number(top.get("format", newest)), "format", 1, 10**9)
    if version > newest:
        raise ValueError(
            f"it is in {kind} format {version}, which is newer than this Garden Golf reads "
            f"({newest}); upgrade to open it"
        )
    return document


def fields_of(table: object, known: tuple[str, ...], what: str) -> dict[str, Any]:
    """Keys may be in any case, and have hyphens for underscores."""
    if not isinstance(table, dict):
        raise ValueError(f"{what} must be a table, not {quoted(table)}")
    spellings = {key.replace("-", "_"): key for key in known}
    fields: dict[str, Any] = {}
    for written, value in table.items():
        if (key := spellings.get(written.strip().lower().replace("-", "_"))) is None:
            raise ValueError(f"{what} has no key {quoted(written)}: use {', '.join(known)}")
        if key in fields:
            raise ValueError(f"the key {quoted(written)} is there twice")
        fields[key] = value
    return fields


def as_number(value: object) -> object:
    """A number may be written in quotes, as those past 64 bits must be, and 3 as 3.0."""
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,30}(\.[0-9]{0,30})?\s*", value):
        value = float(value) if "." in value else int(value)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _plain_outside_strings(piece: re.Match[str]) -> str:
    return piece[0] if piece["sound"] or piece["closed"] else piece[0].translate(_TYPOGRAPHY)


def _entry_at(text: str, cause: str) -> str:
    """Such as `hole 2: `, for the line that `cause` names."""
    line = re.search(r"at line (\d+)", cause)
    entries = _ENTRY.findall("\n".join(text.split("\n")[: int(line[1]) if line else None]).lower())
    unit = "hole" if "hole" in entries else "place"
    return f"{unit} {entries.count(unit)}: " if entries else ""
