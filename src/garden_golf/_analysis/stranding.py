"""Which cards a move strands: the numbers behind the caddie's reasons."""

from garden_golf._analysis.blind import can_solve_blind
from garden_golf._analysis.caddie import Advice, Chances, advise, card_names
from garden_golf._model.position import imagined
from garden_golf._model.view import View
from garden_golf._support.reporting import Reporter


def stranding(view: View, progress: Reporter | None = None) -> Chances:
    """Each table card's estimated chance of being left at the end, if the caddie plays on.

    Empty unless the table is like Golf's. With a hint in hand, `by_place` gives the same for free.
    """
    if view.is_over or not can_solve_blind(imagined(view)):
        return {}
    return by_place(view, advise(view, jobs=1, progress=progress))


def by_place(view: View, advice: Advice) -> Chances:
    """`advice.stranded`, with places for cards."""
    names = card_names(view)
    return {
        move: {place: chances[name] for place, name in names.items()}
        for move, chances in advice.stranded.items()
    }
