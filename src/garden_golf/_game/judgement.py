"""What the caddie thinks of a move, and why."""

from dataclasses import dataclass, field

from garden_golf._analysis.blind import Limits
from garden_golf._analysis.caddie import judge, rival_of, without_a_rival
from garden_golf._analysis.marks import Mark, loss_of, mark_for
from garden_golf._analysis.reasons import with_why
from garden_golf._analysis.review import Step
from garden_golf._model.position import imagined
from garden_golf._model.view import View
from garden_golf._support.reporting import Reporter


@dataclass(frozen=True)
class Judgement:
    """`move`, made in `view`, loses `lost` strokes on average against `best`.

    `run` is the cards that the caddie would play before drawing. `stranded` has, for each legal
    move and each place, the estimated chance that its card is left at the end; it is empty unless
    the table is like Golf's.

    `reason` and `theme` are as in `Advice`, but against `move` if that loses anything.
    """

    view: View
    move: str
    best: str
    lost: float
    exact: bool
    run: tuple[str, ...]
    stranded: dict[str, dict[int, float]] = field(hash=False)
    reason: str = ""
    theme: str | None = None

    @property
    def mark(self) -> Mark:
        """A slip loses 0.15 strokes or more, a mistake 0.5, and a blunder 1.5."""
        return mark_for(self.lost, len(self.view.legal_moves()))


def judge_move(
    view: View, move: str, exact: bool, progress: Reporter | None, reviewed: Step | None = None
) -> Judgement:
    """A review's estimate and a hint's may differ, so one that was `reviewed` stands."""
    imagined(view).play(move)  # An illegal move is refused with its reason.
    limits = Limits.of(progress, jobs=None)
    verdict = judge(view, limits, exact=exact, with_chances=True)
    lost = loss_of(move, verdict.values)
    best = verdict.move if lost else move  # Of moves that are as good, the player's is explained.
    if reviewed:
        best, lost, verdict = reviewed.best_move, reviewed.lost, verdict._replace(exact=False)
    why = None
    if lost:
        why = verdict.why(view, best, move, lost, limits, is_quick=False)
    elif (rival := rival_of(verdict.values)) and rival != move:
        why = verdict.why(view, best, rival, loss_of(rival, verdict.values), limits)
    reason, theme = (why.reason(str), why.theme) if why else (without_a_rival(view), None)
    run, chances = verdict.runs[best], verdict.chances
    return with_why(
        Judgement(view, move, best, lost, verdict.exact, run, chances, reason, theme), why
    )
