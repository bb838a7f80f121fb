"""Tables that are made from the entries, so that a long record's questions are quick."""

import sqlite3

from garden_golf._model.runs import run_lengths
from garden_golf._model.score import par_for, stars
from garden_golf._store.entries import Entry, is_finished, moment_of
from garden_golf._store.merging import BORROWED, SPLIT
from garden_golf._store.shapes import to_json
from garden_golf._support.checks import printable

# Every figure is in an index too, so SQLite's own check finds one that has been changed.
# A change to these words rebuilds each player's file, so `lost` and `reviewed` stay, unused.
INDEX = (
    "CREATE TABLE game (id INTEGER PRIMARY KEY, body UNIQUE)",
    "CREATE TABLE card (id TEXT PRIMARY KEY, kind, subject, only_hole, title, game, tour, practice,"
    " date, daily_begun, began, played, stamp, finished, discarded, holes, holes_done, over_par,"
    " stars, cleared, flawless)",
    "CREATE INDEX card_latest ON card (stamp, discarded, finished, played, title, date, holes,"
    " holes_done, over_par, stars)",
    "CREATE INDEX card_occasion ON card (kind, subject, game, tour, only_hole, stamp)",
    "CREATE INDEX card_whole ON card (kind, subject, game, tour, over_par, practice, holes,"
    " holes_done) WHERE holes_done = holes AND holes > 1",
    "CREATE INDEX card_daily ON card (date, daily_begun, began, id) WHERE daily_begun NOTNULL",
    "CREATE INDEX card_sure ON card (subject, began, cleared, flawless) WHERE kind = 'sure'",
    "CREATE TABLE hole (round, place, game, tour, course, number, stock, spoils, began, timed,"
    " share, settled, lost, finished, cleared, over_par, stars, longest_run, reviewed,"
    " PRIMARY KEY (round, place))",
    "CREATE INDEX hole_order ON hole (finished, round, place, reviewed) WHERE finished NOTNULL",
    "CREATE INDEX hole_tally ON hole (game, tour, began, finished, cleared, over_par, stars,"
    " longest_run)",
    "CREATE INDEX hole_course ON hole (course, game, tour, number, stars) WHERE course > 0",
    "CREATE INDEX hole_seen ON hole (stock, finished) WHERE spoils",
    "CREATE INDEX hole_rated ON hole (game, began, share, settled, lost, timed) WHERE share > 0",
    "CREATE TABLE mistake (round, place, moves, cost, PRIMARY KEY (round, place, moves))",
    "CREATE INDEX mistake_cost ON mistake (cost)",
)


def index_round(db: sqlite3.Connection, entry: Entry, old: Entry | None) -> None:
    game = to_json(entry["game"])
    found = db.execute("SELECT id FROM game WHERE body = ?", (game,)).fetchone()
    key = found[0] if found else db.execute("INSERT INTO game VALUES (NULL, ?)", (game,)).lastrowid
    _replace(db, "card", _card_row(entry) | {"game": key})
    # A move changes only the hole in play, so the rows before it are mostly left alone.
    first, holes = 0, entry["holes"]
    while old and first < old.get("index", 0) and old["holes"][first] == holes[first]:
        first += 1
    for table in ("hole", "mistake"):
        db.execute(f"DELETE FROM {table} WHERE round = ? AND place >= ?", (entry["id"], first))
    for place, hole in enumerate(holes[first:], first):
        where, notes = {"round": entry["id"], "place": place}, hole["notes"]
        if BORROWED in notes or (place > entry["index"] and not hole["result"]):
            continue
        # Sure holes have tables of every size, and are totalled apart.
        tallied_as = None if entry["kind"] == "sure" else key
        _replace(db, "hole", where | _hole_row(entry, place) | {"game": tallied_as})
        for name, cost in notes.items():
            what, _, moves = name.partition(" ")
            if what == "mistake" and f"solved {moves}" not in notes:
                _replace(db, "mistake", where | {"moves": moves, "cost": cost})


def _replace(db: sqlite3.Connection, table: str, row: Entry) -> None:
    marks = ", ".join("?" * len(row))
    db.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def _card_row(round_: Entry) -> Entry:
    done = [_against_par(hole) for hole in round_["holes"] if hole["result"]]
    same = ("id", "kind", "subject", "only_hole", "tour", "practice", "played", "stamp")
    first = round_["holes"][0]["result"]
    begun = round_["daily_begun"]
    day = None if begun is None else str(moment_of(begun).date())
    return {part: round_[part] for part in same} | {
        "title": printable(round_["title"]),
        "date": round_["subject"] if round_["kind"] == "daily" else day,
        "daily_begun": None if round_["only_hole"] else begun,
        "began": round_["holes"][0]["began"],
        "finished": is_finished(round_),
        "discarded": round_["discarded"] and not is_finished(round_),
        "holes": len(round_["holes"]),
        "holes_done": len(done),
        "cleared": bool(first and first["score"] <= first["penalty"]),
        "flawless": bool(first and first.get("flawless")),
        **{part: sum(each[part] for each in done) for part in ("over_par", "stars")},
    }


def _hole_row(round_: Entry, place: int) -> Entry:
    hole = round_["holes"][place]
    notes, result = hole["notes"], hole["result"]
    is_given_up = round_["discarded"] and place > 0
    row = {
        "tour": round_["tour"],
        "stock": hole["stock"],
        "spoils": hole["spoils"],
        "began": hole["began"] or (round_["stamp"] if is_given_up else None),
        "timed": not hole["times"].startswith("0"),
        "share": 0.0 if SPLIT in notes else hole["share"],
        "settled": hole["settled"] or round_["discarded"],
    }
    if not result:
        return row
    return row | {
        **_against_par(hole),
        "course": int(round_["subject"]) if round_["kind"] == "course" else 0,
        "number": round_["only_hole"] or place + 1,
        "finished": result["stamp"],
        "cleared": result["score"] <= result["penalty"],
        "longest_run": max(run_lengths(tuple(result["moves"].split()))),
    }


def _against_par(hole: Entry) -> Entry:
    over = hole["result"]["score"] - par_for(hole["best"])
    return {"over_par": over, "stars": stars(max(over, -1), 0)}
