"""The whole exchange with the page: a JSON object in, and one out."""

import threading
import time
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import get_args

from garden_golf._game.golfer import Golfer
from garden_golf._screens.places import open_screen
from garden_golf._screens.play import PlayScreen
from garden_golf._screens.screen import Context, Screen
from garden_golf._screens.values import Action, Shown, Verb
from garden_golf._support.errors import GardenGolfError
from garden_golf._support.jobs import Job
from garden_golf._support.platform import give_way
from garden_golf._web import pictures
from garden_golf._web.fields import Fields
from garden_golf._web.messages import Reply, ScreenReply
from garden_golf._web.replies import screen_reply
from garden_golf._words.wording import PICTURED

_ASKS = ("open", "look", "work", "act", "garden", "deck")
_LACKS = ("ascii", "own_background", "build")
_MOST_TABS = 16  # One that is forgotten is opened again, at its place.
_MOST_WAITING = 4


class BusyError(Exception):
    """Too much has been asked of the caddie at once."""


class Session:
    """Any number of threads may call `answer`. Jobs are done one at a time, which bounds their
    memory, and a move never waits for one."""

    def __init__(self, golfer: Golfer) -> None:
        self._golfer = golfer
        self._context = Context(golfer, PICTURED, "tap it", "tap the stock", _LACKS)
        self._tabs: dict[str, Screen[object]] = {}  # the latest opened last
        self._lock = threading.Lock()
        self._order = time.time_ns() // 1000  # so that it goes on rising after a restart
        self._caddie = ThreadPoolExecutor(1, "caddie", give_way)
        self._room = threading.Semaphore(_MOST_WAITING)
        self._is_stopped = False

    def stop(self) -> None:
        """Drop the jobs in hand, and any later ones. A signal handler may call this."""
        self._is_stopped = True

    def answer(self, message: object, data: bytes | None = None) -> Reply:
        """`data` is a file that goes with an action. Raises BadMessageError or BusyError."""
        fields = Fields(message)
        try:
            match ask := fields.choice("ask", _ASKS):
                case "deck":
                    return pictures.deck(self._golfer.settings.four_colours)
                case "garden":
                    return pictures.garden(fields)
            tab, place = fields.need("tab", str)[:40], fields.need("place", str)
            with self._lock:
                screen = self._screen(tab, place, afresh=ask == "open")
                if ask == "act":
                    return self._act(screen, fields, data)
                if ask != "work" or (job := screen.job) is None:
                    return self._reply(screen, screen.show())
            return self._work(tab, screen, job)
        except (GardenGolfError, MemoryError) as error:
            return {"error": PICTURED.error(error)}

    def _screen(self, tab: str, place: str, afresh: bool) -> Screen[object]:
        screen = None if afresh else self._tabs.get(tab)
        if screen is None:
            self._tabs.pop(tab, None)
            self._tabs[tab] = screen = open_screen(self._context, place)
        if len(self._tabs) > _MOST_TABS:
            del self._tabs[next(iter(self._tabs))]
        if isinstance(screen, PlayScreen):
            self._golfer.resume()  # The page follows the last round played, here or in a terminal.
        return screen

    def _act(self, screen: Screen[object], fields: Fields, data: bytes | None) -> ScreenReply:
        verb: Verb = fields.choice("verb", get_args(Verb))
        action = Action(verb, fields.get("value", str) or "", data or b"")
        if fields.need("turn", str) != screen.turn:
            return self._reply(screen, screen.show(), stale=True)
        return self._reply(screen, screen.act(action))

    def _work(self, tab: str, screen: Screen[object], job: Job) -> ScreenReply:
        def check(_share: float) -> None:
            if self._is_stopped or screen.job is not job or self._tabs.get(tab) is not screen:
                raise CancelledError

        def run() -> ScreenReply:
            check(0.0)
            result = job.run(check)
            with self._lock:
                return self._reply(screen, screen.finish(job, result))

        if not self._room.acquire(blocking=False):
            raise BusyError("the caddie is busy; ask again in a moment")
        try:
            return self._caddie.submit(run).result()
        except CancelledError:
            if self._is_stopped:
                raise BusyError("the server is stopping") from None
            with self._lock:
                return self._reply(screen, screen.show())
        finally:
            self._room.release()

    def _reply(
        self, screen: Screen[object], shown: Shown[object], stale: bool = False
    ) -> ScreenReply:
        self._order += 1
        return screen_reply(screen, shown, self._order, stale)
