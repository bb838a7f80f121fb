# The contents of vectors.h.

from libc.stdint cimport uint64_t

from garden_golf._kernel.support.bits cimport bit, u8, u64


cdef extern from "support/vectors.h" nogil:
    # 256 bits. Cython is told that it is an integer so that it lets &, | and ~ through.
    ctypedef uint64_t Bits "gg_bits"

    Bits fill "gg_fill"(u64 word)
    void step_digit "gg_step"(bint wide, Bits* bits, int column, bint back)
    bint any_set "gg_any"(bint wide, Bits x)
    void lower_bytes "gg_lower_bytes"(u8* aligned_row, const u8* other)


cdef inline bint has_bit(const Bits* bits, int index) noexcept nogil:
    return (<const u64*>bits)[index >> 6] >> (index & 63) & 1


cdef inline void set_bit(Bits* bits, int index) noexcept nogil:
    (<u64*>bits)[index >> 6] |= bit(index & 63)
