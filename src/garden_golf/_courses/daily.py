"""The daily course, made from the date alone."""

import datetime
from contextlib import closing

from garden_golf._courses.candidates import Wish, even_rungs, find_candidates, longest_ladder
from garden_golf._courses.course import Course, Hole
from garden_golf._model.layout import GOLF
from garden_golf._support.checks import described
from garden_golf._support.errors import ArgumentError

SINGAPORE = datetime.timezone(datetime.timedelta(hours=8))

# A date's course never changes, so neither may these.
_WISH = Wish(GOLF, 2.0, 10.0, clearable=False, mismatch=2.0)
_SEED = 0xDA17 << 32
_BATCH = 8
_HOLES = 9


def now() -> datetime.datetime:
    return datetime.datetime.now(SINGAPORE)


def today() -> datetime.date:
    return now().astimezone(SINGAPORE).date()


def time_to_next_course() -> datetime.timedelta:
    moment = now().astimezone(SINGAPORE)
    midnight = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    return midnight + datetime.timedelta(days=1) - moment


def daily_course(date: datetime.date | None = None) -> Course:
    """The nine holes of `date`; by default, of today in Singapore."""
    day = today() if date is None else date
    if not isinstance(day, datetime.date) or isinstance(day, datetime.datetime):
        raise ArgumentError(f"date must be a datetime.date, not {described(date)}")
    good: list[Hole] = []
    # One job, since the game makes the daily where there may be no threads.
    with closing(find_candidates(_WISH, _SEED + day.toordinal(), _BATCH, jobs=1)) as batches:
        while len(ladder := longest_ladder(good)) < _HOLES:
            good += [candidate.hole for candidate in next(batches) if candidate.hole]
    return Course(f"Daily {day}", even_rungs(ladder, _HOLES), day)
