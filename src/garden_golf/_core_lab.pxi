# The part of _core.pyx that shows holes to programs: as views, and as rows of numbers.

from garden_golf._kernel.rules.episode cimport (
    HIDDEN_CARD, JOKER_CARD, OTHER_CELLS, Actions, Episode, begin_episode, count_unseen,
    deal_episode, face, show_episode, shuffle_freely, take_action,
)
from garden_golf._kernel.support.bits cimport lowest_bit

FACE_DOWN = HIDDEN_CARD
JOKER_CELL = JOKER_CARD


cdef tuple chosen(tuple items, u64 mask):
    cdef list found = []
    while mask:
        found.append(items[lowest_bit(mask)])
        mask &= mask - 1
    return tuple(found)


cdef tuple place_numbers = tuple(range(1, MOST_PLACES + 1))


def sight_of(Trail trail not None, bytes pack not None, tuple cards not None):
    """A view's fields from `table` on, for a trail that began where `pack` was dealt.

    `cards` has what stands for each card of the core's.
    """
    if trail.game is None or len(pack) != trail.game.dealing.cards:
        raise ValueError("not a trail, or not its pack")
    cdef const Dealing* dealing = &trail.game.dealing
    cdef const u8* dealt = pack
    cdef int i, places = dealing.game.places
    cdef int undrawn = places + dealing.starts_pile + trail.spot.drawn
    cdef int top = undrawn - 1
    cdef u64 codes = 0, hidden = hidden_places(dealing.game, &trail.spot)
    cdef u8 copies[PACK + 1]
    cdef list unseen = [], table = [None] * places
    memset(copies, 0, sizeof(copies))
    for i in range(dealing.cards):
        if dealt[i] >= min(len(cards), PACK + 1) or undrawn > dealing.cards:
            raise ValueError("not this trail's pack")
        if i >= undrawn or i < places and hidden >> i & 1:
            codes |= bit(dealt[i])
            copies[dealt[i]] += 1
        elif i < places and trail.spot.left >> i & 1:
            table[i] = cards[dealt[i]]
    while codes:
        for _ in range(copies[lowest_bit(codes)]):
            unseen.append(cards[lowest_bit(codes)])
        codes &= codes - 1
    if trail.length and trail.moves[trail.length - 1] != rules.DRAW:
        top = trail.moves[trail.length - 1]
    return (
        tuple(table), chosen(place_numbers, trail.spot.free), chosen(place_numbers, hidden),
        cards[dealt[top]] if trail.length or dealing.starts_pile else None, tuple(unseen),
        rules.score(&trail.deal, &trail.spot), trail.legal_moves(),
        dealing.cards - first_set_aside(dealing),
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
        cdef u8 pack[MOST_CARDS]
        if len(number_of) != game.game.places or max(number_of) >= MOST_PLACES:
            raise ValueError("wrong number of places, or no such action")
        if not 0 < count <= 1 << 20:
            raise ValueError("wrong number of episodes")
        self.game = game
        self.actions.count = max(number_of) + 2
        self.actions.row_length = game.game.places + OTHER_CELLS - (not game.game.jokers)
        for move, action in (*enumerate(number_of), (DRAW, self.actions.count - 1)):
            self.actions.of_move[move] = action
            self.actions.moves[action] |= bit(move)
        self.episodes = <Episode*>allocate_or_raise(count * sizeof(Episode))
        memset(self.episodes, 0, count * sizeof(Episode))
        self.count = count
        for index in range(count):
            self.deal_afresh(&self.episodes[index], pack)

    def __dealloc__(self):
        release(self.episodes)

    cdef Episode* episode(self, Py_ssize_t index) except NULL:
        if not 0 <= index < self.count:
            raise ValueError("no such episode")
        return &self.episodes[index]

    cdef inline void deal_afresh(self, Episode* episode, u8* pack) noexcept:
        shuffle_freely(&self.game.dealing, &episode.random, pack)
        deal_episode(episode, &self.game.dealing, pack)

    def seed(self, Py_ssize_t index, u64 seed):
        self.episode(index).random = next_random(&seed)

    def restart(self, Py_ssize_t index, number=None):
        """On a numbered deal, or on its next shuffle. Returns the pack."""
        cdef Episode* episode = self.episode(index)
        cdef u8 shuffled[MOST_CARDS]
        if number is None:
            self.deal_afresh(episode, shuffled)
            return shuffled[:self.game.dealing.cards]
        cdef bytes pack = self.game.deal(number)
        deal_episode(episode, &self.game.dealing, pack)
        return pack

    def put(
        self, Py_ssize_t index, tuple state not None, bytes aside not None, u64 random, bint ended
    ):
        """Go on from any position, with `random` as the state of its generator."""
        cdef Episode made
        cdef u8 rank
        self.game.read(state, &made.deal, &made.spot, aside)
        begin_episode(&made, state[2] != MISSING)
        for rank in aside:
            count_unseen(&made, rank)
        made.random, made.ended, made.legal = random, ended, 0 if ended else made.legal
        self.episode(index)[0] = made

    def get(self, Py_ssize_t index):
        """What `put` takes after the index."""
        cdef Episode* episode = self.episode(index)
        cdef Deal* deal = &episode.deal
        cdef bytes table, stock, in_play
        cdef u8* others = &episode.row[0] + deal.game.places
        cdef u64 left = episode.spot.left, hidden = hidden_places(deal.game, &episode.spot)
        cdef int i, places = deal.game.places
        table = bytes([deal.rank[i] if left >> i & 1 else <int>MISSING for i in range(places)])
        stock = deal.stock[episode.spot.drawn:deal.stock_size]
        in_play = stock + bytes([deal.rank[i] for i in range(places) if hidden >> i & 1])
        aside = [bytes([i]) * (others[face(i)] - in_play.count(i)) for i in range(RANKS + 1)]
        state = table, stock, episode.spot.top if others[0] else <int>MISSING
        return state, b"".join(aside), episode.random, episode.ended

    def step(
        self, const long long[::1] actions not None, double[::1] rewards not None,
        u8[::1] ended not None,
    ):
        """An episode that ended at the last step restarts instead of acting. If any action does
        not exist, nothing is done and the answer is False."""
        cdef Episode* episode
        cdef Py_ssize_t i
        cdef int before
        cdef u8 pack[MOST_CARDS]
        if not actions.shape[0] == rewards.shape[0] == ended.shape[0] == self.count:
            raise ValueError("wrong number of episodes")
        for i in range(self.count):
            if not 0 <= actions[i] < self.actions.count:
                return False
        for i in range(self.count):
            episode = &self.episodes[i]
            if episode.ended:
                self.deal_afresh(episode, pack)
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
        if rows.shape[1] != self.actions.row_length:
            raise ValueError("wrong length of row")
        if masks.shape[1] != self.actions.count:
            raise ValueError("wrong number of actions")
        for i in range(self.count):
            show_episode(&self.episodes[i], &self.actions, &rows[i, 0], &masks[i, 0])
