# One long run, searched a card at a time from many states at once.
#
# A pass goes down the levels, and at each takes the `width` states of most merit that are still
# waiting. A narrow pass finds most lines in microseconds. The others keep their turn for a later
# pass, so no state is searched twice, and when none is waiting every line has been seen. The loops
# hardly branch, which makes a state several times cheaper here than in a depth-first search.
#
# While a clear is sought, the states that cannot clear are shelved.

from garden_golf._kernel.rules.position cimport (
    ALL_RANKS, EMPTY_PILE, PACK, Deal, Spot, key_after, uncovered,
)
from garden_golf._kernel.solvers.lines cimport Answer
from garden_golf._kernel.solvers.single_run.effects cimport (
    PLACE_BITS, TOP_BITS, Effect, Effects, State, count_uses, first_state, prepare_effects,
)
from garden_golf._kernel.solvers.single_run.ends cimport End, worth_playing
from garden_golf._kernel.solvers.single_run.pool cimport (
    NO_STATE, Pool, make_room, seen_bits,
)
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, highest_bit, lowest_bit, scatter, u32, u64,
)
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport prefetch


cdef enum:
    BATCH = 32          # states
    BATCH_MOVES = 8 * BATCH     # four cards of each of two ranks from each
    GRADES = 64         # of merit. Those that are further apart count as equal.
    FIRST_GRADE = 40    # for the merit of the first state that leads to a level
    SHELF = 0           # the grade of a shelved state
    FIRST_PASS = 8      # tuned: a pass's width is this,
    PASS_SHARE = 100    # and one for every so many states that have been searched
    STATES_A_UNIT = 4   # of work


# The states that wait with so many cards played, in a list for each grade.
cdef struct Waiting:
    u64 grades          # those whose list has a state
    int lowest_merit    # that of grade 0
    bint reached
    u32 first[GRADES]


# A move that has been made, before it is known to be new.
cdef struct Made:
    u64 key
    u64 free
    const Effect* effect
    u32 move
    u32 slot


cdef struct Beam:
    Pool* pool
    Meter* meter
    Answer* answer
    u64 last_work       # at which to stop
    Effects effects
    Waiting levels[PACK + 1]
    int cards
    bint for_clear
    int unfinished      # the levels at which the last pass left states waiting
    bint stopped        # for want of room or of budget, or by an interrupt


cdef inline int grade_of(const State* state, int lowest_merit, bint for_clear) noexcept nogil:
    cdef int grade = min(max(state.merit - lowest_merit, SHELF + 1), GRADES - 1)
    return grade & -<int>(not for_clear or state.ends & ALL_RANKS != 0)


cdef inline void join_list(
    u32* links, Waiting* level, u64* grades, size_t seat, size_t grade
) noexcept nogil:
    links[seat] = level.first[grade] & -<u32>(grades[0] >> grade & 1)
    level.first[grade] = seat
    grades[0] |= bit(grade)


cdef inline u32 take_best(Pool* pool, Waiting* level, State* taken, u32 most) noexcept nogil:
    cdef const State* states = pool.states
    cdef const u32* links = pool.links
    cdef u32* spare = pool.spare + pool.spares
    cdef u32* history = pool.history + pool.searched
    cdef size_t seat, grade, count = 0
    cdef u64 grades = level.grades
    while count < most and grades > bit(SHELF):
        grade = highest_bit(grades)
        seat = level.first[grade]
        while seat != NO_STATE and count < most:
            taken[count], spare[count], history[count] = states[seat], seat, states[seat].move
            seat = links[seat]
            count += 1
        level.first[grade] = seat
        grades ^= <u64>(seat == NO_STATE) << grade
    level.grades = grades
    pool.spares += count
    return count


cdef inline u32 list_moves(
    const Effects* effects, const State* states, u32 size, u32* moves
) noexcept nogil:
    cdef const u64* neighbours
    cdef u64 places, lone = effects.end.lone
    cdef size_t i, count = 0
    for i in range(size):
        neighbours = &effects.neighbours[states[i].key % bit(TOP_BITS)][0]
        places = worth_playing(states[i].free & neighbours[0], lone)
        places |= worth_playing(states[i].free & neighbours[1], lone)
        # Three at a time, since the end of a loop of uneven length is a missed branch.
        while True:
            for _ in range(3):
                moves[count] = i << PLACE_BITS | lowest_bit(places | bit(63))
                count += places != 0
                places &= places - 1
            if not places:
                break
    return count


cdef inline u32 make_moves(
    const Beam* beam, const State* states, const u32* moves, u32 count, Made* made
) noexcept nogil:
    """Keep those after which some card fits, and say how many."""
    cdef const Effects* effects = &beam.effects
    cdef const State* state
    cdef const Effect* effect
    cdef const u64* seen = beam.pool.seen
    cdef Made* child = made
    cdef u64 key, gone, free
    cdef size_t i, move
    cdef int bits = seen_bits(beam.pool)
    for i in range(count):
        move = moves[i]
        state = &states[move >> PLACE_BITS]
        effect = &effects.all[effects.number[state.key % bit(TOP_BITS)][move % bit(PLACE_BITS)]]
        gone = state.key & effect.key_bits
        key = state.key ^ gone & -gone ^ effect.top_change
        free = state.free ^ effect.frees
        if effect.may_free:
            free |= uncovered(effects.end.above, effect.may_free, key >> TOP_BITS)
        child.key, child.free, child.effect, child.move = key, free, effect, move
        child.slot = scatter(key, bits)
        prefetch(seen + child.slot)
        child += free & effect.followers != 0
    return child - made


cdef inline u32 list_new(u64* seen, const Made* made, u32 count, const Made** new) noexcept nogil:
    cdef size_t i, size = 0
    for i in range(count):
        new[size] = &made[i]
        size += seen[made[i].slot] != made[i].key
        seen[made[i].slot] = made[i].key
    return size


cdef inline void seat_children(
    Pool* pool, Waiting* level, const State* parents, const Made** new, u32 count, bint for_clear
) noexcept nogil:
    cdef State* states = pool.states
    cdef State* child
    cdef u32* links = pool.links
    cdef const u32* spare = pool.spare + pool.spares
    cdef u32 first_move = pool.searched << PLACE_BITS
    cdef u64 grades = level.grades
    cdef size_t i, seat
    cdef int lowest_merit = level.lowest_merit
    for i in range(count):
        spare -= 1
        seat = spare[0]
        child = &states[seat]
        child.key, child.free, child.move = new[i].key, new[i].free, first_move + new[i].move
        count_uses(child, &parents[new[i].move >> PLACE_BITS], new[i].effect, for_clear)
        join_list(links, level, &grades, seat, grade_of(child, lowest_merit, for_clear))
    level.grades = grades
    pool.spares -= count
    pool.made += count


cdef inline void record_line(const Beam* beam, int played, u32 move) noexcept nogil:
    """Answer with `played` cards, of which the last goes by `move`."""
    cdef Answer* answer = beam.answer
    cdef int i
    answer.best, answer.length = beam.cards - played, played
    for i in range(played - 1, -1, -1):
        answer.order[played - 1 - i if beam.effects.end.backward else i] = move % bit(PLACE_BITS)
        if i:
            move = beam.pool.history[move >> PLACE_BITS]


cdef inline void note_moves(
    const Beam* beam, int played, const u32* moves, u32 count
) noexcept nogil:
    """Answer with one of these moves, if it makes a better line."""
    cdef const End* end = beam.effects.end
    cdef u32 i
    if beam.cards - played < beam.answer.best and (played == beam.cards or not end.backward):
        for i in range(count):
            if end.last_ranks >> beam.effects.deal.rank[moves[i] % bit(PLACE_BITS)] & 1:
                record_line(beam, played, (beam.pool.searched << PLACE_BITS) + moves[i])
                return


cdef inline void seat_first(Pool* pool, Waiting* level, const State* state) noexcept nogil:
    pool.spares -= 1
    pool.made += 1
    cdef u32 seat = pool.spare[pool.spares]
    pool.states[seat] = state[0]
    join_list(pool.links, level, &level.grades, seat, grade_of(state, level.lowest_merit, True))


cdef inline void open_beam(
    Beam* beam, const Deal* deal, const End* end, const Spot* spot
) noexcept nogil:
    """Start from the top card, or else with each free card played. `beam` has its first four
    fields, and its pool is open."""
    cdef u64 left, key, free, places = end.free
    cdef int place, rank, played = end.backward or spot.top == EMPTY_PILE
    cdef State state
    prepare_effects(&beam.effects, deal, end, spot.left)
    beam.cards = beam.unfinished = count_bits(spot.left)
    beam.for_clear = True
    for place in range(beam.cards + 1):
        beam.levels[place].grades = beam.levels[place].reached = 0
    beam.levels[played].lowest_merit = -FIRST_GRADE
    beam.stopped = not make_room(beam.pool, PACK, beam.meter)
    if beam.stopped:
        return
    if not played:
        state = first_state(&beam.effects, spot.left, spot.left, end.free, spot.top)
        seat_first(beam.pool, beam.levels, &state)
    while played and places:
        place = lowest_bit(places)
        places &= places - 1
        left, rank = spot.left ^ bit(place), deal.rank[place]
        key = key_after(spot.left, place, end.lone & deal.of_rank[rank])
        free = end.free ^ bit(place) | uncovered(end.above, end.below[place], left)
        state = first_state(&beam.effects, left, key, free, rank)
        state.move = place
        note_moves(beam, played, &state.move, 1)
        seat_first(beam.pool, &beam.levels[played], &state)


cdef inline void give_up_clearing(Beam* beam) noexcept nogil:
    """From now on any state may wait for its turn."""
    cdef Waiting* level
    cdef u32 seat, following
    cdef int played, grade
    beam.for_clear = False
    for played in range(beam.cards):
        level = &beam.levels[played]
        seat = level.first[<int>SHELF] if level.grades & bit(SHELF) else <u32>NO_STATE
        level.grades &= ~bit(SHELF)
        while seat != NO_STATE:
            following = beam.pool.links[seat]
            grade = grade_of(&beam.pool.states[seat], level.lowest_merit, False)
            join_list(beam.pool.links, level, &level.grades, seat, grade)
            seat = following


cdef inline void search_batch(Beam* beam, int played, const State* states, u32 size) noexcept nogil:
    cdef u32 moves[BATCH_MOVES + 3]
    cdef Made made[BATCH_MOVES]
    cdef const Made* new[BATCH_MOVES]
    cdef Waiting* level = &beam.levels[played + 1]
    cdef u32 count = list_moves(&beam.effects, states, size, moves)
    note_moves(beam, played + 1, moves, count)
    count = list_new(beam.pool.seen, made, make_moves(beam, states, moves, count, made), new)
    if not level.reached:
        level.reached, level.lowest_merit = True, states.merit - FIRST_GRADE
    if beam.for_clear:
        seat_children(beam.pool, level, states, new, count, True)
    else:
        seat_children(beam.pool, level, states, new, count, False)
    beam.pool.searched += size


cdef inline void make_pass "gg_make_pass"(void* job, int wide) noexcept nogil:
    """Improve the answer if a line turns up."""
    cdef Beam* beam = <Beam*>job
    cdef Meter* meter = beam.meter
    cdef State taken[BATCH]
    cdef u32 count, room, width = FIRST_PASS + beam.pool.searched // PASS_SHARE
    cdef int played
    cdef Waiting* level
    beam.unfinished = 0
    for played in range(beam.cards):
        level, room = &beam.levels[played], width
        while room and level.grades > bit(SHELF) and beam.answer.floor < beam.answer.best:
            if meter.halt or meter.work >= beam.last_work or not make_room(
                beam.pool, BATCH_MOVES, meter
            ):
                beam.stopped, beam.unfinished = True, beam.cards
                return
            count = take_best(beam.pool, level, taken, min(room, <u32>BATCH))
            room -= count
            keep_going(meter, (count + STATES_A_UNIT - 1) // STATES_A_UNIT)
            search_batch(beam, played, taken, count)
        beam.unfinished += level.grades > bit(SHELF)
