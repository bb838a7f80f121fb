# The best score of a Golf table with free drawing, by sweeping sets of tables from both ends.
#
# A table that can be reached after s draws can be reached after s + 1, so one growing set says
# all there is to know. Sets grow fast, and most of a one-way sweep is spent on its last stages:
#
#   1. Sweep forward while the set is small.
#   2. Finish with a beam, the most advanced blocks only. Its score can be reached.
#   3. Sweep backward from every ending that beats it, and forward again, until the two meet.
#   4. If they share no table, the beam was right. If they do, sweep those few to the end.

from libc.string cimport memset

from garden_golf._kernel.rules.columns cimport (
    COLUMNS, DEPTH, TABLES, Column, read_digits, stride_of, table_number,
)
from garden_golf._kernel.rules.position cimport ALL_RANKS, PACK, RANKS, Deal, Spot, score_of
from garden_golf._kernel.solvers.lines cimport BEST_LINE, VERDICT, Answer, Request
from garden_golf._kernel.solvers.sweep.blocks cimport (
    BLOCKS, BLOCK_TABLES, TOP_DEPTH, TOP_LEVEL, Geometry, Snapshot, TableSet, add_block, bit_of,
    emptiest_table, empty_set, holds, keep_shared, level_of_the_best, load_set, prepare_geometry,
    save_set,
)
from garden_golf._kernel.solvers.sweep.stage cimport Stage, prepare_stages, run_stage
from garden_golf._kernel.support.bits cimport count_bits, u8, u16, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.memo cimport Memo, close_memo, open_memo, remember, stage_of
from garden_golf._kernel.support.vectors cimport Bits, fill, set_bit


cdef enum:
    SWEEP_STOCK = 23        # the longest stock that there is room for
    # These three were tuned on block visits. They change the time, never the answer.
    BEAM_FROM = 240         # blocks
    BEAM_WIDTH = 32
    FORWARD_SHARE = 14      # tenths: how much larger than the backward set the forward may be


cdef struct Sweep:
    Geometry geometry
    Stage stage
    TableSet forward
    TableSet other
    Snapshot trail[SWEEP_STOCK + 1]     # the set before each stage
    Column columns[COLUMNS]
    u8 pile[SWEEP_STOCK + 1]            # the top card, then the stock
    const Deal* deal
    const Request* request
    Meter* meter


cdef inline void prepare_sweep(Sweep* sweep) noexcept nogil:
    prepare_geometry(&sweep.geometry)
    memset(&sweep.stage, 0, sizeof(Stage))
    memset(&sweep.forward, 0, sizeof(TableSet))
    memset(&sweep.other, 0, sizeof(TableSet))


cdef inline void arrange_columns(Sweep* sweep, const Column* columns) noexcept nogil:
    """Put the three columns that move most easily inside the block: fewer blocks fill up."""
    cdef const u16* takes = &sweep.deal.game.takes[0]
    cdef int ease[COLUMNS]
    cdef int takers[COLUMNS][RANKS]
    cdef int links[COLUMNS][COLUMNS]
    cdef int chances[RANKS]
    cdef int a, b, c, d, rank, total, best = -1, inner = 0, outer = 3, chosen = 0
    for rank in range(RANKS):
        total = 0
        for d in range(sweep.deal.stock_size + 1):
            total += takes[sweep.pile[d]] >> rank & 1
        chances[rank] = min(total, 3) + 10 * (takes[rank] != 0)
        chances[rank] += 18 * (count_bits(sweep.deal.game.goes_on[rank]) > 1)
    for a in range(COLUMNS):
        ease[a] = 0
        for rank in range(RANKS):
            takers[a][rank] = 0
        for d in range(columns[a].first + 1, DEPTH + 1):
            ease[a] += chances[columns[a].rank[d]]
            ease[a] += 28 * (takes[columns[a].rank[d - 1]] >> columns[a].rank[d] & 1)
            for rank in range(RANKS):
                takers[a][rank] += takes[columns[a].rank[d]] >> rank & 1
    for a in range(COLUMNS):
        for b in range(COLUMNS):
            links[a][b] = 0
            for d in range(columns[b].first + 1, DEPTH + 1):
                links[a][b] += takers[a][columns[b].rank[d]]
    for a in range(COLUMNS):
        for b in range(a):
            for c in range(b):
                total = ease[a] + ease[b] + ease[c] + links[a][b] + links[b][a]
                total += links[a][c] + links[c][a] + links[b][c] + links[c][b]
                if total > best:
                    best = total
                    chosen = 1 << a | 1 << b | 1 << c
    for a in range(COLUMNS):
        if chosen >> a & 1:
            sweep.columns[inner] = columns[a]
            inner += 1
        else:
            sweep.columns[outer] = columns[a]
            outer += 1


cdef inline bint find_run(
    Sweep* sweep, Memo* tried, int stage, int* table, int allowed, Answer* answer
) noexcept nogil:
    """Take back cards of the `allowed` ranks until a run from `sweep.other` is whole."""
    cdef const Deal* deal = sweep.deal
    cdef int digits[COLUMNS]
    cdef int c, rank, here = table[0]
    cdef u64 key
    read_digits(here, digits)
    for c in range(COLUMNS):
        rank = sweep.columns[c].rank[digits[c]]
        key = (<u64>here * COLUMNS + c) * PACK + stage + 1
        if not allowed >> rank & 1 or stage_of(tried, key) >= 0:
            continue
        remember(tried, key, 0)
        table[0] = here - stride_of(c)
        if (
            deal.game.takes[sweep.pile[stage]] >> rank & 1 and holds(&sweep.other, table[0])
            or find_run(sweep, tried, stage, table, deal.game.goes_on[rank], answer)
        ):
            answer.order[answer.length] = sweep.columns[c].place[digits[c] - 1]
            answer.length += 1
            return True
    table[0] = here
    return False


cdef inline void trace_line(
    Sweep* sweep, Memo* tried, int stage, int table, Answer* answer
) noexcept nogil:
    """Find the cards played up to `stage` to reach `table`, last run first."""
    cdef Answer run
    cdef int i
    run.length = 0
    if stage < 0:
        answer.length = 0
        return
    load_set(&sweep.geometry, &sweep.other, &sweep.trail[stage])
    if not holds(&sweep.other, table):
        find_run(sweep, tried, stage, &table, ALL_RANKS, &run)
    trace_line(sweep, tried, stage - 1, table, answer)
    for i in range(run.length):
        answer.order[answer.length + i] = run.order[i]
    answer.length += run.length


cdef inline void accept(
    Sweep* sweep, const TableSet* tables, int stage, Answer* answer
) noexcept nogil:
    """Answer with the best of the tables that were reached by the end of `stage`."""
    cdef int digits[COLUMNS]
    cdef int table = emptiest_table(&sweep.geometry, tables)
    cdef Memo tried
    answer.best = answer.floor = score_of(
        sweep.deal.game, read_digits(table, digits), sweep.deal.stock_size - stage
    )
    if sweep.request.goal == BEST_LINE and open_memo(&tried, 1 << 26, sweep.meter):
        trace_line(sweep, &tried, stage, table, answer)
        close_memo(&tried)


cdef inline bint advance(
    Sweep* sweep, TableSet* tables, int stage, int first_level, Answer* answer
) noexcept nogil:
    """Sweep one stage forward. If the hole ends there, answer and return True."""
    if sweep.request.goal == BEST_LINE:
        save_set(tables, &sweep.trail[stage])
    run_stage(&sweep.stage, tables, sweep.pile[stage], False, first_level, sweep.request.wide)
    if stage < sweep.deal.stock_size and not holds(tables, TABLES - 1):
        return False
    accept(sweep, tables, stage, answer)
    return True


cdef inline int run_beam(Sweep* sweep, int stage, Answer* answer) noexcept nogil:
    """Answer with a score that can be reached, and return the stage at which it is."""
    cdef TableSet* beam = &sweep.other
    cdef int row, i, block
    empty_set(beam)
    for row in range(level_of_the_best(&sweep.forward, BEAM_WIDTH) + 1, TOP_LEVEL + 2):
        for i in range(sweep.forward.sizes[row]):
            block = sweep.forward.blocks[row][i]
            add_block(&sweep.geometry, beam, block, &sweep.forward.bits[block])
    while not advance(sweep, beam, stage, level_of_the_best(beam, BEAM_WIDTH), answer):
        stage += 1
    return stage


cdef inline void set_endings(Sweep* sweep, int most_cards) noexcept nogil:
    cdef int i, block, depth
    empty_set(&sweep.other)
    for i in range(BLOCKS):
        block = sweep.geometry.emptiest_first[i]
        depth = COLUMNS * DEPTH - most_cards - sweep.geometry.level[block]
        if depth > TOP_DEPTH:
            break
        add_block(&sweep.geometry, &sweep.other, block, &sweep.geometry.at_least[max(depth, 0)])


cdef inline void sweep_both_ways(Sweep* sweep, Answer* answer) noexcept nogil:
    cdef TableSet* forward = &sweep.forward
    cdef int stage = 0, last, back
    while forward.size < BEAM_FROM:
        if advance(sweep, forward, stage, 0, answer):
            return
        stage += 1

    last = run_beam(sweep, stage, answer)
    if answer.best <= 0:
        if sweep.request.goal == VERDICT or not sweep.deal.game.stock_bonus:
            return
        last -= 1
    set_endings(sweep, 0 if sweep.request.goal == VERDICT else max(answer.best - 1, 0))
    back = last
    while stage <= back:
        if 10 * forward.size <= FORWARD_SHARE * sweep.other.size:
            if advance(sweep, forward, stage, 0, answer):
                return
            stage += 1
        else:
            run_stage(&sweep.stage, &sweep.other, sweep.pile[back], True, 0, sweep.request.wide)
            save_set(&sweep.other, &sweep.trail[back])
            back -= 1

    while stage <= last:
        keep_shared(&sweep.trail[stage], forward)
        if not sweep.trail[stage].size:
            return
        load_set(&sweep.geometry, forward, &sweep.trail[stage])
        if advance(sweep, forward, stage, 0, answer):
            return
        stage += 1


cdef inline void solve_by_sweep(
    Sweep* sweep, const Deal* deal, const Spot* spot, const Column* columns,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    cdef Bits only = fill(0)
    cdef int i, table
    sweep.deal = deal
    sweep.request = request
    sweep.meter = meter
    sweep.pile[0] = spot.top
    for i in range(deal.stock_size):
        sweep.pile[i + 1] = deal.stock[i]
    arrange_columns(sweep, columns)
    prepare_stages(&sweep.stage, &sweep.geometry, deal.game, sweep.columns)
    table = table_number(sweep.columns, spot.left)
    set_bit(&only, bit_of(table))
    empty_set(&sweep.forward)
    add_block(&sweep.geometry, &sweep.forward, table // BLOCK_TABLES, &only)
    sweep.stage.visits = 0
    sweep_both_ways(sweep, answer)
    keep_going(meter, sweep.stage.visits)
