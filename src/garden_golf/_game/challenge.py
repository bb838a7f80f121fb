"""Challenge codes: a round's deals, terms and scores as one line of text.

A code is `GG`, a version, and a bit string in Crockford's base 32, which has no letters that look
alike. Its last five characters are a checksum. Version 1 holds, in order: the layout, with a depth
for each column if it is not a ready one; the rule set and switches; the number of holes; the width
of a deal number; and each hole's deal and, if there are scores, its score. If a 1 comes next, the
round's title follows, and for each hole whether it had help.

Version 2 is written only where 1 will not do. It begins with any rank table and any layout, and
its scores go lower. From the switches on it is as version 1.
"""

import datetime
import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from garden_golf._courses.course import LONGEST_NAME, Course
from garden_golf._courses.course_file import checked_name
from garden_golf._courses.titles import source_of, title_of
from garden_golf._courses.topiary import topiary
from garden_golf._game.coded_layout import Bits, Field, layout_fields, take_layout, text_fields
from garden_golf._game.terms import Terms
from garden_golf._model.layout import Layout, as_layout, columns_text
from garden_golf._model.position import Position, deal
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS, WRAP, Rules
from garden_golf._support.checks import deal_number, instance, quoted
from garden_golf._support.errors import ArgumentError

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_CHECK_LENGTH = 5
_GROUP = 8
_LONGEST = 20_000
# Codes that have been sent depend on these orders and widths.
_LAYOUTS = tuple(map(as_layout, ("golf", "tripeaks", "black-hole", "all-in-a-row")))
_RULES = (CLASSIC, QUEENS, WRAP, ONE_WAY)
_LAYOUT_BITS, _DEPTH_BITS, _RULES_BITS, _HOLES_BITS, _WIDTH_BITS = 3, 6, 2, 9, 7
_SCORES_FROM = {"GG1": -52, "GG2": -63}  # by version
_RANKS = range(1, 14)
_AS_TEXT, _AS_COURSE, _AS_DATE = range(3)  # how a title is held
_FORM_BITS, _COURSE_BITS, _DATE_BITS = 2, 5, 22


class Challenge(NamedTuple):
    terms: Terms
    deals: tuple[int, ...]
    scores: tuple[int, ...] | None
    title: str
    helped: tuple[bool, ...]


def code_for(
    holes: Sequence[tuple[int | None, Position]],
    tour: bool,
    scores: Sequence[int] | None,
    title: str = "",
    helped: Sequence[bool] = (),
) -> str | None:
    """None unless every hole is its numbered deal, and all are of one layout or are the Topiary."""
    layout, rules = holes[0][1].layout, holes[0][1].rules
    deals = [n for n, start in holes if n and deal(n, rules, layout=start.layout) == start]
    is_mixed = any(start.layout != layout for _, start in holes)
    if len(deals) < len(holes) or (is_mixed and list(holes) != _topiary_tees()):
        return None
    version, fields = _game_fields(None if is_mixed else layout, rules)
    raised = [score - _SCORES_FROM[version] for score in scores] if scores else [0] * len(deals)
    deal_bits, score_bits = max(deals).bit_length(), max(raised).bit_length()
    fields += [(switch, 1) for switch in (rules.must_play, rules.stock_bonus, tour)]
    fields += [(len(deals), _HOLES_BITS), (deal_bits, _WIDTH_BITS), (score_bits, _WIDTH_BITS)]
    for number, score in zip(deals, raised, strict=True):
        fields += [(number, deal_bits), (score, score_bits)]
    if title or any(helped):
        fields += [(1, 1), *_title_fields(title)]
        fields += [(had_help, 1) for had_help in helped or [False] * len(deals)]
    body = _spelled("".join(f"{value:0{width}b}" for value, width in fields if width))
    text = body + _checksum(version + body)
    return "-".join([version, *(text[i : i + _GROUP] for i in range(0, len(text), _GROUP))])


def course_code(course: Course, rules: Rules, tour: bool) -> str | None:
    """A challenge with no scores to beat."""
    starts = [(h.deal, h.position.with_rules(rules)) for h in course.holes]
    return code_for(starts, tour, None, course.name)


def read_code(code: str) -> Challenge:
    text = unicodedata.normalize("NFKC", instance(code, str, "a code")[:_LONGEST]).upper()
    text = re.sub(r"[\W_]", "", text).translate(_LOOK_ALIKES)
    # It may be pasted with the command that came before it.
    if not (found := re.search("GG[1-9]", text)):
        raise ArgumentError(f"{quoted(code)} is not a challenge code: one begins with GG")
    text = text[found.start() :]
    if (version := found[0]) not in _SCORES_FROM:
        raise ArgumentError("this code is from a newer Garden Golf; upgrade to play it")
    body, check = text[len(version) : -_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    slip = ArgumentError("this code has a slip in it: check each character, or paste it again")
    if set(text) - set(_ALPHABET):
        raise slip
    try:
        challenge = _unpack(version, Bits("".join(f"{_ALPHABET.index(c):05b}" for c in body)))
    except EOFError:
        raise ArgumentError("this code is cut off, or has a slip: paste all of it again") from None
    except (IndexError, ValueError):
        raise slip from None
    if check != _checksum(version + body):
        raise slip
    return challenge


def _topiary_tees() -> list[tuple[int | None, Position]]:
    return [(hole.deal, hole.position) for hole in topiary().holes]


def _game_fields(layout: Layout | None, rules: Rules) -> tuple[str, list[Field]]:
    tables = [known.table for known in _RULES]
    depths = list(map(len, layout.columns)) if layout else []
    if rules.table not in tables:
        table = [(rank in row, 1) for row in rules.table for rank in _RANKS]
        return "GG2", [(1, 1), *table, *layout_fields(layout)]
    ranks = (tables.index(rules.table), _RULES_BITS)
    if layout and layout in _LAYOUTS:
        return "GG1", [(_LAYOUTS.index(layout), _LAYOUT_BITS), ranks]
    if 0 < sum(depths) < 52 and layout == as_layout(columns_text(depths)):
        columns = [(depth, _DEPTH_BITS) for depth in (*depths, 0)]
        return "GG1", [(len(_LAYOUTS), _LAYOUT_BITS), *columns, ranks]
    return "GG2", [(0, 1), ranks, *layout_fields(layout)]


def _take_game(version: str, bits: Bits) -> tuple[Layout | None, Rules]:
    if version == "GG1":
        if (index := bits.take(_LAYOUT_BITS)) == len(_LAYOUTS):
            layout = as_layout(columns_text(bits.until_nought(_DEPTH_BITS)))
        else:
            layout = _LAYOUTS[index]
        return layout, _RULES[bits.take(_RULES_BITS)]
    if bits.take(1):
        rules = Rules.from_table({top: [r for r in _RANKS if bits.take(1)] for top in _RANKS})
    else:
        rules = _RULES[bits.take(_RULES_BITS)]
    return take_layout(bits, rules), rules


def _unpack(version: str, bits: Bits) -> Challenge:
    layout, rules = _take_game(version, bits)
    must_play, stock_bonus, tour = (bool(bits.take(1)) for _ in range(3))
    count, deal_bits, score_bits = map(bits.take, (_HOLES_BITS, _WIDTH_BITS, _WIDTH_BITS))
    if not count or score_bits > 24:
        raise ArgumentError("no round is like that")
    holes = [(deal_number(bits.take(deal_bits)), bits.take(score_bits)) for _ in range(count)]
    rules = replace(rules, must_play=must_play, stock_bonus=stock_bonus)
    if not layout and [(n, rules) for n, _ in holes] != [(n, s.rules) for n, s in _topiary_tees()]:
        raise ArgumentError("no round is like that")
    title, helped = "", (False,) * count
    if bits.has_more():
        title, helped = _read_title(bits), tuple(bool(bits.take(1)) for _ in range(count))
    return Challenge(
        Terms(layout, rules, tour),
        tuple(number for number, _ in holes),
        tuple(score + _SCORES_FROM[version] for _, score in holes) if score_bits else None,
        title,
        helped,
    )


def _title_fields(title: str) -> list[Field]:
    source = source_of(title)
    if isinstance(source, int):
        return [(_AS_COURSE, _FORM_BITS), (source, _COURSE_BITS)]
    if source:
        return [(_AS_DATE, _FORM_BITS), (source.toordinal(), _DATE_BITS)]
    return [(_AS_TEXT, _FORM_BITS), *text_fields(title.strip()[:LONGEST_NAME])]


def _read_title(bits: Bits) -> str:
    """Raises ValueError or IndexError if it makes no sense."""
    if (form := bits.take(_FORM_BITS)) == _AS_COURSE:
        return title_of(bits.take(_COURSE_BITS))
    if form == _AS_DATE:
        return title_of(datetime.date.fromordinal(bits.take(_DATE_BITS)))
    text = bits.text()
    return text and checked_name(text, "the name")


def _spelled(bits: str) -> str:
    fives = (bits[start : start + 5].ljust(5, "0") for start in range(0, len(bits), 5))
    return "".join(_ALPHABET[int(five, 2)] for five in fives)


def _checksum(text: str) -> str:
    return _spelled(f"{zlib.crc32(text.encode()):032b}")[:_CHECK_LENGTH]
