# The order in which exact blind play takes the tables, and where it keeps their values.
#
# A play's values are written when the table it leads to is solved, and read once, by the table it
# is made from. A thread takes a group at a time: the tables that differ only in the two near
# columns, whose plays stay in its own cache. The plays of the far columns go through pages that
# all threads share. Pages are handed out here, so the memory is known before any is taken.

from libc.string cimport memset

from garden_golf._kernel.blind.reach cimport Reach
from garden_golf._kernel.blind.staircase cimport Grid, next_cell, search_grid
from garden_golf._kernel.rules.columns cimport COLUMNS, DEPTH
from garden_golf._kernel.support.bits cimport u32, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    FAR_COLUMNS = 5
    GROUP_TABLES = 36       # 6 ** 2
    MOST_GROUPS = 7776      # 6 ** FAR_COLUMNS
    PAGE_PLAYS = 16         # the largest plays that fill a page; its unused end is under 1%
    GROUPS_PER_THREAD = 4   # how far the other threads may run ahead of a slow one


cdef struct Group:
    int corner              # its table whose near columns are full
    int waits_for           # the last group that must be finished first, or -1


cdef struct Schedule:
    int slowest[COLUMNS]    # the columns, by how slowly they change; the far ones first
    Group groups[MOST_GROUPS]
    int count
    u32* kept_at            # by table and far column: the play's first block in the pages
    u64 page_blocks         # in all the pages


# The state of the pages while they are handed out.
cdef struct Pages:
    int size                # in blocks
    int count
    int* users              # by page: its plays not yet read, and 1 while it is being filled
    int* spare              # a stack, so that a page is used again while it is still in a cache
    int spare_count
    int filling[FAR_COLUMNS]    # the page that each column is filling, or -1
    int filled[FAR_COLUMNS]     # its blocks in use


cdef inline u64 schedule_bytes(const Reach* reach) noexcept nogil:
    return reach.tables.count * FAR_COLUMNS * sizeof(u32)


cdef inline void rank_columns(Schedule* schedule, const Reach* reach, Grid* grid) noexcept nogil:
    """A play's values wait longest when its column changes most slowly. The two slowest are those
    with the best grid, which is left in `grid`, and the others go by their load."""
    cdef u64 load[COLUMNS]
    cdef u64 peak, least_peak = ~(<u64>0)
    cdef int c, d, other, lighter, first = 0, second = 1
    for c in range(COLUMNS):
        load[c] = 2
        for d in range(DEPTH):
            load[c] += reach.load[c][d][c][d]
        for other in range(c):
            peak = search_grid(grid, reach, c, other)
            if peak < least_peak:
                least_peak, first, second = peak, c, other
    search_grid(grid, reach, first, second)
    load[first], load[second] = 0, 1
    for c in range(COLUMNS):
        lighter = 0
        for other in range(COLUMNS):
            lighter += load[other] < load[c] or load[other] == load[c] and other < c
        schedule.slowest[lighter] = c


cdef inline int list_group(
    const Schedule* schedule, const Reach* reach, int corner, int* members
) noexcept nogil:
    """The group's tables that are reached, each after those that follow from it."""
    cdef int near = schedule.slowest[FAR_COLUMNS], nearest = schedule.slowest[FAR_COLUMNS + 1]
    cdef int d, e, count = 0
    for d in range(reach.tables.height[near], -1, -1):
        for e in range(reach.tables.height[nearest], -1, -1):
            members[count] = (
                corner + d * reach.tables.stride[near] + e * reach.tables.stride[nearest]
            )
            count += reach.needs[members[count]].reached != 0
    return count


cdef inline void add_group(
    Schedule* schedule, const Reach* reach, const int* digits
) noexcept nogil:
    cdef int members[GROUP_TABLES]
    cdef int far, corner = 0
    for far in range(FAR_COLUMNS):
        corner += digits[far] * reach.tables.stride[schedule.slowest[far]]
    if list_group(schedule, reach, corner, members):
        schedule.groups[schedule.count] = Group(corner, -1)
        schedule.count += 1


cdef inline void order_groups(
    Schedule* schedule, const Reach* reach, const Grid* grid, int threads
) noexcept nogil:
    """Emptiest first. For several threads the three middle columns go by their total of cards,
    since groups with equal totals do not need each other."""
    cdef int height[FAR_COLUMNS]
    cdef int cell[2]
    cdef int far, c, d, e, level, staircase = grid.start
    for far in range(FAR_COLUMNS):
        height[far] = reach.tables.height[schedule.slowest[far]]
    while next_cell(grid, reach, &staircase, cell):
        for level in range(3 * DEPTH if threads > 1 else 0, -1, -1):
            for c in range(height[2], -1, -1):
                for d in range(height[3], -1, -1):
                    for e in range(height[4], -1, -1):
                        if threads == 1 or c + d + e == level:
                            add_group(schedule, reach, [cell[0], cell[1], c, d, e])


cdef inline void leave_page(Pages* pages, int page) noexcept nogil:
    pages.users[page] -= 1
    if not pages.users[page]:
        pages.spare[pages.spare_count] = page
        pages.spare_count += 1


cdef inline u32 find_room(Pages* pages, int far, int blocks) noexcept nogil:
    if pages.filling[far] < 0 or pages.filled[far] + blocks > pages.size:
        if pages.filling[far] >= 0:
            leave_page(pages, pages.filling[far])
        if pages.spare_count:
            pages.spare_count -= 1
            pages.filling[far] = pages.spare[pages.spare_count]
        else:
            pages.filling[far] = pages.count
            pages.count += 1
        pages.users[pages.filling[far]] = 1
        pages.filled[far] = 0
    pages.users[pages.filling[far]] += 1
    pages.filled[far] += blocks
    return pages.filling[far] * pages.size + pages.filled[far] - blocks


cdef inline void place_values(
    Schedule* schedule, const Reach* reach, Pages* pages, int* writer, int lead
) noexcept nogil:
    """A group waits for those that it reads, and for all that are `lead` or more before it, so
    their pages can be used again. `writer` has room for each corner's group."""
    cdef int members[GROUP_TABLES]
    cdef int index, far, c, i, count, stride, parent, plays
    cdef Group* group
    for index in range(schedule.count):
        group = &schedule.groups[index]
        group.waits_for = max(index - lead, -1)
        if index >= lead:
            count = list_group(schedule, reach, schedule.groups[index - lead].corner, members)
            for i in range(count):
                for far in range(FAR_COLUMNS):
                    if reach.needs[members[i]].plays[schedule.slowest[far]]:
                        leave_page(
                            pages, schedule.kept_at[members[i] * FAR_COLUMNS + far] // pages.size
                        )
        writer[group.corner] = index
        count = list_group(schedule, reach, group.corner, members)
        for far in range(FAR_COLUMNS):
            c = schedule.slowest[far]
            stride = reach.tables.stride[c]
            for i in range(count):
                if reach.needs[members[i]].plays[c]:
                    group.waits_for = max(group.waits_for, writer[group.corner + stride])
                parent = members[i] - stride
                plays = reach.needs[parent].plays[c] if parent >= 0 else 0
                if plays:
                    schedule.kept_at[parent * FAR_COLUMNS + far] = find_room(
                        pages, far, reach.known.sizes[plays]
                    )


cdef inline void make_schedule(
    Schedule* schedule, const Reach* reach, int threads, Meter* meter
) noexcept nogil:
    """`schedule` is zeroed. Release its `kept_at` in any case."""
    cdef Pages pages
    cdef Grid grid
    cdef int far, tables = reach.tables.count
    cdef int most_pages = FAR_COLUMNS * (tables // PAGE_PLAYS + 1)
    cdef int* numbers = <int*>allocate((2 * most_pages + tables) * sizeof(int))
    schedule.kept_at = <u32*>allocate(schedule_bytes(reach))
    if numbers and schedule.kept_at:
        memset(&pages, 0, sizeof(pages))
        pages.size = PAGE_PLAYS * reach.stocks.blocks
        pages.users, pages.spare = numbers, numbers + most_pages
        for far in range(FAR_COLUMNS):
            pages.filling[far] = -1
        rank_columns(schedule, reach, &grid)
        order_groups(schedule, reach, &grid, threads)
        place_values(
            schedule, reach, &pages, pages.spare + most_pages,
            1 + GROUPS_PER_THREAD * (threads - 1),
        )
        schedule.page_blocks = <u64>pages.count * pages.size
    else:
        meter.halt = NO_MEMORY
    release(numbers)
