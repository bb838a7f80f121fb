# Perfect play without seeing the stock's order: the expected final score of every move.
#
#   drawing(table, stock)      = the mean, over the stock's cards, of at(table, rest, that card)
#   at(table, stock, top)      = the least of drawing(table, stock) and every play that fits
#   play(table, stock, column) = at(table less that card, stock, that card)
#
# Tables are taken from empty to full, each for all its stocks at once (see multisets.pxd), in
# 16-bit fixed point. Any number of threads may share the work; the values are the same.

from libc.string cimport memset

from garden_golf._kernel.blind.multisets cimport (
    CHUNK_RANK, LANES, MOST_CHUNKS, Stocks, distance_of, weight_slot,
)
from garden_golf._kernel.blind.playouts cimport worth
from garden_golf._kernel.blind.schedule cimport FAR_COLUMNS, WINDOW, Entry, Plan, ring_cells
from garden_golf._kernel.rules.columns cimport COLUMNS, read_digits, stride_of
from garden_golf._kernel.rules.position cimport DRAW, PACK, RANKS, score_of
from garden_golf._kernel.support.bits cimport bit, count_bits, i16, lowest_bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.lanes cimport Lanes, blend, least, load, store
from garden_golf._kernel.support.platform cimport (
    dispatch, give_way, is_published, prefetch, publish, take_next,
)


# A position whose values are wanted.
cdef struct Probe:
    int table
    int previous                # another probe of the same table + 1, or 0
    int chunk
    int cell
    double values[PACK + 1]     # by move


cdef struct Blind:
    const Plan* plan
    i16* weights
    i16* rings[COLUMNS]         # of the far columns
    Probe* probes
    bint for_clearing
    bint wide
    int unit                    # a stored value is (worth - middle) * unit
    int middle
    int next_group
    u8* finished                # by group
    u8 cancelled


# One thread's view of the table in hand.
cdef struct Worker:
    Blind* blind
    int table
    int cards
    i16* rings[COLUMNS]
    const i16* upcoming[2][FAR_COLUMNS]     # what will be read, and written, next
    i16* drawing                # by chunk, after one chunk of margin
    i16* merged                 # by rank and chunk: the best of several plays
    # By chunk and top rank: `at` is the least of these two.
    const i16* stopping[MOST_CHUNKS][RANKS]
    const i16* playing[MOST_CHUNKS][RANKS]


cdef inline u64 scratch_cells(const Plan* plan) noexcept nogil:
    cdef u64 chunks = 1 + (RANKS + 1) * plan.stocks.extent[<int>CHUNK_RANK]
    return chunks * plan.stocks.rows * LANES + 2 * ring_cells(plan, plan.slowest[FAR_COLUMNS])


cdef inline void choose_scale(Blind* blind) noexcept nogil:
    cdef int cards = count_bits(blind.plan.spot.left), stock = blind.plan.stocks.size
    blind.middle = 0 if blind.for_clearing else (cards - stock) // 2
    blind.unit = 32000 if blind.for_clearing else 64000 // (cards + stock + 1)


cdef inline i16 stored(const Blind* blind, int cards, int stock_left) noexcept nogil:
    cdef int final = score_of(blind.plan.deal.game, cards, stock_left)
    return <i16>((<int>worth(final, blind.for_clearing) - blind.middle) * blind.unit)


cdef inline i16* values_of(const Worker* worker, const Entry* entry, int column) noexcept nogil:
    cdef const Plan* plan = worker.blind.plan
    cdef u64 chunk = 1 + entry.kept_at[column] % <u32>plan.ring_chunks[column]
    return worker.rings[column] + chunk * plan.stocks.rows * LANES


cdef inline void take_least "gg_take_least"(
    i16* target, const i16* first, const i16* second, int cells, int wide
) noexcept nogil:
    cdef size_t cell = 0
    while cell < <size_t>cells:
        least(wide, target + cell, first + cell, second + cell)
        cell += LANES


cdef inline void average_draws "gg_average_draws"(void* job, int chunk, int wide) noexcept nogil:
    cdef Worker* worker = <Worker*>job
    cdef const Blind* blind = worker.blind
    cdef const Stocks* stocks = &blind.plan.stocks
    cdef size_t cell, cells = stocks.rows * LANES
    cdef int i, rank, source, held = stocks.cards_held[chunk]
    cdef i16* out = worker.drawing + chunk * cells
    cdef const i16* weight
    cdef const i16* stopping
    cdef const i16* playing
    cdef const i16* weights[RANKS]
    cdef const i16* stoppings[RANKS]
    cdef const i16* playings[RANKS]
    cdef Lanes total
    memset(out, 0, cells * sizeof(i16))
    if not worker.cards:
        weight = blind.weights + weight_slot(stocks, held, RANKS)
        for cell in range(cells):
            out[cell] = stored(blind, 0, weight[cell])
        return
    if chunk == 0:
        out[0] = stored(blind, worker.cards, 0)

    # Draws of a chunk rank lead to other chunks, which are finished.
    for i in range(stocks.near_count, stocks.rank_count):
        rank = stocks.ranks[i]
        if not stocks.held[chunk][rank]:
            continue
        source = chunk - stocks.stride[rank]
        weight = blind.weights + weight_slot(stocks, held, RANKS + stocks.held[chunk][rank])
        stopping = worker.stopping[source][rank]
        playing = worker.playing[source][rank]
        cell = 0
        while cell < cells:
            total = load(out + cell)
            blend(wide, &total, weight + cell, stopping + cell, playing + cell)
            store(out + cell, total)
            cell += LANES

    # The others lead to earlier rows of this one. Memory is fetched while they wait for each other.
    for i in range(stocks.near_count):
        rank = stocks.ranks[i]
        weights[i] = blind.weights + weight_slot(stocks, held, rank)
        stoppings[i] = worker.stopping[chunk][rank] - distance_of(stocks, rank)
        playings[i] = worker.playing[chunk][rank] - distance_of(stocks, rank)
    cell = 0
    source = stocks.near_count
    while cell < cells:
        total = load(out + cell)
        for i in range(source):
            blend(wide, &total, weights[i] + cell, stoppings[i] + cell, playings[i] + cell)
        store(out + cell, total)
        for i in range(FAR_COLUMNS):
            prefetch(worker.upcoming[cell // LANES & 1][i] + cell)
        cell += LANES


cdef inline void solve_table "gg_blind_table"(void* argument, int wide) noexcept nogil:
    cdef Worker* worker = <Worker*>argument
    cdef const Blind* blind = worker.blind
    cdef const Plan* plan = blind.plan
    cdef const Entry* entry = &plan.entries[worker.table]
    cdef const Entry* parent
    cdef int cells = plan.stocks.rows * LANES, chunk_count = plan.stocks.extent[<int>CHUNK_RANK]
    cdef int digits[COLUMNS]
    cdef int came[COLUMNS]
    cdef i16* reading[COLUMNS]
    cdef i16* writing[COLUMNS]
    cdef u64 arriving[COLUMNS]
    cdef u64 chunks = entry.needed, ranks, wanted = 0
    cdef int c, i, chunk, rank
    cdef const i16** playing
    cdef const i16** stopping
    cdef const i16* first
    cdef const i16* second
    cdef i16* drawing
    cdef i16* target
    worker.cards = read_digits(worker.table, digits)
    for rank in range(RANKS):
        wanted |= <u64>(plan.stocks.copies[rank] > 0) << rank
    for c in range(COLUMNS):
        reading[c] = values_of(worker, entry, c) if entry.plays[c] else worker.drawing
        writing[c] = worker.drawing
        arriving[c] = 0
        if digits[c]:
            parent = entry - stride_of(c)
            arriving[c] = parent.plays[c]
        if arriving[c]:
            writing[c] = values_of(worker, parent, c)
            came[c] = plan.columns[c].rank[digits[c]]
            wanted |= bit(came[c])

    while chunks:
        chunk = lowest_bit(chunks)
        chunks &= chunks - 1
        drawing = worker.drawing + chunk * cells
        playing = worker.playing[chunk]
        stopping = worker.stopping[chunk]
        for rank in range(RANKS):
            playing[rank] = stopping[rank] = drawing
        for c in range(COLUMNS):
            if not entry.plays[c] >> chunk & 1:
                continue
            second = reading[c]
            reading[c] += cells
            ranks = plan.deal.game.goes_on[plan.columns[c].rank[digits[c] + 1]] & wanted
            while ranks:
                rank = lowest_bit(ranks)
                ranks &= ranks - 1
                first = playing[rank]
                if first == drawing:
                    playing[rank] = second
                else:
                    target = worker.merged + (rank * chunk_count + chunk) * cells
                    take_least(target, first, second, cells, wide)
                    playing[rank] = target
                if plan.deal.game.must_play:
                    stopping[rank] = playing[rank]
        for i in range(FAR_COLUMNS):
            worker.upcoming[0][i] = reading[plan.slowest[i]]
            worker.upcoming[1][i] = writing[plan.slowest[i]]
        average_draws(worker, chunk, wide)
        for c in range(COLUMNS):
            if arriving[c] >> chunk & 1:
                take_least(writing[c], stopping[came[c]], playing[came[c]], cells, wide)
                writing[c] += cells


cdef inline void read_probe(const Worker* worker, Probe* probe) noexcept nogil:
    cdef const Blind* blind = worker.blind
    cdef const Entry* entry = &blind.plan.entries[probe.table]
    cdef int digits[COLUMNS]
    cdef int c, chunks_before, cells = blind.plan.stocks.rows * LANES
    cdef double value = worker.drawing[probe.chunk * cells + probe.cell]
    probe.values[<int>DRAW] = value / blind.unit + blind.middle
    read_digits(probe.table, digits)
    for c in range(COLUMNS):
        if entry.plays[c] >> probe.chunk & 1:
            chunks_before = count_bits(entry.plays[c] & (bit(probe.chunk) - 1))
            value = values_of(worker, entry, c)[chunks_before * cells + probe.cell]
            probe.values[blind.plan.columns[c].place[digits[c]]] = value / blind.unit + blind.middle


cdef inline void wait_for_group(Blind* blind, int group, int* settled) noexcept nogil:
    """Wait for the groups that this one reads, and for those whose place in the rings it takes."""
    cdef const Plan* plan = blind.plan
    cdef const Entry* entry
    cdef int i, far, stride, last_needed = group - WINDOW
    for far in range(FAR_COLUMNS):
        stride = stride_of(plan.slowest[far])
        for i in range(plan.starts[group], plan.starts[group + 1]):
            entry = &plan.entries[plan.order[i]]
            if entry.plays[plan.slowest[far]]:
                last_needed = max(last_needed, entry[stride].group)
                break
    while settled[0] <= last_needed:
        if is_published(&blind.finished[settled[0]]):
            settled[0] += 1
        else:
            give_way()


cdef inline void work_on_groups(Blind* blind, i16* scratch, Meter* meter) noexcept nogil:
    """Take groups until there are none. A group once taken is finished, so no thread is left
    waiting when another is interrupted."""
    cdef const Plan* plan = blind.plan
    cdef Worker worker
    cdef int group, i, probe, work, settled = 0
    worker.blind = blind
    for i in range(COLUMNS):
        worker.rings[plan.slowest[i]] = blind.rings[plan.slowest[i]] if i < FAR_COLUMNS else scratch
        if i >= FAR_COLUMNS:
            scratch += ring_cells(plan, plan.slowest[i])
    worker.drawing = scratch + plan.stocks.rows * LANES
    worker.merged = worker.drawing + plan.stocks.extent[<int>CHUNK_RANK] * plan.stocks.rows * LANES
    while not is_published(&blind.cancelled):
        group = take_next(&blind.next_group)
        if group >= plan.groups:
            return
        wait_for_group(blind, group, &settled)
        work = 0
        for i in range(plan.starts[group], plan.starts[group + 1]):
            worker.table = plan.order[i]
            dispatch(solve_table, &worker, blind.wide)
            probe = plan.entries[worker.table].probe
            while probe:
                read_probe(&worker, &blind.probes[probe - 1])
                probe = blind.probes[probe - 1].previous
            work += 4 + count_bits(plan.entries[worker.table].needed) * plan.stocks.rows // 4
        publish(&blind.finished[group])
        if not keep_going(meter, work):
            publish(&blind.cancelled)
