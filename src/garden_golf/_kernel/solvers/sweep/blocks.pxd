# Sets of Golf tables as bitsets.
#
#   table number = 216 * block + index
#                  block: columns 3-6, 1,296 of them     index: columns 0-2, one 256-bit vector
#
#   bit = digit0 + 6 * digit1 + 40 * (digit2 % 3) + 128 * (digit2 // 3)
#
# Playing from column 0, 1 or 2 shifts a block's bits. With these gaps, column 0's shift never
# leaves a 64-bit word and only column 2's leaves a 128-bit half, which is the slow kind.
# Playing from the others moves the bits unchanged to a block 1, 6, 36 or 216 further on.
# A block's level is its digit sum, so a play goes to the next level. Only blocks that hold
# something are listed or visited.

from libc.string cimport memset

from garden_golf._kernel.support.bits cimport lowest_bit, u8, u16, u64
from garden_golf._kernel.support.vectors cimport Bits, any_set, fill, has_bit, set_bit


cdef enum:
    BLOCKS = 1296
    BLOCK_TABLES = 216
    MARGIN = 216            # a play from an empty column lands here, carrying nothing
    TOP_LEVEL = 20
    TOP_DEPTH = 15          # the greatest digit sum within a block
    WIDEST_LEVEL = 146


cdef struct Geometry:
    Bits at_digit[3][6]
    Bits at_least[TOP_DEPTH + 1]
    u8 level[BLOCKS]
    u16 emptiest_first[BLOCKS]


cdef struct TableSet:
    Bits bits[BLOCKS]
    u8 listed[BLOCKS + 2 * MARGIN]
    # Indexed by level + 1, so that both ends have an empty neighbour.
    u16 blocks[TOP_LEVEL + 3][WIDEST_LEVEL + 1]
    int sizes[TOP_LEVEL + 3]
    int size


cdef struct Snapshot:
    Bits bits[BLOCKS]
    u16 blocks[BLOCKS]
    int size


cdef inline int bit_of(int table) noexcept nogil:
    return table % 36 + 40 * (table // 36 % 3) + 128 * (table // 108 % 2)


cdef inline int table_at(int block, int bit) noexcept nogil:
    return BLOCK_TABLES * block + bit % 128 % 40 + 36 * (bit % 128 // 40) + 108 * (bit // 128)


cdef inline void prepare_geometry(Geometry* geometry) noexcept nogil:
    cdef int i, depth, level, count = 0
    memset(geometry, 0, sizeof(Geometry))
    for i in range(BLOCKS):
        geometry.level[i] = i % 6 + i // 6 % 6 + i // 36 % 6 + i // 216
    for level in range(TOP_LEVEL, -1, -1):
        for i in range(BLOCKS):
            if geometry.level[i] == level:
                geometry.emptiest_first[count] = i
                count += 1
    for i in range(BLOCK_TABLES):
        set_bit(&geometry.at_digit[0][i % 6], bit_of(i))
        set_bit(&geometry.at_digit[1][i // 6 % 6], bit_of(i))
        set_bit(&geometry.at_digit[2][i // 36], bit_of(i))
        for depth in range(geometry.level[i] + 1):
            set_bit(&geometry.at_least[depth], bit_of(i))


cdef inline void empty_set(TableSet* tables) noexcept nogil:
    cdef int row, i, block
    for row in range(1, TOP_LEVEL + 2):
        for i in range(tables.sizes[row]):
            block = tables.blocks[row][i]
            tables.bits[block] = fill(0)
            tables.listed[block + MARGIN] = False
        tables.sizes[row] = 0
    tables.size = 0


cdef inline void add_block(
    const Geometry* geometry, TableSet* tables, int block, const Bits* bits
) noexcept nogil:
    """Add a block that is not listed yet."""
    cdef int row = geometry.level[block] + 1
    tables.bits[block] = bits[0]
    tables.listed[block + MARGIN] = True
    tables.blocks[row][tables.sizes[row]] = block
    tables.sizes[row] += 1
    tables.size += 1


cdef inline bint holds(const TableSet* tables, int table) noexcept nogil:
    return has_bit(&tables.bits[table // BLOCK_TABLES], bit_of(table))


cdef inline void save_set(const TableSet* tables, Snapshot* snapshot) noexcept nogil:
    cdef int row, i, block, size = 0
    for row in range(1, TOP_LEVEL + 2):
        for i in range(tables.sizes[row]):
            block = tables.blocks[row][i]
            snapshot.blocks[size] = block
            snapshot.bits[size] = tables.bits[block]
            size += 1
    snapshot.size = size


cdef inline void load_set(
    const Geometry* geometry, TableSet* tables, const Snapshot* snapshot
) noexcept nogil:
    cdef int i
    empty_set(tables)
    for i in range(snapshot.size):
        add_block(geometry, tables, snapshot.blocks[i], &snapshot.bits[i])


cdef inline void keep_shared(Snapshot* snapshot, const TableSet* tables) noexcept nogil:
    cdef Bits shared
    cdef int i, size = 0
    for i in range(snapshot.size):
        shared = snapshot.bits[i] & tables.bits[snapshot.blocks[i]]
        if any_set(False, shared):
            snapshot.blocks[size] = snapshot.blocks[i]
            snapshot.bits[size] = shared
            size += 1
    snapshot.size = size


cdef inline int level_of_the_best(const TableSet* tables, int count) noexcept nogil:
    """The highest level with at least `count` blocks on or above it."""
    cdef int level = TOP_LEVEL
    count -= tables.sizes[level + 1]
    while level and count > 0:
        level -= 1
        count -= tables.sizes[level + 1]
    return level


cdef inline int emptiest_table(const Geometry* geometry, const TableSet* tables) noexcept nogil:
    cdef Bits found
    cdef int level, i, block, depth, word, most = -1, table = 0
    for level in range(TOP_LEVEL, -1, -1):
        if level + TOP_DEPTH <= most:
            break
        for i in range(tables.sizes[level + 1]):
            block = tables.blocks[level + 1][i]
            for depth in range(max(most + 1 - level, 0), TOP_DEPTH + 1):
                found = tables.bits[block] & geometry.at_least[depth]
                if not any_set(False, found):
                    break
                most = level + depth
                word = 0
                while not (<u64*>&found)[word]:
                    word += 1
                table = table_at(block, 64 * word + lowest_bit((<u64*>&found)[word]))
    return table
