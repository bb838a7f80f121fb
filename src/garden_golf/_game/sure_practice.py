"""Positions of sure holes to practise, where the right move is one that keeps the clear certain."""

import random
from dataclasses import dataclass, field

from garden_golf._analysis.certainty import Lapse, find_lapse, sure_advice
from garden_golf._analysis.marks import Mark
from garden_golf._analysis.sure import sure_moves
from garden_golf._analysis.sure_review import Certainty, certainty_of
from garden_golf._courses.sure_holes import sure_hole
from garden_golf._game.judgement import Judgement
from garden_golf._model.position import Position, imagined
from garden_golf._model.view import DRAW, View
from garden_golf._support.reporting import Reporter

SURE = "sure"  # as a theme to practise

_TABLES = ("4x3", "5x3", "4x4", "5x4")  # by level
_LEAST_LOSS = 0.01  # A move that is not sure is wrong, however seldom it fails.


@dataclass(frozen=True, kw_only=True)
class SureJudgement(Judgement):
    """`lost` is a chance of clearing. If the move gave certainty up, `lapse` shows how."""

    certainty: Certainty
    lapse: Lapse | None = field(hash=False)

    @property
    def mark(self) -> Mark:
        """Giving certainty up is a blunder."""
        return self.certainty.mark


def judge_surely(view: View, move: str, progress: Reporter) -> SureJudgement:
    imagined(view).play(move)  # An illegal move is refused with its reason.
    found, advice = certainty_of(view, move, False, progress), sure_advice(view, progress)
    is_right = found.best == move
    found = found if is_right else found._replace(best=advice.move)
    run = advice.run if found.best == advice.move else (move,) * (move != DRAW)
    lost = 0.0 if is_right else max(found.chance - found.kept, _LEAST_LOSS)
    lapse = find_lapse(imagined(view), (move,), progress)
    return SureJudgement(
        view, move, found.best, lost, found.exact, run, {}, certainty=found, lapse=lapse
    )


def fresh_sure_position(level: int, progress: Reporter) -> Position | None:
    """From a new sure hole: one with a single sure move, where another card fits too."""
    chance = random.SystemRandom()
    position = sure_hole(_TABLES[level - 1], seed=chance.getrandbits(64))
    while position.stock and not position.is_over:
        progress(0.0)
        sure = sure_moves(position)
        if len(sure) == 1 and set(position.legal_moves()) - {DRAW, *sure}:
            return position
        position = position.play(chance.choice(sure))
    return None
