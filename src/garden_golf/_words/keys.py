"""Which key plays each card, in the full-screen game and on the page."""

from functools import lru_cache

from garden_golf._model.covering import chains_of
from garden_golf._model.layout import Layout

# As many as there can be places. None is a command, or looks like a digit.
CARD_KEYS = "1234567890abcefgijktzABCDEFGHJKLMNPQRSTUVWXYZ.;/()[]$%&@{}<>:-#"
_COLUMN_KEYS = CARD_KEYS.replace("0", "") + "0"


@lru_cache(maxsize=64)
def keys_of(layout: Layout) -> dict[int, str]:
    """By place, each key's back to front. Cards share one only if they are never free together."""
    keys, lines = (_COLUMN_KEYS, layout.columns) if layout.columns else (CARD_KEYS, None)
    return {place: keys[n] for n, line in enumerate(lines or chains_of(layout)) for place in line}
