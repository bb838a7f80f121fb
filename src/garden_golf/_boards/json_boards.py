"""Boards in JSON: ours, and Solvitaire's."""

import json
import re
from functools import lru_cache
from typing import Any

from garden_golf._boards.scanning import Row, Scan, ScanError, row_of, scan_text, unpasted
from garden_golf._boards.slips import likely_meant
from garden_golf._model.cards import read_card
from garden_golf._model.layout import LAYOUTS
from garden_golf._model.notation import RULE_NAMES, read_layout, read_rules
from garden_golf._model.rules import RULE_SETS, RuleChoice
from garden_golf._support.checks import deal_number, quoted, read_deal_number

_OPENING = re.compile(r'[\s\u2060]*(\{|\[\s*[\[{"])')
_GAME_KEYS = ("layout", "rules", "must play", "stock bonus")
_PILE_KEYS = ("hole", "waste", "pile")
# Parts of Solvitaire's other games, and other ways to say what `rules` says.
_OTHER_GAMES = ("cells", "reserve", "foundations", "sequences", "accordion", "no stock bonus")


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
    used = [*_GAME_KEYS, "deal"]
    if isinstance(data.get("board"), str):
        scan = scan_text(unpasted(data["board"]))
        used.append("board")
    elif isinstance(data.get("tableau piles"), list):
        scan = _solvitaire(data, text)
        used += ["tableau piles", "stock", *_PILE_KEYS]
    elif data.get("deal") is not None and "board" not in data:
        scan = Scan()
    else:
        raise ScanError(
            'JSON needs an object with "board" text, a "deal" number, or a "tableau piles" list '
            "as Solvitaire writes it"
        )
    if (number := data.get("deal")) is not None:
        scan.deal = read_deal_number(number) if type(number) is str else deal_number(number)
    _read_game(scan, data)
    for key in data.keys() - used:
        _refuse_if_it_matters(key, data)
    return scan


def _read_game(scan: Scan, data: dict[str, Any]) -> None:
    if (name := data.get("layout")) is not None:
        if not isinstance(name, str) or not (layout := read_layout(name)):
            raise ScanError(f'"layout" cannot be {quoted(name)}: choose from {", ".join(LAYOUTS)}')
        scan.name_layout(layout)
    if (name := data.get("rules")) is not None:
        if not isinstance(name, str) or not (rules := read_rules(name)):
            raise ScanError(f'"rules" cannot be {quoted(name)}: choose from {", ".join(RULE_SETS)}')
        scan.name_rules(rules)
    for switch in ("must play", "stock bonus"):
        if not isinstance(value := data.get(switch), bool | None):
            name = switch.replace(" ", "_")
            raise ScanError(f'"{name}" must be true or false, not {quoted(value)}')
    scan.name_rules(RuleChoice(None, data.get("must play"), data.get("stock bonus")))


def _refuse_if_it_matters(key: str, data: dict[str, Any]) -> None:
    """Any other key is its writer's own business."""
    value = data[key]
    if (meant := _misspelling_of(key)) and meant not in data:
        raise ScanError(f'there is no key {quoted(key)}: did you mean "{meant.replace(" ", "_")}"?')
    parts = value if isinstance(value, list) else [value]
    names_rules = key.replace(" ", "-") in RULE_NAMES and value is True
    if key in ("game", "variant") and isinstance(value, str) and "rules" not in data:
        names_rules = read_rules(value) is not None
    if names_rules:
        raise ScanError(f'the key {quoted(key)} would change the game: write it as "rules"')
    if any(parts) and (key in _OTHER_GAMES or all(map(_holds_cards, parts))):
        raise ScanError(f"the key {quoted(key)} has no place in the games that Garden Golf plays")


def _holds_cards(value: object) -> bool:
    if isinstance(value, list):
        return all(isinstance(each, str) and _holds_cards(each) for each in value)
    words = value.split() if isinstance(value, str) else [""]
    return all((card := read_card(word)) and card.suit for word in words)


@lru_cache(maxsize=64)  # Each of many JSON lines has the same keys.
def _misspelling_of(key: str) -> str | None:
    return likely_meant(key[:20], _GAME_KEYS)


def _solvitaire(data: dict[str, Any], text: str) -> Scan:
    def row(value: Any, name: str) -> Row:
        values = value if isinstance(value, list) else [] if value in (None, "") else [value]
        found = text.find(json.dumps(values[0], ensure_ascii=False)) if values else 0
        line = text.count("\n", 0, max(found, 0)) + 1
        for item in values:
            if isinstance(item, bool) or not isinstance(item, str | int):
                raise ScanError(f"{quoted(item)} in {name} is not a card", line)
        return row_of([str(item).strip() for item in values], line)

    columns = [row(column, "a tableau pile") for column in data["tableau piles"]]
    scan = Scan(rows=columns, is_solvitaire=True)
    if data.get("stock") is not None:
        scan.stock = row(data["stock"], "the stock")
        scan.stock.cards.reverse()  # Solvitaire draws from the end.
    piles = [row(data[key], "the pile") for key in _PILE_KEYS if data.get(key)]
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
