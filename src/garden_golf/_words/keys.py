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
    keys = _COLUMN_KEYS if layout.columns else CARD_KEYS
    chains = layout.columns or chains_of(layout)
    return {place: keys[n] for n, chain in enumerate(chains) for place in chain}
