# Every table that Golf's columns can shrink to, numbered without gaps.
#
# A table is a mixed-radix number with a digit for each column: how many of its cards have been
# played. So today's table is 0, a play adds its column's stride, and the cleared table is the last.

from garden_golf._kernel.rules.columns cimport COLUMNS, DEPTH, Column
from garden_golf._kernel.rules.position cimport NO_CARD
from garden_golf._kernel.support.bits cimport u8, u64


cdef struct Tables:
    int count
    int cards                       # on table 0
    int height[COLUMNS]
    int stride[COLUMNS]
    u8 rank[COLUMNS][DEPTH + 1]     # by digit, the front card; NO_CARD for an empty column
    u8 place[COLUMNS][DEPTH]        # and where it lies


cdef inline void number_tables(Tables* tables, const Column* columns) noexcept nogil:
    cdef int c, d
    tables.count = 1
    tables.cards = 0
    for c in range(COLUMNS):
        tables.height[c] = DEPTH - columns[c].first
        tables.stride[c] = tables.count
        tables.count *= tables.height[c] + 1
        tables.cards += tables.height[c]
        for d in range(tables.height[c]):
            tables.rank[c][d] = columns[c].rank[columns[c].first + d + 1]
            tables.place[c][d] = columns[c].place[columns[c].first + d]
        tables.rank[c][tables.height[c]] = NO_CARD


cdef inline int table_of(const Tables* tables, u64 left) noexcept nogil:
    cdef int c, d, table = 0
    for c in range(COLUMNS):
        for d in range(tables.height[c]):
            if not left >> tables.place[c][d] & 1:
                table += tables.stride[c]
    return table


cdef inline int split_table(const Tables* tables, unsigned table, int* digits) noexcept nogil:
    """Give a table's digits, and return how many cards it holds."""
    cdef int c, cards = tables.cards
    for c in range(COLUMNS):
        digits[c] = table % <unsigned>(tables.height[c] + 1)
        table //= <unsigned>(tables.height[c] + 1)
        cards -= digits[c]
    return cards


cdef inline void count_up(const Tables* tables, int* digits) noexcept nogil:
    """To the next table's digits, without dividing."""
    cdef int c
    for c in range(COLUMNS):
        if digits[c] < tables.height[c]:
            digits[c] += 1
            return
        digits[c] = 0


cdef inline int slots_before(const Tables* tables, int column) noexcept nogil:
    """When tables are taken in order, a play waits for at most `stride` others of its column.
    This is the room for the plays of the earlier columns, with a spare slot for each."""
    cdef int c, slots = 0
    for c in range(column):
        if tables.height[c]:
            slots += tables.stride[c] + 1
    return slots
