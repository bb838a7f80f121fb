"""Which garden a round is played in."""

import datetime
from zlib import crc32

from garden_golf._courses.topiary import TOPIARY_TITLE
from garden_golf._scenery.course_gardens import COURSE_GARDENS, TOPIARY_GARDEN
from garden_golf._scenery.plan import Garden
from garden_golf._scenery.seasons import SEASONS, season_of, seasonal_garden


def garden_of(key: int | datetime.date | str) -> Garden:
    """For a shipped course's number, a daily's date or any other name. It never changes."""
    if isinstance(key, datetime.date):
        return seasonal_garden(season_of(key.month), key.toordinal())
    if key == TOPIARY_TITLE:
        return TOPIARY_GARDEN
    if isinstance(key, str):
        seed = crc32(key.encode(errors="surrogatepass"))
        return seasonal_garden(SEASONS[seed % len(SEASONS)], seed // len(SEASONS))
    if not 1 <= key <= len(COURSE_GARDENS):
        raise ValueError(f"the shipped courses are 1 to {len(COURSE_GARDENS)}, not {key}")
    return COURSE_GARDENS[key - 1]._replace(seed=key)
