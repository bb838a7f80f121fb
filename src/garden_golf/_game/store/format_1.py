"""Progress format 1, read as rows of the present format.

It kept each hole's moves and those waiting to be redone, but no events.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from garden_golf._game.hole import Event, Result
from garden_golf._game.store import rows
from garden_golf._game.store.record import COURSES_OPEN
from garden_golf._game.store.schema import DamageError, Row, insert, overwriting
from garden_golf._game.store.stand_in import stand_in
from garden_golf._model.score import par_for

# Rows of a table, as far as they can be read.
TableReader = Callable[[str], Iterable[Row]]
# None stands for a row that made no sense.
Carried = Iterator[tuple[str, Row | None]]


def converted_rows(read_table: TableReader) -> Carried:
    for setting in read_table("settings"):
        yield "setting", {"id": setting["name"], "value": setting["value"] == "1"}
    results = {result["id"]: result for result in read_table("results")}
    holes: dict[str, dict[int, Row]] = defaultdict(dict)
    for hole in read_table("holes"):
        holes[hole["round"]][hole["number"]] = hole
    old_rounds = list(read_table("rounds"))
    official = _official(old_rounds, results.values())

    rounds: dict[str, Row] = {}

    def carry(old: Row) -> Carried:
        try:
            new = _round(old, holes[old["id"]], results, old["id"] in official)
            rows.read_round_record(new)
            attempts = list(_attempts(new, holes[old["id"]]))
        except (*rows.NONSENSE, DamageError):
            yield "round", None
            return
        rounds[old["id"]] = new
        yield "round", new
        yield from (("attempt", attempt) for attempt in attempts)

    for old in old_rounds:
        yield from carry(old)
    for lost in dict.fromkeys(result["round"] for result in results.values()):
        if lost not in rounds and (guess := stand_in(lost, holes[lost], results)):
            yield from carry(guess)
    opened = [
        int(each["subject"]) + 1
        for each in rounds.values()
        if each["kind"] == "course" and each["finished"] and not each["practice"]
    ]
    if opened:
        yield "setting", {"id": COURSES_OPEN, "value": max(opened)}
    for result in results.values():
        try:
            hole = holes[result["round"]].get(result["number"], _UNKNOWN_HOLE)
            saved = dict(hole) | {"best": result["best"]}
            new = rows.result_row(
                rounds[result["round"]], result["number"] + 1, saved, _result(result)
            )
        except rows.NONSENSE:
            yield "result", None
        else:
            yield "result", new


def catch_up(db: sqlite3.Connection) -> None:
    """Bring over what a game of the old release, left running, has saved since the migration."""
    query = """SELECT * FROM rounds AS old
        WHERE revision > coalesce((SELECT revision FROM round WHERE id = old.id), -1)"""

    def read_table(table: str) -> list[Row]:
        of_theirs = f"SELECT * FROM {table} WHERE round IN (SELECT id FROM ({query}))"
        found = () if table == "settings" else db.execute(query if table == "rounds" else of_theirs)
        return [dict(row) for row in found]

    # Most files have no old tables. If this one is locked, the next game will do it.
    with suppress(sqlite3.Error), db:
        if db.execute(query).fetchone():
            db.execute("BEGIN IMMEDIATE")
            for table, row in list(converted_rows(read_table)):
                if row and table == "result":
                    replaced = "DELETE FROM result WHERE round = ? AND number = ? AND id != ?"
                    db.execute(replaced, (row["round"], row["number"], row["id"]))
                if row and table != "setting":
                    changes = overwriting(set(row) - {"official", "touched"})
                    insert(db, table, row, changes if table == "round" else "NOTHING")


_UNKNOWN_HOLE: Row = {
    "name": "A hole", "deal": None, "board": "", "moves": "", "undone": "", "penalty": 0,
    "helped": 0, "result": None,
}  # fmt: skip


def _result(old: Row) -> Result:
    moves, helped = tuple(old["moves"].split()), bool(old["helped"])
    return Result(moves, old["score"], old["penalty"], helped, old["finished_at"], old["id"])


def _round(
    old: Row, holes: dict[int, Row], results: dict[str, Row], official: bool
) -> dict[str, Any]:
    cards, done = [], []
    for number in range(min(max(holes, default=0), 999) + 1):
        hole = holes.get(number, _UNKNOWN_HOLE)
        result = results.get(hole["result"])
        if result and not _is_sound(result):
            result = None
        if result:
            done.append((result["score"], par_for(result["best"])))
        cards.append(
            {part: _plain(hole[part]) for part in ("name", "deal", "board", "penalty")}
            | {"best": result and result["best"], "rival": None, "events": _events(hole)}
            | {"result": result and vars(_result(result)) | {"moves": result["moves"]}}
        )
    switches = (bool(old[name]) for name in ("must_play", "stock_bonus", "tour"))
    card = {"index": old["hole"], "closed": bool(old["closed"]), "holes": cards}
    return {
        **{part: old[part] for part in ("id", "kind", "subject", "title", "revision", "touched")},
        **{part: bool(old[part]) for part in ("practice", "finished")},
        "terms": json.dumps([old["layout"], old["rules"], *switches]),
        "only_hole": 0,
        "official": official,
        **rows.totals(len(cards), done),
        "card": json.dumps(card),
    }


def _is_sound(result: Row) -> bool:
    figures = [result[name] for name in ("score", "best", "penalty")]
    texts = [result[name] for name in ("moves", "finished_at")]
    in_range = all(isinstance(figure, int) and -52 <= figure < 10**8 for figure in figures)
    return in_range and all(isinstance(text, str) for text in texts)


def _plain(value: object) -> object:
    """Bytes, which only damage puts there, have no JSON."""
    return None if isinstance(value, bytes) else value


def _events(hole: Row) -> str:
    """Events that leave the hole as it was."""
    undone = str(hole["undone"]).split()
    events = [*str(hole["moves"]).split(), *reversed(undone), *[Event.UNDO] * len(undone)]
    if hole["helped"]:
        events.append(Event.STUDY)
    return " ".join([Event.UNRECORDED, *events]) if events else ""


def _attempts(round_: Row, holes: dict[int, Row]) -> Iterator[Row]:
    """Nothing is rated, and any hole that was begun may have shown its whole stock."""
    for number, hole in holes.items():
        if hole["moves"] or hole["undone"] or hole["helped"]:
            yield {
                "id": rows.attempt_id(round_["id"], number),
                "round": round_["id"],
                "stock": rows.stock_key(str(hole["board"])),
                **dict.fromkeys(("terms", "board", "moves"), ""),
                **dict.fromkeys(("spoils", "settled"), True),
                "share": 0.0,
            }


def _official(rounds: list[Row], results: Iterable[Row]) -> set[str]:
    """When a round began was not kept, so the first to finish a hole is taken as the first."""
    first_result: dict[str, int] = {}
    for order, result in enumerate(results):
        first_result.setdefault(result["round"], order)
    dailies = [old for old in rounds if old["kind"] == "daily" and not old["practice"]]
    dailies.sort(key=lambda old: first_result.get(old["id"], float("inf")))
    return set({(old["subject"], old["rules"]): old["id"] for old in reversed(dailies)}.values())
