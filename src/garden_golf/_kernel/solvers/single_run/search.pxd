# The best score with no stock, as in Black Hole and All in a Row: the hole is one long run.
#
# Ever wider beams look for a clear from both ends in turn, since a deal that is hard from one end
# is often easy from the other. If there is none, they look for the longest run. What outgrows the
# widest beam, or the memory allowed, goes on to a depth-first search.

from garden_golf._kernel.rules.position cimport Deal, Spot
from garden_golf._kernel.solvers.lines cimport VERDICT, Answer, Request
from garden_golf._kernel.solvers.single_run.beam cimport (
    Beam, beam_bytes, most_work, prepare_beam, run_beam,
)
from garden_golf._kernel.solvers.single_run.ends cimport End, prepare_end
from garden_golf._kernel.solvers.single_run.exhaustive cimport search_exhaustively
from garden_golf._kernel.support.bits cimport count_bits, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter


# Tuned on states; they change the time, never the answer.
cdef enum:
    FIRST_CLEARING_WIDTH = 8
    CLEARING_GROWTH = 25    # tenths, from one end's turn to the other's
    FIRST_LONGEST_WIDTH = 64
    LONGEST_GROWTH = 8
    WIDEST = 1 << 17        # Past this, the depth-first search's better cuts are worth their cost.


cdef inline bint may_run(
    u32 width, const Spot* spot, const Request* request, u64 started, const Meter* meter
) noexcept nogil:
    if meter.halt or width > WIDEST or beam_bytes(width) > request.memory:
        return False
    return meter.work - started + most_work(width, count_bits(spot.left)) <= request.budget


cdef inline void solve_single_run(
    const Deal* deal, const Spot* spot, const Request* request, Meter* meter, Answer* answer
) noexcept nogil:
    cdef End ends[2]
    cdef Beam beams[2]
    cdef u64 started = meter.work
    cdef u32 width = FIRST_CLEARING_WIDTH
    cdef int side, turn = 0
    answer.best, answer.floor = count_bits(spot.left), 0
    for side in range(2):
        prepare_end(&ends[side], deal, spot, side)
        prepare_beam(&beams[side], deal, &ends[side], spot.left)
    while answer.floor == 0 < answer.best and may_run(width, spot, request, started, meter):
        if run_beam(&beams[turn % 2], spot, width, True, meter, answer) and answer.best:
            answer.floor = answer.best if request.goal == VERDICT else 1
        turn += 1
        width = width * CLEARING_GROWTH // 10
    width = FIRST_LONGEST_WIDTH
    while 0 < answer.floor < answer.best and may_run(width, spot, request, started, meter):
        if run_beam(&beams[0], spot, width, False, meter, answer):
            answer.floor = answer.best
        width *= LONGEST_GROWTH
    if answer.floor < answer.best and not meter.halt:
        search_exhaustively(deal, spot, ends, request, started, meter, answer)
