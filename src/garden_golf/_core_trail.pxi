# The part of _core.pyx that plays one move at a time, under the names that players use.

from libc.string cimport memcpy

from garden_golf._kernel.support.bits cimport count_bits, lowest_bit

MOVE_NAMES = (*[str(number + 1) for number in range(MOST_PLACES)], "d")
cdef tuple names = MOVE_NAMES
cdef dict numbers = {name: number for number, name in enumerate(names)}


@cython.final
@cython.no_gc
cdef class Trail:
    """A position, as the moves made since another one. `begin_trail` makes the first.

    It never changes, so threads may share it.
    """

    cdef Game game
    cdef Deal deal
    cdef Spot spot
    cdef u8 number_of[MOVES]        # by move: which of MOVE_NAMES it goes by
    cdef u8 moves[LONGEST_LINE]
    cdef int length
    cdef bint order_known
    cdef readonly object origin

    cdef int find(self, name) except -2:
        """The legal move of that name, or -1."""
        cdef u64 moves = self.legal()
        cdef int number = numbers.get(name, -1) if isinstance(name, str) else -1
        while moves and self.number_of[lowest_bit(moves)] != number:
            moves &= moves - 1
        return lowest_bit(moves) if moves else -1

    cdef inline u64 legal(self) noexcept:
        return rules.legal_moves(&self.deal, &self.spot) if self.game is not None else 0

    cdef bint turns(self, int move) noexcept:
        cdef Spot after = self.spot
        if move == rules.DRAW:
            return True
        rules.play(&self.deal, &after, move)
        return self.game.game.face_down and after.free & ~self.spot.free != 0

    def after(self, name):
        """None if the move is not legal, or would turn up a card that is not known."""
        cdef int move = self.find(name)
        if move < 0 or not self.order_known and self.turns(move):
            return None
        cdef Trail trail = Trail.__new__(Trail)
        trail.game, trail.origin, trail.order_known = self.game, self.origin, self.order_known
        trail.deal, trail.spot = self.deal, self.spot
        memcpy(trail.number_of, self.number_of, sizeof(self.number_of))
        memcpy(trail.moves, self.moves, sizeof(self.moves))
        trail.moves[self.length] = move
        trail.length = self.length + 1
        rules.make_move(&trail.deal, &trail.spot, move)
        return trail

    def legal_moves(self):
        cdef u64 moves = self.legal(), named = 0
        cdef list found = []
        while moves:
            named |= bit(self.number_of[lowest_bit(moves)])
            moves &= moves - 1
        while named:
            found.append(names[lowest_bit(named)])
            named &= named - 1
        return tuple(found)

    def turns_a_card(self, name):
        cdef int move = self.find(name)
        return move >= 0 and self.turns(move)

    @property
    def line(self):
        """The moves since the origin: places counted from 0, or DRAW."""
        return self.moves[:self.length]

    @property
    def free(self):
        """The places with nothing on them, a bit for each."""
        return self.spot.free

    @property
    def cards_left(self):
        return count_bits(self.spot.left)

    @property
    def score(self):
        return rules.score(&self.deal, &self.spot) if self.game is not None else 0


def begin_trail(
    Game game not None, tuple state not None, bytes number_of not None, bint order_known, origin
):
    """`number_of` says which of MOVE_NAMES plays each place. `origin` is only kept."""
    cdef Trail trail = Trail.__new__(Trail)
    cdef int place
    game.read(state, &trail.deal, &trail.spot)
    if len(number_of) != game.game.places:
        raise ValueError("wrong number of places")
    for place in range(game.game.places):
        trail.number_of[place] = number_of[place]
        if trail.number_of[place] >= MOST_PLACES:
            raise ValueError("no such move")
    trail.number_of[<int>rules.DRAW] = MOST_PLACES
    trail.game, trail.order_known, trail.origin = game, order_known, origin
    return trail
