"""Rounds of the player's own choosing."""

from dataclasses import replace

from garden_golf._boards.layout_file import parse_layout
from garden_golf._boards.reading import read_board
from garden_golf._courses.course import rules_of
from garden_golf._courses.course_file import read_course
from garden_golf._model.layout import GOLF, LAYOUTS, Layout, named_like
from garden_golf._model.rules import RULE_SETS, RuleChoice
from garden_golf._screens.screen import Context, Screen, one_of, switch_entry
from garden_golf._screens.values import Action, Entry, Shown
from garden_golf._support.checks import printable, read_deal_number
from garden_golf._support.jobs import Work, job

_RULES = {"": "The game's own"} | {r.name: r.name.capitalize() for r in RULE_SETS.values()}
_RECENT_ROUNDS = 20  # whose layouts are offered again


class FreePlayScreen(Screen[None]):
    """A board or a course keeps its rules, but for what is chosen here. A code keeps them all."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._layouts, self._choice = dict(LAYOUTS), RuleChoice()
        for round_ in self.golfer.rounds(_RECENT_ROUNDS):
            layout = round_.terms.layout
            if layout and not named_like(layout) and round_.kind != "sure":
                self._offer(replace(layout, rules=round_.terms.rules))
        self._chosen = GOLF.name

    def compose(self) -> Shown[None]:
        choice = self._choice
        ranks = choice.ranks.name if choice.ranks else ""
        game = [
            Entry(
                Action("layout", self._chosen),
                "Game",
                kind="choice",
                options=[(key, layout.title) for key, layout in self._layouts.items()],
            ),
            Entry(Action("rules", ranks), "Rules", kind="choice", options=[*_RULES.items()]),
            switch_entry(
                "must_play", "Must-play: draw only when nothing fits", bool(choice.must_play)
            ),
            switch_entry(
                "stock_bonus", "Stock bonus: a clear scores below zero", choice.stock_bonus is None
            ),
            self.switch("tour"),
            self.switch("clearable"),
        ]
        starts = [
            Entry(Action("quick"), "Play nine fresh deals"),
            Entry(Action("deal"), "A numbered deal", kind="line", tip="from 1 to 10^20"),
            Entry(Action("code"), "A friend's challenge code", kind="line", tip="GG1-… or GG2-…"),
            Entry(Action("course file"), "A course file", kind="file"),
            Entry(Action("board"), "A board file", kind="file"),
            Entry(Action("layout file"), "A layout file", kind="file", tip="nine fresh deals"),
        ]
        if "typed board" not in self.context.lacks:
            tip = "Talon: 8H 2C JH …\nFoundations: TH\nJD 5H KH AS 4H\n…"
            starts.append(Entry(Action("board"), "A typed board", kind="text", tip=tip))
        return Shown("quick", "Quick round", None, entries=[starts, game])

    def do(self, action: Action) -> None:
        if action.verb == "layout file":
            self._chosen = self._offer(parse_layout(action.data, printable(action.value)))
        golfer, choice, value = self.golfer, self._choice, action.value
        layout = self._layouts[self._chosen]
        rules = choice.over(layout.rules)
        match action.verb, value.partition("="):
            case "layout", _:
                self._chosen = one_of(value, self._layouts)
            case "rules", _:
                self._choice = choice._replace(ranks=RULE_SETS.get(one_of(value, _RULES)))
            case "switch", ("must_play", _, state):
                self._choice = choice._replace(must_play=state == "on" or None)
            case "switch", ("stock_bonus", _, state):
                self._choice = choice._replace(stock_bonus=None if state == "on" else False)
            case "quick" | "layout file", _:
                self.tee_off(golfer.start(quick=True, layout=layout, rules=rules))
            case "deal", _:
                self.tee_off(golfer.start(deal=read_deal_number(value), layout=layout, rules=rules))
            case "code", _:
                self.tee_off(golfer.start(code=value))
            case "board", _:
                # Its shape tells a board's layout, unless one other than the first is chosen.
                wanted = None if layout == GOLF else layout
                reading = read_board(action.data, printable(value), choice, wanted)
                self.tee_off(golfer.start(board=reading.position, name=value or None))
                self.context.handed_on += filter(None, [reading.warning])
            case "course file", _:
                self.begin(self._open_course(action), "Laying out the course…")
            case _:
                super().do(action)

    def _offer(self, layout: Layout) -> str:
        """Puts it among the games to choose from, and returns its key."""
        for key, known in self._layouts.items():
            if known == layout and (known.name, known.rules) == (layout.name, layout.rules):
                return key
        self._layouts[key := f"own {len(self._layouts)}"] = layout
        return key

    def _open_course(self, action: Action) -> Work[None]:
        course, notes = yield from job(read_course, action.data, printable(action.value))
        rules = None if self._choice.is_open else self._choice.over(rules_of(course))
        self.tee_off(self.golfer.start(course=course, rules=rules))
        self.context.handed_on += notes
