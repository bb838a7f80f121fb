"""From a round in play to an entry of the record, and back."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise

from garden_golf._analysis.solver import best_score
from garden_golf._game.hole import HolePlay, Result
from garden_golf._game.round import Occasion, Round
from garden_golf._game.terms import Terms
from garden_golf._model.position import Position, replay
from garden_golf._store.entries import Entry
from garden_golf._store.games import (
    board_entry,
    game_entry,
    layout_entry,
    read_board,
    read_game,
    read_layout,
)
from garden_golf._store.queries import SavedHole
from garden_golf._store.shapes import to_json
from garden_golf._store.store import Store
from garden_golf._support.checks import printable
from garden_golf._support.errors import BoardError, IllegalMoveError

# An old format may have been damaged unseen. Such a hole keeps its score, and cannot be replayed.
UNPLAYABLE = (BoardError, IllegalMoveError)
_SAME = ("id", "practice", "daily_begun", "played", "stamp", "index", "closed")


def game_text(terms: Terms) -> str:
    return to_json(game_entry(terms.layout, terms.rules))


@lru_cache(maxsize=256)
def read_terms(game: str, tour: int) -> Terms:
    return Terms(*read_game(game), bool(tour))


def terms_of(round_: Entry) -> Terms:
    return read_terms(to_json(round_["game"]), round_["tour"])


def round_entry(round_: Round) -> Entry:
    kind, subject, terms, only_hole = round_.occasion
    return {part: getattr(round_, part) for part in _SAME} | {
        "kind": kind,
        "subject": subject,
        "only_hole": only_hole,
        "title": round_.title,
        "game": game_entry(terms.layout, terms.rules),
        "tour": terms.tour,
        "discarded": False,
        "holes": [_hole_entry(h, len(h.events), h.result, not terms.layout) for h in round_.holes],
    }


@lru_cache(maxsize=512)
def _hole_entry(hole: HolePlay, _events: int, result: Result | None, is_mixed: bool) -> Entry:
    """Only the hole in play has changed since the last save."""
    return {part: getattr(hole, part) for part in ("name", "best", "rival", "began", "penalty")} | {
        "deal": hole.deal and str(hole.deal),
        **({"rival_helped": True} if hole.rival_helped else {}),
        **({} if hole.floor is None else {"floor": hole.floor}),
        "board": board_entry(hole.start),
        **({"layout": layout_entry(hole.start.layout)} if is_mixed else {}),
        "events": " ".join(hole.events),
        "times": " ".join(str(after - before) for before, after in pairwise([0, *hole.times])),
        "result": result and _result_entry(result),
        "over": hole.position.is_over,
        "stock": hole.stock_key,
        "spoils": hole.spoils_its_deal,
        "rated": " ".join(hole.rated_moves),
        "share": hole.rated_share,
        "settled": hole.position.is_over or not hole.is_being_rated,
        "notes": {},
    }


def _result_entry(result: Result) -> Entry:
    entry = vars(result) | {"moves": " ".join(result.moves)}
    return {part: value for part, value in entry.items() if value or part != "flawless"}


def load_round(store: Store, query: Callable[..., Entry | None], *values: object) -> Round | None:
    entry = store.read(query, *values)
    if entry is None or "holes" not in entry:
        return None
    terms, title = terms_of(entry), printable(entry["title"])
    try:
        holes = [_read_hole(hole, terms, entry["kind"] == "sure") for hole in entry["holes"]]
    except UNPLAYABLE:
        store.notices.append(f"The moves of {title} were lost to damage. Its scores are kept.")
        return None
    occasion = Occasion(entry["kind"], entry["subject"], terms, entry["only_hole"])
    same = {part: entry[part] for part in _SAME}
    return Round(occasion, title, holes, discarded=entry["discarded"], **same)


def _start_of(hole: Entry, terms: Terms) -> Position:
    return read_board(hole["board"], terms.layout or read_layout(hole["layout"]), terms.rules)


def _read_hole(saved: Entry, terms: Terms, is_sure: bool) -> HolePlay:
    start = _start_of(saved, terms)
    best = best_score(start) if saved["best"] is None else saved["best"]
    deal = saved["deal"] and int(saved["deal"])
    rival = saved["rival"], saved.get("rival_helped", False)
    name, floor = printable(saved["name"]), saved.get("floor")
    hole = HolePlay(name, start, best, deal, *rival, is_sure, floor=floor)
    times = accumulate(map(int, saved["times"].split()))
    for event in saved["events"].split():
        hole.add(event, next(times, 0))
    hole.penalty, hole.began = saved["penalty"], saved["began"]
    if result := saved["result"]:
        parts = ("score", "penalty", "helped", "finished_at", "stamp", "id")
        moves, flawless = tuple(result["moves"].split()), result.get("flawless", False)
        hole.result = Result(moves, **{part: result[part] for part in parts}, flawless=flawless)
    return hole


def trail_of(place: SavedHole, moves: str) -> list[Position] | None:
    """A hole's tee, and the position after each move. None if it cannot be replayed."""
    round_, index = place
    try:
        return replay(_start_of(round_["holes"][index], terms_of(round_)), moves.split())
    except UNPLAYABLE:
        return None
