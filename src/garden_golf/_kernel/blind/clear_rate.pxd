# How often the club player clears a table when the unseen cards are shuffled for each play.

from garden_golf._kernel.blind.club_player cimport club_playout
from garden_golf._kernel.blind.unseen cimport Unseen, guess_unseen
from garden_golf._kernel.rules.position cimport Deal, Spot
from garden_golf._kernel.support.bits cimport bit, count_bits, u8, u64
from garden_golf._kernel.support.random cimport next_random


cdef enum:
    # A pick takes under 8 of a random word's bits, so enough are left over for it to be fair.
    WORD_BITS = 56
    PICKS_A_WORD = 4


cdef inline void pick_first(Unseen* unseen, int wanted, u64* random) noexcept nogil:
    """Shuffle only as far as is wanted."""
    cdef u8* ranks = unseen.ranks
    cdef u64 word = 0
    cdef int i, j, count = unseen.count
    for i in range(wanted):
        if not i & (PICKS_A_WORD - 1):
            word = next_random(random)
        word = (word & (bit(WORD_BITS) - 1)) * (count - i)
        j = i + (word >> WORD_BITS)
        ranks[i], ranks[j] = ranks[j], ranks[i]


cdef inline bint clears_a_shuffle(
    Deal* deal, const Spot* spot, Unseen* unseen, int slips, u64* random
) noexcept nogil:
    pick_first(unseen, deal.stock_size + count_bits(unseen.hidden), random)
    guess_unseen(deal, spot, unseen)
    return club_playout(deal, spot[0], slips, random, NULL) <= 0
