"""Does the coach find a bad habit? The programs are in tests/habits.py."""

import pytest
from habits import HABITS, leaks_of


@pytest.mark.parametrize(("stock", "holes"), [(8, 200), (16, 18)])
@pytest.mark.parametrize("theme", HABITS)
def test_the_worst_leak_of_a_program_with_one_habit(theme, stock, holes, each, report):
    (leaks,) = each(
        lambda habit: leaks_of(habit, range(2001, 2001 + holes), stock), [HABITS[theme]]
    )
    total = sum(strokes for _, strokes in leaks)
    shares = ", ".join(f"{name} {strokes / total:.0%}" for name, strokes in leaks[:3])
    found = "found" if leaks and leaks[0].theme == theme else "MISSED"
    report(f"{found}: {9 * total / holes:.1f} strokes in nine holes; {shares}")
