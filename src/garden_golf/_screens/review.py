"""The review board: step through a finished hole, and try other moves on a copy."""

from functools import partial

from garden_golf._game.judgement import Judgement
from garden_golf._game.origin import review_as
from garden_golf._game.study import Study
from garden_golf._model.view import DRAW
from garden_golf._screens.finished import FinishedHole, remember, review_of
from garden_golf._screens.screen import BACK, STEPS, Context, Screen, go, number
from garden_golf._screens.values import Action, Moved, Offer, Shown, Table
from garden_golf._support.errors import IllegalMoveError
from garden_golf._support.jobs import Work, job, pause
from garden_golf._words.advice import showing_in_words
from garden_golf._words.review import (
    better_move,
    costliest,
    review_sign,
    step_in_words,
    study_heading,
    verdict_in_words,
)
from garden_golf._words.table import ball_share

_PACE = 0.6  # seconds a card


class ReviewScreen(Screen[Table | None]):
    """With no `index` it opens on the costliest decision. It has no table until it is ready."""

    def __init__(
        self, context: Context, hole: FinishedHole, index: int | None = None, tried: str = ""
    ) -> None:
        super().__init__(context)
        self.parent, self._hole = hole.parent, hole
        self._study: Study | None = None
        self._moved: Moved | None = None
        self.begin(self._open(index, tried), "The caddie is going over the hole…")

    def compose(self) -> Shown[Table | None]:
        study, hole, title = self._study, self._hole, f"Review of {self._hole.title}"
        if study is None:
            return Shown(f"review/{hole.name}", title, None, offers=[BACK])
        view, step, whole = study.view, study.step, study.review
        settings, moved, self._moved = self.golfer.settings, self._moved, None
        table = Table(
            view,
            hole.green,
            ball_share(view),
            review_sign(whole),
            advised=better_move(study) if step else None,
            played=step.move if step else None,
            comparison=self.comparison,
            mark_fits=settings.mark_fits,
            show_unseen=settings.show_unseen or bool(hole.sure),
            panel=study,
            moved=moved,
        )
        show = Offer(go(f"show/{hole.name}/solver"), "Show me how", "w", "spare")
        if hole.sure:
            show = show._replace(action=go(f"show/{hole.name}/why"), label="Show me why")
        offers = [
            *STEPS,
            Offer(Action("step", "-1"), "Take back", "u", "hidden"),
            Offer(Action("step", "1"), "Move after", "enter", "hidden"),
            Offer(Action("mistake"), "Next mistake", "n", "main"),
            Offer(Action("better"), "Better run", "s"),
            *([show] if hole.name else []),
            Offer(Action("exact"), "Exact", "x", "hidden" if whole.exact else "spare"),
            BACK,
        ]
        route = f"review/{hole.name}/{study.index}/{'-'.join(study.tried)}".rstrip("/")
        return Shown(route, title, table, study_heading(study), ["try any move"], offers)

    def do(self, action: Action) -> None:
        study = self._study
        if study is None:
            if action.verb == "back":
                super().do(action)
            return
        match action.verb:
            case "move":
                self._stand(study.play(action.value), Moved(study.view, action.value))
            case "step" if number(action.value) > 0:
                moved = Moved(study.view, study.step.move) if study.step else None
                self._stand(study.go(study.index + 1), moved)
            case "step":
                self._stand(study.back())
            case "seek":
                self._stand(study.go(number(action.value)))
            case "mistake":
                self._stand(study.next_mistake())
            case "better":
                if (study := study.go(study.index)).step is None:
                    raise IllegalMoveError("the hole is over here")
                self._study = study
                self.begin(self._play_better(study))
            case "exact" if study.review.exact:
                self.say("This review is exact already.")
            case "exact":
                self.begin(self._make_exact(), "Working it out exactly. Any step stops that.")
            case _:
                super().do(action)

    def _open(self, index: int | None, tried: str) -> Work[None]:
        found = yield from review_of(self.context, self._hole)
        study = Study(found).go(next(iter(costliest(found)), 0) if index is None else index)
        for move in filter(None, tried.split("-")):
            study = study.play(move)
        yield from self._explain(study)

    def _stand(self, study: Study, moved: Moved | None = None) -> None:
        self._moved = moved
        self.begin(self._explain(study))

    def _explain(self, study: Study) -> Work[None]:
        """What is known is said at once, and the caddie's reasons follow."""
        self._study, self.waiting = study, ""
        known = step_in_words(study, self.voice)
        self.say(*known)
        if study.tried or (study.step and better_move(study) != study.step.move):
            self._tell((yield from job(Study.judge, study)), *known[: len(study.tried)])

    def _tell(self, found: Judgement, *more: str) -> None:
        lines = [*verdict_in_words(found, self.voice), *more]
        self.explain(lines, found if found.lost else None, is_yours=True)

    def _play_better(self, study: Study) -> Work[None]:
        found = yield from job(Study.judge, study)
        self._tell(found)
        for count, move in enumerate(found.run or (DRAW,), 1):
            yield from pause(_PACE)
            self._moved = Moved(study.view, move)
            doing = "draws" if move == DRAW else f"plays {self.voice.move(study.view, move)}"
            self.news = f"The caddie {doing}."
            study = self._study = study.play(move)
            self.say(showing_in_words(found, count, self.voice))
        self.said += step_in_words(study, self.voice) or ["Play on, or step back."]

    def _make_exact(self) -> Work[None]:
        hole = self._hole
        found = yield from job(partial(review_as, exact=True), hole.origin, hole.start, hole.moves)
        remember(self.context, found)
        yield from self._open(None, "")
