# The part of _core.pyx that leads to blind play: estimates, and exact values.

from garden_golf._kernel.blind.forecast cimport LONGEST_STOCK
from garden_golf._kernel.blind.multisets cimport fill_weights, locate, weight_slot
from garden_golf._kernel.blind.playouts cimport estimate_by_playouts
from garden_golf._kernel.blind.schedule cimport (
    FAR_COLUMNS, Plan, free_plan, make_plan, planning_bytes, ring_cells,
)
from garden_golf._kernel.blind.trials cimport (
    Candidate, Trials, add_candidate, prepare_trials, run_trials,
)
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
    if deal.game.face_down and spot.left != spot.free or deal.stock_size > LONGEST_STOCK:
        return False
    return read_columns(deal, spot, columns)


def suits_blind_solver(Game game not None, tuple state not None):
    """Is the table all in view and no larger than Golf's, with a stock no longer?"""
    cdef Deal deal
    cdef Spot spot
    cdef Column columns[COLUMNS]
    game.read(state, &deal, &spot)
    return read_open_columns(&deal, &spot, columns)


cdef int follow_line(const Deal* deal, Spot* spot, bytes line) except -1:
    cdef u8 move
    for move in line:
        if move > PACK or not rules.legal_moves(deal, spot) >> move & 1:
            raise ValueError("illegal move")
        rules.make_move(deal, spot, move)
    return 0


def playout_values(
    Game game not None, tuple state not None, int trials, bint for_clearing, tick=None
):
    """For any table: each legal move's estimated score, or minus its chance of clearing."""
    cdef Deal deal
    cdef Spot spot
    cdef double values[PACK + 1]
    cdef Interrupts interrupts = Interrupts(tick)
    game.read(state, &deal, &spot)
    if trials < 1:
        raise ValueError("no trials")
    cdef int guesses = 1 + trials // max(len(game.moves(state)), 2)
    with nogil:
        estimate_by_playouts(&deal, &spot, guesses, for_clearing, &interrupts.meter, values)
    interrupts.raise_if_halted()
    return by_move(rules.legal_moves(&deal, &spot), values)


def try_moves(
    Game game not None, tuple state not None, tuple runs not None, int count, bint for_clearing,
    tick=None,
):
    """Make about `count` trials on a table that suits the blind solver.

    For each legal move, give its value as `playout_values` has it, the places left where its run
    stops, and each place's chance of being left at the end. `runs` may name the run to try for
    each play; without any, the trials choose.
    """
    cdef Trials trials
    cdef Spot spot, stop
    cdef Interrupts interrupts = Interrupts(tick)
    game.read(state, &trials.deal, &spot)
    if count < 1 or len(runs) > COLUMNS:
        raise ValueError("no trials, or too many runs")
    if not trials.deal.stock_size or not read_open_columns(&trials.deal, &spot, trials.columns):
        raise ValueError("this table is beyond the trials")
    prepare_trials(&trials, for_clearing)
    for run in runs:
        if not run or rules.DRAW in run:
            raise ValueError("not a run")
        stop = spot
        follow_line(&trials.deal, &stop, run)
        add_candidate(&trials, &stop, run[0])
    with nogil:
        run_trials(&trials, &spot, count, &interrupts.meter)
    interrupts.raise_if_halted()
    return {
        trials.candidates[i].move: outcome_of(&trials.candidates[i], game.game.places)
        for i in range(trials.count)
    }


cdef tuple outcome_of(const Candidate* candidate, int places):
    cdef double trials = candidate.trials
    chances = [candidate.stranded[place] / trials for place in range(places)]
    return candidate.total / trials, candidate.stop.spot.left, chances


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
        follow_line(&self.plan.deal, &spot, line)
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
        """For each line, each legal move's value, as `playout_values` has it."""
        if not self.started or not self.blind.finished[self.plan.groups - 1]:
            raise ValueError("not finished")
        return [by_move(moves, self.blind.probes[i].values) for i, moves in enumerate(self.legal)]
