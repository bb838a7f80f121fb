"""The clubhouse and the menus behind it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from garden_golf._boards.reading import read_board_file
from garden_golf._courses import daily
from garden_golf._courses.course_file import load_course, shipped_name
from garden_golf._game.clubhouse import Clubhouse
from garden_golf._game.records import Records, RoundRecord
from garden_golf._game.round import Round
from garden_golf._model.layout import GOLF, LAYOUTS
from garden_golf._model.rules import CLASSIC, ONE_WAY, QUEENS, WRAP
from garden_golf._support.checks import read_deal_number
from garden_golf._terminal.canvas import Box, Canvas
from garden_golf._terminal.greens import draw_green
from garden_golf._terminal.guide import guide_page
from garden_golf._terminal.stats_page import stats_page
from garden_golf._tui.base import CanvasView
from garden_golf._tui.map_screen import MapScreen
from garden_golf._tui.pages import Entry, Menu, Page, Question
from garden_golf._words.sentences import counted

_ROUNDS_LISTED = 9
_SETTINGS = {
    "mark_fits": "Mark the cards that fit",
    "animation": "Animation",
    "four_colours": "Four-colour deck",
    "ascii": "ASCII only",
    "wrap_courses": "Wrap rules on courses",
    "tour": "Tour rules: an undo costs a stroke",
}


def _switch_label(label: str, is_on: bool) -> str:
    return f"[{'x' if is_on else ' '}] {label}"


def _path(text: str) -> Path:
    """No shell is there to expand `~`."""
    return Path.home() / text[2:] if text.startswith("~/") else Path(text)


class RoundMenu(Menu):
    @property
    def clubhouse(self) -> Clubhouse:
        return Clubhouse(self.host.progress, self.host.progress.settings.tour)

    def setting(self, name: str) -> Entry:
        progress = self.host.progress
        label = _switch_label(_SETTINGS[name], getattr(progress.settings, name))
        return Entry(label, partial(progress.switch, name))

    def play(self, round_: Round | None) -> None:
        if round_:
            self.host.open_round(round_)


class ClubhouseMenu(RoundMenu):
    def __init__(self) -> None:
        super().__init__("Garden Golf clubhouse")
        self._picture = CanvasView(self._draw_picture)

    def body(self) -> ComposeResult:
        self.options.styles.width, self._picture.styles.width = "2fr", "1fr"
        self._picture.styles.min_width = 26
        yield Horizontal(self.options, self._picture)

    def on_mount(self) -> None:
        self.set_interval(30, self.list_entries)  # for the countdown

    def on_resize(self) -> None:
        self._picture.display = self.size.width >= 80

    def entries(self) -> list[Entry | None]:
        progress = self.host.progress
        records, push = Records(progress), self.app.push_screen
        rules, number = progress.settings.course_rules, records.last_open_course()
        hours, minutes = divmod(int(daily.time_to_next_course().total_seconds()) // 60, 60)
        waiting = sorted(records.unfinished(), key=lambda each: each.holes == 1)
        waiting.sort(key=lambda each: each.id != records.rounds[0].id)
        unfinished = [self._carry_on(each) for each in waiting[:_ROUNDS_LISTED]]
        return [
            *unfinished,
            *[None] * bool(unfinished),
            Entry(
                f"Your course, number {number}: {shipped_name(number)}",
                lambda: self.play(self.clubhouse.next_course()),
            ),
            Entry("Course map", lambda: push(MapScreen(records))),
            Entry(
                f"Daily course: {hours}h {minutes:02}m left, "
                f"streak {counted(records.streak(), 'day')}",
                lambda: self.play(self.clubhouse.daily(None, rules)),
            ),
            Entry("Quick round, a deal or a file", lambda: push(FreePlayMenu())),
            None,
            Entry("Your record", lambda: push(Page("Your record", stats_page(records)))),
            Entry("Guide", lambda: push(Page("Guide", guide_page()))),
            Entry("Settings", lambda: push(SettingsMenu("Settings"))),
        ]

    def _carry_on(self, record: RoundRecord) -> Entry:
        done = f", {record.holes_done} of {record.holes} done" * (record.holes > 1)
        label = f"Carry on: {record.title}{done} ({record.game})"
        return Entry(label, lambda: self.play(self.clubhouse.carry_on(record.id)))

    def _draw_picture(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, self.host.palette, "lawn")
        draw_green(canvas, Box(0, 0, width, height), daily.today().toordinal() % 9, 19, 0.6)
        return canvas


class SettingsMenu(RoundMenu):
    def entries(self) -> list[Entry | None]:
        return [*map(self.setting, _SETTINGS)]


class FreePlayMenu(RoundMenu):
    def __init__(self) -> None:
        super().__init__("Quick round, a deal or a file")
        self._game, self._rules = GOLF, CLASSIC

    def entries(self) -> list[Entry | None]:
        rules = self._rules
        return [
            Entry("Quick round", lambda: self.play(self.clubhouse.quick(self._game, rules))),
            self._question("Numbered deal", "Which deal, from 1 to 10^20?", self._open_deal),
            self._question("Board file", "The path of a board file:", self._open_board),
            self._question("Course file", "The path of a course file:", self._open_course),
            None,
            Entry(f"Game:  {self._game.title}", self._next_layout),
            Entry(f"Rules: {rules.name.capitalize()}", self._next_rules),
            Entry(_switch_label("Must-play", rules.must_play), partial(self._flip, "must_play")),
            Entry(
                _switch_label("Stock bonus", rules.stock_bonus), partial(self._flip, "stock_bonus")
            ),
            self.setting("tour"),
        ]

    def _question(self, title: str, question: str, opener: Callable[[str], Round]) -> Entry:
        def ask() -> None:
            self.app.push_screen(Question(title, question, lambda text: self.play(opener(text))))

        return Entry(f"{title}…", ask)

    def _open_deal(self, text: str) -> Round:
        return self.clubhouse.numbered_deal(read_deal_number(text), self._game, self._rules)

    def _open_board(self, text: str) -> Round:
        # Rules left as they came belong to the game shown, which may not be the file's.
        rules = None if self._rules == self._game.rules else self._rules
        reading = read_board_file(_path(text), rules, None)
        if reading.warning:
            self.app.notify(reading.warning, severity="warning", timeout=15, markup=False)
        return self.clubhouse.board(reading.position, Path(text).name)

    def _open_course(self, text: str) -> Round:
        rules = None if self._rules == CLASSIC else self._rules
        return self.clubhouse.course_file(load_course(_path(text)), rules)

    def _next_layout(self) -> None:
        layouts = list(LAYOUTS.values())
        self._game = layouts[(layouts.index(self._game) + 1) % len(layouts)]
        self._rules = self._game.rules

    def _next_rules(self) -> None:
        order = (CLASSIC, QUEENS, WRAP, ONE_WAY)
        chosen = order[([each.name for each in order].index(self._rules.name) + 1) % len(order)]
        self._rules = replace(self._rules, name=chosen.name, table=chosen.table)

    def _flip(self, switch: str) -> None:
        rules = self._rules
        if switch == "must_play":
            self._rules = replace(rules, must_play=not rules.must_play)
        else:
            self._rules = replace(rules, stock_bonus=not rules.stock_bonus)
