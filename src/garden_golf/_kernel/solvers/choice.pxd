# Chooses the solver for a position, by its shape and not by the name of its game.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport PACK, Deal, Game, Spot, first_spot, score
from garden_golf._kernel.rules.shuffle cimport Shuffler, prepare_shuffler
from garden_golf._kernel.solvers.depth_first cimport solve_depth_first
from garden_golf._kernel.solvers.graph_bundle cimport Bundle, BundlePass, solve_bundle_on_graph
from garden_golf._kernel.solvers.graph_pass cimport GraphPass, solve_on_graph
from garden_golf._kernel.solvers.lines cimport Answer, Request
from garden_golf._kernel.solvers.single_run.ends cimport is_circular
from garden_golf._kernel.solvers.single_run.search cimport solve_single_run
from garden_golf._kernel.solvers.sweep.search cimport Sweep, solve_by_sweep
from garden_golf._kernel.solvers.sweep.sets cimport free_store, trim_store
from garden_golf._kernel.solvers.sweep.shape cimport MOST_COLUMNS, Chain, count_tables, read_chains
from garden_golf._kernel.solvers.table_graph cimport TableGraph
from garden_golf._kernel.support.bits cimport bit, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    SINGLE_RUN_FROM = 1 << 20   # tables; tuned: with no stock, the sweep is quicker below this
    BUNDLE_PASS_FROM = 6        # positions; tuned: fewer are quicker one by one
    DEAL_WORK = 50              # so that a long call of many quick deals is still polled for Ctrl-C


# Scratch memory for one call at a time, kept between calls.
cdef struct Workspace:
    Sweep sweep
    GraphPass graph_pass
    BundlePass* bundle_pass     # NULL until it is wanted, since it is large
    Bundle bundle
    Shuffler shuffler


cdef inline void prepare_workspace(Workspace* space) noexcept nogil:
    memset(&space.sweep, 0, sizeof(Sweep))
    space.bundle_pass = NULL
    prepare_shuffler(&space.shuffler)


cdef inline void trim_workspace(Workspace* space) noexcept nogil:
    trim_store(&space.sweep.stage.store)


cdef inline void empty_workspace(Workspace* space) noexcept nogil:
    free_store(&space.sweep.stage.store)
    release(space.bundle_pass)


cdef inline bint could_use_graph(const Game* game) noexcept nogil:
    cdef Chain chains[MOST_COLUMNS]
    cdef Deal deal
    cdef Spot spot = first_spot(game, bit(game.places) - 1, 0)
    memset(&deal, 0, sizeof(Deal))
    deal.game = game
    return game.places < PACK - 1 and not game.must_play and not read_chains(&deal, &spot, chains)


cdef inline void solve(
    Workspace* space, const TableGraph* graph, const Deal* deal, const Spot* spot,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    """`graph` is the layout's, or NULL. Nothing may have been drawn at `spot`."""
    cdef Chain chains[MOST_COLUMNS]
    cdef int columns = read_chains(deal, spot, chains)
    cdef bint is_single_run = not deal.stock_size and is_circular(deal.game)
    answer.length = 0
    answer.best = answer.floor = score(deal, spot)
    if not spot.left:
        return
    if request.plain:
        solve_depth_first(deal, spot, request, meter, answer)
        return
    if columns and not (is_single_run and count_tables(chains, columns) >= SINGLE_RUN_FROM):
        if solve_by_sweep(&space.sweep, deal, spot, chains, columns, request, meter, answer):
            return
        trim_workspace(space)
        answer.length = 0
    if graph:
        solve_on_graph(graph, &space.graph_pass, deal, spot, request, meter, answer)
    elif is_single_run:
        solve_single_run(deal, spot, request, meter, answer)
    else:
        solve_depth_first(deal, spot, request, meter, answer)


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
