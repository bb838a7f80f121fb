"""The one merge, of two versions of an entry. Neither their order nor a repeat matters."""

import hashlib

from garden_golf._store.entries import Entry
from garden_golf._store.shapes import to_json

BORROWED = "borrowed"  # a note: the hole was played before a split, and counts in the other round
SPLIT = "split"  # a note: the hole's first moves are rated in the other round


def merged(ours: Entry, theirs: Entry) -> tuple[Entry, Entry | None, bool]:
    """The entry to keep; a round that has split off it, if any; and whether that one is theirs.

    If both have played on in one hole, whichever moved first keeps the round's id.
    """
    if "holes" not in ours or "holes" not in theirs:
        later = max(ours, theirs, key=lambda each: ("holes" in each, each["stamp"], to_json(each)))
        return later, None, False
    if _deals(ours) != _deals(theirs):  # Only damage to a format with no checksums does this.
        kept, other = sorted((ours, theirs), key=_claim)
        return kept, other | {"id": _branch_id(other, _deals(other))}, other is theirs
    for index, holes in enumerate(zip(ours["holes"], theirs["holes"], strict=True)):
        if parting := _parting(*holes):
            is_theirs = parting[1] > parting[0]
            kept, other = (ours, theirs) if is_theirs else (theirs, ours)
            before = zip(kept["holes"][:index], other["holes"], strict=False)
            shared = [_joined_hole(*pair, is_left=True) for pair in before]
            branch = [_noted(hole, BORROWED) for hole in other["holes"][:index]]
            branch += [_noted(other["holes"][index], SPLIT), *other["holes"][index + 1 :]]
            return (
                kept | {"holes": shared + kept["holes"][index:]},
                other | {"id": _branch_id(other, [index, max(parting)]), "holes": branch},
                is_theirs,
            )
    return _joined(ours, theirs), None, False


def _deals(round_: Entry) -> list[object]:
    return [round_["game"], round_["tour"], *(hole["board"] for hole in round_["holes"])]


def _claim(round_: Entry) -> tuple[bool, str]:
    """The least keeps the id. One that is named after its deals has no other id to take."""
    return round_["id"] != _branch_id(round_, _deals(round_)), to_json(_deals(round_))


def _parting(*holes: Entry) -> list[list[tuple[int, str]]] | None:
    """Each hole's events, up to the first in which they differ. None if they are one hole: one
    has only gone further, or they had finished it before they parted."""
    one, other = holes
    if one["result"] and other["result"] and one["result"]["id"] == other["result"]["id"]:
        return None
    if all(one[part] == other[part] for part in ("events", "times")):
        return None
    lines = [
        list(zip(map(int, hole["times"].split()), hole["events"].split(), strict=False))
        for hole in holes
    ]
    for count, (first, second) in enumerate(zip(*lines, strict=False), 1):
        if first != second:
            return [line[:count] for line in lines]
    return None


def _branch_id(round_: Entry, cause: object) -> str:
    """The same wherever and however often the split is found."""
    digest = hashlib.sha256(to_json(cause).encode()).hexdigest()[:16]
    return f"{round_['id'].partition('+')[0]}+{digest}"


def _noted(hole: Entry, note: str) -> Entry:
    return hole | {"notes": hole["notes"] | {note: 1}}


def _joined(ours: Entry, theirs: Entry) -> Entry:
    both = (ours, theirs)
    most = {
        part: max(ours[part], theirs[part])
        for part in ("title", "stamp", "index", "closed", "discarded")
    }
    pairs = enumerate(zip(ours["holes"], theirs["holes"], strict=True))
    left = most["index"] + most["closed"]
    return {
        **ours,
        **theirs,
        **most,
        "played": max((each["stamp"], each["played"]) for each in both)[1],
        "practice": ours["practice"] and theirs["practice"],
        "daily_begun": min(filter(None, (each["daily_begun"] for each in both)), default=None),
        "holes": [_joined_hole(*pair, is_left=index < left) for index, pair in pairs],
    }


def _joined_hole(one: Entry, other: Entry, is_left: bool) -> Entry:
    """The later result stands. A hole that either side has walked off stays finished."""

    def progress(hole: Entry) -> tuple[object, ...]:
        stamp = hole["result"]["stamp"] if hole["result"] else -1
        rest = to_json(hole | {"notes": None, "spoils": None, "best": None})
        return is_left and hole["over"], stamp, len(hole["events"]), hole["over"], rest

    if one == other:
        return one
    notes = one["notes"] | other["notes"]
    return max(one, other, key=progress) | {
        "best": max((h["best"] for h in (one, other) if h["best"] is not None), default=None),
        "spoils": one["spoils"] or other["spoils"],
        "notes": {name: max(value, one["notes"].get(name, value)) for name, value in notes.items()},
    }
