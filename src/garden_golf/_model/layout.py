"""Layouts: which cards cover which."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from graphlib import CycleError, TopologicalSorter

from garden_golf._model.rules import CLASSIC, WRAP, Rules, as_rules
from garden_golf._support.checks import instance, items, quoted, whole_number
from garden_golf._support.errors import ArgumentError


class AceOfSpades(IntEnum):
    """Where a numbered deal puts it."""

    AS_SHUFFLED = 0
    ON_PILE = 1
    LAST_ON_TABLE = 2


@dataclass(frozen=True)
class Layout:
    """The shape of a table. Use a ready one, `Layout.from_columns` or `Layout.from_covers`.

    Places are numbered from 1 in dealing order. After them one card starts the pile, if
    `starts_pile`, and the rest of the pack is the stock. `rules` are the layout's usual ones.
    Layouts of the same shape are equal, whatever their names and usual rules.
    """

    name: str = field(compare=False)
    # By place, counting from 0: the places that lie on it.
    _covers: tuple[tuple[int, ...], ...]
    # Each column's places from back to front, where moves name columns and not places.
    _columns: tuple[tuple[int, ...], ...]
    starts_pile: bool
    face_down: bool
    rules: Rules = field(compare=False)
    _ace: AceOfSpades = AceOfSpades.AS_SHUFFLED

    def __post_init__(self) -> None:
        instance(self.name, str, "a name")
        instance(self.rules, Rules, "a layout's rules")
        instance(self.face_down, bool, "face_down")
        most = 52 - instance(self.starts_pile, bool, "starts_pile")
        whole_number(self.places, "the number of cards on the table", 1, most)

    @classmethod
    def from_columns(
        cls,
        depths: Iterable[int],
        *,
        name: str = "custom",
        starts_pile: bool = True,
        rules: Rules | str = CLASSIC,
    ) -> "Layout":
        """Columns of the given depths, dealt row by row. A move names a column."""
        sizes = [whole_number(n, "a column's depth", 1, 52) for n in items(depths, "depths", 52)]
        columns: list[list[int]] = [[] for _ in sizes]
        covers: list[tuple[int, ...]] = []
        for row in range(max(sizes, default=0)):
            for column, size in zip(columns, sizes, strict=True):
                if row < size:
                    if column:
                        covers[column[-1]] = (len(covers),)
                    column.append(len(covers))
                    covers.append(())
        places = tuple(map(tuple, columns))
        return cls(name, tuple(covers), places, starts_pile, False, as_rules(rules, CLASSIC))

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
    ) -> "Layout":
        """Any shape: `covered_by[p]` lists the places that lie on place p. A move names a place.

        With `face_down`, a card cannot be seen until it is free.
        """
        count = whole_number(places, "places", 1, 52)
        if not isinstance(covered_by, Mapping):
            raise ArgumentError(f"covered_by must be a mapping, not {quoted(covered_by)}")
        graph = {
            whole_number(place, "a place", 1, count) - 1: {
                whole_number(other, "a place", 1, count) - 1
                for other in items(above, "a list of places", 52)
            }
            for place, above in covered_by.items()
        }
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = ", ".join(str(place + 1) for place in error.args[1])
            raise ArgumentError(f"places cover each other in a circle: {circle}") from None
        covers = tuple(tuple(sorted(graph.get(place, ()))) for place in range(count))
        return cls(name, covers, (), starts_pile, face_down, as_rules(rules, WRAP))

    @property
    def places(self) -> int:
        """How many cards are dealt to the table."""
        return len(self._covers)

    @property
    def stock_size(self) -> int:
        """How many cards are dealt to the stock."""
        return 52 - self.places - self.starts_pile

    @cached_property
    def _move_names(self) -> tuple[str, ...]:
        """By core move: a place's, or last of all the draw's."""
        column_of = {place: n for n, column in enumerate(self._columns) for place in column}
        return (*(str(column_of.get(place, place) + 1) for place in range(52)), "d")

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        if LAYOUTS.get(self.name) == self:
            return self.name.upper().replace("-", "_")
        common = f"name={self.name!r}, starts_pile={self.starts_pile}, rules={self.rules!r}"
        if self._columns:
            return f"Layout.from_columns({list(map(len, self._columns))}, {common})"
        covers = {n: [p + 1 for p in above] for n, above in enumerate(self._covers, 1) if above}
        return f"Layout.from_covers({self.places}, {covers}, face_down={self.face_down}, {common})"


PEAK_ROWS = (range(3), range(3, 9), range(9, 18), range(18, 28))


def _three_peaks() -> dict[int, tuple[int, int]]:
    left_of = {peak + 1: 4 + 2 * peak for peak in range(3)}
    left_of |= {4 + i: 10 + i + i // 2 for i in range(6)}
    left_of |= {10 + i: 19 + i for i in range(9)}
    return {place: (left, left + 1) for place, left in left_of.items()}


GOLF = Layout.from_columns([5] * 7, name="golf")
TRIPEAKS = Layout.from_covers(28, _three_peaks(), name="tripeaks", face_down=True)
BLACK_HOLE = replace(
    Layout.from_columns([3] * 17, name="black-hole", rules=WRAP), _ace=AceOfSpades.ON_PILE
)
ALL_IN_A_ROW = replace(
    Layout.from_columns([4] * 13, name="all-in-a-row", starts_pile=False, rules=WRAP),
    _ace=AceOfSpades.LAST_ON_TABLE,
)

LAYOUTS = {layout.name: layout for layout in (GOLF, TRIPEAKS, BLACK_HOLE, ALL_IN_A_ROW)}
_TITLES = {TRIPEAKS: "TriPeaks", BLACK_HOLE: "Black Hole", ALL_IN_A_ROW: "All in a Row"}


def as_layout(layout: Layout | str) -> Layout:
    if isinstance(layout, Layout):
        return layout
    if instance(layout, str, "a layout").lower() not in LAYOUTS:
        raise ArgumentError(
            f"there is no layout called {quoted(layout)}: choose from {', '.join(LAYOUTS)}"
        )
    return LAYOUTS[layout.lower()]


def named_like(layout: Layout) -> Layout | None:
    """The ready layout of the same shape."""
    return next((known for known in LAYOUTS.values() if known == layout), None)


def title_of(layout: Layout) -> str:
    return _TITLES.get(layout, layout.name.capitalize())


def unit_of(layout: Layout) -> str:
    """What a move's number counts."""
    return "fan" if layout == BLACK_HOLE else "column" if layout._columns else "place"
