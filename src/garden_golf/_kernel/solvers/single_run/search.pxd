# The best score with no stock, as in Black Hole and All in a Row: the hole is one long run.
#
# Two beams look for a clear from both ends in turn, since a deal that is hard from one end is often
# easy from the other. If there is none, the forward beam goes on for the longest run. What outgrows
# the memory allowed goes on to a depth-first search.

from garden_golf._kernel.rules.position cimport Deal, Spot
from garden_golf._kernel.solvers.lines cimport VERDICT, Answer, Request
from garden_golf._kernel.solvers.single_run.beam cimport (
    Beam, give_up_clearing, make_pass, open_beam,
)
from garden_golf._kernel.solvers.single_run.ends cimport End, prepare_end
from garden_golf._kernel.solvers.single_run.exhaustive cimport search_exhaustively
from garden_golf._kernel.solvers.single_run.pool cimport Pool, free_pool, open_pool
from garden_golf._kernel.support.bits cimport count_bits, u64
from garden_golf._kernel.support.interrupts cimport Meter
from garden_golf._kernel.support.platform cimport dispatch


cdef inline u64 effort(const Beam* beam) noexcept nogil:
    """The beam with less has the next turn. One that is nearly done counts for little."""
    if beam.stopped:
        return ~(<u64>0)
    return <u64>beam.pool.searched * beam.unfinished * beam.unfinished


cdef inline void solve_single_run(
    Pool* pools, const Deal* deal, const Spot* spot, const Request* request, Meter* meter,
    Answer* answer,
) noexcept nogil:
    """For at most PACK places, with cards from one pack. `pools` are two."""
    cdef End ends[2]
    cdef Beam beams[2]
    cdef Beam* beam
    cdef u64 started = meter.work
    cdef int backward
    answer.best, answer.floor = count_bits(spot.left), 0
    for backward in range(2):
        beam = &beams[backward]
        beam.pool, beam.meter, beam.answer = &pools[backward], meter, answer
        beam.last_work = started + request.budget
        prepare_end(&ends[backward], deal, spot, backward)
        open_pool(beam.pool, request.memory // 5 * (1 if backward else 4))
        open_beam(beam, deal, &ends[backward], spot)
    while answer.floor == 0 < answer.best and not (beams[0].stopped and beams[1].stopped):
        backward = effort(&beams[1]) < effort(&beams[0])
        dispatch(make_pass, &beams[backward], request.wide)
        if not beams[backward].unfinished and answer.best:
            answer.floor = answer.best if request.goal == VERDICT else 1
    if 0 < answer.floor < answer.best:
        give_up_clearing(beams)
    while 0 < answer.floor < answer.best and not beams.stopped:
        dispatch(make_pass, beams, request.wide)
        if not beams.unfinished:
            answer.floor = answer.best
    if answer.floor < answer.best and not meter.halt:
        for backward in range(2):
            free_pool(&pools[backward])
        search_exhaustively(deal, spot, ends, request, started, meter, answer)
