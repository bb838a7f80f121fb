# One stage of the Golf sweep: every run that starts on one pile card, from a whole set of tables.
#
# Within a run the top rank is fixed by the column just played from, so the state is one bitset
# for each column. Forward, a stage adds the tables where such runs end. Backward, it adds the
# tables where one starts that ends in the set: the same steps, taking cards back.
#
# Blocks of one level do not need each other, so each step is a loop over all of them. No branch
# or store address in those loops depends on a vector: the lists are kept in loops of their own.
# That lets the processor overlap one block's work with the next one's.

from garden_golf._kernel.rules.columns cimport DEPTH, Column
from garden_golf._kernel.rules.position cimport NO_CARD, RANKS, Game
from garden_golf._kernel.solvers.sweep.blocks cimport (
    BLOCKS, MARGIN, TOP_LEVEL, WIDEST_LEVEL, Geometry, TableSet,
)
from garden_golf._kernel.support.bits cimport u8, u16, u32, u64
from garden_golf._kernel.support.platform cimport dispatch
from garden_golf._kernel.support.vectors cimport Bits, any_set, fill, step_digit


cdef enum:
    PILE = 3            # in a rank's row of masks, after the three inner columns
    VECTOR_WORDS = 4
    ROW_WORDS = 16


# Two of the four outer columns, at one of their 36 states. Offsets are in 64-bit words, which an
# instruction can scale for nothing.
cdef struct Pair:
    u8 follows[16]  # by rank, an offset: may it follow neither, one, the other or both of `came`?
    u8 came[2]      # the row of the rank that brought play into this block
    u8 goes[2]      # the rank that takes it out
    u8 leaves[2]    # and its row
    u8 padding[10]


# A block's runs, by the inner column that they play next, and that they played last.
cdef struct Runs:
    Bits waiting[3]
    Bits done[3]
    const Pair* pairs[2]


cdef struct Stage:
    Bits fits_on[NO_CARD + 1][4]    # tables whose front card in an inner column goes on a rank
    Bits takes[NO_CARD + 1][4]      # tables whose card last played from it takes a rank
    Bits links[3][3]                # tables where one inner column may follow another
    Bits played_from[3]             # tables that some card has left an inner column of
    Bits nothing_or_all[2]
    Bits messages[BLOCKS + 2 * MARGIN][4]   # runs arriving by each outer column; clear at rest
    Runs runs[WIDEST_LEVEL]         # of the level in hand
    u8 sent[4][WIDEST_LEVEL]        # did each pass any on, by each outer column?
    Pair pairs[2][2][36]            # by direction, pair and state
    const Game* game
    TableSet* tables
    int pile
    int first_level
    int visits


cdef inline void prepare_stages(
    Stage* stage, const Geometry* geometry, const Game* game, const Column* columns
) noexcept nogil:
    cdef Bits* mask = stage.nothing_or_all
    cdef Bits fitting, taking
    cdef int rank, card, i, j, d
    stage.game = game
    mask[0] = fill(0)
    mask[1] = ~fill(0)
    for j in range(3):
        stage.played_from[j] = fill(0)
        for d in range(columns[j].first, DEPTH):
            stage.played_from[j] |= geometry.at_digit[j][d + 1]
        for rank in range(NO_CARD + 1):
            fitting = fill(0)
            taking = fill(0)
            for d in range(columns[j].first, DEPTH):
                card = columns[j].rank[d + 1]
                fitting |= geometry.at_digit[j][d] & mask[game.takes[rank] >> card & 1]
                taking |= geometry.at_digit[j][d + 1] & mask[game.takes[card] >> rank & 1]
            stage.fits_on[rank][j] = fitting
            stage.takes[rank][j] = taking
    for rank in range(RANKS):
        stage.fits_on[rank][<int>PILE] = mask[1]  # A run may end on any card.
    for i in range(3):
        for j in range(3):
            fitting = fill(0)
            for d in range(columns[i].first, DEPTH):
                fitting |= geometry.at_digit[i][d + 1] & stage.fits_on[columns[i].rank[d + 1]][j]
            stage.links[i][j] = fitting
    prepare_pairs(stage.pairs[0], game.takes, columns + 3, False)
    prepare_pairs(stage.pairs[1], game.goes_on, columns + 3, True)


cdef inline void prepare_pairs(
    Pair pairs[2][36], const u16* next_ranks, const Column* outer, bint backward
) noexcept nogil:
    cdef u8 spread[NO_CARD + 1][16]
    cdef Pair* pair
    cdef int rank, other, half, low, high, first, second
    for rank in range(NO_CARD + 1):
        for other in range(16):
            spread[rank][other] = VECTOR_WORDS * (next_ranks[rank] >> other & 1)
    for half in range(2):
        for high in range(6):
            for low in range(6):
                pair = &pairs[half][6 * high + low]
                first = outer[2 * half].rank[low + backward]
                second = outer[2 * half + 1].rank[high + backward]
                for rank in range(16):
                    pair.follows[rank] = spread[first][rank] + 2 * spread[second][rank]
                pair.came[0] = ROW_WORDS * first
                pair.came[1] = ROW_WORDS * second
                pair.goes[0] = outer[2 * half].rank[low + 1 - backward]
                pair.goes[1] = outer[2 * half + 1].rank[high + 1 - backward]
                pair.leaves[0] = ROW_WORDS * pair.goes[0]
                pair.leaves[1] = ROW_WORDS * pair.goes[1]


cdef inline const Bits* words_on(const Bits* first, size_t words) noexcept nogil:
    return <const Bits*>(<const u64*>first + words)


cdef inline int step_of(int outer, int backward) noexcept nogil:
    return (1 - 2 * backward) * (6 if outer & 1 else 1) * (36 if outer & 2 else 1)


cdef inline void play_inner "gg_play_inner"(
    void* job, const Bits* waiting, const Bits* done, void* result, u8* goes_on, int backward,
    int wide,
) noexcept nogil:
    """Play a card from each inner column in turn, and say whether any run goes on."""
    cdef const Bits* link = (<Stage*>job).links[0]
    cdef Runs* runs = <Runs*>result
    cdef int row = 1 if backward else 3, column = 3 if backward else 1
    cdef Bits moved0 = waiting[0], moved1, moved2, waiting0, waiting1, waiting2
    step_digit(wide, &moved0, 0, backward)
    moved1 = waiting[1] | moved0 & link[column]
    step_digit(wide, &moved1, 1, backward)
    moved2 = waiting[2] | moved0 & link[2 * column] | moved1 & link[row + 2 * column]
    step_digit(wide, &moved2, 2, backward)
    waiting0 = moved0 & link[0] | moved1 & link[row] | moved2 & link[2 * row]
    waiting1 = moved1 & link[4] | moved2 & link[2 * row + column]
    waiting2 = moved2 & link[8]
    runs.done[0], runs.done[1], runs.done[2] = done[0] | moved0, done[1] | moved1, done[2] | moved2
    runs.waiting[0], runs.waiting[1], runs.waiting[2] = waiting0, waiting1, waiting2
    waiting0 |= waiting1 | waiting2
    goes_on[0] = any_set(wide, waiting0)


cdef inline void find_runs "gg_find_runs"(
    void* job, int level, int backward, int wide
) noexcept nogil:
    """Follow the runs that start in a level's blocks, or arrive there, through inner columns."""
    cdef Stage* stage = <Stage*>job
    cdef const TableSet* tables = stage.tables
    cdef const Bits* after = &stage.takes[0][0] if backward else &stage.fits_on[0][0]
    cdef const Bits* start = &stage.played_from[0] if backward else &stage.fits_on[stage.pile][0]
    cdef const Bits* row
    cdef const Pair* pairs[2]
    cdef Bits waiting[3]
    cdef Bits done[3]
    cdef Runs* runs
    cdef u8 busy[WIDEST_LEVEL]
    cdef u8 goes_on[WIDEST_LEVEL]
    cdef size_t i, block, moving = 0, count = tables.sizes[level]
    cdef int e, j
    for i in range(count):
        block = tables.blocks[level][i]
        runs = &stage.runs[i]
        pairs[0] = runs.pairs[0] = &stage.pairs[backward][0][<u32>block % 36]
        pairs[1] = runs.pairs[1] = &stage.pairs[backward][1][<u32>block // 36]
        for j in range(3):
            waiting[j] = tables.bits[block] & start[j]
            done[j] = fill(0)
        for e in range(4):
            row = words_on(after, pairs[e // 2].came[e % 2])
            for j in range(3):
                waiting[j] |= stage.messages[block + MARGIN][e] & row[j]
        play_inner(stage, waiting, done, runs, &goes_on[i], backward, wide)
    for i in range(count):
        busy[moving] = i
        moving += goes_on[i]
    while moving:
        count, moving = moving, 0
        for i in range(count):
            runs = &stage.runs[busy[i]]
            play_inner(stage, runs.waiting, runs.done, runs, &goes_on[i], backward, wide)
        for i in range(count):
            busy[moving] = busy[i]
            moving += goes_on[i]


cdef inline void hand_on_runs "gg_hand_on_runs"(
    void* job, int level, int backward, int wide
) noexcept nogil:
    """Add the tables where a level's runs stop, and pass on those that take an outer column."""
    cdef Stage* stage = <Stage*>job
    cdef TableSet* tables = stage.tables
    cdef const Bits* before = &stage.fits_on[0][0] if backward else &stage.takes[0][0]
    cdef const Bits* on_pile = stage.fits_on[stage.pile]
    cdef const Bits* row
    cdef const Pair* pairs[2]
    cdef Bits* inbox
    cdef Bits low[4]
    cdef Bits high[4]
    cdef Bits known, moved, done0, done1, done2
    cdef int e
    cdef size_t i, block, rank
    low[0] = high[0] = fill(0)
    for i in range(<size_t>tables.sizes[level]):
        block = tables.blocks[level][i]
        pairs[0], pairs[1] = stage.runs[i].pairs[0], stage.runs[i].pairs[1]
        done0, done1, done2 = stage.runs[i].done[0], stage.runs[i].done[1], stage.runs[i].done[2]
        known = tables.bits[block]
        inbox = stage.messages[block + MARGIN]
        low[1], low[2], low[3] = inbox[0], inbox[1], inbox[0] | inbox[1]
        high[1], high[2], high[3] = inbox[2], inbox[3], inbox[2] | inbox[3]
        if backward:
            moved = done0 & on_pile[0] | done1 & on_pile[1] | done2 & on_pile[2]
            for e in range(4):
                moved |= inbox[e] & words_on(stage.takes[0], pairs[e // 2].came[e % 2])[<int>PILE]
        else:
            done2 &= stage.played_from[2]  # Its shift leaves litter between the tables.
            moved = done0 | done1 | done2 | low[3] | high[3]
        tables.bits[block] = known | moved
        for e in range(4):
            inbox[e] = fill(0)

        for e in range(4):
            rank = pairs[e // 2].goes[e % 2]
            row = words_on(before, pairs[e // 2].leaves[e % 2])
            moved = done0 & row[0] | done1 & row[1] | done2 & row[2] | known & row[<int>PILE]
            moved |= words_on(low, pairs[0].follows[rank])[0]
            moved |= words_on(high, pairs[1].follows[rank])[0]
            inbox[4 * step_of(e, backward) + e] = moved
            stage.sent[e][i] = any_set(wide, moved)


cdef inline void list_reached(Stage* stage, int level, int backward) noexcept nogil:
    cdef TableSet* tables = stage.tables
    cdef int e, next_level = level + 1 - 2 * backward
    cdef size_t i, block, size = tables.sizes[next_level]
    cdef size_t is_new[4]
    cdef u8* listed
    cdef u8 sent
    for i in range(<size_t>tables.sizes[level]):
        block = tables.blocks[level][i]
        for e in range(4):
            listed = &tables.listed[block + MARGIN + step_of(e, backward)]
            sent = stage.sent[e][i]
            is_new[e] = sent > listed[0]
            listed[0] |= sent
        for e in range(4):
            tables.blocks[next_level][size] = block + step_of(e, backward)
            size += is_new[e]
    tables.size += size - tables.sizes[next_level]
    tables.sizes[next_level] = size


cdef inline void sweep_stage "gg_sweep_stage"(void* job, int backward, int wide) noexcept nogil:
    cdef Stage* stage = <Stage*>job
    cdef int rank, k, level, fitting = stage.game.takes[stage.pile]
    for rank in range(RANKS):
        stage.takes[rank][<int>PILE] = stage.nothing_or_all[fitting >> rank & 1]
    for k in range(stage.first_level, TOP_LEVEL + 1):
        level = TOP_LEVEL - k + 1 if backward else k + 1
        if stage.tables.sizes[level]:
            find_runs(stage, level, backward, wide)
            hand_on_runs(stage, level, backward, wide)
            list_reached(stage, level, backward)
            stage.visits += stage.tables.sizes[level]


cdef inline void sweep_forward "gg_sweep_forward"(void* job, int wide) noexcept nogil:
    sweep_stage(job, False, wide)


cdef inline void sweep_backward "gg_sweep_backward"(void* job, int wide) noexcept nogil:
    sweep_stage(job, True, wide)


cdef inline void run_stage(
    Stage* stage, TableSet* tables, int pile, bint backward, int first_level, bint wide
) noexcept nogil:
    if not stage.game.takes[pile]:
        return
    stage.tables = tables
    stage.pile = pile
    stage.first_level = first_level
    if backward:
        dispatch(sweep_backward, stage, wide)
    else:
        dispatch(sweep_forward, stage, wide)
