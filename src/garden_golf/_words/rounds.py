"""A round in words: its standing, its card, and the text to share."""

from garden_golf._courses.putting_green import GREEN_NAME
from garden_golf._courses.titles import title_of
from garden_golf._game.choosing import UNTITLED_CHALLENGE
from garden_golf._game.coach import Split
from garden_golf._game.handicap import HOLES_A_ROUND, Handicap
from garden_golf._game.records import Record
from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._model.layout import GOLF
from garden_golf._words.holes import (
    against_handicap,
    against_rival,
    aim_of,
    handicap_for,
    is_perfect,
)
from garden_golf._words.sure import green_in_words, sure_share, sure_verdict
from garden_golf._words.wording import CLEARED, against_par, counted, listed, terms_in_words

BOOK_PAR = 45
LEGEND = "(under par)  ((best possible))  [over par]  ⚑ cleared  h helped"
FLOWER_LEGEND = "🌻 under par  🌷 par  🌼 1 or 2 over  🌱 3 to 6  🍂 more"

_FLOWERS = ((-1, "🌻"), (0, "🌷"), (2, "🌼"), (6, "🌱"))


def round_notes(card: Scorecard) -> list[str]:
    """The terms, and whatever else sets this round apart."""
    if card.sure:
        return ["Classic", *[f"go {card.go}"] * (card.go > 1)]
    notes = [terms_in_words(card.terms)]
    if card.kind == "challenge" and card.title != UNTITLED_CHALLENGE:
        notes.append("challenge")
    if card.kind == "quick" and card.terms.layout == GOLF:
        notes.append(f"book par {BOOK_PAR}")
    if card.practice:
        notes.append("practice")
    elif card.date:
        notes.append("official" if card.official else "replay")
    return notes


def hole_heading(card: Scorecard) -> str:
    if len(card.holes) > 1:
        return f"Hole {card.index + 1} of {len(card.holes)}"
    return f"Hole {card.hole.number}" if card.kind in ("course", "daily", "file") else ""


def marked_score(hole: HoleScore) -> str:
    if is_perfect(hole):
        return f"(({hole.score}))"
    if not hole.over_par:
        return str(hole.score)
    return f"({hole.score})" if hole.over_par < 0 else f"[{hole.score}]"


def card_in_words(card: Scorecard) -> list[str]:
    lines = [f"Scorecard: {card.title}, {', '.join(round_notes(card))}."]
    for hole in card.holes:
        parts = [f"Hole {hole.number}, {hole.name}: {aim_of(hole)} {hole.target}"]
        if hole.score is not None:
            parts += [f"score {marked_score(hole)}", f"stars {hole.stars}"]
            if hole.cleared:
                parts.append("flawless" if hole.flawless else "cleared")
            if hole.helped:
                parts.append("helped")
        if hole.rival is not None:
            parts.append(f"challenger {hole.rival}{' with help' * hole.rival_helped}")
        lines.append(f"{', '.join(parts)}.")
    return [*lines, total_in_words(card)]


def total_in_words(card: Scorecard) -> str:
    done = [hole for hole in card.holes if hole.score is not None]
    return (
        f"Total {card.score} against {aim_of(*card.holes)} {sum(hole.target for hole in done)}: "
        f"{against_par(card.over_par)}, and {card.stars} of {3 * len(done)} stars."
    )


def round_news(
    card: Scorecard, record: Record, handicaps: tuple[Handicap, ...], split: Split | None = None
) -> list[str]:
    """What a finished round has earned."""
    if card.sure:
        return [sure_verdict(card.hole), f"{GREEN_NAME}: {green_in_words(record)}."]
    lines = []
    if card.practice:
        lines.append("That was practice.")
    elif len(card.holes) > 1 and card.date:
        lines.append(f"Daily streak: {counted(record.streak, 'day')}.")
    elif len(card.holes) > 1 and card.course == record.courses_open - 1:
        lines.append(f"{title_of(record.courses_open)} is open.")
    if cleared := sum(hole.cleared for hole in card.holes):
        lines.append(f"{CLEARED} {counted(cleared, 'table')} cleared.")
    if card.hole.rival is not None:
        lines.append(against_rival(card.score, sum(hole.rival or 0 for hole in card.holes)))
        if helped := [str(hole.number) for hole in card.holes if hole.rival_helped]:
            lines.append(f"They had help on hole{'s' * (len(helped) > 1)} {listed(helped)}.")
    if net := against_handicap(handicap_for(card, handicaps), split, len(card.holes)):
        lines.append(net)
    if handicap := handicap_for(card, handicaps):
        lines.append(handicap_in_words(handicap))
    return lines


def handicap_in_words(handicap: Handicap) -> str:
    name = f"{str(handicap.rules).capitalize()} handicap"
    holes = f"{handicap.holes:.1f}".removesuffix(".0")
    if handicap.strokes is None:
        if handicap.holes >= HOLES_A_ROUND:
            return f"{name}: your holes are still being rated."
        return (
            f"{name}: none yet, with {holes} of {HOLES_A_ROUND} holes rated. "
            "Help, or undoing a draw, ends a hole's rating part-way."
        )
    return (
        f"{name}: {handicap.strokes:.1f} strokes lost in nine average holes, "
        f"give or take {handicap.margin:.1f} (from {holes} holes)."
    )


def share_text(card: Scorecard, official: Scorecard | None) -> str:
    """It gives away no card. A daily's replay is shown under its official round."""
    if card.sure:
        return sure_share(card)
    if official and official.finished and official.id != card.id:
        return f"{share_text(official, None)}\nReplay: {_summary(card)}"
    heading = ["Garden Golf", card.title, terms_in_words(card.terms)]
    if card.date and not card.official:
        heading.append("replay")
    flowers = (next((f for most, f in _FLOWERS if h.over_par <= most), "🍂") for h in card.holes)
    return "\n".join([" · ".join(heading), "".join(flowers), _summary(card)])


def _summary(card: Scorecard) -> str:
    parts = [against_par(card.over_par), f"{card.stars}/{3 * len(card.holes)} ★"]
    if cleared := sum(hole.cleared for hole in card.holes):
        parts.append(f"⛳ {cleared} cleared")
    if undone := sum(bool(hole.used_undo) for hole in card.holes):
        parts.append(f"undo on {counted(undone, 'hole')}")
    if helped := sum(hole.helped for hole in card.holes):
        parts.append(f"{helped} helped")
    if seen := sum(hole.seen_before for hole in card.holes):
        parts.append(f"{seen} seen before")
    if not (helped or seen) and all(hole.used_undo is False for hole in card.holes):
        parts.append("clean card")
    return " · ".join(parts)
