# Estimates for Golf, where exact blind play would take too long.
#
# First an easier game is solved exactly: one whose draws come from today's stock with
# replacement, so that a table's value depends only on how many draws are left. Those values
# steer play in trials on real shuffles of the stock, and the trials judge the runs on offer.

from garden_golf._kernel.blind.playouts cimport list_unseen, worth
from garden_golf._kernel.rules.columns cimport (
    COLUMNS, DEPTH, TABLES, Column, read_digits, stride_of, table_number,
)
from garden_golf._kernel.rules.position cimport (
    DRAW, NO_CARD, PACK, RANKS, Deal, Spot, draw, legal_moves, play, plays, score, score_of,
)
from garden_golf._kernel.support.bits cimport i16, lowest_bit, u8, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter, keep_going
from garden_golf._kernel.support.lanes cimport least
from garden_golf._kernel.support.platform cimport allocate, release
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    GUIDE_STOCK = 16        # the longest stock: a row holds 1 to 16 draws left
    WORST = 32767
    ENDINGS_PER_MOVE = 3
    MOST_ENDINGS = ENDINGS_PER_MOVE * COLUMNS + 1
    RUN_LIMIT = 2000        # steps spent on one choice of run; only odd rank tables reach it


cdef struct Row:
    i16 at[GUIDE_STOCK]     # at[k - 1] is the value with k draws left


# A place to stop the present run and draw.
cdef struct Ending:
    Spot spot
    int table
    int move
    int guess
    int trials
    double total


cdef struct Guide:
    Deal deal
    Row* drawing            # for each table, its value when about to draw
    int step[PACK]          # what playing a place adds to the table's number
    int unit                # one stroke, or certainty, in a Row
    int steps_left
    bint for_clearing


cdef inline int final_value(const Guide* guide, int cards, int stock_left) noexcept nogil:
    cdef int final = score_of(guide.deal.game, cards, stock_left)
    return <int>worth(final, guide.for_clearing) * guide.unit


cdef inline void solve_easier_game(
    Guide* guide, const Column* columns, Row* rings, Meter* meter
) noexcept nogil:
    """`rings` holds 6^c rows for column c: the value just after a play from it."""
    cdef const Deal* deal = &guide.deal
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
    for k in range(GUIDE_STOCK):
        worst.at[k] = WORST
    for rank in range(RANKS):
        weight[rank] = 0
    for i in range(deal.stock_size):
        weight[deal.stock[i]] += 16384 // deal.stock_size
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
        row = &guide.drawing[table]
        value = final_value(guide, cards, 0)
        gain = 0
        for i in range(count):
            gain += weight[fitting[i]] * (final_value(guide, finish[fitting[i]], 0) - value)
        for k in range(deal.stock_size):
            value = value + (gain >> 14) if cards else final_value(guide, 0, k + 1)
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
        if not keep_going(meter, 3):
            return


cdef inline void offer_endings(
    Guide* guide, const Spot* spot, int table, Ending* best, int room
) noexcept nogil:
    """Keep in `best`, in order, the most promising places for the run at `spot` to stop."""
    cdef const Deal* deal = &guide.deal
    cdef u64 choices = plays(deal, spot)
    cdef int place, i, guess, stock_left = deal.stock_size - spot.drawn
    cdef Spot after
    guide.steps_left -= 1
    if not (choices and deal.game.must_play):
        if stock_left:
            guess = guide.drawing[table].at[stock_left - 1]
        else:
            guess = final_value(guide, score(deal, spot), 0)
        i = 0
        while i < room and best[i].guess <= guess and best[i].table != table:
            i += 1
        if i < room and best[i].table != table:
            for place in range(room - 1, i, -1):
                best[place] = best[place - 1]
            best[i] = Ending(spot[0], table, 0, guess, 0, 0)
    while choices:
        place = lowest_bit(choices)
        choices = choices & (choices - 1) if guide.steps_left > 0 else 0
        after = spot[0]
        play(deal, &after, place)
        offer_endings(guide, &after, table + guide.step[place], best, room)


cdef inline int find_endings(
    Guide* guide, const Spot* spot, int table, Ending* best, int room
) noexcept nogil:
    cdef int i
    for i in range(room):
        best[i].guess = WORST + 1
        best[i].table = -1
    guide.steps_left = RUN_LIMIT
    offer_endings(guide, spot, table, best, room)
    while best[room - 1].table < 0:
        room -= 1
    return room


cdef inline void run_trial(Guide* guide, Ending* start) noexcept nogil:
    cdef Ending here = start[0]
    cdef Spot spot
    while here.spot.left and here.spot.drawn < guide.deal.stock_size:
        draw(&guide.deal, &here.spot)
        if plays(&guide.deal, &here.spot):
            spot = here.spot
            find_endings(guide, &spot, here.table, &here, 1)
    start.total += worth(score(&guide.deal, &here.spot), guide.for_clearing)
    start.trials += 1


cdef inline void judge_endings(
    Guide* guide, Ending* endings, int count, int trials, Meter* meter
) noexcept nogil:
    """Share out the trials. After the first rounds only close rivals of the best go on."""
    cdef bint racing[MOST_ENDINGS]
    cdef u64 random = 0
    cdef int i, rounds = 0
    cdef double leader, margin = 0.02 if guide.for_clearing else 0.5
    for i in range(count):
        racing[i] = True
    while trials > 0:
        shuffle_bytes(&random, guide.deal.stock, guide.deal.stock_size)
        for i in range(count):
            if racing[i]:
                run_trial(guide, &endings[i])
                trials -= 1
        rounds += 1
        if rounds % 1000 == 0:
            leader = PACK
            for i in range(count):
                leader = min(leader, endings[i].total / endings[i].trials)
            for i in range(count):
                racing[i] &= endings[i].total / endings[i].trials <= leader + margin
            if not any_racing(racing, count):
                return
        if not keep_going(meter, 40 * count):
            return


cdef inline bint any_racing(const bint* racing, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        if racing[i]:
            return True
    return False


cdef inline void estimate_by_guide(
    const Deal* deal, const Spot* spot, const Column* columns, int trials, bint for_clearing,
    Meter* meter, double* values, u64* stops,
) noexcept nogil:
    """For every legal move, give its value and the cards left where its run should stop."""
    cdef Guide guide
    cdef Ending endings[MOST_ENDINGS]
    cdef Spot after
    cdef u64 moves = legal_moves(deal, spot)
    cdef int c, d, i, move, found, count = 0, table = table_number(columns, spot.left)
    guide.deal = deal[0]
    list_unseen(deal, 0, guide.deal.stock)
    guide.for_clearing = for_clearing
    guide.unit = 30000 if for_clearing else 800
    for c in range(COLUMNS):
        for d in range(columns[c].first, DEPTH):
            guide.step[columns[c].place[d]] = stride_of(c)
    # The rings, and a byte for each of their rows, follow the tables.
    guide.drawing = <Row*>allocate((TABLES + TABLES // 5) * sizeof(Row) + TABLES // 5)
    if not guide.drawing:
        meter.halt = NO_MEMORY
        return
    solve_easier_game(&guide, columns, guide.drawing + TABLES, meter)
    while moves and not meter.halt:
        move = lowest_bit(moves)
        moves &= moves - 1
        values[move] = PACK
        if move == DRAW:
            endings[count] = Ending(spot[0], table, DRAW, 0, 0, 0)
            found = 1
        else:
            after = spot[0]
            play(deal, &after, move)
            found = find_endings(
                &guide, &after, table + guide.step[move], endings + count, ENDINGS_PER_MOVE
            )
        for i in range(found):
            endings[count + i].move = move
        count += found
    if count and not meter.halt:
        judge_endings(&guide, endings, count, trials, meter)
        for i in range(count):
            move = endings[i].move
            if endings[i].total / endings[i].trials < values[move]:
                values[move] = endings[i].total / endings[i].trials
                stops[move] = endings[i].spot.left
    release(guide.drawing)
