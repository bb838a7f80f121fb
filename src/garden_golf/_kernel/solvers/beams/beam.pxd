# One question, searched a card at a time from many states at once.
#
# A state is a table and its top rank, at the earliest stage that reaches it. A step is "draw until
# this card fits, and play it". Most steps are cut, since the matching shows that they cannot meet
# the target. The states of most merit go first, until the next level is full. A beam that was
# never full has seen every line.

from libc.string cimport memcpy, memset

from garden_golf._kernel.rules.position cimport (
    EMPTY_PILE, MOST_PLACES, NO_CARD, Deal, Spot, key_after, play, score, uncovered,
)
from garden_golf._kernel.solvers.beams.matching cimport (
    MOST_CASES, Matching, count_unmatched, tally_of,
)
from garden_golf._kernel.solvers.beams.question cimport NO_STAGE, Question
from garden_golf._kernel.solvers.lines cimport Answer, draw_until_it_fits
from garden_golf._kernel.support.bits cimport (
    bit, count_bits, highest_bit, i16, lowest_bit, scatter, u8, u32, u64,
)
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.platform cimport allocate, dispatch, prefetch, release


cdef enum:
    STEP_BITS = 6           # A step is the number of a state << STEP_BITS | a place.
    SLOTS_A_NODE = 4        # in the table that merges equal states, at least
    FULL_LEVELS = 16        # A wide beam has history for so many; few are ever full.
    LEAST_HISTORY = 1 << 20
    MERITS = 256            # Those further than this behind the best count as equal.
    STEPS_A_UNIT = 8        # of work
    CACHED_WIDTH = 100_000  # A fuller level's steps take twice as long, and count so.
    # Tuned: a card dug out has a merit of 1.
    DRAW_MERIT = -16
    FREEING_MERIT = 4


cdef struct BeamNode:
    u64 key             # as in `key_after`
    u64 free
    u64 tally           # of the cards left
    u32 step            # that led here
    u8 top
    u8 stage
    i16 merit


cdef struct TargetBeam:
    const Question* question
    Meter* meter
    Answer* answer
    bint wide
    u64 first_work
    u64 last_work                   # at which to stop

    Matching matching               # a case for each step in hand
    u32 steps[MOST_CASES]
    u8 stages[MOST_CASES]

    u32 width                       # A level is full with so many states.
    int level                       # the cards gone in the states in hand
    BeamNode* nodes
    BeamNode* children
    u32 size                        # of `nodes`
    u32 born                        # of `children`
    u32* slots                      # a hash table of children; a stale entry does no harm
    int slot_bits
    u32* history                    # level after level, the step to each state that went on
    u32 level_at[MOST_PLACES + 1]
    int full_levels                 # those at which a state was dropped


cdef inline void list_plays_on(TargetBeam* beam, u32 number) noexcept nogil:
    cdef const Question* question = beam.question
    cdef const Deal* deal = question.deal
    cdef BeamNode node = beam.nodes[number]
    cdef u64 places, fitting, can_wait = question.can_wait[node.stage]
    cdef int place, rank, stage, count = beam.matching.count
    if deal.game.must_play:
        can_wait = 0
        while node.stage < question.last_stage and not node.free & deal.fitting[node.top]:
            node.top = deal.stock[node.stage]
            node.stage += 1
    fitting = question.follows[node.top]
    places = node.free & (fitting | can_wait)
    while places:
        place = lowest_bit(places)
        places &= places - 1
        rank = deal.rank[place]
        stage = question.next_run[node.stage][rank]
        stage += (node.stage - stage) & -<int>(fitting >> place & 1)
        beam.steps[count], beam.stages[count] = number << STEP_BITS | place, stage
        beam.matching.cards[count] = node.tally - tally_of(rank)
        beam.matching.takers[count] = node.tally + question.to_come[stage]
        count += not node.free & question.better[place]
    beam.matching.count = count


cdef inline void list_plays_before(TargetBeam* beam, u32 number, bint aside) noexcept nogil:
    cdef const Question* question = beam.question
    cdef BeamNode node = beam.nodes[number]
    cdef u64 left, fitting = question.follows[node.top]
    cdef int place, stage, count = beam.matching.count
    cdef int next_run = question.next_run[node.stage][node.top]
    cdef u64 places = node.free if next_run <= question.last_stage else node.free & fitting
    while places:
        place = lowest_bit(places)
        places &= places - 1
        stage = next_run + ((node.stage - next_run) & -<int>(fitting >> place & 1))
        left = node.tally - tally_of(question.deal.rank[place])
        beam.steps[count], beam.stages[count] = number << STEP_BITS | place, stage
        beam.matching.cards[count] = 0 if aside else node.tally
        beam.matching.takers[count] = left + question.to_come[stage]
        count += not node.free & question.better[place]
    beam.matching.count = count


cdef inline void take_steps(TargetBeam* beam, bint aside) noexcept nogil:
    """Make the states that the steps in hand lead to, if they may meet the target and are new."""
    cdef const Question* question = beam.question
    cdef const Deal* deal = question.deal
    cdef const BeamNode* node
    cdef BeamNode* child
    cdef BeamNode made[MOST_CASES]
    cdef u32* slots[MOST_CASES]
    cdef u8 cases[MOST_CASES]
    cdef int i, place, rank, note, count = 0
    cdef u64 stage_mask = -deal.game.must_play  # Then earlier is no better, so stages must match.
    cdef int may_lack = 0 if question.backward else question.may_leave
    for i in range(beam.matching.count):
        cases[count] = i
        count += beam.matching.unmatched[i] <= may_lack
    beam.matching.count = 0
    for i in range(count):
        child = &made[i]
        child.step, child.stage = beam.steps[cases[i]], beam.stages[cases[i]]
        node, place = &beam.nodes[child.step >> STEP_BITS], child.step % bit(STEP_BITS)
        rank = deal.rank[place]
        child.top = <int>EMPTY_PILE if aside else rank
        child.key = key_after(node.key, place, question.lone & deal.of_rank[rank])
        child.free = node.free ^ bit(place)
        child.tally = node.tally - tally_of(rank)
        child.merit = node.merit + DRAW_MERIT * (child.stage - node.stage) + question.buries[place]
        child.merit += FREEING_MERIT * (question.buries[place] > 0)
        note = child.top << 6 | child.stage & stage_mask
        slots[i] = beam.slots + scatter(child.key + note * 0xBF58476D1CE4E5B9ULL, beam.slot_bits)
        prefetch(slots[i])
    cdef u32 number, born = beam.born
    cdef bint known, sooner
    for i in range(count):  # with no branch: what is not wanted is written after the last
        beam.children[born].top = NO_CARD
        number = min(slots[i][0], born)
        child = &beam.children[number]
        known = (child.key == made[i].key) & (child.top == made[i].top)
        known &= not (child.stage ^ made[i].stage) & stage_mask
        slots[i][0] = born + (number - born & -<u32>known)
        sooner = known & (made[i].stage < child.stage)
        beam.children[born + (number - born & -<u32>sooner)] = made[i]
        born += not known
    beam.born = born


cdef inline void sort_children(TargetBeam* beam) noexcept nogil:
    """They become the states in hand, those of most merit first."""
    cdef const BeamNode* children = beam.children
    cdef const Question* question = beam.question
    cdef BeamNode* node
    cdef u32 ends[MERITS]
    cdef u32 i
    cdef int lag, most = children[0].merit, least = most
    for i in range(beam.born):
        most, least = max(most, children[i].merit), min(least, children[i].merit)
    cdef int lags = min(most - least + 1, <int>MERITS)
    memset(ends, 0, lags * sizeof(u32))
    for i in range(beam.born):
        ends[min(most - children[i].merit, lags - 1)] += 1
    for lag in range(1, lags):
        ends[lag] += ends[lag - 1]
    for i in range(beam.born):
        lag = min(most - children[i].merit, lags - 1)
        ends[lag] -= 1
        node = &beam.nodes[ends[lag]]
        node[0] = children[i]
        node.free |= uncovered(question.above, question.below[node.step % bit(STEP_BITS)], node.key)
    beam.size = beam.born


cdef inline void offer_line(TargetBeam* beam) noexcept nogil:
    """Answer with the line to the earliest of the states in hand, if that is better."""
    cdef const Question* question = beam.question
    cdef const BeamNode* node
    cdef u8 order[MOST_PLACES]
    cdef Spot spot = question.spot[0]
    cdef u32 i, step = 0
    cdef int level, stage, earliest = NO_STAGE, played = 0, levels = beam.level
    for i in range(beam.size):
        node = &beam.nodes[i]
        stage = question.next_run[node.stage][node.top] - 1 if question.backward else node.stage
        if stage < earliest:
            earliest, step = stage, node.step
    for level in range(levels - 1, -1, -1):
        order[levels - 1 - level if question.backward else level] = step % bit(STEP_BITS)
        step = beam.history[beam.level_at[level] + (step >> STEP_BITS)]
    while played < levels and draw_until_it_fits(question.deal, &spot, order[played]):
        play(question.deal, &spot, order[played])
        played += 1
    if score(question.deal, &spot) < beam.answer.best:
        beam.answer.best, beam.answer.length = score(question.deal, &spot), played
        memcpy(beam.answer.order, order, played)


cdef inline int slot_bits_for(u64 nodes) noexcept nogil:
    return highest_bit(SLOTS_A_NODE * nodes - 1) + 1


cdef inline u64 history_for(u64 width) noexcept nogil:
    return min(MOST_PLACES * (width + MOST_CASES), FULL_LEVELS * width + LEAST_HISTORY)


cdef inline u64 target_beam_bytes(u64 width) noexcept nogil:
    cdef u64 nodes = 2 * (width + MOST_CASES + 1)
    return nodes * sizeof(BeamNode) + (bit(slot_bits_for(width)) + history_for(width)) * sizeof(u32)


cdef inline void step_level "gg_step_level"(void* job, int wide) noexcept nogil:
    cdef TargetBeam* beam = <TargetBeam*>job
    cdef bint aside = beam.question.backward and beam.level < beam.question.may_leave
    cdef u32 width = beam.width, noted = beam.level_at[beam.level]
    cdef u32 number = 0, most = min(beam.size, history_for(width) - noted)
    cdef bint is_slow = most > CACHED_WIDTH
    beam.born = 0
    while number < most and beam.born < width and beam.meter.work < beam.last_work:
        while number < most and beam.matching.count < min(<int>width, MOST_CASES - MOST_PLACES):
            beam.history[noted + number] = beam.nodes[number].step
            if beam.question.backward:
                list_plays_before(beam, number, aside)
            else:
                list_plays_on(beam, number)
            number += 1
        if not keep_going(beam.meter, (beam.matching.count << is_slow) // STEPS_A_UNIT + 1):
            beam.last_work = 0
        count_unmatched(&beam.matching, wide)
        take_steps(beam, aside)
    beam.full_levels += number < beam.size
    beam.level_at[beam.level + 1] = noted + number
    if beam.born:
        sort_children(beam)
        beam.level += 1


cdef inline void follow_levels(TargetBeam* beam) noexcept nogil:
    cdef const Question* question = beam.question
    cdef int cleared_bits = 0, cards = count_bits(question.spot.left)
    cdef int top = <int>EMPTY_PILE if question.backward else question.spot.top
    beam.nodes[0] = BeamNode(question.spot.left, question.free, question.tally, 0, top, 0, 0)
    beam.size = beam.born = 1
    beam.level = beam.level_at[0] = 0
    while beam.born and beam.level < cards:
        beam.slot_bits = slot_bits_for(min(beam.width, 4 * beam.size))
        if beam.slot_bits > cleared_bits:
            cleared_bits = beam.slot_bits
            memset(beam.slots, 0, bit(cleared_bits) * sizeof(u32))
        dispatch(step_level, beam, beam.wide)
    if beam.level == cards or not question.backward:
        offer_line(beam)


cdef inline void run_target_beam(
    TargetBeam* beam, const Question* question, u32 width
) noexcept nogil:
    """Improve the answer if a line turns up."""
    beam.question, beam.width, beam.full_levels = question, width, 0
    beam.nodes = <BeamNode*>allocate(target_beam_bytes(width))
    if not beam.nodes:
        beam.meter.halt, beam.full_levels = NO_MEMORY, 1
        return
    beam.children = beam.nodes + width + MOST_CASES + 1
    beam.slots = <u32*>(beam.children + width + MOST_CASES + 1)
    beam.history = beam.slots + bit(slot_bits_for(width))
    follow_levels(beam)
    release(beam.nodes)
