# With the stock's order known and the face-down cards not: guess those many times, and solve each
# guess after each move. Every move meets the same guesses, which steadies the comparison.

from garden_golf._kernel.blind.unseen cimport Unseen, guess_unseen, list_unseen
from garden_golf._kernel.rules.position cimport (
    MOST_PLACES, MOST_STOCK, MOVES, Deal, Spot, index_ranks, legal_moves, make_move,
)
from garden_golf._kernel.solvers.choice cimport Workspace, solve, solve_bundle
from garden_golf._kernel.solvers.graph_bundle cimport BUNDLE, Bundle
from garden_golf._kernel.solvers.lines cimport Answer, Request
from garden_golf._kernel.solvers.table_graph cimport TableGraph
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u16, u64
from garden_golf._kernel.support.interrupts cimport Meter
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    SCORES = MOST_STOCK + 1 + MOST_PLACES   # from -MOST_STOCK
    LEAST_SOLVES = 64       # One solve may take the budget over this.


cdef struct Guesses:
    u16 counts[MOVES][SCORES]   # by move, how often each score was the best


cdef inline void make_first_move(Deal* deal, Spot* spot, int move) noexcept nogil:
    """A solver wants nothing drawn, so a drawn card leaves the stock."""
    cdef int i
    make_move(deal, spot, move)
    deal.stock_size -= spot.drawn
    for i in range(deal.stock_size):
        deal.stock[i] = deal.stock[i + spot.drawn]
    spot.drawn = 0
    index_ranks(deal, spot.left)


cdef inline void solve_guesses(
    Guesses* guesses, Workspace* space, const TableGraph* graph, const Deal* deal, const Spot* spot,
    const u8* aside, int set_aside, int most_guesses, Request request, Meter* meter,
) noexcept nogil:
    """`guesses` is zeroed. A search that runs out of budget counts with its best line."""
    cdef Bundle* bundle = &space.bundle
    cdef Answer answer
    cdef Deal table = deal[0]
    cdef u64 moves, replay, random = 0
    cdef u64 last_work = meter.work + request.budget
    cdef Unseen in_order, unseen
    cdef int i, move, made = 0
    table.stock_size = 0    # so that its cards are neither listed nor guessed
    list_unseen(&in_order, &table, spot.left & ~spot.free, aside, set_aside)
    request.budget //= LEAST_SOLVES
    bundle.size = BUNDLE if graph else 1
    while made < most_guesses and meter.work < last_work and not meter.halt:
        moves, replay = legal_moves(deal, spot), random
        while moves:
            move, random = lowest_bit(moves), replay
            moves &= moves - 1
            for i in range(bundle.size):
                unseen = in_order
                shuffle_bytes(&random, unseen.ranks, unseen.count)
                guess_unseen(&table, spot, &unseen)
                bundle.deals[i], bundle.spots[i] = table, spot[0]
                bundle.deals[i].stock_size = deal.stock_size
                make_first_move(&bundle.deals[i], &bundle.spots[i], move)
            if graph:
                solve_bundle(space, graph, &request, meter)
            else:
                solve(space, NULL, bundle.deals, bundle.spots, &request, meter, &answer)
                bundle.best[0] = answer.best
            if meter.halt:
                return
            for i in range(bundle.size):
                guesses.counts[move][MOST_STOCK + bundle.best[i]] += 1
        made += bundle.size
