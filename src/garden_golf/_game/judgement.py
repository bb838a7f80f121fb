"""What the caddie thinks of a move, and why."""

from dataclasses import dataclass, field

from garden_golf._analysis.caddie import advise
from garden_golf._analysis.marks import Mark, loss_of, mark_for
from garden_golf._analysis.stranding import by_place
from garden_golf._model.position import imagined
from garden_golf._model.view import View
from garden_golf._support.reporting import Reporter


@dataclass(frozen=True)
class Judgement:
    """`move`, made in `view`, loses `lost` strokes on average against `best`.

    `run` is the cards that the caddie would play before drawing. `stranded` has, for each legal
    move and each place, the estimated chance that its card is left at the end; it is empty unless
    the table is like Golf's.
    """

    view: View
    move: str
    best: str
    lost: float
    exact: bool
    run: tuple[str, ...]
    stranded: dict[str, dict[int, float]] = field(hash=False)

    @property
    def mark(self) -> Mark:
        """A slip loses 0.15 strokes or more, a mistake 0.5, and a blunder 1.5."""
        return mark_for(self.lost, len(self.view.legal_moves()))


def judge_move(view: View, move: str, exact: bool, progress: Reporter | None) -> Judgement:
    imagined(view).play(move)  # An illegal move is refused with its reason.
    advice = advise(view, exact=exact, progress=progress)
    lost = loss_of(move, advice.expected)
    return Judgement(
        view, move, advice.move, lost, advice.exact, advice.run, by_place(view, advice)
    )
