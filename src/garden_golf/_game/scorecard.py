"""A round as it stands, as plain values."""

import datetime
from dataclasses import dataclass

from garden_golf._game.hole import Event, HolePlay
from garden_golf._game.round import Kind, Round, sure_hole_of
from garden_golf._game.terms import Terms
from garden_golf._model.runs import run_lengths
from garden_golf._model.score import par_for, stars


@dataclass(frozen=True)
class HoleScore:
    """A hole on a scorecard. `score` includes `penalty`, the Tour strokes.

    `score` and `stars` are None until the hole is finished. `used_undo` is None for a hole from
    before undos were recorded. `rival` is the score of whoever sent the challenge. A deal of
    Golf is `seen_before` if another round had shown some of its stock, or had help with it.
    A sure hole is `flawless` if it was cleared by sure moves alone, with no undo and no help.
    A hole that is past exact solving has a `floor`, which no line beats. Its `best` is then the
    best that was found, and it has a `target` but no `par`.
    """

    number: int
    name: str
    deal: int | None
    best: int
    moves: tuple[str, ...]
    score: int | None
    penalty: int
    helped: bool
    used_undo: bool | None = None
    rival: int | None = None
    seen_before: bool = False
    rival_helped: bool = False
    flawless: bool = False
    floor: int | None = None

    @property
    def exact(self) -> bool:
        """Is `best` proved to be the best there is?"""
        return self.floor is None

    @property
    def target(self) -> int:
        """Best + 2: what the score is set against."""
        return par_for(self.best)

    @property
    def par(self) -> int | None:
        """The target, if the hole was solved exactly."""
        return self.target if self.exact else None

    @property
    def stars(self) -> int | None:
        """3 under par, 2 at par, 1 over par."""
        return None if self.score is None else stars(self.score, self.target)

    @property
    def over_par(self) -> int:
        """Negative if under par, and 0 until the hole is finished."""
        return 0 if self.score is None else self.score - self.target

    @property
    def cleared(self) -> bool:
        """Was it a hole in one?"""
        return self.score is not None and self.score - self.penalty <= 0

    @property
    def longest_run(self) -> int:
        """The most cards played between two draws."""
        return max(run_lengths(self.moves))


@dataclass(frozen=True)
class Scorecard:
    """A round. `holes[index]` is in play, and the totals are of the finished holes.

    `course` is a shipped course's number, and `date` a daily's, however it was reached. A
    `practice` round opens no course and adds to no streak. A round is `closed` once the player
    has walked off its last hole.
    `turn` goes up with every move, undo and walk, so it tells whether play has gone on.
    `sure` is a sure hole's number or date, and `go` says which go at it this is.
    """

    id: str
    kind: Kind
    title: str
    terms: Terms
    holes: tuple[HoleScore, ...]
    index: int
    course: int | None
    date: datetime.date | None
    practice: bool
    official: bool
    closed: bool
    turn: int
    sure: int | datetime.date | None = None
    go: int = 0

    @property
    def hole(self) -> HoleScore:
        """The hole in play."""
        return self.holes[self.index]

    @property
    def finished(self) -> bool:
        """Has every hole a score?"""
        return self.holes[-1].score is not None

    @property
    def score(self) -> int:
        """Strokes so far."""
        return sum(hole.score or 0 for hole in self.holes)

    @property
    def over_par(self) -> int:
        """Negative if under par."""
        return sum(hole.over_par for hole in self.holes)

    @property
    def stars(self) -> int:
        """Stars so far."""
        return sum(hole.stars or 0 for hole in self.holes)


def scorecard_of(round_: Round) -> Scorecard:
    kind, subject = round_.occasion.kind, round_.occasion.subject
    return Scorecard(
        round_.id,
        kind,
        round_.title,
        round_.occasion.terms,
        tuple(_hole_score(round_.number_of(n), hole) for n, hole in enumerate(round_.holes)),
        round_.index,
        int(subject) if kind == "course" else None,
        round_.date,
        round_.practice,
        round_.official,
        round_.closed,
        sum(hole.turns for hole in round_.holes) + round_.index + round_.closed,
        sure_hole_of(subject) if kind == "sure" else None,
        round_.go,
    )


def _hole_score(number: int, hole: HolePlay) -> HoleScore:
    result = hole.result if hole.position.is_over else None
    return HoleScore(
        number,
        hole.name,
        hole.deal,
        hole.best,
        tuple(hole.moves),
        result.score if result else None,
        hole.penalty,
        result.helped if result else hole.helped,
        hole.used_undo,
        hole.rival,
        Event.KNOWN in hole.events,
        hole.rival_helped,
        bool(result and result.flawless),
        hole.floor,
    )
