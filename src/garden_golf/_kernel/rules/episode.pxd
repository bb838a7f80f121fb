# A hole as learning code meets it: numbered actions in, a row of numbers out.
#
# The row has a cell for each place, then the top card, the unseen cards of each rank, the size of
# the stock, and in a game with jokers the unseen jokers. A card is its rank from 1, and no card is
# 0. It is kept up to date move by move.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport (
    DRAW, JOKER, MOST_CARDS, MOST_PLACES, MOVES, PACK, RANKS, Deal, Spot, hidden_places,
    legal_moves, make_move,
)
from garden_golf._kernel.rules.shuffle cimport (
    ACE_AS_SHUFFLED, ACE_OF_SPADES, Dealing, first_set_aside, lay_out, place_of_ace,
)
from garden_golf._kernel.support.bits cimport bit, lowest_bit, u8, u64
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    HIDDEN_CARD = RANKS + 1
    JOKER_CARD = RANKS + 2
    # The cells after those of the places. Unseen cards are counted in the cell of their `face`.
    TOP_CELL = 0
    STOCK_CELL = RANKS + 1
    OTHER_CELLS = RANKS + 3


# What all the episodes of an environment share.
cdef struct Actions:
    int count
    int row_length
    u64 moves[MOVES]        # by action, the moves that it may stand for; at most one is ever free
    u8 of_move[MOVES]


cdef struct Episode:
    Spot spot
    u64 legal
    u64 random
    bint ended
    u8 row[MOST_PLACES + OTHER_CELLS]
    Deal deal


cdef inline int face(int rank) noexcept nogil:
    return rank + 1 + (rank == JOKER)


cdef inline void shuffle_freely(const Dealing* dealing, u64* random, u8* pack) noexcept nogil:
    """Any order at all. That is many times quicker than a numbered deal."""
    cdef int i, first, wanted = place_of_ace(dealing)
    memset(pack, 4 * JOKER, MOST_CARDS)
    for first in range(dealing.packs):
        for i in range(PACK):
            pack[PACK * first + i] = i
    shuffle_bytes(random, pack, dealing.cards)
    if dealing.ace != ACE_AS_SHUFFLED:
        for i in range(dealing.cards):
            if pack[i] == ACE_OF_SPADES:
                pack[i], pack[wanted] = pack[wanted], pack[i]
                return


cdef inline void begin_episode(Episode* episode, bint has_top) noexcept nogil:
    """It has its deal and its spot. The caller then counts in the cards that are set aside."""
    cdef const Deal* deal = &episode.deal
    cdef u8* others = episode.row + deal.game.places
    cdef u64 left = episode.spot.left, hidden = hidden_places(deal.game, &episode.spot)
    cdef int i
    memset(others, 0, OTHER_CELLS)
    for i in range(deal.game.places):
        episode.row[i] = face(deal.rank[i]) if left >> i & 1 else 0
        if hidden >> i & 1:
            others[episode.row[i]] += 1
            episode.row[i] = HIDDEN_CARD
    for i in range(deal.stock_size):
        others[face(deal.stock[i])] += 1
    others[<int>TOP_CELL] = face(episode.spot.top) if has_top else 0
    others[<int>STOCK_CELL] = deal.stock_size
    episode.legal = legal_moves(deal, &episode.spot)
    episode.ended = False


cdef inline void count_unseen(Episode* episode, int rank) noexcept nogil:
    episode.row[episode.deal.game.places + face(rank)] += 1


cdef inline void deal_episode(
    Episode* episode, const Dealing* dealing, const u8* pack
) noexcept nogil:
    cdef int i
    lay_out(dealing, pack, &episode.deal, &episode.spot)
    begin_episode(episode, dealing.starts_pile)
    for i in range(first_set_aside(dealing), dealing.cards):
        count_unseen(episode, pack[i] // 4)


cdef inline void take_action(Episode* episode, const Actions* actions, int action) noexcept nogil:
    """An action that is not legal ends the hole as it stands."""
    cdef const Deal* deal = &episode.deal
    cdef u8* others = episode.row + deal.game.places
    cdef u64 turned = 0, was_free = episode.spot.free
    cdef u64 moves = episode.legal & actions.moves[action]
    cdef int place
    if not moves:
        episode.legal = 0
        episode.ended = True
        return
    make_move(deal, &episode.spot, lowest_bit(moves))
    others[<int>TOP_CELL] = face(episode.spot.top)
    if moves == bit(DRAW):
        others[face(episode.spot.top)] -= 1
        others[<int>STOCK_CELL] -= 1
    else:
        episode.row[lowest_bit(moves)] = 0
    if deal.game.face_down:
        turned = episode.spot.free & ~was_free
    while turned:
        place = lowest_bit(turned)
        turned &= turned - 1
        episode.row[place] = face(deal.rank[place])
        others[episode.row[place]] -= 1
    episode.legal = legal_moves(deal, &episode.spot)
    episode.ended = not episode.legal


cdef inline void show_episode(
    const Episode* episode, const Actions* actions, signed char* row, signed char* mask
) noexcept nogil:
    cdef u64 moves = episode.legal
    memcpy(row, episode.row, actions.row_length)
    memset(mask, 0, actions.count)
    while moves:
        mask[actions.of_move[lowest_bit(moves)]] = 1
        moves &= moves - 1
