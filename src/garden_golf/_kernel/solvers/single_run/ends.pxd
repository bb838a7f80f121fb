# A table with no stock, as seen from either end of its one run. Backward, it is turned over.

from garden_golf._kernel.rules.position cimport (
    ALL_RANKS, PACK, RANKS, Deal, Game, Spot, lone_places, uncovered,
)
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u16, u64


cdef struct End:
    u64 above[PACK]     # as in Game, among the cards that are left
    u64 below[PACK]
    u8 buries[PACK]
    u16 takes[RANKS]
    u64 lone            # the cards that cover nothing
    u64 free            # at the start
    int last_ranks      # those that may finish the run
    bint backward


cdef inline int ranks_among(const Deal* deal, u64 places) noexcept nogil:
    cdef int rank, ranks = 0
    for rank in range(RANKS):
        ranks |= ((places & deal.of_rank[rank]) != 0) << rank
    return ranks


cdef inline u64 worth_playing(u64 free_of_one_rank, u64 lone) noexcept nogil:
    """A card that frees another is never worse than a lone one, and lone ones are alike."""
    cdef u64 covering = free_of_one_rank & ~lone
    cdef u64 first = free_of_one_rank & -free_of_one_rank
    return covering if covering else first


cdef inline void prepare_end(
    End* end, const Deal* deal, const Spot* spot, bint backward
) noexcept nogil:
    cdef const Game* game = deal.game
    cdef int place, rank, under
    end.backward = backward
    for rank in range(RANKS):
        end.takes[rank] = game.goes_on[rank] if backward else game.takes[rank]
    end.last_ranks = game.takes[spot.top] if backward else ALL_RANKS
    for place in range(game.places):
        end.above[place] = (game.below[place] if backward else game.above[place]) & spot.left
        end.below[place] = (game.above[place] if backward else game.below[place]) & spot.left
        end.buries[place] = game.buries[place]
    if backward:
        for place in range(game.places):
            end.buries[place] = 0
            under = place
            while end.below[under]:
                under = lowest_bit(end.below[under])
                end.buries[place] += 1
    end.lone = lone_places(end.below, spot.left)
    end.free = uncovered(end.above, spot.left, spot.left)
