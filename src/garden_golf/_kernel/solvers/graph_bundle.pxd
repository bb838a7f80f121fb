# The best scores of up to 32 positions, in one pass over their layout's table graph.
#
# As in graph_pass.pxd, each play gets the fewest draws after which it can be made. Here that is a
# strip of bytes, one for each position, so they all share the walk through the graph. A play
# follows one of the plays into its table at once, if their cards fit, or else waits from the
# soonest of those for a stock card that takes it.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport MOST_PLACES, MOST_STOCK, Deal, Spot, score_of
from garden_golf._kernel.solvers.table_graph cimport (
    LEVEL_PLAYS, MOST_WAYS, TableGraph, first_play, number_of_table, work_of_levels,
)
from garden_golf._kernel.support.bits cimport count_bits, u8, u16, u32, u64
from garden_golf._kernel.support.platform cimport dispatch
from garden_golf._kernel.support.rows cimport Strip, sooner, strip_of


cdef enum:
    BUNDLE = 32         # the bytes of a strip
    NO_STAGE = 127      # It has every stage's bits, and a wait that wraps round is longer.
    USUAL_TAKERS = 8    # the cards of two ranks


cdef struct Bundle:
    int size
    Deal deals[BUNDLE]
    Spot spots[BUNDLE]      # Nothing has been drawn.
    int best[BUNDLE]
    u64 work[BUNDLE]        # as if each were solved alone


cdef struct BundlePass:
    Strip stages[2][LEVEL_PLAYS]    # by play, for even and odd levels
    Strip misfits[MOST_PLACES][MOST_PLACES]  # 0 if one's card goes on another's, or NO_STAGE
    Strip takers[MOST_PLACES][MOST_STOCK + 1]  # by place, in order: stages whose card takes it
    int most_takers
    Strip soonest                   # of the plays that leave the level in hand
    const TableGraph* graph
    int level


cdef inline u8* bytes_of(Strip* strip) noexcept nogil:
    return <u8*>strip


cdef inline void read_deal(BundlePass* job, const Deal* deal, int lane) noexcept nogil:
    cdef int place, other, stage, count, goes_on
    for place in range(deal.game.places):
        goes_on, count = deal.game.goes_on[deal.rank[place]], 0
        for other in range(deal.game.places):
            bytes_of(&job.misfits[place][other])[lane] = (
                0 if goes_on >> deal.rank[other] & 1 else NO_STAGE
            )
        for stage in range(deal.stock_size):
            bytes_of(&job.takers[place][count])[lane] = stage + 1
            count += goes_on >> deal.stock[stage] & 1
        bytes_of(&job.takers[place][count])[lane] = NO_STAGE
        job.most_takers = max(job.most_takers, count)


cdef inline void pass_over_tables "gg_pass_over_tables"(
    void* untyped, int ways_in, int takers, int wide
) noexcept nogil:
    cdef BundlePass* job = <BundlePass*>untyped
    cdef const TableGraph* graph = job.graph
    cdef size_t table, first = graph.groups[job.level][ways_in]
    cdef size_t end = graph.groups[job.level][ways_in + 1]
    cdef const u16* incoming = &graph.incoming[0] + graph.first_in[first]
    cdef const u8* last_places = &graph.places[first_play(graph, job.level - 1)]
    cdef const u8* place = &graph.places[graph.first_out[first]]
    cdef const Strip* before = job.stages[(job.level - 1) & 1]
    cdef Strip* after = job.stages[job.level & 1]
    cdef const Strip* misfits
    cdef const Strip* taking
    cdef Strip arrived[MOST_WAYS]
    cdef size_t came[MOST_WAYS]
    cdef Strip drawn, stage, soonest = job.soonest
    cdef int way, i
    after += graph.first_out[first] - first_play(graph, job.level)
    for table in range(first, end):
        drawn = strip_of(NO_STAGE - 1)
        for way in range(ways_in):
            arrived[way], came[way] = before[incoming[way]], last_places[incoming[way]]
            drawn = sooner(wide, drawn, arrived[way])
        incoming += ways_in
        drawn += strip_of(1)
        for _ in range(graph.ways_out[table]):
            taking, misfits = job.takers[place[0]], job.misfits[place[0]]
            stage = strip_of(NO_STAGE) - drawn
            for i in range(takers):
                stage = sooner(wide, stage, taking[i] - drawn)
            stage += drawn
            for way in range(ways_in):
                stage = sooner(wide, stage, arrived[way] | misfits[came[way]])
            after[0], soonest = stage, sooner(wide, soonest, stage)
            place += 1
            after += 1
    job.soonest = soonest


cdef inline void pass_over_level "gg_pass_over_level"(void* untyped, int wide) noexcept nogil:
    cdef BundlePass* job = <BundlePass*>untyped
    cdef int ways_in, first_other = 1
    if job.most_takers <= USUAL_TAKERS:
        # Each call with constants becomes a copy without the inner loops.
        pass_over_tables(job, 1, USUAL_TAKERS, wide)
        pass_over_tables(job, 2, USUAL_TAKERS, wide)
        pass_over_tables(job, 3, USUAL_TAKERS, wide)
        pass_over_tables(job, 4, USUAL_TAKERS, wide)
        pass_over_tables(job, 5, USUAL_TAKERS, wide)
        pass_over_tables(job, 6, USUAL_TAKERS, wide)
        pass_over_tables(job, 7, USUAL_TAKERS, wide)
        first_other = 8
    for ways_in in range(first_other, MOST_WAYS + 1):
        pass_over_tables(job, ways_in, job.most_takers, wide)


cdef inline void tee_off(
    BundlePass* job, const Deal* deal, const Spot* spot, int lane
) noexcept nogil:
    """Give the plays from a position's own table, which is in the level in hand, their stages."""
    cdef const TableGraph* graph = job.graph
    cdef u32 play, table = number_of_table(graph, job.level, spot.left)
    cdef Strip* stages = job.stages[job.level & 1]
    cdef u8 stage, place
    for play in range(graph.first_out[table], graph.first_out[table + 1]):
        place = graph.places[play]
        stage = 0 if deal.fitting[spot.top] >> place & 1 else bytes_of(job.takers[place])[lane]
        bytes_of(&stages[play - first_play(graph, job.level)])[lane] = stage
        bytes_of(&job.soonest)[lane] = min(bytes_of(&job.soonest)[lane], stage)


cdef inline void solve_bundle_on_graph(
    const TableGraph* graph, BundlePass* job, Bundle* bundle, bint wide
) noexcept nogil:
    cdef int first_levels[BUNDLE]
    cdef int last_levels[BUNDLE]
    cdef int last_stages[BUNDLE]
    cdef const Deal* deal
    cdef int lane, level, places = bundle.deals[0].game.places, lowest = places
    job.graph, job.most_takers = graph, 0
    memset(job.misfits, NO_STAGE, places * sizeof(job.misfits[0]))
    memset(job.takers, NO_STAGE, places * sizeof(job.takers[0]))
    for lane in range(bundle.size):
        read_deal(job, &bundle.deals[lane], lane)
        first_levels[lane] = last_levels[lane] = places - count_bits(bundle.spots[lane].left)
        last_stages[lane], lowest = 0, min(lowest, first_levels[lane])
    for level in range(lowest, places):
        job.level, job.soonest = level, strip_of(NO_STAGE)
        if level == lowest:
            memset(
                job.stages[level & 1], NO_STAGE,
                (first_play(graph, level + 1) - first_play(graph, level)) * sizeof(Strip),
            )
        else:
            dispatch(pass_over_level, job, wide)
        for lane in range(bundle.size):
            if first_levels[lane] == level:
                tee_off(job, &bundle.deals[lane], &bundle.spots[lane], lane)
            if bytes_of(&job.soonest)[lane] != NO_STAGE:
                last_levels[lane], last_stages[lane] = level + 1, bytes_of(&job.soonest)[lane]
    for lane in range(bundle.size):
        deal = &bundle.deals[lane]
        bundle.best[lane] = score_of(
            deal.game, places - last_levels[lane], deal.stock_size - last_stages[lane]
        )
        bundle.work[lane] = work_of_levels(graph, first_levels[lane], last_levels[lane])
