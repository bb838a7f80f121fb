# Perfect play without seeing the stock's order: one table's values, for all its stocks at once.
#
#   drawing(table, stock)      = the mean, over the stock's cards, of at(table, rest, that card)
#   at(table, stock, top)      = the least of drawing(table, stock) and every play that fits
#   play(table, stock, column) = at(table less that card, stock, that card)
#
# Values are in 16-bit fixed point, laid out as in multisets.pxd. A block also has cells that
# cannot occur, and a play's values are missing for blocks in which it cannot be made. Anything
# may be read in their place, since no cell that can occur gives it any weight.

from garden_golf._kernel.blind.block_sets cimport SET_WORDS, BlockSet, holds
from garden_golf._kernel.blind.multisets cimport (
    HALF_SEAT, LONGEST_STOCK, MOST_BLOCKS, MOST_ROWS, SEATS, SHARES, SIZES, WEIGHTS,
    Multisets, weights_at,
)
from garden_golf._kernel.blind.playouts cimport worth
from garden_golf._kernel.rules.columns cimport COLUMNS
from garden_golf._kernel.rules.position cimport RANKS, Game, score_of
from garden_golf._kernel.support.bits cimport i16, lowest_bit, u8, u64
from garden_golf._kernel.support.lanes cimport (
    LANES, Lanes, least, load, minus, plus, raise_half, repeat, slide, store,
    times, weigh,
)
from garden_golf._kernel.support.platform cimport prefetch


cdef enum:
    SPAN = 64000            # of stored values; the rest of 16 bits is room for rounding
    WORST = 32767
    TILE = 3                # rows that are summed at once; the last tile may overrun the block
    SUM_BITS = 4            # a sum of 16 values has so many bits more
    AHEAD = 1024            # cells by which reading and writing are announced to the memory
    LINE = 32               # cells in a cache line

    # The best play on a top rank comes from a source: a column, or a merger of several, or none.
    MERGERS = COLUMNS
    NO_PLAY = COLUMNS + RANKS
    SOURCES = NO_PLAY + 1


# How values are stored: as (worth - middle) * unit.
cdef struct Scale:
    const Game* game
    bint for_clearing
    int middle
    int unit


# A play's values: the blocks of its set, one after another.
cdef struct Stream:
    const BlockSet* blocks
    i16* next               # the next block to read or write
    int source              # that it is, when read; that goes on its card, when written


cdef struct Merge:
    int streams             # a bit for each that it takes in, directly or not
    int target              # the source that gets the least of these two
    int first
    int second


# A thread's work in hand: one table, and what it reads and writes.
cdef struct Desk:
    const Multisets* stocks
    const i16* weights                  # see `fill_weights`
    Scale scale
    u64 ranks                           # those in the stock
    u64 outer_ranks
    i16 patterns[HALF_SEAT][LANES]      # that slide a row by each seat's stride
    i16* drawing                        # by block
    i16* sources[MOST_BLOCKS][SOURCES]  # where each has its values for the block
    i16 worst[MOST_ROWS * LANES + TILE * LANES]     # what NO_PLAY has in every block
    i16 outer[MOST_ROWS * LANES + TILE * LANES]     # the block's part from draws of outer ranks

    int cards                           # on the table
    const BlockSet* blocks              # with which it occurs
    signed char* sketch                 # where `drawing` is kept in brief, or NULL
    u8 source_of[RANKS + 1]             # by top rank
    Stream reading[COLUMNS]
    int reading_count
    int far_reading                     # so many come first, and are not in this cache
    Stream writing[COLUMNS]
    int writing_count
    int far_writing
    Merge merges[RANKS * (COLUMNS - 1)]
    int merge_count


cdef inline Scale choose_scale(
    const Game* game, int cards, int stock, bint for_clearing
) noexcept nogil:
    cdef int lowest = score_of(game, 0, stock)
    if for_clearing:
        return Scale(game, True, 0, SPAN // 2)
    return Scale(game, False, (cards + lowest) // 2, SPAN // (cards - lowest + 2))


cdef inline i16 stored(const Scale* scale, int cards, int stock_left) noexcept nogil:
    cdef int final = worth(score_of(scale.game, cards, stock_left), scale.for_clearing)
    return <i16>((final - scale.middle) * scale.unit)


cdef inline void take_least "gg_take_least"(
    i16* target, const i16* first, const i16* second, int rows, int wide
) noexcept nogil:
    cdef Py_ssize_t cell
    for cell from 0 <= cell < rows * LANES by LANES:
        store(target + cell, least(wide, load(first + cell), load(second + cell)))


cdef inline void announce(const i16* block, int rows) noexcept nogil:
    cdef Py_ssize_t cell
    for cell from 0 <= cell < rows * LANES by LINE:
        prefetch(block + AHEAD + cell)


cdef inline void draw_outer "gg_draw_outer"(
    void* job, int block, int rows, int forced, int wide
) noexcept nogil:
    """Draws of an outer rank lead to other blocks, which are finished.

    Their sum is divided with a single rounding, or equal values would all round the same way.
    It takes 20 bits: `high` has its top, which gives a rough quotient, and `low` its bottom, which
    gives its error.
    """
    cdef Desk* desk = <Desk*>job
    cdef const Multisets* stocks = desk.stocks
    cdef int i, k, source, smaller, held = stocks.held_count[block]
    cdef const i16* weights = desk.weights + weights_at(stocks, held)
    cdef const i16* stopping[LONGEST_STOCK]
    cdef const i16* playing[LONGEST_STOCK]
    cdef const i16* weight
    cdef Py_ssize_t cell, tile
    cdef Lanes low[TILE]
    cdef Lanes high[TILE]
    cdef Lanes value, rough, excess
    for i in range(held):
        smaller = stocks.held[block][i].smaller
        source = desk.source_of[stocks.held[block][i].rank]
        playing[i] = desk.sources[smaller][source]
        stopping[i] = desk.drawing + smaller * rows * LANES
        if forced and source != NO_PLAY:
            stopping[i] = playing[i]
    for tile from 0 <= tile < rows * LANES by TILE * LANES:
        for k in range(TILE):
            low[k] = repeat(0)
            high[k] = repeat(0)
        for i in range(held):
            for k in range(TILE):
                cell = tile + k * LANES
                value = least(wide, load(stopping[i] + cell), load(playing[i] + cell))
                low[k] = plus(low[k], value)
                high[k] = plus(high[k], value >> <int>SUM_BITS)
        for k in range(TILE):
            cell = tile + k * LANES
            weight = weights + cell * WEIGHTS
            rough = weigh(wide, high[k], load(weight + SHARES * LANES))
            rough = times(rough, repeat(-(1 << SUM_BITS)))
            # Halves are rounded up here and down in `draw_inner`, so they tend to cancel.
            excess = minus(times(rough, load(weight + SIZES * LANES)), low[k])
            value = plus(rough, weigh(wide, excess, load(weight + SHARES * LANES)))
            store(desk.outer + cell, value)


cdef inline void draw_inner "gg_draw_inner"(
    void* job, int block, int rows, int forced, int wide
) noexcept nogil:
    """Draws of an inner rank lead to earlier rows of this block.

    The rows are taken round and round. A lane with n cards is right from step n on, and a cell
    that is worked out twice comes out the same.
    """
    cdef Desk* desk = <Desk*>job
    cdef const Multisets* stocks = desk.stocks
    cdef const i16* weights = desk.weights + weights_at(stocks, stocks.held_count[block])
    cdef const i16* playing[SEATS]
    cdef const i16* weight
    cdef i16* out = desk.drawing + block * rows * LANES
    cdef Lanes at0, at1, at2, at3, at4, at5     # by seat, the value once its rank is drawn
    cdef Lanes latest = load(desk.outer)
    cdef int seat
    cdef Py_ssize_t cells = rows * LANES, cell = 0, before
    # The last seat's draws lead to this row, and all the others' to the row before.
    cdef Py_ssize_t back = cells - stocks.stride[stocks.seated[SEATS - 1]] * LANES
    for seat in range(SEATS):
        playing[seat] = desk.sources[block][desk.source_of[stocks.seated[seat]]]
    store(out, latest)
    for _ in range(rows + stocks.skew - 1):
        before = cell
        cell = 0 if cell + LANES == cells else cell + LANES
        back = 0 if back + LANES == cells else back + LANES
        weight = weights + cell * WEIGHTS
        at0 = at1 = at2 = at3 = at4 = latest
        at5 = load(out + back)
        if forced:
            at0 = at0 if playing[0] == desk.worst else repeat(WORST)
            at1 = at1 if playing[1] == desk.worst else repeat(WORST)
            at2 = at2 if playing[2] == desk.worst else repeat(WORST)
            at3 = at3 if playing[3] == desk.worst else repeat(WORST)
            at4 = at4 if playing[4] == desk.worst else repeat(WORST)
            at5 = at5 if playing[5] == desk.worst else repeat(WORST)
        at0 = slide(wide, least(wide, at0, load(playing[0] + before)), load(desk.patterns[0]))
        at1 = slide(wide, least(wide, at1, load(playing[1] + before)), load(desk.patterns[1]))
        at2 = slide(wide, least(wide, at2, load(playing[2] + before)), load(desk.patterns[2]))
        at3 = raise_half(wide, least(wide, at3, load(playing[3] + before)))
        at4 = least(wide, at4, load(playing[4] + before))
        at5 = least(wide, at5, load(playing[5] + back))
        latest = minus(load(desk.outer + cell), weigh(wide, at5, load(weight + 5 * LANES)))
        latest = minus(latest, weigh(wide, at4, load(weight + 4 * LANES)))
        latest = minus(latest, weigh(wide, at3, load(weight + 3 * LANES)))
        latest = minus(latest, weigh(wide, at2, load(weight + 2 * LANES)))
        latest = minus(latest, weigh(wide, at1, load(weight + LANES)))
        latest = minus(latest, weigh(wide, at0, load(weight)))
        store(out + cell, latest)


cdef inline void fill_cleared(Desk* desk, int block) noexcept nogil:
    cdef const Multisets* stocks = desk.stocks
    cdef const i16* weights = desk.weights + weights_at(stocks, stocks.held_count[block])
    cdef int row, lane
    for row in range(stocks.rows):
        for lane in range(LANES):
            desk.drawing[(block * stocks.rows + row) * LANES + lane] = stored(
                &desk.scale, 0, weights[(row * WEIGHTS + SIZES) * LANES + lane]
            )


cdef inline void solve_blocks "gg_solve_blocks"(
    void* job, int rows, int forced, int wide
) noexcept nogil:
    cdef Desk* desk = <Desk*>job
    cdef int word, block, i, cell, present, missing, cells = rows * LANES
    cdef u64 blocks
    cdef i16** sources
    cdef i16* drawing
    cdef i16* playing
    cdef signed char* sketch
    cdef Stream* stream
    cdef const Merge* merge
    for word in range(SET_WORDS):
        blocks = desk.blocks.words[word]
        while blocks:
            block = 64 * word + lowest_bit(blocks)
            blocks &= blocks - 1
            sources = desk.sources[block]
            drawing = desk.drawing + block * cells
            missing = 0
            for i in range(desk.reading_count):
                stream = &desk.reading[i]
                sources[stream.source] = stream.next
                if i < desk.far_reading:
                    announce(stream.next, rows)
                present = holds(stream.blocks, block)
                stream.next += cells if present else 0
                missing |= (present ^ 1) << i
            for i in range(desk.merge_count):
                merge = &desk.merges[i]
                if not merge.streams & missing:     # Otherwise its top ranks cannot occur here.
                    take_least(
                        sources[merge.target], sources[merge.first], sources[merge.second], rows,
                        wide,
                    )

            if desk.cards:
                draw_outer(desk, block, rows, forced, wide)
                if block == 0:
                    desk.outer[0] = stored(&desk.scale, desk.cards, 0)
                draw_inner(desk, block, rows, forced, wide)
            else:
                fill_cleared(desk, block)

            for i in range(desk.writing_count):
                stream = &desk.writing[i]
                if holds(stream.blocks, block):
                    playing = sources[stream.source]
                    if i < desk.far_writing:
                        announce(stream.next, rows)
                    take_least(
                        stream.next, playing if forced and stream.source != NO_PLAY else drawing,
                        playing, rows, wide,
                    )
                    stream.next += cells
            if desk.sketch:
                sketch = desk.sketch
                for cell in range(cells):
                    sketch[cell] = drawing[cell] >> 8
                desk.sketch += cells


cdef inline void solve_table "gg_blind_table"(void* job, int wide) noexcept nogil:
    """The commonest cases get copies of their own, with the loops unrolled."""
    cdef Desk* desk = <Desk*>job
    if desk.scale.game.must_play:
        solve_blocks(job, desk.stocks.rows, True, wide)
    elif wide and desk.stocks.rows == 12:
        solve_blocks(job, 12, False, wide)
    elif wide and desk.stocks.rows == 9:
        solve_blocks(job, 9, False, wide)
    elif wide and desk.stocks.rows == 6:
        solve_blocks(job, 6, False, wide)
    else:
        solve_blocks(job, desk.stocks.rows, False, wide)
