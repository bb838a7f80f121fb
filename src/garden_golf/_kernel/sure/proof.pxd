# Proves whether blind play can clear a table whatever the stock's order: an and/or search.
#
# Unless a card that fits must be played, a player can draw past any card, so a larger stock is
# never worse. The worst order therefore begins with every card that is of no use at that moment,
# and the search drops those without trying them. A fact also settles every larger or smaller stock.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport (
    DRAW, NO_CARD, RANKS, Deal, Game, Spot, legal_moves, play, plays,
)
from garden_golf._kernel.support.bits cimport bit, count_bits, highest_bit, lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.sure.facts cimport (
    UNSETTLED, Facts, Finding, forget_facts, recall, settle,
)


cdef enum:
    FACTS_IN_A_STEP = 8     # Looking at so many is as much work as trying a move.


cdef struct Proof:
    const Deal* deal
    Facts facts
    u64 field[RANKS + 1]    # a rank's bits in a stock
    u8 rank_at[64]          # the reverse
    u64 leads_to[RANKS + 1]     # for a rank, the stock cards that it goes on
    u64 last_work           # the proof is given up when the meter passes this
    Meter* meter
    bint given_up           # Nothing that was returned since then means anything.


cdef inline u64 less_one(u64 stock, u64 field) noexcept nogil:
    return stock & ~field | (stock & field) >> 1 & field


cdef inline u64 unordered_stock(const Proof* proof) noexcept nogil:
    cdef u64 field, stock = 0
    cdef int i
    for i in range(proof.deal.stock_size):
        field = proof.field[proof.deal.stock[i]]
        stock |= (stock & field) << 1 | field & -field
    return stock


cdef inline void open_proof(
    Proof* proof, const Game* game, const u8* ranks, int count, u64 byte_limit, Meter* meter
) noexcept nogil:
    """For stocks that are made from at most 64 sorted `ranks`. The caller releases `facts.all`."""
    cdef int i, rank
    memset(proof, 0, sizeof(Proof))
    proof.meter = meter
    proof.facts.byte_limit, proof.facts.more_is_better = byte_limit, not game.must_play
    for i in range(count):
        proof.rank_at[i] = ranks[i]
        proof.field[ranks[i]] |= bit(i)
        for rank in range(RANKS + 1):
            proof.leads_to[rank] |= <u64>(game.goes_on[rank] >> ranks[i] & 1) << i


cdef inline void begin_proof(Proof* proof, const Deal* deal, u64 budget) noexcept nogil:
    forget_facts(&proof.facts)
    proof.deal, proof.last_work = deal, proof.meter.work + budget
    proof.given_up = proof.facts.full


cdef inline bint may_go_on(Proof* proof) noexcept nogil:
    cdef u64 work = 1 + proof.facts.looked_at // FACTS_IN_A_STEP
    proof.facts.looked_at = 0
    if not keep_going(proof.meter, work) or proof.facts.full or proof.meter.work > proof.last_work:
        proof.given_up = True
    return not proof.given_up


cdef inline bint holds(Proof* proof, const Spot* spot, u64 stock, int needed) noexcept nogil:
    """Can `needed` more cards be played for certain? It must follow from `spot.left`."""
    if needed <= 0:
        return True
    if not plays(proof.deal, spot):
        return a_draw_holds(proof, spot[0], stock, needed)
    if a_play_holds(proof, spot, stock, needed):
        return True
    return proof.facts.more_is_better and a_draw_holds(proof, spot[0], stock, needed)


cdef inline bint a_play_holds(Proof* proof, const Spot* spot, u64 stock, int needed) noexcept nogil:
    cdef Spot after
    cdef u64 choices = plays(proof.deal, spot)
    cdef bint found = False
    cdef int place
    if proof.given_up:
        return False
    cdef Finding known = recall(&proof.facts, spot.left, spot.top, stock)
    if known != UNSETTLED:
        return known
    while choices and not found and may_go_on(proof):
        # The maker favours what is tried first, so one fixed order would give its holes away.
        place = lowest_bit(choices) if spot.top & 2 else highest_bit(choices)
        after, choices = spot[0], choices ^ bit(place)
        play(proof.deal, &after, place)
        found = holds(proof, &after, stock, needed - 1)
    settle(&proof.facts, spot.left, spot.top, stock, found)
    return found


cdef inline bint a_draw_holds(Proof* proof, Spot spot, u64 stock, int needed) noexcept nogil:
    cdef u64 useful = 0, free = spot.free
    if proof.facts.more_is_better:
        while free:
            useful |= proof.leads_to[proof.deal.rank[lowest_bit(free)]]
            free &= free - 1
        stock &= useful
    if not stock or proof.given_up:
        return False
    cdef Finding known = recall(&proof.facts, spot.left, NO_CARD, stock)
    if known != UNSETTLED:
        return known
    cdef u64 field, kept = stock, untried = stock
    while untried and may_go_on(proof):
        spot.top = proof.rank_at[lowest_bit(untried)]
        field = proof.field[spot.top]
        untried &= ~field
        if not proof.facts.more_is_better:
            if not holds(proof, &spot, less_one(stock, field), needed):
                kept = untried = 0
        elif not a_play_holds(proof, &spot, less_one(kept, field), needed):
            # That rank can only be drawn past, so the others must do without it.
            kept = untried = kept & ~field
    settle(&proof.facts, spot.left, NO_CARD, kept or stock, kept != 0)
    return kept != 0


cdef inline u64 sure_moves(Proof* proof, const Spot* spot, bint one_will_do) noexcept nogil:
    cdef u64 found = 0, stock = unordered_stock(proof), moves = legal_moves(proof.deal, spot)
    cdef int move, needed = count_bits(spot.left)
    cdef Spot after
    while moves and not (found and one_will_do):
        move, after = lowest_bit(moves), spot[0]
        if move == DRAW:
            found |= <u64>a_draw_holds(proof, after, stock, needed) << move
        else:
            play(proof.deal, &after, move)
            found |= <u64>holds(proof, &after, stock, needed - 1) << move
        moves &= moves - 1
    return found
