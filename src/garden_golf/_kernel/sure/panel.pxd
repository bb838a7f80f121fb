# The panel: blind players with different habits, by whom holes are chosen. The shipped courses and
# every daily depend on their exact choices: never change them.

from garden_golf._kernel.blind.club_player cimport longest_run, next_choices, slip
from garden_golf._kernel.rules.position cimport Deal, Spot, play, score
from garden_golf._kernel.support.bits cimport lowest_bit, u64
from garden_golf._kernel.support.random cimport next_random, random_below, shuffle_bytes


cdef enum:
    RUN_CARD = 16       # the merit of each card of a run; ties are broken by a roll of less
    FIRST_MISS = 4      # cards that a deal's first plays may leave, beyond
    USUAL_MISS = 4      # so many for each, before it is passed over


cdef struct Habits:
    int horizon         # cards of a run that it sees ahead
    int digging         # the merit of each card that lies under the one played
    int slips           # choices in a hundred that are made at random
    int trials          # if not 0, it chooses by playing on over so many shuffles of the stock


cdef inline int by_habit(
    const Deal* deal, const Spot* spot, u64 choices, const Habits* habits, u64* random
) noexcept nogil:
    cdef int place, merit, best = -1, move = slip(choices, habits.slips, random)
    cdef u64 steps = 0
    if move >= 0:
        return move
    while choices:
        place = lowest_bit(choices)
        choices &= choices - 1
        merit = RUN_CARD * longest_run(deal, spot.left, spot.free, place, habits.horizon, &steps)
        merit += habits.digging * deal.game.buries[place] + random_below(random, RUN_CARD)
        if merit > best:
            best, move = merit, place
    return move


cdef inline int habit_playout(
    const Deal* deal, Spot spot, const Habits* habits, u64* random
) noexcept nogil:
    cdef u64 choices = next_choices(deal, &spot, NULL)
    while choices:
        play(deal, &spot, by_habit(deal, &spot, choices, habits, random))
        choices = next_choices(deal, &spot, NULL)
    return score(deal, &spot)


cdef inline int by_trials(
    const Deal* deal, const Spot* spot, u64 choices, const Habits* habits, u64* random
) noexcept nogil:
    """Every choice is tried on the same shuffles."""
    cdef Deal imagined
    cdef Spot after
    cdef int total, least = 0, move = -1
    cdef u64 shuffles, seed = next_random(random)
    while choices:
        imagined, after, shuffles, total = deal[0], spot[0], seed, 0
        play(deal, &after, lowest_bit(choices))
        for _ in range(habits.trials):
            shuffle_bytes(&shuffles, imagined.stock + spot.drawn, deal.stock_size - spot.drawn)
            total += habit_playout(&imagined, after, habits, random)
        if move < 0 or total < least:
            least, move = total, lowest_bit(choices)
        choices &= choices - 1
    return move


cdef inline int panel_playout(
    const Deal* deal, Spot spot, const Habits* habits, u64* random
) noexcept nogil:
    if not habits.trials:
        return habit_playout(deal, spot, habits, random)
    cdef u64 choices = next_choices(deal, &spot, NULL)
    while choices:
        play(deal, &spot, by_trials(deal, &spot, choices, habits, random))
        choices = next_choices(deal, &spot, NULL)
    return score(deal, &spot)


cdef inline bint shows_promise(
    const Deal* deal, const Spot* spot, const Habits* habits, int plays, int clears, u64 random
) noexcept nogil:
    """Is it cleared so often in so many plays? Most deals are passed over after one."""
    cdef int left, slack = FIRST_MISS
    for _ in range(plays):
        left = max(habit_playout(deal, spot[0], habits, &random), 0)
        slack += USUAL_MISS - left
        clears -= not left
        if slack < 0 or clears <= 0:
            break
    return clears <= 0
