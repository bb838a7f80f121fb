"""Layouts, rules and boards as they are stored: whole, and apart from the text that users type."""

import re
from functools import lru_cache
from typing import Any

from garden_golf._model.cards import RANK_LETTERS, Card
from garden_golf._model.layout import LAYOUTS, Layout, named_like, unusual_parts
from garden_golf._model.position import Position
from garden_golf._model.rules import RULE_SETS, Rules, lettered
from garden_golf._store.shapes import DamageError, check, from_json
from garden_golf._support.errors import ArgumentError, BoardError

EMPTY_PLACE = "--"

_LAYOUT = {"name": str, "starts_pile": bool, "face_down": bool, "ace_of_spades": str}
_RANKS = f"[{RANK_LETTERS}]{{0,13}}"
_SWITCHES = {"must_play": bool, "stock_bonus": bool}
_GAME = {
    "layout": (dict, None),  # With None, each hole has its own.
    "rules": _SWITCHES | {"name": str, "table": re.compile(",".join([_RANKS] * 13))},
}


def layout_entry(layout: Layout) -> dict[str, Any]:
    """Rounds are found by this, so a part that is added must be left out at its default."""
    layout = named_like(layout) or layout
    shape = {part: getattr(layout, part) for part in _LAYOUT} | unusual_parts(layout)
    if layout.columns:
        shape["depths"] = list(map(len, layout.columns))
    else:
        shape["covers"] = list(map(list, layout.covers.values()))
    return shape


def game_entry(layout: Layout | None, rules: Rules) -> dict[str, Any]:
    name = next((each.name for each in RULE_SETS.values() if each.table == rules.table), rules.name)
    ranks = {"name": name, "table": ",".join(lettered(rules).values())}
    switches = {part: getattr(rules, part) for part in _SWITCHES}
    return {"layout": layout and layout_entry(layout), "rules": ranks | switches}


@lru_cache(maxsize=256)
def read_game(text: str) -> tuple[Layout | None, Rules]:
    game = check(from_json(text), _GAME)
    table = dict(zip(RANK_LETTERS, game["rules"]["table"].split(","), strict=True))
    rules = Rules.from_table(table, **{part: game["rules"][part] for part in ("name", *_SWITCHES)})
    return None if game["layout"] is None else read_layout(game["layout"]), rules


def read_layout(shape: Any) -> Layout:
    """A layout checks its own figures."""
    options = {part: check(shape, _LAYOUT)[part] for part in _LAYOUT}
    options |= {part: shape[part] for part in ("packs", "jokers", "stock") if part in shape}
    if ready := LAYOUTS.get(shape["name"]):
        options["rules"] = ready.rules
    try:
        if "depths" in shape:
            layout = Layout.from_columns(shape["depths"], **options)
        else:
            covers = dict(enumerate(check(shape.get("covers"), [[int]]), 1))
            options["poses"] = check(shape.get("poses", []), [[float]])
            layout = Layout.from_covers(len(covers), covers, **options)
    except ArgumentError as error:
        raise DamageError(str(error)) from None
    return named_like(layout) or layout


def board_entry(start: Position) -> str:
    """The table in dealing order, the pile, the stock, and any cards set aside."""
    parts = (start.table, start.pile, start.stock, *filter(None, [start.aside]))
    return "/".join(" ".join(str(card or EMPTY_PLACE) for card in part) for part in parts)


def read_board(text: str, layout: Layout, rules: Rules) -> Position:
    """Raises BoardError."""
    if text.count("/") not in (2, 3):
        raise BoardError("its cards were lost")
    table, *others = (part.split() for part in text.split("/"))
    places = tuple(None if word == EMPTY_PLACE else Card.parse(word) for word in table)
    pile, stock, aside, *_ = (tuple(map(Card.parse, words)) for words in (*others, []))
    return Position(layout, rules, places, stock, pile, aside=aside)
