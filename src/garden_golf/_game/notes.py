"""What is found out about a hole after it is played. A note is a name and a number."""

from collections.abc import Mapping

from garden_golf._store import tables
from garden_golf._store.store import Store

STUDIED = "studied"  # Any later result of the hole is marked as helped.


def read(store: Store, round_id: str, index: int) -> Mapping[str, float]:
    round_ = store.read(tables.find, round_id)
    return round_["holes"][index]["notes"] if round_ else {}


def add(store: Store, round_id: str, index: int, notes: Mapping[str, float]) -> None:
    if round_ := store.read(tables.find, round_id):
        round_["holes"][index]["notes"] |= notes
        store.put(round_)
