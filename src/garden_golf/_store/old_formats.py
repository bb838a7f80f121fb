"""Progress formats 1 and 2, read as entries. Format 1 is first given the rows of format 2.

Neither kept the time of an event, so those are 0, and stamps are made from when holes were
finished and from the order of the rows.
"""

import datetime
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from functools import lru_cache

from garden_golf._courses.daily import SINGAPORE
from garden_golf._model.layout import GOLF, Layout, as_layout
from garden_golf._model.rules import Rules
from garden_golf._store import entries
from garden_golf._store.entries import COURSES_OPEN, FIGURE, MOVES, Entry, checked, line_note
from garden_golf._store.games import EMPTY_PLACE, game_entry, read_layout
from garden_golf._store.merging import BORROWED
from garden_golf._store.shapes import DamageError, check, fits, from_json
from garden_golf._support.errors import ArgumentError

_DAY = 86_400_000
_TEXT = (str, None)
_RESULT = {"id": entries.ID, "moves": MOVES, "finished_at": str, "score": FIGURE, "penalty": FIGURE}
_RESULT_ROW = _RESULT | {"round": str, "number": FIGURE, "best": FIGURE, "helped": int}
_HOLE = {"name": str, "deal": entries.DEAL, "board": str, "penalty": FIGURE}
_LOST_HOLE = {"name": "A hole", "deal": None, "board": ""}
_CARD_HOLE = _HOLE | {"events": str, "result": (None, _RESULT | {"helped": bool})}
_CARD = {"index": int, "closed": bool, "holes": [_CARD_HOLE]}
_RANKS = {"name": str, "table": list}
_ROUND: Entry = {"id": str, "kind": str, "subject": str, "title": str}
_ROUND |= {"revision": int, "touched": int, "practice": int, "finished": int}
_FORMAT_1: Entry = {
    "settings": {"name": str, "value": str},
    "rounds": _ROUND
    | {"layout": str, "rules": str, "must_play": int, "stock_bonus": int, "tour": int}
    | {"hole": int, "closed": int},
    "holes": _HOLE
    | {"round": str, "number": int, "moves": str, "undone": str, "helped": int, "result": _TEXT},
    "results": _RESULT_ROW,
}
_FORMAT_2: Entry = {
    "setting": {"id": str, "value": FIGURE},
    "round": _ROUND | {"terms": str, "only_hole": int, "official": int, "card": _TEXT},
    "result": _RESULT_ROW
    | {"terms": str, "title": str, "name": str, "course": int, "board": _TEXT, "deal": _TEXT},
    "attempt": {"id": re.compile("[^/]+/[0-9]{1,4}"), "stock": entries.STOCK, "moves": MOVES}
    | {"share": float, "lost": (float, None), "spoils": int, "settled": int},
    "puzzle": {"id": re.compile("[^/]+/[0-9]{1,4}/[0-9d ]*"), "cost": float, "solved": int},
}

Place = tuple[str, int]  # a round's id, and a hole's number on its course
Rows = dict[str, list[Entry]]
Sparing = Callable[[], AbstractContextManager[None]]


def old_entries(
    tables: set[str], read: Callable[[str], list[Entry]], sparing: Sparing
) -> Iterator[Entry]:
    rows: Rows = defaultdict(list)
    formats = [shapes for shapes in (_FORMAT_1, _FORMAT_2) if tables & shapes.keys()]
    for shapes in formats or [_FORMAT_2]:  # A table that is asked for in vain is told as a loss.
        for table, shape in shapes.items():
            for row in read(table):
                with sparing():
                    rows[table].append(check(row, shape))
    _add_format_1(rows, sparing)
    for row in rows["setting"]:
        with sparing():
            stamp = row["value"] if row["id"] == COURSES_OPEN else 0
            yield checked({"id": row["id"], "value": row["value"], "stamp": stamp})
    yield from _Format2(rows).rounds(sparing)


def _add_format_1(rows: Rows, sparing: Sparing) -> None:
    """Release 1.1.0 left these tables in the file, and only what is newer in them is wanted."""
    settings = [{"id": row["name"], "value": int(row["value"] == "1")} for row in rows["settings"]]
    rows["setting"] = rows["setting"] or settings

    results, holes = {row["id"]: row for row in rows["results"]}, defaultdict(list)
    for hole in sorted(rows["holes"], key=lambda hole: hole["number"]):
        holes[hole["round"]].append(_format_1_hole(hole, results.get(hole["result"])))
    rounds, newer = {row["id"]: row for row in rows["round"]}, {}
    for old in rows["rounds"]:
        if old["id"] not in rounds or old["revision"] > rounds[old["id"]]["revision"]:
            newer[old["id"]] = _format_1_round(old, holes[old["id"]])
    rows["round"] = list((rounds | newer).values())
    rows["attempt"] = [row for row in rows["attempt"] if row["id"].partition("/")[0] not in newer]

    hole_of = {hole["result"]: hole for hole in rows["holes"]}
    for old in rows["results"]:
        if round_ := newer.get(old["round"]):
            hole = hole_of.get(old["id"], _LOST_HOLE)
            rows["result"].append(round_ | hole | old | {"number": old["number"] + 1})
        else:
            with sparing():  # Only its round knew the rules.
                check(rounds.get(old["round"]), dict)


def _format_1_round(old: Entry, holes: list[Entry]) -> Entry:
    is_whole = all(hole["number"] == index for index, hole in enumerate(holes))
    card = {"index": old["hole"], "closed": bool(old["closed"]), "holes": holes}
    switches = (bool(old[name]) for name in ("must_play", "stock_bonus", "tour"))
    return old | {
        "terms": json.dumps([old["layout"], old["rules"], *switches]),
        "card": card if is_whole else None,
        "course": old["subject"] if old["kind"] == "course" else 0,
        "only_hole": 0,
        "official": 1,  # Of a date's official rounds, the first to finish a hole will come first.
    }


def _format_1_hole(hole: Entry, result: Entry | None) -> Entry:
    """It kept moves, and those to redo. These events leave the hole as it was, and unrated."""
    undone = hole["undone"].split()
    events = [*hole["moves"].split(), *reversed(undone), *["undo"] * len(undone)]
    events += ["study"] * bool(hole["helped"])
    return hole | {
        "best": result and result["best"],
        "events": " ".join(["unrecorded", *events]) if events else "",
        "result": result,
    }


class _Format2:
    """A finished hole is both on its round's card and in a row of its own, and either will do."""

    def __init__(self, rows: Rows) -> None:
        self._rounds = {row["id"]: row for row in rows["round"]}
        self._results = {(row["round"], row["number"]): row for row in rows["result"]}
        self._owners = {row["id"]: row["round"] for row in self._results.values()}
        self._attempts: dict[Place, Entry] = {}
        self._notes: dict[Place, Entry] = defaultdict(dict)
        for puzzle in rows["puzzle"]:
            round_id, number, moves = puzzle["id"].split("/")
            self._notes[round_id, int(number)][f"mistake {moves}"] = puzzle["cost"]
            if puzzle["solved"]:
                self._notes[round_id, int(number)][f"solved {moves}"] = 1
        stamp = 0
        for result in self._results.values():
            stamp = result["stamp"] = max(_time(result["finished_at"]), stamp + 1)
        stamp = 0
        for attempt in rows["attempt"]:
            round_id, index = attempt["id"].split("/")
            ended = self._results.get((round_id, int(index) + 1), {})
            stamp = attempt["began"] = max(ended.get("stamp", 0), stamp + 1)
            only_hole = self._rounds.get(round_id, {}).get("only_hole")
            self._attempts[round_id, only_hole or int(index) + 1] = attempt

    def rounds(self, sparing: Sparing) -> Iterator[Entry]:
        stamp, opened, counted = 0, 1, set()
        for row in sorted(self._rounds.values(), key=lambda row: row["touched"]):
            with sparing():
                if not isinstance(card := row["card"], dict):
                    card = check(from_json(card or ""), _CARD)
                round_ = checked(self._round(row, card, stamp + 1))
                stamp = round_["stamp"]
                own = (hole for hole in round_["holes"] if BORROWED not in hole["notes"])
                counted |= {hole["result"]["id"] for hole in own if hole["result"]}
                is_course = row["kind"] == "course" and not (row["only_hole"] or row["practice"])
                if is_course and row["finished"]:
                    opened = max(opened, int(row["subject"]) + 1)
                yield round_
        for result in self._results.values():
            if result["id"] not in counted:
                with sparing():
                    yield self._lone_hole(result)
        if opened > 1:
            yield {"id": COURSES_OPEN, "value": opened, "stamp": opened}

    def _lone_hole(self, result: Entry) -> Entry:
        """A result whose card was lost."""
        row = result | {"id": result["round"], "only_hole": result["number"], "finished": True}
        row |= {"kind": "course" if result["course"] else "file", "subject": str(result["course"])}
        hole = result | {"board": result["board"] or "", "result": result}
        hole["events"] = f"unrecorded {result['moves']}"
        card = {"index": 0, "closed": True, "holes": [hole]}
        return checked(self._round(row | {"practice": False}, card, 0) | {"id": result["id"]})

    def _round(self, row: Entry, card: Entry, stamp: int) -> Entry:
        layout, game, tour = _terms(row["terms"])
        holes = [self._hole(row, card, index, layout) for index in range(len(card["holes"]))]
        results = [hole["result"] for hole in holes if hole["result"]]
        stamp = max([stamp, *(each["stamp"] for each in results), *(h["began"] for h in holes)])
        times, begun = [_time(result["finished_at"]) for result in results], None
        if row["kind"] == "daily" and not row["practice"] and any(h["began"] for h in holes):
            # A daily that counted is put within its date, and the official one before the others.
            midnight = _time(row["subject"])
            begun = midnight + _DAY - 1
            if row["official"]:
                begun = min(max(min(times, default=begun), midnight), begun - 1)
        return (
            {part: row[part] for part in ("id", "kind", "subject", "only_hole", "title")}
            | {"game": game, "tour": tour, "practice": bool(row["practice"]), "daily_begun": begun}
            | {"played": max(times, default=0), "stamp": stamp, "discarded": False}
            | {"index": card["index"], "closed": card["closed"], "holes": holes}
        )

    def _is_borrowed(self, place: Place, holes: list[Entry]) -> bool:
        """Of the first of `holes`. A round that split off another shows that one's results too."""
        owner = self._owners.setdefault(holes[0]["result"]["id"], place[0])
        has_split = any(hole["events"].startswith("known") for hole in holes)
        return owner != place[0] or (has_split and place not in self._attempts)

    def _hole(self, row: Entry, card: Entry, index: int, layout: Layout) -> Entry:
        old, place = card["holes"][index], (row["id"], row["only_hole"] or index + 1)
        saved, attempt = self._results.get(place, {}), self._attempts.get(place, {})
        events, notes, result = old["events"].split(), self._notes[place], saved or old["result"]
        is_left = index < card["index"] or (index == card["index"] and bool(row["finished"]))
        if result and not saved and self._is_borrowed(place, card["holes"][index:]):
            result, notes = (result, notes | {BORROWED: 1}) if is_left else (None, notes)
        if result:
            stamp = result.get("stamp") or _time(result["finished_at"])
            result = {part: result[part] for part in _RESULT} | {"helped": bool(result["helped"])}
            result["stamp"] = stamp
        for what in ("expected", "lost"):
            if fits(saved.get(what), float):
                notes[line_note(what, saved["moves"])] = saved[what]
        if saved.get("studied"):
            notes["studied"] = 1
        if attempt.get("lost") is not None:
            notes[line_note("lost", attempt["moves"])] = attempt["lost"]
        board = _board(old["board"], layout)
        stock = "".join(card[0] for card in board.rpartition("/")[2].split()[-GOLF.stock_size :])
        began = attempt.get("began") or (result["stamp"] if result else 1)
        return {
            **{part: old[part] for part in ("name", "deal", "penalty")},
            "board": board,
            "best": saved.get("best", old.get("best")),
            "rival": old.get("rival"),
            "events": " ".join(events),
            "times": " ".join("0" * len(events)),
            "began": began if set(events) - {"known", "unrecorded"} else 0,
            "result": result,
            "over": bool(result) and (is_left or not {"undo", "restart"} & set(events)),
            "stock": attempt.get("stock", stock),
            "spoils": bool(attempt.get("spoils", events)),
            "rated": attempt.get("moves", ""),
            "share": attempt.get("share", 0.0),
            "settled": bool(attempt.get("settled", events)),
            "notes": notes,
        }


@lru_cache(maxsize=256)
def _terms(text: str) -> tuple[Layout, Entry, bool]:
    terms = check(from_json(text), list)
    check(len(terms), range(5, 6))
    shape, table, must_play, stock_bonus, tour = terms
    try:
        layout = as_layout(shape) if isinstance(shape, str) else read_layout(shape)
        ranks = vars(Rules.named(table)) if isinstance(table, str) else check(table, _RANKS)
        rules = Rules(ranks["name"], ranks["table"], must_play, stock_bonus)
    except ArgumentError as error:
        raise DamageError(str(error)) from None
    return layout, game_entry(layout, rules), tour


def _board(text: str, layout: Layout) -> str:
    """From the board text that those releases wrote, whatever the board reader makes of it now."""
    labelled, rows = {}, []
    for line in text.splitlines():
        label, _, cards = line.rpartition(":")
        if label:
            labelled[label] = cards.strip(" -")
        else:
            rows.append(cards.split())
    table = [word for row in rows for word in row]
    if layout.columns:
        table = [EMPTY_PLACE] * layout.places
        for places, row in zip(layout.columns, rows, strict=False):
            for place, word in zip(places, row, strict=False):
                table[place - 1] = word
    parts = (" ".join(table), labelled.get("Foundations", ""), labelled.get("Talon", ""))
    return "/".join(parts) if rows else ""


def _time(text: str) -> int:
    with suppress(ValueError):
        moment = datetime.datetime.fromisoformat(text)
        time = entries.time_of(moment.replace(tzinfo=moment.tzinfo or SINGAPORE))
        return min(time, entries.TIME.stop // 2)
    return 0
