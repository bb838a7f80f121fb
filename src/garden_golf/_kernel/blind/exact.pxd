# Exact blind play as a whole: threads take the schedule's groups, lay each table's work out on a
# desk, and note the values that were asked for. The values are the same for any number of threads.

from libc.string cimport memset

from garden_golf._kernel.blind.block_sets cimport count_before
from garden_golf._kernel.blind.multisets cimport (
    HALF_SEAT, MOST_ROWS, WEIGHTS, Address, Multisets, weights_at,
)
from garden_golf._kernel.blind.reach cimport Needs, Reach
from garden_golf._kernel.blind.schedule cimport (
    FAR_COLUMNS, GROUP_TABLES, MOST_GROUPS, Schedule, list_group,
)
from garden_golf._kernel.blind.tables cimport split_table
from garden_golf._kernel.blind.values cimport (
    AHEAD, MERGERS, NO_PLAY, TILE, WORST, Desk, Merge, Scale, Stream, solve_table,
)
from garden_golf._kernel.rules.columns cimport COLUMNS, DEPTH
from garden_golf._kernel.rules.position cimport DRAW, MOVES, RANKS
from garden_golf._kernel.support.bits cimport bit, i16, lowest_bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.lanes cimport LANES, fill_slide_pattern
from garden_golf._kernel.support.platform cimport (
    dispatch, give_way, is_published, publish, take_next,
)


cdef enum:
    NEAR_SLOTS = DEPTH + 2  # the near column's plays that wait at once, and one being written
    NEAREST_SLOTS = 2
    ROWS_PER_WORK = 8       # for the meter


# A position whose values are wanted.
cdef struct Probe:
    int table
    Address stock
    double values[MOVES]        # by move


cdef struct Exact:
    Reach reach
    Schedule schedule
    Scale scale
    bint wide                   # use AVX2
    i16* weights                # see `fill_weights`
    i16* pages                  # the plays of the far columns
    # The top byte of every value of `drawing`, which is enough to steer trials. May be NULL.
    signed char* sketch
    u32* sketched_at            # by table, its first block there
    Probe* probes
    int probe_count
    u8* probed                  # by table
    int next_group              # that a thread may take
    u8 finished[MOST_GROUPS]    # by group
    u8 cancelled


cdef inline u64 block_cells(const Multisets* stocks) noexcept nogil:
    return stocks.rows * LANES


cdef inline u64 with_margin(const Multisets* stocks, u64 blocks) noexcept nogil:
    """In bytes. A block that is missing is read from just past a play, and a tile past that."""
    return ((blocks + 1) * block_cells(stocks) + TILE * LANES + AHEAD) * sizeof(i16)


cdef inline u64 weight_bytes(const Multisets* stocks) noexcept nogil:
    return (weights_at(stocks, stocks.outer_cards + 1) + TILE * WEIGHTS * LANES) * sizeof(i16)


cdef inline u64 scratch_bytes(const Multisets* stocks) noexcept nogil:
    """A thread's `drawing`, mergers and near plays."""
    return with_margin(stocks, (1 + RANKS + NEAR_SLOTS + NEAREST_SLOTS) * stocks.blocks)


cdef inline void prepare_desk(Desk* desk, const Exact* exact) noexcept nogil:
    cdef const Multisets* stocks = &exact.reach.stocks
    cdef int seat, i, block, place
    desk.stocks, desk.weights, desk.scale = stocks, exact.weights, exact.scale
    desk.ranks = desk.outer_ranks = 0
    for i in range(RANKS):
        if stocks.copies[i]:
            desk.ranks |= bit(i)
        if stocks.is_outer[i]:
            desk.outer_ranks |= bit(i)
    for seat in range(HALF_SEAT):
        fill_slide_pattern(desk.patterns[seat], stocks.stride[stocks.seated[seat]])
    for i in range((MOST_ROWS + TILE) * LANES):
        desk.worst[i] = WORST
    for block in range(stocks.blocks):
        desk.sources[block][<int>NO_PLAY] = desk.worst
        for i in range(RANKS):
            # Later blocks read only an outer rank's merger, so the others can stay in one place.
            place = (1 + i) * stocks.blocks + (block if stocks.is_outer[i] else 0)
            desk.sources[block][MERGERS + i] = desk.drawing + place * block_cells(stocks)


cdef inline i16* play_values(
    const Exact* exact, const Desk* desk, int table, int speed, int near_index
) noexcept nogil:
    """Where a play from `table` is kept. `speed` is its column's place in `slowest`, and
    `near_index` the number that the table's two near digits make."""
    cdef const Multisets* stocks = desk.stocks
    cdef int slot = 1 + RANKS
    cdef u64 block
    if speed < FAR_COLUMNS:
        block = exact.schedule.kept_at[table * FAR_COLUMNS + speed]
        return exact.pages + block * block_cells(stocks)
    if speed == FAR_COLUMNS:
        slot += near_index % NEAR_SLOTS
    else:
        slot += NEAR_SLOTS + near_index % NEAREST_SLOTS
    return desk.drawing + slot * stocks.blocks * block_cells(stocks)


cdef inline void choose_sources(Desk* desk, const u8* fitting, u64 tops) noexcept nogil:
    """`fitting` has, by top rank, the streams that play on it. Equal sets share a merger."""
    cdef u8 known[1 << COLUMNS]
    cdef int rank, streams, source
    cdef u64 first
    memset(known, NO_PLAY, sizeof(known))
    memset(desk.source_of, NO_PLAY, sizeof(desk.source_of))
    desk.merge_count = 0
    while tops:
        first = tops & desk.outer_ranks     # Their mergers can serve any rank.
        rank = lowest_bit(first if first else tops)
        tops ^= bit(rank)
        streams = fitting[rank]
        if known[streams] == NO_PLAY:
            source = lowest_bit(streams)
            streams &= streams - 1
            while streams:
                desk.merges[desk.merge_count] = Merge(
                    fitting[rank], MERGERS + rank, source, lowest_bit(streams)
                )
                desk.merge_count += 1
                source = MERGERS + rank
                streams &= streams - 1
            known[fitting[rank]] = source
        desk.source_of[rank] = known[fitting[rank]]


cdef inline void lay_out(const Exact* exact, Desk* desk, int table) noexcept nogil:
    cdef const Reach* reach = &exact.reach
    cdef const Needs* needs = &reach.needs[table]
    cdef const Schedule* schedule = &exact.schedule
    cdef int digits[COLUMNS]
    cdef int came[COLUMNS]
    cdef u8 fitting[RANKS]
    cdef int speed, c, i, parent, near_index
    cdef u64 ranks, taking = 0, tops = desk.ranks
    desk.cards = split_table(&reach.tables, table, digits)
    desk.blocks = &reach.known.sets[needs.reached]
    desk.sketch = NULL
    if exact.sketch:
        desk.sketch = exact.sketch + exact.sketched_at[table] * block_cells(desk.stocks)
    near_index = digits[schedule.slowest[FAR_COLUMNS]] * (DEPTH + 1)
    near_index += digits[schedule.slowest[FAR_COLUMNS + 1]]
    desk.reading_count = desk.writing_count = 0
    memset(fitting, 0, sizeof(fitting))
    for speed in range(COLUMNS):
        c = schedule.slowest[speed]
        if speed == FAR_COLUMNS:
            desk.far_reading, desk.far_writing = desk.reading_count, desk.writing_count
        if needs.plays[c]:
            i = desk.reading_count
            desk.reading_count += 1
            desk.reading[i] = Stream(
                &reach.known.sets[needs.plays[c]],
                play_values(exact, desk, table, speed, near_index), i,
            )
            ranks = reach.game.goes_on[reach.tables.rank[c][digits[c]]]
            taking |= ranks
            while ranks:
                fitting[lowest_bit(ranks)] |= 1 << i
                ranks &= ranks - 1
        parent = table - reach.tables.stride[c]
        if digits[c] and reach.needs[parent].plays[c]:
            i = desk.writing_count
            desk.writing_count += 1
            came[i] = reach.tables.rank[c][digits[c] - 1]
            tops |= bit(came[i])
            desk.writing[i].blocks = &reach.known.sets[reach.needs[parent].plays[c]]
            desk.writing[i].next = play_values(
                exact, desk, parent, speed, near_index - (DEPTH + 1 if speed == FAR_COLUMNS else 1)
            )
    choose_sources(desk, fitting, tops & taking)
    for i in range(desk.writing_count):
        desk.writing[i].source = desk.source_of[came[i]]


cdef inline void read_probe(const Exact* exact, const Desk* desk, Probe* probe) noexcept nogil:
    cdef const Reach* reach = &exact.reach
    cdef int digits[COLUMNS]
    cdef int speed, c, stream = 0, block = probe.stock.block
    cdef double value = desk.drawing[block * block_cells(desk.stocks) + probe.stock.cell]
    probe.values[<int>DRAW] = value / exact.scale.unit + exact.scale.middle
    split_table(&reach.tables, probe.table, digits)
    for speed in range(COLUMNS):
        c = exact.schedule.slowest[speed]
        if reach.needs[probe.table].plays[c]:
            value = desk.sources[block][stream][probe.stock.cell]
            probe.values[reach.tables.place[c][digits[c]]] = (
                value / exact.scale.unit + exact.scale.middle
            )
            stream += 1


cdef inline int sketched_value(const Exact* exact, int table, Address stock) noexcept nogil:
    """The value of drawing, in coarse units. The table and the stock can occur together."""
    cdef const Reach* reach = &exact.reach
    cdef u64 block = exact.sketched_at[table]
    block += count_before(&reach.known.sets[reach.needs[table].reached], stock.block)
    return exact.sketch[block * block_cells(&reach.stocks) + stock.cell]


cdef inline void place_sketch(Exact* exact) noexcept nogil:
    cdef u32 blocks = 0
    cdef int table
    for table in range(exact.reach.tables.count):
        exact.sketched_at[table] = blocks
        blocks += exact.reach.known.sizes[exact.reach.needs[table].reached]


cdef inline void work_on_groups(Exact* exact, Desk* desk, Meter* meter) noexcept nogil:
    """Take groups until there are none. A group once taken is finished, so no thread is left
    waiting when another is interrupted. `desk.drawing` is the thread's scratch."""
    cdef const Reach* reach = &exact.reach
    cdef const Schedule* schedule = &exact.schedule
    cdef int members[GROUP_TABLES]
    cdef int group, i, k, table, blocks, settled = 0
    prepare_desk(desk, exact)
    while not is_published(&exact.cancelled):
        group = take_next(&exact.next_group)
        if group >= schedule.count:
            return
        while settled <= schedule.groups[group].waits_for:
            if is_published(&exact.finished[settled]):
                settled += 1
            else:
                give_way()
        blocks = 0
        for i in range(list_group(schedule, reach, schedule.groups[group].corner, members)):
            table = members[i]
            lay_out(exact, desk, table)
            dispatch(solve_table, desk, exact.wide)
            if exact.probed[table]:
                for k in range(exact.probe_count):
                    if exact.probes[k].table == table:
                        read_probe(exact, desk, &exact.probes[k])
            blocks += 1 + reach.known.sizes[reach.needs[table].reached]
        publish(&exact.finished[group])
        if not keep_going(meter, blocks * (1 + reach.stocks.rows // ROWS_PER_WORK)):
            publish(&exact.cancelled)
