"""Positions to solve, with a tally."""

from garden_golf._game.golfer import slow_work_of
from garden_golf._game.judgement import Judgement
from garden_golf._game.practice import checked_theme
from garden_golf._game.puzzles import Puzzle
from garden_golf._game.sure_practice import SURE, SureJudgement
from garden_golf._model.position import imagined
from garden_golf._model.rules import as_rules
from garden_golf._model.view import View
from garden_golf._screens.screen import BACK, Context, Screen, go
from garden_golf._screens.values import Action, Green, Moved, Offer, Shown, Table
from garden_golf._support.jobs import Work
from garden_golf._words import sure_review
from garden_golf._words.advice import answer_in_words, puzzle_in_words
from garden_golf._words.leaks import theme_advice, theme_title
from garden_golf._words.table import IN_THE_CUP, ball_share
from garden_golf._words.tips import Tip

_POTTING_SHED = 11
_OFFERS = (
    BACK,
    Offer(go("themes"), "Themes", "l"),
    Offer(Action("next"), "Next position", "n", "main"),
)


class PracticeScreen(Screen[Table | None]):
    def __init__(
        self, context: Context, tip: Tip | None, rules: str | None, theme: str | None = None
    ) -> None:
        super().__init__(context)
        self._theme = checked_theme(theme)
        self._route = f"practice/{theme}" if theme else "practice"
        self._rules = as_rules(rules, self.golfer.settings.course_rules)
        self._practice = slow_work_of(self.golfer).new_practice()
        self._view: View | None = None
        self._answer: Judgement | None = None
        self._cheer: Moved | None = None
        self._answered = self._right = 0
        self._serve(tip)

    def compose(self) -> Shown[Table | None]:
        view, found, settings = self._view, self._answer, self.golfer.settings
        if view is None:
            return Shown(self._route, "Practice", None, offers=_OFFERS)
        tally = f"{self._right} of {self._answered} right" if self._answered else "No answers yet"
        cheer, self._cheer = self._cheer, None
        table = Table(
            view,
            Green(_POTTING_SHED, "", self._answered + (found is None)),
            IN_THE_CUP if found and not found.lost else ball_share(view),
            ["Practice green", tally],
            [tally],
            advised=found.best if found else None,
            played=found.move if found else None,
            comparison=self.comparison,
            mark_fits=settings.mark_fits,
            show_unseen=True,  # A fair answer needs them.
            moved=cheer,
        )
        offers = [*_OFFERS, *([Offer(Action("next"), "Next", "enter", "hidden")] if found else [])]
        detail = theme_title(self._theme) if self._theme else ""
        rules = view.rules.name if self._theme == SURE else str(view.rules)
        return Shown(self._route, "Practice", table, detail, [rules.capitalize()], offers)

    def do(self, action: Action) -> None:
        if action.verb == "next":
            self._serve(None)
        elif action.verb != "move":
            super().do(action)
        elif self._view and not self.job:
            imagined(self._view).play(action.value)  # A move that does not fit is no answer.
            self.begin(self._judge(action.value), "The caddie is checking…")

    def _serve(self, tip: Tip | None) -> None:
        def work() -> Work[None]:
            puzzle = yield from self._practice.serve(
                self._rules, tip.view if tip else None, self._theme
            )
            self._view = puzzle.view
            self.say(*([str(tip), "Find the best move."] if tip else self._prompt(puzzle)))

        self._view = self._answer = None
        self.say()
        self.begin(work(), "The caddie is setting up a position…")

    def _prompt(self, puzzle: Puzzle) -> list[str]:
        if puzzle.theme == SURE:
            return [sure_review.puzzle_in_words(puzzle)]
        if puzzle.theme and (self._theme or not puzzle.source):
            return [theme_advice(puzzle.theme, not self._theme), puzzle_in_words(puzzle)]
        return [puzzle_in_words(puzzle)]

    def _judge(self, move: str) -> Work[None]:
        found = yield from self._practice.answer(move)
        if self._answer is None:
            self._answered, self._right = self._answered + 1, self._right + (not found.lost)
            self.news = f"{self._right} of {self._answered} right."
        self._answer = found
        self._cheer = None if found.lost else Moved(found.view, "", is_a_moment=True)
        if isinstance(found, SureJudgement):
            self.say(
                *["Right!"] * (not found.lost), *sure_review.judgement_in_words(found, self.voice)
            )
        else:
            self.explain(answer_in_words(found, self.voice), found, is_yours=bool(found.lost))
