# A table seen as Golf's: at most seven columns of at most five cards.
#
# A column's digit is 0 for five cards and 5 for none, so a play adds one to it.

from garden_golf._kernel.rules.position cimport NO_CARD, Deal, Spot
from garden_golf._kernel.support.bits cimport count_bits, lowest_bit, u8, u64


cdef enum:
    COLUMNS = 7
    DEPTH = 5


cdef struct Column:
    int first               # the digit that play starts from
    u8 rank[DEPTH + 2]      # rank[d + 1] is the front card at digit d; NO_CARD if there is none
    u8 place[DEPTH]         # place[d] is where that card lies


cdef inline bint read_columns(const Deal* deal, const Spot* spot, Column* columns) noexcept nogil:
    """Fill all seven columns, or say that the table has another shape."""
    cdef u64 fronts = spot.free, seen = 0, card
    cdef u8 chain[DEPTH]
    cdef int c, d, size
    for c in range(COLUMNS):
        card = fronts & -fronts
        fronts ^= card
        size = 0
        while card:
            if size == DEPTH or card & seen or count_bits(card) > 1:
                return False
            seen |= card
            chain[size] = lowest_bit(card)
            card = deal.game.below[chain[size]]
            size += 1
        columns[c].first = DEPTH - size
        for d in range(DEPTH + 2):
            columns[c].rank[d] = NO_CARD
        for d in range(size):
            columns[c].place[DEPTH - size + d] = chain[d]
            columns[c].rank[DEPTH - size + d + 1] = deal.rank[chain[d]]
    return not fronts
