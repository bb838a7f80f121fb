# Sets of blocks, each kept once and known by a short name. Many plays have the same set.

from libc.string cimport memcmp, memset

from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u64
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    SET_WORDS = 4           # for MOST_BLOCKS
    MOST_SETS = 65536
    NO_BLOCKS = 0           # two names that always exist
    ALL_BLOCKS = 1


cdef struct BlockSet:
    u64 words[SET_WORDS]


cdef struct BlockSets:
    BlockSet* sets          # by name
    u16* sizes              # by name
    u16* slots              # a hash table of names, at most half full
    int count
    int room                # a power of two


cdef inline u64 block_sets_bytes(int room) noexcept nogil:
    return room * (sizeof(BlockSet) + 3 * sizeof(u16))


cdef inline bint open_block_sets(BlockSets* known, int room, int blocks) noexcept nogil:
    cdef BlockSet every
    cdef int block
    known.sets = <BlockSet*>allocate(block_sets_bytes(room))
    if not known.sets:
        return False
    known.sizes = <u16*>(known.sets + room)
    known.slots = known.sizes + room
    known.room = room
    known.count = 1
    memset(known.slots, 0, 2 * room * sizeof(u16))
    memset(known.sets, 0, sizeof(BlockSet))
    known.sizes[<int>NO_BLOCKS] = 0
    every = known.sets[<int>NO_BLOCKS]
    for block in range(blocks):
        every.words[block >> 6] |= bit(block & 63)
    name_set(known, &every)
    return True


cdef inline void close_block_sets(BlockSets* known) noexcept nogil:
    release(known.sets)


cdef inline u16 name_set(BlockSets* known, const BlockSet* blocks) noexcept nogil:
    """The set is not empty. When there is no room it gets the name of all blocks, which costs
    work but no exactness."""
    cdef u64 mixed = 0
    cdef int i, slot, name
    for i in range(SET_WORDS):
        mixed = (mixed ^ mixed >> 29 ^ blocks.words[i]) * 0x9E3779B97F4A7C15ULL
    slot = (mixed >> 40) & (2 * known.room - 1)
    while known.slots[slot]:
        if not memcmp(&known.sets[known.slots[slot]], blocks, sizeof(BlockSet)):
            return known.slots[slot]
        slot = (slot + 1) & (2 * known.room - 1)
    if known.count == known.room:
        return ALL_BLOCKS
    name = known.slots[slot] = known.count
    known.count += 1
    known.sets[name] = blocks[0]
    known.sizes[name] = 0
    for i in range(SET_WORDS):
        known.sizes[name] += count_bits(blocks.words[i])
    return name


cdef inline void renumber_sets(BlockSets* known, const u8* new_number) noexcept nogil:
    """After this no more sets can be named."""
    cdef BlockSet old
    cdef int name, i, block
    for name in range(known.count):
        old = known.sets[name]
        memset(&known.sets[name], 0, sizeof(BlockSet))
        for i in range(SET_WORDS):
            while old.words[i]:
                block = new_number[64 * i + lowest_bit(old.words[i])]
                old.words[i] &= old.words[i] - 1
                known.sets[name].words[block >> 6] |= bit(block & 63)


cdef inline u64 holds(const BlockSet* blocks, size_t block) noexcept nogil:
    return blocks.words[block >> 6] >> (block & 63) & 1


cdef inline int count_before(const BlockSet* blocks, int block) noexcept nogil:
    cdef int i, count = count_bits(blocks.words[block >> 6] & (bit(block & 63) - 1))
    for i in range(block >> 6):
        count += count_bits(blocks.words[i])
    return count
