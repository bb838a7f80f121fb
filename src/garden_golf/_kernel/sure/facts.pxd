# What a proof has settled so far: lists of facts, hashed by table, in memory that has a limit.
#
# A stock without its order is a word with a field for each rank, filled from its lowest bit, so
# one stock is part of another exactly when its bits are.

from libc.string cimport memcpy, memset

from garden_golf._kernel.support.bits cimport bit, scatter, u8, u32, u64
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    FIRST_FACT_BITS = 10


cdef enum Finding:
    FAILS = 0
    HOLDS
    UNSETTLED


cdef struct Fact:
    u64 left
    u64 stock
    u32 earlier         # in its list; 0 at the end
    u8 top
    u8 holds


cdef struct Facts:
    Fact* all           # the first is not used
    u32* latest         # of each list
    u32 count
    u32 looked_at       # facts, since the caller last zeroed this
    int bits            # log2 of the number of lists, and of the facts that there is room for
    int room_bits       # the most that `bits` has been
    u64 byte_limit      # for the old and the new memory together, while it grows
    bint more_is_better     # a larger stock never does harm
    bint full


cdef inline u64 fact_bytes(int bits) noexcept nogil:
    return bit(bits) * (sizeof(Fact) + sizeof(u32))


cdef inline u32* list_of(const Facts* facts, u64 left, int top, u64 stock) noexcept nogil:
    cdef u64 key = left * 0xBF58476D1CE4E5B9ULL + top
    if not facts.more_is_better:
        key += stock * 0x94D049BB133111EBULL
    return facts.latest + scatter(key ^ key >> 32, facts.bits)


cdef inline void link_fact(Facts* facts, u32 index) noexcept nogil:
    cdef Fact* fact = &facts.all[index]
    cdef u32* latest = list_of(facts, fact.left, fact.top, fact.stock)
    fact.earlier, latest[0] = latest[0], index


cdef inline bint make_room(Facts* facts, int bits) noexcept nogil:
    cdef Fact* larger
    cdef u32 index
    if bits > facts.room_bits:
        if bits > 31 or fact_bytes(bits) + fact_bytes(facts.room_bits) > facts.byte_limit:
            facts.full = True
            return False
        larger = <Fact*>allocate(fact_bytes(bits))
        if not larger:
            facts.full = True
            return False
        if facts.all:
            memcpy(larger, facts.all, facts.count * sizeof(Fact))
        release(facts.all)
        facts.all, facts.latest, facts.room_bits = larger, <u32*>(larger + bit(bits)), bits
    facts.bits = bits
    memset(facts.latest, 0, bit(bits) * sizeof(u32))
    for index in range(1, facts.count):
        link_fact(facts, index)
    return True


cdef inline void forget_facts(Facts* facts) noexcept nogil:
    """Also opens facts that are all zero but for their settings."""
    facts.count, facts.full = 1, False
    make_room(facts, FIRST_FACT_BITS)


cdef inline Finding recall(Facts* facts, u64 left, int top, u64 stock) noexcept nogil:
    cdef const Fact* fact
    cdef u32 index = list_of(facts, left, top, stock)[0]
    while index:
        fact = &facts.all[index]
        facts.looked_at += 1
        if fact.left == left and fact.top == top:
            if fact.stock == stock or facts.more_is_better and not (
                fact.stock & ~stock if fact.holds else stock & ~fact.stock
            ):
                return <Finding>fact.holds
        index = fact.earlier
    return UNSETTLED


cdef inline void settle(Facts* facts, u64 left, int top, u64 stock, bint holds) noexcept nogil:
    if facts.count == bit(facts.bits) and not make_room(facts, facts.bits + 1):
        return
    facts.all[facts.count] = Fact(left, stock, 0, top, holds)
    link_fact(facts, facts.count)
    facts.count += 1
