"""A review, and a round's skill and luck, in a newcomer's words."""

from garden_golf._analysis.review import Review
from garden_golf._analysis.sure_review import SureReview
from garden_golf._game.coach import Split
from garden_golf._game.judgement import Judgement
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._game.sure_practice import SureJudgement
from garden_golf._model.position import replay
from garden_golf._model.view import DRAW
from garden_golf._words import sure_review
from garden_golf._words.advice import judgement_in_words, loss_in_words
from garden_golf._words.wording import Voice, capitalised, counted

MARK_SYMBOLS = {
    "forced": "·",
    "best": "✓",
    "good": "✓",
    "slip": "?",
    "mistake": "✗",
    "blunder": "✗",
}

_SHOWN = 5
_WORTH_A_WORD = 0.03


def costliest(review: Review) -> list[int]:
    """The indexes of the worst decisions, worst first."""
    if isinstance(review, SureReview):
        return sure_review.worst_moves(review)[:_SHOWN]
    slips = [index for index, step in enumerate(review.steps) if step.lost >= _WORTH_A_WORD]
    return sorted(slips, key=lambda index: -review.steps[index].lost)[:_SHOWN]


def better_move(study: Study) -> str:
    """Than the decision made here; or that one, if it was the best."""
    if isinstance(study.review, SureReview):
        return study.review.certainty[study.index].best
    return study.review.steps[study.index].best_move


def verdict_in_words(found: Judgement, voice: Voice) -> list[str]:
    if isinstance(found, SureJudgement):
        return sure_review.judgement_in_words(found, voice)
    return judgement_in_words(found, voice)


def review_sign(review: Review) -> list[str]:
    if isinstance(review, SureReview):
        return sure_review.sign(review)
    score, about = f"Score {review.score}", "" if review.exact else "about "
    if review.chosen:
        return [score, f"Your choices {about}{review.lost:+.1f}"]
    perfect = f"Perfect play gets {about}{review.expected:.1f}"
    return [score, perfect, f"Your choices {review.lost:+.1f}", f"Luck {review.luck:+.1f}"]


def review_sum(review: Review) -> list[str]:
    if isinstance(review, SureReview):
        return sure_review.figures(review)
    split = Split(review.expected, review.lost, review.luck, 0, review.chosen)
    return _sum(split, review.score, "this deal", review.exact)


def split_in_words(split: Split, card: Scorecard) -> list[str]:
    return _sum(split, card.score, "these deals" if card.holes[1:] else "this deal", exact=False)


def _sum(split: Split, score: int, deals: str, exact: bool) -> list[str]:
    expected, lost, penalty = round(split.expected, 1), round(split.lost, 1), split.penalty
    luck = round(score - penalty - expected - lost, 1)  # so that the rounded figures add up too
    kind = "kind" if luck <= -0.5 else "unkind" if luck >= 0.5 else "fair"
    lines = [
        f"{expected:z6.1f}  what a perfect player averages on {deals}, not seeing the stock",
        f"{lost:+6.1f}  skill: strokes that your choices cost",
        f"{luck:+z6.1f}  luck: the cards were {kind}",
    ]
    if split.chosen:
        lines = [f"{expected + luck:z6.1f}  what {deals} gave you, but for your choices", lines[1]]
    if penalty:
        lines.append(f"{penalty:+6.1f}  Tour strokes")
    return [*lines, f"{score:6.1f}  strokes in all{'' if exact else ' (the parts are estimates)'}"]


def review_details(review: Review, voice: Voice) -> list[str]:
    if isinstance(review, SureReview):
        return sure_review.details(review, costliest(review), voice)
    steps, positions = review.steps, replay(review.start, [step.move for step in review.steps])
    lines = ["Costliest decisions:" if costliest(review) else "No decision cost you anything."]
    for number, index in enumerate(costliest(review), 1):
        step, view = steps[index], positions[index].view
        lines.append(
            f"  {number}. Move {index + 1}: {voice.doing(view, step.move)} cost "
            f"{loss_in_words(step.lost, step.exact)}; "
            f"better was {voice.doing(view, step.best_move)}."
        )
    turns = sorted(range(len(steps)), key=lambda index: steps[index].luck)
    for label, index, sign in (("Kindest", 0, -1), ("Cruellest", -1, 1)) if turns else ():
        step = steps[turns[index]]
        if sign * step.luck >= _WORTH_A_WORD:
            card = voice.card(positions[turns[index]].card_of(step.move))
            event = f"drawing {card}" if step.move == DRAW else f"what lay under {card}"
            effect = f"{'cost' if sign > 0 else 'saved'} {abs(step.luck):.2f} strokes"
            lines.append(f"{label} turn: move {turns[index] + 1}, {event}, {effect}.")
    if not review.exact:
        count = sum(not step.exact for step in steps)
        lines.append(estimates_in_words(count, len(steps)))
    return lines


def estimates_in_words(count: int, moves: int) -> str:
    if count == moves:
        return "Every move is estimated."
    first = "move is" if count == 1 else f"{count} moves are"
    return f"The first {first} estimated; after that it is exact."


def study_heading(study: Study) -> str:
    if study.tried:
        return f"Your own line from move {study.index + 1}"
    if study.step is None:
        return "The end of the hole"
    return f"Move {study.index + 1} of {len(study.review.steps)}"


def step_in_words(study: Study, voice: Voice) -> list[str]:
    """What can be said at once, before the caddie has been asked for reasons."""
    view, step = study.view, study.step
    if view.is_over:
        yours = f" You scored {study.review.score}." if study.tried else ""
        return [f"That ends the hole on {counted(view.score, 'stroke')}.{yours}"]
    if step is None:
        return []
    if isinstance(study.review, SureReview):
        found = study.review.certainty[study.index]
        return sure_review.move_in_words(view, step.move, found, voice)
    doing, mark = capitalised(voice.doing(view, step.move)), study.marks[study.index]
    if mark == "forced":
        return [f"{doing} was the only move."]
    if mark == "best":
        return [f"{doing} was the best move{'' if step.exact else ', by estimate'}."]
    return [
        f"{doing} cost {loss_in_words(step.lost, step.exact)}.",
        f"Better was {voice.doing(view, step.best_move)}.",
    ]
