# One long run, searched a card at a time from many states at once.
#
# After each card only the `width` states of most merit go on. A narrow beam finds most lines in
# microseconds, and a beam that never had to drop a state has seen every line. The loops hardly
# branch, which makes a state several times cheaper here than in a depth-first search.
#
# A beam that must clear the table also counts the uses of each edge, as rank_walk.pxd explains,
# in a weaker form that fits in a word. Whatever the last rank, an edge is used n or n - 1 times;
# `uses` holds n, and once that is spent, the last ranks that need all n are the only ones left.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport (
    ALL_RANKS, EMPTY_PILE, PACK, RANKS, Deal, Spot, key_after, uncovered,
)
from garden_golf._kernel.solvers.lines cimport Answer
from garden_golf._kernel.solvers.single_run.ends cimport End, ranks_among, worth_playing
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, highest_bit, lowest_bit, scatter, u8, u16, u32, u64,
)
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    PLACE_BITS = 6      # A move is the number of a state << PLACE_BITS | a place.
    TOP_BITS = 4
    USE_BITS = 4
    MOST_USES = 15
    EVERY_SECOND = 0x1554   # ranks 2, 4 ... 12
    WHOLE_CIRCLE = 1 << 13
    MOST_MOVES = 8      # from one state: four cards of each of two ranks
    MOVES_A_STATE = 4   # There is room for this many on average; any more are dropped.
    SLOTS_A_MOVE = 2    # in the table that merges equal states, at least
    LAGS = 64           # Merits further than this behind the best count as equal.
    USE_MERIT = 2       # tuned: for each use left of an edge crossed; a card dug out scores 1
    STATES_A_UNIT = 4   # of work


cdef struct State:
    u64 key             # as in `key_after`, << TOP_BITS | the top rank
    u64 free
    u64 uses            # four bits for each edge
    u16 merit           # the sum of its moves'
    u16 ends            # the ranks that may be last, and WHOLE_CIRCLE until an edge is spent
    u32 move            # that led here


# What playing a card does, from one of the two ranks that it may go on.
cdef struct Effect:
    u64 frees           # its own bit, and those of the cards that only it covers
    u64 may_free        # the other cards under it
    u64 followers       # the cards that go on it
    u64 key_bits        # The lowest of these that is set goes. They are shifted like a key,
    u64 lone_of_rank    # as are these two.
    u64 of_old_top
    u64 one_use         # of the edge that it crosses
    u8 use_shift
    u8 top_change       # the two ranks' exclusive or
    u16 merit
    u16 other_ranks     # all but its own, and WHOLE_CIRCLE
    u16 needing         # the last ranks that need every use of its edge


cdef struct Beam:
    const Deal* deal
    const End* end
    Effect effects[2 * PACK]
    u8 effect_of[RANKS][PACK]   # by top rank and place
    u64 neighbours[RANKS][2]    # by top rank, the cards that go on it from below and from above
    u32 width                   # the most states that go on
    State* states
    u32 size                    # of `states`
    State* children             # the states one card on
    u32* moves                  # from `states`; then the numbers of the children that differ
    u64* seen                   # a hash table of children's keys
    int seen_bits               # how much of it has been cleared
    u32* history                # by cards played and state, the move that led to it
    bint whole                  # no state has been dropped for want of room


cdef inline u32 room_for_moves(u32 width) noexcept nogil:
    return MOVES_A_STATE * width + PACK


cdef inline u32 room_for_states(u32 width) noexcept nogil:
    return max(width + 1, <u32>PACK)


cdef inline int bits_for(u32 moves) noexcept nogil:
    return highest_bit(SLOTS_A_MOVE * moves | 1) + 1


cdef inline u64 beam_bytes(u32 width) noexcept nogil:
    cdef u64 moves = room_for_moves(width) + MOST_MOVES, states = room_for_states(width)
    return (
        (states + moves) * sizeof(State) + bit(bits_for(moves)) * sizeof(u64)
        + (moves + PACK * states) * sizeof(u32)
    )


cdef inline u64 most_work(u32 width, int cards) noexcept nogil:
    return <u64>cards * (room_for_states(width) // STATES_A_UNIT + 1)


cdef inline int needing(int edge) noexcept nogil:
    """The last ranks that use an edge most: every second one, counted from its far side."""
    return (EVERY_SECOND << edge | EVERY_SECOND >> RANKS - edge) & ALL_RANKS


cdef inline void prepare_effects(Beam* beam, int place) noexcept nogil:
    cdef const Deal* deal = beam.deal
    cdef const End* end = beam.end
    cdef Effect effect
    cdef u64 under = end.below[place]
    cdef int side, old_top, edge, rank = deal.rank[place]
    effect.frees = bit(place)
    while under:
        if end.above[lowest_bit(under)] == bit(place):
            effect.frees |= under & -under
        under &= under - 1
    effect.may_free = end.below[place] & ~effect.frees
    effect.followers = beam.neighbours[rank][0] | beam.neighbours[rank][1]
    effect.lone_of_rank = (deal.of_rank[rank] & end.lone) << TOP_BITS
    effect.key_bits = effect.lone_of_rank if end.lone >> place & 1 else bit(place + TOP_BITS)
    effect.merit = end.buries[place] + (end.buries[place] > 0)
    effect.other_ranks = ~(1 << rank)
    for side in range(2):
        old_top = neighbour(rank, side)
        edge = rank if side else old_top
        effect.of_old_top = deal.of_rank[old_top] << TOP_BITS
        effect.use_shift = USE_BITS * edge
        effect.one_use = bit(effect.use_shift)
        effect.top_change = old_top ^ rank
        effect.needing = needing(edge)
        beam.effects[2 * place + side] = effect
        beam.effect_of[old_top][place] = 2 * place + side


cdef inline int neighbour(int rank, bint above) noexcept nogil:
    return (rank + 1 if above else rank + RANKS - 1) % RANKS


cdef inline void prepare_beam(
    Beam* beam, const Deal* deal, const End* end, u64 left
) noexcept nogil:
    cdef int rank, side, other
    beam.deal = deal
    beam.end = end
    for rank in range(RANKS):
        for side in range(2):
            other = neighbour(rank, side)
            beam.neighbours[rank][side] = deal.of_rank[other] if end.takes[rank] >> other & 1 else 0
    while left:
        prepare_effects(beam, lowest_bit(left))
        left &= left - 1


cdef inline State first_state(
    const Beam* beam, u64 left, u64 key, u64 free, int top, bint must_clear
) noexcept nogil:
    cdef State state = State(key << TOP_BITS | top, free, 0, 0, 0, 0)
    cdef int degree[RANKS]      # doubled, like `doubled_uses`, so that halves are whole
    cdef int edge, uses, doubled_uses = 0
    state.ends = ranks_among(beam.deal, left & beam.end.lone) & beam.end.last_ranks | WHOLE_CIRCLE
    for edge in range(RANKS):
        degree[edge] = 4 * count_bits(left & beam.deal.of_rank[edge]) + 2 * (edge == top)
        doubled_uses += -degree[edge] if edge & 1 else degree[edge]
    doubled_uses //= 2
    for edge in range(RANKS):
        doubled_uses = degree[edge] - doubled_uses
        uses = (doubled_uses + 1) // 2
        if not must_clear:
            uses = 9  # Only merit depends on it, and no run crosses an edge more often.
        if uses <= 0:
            state.ends &= needing(edge) if uses == 0 else 0
        else:
            state.uses |= <u64>min(uses, <int>MOST_USES) << USE_BITS * edge
    return state


cdef inline u32 list_moves(Beam* beam) noexcept nogil:
    cdef const State* states = beam.states
    cdef const State* state
    cdef const u64* neighbours
    cdef u32* moves = beam.moves
    cdef u64 places, lone = beam.end.lone
    cdef size_t number, count = 0, size = beam.size, most_moves = room_for_moves(beam.width)
    for number in range(size):
        if count >= most_moves:
            beam.whole = False
            break
        state = &states[number]
        neighbours = &beam.neighbours[state.key % bit(TOP_BITS)][0]
        places = worth_playing(state.free & neighbours[0], lone)
        places |= worth_playing(state.free & neighbours[1], lone)
        # Three at a time, since the end of a loop of uneven length is a missed branch.
        while True:
            for _ in range(3):
                moves[count] = number << PLACE_BITS | lowest_bit(places | bit(63))
                count += places != 0
                places &= places - 1
            if not places:
                break
    return count


cdef inline u32 make_children(Beam* beam, u32 count, bint must_clear) noexcept nogil:
    """Make the moves. Keep the states that can go on, and say how many."""
    cdef const State* states = beam.states
    cdef const State* state
    cdef const Effect* effect
    cdef const u32* moves = beam.moves
    cdef State* child = beam.children
    cdef u64 key, gone, free
    cdef u32 move, uses, ends, unspent
    cdef size_t i, alive
    for i in range(count):
        move = moves[i]
        state = &states[move >> PLACE_BITS]
        effect = &beam.effects[beam.effect_of[state.key % bit(TOP_BITS)][move % bit(PLACE_BITS)]]
        gone = state.key & effect.key_bits
        key = state.key ^ gone & -gone ^ effect.top_change
        free = state.free ^ effect.frees
        if effect.may_free:
            free |= uncovered(beam.end.above, effect.may_free, key >> TOP_BITS)
        uses = state.uses >> effect.use_shift & MOST_USES
        alive = free & effect.followers != 0
        if must_clear:
            unspent = -<u32>(uses > 1)
            ends = state.ends & (effect.other_ranks | -<u32>(key & effect.lone_of_rank != 0))
            # A second spent edge cuts off the rank just left.
            alive &= ((ends | unspent) & WHOLE_CIRCLE != 0) | (key & effect.of_old_top == 0)
            ends &= (effect.needing | unspent) & -<u32>(uses != 0)
            alive &= ends & ALL_RANKS != 0
            child.ends = ends
        child.key, child.free, child.move = key, free, move
        child.uses = state.uses - effect.one_use
        child.merit = state.merit + effect.merit + USE_MERIT * uses
        child += alive
    return child - beam.children


cdef inline u32 list_different(Beam* beam, u32 count) noexcept nogil:
    """List the children that differ. A repeat that slips through costs only time."""
    cdef const State* children = beam.children
    cdef u64* seen = beam.seen
    cdef u32* different = beam.moves
    cdef u64* slot
    cdef size_t i, size = 0
    cdef int bits = bits_for(count)
    if bits > beam.seen_bits:
        beam.seen_bits = bits
        memset(seen, 0, bit(bits) * sizeof(u64))
    for i in range(count):
        slot = &seen[scatter(children[i].key, bits)]
        different[size] = i
        size += slot[0] != children[i].key
        slot[0] = children[i].key
    return size


cdef inline void keep_best(Beam* beam, u32 count) noexcept nogil:
    """Cut the list of `count` children down to the beam's width."""
    cdef const State* children = beam.children
    cdef u32* listed = beam.moves
    cdef u32 with_lag[LAGS]
    cdef int lag, best = 0, worst_lag = 0
    cdef size_t i, size = 0
    cdef Py_ssize_t room = beam.width   # in the end, for those of `worst_lag`
    memset(with_lag, 0, sizeof(with_lag))
    for i in range(count):
        best = max(best, children[listed[i]].merit)
    for i in range(count):
        with_lag[min(best - children[listed[i]].merit, LAGS - 1)] += 1
    while with_lag[worst_lag] < room:
        room -= with_lag[worst_lag]
        worst_lag += 1
    for i in range(count):
        lag = min(best - children[listed[i]].merit, LAGS - 1)
        listed[size] = listed[i]
        size += lag < worst_lag + (room > 0)
        room -= lag == worst_lag


cdef inline void step_beam(Beam* beam, u32 moves, bint must_clear, u32* history) noexcept nogil:
    cdef State* states = beam.states
    cdef const State* children = beam.children
    cdef const u32* listed = beam.moves
    cdef u32 i, alive, size
    alive = make_children(beam, moves, True) if must_clear else make_children(beam, moves, False)
    size = list_different(beam, alive)
    if size > beam.width:
        keep_best(beam, size)
        size, beam.whole = beam.width, False
    for i in range(size):
        states[i] = children[listed[i]]
        history[i] = states[i].move
    beam.size = size


cdef inline void start_beam(Beam* beam, const Spot* spot, bint must_clear) noexcept nogil:
    """Start from the top card, or else with each free card played."""
    cdef const End* end = beam.end
    cdef u64 left, key, free, places = end.free
    cdef int place, rank
    if not end.backward and spot.top != EMPTY_PILE:
        beam.states[0] = first_state(beam, spot.left, spot.left, end.free, spot.top, must_clear)
        beam.size = 1
        return
    beam.size = 0
    while places:
        place = lowest_bit(places)
        places &= places - 1
        left, rank = spot.left ^ bit(place), beam.deal.rank[place]
        key = key_after(spot.left, place, end.lone & beam.deal.of_rank[rank])
        free = end.free ^ bit(place) | uncovered(end.above, end.below[place], left)
        beam.states[beam.size] = first_state(beam, left, key, free, rank, must_clear)
        beam.history[beam.size] = place
        beam.size += 1


cdef inline void record_line(
    const Beam* beam, int cards, int played, u32 last_move, Answer* answer
) noexcept nogil:
    """Answer with `played` of the table's `cards`, of which the last goes by `last_move`."""
    cdef u32 move = last_move
    cdef int i
    answer.best, answer.length = cards - played, played
    for i in range(played - 1, -1, -1):
        answer.order[played - 1 - i if beam.end.backward else i] = move % bit(PLACE_BITS)
        if i:
            move = beam.history[(i - 1) * room_for_states(beam.width) + (move >> PLACE_BITS)]


cdef inline void follow_beam(
    Beam* beam, const Spot* spot, bint must_clear, Meter* meter, Answer* answer
) noexcept nogil:
    cdef int cards = count_bits(spot.left)
    cdef int played = beam.end.backward or spot.top == EMPTY_PILE
    cdef u32 i, count, last_move = 0
    cdef int longest = played
    start_beam(beam, spot, must_clear)
    if played:
        last_move = beam.history[0]
    while beam.size:
        if not keep_going(meter, beam.size // STATES_A_UNIT + 1):
            beam.whole = False
            return
        count = list_moves(beam)
        if not count:
            break
        last_move, longest = beam.moves[0], played + 1
        if longest == cards:
            for i in range(count):
                if beam.end.last_ranks >> beam.deal.rank[beam.moves[i] % bit(PLACE_BITS)] & 1:
                    record_line(beam, cards, cards, beam.moves[i], answer)
            return
        if cards - longest <= answer.floor:
            break
        step_beam(beam, count, must_clear, beam.history + played * room_for_states(beam.width))
        played += 1
    if not beam.end.backward and cards - longest < answer.best:
        record_line(beam, cards, longest, last_move, answer)


cdef inline bint run_beam(
    Beam* beam, const Spot* spot, u32 width, bint must_clear, Meter* meter, Answer* answer
) noexcept nogil:
    """Improve `answer` if a line turns up. Return whether none was missed."""
    cdef u32 moves = room_for_moves(width) + MOST_MOVES
    beam.states = <State*>allocate(beam_bytes(width))
    if not beam.states:
        meter.halt = NO_MEMORY
        return False
    beam.children = beam.states + room_for_states(width)
    beam.seen = <u64*>(beam.children + moves)
    beam.moves = <u32*>(beam.seen + bit(bits_for(moves)))
    beam.history = beam.moves + moves
    beam.width, beam.seen_bits, beam.whole = width, 0, True
    follow_beam(beam, spot, must_clear, meter, answer)
    release(beam.states)
    return beam.whole
