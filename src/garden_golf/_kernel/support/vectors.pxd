# The contents of vectors.h.

from libc.stdint cimport uint64_t

from garden_golf._kernel.support.bits cimport bit, u64


cdef extern from "support/vectors.h" nogil:
    # 256 bits. Cython is told that it is an integer so that it lets &, | and ~ through.
    ctypedef uint64_t Bits "gg_bits"

    ctypedef struct Form "gg_form":
        int packing
        int inner       # how many columns
        int outer
        int is_golf     # The outer columns are four of five cards.
        int must_play
        int backward
        int wide

    Bits fill "gg_fill"(u64 word)
    void shift_in_words "gg_shift_in_words"(Bits* bits, int count, bint back)
    void shift_in_halves "gg_shift_in_halves"(bint wide, Bits* bits, int count, bint back)
    void shift_field "gg_shift_field"(bint wide, Bits* bits, bint back)
    void shift_word "gg_shift_word"(bint wide, Bits* bits, bint back)
    int any_of_four "gg_any_of_four"(bint wide, const Bits* four)
    bint any_set "gg_any"(bint wide, Bits x)


cdef inline bint has_bit(const Bits* bits, int index) noexcept nogil:
    return (<const u64*>bits)[index >> 6] >> (index & 63) & 1


cdef inline void set_bit(Bits* bits, int index) noexcept nogil:
    (<u64*>bits)[index >> 6] |= bit(index & 63)
