"""The whole exchange with the page: a JSON object in, and one out. It has no thread."""

import time
from typing import NamedTuple, get_args

from garden_golf._game.golfer import Golfer
from garden_golf._screens.play import PlayScreen
from garden_golf._screens.routes import open_screen
from garden_golf._screens.screen import Context, Screen
from garden_golf._screens.values import Action, Shown, Verb
from garden_golf._support.errors import GardenGolfError
from garden_golf._support.jobs import Job
from garden_golf._web import pictures
from garden_golf._web.fields import Fields
from garden_golf._web.messages import Reply, ScreenReply
from garden_golf._web.replies import screen_reply
from garden_golf._words.wording import PICTURED

_ASKS = ("open", "look", "work", "act", "garden", "deck")
_LACKS = ("ascii", "own_background", "build")
_MOST_VISITS = 16  # One that is forgotten is opened again, at its route.


class Task(NamedTuple):
    """A job, and who waits for it."""

    visit: str
    screen: Screen[object]
    job: Job


class Exchange:
    def __init__(self, golfer: Golfer) -> None:
        self._golfer = golfer
        self._context = Context(golfer, PICTURED, "tap it", "tap the stock", _LACKS)
        self._screens: dict[str, Screen[object]] = {}  # by visit, the latest opened last
        self._order = 0

    def answer(self, message: object, data: bytes | None = None) -> Reply | Task:
        """`data` is a file that goes with an action. Raises BadMessageError.

        The reply to a task comes from `finish`.
        """
        fields = Fields(message)
        try:
            match ask := fields.choice("ask", _ASKS):
                case "deck":
                    return pictures.deck(self._golfer.settings.four_colours)
                case "garden":
                    return pictures.garden(fields)
            visit, route = fields.need("visit", str)[:40], fields.need("route", str)
            if ask == "open":
                self._screens.pop(fields.get("left", str) or visit, None)
            screen = self._screen(visit, route)
            if ask == "act":
                return self._act(screen, fields, data)
            if ask == "work" and screen.job:
                return Task(visit, screen, screen.job)
            return self._reply(screen, screen.show())
        except (GardenGolfError, MemoryError) as error:
            return {"error": PICTURED.error(error)}

    def is_wanted(self, task: Task) -> bool:
        return task.screen.job is task.job and self._screens.get(task.visit) is task.screen

    def finish(self, task: Task, result: object) -> Reply:
        """The result of a task that is no longer wanted is not looked at."""
        screen = task.screen
        try:
            shown = screen.finish(task.job, result) if self.is_wanted(task) else screen.show()
            return self._reply(screen, shown)
        except (GardenGolfError, MemoryError) as error:
            return {"error": PICTURED.error(error)}

    def _screen(self, visit: str, route: str) -> Screen[object]:
        if (screen := self._screens.get(visit)) is None:
            self._screens[visit] = screen = open_screen(self._context, route)
        if len(self._screens) > _MOST_VISITS:
            del self._screens[next(iter(self._screens))]
        if isinstance(screen, PlayScreen):
            self._golfer.resume()  # The page follows the last round played, here or elsewhere.
        return screen

    def _act(self, screen: Screen[object], fields: Fields, data: bytes | None) -> ScreenReply:
        verb: Verb = fields.choice("verb", get_args(Verb))
        action = Action(verb, fields.get("value", str) or "", data or b"")
        if fields.need("turn", str) != screen.turn:
            return self._reply(screen, screen.show(), stale=True)
        return self._reply(screen, screen.act(action))

    def _reply(
        self, screen: Screen[object], shown: Shown[object], stale: bool = False
    ) -> ScreenReply:
        # By the clock, so that it goes on rising after a restart.
        self._order = max(self._order + 1, time.time_ns() // 1000)
        return screen_reply(screen, shown, self._order, stale)
