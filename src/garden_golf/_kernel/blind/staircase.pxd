# The order of work over the two slowest columns, which decides most of the memory.
#
# Their digits make a grid, which is solved from its emptiest corner. A staircase divides the solved
# cells from the others, and the plays that cross it are the ones that must be kept. Solving a cell
# turns one corner of the staircase. The turns are chosen so that the most that ever waits is least.
#
# A staircase is a word with a bit for each step, from where the first digit is past its end and the
# second is 0. A 0 lowers the first digit and a 1 raises the second, so a turn makes it a larger
# number.

from garden_golf._kernel.blind.reach cimport Reach
from garden_golf._kernel.rules.columns cimport DEPTH
from garden_golf._kernel.support.bits cimport bit, count_bits, u64


cdef enum:
    STAIRCASES = 4096       # 2 ** (2 * (DEPTH + 1))


cdef struct Grid:
    int first               # the two columns
    int second
    int steps               # in a staircase
    int start               # the one with nothing solved
    u64 peak[STAIRCASES]    # the most blocks that must wait, from each one on


cdef inline u64 waiting_blocks(const Grid* grid, const Reach* reach, int staircase) noexcept nogil:
    cdef int step, a = reach.tables.height[grid.first] + 1, b = 0
    cdef u64 blocks = 0
    for step in range(grid.steps):
        if staircase >> step & 1:
            if 0 < a <= DEPTH:
                blocks += reach.load[grid.first][a - 1][grid.second][b]
            b += 1
        else:
            a -= 1
            if 0 < b <= DEPTH:
                blocks += reach.load[grid.second][b - 1][grid.first][a]
    return blocks


cdef inline int turned(int staircase, int step) noexcept nogil:
    return staircase ^ 3 << step


cdef inline int best_turn(const Grid* grid, int staircase) noexcept nogil:
    """The step at which to turn next, or -1 when all is solved."""
    cdef int step, best = -1
    for step in range(grid.steps - 1):
        if staircase >> step & 3 == 1 and (
            best < 0 or grid.peak[turned(staircase, step)] < grid.peak[turned(staircase, best)]
        ):
            best = step
    return best


cdef inline u64 search_grid(Grid* grid, const Reach* reach, int first, int second) noexcept nogil:
    """Fill `grid` for these columns, and return its peak."""
    cdef int staircase, step, ones = reach.tables.height[second] + 1
    grid.first, grid.second = first, second
    grid.steps = reach.tables.height[first] + 1 + ones
    grid.start = bit(ones) - 1
    for staircase in range((1 << grid.steps) - 1, 0, -1):
        if count_bits(staircase) == ones:
            step = best_turn(grid, staircase)
            grid.peak[staircase] = max(
                waiting_blocks(grid, reach, staircase),
                grid.peak[turned(staircase, step)] if step >= 0 else 0,
            )
    return grid.peak[grid.start]


cdef inline bint next_cell(
    const Grid* grid, const Reach* reach, int* staircase, int* digits
) noexcept nogil:
    """Make the best turn and give the two digits of the cell that it solves, if any is left."""
    cdef int step = best_turn(grid, staircase[0])
    if step < 0:
        return False
    digits[1] = count_bits(staircase[0] & (bit(step) - 1))
    digits[0] = reach.tables.height[grid.first] - (step - digits[1])
    staircase[0] = turned(staircase[0], step)
    return True
