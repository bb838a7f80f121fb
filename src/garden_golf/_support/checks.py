"""Checks on arguments, and safe quoting of what users wrote."""

import operator
import re
import unicodedata
from typing import Any, TypeVar

from garden_golf._support.errors import ArgumentError, GardenGolfError
from garden_golf._support.platform import usable_cores

LAST_DEAL = 10**20
MOST_JOBS = 1024
MOST_LISTED = 10**7  # Deals that are held in memory one by one. A range may be of any length.
_FIRST_TWISTER_DEAL = 32000

T = TypeVar("T")


def printable(text: str) -> str:
    """`text` with anything that could steer a terminal or break XML spelled as an escape."""
    return "".join(
        char.encode("unicode_escape").decode() if _is_unsafe(char) else char for char in text
    )


def _is_unsafe(char: str) -> bool:
    steers_direction = "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
    control = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return control or steers_direction or char in "\ufffe\uffff"


def quoted(value: object) -> str:
    """A short, safe form of a value for an error message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a very large number"
    text = printable(value if isinstance(value, str) else repr(value))
    return f"`{text[:40]}...`" if len(text) > 43 else f"`{text}`"


def described(value: object) -> str:
    """For a value of the wrong type, which may look right when it is only quoted."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if type(value).__module__.startswith("garden_golf"):
        return f"the {type(value).__name__} that was given"
    return quoted(value)


def shown_name(name: object, what: str, longest: int, error: type[GardenGolfError]) -> str:
    """A name that is safe to show anywhere."""
    if isinstance(name, int) and not isinstance(name, bool) and name.bit_length() < 64:
        name = str(name)
    if not isinstance(name, str) or not name.strip():
        raise error(f"{what} must be some text in quotes, not {quoted(name)}")
    shown = printable(name.strip())
    if len(shown) > longest:
        raise error(f"{what} is longer than {longest} characters")
    return shown


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is None or not low <= number <= high:
        top = "10^20" if high == LAST_DEAL else f"{high:,}"
        raise ArgumentError(
            f"{name} must be a whole number from {low:,} to {top}, not {described(value)}"
        )
    return number


def deal_number(value: Any) -> int:
    return whole_number(value, "a deal number", 1, LAST_DEAL)


def read_deal_number(text: str) -> int:
    """Also as PySolFC shows one: `#617`, `# 00617` or `ms617`."""
    found = re.fullmatch(r"#?\s*(ms)?([0-9]{1,40})", text.strip().lower().replace("_", ""))
    number = deal_number(int(found[2]) if found else text)
    if found and found[1] and number >= _FIRST_TWISTER_DEAL:
        raise ArgumentError(
            f"{quoted(text)} is not deal {number}: from {_FIRST_TWISTER_DEAL} on, PySolFC shuffles "
            "`ms` deals another way; give its board instead"
        )
    return number


def job_count(jobs: int | None) -> int:
    """`jobs`, or by default the cores that this process may use."""
    if jobs is not None:
        return whole_number(jobs, "jobs", 1, MOST_JOBS)
    return min(usable_cores(), MOST_JOBS)


def instance(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind):
        raise ArgumentError(f"{name} must be a {kind.__name__}, not {described(value)}")
    return value


def items(values: Any, name: str, most: int) -> tuple[Any, ...]:
    """The contents of an iterable, which may be endless."""
    try:
        found = tuple(value for value, _ in zip(values, range(most + 1), strict=False))
    except TypeError:
        raise ArgumentError(f"{name} must be a list, not {described(values)}") from None
    if len(found) > most:
        raise ArgumentError(f"{name} cannot have more than {most:,} entries")
    return found
