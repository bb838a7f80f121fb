"""What must come out the same on every platform. Run as a script, it prints that as JSON."""

import datetime
import hashlib
import json

import garden_golf as gg
from garden_golf._courses.course_file import course_text
from garden_golf._courses.sure_holes import dated_sure_hole

LAYOUTS = ["golf", "tripeaks", "black-hole", "all-in-a-row"]


def digest(values):
    return hashlib.sha256("\n".join(map(str, values)).encode()).hexdigest()[:16]


def lasting():
    """No release may change these."""
    numbers = [1, 2, 32_000, 32_001, 2**31, 2**32 + 1, 2**64, 10**20]
    deals = [gg.deal(number, layout=layout) for number in numbers for layout in LAYOUTS]
    return {
        "deals": digest(deals),
        "best scores": digest(
            best for layout in LAYOUTS for best in gg.best_scores(range(1, 31), layout=layout)
        ),
        "shipped course": digest([course_text(gg.load_course(30))]),
        "built course": digest([course_text(gg.build_course("Built", seed=7, holes=3))]),
        "daily": digest([course_text(gg.daily_course(datetime.date(2030, 1, 1)))]),
        "sure holes": digest(
            [gg.sure_hole("6x4", stock=10, seed=7), dated_sure_hole(datetime.date(2030, 1, 1))]
        ),
    }


def of_this_release():
    """Lines, and hints with every digit of their values."""
    found = {}
    for layout in LAYOUTS:
        position = gg.deal(2, layout=layout)
        solution = gg.solve(position)
        found[f"{layout} line"] = repr(solution)
        for count, move in enumerate(solution.moves):
            if count in (3, 25):  # early enough for an estimate, and late enough to be exact
                found[f"{layout} hint after {count} moves"] = repr(gg.advise(position))
            position = position.play(move)
    return found


if __name__ == "__main__":
    print(json.dumps(of_this_release(), indent=1))
