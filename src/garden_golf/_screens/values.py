"""What a front end gives a screen, and what it gets back."""

import datetime
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from garden_golf._game.handicap import Handicap
from garden_golf._game.leaks import Leak
from garden_golf._game.records import Record, RoundRecord
from garden_golf._game.scorecard import Scorecard
from garden_golf._game.study import Study
from garden_golf._model.cards import Card
from garden_golf._model.view import DRAW, View
from garden_golf._scenery.choice import GardenKey
from garden_golf._scenery.trail import Medal, Stop
from garden_golf._words.reasons import Comparison

B = TypeVar("B", covariant=True)

Verb = Literal[
    "go", "back", "confirm", "cancel", "switch", "resume", "course", "daily", "sure",  # anywhere
    "move", "undo", "redo", "restart", "next", "hint", "peek",
    "step", "seek", "mistake", "better", "exact", "pause", "guide", "retry",
    "replay", "copy", "discard", "export", "import",
    "layout", "rules", "quick", "deal", "code", "board", "course file", "layout file",
]  # fmt: skip


class Action(NamedTuple):
    """`data` is the contents of a file, which the front end has read; `value` is then its name."""

    verb: Verb
    value: str = ""
    data: bytes = b""


class Offer(NamedTuple):
    """A button. A `spare` one goes first when there is no room; a `hidden` one is only a key."""

    action: Action
    label: str
    key: str = ""
    rank: Literal["main", "usual", "spare", "hidden"] = "usual"
    enabled: bool = True


class Entry(NamedTuple):
    """One of a list. What the player types or chooses goes into its action's value, or its data.

    `about` belongs with the label, and `tip` is for where there is room.
    """

    action: Action
    label: str
    about: str = ""
    kind: Literal["button", "switch", "choice", "line", "text", "file"] = "button"
    tip: str = ""
    icon: str = ""
    is_on: bool = False
    options: Sequence[tuple[str, str]] = ()  # of a choice: each value, and its label


class Question(NamedTuple):
    """It is answered with `confirm`, and any other action drops it."""

    text: str
    yes: str
    no: str
    asked_by: Action


class Go(NamedTuple):
    """To another screen. A front end that keeps a history may just go `back` in it."""

    route: str
    back: bool = False


class Keepsake(NamedTuple):
    """Text for the player to keep: in a file of that name, or with none on the clipboard."""

    text: str
    file_name: str = ""


class Green(NamedTuple):
    """Which picture goes with a hole, as `backdrop_for` takes it."""

    garden: GardenKey
    name: str
    number: int


class Shown(NamedTuple, Generic[B]):
    """A screen as it stands. `route` opens it again. The last three are given only once."""

    route: str
    title: str
    body: B
    detail: str = ""
    notes: Sequence[str] = ()
    offers: Sequence[Offer] = ()
    entries: Sequence[Sequence[Entry]] = ()  # in groups
    refresh: float = 0.0  # seconds after which it may have changed by itself
    said: Sequence[str] = ()
    is_refusal: bool = False
    waiting: str = ""  # what the job in hand is for, if that is worth saying
    question: Question | None = None
    warnings: Sequence[str] = ()  # for the heading
    news: str = ""  # what has just happened, for whoever cannot see it
    go: Go | None = None
    keepsake: Keepsake | None = None

    def offer_for(self, key: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.key == key), None)


class Moved(NamedTuple):
    """What to animate and to cheer. `move` is empty if no card has gone anywhere."""

    before: View
    move: str
    is_a_moment: bool = False


class Table(NamedTuple):
    """The cards. `sign` stands in the garden, and `brief` is the least of it that must be seen."""

    view: View
    green: Green
    rolled: float  # how far the ball has come
    sign: Sequence[str]
    brief: Sequence[str] = ()
    advised: str | None = None
    played: str | None = None
    comparison: Comparison | None = None
    mark_fits: bool = False
    show_unseen: bool = False
    run: tuple[Card, ...] = ()
    banner: str = ""
    stars: int = 0  # once the hole is finished
    lesson: Sequence[str] = ()  # for a newcomer, the most needed line first
    panel: Scorecard | Study | None = None
    moved: Moved | None = None

    @property
    def worse(self) -> str | None:
        """The move to mark as worse than `advised`: the player's, or else a card that tempts."""
        if self.played != self.advised and self.played:
            return self.played
        rival = self.comparison.worse.move if self.comparison and self.advised else DRAW
        return None if rival == DRAW else rival

    @property
    def named_places(self) -> tuple[int, ...]:
        return self.comparison.named if self.comparison else ()


class Summary(NamedTuple):
    """A finished round. `split` has a figure and its meaning on each line."""

    card: Scorecard
    green: Green
    total: str
    medal: Medal | None
    earned: Sequence[str]
    split: Sequence[str]
    share: str
    code: str | None


class Trail(NamedTuple):
    """The course map. `stars` are the most earned on each hole of the `chosen` course."""

    stops: Sequence[Stop]
    chosen: Stop
    stars: Sequence[int]


class Month(NamedTuple):
    chosen: datetime.date
    today: datetime.date
    official: dict[datetime.date, RoundRecord]
    about: str


class Standing(NamedTuple):
    record: Record
    handicaps: tuple[Handicap, ...]
    leaks: tuple[Leak, ...]
