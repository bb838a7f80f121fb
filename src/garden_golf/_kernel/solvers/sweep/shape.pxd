# A table seen as columns, and how its tables are packed into blocks of 256 bits.
#
# A column's digit is the number of cards played from it, and a table is one digit for each column.
# The inner columns' digits choose a bit of a block, so that a play from one is a shift. The outer
# columns' digits number the block, so that a play from one moves the bits, unchanged, to another.
# A block's level is its outer digits' sum.
#
#   CUBE    three columns of up to five     bit = d0 + 6 * d1 + 40 * (d2 % 3) + 128 * (d2 // 3)
#   SLAB    two of up to seven, and the     bit = d0 + 8 * d1 + 64 * d2
#           front three cards of another
#   DENSE   as many as fit                  bit = d0 + stride1 * d1 + stride2 * d2 + ...
#
# The first two leave gaps, so that few shifts cross a 64-bit word, which is slow. The rest of a
# slab's third column is its tail: outer column 0, which can be played only where d2 is 3.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport MOST_PLACES, NO_CARD, RANKS, Deal, Spot
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, highest_bit, lowest_bit, u8, u16, u32, u64,
)


cdef enum Packing:
    CUBE = 0
    SLAB
    DENSE


cdef enum:
    BLOCK_BITS = 256
    CUBE_DEPTH = 5
    SLAB_DEPTH = 7
    SLAB_FRONT = 3
    MOST_INNER = 8          # columns of one card
    MOST_OUTER = 22
    MOST_COLUMNS = MOST_INNER + MOST_OUTER
    MOST_PAIRS = MOST_OUTER // 2
    NUMBER_BITS = 24        # of a block's number

    # Tuned; they change the time, never the answer.
    FEW_BLOCKS = 1296       # Up to here, a cube is good enough however little of it is used.
    TAIL_COST = 3           # A tail multiplies the blocks that are visited by about this.
    DENSE_COST = 2          # A dense block takes about this many times as long as the others.
    # How easily a card moves. One point is a card of another inner column that it goes on.
    MOST_PILE_POINTS = 3    # a point for each pile card that it goes on, up to this
    TAKES_A_CARD = 10       # It does not end every run, as a Classic King does.
    GOES_ON_TWO = 18        # It goes on more than one rank.
    FOLLOWS_ITS_COVER = 28  # It goes on the card that lies on it.
    EARLY_START = 7         # for each front card, or early pile card, that a front card goes on
    EARLY_PILE = 6          # cards
    LATE_FINISH = 4         # for each back card that a back card goes on


cdef struct Chain:
    int size                       # cards
    u8 rank[MOST_PLACES + 2]       # rank[d + 1] is the front card at digit d; NO_CARD at both ends
    u8 place[MOST_PLACES]          # place[d] is where that card lies


cdef struct Shape:
    Packing packing
    int inner                       # how many columns are inner; they come first
    int outer
    bint has_tail
    bint is_golf                    # a cube, and four outer columns of five
    Chain columns[MOST_COLUMNS]
    int cards                       # in all of them
    int top_level                   # the cards in the outer columns
    int strides[MOST_INNER]         # the bits between one digit and the next, gaps apart
    # Outer columns go in pairs. A pair's state is low + (low column's size + 1) * high, and a
    # block's number holds each pair's state in a field of whole bits.
    int steps[MOST_OUTER]           # what a play adds to the number
    int field_at[MOST_PAIRS]        # its lowest bit
    u32 field_mask[MOST_PAIRS]      # once it is shifted down
    u32 last_block                  # the number of the block that holds the cleared table
    u32 blocks                      # how many there are
    u32 level_sizes[MOST_PLACES + 1]  # and at each level, from either end
    u32 widest                      # and at the widest


cdef inline int stack_lone_cards(Chain* chains, int count) noexcept nogil:
    """Lone cards of one rank are interchangeable, so as one column they make fewer tables."""
    cdef Chain* stacks[RANKS + 1]
    cdef Chain* stack
    cdef int c, rank, kept = 0
    memset(stacks, 0, sizeof(stacks))
    for c in range(count):
        rank = chains[c].rank[1]
        stack = stacks[rank] if chains[c].size == 1 else NULL
        if stack:
            stack.place[stack.size] = chains[c].place[0]
            stack.size += 1
            stack.rank[stack.size], stack.rank[stack.size + 1] = rank, NO_CARD
            continue
        if kept < c:
            chains[kept] = chains[c]
        if chains[kept].size == 1:
            stacks[rank] = &chains[kept]
        kept += 1
    return kept


cdef inline int read_chains(const Deal* deal, const Spot* spot, Chain* chains) noexcept nogil:
    """Return the number of columns, or 0 if the table has another shape or too many."""
    cdef u64 fronts = spot.free, seen = 0, card
    cdef Chain* chain
    cdef int c, place, count = count_bits(fronts)
    if count >= MOST_COLUMNS:
        return 0
    for c in range(count):
        chain = &chains[c]
        card = fronts & -fronts
        fronts ^= card
        chain.size = 0
        while card:
            if card & seen or card & (card - 1):
                return 0
            seen |= card
            place = lowest_bit(card)
            chain.place[chain.size] = place
            chain.size += 1
            chain.rank[chain.size] = deal.rank[place]
            card = deal.game.below[place]
        chain.rank[0] = chain.rank[chain.size + 1] = NO_CARD
    return stack_lone_cards(chains, count)


cdef inline u64 count_tables(const Chain* chains, int count) noexcept nogil:
    cdef u64 tables = 1
    cdef int c
    for c in range(count):
        tables *= chains[c].size + 1
    return tables


cdef inline int deepest(const Chain* chains, u64 among, int most_cards) noexcept nogil:
    """The deepest of the columns `among` with at most `most_cards`, or -1."""
    cdef int c, best = -1, depth = 0
    while among:
        c = lowest_bit(among)
        among &= among - 1
        if depth < chains[c].size <= most_cards:
            best, depth = c, chains[c].size
    return best


cdef inline int fill_dense(const Chain* chains, int count, u64* chosen) noexcept nogil:
    """Choose inner columns, the deepest first, and return the tables in a block."""
    cdef int tables = 1, c = deepest(chains, bit(count) - 1, MOST_PLACES)
    chosen[0] = 0
    while c >= 0:
        chosen[0] |= bit(c)
        tables *= chains[c].size + 1
        c = deepest(chains, (bit(count) - 1) ^ chosen[0], BLOCK_BITS // tables - 1)
    return tables


cdef inline int fill_evenly(
    const Chain* chains, int count, int wanted, int most_cards, u64* candidates
) noexcept nogil:
    """The tables of the `wanted` deepest columns that fit, or 0 if there are too few.
    Any that fit and are as deep as the last of those are `candidates`."""
    cdef int c = 0, other, tables = 1
    candidates[0] = 0
    for _ in range(wanted):
        c = deepest(chains, (bit(count) - 1) ^ candidates[0], most_cards)
        if c < 0:
            return 0
        candidates[0] |= bit(c)
        tables *= chains[c].size + 1
    for other in range(count):
        if chains[other].size == chains[c].size:
            candidates[0] |= bit(other)
    return tables


cdef inline int ease_of_ends(
    const Deal* deal, const u8* pile, const Chain* chains, int count, const Chain* chain
) noexcept nogil:
    """The forward sweep starts at a column's front card, and the backward at its back card."""
    cdef const u16* takes = &deal.game.takes[0]
    cdef int i, front = chain.rank[1], back = chain.rank[chain.size], ease = 0
    for i in range(min(deal.stock_size + 1, <int>EARLY_PILE)):
        ease += EARLY_START * (takes[pile[i]] >> front & 1)
    for i in range(count):
        ease += EARLY_START * (takes[chains[i].rank[1]] >> front & 1)
        ease += LATE_FINISH * (takes[chains[i].rank[chains[i].size]] >> back & 1)
    return ease


cdef inline void easiest_three(
    const Deal* deal, const u8* pile, const Chain* chains, int count, u64 candidates, int* three
) noexcept nogil:
    """The candidates that move most easily, the hardest last. Inside, they fill fewest blocks."""
    cdef const u16* takes = &deal.game.takes[0]
    cdef const Chain* chain
    cdef int points[RANKS + 1]
    cdef int ease[MOST_COLUMNS]
    cdef int names[MOST_COLUMNS]
    cdef u64 takers[MOST_COLUMNS]   # four bits for each rank: the column's cards that take it
    cdef u64 spread[NO_CARD + 1]
    cdef int links[MOST_COLUMNS][MOST_COLUMNS]
    cdef int a, b, c, d, rank, total, on_pile, found = 0, best = -1
    for rank in range(RANKS + 1):
        on_pile = 0
        for d in range(deal.stock_size + 1):
            on_pile += takes[pile[d]] >> rank & 1
        points[rank] = min(on_pile, <int>MOST_PILE_POINTS)
        points[rank] += TAKES_A_CARD if takes[rank] else 0
        points[rank] += GOES_ON_TWO if count_bits(deal.game.goes_on[rank]) > 1 else 0
        spread[rank] = 0
        for d in range(RANKS):
            spread[rank] |= <u64>(takes[rank] >> d & 1) << 4 * d
    for c in range(count):
        if candidates >> c & 1:
            names[found] = c
            found += 1
    for a in range(found):
        chain = &chains[names[a]]
        ease[a], takers[a] = ease_of_ends(deal, pile, chains, count, chain), 0
        for d in range(1, chain.size + 1):
            ease[a] += points[chain.rank[d]]
            ease[a] += FOLLOWS_ITS_COVER if takes[chain.rank[d - 1]] >> chain.rank[d] & 1 else 0
            takers[a] += spread[chain.rank[d]]
    for b in range(found):
        chain = &chains[names[b]]
        for a in range(found):
            links[a][b] = 0
            for d in range(1, chain.size + 1):
                links[a][b] += takers[a] >> 4 * chain.rank[d] & 15
    three[0], three[1], three[2] = 0, 1, 2
    for a in range(found):
        for b in range(a):
            for c in range(b):
                total = ease[a] + ease[b] + ease[c] + links[a][b] + links[b][a]
                total += links[a][c] + links[c][a] + links[b][c] + links[c][b]
                if total > best:
                    best = total
                    three[0], three[1], three[2] = c, b, a
    for a in range(2):
        if ease[three[a]] < ease[three[2]]:
            three[a], three[2] = three[2], three[a]
    for a in range(3):
        three[a] = names[three[a]]


cdef inline void cut_tail(Chain* chain, Chain* tail) noexcept nogil:
    tail.size = chain.size - SLAB_FRONT
    tail.rank[0] = NO_CARD
    memcpy(&tail.rank[1], &chain.rank[SLAB_FRONT + 1], tail.size + 1)
    memcpy(tail.place, &chain.place[<int>SLAB_FRONT], tail.size)
    chain.size = SLAB_FRONT
    chain.rank[SLAB_FRONT + 1] = NO_CARD


cdef inline void choose_inner(
    Shape* shape, const Deal* deal, const u8* pile, const Chain* chains, int count
) noexcept nogil:
    """Choose the packing that needs the fewest blocks, and put the columns in its order."""
    cdef u64 for_cube, for_slab, for_dense, inner = 0
    cdef int order[MOST_INNER]
    cdef int c, placed
    cdef int dense = fill_dense(chains, count, &for_dense)
    cdef int cube = fill_evenly(chains, count, 3, CUBE_DEPTH, &for_cube)
    cdef int slab = fill_evenly(chains, count, 3, SLAB_DEPTH, &for_slab) // TAIL_COST
    if deal.game.must_play or for_slab == for_cube:  # Must-play cannot tell when a tail is free.
        slab = 0
    if cube >= slab and count_tables(chains, count) <= <u64>cube * FEW_BLOCKS:
        dense = 0
    if dense > DENSE_COST * max(cube, slab):
        shape.packing, shape.inner = DENSE, count_bits(for_dense)
        for c in range(shape.inner):
            order[c] = lowest_bit(for_dense)
            for_dense &= for_dense - 1
    else:
        shape.packing, shape.inner = CUBE if cube >= slab else SLAB, 3
        easiest_three(deal, pile, chains, count, for_cube if cube >= slab else for_slab, order)
    for c in range(shape.inner):
        shape.columns[c] = chains[order[c]]
        inner |= bit(order[c])
    placed = shape.inner
    shape.has_tail = shape.packing == SLAB and shape.columns[2].size > SLAB_FRONT
    if shape.has_tail:
        cut_tail(&shape.columns[2], &shape.columns[placed])
        placed += 1
    for c in range(count):
        if not inner >> c & 1:
            shape.columns[placed] = chains[c]
            placed += 1
    shape.outer = placed - shape.inner


cdef inline bint number_blocks(Shape* shape) noexcept nogil:
    """False if there are too many."""
    cdef const Chain* outer = &shape.columns[shape.inner]
    cdef int e, states = 1, field_at = 0, field_bits
    shape.last_block = shape.top_level = 0
    shape.blocks = 1
    if shape.outer > MOST_OUTER:
        return False
    for e in range(shape.outer):
        if states * (outer[e].size + 1) > 1 << (NUMBER_BITS - field_at):
            return False
        shape.steps[e] = states << field_at
        shape.last_block += outer[e].size * shape.steps[e]
        shape.top_level += outer[e].size
        shape.blocks *= outer[e].size + 1
        states *= outer[e].size + 1
        field_bits = highest_bit(states - 1) + 1
        shape.field_at[e // 2] = field_at
        shape.field_mask[e // 2] = bit(field_bits) - 1
        if e % 2:
            field_at += field_bits
            states = 1
    return True


cdef inline void count_levels(Shape* shape) noexcept nogil:
    cdef u32* sizes = shape.level_sizes
    cdef int e, level, depth, top = 0
    memset(sizes, 0, sizeof(shape.level_sizes))
    sizes[0] = 1
    for e in range(shape.outer):
        depth = shape.columns[shape.inner + e].size
        top += depth
        for level in range(1, top + 1):
            sizes[level] += sizes[level - 1]
        for level in range(top, depth, -1):
            sizes[level] -= sizes[level - depth - 1]
    shape.widest = sizes[top // 2]


cdef inline bint choose_shape(
    Shape* shape, const Deal* deal, const u8* pile, const Chain* chains, int count
) noexcept nogil:
    """False if the table is too large to sweep. `pile` is the top rank, then the stock."""
    cdef int e, j, stride = 1
    choose_inner(shape, deal, pile, chains, count)
    if not number_blocks(shape):
        return False
    count_levels(shape)
    shape.is_golf = shape.packing == CUBE and shape.outer == 4
    for e in range(shape.outer):
        shape.is_golf &= shape.columns[shape.inner + e].size == CUBE_DEPTH
    shape.cards = shape.top_level
    for j in range(shape.inner):
        shape.cards += shape.columns[j].size
        shape.strides[j] = stride
        if shape.packing == DENSE:
            stride *= shape.columns[j].size + 1
        else:
            stride *= (CUBE_DEPTH if shape.packing == CUBE else SLAB_DEPTH) + 1
    return True


cdef inline int bit_of(const Shape* shape, const u8* digits) noexcept nogil:
    cdef int j, index = 0
    if shape.packing == CUBE:
        return digits[0] + 6 * digits[1] + 40 * (digits[2] % 3) + 128 * (digits[2] // 3)
    for j in range(shape.inner):
        index += shape.strides[j] * digits[j]
    return index


cdef inline u32 block_of(const Shape* shape, const u8* digits) noexcept nogil:
    cdef u32 block = 0
    cdef int e
    for e in range(shape.outer):
        block += shape.steps[e] * digits[shape.inner + e]
    return block


cdef inline void read_outer_digits(const Shape* shape, u32 block, u8* digits) noexcept nogil:
    cdef int e
    for e in range(shape.outer - 1, -1, -1):
        digits[shape.inner + e] = block // shape.steps[e]
        block %= shape.steps[e]
