"""Layouts: which cards cover which."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from itertools import groupby
from typing import Literal, get_args

from garden_golf._model.geometry import Site, column_sites, graph_sites
from garden_golf._model.rules import CLASSIC, WRAP, Rules, as_rules
from garden_golf._support.checks import instance, items, printable, quoted, whole_number
from garden_golf._support.errors import ArgumentError
from garden_golf._support.lazy import lazy

AcePlace = Literal["shuffled", "pile", "last"]
ACE_PLACES: tuple[AcePlace, ...] = get_args(AcePlace)  # in the core's order


@dataclass(frozen=True)
class Layout:
    """The shape of a table. Use a ready one, `Layout.from_columns` or `Layout.from_covers`.

    Places are numbered from 1 in dealing order. After them one card starts the pile, if
    `starts_pile`, and the rest of the pack is the stock. `columns` has each column's places from
    back to front, and is empty where a move names a place. `rules` are the layout's usual ones.
    A numbered deal leaves the Ace of spades where it was shuffled, or moves it to the pile or to
    the last place. Layouts of the same shape are equal, whatever their words and usual rules.
    """

    name: str = field(compare=False)
    _covers: tuple[tuple[int, ...], ...]
    columns: tuple[tuple[int, ...], ...]
    starts_pile: bool
    face_down: bool
    rules: Rules = field(compare=False)
    ace_of_spades: AcePlace = "shuffled"
    _title: str = field(default="", compare=False)
    _unit: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", printable(instance(self.name, str, "a name")))
        instance(self.rules, Rules, "a layout's rules")
        instance(self.face_down, bool, "face_down")
        most = 52 - instance(self.starts_pile, bool, "starts_pile")
        whole_number(self.places, "the number of cards on the table", 1, most)
        if self.ace_of_spades not in ACE_PLACES:
            raise ArgumentError(f"ace_of_spades must be one of {', '.join(ACE_PLACES)}")
        if self.ace_of_spades == "pile" and not self.starts_pile:
            raise ArgumentError("the Ace of spades cannot start a pile that starts empty")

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
    ) -> "Layout":
        """Columns of the given depths, dealt row by row. A move names a column."""
        sizes = [whole_number(n, "a column's depth", 1, 52) for n in items(depths, "depths", 52)]
        columns: list[list[int]] = [[] for _ in sizes]
        covers: list[tuple[int, ...]] = []
        for row in range(max(sizes, default=0)):
            for column, size in zip(columns, sizes, strict=True):
                if row < size:
                    covers.append(())
                    if column:
                        covers[column[-1] - 1] = (len(covers),)
                    column.append(len(covers))
        places, usual = tuple(map(tuple, columns)), as_rules(rules, CLASSIC)
        return cls(name, tuple(covers), places, starts_pile, face_down, usual, ace_of_spades)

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
    ) -> "Layout":
        """Any shape: `covered_by[p]` lists the places that lie on place p. A move names a place.

        With `face_down`, a card cannot be seen until it is free.
        """
        count = whole_number(places, "places", 1, 52)
        if not isinstance(covered_by, Mapping):
            raise ArgumentError(f"covered_by must be a mapping, not {quoted(covered_by)}")
        graph = {
            whole_number(place, "a place", 1, count): {
                whole_number(other, "a place", 1, count)
                for other in items(above, "a list of places", 52)
            }
            for place, above in covered_by.items()
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = ", ".join(str(place) for place in error.args[1])
            raise ArgumentError(f"places cover each other in a circle: {circle}") from None
        covers = tuple(tuple(sorted(graph.get(place, ()))) for place in range(1, count + 1))
        return cls(name, covers, (), starts_pile, face_down, as_rules(rules, WRAP), ace_of_spades)

    @property
    def places(self) -> int:
        """How many cards are dealt to the table."""
        return len(self._covers)

    @property
    def stock_size(self) -> int:
        """How many cards are dealt to the stock."""
        return 52 - self.places - self.starts_pile

    @property
    def covers(self) -> dict[int, tuple[int, ...]]:
        """For each place, the places that lie on it."""
        return dict(enumerate(self._covers, 1))

    @property
    def title(self) -> str:
        """The name as it is written in a sentence, such as "TriPeaks"."""
        return self._title or self.name.capitalize()

    @property
    def unit(self) -> str:
        """What a move's number counts: a "column", a "fan" or a "place"."""
        return self._unit or ("column" if self.columns else "place")

    @property
    def sites(self) -> dict[int, Site]:
        """Where each place lies in a picture."""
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

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        if (ready := LAYOUTS.get(self.name)) == self and ready.rules == self.rules:
            return self.name.upper().replace("-", "_")
        options = ("name", "starts_pile", "face_down", "rules", "ace_of_spades")
        common = ", ".join(f"{option}={getattr(self, option)!r}" for option in options)
        if self.columns:
            return f"Layout.from_columns({list(map(len, self.columns))}, {common})"
        covers = {place: list(above) for place, above in self.covers.items() if above}
        return f"Layout.from_covers({self.places}, {covers}, {common})"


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

LAYOUTS = {layout.name: layout for layout in (GOLF, TRIPEAKS, BLACK_HOLE, ALL_IN_A_ROW)}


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
    name = f"{len(depths)}x{depths[0]}" if len(set(depths)) == 1 else ",".join(map(str, depths))
    columns = Layout.from_columns(depths, name=name)
    return named_like(columns) or columns


def named_like(layout: Layout) -> Layout | None:
    """The ready layout of the same shape."""
    return next((known for known in LAYOUTS.values() if known == layout), None)


def rows_of(layout: Layout) -> list[list[int]]:
    """The places as they lie, from the back row to the front and from left to right."""
    sites = layout.sites
    in_order = sorted(sites, key=lambda p: (sites[p].band, sites[p].row, sites[p].lane))
    return [list(row) for _, row in groupby(in_order, lambda p: (sites[p].band, sites[p].row))]


def text_rows(layout: Layout) -> list[list[int]]:
    """The lines of board text for a layout without columns. A user's own has one, as dealt."""
    if layout.columns:
        return []
    return rows_of(layout) if named_like(layout) else [list(layout.covers)]
