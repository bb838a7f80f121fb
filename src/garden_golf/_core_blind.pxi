# The part of _core.pyx that leads to blind play: estimates, and exact values.

from garden_golf._kernel.blind.multisets cimport fill_weights, locate, weight_slot
from garden_golf._kernel.blind.playouts cimport estimate_by_playouts
from garden_golf._kernel.blind.schedule cimport (
    FAR_COLUMNS, Plan, free_plan, make_plan, planning_bytes, ring_cells,
)
from garden_golf._kernel.blind.trials cimport GUIDE_STOCK, estimate_by_guide
from garden_golf._kernel.blind.values cimport (
    Blind, Probe, choose_scale, scratch_cells, work_on_groups,
)
from garden_golf._kernel.rules.columns cimport COLUMNS, Column, read_columns, table_number
from garden_golf._kernel.support.bits cimport i16
from garden_golf._kernel.support.platform cimport publish

PLANNING_BYTES = planning_bytes()


cdef dict by_move(u64 moves, const double* values):
    return {move: values[move] for move in range(PACK + 1) if moves >> move & 1}


cdef bint read_open_columns(const Deal* deal, const Spot* spot, Column* columns):
    if deal.game.face_down and spot.left != spot.free or deal.stock_size > GUIDE_STOCK:
        return False
    return read_columns(deal, spot, columns)


def suits_blind_solver(Game game not None, tuple state not None):
    """Is the table all in view and no larger than Golf's, with a stock no longer?"""
    cdef Deal deal
    cdef Spot spot
    cdef Column columns[COLUMNS]
    game.read(state, &deal, &spot)
    return read_open_columns(&deal, &spot, columns)


def estimate(Game game not None, tuple state not None, int trials, bint for_clearing, tick=None):
    """Each legal move's expected score, or minus its chance of clearing; and the places
    left where the run that it starts should stop, where the estimate says."""
    cdef Deal deal
    cdef Spot spot
    cdef Column columns[COLUMNS]
    cdef double values[PACK + 1]
    cdef u64 stops[PACK + 1]
    cdef Interrupts interrupts = Interrupts(tick)
    game.read(state, &deal, &spot)
    if trials < 1:
        raise ValueError("no trials")
    cdef u64 moves = rules.legal_moves(&deal, &spot)
    cdef bint guided = deal.stock_size and read_open_columns(&deal, &spot, columns)
    cdef int guesses = 1 + trials // max(len(game.moves(state)), 2)
    with nogil:
        if guided:
            estimate_by_guide(
                &deal, &spot, columns, trials, for_clearing, &interrupts.meter, values, stops
            )
        else:
            estimate_by_playouts(&deal, &spot, guesses, for_clearing, &interrupts.meter, values)
    interrupts.raise_if_halted()
    values_by_move = by_move(moves, values)
    return values_by_move, {move: stops[move] for move in values_by_move if guided}


@cython.final
cdef class BlindSolver:
    """Exact blind play for the positions at the end of some lines from one position.

    Making one plans the work. Then call `start`, `work` from any number of threads, and `values`.
    """

    cdef Game owner
    cdef Plan plan
    cdef Blind blind
    cdef list legal
    cdef bint started

    def __cinit__(
        self, Game game not None, tuple state not None, tuple lines not None, bint for_clearing,
        tick=None,
    ):
        cdef Interrupts interrupts = Interrupts(tick)
        self.owner = game
        game.read(state, &self.plan.deal, &self.plan.spot)
        if not read_open_columns(&self.plan.deal, &self.plan.spot, self.plan.columns):
            raise ValueError("this table is beyond the blind solver")
        with nogil:
            make_plan(&self.plan, game.wide, &interrupts.meter)
        interrupts.raise_if_halted()
        self.blind.plan = &self.plan
        self.blind.probes = <Probe*>allocate_or_raise(len(lines) * sizeof(Probe))
        self.blind.for_clearing = for_clearing
        self.blind.wide = game.wide
        choose_scale(&self.blind)
        self.legal = []
        for line in lines:
            self.add_probe(line)

    def __dealloc__(self):
        cdef int c
        free_plan(&self.plan)
        release(self.blind.probes)
        release(self.blind.weights)
        release(self.blind.finished)
        for c in range(COLUMNS):
            release(self.blind.rings[c])

    cdef int add_probe(self, bytes line) except -1:
        cdef Probe* probe = &self.blind.probes[len(self.legal)]
        cdef Spot spot = self.plan.spot
        cdef int copies[RANKS]
        cdef int i
        cdef u8 move
        for move in line:
            if move > PACK or not rules.legal_moves(&self.plan.deal, &spot) >> move & 1:
                raise ValueError("illegal move")
            rules.make_move(&self.plan.deal, &spot, move)
        memset(copies, 0, sizeof(copies))
        for i in range(spot.drawn, self.plan.deal.stock_size):
            copies[self.plan.deal.stock[i]] += 1
        self.legal.append(rules.legal_moves(&self.plan.deal, &spot))
        probe.table = table_number(self.plan.columns, spot.left)
        probe.cell = locate(&self.plan.stocks, copies, &probe.chunk)
        probe.previous = self.plan.entries[probe.table].probe
        self.plan.entries[probe.table].probe = len(self.legal)
        return 0

    @property
    def cost(self):
        """Vector rows to compute."""
        return self.plan.rows

    @property
    def memory(self):
        """Bytes at the peak, with two threads at work."""
        cdef u64 cells = 2 * scratch_cells(&self.plan)
        for far in range(FAR_COLUMNS):
            cells += ring_cells(&self.plan, self.plan.slowest[far])
        return PLANNING_BYTES + cells * sizeof(i16)

    @property
    def progress(self):
        return min(<double>self.blind.next_group / self.plan.groups, 1.0)

    def start(self):
        cdef int c
        cdef size_t cells = weight_slot(&self.plan.stocks, self.plan.stocks.chunk_cards + 1, 0)
        if self.blind.weights:
            raise ValueError("started twice")
        self.blind.weights = <i16*>allocate_or_raise(cells * sizeof(i16))
        fill_weights(&self.plan.stocks, self.blind.weights)
        self.blind.finished = <u8*>allocate_or_raise(self.plan.groups)
        memset(self.blind.finished, 0, self.plan.groups)
        for c in self.plan.slowest[:FAR_COLUMNS]:
            self.blind.rings[c] = <i16*>allocate_or_raise(ring_cells(&self.plan, c) * sizeof(i16))
        self.started = True

    def work(self, tick=None):
        cdef Interrupts interrupts = Interrupts(tick)
        cdef i16* scratch
        if not self.started:
            raise ValueError("not started")
        scratch = <i16*>allocate_or_raise(scratch_cells(&self.plan) * sizeof(i16))
        with nogil:
            work_on_groups(&self.blind, scratch, &interrupts.meter)
        release(scratch)
        interrupts.raise_if_halted()

    def cancel(self):
        publish(&self.blind.cancelled)

    def values(self):
        """For each line, each legal move's value, as `estimate` has it."""
        if not self.started or not self.blind.finished[self.plan.groups - 1]:
            raise ValueError("not finished")
        return [by_move(moves, self.blind.probes[i].values) for i, moves in enumerate(self.legal)]
