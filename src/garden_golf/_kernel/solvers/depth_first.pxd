# The best score of any position, by depth-first search. It is slow, but works in any memory.
#
# A step is "draw until this card fits, and play it". With free drawing, a table met again
# after as many draws or more offers nothing new; with must-play the draws must be equal.

from libc.string cimport memcpy

from garden_golf._kernel.rules.position cimport (
    MOST_PLACES, RANKS, Deal, Spot, draw, key_after, lone_places, may_draw, play, plays, score,
    score_of,
)
from garden_golf._kernel.solvers.lines cimport VERDICT, Answer, Request
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.memo cimport Memo, close_memo, open_memo, remember, stage_of


cdef struct DepthFirst:
    const Deal* deal
    Meter* meter
    Answer* answer
    Memo seen           # tables and top ranks, each with the fewest draws that reached it
    u64 lone            # the cards that cover nothing
    u64 budget          # states that may still be opened
    bint any_clear      # stop at the first line that clears
    u8 order[MOST_PLACES]  # the places played so far


cdef inline bint is_new(DepthFirst* search, const Spot* spot, u64 table_key) noexcept nogil:
    cdef int known, note = spot.top, stage = spot.drawn
    if search.deal.game.must_play:
        note, stage = note + (RANKS + 1) * stage, 0
    known = stage_of(&search.seen, table_key, note)
    if 0 <= known <= stage:
        return False
    remember(&search.seen, table_key, note, stage)
    return True


cdef inline bint is_worth_it(const DepthFirst* search, const Spot* spot) noexcept nogil:
    cdef int stock_left = 0 if search.any_clear else search.deal.stock_size - spot.drawn
    return max(score_of(search.deal.game, 0, stock_left), search.answer.floor) < search.answer.best


cdef inline bint search_on(DepthFirst* search, Spot spot, u64 table_key, int depth) noexcept nogil:
    """False if the search had to stop."""
    cdef const Deal* deal = search.deal
    cdef Spot after
    cdef u64 choices, tried = 0, key
    cdef int place
    if not search.budget or not keep_going(search.meter, 1):
        return False
    search.budget -= 1
    if score(deal, &spot) < search.answer.best:
        search.answer.best = score(deal, &spot)
        search.answer.length = depth
        memcpy(search.answer.order, search.order, depth)
    while True:
        choices = plays(deal, &spot) & ~tried
        tried |= choices
        while choices and is_worth_it(search, &spot):
            place = deepest(deal, choices)
            choices ^= (<u64>1) << place
            after = spot
            play(deal, &after, place)
            key = key_after(table_key, place, search.lone & deal.of_rank[after.top])
            search.order[depth] = place
            if is_new(search, &after, key) and not search_on(search, after, key, depth + 1):
                return False
        if tried == spot.free or not may_draw(deal, &spot):
            return True
        draw(deal, &spot)


cdef inline int deepest(const Deal* deal, u64 places) noexcept nogil:
    cdef int best = lowest_bit(places)
    places &= places - 1
    while places:
        if deal.game.buries[lowest_bit(places)] > deal.game.buries[best]:
            best = lowest_bit(places)
        places &= places - 1
    return best


cdef inline void solve_depth_first(
    const Deal* deal, const Spot* spot, const Request* request, Meter* meter, Answer* answer
) noexcept nogil:
    """Bring the bounds in `answer` together, as far as the budget allows."""
    cdef DepthFirst search
    search.deal = deal
    search.meter = meter
    search.answer = answer
    search.lone = lone_places(deal.game.below, spot.left)
    search.budget = request.budget
    search.any_clear = request.goal == VERDICT
    if open_memo(&search.seen, request.memory, meter):
        if search_on(&search, spot[0], spot.left, 0):
            answer.floor = answer.best
        close_memo(&search.seen)
