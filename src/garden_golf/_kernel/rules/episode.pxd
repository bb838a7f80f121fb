# A hole as learning code meets it: numbered actions in, a row of numbers out.
#
# The row has a cell for each place, then the top card, the unseen cards of each rank, and the size
# of the stock. A card is its rank from 1, and no card is 0. It is kept up to date move by move.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport (
    DRAW, EMPTY_PILE, PACK, RANKS, Deal, Game, Spot, first_spot, index_ranks, legal_moves,
    make_move,
)
from garden_golf._kernel.rules.shuffle cimport ACE_AS_SHUFFLED, ACE_OF_SPADES, ACE_ON_PILE, AcePlace
from garden_golf._kernel.support.bits cimport bit, lowest_bit, u8, u64
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    HIDDEN_CARD = RANKS + 1
    # The cells after those of the places.
    TOP_CELL = 0
    UNSEEN_CELLS = 1
    STOCK_CELL = UNSEEN_CELLS + RANKS
    OTHER_CELLS = STOCK_CELL + 1


# What all the episodes of an environment share.
cdef struct Actions:
    int count
    u64 moves[PACK + 1]     # by action, the moves that it may stand for; at most one is ever free
    u8 of_move[PACK + 1]


cdef struct Episode:
    Spot spot
    u64 legal
    u64 random
    bint ended
    u8 row[PACK + OTHER_CELLS]
    Deal deal
    u8 pack[PACK]           # as dealt


cdef inline void shuffle_episode(Episode* episode, AcePlace ace, int places) noexcept nogil:
    """Any pack at all. That is many times quicker than a numbered deal."""
    cdef u8* pack = episode.pack
    cdef int i, wanted = places if ace == ACE_ON_PILE else places - 1
    for i in range(PACK):
        pack[i] = i
    shuffle_bytes(&episode.random, pack, PACK)
    if ace != ACE_AS_SHUFFLED:
        for i in range(PACK):
            if pack[i] == ACE_OF_SPADES:
                pack[i], pack[wanted] = pack[wanted], pack[i]
                return


cdef inline void begin_episode(Episode* episode, const Game* game, bint starts_pile) noexcept nogil:
    """Deal its pack."""
    cdef Deal* deal = &episode.deal
    cdef int i, places = game.places
    cdef u8* others = episode.row + places
    cdef int top = episode.pack[places] // 4 if starts_pile else EMPTY_PILE
    episode.spot = first_spot(game, bit(places) - 1, top)
    deal.game = game
    deal.stock_size = PACK - places - starts_pile
    memset(others, 0, OTHER_CELLS)
    for i in range(places):
        deal.rank[i] = episode.pack[i] // 4
        episode.row[i] = deal.rank[i] + 1
        if game.face_down and not episode.spot.free >> i & 1:
            episode.row[i] = HIDDEN_CARD
            others[UNSEEN_CELLS + deal.rank[i]] += 1
    for i in range(deal.stock_size):
        deal.stock[i] = episode.pack[places + starts_pile + i] // 4
        others[UNSEEN_CELLS + deal.stock[i]] += 1
    others[<int>TOP_CELL] = top + 1 if starts_pile else 0
    others[<int>STOCK_CELL] = deal.stock_size
    index_ranks(deal, episode.spot.left)
    episode.legal = legal_moves(deal, &episode.spot)
    episode.ended = False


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
    others[<int>TOP_CELL] = episode.spot.top + 1
    if moves == bit(DRAW):
        others[UNSEEN_CELLS + episode.spot.top] -= 1
        others[<int>STOCK_CELL] -= 1
    else:
        episode.row[lowest_bit(moves)] = 0
    if deal.game.face_down:
        turned = episode.spot.free & ~was_free
    while turned:
        place = lowest_bit(turned)
        turned &= turned - 1
        episode.row[place] = deal.rank[place] + 1
        others[UNSEEN_CELLS + deal.rank[place]] -= 1
    episode.legal = legal_moves(deal, &episode.spot)
    episode.ended = not episode.legal


cdef inline void show_episode(
    const Episode* episode, const Actions* actions, signed char* row, signed char* mask
) noexcept nogil:
    cdef u64 moves = episode.legal
    memcpy(row, episode.row, episode.deal.game.places + OTHER_CELLS)
    memset(mask, 0, actions.count)
    while moves:
        mask[actions.of_move[lowest_bit(moves)]] = 1
        moves &= moves - 1
