"""A hole in play. Everything about it follows from its events, which are only ever added to."""

import os
from dataclasses import dataclass
from enum import StrEnum

from garden_golf._analysis.certainty import is_flawless
from garden_golf._courses import daily
from garden_golf._game.handicap import share_of_hole
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position, deal, is_whole
from garden_golf._model.view import DRAW
from garden_golf._store.entries import time_of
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


def now() -> int:
    return time_of(daily.now())


@dataclass(frozen=True)
class Result:
    """A finished hole. `score` includes the Tour strokes, and `id` outlasts an undo."""

    moves: tuple[str, ...]
    score: int
    penalty: int
    helped: bool
    finished_at: str
    stamp: int
    id: str
    flawless: bool = False


class HolePlay:
    """A result stands in the record, even after an undo, until a new one replaces it."""

    def __init__(
        self,
        name: str,
        start: Position,
        best: int,
        deal: int | None,
        rival: int | None = None,
        rival_helped: bool = False,
        is_sure: bool = False,
        *,
        floor: int | None = None,
    ) -> None:
        self.name, self.start, self.best, self.deal, self.rival = name, start, best, deal, rival
        self.rival_helped, self.is_sure = rival_helped, is_sure
        self.floor = floor  # No line beats it. With one, `best` is only the best that was found.
        self.events: list[str] = []
        self.times: list[int] = []  # of each event
        self.began = 0  # the stamp of the player's first
        self.moves: list[str] = []
        self.undone: list[str] = []  # the next to redo is last
        self.trail = [start]
        self.penalty = 0
        self.result: Result | None = None
        self.helped = False
        self.used_undo: bool | None = False  # None if that was not recorded
        self.turned_a_card = False
        self.turns = 0  # moves, undos and restarts
        # The moves that were rated and their share, once something has ended the rating.
        self._sealed: tuple[tuple[str, ...], float] | None = (
            None if is_ratable(start) and not is_sure else ((), 0.0)
        )

    @lazy
    def stock_key(self) -> str:
        """The ranks that end the stock. A deal has Golf's in any game that deals those cards."""
        start = deal(self.deal) if self.deal and self._deals_golfs_stock else self.start
        return "".join(str(card)[0] for card in start.stock[-GOLF.stock_size :])

    @property
    def position(self) -> Position:
        return self.trail[-1]

    @property
    def spoils_its_deal(self) -> bool:
        """Could the player learn here what a rated hole of the same deal must not know?"""
        undealt = len(self.start.stock) + len(self.start.aside)
        is_on_the_table = self._deals_golfs_stock and undealt < GOLF.stock_size
        return self.turned_a_card or self.helped or is_on_the_table

    @property
    def is_being_rated(self) -> bool:
        return self._sealed is None

    @property
    def rated_moves(self) -> tuple[str, ...]:
        """The moves made while the player could know nothing that the caddie does not."""
        return self._sealed[0] if self._sealed else tuple(self.moves)

    @property
    def rated_share(self) -> float:
        return self._sealed[1] if self._sealed else share_of_hole(self.trail)

    def add(self, event: str, time: int = 0) -> None:
        """A move or an Event. One that cannot happen raises IllegalMoveError, and is not added."""
        if event in (Event.UNDO, Event.RESTART):
            if not self.moves:
                raise IllegalMoveError("there is nothing to undo")
            self._take_back(1 if event == Event.UNDO else len(self.moves))
        elif event in (*_HELP, Event.KNOWN, Event.UNRECORDED):
            self._sealed = self.rated_moves, self.rated_share
            self.helped |= event in _HELP
            if event == Event.UNRECORDED:
                self.used_undo = None
        else:
            self.play(event, time)
            return
        self.events.append(event)
        self.times.append(time)

    def play(self, move: str, time: int) -> None:
        after = self.position.play(move)
        self.turned_a_card |= self.position.turns_a_card(move)
        self.trail.append(after)
        self.moves.append(move)
        self.turns += 1
        self.events.append(move)
        self.times.append(time)
        self.undone = self.undone[:-1] if self.undone[-1:] == [move] else []

    def record(self, stamp: int) -> None:
        may_be_flawless = self.is_sure and not (self.helped or self.used_undo)
        self.result = Result(
            tuple(self.moves),
            self.position.score + self.penalty,
            self.penalty,
            self.helped,
            daily.now().isoformat(timespec="seconds"),
            stamp,
            self.result.id if self.result else new_id(),
            may_be_flawless and is_flawless(self.start, tuple(self.moves)),
        )

    @property
    def _deals_golfs_stock(self) -> bool:
        """More packs, or jokers, give another shuffle."""
        layout = self.start.layout
        is_golfs_shuffle = self.deal is not None and layout.pack_size == GOLF.pack_size
        return is_golfs_shuffle and layout.aside_size < GOLF.stock_size

    def _take_back(self, count: int) -> None:
        if DRAW in self.moves[-count:]:
            self._sealed = self.rated_moves, self.rated_share
        self.undone += reversed(self.moves[-count:])
        del self.moves[-count:], self.trail[-count:]
        self.used_undo = True
        self.turns += 1


def is_ratable(start: Position) -> bool:
    """Only a whole hole of Golf counts towards a handicap."""
    return start.layout == GOLF and is_whole(start)
