# Makes a sure hole by climbing: it swaps two cards of a shuffled pack, and keeps the swap unless
# fewer table cards can then be played for certain. A seed's hole depends on every step here, and
# on the work that proofs count: never change them.

from garden_golf._kernel.rules.position cimport (
    EMPTY_PILE, PACK, Deal, Game, Spot, first_spot, index_ranks,
)
from garden_golf._kernel.support.bits cimport bit, u8, u64
from garden_golf._kernel.support.interrupts cimport keep_going
from garden_golf._kernel.support.random cimport random_below, shuffle_bytes
from garden_golf._kernel.sure.proof cimport Proof, begin_proof, holds, unordered_stock


cdef enum:
    FIRST_EFFORT = 1000     # A swap that takes more work to prove is not kept.
    MOST_EFFORT = 16000     # The effort doubles with each fresh start, up to this.
    PATIENCE = 4000         # swaps with no gain, before the pack is shuffled again
    SWAP_WORK = 4           # what laying the cards out counts for


cdef struct Making:
    const Game* game
    int stock_size
    bint starts_pile
    int effort
    u8 pack[PACK]           # in dealing order; the last cards are left out


cdef inline bint can_play(const Making* making, Proof* proof, int needed) noexcept nogil:
    cdef Deal deal
    cdef int i, places = making.game.places
    deal.game, deal.stock_size = making.game, making.stock_size
    for i in range(places):
        deal.rank[i] = making.pack[i] // 4
    for i in range(deal.stock_size):
        deal.stock[i] = making.pack[places + making.starts_pile + i] // 4
    index_ranks(&deal, bit(places) - 1)
    cdef Spot spot = first_spot(
        deal.game, bit(places) - 1, making.pack[places] // 4 if making.starts_pile else EMPTY_PILE
    )
    proof.meter.work += SWAP_WORK
    begin_proof(proof, &deal, making.effort)
    return holds(proof, &spot, unordered_stock(proof), needed) and not proof.given_up


cdef inline bint make_sure(Making* making, Proof* proof, u64 random, u64 budget) noexcept nogil:
    cdef u8* pack = making.pack
    cdef int a, b, certain = 0, idle = PATIENCE, places = making.game.places
    cdef int stock = places + making.starts_pile, used = stock + making.stock_size
    for a in range(PACK):
        pack[a] = a
    making.effort = FIRST_EFFORT // 2
    while keep_going(proof.meter, 1) and proof.meter.work < budget:
        if idle == PATIENCE:
            shuffle_bytes(&random, pack, PACK)
            certain = idle = 0
            making.effort = min(2 * making.effort, <int>MOST_EFFORT)
        idle += 1
        a = random_below(&random, used)
        b = random_below(&random, PACK)
        if pack[a] // 4 == pack[b] // 4 or stock <= min(a, b) and max(a, b) < used:
            continue
        pack[a], pack[b] = pack[b], pack[a]
        if not can_play(making, proof, certain):
            pack[a], pack[b] = pack[b], pack[a]
            continue
        while can_play(making, proof, certain + 1):
            certain, idle = certain + 1, 0
            if certain == places:
                return True
    return False
