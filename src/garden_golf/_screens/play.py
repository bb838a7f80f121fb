"""The round in play, from the tee to the end of each hole."""

from garden_golf._analysis.caddie import Advice, advise
from garden_golf._analysis.certainty import find_lapse
from garden_golf._courses import daily
from garden_golf._game.golfer import Golfer, slow_work_of
from garden_golf._game.scorecard import Scorecard
from garden_golf._model.view import View
from garden_golf._screens.clubhouse import newer_daily
from garden_golf._screens.finished import green_of, hole_name
from garden_golf._screens.putting_green import after_sure_hole
from garden_golf._screens.screen import Context, Screen, go
from garden_golf._screens.values import Action, Go, Moved, Offer, Question, Shown, Table
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work, job
from garden_golf._words import holes, sure
from garden_golf._words.advice import READING_THE_GREEN, advice_in_words, peek_in_words
from garden_golf._words.rounds import hole_heading, round_notes
from garden_golf._words.table import ball_share, how_to_play, move_in_words
from garden_golf._words.wording import counted

_SEASONED = 20  # finished holes. Until then, a first hole that is not a sure one is taught.
_LOOK_AGAIN = 2.0  # seconds; another window may have moved, or a locked file come free


def carry_on(golfer: Golfer) -> Scorecard:
    """With the last round played. A newcomer begins with the first lesson."""
    return golfer.resume() or golfer.start(sure=None if golfer.holes(1, 1) else 1)


class PlayScreen(Screen[Table]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._is_teaching = not (
            self.golfer.holes(_SEASONED, _SEASONED) or self.golfer.record().tallies
        )
        self._day = daily.today()
        self._advice: Advice | None = None
        self._moved: Moved | None = None
        self._seen = ""  # the turn that the words are about
        self._expected: dict[str, float] = {}  # of good blind play, by `hole_name`
        self._slipped = False  # Did a move give the finished sure hole up?
        self._onward: tuple[Action, str] | None = None  # from a cleared sure hole
        self._at_rest = True  # Nothing has been asked since the position changed.

    @property
    def turn(self) -> str:
        card = self._card()
        return f"{card.id}/{card.turn}"

    def compose(self) -> Shown[Table]:
        self._catch_up()
        if self._day != daily.today():
            self._day = daily.today()
            self.said.append("It is a new day: the clubhouse has a new daily.")
        golfer, settings, advice = self.golfer, self.golfer.settings, self._advice
        card, view, moved, self._moved = golfer.scorecard, golfer.view, self._moved, None
        expected = self._expected.get(hole_name(card, card.index))
        table = Table(
            view,
            green_of(card, card.index),
            ball_share(view),
            holes.sign_in_words(card, view, expected),
            [holes.par_in_words(card, expected), f"{view.cards_left} left"],
            advised=advice.move if advice else None,
            comparison=self.comparison,
            mark_fits=settings.mark_fits,
            show_unseen=settings.show_unseen or bool(card.sure),
            run=golfer.run,
            banner=holes.verdict(card) if view.is_over else holes.run_cheer(self._run()),
            stars=card.hole.stars or 0,
            lesson=self._lesson(card, view),
            panel=card,
            moved=moved,
        )
        detail, notes = hole_heading(card), round_notes(card)
        offers = self._offers(card, view.is_over)
        return Shown("play", card.title, table, detail, notes, offers, refresh=_LOOK_AGAIN)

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
            case "sure" | "course" if card.sure and before.is_over and not card.closed:
                golfer.next_hole()
                super().do(action)
            case "peek" if card.sure:
                raise IllegalMoveError("there is no peeking at a sure hole")
            case "hint" | "peek" if before.is_over:
                raise IllegalMoveError("the hole is over")
            case "hint" | "peek":
                if not self.waiting:
                    work = self._hint(before) if action.verb == "hint" else self._peek()
                    self.begin(work, READING_THE_GREEN)
            case "go" if action.value.startswith(("review", "show")) and not before.is_over:
                raise IllegalMoveError("that is for when the hole is finished")
            case _:
                super().do(action)

    def _card(self) -> Scorecard:
        try:
            return self.golfer.scorecard
        except IllegalMoveError:  # None has been started, or it has been discarded.
            return carry_on(self.golfer)

    def _catch_up(self) -> None:
        """With the round, wherever it was moved on."""
        if self._seen == self.turn and not self.context.handed_on:
            return
        self.stop()
        self._seen, self._advice, self._question, self._at_rest = self.turn, None, None, True
        card, handed_on = self.golfer.scorecard, self.context.handed_on
        if self.golfer.view.is_over:
            self._is_teaching &= bool(card.sure)
            self.say(*handed_on, *holes.result_in_words(card))
            self.begin(self._find_lapse(card) if card.sure else self._rate(card))
        else:
            self.say(*handed_on, *([] if card.hole.moves else holes.tee_in_words(card)))
            if self.golfer.view.face_down and not card.hole.moves:
                self.begin(self._expect(card))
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
        if not card.sure:
            self.say(holes.restart_in_words(self.golfer.scorecard))

    def _taken_back(self, news: str, before: Scorecard) -> None:
        self._catch_up()
        strokes = self.golfer.scorecard.hole.penalty
        self.news = f"{news} Tour strokes: {strokes}." if strokes > before.hole.penalty else news

    def _hint(self, view: View) -> Work[None]:
        self._advice = yield from slow_work_of(self.golfer).hint()
        self._at_rest = False
        if self.golfer.scorecard.sure:  # Figures would tell whether certainty has gone.
            self.say(f"The caddie suggests {self.voice.doing(view, self._advice.move)}.")
        else:
            self.explain(advice_in_words(view, self._advice, self.voice), self._advice)

    def _peek(self) -> Work[None]:
        peek = yield from slow_work_of(self.golfer).peek()
        self._at_rest = False
        self.say(peek_in_words(peek))

    def _expect(self, card: Scorecard) -> Work[None]:
        """Where cards lie face down, par is far beyond anyone who cannot see them."""
        if (name := hole_name(card, card.index)) not in self._expected:
            advice = yield from job(advise, self.golfer.view)
            self._expected[name] = min(advice.expected.values())
        self.said.append(holes.blind_in_words(self._expected[name]))

    def _rate(self, card: Scorecard) -> Work[None]:
        handicap = holes.handicap_for(card, self.golfer.handicaps(catch_up=False))
        has_handicap = bool(handicap and handicap.strokes is not None)
        if not (has_handicap or card.hole.stars == 1):
            return
        split = yield from slow_work_of(self.golfer).coach.split(card, [card.index])
        if split and card.hole.stars == 1:
            if not split.chosen:
                self._expected[hole_name(card, card.index)] = split.expected
            self.said += filter(
                None, [holes.against_blind_play(card.hole, split, not has_handicap)]
            )
        self.said += filter(None, [holes.against_handicap(handicap, split, 1)])

    def _find_lapse(self, card: Scorecard) -> Work[None]:
        self._slipped, self._onward = False, after_sure_hole(card, self.golfer.record())
        if card.hole.flawless:
            return
        lapse = yield from job(find_lapse, *self.golfer.reveal())
        if lapse is None:
            self.said.append(sure.without_a_slip(card.hole))
        else:
            self._slipped = True
            self.said += sure.lapse_in_words(lapse, card.hole.cleared, self.voice)

    def _run(self) -> int:
        """With no stock the whole hole is one run, which is nothing to cheer."""
        return len(self.golfer.run) if self.golfer.view.layout.stock_size else 0

    def _lesson(self, card: Scorecard, view: View) -> list[str]:
        number = sure.lesson_number(card)
        if not ((self._is_teaching or number) and self._at_rest) or self.is_refusal or view.is_over:
            return []
        context, run, rule = self.context, len(self.golfer.run), how_to_play(view)
        guidance = holes.lesson(view, run, self.voice, context.pick, context.draw, bool(number))
        if number:
            return [sure.lesson_in_words(card, number, guidance), rule]
        return [rule] if card.sure else [guidance, f"{rule} Each card left is a stroke."]

    def _offers(self, card: Scorecard, is_over: bool) -> list[Offer]:
        can_undo, hole = bool(card.hole.moves) and not card.closed, hole_name(card, card.index)
        back = [
            Offer(Action("undo"), "Undo", "u", "spare" if is_over else "usual", can_undo),
            Offer(Action("restart"), "Restart", "x", "spare", can_undo),
        ]
        if not card.turn:
            back = newer_daily(card) or back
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
        if card.sure:
            in_play, holed_out = [in_play[0], in_play[2]], self._after_sure_hole(card)
        advised = Action("move", self._advice.move) if self._advice else None
        onward = holed_out[-1].action if is_over else advised
        shown, hidden = (holed_out, in_play) if is_over else (in_play, holed_out)
        return [
            *(offer._replace(rank="hidden") if card.sure and is_over else offer for offer in back),
            *shown,
            *(offer._replace(rank="hidden") for offer in hidden),
            Offer(go("home"), "Clubhouse", "m", "hidden"),
            *([Offer(onward, "Go ahead", "enter", "hidden")] if onward else []),
        ]

    def _after_sure_hole(self, card: Scorecard) -> list[Offer]:
        """The last is the way on."""
        hole, to_card = hole_name(card, card.index), Action("next")
        why = Offer(go(f"show/{hole}/why"), "Show me why", "s")
        offers = [
            why if self._slipped else why._replace(rank="hidden"),
            Offer(go(f"review/{hole}"), "Review", "v", "spare" if self._slipped else "hidden"),
        ]
        again, share = Offer(Action("restart"), "Try again", "x"), Offer(to_card, "Share", "e")
        if not card.hole.cleared:
            walk_off = Offer(to_card, "See your card", "n", "hidden")
            return [*offers, share, walk_off, again._replace(rank="main")]
        offers += [again] * (not card.hole.flawless)
        if self._onward:
            return [*offers, share, Offer(*self._onward, "n", "main")]
        return [*offers, share._replace(rank="hidden"), Offer(to_card, "Share", "n", "main")]
