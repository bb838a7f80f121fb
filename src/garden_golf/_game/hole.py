"""A hole in play. Everything about it follows from its events, which are only ever added to."""

import os
from dataclasses import dataclass, field
from enum import StrEnum

from garden_golf._courses import daily
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position
from garden_golf._model.view import DRAW
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.lazy import lazy


class Event(StrEnum):
    """What can happen besides a move. Saved rounds hold these words."""

    UNDO = "undo"
    RESTART = "restart"
    HINT = "hint"
    PEEK = "peek"
    STUDY = "study"
    KNOWN = "known"  # the deal has been seen, or helped with, in another round
    UNRECORDED = "unrecorded"  # begun in a format that kept no events


_HELP = (Event.HINT, Event.PEEK, Event.STUDY)


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass(frozen=True)
class Result:
    """A finished hole. `score` includes the Tour strokes."""

    moves: tuple[str, ...]
    score: int
    penalty: int
    helped: bool
    finished_at: str = field(default_factory=lambda: daily.now().isoformat(timespec="seconds"))
    id: str = field(default_factory=new_id)


class HolePlay:
    """A result stands in the record, even after an undo, until a new one replaces it."""

    def __init__(
        self, name: str, start: Position, best: int, deal: int | None, rival: int | None = None
    ) -> None:
        self.name, self.start, self.best, self.deal, self.rival = name, start, best, deal, rival
        self.events: list[str] = []
        self.moves: list[str] = []
        self.undone: list[str] = []  # the next to redo is last
        self.trail = [start]
        self.penalty = 0
        self.result: Result | None = None
        self.helped = False
        self.used_undo: bool | None = False  # None if that was not recorded
        self.turned_a_card = False
        self.turns = 0  # moves, undos and restarts
        # The decisions that were rated, once something has ended the rating.
        self._sealed: tuple[str, ...] | None = None if is_ratable(start) else ()

    @lazy
    def board(self) -> str:
        return str(self.start)

    @property
    def position(self) -> Position:
        return self.trail[-1]

    @property
    def shows_golfs_stock(self) -> bool:
        return self.deal is not None and len(self.start.stock) < GOLF.stock_size

    @property
    def spoils_its_deal(self) -> bool:
        """Could the player learn here what a rated hole of the same deal must not know?"""
        return self.turned_a_card or self.helped or self.shows_golfs_stock

    @property
    def is_being_rated(self) -> bool:
        return self._sealed is None

    @property
    def rated_moves(self) -> tuple[str, ...]:
        """The moves made while the player could know nothing that the caddie does not."""
        return tuple(self.moves) if self._sealed is None else self._sealed

    def add(self, event: str) -> None:
        """A move or an Event. One that cannot happen raises IllegalMoveError, and is not added."""
        if event in (Event.UNDO, Event.RESTART):
            if not self.moves:
                raise IllegalMoveError("there is nothing to undo")
            self._take_back(1 if event == Event.UNDO else len(self.moves))
        elif event in (*_HELP, Event.KNOWN, Event.UNRECORDED):
            self._sealed = self.rated_moves
            self.helped |= event in _HELP
            if event == Event.UNRECORDED:
                self.used_undo = None
        else:
            self.play(event)
            return
        self.events.append(event)

    def play(self, move: str) -> None:
        after = self.position.play(move)
        self.turned_a_card |= self.position.turns_a_card(move)
        self.trail.append(after)
        self.moves.append(move)
        self.turns += 1
        self.events.append(move)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []

    def disown(self) -> None:
        """Another round has the same first moves, and they are rated there."""
        self.events.insert(0, Event.KNOWN)
        self._sealed = ()

    def record(self) -> None:
        score = self.position.score + self.penalty
        self.result = Result(tuple(self.moves), score, self.penalty, self.helped)

    def _take_back(self, count: int) -> None:
        if DRAW in self.moves[-count:]:
            self._sealed = self.rated_moves
        self.undone += reversed(self.moves[-count:])
        del self.moves[-count:], self.trail[-count:]
        self.used_undo = True
        self.turns += 1


def is_ratable(start: Position) -> bool:
    """Only a whole hole of Golf counts towards a handicap."""
    whole = start.cards_left == GOLF.places and len(start.stock) == GOLF.stock_size
    return whole and start.layout == GOLF
