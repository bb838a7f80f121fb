# The contents of lanes.h.

from garden_golf._kernel.support.bits cimport i16


cdef extern from "support/lanes.h" nogil:
    ctypedef int Lanes "gg_lanes"       # Cython only needs to pass it around.

    Lanes load "gg_load"(const i16* source)
    void store "gg_store"(i16* target, Lanes x)
    void least "gg_least"(bint wide, i16* out, const i16* a, const i16* b)
    void blend "gg_blend"(bint wide, Lanes* total, const i16* weight, const i16* a, const i16* b)
