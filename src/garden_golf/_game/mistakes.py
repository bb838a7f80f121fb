"""The player's own mistakes, and when each is next due for practice."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from garden_golf._game.leaks import is_in_result, losses_in
from garden_golf._game.saving import trail_of
from garden_golf._game.sure_practice import SURE
from garden_golf._model.view import View
from garden_golf._store.queries import MISTAKES, SavedHole, holes_in
from garden_golf._support.checks import printable

_RESTS = (1, 3, 7, 21)  # days, after each right answer in a row. One more, and it is solved.
_DAY = 86_400_000  # milliseconds


class Mistake(NamedTuple):
    """The position after `moves` in a hole."""

    place: SavedHole
    moves: str

    @property
    def notes(self) -> Mapping[str, float]:
        round_, index = self.place
        return round_["holes"][index]["notes"]  # type: ignore[no-any-return]

    @property
    def due(self) -> float:
        """A time, or 0 until it has been answered rightly."""
        return self.notes.get(f"due {self.moves}", 0)

    @property
    def theme(self) -> str | None:
        round_, index = self.place
        hole, moves = round_["holes"][index], self.moves.split()
        if round_["kind"] == "sure":
            return SURE
        losses = losses_in(hole, hole["result"]["moves"]) if is_in_result(hole, moves) else {}
        return losses[len(moves)].theme if len(moves) in losses else None

    @property
    def source(self) -> str:
        round_, index = self.place
        name, move = round_["holes"][index]["name"], len(self.moves.split()) + 1
        return printable(f"{round_['title']}, {name}, move {move}")

    @property
    def view(self) -> View | None:
        """None if damage has spoilt it."""
        trail = trail_of(self.place, self.moves)
        return trail[-1].view if trail and not trail[-1].is_over else None

    def answered(self, is_right: bool, now: int) -> dict[str, float]:
        """The notes to add. Each can only grow, since a merge keeps the larger: `right` counts the
        right answers, and `lapsed` is what that was at the last wrong one."""
        right, lapsed = (self.notes.get(f"{what} {self.moves}", 0) for what in ("right", "lapsed"))
        if not is_right:
            return {f"lapsed {self.moves}": right}
        if (in_a_row := max(int(right - lapsed), 0)) >= len(_RESTS):
            return {f"solved {self.moves}": 1}
        return {
            f"right {self.moves}": right + 1,
            f"due {self.moves}": now + _RESTS[in_a_row] * _DAY,
        }


def costliest(db: sqlite3.Connection, count: int) -> list[Mistake]:
    """Of those that are not solved."""
    rows = MISTAKES.rows(db, count)
    return list(map(Mistake, holes_in(db, rows), (row["moves"] for row in rows)))


def in_turn(mistakes: list[Mistake], now: int, leaning: str | None) -> list[Mistake]:
    """Those that are due: any back from a rest, those of one theme, and then the others."""
    due = [mistake for mistake in mistakes if mistake.due <= now]
    return sorted(due, key=lambda each: (not each.due, bool(leaning) and each.theme != leaning))
