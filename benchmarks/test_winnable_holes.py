"""Can the holes be won, and how quickly are they made and proved?"""

import datetime
import random
import resource
import subprocess
from functools import partial
from statistics import fmean, median

import pytest
from judges import caddie_clears, careless, ordinary, rates
from measuring import cpu_seconds

import garden_golf as gg
from garden_golf._analysis.sure import shuffled
from garden_golf._courses.putting_green import SET_SIZE, SURE_HOLES, green_hole
from garden_golf._courses.sure_holes import dated_sure_hole

YEAR = [datetime.date(2027, 1, 1) + datetime.timedelta(days) for days in range(365)]
LEVELS = [range(first, first + 3) for first in range(1, 31, 3)]  # of courses


def holes_of(level):
    return [hole for number in level for hole in gg.load_course(number).holes]


def shares(values):
    return " ".join(f"{value:.0%}" for value in values)


def club_clears(hole, plays=100):
    """Through the public club player, and with other shuffles than chose the hole."""

    def clears(seed):
        position = shuffled(hole, 10**6 + seed)
        while not position.is_over:
            position = position.play(gg.club_player(position.view))
        return position.cleared

    return fmean(map(clears, range(plays)))


def test_the_judges_on_the_courses(each, report):
    clears, pars = zip(
        *each(lambda level: rates(ordinary, holes_of(level), 200), LEVELS), strict=True
    )
    idly, _ = rates(careless, holes_of(range(1, 31)), 200)
    report(
        f"by threes, ordinary clears {shares(clears)}; over all it clears {fmean(clears):.0%} and "
        f"makes par {fmean(pars):.0%}, and careless clears {idly:.0%}"
    )
    assert clears[0] >= 0.55
    assert 0.10 <= clears[-1] <= 0.25
    assert list(clears) == sorted(clears, reverse=True)
    assert fmean(pars) >= 0.25
    assert idly <= fmean(clears) / 3


def test_the_caddie_on_the_courses(each, report):
    samples = [holes_of(level)[1::3] for level in LEVELS]
    clears = each(lambda holes: fmean(caddie_clears(hole.position) for hole in holes), samples)
    report(f"of nine holes from each three courses, it clears {shares(clears)}")
    assert min(clears) >= 0.6


def test_a_year_of_dailies(each, report):
    holes = []
    seconds = each(lambda day: cpu_seconds(lambda: holes.extend(gg.daily_course(day).holes)), YEAR)
    clears, _ = rates(ordinary, holes, 10)
    report(
        f"ordinary clears {clears:.0%}; ready in a median of {median(seconds):.2f} s, "
        f"at most {max(seconds):.2f} s"
    )
    assert 0.25 <= clears <= 0.5
    assert all(grade.best <= 0 for hole in holes for grade in hole.grades.values())


def test_a_year_of_sure_holes(each, report):
    by_weekday = [[] for _ in range(7)]

    def make(day):
        seconds = cpu_seconds(dated_sure_hole, day)
        by_weekday[day.weekday()].append(club_clears(dated_sure_hole(day), 20))
        return seconds

    seconds = each(make, YEAR)
    report(
        f"from Monday, the club player clears {shares(map(fmean, by_weekday))}; ready in a median "
        f"of {median(seconds):.2f} s, at most {max(seconds):.2f} s"
    )


def test_the_putting_green(each, report):
    rates = each(lambda number: club_clears(green_hole(number)), range(1, SURE_HOLES + 1))
    sets = [fmean(rates[first : first + SET_SIZE]) for first in range(0, SURE_HOLES, SET_SIZE)]
    report(f"by sets, the club player clears {shares(sets)}")
    assert sets[0] >= 0.65
    assert sets[-1] <= 0.08
    assert sets == sorted(sets, reverse=True)


def test_sure_moves_on_the_putting_green(each, report):
    """Along sure lines, and lines that stray from them."""
    generator, choices = random.Random(0), []

    def slowest(number):
        seconds = []
        for seed in range(6):
            position = shuffled(green_hole(number), seed)
            while legal := position.legal_moves():
                seconds.append(cpu_seconds(gg.sure_moves, position))
                if (sure := gg.sure_moves(position)) and len(legal) > 1:
                    choices.append(len(sure) / len(legal))
                strays = not sure or (seed % 2 and generator.random() < 0.2)
                position = position.play(generator.choice(legal if strays else sure))
        return max(seconds)

    seconds = each(slowest, range(1, SURE_HOLES + 1))
    report(
        f"at most {1000 * max(seconds):.0f} ms; at a choice, {fmean(choices):.0%} of moves are sure"
    )


@pytest.mark.parametrize(("columns", "depth", "stock"), [(6, 4, 10), (7, 5, 16)])
def test_making_sure_holes(request, benchmark, report, columns, depth, stock):
    """`--sure-peer` is a program that takes rules, columns, depth, stock and seed."""
    peer = request.config.getoption("sure_peer")
    ours, theirs, seeds = [], [], iter(range(1, 6))

    def turn():
        seed = next(seeds)
        make = partial(gg.sure_hole, f"{columns}x{depth}", stock=stock, seed=seed)
        ours.append(cpu_seconds(make))
        assert gg.is_sure(make())
        if peer:
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            arguments = map(str, ("classic", columns, depth, stock, seed))
            subprocess.run([peer, *arguments], check=True, capture_output=True)
            theirs.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    benchmark.pedantic(turn, rounds=5)
    ratio = f", {sum(theirs) / sum(ours):.0f}x the peer" if peer else ""
    report(f"a mean of {1000 * fmean(ours):.0f} ms{ratio}")
