# Chooses the solver for a position, by its shape and not by the name of its game.

from garden_golf._kernel.rules.columns cimport COLUMNS, Column, read_columns
from garden_golf._kernel.rules.position cimport Deal, Spot, score
from garden_golf._kernel.rules.shuffle cimport Shuffler, prepare_shuffler
from garden_golf._kernel.solvers.depth_first cimport solve_depth_first
from garden_golf._kernel.solvers.lines cimport Answer, Request
from garden_golf._kernel.solvers.single_run cimport is_circular, solve_single_run
from garden_golf._kernel.solvers.sweep.search cimport (
    SWEEP_STOCK, Sweep, prepare_sweep, solve_by_sweep,
)
from garden_golf._kernel.solvers.table_graph cimport TableGraph, GraphRows, solve_on_graph
from garden_golf._kernel.support.interrupts cimport Meter


# Scratch memory for one call at a time, kept between calls.
cdef struct Workspace:
    Sweep sweep
    GraphRows graph_rows
    Shuffler shuffler


cdef inline void prepare_workspace(Workspace* space) noexcept nogil:
    prepare_sweep(&space.sweep)
    prepare_shuffler(&space.shuffler)


cdef inline void solve(
    Workspace* space, TableGraph* graph, const Deal* deal, const Spot* spot,
    const Request* request, Meter* meter, Answer* answer,
) noexcept nogil:
    """`graph` is the layout's, or NULL. Nothing may have been drawn at `spot`."""
    cdef Column columns[COLUMNS]
    cdef bint free_drawing = not (deal.game.must_play and deal.stock_size)
    answer.length = 0
    answer.best = answer.floor = score(deal, spot)
    if not spot.left:
        return
    if request.plain:
        solve_depth_first(deal, spot, request, meter, answer)
    elif free_drawing and deal.stock_size <= SWEEP_STOCK and read_columns(deal, spot, columns):
        solve_by_sweep(&space.sweep, deal, spot, columns, request, meter, answer)
    elif free_drawing and graph:
        solve_on_graph(graph, &space.graph_rows, deal, spot, request, meter, answer)
    elif not deal.stock_size and is_circular(deal.game):
        solve_single_run(deal, spot, request, meter, answer)
    else:
        solve_depth_first(deal, spot, request, meter, answer)
