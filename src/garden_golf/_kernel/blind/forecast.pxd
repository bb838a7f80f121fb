# A quick forecast of every table's value, to steer the trials.
#
# It is the exact solution of an easier game: one whose draws come from today's stock with
# replacement, so that a table's value depends only on how many draws are left.

from libc.string cimport memset

from garden_golf._kernel.blind.multisets cimport LONGEST_STOCK
from garden_golf._kernel.blind.tables cimport Tables, count_up, slots_before
from garden_golf._kernel.blind.values cimport Scale, stored
from garden_golf._kernel.rules.columns cimport COLUMNS
from garden_golf._kernel.rules.position cimport RANKS, Deal
from garden_golf._kernel.support.bits cimport bit, i16, lowest_bit, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.lanes cimport least, load, store
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    CHANCE_BITS = 14        # a chance times a difference of values must fit in 32 bits
    FORECAST_WORK = 2       # of a table, for the meter


cdef struct Row:
    i16 at[LONGEST_STOCK]   # at[k - 1] is the value with k draws left


# The value of a position in the middle of a run.
cdef struct Outlook:
    Row row
    i16 last                # with no draws left


cdef inline void improve(Outlook* best, const Outlook* other) noexcept nogil:
    store(best.row.at, least(False, load(best.row.at), load(other.row.at)))
    best.last = min(best.last, other.last)


cdef inline void average_draws(
    Outlook* stopping, const Outlook* playing, u64 tops, const int* chance, const Deal* deal
) noexcept nogil:
    """From `stopping.last`, fill its row. `playing` is by top rank, for those in `tops`."""
    cdef const Outlook* outlooks[RANKS]
    cdef int chances[RANKS]
    cdef int i, k, rank, value = stopping.last, change = 0, count = 0
    cdef int ceiling = 1 << 16 if deal.game.must_play else 0    # on what a play can cost
    while tops:
        rank = lowest_bit(tops)
        tops &= tops - 1
        outlooks[count] = &playing[rank]
        chances[count] = chance[rank]
        change += chance[rank] * (playing[rank].last - value)
        count += 1
    for k in range(deal.stock_size):
        value += change >> CHANCE_BITS
        stopping.row.at[k] = value
        change = 0
        for i in range(count):
            change += chances[i] * min(outlooks[i].row.at[k] - value, ceiling)


cdef inline void solve_easier_game(
    Row* drawing, Outlook* rings, const Deal* deal, const Tables* tables, const Scale* scale,
    Meter* meter,
) noexcept nogil:
    """Tables go from empty to full. A column's ring holds the value just after each of its last
    `stride` plays."""
    cdef Outlook playing[RANKS]     # by top rank, for those in `tops`
    cdef Outlook stopping
    cdef Outlook* ring[COLUMNS]
    cdef Outlook* after
    cdef int slot[COLUMNS]
    cdef int held[COLUMNS]          # by column, the table's cards
    cdef int chance[RANKS]
    cdef int table, c, i, rank, cards
    cdef u64 ranks, tops, in_stock = 0
    memset(chance, 0, sizeof(chance))
    memset(&stopping, 0, sizeof(stopping))
    for i in range(deal.stock_size):
        chance[deal.stock[i]] += (1 << CHANCE_BITS) // deal.stock_size
        in_stock |= bit(deal.stock[i])
    for c in range(COLUMNS):
        ring[c] = rings + slots_before(tables, c)
        slot[c] = held[c] = 0

    for table in range(tables.count - 1, -1, -1):
        tops = cards = 0
        for c in range(COLUMNS):
            cards += held[c]
            ranks = deal.game.goes_on[tables.rank[c][tables.height[c] - held[c]]]
            while ranks:
                rank = lowest_bit(ranks)
                ranks &= ranks - 1
                if tops >> rank & 1:
                    improve(&playing[rank], &ring[c][slot[c]])
                else:
                    playing[rank] = ring[c][slot[c]]
                tops |= bit(rank)

        stopping.last = stored(scale, cards, 0)
        if cards:
            average_draws(&stopping, playing, tops & in_stock, chance, deal)
        else:
            for i in range(deal.stock_size):
                stopping.row.at[i] = stored(scale, 0, i + 1)
        drawing[table] = stopping.row

        for c in range(COLUMNS):
            if held[c] < tables.height[c]:
                after = &ring[c][slot[c]]
                rank = tables.rank[c][tables.height[c] - held[c] - 1]
                after[0] = playing[rank] if tops >> rank & 1 else stopping
                if not deal.game.must_play:
                    improve(after, &stopping)
            slot[c] = 0 if slot[c] + 1 == tables.stride[c] else slot[c] + 1
        count_up(tables, held)
        if not keep_going(meter, FORECAST_WORK):
            return


cdef inline Row* make_forecast(
    const Deal* deal, const Tables* tables, const Scale* scale, Meter* meter
) noexcept nogil:
    """By table, its value when about to draw. The caller releases it."""
    cdef Row* drawing = <Row*>allocate(tables.count * sizeof(Row))
    cdef Outlook* rings = <Outlook*>allocate(slots_before(tables, COLUMNS) * sizeof(Outlook))
    if drawing and rings:
        solve_easier_game(drawing, rings, deal, tables, scale, meter)
    else:
        meter.halt = NO_MEMORY
    release(rings)
    return drawing
