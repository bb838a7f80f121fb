# cython: freethreading_compatible=True
"""The door to the kernel: checks every argument, owns memory and releases the GIL.

A position crosses as `(table, stock, top)`: a rank or GONE for each place, the
stock's ranks in drawing order, and the top rank or NO_TOP. A joker is the fourteenth rank.
Where it matters, `aside` has the ranks that are set aside unseen.
"""

from collections import deque

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.string cimport memcpy, memset

from garden_golf._kernel.rules cimport position as rules
from garden_golf._kernel.blind.clear_rate cimport clears_a_shuffle
from garden_golf._kernel.blind.club_player cimport Forks, Line, club_playout, repeat_playout
from garden_golf._kernel.blind.unseen cimport Unseen, list_unseen
from garden_golf._kernel.rules.perft cimport perft
from garden_golf._kernel.rules.position cimport (
    EMPTY_PILE, JOKER, LONGEST_LINE, MOST_CARDS, MOST_PLACES, MOST_STOCK, MOVES, PACK, RANKS, Deal,
    Spot, hidden_places, is_from_one_pack,
)
from garden_golf._kernel.rules.shuffle cimport (
    ACE_LAST_ON_TABLE, ACE_ON_PILE, AcePlace, Dealing, DealNumber, deal_pack, first_set_aside,
    lay_out, sort_by_suit,
)
from garden_golf._kernel.solvers.choice cimport (
    Workspace, could_use_graph, empty_workspace, prepare_workspace, solve, solve_bundle,
    trim_workspace,
)
from garden_golf._kernel.solvers.graph_bundle cimport BUNDLE, Bundle
from garden_golf._kernel.solvers.lines cimport (
    BEST_LINE, BEST_SCORE, VERDICT, Answer, Request, spell_line,
)
from garden_golf._kernel.solvers.points.search cimport find_most_points
from garden_golf._kernel.solvers.table_graph cimport TableGraph, make_graph
from garden_golf._kernel.support.bits cimport bit, u8, u64
from garden_golf._kernel.support.interrupts cimport (
    NO_MEMORY, POLL_EVERY, RUNNING, Meter, keep_going,
)
from garden_golf._kernel.support.platform cimport allocate, has_avx2, release
from garden_golf._kernel.support.random cimport next_random


cdef enum:
    MISSING = 255
    PLAYOUT_WORK = 40   # so that a long call of many quick playouts is still polled for Ctrl-C


DRAW = rules.DRAW
NO_TOP = GONE = MISSING
MOST_STATES = BUNDLE
HAS_AVX2 = has_avx2()


cdef void* allocate_or_raise(size_t size) except NULL:
    cdef void* memory = allocate(size)
    if not memory:
        raise MemoryError(f"could not allocate {size:,} bytes")
    return memory


@cython.internal
cdef class Interrupts:
    """Runs signal handlers and `tick` during long work, and keeps what they raise."""

    cdef Meter meter
    cdef object tick
    cdef object error

    def __cinit__(self, tick):
        self.tick = tick
        self.meter = Meter(should_stop, <void*>self, 0, POLL_EVERY, RUNNING)

    cdef int raise_if_halted(self) except -1:
        if self.error is not None:
            error, self.error = self.error, None
            raise error
        if self.meter.halt == NO_MEMORY:
            raise MemoryError("the solver could not allocate its table")
        return 0


cdef bint should_stop(void* context) noexcept nogil:
    with gil:
        try:
            PyErr_CheckSignals()
            if (<Interrupts>context).tick is not None:
                (<Interrupts>context).tick()
        except BaseException as error:
            (<Interrupts>context).error = error
            return True
    return False


@cython.internal
cdef class Scratch:
    cdef Workspace* space

    def __cinit__(self):
        self.space = <Workspace*>allocate_or_raise(sizeof(Workspace))
        prepare_workspace(self.space)

    def __dealloc__(self):
        if self.space:
            empty_workspace(self.space)
        release(self.space)


@cython.internal
cdef class GraphOwner:
    cdef TableGraph* graph  # NULL if the layout has none

    def __dealloc__(self):
        release(self.graph)


cdef object last_deal = 10 ** <object>20


cdef DealNumber read_deal_number(number) except *:
    if not 1 <= number <= last_deal:
        raise ValueError("deal number out of range")
    return DealNumber(number & 0xFFFFFFFFFFFFFFFF, number >> 64)


def random_word(u64 seed, u64 index):
    """Word `index` of the project's own random stream for `seed`."""
    cdef u64 state = next_random(&seed) + index * 0x9E3779B97F4A7C15ULL
    return next_random(&state)


@cython.final
cdef class Game:
    """A layout and a rule set. Any number of threads may use one at once."""

    cdef rules.Game game
    cdef rules.Game jokerless   # for positions that have none left, which more solvers can take
    cdef Dealing dealing
    cdef bint wide
    # Threads share these two. Each use is one atomic call, and there is no lock for a fork to copy.
    cdef object made_once
    cdef object idle_scratch

    def __cinit__(
        self, tuple above not None, tuple takes not None, bint must_play, bint stock_bonus,
        bint face_down, bint starts_pile, int ace, bint wide, int packs=1, int jokers=0,
        stock_size=None,
    ):
        """By default the stock has all the rest."""
        cdef int i
        cdef u64 left
        if not 1 <= len(above) <= MOST_PLACES or len(takes) != RANKS:
            raise ValueError("wrong number of places or ranks")
        if not 1 <= packs <= 4 or not 0 <= jokers <= MOST_CARDS - 4 * PACK:
            raise ValueError("wrong number of packs or jokers")
        self.dealing.packs, self.dealing.cards = packs, packs * PACK + jokers
        rest = self.dealing.cards - len(above) - starts_pile
        self.dealing.stock_size = rest if stock_size is None else stock_size
        if not 0 <= self.dealing.stock_size <= min(rest, MOST_STOCK):
            raise ValueError("wrong number of cards for the places and the stock")
        if not 0 <= ace <= ACE_LAST_ON_TABLE or ace == ACE_ON_PILE and not starts_pile:
            raise ValueError("no such place for the Ace of spades")
        self.game.places = len(above)
        left = bit(self.game.places) - 1
        for i in range(self.game.places):
            self.game.above[i] = above[i]
            if self.game.above[i] & ~left:
                raise ValueError("a place is covered by one that does not exist")
        for _ in range(self.game.places):
            left ^= rules.uncovered(self.game.above, left, left)
        if left:
            raise ValueError("places cover each other in a circle")
        for i in range(RANKS):
            self.game.takes[i] = takes[i]
            if self.game.takes[i] >> RANKS:
                raise ValueError("no such rank")
        self.game.must_play = must_play
        self.game.stock_bonus = stock_bonus
        self.game.face_down = face_down
        self.jokerless, self.game.jokers = self.game, jokers > 0
        rules.complete_game(&self.game)
        rules.complete_game(&self.jokerless)
        self.dealing.game, self.dealing.starts_pile = &self.game, starts_pile
        self.dealing.ace = <AcePlace>ace
        sort_by_suit(&self.dealing)
        self.wide = wide and has_avx2()
        self.made_once = {}
        self.idle_scratch = deque()

    cdef int read(self, tuple state, Deal* deal, Spot* spot, bytes aside=b"") except -1:
        cdef bytes table, stock
        cdef int i, top
        cdef u8 rank
        cdef int spare[RANKS + 1]
        cdef int jokers = self.dealing.cards - PACK * self.dealing.packs
        cdef u64 left = 0
        table, stock, top = state
        if table is None or stock is None or not (0 <= top <= JOKER or top == MISSING):
            raise ValueError("not a position")
        if len(table) != self.game.places or len(stock) > MOST_STOCK:
            raise ValueError("wrong number of cards")
        memset(deal, 0, sizeof(Deal))
        deal.game, deal.stock_size = &self.jokerless, len(stock)
        for i in range(RANKS + 1):
            spare[i] = (4 * self.dealing.packs if i < RANKS else jokers) - (i == top)
        for i, rank in enumerate(table + stock + aside):
            if rank == MISSING and i < self.game.places:
                continue
            if rank > JOKER or spare[rank] <= 0:
                raise ValueError("these cards are not from this game's packs")
            spare[rank] -= 1
            if rank == JOKER:
                deal.game = &self.game
            if i < self.game.places:
                deal.rank[i] = rank
                left |= bit(i)
            elif i < self.game.places + deal.stock_size:
                deal.stock[i - self.game.places] = rank
        for i in range(self.game.places):
            if left >> i & 1 and self.game.below[i] & ~left:
                raise ValueError("a card has gone from under another")
        rules.index_ranks(deal, left)
        spot[0] = rules.first_spot(&self.game, left, <int>EMPTY_PILE if top == MISSING else top)
        return 0

    cdef void deal_number(
        self, Workspace* space, DealNumber number, Deal* deal, Spot* spot
    ) noexcept nogil:
        cdef u8 pack[MOST_CARDS]
        deal_pack(&space.shuffler, &self.dealing, number, pack)
        lay_out(&self.dealing, pack, deal, spot)

    cdef Scratch borrow_scratch(self):
        try:
            return self.idle_scratch.pop()
        except IndexError:
            return Scratch()

    cdef int give_back(self, Scratch scratch) except -1:
        trim_workspace(scratch.space)
        self.idle_scratch.append(scratch)
        return 0

    cdef const TableGraph* table_graph(self) except? NULL:
        """Made at the first call. If two threads both make it, they keep the first."""
        cdef bint no_memory = False
        cdef GraphOwner owner = self.made_once.get("graph")
        if owner is None:
            owner = GraphOwner()
            if could_use_graph(&self.game):
                owner.graph = make_graph(&self.game, &no_memory)
            if no_memory:
                raise MemoryError("could not allocate the layout's table graph")
            owner = self.made_once.setdefault("graph", owner)
        return owner.graph

    def deal(self, number):
        """The cards in dealing order; each is 4 * rank + suit."""
        cdef u8 pack[MOST_CARDS]
        cdef DealNumber parts = read_deal_number(number)
        cdef Scratch scratch = self.borrow_scratch()
        deal_pack(&scratch.space.shuffler, &self.dealing, parts, pack)
        self.give_back(scratch)
        return pack[:self.dealing.cards]

    def moves(self, tuple state not None):
        cdef Deal deal
        cdef Spot spot
        cdef int move
        self.read(state, &deal, &spot)
        cdef u64 moves = rules.legal_moves(&deal, &spot)
        return [move for move in range(MOVES) if moves >> move & 1]

    def score(self, tuple state not None):
        cdef Deal deal
        cdef Spot spot
        self.read(state, &deal, &spot)
        return rules.score(&deal, &spot)

    def perft(self, tuple state not None, int depth):
        """The number of lines of `depth` moves, and the moves made to count them."""
        cdef Deal deal
        cdef Spot spot
        cdef u64 lines
        cdef Interrupts interrupts = Interrupts(None)
        self.read(state, &deal, &spot)
        if depth < 0:
            raise ValueError("negative depth")
        with nogil:
            lines = perft(&deal, spot, depth, &interrupts.meter)
        interrupts.raise_if_halted()
        return lines, interrupts.meter.work

    def solve(
        self, tuple state not None, bint with_line, u64 budget, u64 memory, tick=None,
        bint plain=False,
    ):
        """(floor, best, line, work). The floor is below best only if the budget ran out."""
        cdef Deal deal
        cdef Spot spot
        cdef Answer answer
        cdef u8 line[LONGEST_LINE]
        cdef int length = 0
        cdef Request request = Request(
            BEST_LINE if with_line else BEST_SCORE, min(budget, bit(62)), memory, self.wide, plain
        )
        cdef Interrupts interrupts = Interrupts(tick)
        self.read(state, &deal, &spot)
        cdef const TableGraph* graph = self.table_graph()
        cdef Scratch scratch = self.borrow_scratch()
        with nogil:
            solve(scratch.space, graph, &deal, &spot, &request, &interrupts.meter, &answer)
            if with_line and not interrupts.meter.halt:
                length = spell_line(&deal, spot, &answer, line)
        self.give_back(scratch)
        interrupts.raise_if_halted()
        return answer.floor, answer.best, line[:length], interrupts.meter.work

    def most_points(
        self, tuple state not None, bytes known not None, u64 budget, u64 memory, tick=None
    ):
        """(points, ceiling, line, work). `known` is any line to the end of the hole, to be beaten.
        The ceiling is above the points only if the budget or the memory ran out."""
        cdef Deal deal
        cdef Spot spot, end
        cdef u8 line[LONGEST_LINE]
        cdef int points, ceiling, length = len(known)
        cdef Request request = Request(BEST_LINE, min(budget, bit(62)), memory, self.wide, False)
        cdef Interrupts interrupts = Interrupts(tick)
        self.read(state, &deal, &spot)
        end = spot
        follow_line(&deal, &end, known)
        memcpy(line, <const char*>known, length)
        cdef const TableGraph* graph = self.table_graph()
        with nogil:
            points, ceiling = find_most_points(
                graph, &deal, &spot, &request, &interrupts.meter, line, &length
            )
        interrupts.raise_if_halted()
        return points, ceiling, line[:length], interrupts.meter.work

    def solve_deals(
        self, numbers, signed char[::1] scores not None, unsigned long long[::1] work not None,
        bint verdict_only, u64 budget, u64 memory, tick=None,
    ):
        """Solve a deal for each score. Return how many were done, which is fewer only if one ran
        out of budget. A verdict is 0 if the deal clears and 1 if not."""
        cdef Py_ssize_t i, solved, done = 0, count = scores.shape[0]
        cdef Request request = Request(
            VERDICT if verdict_only else BEST_SCORE, min(budget, bit(62)), memory, self.wide, False
        )
        cdef Interrupts interrupts = Interrupts(tick)
        if not len(numbers) == work.shape[0] == count:
            raise ValueError("numbers, scores and work differ in length")
        cdef const TableGraph* graph = self.table_graph()
        cdef Scratch scratch = self.borrow_scratch()
        cdef Bundle* bundle = &scratch.space.bundle
        cdef DealNumber* parts = <DealNumber*>allocate_or_raise(count * sizeof(DealNumber))
        try:
            for i in range(count):
                parts[i] = read_deal_number(numbers[i])
            with nogil:
                while done < count:
                    bundle.size = min(count - done, <int>BUNDLE)
                    for i in range(bundle.size):
                        self.deal_number(
                            scratch.space, parts[done + i], &bundle.deals[i], &bundle.spots[i]
                        )
                    solved = solve_bundle(scratch.space, graph, &request, &interrupts.meter)
                    for i in range(solved):
                        scores[done] = bundle.best[i] > 0 if verdict_only else bundle.best[i]
                        work[done] = bundle.work[i]
                        done += 1
                    if solved < bundle.size:
                        break
        finally:
            release(parts)
        self.give_back(scratch)
        interrupts.raise_if_halted()
        return done

    def solve_states(self, tuple states not None, u64 budget, u64 memory):
        """The best scores of at most MOST_STATES positions, up to any that runs out of budget."""
        cdef Request request = Request(BEST_SCORE, min(budget, bit(62)), memory, self.wide, False)
        cdef Interrupts interrupts = Interrupts(None)
        cdef const TableGraph* graph = self.table_graph()
        cdef Scratch scratch = self.borrow_scratch()
        cdef Bundle* bundle = &scratch.space.bundle
        cdef int i, solved
        if len(states) > BUNDLE:
            raise ValueError("too many positions")
        bundle.size = len(states)
        for i, state in enumerate(states):
            self.read(state, &bundle.deals[i], &bundle.spots[i])
        with nogil:
            solved = solve_bundle(scratch.space, graph, &request, &interrupts.meter)
        scores = [bundle.best[i] for i in range(solved)]
        self.give_back(scratch)
        interrupts.raise_if_halted()
        return scores

    def club_scores(
        self, tuple state not None, int slips, u64 seed, signed char[::1] scores not None
    ):
        """Fill `scores` with one playout of the club player each."""
        cdef Deal deal
        cdef Spot spot
        cdef Py_ssize_t i
        cdef Interrupts interrupts = Interrupts(None)
        self.read(state, &deal, &spot)
        cdef Forks* forks = <Forks*>allocate_or_raise(sizeof(Forks))
        with nogil:
            forks.count = 0
            for i in range(scores.shape[0]):
                scores[i] = repeat_playout(forks, &deal, &spot, slips, &seed)
                if not keep_going(&interrupts.meter, PLAYOUT_WORK):
                    break
        release(forks)
        interrupts.raise_if_halted()

    def club_clears(
        self, tuple state not None, bytes aside not None, bint shuffle, int slips, u64 seed,
        u64 plays, tick=None,
    ):
        """How many of its plays clear the table, with the unseen cards shuffled or as they lie."""
        cdef Deal deal
        cdef Spot spot
        cdef Unseen unseen
        cdef u64 clears = 0
        cdef Interrupts interrupts = Interrupts(tick)
        self.read(state, &deal, &spot, aside)
        list_unseen(&unseen, &deal, hidden_places(deal.game, &spot), aside, len(aside))
        cdef Forks* forks = <Forks*>allocate_or_raise(sizeof(Forks))
        with nogil:
            forks.count = 0
            while plays and keep_going(&interrupts.meter, PLAYOUT_WORK):
                if shuffle:
                    clears += clears_a_shuffle(&deal, &spot, &unseen, slips, &seed)
                else:
                    clears += repeat_playout(forks, &deal, &spot, slips, &seed) <= 0
                plays -= 1
        release(forks)
        interrupts.raise_if_halted()
        return clears

    def club_line(self, tuple state not None, int slips, u64 seed):
        """The moves of the first playout for `seed`."""
        cdef Deal deal
        cdef Spot spot
        cdef Line line
        self.read(state, &deal, &spot)
        line.length = 0
        club_playout(&deal, spot, slips, &seed, &line)
        return line.moves[:line.length]


include "_core_blind.pxi"
include "_core_trail.pxi"
include "_core_lab.pxi"
include "_core_sure.pxi"
