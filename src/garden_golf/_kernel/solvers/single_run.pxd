# The best score with no stock, as in Black Hole and All in a Row: the hole is one long run.
#
# "Can all but k cards be played?" is asked for k = 0, 1, 2... from both ends in turn, with a
# growing allowance, since a deal that is hard from one end is often easy from the other.
# Backward, the layout is turned over: k cards are set aside and all the rest must be played,
# so rank_walk.pxd applies for every k. Forward it applies only for k = 0; without it, a search
# that runs to its end has seen every line and settles the score at once.

from libc.string cimport memcpy

from garden_golf._kernel.rules.position cimport (
    ALL_RANKS, EMPTY_PILE, PACK, RANKS, Deal, Game, Spot, key_after, lone_places, uncovered,
)
from garden_golf._kernel.solvers.lines cimport VERDICT, Answer, Request
from garden_golf._kernel.solvers.rank_walk cimport (
    Circuit, can_be_walked, count_crossing, edges_wanted, plan_circuit,
)
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.memo cimport (
    Memo, bucket_of, close_memo, open_memo, remember, stage_of,
)
from garden_golf._kernel.support.platform cimport prefetch
from garden_golf._kernel.support.random cimport random_below


cdef enum Outcome:
    EXHAUSTED = 0
    FOUND
    PAUSED


cdef enum:
    FIRST_LOOK = 30         # states; enough for a deal that is stuck from the start
    FIRST_ALLOWANCE = 200
    FORWARD_FAVOUR = 8      # once a clear is ruled out, the forward search nearly always wins


# The table as seen from one end.
cdef struct End:
    u64 above[PACK]
    u64 below[PACK]
    u8 buries[PACK]
    u64 lone
    u64 free
    u16 takes[RANKS]
    int last_ranks
    bint backward


cdef struct Node:
    u64 left
    u64 free
    u64 key
    int top
    int cards
    int ranks       # those still on the table
    int ends        # those that may be last
    int edges       # those that some choice of last rank still needs


cdef struct Tour:
    const Deal* deal
    Meter* meter
    Answer* answer
    const End* end
    Memo failed
    Circuit circuit
    bint must_clear     # every card left in this search must go, so the circuit applies
    int may_leave
    long long allowance
    u64 random
    u8 order[PACK]      # indexed by the number of cards left after the play


cdef inline bint is_circular(const Game* game) noexcept nogil:
    """Do cards go only on neighbouring ranks?"""
    cdef int rank
    for rank in range(RANKS):
        if game.takes[rank] & ~(1 << (rank + 1) % RANKS | 1 << (rank + RANKS - 1) % RANKS):
            return False
    return True


cdef inline void prepare_end(
    End* end, const Deal* deal, const Spot* spot, bint backward
) noexcept nogil:
    cdef const Game* game = deal.game
    cdef int place, other
    end.backward = backward
    for other in range(RANKS):
        end.takes[other] = game.goes_on[other] if backward else game.takes[other]
    end.last_ranks = game.takes[spot.top] if backward else ALL_RANKS
    for place in range(game.places):
        end.above[place] = (game.below[place] if backward else game.above[place]) & spot.left
        end.below[place] = (game.above[place] if backward else game.below[place]) & spot.left
        end.buries[place] = game.buries[place]
    if backward:
        for place in range(game.places):
            end.buries[place] = 0
            other = place
            while end.below[other]:
                other = lowest_bit(end.below[other])
                end.buries[place] += 1
    end.lone = lone_places(end.below, spot.left)
    end.free = uncovered(end.above, spot.left, spot.left)


cdef inline Node without(const Tour* tour, const Node* node, int place) noexcept nogil:
    cdef const End* end = tour.end
    cdef Node after = node[0]
    cdef u64 same_rank = tour.deal.of_rank[tour.deal.rank[place]]
    after.top = tour.deal.rank[place]
    after.cards -= 1
    after.left ^= bit(place)
    after.free ^= bit(place) | uncovered(end.above, end.below[place], after.left)
    after.key = key_after(node.key, place, end.lone & same_rank)
    after.ranks ^= (not after.left & same_rank) << after.top
    after.ends &= ~((not after.left & same_rank & end.lone) << after.top)
    return after


cdef inline u64 memo_key(const Tour* tour, const Node* node) noexcept nogil:
    return node.key << 6 | <u64>((node.top + 1) << 2 | tour.end.backward << 1 | tour.must_clear)


cdef inline void record_line(Tour* tour, const Node* node) noexcept nogil:
    cdef Answer* answer = tour.answer
    cdef int i, total = answer.best + answer.length
    answer.best = tour.may_leave if tour.end.backward else node.cards
    answer.length = total - answer.best
    if tour.end.backward:
        memcpy(answer.order, tour.order, answer.length)
    else:
        for i in range(answer.length):
            answer.order[i] = tour.order[total - 1 - i]


cdef inline u64 next_cards(const Tour* tour, const Node* node, int edge, int rank) noexcept nogil:
    cdef u64 places = node.free & tour.deal.of_rank[rank]
    cdef u64 covering = places & ~tour.end.lone
    cdef u64 allowed = tour.end.takes[node.top] >> rank & node.edges >> edge & 1
    # A card that frees another is never worse than a lone card of its rank.
    return (covering if covering else places & -places) & -allowed


cdef inline int add_choices(
    const Tour* tour, const Node* node, int edge, u64 places, int* choices, int count
) noexcept nogil:
    """Keep `choices` sorted, the most promising last: merit << 16 | edge << 8 | place."""
    cdef const Deal* deal = tour.deal
    cdef u64 under
    cdef int place, choice, i
    while places:
        place = lowest_bit(places)
        places &= places - 1
        if tour.must_clear:
            choice = 2 * (tour.circuit.typical[edge] - tour.circuit.used[edge] + 2)
        else:
            choice = 2 * count_bits(node.left & deal.of_rank[deal.rank[place]])
        under = tour.end.below[place]
        choice += tour.end.buries[place]
        choice += under != 0 and not node.free & deal.of_rank[deal.rank[lowest_bit(under)]]
        choice = choice << 16 | edge << 8 | place
        i = count
        count += 1
        while i and choices[i - 1] > choice:
            choices[i] = choices[i - 1]
            i -= 1
        choices[i] = choice
    return count


cdef inline u64 under_rank(const Tour* tour, u64 left, int rank) noexcept nogil:
    cdef u64 under = 0, places = left & tour.deal.of_rank[rank] & ~tour.end.lone
    while places:
        under |= tour.end.below[lowest_bit(places)]
        places &= places - 1
    return under


cdef inline Outcome cross(Tour* tour, const Node* node, int edge, Node* after) noexcept nogil:
    """Explore `after`, which lies across `edge`, unless that breaks the circuit."""
    cdef Circuit* circuit = &tour.circuit
    cdef Outcome outcome = EXHAUSTED
    cdef u64 under_before = circuit.under[after.top]
    prefetch(bucket_of(&tour.failed, memo_key(tour, after)))
    after.ends &= circuit.wanting[edge]
    count_crossing(circuit, edge, 1)
    if after.ends == node.ends:
        after.edges ^= (not circuit.wanting[edge] & after.ends) << edge
    else:
        after.edges = edges_wanted(circuit, after.ends)
    circuit.under[after.top] = under_rank(tour, after.left, after.top)
    if can_be_walked(circuit, after.edges, after.ranks, after.top, after.ends):
        outcome = explore(tour, after)
    circuit.under[after.top] = under_before
    count_crossing(circuit, edge, -1)
    return outcome


cdef inline Outcome explore(Tour* tour, const Node* node) noexcept nogil:
    cdef int lower = node.top - 1 if node.top else RANKS - 1
    cdef u64 down = next_cards(tour, node, lower, lower)
    cdef u64 up = next_cards(tour, node, node.top, 0 if node.top == RANKS - 1 else node.top + 1)
    cdef int choices[8]
    cdef int i
    cdef Node after
    cdef Outcome outcome = EXHAUSTED
    if node.cards <= (0 if tour.must_clear else tour.may_leave):
        record_line(tour, node)
        return FOUND
    if not tour.end.backward and node.cards < tour.answer.best:
        record_line(tour, node)
    if not down | up or stage_of(&tour.failed, memo_key(tour, node)) >= 0:
        return EXHAUSTED
    tour.allowance -= 1
    if tour.allowance < 0 or not keep_going(tour.meter, 1):
        return PAUSED
    i = add_choices(tour, node, lower, down, choices, 0)
    i = add_choices(tour, node, node.top, up, choices, i)
    while i and outcome == EXHAUSTED:
        i -= 1
        after = without(tour, node, choices[i] & 255)
        tour.order[after.cards] = choices[i] & 255
        if tour.must_clear:
            outcome = cross(tour, node, choices[i] >> 8 & 255, &after)
        else:
            outcome = explore(tour, &after)
    if outcome == EXHAUSTED:
        remember(&tour.failed, memo_key(tour, node), 0)
    return outcome


cdef inline Outcome begin_run(Tour* tour, Node node) noexcept nogil:
    cdef int cards[RANKS]
    cdef int rank
    if not node.cards and not tour.end.last_ranks >> node.top & 1:
        return EXHAUSTED
    if stage_of(&tour.failed, memo_key(tour, &node)) >= 0:
        return EXHAUSTED
    if tour.must_clear:
        for rank in range(RANKS):
            cards[rank] = count_bits(node.left & tour.deal.of_rank[rank])
        node.ends = plan_circuit(&tour.circuit, cards, node.top, node.ends)
        node.edges = edges_wanted(&tour.circuit, node.ends)
        for rank in range(RANKS):
            tour.circuit.places[rank] = tour.deal.of_rank[rank]
            tour.circuit.under[rank] = under_rank(tour, node.left, rank)
    return explore(tour, &node)


cdef inline Outcome open_run(Tour* tour, const Node* node, int aside, u64 barred) noexcept nogil:
    """Set `aside` cards aside, none of them `barred`, and then start the run with any card."""
    cdef u64 places = node.free & ~barred if aside else node.free
    cdef Outcome outcome = EXHAUSTED
    cdef Node after
    cdef int place
    while places and outcome == EXHAUSTED:
        # Starting somewhere else each time keeps one hopeless opening from taking every turn.
        place = random_below(&tour.random, PACK)
        place = place + lowest_bit(places >> place) if places >> place else lowest_bit(places)
        places ^= bit(place)
        tour.allowance -= 1
        if tour.allowance < 0 or not keep_going(tour.meter, 1):
            return PAUSED
        after = without(tour, node, place)
        tour.order[after.cards] = place
        outcome = open_run(tour, &after, aside - 1, barred) if aside else begin_run(tour, after)
        barred |= bit(place)
    return outcome


cdef inline Outcome search_from(
    Tour* tour, const End* end, const Spot* spot, bint must_clear, long long allowance
) noexcept nogil:
    cdef Node root = Node(
        spot.left, end.free, spot.left, spot.top, count_bits(spot.left), 0, 0, ALL_RANKS
    )
    cdef int rank
    for rank in range(RANKS):
        root.ranks |= ((spot.left & tour.deal.of_rank[rank]) != 0) << rank
        root.ends |= ((end.lone & tour.deal.of_rank[rank]) != 0) << rank
    root.ends &= end.last_ranks
    tour.end = end
    tour.must_clear = must_clear
    tour.allowance = allowance
    if end.backward or spot.top == EMPTY_PILE:
        return open_run(tour, &root, tour.may_leave if end.backward else 0, 0)
    return begin_run(tour, root)


cdef inline void search_both_ends(
    Tour* tour, const Spot* spot, const Request* request
) noexcept nogil:
    cdef Answer* answer = tour.answer
    cdef End front, back
    cdef Outcome outcome
    cdef u64 started = tour.meter.work, spent, half_left, forward, allowance = FIRST_ALLOWANCE
    prepare_end(&front, tour.deal, spot, False)
    if search_from(tour, &front, spot, False, min(<u64>FIRST_LOOK, request.budget)) != PAUSED:
        answer.floor = answer.best
        return
    prepare_end(&back, tour.deal, spot, True)
    while answer.floor < answer.best and not tour.meter.halt:
        spent = tour.meter.work - started
        if spent + 2 > request.budget:
            return
        half_left = (request.budget - spent) // 2
        allowance = min(allowance + allowance // 4, half_left)
        tour.may_leave = answer.floor
        if answer.floor:
            forward = min(allowance, half_left // FORWARD_FAVOUR + 1) * FORWARD_FAVOUR
            outcome = search_from(tour, &front, spot, False, min(forward, half_left))
            if outcome == EXHAUSTED:
                answer.floor = answer.best
                return
        else:
            outcome = search_from(tour, &front, spot, True, allowance)
        if outcome == PAUSED:
            outcome = search_from(tour, &back, spot, True, allowance)
        if outcome == EXHAUSTED:
            answer.floor = answer.best if request.goal == VERDICT else answer.floor + 1
            allowance = max(allowance // 4, <u64>FIRST_ALLOWANCE)


cdef inline void solve_by_tour(
    const Deal* deal, const Spot* spot, const Request* request, Meter* meter, Answer* answer
) noexcept nogil:
    cdef Tour tour
    tour.deal = deal
    tour.meter = meter
    tour.answer = answer
    tour.may_leave = 0
    tour.random = 0
    answer.best = count_bits(spot.left)
    answer.floor = 0
    if open_memo(&tour.failed, request.memory, meter):
        search_both_ends(&tour, spot, request)
        close_memo(&tour.failed)
