# From the sets that a forward sweep left, the cards played to reach one table of the last.
#
# Each run is found by taking cards back until the table is in the set before. A very long run can
# be taken back in millions of ways that lead nowhere. Then its stage is swept again, for a map of
# every table that its runs pass through, and the search keeps to those.

from garden_golf._kernel.rules.position cimport RANKS, Game
from garden_golf._kernel.solvers.lines cimport Answer
from garden_golf._kernel.solvers.sweep.sets cimport (
    Store, TableSet, bits_in, forget_from, issue_tickets, size_of,
)
from garden_golf._kernel.solvers.sweep.shape cimport MOST_COLUMNS, Chain, Shape, bit_of, block_of
from garden_golf._kernel.solvers.sweep.stage cimport Stage, run_stage
from garden_golf._kernel.support.bits cimport bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport keep_going
from garden_golf._kernel.support.memo cimport Memo, close_memo, open_memo, remember, stage_of
from garden_golf._kernel.support.vectors cimport has_bit


cdef enum:
    TRACE_MEMORY = 1 << 24  # bytes; a trace seldom tries more than a few hundred plays
    MAP_AFTER = 1 << 14     # plays in one stage


cdef struct Trace:
    Stage* sweeper
    bint wide
    u8 digits[MOST_COLUMNS]     # the table in hand
    u64 gone                    # and the places played to reach it
    Answer answer               # its order is filled from the end
    int unfilled
    int stage
    int pile
    u64 last_work               # at which to stop
    TableSet tables             # the set before that stage, or its map
    u32 first_ticket
    u32 map_size                # or 0. So many entries after the map's bits come the set's.
    Memo tried                  # a table and a column, with the stage at which it was taken back


cdef inline bint is_listed(const Trace* trace, u32 entries_on) noexcept nogil:
    cdef const Shape* shape = trace.sweeper.shape
    cdef u32 block = block_of(shape, trace.digits)
    return has_bit(
        bits_in(&trace.sweeper.store, &trace.tables, trace.first_ticket, block) + entries_on,
        bit_of(shape, trace.digits),
    )


cdef inline int stopping_ranks(const Trace* trace) noexcept nogil:
    """The top ranks on which a player may draw at the table in hand."""
    cdef const Shape* shape = trace.sweeper.shape
    cdef int c, rank, fronts = 0, ranks = 0
    if not trace.sweeper.game.must_play:
        return -1
    for c in range(shape.inner + shape.outer):
        fronts |= 1 << shape.columns[c].rank[trace.digits[c] + 1]
    for rank in range(RANKS + 1):
        if not trace.sweeper.game.takes[rank] & fronts:
            ranks |= 1 << rank
    return ranks


cdef inline bint find_run(Trace* trace, int allowed) noexcept nogil:
    """Take back cards, the first of an `allowed` rank, until a run from the set is whole."""
    cdef const Game* game = trace.sweeper.game
    cdef const Shape* shape = trace.sweeper.shape
    cdef const Chain* column
    cdef int c, rank, place, note
    cdef u64 gone = trace.gone
    for c in range(shape.inner + shape.outer):
        column = &shape.columns[c]
        rank = column.rank[trace.digits[c]]
        if not trace.digits[c] or not allowed >> rank & 1:
            continue
        place, note = column.place[trace.digits[c] - 1], 2 * c + (trace.map_size > 0)
        if game.below[place] & gone or stage_of(&trace.tried, gone, note) == trace.stage:
            continue
        if not keep_going(trace.sweeper.meter, 1) or trace.sweeper.meter.work > trace.last_work:
            return False
        remember(&trace.tried, gone, note, trace.stage)
        trace.digits[c] -= 1
        trace.gone ^= bit(place)
        trace.unfilled -= 1
        trace.answer.order[trace.unfilled] = place
        if not trace.map_size or is_listed(trace, 0):
            if game.takes[trace.pile] >> rank & 1 and is_listed(trace, trace.map_size):
                return True
            if find_run(trace, game.goes_on[rank]):
                return True
        trace.digits[c] += 1
        trace.gone ^= bit(place)
        trace.unfilled += 1
    return False


cdef inline bint map_stage(Trace* trace, const TableSet* before) noexcept nogil:
    """With free drawing, a stage keeps every table that a run passes through."""
    cdef Stage* sweeper = trace.sweeper
    cdef Store* store = &sweeper.store
    cdef const Game* game = sweeper.game
    cdef Game free_game = game[0]
    cdef u32 i, first = store.used, ticket
    free_game.must_play, sweeper.game = False, &free_game
    cdef bint swept = run_stage(sweeper, before, &trace.tables, trace.pile, False, trace.wide)
    sweeper.game, trace.map_size = game, size_of(store, &trace.tables)
    if not swept or store.used + trace.map_size > store.capacity:
        return False
    ticket = issue_tickets(store, before)
    for i in range(first, store.used):
        store.bits[i + trace.map_size] = bits_in(store, before, ticket, store.blocks[i])[0]
    store.used += trace.map_size
    trace.first_ticket, trace.last_work = issue_tickets(store, &trace.tables), sweeper.last_work
    forget_from(store, first)
    return True


cdef inline bint trace_stage(Trace* trace, const TableSet* before) noexcept nogil:
    cdef int stops = stopping_ranks(trace)
    trace.tables, trace.first_ticket = before[0], issue_tickets(&trace.sweeper.store, before)
    trace.map_size, trace.last_work = 0, trace.sweeper.meter.work + MAP_AFTER
    if stops >> trace.pile & 1 and is_listed(trace, 0) or find_run(trace, stops):
        return True
    return map_stage(trace, before) and find_run(trace, stops)


cdef inline bint trace_line(
    Trace* trace, const TableSet* sets, const u8* pile, int last_stage
) noexcept nogil:
    """`trace` has its first three fields, and sets[s] is the set before stage s. False if it was
    interrupted, or ran out of work or room."""
    cdef const Shape* shape = trace.sweeper.shape
    cdef int c, d
    trace.gone = trace.unfilled = 0
    for c in range(shape.inner + shape.outer):
        trace.unfilled += trace.digits[c]
        for d in range(trace.digits[c]):
            trace.gone |= bit(shape.columns[c].place[d])
    trace.answer.length, trace.stage = trace.unfilled, last_stage
    if not open_memo(&trace.tried, TRACE_MEMORY, trace.sweeper.meter):
        return False
    while trace.stage >= 0:
        trace.pile = pile[trace.stage]
        if not trace_stage(trace, &sets[trace.stage]):
            break
        trace.stage -= 1
    close_memo(&trace.tried)
    return trace.stage < 0
