import pickle

import pytest

from garden_golf._screens.routes import open_screen
from garden_golf._screens.screen import Context
from garden_golf._screens.values import Action
from garden_golf._words.wording import PICTURED


class Player:
    """The least front end. Every job, and every result, goes through a pickle."""

    def __init__(self, golfer):
        self.context = Context(golfer, PICTURED, "tap it", "tap the stock")
        self.screen = self.shown = None

    def open(self, route, wait=True):
        self.screen = open_screen(self.context, route)
        return self._take(self.screen.show(), wait)

    def act(self, verb, value="", data=b"", wait=True):
        return self._take(self.screen.act(Action(verb, value, data)), wait)

    def press(self, key, wait=True):
        return self.act(*self.shown.offer_for(key).action, wait=wait)

    def choose(self, words, value=None, data=b""):
        entries = (entry for group in self.shown.entries for entry in group)
        verb, own, _ = next(e.action for e in entries if words in f"{e.label} {e.about}")
        return self.act(verb, own if value is None else value, data)

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            self.act("move", move)
        return self.shown

    def step(self):
        """One job."""
        job = self.screen.job
        result = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job)).run()))
        return self._take(self.screen.finish(job, result), wait=False)

    @property
    def said(self):
        return " ".join(self.shown.said)

    def _take(self, shown, wait):
        self.shown = shown
        if shown.go:
            return self.open(shown.go.route, wait)
        while wait and self.screen.job:
            self.step()
        return self.shown


@pytest.fixture
def player(golfer, quick_caddie):
    return Player(golfer)
