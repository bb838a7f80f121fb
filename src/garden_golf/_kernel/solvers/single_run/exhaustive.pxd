# One long run, by depth-first search: slower than a beam for each state, but in any memory.
#
# "Can all but k cards be played?" is asked for k = 0, 1, 2... from both ends in turn, with a
# growing allowance, since a deal that is hard from one end is often easy from the other.
# Backward, the layout is turned over: k cards are set aside and all the rest must be played,
# so rank_walk.pxd applies for every k. Forward it applies only for k = 0; without it, a search
# that runs to its end has seen every line and settles the score at once.

from libc.string cimport memcpy

from garden_golf._kernel.rules.position cimport (
    ALL_RANKS, EMPTY_PILE, PACK, RANKS, Deal, Spot, key_after, uncovered,
)
from garden_golf._kernel.solvers.lines cimport VERDICT, Answer, Request
from garden_golf._kernel.solvers.single_run.ends cimport End, ranks_among, worth_playing
from garden_golf._kernel.solvers.single_run.rank_walk cimport (
    RankWalk, can_be_walked, count_crossing, edges_wanted, plan_walk,
)
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u64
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


# Tuned; they change the time, never the answer.
cdef enum:
    FIRST_ALLOWANCE = 200   # states for one turn
    GROWTH = 4              # An allowance grows by one part in this many each turn,
    RESET = 4               # and is divided by this when k goes up.
    FORWARD_FAVOUR = 8      # Once a clear is ruled out, the forward search nearly always wins.
    DEMAND_MERIT = 2        # for each use of its edge, or card of its rank, that is still to come


cdef enum:
    MOST_CHOICES = 8        # four cards of each of two ranks


cdef struct Node:
    u64 left
    u64 free
    u64 key         # as in `key_after`
    int top
    int cards
    int ranks       # those still on the table
    int ends        # those that may be last
    int edges       # those that some choice of last rank still needs


cdef struct RunSearch:
    const Deal* deal
    Meter* meter
    Answer* answer
    const End* end
    Memo failed         # the nodes from which there is no line
    RankWalk walk
    bint must_clear     # every card left in this search must go, so the walk applies
    int may_leave       # k
    long long allowance     # states, for the rest of this turn
    u64 random
    u8 order[PACK]      # indexed by the number of cards left after the play


cdef inline Node without(const RunSearch* search, const Node* node, int place) noexcept nogil:
    cdef const End* end = search.end
    cdef Node after = node[0]
    cdef u64 same_rank = search.deal.of_rank[search.deal.rank[place]]
    after.top = search.deal.rank[place]
    after.cards -= 1
    after.left ^= bit(place)
    after.free ^= bit(place) | uncovered(end.above, end.below[place], after.left)
    after.key = key_after(node.key, place, end.lone & same_rank)
    after.ranks ^= (not after.left & same_rank) << after.top
    after.ends &= ~((not after.left & same_rank & end.lone) << after.top)
    return after


cdef inline int note_of(const RunSearch* search, const Node* node) noexcept nogil:
    return (node.top + 1) << 2 | search.end.backward << 1 | search.must_clear


cdef inline void record_line(RunSearch* search, const Node* node) noexcept nogil:
    cdef Answer* answer = search.answer
    cdef int i, total = answer.best + answer.length
    answer.best = search.may_leave if search.end.backward else node.cards
    answer.length = total - answer.best
    if search.end.backward:
        memcpy(answer.order, search.order, answer.length)
    else:
        for i in range(answer.length):
            answer.order[i] = search.order[total - 1 - i]


cdef inline u64 next_cards(
    const RunSearch* search, const Node* node, int edge, int rank
) noexcept nogil:
    cdef u64 places = node.free & search.deal.of_rank[rank]
    cdef u64 allowed = search.end.takes[node.top] >> rank & node.edges >> edge & 1
    return worth_playing(places, search.end.lone) & -allowed


cdef inline int add_choices(
    const RunSearch* search, const Node* node, int edge, u64 places, int* choices, int count
) noexcept nogil:
    """Keep `choices` sorted, the most promising last: merit << 16 | edge << 8 | place."""
    cdef const Deal* deal = search.deal
    cdef u64 under
    cdef int place, demand, merit, choice, i
    while places:
        place = lowest_bit(places)
        places &= places - 1
        if search.must_clear:
            # Another last rank may use the edge more often, so 2 is added to keep it positive.
            demand = search.walk.typical[edge] - search.walk.used[edge] + 2
        else:
            demand = count_bits(node.left & deal.of_rank[deal.rank[place]])
        under = search.end.below[place]
        merit = DEMAND_MERIT * demand + search.end.buries[place]
        merit += under != 0 and not node.free & deal.of_rank[deal.rank[lowest_bit(under)]]
        choice = merit << 16 | edge << 8 | place
        i = count
        count += 1
        while i and choices[i - 1] > choice:
            choices[i] = choices[i - 1]
            i -= 1
        choices[i] = choice
    return count


cdef inline u64 under_rank(const RunSearch* search, u64 left, int rank) noexcept nogil:
    cdef u64 under = 0, places = left & search.deal.of_rank[rank] & ~search.end.lone
    while places:
        under |= search.end.below[lowest_bit(places)]
        places &= places - 1
    return under


cdef inline Outcome cross(
    RunSearch* search, const Node* node, int edge, Node* after
) noexcept nogil:
    """Explore `after`, which lies across `edge`, unless that breaks the walk."""
    cdef RankWalk* walk = &search.walk
    cdef Outcome outcome = EXHAUSTED
    cdef u64 under_before = walk.under[after.top]
    prefetch(bucket_of(&search.failed, after.key, note_of(search, after)))
    after.ends &= walk.wanting[edge]
    count_crossing(walk, edge, 1)
    if after.ends == node.ends:
        after.edges ^= (not walk.wanting[edge] & after.ends) << edge
    else:
        after.edges = edges_wanted(walk, after.ends)
    walk.under[after.top] = under_rank(search, after.left, after.top)
    if can_be_walked(walk, after.edges, after.ranks, after.top, after.ends):
        outcome = explore(search, after)
    walk.under[after.top] = under_before
    count_crossing(walk, edge, -1)
    return outcome


cdef inline Outcome explore(RunSearch* search, const Node* node) noexcept nogil:
    cdef int lower = node.top - 1 if node.top else RANKS - 1
    cdef u64 down = next_cards(search, node, lower, lower)
    cdef u64 up = next_cards(search, node, node.top, 0 if node.top == RANKS - 1 else node.top + 1)
    cdef int choices[MOST_CHOICES]
    cdef int untried
    cdef Node after
    cdef Outcome outcome = EXHAUSTED
    if node.cards <= (0 if search.must_clear else search.may_leave):
        record_line(search, node)
        return FOUND
    if not search.end.backward and node.cards < search.answer.best:
        record_line(search, node)
    if not down | up or stage_of(&search.failed, node.key, note_of(search, node)) >= 0:
        return EXHAUSTED
    search.allowance -= 1
    if search.allowance < 0 or not keep_going(search.meter, 1):
        return PAUSED
    untried = add_choices(search, node, lower, down, choices, 0)
    untried = add_choices(search, node, node.top, up, choices, untried)
    while untried and outcome == EXHAUSTED:
        untried -= 1
        after = without(search, node, choices[untried] & 255)
        search.order[after.cards] = choices[untried] & 255
        if search.must_clear:
            outcome = cross(search, node, choices[untried] >> 8 & 255, &after)
        else:
            outcome = explore(search, &after)
    if outcome == EXHAUSTED:
        remember(&search.failed, node.key, note_of(search, node), 0)
    return outcome


cdef inline Outcome begin_run(RunSearch* search, Node node) noexcept nogil:
    cdef int cards[RANKS]
    cdef int rank
    if not node.cards and not search.end.last_ranks >> node.top & 1:
        return EXHAUSTED
    if stage_of(&search.failed, node.key, note_of(search, &node)) >= 0:
        return EXHAUSTED
    if search.must_clear:
        for rank in range(RANKS):
            cards[rank] = count_bits(node.left & search.deal.of_rank[rank])
        node.ends = plan_walk(&search.walk, cards, node.top, node.ends)
        node.edges = edges_wanted(&search.walk, node.ends)
        for rank in range(RANKS):
            search.walk.places[rank] = search.deal.of_rank[rank]
            search.walk.under[rank] = under_rank(search, node.left, rank)
    return explore(search, &node)


cdef inline Outcome open_run(
    RunSearch* search, const Node* node, int aside, u64 barred
) noexcept nogil:
    """Set `aside` cards aside, none of them `barred`, and then start the run with any card."""
    cdef u64 places = node.free & ~barred if aside else node.free
    cdef Outcome outcome = EXHAUSTED
    cdef Node after
    cdef int offset, place
    while places and outcome == EXHAUSTED:
        # Starting somewhere else each time keeps one hopeless opening from taking every turn.
        offset = random_below(&search.random, PACK)
        place = offset + lowest_bit(places >> offset) if places >> offset else lowest_bit(places)
        places ^= bit(place)
        search.allowance -= 1
        if search.allowance < 0 or not keep_going(search.meter, 1):
            return PAUSED
        after = without(search, node, place)
        search.order[after.cards] = place
        outcome = open_run(search, &after, aside - 1, barred) if aside else begin_run(search, after)
        barred |= bit(place)
    return outcome


cdef inline Outcome search_from(
    RunSearch* search, const End* end, const Spot* spot, bint must_clear, long long allowance
) noexcept nogil:
    cdef Node root = Node(
        spot.left, end.free, spot.left, spot.top, count_bits(spot.left), 0, 0, ALL_RANKS
    )
    root.ranks = ranks_among(search.deal, spot.left)
    root.ends = ranks_among(search.deal, end.lone) & end.last_ranks
    search.end = end
    search.must_clear = must_clear
    search.allowance = allowance
    if end.backward or spot.top == EMPTY_PILE:
        return open_run(search, &root, search.may_leave if end.backward else 0, 0)
    return begin_run(search, root)


cdef inline void search_both_ends(
    RunSearch* search, const Spot* spot, const End* ends, const Request* request, u64 started
) noexcept nogil:
    cdef Answer* answer = search.answer
    cdef Outcome outcome
    cdef u64 spent, half_left, forward, allowance = FIRST_ALLOWANCE
    while answer.floor < answer.best and not search.meter.halt:
        spent = search.meter.work - started
        if spent + 2 > request.budget:
            return
        half_left = (request.budget - spent) // 2
        allowance = min(allowance + allowance // GROWTH, half_left)
        search.may_leave = answer.floor
        if answer.floor:
            forward = min(allowance, half_left // FORWARD_FAVOUR + 1) * FORWARD_FAVOUR
            outcome = search_from(search, &ends[0], spot, False, min(forward, half_left))
            if outcome == EXHAUSTED:
                answer.floor = answer.best
                return
        else:
            outcome = search_from(search, &ends[0], spot, True, allowance)
        if outcome == PAUSED:
            outcome = search_from(search, &ends[1], spot, True, allowance)
        if outcome == EXHAUSTED:
            answer.floor = answer.best if request.goal == VERDICT else answer.floor + 1
            allowance = max(allowance // RESET, <u64>FIRST_ALLOWANCE)


cdef inline void search_exhaustively(
    const Deal* deal, const Spot* spot, const End* ends, const Request* request, u64 started,
    Meter* meter, Answer* answer,
) noexcept nogil:
    """Close the gap in `answer`. `ends` is forward, then backward; work began at `started`."""
    cdef RunSearch search
    search.deal, search.meter, search.answer, search.random = deal, meter, answer, 0
    if open_memo(&search.failed, request.memory, meter):
        search_both_ends(&search, spot, ends, request, started)
        close_memo(&search.failed)
