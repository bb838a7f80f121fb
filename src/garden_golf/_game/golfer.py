"""The one game under every front end."""

import datetime
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Self

from garden_golf._analysis.blind import DEFAULT_MEMORY_LIMIT
from garden_golf._analysis.caddie import Advice
from garden_golf._analysis.review import Review
from garden_golf._courses.course import Course
from garden_golf._game import notes, totals
from garden_golf._game.challenge import code_for
from garden_golf._game.choosing import UNTITLED_CHALLENGE, Plan, Request
from garden_golf._game.coach import Coach, Split
from garden_golf._game.handicap import Handicap
from garden_golf._game.hole import Event, HolePlay
from garden_golf._game.judgement import Judgement
from garden_golf._game.leaks import Leak
from garden_golf._game.origin import origin_of, review_as
from garden_golf._game.practice import Practice, checked_theme
from garden_golf._game.puzzles import Puzzle
from garden_golf._game.records import HoleRecord, Imported, Record, RoundRecord
from garden_golf._game.round import Round
from garden_golf._game.round_keeper import RoundKeeper
from garden_golf._game.saving import load_round, trail_of
from garden_golf._game.scorecard import Scorecard, scorecard_of
from garden_golf._game.settings import Settings, read_settings, save_setting
from garden_golf._game.slow_work import Peek, SlowWork
from garden_golf._model.cards import Card
from garden_golf._model.layout import Layout
from garden_golf._model.position import Position
from garden_golf._model.rules import Rules, as_rules
from garden_golf._model.runs import run_lengths
from garden_golf._model.view import View
from garden_golf._store import queries, tables
from garden_golf._store.entries import is_finished
from garden_golf._store.store import Store
from garden_golf._support.checks import instance, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError, IllegalMoveError
from garden_golf._support.jobs import run_here
from garden_golf._support.reporting import Reporter, as_reporter
from garden_golf._support.textfile import StrPath, as_path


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
        self._keeper = RoundKeeper(self._store)
        self._coach = Coach(self._store, self._lock)
        new_practice = partial(Practice, self._store, self._lock, self._coach)
        self._practice = new_practice()
        self._slow_work = SlowWork(self._coach, new_practice, self._helping)
        self._settings = read_settings(self._store)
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
            notices, self._store.notices = self._store.notices, []
            return tuple(notices)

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
                save_setting(self._store, name, value)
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
        sure: int | datetime.date | bool | None = None,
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
        a Path; `name` titles it), `quick`, `code` and `sure` (a hole of the putting green, a date,
        or True for today's). With none, and no other wish, play goes on where it was left. `hole`
        plays one hole of a course alone, and `clearable` keeps a quick round to deals that clear.
        What is left as None comes from the settings.
        """
        request = Request(self._settings, layout, rules, tour, hole, clearable, name)
        with self._lock:
            asked = (course, deal, board, code, sure, layout, rules, tour, hole, clearable, name)
            is_bare = all(each is None for each in asked)
            if not (instance(new, bool, "new") or daily or quick) and is_bare:
                latest = self._latest()
                if latest and not latest.closed:
                    return self._take_up(latest)
            plan = request.plan(course, daily, deal, board, quick, code, sure, self._courses_open)
            return self._take_up(self._keeper.round_for(plan, new))

    def resume(self, round_id: str | None = None) -> Scorecard | None:
        """Take up a round of the record as it stands, closed or not; by default the last played.

        That may be one that another game has moved on since. None if there is no such round, or
        it has been discarded.
        """
        with self._lock:
            found = self._find(round_id) if round_id else self._latest()
            if found is None or (found.discarded and not found.finished):
                return None
            own = None if round_id else self._round
            if own and (found.id, found.stamp) == (own.id, own.stamp):
                return self.scorecard
            return self._take_up(found)

    def replay(self, card: Scorecard) -> Scorecard:
        """Begin a new round of the same holes, under the same terms."""
        with self._lock:
            old = self._round_of(card)
            if card.sure:
                return self.start(sure=card.sure, new=True)
            holes = [
                HolePlay(h.name, h.start, h.best, h.deal, h.rival, h.rival_helped, floor=h.floor)
                for h in old.holes
            ]
            plan = Plan(old.occasion, old.title, lambda: holes)
            return self._take_up(self._keeper.round_for(plan, new=True))

    def discard(self, round_id: str) -> None:
        """Give up an unfinished round for good. The holes that it has finished stay."""
        with self._lock:
            entry = self._store.read(tables.find, _round_id(round_id))
            if entry is None or "holes" not in entry:
                raise ArgumentError(f"there is no round {quoted(round_id)} in the record")
            if is_finished(entry):
                raise IllegalMoveError("that round is finished, so it stays in the record")
            self._store.put(entry | {"discarded": True})
            self._store.refresh_copy()
            if self._round and self._round.id == round_id:
                self._round = None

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
        """Take back every move of the hole. Under Tour rules each costs a stroke.

        At a sure hole this begins a new go, with the stock shuffled afresh.
        """
        with self._lock:
            if self._in_play().hole.is_sure and self._in_play().hole.moves:
                self.replay(self.scorecard)
                return self.view
            return self._change(lambda round_: round_.take_back(Event.RESTART))

    def next_hole(self) -> View:
        """Walk on from a finished hole. After the last, that closes the round."""
        with self._lock:
            view = self._change(Round.next_hole)
            self._store.refresh_copy()
            return view

    def hint(self, progress: Reporter | None = None) -> Advice:
        """The caddie's advice; at a sure hole, a sure move. The hole is marked as helped."""
        return run_here(self._slow_work.hint(), as_reporter(progress))

    def peek(self, progress: Reporter | None = None) -> Peek:
        """Ask the solver, who sees the stock. The hole is marked as helped."""
        return run_here(self._slow_work.peek(), as_reporter(progress))

    # Looking back

    def reveal(
        self, hole: int | None = None, *, card: Scorecard | None = None, index: int = 0
    ) -> tuple[Position, tuple[str, ...]]:
        """A finished hole's whole deal, and the moves that were made.

        `hole` is its number in the record; or it is `card.holes[index]`. By default it is the hole
        in play, or with no round in play the last finished. Any later result of it is helped.
        """
        if card is None and whole_number(index, "index", 0, 10**9):
            raise ArgumentError("`index` is a place on a `card`, so give that too")
        with self._lock:
            round_ = self._round if card is None else self._round_of(card)
            if hole is not None or round_ is None:
                return self._recorded(hole)
            last = len(round_.holes) - 1
            index = round_.index if card is None else whole_number(index, "index", 0, last)
            played = round_.holes[index]
            if not (played.result and played.position.is_over):
                raise IllegalMoveError("finish this hole first")
            notes.add(self._store, round_.id, index, {notes.STUDIED: 1})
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
        with self._lock:
            start, moves = self.reveal(hole)
            if hole is None and self._round:
                card: Scorecard | None = self.scorecard
            else:
                number = hole or self._hole_count()
                card = self.card(self.holes(number, number)[0].round_id)
        return review_as(origin_of(card), start, moves, exact, memory, jobs, progress)

    def record(self) -> Record:
        """Totals, open courses, dailies and rounds to carry on with. It is quick at any length."""
        with self._lock:
            return self._store.read(totals.read_record)

    def holes(self, first: int = 1, last: int | None = None) -> tuple[HoleRecord, ...]:
        """The finished holes with those numbers, oldest first."""
        start = whole_number(first, "first", 1, 2**62)
        end = 2**62 if last is None else whole_number(last, "last", 0, 2**62)
        with self._lock:
            return self._store.read(totals.read_holes, start, end)

    def rounds(self, count: int = 50, skip: int = 0) -> tuple[RoundRecord, ...]:
        """A page of all the rounds but those discarded, the latest played first."""
        page = whole_number(count, "count", 0, 2**62), whole_number(skip, "skip", 0, 2**62)
        with self._lock:
            return self._store.read(totals.read_rounds, *page)

    def card(self, round_id: str | None = None) -> Scorecard | None:
        """The card of a round of the record; by default of the last finished."""
        with self._lock:
            found = self._find(round_id) if round_id else self._latest(queries.LAST_FINISHED)
            return self._card_of(found)

    def official(self, card: Scorecard) -> Scorecard | None:
        """The official round of a daily's date and rule set, if one was begun."""
        with self._lock:
            date = instance(card, Scorecard, "card").date
            return self._card_of(self._keeper.official(date, card.terms) if date else None)

    def code(self, card: Scorecard) -> str | None:
        """A challenge with the round's title and deals; and if it is finished, its scores and help.

        None unless all its holes are numbered deals.
        """
        with self._lock:
            holes = [(hole.deal, hole.start) for hole in self._round_of(card).holes]
        is_named = card.kind not in ("quick", "deal") and card.title != UNTITLED_CHALLENGE
        title = card.title if is_named else ""
        if not card.finished:
            return code_for(holes, card.terms.tour, None, title)
        scores, helped = [h.score or 0 for h in card.holes], [h.helped for h in card.holes]
        return code_for(holes, card.terms.tour, scores, title, helped)

    # Moving the record

    def export_record(self) -> bytes:
        """The whole record, with the settings, as the bytes of a text file.

        Raises IllegalMoveError if the progress file is from a newer release.
        """
        with self._lock:
            return self._store.export()

    def import_record(self, data: bytes | str) -> Imported:
        """Merge in what `export_record` gave. Anything else raises ArgumentError, and adds nothing.

        If it has moved the round in play on, that is taken up as it now stands.
        """
        with self._lock:
            before = self._store.read(totals.read_size)
            self._store.take_in(data if isinstance(data, str) else instance(data, bytes, "data"))
            after = self._store.read(totals.read_size)
            self._settings = read_settings(self._store)
            if self._round and (found := self._find(self._round.id)):
                is_gone = found.discarded and not found.finished
                self._round = None if is_gone else self._keeper.classify(found, in_play=True)
            self._wake_coach()
            return Imported(after[0] - before[0], after[1] - before[1], after != before)

    # The coach

    def handicaps(
        self, *, catch_up: bool = True, progress: Reporter | None = None
    ) -> tuple[Handicap, ...]:
        """One for each rule set with rated decisions. `catch_up` first rates any that wait."""
        if instance(catch_up, bool, "catch_up"):
            run_here(self._coach.catch_up(), as_reporter(progress))
        return self._coach.handicaps()

    def leaks(self, *, catch_up: bool = True, progress: Reporter | None = None) -> tuple[Leak, ...]:
        """What each theme costs, costliest first. `catch_up` is as for `handicaps`."""
        if instance(catch_up, bool, "catch_up"):
            run_here(self._coach.catch_up(for_leaks=True), as_reporter(progress))
        return self._coach.leaks()

    def split(
        self, card: Scorecard, progress: Reporter | None = None, *, index: int | None = None
    ) -> Split | None:
        """Skill and luck over a finished round, or on `card.holes[index]` alone.

        None if a hole cannot be reviewed.
        """
        with self._lock:
            round_ = self._round_of(card)
            indexes = list(range(len(round_.holes)))
            if index is not None:
                indexes = [whole_number(index, "index", 0, indexes[-1])]
            if not all(round_.holes[each].result for each in indexes):
                raise IllegalMoveError("there is a hole to finish first")
        return run_here(self._coach.split(card, indexes), as_reporter(progress))

    def practice(
        self,
        view: View | None = None,
        *,
        rules: Rules | str | None = None,
        theme: str | None = None,
        progress: Reporter | None = None,
    ) -> Puzzle:
        """The next position to solve: `view` if given, else one of the player's own mistakes
        that is due, else a fresh one of Golf under `rules` that suits their level.

        Without a `theme`, every other one is of the player's worst leak."""
        if view is not None and instance(view, View, "view").is_over:
            raise IllegalMoveError("the hole is over, so there is no move to find")
        chosen = as_rules(rules, self._settings.course_rules)
        work = self._practice.serve(chosen, view, checked_theme(theme))
        return run_here(work, as_reporter(progress))

    def answer(self, move: str, progress: Reporter | None = None) -> Judgement:
        """Judge a move in the last position served. A mistake comes back, later each time."""
        return run_here(self._practice.answer(move), as_reporter(progress))

    def _in_play(self) -> Round:
        if self._round is None:
            raise IllegalMoveError("no round has been started")
        return self._round

    def _find(self, round_id: str) -> Round | None:
        return load_round(self._store, tables.find, _round_id(round_id))

    def _latest(self, query: queries.Query = queries.LAST_PLAYED) -> Round | None:
        return load_round(self._store, query.round)

    def _hole_count(self) -> int:
        return self._store.read(queries.HOLE_COUNT.number)

    def _courses_open(self) -> int:
        return self._store.read(totals.courses_open)

    def _card_of(self, round_: Round | None) -> Scorecard | None:
        if round_ is None:
            return None
        in_play = self._round is not None and self._round.id == round_.id
        return scorecard_of(self._keeper.classify(round_, in_play))

    def _round_of(self, card: Scorecard) -> Round:
        if self._round and instance(card, Scorecard, "card").id == self._round.id:
            return self._round
        if found := self._find(instance(card, Scorecard, "card").id):
            return found
        raise ArgumentError("that card is not from this golfer's record")

    def _recorded(self, number: int | None) -> tuple[Position, tuple[str, ...]]:
        count = self._hole_count()
        wanted = count if number is None else whole_number(number, "a hole's number", 1, 2**62)
        if not wanted:
            raise IllegalMoveError("there is no finished hole to review yet")
        if wanted > count:
            raise ArgumentError(f"there is no hole {wanted:,}: you have finished {count:,}")
        ((round_, index),) = self._store.read(queries.finished_holes, 1, wanted - 1)
        moves = round_["holes"][index]["result"]["moves"]
        if (trail := trail_of((round_, index), moves)) and trail[-1].is_over:
            notes.add(self._store, round_["id"], index, {notes.STUDIED: 1})
            return trail[0], tuple(moves.split())
        raise IllegalMoveError("that hole's cards were lost when the record was damaged")

    def _take_up(self, round_: Round) -> Scorecard:
        self._keeper.take_up(round_)
        self._round = round_
        self._store.refresh_copy()
        self._wake_coach()
        return scorecard_of(round_)

    def _change(self, change: Callable[[Round], None]) -> View:
        with self._lock:
            round_ = self._in_play()
            self._keeper.before_change(round_)
            change(round_)
            self._keeper.save(round_)
            if round_.hole.position.is_over:
                self._wake_coach()
            return round_.hole.position.view

    @contextmanager
    def _helping(self, event: Event) -> Iterator[HolePlay]:
        """The work is done unlocked. If play has gone on meanwhile, its answer is not given."""
        with self._lock:
            round_ = self._in_play()
            position = round_.hole.position
        if position.is_over:
            raise IllegalMoveError("the hole is over")
        yield round_.hole
        with self._lock:
            if self._round is not round_ or round_.hole.position is not position:
                raise IllegalMoveError("the position has changed since that was asked")
            self._change(lambda round_: round_.note(event))

    def _wake_coach(self) -> None:
        if self._background:
            self._coach.wake()


def slow_work_of(golfer: Golfer) -> SlowWork:
    """For the screens, which hand its jobs to a front end."""
    return golfer._slow_work  # noqa: SLF001


def todays_record(golfer: Golfer, today: datetime.date) -> Record:
    """Without earlier dailies, which are most of the work in years of them."""
    with golfer._lock:  # noqa: SLF001
        return golfer._store.read(totals.read_record, str(today))  # noqa: SLF001


def best_topiary(golfer: Golfer) -> RoundRecord | None:
    with golfer._lock:  # noqa: SLF001
        return golfer._store.read(totals.read_best_topiary)  # noqa: SLF001


def _round_id(text: str) -> str:
    return printable(instance(text, str, "a round's id"))
