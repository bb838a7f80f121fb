# The part of _core.pyx that leads to holes that can be won: sure holes, and the panel.

from garden_golf._kernel.support.random cimport shuffle_bytes
from garden_golf._kernel.sure.maker cimport Making, make_sure
from garden_golf._kernel.sure.panel cimport Habits, panel_playout, shows_promise
from garden_golf._kernel.sure.proof cimport Proof, begin_proof, open_proof, sure_moves


def prove_moves(
    Game game not None, tuple state not None, bint one_will_do, u64 memory, tick=None
):
    """The sure moves, or None if the proof needs more than `memory` bytes."""
    cdef Deal deal
    cdef Spot spot
    cdef Proof proof
    cdef u64 found
    cdef int move
    cdef Interrupts interrupts = Interrupts(tick)
    game.read(state, &deal, &spot)
    cdef Unseen stock
    list_unseen(&stock, &deal, 0, NULL, 0)
    with nogil:
        open_proof(&proof, deal.game, stock.ranks, stock.count, memory, &interrupts.meter)
        begin_proof(&proof, &deal, bit(62))
        found = sure_moves(&proof, &spot, one_will_do)
        release(proof.facts.all)
    interrupts.raise_if_halted()
    return None if proof.given_up else [move for move in range(MOVES) if found >> move & 1]


def make_sure_pack(Game game not None, int stock_size, u64 seed, u64 budget, tick=None):
    """A pack in dealing order that begins with a sure hole, or None if the budget ran out."""
    cdef Making making
    cdef Proof proof
    cdef bint made
    cdef Interrupts interrupts = Interrupts(tick)
    cdef bytes ranks = bytes([card // 4 for card in range(PACK)])
    making.game, making.starts_pile = &game.jokerless, game.dealing.starts_pile
    making.stock_size = stock_size
    if not 0 <= stock_size <= PACK - game.game.places - making.starts_pile:
        raise ValueError("wrong number of cards")
    open_proof(&proof, making.game, ranks, PACK, bit(62), &interrupts.meter)
    with nogil:
        made = make_sure(&making, &proof, seed, budget)
        release(proof.facts.all)
    interrupts.raise_if_halted()
    return making.pack[:PACK] if made else None


def shuffled_club_clears(Game game not None, tuple state not None, int slips, int count, u64 seed):
    """How many of `count` shuffles of the stock the club player clears."""
    cdef Deal deal
    cdef Spot spot
    cdef int clears = 0
    game.read(state, &deal, &spot)
    with nogil:
        for _ in range(count):
            shuffle_bytes(&seed, deal.stock, deal.stock_size)
            clears += club_playout(&deal, spot, slips, &seed, NULL) <= 0
    return clears


cdef Habits read_habits(tuple habits) except *:
    horizon, digging, slips, trials = habits
    if horizon < 1 or not 0 <= digging <= 1000:
        raise ValueError("no such player")
    return Habits(horizon, digging, slips, trials)


def panel_scores(
    Game game not None, tuple state not None, tuple habits not None, int count, u64 seed
):
    """The scores of `count` plays by one of the panel."""
    cdef Deal deal
    cdef Spot spot
    cdef Habits player = read_habits(habits)
    game.read(state, &deal, &spot)
    return [panel_playout(&deal, spot, &player, &seed) for _ in range(count)]


def promising_deals(
    Game game not None, numbers not None, tuple habits not None, int count, int clears
):
    """Those that one of the panel clears `clears` times in `count` plays."""
    cdef Deal deal
    cdef Spot spot
    cdef DealNumber parts
    cdef Habits player = read_habits(habits)
    cdef Scratch scratch = game.borrow_scratch()
    found = []
    for number in numbers:
        parts = read_deal_number(number)
        game.deal_number(scratch.space, parts, &deal, &spot)
        if shows_promise(&deal, &spot, &player, count, clears, parts.low):
            found.append(number)
    game.give_back(scratch)
    return found
