# From the sets that a forward sweep left, the cards played to reach one table of the last.

from garden_golf._kernel.rules.position cimport RANKS, Deal
from garden_golf._kernel.solvers.lines cimport Answer
from garden_golf._kernel.solvers.sweep.sets cimport Store, TableSet, bits_in, issue_tickets
from garden_golf._kernel.solvers.sweep.shape cimport MOST_COLUMNS, Chain, Shape, bit_of, block_of
from garden_golf._kernel.support.bits cimport bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.memo cimport Memo, close_memo, open_memo, remember, stage_of
from garden_golf._kernel.support.vectors cimport has_bit


cdef enum:
    TRACE_MEMORY = 1 << 24  # bytes; a trace seldom tries more than a few hundred plays


cdef struct Trace:
    const Deal* deal
    const Shape* shape
    Store* store
    Meter* meter
    Answer* answer              # its order is filled from the end
    int unfilled
    u8 digits[MOST_COLUMNS]     # the table in hand
    u64 gone                    # and the places played to reach it
    int stage
    int pile
    const TableSet* before      # the set before that stage
    u32 first_ticket
    Memo tried                  # a table and a column, with the stage at which it was taken back


cdef inline bint was_reached(const Trace* trace) noexcept nogil:
    cdef u32 block = block_of(trace.shape, trace.digits)
    return has_bit(
        bits_in(trace.store, trace.before, trace.first_ticket, block),
        bit_of(trace.shape, trace.digits),
    )


cdef inline int stopping_ranks(const Trace* trace) noexcept nogil:
    """The top ranks on which a player may draw at the table in hand."""
    cdef int c, rank, fronts = 0, ranks = 0
    if not trace.deal.game.must_play:
        return -1
    for c in range(trace.shape.inner + trace.shape.outer):
        fronts |= 1 << trace.shape.columns[c].rank[trace.digits[c] + 1]
    for rank in range(RANKS + 1):
        if not trace.deal.game.takes[rank] & fronts:
            ranks |= 1 << rank
    return ranks


cdef inline bint find_run(Trace* trace, int allowed) noexcept nogil:
    """Take back cards, the first of an `allowed` rank, until a run from `before` is whole."""
    cdef const Deal* deal = trace.deal
    cdef const Chain* column
    cdef int c, rank, place
    cdef u64 gone = trace.gone
    for c in range(trace.shape.inner + trace.shape.outer):
        column = &trace.shape.columns[c]
        rank = column.rank[trace.digits[c]]
        if not trace.digits[c] or not allowed >> rank & 1:
            continue
        place = column.place[trace.digits[c] - 1]
        if deal.game.below[place] & gone or stage_of(&trace.tried, gone, c) == trace.stage:
            continue
        if not keep_going(trace.meter, 1):
            return False
        remember(&trace.tried, gone, c, trace.stage)
        trace.digits[c] -= 1
        trace.gone ^= bit(place)
        trace.unfilled -= 1
        trace.answer.order[trace.unfilled] = place
        if deal.game.takes[trace.pile] >> rank & 1 and was_reached(trace):
            return True
        if find_run(trace, deal.game.goes_on[rank]):
            return True
        trace.digits[c] += 1
        trace.gone ^= bit(place)
        trace.unfilled += 1
    return False


cdef inline void trace_line(
    Trace* trace, const TableSet* sets, const u8* pile, int last_stage
) noexcept nogil:
    """`trace` has its first five fields and `digits`. sets[s] is the set before stage s."""
    cdef int c, d, stage, stops
    trace.gone = trace.unfilled = 0
    for c in range(trace.shape.inner + trace.shape.outer):
        trace.unfilled += trace.digits[c]
        for d in range(trace.digits[c]):
            trace.gone |= bit(trace.shape.columns[c].place[d])
    trace.answer.length = trace.unfilled
    if not open_memo(&trace.tried, TRACE_MEMORY, trace.meter):
        return
    for stage in range(last_stage, -1, -1):
        trace.stage, trace.pile, trace.before = stage, pile[stage], &sets[stage]
        trace.first_ticket = issue_tickets(trace.store, trace.before)
        stops = stopping_ranks(trace)
        if not (stops >> trace.pile & 1 and was_reached(trace)):
            find_run(trace, stops)
    close_memo(&trace.tried)
