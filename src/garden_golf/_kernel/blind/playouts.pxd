# Estimates for any layout: guess the unseen cards many times, and let a careful club player
# finish the hole after each move. Every move meets the same guesses, which steadies the comparison.

from garden_golf._kernel.blind.club_player cimport club_playout
from garden_golf._kernel.rules.position cimport (
    PACK, RANKS, Deal, Spot, index_ranks, legal_moves, make_move,
)
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef inline int worth(int final_score, bint for_clearing) noexcept nogil:
    """What is minimised: the score, or minus the chance of clearing."""
    return -(final_score <= 0) if for_clearing else final_score


cdef inline int list_unseen(const Deal* deal, u64 hidden, u8* ranks) noexcept nogil:
    """The ranks of the stock and the hidden places, sorted so that their order cannot matter."""
    cdef int rank, i, count = 0
    for rank in range(RANKS):
        for i in range(deal.stock_size):
            if deal.stock[i] == rank:
                ranks[count] = rank
                count += 1
        for i in range(deal.game.places):
            if hidden >> i & 1 and deal.rank[i] == rank:
                ranks[count] = rank
                count += 1
    return count


cdef inline void estimate_by_playouts(
    const Deal* deal, const Spot* spot, int guesses, bint for_clearing, Meter* meter,
    double* values,
) noexcept nogil:
    """Fill `values`, which is indexed by move, for every legal move."""
    cdef u64 hidden = spot.left & ~spot.free if deal.game.face_down else 0
    cdef u64 places, moves, random = 0
    cdef u8 unseen[PACK]
    cdef int i, move, count = list_unseen(deal, hidden, unseen)
    cdef Deal guess = deal[0]
    cdef Spot after
    for i in range(PACK + 1):
        values[i] = 0
    for _ in range(guesses):
        shuffle_bytes(&random, unseen, count)
        for i in range(deal.stock_size):
            guess.stock[i] = unseen[i]
        places = hidden
        for i in range(deal.stock_size, count):
            guess.rank[lowest_bit(places)] = unseen[i]
            places &= places - 1
        index_ranks(&guess, spot.left)
        moves = legal_moves(deal, spot)
        while moves:
            move = lowest_bit(moves)
            moves &= moves - 1
            after = spot[0]
            make_move(&guess, &after, move)
            i = club_playout(&guess, after, 0, &random, NULL)
            values[move] += <double>worth(i, for_clearing) / guesses
            if not keep_going(meter, 40):
                return
