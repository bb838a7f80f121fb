# Is there a line that scores at most a target? The question, as it looks from either end.
#
# Backward, the layout is turned over and the stages are counted from the last. The cards that may
# be left are set aside first, and then the others are taken back.

from garden_golf._kernel.rules.position cimport (
    EMPTY_PILE, MOST_PLACES, MOST_STOCK, RANKS, Deal, Game, Spot, lone_places, uncovered,
)
from garden_golf._kernel.solvers.beams.matching cimport tally_of
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u64


cdef enum:
    NO_STAGE = MOST_STOCK + 2


cdef struct Question:
    const Deal* deal
    const Spot* spot
    bint backward
    u64 above[MOST_PLACES]          # as in Game, among the cards that are left
    u64 below[MOST_PLACES]
    u64 lone                        # the cards that cover nothing
    u64 free                        # at the start
    u64 tally                       # of the cards
    u64 follows[RANKS + 1]          # by top rank, the places that can go next in a run
    u64 better[MOST_PLACES]         # by place, the cards that are never worse to take instead
    u8 buries[MOST_PLACES]

    # What depends on the target.
    int may_leave                   # cards
    int last_stage
    # By stage:
    u64 to_come[NO_STAGE + 1]       # a tally of the pile cards that can still take a card
    u64 can_wait[NO_STAGE + 1]      # forward, the places that go on one of those
    u8 next_run[NO_STAGE + 1][RANKS + 1]  # forward, the first later one whose card takes a rank;
    #                                 backward, the one after the first whose card does


cdef inline void rank_twins(Question* question, const u64* under) noexcept nogil:
    """Of two free cards of a rank, one may go first if all that waits for the other waits for it.
    Under must-play freeing a card can do harm, so this holds only for two that cover nothing."""
    cdef const Deal* deal = question.deal
    cdef u64 twins, places = question.spot.left
    cdef int place, twin
    while places:
        place = lowest_bit(places)
        places &= places - 1
        question.better[place] = 0
        twins = deal.of_rank[deal.rank[place]]
        while twins:
            twin = lowest_bit(twins)
            twins &= twins - 1
            if under[place] & ~under[twin] or deal.game.must_play and under[twin]:
                continue
            if twin < place or under[twin] != under[place]:
                question.better[place] |= bit(twin)


cdef inline void prepare_question(
    Question* question, const Deal* deal, const Spot* spot, bint backward
) noexcept nogil:
    cdef const Game* game = deal.game
    cdef u64 under[MOST_PLACES]
    cdef int place, rank, other
    question.deal, question.spot, question.backward = deal, spot, backward
    for place in range(game.places):
        question.above[place] = (game.below[place] if backward else game.above[place]) & spot.left
        question.below[place] = (game.above[place] if backward else game.below[place]) & spot.left
        under[place] = 0 if backward else game.under[place]
        for other in range(game.places if backward else 0):
            under[place] |= (game.under[other] >> place & 1) << other & spot.left
        question.buries[place] = count_bits(under[place])
    question.lone = lone_places(question.below, spot.left)
    question.free = uncovered(question.above, spot.left, spot.left)
    rank_twins(question, under)
    question.tally = 0
    for rank in range(RANKS + 1):
        question.tally += count_bits(deal.of_rank[rank]) * tally_of(rank)
        question.follows[rank] = 0 if backward else deal.fitting[rank]
        for other in range(RANKS + 1 if backward else 0):
            if game.goes_on[rank] >> other & 1:
                question.follows[rank] |= deal.of_rank[other]
    question.follows[<int>EMPTY_PILE] = spot.left if backward else deal.fitting[<int>EMPTY_PILE]


cdef inline void set_target(Question* question, int target) noexcept nogil:
    """The target is a score that some ending has."""
    cdef const Deal* deal = question.deal
    cdef int rank, stage, pile, drawn, last = deal.stock_size + min(target, 0)
    cdef bint backward = question.backward
    question.may_leave, question.last_stage = max(target, 0), last
    cdef int end = last + backward
    question.to_come[end] = question.can_wait[end] = 0
    for rank in range(RANKS + 1):
        question.next_run[end][rank] = NO_STAGE
    for stage in range(end - 1, -1, -1):
        drawn = last - stage if backward else stage + 1
        pile = deal.stock[drawn - 1] if drawn else question.spot.top
        question.to_come[stage] = question.to_come[stage + 1] + tally_of(pile)
        question.can_wait[stage] = question.can_wait[stage + 1] | deal.fitting[pile]
        for rank in range(RANKS + 1):
            question.next_run[stage][rank] = (
                stage + 1 if deal.game.takes[pile] >> rank & 1
                else question.next_run[stage + 1][rank]
            )
