"""A view and a scorecard, as the page draws them."""

from collections import Counter
from functools import lru_cache

from garden_golf._game.scorecard import HoleScore, Scorecard
from garden_golf._model.covering import back_to_front
from garden_golf._model.layout import Layout
from garden_golf._model.placing import Picture, best_picture
from garden_golf._model.view import DRAW
from garden_golf._screens.values import Table
from garden_golf._svg.cards import SIZE, needs_underline
from garden_golf._svg.scorecard import mark_svg
from garden_golf._web.messages import (
    CardsData,
    ComparisonData,
    HoleData,
    PlanData,
    RunData,
    ScorecardData,
    SpotData,
)
from garden_golf._web.pictures import picture_number
from garden_golf._words.holes import aim_of
from garden_golf._words.keys import keys_of
from garden_golf._words.reasons import NAMED_LEGEND, Comparison, ShownRun
from garden_golf._words.wording import (
    against_par,
    card_in_full,
    card_label,
    counted,
    hole_marks,
    rank_label,
    rival_score,
)

# What the cards have on phones, a tablet and desks, in pixels.
_ROOMS = ((348, 290), (300, 320), (400, 440), (440, 330), (700, 480), (720, 400), (1100, 480))
_AMPLE = 0.5  # of the pictures' own size. A drawing is not broken up for larger cards than that.
_CROWDED = 0.45


def cards(table: Table) -> CardsData:
    """Every place is there, so that the page can keep an element for each."""
    view = table.view
    layout, legal = view.layout, view.legal_moves()

    def spot(picture: int | None, name: str, move: str, free: bool) -> SpotData:
        marks = {
            "fits": table.mark_fits and move in legal and (move != DRAW or len(legal) == 1),
            "advised": move == table.advised,
            "played": move == table.worse == table.played,
            "worse": move == table.worse != table.played,
        }
        return {
            "picture": picture,
            "name": name,
            "move": move,
            "key": "",
            "gone": False,
            "free": free,
            "fits": free and move in legal,
            "marks": [mark for mark, applies in marks.items() if applies and free],
        }

    places = []
    for place in back_to_front(layout):
        card, move, is_free = view.table[place - 1], layout.move_for(place), place in view.free
        state = ", fits" * (move in legal and table.mark_fits) if is_free else ", covered"
        name = f"{card_in_full(card) if card else 'face down'}, {layout.unit} {move}{state}"
        data = spot(picture_number(card), name, move, is_free)
        data["key"], data["gone"] = keys_of(layout)[place], not (card or place in view.face_down)
        data["marks"] += ["named"] * (place in table.named_places)
        turn = layout.poses[place - 1].turn if layout.poses else 0
        data["marks"] += ["underlined"] * (is_free and needs_underline(card, turn))
        places.append(data)
    top = card_in_full(view.top) if view.top else "empty"
    back = picture_number(None) if view.stock_left else None
    draw = f"Draw from the stock, {counted(view.stock_left, 'card')}"
    to_come = Counter(rank_label(card.rank) for card in view.unseen)
    return {
        "cards": places,
        "plans": _plans(layout),
        "crowded": _best(layout, _ROOMS[0]).scale_in(*_ROOMS[0]) < _CROWDED,
        "stays": table.panel is None,
        "pile": spot(picture_number(view.top) if view.top else None, f"Pile: {top}", "", False),
        "stock": spot(back, draw, DRAW, True) if layout.stock_size else None,
        "set_aside": view.set_aside,
        "stock_left": view.stock_left,
        "unseen": list(to_come.items()) if table.show_unseen else None,
    }


@lru_cache(maxsize=256)
def _best(layout: Layout, room: tuple[int, int]) -> Picture:
    """The pile is never among the page's cards, so columns are only ever shelved."""
    if layout.columns:
        return best_picture(layout, SIZE, room, most=1.3, first=1)
    return best_picture(layout, SIZE, room, most=_AMPLE)


@lru_cache(maxsize=32)
def _plans(layout: Layout) -> list[PlanData]:
    plans: list[PlanData] = []
    for spots, width, height, worth in (_best(layout, room) for room in _ROOMS):
        in_order = (spots[place] for place in back_to_front(layout))
        rows = [[round(s.x), round(s.y), s.turn, s.row, *(s.index_at or ())] for s in in_order]
        plan: PlanData = {"width": width, "height": height, "worth": worth, "spots": rows}
        plans += [plan] * (plan not in plans)
    return plans


def comparison(found: Comparison) -> ComparisonData:
    return {
        "runs": [_run(found.best), _run(found.worse)],
        "legend": NAMED_LEGEND * bool(found.named),
    }


def _run(run: ShownRun) -> RunData:
    return {
        "label": run.label.lower(),
        "cards": [
            {
                "label": card_label(card),
                "name": card_in_full(card),
                "suit": card.suit,
                "named": is_named,
            }
            for card, is_named in run.cards
        ],
        "rest": run.rest,
    }


def scorecard(card: Scorecard) -> ScorecardData:
    has_rival = card.hole.rival is not None
    return {
        "aim": aim_of(*card.holes),
        "index": None if card.closed else card.index,
        "holes": [_hole(hole) for hole in card.holes],
        "total": {
            "par": sum(hole.target for hole in card.holes),
            "score": card.score if card.stars else None,
            "over": against_par(card.over_par) if card.stars else "",
            "stars": f"{card.stars}★" if card.stars else "",
            "rival": sum(hole.rival or 0 for hole in card.holes) if has_rival else None,
        },
    }


def _hole(hole: HoleScore) -> HoleData:
    return {
        "number": hole.number,
        "par": hole.target,
        "score": hole.score,
        "mark": mark_svg(hole) if hole.over_par else None,
        "standing": "under" if hole.over_par < 0 else "over" if hole.over_par else "",
        "stars": hole_marks(hole) if hole.stars else "",
        "helped": hole.helped,
        "rival": rival_score(hole) or None,
    }
