"""Every message between the page and Python. `make lint-page` checks the page against them."""

from typing import Literal, NotRequired, TypedDict

from garden_golf._screens.values import Verb

Point = tuple[float, float]


class ActionData(TypedDict):
    verb: Verb
    value: str


class GreenData(TypedDict):
    """It has one of `course`, `date` and `name`."""

    course: NotRequired[int]
    date: NotRequired[str]
    name: NotRequired[str]
    green: str
    number: int


# What the page asks


class ScreenRequest(TypedDict):
    """`open` begins a `visit` to the screen at `route`, and ends the one that was `left`. `look`
    shows it again, and `work` does its job. An `act` is for the `turn` that was shown, so a
    repeated or stale one does nothing."""

    ask: Literal["open", "look", "work", "act"]
    visit: str
    route: str
    left: NotRequired[str]
    turn: NotRequired[str]
    verb: NotRequired[Verb]
    value: NotRequired[str]


class GardenRequest(GreenData):
    ask: Literal["garden"]
    shape: int  # its width, in hundredths of its height


class DeckRequest(TypedDict):
    ask: Literal["deck"]


# What it is told


class Failure(TypedDict):
    error: str


class DeckReply(TypedDict):
    """A card's `height`, and that of its `index`, are in card widths. The last card is the back."""

    cards: list[str]
    height: float
    index: float


class GardenReply(TypedDict):
    svg: str
    about: str
    tee: Point
    cup: Point
    ball: float


class OfferData(TypedDict):
    action: ActionData
    label: str
    key: str
    rank: str
    enabled: bool


class EntryData(TypedDict):
    action: ActionData
    label: str
    about: str
    kind: Literal["button", "switch", "choice", "line", "text", "file"]
    tip: str
    icon: str
    is_on: bool
    options: list[tuple[str, str]]


class QuestionData(TypedDict):
    text: str
    yes: str
    no: str


class GoData(TypedDict):
    route: str
    back: bool


class KeepsakeData(TypedDict):
    text: str
    file_name: str


class SpotData(TypedDict):
    """A place, the pile or the stock. `fits` lets the page move a card before it is answered."""

    picture: int | None
    name: str
    move: str
    key: str
    gone: bool
    free: bool
    fits: bool
    marks: list[str]


class PlanData(TypedDict):
    """A way to lay the cards out, in hundredths of a card's width.

    Each spot is a card's left, top and turn; its row; and the left and top of its index.
    """

    width: float
    height: float
    worth: float
    spots: list[list[float]]


class CardsData(TypedDict):
    """The page takes the plan that suits its room. A card that is chosen `stays` in a lesson."""

    cards: list[SpotData]
    plans: list[PlanData]
    crowded: bool
    set_aside: int
    stays: bool
    pile: SpotData
    stock: SpotData | None
    stock_left: int
    unseen: list[tuple[str, int]] | None  # each rank still to come, and how many of it


class HoleData(TypedDict):
    number: int
    par: int
    score: int | None
    mark: str | None
    standing: str
    stars: str
    helped: bool
    rival: str | None


class TotalData(TypedDict):
    par: int
    score: int | None
    over: str
    stars: str
    rival: int | None


class ScorecardData(TypedDict):
    aim: str  # "par", or "target" past exact solving
    index: int | None
    holes: list[HoleData]
    total: TotalData


class StudyData(TypedDict):
    index: int
    last: int
    chart: str
    sum: list[list[str]]


class RunCardData(TypedDict):
    label: str
    name: str
    suit: str
    named: bool


class RunData(TypedDict):
    label: str
    cards: list[RunCardData]
    rest: str


class ComparisonData(TypedDict):
    """The best run, and a worse. `legend` is for the mark on the named cards, if any has it."""

    runs: list[RunData]
    legend: str


class TableBody(TypedDict):
    kind: Literal["table"]
    table: CardsData
    garden: GreenData
    rolled: float
    sign: list[str]
    run: int
    banner: str
    stars: str
    lesson: list[str]
    comparison: ComparisonData | None
    cheer: bool
    scorecard: ScorecardData | None
    study: StudyData | None


class CardBody(TypedDict):
    kind: Literal["card"]
    garden: GreenData
    scorecard: ScorecardData
    total: str
    medal: str | None
    earned: list[str]
    sum: list[list[str]]
    share: str
    link: str | None  # the route at which a friend plays the same
    code: str | None
    svg: str


class HomeBody(TypedDict):
    kind: Literal["home", "course"]
    garden: GreenData


class StopData(TypedDict):
    open: bool
    medal: str | None
    stars: int | None
    emblem: str


class MapBody(TypedDict):
    kind: Literal["map"]
    stops: list[StopData]


class DayData(TypedDict):
    day: int
    today: bool
    result: str


class CalendarBody(TypedDict):
    kind: Literal["calendar"]
    month: str
    weeks: list[list[DayData | None]]
    before: str
    after: str | None


class HandicapData(TypedDict):
    words: str
    chart: str | None


class LeakData(TypedDict):
    """`practice` and `example` are routes."""

    title: str
    about: str
    share: float  # of the worst
    practice: str
    example: str


class RecordBody(TypedDict):
    kind: Literal["record"]
    headings: list[str]
    tallies: list[list[str]]
    sure: str
    handicaps: list[HandicapData]
    leaks: list[LeakData]


class GuideBody(TypedDict):
    kind: Literal["guide"]
    sections: list[tuple[str, list[str]]]
    note: str


class ListBody(TypedDict):
    kind: Literal["list"]


Body = TableBody | CardBody | HomeBody | MapBody | CalendarBody | RecordBody | GuideBody | ListBody


class ScreenReply(TypedDict):
    """`order` goes up with each reply. With a `job`, the page waits so many seconds and asks for
    it to be done. `stale` says that an action was not done, since its turn had passed."""

    order: int
    turn: str
    stale: bool
    job: float | None
    settings: dict[str, bool]
    route: str
    title: str
    detail: str
    body: Body
    offers: list[OfferData]
    entries: list[list[EntryData]]
    refresh: float
    said: list[str]
    is_refusal: bool
    waiting: str
    question: QuestionData | None
    spoken: str
    go: GoData | None
    keepsake: KeepsakeData | None


Reply = ScreenReply | GardenReply | DeckReply | Failure
