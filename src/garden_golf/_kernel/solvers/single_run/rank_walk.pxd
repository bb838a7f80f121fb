# What it takes to play every remaining card in one run, counting ranks only.
#
# Ranks lie on a circle, and edge e joins rank e to the next. A run enters and leaves each card,
# so the uses of a rank's two edges add up to twice its cards, give or take the run's two ends.
# The circle is odd, so those 13 equations have one solution for each choice of last rank.
# A run is hopeless once it has overused an edge, or cut itself off from a rank, for every choice.
# And once the circle is broken, an edge with one use left is a point of no return: no card beyond
# it may lie on a card on this side.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport ALL_RANKS, RANKS
from garden_golf._kernel.support.bits cimport highest_bit, lowest_bit, u16, u64


cdef enum:
    MOST_USES = 9           # four cards on each side of an edge, and the top card


cdef struct RankWalk:
    u16 ends_using[RANKS][MOST_USES + 3]    # last ranks that use an edge at least so often
    int typical[RANKS]                      # an edge's uses, for one of the last ranks
    int used[RANKS]                         # and its uses so far
    u16 wanting[RANKS]                      # last ranks that need the edge again
    u64 places[RANKS]                       # each rank's cards, gone or not
    u64 under[RANKS]                        # what those still there lie on


cdef inline int plan_walk(
    RankWalk* walk, const int* cards, int top, int ends
) noexcept nogil:
    """Start from `top` with `cards` of each rank to play; return which of `ends` may be last."""
    cdef int degree[RANKS]
    cdef int uses[RANKS]
    cdef int end, rank, times, alternating, crossing, lowest, possible = 0
    memset(walk, 0, sizeof(RankWalk))
    for end in range(RANKS):
        if not ends >> end & 1:
            continue
        alternating = lowest = 0
        for rank in range(RANKS):
            degree[rank] = 2 * cards[rank] + (rank == top) - (rank == end)
            alternating += -degree[rank] if rank & 1 else degree[rank]
        crossing = alternating // 2  # of edge 12, from which each edge gives the next
        for rank in range(RANKS):
            crossing = degree[rank] - crossing
            uses[rank] = crossing
            lowest = min(lowest, crossing)
        if lowest < 0:
            continue
        possible |= 1 << end
        for rank in range(RANKS):
            walk.typical[rank] = uses[rank]
            for times in range(uses[rank] + 1):
                walk.ends_using[rank][times] |= 1 << end
            walk.wanting[rank] = walk.ends_using[rank][1]
    return possible


cdef inline void count_crossing(RankWalk* walk, int edge, int change) noexcept nogil:
    walk.used[edge] += change
    walk.wanting[edge] = walk.ends_using[edge][walk.used[edge] + 1]


cdef inline int edges_wanted(const RankWalk* walk, int ends) noexcept nogil:
    cdef int edge, edges = 0
    for edge in range(RANKS):
        edges |= ((walk.wanting[edge] & ends) != 0) << edge
    return edges


cdef inline int turned(int ranks, int top) noexcept nogil:
    return (ranks >> top | ranks << (RANKS - top)) & ALL_RANKS


cdef inline bint can_be_walked(
    const RankWalk* walk, int edges, int ranks, int top, int ends
) noexcept nogil:
    """Might the cards of `ranks` all be played from `top`, along `edges`?"""
    cdef int gaps = ~turned(edges, top) & ALL_RANKS
    if not gaps:
        return True
    cdef int above = lowest_bit(gaps), below = RANKS - 1 - highest_bit(gaps)
    if turned(ranks, top) & ((1 << (RANKS - below)) - (2 << above)):
        return False
    return not (
        is_trapped(walk, top + above, -1, above, ends)
        or is_trapped(walk, top - below, 1, below, ends)
    )


cdef inline bint is_trapped(
    const RankWalk* walk, int farthest, int step, int count, int ends
) noexcept nogil:
    """Look at `count` edges, from rank `farthest` back towards the top card."""
    cdef u64 beyond = 0, under = 0
    cdef int edge, inward, rank = (farthest + RANKS) % RANKS
    for _ in range(count):
        beyond |= walk.places[rank]
        under |= walk.under[rank]
        inward = rank + step
        inward = 0 if inward == RANKS else RANKS - 1 if inward < 0 else inward
        edge = rank if step > 0 else inward
        if (under & ~beyond != 0) & (not walk.ends_using[edge][walk.used[edge] + 2] & ends):
            return True
        rank = inward
    return False
