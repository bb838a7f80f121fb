# The rules of play: positions, the move generator and the score.
#
# A table has up to 63 places, and a set of moves is a 64-bit mask. The layout says which
# places lie on which, the rule set which rank goes on which; nothing here knows a game by name.
#
# A joker is a fourteenth rank. It takes any card, as an empty pile does, so those two are one.

from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u64


cdef enum:
    PACK = 52
    MOST_CARDS = 224    # four packs and sixteen jokers
    MOST_PLACES = 63
    MOST_STOCK = 62
    LONGEST_LINE = MOST_PLACES + MOST_STOCK
    RANKS = 13
    ALL_RANKS = 8191
    JOKER = 13
    EMPTY_PILE = 13
    NO_CARD = 14        # a "rank" that takes none and goes on none
    DRAW = 63           # a move is a place, or this
    MOVES = 64


cdef struct Game:
    int places
    u64 above[MOST_PLACES]      # the places that must be empty before this one is free
    u64 below[MOST_PLACES]      # the reverse
    u64 under[MOST_PLACES]      # the places that wait for this one, directly or not
    u8 buries[MOST_PLACES]      # how many they are
    u64 show_nothing            # the places with no face-up card under them
    u16 takes[NO_CARD + 1]      # for a top rank, the ranks that may be played on it
    u16 goes_on[NO_CARD + 1]    # the reverse
    bint jokers                 # Without them, no set of ranks has JOKER in it.
    bint must_play              # a draw is allowed only when nothing fits
    bint stock_bonus            # a cleared table scores minus the stock
    bint face_down              # covered cards cannot be seen


# Where the cards lie. It stays the same while a hole is played.
cdef struct Deal:
    const Game* game
    u64 of_rank[RANKS + 1]  # the places that hold it
    u64 fitting[RANKS + 1]  # for a top rank, the places whose card goes on it
    u8 rank[MOST_PLACES]    # by place; an Ace is 0
    u8 stock[MOST_STOCK]    # ranks, in drawing order
    int stock_size


# How far play has come.
cdef struct Spot:
    u64 left                # the places that still hold a card
    u64 free                # those of them that nothing lies on
    int top                 # a rank, or EMPTY_PILE
    int drawn               # cards from the stock


cdef inline void complete_game(Game* game) noexcept nogil:
    """Derive the rest from `places`, `above`, the switches and the first 13 of `takes`."""
    cdef int place, other, rank
    cdef u64* under = game.under
    for place in range(game.places):
        game.below[place] = 0
        for other in range(game.places):
            game.below[place] |= (game.above[other] >> place & 1) << other
        under[place] = game.below[place]
    for other in range(game.places):
        for place in range(game.places):
            if under[place] >> other & 1:
                under[place] |= under[other]
    game.show_nothing = 0
    for place in range(game.places):
        game.buries[place] = count_bits(under[place])
        game.show_nothing |= <u64>(game.face_down or not under[place]) << place
    game.takes[EMPTY_PILE] = ALL_RANKS
    for rank in range(RANKS + 1):
        game.takes[rank] |= game.jokers << JOKER
    game.takes[NO_CARD] = 0
    for rank in range(NO_CARD + 1):
        game.goes_on[rank] = 0
        for other in range(RANKS + game.jokers):
            game.goes_on[rank] |= (game.takes[other] >> rank & 1) << other


cdef inline bint is_circular(const Game* game) noexcept nogil:
    """Jokers apart, do cards go only on neighbouring ranks?"""
    cdef int rank, neighbours
    for rank in range(RANKS):
        neighbours = 1 << (rank + 1) % RANKS | 1 << (rank + RANKS - 1) % RANKS
        if game.takes[rank] & ALL_RANKS & ~neighbours:
            return False
    return True


cdef inline bint is_from_one_pack(const Deal* deal, const Spot* spot) noexcept nogil:
    """Could the table, the stock and the top card be? Some solvers count on it."""
    cdef int copies[RANKS + 1]
    cdef int i, most = 0
    for i in range(RANKS + 1):
        copies[i] = count_bits(deal.of_rank[i]) + (i == spot.top)
    for i in range(deal.stock_size):
        copies[deal.stock[i]] += 1
    for i in range(RANKS):
        most = max(most, copies[i])
    return most <= 4 and not deal.game.jokers


cdef inline void index_ranks(Deal* deal, u64 places) noexcept nogil:
    cdef int rank
    cdef u64 ranks
    for rank in range(RANKS + 1):
        deal.of_rank[rank] = 0
    while places:
        deal.of_rank[deal.rank[lowest_bit(places)]] |= places & -places
        places &= places - 1
    for rank in range(RANKS + 1):
        deal.fitting[rank] = 0
        ranks = deal.game.takes[rank]
        while ranks:
            deal.fitting[rank] |= deal.of_rank[lowest_bit(ranks)]
            ranks &= ranks - 1


cdef inline u64 uncovered(const u64* above, u64 candidates, u64 left) noexcept nogil:
    cdef u64 found = 0
    while candidates:
        if not above[lowest_bit(candidates)] & left:
            found |= candidates & -candidates
        candidates &= candidates - 1
    return found


cdef inline Spot first_spot(const Game* game, u64 left, int top) noexcept nogil:
    return Spot(left, uncovered(game.above, left, left), top, 0)


cdef inline u64 hidden_places(const Game* game, const Spot* spot) noexcept nogil:
    return spot.left & ~spot.free if game.face_down else 0


cdef inline u64 plays(const Deal* deal, const Spot* spot) noexcept nogil:
    return spot.free & deal.fitting[spot.top]


cdef inline bint may_draw(const Deal* deal, const Spot* spot) noexcept nogil:
    if not spot.left or spot.drawn == deal.stock_size:
        return False
    return not (deal.game.must_play and plays(deal, spot))


cdef inline u64 legal_moves(const Deal* deal, const Spot* spot) noexcept nogil:
    return plays(deal, spot) | (bit(DRAW) if may_draw(deal, spot) else 0)


cdef inline void play(const Deal* deal, Spot* spot, int place) noexcept nogil:
    spot.left ^= bit(place)
    spot.free ^= bit(place) | uncovered(deal.game.above, deal.game.below[place], spot.left)
    spot.top = deal.rank[place]


cdef inline void draw(const Deal* deal, Spot* spot) noexcept nogil:
    spot.top = deal.stock[spot.drawn]
    spot.drawn += 1


cdef inline void make_move(const Deal* deal, Spot* spot, int move) noexcept nogil:
    if move == DRAW:
        draw(deal, spot)
    else:
        play(deal, spot, move)


cdef inline int score_of(const Game* game, int cards_left, int stock_left) noexcept nogil:
    if cards_left:
        return cards_left
    return -stock_left if game.stock_bonus else 0


cdef inline int score(const Deal* deal, const Spot* spot) noexcept nogil:
    return score_of(deal.game, count_bits(spot.left), deal.stock_size - spot.drawn)


cdef inline u64 lone_places(const u64* below, u64 left) noexcept nogil:
    """The cards that cover nothing."""
    return uncovered(below, left, left)


cdef inline u64 key_after(u64 key, int place, u64 lone_of_its_rank) noexcept nogil:
    """A table's key once `place` is played.

    Free cards of one rank that cover nothing are interchangeable, so the key
    counts them and does not say which one went.
    """
    cdef u64 twins = key & lone_of_its_rank
    return key ^ (twins & -twins if lone_of_its_rank >> place & 1 else bit(place))
