# Every multiset of ranks that the stock can shrink to, laid out for vector arithmetic.
#
# A multiset is a mixed-radix number, one digit for each rank: how many are still in the stock.
# The outer ranks choose a block, which is the unit that is solved or skipped. Up to six inner
# ranks choose a cell of the block, each from its own seat:
#
#   seats 0 to 2    choose among the eight lanes of half a row
#   seat 3          chooses the half, so its rank has one card
#   seats 4 and 5   choose the row
#
# A multiset's value needs the values of those one card smaller, so lanes of one row would wait
# for each other. The layout is therefore skewed: a lane that holds n cards lies n rows further
# on, and the last row is followed by the first. Then a draw always leads to an earlier row.

from libc.string cimport memset

from garden_golf._kernel.blind.tables cimport Tables
from garden_golf._kernel.rules.columns cimport COLUMNS
from garden_golf._kernel.rules.position cimport RANKS, Deal, Game
from garden_golf._kernel.support.bits cimport i16, u8, u64
from garden_golf._kernel.support.lanes cimport HALF_LANES, LANES


cdef enum:
    LONGEST_STOCK = 16
    MOST_BLOCKS = 256       # enough for any such stock from one pack
    MOST_ROWS = 25          # two ranks of four
    NO_RANK = 13            # of which the stock has none; it fills an empty seat

    HALF_SEAT = 3
    ROW_SEAT = 4
    SEATS = 6

    # A row's weights are a vector for each seat, and then these two.
    SIZES = 6               # each multiset's cards
    SHARES = 7              # the weight of one of them
    WEIGHTS = 8
    CERTAIN = 32768         # weights are minus this times a chance, so that a certainty fits

    # Rough times for a block as such, for each of its rows, and for each step of its inner draws.
    BLOCK_COST = 6
    ROW_COST = 2
    STEP_COST = 1

    # Making a rank inner multiplies the cells to be solved by about 1 + its loss / WHOLE_LOSS.
    # The terms of a loss are fitted to exact counts for Classic deals. They only affect speed.
    WHOLE_LOSS = 256
    FRONT_CARD = 81
    STOCK_CARD = 116
    BASE_SUPPLY = 137
    NEED = 324


cdef struct OuterCard:
    u8 rank
    u8 smaller                      # the block without it


cdef struct Multisets:
    int copies[RANKS + 1]
    int loss[RANKS + 1]             # see WHOLE_LOSS
    int seated[SEATS]               # the inner ranks
    bint is_outer[RANKS + 1]
    int stride[RANKS + 1]           # in lanes, in rows, or in the outer ranks' number
    int blocks
    int rows                        # in a block
    int skew                        # the cards of the ranks that choose the lane
    int outer_cards                 # in the whole stock
    # By the number that the outer ranks make. Blocks go by their count of cards, so that
    # neighbours share their weights and do not wait for each other.
    u8 block_of[MOST_BLOCKS]
    u8 held_count[MOST_BLOCKS]      # by block, its cards of the outer ranks
    OuterCard held[MOST_BLOCKS][LONGEST_STOCK]


cdef struct Address:
    int block
    int cell


cdef inline void weigh_ranks(
    Multisets* stocks, const Game* game, const Tables* tables
) noexcept nogil:
    """A rank tells much about what can be reached if table cards need it and have little else to
    go on. Cards near the front count most, since they are gone from most tables."""
    cdef int presence[RANKS]
    cdef int c, d, rank, card, weight
    cdef long long supply
    memset(presence, 0, sizeof(presence))
    for c in range(COLUMNS):
        weight = FRONT_CARD
        for d in range(tables.height[c]):
            presence[tables.rank[c][d]] += weight
            weight = weight * 2 // 3
    for card in range(RANKS):
        supply = BASE_SUPPLY
        for rank in range(RANKS):
            if game.goes_on[card] >> rank & 1:
                supply += STOCK_CARD * stocks.copies[rank] + presence[rank]
        for rank in range(RANKS):
            if game.goes_on[card] >> rank & 1:
                stocks.loss[rank] += (
                    <long long>WHOLE_LOSS * NEED * stocks.copies[rank] * presence[card]
                    // (supply * supply)
                )


cdef inline int block_cost(int rows, int skew) noexcept nogil:
    return BLOCK_COST + ROW_COST * rows + STEP_COST * (rows + skew)


cdef inline u64 seating_cost(const Multisets* stocks, const int* seated, int total) noexcept nogil:
    """In proportion to the likely time, or 0 if there would be too many blocks."""
    cdef int seat, copies, blocks = total, rows = 1, skew = 0
    cdef u64 cells = 1 << 16
    for seat in range(SEATS):
        copies = stocks.copies[seated[seat]]
        blocks //= copies + 1
        cells += cells * min(stocks.loss[seated[seat]], WHOLE_LOSS * copies) // WHOLE_LOSS
        if seat < ROW_SEAT:
            skew += copies
        else:
            rows *= copies + 1
    return cells * blocks * block_cost(rows, skew) if blocks <= MOST_BLOCKS else 0


cdef struct Seating:
    int seated[SEATS]       # the choice being tried
    int multisets           # how many there are
    u64 least_cost          # of the choices so far


cdef inline void try_seats(
    Multisets* stocks, Seating* seating, int seat, int taken, int lanes
) noexcept nogil:
    """Try every rank in this seat and the later ones, and leave the best choice in `stocks`."""
    cdef int i, rank, ways, first = 0
    cdef u64 cost
    if seat == SEATS:
        cost = seating_cost(stocks, seating.seated, seating.multisets)
        if 0 < cost < seating.least_cost:
            seating.least_cost = cost
            for i in range(SEATS):
                stocks.seated[i] = seating.seated[i]
        return
    if seat == HALF_SEAT:
        first = cheapest_single(stocks, taken)
    elif seat and seat != ROW_SEAT:
        first = seating.seated[seat - 1]    # Seats of one kind are alike, so one order will do.
    for rank in range(first, (first if seat == HALF_SEAT else NO_RANK) + 1):
        ways = stocks.copies[rank] + 1
        if rank != NO_RANK and (ways == 1 or taken >> rank & 1):
            continue
        if seat >= HALF_SEAT or lanes * ways <= HALF_LANES:
            seating.seated[seat] = rank
            try_seats(stocks, seating, seat + 1, taken | 1 << rank, lanes * ways)


cdef inline int cheapest_single(const Multisets* stocks, int taken) noexcept nogil:
    cdef int rank, cheapest = NO_RANK
    for rank in range(RANKS):
        if stocks.copies[rank] == 1 and not taken >> rank & 1:
            if cheapest == NO_RANK or stocks.loss[rank] < stocks.loss[cheapest]:
                cheapest = rank
    return cheapest


cdef inline void number_cells(Multisets* stocks) noexcept nogil:
    cdef int seat, rank, stride = 1
    for seat in range(SEATS):
        rank = stocks.seated[seat]
        if seat == HALF_SEAT:
            stride = HALF_LANES
        elif seat == ROW_SEAT:
            stride = 1
        stocks.is_outer[rank] = False
        stocks.stride[rank] = stride
        stride *= stocks.copies[rank] + 1
        if seat < ROW_SEAT:
            stocks.skew += stocks.copies[rank]
    stocks.rows = stride
    stocks.stride[NO_RANK] = 1


cdef inline void number_blocks(Multisets* stocks) noexcept nogil:
    cdef u8 ranks[LONGEST_STOCK]
    cdef int i, rank, cards, number, block = 0
    stocks.blocks = 1
    for rank in range(RANKS):
        if stocks.is_outer[rank]:
            stocks.stride[rank] = stocks.blocks
            stocks.blocks *= stocks.copies[rank] + 1
            stocks.outer_cards += stocks.copies[rank]
    for cards in range(stocks.outer_cards + 1):
        for number in range(stocks.blocks):
            if list_outer_cards(stocks, number, ranks) == cards:
                stocks.block_of[number] = block
                stocks.held_count[block] = cards
                for i in range(cards):
                    stocks.held[block][i] = OuterCard(
                        ranks[i], stocks.block_of[number - stocks.stride[ranks[i]]]
                    )
                block += 1


cdef inline int list_outer_cards(const Multisets* stocks, int number, u8* ranks) noexcept nogil:
    cdef int rank, count = 0
    for rank in range(RANKS):
        if stocks.is_outer[rank]:
            for _ in range(digit_of(stocks, rank, number)):
                ranks[count] = rank
                count += 1
    return count


cdef inline void arrange_multisets(
    Multisets* stocks, const Deal* deal, const Tables* tables, bint with_blanks
) noexcept nogil:
    """A blank is a stock card that no table card goes on. Drawing one changes nothing but the
    stock bonus, so unless that counts they can be left out."""
    cdef Seating seating
    cdef int i, rank
    memset(stocks, 0, sizeof(Multisets))
    for i in range(deal.stock_size):
        rank = deal.stock[i]
        if with_blanks or deal.fitting[rank]:
            stocks.copies[rank] += 1
            stocks.is_outer[rank] = True
    weigh_ranks(stocks, deal.game, tables)
    seating.least_cost = ~(<u64>0)
    seating.multisets = 1
    for rank in range(RANKS):
        seating.multisets *= stocks.copies[rank] + 1
    try_seats(stocks, &seating, 0, 0, 1)
    number_cells(stocks)
    number_blocks(stocks)


cdef inline int digit_of(const Multisets* stocks, int rank, int index) noexcept nogil:
    return index // stocks.stride[rank] % (stocks.copies[rank] + 1)


cdef inline Address locate(const Multisets* stocks, const u8* ranks, int count) noexcept nogil:
    """Where the multiset of these cards lies."""
    cdef int i, rank, number = 0, row = 0, lane = 0
    for i in range(count):
        rank = ranks[i]
        if stocks.is_outer[rank]:
            number += stocks.stride[rank]
        elif rank == stocks.seated[ROW_SEAT] or rank == stocks.seated[ROW_SEAT + 1]:
            row += stocks.stride[rank]
        elif stocks.copies[rank]:
            lane += stocks.stride[rank]
            row += 1
    return Address(stocks.block_of[number], row % stocks.rows * LANES + lane)


cdef inline int weights_at(const Multisets* stocks, int held_count) noexcept nogil:
    """Where the weights begin for a block with so many cards of the outer ranks."""
    return held_count * stocks.rows * WEIGHTS * LANES


cdef inline int share_of(int cards, int size) noexcept nogil:
    return (2 * CERTAIN * cards + size) // (2 * size) if size else 0


cdef inline void fill_weights(const Multisets* stocks, i16* weights) noexcept nogil:
    """Cells that hold no multiset, and draws that cannot be made, are left at zero."""
    cdef u8 ranks[LONGEST_STOCK]
    cdef int copies[SEATS]
    cdef int seat, rest, count, cell, held, size, before, index = 0
    cdef i16* weight
    while True:
        rest = index
        count = 0
        for seat in range(SEATS):
            copies[seat] = rest % (stocks.copies[stocks.seated[seat]] + 1)
            rest //= stocks.copies[stocks.seated[seat]] + 1
            memset(ranks + count, stocks.seated[seat], copies[seat])
            count += copies[seat]
        if rest:
            return
        cell = locate(stocks, ranks, count).cell
        for held in range(stocks.outer_cards + 1):
            weight = weights + weights_at(stocks, held) + cell // LANES * WEIGHTS * LANES
            weight += cell % LANES
            size = count + held
            weight[SIZES * LANES] = size
            weight[SHARES * LANES] = <i16>-share_of(1, size)
            # Rounding the running total, and not each chance, keeps their sum true.
            before = 0
            for seat in range(SEATS):
                weight[seat * LANES] = <i16>(
                    share_of(before, size) - share_of(before + copies[seat], size)
                )
                before += copies[seat]
        index += 1
