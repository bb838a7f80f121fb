# Integer types, and words as sets of bits.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t

ctypedef uint8_t u8
ctypedef uint16_t u16
ctypedef uint32_t u32
ctypedef uint64_t u64
ctypedef int16_t i16


cdef extern from * nogil:
    int count_bits "__builtin_popcountll"(u64 x)
    int lowest_bit "__builtin_ctzll"(u64 x)
    int leading_zeros "__builtin_clzll"(u64 x)


cdef inline u64 bit(int index) noexcept nogil:
    return (<u64>1) << index


cdef inline int highest_bit(u64 x) noexcept nogil:
    return 63 - leading_zeros(x)


cdef inline u64 scatter(u64 key, int bits) noexcept nogil:
    """A hash of so many bits: the top of the key times 2^64 over the golden ratio."""
    return key * 0x9E3779B97F4A7C15ULL >> (64 - bits)
