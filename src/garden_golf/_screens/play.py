"""The round in play, from the tee to the end of each hole."""

from garden_golf._analysis.caddie import Advice
from garden_golf._analysis.stranding import by_place
from garden_golf._game.golfer import slow_work_of
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.view import View
from garden_golf._screens.finished import green_of, hole_name
from garden_golf._screens.screen import Context, Screen, go
from garden_golf._screens.values import Action, Go, Moved, Offer, Question, Shown, Table
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work
from garden_golf._words import holes
from garden_golf._words.advice import advice_in_words, peek_in_words
from garden_golf._words.rounds import hole_heading, round_notes
from garden_golf._words.table import ball_share, how_to_play, move_in_words
from garden_golf._words.wording import counted

_LOOK_AGAIN = 2.0  # seconds; another window may have moved, or a locked file come free


class PlayScreen(Screen[Table]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._is_teaching = not self.golfer.holes(1, 1)
        self._advice: Advice | None = None
        self._moved: Moved | None = None
        self._seen = ""  # the turn that the words are about
        self._at_rest = True  # Nothing has been asked since the position changed.

    @property
    def turn(self) -> str:
        card = self._card()
        return f"{card.id}/{card.turn}"

    def compose(self) -> Shown[Table]:
        self._catch_up()
        golfer, settings, advice = self.golfer, self.golfer.settings, self._advice
        card, view, moved, self._moved = golfer.scorecard, golfer.view, self._moved, None
        risks = by_place(view, advice).get(advice.move, {}) if advice and settings.show_risk else {}
        table = Table(
            view,
            green_of(card, card.index),
            ball_share(view),
            holes.sign_in_words(card, view),
            [f"Par {card.hole.par}", f"{view.cards_left} left"],
            advised=advice.move if advice else None,
            risks=risks,
            mark_fits=settings.mark_fits,
            show_unseen=settings.show_unseen,
            run=golfer.run,
            banner=holes.verdict(card.hole) if view.is_over else holes.run_cheer(self._run()),
            stars=card.hole.stars or 0,
            lesson=self._lesson(view),
            panel=card,
            moved=moved,
        )
        offers = self._offers(card, view.is_over)
        return Shown(
            "play",
            card.title,
            table,
            hole_heading(card),
            round_notes(card),
            offers,
            (),
            _LOOK_AGAIN,
        )

    def do(self, action: Action) -> None:
        golfer = self.golfer
        self._catch_up()
        card, before = golfer.scorecard, golfer.view
        match action.verb:
            case "move":
                golfer.play(action.value)
                self._after_move(before)
            case "redo":
                golfer.redo()
                self._after_move(before)
            case "undo":
                golfer.undo()
                self._taken_back("Undone.", card)
            case "restart" if card.terms.tour and card.hole.moves and not card.closed:
                cost = f"A restart costs {counted(len(card.hole.moves), 'Tour stroke')}."
                self.ask(Question(cost, "Restart", "Play on", action), self._restart)
            case "restart":
                self._restart()
            case "next":
                golfer.next_hole()
                self._catch_up()
                self.go = Go(f"card/{card.id}") if golfer.scorecard.closed else None
            case "hint" | "peek" if not self.waiting:
                work = self._hint(before) if action.verb == "hint" else self._peek()
                if before.is_over:
                    raise IllegalMoveError("the hole is over")
                self.begin(work, "The caddie is reading the green…")
            case "hint" | "peek":
                pass
            case "go" if action.value.startswith(("review", "show")) and not before.is_over:
                raise IllegalMoveError("that is for when the hole is finished")
            case _:
                super().do(action)

    def _card(self) -> Scorecard:
        try:
            return self.golfer.scorecard
        except IllegalMoveError:  # None has been started, or it has been discarded.
            return self.golfer.resume() or self.golfer.start()

    def _catch_up(self) -> None:
        """With the round, wherever it was moved on."""
        if self._seen == self.turn and not self.context.handed_on:
            return
        self.stop()
        self._seen, self._advice, self._question, self._at_rest = self.turn, None, None, True
        card, handed_on = self.golfer.scorecard, self.context.handed_on
        if self.golfer.view.is_over:
            self._is_teaching = False
            self.say(*handed_on, *holes.result_in_words(card))
            self.begin(self._rate(card))
        else:
            self.say(*handed_on, *([] if card.hole.moves else holes.tee_in_words(card)))
        handed_on.clear()

    def _after_move(self, before: View) -> None:
        self._catch_up()
        card = self.golfer.scorecard
        move = card.hole.moves[-1]
        self._moved = Moved(before, move, holes.is_a_moment(card, self._run()))
        self.news = move_in_words(before, move, self.golfer.view, self.voice)

    def _restart(self) -> None:
        card = self.golfer.scorecard
        self.golfer.restart()
        self._taken_back("Back on the tee.", card)
        self.say(holes.restart_in_words(self.golfer.scorecard))

    def _taken_back(self, news: str, before: Scorecard) -> None:
        self._catch_up()
        strokes = self.golfer.scorecard.hole.penalty
        self.news = f"{news} Tour strokes: {strokes}." if strokes > before.hole.penalty else news

    def _hint(self, view: View) -> Work[None]:
        self._advice = yield from slow_work_of(self.golfer).hint()
        self._at_rest = False
        self.say(*advice_in_words(view, self._advice, self.voice))

    def _peek(self) -> Work[None]:
        peek = yield from slow_work_of(self.golfer).peek()
        self._at_rest = False
        self.say(peek_in_words(peek))

    def _rate(self, card: Scorecard) -> Work[None]:
        handicap = holes.handicap_for(card, self.golfer.handicaps(catch_up=False))
        if handicap and handicap.strokes is not None:
            split = yield from slow_work_of(self.golfer).coach.split(card.id, [card.index])
            self.said += filter(None, [holes.against_handicap(handicap, split, 1)])

    def _run(self) -> int:
        """With no stock the whole hole is one run, which is nothing to cheer."""
        return len(self.golfer.run) if self.golfer.view.layout.stock_size else 0

    def _lesson(self, view: View) -> list[str]:
        if not (self._is_teaching and self._at_rest) or self.is_refusal:
            return []
        context, run = self.context, len(self.golfer.run)
        lesson = holes.lesson(view, run, self.voice, context.pick, context.draw)
        return [lesson, f"{how_to_play(view)} Each card left is a stroke."]

    def _offers(self, card: Scorecard, is_over: bool) -> list[Offer]:
        can_undo, hole = bool(card.hole.moves) and not card.closed, hole_name(card, card.index)
        in_play = [
            Offer(Action("redo"), "Redo", "r", "spare", bool(self.golfer.undone)),
            Offer(Action("peek"), "Peek", "p", "spare"),
            Offer(Action("hint"), "Hint", "h", "main"),
        ]
        holed_out = [
            Offer(go(f"show/{hole}/solver"), "Show me how", "s"),
            Offer(go(f"show/{hole}/caddie"), "The caddie's line", "w", "hidden"),
            Offer(go(f"review/{hole}"), "Review", "v"),
            Offer(Action("next"), "See your card" if card.finished else "Next hole", "n", "main"),
        ]
        onward = Action("next") if is_over else self._advice and Action("move", self._advice.move)
        shown, hidden = (holed_out, in_play) if is_over else (in_play, holed_out)
        return [
            Offer(Action("undo"), "Undo", "u", "spare" if is_over else "usual", can_undo),
            Offer(Action("restart"), "Restart", "x", "spare", can_undo),
            *shown,
            *(offer._replace(rank="hidden") for offer in hidden),
            Offer(go("home"), "Clubhouse", "m", "hidden"),
            *([Offer(onward, "Go ahead", "enter", "hidden")] if onward else []),
        ]
