"""What the player has chosen."""

from dataclasses import dataclass

from garden_golf._model.rules import CLASSIC, WRAP, Rules


@dataclass(frozen=True)
class Settings:
    mark_fits: bool = True
    animation: bool = True
    four_colours: bool = False
    ascii: bool = False
    brief: bool = False  # the plain game names only the cards that are free
    wrap_courses: bool = False
    tour: bool = False

    @property
    def course_rules(self) -> Rules:
        return WRAP if self.wrap_courses else CLASSIC
