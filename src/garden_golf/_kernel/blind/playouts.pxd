# Estimates for any layout: guess the unseen cards many times, and let a careful club player
# finish the hole after each move. Every move meets the same guesses, which steadies the comparison.

from garden_golf._kernel.blind.club_player cimport favourite, next_choices
from garden_golf._kernel.blind.unseen cimport Unseen, guess_unseen
from garden_golf._kernel.rules.position cimport (
    MOVES, PACK, Deal, Spot, legal_moves, make_move, play, score,
)
from garden_golf._kernel.support.bits cimport count_bits, lowest_bit, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.random cimport shuffle_bytes


cdef enum:
    # A step tries one card in a run. Where very many runs fit, steps give out before trials do.
    STEPS_PER_TRIAL = 800
    STEPS_PER_WORK = 8      # for the meter


cdef inline int worth(int final_score, bint for_clearing) noexcept nogil:
    """What is minimised: the score, or minus the chance of clearing."""
    return -(final_score <= 0) if for_clearing else final_score


cdef inline int careful_playout(const Deal* deal, Spot spot, u64* steps) noexcept nogil:
    """The club player's score when it never slips."""
    cdef u64 choices = next_choices(deal, &spot, NULL)
    while choices:
        play(deal, &spot, favourite(deal, &spot, choices, steps))
        choices = next_choices(deal, &spot, NULL)
    return score(deal, &spot)


cdef inline void estimate_by_playouts(
    const Deal* deal, const Spot* spot, Unseen* unseen, int trials, bint for_clearing,
    Meter* meter, double* values,
) noexcept nogil:
    """Fill `values`, which is indexed by move, for every legal move."""
    cdef u64 moves, steps, random = 0, legal = legal_moves(deal, spot)
    cdef long long steps_left = <long long>trials * STEPS_PER_TRIAL
    cdef int move, guesses = 0
    cdef int most_guesses = 1 + trials // max(count_bits(legal), 2)
    cdef Deal guess = deal[0]
    cdef Spot after
    for move in range(MOVES):
        values[move] = 0
    while guesses < most_guesses and steps_left > 0:
        shuffle_bytes(&random, unseen.ranks, unseen.count)
        guess_unseen(&guess, spot, unseen)
        guesses += 1
        moves = legal
        while moves:
            move = lowest_bit(moves)
            moves &= moves - 1
            after = spot[0]
            make_move(&guess, &after, move)
            steps = PACK    # for the moves themselves
            values[move] += worth(careful_playout(&guess, after, &steps), for_clearing)
            steps_left -= steps
            if not keep_going(meter, steps // STEPS_PER_WORK):
                return
    for move in range(MOVES):
        values[move] /= guesses
