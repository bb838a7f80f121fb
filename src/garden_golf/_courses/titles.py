"""The titles of the shipped courses and the dailies, and the way back from one."""

import datetime
import re
from contextlib import suppress

NAMES = (
    "Window Box", "Cottage Path", "Herb Spiral", "Buttercup Meadow", "Kitchen Garden",
    "Strawberry Beds", "Lavender Walk", "Apple Orchard", "Duck Pond", "Bluebell Wood",
    "Potting Shed", "Sunflower Field", "Pumpkin Patch", "Willow Bank", "Butterfly Border",
    "Walled Garden", "The Orangery", "Fern Gully", "Bamboo Grove", "Alpine Rockery",
    "Water Garden", "Topiary Court", "Palm House", "Cactus Corner", "Moonlit Terrace",
    "Bramble Thicket", "Nettle Hollow", "Winter Garden", "The Wilderness", "Secret Garden",
)  # fmt: skip


def title_of(source: int | datetime.date) -> str:
    """Of a shipped course, by its number, or of a date's daily."""
    return NAMES[source - 1] if isinstance(source, int) else f"Daily {source}"


def source_of(title: str) -> int | datetime.date | None:
    if title in NAMES:
        return NAMES.index(title) + 1
    if found := re.fullmatch("Daily ([0-9]{4}-[0-9]{2}-[0-9]{2})", title):
        with suppress(ValueError):
            return datetime.date.fromisoformat(found[1])
    return None
