# How many cards must be left, counting ranks only.
#
# A card that is played goes on a pile card or on another table card, and no two go on the same.
# So no more can be played than the largest matching of cards to cards that take them. Where cards
# go only on neighbouring ranks, that is found greedily: go round the ranks in steps of two, and
# give each what the rank below has over, then what it needs of the rank above. The first lap only
# finds what is over at the start of the second. A joker needs no taker here, and takes any card.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport JOKER, RANKS, Deal, Game, Spot, is_circular
from garden_golf._kernel.support.bits cimport bit, count_bits, i16, u64
from garden_golf._kernel.support.lanes cimport LANES, Lanes, least, load, minus, plus, repeat, store


cdef enum:
    TALLY_BITS = 4          # A tally is a word with a count of cards for each rank.
    MOST_OF_A_RANK = 15     # but for the jokers, which are last and may run over
    QUARTERS = 4            # of a tally, each of which fills a lane
    MOST_CASES = 128


cdef struct Matching:
    bint applies
    i16 on_lower[RANKS][LANES]      # all or nothing: does a rank go on the one below it?
    i16 on_higher[RANKS][LANES]
    int count                       # of the cases in hand
    u64 cards[MOST_CASES]           # tallies of the cards to be played,
    u64 takers[MOST_CASES]          # and of those that they may go on
    i16 unmatched[MOST_CASES]


cdef inline u64 tally_of(int rank) noexcept nogil:
    return bit(TALLY_BITS * rank)


cdef inline void prepare_matching(
    Matching* job, const Deal* deal, const Spot* spot
) noexcept nogil:
    cdef const Game* game = deal.game
    cdef int rank, lane, i, copies
    memset(job, 0, sizeof(Matching))
    job.applies = is_circular(game)
    for rank in range(RANKS):
        copies = count_bits(deal.of_rank[rank]) + (spot.top == rank)
        for i in range(deal.stock_size):
            copies += deal.stock[i] == rank
        job.applies &= copies <= MOST_OF_A_RANK
        for lane in range(LANES):
            job.on_lower[rank][lane] = -(game.goes_on[rank] >> (rank + RANKS - 1) % RANKS & 1)
            job.on_higher[rank][lane] = -(game.goes_on[rank] >> (rank + 1) % RANKS & 1)


cdef inline void spread_tallies(const u64* tallies, Lanes* counts) noexcept nogil:
    """From a tally for each lane, a row for each rank."""
    cdef i16 quarters[QUARTERS][LANES]
    cdef int lane, quarter, rank
    for lane in range(LANES):
        for quarter in range(QUARTERS):
            quarters[quarter][lane] = <i16>(tallies[lane] >> 16 * quarter)
    for rank in range(RANKS):
        counts[rank] = load(quarters[rank >> 2]) >> TALLY_BITS * (rank & 3) & repeat(MOST_OF_A_RANK)
    counts[<int>JOKER] = load(quarters[JOKER >> 2]) >> TALLY_BITS * (JOKER & 3)


cdef inline void count_unmatched "gg_count_unmatched"(void* untyped, int wide) noexcept nogil:
    """Where the matching does not apply, every count stays at zero."""
    cdef Matching* job = <Matching*>untyped
    cdef Lanes cards[RANKS + 1]
    cdef Lanes takers[RANKS + 1]
    cdef Lanes over, wanting, taken, unmatched = repeat(0)
    cdef int first, step, rank, higher
    for first from 0 <= first < job.count * job.applies by LANES:
        spread_tallies(job.cards + first, cards)
        spread_tallies(job.takers + first, takers)
        over = takers[RANKS - 1]
        for _ in range(2):
            unmatched = repeat(0)
            for step in range(RANKS):
                rank, higher = 2 * step % RANKS, (2 * step + 1) % RANKS
                taken = least(wide, cards[rank] & load(job.on_lower[rank]), over)
                wanting = minus(cards[rank], taken)
                taken = least(wide, takers[higher] & load(job.on_higher[rank]), wanting)
                over = minus(takers[higher], taken)
                unmatched = plus(unmatched, minus(wanting, taken))
        store(job.unmatched + first, minus(unmatched, takers[<int>JOKER]))
