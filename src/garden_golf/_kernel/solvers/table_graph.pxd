# Every table of a layout that has few, such as TriPeaks' 22,932, and the plays between them.
#
# A table's level is the number of cards gone. Plays are numbered in the order of the tables that
# they leave. Within a level, tables are grouped by how many plays lead in, so that a loop over
# those has the same length many times running.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport MOST_PLACES, Game, uncovered
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, lowest_bit, scatter, u8, u16, u32, u64,
)
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    MOST_TABLES = 1 << 15
    MOST_WAYS = 15          # into a table or out of it: 16 would make 2^16 tables
    MOST_PLAYS = 8 * MOST_TABLES
    LEVEL_PLAYS = 1 << 16   # the most that may leave one level
    OVERRUN = 32            # bytes past the end of a list that a vector may touch
    SLOT_BITS = 16
    PLAYS_A_UNIT = 64       # of work


cdef struct TableGraph:
    u64 tables[MOST_TABLES]                 # the cards left, fullest first
    u32 groups[MOST_PLACES + 2][MOST_WAYS + 2]  # by level and ways in, the first table
    u8 ways_out[MOST_TABLES]
    u32 first_out[MOST_TABLES + 1]          # the first play that leaves a table
    u32 first_in[MOST_TABLES + 1]           # where its part of `incoming` starts
    u16 incoming[MOST_PLAYS]                # plays, counted from the first of their level
    u8 places[MOST_PLAYS + OVERRUN]         # by play


# What is needed only while the graph is made.
cdef struct Finder:
    u64 keys[1 << SLOT_BITS]        # a hash table of the cards left, + 1
    u16 numbers[1 << SLOT_BITS]     # where each is in `tables`
    u64 found[MOST_TABLES]          # the next level, as it comes


cdef inline size_t slot_of(const Finder* finder, u64 table) noexcept nogil:
    cdef size_t slot = scatter(table, SLOT_BITS)
    while finder.keys[slot] and finder.keys[slot] != table + 1:
        slot = (slot + 1) % bit(SLOT_BITS)
    return slot


cdef inline u32 first_play(const TableGraph* graph, int level) noexcept nogil:
    return graph.first_out[graph.groups[level][0]]


cdef inline u32 number_of_table(const TableGraph* graph, int level, u64 left) noexcept nogil:
    cdef u32 table = graph.groups[level][0]
    while graph.tables[table] != left:
        table += 1
    return table


cdef inline u64 work_of_levels(const TableGraph* graph, int first, int end) noexcept nogil:
    return (first_play(graph, end) - first_play(graph, first)) // PLAYS_A_UNIT


cdef inline u64 last_played(const Game* game, u64 table) noexcept nogil:
    """The places that may have been the last to go."""
    cdef u64 gone = (bit(game.places) - 1) ^ table
    return uncovered(game.below, gone, gone)


cdef inline u64 count_up_to(const Game* game, u64 places, u64 most) noexcept nogil:
    """The tables that can be made of `places`, or any number over `most`."""
    cdef u64 covered = 0, rest = places, found
    cdef int place, first = 0
    while rest:
        covered |= game.under[lowest_bit(rest)]
        rest &= rest - 1
    if not places & covered:
        return bit(count_bits(places))
    rest = places & ~covered
    while rest:
        place = lowest_bit(rest)
        rest &= rest - 1
        if game.under[place] & places:
            first = place
    found = count_up_to(game, places ^ bit(first), most)
    if found > most:
        return found
    return found + count_up_to(game, places & ~(bit(first) | game.under[first]), most - found)


cdef inline int list_plays(
    TableGraph* graph, Finder* finder, const Game* game, int level
) noexcept nogil:
    """List the plays that leave a level. Return how many tables they find, or -1 if no room."""
    cdef u32 i, end = graph.groups[level + 1][0], play = first_play(graph, level)
    cdef u32 last_play = min(play + LEVEL_PLAYS, <u32>MOST_PLAYS)
    cdef u64 free, target
    cdef size_t slot
    cdef int found = 0
    for i in range(graph.groups[level][0], end):
        free = uncovered(game.above, graph.tables[i], graph.tables[i])
        graph.ways_out[i] = count_bits(free)
        if graph.ways_out[i] > MOST_WAYS or play + graph.ways_out[i] > last_play:
            return -1
        while free:
            graph.places[play] = lowest_bit(free)
            target = graph.tables[i] ^ bit(graph.places[play])
            slot = slot_of(finder, target)
            if not finder.keys[slot]:
                finder.keys[slot], finder.found[found] = target + 1, target
                found += 1
            play += 1
            free &= free - 1
        graph.first_out[i + 1] = play
    return found


cdef inline void add_table(
    TableGraph* graph, Finder* finder, const Game* game, int level, u32 number, u64 table
) noexcept nogil:
    cdef u64 last = last_played(game, table)
    cdef u32 play, way = graph.first_in[number]
    graph.tables[number] = table
    finder.numbers[slot_of(finder, table)] = number
    while last:
        play = graph.first_out[finder.numbers[slot_of(finder, table | last & -last)]]
        while graph.places[play] != lowest_bit(last):
            play += 1
        graph.incoming[way] = play - first_play(graph, level - 1)
        way += 1
        last &= last - 1
    graph.first_in[number + 1] = way


cdef inline bint fill_graph(TableGraph* graph, Finder* finder, const Game* game) noexcept nogil:
    cdef u8 ways_in[MOST_TABLES]
    cdef u32 size = 0
    cdef int level, ways, i, found = 1
    finder.found[0] = bit(game.places) - 1
    finder.keys[slot_of(finder, finder.found[0])] = finder.found[0] + 1
    for level in range(game.places + 1):
        for i in range(found):
            ways_in[i] = count_bits(last_played(game, finder.found[i]))
        for ways in range(MOST_WAYS + 1):
            graph.groups[level][ways] = size
            for i in range(found):
                if ways_in[i] == ways:
                    add_table(graph, finder, game, level, size, finder.found[i])
                    size += 1
        graph.groups[level][MOST_WAYS + 1] = graph.groups[level + 1][0] = size
        found = list_plays(graph, finder, game, level)
        if found < 0:
            return False
    return True


cdef inline TableGraph* make_graph(const Game* game, bint* no_memory) noexcept nogil:
    """NULL if the layout has too many tables or plays."""
    if count_up_to(game, bit(game.places) - 1, MOST_TABLES) > MOST_TABLES:
        return NULL
    cdef TableGraph* graph = <TableGraph*>allocate(sizeof(TableGraph))
    cdef Finder* finder = <Finder*>allocate(sizeof(Finder))
    cdef bint made = False
    no_memory[0] = not graph or not finder
    if not no_memory[0]:
        memset(graph, 0, sizeof(TableGraph))
        memset(finder.keys, 0, sizeof(finder.keys))
        made = fill_graph(graph, finder, game)
    release(finder)
    if not made:
        release(graph)
        return NULL
    return graph
