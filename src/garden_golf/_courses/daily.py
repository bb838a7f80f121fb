"""The daily course, made from the date alone."""

import datetime
from itertools import count

from garden_golf._courses.candidates import even_rungs, longest_ladder
from garden_golf._courses.course import Course, Hole
from garden_golf._courses.titles import title_of
from garden_golf._courses.winnable import Band, winnable_holes
from garden_golf._support.checks import described
from garden_golf._support.errors import ArgumentError

SINGAPORE = datetime.timezone(datetime.timedelta(hours=8))

# A date's course never changes, so neither may these.
_BAND = Band(0.2, 0.8)
_SEED = 0xDA18 << 32
_BATCH = 500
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
    firsts = count(0, _BATCH)
    while len(ladder := longest_ladder(good)) < _HOLES:
        good += winnable_holes(_BAND, _SEED + day.toordinal(), next(firsts), _BATCH)
    return Course(title_of(day), even_rungs(ladder, _HOLES), day)
