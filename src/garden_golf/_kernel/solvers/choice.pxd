# Chooses the solver for a position, by its shape and not by the name of its game.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport (
    PACK, Deal, Game, Spot, first_spot, is_circular, is_from_one_pack, score, score_of,
)
from garden_golf._kernel.rules.shuffle cimport Shuffler, prepare_shuffler
from garden_golf._kernel.solvers.beams.search cimport solve_by_beams
from garden_golf._kernel.solvers.depth_first cimport solve_depth_first
from garden_golf._kernel.solvers.graph_bundle cimport Bundle, BundlePass, solve_bundle_on_graph
from garden_golf._kernel.solvers.graph_pass cimport GraphPass, solve_on_graph
from garden_golf._kernel.solvers.lines cimport Answer, Request
from garden_golf._kernel.solvers.single_run.pool cimport Pool, free_pool, trim_pool
from garden_golf._kernel.solvers.single_run.search cimport solve_single_run
from garden_golf._kernel.solvers.sweep.search cimport Sweep, solve_by_sweep
from garden_golf._kernel.solvers.sweep.sets cimport free_store, trim_store
from garden_golf._kernel.solvers.sweep.shape cimport MOST_COLUMNS, Chain, count_tables, read_chains
from garden_golf._kernel.solvers.table_graph cimport TableGraph
from garden_golf._kernel.support.bits cimport bit, count_bits, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    SINGLE_RUN_FROM = 1 << 20   # tables; tuned: with no stock, the sweep is quicker below this
    BEAMS_FROM = 1 << 22        # tables; tuned: from here on the beams are quicker,
    SHALLOW = 3                 # if the columns have at most this many cards on average
    ALWAYS_SWEPT = 1 << 24      # tables; up to here the sweep takes no notice of the budget
    SECOND_SHARE = 4            # Whichever goes second has at least one part in so many of it.
    BUNDLE_PASS_FROM = 6        # positions; tuned: fewer are quicker one by one
    DEAL_WORK = 50              # so that a long call of many quick deals is still polled for Ctrl-C


# Scratch memory for one call at a time, kept between calls.
cdef struct Workspace:
    Sweep sweep
    Pool pools[2]               # of the single run
    GraphPass graph_pass
    BundlePass* bundle_pass     # NULL until it is wanted, since it is large
    Bundle bundle
    Shuffler shuffler


cdef inline void prepare_workspace(Workspace* space) noexcept nogil:
    memset(&space.sweep, 0, sizeof(Sweep))
    memset(space.pools, 0, sizeof(space.pools))
    space.bundle_pass = NULL
    prepare_shuffler(&space.shuffler)


cdef inline void trim_workspace(Workspace* space) noexcept nogil:
    trim_store(&space.sweep.stage.store)
    for end in range(2):
        trim_pool(&space.pools[end])


cdef inline void empty_workspace(Workspace* space) noexcept nogil:
    free_store(&space.sweep.stage.store)
    for end in range(2):
        free_pool(&space.pools[end])
    release(space.bundle_pass)


cdef inline bint could_use_graph(const Game* game) noexcept nogil:
    cdef Chain chains[MOST_COLUMNS]
    cdef Deal deal
    cdef Spot spot = first_spot(game, bit(game.places) - 1, 0)
    memset(&deal, 0, sizeof(Deal))
    deal.game = game
    return not game.must_play and not read_chains(&deal, &spot, chains)


cdef inline void know_nothing(const Deal* deal, const Spot* spot, Answer* answer) noexcept nogil:
    answer.length = 0
    answer.best, answer.floor = score(deal, spot), score_of(deal.game, 0, deal.stock_size)


cdef inline bint sweep_columns(
    Workspace* space, const Deal* deal, const Spot* spot, const Chain* chains, int columns,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    """False if the table is not columns, or is too much. The answer may still be bettered."""
    cdef Answer found
    cdef u64 last_work = meter.work + request.budget
    if not columns:
        return False
    if count_tables(chains, columns) <= ALWAYS_SWEPT:
        last_work = bit(63)
    know_nothing(deal, spot, &found)
    if solve_by_sweep(&space.sweep, deal, spot, chains, columns, request, last_work, meter, &found):
        answer[0] = found
        return True
    if found.best < answer.best:
        found.floor = answer.floor
        answer[0] = found
    trim_workspace(space)
    return False


cdef inline void solve(
    Workspace* space, const TableGraph* graph, const Deal* deal, const Spot* spot,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    """`graph` is the layout's, or NULL. Nothing may have been drawn at `spot`."""
    cdef Chain chains[MOST_COLUMNS]
    cdef int columns = read_chains(deal, spot, chains)
    cdef u64 tables = count_tables(chains, columns), last_work = meter.work + request.budget
    cdef bint circular = is_circular(deal.game)
    cdef bint is_single_run = (
        circular and not deal.stock_size and deal.game.places <= PACK
        and is_from_one_pack(deal, spot)
    )
    cdef bint sweep_first = not (
        is_single_run and tables >= SINGLE_RUN_FROM
        or circular and tables >= BEAMS_FROM and count_bits(spot.left) <= SHALLOW * columns
    )
    cdef Request rest = request[0]
    know_nothing(deal, spot, answer)
    if not spot.left:
        return
    if request.plain:
        solve_depth_first(deal, spot, request, meter, answer)
        return
    rest.budget -= request.budget // SECOND_SHARE
    if sweep_first and sweep_columns(space, deal, spot, chains, columns, &rest, meter, answer):
        return
    if graph:
        solve_on_graph(graph, &space.graph_pass, deal, spot, request, meter, answer)
        return
    if is_single_run:
        solve_single_run(space.pools, deal, spot, request, meter, answer)
        return
    rest.budget = max(last_work - min(meter.work, last_work), request.budget // SECOND_SHARE)
    cdef bint has_hope = solve_by_beams(deal, spot, &rest, meter, answer)
    if answer.floor < answer.best and not meter.halt and not sweep_first:
        rest.budget = request.budget // SECOND_SHARE
        sweep_columns(space, deal, spot, chains, columns, &rest, meter, answer)
    if answer.floor < answer.best and not meter.halt and has_hope:
        rest.budget = last_work - min(meter.work, last_work)
        solve_depth_first(deal, spot, &rest, meter, answer)


cdef inline int solve_bundle(
    Workspace* space, const TableGraph* graph, const Request* request, Meter* meter
) noexcept nogil:
    """Score the workspace's bundle. Return how many positions were done, which is fewer only if
    the next ran out of budget, or the work was halted."""
    cdef Bundle* bundle = &space.bundle
    cdef Answer answer
    cdef u64 started
    cdef int i
    cdef bint together = graph and bundle.size >= BUNDLE_PASS_FROM
    if together and not space.bundle_pass:
        space.bundle_pass = <BundlePass*>allocate(sizeof(BundlePass))
    if together and space.bundle_pass:
        solve_bundle_on_graph(graph, space.bundle_pass, bundle, request.wide)
        return bundle.size if keep_going(meter, bundle.size * DEAL_WORK) else 0
    for i in range(bundle.size):
        started = meter.work
        solve(space, graph, &bundle.deals[i], &bundle.spots[i], request, meter, &answer)
        bundle.best[i], bundle.work[i] = answer.best, meter.work - started
        if answer.floor != answer.best or not keep_going(meter, DEAL_WORK):
            return i
    return bundle.size
