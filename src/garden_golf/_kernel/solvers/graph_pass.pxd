# The best score with free drawing, in one pass over a layout's table graph.
#
# Each play gets a stage: the fewest draws after which it can be made. A card played at a stage
# makes an offer, which is a row of bytes: for each rank, the first stage at which that could be
# played next. Being somewhere earlier is never worse, so the least of the offers that reach a table
# gives the stages of the plays that leave it, and that is exact.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport MOST_PLACES, RANKS, Deal, Spot, score_of
from garden_golf._kernel.solvers.lines cimport BEST_LINE, Answer, Request
from garden_golf._kernel.solvers.table_graph cimport (
    LEVEL_PLAYS, MOST_PLAYS, MOST_WAYS, OVERRUN, TableGraph, first_play, number_of_table,
    work_of_levels,
)
from garden_golf._kernel.support.bits cimport count_bits, u8, u16, u32
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport dispatch
from garden_golf._kernel.support.rows cimport Row, lesser, pick, translate


cdef enum:
    ROW = 16
    # Stages are kept times four, so that (rank << 8 | stage) * 4 is the offset of an offer.
    SCALE = 4
    STAGES = 64
    NEVER = SCALE * (STAGES - 1)


cdef struct GraphPass:
    Row offers[RANKS + 1][STAGES]           # by the rank played and its stage
    u8 stages[MOST_PLAYS + OVERRUN]         # by play
    u8 ranks[LEVEL_PLAYS + OVERRUN]         # of the plays that leave the level in hand
    u16 offered[LEVEL_PLAYS]                # by play into it: rank << 8 | stage
    u8 rank_at[MOST_PLACES + ROW]           # by place
    const TableGraph* graph
    int places
    u32 start                               # the position's table
    int top
    int first_level
    int last_level                          # the last that is reached
    int last_stage                          # and how soon


cdef inline void prepare_offers(GraphPass* job, const Deal* deal) noexcept nogil:
    cdef u8 misfits[RANKS + 1][ROW]         # NEVER for the ranks that do not go on one, or 0
    cdef u8 by_drawing[ROW]
    cdef u8 offer[ROW]
    cdef int stage, rank, other
    cdef u8 now
    memset(by_drawing, NEVER, ROW)
    for rank in range(RANKS + 1):
        memset(&job.offers[rank][STAGES - 1], NEVER, ROW)
        for other in range(ROW):
            misfits[rank][other] = 0 if deal.game.takes[rank] >> other & 1 else NEVER
    for stage in range(deal.stock_size, -1, -1):
        now = SCALE * stage
        for rank in range(RANKS + 1):
            for other in range(ROW):
                offer[other] = min(by_drawing[other], <u8>(misfits[rank][other] | now))
            memcpy(&job.offers[rank][stage], offer, ROW)
        if stage:
            memcpy(by_drawing, &job.offers[deal.stock[stage - 1]][stage], ROW)


cdef inline Row offer_of(const GraphPass* job, size_t play) noexcept nogil:
    return (<const Row*>(<const char*>job.offers + SCALE * <size_t>job.offered[play]))[0]


cdef inline void pass_over_group "gg_pass_over_group"(
    void* untyped, int level, int ways_in, int wide
) noexcept nogil:
    cdef GraphPass* job = <GraphPass*>untyped
    cdef const TableGraph* graph = job.graph
    cdef size_t table, first = graph.groups[level][ways_in], end = graph.groups[level][ways_in + 1]
    cdef const u16* incoming = &graph.incoming[0] + graph.first_in[first]
    cdef size_t play = graph.first_out[first] - first_play(graph, level), ways_out
    cdef u8* stages = &job.stages[0] + first_play(graph, level)
    cdef Row best
    cdef int way
    for table in range(first, end):
        best = offer_of(job, incoming[0])
        for way in range(1, ways_in):
            best = lesser(best, offer_of(job, incoming[way]))
        incoming += ways_in
        ways_out = graph.ways_out[table]
        pick(wide, stages + play, best, &job.ranks[play], ways_out)
        play += ways_out


cdef inline u8 make_offers(GraphPass* job, const u8* stages, size_t count) noexcept nogil:
    """Return the first of the stages."""
    cdef u8 first = NEVER
    cdef size_t i
    for i in range(count):
        job.offered[i] = job.ranks[i] << 8 | stages[i]
        first = min(first, stages[i])
    return first


cdef inline void pass_over_graph "gg_pass_over_graph"(void* untyped, int wide) noexcept nogil:
    cdef GraphPass* job = <GraphPass*>untyped
    cdef const TableGraph* graph = job.graph
    cdef u32 first, count, out
    cdef int level, ways_in, stage
    for level in range(job.first_level, job.places):
        first = first_play(graph, level)
        count = first_play(graph, level + 1) - first
        translate(wide, job.ranks, job.rank_at, job.places, &graph.places[first], count)
        if level == job.first_level:
            memset(&job.stages[first], NEVER, count)
            for out in range(graph.first_out[job.start], graph.first_out[job.start + 1]):
                job.stages[out] = (<u8*>&job.offers[job.top][0])[job.ranks[out - first]]
        else:
            # Each call with a constant becomes a copy without the inner loop.
            pass_over_group(job, level, 1, wide)
            pass_over_group(job, level, 2, wide)
            pass_over_group(job, level, 3, wide)
            pass_over_group(job, level, 4, wide)
            pass_over_group(job, level, 5, wide)
            pass_over_group(job, level, 6, wide)
            pass_over_group(job, level, 7, wide)
            for ways_in in range(8, MOST_WAYS + 1):
                pass_over_group(job, level, ways_in, wide)
        stage = make_offers(job, &job.stages[first], count)
        if stage == NEVER:
            return
        job.last_level, job.last_stage = level + 1, stage // SCALE


cdef inline void trace_plays(const GraphPass* job, Answer* answer) noexcept nogil:
    cdef const TableGraph* graph = job.graph
    cdef int level = job.last_level - 1, rank, wanted
    cdef u32 table, way, play = first_play(graph, level)
    cdef const u8* offer
    while job.stages[play] != SCALE * job.last_stage:
        play += 1
    while True:
        answer.order[level - job.first_level] = graph.places[play]
        if level == job.first_level:
            return
        table = graph.groups[level][0]
        while graph.first_out[table + 1] <= play:
            table += 1
        level -= 1
        rank, wanted = job.rank_at[graph.places[play]], job.stages[play]
        for way in range(graph.first_in[table], graph.first_in[table + 1]):
            play = first_play(graph, level) + graph.incoming[way]
            offer = <u8*>&job.offers[job.rank_at[graph.places[play]]][job.stages[play] // SCALE]
            if offer[rank] == wanted:
                break


cdef inline void solve_on_graph(
    const TableGraph* graph, GraphPass* job, const Deal* deal, const Spot* spot,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    job.graph, job.places, job.top = graph, deal.game.places, spot.top
    job.first_level = job.last_level = job.places - count_bits(spot.left)
    job.last_stage = 0
    job.start = number_of_table(graph, job.first_level, spot.left)
    memcpy(job.rank_at, deal.rank, job.places)
    prepare_offers(job, deal)
    dispatch(pass_over_graph, job, request.wide)
    answer.best = answer.floor = score_of(
        deal.game, job.places - job.last_level, deal.stock_size - job.last_stage
    )
    if request.goal == BEST_LINE and job.last_level > job.first_level:
        answer.length = job.last_level - job.first_level
        trace_plays(job, answer)
    keep_going(meter, work_of_levels(graph, job.first_level, job.last_level))
