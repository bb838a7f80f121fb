"""What is said on the tee, during a first hole, and in the cup."""

from garden_golf._game.coach import Split
from garden_golf._game.handicap import HOLES_A_ROUND, Handicap
from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._model.cards import rank_with_article
from garden_golf._model.layout import GOLF
from garden_golf._model.view import DRAW, View
from garden_golf._words.sure import sure_result, sure_tee, sure_verdict
from garden_golf._words.wording import Voice, against_par, counted, hole_marks, listed

LONG_RUN = 5

_LEVEL = 0.5  # strokes
_WELL_PLAYED = 1.5  # strokes lost in a hole; an ordinary player loses about three times as many
_MOST_NAMED = 5
_RUN_CHEERS = ((12, "Astonishing!"), (9, "Superb!"), (7, "Lovely!"), (LONG_RUN, "Nice!"))


def aim_of(*holes: HoleScore) -> str:
    """What their scores are set against. A hole that is past exact solving has no par."""
    return "par" if all(hole.exact for hole in holes) else "target"


def is_perfect(hole: HoleScore) -> bool:
    return hole.score == (hole.best if hole.exact else hole.floor)


def tee_in_words(card: Scorecard) -> list[str]:
    hole = card.hole
    if card.sure:
        return sure_tee(card)
    if not hole.exact:
        lines = [
            f"This deal is past exact solving, so it has no par. The best found is {hole.best}, "
            f"and nothing beats {hole.floor}."
        ]
    elif hole.best > 0:
        lines = [f"No hole in one here: at best, {counted(hole.best, 'card')} must stay."]
    else:
        lines = ["A hole in one is possible: every card can go."]
    if hole.target < 0 and hole.exact:
        lines.append(
            f"Par is below zero: clear the table with {counted(-hole.target, 'card')} still in the "
            "stock, as each takes off a stroke."
        )
    if hole.rival is not None:
        lines.append(f"Your challenger scored {hole.rival}{', with help' * hole.rival_helped}.")
    if card.practice and not card.index:
        lines.append("This round is practice: it opens no course and adds to no streak.")
    return lines


def lesson(
    view: View, run: int, voice: Voice, how_to_pick: str, how_to_draw: str, is_guided: bool
) -> str:
    """What a newcomer needs to know in this very position. It never says which move is best, but
    in a lesson that `is_guided`, where a card that fits is never one to keep."""
    fits = [voice.move(view, move) for move in view.legal_moves() if move != DRAW]
    if view.top is None:
        return f"Any free card may start the pile: {how_to_pick}."
    top = voice.card(view.top)
    if not fits:
        wanted = " or ".join(map(rank_with_article, sorted(view.rules.table[view.top.rank - 1])))
        why = f"{top} takes {wanted}, and none is free" if wanted else f"Nothing goes on {top}"
        return f"{why}, so draw a new card: {how_to_draw}."
    if view.top.is_joker:
        return "Any free card fits on a joker. Look at what each would uncover."
    if len(fits) > 1:
        which = f"{listed(fits)} each" if len(fits) <= _MOST_NAMED else f"{len(fits)} cards"
        return f"{which} fit on {top}. Look at what each would uncover."
    keep = ", or keep it for later and draw" * (DRAW in view.legal_moves() and not is_guided)
    if run:
        return f"{fits[0]} fits on {top} too: play it{keep}."
    if view.card_of(next(move for move in view.legal_moves() if move != DRAW)).is_joker:
        return f"{fits[0]} is a joker, so it fits: {how_to_pick}{keep}."
    return f"{fits[0]} is one rank from {top}, so it fits: {how_to_pick}{keep}."


def run_cheer(length: int) -> str:
    cheer = next((words for least, words in _RUN_CHEERS if length >= least), None)
    return f"{cheer} A run of {length}" if cheer else ""


def verdict(card: Scorecard) -> str:
    hole = card.hole
    if card.sure:
        return sure_verdict(hole)
    if hole.cleared:
        return "Hole in one!"
    if is_perfect(hole):
        return "A perfect hole!"
    if not (over := hole.over_par):
        return "Par." if hole.exact else "On target."
    return f"Under {aim_of(hole)}!" if over < 0 else f"{over} over {aim_of(hole)}."


def result_in_words(card: Scorecard) -> list[str]:
    hole = card.hole
    if card.sure:
        return sure_result(card)
    tour = f" (with {counted(hole.penalty, 'Tour stroke')})" if hole.penalty else ""
    lines = [
        f"{verdict(card)} Score {hole.score}{tour}, {aim_of(hole)} {hole.target}, "
        f"{counted(hole.stars or 0, 'star')}{', helped' if hole.helped else ''}."
    ]
    if hole.score is not None and hole.score > hole.best:
        lines.append(f"With every card known, the best {_known(hole)} is {hole.best}.")
    if hole.rival is not None and hole.score is not None:
        lines.append(against_rival(hole.score, hole.rival))
    return lines


def _known(hole: HoleScore) -> str:
    return "possible" if hole.exact else "found"


def against_blind_play(hole: HoleScore, split: Split, tells_cost: bool) -> str:
    """Par is set by a solver that sees every card, so it can be out of anyone's reach."""
    if split.chosen:  # What blind play expects of a shuffled stock says little of a chosen one.
        cost = f"Your choices cost {split.lost:.1f} strokes." * tells_cost
        return f"{'Well played.' * (split.lost < _WELL_PLAYED)} {cost}".strip()
    if split.lost < _WELL_PLAYED:
        praise = f"Well played: your choices cost {split.lost:.1f} strokes, and the rest was luck."
    elif (hole.score or 0) - hole.penalty <= split.expected:
        praise = "You did better than that."
    else:
        praise = f"Your choices cost {split.lost:.1f} strokes." * tells_cost
    return f"{blind_in_words(split.expected)} {praise}".strip()


def blind_in_words(expected: float) -> str:
    return f"Good play that sees only what you see expects {expected:z.1f} here."


def against_rival(score: int, rival: int) -> str:
    if score == rival:
        return "You and your challenger are level."
    who = "You beat your challenger" if score < rival else "Your challenger wins"
    return f"{who} by {abs(score - rival)}."


def handicap_for(card: Scorecard, handicaps: tuple[Handicap, ...]) -> Handicap | None:
    if card.terms.layout != GOLF:
        return None
    return next((each for each in handicaps if each.rules == card.terms.rules), None)


def against_handicap(handicap: Handicap | None, split: Split | None, holes: int) -> str:
    """By strokes lost and not by par, which is far harder to make on some deals than on others."""
    if handicap is None or handicap.strokes is None or split is None:
        return ""
    lost, allowed = (
        round(split.lost, 1),
        round(handicap.strokes * split.slope * holes / HOLES_A_ROUND, 1),
    )
    outcome = "you played to it"
    if abs(allowed - lost) >= _LEVEL:
        outcome = f"you {'beat' if lost < allowed else 'missed'} it by {abs(allowed - lost):.1f}"
    return f"Your choices cost {lost:.1f} strokes. Your handicap allows {allowed:.1f}: {outcome}."


def restart_in_words(card: Scorecard) -> str:
    strokes = f", with {counted(card.hole.penalty, 'Tour stroke')}" if card.terms.tour else ""
    return f"Back on the tee{strokes}. Redo brings your moves back."


def aim_in_words(hole: HoleScore) -> str:
    return f"{aim_of(hole).capitalize()} {hole.target}"


def par_in_words(card: Scorecard, expected: float | None) -> str:
    """`expected` is of good blind play."""
    blind = "" if expected is None else f" · Blind play {expected:z.1f}"
    return "Clear the table" if card.sure else f"{aim_in_words(card.hole)}{blind}"


def sign_in_words(card: Scorecard, view: View, expected: float | None) -> list[str]:
    hole = card.hole
    if hole.stars:
        best = f"Best {_known(hole)} {min(hole.best, (hole.score or 0) - hole.penalty)}"
        if expected is not None and hole.exact:
            best = f"Best {hole.best} · Blind play {expected:z.1f}"
        return [
            hole.name,
            f"{verdict(card)} {hole_marks(hole)}",
            f"Score {hole.score} · {aim_in_words(hole)}",
            best,
        ]
    extras = [f"Round {against_par(card.over_par)}"] if card.index else []
    if hole.penalty:
        extras.append(f"Tour +{hole.penalty}")
    if hole.helped:
        extras.append("helped")
    return [
        hole.name,
        par_in_words(card, expected),
        f"{counted(view.cards_left, 'card')} left",
        " · ".join(extras),
    ]


def is_a_moment(card: Scorecard, run: int) -> bool:
    """Has the last move earned a cheer?"""
    return card.hole.cleared or (card.hole.over_par < 0 and not card.sure) or run == LONG_RUN
