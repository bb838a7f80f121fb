# Ever wider beams ask for a line that beats the best so far, until one has seen them all.
#
# A table that is hard from one end is often easy from the other: two cards on one make many tables
# forward, and few backward. So the end whose last beam was full at fewer levels has the next turn.
# That can mislead, so the other end is not left too far behind.

from garden_golf._kernel.rules.position cimport Deal, Game, Spot
from garden_golf._kernel.solvers.beams.beam cimport TargetBeam, run_target_beam, target_beam_bytes
from garden_golf._kernel.solvers.beams.matching cimport prepare_matching
from garden_golf._kernel.solvers.beams.question cimport Question, prepare_question, set_target
from garden_golf._kernel.solvers.lines cimport BEST_SCORE, VERDICT, Answer, Request
from garden_golf._kernel.support.bits cimport u32, u64
from garden_golf._kernel.support.interrupts cimport Meter


# Tuned on steps; they change the time, never the answer.
cdef enum:
    FIRST_WIDTH = 32
    WIDTH_GROWTH = 6
    BOTH_ENDS_FROM = 1000   # a width
    MOST_LAG = 36           # how many times narrower one end's beams may be than the other's
    FLOOR_WIDTH = 1000      # of the beams that raise the floor when the best is out of reach,
    FLOOR_SHARE = 16        # with one part in this many of the budget
    RELAXED_FROM = 7000     # the width past which must-play takes a floor from free drawing
    WIDEST_BEAM = 1 << 25   # so that a step fits in its word


# Fitted to large tables; they decide when bounds will have to do.
cdef enum:
    LEAST_TRY = 1_500_000   # work
    DOUBLING_LEVELS = 5     # A proof takes twice as long for every so many levels that were full,
    PROOF_PART = 6          # from one part in this many of that beam's work.
    DEPTH_FIRST_COST = 4    # Where the widest beams fail, it needs over so many times their work.


cdef inline u32 widest_in(u64 memory) noexcept nogil:
    cdef u32 width = 0, more = WIDEST_BEAM >> 1
    while more:
        width += more * (target_beam_bytes(width + more) <= memory)
        more >>= 1
    return width


cdef inline bint may_go_on(const TargetBeam* beam) noexcept nogil:
    if beam.answer.floor == beam.answer.best or beam.meter.halt:
        return False
    return beam.meter.work < beam.last_work


cdef inline u64 spent(const TargetBeam* beam) noexcept nogil:
    return beam.meter.work - beam.first_work


cdef inline bint is_hopeless(const TargetBeam* beam, u64 started) noexcept nogil:
    """Going by the last beam, would one that sees every line take more work than is left?"""
    cdef u64 work = beam.meter.work
    cdef u64 proof = (work - started) // PROOF_PART << beam.full_levels // DOUBLING_LEVELS
    return spent(beam) > LEAST_TRY and work + proof > beam.last_work


cdef inline bint lower_best(
    TargetBeam* beam, Question* questions, u32 widest, bint any_clear
) noexcept nogil:
    """False if a proof is out of reach. `questions` are forward and backward; must-play has only
    the first."""
    cdef const Deal* deal = questions.deal
    cdef Answer* answer = beam.answer
    cdef int full_levels[2]     # of each end's last beam,
    cdef u32 widths[2]          # and its width
    cdef u32 width = min(<u32>FIRST_WIDTH, widest)
    cdef u64 started
    cdef int before, behind, backward = 0, last_turns = 1 if deal.game.must_play else 2
    widths[0] = widths[1] = 0
    while may_go_on(beam):
        before, started = answer.best, beam.meter.work
        set_target(&questions[backward], 0 if any_clear else before - 1)
        run_target_beam(beam, &questions[backward], width)
        # Backward, a line that meets the target need not be the best that does.
        if not beam.full_levels and not (backward and answer.best < before):
            answer.floor = answer.best
        if any_clear and answer.best <= 0:
            answer.floor = answer.best
        if answer.best < before:
            continue
        if width >= widths[not backward] and is_hopeless(beam, started):
            return False
        widths[backward], full_levels[backward] = width, beam.full_levels
        behind = widths[1] < widths[0]
        if width == widest:
            last_turns -= 1
            if not last_turns:
                return beam.meter.work + DEPTH_FIRST_COST * spent(beam) < beam.last_work
            backward = not backward
        elif width < BOTH_ENDS_FROM or deal.game.must_play:
            width = min(width * WIDTH_GROWTH, widest)
        elif not widths[1]:
            backward = True
        elif widths[behind] <= widths[not behind] // MOST_LAG:
            backward, width = behind, widths[behind] * WIDTH_GROWTH
        else:
            backward = full_levels[1] < full_levels[0]
            width = min(widths[not behind] * WIDTH_GROWTH, widest)
    return True


cdef inline void raise_floor(TargetBeam* beam, Question* question, u32 width) noexcept nogil:
    while may_go_on(beam):
        set_target(question, beam.answer.floor)
        run_target_beam(beam, question, width)
        if beam.full_levels:
            return
        beam.answer.floor = min(beam.answer.floor + 1, beam.answer.best)


cdef inline void take_floor_from_free_drawing(
    const Deal* deal, const Spot* spot, Request request, Meter* meter, Answer* answer
) noexcept nogil:
    """Free drawing allows every line that must-play does, and has far better cuts."""
    cdef Game free_game = deal.game[0]
    cdef Deal free_deal = deal[0]
    cdef Answer free_answer = answer[0]
    free_game.must_play, free_deal.game = False, &free_game
    request.goal, request.budget = BEST_SCORE, request.budget // 2
    solve_by_beams(&free_deal, spot, &request, meter, &free_answer)
    answer.floor = free_answer.floor


cdef inline bint solve_by_beams(
    const Deal* deal, const Spot* spot, const Request* request, Meter* meter, Answer* answer
) noexcept nogil:
    """Bring the bounds in `answer` together, as far as the budget and the memory allow. False if
    the rest of the budget would be of no use."""
    cdef TargetBeam beam
    cdef Question questions[2]
    cdef u64 last_work = meter.work + request.budget
    cdef u32 widest = widest_in(request.memory)
    cdef int backward
    if not widest:
        return True
    beam.meter, beam.answer, beam.wide = meter, answer, request.wide
    prepare_matching(&beam.matching, deal, spot)
    for backward in range(2):
        prepare_question(&questions[backward], deal, spot, backward)
    beam.first_work, beam.last_work = meter.work, last_work - request.budget // FLOOR_SHARE
    if deal.game.must_play and widest > RELAXED_FROM:
        lower_best(&beam, questions, RELAXED_FROM, request.goal == VERDICT)
        if may_go_on(&beam):
            take_floor_from_free_drawing(deal, spot, request[0], meter, answer)
    cdef bint has_hope = lower_best(&beam, questions, widest, request.goal == VERDICT)
    beam.last_work = last_work
    raise_floor(&beam, questions, min(<u32>FLOOR_WIDTH, widest))
    return has_hope
