# One stage of the sweep: every run that starts on one pile card, from a whole set of tables.
#
# Within a run the top rank is fixed by the column just played from, so the state is one bitset
# for each column. Forward, a stage adds the tables where such runs end. Backward, it adds the
# tables where one starts that ends in the set: the same steps, taking cards back. Under must-play
# a run ends, and a table stays in the set, only where nothing fits.
#
# An example. The pile card is a 7. Inner column 0 is 8 then 5, and inner column 1 is 9 then 2.
# An outer column shows a 10. A table is (digit 0, digit 1), and the set is (0,0), (0,1).
#
#   waiting[0] = set & fits_on[0][7]        (0,0) (0,1)     the 8 is in front, and goes on a 7
#   done[0]    = waiting[0], shifted        (1,0) (1,1)     it is played
#   waiting[1] = done[0] & links[0][1]      (1,0)           the 9 goes on the 8; the 2 does not
#   done[1]    = waiting[1], shifted        (1,1)           it is played, and nothing goes on here
#   set       |= done[0] | done[1]          (1,0) (1,1)     a run may end on either
#   message    = done[1] & takes[1][10]     (1,1)           the 10 goes on the 9
#
# The block one level up gets that message, and goes on as if the pile card were a 10.
#
# Blocks of one level do not need each other, so each step is a loop over a batch of them, with no
# branch that depends on a block. That lets the processor overlap one block's work with the next's.
#
# The code is written once. A Form holds what a copy of it may take as constant: the packing, the
# numbers of inner and outer columns, the direction, the drawing rule and the vector path.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport NO_CARD, Game
from garden_golf._kernel.solvers.sweep.masks cimport VECTOR_WORDS, Masks, Pair, at_offset, pair_of
from garden_golf._kernel.solvers.sweep.sets cimport (
    EMPTY_MESSAGE, Mail, Store, TableSet, drop_empty_blocks, end_set, inbox_size, renew_tickets,
)
from garden_golf._kernel.solvers.sweep.shape cimport (
    CUBE, DENSE, MOST_INNER, MOST_PAIRS, SLAB, Shape,
)
from garden_golf._kernel.support.bits cimport lowest_bit, u8, u32, u64
from garden_golf._kernel.support.interrupts cimport Meter, keep_going
from garden_golf._kernel.support.platform cimport dispatch
from garden_golf._kernel.support.vectors cimport (
    Bits, Form, any_of_four, any_set, fill, shift_field, shift_in_halves, shift_in_words,
    shift_word,
)


cdef enum:
    SENT_BITS = 64      # A batch is as many blocks as have a bit for each message in one word,
    LONGEST_BATCH = 16  # and no more than this, so that their runs stay in the nearest cache.
    QUEUE = 2 * LONGEST_BATCH


# A block's runs within a stage. To save cache, the next block's begin after the last pair in use.
cdef struct Runs:
    const Pair* pairs[MOST_PAIRS]
    Bits waiting[MOST_INNER]    # by the inner column that they play next
    Bits done[MOST_INNER]       # by the inner column that they played last
    Bits either[MOST_PAIRS][4]  # those that came by neither, one, the other or both of a pair


# The blocks of one level. A block's slot is its place among them.
cdef struct Level:
    u32 first           # the entry of slot 0
    u32 size
    u32 first_ticket
    Mail mail


cdef struct Stage:
    Masks masks
    Runs runs[LONGEST_BATCH]
    u64 sent            # for each of the batch's messages, the last lowest: is anything in it?
    Level here
    Level above
    u32 batch_first     # a slot
    u32 batch_size
    Store store
    const Shape* shape
    const Game* game
    Meter* meter
    u64 last_work       # at which to stop
    const TableSet* before
    TableSet* after
    int pile
    bint finished       # False if it was interrupted or ran out of work or room


cdef inline void step_digit "gg_step_digit"(
    Bits* bits, int column, int stride, Form form
) noexcept nogil:
    """Move every table one digit on, or back, in an inner column."""
    cdef Bits carried
    if form.packing == DENSE:
        for _ in range(stride >> 6):
            shift_word(form.wide, bits, form.backward)
        if stride & 63:
            carried = bits[0]
            shift_word(form.wide, &carried, form.backward)
            shift_in_words(&carried, 64 - (stride & 63), not form.backward)
            shift_in_words(bits, stride & 63, form.backward)
            bits[0] |= carried
    elif column == 0:
        shift_in_words(bits, 1, form.backward)
    elif form.packing == SLAB and column == 1:
        shift_in_words(bits, 8, form.backward)
    elif form.packing == SLAB:
        shift_word(form.wide, bits, form.backward)
    elif column == 1:
        shift_in_halves(form.wide, bits, 6, form.backward)
    else:
        shift_field(form.wide, bits, form.backward)


cdef inline const Bits* link(const Masks* masks, int last, int following, Form form) noexcept nogil:
    if form.backward:
        return &masks.links[following][last]
    return &masks.links[last][following]


cdef inline const Bits* may_follow(
    const Masks* masks, int column, size_t offset, bint backward
) noexcept nogil:
    """Where an inner column may move after the rank at `offset`; turned round, before it."""
    if backward:
        return at_offset(masks.takes[column], offset)
    return at_offset(masks.fits_on[column], offset)


cdef inline size_t first_message(const Stage* stage, Form form) noexcept nogil:
    """A batch's messages follow one another, by block and outer column."""
    return EMPTY_MESSAGE + 1 + <size_t>stage.batch_first * form.outer


cdef inline Runs* runs_after(const Runs* runs, int outer) noexcept nogil:
    return <Runs*>runs.either[(outer + 1) >> 1]


cdef inline void clear_runs(Stage* stage) noexcept nogil:
    """Nothing ever comes by neither of a pair."""
    cdef Runs* runs = stage.runs
    cdef int p
    for _ in range(LONGEST_BATCH):
        for p in range((stage.shape.outer + 1) >> 1):
            runs.either[p][0] = fill(0)
        runs = runs_after(runs, stage.shape.outer)


cdef inline void play_inner "gg_play_inner"(
    void* job, const Bits* waiting, const Bits* done, void* result, u8* goes_on, Form form
) noexcept nogil:
    """Play a card from each inner column in turn, and say whether any run goes on."""
    cdef const Stage* stage = <Stage*>job
    cdef Runs* runs = <Runs*>result
    cdef Bits moved[MOST_INNER]
    cdef Bits tables, any_waiting = fill(0)
    cdef int i, j
    for j in range(form.inner):
        tables = waiting[j]
        for i in range(j):
            tables |= moved[i] & link(&stage.masks, i, j, form)[0]
        step_digit(&tables, j, stage.shape.strides[j], form)
        moved[j] = tables & ~done[j]
    for j in range(form.inner):
        tables = fill(0)
        for i in range(j, form.inner):
            tables |= moved[i] & link(&stage.masks, i, j, form)[0]
        runs.done[j] = done[j] | moved[j]
        runs.waiting[j] = tables
        any_waiting |= tables
    goes_on[0] = any_set(form.wide, any_waiting)


cdef inline void find_stops "gg_find_stops"(
    void* job, const void* block_runs, Bits* stops, int* fronts, Form form
) noexcept nogil:
    """For must-play: where a run may end on each inner column, and the outer front ranks."""
    cdef const Masks* masks = &(<Stage*>job).masks
    cdef const Runs* runs = <const Runs*>block_runs
    cdef const Pair* pair
    cdef size_t front
    cdef int e, j
    fronts[0] = 0
    for j in range(form.inner):
        stops[j] = masks.stuck_after[j]
    for e in range(form.outer):
        pair = runs.pairs[e >> 1]
        fronts[0] |= pair.fronts
        front = pair.came[e & 1] if form.backward else VECTOR_WORDS * pair.goes[e & 1]
        for j in range(form.inner):
            stops[j] &= ~at_offset(masks.takes[j], front)[0]


cdef inline const Bits* stuck_on(const Stage* stage, int rank, int fronts) noexcept nogil:
    return &stage.masks.stuck_on[<int>NO_CARD if stage.game.takes[rank] & fronts else rank]


cdef inline void find_runs "gg_find_runs"(void* job, Form form) noexcept nogil:
    """Follow the runs that start in a batch's blocks, or arrive there, through inner columns."""
    cdef Stage* stage = <Stage*>job
    cdef const Masks* masks = &stage.masks
    cdef const Pair* pair = NULL
    cdef const u32* blocks = stage.store.blocks + stage.here.first + stage.batch_first
    cdef const Bits* known = stage.store.bits + stage.here.first + stage.batch_first
    cdef const Bits* messages = stage.here.mail.messages
    cdef u32* inbox = stage.here.mail.inboxes + stage.batch_first * inbox_size(form.outer)
    cdef Bits waiting[MOST_INNER]
    cdef Bits done[MOST_INNER]
    cdef Bits starts[MOST_INNER]
    cdef Bits arrived
    cdef Runs* runs = stage.runs
    cdef Runs* queue[QUEUE]     # the blocks where some run goes on
    cdef u8 goes_on
    cdef u8 going[LONGEST_BATCH]
    cdef size_t i, head = 0, tail = 0
    cdef int e, j, p, fronts
    for j in range(form.inner):
        starts[j] = masks.played_from[j] if form.backward else masks.fits_on[j][stage.pile]
        done[j] = fill(0)
    for i in range(stage.batch_size):
        for p in range((form.outer + 1) >> 1):
            runs.pairs[p] = pair_of(masks, stage.shape, blocks[i], p, form.backward, form.is_golf)
        if form.backward and form.must_play:
            find_stops(stage, runs, starts, &fronts, form)
        for j in range(form.inner):
            waiting[j] = known[i] & starts[j]
        for e in range(form.outer):
            pair = runs.pairs[e >> 1]
            arrived = at_offset(messages, inbox[e])[0]
            runs.either[e >> 1][1 + (e & 1)] = arrived
            if e & 1:
                runs.either[e >> 1][3] = runs.either[e >> 1][1] | arrived
            for j in range(form.inner):
                waiting[j] |= arrived & may_follow(masks, j, pair.came[e & 1], form.backward)[0]
        play_inner(stage, waiting, done, runs, &going[i], form)
        runs = runs_after(runs, form.outer)
        memset(inbox, 0, inbox_size(form.outer) * sizeof(u32))
        inbox += inbox_size(form.outer)
    runs = stage.runs
    for i in range(stage.batch_size):  # apart from the loop above, whose results come late
        queue[tail] = runs
        runs = runs_after(runs, form.outer)
        tail += going[i]
    while head < tail:
        runs = queue[head % QUEUE]
        head += 1
        play_inner(stage, runs.waiting, runs.done, runs, &goes_on, form)
        queue[tail % QUEUE] = runs
        tail += goes_on


cdef inline void hand_on_runs "gg_hand_on_runs"(void* job, Form form) noexcept nogil:
    """Add the tables where a batch's runs stop, and send on those that take an outer column."""
    cdef Stage* stage = <Stage*>job
    cdef const Masks* masks = &stage.masks
    cdef const Runs* runs = stage.runs
    cdef const Pair* pairs[MOST_PAIRS]
    cdef Bits* bits = stage.store.bits + stage.here.first + stage.batch_first
    cdef Bits* outbox = stage.above.mail.messages + first_message(stage, form)
    cdef u64 sent = 0
    cdef Bits done[MOST_INNER]
    cdef Bits stops[MOST_INNER]
    cdef Bits four[4]   # Messages are tested four at a time.
    cdef Bits known, arrived, reached, leaving
    cdef int e, j, p, fronts = 0, pile = stage.pile, pair_count = (form.outer + 1) >> 1
    cdef size_t i, came, rank, offset
    for i in range(stage.batch_size):
        reached = known = bits[i]
        if form.must_play:
            find_stops(stage, runs, stops, &fronts, form)
            reached &= stuck_on(stage, pile, fronts)[0]
        for j in range(form.inner):
            done[j] = runs.done[j]
            if form.backward:
                reached |= done[j] & masks.fits_on[j][pile]
            elif form.must_play:
                reached |= done[j] & stops[j]
            elif form.packing == CUBE and j == 2:
                reached |= done[j] & masks.played_from[j]  # Its shift leaves litter.
            else:
                reached |= done[j]
        for p in range(pair_count):
            pairs[p] = runs.pairs[p]
            if not form.backward and not form.must_play:
                reached |= runs.either[p][3 if 2 * p + 1 < form.outer else 1]
        if form.backward or form.must_play:
            for e in range(form.outer):
                came, arrived = pairs[e >> 1].came[e & 1], runs.either[e >> 1][1 + (e & 1)]
                if form.backward:
                    reached |= arrived & at_offset(masks.on_pile, came)[0]
                else:
                    reached |= arrived & stuck_on(stage, came // VECTOR_WORDS, fronts)[0]
        bits[i] = reached

        for e in range(form.outer):
            rank = pairs[e >> 1].goes[e & 1]
            offset = VECTOR_WORDS * rank
            if not form.backward:
                leaving = known & at_offset(masks.on_pile, offset)[0]
            elif form.must_play:
                leaving = known & stuck_on(stage, rank, fronts)[0]
            else:
                leaving = known & at_offset(masks.is_card, offset)[0]
            for j in range(form.inner):
                leaving |= done[j] & may_follow(masks, j, offset, not form.backward)[0]
            for p in range(pair_count):
                leaving |= at_offset(runs.either[p], pairs[p].follows[rank])[0]
            if form.packing == SLAB and e == 0:
                leaving &= masks.tail_is_free
            outbox[e] = four[e & 3] = leaving
            if e >= form.outer & ~3:
                sent = 2 * sent + any_set(form.wide, leaving)
            elif e & 3 == 3:
                sent = 16 * sent + any_of_four(form.wide, four)
        outbox += form.outer
        runs = runs_after(runs, form.outer)
    stage.sent = sent


cdef inline void deliver "gg_deliver"(void* job, Form form) noexcept nogil:
    """Put a batch's messages in the inboxes of the level above, listing any block that is new."""
    cdef Stage* stage = <Stage*>job
    cdef u32* tickets = stage.store.tickets
    cdef u32* blocks = stage.store.blocks + stage.above.first
    cdef Bits* bits = stage.store.bits + stage.above.first
    cdef u32* inboxes = stage.above.mail.inboxes
    cdef const int* steps = &stage.shape.steps[0]
    cdef u32 block, first_ticket = stage.above.first_ticket
    cdef const u32* senders = stage.store.blocks + stage.here.first + stage.batch_first
    cdef u64 sent = stage.sent
    cdef u32 message, column, outer = form.outer, first = first_message(stage, form)
    cdef u32 last = stage.batch_size * outer - 1
    cdef size_t slot, size = stage.above.size
    while sent:
        message = last - lowest_bit(sent)
        sent &= sent - 1
        column = message % outer
        block = senders[message // outer] + (-steps[column] if form.backward else steps[column])
        bits[size] = fill(0)
        slot = min(<size_t>(tickets[block] - first_ticket), size)
        size += slot == size
        blocks[slot] = block
        tickets[block] = first_ticket + slot
        inboxes[slot * inbox_size(form.outer) + column] = VECTOR_WORDS * (first + message)
    stage.above.size = size


cdef inline void open_level "gg_open_level"(void* job, int level, Form form) noexcept nogil:
    """Begin the list above `here` with the set's own blocks, unless the rest might not fit."""
    cdef Stage* stage = <Stage*>job
    cdef Store* store = &stage.store
    cdef u32* blocks = store.blocks
    cdef Bits* bits = store.bits
    cdef u32* tickets = store.tickets
    cdef size_t first = stage.here.first + stage.here.size
    cdef u32 block, ticket = stage.here.first_ticket + stage.here.size
    cdef size_t i, old_first = stage.before.starts[level]
    cdef size_t size = stage.before.starts[level + 1] - old_first
    cdef size_t most = min(size + <size_t>stage.here.size * form.outer, stage.shape.widest)
    if first + most >= store.capacity or most > store.widest:
        stage.finished = False
        return
    stage.above = Level(first, size, ticket, store.mail[level & 1])
    for i in range(size):
        block = blocks[old_first + i]
        blocks[first + i], bits[first + i] = block, bits[old_first + i]
        tickets[block] = ticket + i


cdef inline void sweep_levels "gg_sweep_levels"(void* job, Form form) noexcept nogil:
    cdef Stage* stage = <Stage*>job
    cdef Store* store = &stage.store
    cdef const u32* old_starts = &stage.before.starts[0]
    cdef u32 batch = min(SENT_BITS // max(form.outer, 1), <int>LONGEST_BATCH)
    cdef int level = 0
    while level < store.levels and old_starts[level + 1] == old_starts[0]:
        stage.after.starts[level] = store.used
        level += 1
    stage.here = Level(store.used, 0, store.next_ticket, store.mail[(level + 1) & 1])
    stage.finished = True
    while True:
        stage.above.mail = store.mail[level & 1]
        stage.batch_first = 0
        while True:
            stage.batch_size = min(stage.here.size - stage.batch_first, batch)
            find_runs(stage, form)
            hand_on_runs(stage, form)
            if not stage.batch_first:  # Here it fills the wait for the first messages.
                open_level(stage, level, form)
                stage.finished &= keep_going(stage.meter, stage.here.size)
                stage.finished &= stage.meter.work < stage.last_work
                if not stage.finished:
                    break
            deliver(stage, form)
            stage.batch_first += batch
            if stage.batch_first >= stage.here.size:
                break
        if not stage.finished:
            break
        if not stage.above.size and old_starts[level] == old_starts[store.levels]:
            break
        stage.here = stage.above
        stage.after.starts[level] = stage.here.first
        level += 1
    store.used = stage.here.first + stage.here.size
    store.next_ticket = stage.here.first_ticket + stage.here.size + stage.shape.widest
    end_set(store, stage.after, level)


cdef inline void choose_form "gg_choose_form"(void* job, int backward, int wide) noexcept nogil:
    """Each call becomes a copy. One whose loops have known lengths is about twice as fast."""
    cdef const Shape* shape = (<Stage*>job).shape
    cdef int outer = shape.outer, must_play = (<Stage*>job).game.must_play
    cdef bint cube = wide and shape.packing == CUBE and not must_play
    cdef bint slab = wide and shape.packing == SLAB
    if shape.is_golf and must_play:
        sweep_levels(job, Form(CUBE, 3, 4, True, True, backward, wide))
    elif cube and outer == 4:
        sweep_levels(job, Form(CUBE, 3, 4, False, False, backward, wide))
    elif cube and outer == 5:
        sweep_levels(job, Form(CUBE, 3, 5, False, False, backward, wide))
    elif cube and outer == 6:
        sweep_levels(job, Form(CUBE, 3, 6, False, False, backward, wide))
    elif cube and outer == 7:
        sweep_levels(job, Form(CUBE, 3, 7, False, False, backward, wide))
    elif slab and outer == 3:
        sweep_levels(job, Form(SLAB, 3, 3, False, False, backward, wide))
    elif slab and outer == 4:
        sweep_levels(job, Form(SLAB, 3, 4, False, False, backward, wide))
    elif slab and outer == 5:
        sweep_levels(job, Form(SLAB, 3, 5, False, False, backward, wide))
    elif slab and outer == 7:
        sweep_levels(job, Form(SLAB, 3, 7, False, False, backward, wide))
    elif shape.packing == CUBE:
        sweep_levels(job, Form(CUBE, 3, outer, False, must_play, backward, wide))
    else:
        sweep_levels(job, Form(shape.packing, shape.inner, outer, False, must_play, backward, wide))


cdef inline void sweep_forward "gg_sweep_forward"(void* job, int wide) noexcept nogil:
    choose_form(job, False, wide)


cdef inline void sweep_backward "gg_sweep_backward"(void* job, int wide) noexcept nogil:
    choose_form(job, True, wide)


# Golf has functions of its own, which compile to faster code than it gets among the other copies.
cdef inline void golf_forward "gg_golf_forward"(void* job, int wide) noexcept nogil:
    sweep_levels(job, Form(CUBE, 3, 4, True, False, False, wide))


cdef inline void golf_backward "gg_golf_backward"(void* job, int wide) noexcept nogil:
    sweep_levels(job, Form(CUBE, 3, 4, True, False, True, wide))


cdef inline bint run_stage(
    Stage* stage, const TableSet* before, TableSet* after, int pile, bint backward, bint wide
) noexcept nogil:
    """False if it was interrupted or ran out of work or room."""
    cdef int rank, fitting = stage.game.takes[pile]
    cdef bint golf = stage.shape.is_golf and not stage.game.must_play
    renew_tickets(&stage.store)
    if not fitting:
        after[0] = before[0]
        return True
    for rank in range(NO_CARD + 1):
        stage.masks.on_pile[rank] = fill(-<u64>(fitting >> rank & 1))
    stage.before, stage.after, stage.pile = before, after, pile
    if golf and backward:
        dispatch(golf_backward, stage, wide)
    elif golf:
        dispatch(golf_forward, stage, wide)
    elif backward:
        dispatch(sweep_backward, stage, wide)
    else:
        dispatch(sweep_forward, stage, wide)
    if stage.finished and stage.game.must_play:
        drop_empty_blocks(&stage.store, after)
    return stage.finished
