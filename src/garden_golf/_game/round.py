"""A round in play: moves, undo, Tour strokes and results."""

import datetime
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from garden_golf._game.hole import Event, HolePlay, new_id
from garden_golf._game.terms import Terms
from garden_golf._store.entries import moment_of
from garden_golf._support.errors import IllegalMoveError

Kind = Literal["course", "file", "daily", "quick", "deal", "board", "challenge", "sure"]


class Occasion(NamedTuple):
    """What a round is of. An unfinished round of the same occasion is resumed.

    `subject` tells rounds of a kind apart: a course's number, a date, a digest of boards.
    """

    kind: Kind
    subject: str
    terms: Terms
    only_hole: int = 0  # its number, if one hole of a course is played alone


def sure_hole_of(subject: str) -> int | datetime.date:
    return int(subject) if subject.isdecimal() else datetime.date.fromisoformat(subject)


@dataclass(eq=False)
class Round:
    """Only the hole at `index` ever changes. `played` and `stamp` are set before each change."""

    occasion: Occasion
    title: str
    holes: list[HolePlay]
    practice: bool = False  # it opens no course and adds to no streak
    index: int = 0
    closed: bool = False  # the player has gone on from the last hole
    id: str = field(default_factory=new_id)
    played: int = 0
    stamp: int = 0
    daily_begun: int | None = None  # the time of a daily's first move on its own date
    discarded: bool = False
    # These are not saved.
    date: datetime.date | None = None  # whose daily it is
    official: bool = False
    go: int = 0  # which go at a sure hole it is, from 1

    @property
    def hole(self) -> HolePlay:
        return self.holes[self.index]

    @property
    def finished(self) -> bool:
        return self.index == len(self.holes) - 1 and self.hole.position.is_over

    @property
    def opens_a_course(self) -> bool:
        is_whole_course = self.occasion.kind == "course" and not self.occasion.only_hole
        return is_whole_course and self.finished and not self.practice

    def number_of(self, index: int) -> int:
        """A hole's number on its course."""
        return self.occasion.only_hole or index + 1

    def play(self, move: str) -> None:
        self.hole.play(move, self.played)
        self.hole.began = self.hole.began or self.stamp
        if not self.daily_begun and self.date == moment_of(self.played).date():
            self.daily_begun = self.played
        if self.hole.position.is_over:
            self.hole.record(self.stamp)

    def tee_off(self) -> None:
        """Some deals have no first move, and are finished as they lie."""
        if self.hole.position.is_over and not self.hole.result:
            self.hole.record(self.stamp)

    def take_back(self, event: Literal[Event.UNDO, Event.RESTART]) -> None:
        if self.closed:
            raise IllegalMoveError("this round is over")
        before = len(self.hole.moves)
        self.note(event)
        if self.occasion.terms.tour:
            self.hole.penalty += before - len(self.hole.moves)

    def redo(self) -> None:
        if not self.hole.undone:
            raise IllegalMoveError("there is nothing to redo")
        self.play(self.hole.undone[-1])

    def next_hole(self) -> None:
        if not self.hole.position.is_over:
            raise IllegalMoveError("finish this hole first")
        if self.finished:
            self.closed = True
        else:
            self.index += 1
            self.tee_off()

    def note(self, event: Event) -> None:
        self.hole.add(event, self.played)
        if event != Event.KNOWN:
            self.hole.began = self.hole.began or self.stamp
