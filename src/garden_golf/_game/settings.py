"""What the player has chosen."""

from dataclasses import dataclass, fields

from garden_golf._game.hole import now
from garden_golf._model.rules import CLASSIC, WRAP, Rules
from garden_golf._store import tables
from garden_golf._store.store import Store


@dataclass(frozen=True)
class Settings:
    """The player's switches: for the rounds that are begun, and for how a game looks."""

    mark_fits: bool = True
    show_unseen: bool = False  # which ranks are still to come
    show_risk: bool = True  # mark the cards that a reason names
    animation: bool = True
    four_colours: bool = False
    ascii: bool = False
    own_background: bool = False  # the terminal's, and not green felt
    brief: bool = False  # the plain game names only the cards that are free
    wrap_courses: bool = False
    tour: bool = False
    clearable: bool = False  # quick rounds have only deals that can be cleared
    sound: bool = True  # on the page
    left_hand: bool = False  # the page has the stock and the buttons on the left

    @property
    def course_rules(self) -> Rules:
        """The rules of a Golf course, unless others are asked for."""
        return WRAP if self.wrap_courses else CLASSIC


def read_settings(store: Store) -> Settings:
    saved = {each.name: read_setting(store, each.name) for each in fields(Settings)}
    return Settings(**{name: bool(value) for name, value in saved.items() if value is not None})


def read_setting(store: Store, name: str) -> int | None:
    return (store.read(tables.find, name) or {}).get("value")


def save_setting(store: Store, name: str, value: int) -> None:
    old = store.read(tables.find, name) or {"stamp": 0}
    store.put({"id": name, "value": int(value), "stamp": max(now(), old["stamp"] + 1)})
