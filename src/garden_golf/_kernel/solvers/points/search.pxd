# The most points that a line can score.
#
# Before a draw, the table and the points so far are all that matter. So each stage follows every
# run from every table reached, and keeps the most points for each table where one ends. Three cuts
# lose nothing:
#
#   - A run that comes to a table with no more points, and no longer, than one before it need not
#     play the cards that that one played.
#   - With free drawing that holds from one stage to the next, since earlier is never worse.
#   - A run is dropped if its ceiling is no more than the points to beat. Without a table graph,
#     that is what it would score by playing every card.
#
# The graph's ceilings are close. So the points to beat start just under the position's, where
# nearly everything is cut, and come down until a line beats them.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport (
    DRAW, MOST_PLACES, Deal, Spot, key_after, legal_moves, make_move, uncovered,
)
from garden_golf._kernel.solvers.lines cimport Request
from garden_golf._kernel.solvers.points.ceilings cimport Ceiling, Ceilings, find_ceilings
from garden_golf._kernel.solvers.points.scoring cimport (
    POINTS_UNIT, Peaks, bonus_at, find_peaks, points_of,
)
from garden_golf._kernel.solvers.table_graph cimport TableGraph, number_of_table
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, highest_bit, lowest_bit, scatter, u8, u16, u32, u64,
)
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    NOT_REACHED = -1
    AIM_STEP = 7            # tuned: the points to beat come down by one part in this many,
    AIMING_WORK = 6000      # and all the way once so much has been spent
    FIRST_STOPS = 1 << 10
    PLAYS_A_STOP = 4        # There is room for this many on average.
    SLOTS_A_STOP = 2


# A table that some run has come to. Its points leave out the peaks, which the table itself tells.
cdef struct Stop:
    u64 key             # as in `key_after`
    u64 free            # as its first run left it; any other differs only in lone twins
    u64 started         # the cards with which a run has started here, at `points`
    u64 followed        # and those with which the run noted below has gone on
    short points        # before this stage's draw, or NOT_REACHED
    short next_points   # and after it
    short run_points
    u8 run_length
    u8 run_stage
    u16 table           # in the graph
    u32 play            # the last of the line that has `points`
    u32 next_play


cdef struct Play:
    u32 before
    u8 place
    u8 stage


cdef struct Points:
    const Deal* deal
    const Request* request
    Meter* meter
    u64 last_work
    const TableGraph* graph     # or NULL
    Ceilings* ceilings
    Peaks peaks
    u64 twins                   # the places whose cards are told apart only by rank
    int all_peaks               # the bonus for clearing the rest
    int stage
    int to_beat                 # at least `best`
    int best
    u32 best_play
    bint stopped

    Stop* stops
    Play* plays                 # a tree of lines, whose root is no play
    u32* slots                  # a hash table of stops, by number + 1
    u32 room                    # for stops
    u32 stop_count
    u32 play_count
    u32 kept_plays              # Any later ones belong only to the run in hand.


cdef inline u64 points_bytes(u64 room) noexcept nogil:
    return room * (sizeof(Stop) + PLAYS_A_STOP * sizeof(Play) + SLOTS_A_STOP * sizeof(u32))


cdef inline u32* slot_for(const Points* job, u64 key) noexcept nogil:
    cdef size_t slots = SLOTS_A_STOP * job.room, slot = scatter(key, highest_bit(slots))
    while job.slots[slot] and job.stops[job.slots[slot] - 1].key != key:
        slot = (slot + 1) & (slots - 1)
    return &job.slots[slot]


cdef inline bint grow_points(Points* job) noexcept nogil:
    cdef u32 i, room = 2 * job.room if job.room else <u32>FIRST_STOPS
    if job.room and points_bytes(room) + points_bytes(job.room) > min(job.request.memory, bit(35)):
        return False
    cdef Stop* stops = <Stop*>allocate(points_bytes(room))
    if not stops:
        job.meter.halt = NO_MEMORY
        return False
    if job.room:
        memcpy(stops, job.stops, job.stop_count * sizeof(Stop))
        memcpy(stops + room, job.plays, job.play_count * sizeof(Play))
        release(job.stops)
    job.stops, job.plays, job.room = stops, <Play*>(stops + room), room
    job.slots = <u32*>(job.plays + PLAYS_A_STOP * room)
    memset(job.slots, 0, SLOTS_A_STOP * room * sizeof(u32))
    for i in range(job.stop_count):
        slot_for(job, stops[i].key)[0] = i + 1
    return True


cdef inline Stop* stop_at(Points* job, u64 key, u64 free, int place, u32 table) noexcept nogil:
    """`free` was so before `place` went."""
    cdef const Deal* deal = job.deal
    cdef u32* slot = slot_for(job, key)
    if not slot[0]:
        free ^= bit(place) | uncovered(deal.game.above, deal.game.below[place], key)
        job.stops[job.stop_count] = Stop(
            key, free, 0, 0, NOT_REACHED, NOT_REACHED, 0, 0, 0, table, 0, 0
        )
        job.stop_count += 1
        slot[0] = job.stop_count
    return &job.stops[slot[0] - 1]


cdef inline void follow_runs(
    Points* job, const Stop* start, u64 places, int points, int length, u32 before
) noexcept nogil:
    """Play each of `places` as card number `length` of a run, which brings the line to `points`."""
    cdef const Deal* deal = job.deal
    cdef Stop* stop
    cdef const Ceiling* ceiling
    cdef u64 after, fitting, key = start.key, free = start.free  # The stops may move.
    cdef u32 play, table = 0, first_out = job.graph.first_out[start.table] if job.graph else 0
    cdef int place, rank, left = count_bits(key) - 1
    if points + left * (left + 2 * length) + job.all_peaks <= job.to_beat:
        return
    while places and not job.stopped:
        place = lowest_bit(places)
        rank = deal.rank[place]
        places &= places - 1
        if job.twins >> place & 1:
            places &= ~(job.twins & deal.of_rank[rank])
        if job.graph:
            play = first_out + count_bits(free & bit(place) - 1)
            ceiling, table = &job.ceilings.of_play[play], job.ceilings.target[play]
            if points - 1 + ceiling.points + 2 * (length - 1) * (ceiling.length - 1) <= job.to_beat:
                continue
        if job.stop_count == job.room or job.play_count == PLAYS_A_STOP * job.room:
            job.stopped = not grow_points(job)
        if job.stopped or not keep_going(job.meter, 1) or job.meter.work > job.last_work:
            job.stopped = True
            return
        after = key_after(key, place, job.twins & deal.of_rank[rank])
        stop = stop_at(job, after, free, place, table)
        play = job.play_count
        job.plays[play] = Play(before, place, job.stage)
        job.play_count += 1
        fitting = stop.free & deal.fitting[rank]
        if points > stop.next_points and not (deal.game.must_play and fitting):
            stop.next_points, stop.next_play, job.kept_plays = points, play, job.play_count
            if points + bonus_at(&job.peaks, after) > job.best:
                job.best, job.best_play = points + bonus_at(&job.peaks, after), play
                job.to_beat = max(job.to_beat, job.best)
        if fitting:
            fitting = not_yet_followed(job, stop, fitting, points, length)
        if fitting:
            follow_runs(job, stop, fitting, points + 2 * length + 1, length + 1, play)
        job.play_count = max(play, job.kept_plays)


cdef inline u64 not_yet_followed(
    const Points* job, Stop* stop, u64 places, int points, int length
) noexcept nogil:
    """For each card that a run is longer by, each card still to come earns 2 more."""
    cdef int ahead = points - stop.run_points, longer = length - stop.run_length
    if not job.deal.game.must_play or stop.run_stage == job.stage:
        if ahead + 2 * longer <= 0 and ahead + 2 * longer * count_bits(stop.key) <= 0:
            places &= ~stop.followed
            if not ahead and not longer:
                stop.followed |= places
            return places
    stop.run_points, stop.run_length, stop.run_stage = points, length, job.stage
    stop.followed = places
    return places


cdef inline void sweep_stage(Points* job, int pile) noexcept nogil:
    cdef bint must_play = job.deal.game.must_play
    cdef u64 places, fitting = job.deal.fitting[pile]
    cdef u32 i, count = job.stop_count
    cdef Stop* stop
    for i in range(count):
        stop = &job.stops[i]
        if must_play or stop.next_points > stop.points:
            stop.points, stop.play, stop.started = stop.next_points, stop.next_play, 0
        if must_play and stop.free & fitting:
            stop.next_points = NOT_REACHED
    for i in range(count):
        stop = &job.stops[i]
        places = stop.free & fitting & ~stop.started
        if places and stop.points != NOT_REACHED:
            stop.started |= places
            follow_runs(job, stop, places, stop.points + 1, 1, stop.play)


cdef inline int spell_points_line(const Points* job, Spot spot, u8* line) noexcept nogil:
    """Write the best line to the end of the hole, and return its number of moves."""
    cdef const Deal* deal = job.deal
    cdef Play plays[MOST_PLACES]
    cdef u32 play = job.best_play
    cdef u64 moves = legal_moves(deal, &spot)
    cdef int count = 0, waiting = 0
    while play:
        plays[waiting], play = job.plays[play], job.plays[play].before
        waiting += 1
    while moves:
        if waiting and spot.drawn < plays[waiting - 1].stage:
            moves = bit(DRAW)
        elif waiting:
            waiting -= 1
            if job.twins >> plays[waiting].place & 1:
                moves &= job.twins & deal.of_rank[deal.rank[plays[waiting].place]]
            else:
                moves = bit(plays[waiting].place)
        line[count] = lowest_bit(moves)
        make_move(deal, &spot, line[count])
        count += 1
        moves = legal_moves(deal, &spot)
    return count


cdef inline void sweep_stages(Points* job, const Spot* spot, u32 table) noexcept nogil:
    cdef int stage
    memset(job.slots, 0, SLOTS_A_STOP * job.room * sizeof(u32))
    job.stops[0] = Stop(spot.left, spot.free, 0, 0, NOT_REACHED, 0, 0, 0, 0, table, 0, 0)
    slot_for(job, spot.left)[0] = job.stop_count = job.play_count = job.kept_plays = 1
    job.best_play = 0
    for stage in range(job.deal.stock_size + 1):
        job.stage = stage
        sweep_stage(job, job.deal.stock[stage - 1] if stage else spot.top)


cdef inline (int, int) find_most_points(
    const TableGraph* graph, const Deal* deal, const Spot* spot, const Request* request,
    Meter* meter, u8* line, int* count,
) noexcept nogil:
    """`line` has `count` moves to the end of the hole, and gets better ones. Return its points, and
    the most that any line may have. They differ only if the budget or the memory ran out."""
    cdef Points job
    cdef u32 play, table = 0
    cdef u64 started = meter.work
    cdef int cards = count_bits(spot.left), level = deal.game.places - cards
    memset(&job, 0, sizeof(Points))
    job.graph, job.deal, job.request, job.meter = graph, deal, request, meter
    job.last_work = started + request.budget
    job.peaks = find_peaks(deal.game, spot.left)
    job.twins = 0 if graph else job.peaks.places
    job.best = points_of(&job.peaks, spot.left, line, count[0])
    job.all_peaks = bonus_at(&job.peaks, 0)
    cdef int most = cards * cards + job.all_peaks
    job.stopped = not grow_points(&job)
    if graph:
        job.ceilings = <Ceilings*>allocate(sizeof(Ceilings))
        if not job.ceilings:
            meter.halt, job.stopped = NO_MEMORY, True
        else:
            find_ceilings(job.ceilings, graph, deal, &job.peaks, level)
            table, most = number_of_table(graph, level, spot.left), 0
            for play in range(graph.first_out[table], graph.first_out[table + 1]):
                most = max(most, job.ceilings.of_play[play].points)
    while job.best < most and not job.stopped:
        job.to_beat = job.best
        if graph and meter.work - started < AIMING_WORK:
            job.to_beat = max(job.best, most - most // AIM_STEP - 1)
        sweep_stages(&job, spot, table)
        if job.best_play:
            count[0] = spell_points_line(&job, spot[0], line)
            job.best = points_of(&job.peaks, spot.left, line, count[0])
        if not job.stopped:
            most = job.to_beat
    release(job.stops)
    release(job.ceilings)
    return POINTS_UNIT * job.best, POINTS_UNIT * max(most, job.best)
