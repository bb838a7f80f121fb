"""Layouts: which cards cover which."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from graphlib import CycleError, TopologicalSorter
from itertools import islice
from typing import Any, Literal, get_args

from garden_golf._model.geometry import Site, column_sites, graph_sites
from garden_golf._model.poses import Pose, as_pose
from garden_golf._model.rules import CLASSIC, QUEENS, WRAP, Rules, as_rules
from garden_golf._support.checks import instance, items, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.lazy import lazy

AcePlace = Literal["shuffled", "pile", "last"]
ACE_PLACES: tuple[AcePlace, ...] = get_args(AcePlace)  # in the core's order

MOST_PACKS = 4
MOST_JOKERS = 16  # as many as there can be of a rank
MOST_PLACES = 63
MOST_STOCK = 62


@dataclass(frozen=True, eq=False)
class Layout:
    """A table and its cards. Use a ready one, `load_layout`, `from_columns` or `from_covers`.

    The `packs` and `jokers` are shuffled together. Places are numbered from 1 in dealing order.
    After them one card starts the pile, if `starts_pile`. Then come `stock` cards for the stock,
    or with None all the rest; any left over are set aside unseen.

    `columns` has each column's places from back to front, and is empty where a move names a place.
    `poses` has each place's x, y and turn, and is empty where the picture follows from the covers.
    `rules` are the layout's usual ones. A numbered deal leaves the Ace of spades where it was
    shuffled, or moves it to the pile or to the last place.

    Layouts are equal if they are dealt, played and drawn alike. Their words do not count, nor do
    their usual rules, except that those tell Double Putt from Double Golf.
    """

    name: str
    _covers: tuple[tuple[int, ...], ...]
    columns: tuple[tuple[int, ...], ...]
    starts_pile: bool
    face_down: bool
    rules: Rules
    ace_of_spades: AcePlace = "shuffled"
    packs: int = 1
    jokers: int = 0
    stock: int | None = None
    poses: tuple[Pose, ...] = ()
    _title: str = ""
    _unit: str = ""

    def __post_init__(self) -> None:
        settle = partial(object.__setattr__, self)
        settle("name", printable(instance(self.name, str, "a name")))
        settle("packs", whole_number(self.packs, "packs", 1, MOST_PACKS))
        settle("jokers", whole_number(self.jokers, "jokers", 0, MOST_JOKERS))
        instance(self.rules, Rules, "a layout's rules")
        instance(self.face_down, bool, "face_down")
        instance(self.starts_pile, bool, "starts_pile")
        whole_number(self.places, "the number of cards on the table", 1, MOST_PLACES)
        settle("stock", self._checked_stock())
        poses = items(self.poses, "poses", MOST_PLACES)
        if len(poses) not in (0, self.places) or (poses and self.columns):
            raise ArgumentError("poses are for a layout without columns, and one for each place")
        settle("poses", tuple(as_pose(pose, place) for place, pose in enumerate(poses, 1)))
        if self.ace_of_spades not in ACE_PLACES:
            raise ArgumentError(f"ace_of_spades must be one of {', '.join(ACE_PLACES)}")
        if self.ace_of_spades == "pile" and not self.starts_pile:
            raise ArgumentError("the Ace of spades cannot start a pile that starts empty")
        if self.ace_of_spades != "shuffled" and self.pack_size != 52:
            raise ArgumentError("ace_of_spades is for one pack without jokers")

    def _checked_stock(self) -> int | None:
        rest = self._undealt
        if rest < 0:
            pile = " and the pile" if self.starts_pile else ""
            raise ArgumentError(
                f"{self.places} places{pile} need {self.pack_size - rest} cards, and there are "
                f"{self.pack_size}: place {self.places + rest + 1} has none; add a pack"
            )
        if self.stock is None and rest > MOST_STOCK:
            raise ArgumentError(
                f"{rest} cards are left for the stock, which holds at most {MOST_STOCK}: "
                "say how many with `stock`"
            )
        stock = whole_number(rest if self.stock is None else self.stock, "stock", 0, MOST_STOCK)
        if stock > rest:
            raise ArgumentError(
                f"stock is {stock}, but only {rest} cards are left for it; add a pack"
            )
        return None if stock == rest else stock

    @classmethod
    def from_columns(
        cls,
        depths: Iterable[int],
        *,
        name: str = "custom",
        starts_pile: bool = True,
        face_down: bool = False,
        rules: Rules | str = CLASSIC,
        ace_of_spades: AcePlace = "shuffled",
        packs: int = 1,
        jokers: int = 0,
        stock: int | None = None,
    ) -> "Layout":
        """Columns of the given depths, dealt row by row. A move names a column."""
        depths = items(depths, "depths", MOST_PLACES)
        sizes = [whole_number(depth, "a column's depth", 1, MOST_PLACES) for depth in depths]
        columns: list[list[int]] = [[] for _ in sizes]
        covers: list[tuple[int, ...]] = []
        for row in range(max(sizes, default=0)):
            for column, size in zip(columns, sizes, strict=True):
                if row < size:
                    covers.append(())
                    if column:
                        covers[column[-1] - 1] = (len(covers),)
                    column.append(len(covers))
        table = (tuple(covers), tuple(map(tuple, columns)), starts_pile, face_down)
        return cls(name, *table, as_rules(rules, CLASSIC), ace_of_spades, packs, jokers, stock)

    @classmethod
    def from_covers(
        cls,
        places: int,
        covered_by: Mapping[int, Iterable[int]],
        *,
        name: str = "custom",
        starts_pile: bool = True,
        face_down: bool = False,
        rules: Rules | str = WRAP,
        ace_of_spades: AcePlace = "shuffled",
        packs: int = 1,
        jokers: int = 0,
        stock: int | None = None,
        poses: Iterable[Sequence[float]] = (),
    ) -> "Layout":
        """Any shape: `covered_by[p]` lists the places that lie on place p. A move names a place.

        With `face_down`, a card cannot be seen until it is free. `poses` draws it: `(x, y)` or
        `(x, y, turn)` for each place, in card widths, card heights downwards and degrees clockwise.
        """
        count = whole_number(places, "places", 1, MOST_PLACES)
        if not isinstance(covered_by, Mapping):
            raise ArgumentError(f"covered_by must be a mapping, not {quoted(covered_by)}")
        graph = {
            whole_number(place, "a place", 1, count): {
                whole_number(other, f"a place that covers place {place}", 1, count)
                for other in items(above, f"the covers of place {place}", MOST_PLACES)
            }
            for place, above in covered_by.items()
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = ", ".join(str(place) for place in error.args[1])
            raise ArgumentError(f"places cover each other in a circle: {circle}") from None
        covers = tuple(tuple(sorted(graph.get(place, ()))) for place in range(1, count + 1))
        cards = (ace_of_spades, packs, jokers, stock)
        drawn, usual = items(poses, "poses", MOST_PLACES), as_rules(rules, WRAP)
        return cls(name, covers, (), starts_pile, face_down, usual, *cards, drawn)

    @property
    def places(self) -> int:
        """How many cards are dealt to the table."""
        return len(self._covers)

    @property
    def stock_size(self) -> int:
        """How many cards are dealt to the stock."""
        return self._undealt if self.stock is None else self.stock

    @property
    def pack_size(self) -> int:
        """How many cards are shuffled: all the packs, and the jokers."""
        return 52 * self.packs + self.jokers

    @property
    def aside_size(self) -> int:
        """How many cards are set aside unseen."""
        return self._undealt - self.stock_size

    @property
    def _undealt(self) -> int:
        return self.pack_size - self.places - self.starts_pile

    @property
    def covers(self) -> dict[int, tuple[int, ...]]:
        """For each place, the places that lie on it."""
        return dict(enumerate(self._covers, 1))

    @property
    def title(self) -> str:
        """The name as it is written in a sentence, such as "TriPeaks"."""
        return self._title or self.name[:1].upper() + self.name[1:]

    @property
    def unit(self) -> str:
        """What a move's number counts: a "column", a "fan" or a "place"."""
        return self._unit or ("column" if self.columns else "place")

    @property
    def sites(self) -> dict[int, Site]:
        """Where each place lies in a picture that follows from the covers, and not from `poses`."""
        return dict(self._geometry[0])

    @property
    def pile_site(self) -> Site | None:
        """Where the pile lies, if it is among the cards and not in front of them."""
        return self._geometry[1]

    def move_for(self, place: int) -> str:
        """The move that plays the card at `place`, once that is free."""
        return self._moves[whole_number(place, "a place", 1, self.places) - 1]

    @lazy
    def _moves(self) -> tuple[str, ...]:
        column_of = {place: n for n, column in enumerate(self.columns, 1) for place in column}
        return tuple(str(column_of.get(place, place)) for place in self.covers)

    @lazy
    def _geometry(self) -> tuple[dict[int, Site], Site | None]:
        if self.columns:
            return column_sites(self.columns, bool(self.stock_size))
        return graph_sites(self.covers), None

    @lazy
    def _shape(self) -> tuple[object, ...]:
        table = (self._covers, self.columns, self.starts_pile, self.face_down, self.poses)
        return (*table, self.ace_of_spades, self.packs, self.jokers, self.stock)

    @lazy
    def _is_double_putt(self) -> bool:
        return self.rules.table == WRAP.table and self._shape == DOUBLE_PUTT._shape  # noqa: SLF001

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Layout):
            return NotImplemented
        return self._shape == other._shape and self._is_double_putt == other._is_double_putt

    def __hash__(self) -> int:
        return hash(self._shape)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        if (ready := LAYOUTS.get(self.name)) == self and ready.rules == self.rules:
            return self.name.upper().replace("-", "_")
        options: tuple[str, ...] = ("name", "starts_pile", "face_down", "rules", "ace_of_spades")
        options += tuple(unusual_parts(self))
        common = ", ".join(f"{option}={getattr(self, option)!r}" for option in options)
        if self.columns:
            return f"Layout.from_columns({list(map(len, self.columns))}, {common})"
        covers = {place: list(above) for place, above in self.covers.items() if above}
        return f"Layout.from_covers({self.places}, {covers}, {common})"


def unusual_parts(layout: Layout) -> dict[str, Any]:
    """Those of `packs`, `jokers`, `stock` and `poses` that are not at their default."""
    usual = {"packs": 1, "jokers": 0, "stock": None, "poses": ()}
    parts = {part: getattr(layout, part) for part in usual if getattr(layout, part) != usual[part]}
    return parts | ({"poses": list(map(list, layout.poses))} if layout.poses else {})


def _pyramid(name: str, *, face_down: bool) -> Layout:
    poses = [Pose(3 - row / 2 + i, row / 2) for row in range(7) for i in range(row + 1)]
    rows = enumerate((round(2 * pose.y) + 1 for pose in poses[:21]), 1)
    covers = {place: (place + row, place + row + 1) for place, row in rows}
    return Layout.from_covers(28, covers, name=name, face_down=face_down, poses=poses)


def _three_peaks() -> dict[int, tuple[int, int]]:
    left_of = {peak + 1: 4 + 2 * peak for peak in range(3)}
    left_of |= {4 + i: 10 + i + i // 2 for i in range(6)}
    left_of |= {10 + i: 19 + i for i in range(9)}
    return {place: (left, left + 1) for place, left in left_of.items()}


GOLF = Layout.from_columns([5] * 7, name="golf")
TRIPEAKS = replace(
    Layout.from_covers(28, _three_peaks(), name="tripeaks", face_down=True), _title="TriPeaks"
)
BLACK_HOLE = replace(
    Layout.from_columns([3] * 17, name="black-hole", rules=WRAP, ace_of_spades="pile"),
    _title="Black Hole",
    _unit="fan",
)
ALL_IN_A_ROW = replace(
    Layout.from_columns(
        [4] * 13, name="all-in-a-row", starts_pile=False, rules=WRAP, ace_of_spades="last"
    ),
    _title="All in a Row",
)
ELEVATOR = _pyramid("elevator", face_down=True)
ESCALATOR = _pyramid("escalator", face_down=False)
DOUBLE_GOLF = replace(
    Layout.from_columns([7] * 9, name="double-golf", rules=QUEENS, packs=2), _title="Double Golf"
)
DOUBLE_PUTT = replace(DOUBLE_GOLF, name="double-putt", rules=WRAP, _title="Double Putt")
THIEVES = Layout.from_columns([5] * 7, name="thieves", rules=QUEENS, jokers=2)

# Board text that names no layout is one of these. The others share their shapes.
TOLD_BY_SHAPE = (GOLF, TRIPEAKS, BLACK_HOLE, ALL_IN_A_ROW)
LAYOUTS = {
    layout.name: layout
    for layout in (*TOLD_BY_SHAPE, ELEVATOR, ESCALATOR, DOUBLE_GOLF, DOUBLE_PUTT, THIEVES)
}
_TEXT_ROWS = {TRIPEAKS: (3, 6, 9, 10), ELEVATOR: range(1, 8), ESCALATOR: range(1, 8)}


def as_layout(layout: Layout | str) -> Layout:
    """A name, `8x4` for eight columns of four, or `6,5,5` for each column's depth."""
    if isinstance(layout, Layout):
        return layout
    name = instance(layout, str, "a layout").lower()
    if name in LAYOUTS:
        return LAYOUTS[name]
    shape = name.replace(" ", "").replace("×", "x")
    if grid := re.fullmatch("([0-9]{1,2})x([0-9]{1,2})", shape):
        depths = [int(grid[2])] * int(grid[1])
    elif re.fullmatch("[0-9]{1,2}(,[0-9]{1,2})+", shape):
        depths = [int(depth) for depth in shape.split(",")]
    elif name.endswith(".toml"):
        raise ArgumentError(f"{quoted(layout)} is a file's name: read it with `load_layout`")
    else:
        raise ArgumentError(
            f"there is no layout called {quoted(layout)}: choose from {', '.join(LAYOUTS)}, "
            "or give columns as in 8x4 or 6,5,5"
        )
    if not 0 < sum(depths) < 52 or 0 in depths:
        raise ArgumentError(
            f"the layout {quoted(layout)} has {sum(depths)} cards; a table holds 1 to 51, "
            "with at least one in each column"
        )
    columns = Layout.from_columns(depths, name=columns_text(depths))
    return named_like(columns) or columns


def columns_text(depths: Sequence[int]) -> str:
    return f"{len(depths)}x{depths[0]}" if len(set(depths)) == 1 else ",".join(map(str, depths))


def named_like(layout: Layout) -> Layout | None:
    """The ready layout that equals it."""
    return next((known for known in LAYOUTS.values() if known == layout), None)


def text_rows(layout: Layout) -> list[list[int]]:
    """The lines of board text for a layout without columns. A user's own has one, as dealt."""
    if layout.columns:
        return []
    places = iter(layout.covers)
    return [list(islice(places, size)) for size in _TEXT_ROWS.get(layout, [layout.places])]
