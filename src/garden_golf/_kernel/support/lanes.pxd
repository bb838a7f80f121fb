# The contents of lanes.h.

from garden_golf._kernel.support.bits cimport i16


cdef enum:
    LANES = 16
    HALF_LANES = 8


cdef extern from "support/lanes.h" nogil:
    ctypedef int Lanes "gg_lanes"       # To Cython an int, so that |, & and >> can be written.

    Lanes load "gg_load"(const i16* source)
    void store "gg_store"(i16* target, Lanes x)
    Lanes repeat "gg_repeat"(int value)

    # These three wrap around.
    Lanes plus "gg_plus"(Lanes x, Lanes y)
    Lanes minus "gg_minus"(Lanes x, Lanes y)
    Lanes times "gg_times"(Lanes x, Lanes y)

    Lanes least "gg_least"(bint wide, Lanes x, Lanes y)
    Lanes weigh "gg_weigh"(bint wide, Lanes x, Lanes y)         # x * y / 32768, rounded
    Lanes raise_half "gg_raise_half"(bint wide, Lanes x)        # the lower half, twice
    # Moves each half's lanes up. The lanes that this vacates may then hold anything.
    Lanes slide "gg_slide"(bint wide, Lanes x, Lanes pattern)
    unsigned odd_lanes "gg_odd_lanes"(bint wide, const Lanes* x)    # a bit for each


cdef inline void fill_slide_pattern(i16* pattern, int distance) noexcept nogil:
    """Each lane names the two bytes of its half that it takes."""
    cdef int lane, source
    for lane in range(LANES):
        source = max(lane % HALF_LANES - distance, 0)
        pattern[lane] = 2 * source | (2 * source + 1) << 8
