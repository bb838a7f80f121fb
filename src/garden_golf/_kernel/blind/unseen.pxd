# The cards that a player has not seen, and guesses at where they lie.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport MOST_CARDS, RANKS, Deal, Spot, index_ranks
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u64


cdef struct Unseen:
    u64 hidden              # the face-down places
    int count
    u8 ranks[MOST_CARDS]    # theirs, the stock's, and those set aside


cdef inline void list_unseen(
    Unseen* unseen, const Deal* deal, u64 hidden, const u8* aside, int set_aside
) noexcept nogil:
    """They are sorted, so that where they really lie cannot matter."""
    cdef int copies[RANKS + 1]
    cdef int i
    memset(copies, 0, sizeof(copies))
    unseen.hidden, unseen.count = hidden, 0
    for i in range(deal.stock_size):
        copies[deal.stock[i]] += 1
    for i in range(set_aside):
        copies[aside[i]] += 1
    while hidden:
        copies[deal.rank[lowest_bit(hidden)]] += 1
        hidden &= hidden - 1
    for i in range(RANKS + 1):
        memset(unseen.ranks + unseen.count, i, copies[i])
        unseen.count += copies[i]


cdef inline void guess_unseen(Deal* guess, const Spot* spot, const Unseen* unseen) noexcept nogil:
    """The first go to the stock, and the next to the face-down places."""
    cdef const u8* rank = &unseen.ranks[0] + guess.stock_size
    cdef u64 hidden = unseen.hidden
    memcpy(guess.stock, unseen.ranks, guess.stock_size)
    if not hidden:
        return
    while hidden:
        guess.rank[lowest_bit(hidden)] = rank[0]
        rank += 1
        hidden &= hidden - 1
    index_ranks(guess, spot.left)
