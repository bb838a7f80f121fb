"""The first half of reading a board: finding its lines of cards, in text or in JSON."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from garden_golf._model.cards import Card, read_card
from garden_golf._support.checks import quoted

GONE = "--"
UNKNOWN = "??"

_LABELS = {
    "talon": "stock",
    "stock": "stock",
    "deck": "stock",
    "foundations": "pile",
    "foundation": "pile",
    "waste": "pile",
    "pile": "pile",
}
_LABEL = re.compile(rf"""[\s,;"]*((?ai:{"|".join(_LABELS)}))\b["\s]*([:=]?)(.*)""")
_NUMBERING = re.compile(r"\s*(?:(?:column|col|fan|row)\s*\d+\s*:|\d+\s*[:)]|:)", re.IGNORECASE)
_SEPARATORS = re.compile(r"""[\s,;|"'\u200b\u2060\ufeff]+""")
_COMMENT = re.compile("#|//")
_PASTED_ALONG = re.compile(r"\x1b\[[\d;]*m|^```\w*", re.MULTILINE)  # colours and Markdown fences
_NEARLY_A_CARD = re.compile(r"[0-9AJQKT]\S|\d\d\S|\S[CDHS♣♦♥♠]", re.IGNORECASE)


class ScanError(Exception):
    """A fault, with its line where there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@dataclass
class Row:
    line: int
    cards: list[Card | str]  # a string is GONE or UNKNOWN


@dataclass
class Scan:
    stock: Row | None = None
    pile: Row | None = None
    rows: list[Row] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)
    title_lines: list[int] = field(default_factory=list)


def scan_board(text: str) -> Scan:
    text = _PASTED_ALONG.sub("", text)
    is_json = re.match(r'\s*(\{|\[\s*[\[{"])', text)
    return _scan_json(text) if is_json else _scan_text(text)


def _scan_text(text: str) -> Scan:
    scan = Scan()
    for number, whole in enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1):
        line = _COMMENT.split(whole, 1)[0]
        label = _LABEL.match(line)
        numbering = _NUMBERING.match(line)
        words = _words(label[3] if label else line[numbering.end() :] if numbering else line)
        if label and (label[2] or (words and _are_mostly_cards(words))):
            part = _LABELS[label[1].lower()]
            if (earlier := getattr(scan, part)) is not None:
                raise ScanError(
                    f"the {part} is given twice, here and on line {earlier.line}; "
                    "a file holds one board",
                    number,
                )
            setattr(scan, part, _row(words, number))
        elif line.startswith("Moves:"):
            scan.title_lines.append(number)
        elif not label and (_are_mostly_cards(words) or (numbering and not words)):
            scan.rows.append(_row(words, number))
        elif words or label:
            scan.title_lines.append(number)
        elif line == whole:
            scan.blank_lines.append(number)
    return scan


def _words(text: str) -> list[str]:
    return [word for word in _SEPARATORS.split(text) if word]


def _meaning(word: str) -> Card | str | None:
    if word in ("-", "--", "\u2013", "\u2014"):
        return GONE
    return UNKNOWN if word in ("?", "??") else read_card(word)


def _are_mostly_cards(words: list[str]) -> bool:
    """Tells a line of cards with a slip in it from a title such as "Deal 1"."""
    if words and re.search(r"[A-Za-z)].?\.$", words[-1]) and not _meaning(words[0]):
        return False  # a sentence, such as those that `solve` prints under a board
    tries = sum(bool(_meaning(word) or _NEARLY_A_CARD.fullmatch(word)) for word in words)
    return 2 * tries > len(words)


def _row(words: list[str], line: int) -> Row:
    cards = []
    for word in words:
        meaning = _meaning(word)
        if meaning is None:
            raise ScanError(f"{quoted(word)} is not a card", line)
        cards.append(meaning)
    return Row(line, [] if cards == [GONE] else cards)


def _scan_json(text: str) -> Scan:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ScanError(f"this is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise ScanError("this JSON is nested too deeply or holds too long a number") from None
    if isinstance(data, dict) and isinstance(data.get("board"), str):
        return _scan_text(data["board"])
    if not isinstance(data, dict) or not isinstance(data.get("tableau piles"), list):
        raise ScanError('JSON needs a "tableau piles" list, as Solvitaire writes it')

    def row(value: Any, name: str) -> Row:
        values = value if isinstance(value, list) else [] if value in (None, "") else [value]
        found = text.find(json.dumps(values[0], ensure_ascii=False)) if values else 0
        line = text.count("\n", 0, max(found, 0)) + 1
        for item in values:
            if isinstance(item, bool) or not isinstance(item, str | int):
                raise ScanError(f"{quoted(item)} in {name} is not a card", line)
        return _row([str(item).strip() for item in values], line)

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
