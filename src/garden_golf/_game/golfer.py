"""The one game under every front end."""

import datetime
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Self

from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.review import Review, review
from garden_golf._analysis.solver import best_score
from garden_golf._courses.course import Course
from garden_golf._game.challenge import code_for
from garden_golf._game.choosing import Request
from garden_golf._game.coach import Coach, Split
from garden_golf._game.handicap import Handicap
from garden_golf._game.hole import Event
from garden_golf._game.judgement import Judgement
from garden_golf._game.practice import Practice
from garden_golf._game.puzzles import Puzzle
from garden_golf._game.records import HoleRecord, Record
from garden_golf._game.round import Round
from garden_golf._game.scorecard import Scorecard, scorecard_of
from garden_golf._game.settings import Settings
from garden_golf._game.starter import Starter
from garden_golf._game.store import coaching, record
from garden_golf._game.store.coaching import Line
from garden_golf._game.store.store import Store
from garden_golf._model.cards import Card
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.runs import run_lengths
from garden_golf._model.score import par_for
from garden_golf._model.view import View
from garden_golf._support.checks import instance, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.textfile import StrPath, as_path


@dataclass(frozen=True)
class Peek:
    """What is still possible for someone who knows every card."""

    can_make_par: bool
    can_clear: bool


class Golfer:
    """A player: their settings, the round in play, their record and their coach.

    With a `folder`, every change is saved there at once; without one, nothing is kept. With
    `background`, finished holes are rated in a thread of the golfer's own. Any thread may call any
    method. A `progress` argument is told the share done, and cancels the work by raising.
    """

    def __init__(self, folder: StrPath | None = None, *, background: bool = False) -> None:
        self._folder = None if folder is None else as_path(folder).absolute()
        self._background = instance(background, bool, "background")
        self._lock = threading.RLock()
        self._store = Store(self._folder)
        self._starter = Starter(self._store)
        self._coach = Coach(self._store, self._lock)
        self._practice = Practice(self._store, self._lock, self._coach)
        self._settings = self._store.settings()
        self._round: Round | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop the rating, try once more to write anything unsaved, and let go of the file."""
        self._coach.stop()
        with self._lock:
            self._store.close()

    # Saving and settings

    @property
    def folder(self) -> Path | None:
        """Where progress is kept."""
        return self._folder

    @property
    def saved(self) -> bool:
        """Is everything in the folder? What could not be written before is tried again first."""
        with self._lock:
            return self._store.is_saved()

    def notices(self) -> tuple[str, ...]:
        """What the player should be told about their saved progress. Each is returned once."""
        with self._lock:
            return self._store.database.take_notices()

    @property
    def settings(self) -> Settings:
        """The player's switches."""
        return self._settings

    def change_settings(self, **switches: bool) -> Settings:
        """As in `golfer.change_settings(tour=True)`."""
        known = [setting.name for setting in fields(Settings)]
        for name, value in switches.items():
            if name not in known:
                raise ArgumentError(f"there is no setting {quoted(name)}: use {', '.join(known)}")
            instance(value, bool, name)
        with self._lock:
            self._settings = replace(self._settings, **switches)
            for name, value in switches.items():
                self._store.set(name, value)
            return self._settings

    # Choosing a round

    def start(
        self,
        *,
        course: int | Course | StrPath | None = None,
        daily: datetime.date | bool = False,
        deal: int | None = None,
        board: Position | StrPath | None = None,
        quick: bool = False,
        code: str | None = None,
        layout: Layout | str | None = None,
        rules: Rules | str | None = None,
        tour: bool | None = None,
        hole: int | None = None,
        clearable: bool | None = None,
        name: str | None = None,
        new: bool = False,
    ) -> Scorecard:
        """Begin a round, or resume an unfinished one of the same thing unless `new`.

        Give one of `course`, `daily` (True for today's), `deal`, `board` (a position, its text or
        a Path; `name` titles it), `quick` and `code`. With none, and no other wish, play goes on
        where it was left. `hole` plays one hole of a course alone, and `clearable` keeps a quick
        round to deals that clear. What is left as None comes from the settings.
        """
        request = Request(self._settings, layout, rules, tour, hole, clearable, name)
        with self._lock:
            asked = (course, deal, board, code, layout, rules, tour, hole, clearable)
            if not (instance(new, bool, "new") or daily or quick) and asked.count(None) == len(
                asked
            ):
                latest = self._store.latest_round()
                if latest and not latest.closed:
                    return self._take_up(latest)
            offer = request.offer(course, daily, deal, board, quick, code, self._store.courses_open)
            return self._take_up(self._starter.round_for(offer, new))

    def resume(self, round_id: str | None = None) -> Scorecard | None:
        """Take up a round of the record as it stands, closed or not; by default the last played.

        That may be one that another game has moved on since. None if there is no such round.
        """
        with self._lock:
            if round_id is None and self._round and self._store.is_latest(self._round):
                return self.scorecard
            found = self._find(round_id) if round_id else self._store.latest_round()
            return self._take_up(found) if found else None

    # The hole in play

    @property
    def scorecard(self) -> Scorecard:
        """The round in play."""
        with self._lock:
            return scorecard_of(self._in_play())

    @property
    def view(self) -> View:
        """The table of the hole in play."""
        with self._lock:
            return self._in_play().hole.position.view

    @property
    def run(self) -> tuple[Card, ...]:
        """The cards played since the last draw."""
        with self._lock:
            hole = self._in_play().hole
            pile = hole.position.pile
            return pile[len(pile) - run_lengths(tuple(hole.moves))[-1] :]

    @property
    def undone(self) -> tuple[str, ...]:
        """The moves that `redo` would bring back, the next first."""
        with self._lock:
            return tuple(reversed(self._in_play().hole.undone))

    def play(self, move: str) -> View:
        """Make a move. Like the four methods below, it raises IllegalMoveError if it cannot."""
        return self._change(lambda round_: round_.play(move))

    def undo(self) -> View:
        """Take back a move, also the last of a hole. Under Tour rules that costs a stroke."""
        return self._change(lambda round_: round_.take_back(Event.UNDO))

    def redo(self) -> View:
        """Make the move that was last taken back."""
        return self._change(Round.redo)

    def restart(self) -> View:
        """Take back every move of the hole. Under Tour rules each costs a stroke."""
        return self._change(lambda round_: round_.take_back(Event.RESTART))

    def next_hole(self) -> View:
        """Walk on from a finished hole. After the last, that closes the round."""
        return self._change(Round.next_hole)

    def hint(self, progress: Reporter | None = None) -> Advice:
        """The caddie's advice. The hole is marked as helped."""
        with self._helping(Event.HINT) as position:
            return advise(position.view, progress=progress)

    def peek(self, progress: Reporter | None = None) -> Peek:
        """Ask the solver, who sees the stock. The hole is marked as helped."""
        report = as_reporter(progress)
        with self._helping(Event.PEEK) as position:
            hole, best = self.scorecard.hole, best_score(position, lambda: report(0.0))
            return Peek(best + hole.penalty <= par_for(hole.best), best <= 0)

    # Looking back

    def reveal(self, hole: int | None = None) -> tuple[Position, tuple[str, ...]]:
        """A finished hole's whole deal, and the moves that were made.

        `hole` is its number in the record. By default it is the hole in play, or with no round in
        play the last finished. Any later result of that hole is marked as helped.
        """
        with self._lock:
            if hole is not None or self._round is None:
                line = self._recorded(hole)
                self._store.mark_studied(line.id)
                return line.start, line.moves
            played = self._round.hole
            if not (played.result and played.position.is_over):
                raise IllegalMoveError("finish this hole first")
            self._store.mark_studied(played.result.id)
            return played.start, played.result.moves

    def review(
        self,
        hole: int | None = None,
        *,
        exact: bool = False,
        memory: int = DEFAULT_MEMORY_LIMIT,
        jobs: int | None = None,
        progress: Reporter | None = None,
    ) -> Review:
        """Review the hole that `reveal` gives. `Study(review)` puts it on a board."""
        start, moves = self.reveal(hole)
        return review(start, moves, exact=exact, memory=memory, jobs=jobs, progress=progress)

    def record(self) -> Record:
        """Totals, open courses, dailies and rounds to carry on with. It is quick at any length."""
        with self._lock:
            saved = self._store.database.read(record.read_record)
            return replace(saved, courses_open=self._store.courses_open())

    def holes(self, first: int = 1, last: int | None = None) -> tuple[HoleRecord, ...]:
        """The finished holes with those numbers, oldest first."""
        start = whole_number(first, "first", 1, 2**62)
        end = 2**62 if last is None else whole_number(last, "last", 0, 2**62)
        with self._lock:
            return self._store.database.read(lambda db: record.read_holes(db, start, end))

    def card(self, round_id: str | None = None) -> Scorecard | None:
        """The card of a round of the record; by default of the last finished."""
        with self._lock:
            found = self._find(round_id) if round_id else self._store.latest_finished_round()
            return scorecard_of(found) if found else None

    def official(self, card: Scorecard) -> Scorecard | None:
        """The official round of a daily's date and rule set, if one was begun."""
        with self._lock:
            found = self._store.official_round(self._round_of(card).occasion)
            return scorecard_of(found) if found else None

    def code(self, card: Scorecard) -> str | None:
        """A challenge with the round's deals, and its scores if it is finished.

        None unless all its holes are numbered deals.
        """
        with self._lock:
            holes = [(hole.deal, hole.start) for hole in self._round_of(card).holes]
        scores = [hole.score or 0 for hole in card.holes] if card.finished else None
        return code_for(holes, card.terms.tour, scores)

    # The coach

    def handicaps(
        self, *, catch_up: bool = True, progress: Reporter | None = None
    ) -> tuple[Handicap, ...]:
        """One for each rule set with rated decisions. `catch_up` first rates any that wait."""
        return self._coach.handicaps(catch_up, as_reporter(progress))

    def split(
        self, card: Scorecard, progress: Reporter | None = None, *, index: int | None = None
    ) -> Split | None:
        """Skill and luck over a finished round, or on `card.holes[index]` alone.

        None if a hole cannot be reviewed.
        """
        with self._lock:
            holes = self._round_of(card).holes
            if index is not None:
                holes = [holes[whole_number(index, "index", 0, len(holes) - 1)]]
            finished = [(hole.start, hole.result) for hole in holes if hole.result]
        if len(finished) < len(holes):
            raise IllegalMoveError("there is a hole to finish first")
        return self._coach.split(finished, as_reporter(progress))

    def practice(
        self,
        view: View | None = None,
        *,
        rules: Rules | str | None = None,
        progress: Reporter | None = None,
    ) -> Puzzle:
        """The next position to solve: `view` if given, else one of the player's own costliest
        mistakes, else a fresh one of Golf under `rules` that suits their level."""
        if view is not None and instance(view, View, "view").is_over:
            raise IllegalMoveError("the hole is over, so there is no move to find")
        chosen = as_rules(rules, self._settings.course_rules)
        return self._practice.serve(chosen, view, as_reporter(progress))

    def answer(self, move: str, progress: Reporter | None = None) -> Judgement:
        """Judge a move in the last position served. A mistake comes back until it is solved."""
        return self._practice.answer(move, as_reporter(progress))

    def _in_play(self) -> Round:
        if self._round is None:
            raise IllegalMoveError("no round has been started")
        return self._round

    def _find(self, round_id: str) -> Round | None:
        return self._store.round_by_id(printable(instance(round_id, str, "a round's id")))

    def _round_of(self, card: Scorecard) -> Round:
        if self._round and instance(card, Scorecard, "card").id == self._round.id:
            return self._round
        if found := self._find(instance(card, Scorecard, "card").id):
            return found
        raise ArgumentError("that card is not from this golfer's record")

    def _recorded(self, number: int | None) -> Line:
        read = self._store.database.read
        count = read(record.count_results)
        wanted = count if number is None else whole_number(number, "a hole's number", 1, 2**62)
        if not wanted:
            raise IllegalMoveError("there is no finished hole to review yet")
        if wanted > count:
            raise ArgumentError(f"there is no hole {wanted:,}: you have finished {count:,}")
        if line := read(lambda db: coaching.result_line(db, wanted)):
            return line
        raise IllegalMoveError("that hole's cards were lost when the record was damaged")

    def _take_up(self, round_: Round) -> Scorecard:
        self._starter.tee_off(round_)
        self._round = round_
        self._wake_coach()
        return scorecard_of(round_)

    def _change(self, change: Callable[[Round], None]) -> View:
        with self._lock:
            round_ = self._in_play()
            self._starter.catch_up(round_)
            change(round_)
            self._starter.save(round_)
            if round_.hole.position.is_over:
                self._wake_coach()
            return round_.hole.position.view

    @contextmanager
    def _helping(self, event: Event) -> Iterator[Position]:
        """The work is done unlocked. If play has gone on meanwhile, its answer is not given."""
        with self._lock:
            round_ = self._in_play()
            position = round_.hole.position
        if position.is_over:
            raise IllegalMoveError("the hole is over")
        yield position
        with self._lock:
            if self._round is not round_ or round_.hole.position is not position:
                raise IllegalMoveError("the position has changed since that was asked")
            self._change(lambda round_: round_.note(event))

    def _wake_coach(self) -> None:
        if self._background:
            self._coach.wake()
