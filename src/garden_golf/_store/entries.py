"""Progress format 3. A record is a set of entries, each a round or a setting.

Times are milliseconds since 1970. A stamp is a time that is moved on, if need be, past every stamp
in the record, so that what came later sorts later whatever the clock did.
"""

import datetime
import re
import zlib
from typing import Any

from garden_golf._courses.daily import SINGAPORE
from garden_golf._courses.putting_green import SURE_HOLES
from garden_golf._store.games import read_game, read_layout
from garden_golf._store.shapes import DamageError, check, to_json

FORMAT = 3
COURSES_OPEN = "courses_open"  # a setting, in case the rounds that opened them are lost

Entry = dict[str, Any]

TIME = range(10**14)
FIGURE = range(-999, 10**8)
ID = re.compile("[ -~]+")
DEAL = (None, re.compile("[1-9][0-9]{0,19}|10{20}"))
MOVES = re.compile("[0-9d ]*")
STOCK = re.compile("[!-~]*")

_SETTING = {"id": ID, "value": FIGURE, "stamp": TIME}
_RESULT = {
    "id": ID,  # It stays the same if the hole is undone and finished again.
    "stamp": TIME,
    "finished_at": str,
    "moves": MOVES,
    "score": FIGURE,
    "penalty": FIGURE,
    "helped": bool,
    "flawless": (..., bool),
}
_HOLE = {
    "name": str,
    "deal": DEAL,
    "board": str,
    "layout": (..., dict),  # if the game has none
    "best": (FIGURE, None),  # Format 1 kept it only with a result.
    "floor": (..., FIGURE),  # No line beats it. With one, `best` is only the best that was found
    "rival": (None, FIGURE),
    "rival_helped": (..., bool),
    "events": re.compile("[0-9a-z ]*"),
    "times": re.compile("(?:-?[0-9]{1,14}(?: |$))*+"),  # of each event, less that of the last
    "began": TIME,  # the stamp of the first event
    "penalty": FIGURE,
    "result": (None, _RESULT),
    # These follow from the events. They are kept so that nothing is replayed to open or merge.
    "over": bool,
    "stock": STOCK,  # the same for a deal under any rules
    "spoils": bool,  # it has shown some of that stock, or had help
    "rated": MOVES,
    "share": float,  # of a hole, that those moves are worth
    "settled": bool,  # no more will be rated
    # What has been found out since, by name. In a merge the larger number wins.
    "notes": {ID: (float, TIME)},
}
_ROUND = {
    "id": ID,
    "kind": re.compile("course|file|daily|quick|deal|board|challenge|sure"),
    "subject": re.compile("[ -~]*"),
    "only_hole": range(10**4),
    "title": str,
    "game": dict,
    "tour": bool,
    "practice": bool,
    "daily_begun": (None, TIME),  # if it is a daily: the time of its first move on its own date
    "played": TIME,
    "stamp": TIME[: -(10**12)],  # It leaves room for those that follow.
    "index": int,
    "closed": bool,
    "discarded": bool,
    "holes": [_HOLE],
}


def checked(entry: Any) -> Entry:
    """For an entry from outside."""
    if "holes" not in check(entry, dict):
        return dict(check(entry, _SETTING))
    layout, _ = read_game(to_json(check(entry, _ROUND)["game"]))
    check(entry["index"], range(len(entry["holes"])))
    for hole in entry["holes"]:
        if layout is None:
            read_layout(hole.get("layout"))
        check(hole["best"] if hole["result"] else 0, int)
    if entry["kind"] == "course":
        check(entry["subject"], re.compile("[1-9]|[12][0-9]|30"))
    elif entry["kind"] == "daily":
        read_date(entry["subject"])
    elif entry["kind"] == "sure":
        check(len(entry["holes"]), range(1, 2))
        check_sure_hole(entry["subject"])
    return dict(entry)


def check_sure_hole(subject: object) -> None:
    """It is a number on the putting green, or a date."""
    if check(subject, str) not in map(str, range(1, SURE_HOLES + 1)):
        read_date(check(subject, re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")))


def is_finished(round_: Entry) -> bool:
    return bool(round_["index"] == len(round_["holes"]) - 1 and round_["holes"][-1]["over"])


def line_note(what: str, moves: str) -> str:
    """The name of a note that holds for one line of moves only."""
    return f"{what} {zlib.crc32(moves.encode()):08x}"


def read_date(text: object) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(text))
    except ValueError:
        raise DamageError("a date makes no sense") from None


def time_of(moment: datetime.datetime) -> int:
    return max(int(moment.timestamp() * 1000), 0)


def moment_of(time: int) -> datetime.datetime:
    """In Singapore, where the daily's date changes."""
    return datetime.datetime.fromtimestamp(time % TIME.stop / 1000, SINGAPORE)
