"""Which key plays each card in the full-screen game."""

from functools import cache

from garden_golf._model.layout import Layout, rows_of

# Digits, then the letters that are not commands.
COLUMN_KEYS = "123456789abcefgij"
FRONT_KEYS = "1234567890"


@cache
def keys_of(layout: Layout) -> dict[int, str]:
    """By place: a key for each column; or for each front card, shared with the cards behind it."""
    if layout.columns:
        keys = [*COLUMN_KEYS, *[""] * len(layout.columns)]
        return {place: keys[n] for n, column in enumerate(layout.columns) for place in column}
    covers, sites, found = layout.covers, layout.sites, dict[int, str]()
    digits = iter(FRONT_KEYS)
    for row in reversed(rows_of(layout)):
        for place in row:
            leftmost = min(covers[place], key=sites.__getitem__, default=None)
            found[place] = found[leftmost] if leftmost else next(digits, "")
    return found
