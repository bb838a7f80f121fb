"""A round in play: moves, undo, Tour strokes and results."""

import os
from dataclasses import dataclass, field
from enum import StrEnum
from statistics import fmean

from garden_golf._analysis.club import club_scores
from garden_golf._analysis.solver import best_score
from garden_golf._model.layout import GOLF
from garden_golf._model.position import Position, replay
from garden_golf._model.runs import run_lengths
from garden_golf._model.score import par_for, stars
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.lazy import lazy

BOOK_PAR = 45


class Kind(StrEnum):
    COURSE = "course"
    FILE = "file"
    DAILY = "daily"
    QUICK = "quick"
    DEAL = "deal"
    BOARD = "board"


def new_id() -> str:
    return os.urandom(12).hex()


@dataclass(frozen=True)
class Result:
    """A finished hole. `score` includes the Tour strokes."""

    moves: tuple[str, ...]
    score: int
    best: int
    penalty: int
    helped: bool
    id: str = field(default_factory=new_id, compare=False)

    @property
    def par(self) -> int:
        return par_for(self.best)

    @property
    def stars(self) -> int:
        return stars(self.score, self.par)

    @property
    def cleared(self) -> bool:
        return self.score - self.penalty <= 0

    @property
    def longest_run(self) -> int:
        return max(run_lengths(self.moves))


@dataclass
class HolePlay:
    """A hole of a round. A result stands, even after an undo, until a new one replaces it."""

    name: str
    start: Position
    deal: int | None = None
    moves: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)  # the next to redo is last
    penalty: int = 0
    helped: bool = False
    result: Result | None = None

    @lazy
    def trail(self) -> list[Position]:
        return replay(self.start, self.moves)

    @property
    def position(self) -> Position:
        return self.trail[-1]

    @lazy
    def best(self) -> int:
        return self.result.best if self.result else best_score(self.start)

    @property
    def par(self) -> int:
        return par_for(self.best)

    @lazy
    def club_score(self) -> float:
        return fmean(club_scores(self.start))


@dataclass
class Round:
    """`subject` tells rounds of a kind apart: a course's number, a date, a digest of boards.

    A practice round opens no course and adds to no streak.
    """

    kind: Kind
    subject: str
    title: str
    holes: list[HolePlay]
    tour: bool = False
    practice: bool = False
    index: int = 0
    closed: bool = False  # the player has gone on from the last hole
    id: str = field(default_factory=new_id)

    @property
    def hole(self) -> HolePlay:
        return self.holes[self.index]

    @property
    def position(self) -> Position:
        return self.hole.position

    @property
    def game(self) -> str:
        """The rules under which records are kept apart."""
        return describe_game(self.holes[0].start, self.tour)

    @property
    def on_last_hole(self) -> bool:
        return self.index == len(self.holes) - 1

    @property
    def finished(self) -> bool:
        return self.on_last_hole and self.position.is_over

    @property
    def results(self) -> list[Result]:
        return [hole.result for hole in self.holes if hole.result]

    @property
    def score(self) -> int:
        return sum(result.score for result in self.results)

    @property
    def stars(self) -> int:
        return sum(result.stars for result in self.results)

    @property
    def over_par(self) -> int:
        return sum(result.score - result.par for result in self.results)

    def play(self, move: str) -> None:
        hole = self.hole
        hole.trail.append(hole.position.play(move))
        hole.moves.append(move)
        hole.undone = hole.undone[:-1] if hole.undone[-1:] == [move] else []
        if hole.position.is_over:
            self._record()

    def tee_off(self) -> None:
        """Some deals have no first move, and are finished as they lie."""
        if self.position.is_over and not self.hole.result:
            self._record()

    def _record(self) -> None:
        hole = self.hole
        score = hole.position.score + hole.penalty
        hole.result = Result(tuple(hole.moves), score, hole.best, hole.penalty, hole.helped)

    def undo(self, count: int = 1) -> None:
        hole = self.hole
        if self.closed or not 0 < count <= len(hole.moves):
            raise IllegalMoveError("there is nothing to undo")
        for _ in range(count):
            hole.trail.pop()
            hole.undone.append(hole.moves.pop())
        hole.penalty += count * self.tour

    def redo(self) -> None:
        if not self.hole.undone:
            raise IllegalMoveError("there is nothing to redo")
        self.play(self.hole.undone[-1])

    def restart(self) -> None:
        self.undo(len(self.hole.moves))

    def next_hole(self) -> None:
        if not self.position.is_over:
            raise IllegalMoveError("finish this hole first")
        if self.on_last_hole:
            self.closed = True
        else:
            self.index += 1
            self.tee_off()

    def take_help(self) -> None:
        self.hole.helped = True


def describe_game(position: Position, tour: bool) -> str:
    """Saved rounds are found by these words, so changing them needs a migration."""
    layout = [] if position.layout == GOLF else [position.layout.title]
    return ", ".join([*layout, str(position.rules).capitalize(), *["Tour"] * tour])
