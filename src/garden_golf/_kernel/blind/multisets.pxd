# Every multiset of ranks that the stock can shrink to, laid out for vector arithmetic.
#
# A multiset is a mixed-radix number, one digit for each rank: how many are still in the stock.
# The ranks are split three ways:
#
#   chunk ranks   choose one of up to 64 chunks, so a set of chunks is one word
#   row ranks     choose a row of the chunk
#   lane ranks    choose one of the row's 16 lanes
#
# A multiset's value needs the values of those one card smaller, so lanes of one row would wait
# for each other. The layout is therefore skewed: a lane that holds n cards lies n rows further
# on. Then each needed value is in an earlier row, at a fixed distance for each rank.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport RANKS, Deal
from garden_golf._kernel.support.bits cimport bit, count_bits, i16, u64


cdef enum:
    LANES = 16
    MOST_CHUNKS = 64
    FEWEST_ROWS = 12        # shorter chunks would be mostly skew
    MOST_COPIES = 4


cdef enum Role:
    ABSENT = 0
    LANE_RANK
    ROW_RANK
    CHUNK_RANK


cdef struct Stocks:
    int size
    int copies[RANKS]
    Role role[RANKS]
    int stride[RANKS]       # in lanes, rows or chunks
    int extent[CHUNK_RANK + 1]
    int skew                # the cards of the lane ranks
    int rows                # in a chunk, skew included
    int chunk_cards         # the cards of the chunk ranks
    int importance[RANKS]
    int ranks[RANKS]        # those in the stock: row ranks, lane ranks, chunk ranks
    int rank_count
    int near_count          # row and lane ranks
    # For each chunk: its digit for each chunk rank, and their sum.
    int held[MOST_CHUNKS][RANKS]
    int cards_held[MOST_CHUNKS]


cdef inline void weigh_ranks(Stocks* stocks, const Deal* deal, u64 left) noexcept nogil:
    """How much of the table waits for each rank. Such ranks tell best what cannot be reached."""
    cdef int rank, other, card, supply
    for card in range(RANKS):
        supply = 0
        for other in range(RANKS):
            if deal.game.goes_on[card] >> other & 1:
                supply += 2 * stocks.copies[other] + count_bits(deal.of_rank[other] & left)
        for rank in range(RANKS):
            if stocks.copies[rank] and deal.game.goes_on[card] >> rank & 1:
                stocks.importance[rank] += (
                    100000 * count_bits(deal.of_rank[card] & left) // (supply * supply)
                )


cdef inline void assign(Stocks* stocks, int rank, Role role) noexcept nogil:
    stocks.role[rank] = role
    stocks.stride[rank] = stocks.extent[<int>role]
    stocks.extent[<int>role] *= stocks.copies[rank] + 1


cdef inline void list_ranks(Stocks* stocks, Role role) noexcept nogil:
    cdef int rank
    for rank in range(RANKS):
        if stocks.role[rank] == role:
            stocks.ranks[stocks.rank_count] = rank
            stocks.rank_count += 1


cdef inline int choose_lane_ranks(const Stocks* stocks, int present) noexcept nogil:
    """The ranks that fill the lanes best, and among those the least important."""
    cdef int subset = present, chosen = 0, rank, lanes
    cdef long long merit, best = 0
    while subset:
        lanes = 1
        merit = 0
        for rank in range(RANKS):
            if subset >> rank & 1 and lanes <= LANES:
                lanes *= stocks.copies[rank] + 1
                merit -= stocks.importance[rank] + 1000 * stocks.copies[rank]
        merit += (<long long>lanes) << 24
        if lanes <= LANES and merit > best:
            best = merit
            chosen = subset
        subset = (subset - 1) & present
    return chosen


cdef inline void arrange_stocks(Stocks* stocks, const Deal* deal, u64 left) noexcept nogil:
    cdef int i, rank, chunk, waiting = 0, chosen, spare = 1, chunks
    memset(stocks, 0, sizeof(Stocks))
    stocks.size = deal.stock_size
    for i in range(deal.stock_size):
        stocks.copies[deal.stock[i]] += 1
        waiting |= 1 << deal.stock[i]
    for i in range(CHUNK_RANK + 1):
        stocks.extent[i] = 1
    weigh_ranks(stocks, deal, left)
    chosen = choose_lane_ranks(stocks, waiting)
    waiting ^= chosen
    for rank in range(RANKS):
        if chosen >> rank & 1:
            assign(stocks, rank, LANE_RANK)
            stocks.skew += stocks.copies[rank]
        else:
            spare *= stocks.copies[rank] + 1
    while waiting:
        chosen = -1
        for rank in range(RANKS):
            if waiting >> rank & 1 and (
                chosen < 0 or stocks.importance[rank] > stocks.importance[chosen]
            ):
                chosen = rank
        waiting ^= 1 << chosen
        chunks = stocks.extent[<int>CHUNK_RANK] * (stocks.copies[chosen] + 1)
        if chunks <= MOST_CHUNKS and chunks * FEWEST_ROWS <= spare:
            assign(stocks, chosen, CHUNK_RANK)
            stocks.chunk_cards += stocks.copies[chosen]
        else:
            assign(stocks, chosen, ROW_RANK)
    list_ranks(stocks, ROW_RANK)
    list_ranks(stocks, LANE_RANK)
    stocks.near_count = stocks.rank_count
    list_ranks(stocks, CHUNK_RANK)
    stocks.rows = stocks.extent[<int>ROW_RANK] + stocks.skew
    for chunk in range(stocks.extent[<int>CHUNK_RANK]):
        for rank in range(RANKS):
            if stocks.role[rank] == CHUNK_RANK:
                stocks.held[chunk][rank] = digit_of(stocks, rank, chunk)
                stocks.cards_held[chunk] += stocks.held[chunk][rank]


cdef inline int digit_of(const Stocks* stocks, int rank, int index) noexcept nogil:
    return index // stocks.stride[rank] % (stocks.copies[rank] + 1)


cdef inline u64 all_chunks(const Stocks* stocks) noexcept nogil:
    return (bit(stocks.extent[<int>CHUNK_RANK] - 1) << 1) - 1


cdef inline int distance_of(const Stocks* stocks, int rank) noexcept nogil:
    """Within a chunk, how many cells back lies the multiset with one card of `rank` fewer."""
    if stocks.role[rank] == LANE_RANK:
        return LANES + stocks.stride[rank]
    return LANES * stocks.stride[rank]


cdef inline int locate(const Stocks* stocks, const int* copies, int* chunk) noexcept nogil:
    """A multiset's chunk, and its cell there."""
    cdef int rank, cell = 0
    chunk[0] = 0
    for rank in range(RANKS):
        if stocks.role[rank] == CHUNK_RANK:
            chunk[0] += copies[rank] * stocks.stride[rank]
        elif stocks.role[rank] != ABSENT:
            cell += copies[rank] * distance_of(stocks, rank)
    return cell


cdef inline int weight_slot(const Stocks* stocks, int cards_held, int kind) noexcept nogil:
    """`kind` is a lane or row rank, or RANKS + the digit of a chunk rank."""
    return (cards_held * (RANKS + MOST_COPIES + 1) + kind) * stocks.rows * LANES


cdef inline void fill_weights(const Stocks* stocks, i16* weights) noexcept nogil:
    """Minus 32768 times the chance of each draw; zero in cells that hold no multiset.

    The slot of digit 0, which is never drawn, holds each multiset's size instead.
    """
    cdef int copies[RANKS]
    cdef int row, lane, rank, held, kind, cell, chunk, size, count
    memset(weights, 0, weight_slot(stocks, stocks.chunk_cards + 1, 0) * sizeof(i16))
    for row in range(stocks.extent[<int>ROW_RANK]):
        for lane in range(stocks.extent[<int>LANE_RANK]):
            size = 0
            for rank in range(RANKS):
                copies[rank] = 0
                if stocks.role[rank] == LANE_RANK:
                    copies[rank] = digit_of(stocks, rank, lane)
                elif stocks.role[rank] == ROW_RANK:
                    copies[rank] = digit_of(stocks, rank, row)
                size += copies[rank]
            cell = locate(stocks, copies, &chunk)
            for held in range(stocks.chunk_cards + 1):
                for kind in range(RANKS + MOST_COPIES + 1):
                    count = copies[kind] if kind < RANKS else kind - RANKS
                    if 0 < count <= size + held:
                        weights[weight_slot(stocks, held, kind) + cell] = <i16>(
                            -((65536 * count // (size + held) + 1) // 2)
                        )
                weights[weight_slot(stocks, held, RANKS) + cell] = size + held
