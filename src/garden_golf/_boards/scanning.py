"""The first half of reading a board: finding its lines of cards."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any

from garden_golf._model.cards import PACK, Card, read_card
from garden_golf._model.layout import Layout
from garden_golf._model.notation import read_layout, read_rules
from garden_golf._model.rules import Rules
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError

GONE = "--"
UNKNOWN = "??"
NEARLY_A_PACK = 45  # So many cards on one line are a pack, whole or not.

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
_GAME = re.compile(r"\s*((?ai:layout|rules))\s*:(.*)")
_HEADING = re.compile(r"# .*: (?:Golf|TriPeaks|Black Hole|All in a Row), ([a-z, -]+)\n")  # solve's
_NUMBERING = re.compile(r"\s*(?:(?:column|col|fan|row)\s*\d+\s*:|\d+\s*[:)]|:)", re.IGNORECASE)
_WORD = re.compile(r"""[^\s,;|"'\u200b\u2060\ufeff]+""")
_COMMENT = re.compile("#|//")
_PASTED_ALONG = re.compile(r"\x1b\[[\d;]*m|^```\w*", re.MULTILINE)  # colours and Markdown fences
_NEARLY_A_CARD = re.compile(r"[0-9AJQKT]\S|\d\d\S|\S[CDHS♣♦♥♠]", re.IGNORECASE)
_UNSPACED_CARD = re.compile(r"(?:10|1[1-3](?=[CDHS])|.)[CDHS♣♦♥♠♧♢♡♤❤]?[\ufe0e\ufe0f]?")
_PLAIN_CARDS = {word: card for card in PACK for word in (str(card), str(card).capitalize())}
_USUAL_WORDS: dict[str, Card | str] = {
    **_PLAIN_CARDS,
    **{f"{card.rank}{card.suit}": card for card in PACK},
    **dict.fromkeys(("-", "--", "\u2013", "\u2014"), GONE),
    **dict.fromkeys(("?", "??"), UNKNOWN),
}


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
    marks_columns: bool = False  # with `:` or a number
    like_pysol: bool = False  # A `Foundations:` line gives the top card alone.
    layout: Layout | None = None
    rules: Rules | None = None
    switches: dict[str, Any] = field(default_factory=dict)  # to set on the rules
    deal: int | None = None  # in place of cards
    notes: list[str] = field(default_factory=list)  # for a warning

    @property
    def has_labels(self) -> bool:
        return bool(self.stock or self.pile)


def unpasted(text: str) -> str:
    """A fence becomes a line of zero width, which is not a blank one."""
    return _PASTED_ALONG.sub(lambda found: "\u2060" if found[0][0] == "`" else "", text)


def scan_text(text: str) -> Scan:
    scan = Scan()
    lines = unicodedata.normalize("NFKC", text).removesuffix("\n").split("\n")
    for number, line in enumerate(lines, 1):
        try:
            _scan_line(scan, line, number)
        except ArgumentError as error:
            raise ScanError(str(error), number) from None
    if not scan.rules and (heading := _HEADING.match(text)):
        scan.rules = read_rules(heading[1])
    if not scan.rows and not scan.has_labels:
        packs = [(number, pack_words(lines[number - 1])) for number in scan.title_lines]
        scan.rows = [row_of(words, number) for number, words in packs if words]
    return scan


def _scan_line(scan: Scan, whole: str, number: int) -> None:
    cards = [card for word in whole.split() if (card := _PLAIN_CARDS.get(word))]
    if cards and len(cards) == len(whole.split()):  # Most lines are just so.
        scan.rows.append(Row(number, list(cards)))
        return
    line = without_comment(whole)
    label = _LABEL.match(line)
    numbering = _NUMBERING.match(line)
    words = words_of(label[3] if label else line[numbering.end() :] if numbering else line)
    if label and (label[2] or are_mostly_cards(words)):
        part = _LABELS[label[1].lower()]
        if (earlier := getattr(scan, part)) is not None:
            raise ScanError(
                f"the {part} is given twice, here and on line {earlier.line}; "
                "for many boards in one file, use JSON lines or a pack on each line",
                number,
            )
        setattr(scan, part, row_of(words, number))
        if part == "pile":
            scan.like_pysol = label[1].lower() == "foundations" and len(words) == 1
    elif game := _GAME.match(line):
        if game[1].lower() == "layout":
            scan.layout = read_layout(game[2]) or scan.layout
        else:
            scan.rules = read_rules(game[2]) or scan.rules
    elif line.startswith("Moves:"):
        scan.title_lines.append(number)
    elif not label and (are_mostly_cards(words) or (numbering and not words)):
        scan.rows.append(row_of(words, number))
        scan.marks_columns |= bool(numbering) or not scan.rows[-1].cards
    elif words or label:
        scan.title_lines.append(number)
    elif line == whole and line != "\u2060":
        scan.blank_lines.append(number)


def without_comment(line: str) -> str:
    return _COMMENT.split(line, 1)[0]


def is_labelled(line: str) -> bool:
    label = _LABEL.match(line)
    return bool(label and (label[2] or are_mostly_cards(words_of(label[3]))))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def pack_words(line: str) -> list[str]:
    """The cards of a line that looks like a whole pack, with or without spaces. Otherwise none."""
    words = words_of(without_comment(line))
    if len(words) == 1:
        words = _UNSPACED_CARD.findall(words[0].upper())
    is_a_rule = len(set(words)) < 9  # such as -----
    return (
        words if len(words) >= NEARLY_A_PACK and not is_a_rule and are_mostly_cards(words) else []
    )


def _meaning(word: str) -> Card | str | None:
    return _USUAL_WORDS.get(word.upper()) or read_card(word)


def are_mostly_cards(words: list[str]) -> bool:
    """Tells a line of cards with a slip in it from a title such as "Deal 1"."""
    if words and re.search(r"[A-Za-z)].?\.$", words[-1]) and not _meaning(words[0]):
        return False  # a sentence, such as those that `solve` prints under a board
    tries = sum(bool(_meaning(word) or _NEARLY_A_CARD.fullmatch(word)) for word in words)
    return 2 * tries > len(words)


def row_of(words: list[str], line: int) -> Row:
    cards = []
    for word in words:
        meaning = _meaning(word)
        if meaning is None:
            raise ScanError(f"{quoted(word)} is not a card", line)
        cards.append(meaning)
    return Row(line, [] if len(cards) == 1 and cards[0] == GONE else cards)
