"""A review, for reading."""

from rich.console import Group, RenderableType
from rich.text import Text

from garden_golf._analysis.review import Review
from garden_golf._model.position import replay
from garden_golf._model.view import DRAW
from garden_golf._terminal.charts import column_chart
from garden_golf._words.sentences import Spell, move_in_words

_SHOWN = 5
_WORTH_A_WORD = 0.03


def costliest(review: Review) -> list[int]:
    """The indexes of the worst decisions, worst first."""
    slips = [index for index, step in enumerate(review.steps) if step.lost >= _WORTH_A_WORD]
    return sorted(slips, key=lambda index: -review.steps[index].lost)[:_SHOWN]


def review_sum(review: Review) -> list[str]:
    # The luck takes up the rounding, so that the figures shown add up too.
    expected, lost = round(review.expected, 2), round(review.lost, 2)
    mark = "" if review.exact else " (est.)"
    return [
        f"{expected:7.2f}  expected from the tee, playing perfectly without seeing ahead{mark}",
        f"{lost:+7.2f}  your decisions{mark}",
        f"{review.score - expected - lost + 0.0:+7.2f}  luck of the cards{mark}",
        f"{review.score:7.2f}  your score for the cards",
    ]


def review_details(review: Review, spell: Spell = str, where: bool = True) -> list[str]:
    steps, positions = review.steps, replay(review.start, [step.move for step in review.steps])
    lines = ["Costliest decisions:" if costliest(review) else "No decision cost you anything."]
    for number, index in enumerate(costliest(review), 1):
        step, position = steps[index], positions[index]
        played, better = (
            "drawing" if move == DRAW else move_in_words(position, move, spell, where)
            for move in (step.move, step.best_move)
        )
        cost = f"{step.lost:.2f}{'' if step.exact else ' (est.)'}"
        lines.append(f"  {number}. Move {index + 1}: {played} cost {cost}; better was {better}.")
    turns = sorted(range(len(steps)), key=lambda index: steps[index].luck)
    for label, index, sign in (("Kindest", 0, -1), ("Cruellest", -1, 1)) if turns else ():
        step = steps[turns[index]]
        if sign * step.luck >= _WORTH_A_WORD:
            card = spell(positions[turns[index]].card_of(step.move))
            event = f"drawing {card}" if step.move == DRAW else f"what lay under {card}"
            lines.append(f"{label} turn: move {turns[index] + 1}, {event} ({step.luck:+.2f}).")
    if not review.exact:
        count = sum(not step.exact for step in steps)
        lines.append(f"The first {count} of {len(steps)} moves are estimated; the rest are exact.")
    return lines


def review_page(review: Review, spell: Spell = str, where: bool = True) -> RenderableType:
    expected = [*(step.expected for step in review.steps), review.score]
    return Group(
        Text("\n".join(review_sum(review))),
        Text("\nExpected score, move by move (lower is better)", "bold"),
        column_chart(expected, height=4),
        Text("\n".join(["", *review_details(review, spell, where)])),
    )
