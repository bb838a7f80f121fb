# The states of one long run, and what each card does to them, in a form that needs no branch.
#
# A state counts the uses of each edge, as rank_walk.pxd explains, in a weaker form that fits in a
# word. Whatever the last rank, a run that clears uses an edge n or n - 1 times; `uses` holds n, and
# once that is spent, the last ranks that need all n are the only ones left.

from garden_golf._kernel.rules.position cimport ALL_RANKS, PACK, RANKS, Deal
from garden_golf._kernel.solvers.single_run.ends cimport End, ranks_among
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u32, u64


cdef enum:
    PLACE_BITS = 6      # A move is the number of a state << PLACE_BITS | a place.
    TOP_BITS = 4
    USE_BITS = 4
    MOST_USES = 15
    EVERY_SECOND = 0x1554   # ranks 2, 4 ... 12
    WHOLE_CIRCLE = 1 << 13
    FREEING_MERIT = 2   # tuned; a card dug out scores 1, and so does each use left of the edge


cdef struct State:
    u64 key             # as in `key_after`, << TOP_BITS | the top rank
    u64 free
    u64 uses            # four bits for each edge
    u16 merit           # the sum of its moves'
    u16 ends            # the ranks that may end a clear, and WHOLE_CIRCLE until an edge is spent
    u32 move            # that led here


# What playing a card does, from one of the two ranks that it may go on.
cdef struct Effect:
    u64 frees           # its own bit, and those of the cards that only it covers
    u64 may_free        # the other cards under it
    u64 followers       # the cards that go on it
    u64 key_bits        # The lowest of these that is set goes. They are shifted like a key,
    u64 lone_of_rank    # as are these two.
    u64 of_old_top
    u64 one_use         # of the edge that it crosses
    u8 use_shift
    u8 top_change       # the two ranks' exclusive or
    u16 merit
    u16 other_ranks     # all but its own, and WHOLE_CIRCLE
    u16 needing         # the last ranks that need every use of its edge


cdef struct Effects:
    const Deal* deal
    const End* end
    Effect all[2 * PACK]
    u8 number[RANKS][PACK]      # by top rank and place
    u64 neighbours[RANKS][2]    # by top rank, the cards that go on it from below and from above


cdef inline int needing(int edge) noexcept nogil:
    """The last ranks that use an edge most: every second one, counted from its far side."""
    return (EVERY_SECOND << edge | EVERY_SECOND >> RANKS - edge) & ALL_RANKS


cdef inline void describe_card(Effects* effects, int place) noexcept nogil:
    cdef const Deal* deal = effects.deal
    cdef const End* end = effects.end
    cdef Effect effect
    cdef u64 under = end.below[place]
    cdef int side, old_top, edge, rank = deal.rank[place]
    effect.frees = bit(place)
    while under:
        if end.above[lowest_bit(under)] == bit(place):
            effect.frees |= under & -under
        under &= under - 1
    effect.may_free = end.below[place] & ~effect.frees
    effect.followers = effects.neighbours[rank][0] | effects.neighbours[rank][1]
    effect.lone_of_rank = (deal.of_rank[rank] & end.lone) << TOP_BITS
    effect.key_bits = effect.lone_of_rank if end.lone >> place & 1 else bit(place + TOP_BITS)
    effect.merit = end.buries[place] + FREEING_MERIT * (end.buries[place] > 0)
    effect.other_ranks = ~(1 << rank)
    for side in range(2):
        old_top = neighbour(rank, side)
        edge = rank if side else old_top
        effect.of_old_top = deal.of_rank[old_top] << TOP_BITS
        effect.use_shift = USE_BITS * edge
        effect.one_use = bit(effect.use_shift)
        effect.top_change = old_top ^ rank
        effect.needing = needing(edge)
        effects.all[2 * place + side] = effect
        effects.number[old_top][place] = 2 * place + side


cdef inline int neighbour(int rank, bint above) noexcept nogil:
    return (rank + 1 if above else rank + RANKS - 1) % RANKS


cdef inline void prepare_effects(
    Effects* effects, const Deal* deal, const End* end, u64 left
) noexcept nogil:
    cdef int rank, side, other
    effects.deal = deal
    effects.end = end
    for rank in range(RANKS):
        for side in range(2):
            other = neighbour(rank, side)
            effects.neighbours[rank][side] = deal.of_rank[other] * (end.takes[rank] >> other & 1)
    while left:
        describe_card(effects, lowest_bit(left))
        left &= left - 1


cdef inline State first_state(
    const Effects* effects, u64 left, u64 key, u64 free, int top
) noexcept nogil:
    cdef State state = State(key << TOP_BITS | top, free, 0, 0, 0, 0)
    cdef int degree[RANKS]      # doubled, like `doubled_uses`, so that halves are whole
    cdef int edge, uses, doubled_uses = 0
    state.ends = ranks_among(effects.deal, left & effects.end.lone) & effects.end.last_ranks
    state.ends |= WHOLE_CIRCLE
    for edge in range(RANKS):
        degree[edge] = 4 * count_bits(left & effects.deal.of_rank[edge]) + 2 * (edge == top)
        doubled_uses += -degree[edge] if edge & 1 else degree[edge]
    doubled_uses //= 2
    for edge in range(RANKS):
        doubled_uses = degree[edge] - doubled_uses
        uses = (doubled_uses + 1) // 2
        if uses <= 0:
            state.ends &= needing(edge) if uses == 0 else 0
        else:
            state.uses |= <u64>min(uses, <int>MOST_USES) << USE_BITS * edge
    return state


cdef inline void count_uses(
    State* child, const State* state, const Effect* effect, bint for_clear
) noexcept nogil:
    """Complete a state that has its key."""
    cdef u32 ends, unspent, uses = state.uses >> effect.use_shift & MOST_USES
    if for_clear:
        unspent = -<u32>(uses > 1)
        ends = state.ends & (effect.other_ranks | -<u32>(child.key & effect.lone_of_rank != 0))
        # A second spent edge cuts off the rank just left.
        ends &= -<u32>(
            ((ends | unspent) & WHOLE_CIRCLE != 0) | (child.key & effect.of_old_top == 0)
        )
        child.ends = ends & (effect.needing | unspent) & -<u32>(uses != 0)
    child.uses = state.uses - effect.one_use    # Where this borrows, only merit depends on it.
    child.merit = state.merit + effect.merit + uses
