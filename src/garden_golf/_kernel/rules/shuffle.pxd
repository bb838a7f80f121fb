# PySolFC's numbered deals. A card is 4 * rank + suit, with suits in the order C D H S.

from libc.string cimport memcpy, memmove

from garden_golf._kernel.rules.position cimport PACK
from garden_golf._kernel.support.bits cimport u8, u32, u64


cdef enum:
    FIRST_TWISTER_DEAL = 32000
    TWISTER_WORDS = 624
    TWISTER_SHIFT = 397
    ACE_OF_SPADES = 3


cdef enum AcePlace:
    ACE_AS_SHUFFLED = 0
    ACE_ON_PILE
    ACE_LAST_ON_TABLE


cdef struct DealNumber:
    u64 low
    u32 high


# The part of the Mersenne Twister's seeding that is the same for every deal.
cdef struct Shuffler:
    u32 unseeded[TWISTER_WORDS]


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


cdef inline u32 twister_output(const u32* state, int i) noexcept nogil:
    """Output i < 227, which needs no word that an earlier output would have rewritten."""
    cdef u32 y = (state[i] & 0x80000000U) | (state[i + 1] & 0x7FFFFFFFU)
    y = state[i + TWISTER_SHIFT] ^ (y >> 1) ^ (0x9908B0DFU if y & 1 else 0U)
    y ^= y >> 11
    y ^= (y << 7) & 0x9D2C5680U
    y ^= (y << 15) & 0xEFC60000U
    return y ^ (y >> 18)


cdef inline void shuffle_pack(
    const Shuffler* shuffler, DealNumber number, u8* dealt
) noexcept nogil:
    cdef u8 pack[PACK]
    cdef u32 state[TWISTER_WORDS]
    cdef u32 x = <u32>number.low
    cdef u64 fraction
    cdef int i, j, used
    cdef bint early = not number.high and number.low < FIRST_TWISTER_DEAL
    for i in range(PACK):
        # The later pack runs by suit, C S H D.
        pack[i] = i if early else 4 * (i % 13) + (4 - i // 13) % 4
    if not early:
        seed_twister(shuffler, number, state)
    for i in range(PACK - 1, 0, -1):
        if early:
            x = 214013U * x + 2531011U
            j = ((x >> 16) & 0x7FFF) % (i + 1)
        else:
            used = 2 * (PACK - 1 - i)
            fraction = <u64>(twister_output(state, used) >> 5) << 26
            fraction |= twister_output(state, used + 1) >> 6
            j = <int>(<double>fraction / 9007199254740992.0 * (i + 1))
        pack[i], pack[j] = pack[j], pack[i]
    for i in range(PACK):
        dealt[i] = pack[PACK - 1 - i]


cdef inline void deal_pack(
    const Shuffler* shuffler, DealNumber number, AcePlace ace, int places, u8* dealt
) noexcept nogil:
    """The pack in dealing order: the table's places, then the pile's card, then the stock."""
    cdef u8 pack[PACK]
    cdef int found = 0, wanted = places if ace == ACE_ON_PILE else places - 1
    shuffle_pack(shuffler, number, pack)
    if ace != ACE_AS_SHUFFLED:
        while pack[found] != ACE_OF_SPADES:
            found += 1
        memmove(&pack[found], &pack[found] + 1, PACK - 1 - found)
        memmove(&pack[wanted] + 1, &pack[wanted], PACK - 1 - wanted)
        pack[wanted] = ACE_OF_SPADES
    memcpy(dealt, pack, PACK)
