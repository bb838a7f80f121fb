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
from garden_golf._store.entries import COURSES_OPEN, FIGURE, Entry, checked, line_note, time_of
from garden_golf._store.games import EMPTY_PLACE, game_entry, read_layout
from garden_golf._store.merging import BORROWED
from garden_golf._store.shapes import DamageError, check, fits, from_json
from garden_golf._support.errors import ArgumentError

_DAY = 86_400_000
_TEXT = (str, None)
_RESULT = {"id": str, "moves": str, "finished_at": str, "score": FIGURE, "penalty": FIGURE}
_RESULT_ROW = _RESULT | {"round": str, "number": FIGURE, "best": FIGURE, "helped": int}
_HOLE = {"name": str, "deal": entries.DEAL, "board": str, "penalty": FIGURE}
_CARD = {
    "index": int,
    "closed": bool,
    "holes": [_HOLE | {"events": str, "result": (None, _RESULT | {"helped": bool})}],
}
_ROUND: Entry = {"id": str, "kind": str, "subject": str, "title": str}
_ROUND |= dict.fromkeys(("revision", "touched", "practice", "finished"), int)
_TABLES: dict[str, object] = {
    "settings": {"name": str, "value": str},
    "rounds": _ROUND
    | {"layout": str, "rules": str, "hole": int}
    | dict.fromkeys(("must_play", "stock_bonus", "tour", "closed"), int),
    "holes": _HOLE
    | {"round": str, "number": int, "moves": str, "undone": str, "helped": int, "result": _TEXT},
    "results": _RESULT_ROW,
    "setting": {"id": str, "value": FIGURE},
    "round": _ROUND | {"terms": str, "only_hole": int, "official": int, "card": _TEXT},
    "result": _RESULT_ROW
    | {"terms": str, "title": str, "name": str, "course": int, "board": _TEXT, "deal": _TEXT},
    "attempt": {"id": str, "stock": str, "moves": str, "share": float, "lost": (float, None)}
    | {"spoils": int, "settled": int},
    "puzzle": {"id": re.compile("[^/]+/[0-9]{1,4}/[0-9d ]*"), "cost": float, "solved": int},
}

Rows = dict[str, list[Entry]]
Sparing = Callable[[], AbstractContextManager[None]]


def old_entries(
    tables: set[str], read: Callable[[str], list[Entry]], sparing: Sparing
) -> Iterator[Entry]:
    rows: Rows = defaultdict(list)
    has_1, has_2 = "rounds" in tables, "round" in tables or "rounds" not in tables
    for table, shape in _TABLES.items():
        for row in read(table) if (has_1 if table.endswith("s") else has_2) else ():
            with sparing():
                rows[table].append(check(row, shape))
    _add_format_1(rows, sparing)
    for row in rows["setting"]:
        with sparing():
            stamp = row["value"] if row["id"] == COURSES_OPEN else 0
            yield checked({"id": row["id"], "value": row["value"], "stamp": stamp})
    yield from _Format2(rows, sparing).rounds()


def _add_format_1(rows: Rows, sparing: Sparing) -> None:
    """Release 1.1.0 left these tables in the file, and only what is newer in them is wanted."""
    settings = [{"id": row["name"], "value": int(row["value"] == "1")} for row in rows["settings"]]
    rows["setting"] = rows["setting"] or settings
    rounds = {row["id"]: row for row in rows["round"]}
    results = {row["id"]: row for row in rows["results"]}
    holes = defaultdict(list)
    for hole in sorted(rows["holes"], key=lambda hole: hole["number"]):
        holes[hole["round"]].append(hole)
    taken = set()
    for old in rows["rounds"]:
        if old["id"] in rounds and rounds[old["id"]]["revision"] >= old["revision"]:
            continue
        with sparing():
            for index, hole in enumerate(holes[old["id"]]):
                check(hole["number"], range(index, index + 1))
            cards = [_format_1_hole(hole, results.get(hole["result"])) for hole in holes[old["id"]]]
            switches = (bool(old[name]) for name in ("must_play", "stock_bonus", "tour"))
            terms = json.dumps([old["layout"], old["rules"], *switches])
            card = {"index": old["hole"], "closed": bool(old["closed"]), "holes": cards}
            # Of a date's official rounds, the first to finish a hole will come first.
            rounds[old["id"]] = old | {"terms": terms, "card": card, "only_hole": 0, "official": 1}
            taken.add(old["id"])
    rows["round"] = list(rounds.values())
    places = {(row["round"], row["number"]): row for row in rows["result"]}
    for row in rows["results"]:
        if row["round"] in taken or row["round"] not in rounds:
            places[row["round"], row["number"] + 1] = row | {"number": row["number"] + 1}
    rows["result"] = list(places.values())
    rows["attempt"] = [row for row in rows["attempt"] if row["id"].partition("/")[0] not in taken]


def _format_1_hole(hole: Entry, result: Entry | None) -> Entry:
    """It kept moves, and those to redo. These events leave the hole as it was, and unrated."""
    undone = hole["undone"].split()
    events = [*hole["moves"].split(), *reversed(undone), *["undo"] * len(undone)]
    events += ["study"] * bool(hole["helped"])
    return hole | {
        "best": result and result["best"],
        "events": " ".join(["unrecorded", *events]) if events else "",
        "result": result and result | {"helped": bool(result["helped"])},
    }


class _Format2:
    def __init__(self, rows: Rows, sparing: Sparing) -> None:
        self._rows, self._sparing = rows, sparing
        self._results = {(row["round"], row["number"]): row for row in rows["result"]}
        self._owners = {row["id"]: row["round"] for row in rows["result"]}
        self._attempts = {row["id"]: row for row in rows["attempt"]}
        self._notes: dict[tuple[str, int], Entry] = defaultdict(dict)
        for puzzle in rows["puzzle"]:
            round_id, number, moves = puzzle["id"].split("/")
            self._notes[round_id, int(number)][f"mistake {moves}"] = puzzle["cost"]
            if puzzle["solved"]:
                self._notes[round_id, int(number)][f"solved {moves}"] = 1
        stamp = 0
        for result in rows["result"]:
            stamp = result["stamp"] = max(_time(result["finished_at"]), stamp + 1)
        stamp = 0
        for attempt in rows["attempt"]:
            round_id, _, index = attempt["id"].partition("/")
            ended = self._results.get((round_id, int(index) + 1 if index.isdecimal() else 0), {})
            stamp = attempt["began"] = max(ended.get("stamp", 0), stamp + 1)

    def rounds(self) -> Iterator[Entry]:
        stamp, opened, left = 0, 1, dict(self._results)
        for row in sorted(self._rows["round"], key=lambda row: row["touched"]):
            with self._sparing():
                if not isinstance(card := row["card"], dict):
                    card = check(from_json(card or ""), _CARD)
                round_ = self._round(row, card, stamp + 1)
                stamp = round_["stamp"]
                for index, hole in enumerate(round_["holes"]):
                    if hole["result"]:
                        left.pop((row["id"], row["only_hole"] or index + 1), None)
                is_course = row["kind"] == "course" and not (row["only_hole"] or row["practice"])
                if is_course and row["finished"]:
                    opened = max(opened, int(row["subject"]) + 1)
                yield round_
        for result in left.values():
            with self._sparing():
                yield self._lone_hole(check(result, _TABLES["result"]))
        if opened > 1:
            yield {"id": COURSES_OPEN, "value": opened, "stamp": opened}

    def _lone_hole(self, result: Entry) -> Entry:
        """A result whose round was lost."""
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
            entries.read_date(row["subject"])
            midnight = _time(row["subject"])
            begun = midnight + _DAY - 1
            if row["official"]:
                begun = min(max(min(times, default=begun), midnight), begun - 1)
        return checked(
            {part: row[part] for part in ("id", "kind", "subject", "only_hole", "title")}
            | {"game": game, "tour": tour, "practice": bool(row["practice"]), "daily_begun": begun}
            | {"played": max(times, default=0), "stamp": stamp, "discarded": False}
            | {"index": card["index"], "closed": card["closed"], "holes": holes}
        )

    def _is_borrowed(self, row: Entry, card: Entry, index: int) -> bool:
        owner = self._owners.setdefault(card["holes"][index]["result"]["id"], row["id"])
        has_split = any(hole["events"].startswith("known") for hole in card["holes"][index:])
        return owner != row["id"] or (has_split and f"{row['id']}/{index}" not in self._attempts)

    def _hole(self, row: Entry, card: Entry, index: int, layout: Layout) -> Entry:
        old, key = card["holes"][index], (row["id"], row["only_hole"] or index + 1)
        events, notes, saved = old["events"].split(), self._notes[key], self._results.get(key, {})
        result, attempt = saved or old["result"], self._attempts.get(f"{row['id']}/{index}", {})
        is_left = index < card["index"] or (index == card["index"] and bool(row["finished"]))
        # A round that split off another has its results too, and they count only once.
        if result and not saved and self._is_borrowed(row, card, index):
            result, notes = (result, notes | {BORROWED: 1}) if is_left else (None, notes)
        if result:
            stamp = result.get("stamp") or _time(result["finished_at"])
            result = {part: result[part] for part in _RESULT} | {"helped": bool(result["helped"])}
            result["stamp"] = stamp
            for what in ("expected", "lost"):
                if fits(saved.get(what), float):
                    notes[line_note(what, result["moves"])] = saved[what]
            if saved.get("studied"):
                notes["studied"] = 1
        board = _board(old["board"], layout)
        stock = "".join(card[0] for card in board.rpartition("/")[2].split()[-GOLF.stock_size :])
        if attempt.get("lost") is not None:
            notes[line_note("lost", attempt["moves"])] = attempt["lost"]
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
    parts = ("layout", "rules", "must_play", "stock_bonus", "tour")
    terms = dict(zip(parts, check(from_json(text), list), strict=False))
    shapes = ((str, dict), (str, {"name": str, "table": [[int]]}), bool, bool, bool)
    shape, table, *switches, tour = check(terms, dict(zip(parts, shapes, strict=True))).values()
    try:
        layout = as_layout(shape) if isinstance(shape, str) else read_layout(shape)
        ranks = vars(Rules.named(table)) if isinstance(table, str) else table
        return layout, game_entry(layout, Rules(ranks["name"], ranks["table"], *switches)), tour
    except ArgumentError as error:
        raise DamageError(str(error)) from None


def _board(text: str, layout: Layout) -> str:
    """From the board text that those releases wrote, whatever the board reader makes of it now."""
    labelled, rows = {}, []
    for first, *rest in filter(None, map(str.split, text.split("\n"))):
        if first == ":" or not first.endswith(":"):
            rows.append([] if first == ":" else [first, *rest])
        else:
            labelled[first] = [word for word in rest if word != "-"]
    table = [word for row in rows for word in row]
    if layout.columns:
        table = [EMPTY_PLACE] * layout.places
        for places, row in zip(layout.columns, rows, strict=False):
            for place, word in zip(places, row, strict=False):
                table[place - 1] = word
    parts = (table, labelled.get("Foundations:", []), labelled.get("Talon:", []))
    return "/".join(map(" ".join, parts)) if rows else ""


def _time(text: str) -> int:
    with suppress(ValueError):
        moment = datetime.datetime.fromisoformat(text)
        time = time_of(moment.replace(tzinfo=moment.tzinfo or SINGAPORE))
        return min(time, entries.TIME.stop // 2)
    return 0
