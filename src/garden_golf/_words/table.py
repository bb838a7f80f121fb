"""The table, and lines of play, in words."""

from collections import Counter
from itertools import groupby

from garden_golf._model.cards import Card
from garden_golf._model.covering import in_the_way
from garden_golf._model.layout import text_rows
from garden_golf._model.position import Position, replay
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS, WRAP
from garden_golf._model.view import DRAW, View
from garden_golf._words.keys import keys_of
from garden_golf._words.wording import (
    PICTURED,
    PLAIN,
    Voice,
    card_in_full,
    counted,
    listed,
    sentence,
)

IN_THE_CUP = 1.1  # as a `ball_share`

_RULE_NOTES = {
    CLASSIC.table: "Nothing goes on a King.",
    QUEENS.table: "Kings and Aces do not meet.",
    WRAP.table: "Kings and Aces meet.",
    ONE_WAY.table: "Kings go only on Aces, Aces on Twos.",
}


def how_to_play(view: View) -> str:
    jokers = " A joker goes on anything, and anything on a joker." * bool(view.layout.jokers)
    if note := _RULE_NOTES.get(view.rules.table):
        return f"A card fits if it is one rank above or below the pile. {note}{jokers}"
    return f"This round has rules of its own for which card fits on which.{jokers}"


def table_in_words(view: View) -> list[str]:
    layout = view.layout
    words = {place: str(card) for place, card in enumerate(view.table, 1) if card}
    words |= dict.fromkeys(view.face_down, "??")
    if layout.columns:
        return [
            f"{layout.unit.capitalize()} {number}: "
            + (" ".join(words[place] for place in column if place in words) or "empty")
            for number, column in enumerate(layout.columns, 1)
        ]
    if len(rows := text_rows(layout)) == 1:  # In a shape of its own, rows would tell nothing.
        return [*_covered_in_words(view, words), free_in_words(view)]
    lines = [" ".join(words.get(place, "--") for place in row) for row in rows]
    return [*(f"Row {number}: {row}" for number, row in enumerate(lines, 1)), free_in_words(view)]


def _covered_in_words(view: View, words: dict[int, str]) -> list[str]:
    """With the nearest cards that lie on each. Those that wait for fewest come first."""
    blockers, parts = in_the_way(view.layout), []
    waits = {place: blockers[place] & words.keys() for place in words if place not in view.free}
    for place in sorted(waits, key=lambda place: (len(waits[place]), place)):
        nearest = sorted(waits[place].difference(*(blockers[other] for other in waits[place])))
        card = "" if place in view.face_down else f" is {words[place]},"
        parts.append(f"{place}{card} under {listed([*map(str, nearest)])}")
    return [f"{'Face down' if view.face_down else 'Covered'}: {'; '.join(parts)}."] if parts else []


def free_in_words(view: View) -> str:
    moves = sorted(map(view.layout.move_for, view.free), key=int)
    return f"Free: {', '.join(f'{move} is {view.card_of(move)}' for move in moves)}."


def standing_in_words(view: View, run: int, mark_fits: bool) -> str:
    parts = [f"Pile: {view.top or 'empty'}."]
    if view.layout.stock_size:
        parts.append(f"Stock: {view.stock_left}.")
    parts.append(f"{counted(view.cards_left, 'card')} left.")
    if run:
        parts.append(f"Run of {run}.")
    if mark_fits and not view.is_over:
        fits = [PLAIN.move(view, move) for move in view.legal_moves() if move != DRAW]
        parts.append(f"Fits: {', '.join(fits)}." if fits else "Nothing fits: draw.")
    return " ".join(parts)


def unseen_in_words(view: View, voice: Voice = PICTURED) -> str:
    """The ranks that the caddie counts. Empty once there are none."""
    counts = Counter(card if card.is_joker else Card(card.rank) for card in view.unseen)
    ranks = [voice.card(card) + (f"×{n}" if n > 1 else "") for card, n in counts.items()]
    return f"{'Unseen' if view.set_aside else 'To come'}: {' '.join(ranks)}" if ranks else ""


def line_in_words(position: Position, moves: tuple[str, ...]) -> list[str]:
    """A sentence for each run."""
    lines, parts = [], []
    steps = zip(replay(position, moves), moves, strict=False)
    for is_draw, group in groupby(steps, lambda step: step[1] == DRAW):
        if is_draw:
            parts.append(f"draw {', '.join(str(before.card_of(DRAW)) for before, _ in group)}")
            continue
        parts.append(f"play {', '.join(_with_key(before.view, move) for before, move in group)}")
        lines.append(sentence(", then ".join(parts)))
        parts = []
    return [*lines, *map(sentence, parts)]


def _with_key(view: View, move: str) -> str:
    """With the full-screen game's key, where that is not the move itself."""
    key = keys_of(view.layout)[view.place_of(move)]
    words = PLAIN.move(view, move)
    return words if key == move else f"{words[:-1]}, key {key})"


def ball_share(view: View) -> float:
    """How far the ball has rolled: 0 on the tee, and 1 at the lip with a card to go."""
    if view.cleared:
        return IN_THE_CUP
    return 1 - (view.cards_left - 1) / max(view.layout.places - 1, 1)


def move_in_words(before: View, move: str, after: View, voice: Voice) -> str:
    """As it is heard, where cards are pictured."""
    if not voice.pictured:
        return f"Drew {after.top}." if move == DRAW else f"Played {voice.move(before, move)}."
    assert after.top is not None
    return f"{'Drew' if move == DRAW else 'Played'} {card_in_full(after.top)}."
