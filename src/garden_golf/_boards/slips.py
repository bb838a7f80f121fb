"""Signs that a text does not say what its writer meant. Each is a refusal, with its cause."""

import re
from itertools import pairwise

from garden_golf._boards.scanning import Row, Scan, ScanError, words_of
from garden_golf._boards.shapes import Shape
from garden_golf._model.cards import PACK, SUIT_LETTERS, read_card
from garden_golf._model.notation import RULE_NAMES
from garden_golf._model.position import Position
from garden_golf._model.rules import WRAP, RuleChoice
from garden_golf._support.checks import quoted

_LIKENESS = 0.75
_GAP = r"[\s_-]*"
# These two are everyday words too, so they count only alone or beside a word of the game.
_PLAIN_NAME = r"^\W*{0}\W*$|\b{0}\W+(?:rules|golf)|(?:rule|game|variant|golf).{{0,9}}\b{0}"
_MENTIONS = {
    _PLAIN_NAME.format(name) if name in ("classic", "queens") else name.replace("-", _GAP): (
        RuleChoice(rules)
    )
    for name, rules in RULE_NAMES.items()
} | {
    f"must{_GAP}play": RuleChoice(must_play=True),
    f"no{_GAP}stock{_GAP}bonus": RuleChoice(stock_bonus=False),
}
_COLUMNS = re.compile(r"\b[0-9]{1,2}x[0-9]{1,2}\b")
_SETTING = re.compile(r"[:=<>]|\d ?[x×,] ?\d")  # what a title does not have, and those lines do


def likely_meant(word: str, names: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, names, 1, _LIKENESS)), None)


def check_titles(scan: Scan, position: Position, given: RuleChoice, has_layout: bool) -> None:
    """A title is passed over only if it says nothing of the game that was not used."""
    rules = position.rules
    for line, title in scan.titles.items():
        words, lower = words_of(title.replace(":", " ")), title.lower()
        if title.startswith("Moves:") or not words:
            continue
        if card := next(filter(_is_surely_a_card, words), None):
            cause = f"{quoted(title.strip())} has the card {card}, but is no part of a board"
            raise ScanError(f"{cause}; if it is a title, begin it with #", line)
        if title.strip().upper() in tuple(SUIT_LETTERS):
            raise ScanError(f"{quoted(title.strip())} is not a card", line)
        meant = likely_meant(lower.split()[0].replace(":", "")[:20], ("rules", "layout"))
        if meant and _SETTING.search(lower):
            cause = f"{quoted(title.strip())} was not understood: begin it with `{meant.title()}:`"
            raise ScanError(cause, line)
        shape = _COLUMNS.search(lower)
        if shape and not has_layout and shape[0] != _columns_of(position):
            cause = f"{quoted(title.strip())} speaks of another layout than {position.layout}"
            raise ScanError(f"{cause}; say which with a `Layout:` line, or with --layout", line)
        for pattern, said in _MENTIONS.items():
            is_settled = any(None not in pair for pair in zip(said, given, strict=True))
            if said.over(rules) != rules and not is_settled and re.search(pattern, lower):
                raise ScanError(
                    f"{quoted(title.strip())} speaks of other rules than {rules}; say which with a "
                    "`Rules:` line, or with --rules, --must-play or --no-stock-bonus",
                    line,
                )


def check_numbering(rows: list[Row]) -> None:
    """`4: 5H` among plain lines is a slip for `4H 5H`. Columns out of order change the moves."""
    numbered = [(index, row) for index, row in enumerate(rows) if row.number is not None]
    if not numbered:
        return
    first = 0 if rows[0].number == 0 else 1
    for index, row in numbered:
        if row.number != index + first:
            cause = f"this line is numbered {row.number}, but comes in place {index + first}"
            raise ScanError(cause, row.line)
    if any(row.cards and row.number is None for row in rows):
        raise ScanError("this line has a number, and others have none", numbered[0][1].line)


def check_blank_lines(scan: Scan, shape: Shape) -> None:
    """A blank line may be an empty column, with another line broken in two."""
    layout, rows = shape.layout, scan.rows
    if shape.blanks or scan.marks_columns or len(rows) != len(layout.columns):
        return
    if sum(len(row.cards) for row in rows) == layout.places:
        return
    blanks = [line for line in scan.blank_lines if rows[0].line < line < rows[-1].line]
    if 0 < len(blanks) < len(rows) - 1:
        raise ScanError(
            f"there are {len(rows)} columns without this blank line, so one may be broken in two; "
            "write `:` for an empty column, or take the blank line out",
            blanks[0],
        )


def check_pile(scan: Scan, position: Position) -> None:
    """Some programs call the stock `Pile`. Its cards then show no sign of having been played."""
    pile, layout = position.pile, position.layout
    if not scan.pile or scan.pile.label != "pile" or scan.stock or not layout.stock_size:
        return
    played = layout.places - position.cards_left
    fitting = sum(
        WRAP.fits(card, top) or position.rules.fits(card, top) for top, card in pairwise(pile)
    )
    if len(pile) > 1 and (fitting < played or not (played or position.stock)):
        raise ScanError(
            "`Pile:` could be the stock here, or the cards that have been played; write `Talon:` "
            "for the stock, next card first, and `Foundations:` for the pile",
            scan.pile.line,
        )


def _columns_of(position: Position) -> str:
    columns = position.layout.columns
    return f"{len(columns)}x{max(map(len, columns), default=0)}"


def _is_surely_a_card(word: str) -> bool:
    """`as`, `Ah`, `**` and a bare rank are words too."""
    card = read_card(word.rstrip(".)"))
    return card in PACK and not (word.isalpha() and word[1].islower())
