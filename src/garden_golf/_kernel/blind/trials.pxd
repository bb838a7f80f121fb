# Estimates for Golf: how each move turns out on real shuffles of the stock. The rest of the hole is
# steered by a sketch of the exact values where there is one, and otherwise by the forecast. Every
# move meets the same shuffles, which steadies the comparison.

from libc.string cimport memcpy, memset

from garden_golf._kernel.blind.exact cimport Exact, sketched_value
from garden_golf._kernel.blind.forecast cimport Row, make_forecast
from garden_golf._kernel.blind.multisets cimport LONGEST_STOCK, Address, locate
from garden_golf._kernel.blind.playouts cimport STEPS_PER_TRIAL, STEPS_PER_WORK, worth
from garden_golf._kernel.blind.tables cimport Tables, table_of
from garden_golf._kernel.blind.unseen cimport Unseen, list_unseen
from garden_golf._kernel.blind.values cimport WORST, Scale, choose_scale, stored
from garden_golf._kernel.rules.columns cimport COLUMNS
from garden_golf._kernel.rules.position cimport (
    DRAW, MOST_PLACES, PACK, Deal, Spot, draw, may_draw, play, plays, score,
)
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport release
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    STOPS_PER_MOVE = 3      # the forecast's favourites; the best stop is nearly always among them
    MOST_CANDIDATES = STOPS_PER_MOVE * COLUMNS + 1
    RUN_LIMIT = 2000        # steps spent on one choice of run; only odd rank tables reach it
    HEAT_SHARE = 2          # one trial in so many goes to choosing among each move's stops


# A place to stop the present run and draw.
cdef struct Stop:
    Spot spot
    int table               # its number; -1 in an empty slot
    int promise             # lower is better


# A first move with a stop for its run, and how its trials have gone.
cdef struct Candidate:
    Stop stop
    int move
    int trials
    long long total             # of what the trials were worth
    int stranded[MOST_PLACES]   # by place: the trials that left its card on the table


cdef struct Trials:
    Deal deal               # its stock is the shuffle in hand
    Tables tables
    Scale scale
    const Exact* exact      # solved for the same position, with a sketch; or NULL
    Address stock           # where `exact` has the cards still to be drawn
    Row* forecast           # by table, when there is no `exact`
    int step[MOST_PLACES]   # what playing a place adds to the table's number
    int steps_left          # of RUN_LIMIT
    u64 steps               # of all choices since the meter was told
    u64 random
    Candidate candidates[MOST_CANDIDATES]  # those of one move lie together
    int count


cdef inline int promise_of(const Trials* trials, const Spot* spot, int table) noexcept nogil:
    cdef int stock_left = trials.deal.stock_size - spot.drawn
    if not stock_left:
        return stored(&trials.scale, count_bits(spot.left), 0)
    if trials.exact:
        # The sketch is coarse, so fewer cards break its ties.
        return sketched_value(trials.exact, table, trials.stock) * PACK + count_bits(spot.left)
    return trials.forecast[table].at[stock_left - 1]


cdef inline void offer_stops(
    Trials* trials, const Spot* spot, int table, Stop* best, int room
) noexcept nogil:
    """Keep in `best`, in order, the most promising places for the run at `spot` to stop."""
    cdef const Deal* deal = &trials.deal
    cdef u64 choices = plays(deal, spot)
    cdef int place, i, promise, slot = 0
    cdef Spot after
    trials.steps_left -= 1
    trials.steps += 1
    if not (choices and deal.game.must_play):
        promise = promise_of(trials, spot, table)
        while slot < room and best[slot].promise <= promise and best[slot].table != table:
            slot += 1
        if slot < room and best[slot].table != table:
            for i in range(room - 1, slot, -1):
                best[i] = best[i - 1]
            best[slot] = Stop(spot[0], table, promise)
    while choices:
        place = lowest_bit(choices)
        choices = choices & (choices - 1) if trials.steps_left > 0 else 0
        after = spot[0]
        play(deal, &after, place)
        offer_stops(trials, &after, table + trials.step[place], best, room)


cdef inline int find_stops(
    Trials* trials, Spot spot, int table, Stop* best, int room
) noexcept nogil:
    cdef int i, found = room
    if trials.exact:
        trials.stock = locate(
            &trials.exact.reach.stocks, trials.deal.stock + spot.drawn,
            trials.deal.stock_size - spot.drawn,
        )
    for i in range(room):
        best[i].promise = WORST + 1
        best[i].table = -1
    trials.steps_left = RUN_LIMIT
    offer_stops(trials, &spot, table, best, room)
    while best[found - 1].table < 0:
        found -= 1
    return found


cdef inline void run_trial(Trials* trials, Candidate* candidate) noexcept nogil:
    cdef Stop here = candidate.stop
    cdef u64 left
    while here.spot.left and here.spot.drawn < trials.deal.stock_size:
        draw(&trials.deal, &here.spot)
        if plays(&trials.deal, &here.spot):
            find_stops(trials, here.spot, here.table, &here, 1)
    candidate.total += worth(score(&trials.deal, &here.spot), trials.scale.for_clearing)
    candidate.trials += 1
    left = here.spot.left
    while left:
        candidate.stranded[lowest_bit(left)] += 1
        left &= left - 1


cdef inline void share_out(Trials* trials, int count, Meter* meter) noexcept nogil:
    """Make about `count` trials in all, and one for each candidate at least. A shuffle is cut at
    every card in turn, so that each card comes equally often at each depth."""
    cdef u8 twice[2 * LONGEST_STOCK]
    cdef int i, cut, size = trials.deal.stock_size
    cdef long long steps_left = <long long>count * STEPS_PER_TRIAL
    while count > 0 and not meter.halt:
        shuffle_bytes(&trials.random, trials.deal.stock, size)
        memcpy(twice, trials.deal.stock, size)
        memcpy(twice + size, trials.deal.stock, size)
        for cut in range(size):
            memcpy(trials.deal.stock, twice + cut, size)
            trials.steps = PACK * trials.count      # for the draws and the counting
            for i in range(trials.count):
                run_trial(trials, &trials.candidates[i])
            steps_left -= trials.steps
            if not keep_going(meter, trials.steps // STEPS_PER_WORK) or steps_left < 0:
                return
        count -= size * trials.count


cdef inline void keep_best_stops(Trials* trials) noexcept nogil:
    """Leave one candidate for each move."""
    cdef Candidate* candidates = trials.candidates
    cdef int i, last = 0
    for i in range(1, trials.count):
        if candidates[i].move != candidates[last].move:
            last += 1
            candidates[last] = candidates[i]
        elif candidates[i].total < candidates[last].total:
            candidates[last] = candidates[i]
    trials.count = last + 1


cdef inline void add_candidate(Trials* trials, const Spot* stop, int move) noexcept nogil:
    cdef Candidate* candidate = &trials.candidates[trials.count]
    memset(candidate, 0, sizeof(Candidate))
    candidate.stop = Stop(stop[0], table_of(&trials.tables, stop.left), 0)
    candidate.move = move
    trials.count += 1


cdef inline void propose_candidates(Trials* trials, const Spot* spot) noexcept nogil:
    cdef Stop stops[STOPS_PER_MOVE]
    cdef Spot after
    cdef u64 choices = plays(&trials.deal, spot)
    cdef int i, move, table
    while choices:
        move = lowest_bit(choices)
        choices ^= bit(move)
        after = spot[0]
        play(&trials.deal, &after, move)
        table = table_of(&trials.tables, after.left)
        for i in range(find_stops(trials, after, table, stops, STOPS_PER_MOVE)):
            add_candidate(trials, &stops[i].spot, move)


cdef inline void prepare_trials(Trials* trials, bint for_clearing) noexcept nogil:
    """`trials` has its deal, with a stock, its tables, and its `exact`."""
    cdef Deal given = trials.deal
    cdef int c, d
    cdef Unseen stock
    list_unseen(&stock, &given, 0, NULL, 0)
    memcpy(trials.deal.stock, stock.ranks, stock.count)
    trials.scale = choose_scale(given.game, trials.tables.cards, given.stock_size, for_clearing)
    trials.forecast = NULL
    trials.random = trials.steps = trials.count = 0
    for c in range(COLUMNS):
        for d in range(trials.tables.height[c]):
            trials.step[trials.tables.place[c][d]] = trials.tables.stride[c]


cdef inline void run_trials(
    Trials* trials, const Spot* spot, int count, Meter* meter
) noexcept nogil:
    """Leave a tried candidate for each legal move. Any that were added stand for the plays."""
    if not trials.exact:
        trials.forecast = make_forecast(&trials.deal, &trials.tables, &trials.scale, meter)
    if not meter.halt and not trials.count:
        propose_candidates(trials, spot)
    if may_draw(&trials.deal, spot):
        add_candidate(trials, spot, DRAW)
    if trials.count and not meter.halt:
        share_out(trials, count // HEAT_SHARE, meter)
        keep_best_stops(trials)
        share_out(trials, count - count // HEAT_SHARE, meter)
    release(trials.forecast)
