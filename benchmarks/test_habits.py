"""Does the coach find a bad habit? The programs are in tests/habits.py."""

import pytest
from habits import HABITS, leaks_of

# Some habits show only once in tens of holes, so all play endings, which are quick to solve.
ENDINGS = [(theme, 8, 400) for theme in HABITS]
WHOLE_HOLES = [(theme, 16, 9) for theme in ("short-run", "equal-ranks", "kings", "bridge")]


@pytest.mark.parametrize(("theme", "stock", "holes"), ENDINGS + WHOLE_HOLES)
def test_the_worst_leak_of_a_program_with_one_habit(theme, stock, holes, each, report):
    numbers = range(6001, 6001 + holes)
    (leaks,) = each(lambda habit: leaks_of(habit, numbers, stock), [HABITS[theme]])
    total = sum(strokes for _, strokes in leaks)
    shares = ", ".join(f"{name} {strokes / total:.0%}" for name, strokes in leaks[:3])
    found = "found" if leaks and leaks[0].theme == theme else "MISSED"
    report(f"{found}: {9 * total / holes:.1f} strokes in nine holes; {shares}")
