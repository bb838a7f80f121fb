# The club player: takes the longest run that it can see, draws only when nothing fits, and
# sometimes slips. It reads neither the stock nor a face-down card. Every hole's difficulty,
# and so every daily course, depends on its exact choices: never change them.

from garden_golf._kernel.rules.position cimport (
    DRAW, LONGEST_LINE, MOST_PLACES, Deal, Game, Spot, legal_moves, make_move, play, plays, score,
    uncovered,
)
from garden_golf._kernel.support.bits cimport bit, count_bits, lowest_bit, u8, u16, u64
from garden_golf._kernel.support.random cimport random_below


cdef enum:
    HORIZON = 8         # cards that it can plan ahead
    MOST_FORKS = 2048   # that are remembered for one deal; past that, playouts are made afresh


cdef struct Line:
    u8 moves[LONGEST_LINE]
    int length


# A point with a choice to make, or the end of the hole.
cdef struct Fork:
    Spot spot
    u64 choices         # the places that can be played
    u8 favourite        # the choice when it does not slip
    u8 move             # the choice that led here
    u16 child           # the latest fork that a choice has led to, or 0
    u16 sibling         # the parent's child before this one, or 0


cdef struct Forks:
    Fork all[MOST_FORKS]
    int count


cdef inline int longest_run(
    const Deal* deal, u64 left, u64 free, int place, int horizon, u64* steps
) noexcept nogil:
    """Of those that begin with `place`, among the cards in view."""
    cdef const Game* game = deal.game
    cdef u64 choices
    cdef int longest = 0
    if horizon == 1:
        return 1
    steps[0] += 1
    left ^= bit(place)
    free ^= bit(place)
    if not game.face_down:
        free |= uncovered(game.above, game.below[place], left)
    choices = free & deal.fitting[deal.rank[place]]
    while choices and longest < horizon - 1:
        place = lowest_bit(choices)
        longest = max(longest, longest_run(deal, left, free, place, horizon - 1, steps))
        choices &= choices - 1
        if game.show_nothing >> place & 1:  # Its twins would make the same runs.
            choices &= ~(game.show_nothing & deal.of_rank[deal.rank[place]])
    return longest + 1


cdef inline int favourite(
    const Deal* deal, const Spot* spot, u64 choices, u64* steps
) noexcept nogil:
    """The first card of the longest run, and of those the one that buries most. The cards that it
    tries are added to `steps`."""
    cdef int place, merit, best = -1, move = DRAW
    while choices:
        place = lowest_bit(choices)
        choices &= choices - 1
        merit = MOST_PLACES * longest_run(deal, spot.left, spot.free, place, HORIZON, steps)
        merit += deal.game.buries[place]
        if merit > best:
            best = merit
            move = place
    return move


cdef inline int slip(u64 choices, int slips, u64* random) noexcept nogil:
    """Any of the choices, `slips` times in a hundred; otherwise -1."""
    if random_below(random, 100) >= slips:
        return -1
    for _ in range(random_below(random, count_bits(choices))):
        choices &= choices - 1
    return lowest_bit(choices)


cdef inline u64 next_choices(const Deal* deal, Spot* spot, Line* line) noexcept nogil:
    """Play on until several cards fit, and return them; none at the end of the hole."""
    cdef u64 choices = plays(deal, spot)
    while not choices & (choices - 1) and legal_moves(deal, spot):
        add_move(deal, spot, lowest_bit(choices | bit(DRAW)), line)
        choices = plays(deal, spot)
    return choices


cdef inline void add_move(const Deal* deal, Spot* spot, int move, Line* line) noexcept nogil:
    make_move(deal, spot, move)
    if line:
        line.moves[line.length] = move
        line.length += 1


cdef inline int club_playout(
    const Deal* deal, Spot spot, int slips, u64* random, Line* line
) noexcept nogil:
    """Play to the end of the hole and return the score. `line` may be NULL."""
    cdef int move
    cdef u64 steps = 0, choices = next_choices(deal, &spot, line)
    while choices:
        move = slip(choices, slips, random)
        if move < 0:
            move = favourite(deal, &spot, choices, &steps)
        add_move(deal, &spot, move, line)
        choices = next_choices(deal, &spot, line)
    return score(deal, &spot)


cdef inline int add_fork(Forks* forks, const Deal* deal, Spot spot, int move) noexcept nogil:
    cdef u64 steps = 0, choices = next_choices(deal, &spot, NULL)
    cdef int liked = favourite(deal, &spot, choices, &steps)
    forks.all[forks.count] = Fork(spot, choices, liked, move, 0, 0)
    forks.count += 1
    return forks.count - 1


cdef inline int repeat_playout(
    Forks* forks, const Deal* deal, const Spot* start, int slips, u64* random
) noexcept nogil:
    """`club_playout`, for many playouts of one deal: most follow a path already taken."""
    cdef Fork* fork = &forks.all[0]
    cdef Spot spot
    cdef int move, child
    if not forks.count:
        add_fork(forks, deal, start[0], DRAW)
    while fork.choices:
        move = slip(fork.choices, slips, random)
        move = fork.favourite if move < 0 else move
        child = fork.child
        while child and forks.all[child].move != move:
            child = forks.all[child].sibling
        if not child:
            spot = fork.spot
            play(deal, &spot, move)
            if forks.count == MOST_FORKS:
                return club_playout(deal, spot, slips, random, NULL)
            child = add_fork(forks, deal, spot, move)
            forks.all[child].sibling = fork.child
            fork.child = child
        fork = &forks.all[child]
    return score(deal, &fork.spot)
