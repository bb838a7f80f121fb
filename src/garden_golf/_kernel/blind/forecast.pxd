# A quick forecast of every table's value, to steer the trials.
#
# It is the exact solution of an easier game: one whose draws come from today's stock with
# replacement, so that a table's value depends only on how many draws are left.

from garden_golf._kernel.blind.playouts cimport worth
from garden_golf._kernel.rules.columns cimport (
    COLUMNS, DEPTH, TABLES, Column, read_digits, stride_of,
)
from garden_golf._kernel.rules.position cimport NO_CARD, RANKS, Deal, score_of
from garden_golf._kernel.support.bits cimport i16, lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.lanes cimport least
from garden_golf._kernel.support.platform cimport allocate


cdef enum:
    LONGEST_STOCK = 16      # a row holds 1 to 16 draws left
    WORST = 32767
    STROKE = 800            # scores from -16 to 35 must fit in 16 bits
    CERTAINTY = 30000
    CHANCE_BITS = 14        # a chance times a difference of values must fit in 32 bits
    TABLE_WORK = 3          # for the meter


cdef struct Row:
    i16 at[LONGEST_STOCK]   # at[k - 1] is the value with k draws left


cdef struct Forecast:
    const Deal* deal
    Row* drawing            # for each table, its value when about to draw
    bint for_clearing


cdef inline int final_value(const Forecast* forecast, int cards, int stock_left) noexcept nogil:
    cdef int final = score_of(forecast.deal.game, cards, stock_left)
    return worth(final, forecast.for_clearing) * (CERTAINTY if forecast.for_clearing else STROKE)


cdef inline void make_forecast(
    Forecast* forecast, const Column* columns, Meter* meter
) noexcept nogil:
    """Allocate and fill `drawing`. The caller releases it."""
    # The rings, and a byte for each of their rows, follow the tables.
    forecast.drawing = <Row*>allocate((TABLES + TABLES // 5) * sizeof(Row) + TABLES // 5)
    if forecast.drawing:
        solve_easier_game(forecast, columns, forecast.drawing + TABLES, meter)
    else:
        meter.halt = NO_MEMORY


cdef inline void solve_easier_game(
    Forecast* forecast, const Column* columns, Row* rings, Meter* meter
) noexcept nogil:
    """`rings` holds 6^c rows for column c: the value just after a play from it."""
    cdef const Deal* deal = forecast.deal
    cdef Row playing[NO_CARD + 1]
    cdef Row worst
    cdef Row* row
    cdef Row* ring[COLUMNS]
    cdef int digits[COLUMNS]
    cdef int strides[COLUMNS]
    cdef int weight[RANKS]
    cdef u8 fitting[RANKS]
    # With no draws left: the fewest cards after a play from a column, and for a top rank.
    cdef int finish[RANKS]
    cdef u8* finishes = <u8*>(rings + TABLES // 5)
    cdef int table, c, k, i, rank, cards, value, gain, count, slot, sure
    cdef u64 ranks, covered
    cdef bint forced = deal.game.must_play
    for k in range(LONGEST_STOCK):
        worst.at[k] = WORST
    for rank in range(RANKS):
        weight[rank] = 0
    for i in range(deal.stock_size):
        weight[deal.stock[i]] += (1 << CHANCE_BITS) // deal.stock_size
    for c in range(COLUMNS):
        strides[c] = stride_of(c)
        ring[c] = rings + (strides[c] - 1) // 5

    for table in range(TABLES - 1, -1, -1):
        cards = read_digits(table, digits)
        sure = True
        for c in range(COLUMNS):
            sure &= digits[c] >= columns[c].first
        if not sure:
            continue
        covered = 0
        for c in range(COLUMNS):
            slot = table % strides[c]
            value = finishes[ring[c] - rings + slot] if digits[c] < DEPTH else 0
            ranks = deal.game.goes_on[columns[c].rank[digits[c] + 1]]
            while ranks:
                rank = lowest_bit(ranks)
                if covered >> rank & 1:
                    least(False, playing[rank].at, playing[rank].at, ring[c][slot].at)
                    finish[rank] = min(finish[rank], value)
                else:
                    playing[rank] = ring[c][slot]
                    finish[rank] = value
                covered |= ranks & -ranks
                ranks &= ranks - 1

        count = 0
        for rank in range(RANKS):
            fitting[count] = rank
            count += (covered >> rank & 1) & (weight[rank] > 0)
        row = &forecast.drawing[table]
        value = final_value(forecast, cards, 0)
        gain = 0
        for i in range(count):
            gain += weight[fitting[i]] * (final_value(forecast, finish[fitting[i]], 0) - value)
        for k in range(deal.stock_size):
            value = value + (gain >> CHANCE_BITS) if cards else final_value(forecast, 0, k + 1)
            row.at[k] = value
            gain = 0
            for i in range(count):
                rank = playing[fitting[i]].at[k] - value
                gain += weight[fitting[i]] * (rank if forced else min(rank, 0))

        for c in range(COLUMNS):
            rank = columns[c].rank[digits[c]]
            slot = table % strides[c]
            if covered >> rank & 1:
                least(False, ring[c][slot].at, playing[rank].at, (&worst if forced else row).at)
                finishes[ring[c] - rings + slot] = finish[rank]
            else:
                ring[c][slot] = row[0]
                finishes[ring[c] - rings + slot] = cards
        if not keep_going(meter, TABLE_WORK):
            return
