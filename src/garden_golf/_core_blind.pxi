# The part of _core.pyx that leads to blind play: estimates, and exact values.

from array import array

from garden_golf._kernel.blind.exact cimport (
    Exact, Probe, block_cells, place_sketch, scratch_bytes, weight_bytes, with_margin,
    work_on_groups,
)
from garden_golf._kernel.blind.known_stock cimport SCORES, Guesses, solve_guesses
from garden_golf._kernel.blind.multisets cimport (
    LONGEST_STOCK, arrange_multisets, fill_weights, locate,
)
from garden_golf._kernel.blind.playouts cimport estimate_by_playouts
from garden_golf._kernel.blind.reach cimport find_reach, free_reach, queue_bytes, reach_bytes
from garden_golf._kernel.blind.schedule cimport MOST_GROUPS, make_schedule, schedule_bytes
from garden_golf._kernel.blind.tables cimport Tables, number_tables, table_of
from garden_golf._kernel.blind.trials cimport (
    Candidate, Trials, add_candidate, prepare_trials, run_trials,
)
from garden_golf._kernel.blind.values cimport Desk, choose_scale
from garden_golf._kernel.rules.columns cimport COLUMNS, Column, read_columns
from garden_golf._kernel.support.bits cimport i16, u32
from garden_golf._kernel.support.platform cimport is_published, publish


cdef dict by_move(u64 moves, const double* values):
    return {move: values[move] for move in range(MOVES) if moves >> move & 1}


cdef bint read_tables(const Deal* deal, const Spot* spot, Tables* tables):
    cdef Column columns[COLUMNS]
    if hidden_places(deal.game, spot) or deal.stock_size > LONGEST_STOCK:
        return False
    if not read_columns(deal, spot, columns) or not is_from_one_pack(deal, spot):
        return False
    number_tables(tables, columns)
    return True


def suits_blind_solver(Game game not None, tuple state not None):
    """Is the table all in view and no larger than Golf's, with a stock no longer, and from one
    pack? It must also have no card set aside, which a state does not tell."""
    cdef Deal deal
    cdef Spot spot
    cdef Tables tables
    game.read(state, &deal, &spot)
    return read_tables(&deal, &spot, &tables)


cdef int follow_line(const Deal* deal, Spot* spot, bytes line) except -1:
    cdef u8 move
    for move in line:
        if move >= MOVES or not rules.legal_moves(deal, spot) >> move & 1:
            raise ValueError("illegal move")
        rules.make_move(deal, spot, move)
    return 0


def playout_values(
    Game game not None, tuple state not None, int trials, bint for_clearing, tick=None,
    bytes aside not None=b"",
):
    """For any table: each legal move's estimated score, or minus its chance of clearing."""
    cdef Deal deal
    cdef Spot spot
    cdef double values[MOVES]
    cdef Interrupts interrupts = Interrupts(tick)
    cdef Unseen unseen
    game.read(state, &deal, &spot, aside)
    if trials < 1:
        raise ValueError("no trials")
    list_unseen(&unseen, &deal, hidden_places(deal.game, &spot), aside, len(aside))
    with nogil:
        estimate_by_playouts(&deal, &spot, &unseen, trials, for_clearing, &interrupts.meter, values)
    interrupts.raise_if_halted()
    return by_move(rules.legal_moves(&deal, &spot), values)


def guessed_scores(
    Game game not None, tuple state not None, int count, u64 budget, u64 memory, tick=None,
    bytes aside not None=b"",
):
    """Solve up to `count` guesses at the covered cards, with the stock as it is. For each legal
    move, give how often each score was the best."""
    cdef Deal deal
    cdef Spot spot
    cdef Request request = Request(BEST_SCORE, min(budget, bit(62)), memory, game.wide, False)
    cdef Interrupts interrupts = Interrupts(tick)
    cdef Guesses guesses
    cdef const u8* aside_ranks = aside
    cdef int set_aside = len(aside)
    game.read(state, &deal, &spot, aside)
    if not 1 <= count <= 60_000 or not budget:
        raise ValueError("no guesses, or too many")
    cdef const TableGraph* graph = game.table_graph()
    cdef Scratch scratch = game.borrow_scratch()
    memset(&guesses, 0, sizeof(Guesses))
    with nogil:
        solve_guesses(
            &guesses, scratch.space, graph, &deal, &spot, aside_ranks, set_aside, count, request,
            &interrupts.meter,
        )
    game.give_back(scratch)
    interrupts.raise_if_halted()
    cdef int move, i
    return {
        move: {
            i - MOST_STOCK: guesses.counts[move][i]
            for i in range(SCORES) if guesses.counts[move][i]
        }
        for move in game.moves(state)
    }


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
    cdef Spot spot
    game.read(state, &trials.deal, &spot)
    if not read_tables(&trials.deal, &spot, &trials.tables):
        raise ValueError("this table is beyond the trials")
    trials.exact = NULL
    return make_trials(&trials, &spot, runs, count, for_clearing, tick)


cdef dict make_trials(
    Trials* trials, const Spot* spot, tuple runs, int count, bint for_clearing, tick
):
    cdef Interrupts interrupts = Interrupts(tick)
    cdef Spot stop
    cdef bytes run
    cdef int i
    if count < 1 or not trials.deal.stock_size or len(runs) > COLUMNS:
        raise ValueError("no trials, no stock, or too many runs")
    prepare_trials(trials, for_clearing)
    for run in runs:
        if not run or DRAW in run:
            raise ValueError("not a run")
        stop = spot[0]
        follow_line(&trials.deal, &stop, run)
        add_candidate(trials, &stop, run[0])
    with nogil:
        run_trials(trials, spot, count, &interrupts.meter)
    interrupts.raise_if_halted()
    return {
        trials.candidates[i].move: outcome_of(&trials.candidates[i]) for i in range(trials.count)
    }


cdef tuple outcome_of(const Candidate* candidate):
    cdef double trials = candidate.trials
    cdef u64 left = candidate.stop.spot.left
    cdef int place
    chances = [candidate.stranded[place] / trials for place in range(MOST_PLACES)]
    return candidate.total / trials, left, chances


cdef void* zeroed_or_raise(size_t size) except NULL:
    return memset(allocate_or_raise(size), 0, size)


@cython.final
cdef class BlindSolver:
    """Exact blind play for the positions at the end of some lines from one position.

    Making one takes next to no memory. Call `plan`, `start`, `work` from each thread, and `values`.
    """

    cdef Game owner
    cdef Deal deal
    cdef Spot spot
    cdef Exact exact
    cdef list legal         # by line, the moves at its end
    cdef set on_lines       # tables
    cdef int threads        # 0 until there is a plan
    cdef bint planned
    cdef bint lean
    cdef bint started

    def __cinit__(
        self, Game game not None, tuple state not None, tuple lines not None, bint for_clearing
    ):
        self.owner = game
        game.read(state, &self.deal, &self.spot)
        if not read_tables(&self.deal, &self.spot, &self.exact.reach.tables):
            raise ValueError("this table is beyond the blind solver")
        self.exact.reach.game = self.deal.game
        self.exact.wide = game.wide
        self.exact.scale = choose_scale(
            self.deal.game, self.exact.reach.tables.cards, self.deal.stock_size, for_clearing
        )
        arrange_multisets(
            &self.exact.reach.stocks, &self.deal, &self.exact.reach.tables,
            game.game.stock_bonus and not for_clearing,
        )
        self.exact.probes = <Probe*>allocate_or_raise(len(lines) * sizeof(Probe))
        self.legal, self.on_lines = [], {0}
        for line in lines:
            self.add_probe(line)

    def __dealloc__(self):
        free_reach(&self.exact.reach)
        release(self.exact.schedule.kept_at)
        release(self.exact.probes)
        release(self.exact.probed)
        release(self.exact.weights)
        release(self.exact.pages)
        release(self.exact.sketch)
        release(self.exact.sketched_at)

    cdef int add_probe(self, bytes line) except -1:
        cdef Probe* probe = &self.exact.probes[self.exact.probe_count]
        cdef Spot spot = self.spot
        for index in range(len(line)):
            follow_line(&self.deal, &spot, line[index:index + 1])
            self.on_lines.add(table_of(&self.exact.reach.tables, spot.left))
        self.legal.append(rules.legal_moves(&self.deal, &spot))
        probe.table = table_of(&self.exact.reach.tables, spot.left)
        probe.stock = locate(
            &self.exact.reach.stocks, self.deal.stock + spot.drawn,
            self.deal.stock_size - spot.drawn,
        )
        self.exact.probe_count += 1
        return 0

    @property
    def planning_memory(self):
        """The most bytes that `plan` takes."""
        cdef const Exact* exact = &self.exact
        cdef u64 passing = max(queue_bytes(&exact.reach), 2 * schedule_bytes(&exact.reach))
        return sizeof(Exact) + reach_bytes(&exact.reach) + passing

    def plan(self, u64 most_cost, int threads, tick=None, bint lean=False):
        """Plan for so many threads, unless the work would cost more. Say whether it did.

        A lean plan leaves out plays that are never the best, and so can keep no sketch.
        """
        cdef const int[::1] spared = array("i", [*sorted(self.on_lines), -1])
        cdef Interrupts interrupts = Interrupts(tick)
        cdef Exact* exact = &self.exact
        if self.planned or threads < 1 or threads > MOST_GROUPS:
            raise ValueError("planned twice, or for no such number of threads")
        self.planned, self.lean = True, lean and not exact.reach.game.must_play
        exact.reach.spared = &spared[0] if self.lean else NULL
        with nogil:
            find_reach(&exact.reach, self.spot.top, most_cost, exact.wide, &interrupts.meter)
            if exact.reach.cost <= most_cost and not interrupts.meter.halt:
                make_schedule(&exact.schedule, &exact.reach, threads, &interrupts.meter)
        interrupts.raise_if_halted()
        if exact.reach.cost <= most_cost:
            self.threads = threads
        return self.threads > 0

    @property
    def cost(self):
        """The planned work, in units of a few nanoseconds that are the same on every machine."""
        return self.exact.reach.cost

    @property
    def memory(self):
        """The most bytes that the planned work takes, with every thread busy and no sketch."""
        cdef const Exact* exact = &self.exact
        return (
            self.planning_memory + exact.reach.tables.count + weight_bytes(&exact.reach.stocks)
            + with_margin(&exact.reach.stocks, exact.schedule.page_blocks)
            + self.threads * (sizeof(Desk) + scratch_bytes(&exact.reach.stocks))
        )

    @property
    def sketch_memory(self):
        cdef const Exact* exact = &self.exact
        cdef u64 cells = exact.reach.blocks * block_cells(&exact.reach.stocks)
        return cells + exact.reach.tables.count * sizeof(u32)

    @property
    def progress(self):
        return min(<double>self.exact.next_group / max(self.exact.schedule.count, 1), 1.0)

    def start(self, bint with_sketch):
        """Take the memory. The sketch is for `try_moves`."""
        cdef Exact* exact = &self.exact
        cdef int i
        if not self.threads or exact.weights or with_sketch and self.lean:
            raise ValueError("not planned for this, or started twice")
        exact.weights = <i16*>zeroed_or_raise(weight_bytes(&exact.reach.stocks))
        fill_weights(&exact.reach.stocks, exact.weights)
        exact.probed = <u8*>zeroed_or_raise(exact.reach.tables.count)
        for i in range(exact.probe_count):
            exact.probed[exact.probes[i].table] = True
        exact.pages = <i16*>allocate_or_raise(
            with_margin(&exact.reach.stocks, exact.schedule.page_blocks)
        )
        if with_sketch:
            exact.sketched_at = <u32*>allocate_or_raise(exact.reach.tables.count * sizeof(u32))
            exact.sketch = <signed char*>allocate_or_raise(
                exact.reach.blocks * block_cells(&exact.reach.stocks)
            )
            place_sketch(exact)
        self.started = True

    def work(self, tick=None):
        cdef Interrupts interrupts = Interrupts(tick)
        cdef Desk* desk
        if not self.started:
            raise ValueError("not started")
        desk = <Desk*>allocate_or_raise(sizeof(Desk))
        try:
            desk.drawing = <i16*>allocate_or_raise(scratch_bytes(&self.exact.reach.stocks))
            with nogil:
                work_on_groups(&self.exact, desk, &interrupts.meter)
            release(desk.drawing)
        finally:
            release(desk)
        interrupts.raise_if_halted()

    def cancel(self):
        publish(&self.exact.cancelled)

    cdef int check_finished(self) except -1:
        # The last group holds table 0, which waits for every other.
        if not (self.started and is_published(&self.exact.finished[self.exact.schedule.count - 1])):
            raise ValueError("not finished")
        return 0

    def values(self):
        """For each line, each legal move's value, as `playout_values` has it."""
        self.check_finished()
        return [by_move(moves, self.exact.probes[i].values) for i, moves in enumerate(self.legal)]

    def try_moves(self, tuple runs not None, int count, tick=None):
        """As the function of that name, with the sketch to steer the trials."""
        cdef Trials trials
        self.check_finished()
        if not self.exact.sketch:
            raise ValueError("no sketch")
        trials.deal, trials.tables, trials.exact = self.deal, self.exact.reach.tables, &self.exact
        return make_trials(&trials, &self.spot, runs, count, self.exact.scale.for_clearing, tick)
