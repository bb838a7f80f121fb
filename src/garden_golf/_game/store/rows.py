"""From the game's values to rows of the progress file, and back."""

import datetime
import json
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, TypeVar, get_args

from garden_golf._analysis.solver import best_score
from garden_golf._boards.reading import parse_board
from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._game.handicap import share_of_hole
from garden_golf._game.hole import HolePlay, Result
from garden_golf._game.records import HoleRecord, RoundRecord
from garden_golf._game.round import Kind, Occasion, Round
from garden_golf._game.scorecard import HoleScore
from garden_golf._game.store.schema import DamageError, Row
from garden_golf._game.terms import Terms
from garden_golf._model.layout import GOLF, Layout, as_layout, named_like
from garden_golf._model.position import Position, deal, replay
from garden_golf._model.rules import RULE_SETS, Rules
from garden_golf._model.runs import run_lengths
from garden_golf._model.score import par_for, stars
from garden_golf._support.checks import deal_number, printable, whole_number

T = TypeVar("T")
NONSENSE = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


def reads_a_row(read: Callable[[Row], T]) -> Callable[[Row], T]:
    """A row that makes no sense is damage, and only that row is suspected."""

    @wraps(read)
    def checked(row: Row) -> T:
        try:
            return read(row)
        except NONSENSE as error:
            raise DamageError(str(error), row["id"]) from None

    return checked


def terms_key(terms: Terms) -> str:
    """Terms as values. Rounds are found by this text."""
    layout, rules = terms.layout, terms.rules
    shape: object
    if ready := named_like(layout):
        shape = ready.name
    else:
        parts = ("name", "starts_pile", "face_down", "ace_of_spades")
        outline: dict[str, object]
        outline = {"depths": [*map(len, layout.columns)]} if layout.columns else {}
        shape = {part: getattr(layout, part) for part in parts} | (
            outline or {"covers": list(layout.covers.values())}
        )
    table = next(
        (known.name for known in RULE_SETS.values() if known.table == rules.table),
        {"name": rules.name, "table": [sorted(row) for row in rules.table]},
    )
    return json.dumps([shape, table, rules.must_play, rules.stock_bonus, terms.tour])


def untoured_key(terms: Terms) -> str:
    """Tour rules change no decision's worth, so they have no handicap of their own."""
    return terms_key(replace(terms, tour=False))


@lru_cache(maxsize=256)
def read_terms(key: str) -> Terms:
    try:
        shape, table, must_play, stock_bonus, tour = json.loads(key)
        if isinstance(shape, str):
            layout = as_layout(shape)
        elif "depths" in shape:
            layout = Layout.from_columns(**shape)
        else:
            covers = dict(enumerate(shape.pop("covers"), 1))
            layout = Layout.from_covers(len(covers), covers, **shape)
        rules = Rules.named(table) if isinstance(table, str) else Rules(**table)
        rules = replace(rules, must_play=must_play, stock_bonus=stock_bonus)
    except NONSENSE as error:
        raise DamageError(str(error)) from None
    return Terms(layout, rules, bool(tour))


def read_board(text: str, terms: Terms) -> Position:
    position = parse_board(text, terms.rules, layout=terms.layout)
    if not position.order_known:
        raise ValueError("a board has lost its stock")
    return position


def round_row(round_: Round) -> dict[str, Any]:
    occasion = round_.occasion
    done = [(hole.result.score, par_for(hole.best)) for hole in round_.holes if hole.result]
    holes = [
        {
            "name": hole.name,
            "deal": hole.deal and str(hole.deal),
            "board": hole.board,
            "best": hole.best,
            "rival": hole.rival,
            "events": " ".join(hole.events),
            "penalty": hole.penalty,
            "result": hole.result and vars(hole.result) | {"moves": " ".join(hole.result.moves)},
        }
        for hole in round_.holes
    ]
    return occasion_row(occasion) | {
        "id": round_.id,
        "title": round_.title,
        "revision": round_.revision,
        "practice": round_.practice,
        "official": round_.official,
        "finished": round_.finished,
        **totals(len(holes), done),
        "card": json.dumps({"index": round_.index, "closed": round_.closed, "holes": holes}),
    }


def totals(holes: int, scores_and_pars: list[tuple[int, int]]) -> dict[str, int]:
    return {
        "holes": holes,
        "holes_done": len(scores_and_pars),
        "over_par": sum(score - par for score, par in scores_and_pars),
        "stars": sum(stars(score, par) for score, par in scores_and_pars),
    }


def occasion_row(occasion: Occasion) -> dict[str, Any]:
    return occasion._asdict() | {"terms": terms_key(occasion.terms)}


@reads_a_row
def read_occasion(row: Row) -> Occasion:
    kind, subject = row["kind"], row["subject"]
    if kind not in get_args(Kind):
        raise ValueError("no such kind of round")
    if kind == "course":
        whole_number(int(subject), "a course", 1, SHIPPED_COURSES)
    elif kind == "daily":
        datetime.date.fromisoformat(subject)
    return Occasion(kind, subject, read_terms(row["terms"]), row["only_hole"])


@reads_a_row
def read_round(row: Row) -> Round:
    occasion, card = read_occasion(row), json.loads(row["card"])
    holes = [read_hole(hole, occasion.terms) for hole in card["holes"]]
    index = whole_number(card["index"], "the hole in play", 0, len(holes) - 1)
    return Round(
        occasion,
        printable(row["title"]),
        holes,
        bool(row["practice"]),
        bool(row["official"]),
        index,
        bool(card["closed"]),
        row["id"],
        row["revision"],
    )


def read_hole(saved: Row, terms: Terms) -> HolePlay:
    start = read_board(saved["board"], terms)
    hole = HolePlay(
        printable(saved["name"]),
        start,
        best_score(start) if saved["best"] is None else _figure(saved["best"]),
        deal_number(int(saved["deal"])) if saved["deal"] else None,
        None if saved["rival"] is None else _figure(saved["rival"]),
    )
    for event in saved["events"].split():
        hole.add(event)
    hole.penalty = _figure(saved["penalty"])
    if result := saved["result"]:
        hole.result = Result(
            tuple(result["moves"].split()),
            _figure(result["score"]),
            _figure(result["penalty"]),
            bool(result["helped"]),
            printable(result["finished_at"]),
            printable(result["id"]),
        )
    elif hole.moves and hole.position.is_over:
        hole.record()
    return hole


def _figure(value: object) -> int:
    return whole_number(value, "a score", -52, 10**8)


@reads_a_row
def read_round_record(row: Row) -> RoundRecord:
    occasion = read_occasion(row)
    date = datetime.date.fromisoformat(occasion.subject) if occasion.kind == "daily" else None
    figures = (row[name] for name in ("holes", "holes_done", "over_par", "stars"))
    title = printable(row["title"])
    return RoundRecord(row["id"], occasion.kind, title, occasion.terms, date, *figures)


def result_row(round_: Row, number: int, hole: Row, result: Result) -> dict[str, Any]:
    """`round_` and `hole` are as they are saved."""
    return vars(result) | {
        "round": round_["id"],
        "terms": round_["terms"],
        "title": round_["title"],
        "course": int(round_["subject"]) if round_["kind"] == "course" else 0,
        "number": number,
        **{part: hole[part] for part in ("name", "deal", "board", "best")},
        "moves": " ".join(result.moves),
        "stars": stars(result.score, par_for(hole["best"])),
        "longest_run": max(run_lengths(result.moves)),
        "studied": False,
    }


@reads_a_row
def read_hole_record(row: Row) -> HoleRecord:
    """Its number is left for the caller to set."""
    hole = HoleScore(
        row["number"],
        _printable(row["name"]),
        int(row["deal"]) if row["deal"] else None,
        _figure(row["best"]),
        tuple(row["moves"].split()),
        _figure(row["score"]),
        _figure(row["penalty"]),
        bool(row["helped"]),
    )
    title, finished_at = _printable(row["title"]), _printable(row["finished_at"])
    return HoleRecord(0, title, read_terms(row["terms"]), finished_at, hole, row["round"])


def _printable(text: str) -> str:
    return text if text.isascii() and text.isprintable() else printable(text)


@reads_a_row
def read_line(row: Row) -> tuple[Position, tuple[str, ...]]:
    """The board and the moves of a result or an attempt."""
    start, moves = read_board(row["board"], read_terms(row["terms"])), tuple(row["moves"].split())
    replay(start, moves)
    return start, moves


def attempt_id(round_id: str, index: int) -> str:
    return f"{round_id}/{index}"


def stock_key(board: str) -> str:
    """The ranks that end a board's stock. A deal has them under any rules."""
    talon = board.partition("\n")[0].split()
    return "".join(card[0] for card in talon[1:][-GOLF.stock_size :]) if "Talon:" in talon else ""


def deal_key(hole: HolePlay) -> str:
    """A game with a shorter stock than Golf's lays some of Golf's out on its table."""
    return stock_key(str(deal(hole.deal)) if hole.shows_golfs_stock and hole.deal else hole.board)


def attempt_row(round_: Round, index: int) -> dict[str, Any]:
    hole = round_.holes[index]
    return {
        "id": attempt_id(round_.id, index),
        "round": round_.id,
        "stock": deal_key(hole),
        "terms": untoured_key(round_.occasion.terms),
        "board": hole.board,
        "moves": " ".join(hole.rated_moves),
        "spoils": hole.spoils_its_deal,
        "settled": hole.position.is_over or not hole.is_being_rated,
        "share": share_of_hole(hole.start, hole.rated_moves),
    }


@reads_a_row
def read_finished_line(row: Row) -> tuple[Position, tuple[str, ...]]:
    start, moves = read_line(row)
    if not replay(start, moves)[-1].is_over:
        raise ValueError("a result stops before the end of its hole")
    return start, moves
