# The best score of a table of columns, by sweeping sets of tables from both ends.
#
# Before a draw, the table is all that matters, so one set for each stage says all there is to
# know. Sets grow fast, and most of a one-way sweep is spent on its last stages:
#
#   1. Sweep forward while the set is small.
#   2. Finish with a beam, the most advanced blocks only. Its score can be reached.
#   3. Sweep backward from every ending that beats it, and forward again, until the two meet.
#   4. If they share no table, the beam was right. If they do, sweep those few to the end.

from libc.string cimport memcpy

from garden_golf._kernel.rules.position cimport MOST_STOCK, NO_CARD, Deal, Spot, score_of
from garden_golf._kernel.solvers.lines cimport BEST_LINE, VERDICT, Answer, Request
from garden_golf._kernel.solvers.sweep.masks cimport (
    VECTOR_WORDS, Geometry, Pair, pair_of, prepare_geometry, prepare_masks,
)
from garden_golf._kernel.solvers.sweep.sets cimport (
    Store, TableSet, close_store, end_set, keep_highest, keep_shared, open_store, size_of,
)
from garden_golf._kernel.solvers.sweep.shape cimport (
    Chain, Shape, choose_shape, read_outer_digits,
)
from garden_golf._kernel.solvers.sweep.stage cimport Stage, clear_runs, run_stage
from garden_golf._kernel.solvers.sweep.trace cimport Trace, trace_line
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter
from garden_golf._kernel.support.vectors cimport Bits, any_set, fill, set_bit


# Tuned on block visits. They change the time, never the answer.
cdef enum:
    BEAM_FROM = 8           # The beam starts at this many times the square root of all the blocks,
    BEAM_PART = 7           # keeps one in this many of them,
    BEAM_TAPER = 7          # and at each stage is narrower by one in this many.
    FORWARD_SHARE = 14      # tenths: how much larger than the backward set the forward may be


cdef enum Progress:
    GOING = 0
    ANSWERED
    STOPPED     # interrupted, or out of room


# All zero is ready for use.
cdef struct Sweep:
    Geometry geometry
    Stage stage
    Shape shape
    TableSet forward[MOST_STOCK + 2]      # the tables that can be reached before each stage
    TableSet backward[MOST_STOCK + 2]     # those that, before each stage, can still beat the beam
    u8 pile[MOST_STOCK + 1]               # by stage: the top card, then the stock
    const Deal* deal
    const Request* request
    Answer* answer


cdef inline int find_emptiest(
    const Sweep* sweep, const TableSet* tables, u8* digits
) noexcept nogil:
    """Write the digits of a table with the fewest cards, and return how many it has."""
    cdef const Store* store = &sweep.stage.store
    cdef const Geometry* geometry = &sweep.geometry
    cdef Bits found, best = fill(0)
    cdef u32 i, block = 0
    cdef int level, inner_gone, word = 0, most_gone = -1
    for level in range(store.levels - 1, -1, -1):
        if level + geometry.inner_cards <= most_gone:
            break
        for i in range(tables.starts[level], tables.starts[level + 1]):
            for inner_gone in range(max(most_gone + 1 - level, 0), geometry.inner_cards + 1):
                found = store.bits[i] & geometry.at_least[inner_gone]
                if not any_set(False, found):
                    break
                best, block, most_gone = found, store.blocks[i], level + inner_gone
    while not (<u64*>&best)[word]:
        word += 1
    memcpy(digits, geometry.digits[64 * word + lowest_bit((<u64*>&best)[word])], sweep.shape.inner)
    read_outer_digits(&sweep.shape, block, digits)
    return sweep.shape.cards - most_gone


cdef inline bint holds_cleared(const Sweep* sweep, const TableSet* tables) noexcept nogil:
    cdef const Store* store = &sweep.stage.store
    cdef u32 last = tables.starts[store.levels - 1]
    if last == tables.starts[store.levels]:
        return False
    cdef Bits found = store.bits[last] & sweep.geometry.at_least[sweep.geometry.inner_cards]
    return any_set(False, found)


cdef inline void accept(Sweep* sweep, int stage) noexcept nogil:
    """Answer with the best of the tables that were reached by the end of `stage`."""
    cdef Trace trace
    cdef int cards = find_emptiest(sweep, &sweep.forward[stage + 1], trace.digits)
    sweep.answer.best = score_of(sweep.deal.game, cards, sweep.deal.stock_size - stage)
    if sweep.request.goal == BEST_LINE:
        trace.deal, trace.shape, trace.store = sweep.deal, &sweep.shape, &sweep.stage.store
        trace.meter, trace.answer = sweep.stage.meter, sweep.answer
        trace_line(&trace, sweep.forward, sweep.pile, stage)


cdef inline Progress advance(Sweep* sweep, int stage) noexcept nogil:
    """Sweep one stage forward, and answer if the hole ends there."""
    cdef TableSet* tables = &sweep.forward[stage]
    cdef bint wide = sweep.request.wide
    if not run_stage(&sweep.stage, tables, tables + 1, sweep.pile[stage], False, wide):
        return STOPPED
    if stage < sweep.deal.stock_size and not holds_cleared(sweep, tables + 1):
        return GOING
    accept(sweep, stage)
    return ANSWERED


cdef inline int run_beam(Sweep* sweep, int first_stage, u32 width) noexcept nogil:
    """Answer with a score that can be reached. Return the stage at which it is, or -1."""
    cdef Store* store = &sweep.stage.store
    cdef TableSet whole = sweep.forward[first_stage]
    cdef u32 used = store.used
    cdef int stage = first_stage - 1
    cdef Progress progress = GOING
    while progress == GOING:
        stage += 1
        keep_highest(store, &sweep.forward[stage], width)
        width -= width // BEAM_TAPER
        progress = advance(sweep, stage)
    sweep.forward[first_stage], store.used = whole, used
    return stage if progress == ANSWERED else -1


cdef inline u32 count_endings(const Sweep* sweep, int most_cards) noexcept nogil:
    cdef u32 blocks = 0
    cdef int level
    for level in range(min(most_cards, sweep.shape.top_level) + 1):
        blocks += sweep.shape.level_sizes[level]
    return blocks


cdef inline bint list_endings(Sweep* sweep, TableSet* endings, int most_cards) noexcept nogil:
    """Make the backward set of all tables with at most `most_cards`. False if there is no room."""
    cdef Store* store = &sweep.stage.store
    cdef const Shape* shape = &sweep.shape
    cdef const Pair* pair
    cdef u32 i, block
    cdef int e, level, top = min(most_cards, shape.top_level)
    if store.used + count_endings(sweep, most_cards) > store.capacity:
        return False
    endings.starts[0] = store.used
    store.blocks[store.used] = shape.last_block
    store.used += 1
    for level in range(top + 1):
        endings.starts[level + 1] = store.used
        for i in range(endings.starts[level], endings.starts[level + 1]):
            store.bits[i] = sweep.geometry.at_least[
                max(sweep.geometry.inner_cards + level - most_cards, 0)
            ]
            block = store.blocks[i]
            # Cards come back to no column after the first that has any, so no block comes twice.
            for e in range(shape.outer if level < top else 0):
                pair = pair_of(&sweep.stage.masks, shape, block, e >> 1, True, False)
                if pair.goes[e & 1] != NO_CARD:
                    store.blocks[store.used] = block - shape.steps[e]
                    store.used += 1
                if pair.came[e & 1] != VECTOR_WORDS * NO_CARD:
                    break
    end_set(store, endings, top + 1)
    return True


cdef inline Progress beat_beam(Sweep* sweep, int stage, int last, int most_cards) noexcept nogil:
    """Look for a line from `stage` that leaves at most `most_cards` by the end of stage `last`."""
    cdef Store* store = &sweep.stage.store
    cdef TableSet* backward = sweep.backward
    cdef u64 backward_size = count_endings(sweep, most_cards)
    cdef int back = last
    cdef Progress progress
    while stage <= back:
        if 10 * <u64>size_of(store, &sweep.forward[stage]) <= FORWARD_SHARE * backward_size:
            progress = advance(sweep, stage)
            if progress != GOING:
                return progress
            stage += 1
            continue
        if back == last and not list_endings(sweep, &backward[last + 1], most_cards):
            return STOPPED
        if not run_stage(
            &sweep.stage, &backward[back + 1], &backward[back], sweep.pile[back], True,
            sweep.request.wide,
        ):
            return STOPPED
        backward_size = size_of(store, &backward[back])
        back -= 1

    while stage <= last:
        if not keep_shared(store, &sweep.forward[stage], &backward[stage]):
            return STOPPED
        if not size_of(store, &sweep.forward[stage]):
            break
        progress = advance(sweep, stage)
        if progress != GOING:
            return progress
        stage += 1
    return ANSWERED


cdef inline Progress sweep_both_ways(Sweep* sweep) noexcept nogil:
    cdef int last, stage = 0
    cdef u32 beam_from = BEAM_FROM
    cdef Progress progress
    while beam_from * beam_from < BEAM_FROM * BEAM_FROM * sweep.shape.blocks:
        beam_from += BEAM_FROM
    while size_of(&sweep.stage.store, &sweep.forward[stage]) < beam_from:
        progress = advance(sweep, stage)
        if progress != GOING:
            return progress
        stage += 1
    last = run_beam(sweep, stage, beam_from // BEAM_PART + 1)
    if last < 0:
        return STOPPED
    if sweep.answer.best > 0:
        return beat_beam(
            sweep, stage, last, 0 if sweep.request.goal == VERDICT else sweep.answer.best - 1
        )
    if sweep.request.goal == VERDICT or not sweep.deal.game.stock_bonus:
        return ANSWERED
    return beat_beam(sweep, stage, last - 1, 0)


cdef inline bint solve_by_sweep(
    Sweep* sweep, const Deal* deal, const Spot* spot, const Chain* chains, int count,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    """False if it was interrupted, or the table needs more than the memory allowed."""
    cdef Store* store = &sweep.stage.store
    cdef Progress progress
    sweep.deal, sweep.request, sweep.answer = deal, request, answer
    sweep.stage.shape, sweep.stage.game, sweep.stage.meter = &sweep.shape, deal.game, meter
    sweep.pile[0] = spot.top
    memcpy(&sweep.pile[1], deal.stock, deal.stock_size)
    if not choose_shape(&sweep.shape, deal, sweep.pile, chains, count):
        return False
    if not open_store(store, &sweep.shape, deal.stock_size + 1, request.memory):
        return False
    prepare_geometry(&sweep.geometry, &sweep.shape)
    prepare_masks(&sweep.stage.masks, &sweep.geometry, &sweep.shape, deal.game)
    clear_runs(&sweep.stage)

    sweep.forward[0].starts[0] = store.used
    store.blocks[store.used], store.bits[store.used] = 0, fill(0)
    set_bit(&store.bits[store.used], 0)
    store.used += 1
    end_set(store, &sweep.forward[0], 1)
    progress = sweep_both_ways(sweep)
    close_store(store)
    answer.floor = answer.best
    return progress == ANSWERED
