"""What is found out about a hole after it is played. A note is a name and a number."""

from collections.abc import Mapping

from garden_golf._store import tables
from garden_golf._store.entries import Entry, line_note
from garden_golf._store.store import Store

STUDIED = "studied"  # Any later result of the hole is marked as helped.
# These are of one line of moves. A line that has only "lost" was rated before slope and themes.
RATED = "rated"
PART, STAKE = "part", "stake"  # by the kind of loss
LEAK = "leak"  # by a move's index and its theme


def read(store: Store, round_id: str, index: int) -> Mapping[str, float]:
    round_ = store.read(tables.find, round_id)
    return round_["holes"][index]["notes"] if round_ else {}


def of_line(hole: Entry, what: str, moves: str) -> dict[str, float]:
    """By what follows in their names."""
    start = f"{line_note(what, moves)} "
    return {
        k.removeprefix(start): value for k, value in hole["notes"].items() if k.startswith(start)
    }


def add(store: Store, round_id: str, index: int, notes: Mapping[str, float]) -> None:
    if round_ := store.read(tables.find, round_id):
        round_["holes"][index]["notes"] |= notes
        store.put(round_)
