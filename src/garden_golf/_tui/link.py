"""Between a screen of the game and the Textual screen that draws it."""

import time
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from textual.timer import Timer

from garden_golf._screens.screen import Screen
from garden_golf._screens.values import Action, Keepsake, Offer, Shown
from garden_golf._support.jobs import Job
from garden_golf._tui.base import GolfScreen
from garden_golf._tui.keys import Key

B = TypeVar("B")

_LONG_WAIT = 2.0  # seconds, after which a job says how far it has come
_ARROWS = {"left": "back", "right": "on"}


class Link(Generic[B]):
    """Passes actions in, runs the jobs that come out, and calls `draw` after each change."""

    def __init__(self, owner: GolfScreen, screen: Screen[B], draw: Callable[[], object]) -> None:
        self._owner, self.screen, self._draw = owner, screen, draw
        self.shown = screen.show()
        self._remark = ""  # on what has been saved or copied
        self._progress = ""
        self._job: Job | None = None
        self._pause: Timer | None = None

    @property
    def message(self) -> list[str]:
        shown = self.shown
        if question := shown.question:
            return [f"{question.text} Press y to {question.yes.lower()}, or any other key not to."]
        waiting = shown.waiting and f"{shown.waiting}{self._progress}"
        return [self._remark or waiting] if self._remark or waiting else list(shown.said)

    def start(self) -> None:
        if self.shown.refresh:
            self._owner.set_interval(self.shown.refresh, self.refresh)
        self._take(self.shown)

    def refresh(self) -> None:
        if self._owner.is_current and (shown := self.screen.show()) != self.shown:
            self._take(shown)

    def act(self, action: Action) -> None:
        """To ask for the same thing again is to confirm it."""
        question, self._remark = self.shown.question, ""
        is_agreed = question and question.asked_by == action
        self._take(self.screen.act(Action("confirm") if is_agreed else action))

    def press(self, key: str) -> bool:
        """Returns whether the key meant anything."""
        offer = self.shown.offer_for(key)
        if self.shown.question and (key == "y" or not offer):
            self.act(Action("confirm" if key == "y" else "cancel"))
            return key in ("y", "n")
        if offer:
            self.act(offer.action)
        return offer is not None

    def keys(self) -> list[Key]:
        """Those that get a button."""
        return [_key_of(offer) for offer in self.shown.offers if offer.rank != "hidden"]

    def keep(self, keepsake: Keepsake) -> None:
        from garden_golf._terminal.typed_files import keep_in

        if keepsake.file_name:
            self._remark = keep_in(self._owner.golfer.folder, keepsake)
        else:
            self._remark = self._owner.copy(keepsake.text)
        self._draw()

    def _take(self, shown: Shown[B]) -> None:
        self.shown, owner = shown, self._owner
        self._run(self.screen.job)
        self._draw()
        if shown.keepsake:
            self.keep(shown.keepsake)
        if shown.go and shown.go.back:
            owner.action_back()
        elif shown.go:
            owner.host.open(shown.go.route)

    def _run(self, job: Job | None) -> None:
        if job is self._job:
            return
        self._job, self._progress, began = job, "", time.monotonic()
        self._owner.stop_work()
        if self._pause:
            self._pause.stop()

        def report(share: float) -> None:
            if time.monotonic() - began > _LONG_WAIT:
                self._progress = f" {share:.0%}"
                self._draw()

        def finish(job: Job, result: object) -> None:
            self._take(self.screen.finish(job, result))

        if job and job.function:
            self._owner.start_work(job.run, partial(finish, job), self._owner.notify, report)
        elif job:
            self._pause = self._owner.set_timer(job.pause + 0.01, partial(finish, job, None))


def _key_of(offer: Offer) -> Key:
    if offer.action.verb == "back":
        return Key("escape", "back", "done", short="")
    label = _ARROWS.get(offer.key) or offer.label[0].lower() + offer.label[1:]
    short = "" if offer.key in _ARROWS else label.split()[0]
    return Key(offer.key, f"key('{offer.key}')", label, short=short, spare=offer.rank == "spare")
