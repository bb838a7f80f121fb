"""Boards in JSON: ours, and Solvitaire's."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from garden_golf._boards.scanning import Row, Scan, ScanError, row_of, scan_text, unpasted
from garden_golf._model.layout import LAYOUTS
from garden_golf._model.notation import read_layout, read_rules
from garden_golf._model.rules import RULE_SETS
from garden_golf._support.checks import deal_number, quoted, read_deal_number

T = TypeVar("T")

_OPENING = re.compile(r'[\s\u2060]*(\{|\[\s*[\[{"])')
_GAME_KEYS = ("layout", "rules", "must play", "stock bonus")
_LIKENESS = 0.75


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def scan_json(text: str) -> Scan:
    try:
        data = json.loads(text.replace("\u2060", ""), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ScanError(f"this is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise ScanError("this JSON is nested too deeply or holds too long a number") from None
    if not isinstance(data, dict):
        raise ScanError(
            "this JSON is a list: give one object, or for many boards an object on each line"
        )
    if isinstance(data.get("board"), str):
        scan = scan_text(unpasted(data["board"]))
    elif isinstance(data.get("tableau piles"), list):
        scan = _solvitaire(data, text)
    elif (number := data.get("deal")) is not None and "board" not in data:
        scan = Scan(deal=read_deal_number(number) if type(number) is str else deal_number(number))
    else:
        raise ScanError(
            'JSON needs an object with "board" text, a "deal" number, or a "tableau piles" list '
            "as Solvitaire writes it"
        )
    scan.layout = _named(data, "layout", read_layout, ", ".join(LAYOUTS)) or scan.layout
    scan.rules = _named(data, "rules", read_rules, ", ".join(RULE_SETS)) or scan.rules
    for switch in ("must_play", "stock_bonus"):
        value = data.get(switch.replace("_", " "))
        if isinstance(value, bool):
            scan.switches[switch] = value
        elif value is not None:
            raise ScanError(f'"{switch}" must be true or false, not {quoted(value)}')
    for key in data:
        if (meant := _misspelling_of(key)) and meant not in data:
            scan.notes.append(f'the key {quoted(key)} was ignored: did you mean "{meant}"?')
    return scan


@lru_cache(maxsize=64)  # Each of many JSON lines has the same keys.
def _misspelling_of(key: str) -> str | None:
    """Ignoring one of the game's keys would give another game's answer."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(key, _GAME_KEYS, 1, _LIKENESS)), None)


def _named(data: dict[str, Any], key: str, read: Callable[[str], T | None], known: str) -> T | None:
    if (value := data.get(key)) is None:
        return None
    if not isinstance(value, str) or (found := read(value)) is None:
        raise ScanError(f'"{key}" cannot be {quoted(value)}: choose from {known}')
    return found


def _solvitaire(data: dict[str, Any], text: str) -> Scan:
    def row(value: Any, name: str) -> Row:
        values = value if isinstance(value, list) else [] if value in (None, "") else [value]
        found = text.find(json.dumps(values[0], ensure_ascii=False)) if values else 0
        line = text.count("\n", 0, max(found, 0)) + 1
        for item in values:
            if isinstance(item, bool) or not isinstance(item, str | int):
                raise ScanError(f"{quoted(item)} in {name} is not a card", line)
        return row_of([str(item).strip() for item in values], line)

    scan = Scan(rows=[row(column, "a tableau pile") for column in data["tableau piles"]])
    if data.get("stock") is not None:
        scan.stock = row(data["stock"], "the stock")
        scan.stock.cards.reverse()  # Solvitaire draws from the end.
    piles = [row(data[key], "the pile") for key in ("hole", "waste", "pile") if data.get(key)]
    if len(piles) > 1:
        raise ScanError("the pile is given twice", piles[1].line)
    scan.pile = piles[0] if piles else None
    return scan


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for written, value in pairs:
        key = " ".join(re.split(r"[\s_-]+", written.strip().lower()))
        if key in data:
            raise ScanError(f"the key {quoted(written)} is there twice")
        data[key] = value
    return data
