# The states that a search has finished with: a hash set that grows up to a limit.
#
# Entries are whole keys, so a hit is never false. A full bucket forgets an entry,
# which costs the time to search that state again and nothing else.

from libc.string cimport memset

from garden_golf._kernel.support.bits cimport bit, scatter, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    BUCKET = 4              # entries, which share half a cache line
    FIRST_BITS = 8          # log2 of the number of buckets
    DOUBLING_FROM = 18      # A smaller table grows fourfold. This keeps a pause short for Ctrl-C.
    STAGE_BITS = 6          # an entry is key << STAGE_BITS | stage


cdef struct Memo:
    u64* entries            # 0 where there is none
    int bits                # log2 of the number of buckets
    u64 count               # of entries put in since it last grew; it grows at half full
    u64 byte_limit          # for the old and the new table together, while it grows
    Meter* meter            # is told if memory runs out


cdef inline u64 bytes_for(int bits) noexcept nogil:
    return bit(bits) * BUCKET * sizeof(u64)


cdef inline bint allocate_entries(Memo* memo, int bits) noexcept nogil:
    cdef u64* entries = <u64*>allocate(bytes_for(bits))
    if not entries:
        memo.meter.halt = NO_MEMORY
        return False
    memset(entries, 0, bytes_for(bits))
    memo.entries = entries
    memo.bits = bits
    memo.count = 0
    return True


cdef inline bint open_memo(Memo* memo, u64 byte_limit, Meter* meter) noexcept nogil:
    memo.byte_limit = byte_limit
    memo.meter = meter
    return allocate_entries(memo, FIRST_BITS)


cdef inline void close_memo(Memo* memo) noexcept nogil:
    release(memo.entries)


cdef inline u64* bucket_of(const Memo* memo, u64 key) noexcept nogil:
    return memo.entries + BUCKET * scatter(key, memo.bits)


cdef inline int stage_of(const Memo* memo, u64 key) noexcept nogil:
    """The stage stored with a non-zero key, or -1."""
    cdef u64* bucket = bucket_of(memo, key)
    cdef int i, stage = -1
    for i in range(BUCKET):
        if bucket[i] >> STAGE_BITS == key:
            stage = bucket[i] & (bit(STAGE_BITS) - 1)
    return stage


cdef inline void put(Memo* memo, u64 entry) noexcept nogil:
    cdef u64 key = entry >> STAGE_BITS
    cdef u64* bucket = bucket_of(memo, key)
    cdef int i
    memo.count += 1
    for i in range(BUCKET):
        if not bucket[i] or bucket[i] >> STAGE_BITS == key:
            bucket[i] = entry
            return
    bucket[memo.count % BUCKET] = entry


cdef inline void grow(Memo* memo) noexcept nogil:
    cdef u64* old = memo.entries
    cdef u64 i, size = bit(memo.bits) * BUCKET
    cdef int bits = memo.bits + (2 if memo.bits < DOUBLING_FROM else 1)
    if bytes_for(bits) + bytes_for(memo.bits) > memo.byte_limit:
        return
    if allocate_entries(memo, bits):
        for i in range(size):
            if old[i]:
                put(memo, old[i])
        release(old)


cdef inline void remember(Memo* memo, u64 key, int stage) noexcept nogil:
    put(memo, key << STAGE_BITS | <u64>stage)
    if memo.count == bit(memo.bits) * BUCKET // 2:
        grow(memo)
