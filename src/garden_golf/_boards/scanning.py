"""The first half of reading a board: finding its lines of cards."""

import re
import unicodedata
from dataclasses import dataclass, field

from garden_golf._model.cards import JOKER, PACK, RANK_LETTERS, RANK_NAMES, Card, read_card
from garden_golf._model.layout import Layout, as_layout
from garden_golf._model.notation import need_rules, read_layout, read_rules
from garden_golf._model.rules import RuleChoice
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
    "unseen": "unseen",
    "absent": "absent",
    "aside": "aside",
    "set aside": "aside",
}
_LABEL = re.compile(rf"""[\s,;"]*((?ai:{"|".join(_LABELS)}))\b["\s]*([:=]?)(.*)""")
_GAME = re.compile(r"""[\s,;"]*((?ai:layout|rules))["\s]*[:=](.*)""")
_HEADING = re.compile(r"# .*: (?:Golf|TriPeaks|Black Hole|All in a Row), ([a-z, -]+)\n")  # solve's
_CUT_DEPTHS = re.compile(r"(?:[0-9]+,){2,}")  # Elsewhere a last comma is only a spreadsheet's.
_ANSWER = re.compile(r"Best -?\d+, par -?\d+\. |This table is past ")  # solve's, under its board
_SO_MANY = re.compile(r"([0-9]{1,3}) (?:unseen|cards?)", re.IGNORECASE)
_NUMBERING = re.compile(r"\s*(?:(?:(column|col|fan|row)\s*)?([0-9]{1,9})\s*[:)]|:)", re.IGNORECASE)
_RANK_WORDS = {name.upper(): letter for name, letter in zip(RANK_NAMES, RANK_LETTERS, strict=True)}
_WORDED_CARD = re.compile(
    rf"\b({'|'.join(_RANK_WORDS)}|10|[{RANK_LETTERS}]) +of +(club|diamond|heart|spade)s?\b",
    re.IGNORECASE | re.ASCII,
)
_WORD = re.compile(r"""[^\s,;|"'\u200b\u2060\ufeff]+""")
_COMMENT = re.compile("#|//")
_PASTED_ALONG = re.compile(r"\x1b\[[\d;]*m|^```\w*", re.MULTILINE)  # colours and Markdown fences
_NEARLY_A_CARD = re.compile(r"[0-9AJQKT]\S|\d\d\S|\S[CDHS♣♦♥♠]", re.IGNORECASE)
_UNSPACED_CARD = re.compile(r"(?:\*\*|10|1[1-3](?=[CDHS])|.)[CDHS♣♦♥♠♧♢♡♤❤]?[\ufe0e\ufe0f]?")
_PLAIN_CARDS = {word: card for card in PACK for word in (str(card), str(card).capitalize())}
_USUAL_WORDS: dict[str, Card | str] = {
    **_PLAIN_CARDS,
    **{f"{card.rank}{card.suit}": card for card in PACK},
    **dict.fromkeys(("-", "--", "\u2013", "\u2014"), GONE),
    **dict.fromkeys(("?", "??"), UNKNOWN),
    "JOKER": JOKER,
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
    label: str = ""  # in lower case: `talon`, or the `column` of `Column 3:`
    number: int | None = None


@dataclass
class Scan:
    stock: Row | None = None
    pile: Row | None = None
    unseen: Row | None = None
    absent: Row | None = None
    aside: Row | None = None
    aside_count: int | None = None  # in place of its cards
    rows: list[Row] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)
    titles: dict[int, str] = field(default_factory=dict)  # by line: whatever else has words
    marks_columns: bool = False  # with `:` or a number
    layout: Layout | None = None
    rules: RuleChoice = field(default_factory=RuleChoice)
    game_line: int | None = None  # the last to name the layout or the rules
    deal: int | None = None
    is_solvitaire: bool = False
    notes: list[str] = field(default_factory=list)  # for a warning

    @property
    def has_labels(self) -> bool:
        return bool(self.stock or self.pile)

    @property
    def like_pysol(self) -> bool:
        """Does a `Foundations:` line give the top card alone?"""
        return bool(self.pile and self.pile.label == "foundations" and len(self.pile.cards) < 2)

    def name_layout(self, layout: Layout) -> None:
        if self.layout not in (None, layout):
            raise ArgumentError("two layouts are named; keep one")
        self.layout = layout

    def name_rules(self, more: RuleChoice) -> None:
        parts = list(zip(self.rules, more, strict=True))
        if any(None not in pair and pair[0] != pair[1] for pair in parts):
            raise ArgumentError("two different sets of rules are named; keep one")
        self.rules = RuleChoice._make(old if new is None else new for old, new in parts)


def unpasted(text: str) -> str:
    """A fence becomes a line of zero width, which is not a blank one."""
    return _PASTED_ALONG.sub(lambda found: "\u2060" if found[0][0] == "`" else "", text)


def scan_text(text: str) -> Scan:
    scan, is_answered = Scan(), False
    lines = unicodedata.normalize("NFKC", text).removesuffix("\n").split("\n")
    for number, line in enumerate(lines, 1):
        is_answered = is_answered or (scan.has_labels and bool(_ANSWER.match(line)))
        if is_answered and not (is_labelled(line) or _GAME.match(line)):
            continue
        try:
            _scan_line(scan, line, number)
        except ArgumentError as error:
            raise ScanError(str(error), number) from None
    if scan.rules.is_open and (heading := _HEADING.match(text)):
        scan.rules = read_rules(heading[1]) or scan.rules
    if not scan.rows and not scan.has_labels:
        packs = {number: pack_words(title) for number, title in scan.titles.items()}
        scan.rows = [row_of(words, number) for number, words in packs.items() if words]
        scan.titles = {number: title for number, title in scan.titles.items() if not packs[number]}
    return scan


def _scan_line(scan: Scan, whole: str, number: int) -> None:
    cards = [card for word in whole.split() if (card := _PLAIN_CARDS.get(word))]
    if cards and len(cards) == len(whole.split()):  # Most lines are just so.
        scan.rows.append(Row(number, list(cards)))
        return
    bare = without_comment(whole)
    _refuse_stray_comment(bare, whole[len(bare) :])
    line = _WORDED_CARD.sub(
        lambda card: _RANK_WORDS.get(card[1].upper(), card[1]) + card[2][0], bare
    )
    label = _LABEL.match(line)
    numbering = _NUMBERING.match(line)
    words = words_of(label[3] if label else line[numbering.end() :] if numbering else line)
    if label and (label[2] or are_mostly_cards(words)):
        part = _LABELS[label[1].lower()]
        if (earlier := getattr(scan, part)) is not None:
            raise ArgumentError(
                f"the {part} is given twice, here and on line {earlier.line}; "
                "for many boards in one file, use JSON lines or a pack on each line"
            )
        if part == "aside" and (count := _SO_MANY.fullmatch(" ".join(words))):
            scan.aside_count, words = int(count[1]), []
        setattr(scan, part, Row(number, row_of(words, number).cards, label[1].lower()))
    elif game := _GAME.match(line):
        scan.game_line = number
        name = game[2].replace('"', "").lstrip(",;").strip()
        name = name if _CUT_DEPTHS.fullmatch(name) else name.rstrip(" \t,;")
        if game[1].lower() == "layout":
            scan.name_layout(read_layout(name) or as_layout(name))
        else:
            scan.name_rules(need_rules(name))
    elif not label and (are_mostly_cards(words) or (numbering and not words)):
        scan.rows.append(row := row_of(words, number))
        scan.marks_columns |= bool(numbering) or not row.cards
        if numbering and numbering[2]:
            row.label, row.number = (numbering[1] or "").lower(), int(numbering[2])
    elif scan.game_line == number - 1 and line.strip()[:1].islower():
        raise ArgumentError(f"{quoted(line.strip())} seems to belong to the line above")
    elif label and not words:
        raise ArgumentError(f"`{label[1]}` needs a colon, and its cards on the same line")
    elif words:
        scan.titles[number] = line
    elif line == whole and line != "\u2060":
        scan.blank_lines.append(number)


def _refuse_stray_comment(before: str, comment: str) -> None:
    """A `#` that touches the rest of a line of cards or rules was not meant to hide it."""
    hidden = comment.lstrip("#/")
    touches = before[-1:].strip() or hidden[:1].strip()
    words = words_of(hidden)
    if not (words and touches and before.strip()):
        return
    is_of_cards = is_labelled(before) or are_mostly_cards(words_of(before))
    splits_a_word = before[-1].isalpha() and (":" in hidden or are_mostly_cards(words[1:]))
    hides_cards = is_of_cards and (len(hidden) < 3 or are_mostly_cards(words[1:] or words))
    if _GAME.match(f"{before}:") or splits_a_word or hides_cards:
        raise ArgumentError(f"{quoted(comment)} is a comment, which hides the rest of that line")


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
    """Tells a line of cards with a slip in it from a title such as "** Deal 1 **"."""
    others = [word for word in words if word != "**"] or words
    tries = sum(bool(_meaning(word) or _NEARLY_A_CARD.fullmatch(word)) for word in others)
    return 2 * tries > len(others)


def row_of(words: list[str], line: int) -> Row:
    cards = []
    for word in words:
        meaning = _meaning(word)
        if meaning is None:
            raise ScanError(f"{quoted(word)} is not a card", line)
        cards.append(meaning)
    return Row(line, [] if len(cards) == 1 and cards[0] == GONE else cards)
