"""The whole exchange with the page: a JSON object in, and one out."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from garden_golf._game.golfer import Golfer
from garden_golf._support.errors import GardenGolfError
from garden_golf._support.platform import give_way
from garden_golf._web import pictures
from garden_golf._web.clubhouse import Clubhouse
from garden_golf._web.coaching import Coaching
from garden_golf._web.message import Message, Reply
from garden_golf._web.playing import Playing
from garden_golf._words.wording import PICTURED

Handler = Callable[[Message], Reply]

_MOST_WAITING = 4


class BusyError(Exception):
    """Too much has been asked of the caddie at once."""


class Session:
    """Any number of threads may call `answer`. The caddie does one thing at a time, which bounds
    its memory, and a move never waits for it."""

    def __init__(self, golfer: Golfer) -> None:
        playing, coaching, clubhouse = Playing(golfer), Coaching(golfer), Clubhouse(golfer)
        caddie = ThreadPoolExecutor(1, "caddie", give_way)
        for_caddie, for_coach = (threading.Semaphore(_MOST_WAITING) for _ in range(2))
        quick: dict[str, Handler] = {
            "where": playing.where,
            "round": playing.show,
            "start": playing.start,
            "act": playing.act,
            "deck": lambda _: pictures.deck(golfer.settings.four_colours),
            "garden": pictures.garden,
            "home": clubhouse.home,
            "map": clubhouse.course_map,
            "calendar": clubhouse.calendar,
            "card": clubhouse.card,
            "record": clubhouse.record,
            "guide": clubhouse.guide,
            "settings": clubhouse.settings,
        }
        slow: dict[str, Handler] = {
            "hint": playing.hint,
            "peek": playing.peek,
            "study": coaching.open_study,
            "step": coaching.step,
            "explain": coaching.explain,
            "practice": coaching.practise,
            "answer": coaching.answer,
        }
        # The coach already rates one hole at a time, and a hint should not wait for nine.
        rating: dict[str, Handler] = {
            "rate": playing.rate,
            "split": clubhouse.split,
            "handicaps": clubhouse.handicaps,
        }
        self._handlers = (
            quick
            | {name: _queued(_in_turn(each, caddie), for_caddie) for name, each in slow.items()}
            | {name: _queued(each, for_coach) for name, each in rating.items()}
        )

    def answer(self, fields: object) -> Reply:
        """Raises BadMessageError or BusyError. What a player can get wrong is an `error` reply."""
        message = Message(fields)
        try:
            return message.choice("ask", self._handlers)(message)
        except (GardenGolfError, MemoryError) as error:
            return {"error": PICTURED.error(error)}


def _in_turn(handler: Handler, worker: ThreadPoolExecutor) -> Handler:
    return lambda message: worker.submit(handler, message).result()


def _queued(handler: Handler, places: threading.Semaphore) -> Handler:
    def run(message: Message) -> Reply:
        if not places.acquire(blocking=False):
            raise BusyError("the caddie is busy; ask again in a moment")
        try:
            return handler(message)
        finally:
            places.release()

    return run
