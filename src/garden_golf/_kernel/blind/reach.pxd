# Which values exact blind play needs.
#
# Most pairs of a table and a stock cannot occur, because reaching the table takes draws. A pass
# from today's table finds, for each play, the blocks of stocks with which it can be made.
#
# A set of multisets is a 16-bit number for each block. Its bits tell apart the multisets of a few
# inner ranks; the other inner ranks count as never running out, which is safe. Whatever can occur
# can also occur with a card fewer, so the lowest bit says whether the block is needed. During
# the pass, blocks go by the outer ranks' number, so that a draw is a step of fixed length.
#
# With free drawing, a column's last card is never better to play than another free card of its
# rank. Leaving those plays out saves about a tenth of the blocks.

from libc.string cimport memset

from garden_golf._kernel.blind.block_sets cimport (
    MOST_SETS, NO_BLOCKS, BlockSet, BlockSets, block_sets_bytes, close_block_sets, name_set,
    open_block_sets, renumber_sets,
)
from garden_golf._kernel.blind.multisets cimport (
    MOST_BLOCKS, NO_RANK, SEATS, Multisets, block_cost, digit_of,
)
from garden_golf._kernel.blind.tables cimport Tables, count_up, slots_before
from garden_golf._kernel.rules.columns cimport COLUMNS, DEPTH
from garden_golf._kernel.rules.position cimport RANKS, Game
from garden_golf._kernel.support.bits cimport bit, i16, lowest_bit, u16, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.lanes cimport LANES, Lanes, load, odd_lanes, repeat, store
from garden_golf._kernel.support.platform cimport allocate, dispatch, release


cdef enum:
    FOLLOWED = 16           # the multisets of inner ranks that are told apart: a lane's bits
    TABLE_COST = 60         # planning a table and setting it up, in the units of `block_cost`
    LOAD_SAMPLE = 7         # one table in so many; it shares no factor with a column's digits
    TABLE_WORK = 3          # for the meter


# Both name sets of blocks.
cdef struct Needs:
    u16 reached             # those with which the table occurs
    u16 plays[COLUMNS]      # those with which each column is played from it


cdef struct Reach:
    const Game* game
    Tables tables
    Multisets stocks
    Needs* needs            # by table
    BlockSets known
    const int* spared       # NULL, or the only tables to keep every play: in order, and then -1
    u64 blocks              # that are reached, over all tables
    u64 cost                # of solving them
    # The blocks of a sample of plays: by their column and its digit, and any column and its digit.
    u64 load[COLUMNS][DEPTH][COLUMNS][DEPTH + 1]


# The sets with which a column's plays are made, from the play's table to the table it leads to.
cdef struct Queue:
    i16* start
    i16* end
    i16* head               # the next to be read
    i16* tail               # the next to be written


cdef struct Pass:
    Reach* reach
    Meter* meter
    int top                 # on table 0
    u64 most_cost           # at which to give up
    int width               # of a set: the blocks, rounded up to whole vectors
    Queue queues[COLUMNS]
    i16 everything[MOST_BLOCKS]     # the set of all multisets
    # Drawing a rank takes a set's numbers from `offset` blocks on, shifts them, and masks them.
    int offset[RANKS]
    int shift[RANKS]
    i16 mask[RANKS][MOST_BLOCKS]


cdef inline int set_width(const Reach* reach) noexcept nogil:
    return (reach.stocks.blocks + LANES - 1) // LANES * LANES


cdef inline int room_for_sets(const Reach* reach) noexcept nogil:
    cdef int room = 2
    while room < MOST_SETS and room < (COLUMNS + 1) * reach.tables.count:
        room *= 2
    return room


cdef inline u64 reach_bytes(const Reach* reach) noexcept nogil:
    return reach.tables.count * sizeof(Needs) + block_sets_bytes(room_for_sets(reach))


cdef inline u64 queue_bytes(const Reach* reach) noexcept nogil:
    return slots_before(&reach.tables, COLUMNS) * set_width(reach) * sizeof(i16)


cdef inline int follow_inner_ranks(Pass* job) noexcept nogil:
    """Follow those that tell most for their bits, and return how many bits that takes."""
    cdef const Multisets* stocks = &job.reach.stocks
    cdef int seat, rank, best, bits = 1
    while True:
        best = NO_RANK
        for seat in range(SEATS):
            rank = stocks.seated[seat]
            if not stocks.loss[rank] or job.shift[rank]:
                continue
            if bits * (stocks.copies[rank] + 1) <= FOLLOWED and (
                stocks.loss[rank] * stocks.copies[best] ** 2
                >= stocks.loss[best] * stocks.copies[rank] ** 2
            ):
                best = rank
        if best == NO_RANK:
            return bits
        job.shift[best] = bits
        bits *= stocks.copies[best] + 1


cdef inline void prepare_draws(Pass* job) noexcept nogil:
    cdef const Multisets* stocks = &job.reach.stocks
    cdef int rank, i, block, copies, drawable, bits = follow_inner_ranks(job)
    for block in range(stocks.blocks):
        job.everything[block] = <i16>(bit(bits) - 1)
    for rank in range(RANKS):
        copies = stocks.copies[rank]
        drawable = 0
        for i in range(bits):
            if not job.shift[rank] or i // job.shift[rank] % (copies + 1) < copies:
                drawable |= 1 << i
        if stocks.is_outer[rank]:
            job.offset[rank] = stocks.stride[rank]
        for block in range(stocks.blocks):
            if not stocks.is_outer[rank] or digit_of(stocks, rank, block) < copies:
                job.mask[rank][block] = <i16>drawable


cdef inline i16* next_slot(const Queue* queue, i16* slot, int width) noexcept nogil:
    return queue.start if slot + width == queue.end else slot + width


cdef inline void add_set(i16* target, const i16* source, int width) noexcept nogil:
    cdef int i
    for i from 0 <= i < width by LANES:
        store(target + i, load(target + i) | load(source + i))


cdef inline void name_blocks "gg_name_blocks"(
    void* argument, const i16* numbers, u16* name, int wide
) noexcept nogil:
    cdef Pass* job = <Pass*>argument
    cdef BlockSet blocks
    cdef int i
    memset(&blocks, 0, sizeof(blocks))
    for i from 0 <= i < job.width by LANES:
        blocks.words[i >> 6] |= <u64>odd_lanes(wide, <const Lanes*>(numbers + i)) << (i & 63)
    name[0] = name_set(&job.reach.known, &blocks)


cdef inline int needless_plays(const Tables* tables, const int* digits) noexcept nogil:
    """A bit for each column."""
    cdef int c, ranks = 0, needless = 0
    for c in range(COLUMNS):
        ranks |= (digits[c] + 1 < tables.height[c]) << tables.rank[c][digits[c]]
    for c in range(COLUMNS):
        if digits[c] + 1 == tables.height[c]:
            needless |= (ranks >> tables.rank[c][digits[c]] & 1) << c
            ranks |= 1 << tables.rank[c][digits[c]]
    return needless


cdef inline void spread "gg_blind_reach"(void* argument, int wide) noexcept nogil:
    cdef Pass* job = <Pass*>argument
    cdef Reach* reach = job.reach
    cdef const Tables* tables = &reach.tables
    cdef i16 here[2 * MOST_BLOCKS]      # the set with which the table occurs, and then zeros
    cdef const i16* arrived[COLUMNS]    # its parts, by the play that led here
    cdef u64 follows[COLUMNS]           # the ranks that go on that play's card
    cdef int digits[COLUMNS]
    cdef int table, c, i, k, rank, card, arrivals, shift, blocks, needless, width = job.width
    cdef int cost = block_cost(reach.stocks.rows, reach.stocks.skew)
    cdef u64 ranks, in_stock = 0
    cdef const int* spared = reach.spared
    cdef const i16* source
    cdef i16* leaving
    cdef Needs* needs
    cdef Queue* queue
    memset(here, 0, sizeof(here))
    memset(digits, 0, sizeof(digits))
    for rank in range(RANKS):
        if reach.stocks.copies[rank]:
            in_stock |= bit(rank)
    arrived[0] = job.everything
    follows[0] = reach.game.takes[job.top]

    for table in range(tables.count):
        needs = &reach.needs[table]
        arrivals = table == 0
        for c in range(COLUMNS):
            if digits[c] and (needs - tables.stride[c]).plays[c]:
                queue = &job.queues[c]
                arrived[arrivals] = queue.head
                follows[arrivals] = reach.game.takes[tables.rank[c][digits[c] - 1]]
                queue.head = next_slot(queue, queue.head, width)
                arrivals += 1
        if not arrivals:
            count_up(tables, digits)
            continue
        for i from 0 <= i < width by LANES:
            store(here + i, load(arrived[0] + i))
        for k in range(1, arrivals):
            add_set(here, arrived[k], width)
        name_blocks(job, here, &needs.reached, wide)
        blocks = reach.known.sizes[needs.reached]
        reach.blocks += blocks
        reach.cost += TABLE_COST + blocks * cost
        if reach.cost > job.most_cost or not keep_going(job.meter, TABLE_WORK):
            return

        needless = 0
        if spared and spared[0] == table:
            spared += 1
        elif spared:
            needless = needless_plays(tables, digits)
        for c in range(COLUMNS):
            card = tables.rank[c][digits[c]]
            if digits[c] == tables.height[c] or needless >> c & 1:
                continue
            queue = &job.queues[c]
            leaving = queue.tail
            for i from 0 <= i < width by LANES:
                store(leaving + i, repeat(0))
            for k in range(arrivals):
                if follows[k] >> card & 1:
                    add_set(leaving, arrived[k], width)
            ranks = reach.game.goes_on[card] & in_stock
            while ranks:
                rank = lowest_bit(ranks)
                ranks &= ranks - 1
                source = here + job.offset[rank]
                shift = job.shift[rank]
                for i from 0 <= i < width by LANES:
                    store(
                        leaving + i,
                        load(leaving + i) | load(source + i) >> shift & load(job.mask[rank] + i),
                    )
            if leaving[0]:
                name_blocks(job, leaving, &needs.plays[c], wide)
                if table % LOAD_SAMPLE == 0:
                    for k in range(COLUMNS):
                        reach.load[c][digits[c]][k][digits[k]] += reach.known.sizes[needs.plays[c]]
                queue.tail = next_slot(queue, leaving, width)
        count_up(tables, digits)


cdef inline void find_reach(
    Reach* reach, int top, u64 most_cost, bint wide, Meter* meter
) noexcept nogil:
    """`reach` is zeroed but for its game, tables, stocks and `spared`. The pass stops once the
    cost is over `most_cost`. End with `free_reach` in any case."""
    cdef Pass job
    cdef Queue* queue
    cdef int c
    cdef i16* slots = <i16*>allocate(queue_bytes(reach))
    reach.needs = <Needs*>allocate(reach.tables.count * sizeof(Needs))
    if slots and reach.needs and open_block_sets(
        &reach.known, room_for_sets(reach), reach.stocks.blocks
    ):
        memset(reach.needs, NO_BLOCKS, reach.tables.count * sizeof(Needs))
        memset(&job, 0, sizeof(job))
        job.reach, job.meter, job.top, job.most_cost = reach, meter, top, most_cost
        job.width = set_width(reach)
        for c in range(COLUMNS):
            queue = &job.queues[c]
            queue.start = slots + slots_before(&reach.tables, c) * job.width
            queue.end = slots + slots_before(&reach.tables, c + 1) * job.width
            queue.head = queue.tail = queue.start
        prepare_draws(&job)
        dispatch(spread, &job, wide)
        if reach.cost <= most_cost:
            renumber_sets(&reach.known, reach.stocks.block_of)
    else:
        meter.halt = NO_MEMORY
    release(slots)


cdef inline void free_reach(Reach* reach) noexcept nogil:
    release(reach.needs)
    close_block_sets(&reach.known)
