# The states that a search has finished with: a hash set that grows up to a limit.
#
# A state is a key and a small note. Entries have both whole, so a hit is never false. A full
# bucket forgets an entry, which costs the time to search that state again, and no more.

from libc.string cimport memset

from garden_golf._kernel.support.bits cimport bit, scatter, u16, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    BUCKET = 6              # entries, which share a cache line
    FIRST_BITS = 7          # log2 of the number of buckets
    DOUBLING_FROM = 17      # A smaller table grows fourfold. This keeps a pause short for Ctrl-C.
    STAGE_BITS = 6          # A note is less than 1023, and so has the rest of a mark.


cdef struct Bucket:
    u64 keys[BUCKET]
    u16 marks[BUCKET]       # (note + 1) << STAGE_BITS | stage, or 0 where there is no entry
    u16 padding[2]


cdef struct Memo:
    Bucket* buckets
    int bits                # log2 of the number of buckets
    u64 count               # of entries put in since it last grew; it grows at half full
    u64 byte_limit          # for the old and the new table together, while it grows
    Meter* meter            # is told if memory runs out


cdef inline u64 bytes_for(int bits) noexcept nogil:
    return bit(bits) * sizeof(Bucket)


cdef inline bint allocate_entries(Memo* memo, int bits) noexcept nogil:
    cdef Bucket* buckets = <Bucket*>allocate(bytes_for(bits))
    if not buckets:
        memo.meter.halt = NO_MEMORY
        return False
    memset(buckets, 0, bytes_for(bits))
    memo.buckets = buckets
    memo.bits = bits
    memo.count = 0
    return True


cdef inline bint open_memo(Memo* memo, u64 byte_limit, Meter* meter) noexcept nogil:
    memo.byte_limit = byte_limit
    memo.meter = meter
    return allocate_entries(memo, FIRST_BITS)


cdef inline void close_memo(Memo* memo) noexcept nogil:
    release(memo.buckets)


cdef inline Bucket* bucket_of(const Memo* memo, u64 key, int note) noexcept nogil:
    return memo.buckets + scatter(key + note * 0xBF58476D1CE4E5B9ULL, memo.bits)


cdef inline int stage_of(const Memo* memo, u64 key, int note) noexcept nogil:
    """The stage stored with a state, or -1."""
    cdef const Bucket* bucket = bucket_of(memo, key, note)
    cdef int i
    for i in range(BUCKET):
        if bucket.keys[i] == key and bucket.marks[i] >> STAGE_BITS == note + 1:
            return bucket.marks[i] & (bit(STAGE_BITS) - 1)
    return -1


cdef inline void put(Memo* memo, u64 key, int mark) noexcept nogil:
    cdef Bucket* bucket = bucket_of(memo, key, (mark >> STAGE_BITS) - 1)
    cdef int i = 0
    memo.count += 1
    while i < BUCKET and bucket.marks[i]:
        if bucket.keys[i] == key and not (bucket.marks[i] ^ mark) >> STAGE_BITS:
            break
        i += 1
    if i == BUCKET:
        i = memo.count % BUCKET
    bucket.keys[i], bucket.marks[i] = key, mark


cdef inline void grow(Memo* memo) noexcept nogil:
    cdef Bucket* old = memo.buckets
    cdef size_t b, size = bit(memo.bits)
    cdef int i, bits = memo.bits + (2 if memo.bits < DOUBLING_FROM else 1)
    if bytes_for(bits) + bytes_for(memo.bits) > memo.byte_limit:
        return
    if allocate_entries(memo, bits):
        for b in range(size):
            for i in range(BUCKET):
                if old[b].marks[i]:
                    put(memo, old[b].keys[i], old[b].marks[i])
        release(old)


cdef inline void remember(Memo* memo, u64 key, int note, int stage) noexcept nogil:
    put(memo, key, (note + 1) << STAGE_BITS | stage)
    if memo.count == bit(memo.bits) * BUCKET // 2:
        grow(memo)
