"""The pictures that the page asks for once and keeps."""

import datetime
from functools import cache

from garden_golf._courses.course_file import SHIPPED_COURSES
from garden_golf._model.cards import CARDS, Card
from garden_golf._scenery.choice import GardenKey, backdrop_for
from garden_golf._svg.cards import HEIGHT, INDEX_HEIGHT, WIDTH, card_svg
from garden_golf._svg.garden import ball_radius, ball_track, garden_svg
from garden_golf._web.fields import Fields
from garden_golf._web.messages import DeckReply, GardenReply, GreenData

_DECK = (*CARDS, *(Card(rank) for rank in range(1, 14)), None)
_NUMBER_OF = {card: number for number, card in enumerate(_DECK)}
_WIDTH = 600
_NARROWEST, _WIDEST = 32, 2400  # hundredths of the height


def picture_number(card: Card | None) -> int:
    """Its place in `deck`. None is the back."""
    return _NUMBER_OF[card]


@cache
def deck(four_colours: bool) -> DeckReply:
    cards = [card_svg(card, four_colours) for card in _DECK]
    return {"cards": cards, "height": HEIGHT / WIDTH, "index": INDEX_HEIGHT / WIDTH}


def garden_request(key: GardenKey, hole_name: str, number: int) -> GreenData:
    """What the page sends back, with a shape, to get that green."""
    if isinstance(key, datetime.date):
        return {"date": str(key), "green": hole_name, "number": number}
    if isinstance(key, int):
        return {"course": key, "green": hole_name, "number": number}
    return {"name": key, "green": hole_name, "number": number}


def garden(message: Fields) -> GardenReply:
    key: GardenKey | None = message.date("date") or message.get("name", str)
    if key is None:
        key = message.number("course", 1, SHIPPED_COURSES)
    backdrop = backdrop_for(key, message.need("green", str), message.number("number", 1, 999))
    height = _WIDTH * 100 / message.number("shape", _NARROWEST, _WIDEST)
    tee, cup = ((x / _WIDTH, y / height) for x, y in ball_track(_WIDTH, height))
    return {
        "svg": garden_svg(*backdrop, _WIDTH, height),
        "about": backdrop.garden.description,
        "tee": tee,
        "cup": cup,
        "ball": 2 * ball_radius(_WIDTH, height) / _WIDTH,
    }
