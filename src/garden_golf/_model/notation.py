"""A game in a few words, as board text and JSON name it, and back again."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from garden_golf._model.cards import RANK_LETTERS
from garden_golf._model.layout import (
    ACE_PLACES,
    LAYOUTS,
    Layout,
    as_layout,
    columns_text,
    named_like,
    unusual_parts,
)
from garden_golf._model.rules import CLASSIC, QUEENS, RULE_SETS, WRAP, RuleChoice, Rules, lettered
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError

_SHAPE = re.compile(r"\d{1,2}x\d{1,2}|\d{1,2}(,\d{1,2})+|places=\d{1,2}", re.ASCII)
_NUMBER = r"-?\d{1,3}(?:\.\d{1,3})?"
_PLACE = re.compile(
    rf"(\d\d?)(?=.)(?:@({_NUMBER}(?:,{_NUMBER}){{1,2}}))?(?:<(\d\d?(?:,\d\d?)*))?", re.ASCII
)
_COUNT = re.compile(r"(packs|jokers|stock)=(\d{1,3})", re.ASCII)
_SWITCHES = ("empty-pile", "face-down", "ace-pile", "ace-last")
_RANK_ROW = re.compile(f"([{RANK_LETTERS}])>([{RANK_LETTERS}]*)")
# With other programs' names. Plain "Golf" is not one: programs disagree about it.
RULE_NAMES = RULE_SETS | {
    "dead-king": CLASSIC,
    "dead-king-golf": CLASSIC,
    "queens-on-kings": QUEENS,
    "relaxed-golf": WRAP,
}


def layout_text(layout: Layout) -> str:
    """Such as `golf`, `8x4 packs=2 stock=20`, `6,5,5 face-down` or `places=3 1<2,3`.

    A drawn place has its pose, as in `1@0.5,0<2,3`. It all reads back as an equal layout.
    """
    if named := named_like(layout):
        return named.name
    if layout.columns:
        words = [columns_text(list(map(len, layout.columns)))]
    else:
        words = [f"places={layout.places}", *_place_words(layout)]
    words[1:1] = [f"{part}={n}" for part, n in unusual_parts(layout).items() if part != "poses"]
    if not layout.starts_pile:
        words.append("empty-pile")
    if layout.face_down:
        words.append("face-down")
    if layout.ace_of_spades != "shuffled":
        words.append(f"ace-{layout.ace_of_spades}")
    return " ".join(words)


def _place_words(layout: Layout) -> Iterator[str]:
    for (place, above), pose in zip_longest(layout.covers.items(), layout.poses):
        numbers = (pose if pose.turn else pose[:2]) if pose else ()
        parts = {"@": ",".join(f"{n:g}" for n in numbers), "<": ",".join(map(str, above))}
        if word := "".join(sign + part for sign, part in parts.items() if part):
            yield f"{place}{word}"


def read_layout(text: str) -> Layout | None:
    """None if `text` is about something else."""
    plain = re.sub(r",\s+", ",", text.lower().replace("×", "x"))
    shape, *words = plain.split() or [""]
    if not _SHAPE.fullmatch(shape):
        return LAYOUTS.get("-".join([shape, *words]))
    is_graph = shape.startswith("places")
    if not words and not is_graph:
        return as_layout(shape)
    options: dict[str, Any] = {}
    places: dict[int, re.Match[str]] = {}
    for word in words:
        if is_graph and (place := _PLACE.fullmatch(word)):
            if places.setdefault(int(place[1]), place) is not place:
                raise ArgumentError(f"the covers of place {place[1]} are given twice")
        elif count := _COUNT.fullmatch(word):
            if options.setdefault(count[1], int(count[2])) != int(count[2]):
                raise ArgumentError(f"`{count[1]}` is given twice")
        elif word not in _SWITCHES:
            raise ArgumentError(f"{quoted(word)} is no part of a layout")
    if "ace-pile" in words and "ace-last" in words:
        raise ArgumentError("a layout has `ace-pile` or `ace-last`, not both")
    options["ace_of_spades"] = next((at for at in ACE_PLACES if f"ace-{at}" in words), "shuffled")
    options |= {"starts_pile": "empty-pile" not in words, "face_down": "face-down" in words}
    numbers = list(map(int, re.findall(r"\d+", shape)))
    if is_graph:
        layout = _graph(numbers[0], places, options)
    else:
        depths = numbers[1:] * numbers[0] if "x" in shape else numbers
        layout = Layout.from_columns(depths, name=shape, **options)
    return named_like(layout) or layout


def _graph(count: int, places: dict[int, re.Match[str]], options: dict[str, Any]) -> Layout:
    covers = {n: list(map(int, re.findall(r"\d+", word[3] or ""))) for n, word in places.items()}
    drawn = {n: list(map(float, word[2].split(","))) for n, word in places.items() if word[2]}
    poses = [drawn.get(place, ()) for place in range(1, count + 1)] if drawn else []
    return Layout.from_covers(count, covers, poses=poses, **options)


def ranks_text(rules: Rules) -> str:
    """A rule set's name, or for one's own what goes on each rank, as in `A>2K 2>A3 ...`."""
    for name, known in RULE_SETS.items():
        if known.table == rules.table:
            return name
    return " ".join(f"{top}>{row}" for top, row in lettered(rules).items())


def rules_text(rules: Rules) -> str:
    words = [ranks_text(rules)]
    if rules.must_play:
        words.append("must-play")
    if not rules.stock_bonus:
        words.append("no stock bonus")
    return ", ".join(words)


def read_rules(text: str) -> RuleChoice | None:
    """None if `text` is about something else."""
    name, *switches = [_hyphenated(part) for part in text.split(",")]
    rows = [_RANK_ROW.fullmatch(word) for word in text.partition(",")[0].upper().split()]
    table = {row[1]: row[2] for row in rows if row}
    if name in RULE_NAMES:
        ranks = RULE_NAMES[name]
    elif not rows or not all(rows):
        return None
    elif len(table) < len(rows):
        raise ArgumentError("a rank has two rows in these rules")
    else:
        ranks = Rules.from_table(table)
    for switch in switches:
        if switch not in ("must-play", "no-stock-bonus", ""):
            raise ArgumentError(f"{quoted(switch)} is neither `must-play` nor `no stock bonus`")
    must_play = True if "must-play" in switches else None
    return RuleChoice(ranks, must_play, False if "no-stock-bonus" in switches else None)


def need_rules(text: str) -> RuleChoice:
    if (found := read_rules(text)) is None:
        raise ArgumentError(
            f"there are no rules called {quoted(text.strip())}: choose from {', '.join(RULE_SETS)}"
        )
    return found


def _hyphenated(words: str) -> str:
    return "-".join(re.findall(r"[^\s_-]+", words.lower()))
