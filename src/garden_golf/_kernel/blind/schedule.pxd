# The plan for exact blind play: which values are needed, in what order, and where they are kept.
#
# Most pairs of a table and a stock cannot occur, because reaching the table takes draws. A pass
# from the tee finds, for each play, the chunks of stocks with which it can be made. Its cost and
# memory are then known before the values are computed.

from libc.string cimport memset

from garden_golf._kernel.blind.multisets cimport (
    ABSENT, CHUNK_RANK, LANES, MOST_CHUNKS, Stocks, all_chunks, arrange_stocks,
)
from garden_golf._kernel.rules.columns cimport (
    COLUMNS, DEPTH, TABLES, Column, read_digits, stride_of, table_number,
)
from garden_golf._kernel.rules.position cimport RANKS, Deal, Spot
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u32, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, dispatch, release


cdef enum:
    WORDS = 32              # the most multisets of the other ranks that the pass tells apart
    # A thread takes a group at a time: the tables that differ only in the two near columns.
    # Their plays stay in its own cache; those of the far columns go through shared rings.
    FAR_COLUMNS = 5
    GROUP = 36
    GROUPS = 7776
    NEAR_SLOTS = 12         # plays of a near column that are kept at once
    WINDOW = 8              # groups that may be in work at once
    MIDDLE = 216


# A set of multisets: a word of chunks for each multiset of the other ranks that are followed.
cdef struct Reach:
    u64 words[WORDS]


cdef struct Entry:
    u64 needed                  # chunks with which the table is reached
    u64 plays[COLUMNS]          # chunks with which each column is played from it
    u32 kept_at[COLUMNS]        # where in the column's ring that play's values are
    int group
    int probe                   # the last of its probes + 1, or 0


cdef struct Plan:
    Deal deal
    Spot spot
    Column columns[COLUMNS]
    Stocks stocks
    Entry* entries              # by table; `needed` is 0 for those never reached
    int* order                  # tables, each after all that follow from it
    int starts[GROUPS + 1]      # where each group begins in `order`
    int groups
    int slowest[COLUMNS]        # the columns, by how slowly they change in that order
    u64 ring_chunks[COLUMNS]
    u64 rows                    # the work


cdef struct ReachPass:
    Plan* plan
    Meter* meter
    Reach* rings
    Reach drawable[RANKS]       # the multisets from which a rank can have been drawn
    int step[RANKS]             # in words; 0 for a chunk rank or one that is not followed


cdef inline void follow_ranks(ReachPass* job) noexcept nogil:
    """Count the scarcest ranks exactly. The rest count as never running out, which is safe."""
    cdef const Stocks* stocks = &job.plan.stocks
    cdef int rank, copies, i, words = 1
    cdef u64 chunks
    for copies in range(1, 5):
        for rank in range(RANKS):
            if stocks.copies[rank] != copies:
                continue
            job.step[rank] = 0
            chunks = all_chunks(stocks)
            if stocks.role[rank] == CHUNK_RANK:
                for i in range(stocks.extent[<int>CHUNK_RANK]):
                    if stocks.held[i][rank] == copies:
                        chunks ^= bit(i)
            elif stocks.importance[rank] and words * (copies + 1) <= WORDS:
                job.step[rank] = words
                words *= copies + 1
            for i in range(WORDS):
                job.drawable[rank].words[i] = chunks
                if job.step[rank] and i // job.step[rank] % (copies + 1) == copies:
                    job.drawable[rank].words[i] = 0


cdef inline void find_reach "gg_blind_reach"(void* argument, int wide) noexcept nogil:
    # Sets are closed under drawing, so word 0, where every other rank has gone, is the union.
    cdef ReachPass* job = <ReachPass*>argument
    cdef Plan* plan = job.plan
    cdef const Stocks* stocks = &plan.stocks
    cdef Reach arrived[COLUMNS]
    cdef u64 here[2 * WORDS]
    cdef Reach leaving
    cdef Entry* entry
    cdef int digits[COLUMNS]
    cdef int came[COLUMNS]
    cdef int strides[COLUMNS]
    cdef int root = table_number(plan.columns, plan.spot.left)
    cdef int table, c, e, i, rank, card, shift, count
    cdef u64 ranks
    cdef const u64* source
    memset(here, 0, sizeof(here))
    for c in range(COLUMNS):
        strides[c] = stride_of(c)
    for table in range(root, TABLES):
        entry = &plan.entries[table]
        if table != root and not entry.needed:
            continue
        read_digits(table, digits)
        for i in range(WORDS):
            here[i] = all_chunks(stocks) if table == root else 0
        entry.needed |= here[0]
        count = 0
        for c in range(COLUMNS):
            if digits[c] and plan.entries[table - strides[c]].plays[c]:
                arrived[count] = job.rings[(strides[c] - 1) // 5 + table % strides[c]]
                came[count] = plan.columns[c].rank[digits[c]]
                for i in range(WORDS):
                    here[i] |= arrived[count].words[i]
                count += 1
        for c in range(COLUMNS):
            if digits[c] == DEPTH:
                continue
            card = plan.columns[c].rank[digits[c] + 1]
            shift = table == root and plan.deal.game.takes[plan.spot.top] >> card & 1
            for i in range(WORDS):
                leaving.words[i] = all_chunks(stocks) if shift else 0
            ranks = plan.deal.game.goes_on[card]
            for e in range(count):
                if ranks >> came[e] & 1:
                    for i in range(WORDS):
                        leaving.words[i] |= arrived[e].words[i]
            while ranks:
                rank = lowest_bit(ranks)
                ranks &= ranks - 1
                if stocks.role[rank] != ABSENT:
                    shift = stocks.stride[rank] if stocks.role[rank] == CHUNK_RANK else 0
                    source = here + job.step[rank]
                    for i in range(WORDS):
                        leaving.words[i] |= source[i] >> shift & job.drawable[rank].words[i]
            if leaving.words[0]:
                job.rings[(strides[c] - 1) // 5 + table % strides[c]] = leaving
                entry.plays[c] = leaving.words[0]
                plan.entries[table + strides[c]].needed |= leaving.words[0]
        if not keep_going(job.meter, 8):
            return


cdef inline void rank_columns(Plan* plan) noexcept nogil:
    """A play's values wait longest when its column changes most slowly in the order of work,
    so the columns with the fewest values take that part."""
    cdef u64 load[COLUMNS][DEPTH + 1]
    cdef u64 peak[COLUMNS]
    cdef int digits[COLUMNS]
    cdef int table, c, d, lighter
    memset(load, 0, sizeof(load))
    for table in range(0, TABLES, 7):
        if plan.entries[table].needed:
            read_digits(table, digits)
            for c in range(COLUMNS):
                load[c][digits[c]] += count_bits(plan.entries[table].plays[c])
    for c in range(COLUMNS):
        peak[c] = 0
        for d in range(DEPTH):
            peak[c] = max(peak[c], load[c][d])
    for c in range(COLUMNS):
        lighter = 0
        for d in range(COLUMNS):
            lighter += peak[d] < peak[c] or peak[d] == peak[c] and d < c
        plan.slowest[lighter] = c


cdef inline void add_group(Plan* plan, int first_table) noexcept nogil:
    cdef int near = plan.slowest[FAR_COLUMNS], nearest = plan.slowest[FAR_COLUMNS + 1]
    cdef int i, table, count = plan.starts[plan.groups]
    cdef int chunks = plan.stocks.extent[<int>CHUNK_RANK]
    cdef int near_stride = stride_of(near), nearest_stride = stride_of(nearest)
    cdef Entry* entry
    for i in range(GROUP - 1, -1, -1):
        table = first_table + i // 6 * near_stride + i % 6 * nearest_stride
        entry = &plan.entries[table]
        if entry.needed:
            entry.group = plan.groups
            entry.kept_at[near] = i % NEAR_SLOTS * chunks
            entry.kept_at[nearest] = i % 2 * chunks
            plan.order[count] = table
            count += 1
            plan.rows += count_bits(entry.needed) * plan.stocks.rows
    if count > plan.starts[plan.groups]:
        plan.groups += 1
        plan.starts[plan.groups] = count


cdef inline void order_tables(Plan* plan) noexcept nogil:
    """Emptiest first. Groups of one level do not need each other, so threads can share them."""
    cdef int strides[FAR_COLUMNS]
    cdef int c, outer, level, i
    for c in range(FAR_COLUMNS):
        strides[c] = stride_of(plan.slowest[c])
    for outer in range(35, -1, -1):
        for level in range(3 * DEPTH, -1, -1):
            for i in range(MIDDLE):
                if i % 6 + i // 6 % 6 + i // 36 == level:
                    add_group(
                        plan,
                        outer // 6 * strides[0] + outer % 6 * strides[1] + i // 36 * strides[2]
                        + i // 6 % 6 * strides[3] + i % 6 * strides[4],
                    )


cdef inline void place_values(Plan* plan) noexcept nogil:
    """A far column's plays are written and read in the same order, so a ring holds them."""
    cdef u64 written[FAR_COLUMNS]
    cdef u64 released[FAR_COLUMNS]
    cdef int strides[FAR_COLUMNS]
    cdef int far, c, group, i
    cdef Entry* entry
    for c in range(COLUMNS):
        plan.ring_chunks[c] = NEAR_SLOTS * plan.stocks.extent[<int>CHUNK_RANK]
    for far in range(FAR_COLUMNS):
        written[far] = released[far] = 0
        strides[far] = stride_of(plan.slowest[far])
    for group in range(plan.groups):
        for far in range(FAR_COLUMNS):
            c = plan.slowest[far]
            if group >= WINDOW:
                for i in range(plan.starts[group - WINDOW], plan.starts[group - WINDOW + 1]):
                    released[far] += count_bits(plan.entries[plan.order[i]].plays[c])
            for i in range(plan.starts[group], plan.starts[group + 1]):
                if plan.order[i] >= strides[far]:
                    entry = &plan.entries[plan.order[i] - strides[far]]
                    entry.kept_at[c] = <u32>written[far]
                    written[far] += count_bits(entry.plays[c])
            plan.ring_chunks[c] = max(plan.ring_chunks[c], written[far] - released[far])


cdef inline u64 planning_bytes() noexcept nogil:
    return TABLES * (sizeof(Entry) + sizeof(int)) + TABLES // 5 * sizeof(Reach)


cdef inline void make_plan(Plan* plan, bint wide, Meter* meter) noexcept nogil:
    """`plan` is zeroed but for its deal, spot and columns. End with `free_plan` in any case."""
    cdef ReachPass job
    arrange_stocks(&plan.stocks, &plan.deal, plan.spot.left)
    plan.entries = <Entry*>allocate(TABLES * sizeof(Entry))
    plan.order = <int*>allocate(TABLES * sizeof(int))
    job.rings = <Reach*>allocate(TABLES // 5 * sizeof(Reach))
    if plan.entries and plan.order and job.rings:
        memset(plan.entries, 0, TABLES * sizeof(Entry))
        job.plan = plan
        job.meter = meter
        follow_ranks(&job)
        dispatch(find_reach, &job, wide)
    else:
        meter.halt = NO_MEMORY
    release(job.rings)
    if not meter.halt:
        rank_columns(plan)
        order_tables(plan)
        place_values(plan)


cdef inline void free_plan(Plan* plan) noexcept nogil:
    release(plan.entries)
    release(plan.order)


cdef inline u64 ring_cells(const Plan* plan, int column) noexcept nogil:
    """A chunk before the start is read but has no weight, and a play may overrun the end."""
    return (1 + plan.ring_chunks[column] + MOST_CHUNKS) * plan.stocks.rows * LANES
