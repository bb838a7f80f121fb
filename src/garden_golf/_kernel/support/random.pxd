# The project's own random numbers (SplitMix64). Courses depend on every bit: never change it.

from garden_golf._kernel.support.bits cimport u8, u32, u64


cdef inline u64 next_random(u64* state) noexcept nogil:
    cdef u64 x
    state[0] += 0x9E3779B97F4A7C15ULL
    x = state[0]
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL
    return x ^ (x >> 31)


cdef inline int random_below(u64* state, u32 limit) noexcept nogil:
    return <int>((next_random(state) >> 32) * limit >> 32)


cdef inline void shuffle_bytes(u64* state, u8* items, int count) noexcept nogil:
    cdef int i, j
    for i in range(count - 1, 0, -1):
        j = random_below(state, i + 1)
        items[i], items[j] = items[j], items[i]
