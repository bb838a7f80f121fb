"""Messages about the round in play.

Each carries `at`, the round and turn that the page was showing. Any other than the present one is
answered with the round as it stands, so a repeated request or a stale tab plays nothing.
"""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError

from garden_golf._analysis.caddie import Advice
from garden_golf._analysis.stranding import by_place
from garden_golf._game.golfer import Golfer
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.layout import as_layout
from garden_golf._model.rules import Rules
from garden_golf._model.view import DRAW, View
from garden_golf._scenery.choice import garden_key
from garden_golf._support.checks import read_deal_number
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.reporting import Reporter
from garden_golf._web import tables
from garden_golf._web.message import Message, Reply
from garden_golf._web.pictures import garden_request
from garden_golf._words import holes
from garden_golf._words.advice import advice_in_words, peek_in_words
from garden_golf._words.rounds import hole_heading, round_notes
from garden_golf._words.table import how_to_play
from garden_golf._words.wording import PICTURED, card_in_full, counted, star_row


class Playing:
    def __init__(self, golfer: Golfer) -> None:
        self._golfer = golfer
        self._turn_by_turn = threading.Lock()

    def where(self, _message: Message) -> Reply:
        with self._turn_by_turn:
            return {"at": _token(self._current())}

    def show(self, _message: Message) -> Reply:
        with self._turn_by_turn:
            self._current()
            return self._state()

    def start(self, message: Message) -> Reply:
        """No field can name a file: a course is a number, and there is no board."""
        golfer, deal, layout = self._golfer, message.get("deal", str), message.get("layout", str)
        with self._turn_by_turn:
            if (round_id := message.get("round", str)) is not None:
                if not golfer.resume(round_id):
                    raise IllegalMoveError("there is no such round")
            else:
                golfer.start(
                    course=message.get("course", int),
                    daily=message.date("date") or False,
                    deal=None if deal is None else read_deal_number(deal),
                    quick=bool(message.get("quick", bool)),
                    code=message.get("code", str),
                    layout=layout,
                    rules=_rules(message, layout),
                    hole=message.get("hole", int),
                    new=bool(message.get("new", bool)),
                )
            return {"at": _token(golfer.scorecard)}

    def act(self, message: Message) -> Reply:
        golfer = self._golfer
        actions: dict[str, Callable[[], View]] = {
            "play": lambda: golfer.play(message.need("move", str)),
            "undo": golfer.undo,
            "redo": golfer.redo,
            "restart": golfer.restart,
            "next": golfer.next_hole,
        }
        action, at = message.choice("action", actions), message.need("at", str)
        with self._turn_by_turn:
            if at != _token(self._current()):
                return self._state() | {"stale": True}
            try:
                action()
            except IllegalMoveError as error:
                return self._state([PICTURED.error(error)]) | {"refused": True}
            return self._state() | {"spoken": self._spoken(message.need("action", str))}

    def hint(self, message: Message) -> Reply:
        def ask(check: Reporter) -> Reply:
            view, advice = self._golfer.view, self._golfer.hint(check)
            return self._state(advice_in_words(view, advice, PICTURED), advice)

        return self._help(message, ask)

    def peek(self, message: Message) -> Reply:
        return self._help(message, lambda c: self._state([peek_in_words(self._golfer.peek(c))]))

    def rate(self, message: Message) -> Reply:
        with self._turn_by_turn:
            card = self._current()
        is_wanted = message.need("at", str) == _token(card)
        return {"words": holes.hole_against_handicap(self._golfer, card) if is_wanted else ""}

    def _help(self, message: Message, ask: Callable[[Reporter], Reply]) -> Reply:
        """Play goes on meanwhile, and then the work is dropped."""
        at = message.need("at", str)

        def check(_share: float) -> None:
            if at != _token(self._golfer.scorecard):
                raise CancelledError

        try:
            if at == self.where(message)["at"]:
                reply = ask(check)
                check(1.0)
                return reply
        except (CancelledError, IllegalMoveError):
            pass
        return {"stale": True}

    def _current(self) -> Scorecard:
        """The last round played here or in a terminal."""
        return self._golfer.resume() or self._golfer.start()

    def _state(self, said: list[str] | None = None, advice: Advice | None = None) -> Reply:
        golfer = self._golfer
        card, view, run = golfer.scorecard, golfer.view, len(golfer.run)
        hole = card.hole
        risks = by_place(view, advice).get(advice.move) if advice else None
        if not view.layout.stock_size:
            run = 0  # The whole hole is one.
        restart = f"A restart costs {counted(len(hole.moves), 'Tour stroke')}."
        return {
            "at": _token(card),
            "round": card.id,
            "closed": card.closed,
            "over": view.is_over,
            "title": card.title,
            "detail": " · ".join(filter(None, [hole_heading(card), *round_notes(card)])),
            "sign": holes.sign_in_words(card, view),
            "garden": garden_request(garden_key(card), hole.name, hole.number),
            "table": tables.table(
                view, golfer.settings, advice.move if advice else None, risks=risks
            ),
            "run": f"Run of {run}" if run and not view.is_over else "",
            "stars": star_row(hole.stars) if hole.stars else "",
            "rule": how_to_play(view),
            "banner": holes.verdict(hole) if view.is_over else holes.run_cheer(run),
            "cheer": holes.is_a_moment(card, run),
            "scorecard": tables.scorecard(card),
            "said": [*golfer.notices(), *(said or self._usual_words(card, view, run))],
            "saved": golfer.saved,
            "can": {"undo": bool(hole.moves) and not card.closed, "redo": bool(golfer.undone)},
            "onward": "See your card" if card.finished else "Next hole",
            "confirm_restart": restart if card.terms.tour else None,
        }

    def _usual_words(self, card: Scorecard, view: View, run: int) -> list[str]:
        if view.is_over:
            return holes.result_in_words(card)
        tee = [] if card.hole.moves else holes.tee_in_words(card)
        if self._golfer.holes(1, 1):
            return tee
        lesson = holes.lesson(view, run, PICTURED, "tap it", "tap the stock")
        return [lesson, f"{how_to_play(view)} Each card left is a stroke."]

    def _spoken(self, action: str) -> str:
        """For a screen reader."""
        card, view = self._golfer.scorecard, self._golfer.view
        top = card_in_full(view.top) if view.top else "empty"
        if action in ("play", "redo"):
            done = f"{'Drew' if card.hole.moves[-1] == DRAW else 'Played'} {top}."
        else:
            done = f"{card.hole.name if action == 'next' else 'Taken back'}. Pile: {top}."
        return f"{done} {counted(view.cards_left, 'card')} left, {view.stock_left} in the stock."


def _token(card: Scorecard) -> str:
    return f"{card.id}/{card.turn}"


def _rules(message: Message, layout: str | None) -> Rules | None:
    name, must_play = message.get("rules", str), bool(message.get("must_play", bool))
    stock_bonus = message.get("stock_bonus", bool) is not False
    if not name and not must_play and stock_bonus:
        return None
    usual = as_layout(layout or "golf").rules.name
    return Rules.named(name or usual, must_play=must_play, stock_bonus=stock_bonus)
