# Drops the tables that cannot be on a line to a target, counting ranks only.
#
# Take any group of ranks. Each of its cards goes on a taker, from the table or the pile, and no two
# on the same. Give a card a weight of 1 if it is in the group, less 1 if it is a taker. Then the
# cards that have gone weigh no more than the pile's takers so far, and those still to go no more
# than the pile's takers to come. A table's weight is its block's plus its bit's, so each group
# gives a mask for each block. The groups with the fewest takers to spare drop the most.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport ALL_RANKS, MOST_PLACES, MOST_STOCK, RANKS, Game
from garden_golf._kernel.solvers.sweep.masks cimport PAIR_STATES, Geometry
from garden_golf._kernel.solvers.sweep.sets cimport Store, TableSet, end_set
from garden_golf._kernel.solvers.sweep.shape cimport BLOCK_BITS, MOST_PAIRS, Chain, Shape
from garden_golf._kernel.support.bits cimport u8, u32, u64
from garden_golf._kernel.support.vectors cimport Bits, any_set, fill, has_bit, set_bit


cdef enum:
    GROUPS = 8      # tuned
    WEIGHTS = 2 * MOST_PLACES + 2


cdef struct Group:
    int ranks
    int total                       # the weight of all the table's cards
    u8 supply[MOST_STOCK + 2]       # the pile's takers before each stage


cdef struct Sieve:
    bint is_aimed
    int last                        # the target: by the end of this stage,
    int most_cards                  # at most so many are left
    Group groups[GROUPS]
    signed char outer[PAIR_STATES][GROUPS]  # the weight of the cards gone from a pair of columns
    int first_state[MOST_PAIRS]
    Bits at_least[GROUPS][WEIGHTS]  # by weight + MOST_PLACES, of the inner cards gone


cdef inline int weight_gone(
    const Game* game, int ranks, const Chain* column, int digit
) noexcept nogil:
    cdef int d, weight = 0
    for d in range(1, digit + 1):
        weight += (ranks >> column.rank[d] & 1) - ((game.takes[column.rank[d]] & ranks) != 0)
    return weight


cdef inline void choose_groups(
    Sieve* sieve, const Game* game, const Shape* shape, const u8* pile
) noexcept nogil:
    """From the rows of every second rank, which share their takers."""
    cdef int spares[GROUPS]
    cdef const Chain* column
    cdef Group group
    cdef int first, length, rank, i, spare, takers, most
    for i in range(GROUPS):
        spares[i] = 2 * MOST_PLACES + 1
    for first in range(RANKS):
        group.ranks, takers = 0, ALL_RANKS
        for length in range(RANKS - 1):
            rank = (first + 2 * length) % RANKS
            if length and not game.goes_on[rank] & takers & ALL_RANKS:
                break
            group.ranks, takers = group.ranks | 1 << rank, game.goes_on[rank]
            group.total = group.supply[0] = 0
            for i in range(shape.inner + shape.outer):
                column = &shape.columns[i]
                group.total += weight_gone(game, group.ranks, column, column.size)
            for i in range(sieve.last + 1):
                group.supply[i + 1] = group.supply[i] + ((game.takes[pile[i]] & group.ranks) != 0)
            spare, most = group.supply[sieve.last + 1] - group.total, 0
            for i in range(GROUPS):
                most = i if spares[i] >= spares[most] else most
            if spare < spares[most]:
                spares[most], sieve.groups[most] = spare, group


cdef inline void weigh_inner(
    Bits* at_least, int ranks, const Game* game, const Shape* shape, const Geometry* geometry
) noexcept nogil:
    cdef int j, index, weight
    memset(at_least, 0, WEIGHTS * sizeof(Bits))
    for index in range(BLOCK_BITS):
        if has_bit(&geometry.at_least[0], index):
            weight = 0
            for j in range(shape.inner):
                weight += weight_gone(game, ranks, &shape.columns[j], geometry.digits[index][j])
            set_bit(&at_least[MOST_PLACES + weight], index)
    for weight in range(WEIGHTS - 2, -1, -1):
        at_least[weight] |= at_least[weight + 1]


cdef inline void aim_sieve(
    Sieve* sieve, const Game* game, const Shape* shape, const Geometry* geometry, const u8* pile,
    int last, int most_cards,
) noexcept nogil:
    cdef const Chain* outer = &shape.columns[shape.inner]
    cdef int g, e, low, high, ranks, weight, state
    sieve.is_aimed, sieve.last, sieve.most_cards = True, last, most_cards
    choose_groups(sieve, game, shape, pile)
    for g in range(GROUPS):
        ranks, state = sieve.groups[g].ranks, 0
        weigh_inner(sieve.at_least[g], ranks, game, shape, geometry)
        for e in range(0, shape.outer, 2):
            sieve.first_state[e // 2] = state
            for high in range(outer[e + 1].size + 1 if e + 1 < shape.outer else 1):
                weight = weight_gone(game, ranks, &outer[e + 1], high)
                for low in range(outer[e].size + 1):
                    sieve.outer[state][g] = weight + weight_gone(game, ranks, &outer[e], low)
                    state += 1


cdef inline void sift(
    const Sieve* sieve, const Shape* shape, Store* store, TableSet* newest, int stage, bint backward
) noexcept nogil:
    """`newest` is the set before `stage`. Forward, tables must be heavy enough; backward, light."""
    cdef short bounds[GROUPS]
    cdef short wanted[GROUPS]
    cdef const Group* group
    cdef const signed char* weights
    cdef Bits tables, flip = fill(-<u64>backward)
    cdef u32 i, block, first, used = newest.starts[0]
    cdef int g, p, level
    for g in range(GROUPS):
        group = &sieve.groups[g]
        bounds[g] = MOST_PLACES + group.supply[stage] + (
            1 if backward else group.total - group.supply[sieve.last + 1] - sieve.most_cards
        )
    for level in range(store.levels):
        first, newest.starts[level] = newest.starts[level], used
        for i in range(first, newest.starts[level + 1]):
            tables, block = store.bits[i], store.blocks[i]
            wanted = bounds
            for p in range((shape.outer + 1) >> 1):
                weights = sieve.outer[
                    sieve.first_state[p] + (block >> shape.field_at[p] & shape.field_mask[p])
                ]
                for g in range(GROUPS):
                    wanted[g] -= weights[g]
            for g in range(GROUPS):
                wanted[g] = min(max(wanted[g], <short>0), <short>(WEIGHTS - 1))
            for g in range(GROUPS):
                tables &= sieve.at_least[g][wanted[g]] ^ flip
            store.bits[used], store.blocks[used] = tables, block
            used += any_set(False, tables)
    store.used = used
    end_set(store, newest, store.levels)
