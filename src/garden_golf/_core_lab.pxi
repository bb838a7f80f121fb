# The part of _core.pyx that shows holes to programs: as views, and as rows of numbers.

from libc.string cimport memcpy

from garden_golf._kernel.rules.episode cimport (
    HIDDEN_CARD, OTHER_CELLS, Actions, Episode, begin_episode, shuffle_episode, show_episode,
    take_action,
)
from garden_golf._kernel.support.bits cimport lowest_bit

FACE_DOWN = HIDDEN_CARD


cdef tuple chosen(tuple items, u64 mask):
    cdef list found = []
    while mask:
        found.append(items[lowest_bit(mask)])
        mask &= mask - 1
    return tuple(found)


cdef tuple place_numbers = tuple(range(1, PACK + 1))


def sight_of(Trail trail not None, bytes pack not None, tuple cards not None):
    """A view's fields from `table` on, for a trail that began where `pack` was dealt.

    `cards` has what stands for each card of the core's.
    """
    if trail.game is None or len(pack) != PACK or len(cards) != PACK:
        raise ValueError("not a trail, or not a pack")
    cdef const u8* dealt = pack
    cdef int i, places = trail.game.game.places
    cdef int undrawn = places + trail.game.starts_pile + trail.spot.drawn
    cdef int top = undrawn - 1
    cdef u64 unseen = 0
    cdef u64 hidden = trail.spot.left & ~trail.spot.free if trail.game.game.face_down else 0
    cdef list table = [None] * places
    for i in range(PACK):
        if dealt[i] >= PACK or undrawn > PACK:
            raise ValueError("not this trail's pack")
        if i >= undrawn or hidden >> i & 1:
            unseen |= bit(dealt[i])
        elif trail.spot.left >> i & 1:
            table[i] = cards[dealt[i]]
    if trail.length and trail.moves[trail.length - 1] != rules.DRAW:
        top = trail.moves[trail.length - 1]
    return (
        tuple(table), chosen(place_numbers, trail.spot.free), chosen(place_numbers, hidden),
        None if trail.spot.top == EMPTY_PILE else cards[dealt[top]], chosen(cards, unseen),
        rules.score(&trail.deal, &trail.spot), trail.legal_moves(),
    )


@cython.final
cdef class Episodes:
    """Holes that are played side by side, each with its own random numbers.

    `number_of` gives each place's action, and the action after the last of those is the draw.
    """

    cdef Game game
    cdef Actions actions
    cdef Episode* episodes
    cdef Py_ssize_t count

    def __cinit__(self, Game game not None, bytes number_of not None, int count):
        cdef int move, action, index
        if len(number_of) != game.game.places or max(number_of) >= PACK or not 0 < count <= 1 << 20:
            raise ValueError("wrong number of places or episodes, or no such action")
        self.game = game
        self.actions.count = max(number_of) + 2
        for move, action in (*enumerate(number_of), (DRAW, self.actions.count - 1)):
            self.actions.of_move[move] = action
            self.actions.moves[action] |= bit(move)
        self.episodes = <Episode*>allocate_or_raise(count * sizeof(Episode))
        memset(self.episodes, 0, count * sizeof(Episode))
        self.count = count
        for index in range(count):
            self.deal_afresh(&self.episodes[index])

    def __dealloc__(self):
        release(self.episodes)

    cdef Episode* episode(self, Py_ssize_t index) except NULL:
        if not 0 <= index < self.count:
            raise ValueError("no such episode")
        return &self.episodes[index]

    cdef inline void deal_afresh(self, Episode* episode) noexcept:
        shuffle_episode(episode, self.game.ace, self.game.game.places)
        begin_episode(episode, &self.game.game, self.game.starts_pile)

    def seed(self, Py_ssize_t index, u64 seed):
        self.episode(index).random = next_random(&seed)

    def restart(self, Py_ssize_t index, number=None):
        """On a numbered deal, or on its next shuffle. Returns the pack."""
        cdef Episode* episode = self.episode(index)
        cdef bytes pack
        if number is None:
            self.deal_afresh(episode)
        else:
            pack = self.game.deal(number)
            memcpy(episode.pack, <const char*>pack, PACK)
            begin_episode(episode, &self.game.game, self.game.starts_pile)
        return episode.pack[:PACK]

    def step(
        self, const long long[::1] actions not None, double[::1] rewards not None,
        u8[::1] ended not None,
    ):
        """An episode that ended at the last step restarts instead of acting. If any action does
        not exist, nothing is done and the answer is False."""
        cdef Episode* episode
        cdef Py_ssize_t i
        cdef int before
        if not actions.shape[0] == rewards.shape[0] == ended.shape[0] == self.count:
            raise ValueError("wrong number of episodes")
        for i in range(self.count):
            if not 0 <= actions[i] < self.actions.count:
                return False
        for i in range(self.count):
            episode = &self.episodes[i]
            if episode.ended:
                self.deal_afresh(episode)
                rewards[i] = 0
            else:
                before = rules.score(&episode.deal, &episode.spot)
                take_action(episode, &self.actions, actions[i])
                rewards[i] = before - rules.score(&episode.deal, &episode.spot)
            ended[i] = episode.ended
        return True

    def show(self, signed char[:, ::1] rows not None, signed char[:, ::1] masks not None):
        cdef Py_ssize_t i
        if not rows.shape[0] == masks.shape[0] == self.count:
            raise ValueError("wrong number of episodes")
        if rows.shape[1] != self.game.game.places + OTHER_CELLS:
            raise ValueError("wrong length of row")
        if masks.shape[1] != self.actions.count:
            raise ValueError("wrong number of actions")
        for i in range(self.count):
            show_episode(&self.episodes[i], &self.actions, &rows[i, 0], &masks[i, 0])
