# The best score with free drawing on a layout with few tables, such as TriPeaks' 22,932.
#
# The graph lists a layout's tables and the plays between them once. For a deal, each table gets
# a row of 16 bytes: for each rank, the fewest draws after which it could be played there. Being
# somewhere earlier is never worse, so one pass over the plays, taking minima, is exact.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport PACK, RANKS, Deal, Game, Spot, score_of, uncovered
from garden_golf._kernel.solvers.lines cimport BEST_LINE, Answer, Request
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, release
from garden_golf._kernel.support.vectors cimport lower_bytes


cdef enum:
    MOST_TABLES = 32768
    MOST_PLAYS = 8 * MOST_TABLES
    SLOT_BITS = 16
    ROW = 16
    ARRIVAL = 13            # the byte of a row that says when the table itself is reached
    NEVER = 63


cdef struct Play:
    u16 source
    u16 target


cdef struct TableGraph:
    int size
    u64 tables[MOST_TABLES]             # fullest first
    u16 slots[1 << SLOT_BITS]           # hash index: a table's position + 1
    Play plays[MOST_PLAYS]              # grouped by cards gone, then by place
    int groups[PACK * PACK + 1]


cdef struct GraphRows:
    u8 rows[MOST_TABLES][ROW]
    u8 after[RANKS + 1][NEVER + 1][ROW]     # the row that playing a rank at a stage offers


cdef inline u16* slot_of(TableGraph* graph, u64 table) noexcept nogil:
    cdef u64 i = table * 0x9E3779B97F4A7C15ULL >> (64 - SLOT_BITS)
    while graph.slots[i] and graph.tables[graph.slots[i] - 1] != table:
        i = (i + 1) % bit(SLOT_BITS)
    return &graph.slots[i]


cdef inline bint fill_graph(TableGraph* graph, const Game* game) noexcept nogil:
    cdef int gone, place, i, first = 0, end, count = 0
    cdef u64 table
    cdef u16* slot
    memset(graph.slots, 0, sizeof(graph.slots))
    graph.tables[0] = bit(game.places) - 1
    graph.size = 1
    slot_of(graph, graph.tables[0])[0] = 1
    for gone in range(game.places):
        end = graph.size
        for place in range(game.places):
            graph.groups[gone * game.places + place] = count
            for i in range(first, end):
                table = graph.tables[i]
                if not table >> place & 1 or game.above[place] & table:
                    continue
                if count == MOST_PLAYS or graph.size == MOST_TABLES:
                    return False
                slot = slot_of(graph, table ^ bit(place))
                if not slot[0]:
                    graph.tables[graph.size] = table ^ bit(place)
                    graph.size += 1
                    slot[0] = graph.size
                graph.plays[count] = Play(i, slot[0] - 1)
                count += 1
        first = end
    graph.groups[game.places * game.places] = count
    return True


cdef inline TableGraph* make_graph(const Game* game, bint* no_memory) noexcept nogil:
    """NULL if the layout has too many tables."""
    cdef TableGraph* graph = <TableGraph*>allocate(sizeof(TableGraph))
    no_memory[0] = not graph
    if graph and not fill_graph(graph, game):
        release(graph)
        return NULL
    return graph


cdef inline void prepare_offers(GraphRows* work, const Deal* deal) noexcept nogil:
    cdef u8 by_drawing[ROW]
    cdef u8* offer
    cdef int stage, rank
    cdef u64 ranks
    memset(by_drawing, NEVER, ROW)
    for rank in range(RANKS + 1):
        memset(work.after[rank][NEVER], NEVER, ROW)
    for stage in range(deal.stock_size, -1, -1):
        by_drawing[ARRIVAL] = stage
        for rank in range(RANKS + 1):
            offer = work.after[rank][stage]
            memcpy(offer, by_drawing, ROW)
            ranks = deal.game.takes[rank]
            while ranks:
                offer[lowest_bit(ranks)] = stage
                ranks &= ranks - 1
        ranks = deal.game.takes[deal.stock[stage - 1]] if stage else 0
        while ranks:
            by_drawing[lowest_bit(ranks)] = stage
            ranks &= ranks - 1


cdef inline void trace_graph(
    TableGraph* graph, GraphRows* work, const Deal* deal, u64 start, int index, Answer* answer
) noexcept nogil:
    cdef u64 table = graph.tables[index], last
    cdef int i, place, rank, source, wanted = ARRIVAL
    answer.length = count_bits(start ^ table)
    for i in range(answer.length - 1, -1, -1):
        last = uncovered(deal.game.below, start ^ table, start ^ table)
        while last:
            place = lowest_bit(last)
            last &= last - 1
            rank = deal.rank[place]
            source = slot_of(graph, table | bit(place))[0] - 1
            if work.after[rank][work.rows[source][rank]][wanted] == work.rows[index][wanted]:
                answer.order[i] = place
                table |= bit(place)
                index = source
                wanted = rank
                break


cdef inline void solve_on_graph(
    TableGraph* graph, GraphRows* work, const Deal* deal, const Spot* spot,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    cdef int places = deal.game.places
    cdef int index = slot_of(graph, spot.left)[0] - 1
    cdef int gone, place, group, count = 0
    cdef u8* rows = work.rows[0]
    cdef u8* stages
    cdef u8* offers
    cdef Play* step
    cdef Play* end
    prepare_offers(work, deal)
    memset(rows, NEVER, graph.size * ROW)
    lower_bytes(rows + ROW * index, work.after[spot.top][0])
    for gone in range(places - count_bits(spot.left), places):
        for place in range(places):
            if not spot.left >> place & 1:
                continue
            group = gone * places + place
            stages = rows + deal.rank[place]
            offers = work.after[deal.rank[place]][0]
            step = graph.plays + graph.groups[group]
            end = graph.plays + graph.groups[group + 1]
            count += end - step
            while step < end:
                lower_bytes(
                    rows + ROW * <size_t>step.target,
                    offers + ROW * <size_t>stages[ROW * <size_t>step.source],
                )
                step += 1
    index = graph.size - 1
    while work.rows[index][ARRIVAL] == NEVER:
        index -= 1
    answer.best = answer.floor = score_of(
        deal.game, count_bits(graph.tables[index]), deal.stock_size - work.rows[index][ARRIVAL]
    )
    if request.goal == BEST_LINE:
        trace_graph(graph, work, deal, spot.left, index, answer)
    keep_going(meter, count // 64)
