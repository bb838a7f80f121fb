# The contents of rows.h.

from garden_golf._kernel.support.bits cimport u8


cdef extern from "support/rows.h" nogil:
    ctypedef int Row "gg_row"       # Cython only needs to pass it around.

    Row lesser "gg_lesser"(Row a, Row b)
    void pick "gg_pick"(bint wide, u8* out, Row row, const u8* indices, int count)
    void translate "gg_translate"(
        bint wide, u8* out, const u8* table, int table_size, const u8* indices, size_t count
    )
