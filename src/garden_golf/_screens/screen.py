"""What every screen does: take an action, hand out a job, and say what to show."""

import datetime
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from garden_golf._analysis.review import Review
from garden_golf._courses import daily
from garden_golf._courses.sure_holes import read_sure_hole
from garden_golf._courses.topiary import TOPIARY
from garden_golf._game.golfer import Golfer
from garden_golf._screens.values import Action, Entry, Go, Keepsake, Offer, Question, Shown
from garden_golf._support.checks import quoted
from garden_golf._support.errors import ArgumentError, GardenGolfError, IllegalMoveError
from garden_golf._support.jobs import Job, Work
from garden_golf._words.guide import SETTING_LABELS
from garden_golf._words.reasons import Comparison, comparison_of
from garden_golf._words.wording import Voice

B = TypeVar("B", covariant=True)

BACK = Offer(Action("back"), "Done")
STEPS = (
    Offer(Action("step", "-1"), "Move before", "left"),
    Offer(Action("step", "1"), "Move after", "right"),
)
PAGE_ONLY = ("typed board", "sound", "left_hand")


@dataclass
class Context:
    """What the screens of one front end share.

    `pick` and `draw` tell a newcomer how to play a card and to draw. `lacks` names the settings
    and the entries that it has no use for. `warn` takes the record's notices, which
    are otherwise said.
    """

    golfer: Golfer
    voice: Voice
    pick: str
    draw: str
    lacks: tuple[str, ...] = ()
    warn: Callable[[str], object] | None = None
    reviews: list[Review] = field(default_factory=list)  # the latest few
    handed_on: list[str] = field(default_factory=list)  # for the next table to say


class Screen(ABC, Generic[B]):
    """After each call, the front end runs `job` if there is one, and gives `finish` its result."""

    parent = "home"

    def __init__(self, context: Context) -> None:
        self.context, self.golfer, self.voice = context, context.golfer, context.voice
        self.job: Job | None = None
        self._work: Work[None] | None = None
        self._notices: list[str] = []
        self._question: tuple[Question, Callable[[], object]] | None = None
        self.said: list[str] = []
        self.comparison: Comparison | None = None  # It goes with what is said.
        self.is_refusal = False
        self.waiting = self.news = ""
        self.go: Go | None = None
        self.keepsake: Keepsake | None = None

    @property
    def turn(self) -> str:
        """It changes when an action that was meant for what was shown should no longer be done."""
        return ""

    @abstractmethod
    def compose(self) -> Shown[B]:
        """The parts that are this screen's own."""

    def show(self) -> Shown[B]:
        shown, saved = self.compose(), self.golfer.saved
        for notice in self.golfer.notices():
            (self.context.warn or self._notices.append)(notice)
        shown = shown._replace(
            said=(*self._notices, *self.said),
            is_refusal=self.is_refusal,
            waiting=self.waiting,
            question=self._question and self._question[0],
            warnings=() if saved else ("NOT SAVED",),
            news=self.news,
            go=self.go,
            keepsake=self.keepsake,
        )
        self.news, self.go, self.keepsake = "", None, None
        return shown

    def act(self, action: Action) -> Shown[B]:
        asked, self._question, self._notices = self._question, None, []
        if self.is_refusal:
            self.say()
        try:
            if action.verb not in ("confirm", "cancel"):
                self.do(action)
            elif asked and action.verb == "confirm":
                asked[1]()
        except GardenGolfError as error:
            self._refuse(error)
        return self.show()

    def finish(self, job: Job, result: object) -> Shown[B]:
        """A result that is no longer wanted changes nothing."""
        if job is self.job:
            self._carry_on(result)
        return self.show()

    def do(self, action: Action) -> None:
        """What can be done anywhere. A screen adds its own actions."""
        golfer, value = self.golfer, action.value
        match action.verb:
            case "go":
                self.go = Go(value)
            case "back":
                self.stop()
                self.go = Go(self.parent, back=True)
            case "switch":
                name, _, state = value.partition("=")
                golfer.change_settings(**{one_of(name, SETTING_LABELS): state == "on"})
            case "resume":
                self.tee_off(golfer.resume(value))
            case "course" if value == TOPIARY:
                self.tee_off(golfer.start(course=TOPIARY))
            case "course":
                course, _, hole = value.partition("/")
                self.tee_off(
                    golfer.start(course=number(course), hole=number(hole) if hole else None)
                )
            case "daily":
                self.tee_off(golfer.start(daily=date(value)))
            case "sure":
                self.tee_off(golfer.start(sure=read_sure_hole(value)))
            case _:
                raise IllegalMoveError("that cannot be done here")

    def tee_off(self, card: object) -> None:
        if card is None:
            raise IllegalMoveError("there is no such round")
        self.go = Go("play")

    def say(self, *lines: str) -> None:
        self.said, self.comparison, self.is_refusal = list(lines), None, False

    def explain(self, lines: list[str], result: object, is_yours: bool = False) -> None:
        """Says the `lines` about an `Advice` or a `Judgement`, and shows its two runs."""
        self.say(*lines)
        self.comparison = comparison_of(result, is_yours, self.golfer.settings.show_risk)

    def ask(self, question: Question, then: Callable[[], object]) -> None:
        self._question = question, then

    def begin(self, work: Work[None], waiting: str = "") -> None:
        """In place of any other."""
        self._work, self.waiting = work, waiting
        self._carry_on(None)

    def stop(self) -> None:
        self._work, self.job, self.waiting = None, None, ""

    def switch(self, name: str) -> Entry:
        is_on = getattr(self.golfer.settings, name)
        return switch_entry(name, SETTING_LABELS[name], is_on)

    def _carry_on(self, result: object) -> None:
        assert self._work is not None
        try:
            self.job = self._work.send(result)
        except StopIteration:
            self.stop()
        except (GardenGolfError, MemoryError) as error:
            self.stop()
            self._refuse(error)

    def _refuse(self, error: Exception) -> None:
        self.say(self.voice.error(error))
        self.is_refusal = True


Opener = Callable[[Context], Screen[object]]


def switch_entry(name: str, label: str, is_on: bool) -> Entry:
    """Its action names the new state, so that doing it twice is the same as once."""
    action = Action("switch", f"{name}={'off' if is_on else 'on'}")
    return Entry(action, label, kind="switch", is_on=is_on)


def go(route: str) -> Action:
    return Action("go", route)


def number(text: str) -> int:
    digits = text.removeprefix("-")
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 10):
        raise ArgumentError(f"{quoted(text)} is not a number that can be used here")
    return int(text)


def date(text: str) -> datetime.date:
    """By default, today."""
    try:
        return datetime.date.fromisoformat(text) if text else daily.today()
    except ValueError:
        raise ArgumentError(f"{quoted(text)} is not a date") from None


def one_of(name: str, known: Mapping[str, object]) -> str:
    if name not in known:
        raise ArgumentError(f"{quoted(name)} is not one of {', '.join(filter(None, known))}")
    return name
