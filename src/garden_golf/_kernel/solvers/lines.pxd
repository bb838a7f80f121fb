# What a solver is asked and what it answers, and the step from its answer to a line of moves.
#
# A solver names only the order in which table cards go. Playing each as soon as it fits is
# never worse than playing it later, so the draws follow from the order.

from libc.string cimport memmove

from garden_golf._kernel.rules.position cimport (
    DRAW, MOST_PLACES, Deal, Spot, draw, legal_moves, make_move, play, plays, score,
)
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u64


cdef enum Goal:
    VERDICT = 0     # the score need only be right about whether the table clears
    BEST_SCORE
    BEST_LINE


cdef struct Request:
    Goal goal
    u64 budget      # work that a search, a beam or a large sweep may do
    u64 memory      # bytes for the sweep's sets, a beam's states or a memo
    bint wide       # use AVX2
    bint plain      # use the depth-first search whatever the shape, as a baseline


cdef struct Answer:
    int best        # the lowest score found
    int floor       # no line scores less; equal to `best` unless the budget ran out
    int length      # of `order`
    u8 order[MOST_PLACES]  # the places that the best line plays


cdef inline bint draw_until_it_fits(const Deal* deal, Spot* spot, int place) noexcept nogil:
    while not plays(deal, spot) >> place & 1:
        if spot.drawn == deal.stock_size:
            return False
        draw(deal, spot)
    return True


cdef inline bint can_finish(
    const Deal* deal, Spot spot, const u8* order, int length, int skipped, int best
) noexcept nogil:
    cdef int i
    for i in range(length):
        if order[i] != skipped:
            if not draw_until_it_fits(deal, &spot, order[i]):
                return False
            play(deal, &spot, order[i])
    return score(deal, &spot) <= best


cdef inline void bring_forward(
    const Deal* deal, const Spot* spot, u8* order, int length, int best
) noexcept nogil:
    """Where the line would draw past a card that fits, play that card if it costs nothing."""
    cdef Spot after
    cdef int i, place
    for i in range(1, length):
        place = order[i]
        if plays(deal, spot) >> place & 1:
            after = spot[0]
            play(deal, &after, place)
            if can_finish(deal, after, order, length, place, best):
                memmove(order + 1, order, i)
                order[0] = place
                return


cdef inline int spell_line(const Deal* deal, Spot spot, Answer* answer, u8* line) noexcept nogil:
    """Write every move to the end of the hole, and return their number."""
    cdef int move, count = 0, done = 0
    cdef u8* order = answer.order
    cdef u64 moves = legal_moves(deal, &spot)
    while moves:
        if done < answer.length:
            if not moves >> order[done] & 1:
                bring_forward(deal, &spot, order + done, answer.length - done, answer.best)
            move = order[done] if moves >> order[done] & 1 else DRAW
            done += move != DRAW
        else:
            move = lowest_bit(moves)
        make_move(deal, &spot, move)
        line[count] = move
        count += 1
        moves = legal_moves(deal, &spot)
    # A search that ran out of budget may have stopped where there was more to play.
    answer.best = score(deal, &spot)
    return count
