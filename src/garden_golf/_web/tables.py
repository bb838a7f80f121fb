"""A view and a scorecard, as the page draws them."""

from collections.abc import Mapping

from garden_golf._game.judgement import Judgement
from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._game.settings import Settings
from garden_golf._model.view import DRAW, View
from garden_golf._svg.cards import HEIGHT, WIDTH
from garden_golf._svg.scorecard import mark_svg
from garden_golf._svg.table import Point, TablePlan
from garden_golf._web.message import Reply
from garden_golf._web.pictures import picture_number
from garden_golf._words.keys import keys_of
from garden_golf._words.table import ball_share, risk_level, unseen_in_words
from garden_golf._words.wording import against_par, card_in_full, counted, star_row


def table(
    view: View,
    settings: Settings,
    advised: str | None = None,
    played: str | None = None,
    risks: Mapping[int, float] | None = None,
) -> Reply:
    """Every place is there, so that the page can keep an element for each."""
    layout, plan, legal = view.layout, TablePlan(view.layout), view.legal_moves()
    risks = risks if risks and settings.show_risk else {}

    def marks(move: str) -> list[str]:
        found = {
            "fits": settings.mark_fits and move in legal and (move != DRAW or len(legal) == 1),
            "advised": move == advised,
            "played": move == played != advised,
        }
        return [mark for mark, applies in found.items() if applies]

    def spot(corner: Point) -> Point:
        return corner[0] / plan.width, corner[1] / plan.height

    cards = []
    for place, corner in plan.places.items():
        card, move, is_free = view.table[place - 1], layout.move_for(place), place in view.free
        entry: Reply = {"spot": spot(corner), "move": move, "gone": True}
        if card or place in view.face_down:
            name = card_in_full(card) if card else "face down"
            entry |= {
                "gone": False,
                "picture": picture_number(card),
                "name": f"{name}, {layout.unit} {move}{_state(is_free, move in legal, settings)}",
                "free": is_free,
                "key": keys_of(layout)[place],
                "marks": [
                    *(marks(move) if is_free else []),
                    *filter(None, [risk_level(risks.get(place, 0))]),
                ],
            }
        cards.append(entry)
    pile = {
        "spot": spot(plan.pile),
        "picture": picture_number(view.top) if view.top else None,
        "name": f"Pile: {card_in_full(view.top) if view.top else 'empty'}",
    }
    stock = plan.stock and {
        "spot": spot(plan.stock),
        "picture": picture_number(None) if view.stock_left else None,
        "name": f"Draw from the stock, {counted(view.stock_left, 'card')}",
        "move": DRAW,
        "count": view.stock_left,
        "marks": marks(DRAW),
    }
    return {
        "shape": plan.width / plan.height,
        "card": (WIDTH / plan.width, HEIGHT / plan.height),
        "cards": cards,
        "pile": pile,
        "stock": stock,
        "rolled": ball_share(view),
        "unseen": unseen_in_words(view) if settings.show_unseen else "",
    }


def judged_table(view: View, settings: Settings, found: Judgement) -> Reply:
    return table(view, settings, found.best, found.move, found.stranded.get(found.move))


def _state(is_free: bool, fits: bool, settings: Settings) -> str:
    if not is_free:
        return ", covered"
    return ", fits" if fits and settings.mark_fits else ""


def scorecard(card: Scorecard) -> Reply:
    has_rival = card.hole.rival is not None
    return {
        "index": None if card.closed else card.index,
        "holes": [_hole(hole) for hole in card.holes],
        "total": {
            "par": sum(hole.par for hole in card.holes),
            "score": card.score if card.stars else None,
            "over": against_par(card.over_par) if card.stars else "",
            "stars": f"{card.stars}★" if card.stars else "",
            "rival": sum(hole.rival or 0 for hole in card.holes) if has_rival else None,
        },
    }


def _hole(hole: HoleScore) -> Reply:
    return {
        "number": hole.number,
        "par": hole.par,
        "score": hole.score,
        "mark": mark_svg(hole) if hole.over_par else None,
        "standing": "under" if hole.over_par < 0 else "over" if hole.over_par else "",
        "stars": star_row(hole.stars) if hole.stars else "",
        "helped": hole.helped,
        "rival": hole.rival,
    }
