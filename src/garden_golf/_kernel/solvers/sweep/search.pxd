# The best score of a table of columns, by sweeping sets of tables from both ends.
#
# Before a draw, the table is all that matters, so one set for each stage says all there is to
# know. Sets grow fast, and most of a one-way sweep is spent on its last stages:
#
#   1. Sweep forward while the set is small.
#   2. Finish with a beam, the most advanced blocks only. Its score can be reached.
#   3. Sweep backward from every ending that beats it, and forward again, until the two meet.
#   4. If they share no table, the beam was right. If they do, sweep those few to the end.
#
# On a large table a wrong guess costs most of all, and the sieve makes a proof cheap. So in step 3
# each set is sifted, and beams from both ends keep trying to better the guess, and so start again.

from libc.string cimport memcpy

from garden_golf._kernel.rules.position cimport MOST_STOCK, NO_CARD, Deal, Spot, score_of
from garden_golf._kernel.solvers.lines cimport BEST_LINE, VERDICT, Answer, Request
from garden_golf._kernel.solvers.sweep.masks cimport (
    VECTOR_WORDS, Geometry, Pair, pair_of, prepare_geometry, prepare_masks,
)
from garden_golf._kernel.solvers.sweep.sets cimport (
    Store, TableSet, end_set, forget_from, keep_highest, keep_shared, open_store, size_of,
)
from garden_golf._kernel.solvers.sweep.shape cimport (
    Chain, Shape, choose_shape, read_outer_digits,
)
from garden_golf._kernel.solvers.sweep.sieve cimport Sieve, aim_sieve, sift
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
    LARGE_FROM = 1 << 15    # blocks
    LARGE_PART = 3          # A large table's first beam is so many times narrower.
    LEAST_BEAM = 300        # Its later ones keep so many blocks,
    LATER_PART = 16         # and one in this many of the smaller set's.
    SECOND_BEAMS = 6000     # They run at the start, when that set has so many blocks,
    BEAM_SPACING = 3        # and whenever it has grown so many times since.


cdef enum Progress:
    GOING = 0
    ANSWERED
    STOPPED     # interrupted, or out of work or room


# All zero is ready for use.
cdef struct Sweep:
    Geometry geometry
    Stage stage
    Shape shape
    TableSet forward[MOST_STOCK + 2]      # the tables that can be reached before each stage
    TableSet backward[MOST_STOCK + 2]     # those that, before each stage, can still beat the beam
    u8 pile[MOST_STOCK + 1]               # by stage: the top card, then the stock
    int last                        # the target: by the end of this stage,
    int most_cards                  # at most so many are left
    const Deal* deal
    const Request* request
    Answer* answer
    bint is_large
    Sieve sieve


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


cdef inline Progress accept(Sweep* sweep, int stage) noexcept nogil:
    """Answer with the best of the tables that were reached by the end of `stage`."""
    cdef Trace trace
    cdef int cards = find_emptiest(sweep, &sweep.forward[stage + 1], trace.digits)
    cdef int found = score_of(sweep.deal.game, cards, sweep.deal.stock_size - stage)
    if found > sweep.answer.best:
        return ANSWERED
    if sweep.request.goal == BEST_LINE:
        trace.sweeper, trace.wide, trace.answer = &sweep.stage, sweep.request.wide, sweep.answer[0]
        if not trace_line(&trace, sweep.forward, sweep.pile, stage):
            return STOPPED
        sweep.answer[0] = trace.answer
    sweep.answer.best = found
    return ANSWERED


cdef inline bint sweep_stage(Sweep* sweep, int stage, bint backward) noexcept nogil:
    """False if it was interrupted or ran out of room."""
    cdef TableSet* sets = &sweep.backward[0] if backward else &sweep.forward[0]
    cdef int made = stage + 1 - backward, pile = sweep.pile[stage]
    if not run_stage(
        &sweep.stage, &sets[stage + backward], &sets[made], pile, backward, sweep.request.wide
    ):
        return False
    if sweep.sieve.is_aimed and sweep.deal.game.takes[pile]:  # Otherwise the set is the old one.
        sift(&sweep.sieve, &sweep.shape, &sweep.stage.store, &sets[made], made, backward)
    return True


cdef inline Progress advance(Sweep* sweep, int stage) noexcept nogil:
    """Sweep one stage forward, and answer if the hole ends there."""
    cdef TableSet* tables = &sweep.forward[stage]
    if not sweep_stage(sweep, stage, False):
        return STOPPED
    if not size_of(&sweep.stage.store, tables + 1):
        return ANSWERED
    if stage < sweep.deal.stock_size and not holds_cleared(sweep, tables + 1):
        return GOING
    return accept(sweep, stage)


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


cdef inline Progress retreat(Sweep* sweep, int back) noexcept nogil:
    """Sweep one stage backward."""
    if back == sweep.last and not list_endings(sweep, &sweep.backward[back + 1], sweep.most_cards):
        return STOPPED
    if not sweep_stage(sweep, back, True):
        return STOPPED
    return GOING if size_of(&sweep.stage.store, &sweep.backward[back]) else ANSWERED


cdef inline Progress sweep_shared(Sweep* sweep, int stage) noexcept nogil:
    """From the stage at which the two ends have met."""
    cdef Store* store = &sweep.stage.store
    cdef Progress progress = GOING
    while progress == GOING and stage <= sweep.last:
        if not keep_shared(store, &sweep.forward[stage], &sweep.backward[stage]):
            return STOPPED
        if not size_of(store, &sweep.forward[stage]):
            break
        progress = advance(sweep, stage)
        stage += 1
    return STOPPED if progress == STOPPED else ANSWERED


cdef inline Progress run_beam(
    Sweep* sweep, int first, int last, u32 width, bint backward
) noexcept nogil:
    """Cross these stages with the most advanced blocks only, and then leave the sets as found."""
    cdef Store* store = &sweep.stage.store
    cdef TableSet whole = sweep.forward[first], whole_back = sweep.backward[last + 1]
    cdef u32 used = store.used
    cdef int stage = first, back = last
    cdef Progress progress = GOING
    while progress == GOING and stage <= back:
        if backward:
            if back < sweep.last:
                keep_highest(store, &sweep.backward[back + 1], width)
            progress = retreat(sweep, back)
            back -= 1
        else:
            keep_highest(store, &sweep.forward[stage], width)
            progress = advance(sweep, stage)
            stage += 1
        if not sweep.sieve.is_aimed:
            width -= width // BEAM_TAPER
    if progress == GOING:
        progress = sweep_shared(sweep, stage)
    sweep.forward[first], sweep.backward[last + 1] = whole, whole_back
    forget_from(store, used)
    return progress


cdef inline Progress beat_best(Sweep* sweep, int stage) noexcept nogil:
    """Sweep from both ends to the target. GOING if a beam met it, perhaps not by the best line."""
    cdef Store* store = &sweep.stage.store
    cdef u64 size, beams_at = 0, backward_size = count_endings(sweep, sweep.most_cards)
    cdef int backward, back = sweep.last, best = sweep.answer.best
    cdef u32 width
    cdef Progress progress = GOING
    while progress == GOING and stage <= back:
        size = size_of(store, &sweep.forward[stage])
        if sweep.is_large and min(size, backward_size) >= beams_at:
            width = min(size, backward_size) // LATER_PART + LEAST_BEAM
            beams_at = max(BEAM_SPACING * min(size, backward_size), <u64>SECOND_BEAMS)
            for backward in range(1 + (back < sweep.last or backward_size <= width)):
                if run_beam(sweep, stage, back, width, backward) == STOPPED:
                    return STOPPED
                if sweep.answer.best < best:
                    return GOING
        if 10 * size <= FORWARD_SHARE * backward_size:
            progress = advance(sweep, stage)
            stage += 1
        else:
            progress = retreat(sweep, back)
            backward_size = size_of(store, &sweep.backward[back])
            back -= 1
    return sweep_shared(sweep, stage) if progress == GOING else progress


cdef inline bint aim_lower(Sweep* sweep) noexcept nogil:
    """Make the target anything better than the answer. False if nothing better is wanted."""
    cdef int best = sweep.answer.best
    cdef bint any_clear = sweep.request.goal == VERDICT
    sweep.last = sweep.deal.stock_size + min(best - 1, 0)
    sweep.most_cards = 0 if any_clear else max(best - 1, 0)
    return best > 0 or sweep.deal.game.stock_bonus and not any_clear


cdef inline Progress sweep_both_ways(Sweep* sweep) noexcept nogil:
    cdef Store* store = &sweep.stage.store
    cdef int stage = 0
    cdef u32 used, beam_from = BEAM_FROM
    cdef Progress progress = GOING
    while beam_from * beam_from < BEAM_FROM * BEAM_FROM * sweep.shape.blocks:
        beam_from += BEAM_FROM
    if sweep.is_large:
        beam_from //= LARGE_PART
    while size_of(store, &sweep.forward[stage]) < beam_from:
        progress = advance(sweep, stage)
        if progress != GOING:
            return progress
        stage += 1
    sweep.last, used = sweep.deal.stock_size, store.used
    if run_beam(sweep, stage, sweep.last, beam_from // BEAM_PART + 1, False) == STOPPED:
        return STOPPED
    while progress == GOING and aim_lower(sweep) and stage <= sweep.last:
        forget_from(store, used)
        if sweep.is_large:
            aim_sieve(
                &sweep.sieve, sweep.deal.game, &sweep.shape, &sweep.geometry, sweep.pile,
                sweep.last, sweep.most_cards,
            )
        progress = beat_best(sweep, stage)
    return STOPPED if progress == STOPPED else ANSWERED


cdef inline bint solve_by_sweep(
    Sweep* sweep, const Deal* deal, const Spot* spot, const Chain* chains, int count,
    const Request* request, u64 last_work, Meter* meter, Answer* answer,
) noexcept nogil:
    """`answer` has the empty line. False if the sweep was interrupted, or ran out of work or
    memory; the answer is then the best that it found, with its floor as it was."""
    cdef Store* store = &sweep.stage.store
    cdef Progress progress
    sweep.deal, sweep.request, sweep.answer = deal, request, answer
    sweep.stage.shape, sweep.stage.game, sweep.stage.meter = &sweep.shape, deal.game, meter
    sweep.stage.last_work = last_work
    sweep.pile[0] = spot.top
    memcpy(&sweep.pile[1], deal.stock, deal.stock_size)
    if not choose_shape(&sweep.shape, deal, sweep.pile, chains, count):
        return False
    if not open_store(store, &sweep.shape, deal.stock_size + 1, request.memory):
        return False
    prepare_geometry(&sweep.geometry, &sweep.shape)
    prepare_masks(&sweep.stage.masks, &sweep.geometry, &sweep.shape, deal.game)
    clear_runs(&sweep.stage)
    sweep.is_large, sweep.sieve.is_aimed = sweep.shape.blocks >= LARGE_FROM, False

    sweep.forward[0].starts[0] = store.used
    store.blocks[store.used], store.bits[store.used] = 0, fill(0)
    set_bit(&store.bits[store.used], 0)
    store.used += 1
    end_set(store, &sweep.forward[0], 1)
    progress = sweep_both_ways(sweep)
    forget_from(store, 0)
    if progress == ANSWERED:
        answer.floor = answer.best
    return progress == ANSWERED
