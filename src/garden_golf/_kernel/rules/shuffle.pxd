# PySolFC's numbered deals. A card is 4 * rank + suit, with suits in the order C D H S,
# and a joker is 4 * JOKER.

from libc.string cimport memcpy, memmove

from garden_golf._kernel.rules.position cimport (
    EMPTY_PILE, JOKER, MOST_CARDS, PACK, Deal, Game, Spot, first_spot, index_ranks,
)
from garden_golf._kernel.support.bits cimport bit, u8, u32, u64


cdef enum:
    FIRST_TWISTER_DEAL = 32000
    TWISTER_WORDS = 624
    TWISTER_SHIFT = 397
    ACE_OF_SPADES = 3


cdef enum AcePlace:
    ACE_AS_SHUFFLED = 0
    ACE_ON_PILE
    ACE_LAST_ON_TABLE


# Cards are dealt to the table, the pile and the stock, in that order. The rest are set aside.
cdef struct Dealing:
    const Game* game
    int packs
    int cards           # with the jokers
    bint starts_pile
    int stock_size
    AcePlace ace
    u8 by_suit[MOST_CARDS]  # pack after pack, each C S H D, and then the jokers


cdef struct DealNumber:
    u64 low
    u32 high


# The part of the Mersenne Twister's seeding that is the same for every deal.
cdef struct Shuffler:
    u32 unseeded[TWISTER_WORDS]


cdef inline void sort_by_suit(Dealing* dealing) noexcept nogil:
    cdef int i
    for i in range(dealing.cards):
        dealing.by_suit[i] = 4 * JOKER
    for i in range(PACK * dealing.packs):
        dealing.by_suit[i] = 4 * (i % 13) + (4 - i % PACK // 13) % 4


cdef inline void prepare_shuffler(Shuffler* shuffler) noexcept nogil:
    cdef u32 word = 19650218
    cdef int i
    for i in range(TWISTER_WORDS):
        shuffler.unseeded[i] = word
        word = 1812433253U * (word ^ (word >> 30)) + i + 1


cdef inline void seed_twister(
    const Shuffler* shuffler, DealNumber number, u32* state
) noexcept nogil:
    cdef u32 key[3]
    cdef u32 word, j = 0
    cdef int i
    cdef u32 length = 3 if number.high else 2 if number.low >> 32 else 1
    key[0] = <u32>number.low
    key[1] = <u32>(number.low >> 32) + 1
    key[2] = number.high + 2
    word = shuffler.unseeded[0]
    for i in range(1, TWISTER_WORDS):
        word = (shuffler.unseeded[i] ^ ((word ^ (word >> 30)) * 1664525U)) + key[j]
        state[i] = word
        j = 0 if j + 1 == length else j + 1
    word = (state[1] ^ ((word ^ (word >> 30)) * 1664525U)) + key[j]
    state[1] = word
    for i in range(2, TWISTER_WORDS):
        word = (state[i] ^ ((word ^ (word >> 30)) * 1566083941U)) - i
        state[i] = word
    state[1] = (state[1] ^ ((word ^ (word >> 30)) * 1566083941U)) - 1
    state[0] = 0x80000000U


cdef inline u32 twister_output(u32* state, int i) noexcept nogil:
    """Outputs are taken in order, and no more than 623."""
    cdef int far = i + TWISTER_SHIFT - (TWISTER_WORDS if i + TWISTER_SHIFT >= TWISTER_WORDS else 0)
    cdef u32 y = (state[i] & 0x80000000U) | (state[i + 1] & 0x7FFFFFFFU)
    y = state[i] = state[far] ^ (y >> 1) ^ (0x9908B0DFU if y & 1 else 0U)
    y ^= y >> 11
    y ^= (y << 7) & 0x9D2C5680U
    y ^= (y << 15) & 0xEFC60000U
    return y ^ (y >> 18)


cdef inline void shuffle_pack(
    const Shuffler* shuffler, const Dealing* dealing, DealNumber number, u8* dealt
) noexcept nogil:
    cdef u8 pack[MOST_CARDS]
    cdef u32 state[TWISTER_WORDS]
    cdef u32 x = <u32>number.low
    cdef u64 fraction
    cdef int i, j, used, last = dealing.cards - 1
    cdef bint early = not number.high and number.low < FIRST_TWISTER_DEAL
    memcpy(pack, dealing.by_suit, MOST_CARDS)
    if not early:
        seed_twister(shuffler, number, state)
    elif dealing.cards == PACK:  # Only then does PySolFC put them in Microsoft's order.
        for i in range(PACK):
            pack[i] = i
    for i in range(last, 0, -1):
        if early:
            x = 214013U * x + 2531011U
            j = ((x >> 16) & 0x7FFF) % (i + 1)
        else:
            used = 2 * (last - i)
            fraction = <u64>(twister_output(state, used) >> 5) << 26
            fraction |= twister_output(state, used + 1) >> 6
            j = <int>(<double>fraction / 9007199254740992.0 * (i + 1))
        dealt[last - i], pack[j] = pack[j], pack[i]
    dealt[last] = pack[0]


cdef inline int place_of_ace(const Dealing* dealing) noexcept nogil:
    return dealing.game.places - (dealing.ace != ACE_ON_PILE)


cdef inline void deal_pack(
    const Shuffler* shuffler, const Dealing* dealing, DealNumber number, u8* pack
) noexcept nogil:
    cdef int found = 0, wanted = place_of_ace(dealing)
    shuffle_pack(shuffler, dealing, number, pack)
    if dealing.ace != ACE_AS_SHUFFLED:
        while pack[found] != ACE_OF_SPADES:
            found += 1
        memmove(&pack[found], &pack[found] + 1, dealing.cards - 1 - found)
        memmove(&pack[wanted] + 1, &pack[wanted], dealing.cards - 1 - wanted)
        pack[wanted] = ACE_OF_SPADES


cdef inline int first_set_aside(const Dealing* dealing) noexcept nogil:
    return dealing.game.places + dealing.starts_pile + dealing.stock_size


cdef inline void lay_out(
    const Dealing* dealing, const u8* pack, Deal* deal, Spot* spot
) noexcept nogil:
    cdef int i, places = dealing.game.places, stock_size = dealing.stock_size
    cdef const u8* stock = pack + places + dealing.starts_pile
    deal.game, deal.stock_size = dealing.game, stock_size
    for i in range(places):
        deal.rank[i] = pack[i] // 4
    for i in range(stock_size):
        deal.stock[i] = stock[i] // 4
    index_ranks(deal, bit(places) - 1)
    spot[0] = first_spot(
        deal.game, bit(places) - 1, pack[places] // 4 if dealing.starts_pile else <int>EMPTY_PILE
    )
