# Counts the lines of a given length: a check on the move generator, and a measure of its speed.

from garden_golf._kernel.rules.position cimport Deal, Spot, legal_moves, make_move
from garden_golf._kernel.support.bits cimport lowest_bit, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going


cdef inline u64 perft(const Deal* deal, Spot spot, int depth, Meter* meter) noexcept nogil:
    cdef u64 moves, total = 0
    cdef Spot after
    if depth == 0:
        return 1
    moves = legal_moves(deal, &spot)
    while moves and keep_going(meter, 1):
        after = spot
        make_move(deal, &after, lowest_bit(moves))
        total += perft(deal, after, depth - 1, meter)
        moves &= moves - 1
    return total
