"""Rounds of the player's own choosing."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from garden_golf._boards.reading import load_board
from garden_golf._courses.course import layout_of
from garden_golf._courses.course_file import load_course
from garden_golf._model.layout import GOLF, LAYOUTS, Layout
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS, WRAP, Rules
from garden_golf._support.checks import read_deal_number
from garden_golf._tui.pages import Entry, Menu, Question
from garden_golf._tui.settings_menu import setting_entry, switch_label

_RULE_CHOICES = (None, CLASSIC, QUEENS, WRAP, ONE_WAY)


def typed_path(text: str) -> Path:
    """No shell is there to expand `~`."""
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


class FreePlayMenu(Menu):
    """The rules shown are the rules played, whatever is opened."""

    def __init__(self) -> None:
        super().__init__("Quick round, a deal, a code or a file")
        self._layout_chosen: Layout = GOLF
        self._rules: Rules | None = None
        self._switches = {"must_play": False, "stock_bonus": True}

    def entries(self) -> list[Entry | None]:
        rules = self._rules.name.capitalize() if self._rules else "the usual ones"
        return [
            Entry("Quick round", lambda: self.play(self._quick_round)),
            self._question("Numbered deal", "Which deal, from 1 to 10^20?", self._open_deal),
            self._question("Challenge code", "Paste your friend's code:", self._open_code),
            self._question("Board file", "The path of a board file:", self._open_board),
            self._question("Course file", "The path of a course file:", self._open_course),
            None,
            Entry(f"Game:  {self._layout_chosen.title}", self._next_layout),
            Entry(f"Rules: {rules}", self._next_rules),
            self._switch("must_play", "Must-play"),
            self._switch("stock_bonus", "Stock bonus"),
            setting_entry(self.golfer, "tour"),
            setting_entry(self.golfer, "clearable"),
        ]

    def _question(self, title: str, question: str, start: Callable[[str], object]) -> Entry:
        def answered(text: str) -> None:
            start(text)
            self.host.show_round()

        return Entry(f"{title}…", lambda: self.app.push_screen(Question(title, question, answered)))

    def _switch(self, name: str, label: str) -> Entry:
        is_on = self._switches[name]
        return Entry(switch_label(label, is_on), lambda: self._switches.update({name: not is_on}))

    def _rules_for(self, layout: Layout) -> Rules | None:
        """None leaves it to the golfer."""
        must_play, stock_bonus = self._switches.values()
        if self._rules is None and not must_play and stock_bonus:
            return None
        return replace(self._rules or layout.rules, must_play=must_play, stock_bonus=stock_bonus)

    def _quick_round(self) -> object:
        layout = self._layout_chosen
        return self.golfer.start(quick=True, layout=layout, rules=self._rules_for(layout))

    def _open_deal(self, text: str) -> None:
        layout = self._layout_chosen
        self.golfer.start(deal=read_deal_number(text), layout=layout, rules=self._rules_for(layout))

    def _open_code(self, text: str) -> None:
        self.golfer.start(code=text, rules=self._rules_for(self._layout_chosen))

    def _open_board(self, text: str) -> None:
        board = load_board(typed_path(text))
        self.golfer.start(board=board, name=Path(text).name, rules=self._rules_for(board.layout))

    def _open_course(self, text: str) -> None:
        course = load_course(typed_path(text))
        self.golfer.start(course=course, rules=self._rules_for(layout_of(course)))

    def _next_layout(self) -> None:
        layouts = list(LAYOUTS.values())
        self._layout_chosen = layouts[(layouts.index(self._layout_chosen) + 1) % len(layouts)]

    def _next_rules(self) -> None:
        self._rules = _RULE_CHOICES[(_RULE_CHOICES.index(self._rules) + 1) % len(_RULE_CHOICES)]
