# What a stage looks up: masks over a block's bits for the inner columns, and ranks for the outer.

from libc.string cimport memcmp, memcpy, memset

from garden_golf._kernel.rules.position cimport EMPTY_PILE, MOST_PLACES, NO_CARD, Game
from garden_golf._kernel.solvers.sweep.shape cimport (
    BLOCK_BITS, MOST_INNER, MOST_PAIRS, Chain, Shape, bit_of,
)
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u16, u32, u64
from garden_golf._kernel.support.vectors cimport Bits, fill, set_bit


cdef enum:
    ROW = 16                # masks, one for each rank
    VECTOR_WORDS = 4
    BITS_TO_BYTES = 0x204081    # times four bits, puts each lowest in a byte of its own
    LOWEST_OF_EACH_BYTE = 0x1010101
    PAIR_STATES = 32 * 33   # in all; the most is with two columns of 31 and 32 cards


# It depends only on the packing and the inner columns' sizes, so it lasts from deal to deal.
cdef struct Geometry:
    u8 made_for[MOST_INNER + 1]
    Bits at_digit[MOST_INNER][MOST_PLACES + 1]
    Bits at_least[MOST_PLACES + 2]      # the tables with so many inner cards gone, or more
    int inner_cards
    u8 digits[BLOCK_BITS][MOST_INNER]   # of the table at each bit


# Two outer columns at one of their states, as one direction sees them. An offset leads to a mask
# in a row, and is in 64-bit words, which an instruction can scale for nothing.
cdef struct Pair:
    u8 follows[ROW]     # by rank, an offset: may it follow neither, one, the other or both `came`?
    u8 came[2]          # the offset of the rank that brings play into this block
    u8 goes[2]          # the rank that takes it out
    u16 fronts          # the ranks of the two front cards, as a set
    u8 padding[10]


# As bits, two columns' halves of a pair are joined in one step.
cdef union PairBits:
    Pair pair
    Bits bits


cdef struct Masks:
    Bits fits_on[MOST_INNER][ROW]       # tables where a column's front card goes on a rank
    Bits takes[MOST_INNER][ROW]         # tables where the card last played from it takes a rank
    Bits links[MOST_INNER][MOST_INNER]  # tables where the second may be played after the first
    Bits played_from[MOST_INNER]        # tables where some card has left it
    Bits tail_is_free                   # every table, if there is no tail
    Bits on_pile[ROW]                   # all or nothing: does a rank go on the stage's pile card?
    Bits is_card[ROW]                   # all, but nothing for NO_CARD
    # For must-play: tables where no inner column can be played...
    Bits stuck_on[ROW]                  # on a rank; nothing for NO_CARD
    Bits stuck_after[MOST_INNER]        # on the card last played from a column
    const Pair* pairs[2][MOST_PAIRS]    # by direction and pair, its states
    PairBits states[2][PAIR_STATES]


cdef inline void prepare_geometry(Geometry* geometry, const Shape* shape) noexcept nogil:
    cdef u8 wanted[MOST_INNER + 1]
    cdef u8 digits[MOST_INNER + 1]
    cdef int j, index, gone = 0
    wanted[0] = shape.packing
    for j in range(MOST_INNER):
        wanted[j + 1] = shape.columns[j].size if j < shape.inner else 0
    if not memcmp(wanted, geometry.made_for, sizeof(wanted)):
        return
    memset(geometry, 0, sizeof(Geometry))
    memset(digits, 0, sizeof(digits))
    geometry.made_for = wanted
    while True:
        index = bit_of(shape, digits)
        set_bit(&geometry.at_least[gone], index)
        for j in range(shape.inner):
            set_bit(&geometry.at_digit[j][digits[j]], index)
            geometry.digits[index][j] = digits[j]
        j = 0
        while j < shape.inner and digits[j] == shape.columns[j].size:
            gone -= digits[j]
            digits[j] = 0
            j += 1
        if j == shape.inner:
            break
        digits[j] += 1
        gone += 1
        geometry.inner_cards = gone
    for j in range(geometry.inner_cards, -1, -1):
        geometry.at_least[j] |= geometry.at_least[j + 1]


cdef inline void add_to_ranks(Bits* row, u64 ranks, const Bits* tables) noexcept nogil:
    while ranks:
        row[lowest_bit(ranks)] |= tables[0]
        ranks &= ranks - 1


cdef inline void prepare_masks(
    Masks* masks, const Geometry* geometry, const Shape* shape, const Game* game
) noexcept nogil:
    cdef const Chain* column
    cdef const Bits* at_digit
    cdef Bits link
    cdef int i, j, d, card
    memset(masks.fits_on, 0, shape.inner * ROW * sizeof(Bits))
    memset(masks.takes, 0, shape.inner * ROW * sizeof(Bits))
    for j in range(shape.inner):
        column = &shape.columns[j]
        at_digit = geometry.at_digit[j]
        masks.played_from[j] = geometry.at_least[0] & ~at_digit[0]
        for d in range(column.size):
            card = column.rank[d + 1]
            add_to_ranks(masks.fits_on[j], game.goes_on[card] | 1 << EMPTY_PILE, &at_digit[d])
            add_to_ranks(masks.takes[j], game.takes[card], &at_digit[d + 1])
    for i in range(shape.inner):
        column = &shape.columns[i]
        at_digit = geometry.at_digit[i]
        for j in range(shape.inner):
            link = fill(0)
            for d in range(1, column.size + 1):
                link |= at_digit[d] & masks.fits_on[j][column.rank[d]]
            masks.links[i][j] = link
    masks.tail_is_free = geometry.at_digit[2][shape.columns[2].size] if shape.has_tail else ~fill(0)
    memset(masks.is_card, 255, NO_CARD * sizeof(Bits))
    masks.is_card[<int>NO_CARD] = fill(0)
    if game.must_play:
        prepare_stuck(masks, shape.inner)
    prepare_pairs(masks, shape, game.takes, False)
    prepare_pairs(masks, shape, game.goes_on, True)


cdef inline void prepare_stuck(Masks* masks, int inner) noexcept nogil:
    cdef int i, j, rank
    for rank in range(NO_CARD):
        masks.stuck_on[rank] = ~fill(0)
        for j in range(inner):
            masks.stuck_on[rank] &= ~masks.fits_on[j][rank]
    masks.stuck_on[<int>NO_CARD] = fill(0)
    for i in range(inner):
        masks.stuck_after[i] = masks.played_from[i]
        for j in range(inner):
            masks.stuck_after[i] &= ~masks.links[i][j]


cdef inline void describe_half(
    Pair* half, const Chain* column, int digit, int side, const u16* next_ranks, bint backward
) noexcept nogil:
    """One column's part of a pair. The other's fields are left zero."""
    cdef int nibble, came = column.rank[digit + backward]
    cdef u32 four
    memset(half, 0, sizeof(Pair))
    for nibble in range(ROW // 4):
        four = (next_ranks[came] >> 4 * nibble & 15) * BITS_TO_BYTES & LOWEST_OF_EACH_BYTE
        four *= VECTOR_WORDS << side
        memcpy(half.follows + 4 * nibble, &four, sizeof(four))
    half.came[side] = VECTOR_WORDS * came
    half.goes[side] = column.rank[digit + 1 - backward]
    half.fronts = 1 << column.rank[digit + 1]


cdef inline void prepare_pairs(
    Masks* masks, const Shape* shape, const u16* next_ranks, bint backward
) noexcept nogil:
    cdef PairBits halves[2][MOST_PLACES + 1]
    cdef Chain absent
    cdef const Chain* column
    cdef PairBits* state = masks.states[backward]
    cdef int sizes[2]
    cdef int e, side, digit, low, high
    absent.size, absent.rank[0], absent.rank[1] = 0, NO_CARD, NO_CARD
    for e in range(0, shape.outer, 2):
        for side in range(2):
            column = &absent
            if e + side < shape.outer:
                column = &shape.columns[shape.inner + e + side]
            sizes[side] = column.size
            for digit in range(column.size + 1):
                describe_half(&halves[side][digit].pair, column, digit, side, next_ranks, backward)
        masks.pairs[backward][e // 2] = &state.pair
        for high in range(sizes[1] + 1):
            for low in range(sizes[0] + 1):
                state.bits = halves[0][low].bits | halves[1][high].bits
                state += 1


cdef inline const Bits* at_offset(const Bits* row, size_t words) noexcept nogil:
    return <const Bits*>(<const u64*>row + words)


cdef inline const Pair* pair_of(
    const Masks* masks, const Shape* shape, u32 block, int pair, bint backward, bint is_golf
) noexcept nogil:
    if is_golf:  # two pairs of 36 states, in fields of six bits
        return &masks.states[backward][36 + (block >> 6) if pair else block & 63].pair
    return masks.pairs[backward][pair] + (block >> shape.field_at[pair] & shape.field_mask[pair])
