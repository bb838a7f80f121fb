# The contents of rows.h.

from garden_golf._kernel.support.bits cimport u8


cdef extern from "support/rows.h" nogil:
    ctypedef int Row "gg_row"       # Cython only needs to pass it around.
    ctypedef int Strip "gg_strip"   # Its +, - and | are by bytes, and wrap round.

    Row lesser "gg_lesser"(Row a, Row b)
    Strip sooner "gg_sooner"(bint wide, Strip a, Strip b)
    Strip strip_of "gg_strip_of"(int value)
    void pick "gg_pick"(bint wide, u8* out, Row row, const u8* indices, int count)
    void translate "gg_translate"(
        bint wide, u8* out, const u8* table, int table_size, const u8* indices, size_t count
    )
