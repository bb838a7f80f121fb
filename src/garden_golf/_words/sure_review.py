"""A sure hole's review, which speaks of certainty and chances, and not of strokes."""

from garden_golf._analysis.sure_review import Certainty, SureReview
from garden_golf._game.puzzles import Puzzle
from garden_golf._game.sure_practice import SureJudgement
from garden_golf._model.position import replay
from garden_golf._model.view import View
from garden_golf._words.sure import chance_in_words, order_in_words
from garden_golf._words.wording import Voice, capitalised, counted


def worst_moves(review: SureReview) -> list[int]:
    """The indexes of those that gave certainty up, and then of those that cut the chance most."""
    found = review.certainty
    wrong = [n for n, each in enumerate(found) if each.mark in ("slip", "mistake", "blunder")]
    return sorted(wrong, key=lambda n: (not found[n].sure, found[n].kept - found[n].chance))


def sign(review: SureReview) -> list[str]:
    kept, choices = _sure_choices(review)
    outcome = f"{counted(review.score, 'card')} left" if review.score else "Cleared"
    return [outcome, f"{kept} of {choices} choices sure"]


def figures(review: SureReview) -> list[str]:
    kept, choices = _sure_choices(review)
    lowest = min((each.kept for each in review.certainty), default=1.0)
    # Only a proof makes it 100%.
    percent = round(100 * lowest) if kept == choices else min(round(100 * lowest), 99)
    return [
        f"{f'{kept}/{choices}':>6}  of your choices kept the clear certain",
        f"{percent:5}%  your chance of clearing, at its lowest",
        f"{review.score:6}  cards left",
    ]


def details(review: SureReview, worst: list[int], voice: Voice) -> list[str]:
    trail = replay(review.start, [step.move for step in review.steps])
    lines = ["Where the clear was put at risk:" if worst else "Every move was sure."]
    for n in sorted(worst):
        words = move_in_words(trail[n].view, review.steps[n].move, review.certainty[n], voice)
        lines.append(f"  Move {n + 1}. {' '.join(words)}")
    return lines


def move_in_words(view: View, move: str, found: Certainty, voice: Voice) -> list[str]:
    doing, better = (capitalised(voice.doing(view, each)) for each in (move, found.best))
    kept = chance_in_words(found.kept, found.exact)
    if found.mark == "forced":
        return [f"{doing} was the only move."]
    if move in found.sure:
        return [f"{doing} was sure: it clears whatever order the stock is in."]
    if found.sure:
        return [f"{doing} gave certainty up: the chance fell to {kept}.", f"{better} was sure."]
    if found.exact and not found.chance:
        return ["By now no play could clear the table."]
    if found.best == move:
        return [f"No move was sure here. {doing} kept the best chance, {kept}."]
    best = chance_in_words(found.chance, found.exact)
    return [f"No move was sure here. {doing} left a chance of {kept}.", f"{better} left {best}."]


def judgement_in_words(found: SureJudgement, voice: Voice) -> list[str]:
    lines = move_in_words(found.view, found.move, found.certainty, voice)
    if found.lapse:
        lines.insert(1, order_in_words(found.lapse, voice))
    return lines


def puzzle_in_words(puzzle: Puzzle) -> str:
    where = f"You gave certainty up here ({puzzle.source}). " if puzzle.source else ""
    return f"{where}Find a move that clears the table whatever order the stock is in."


def _sure_choices(review: SureReview) -> tuple[int, int]:
    """Of those made while the clear was certain: how many kept it so, and how many there were."""
    marks = [each.mark for each in review.certainty if each.sure and each.mark != "forced"]
    return marks.count("best"), len(marks)
