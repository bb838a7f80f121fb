"""What a round is played under."""

from dataclasses import dataclass

from garden_golf._model.layout import GOLF, Layout
from garden_golf._model.rules import Rules
from garden_golf._support.checks import instance, printable

MIXED = "Mixed layouts"


@dataclass(frozen=True)
class Terms:
    """A layout, a rule set, and whether undo costs a stroke. Records are kept apart by terms.

    The layout is None for a course whose holes each have their own.
    """

    layout: Layout | None
    rules: Rules
    tour: bool = False

    def __post_init__(self) -> None:
        if self.layout is not None:
            instance(self.layout, Layout, "layout")
        instance(self.rules, Rules, "rules")
        instance(self.tour, bool, "tour")

    def __str__(self) -> str:
        words = [str(self.rules).capitalize()]
        if self.layout != GOLF:
            words.insert(0, self.layout.title if self.layout else MIXED)
        if self.tour:
            words.append("Tour")
        return printable(", ".join(words))
