# The memory of a beam: the states that wait, the keys of all that were made, and the moves that led
# to those that were searched. A searched state's seat goes to a new one while it is in the cache.

from libc.string cimport memcpy, memset

from garden_golf._kernel.solvers.single_run.effects cimport PLACE_BITS, State
from garden_golf._kernel.support.bits cimport bit, highest_bit, scatter, u32, u64
from garden_golf._kernel.support.interrupts cimport NO_MEMORY, Meter
from garden_golf._kernel.support.platform cimport allocate, release


cdef enum:
    NO_STATE = 0
    FIRST_ROOM = 1 << 9
    ROOM_GROWTH_BITS = 2
    SLOTS_A_STATE = 2
    STATES_A_SEAT = 2       # Fewer than half ever wait at once, except in a small pool.
    SMALL_POOL = 1 << 13
    KEPT_ROOM = 1 << 19     # Any more is given back after a call.


# All zero is ready for use. What it kept from earlier solves changes nothing but the time.
cdef struct Pool:
    State* states       # by seat
    u32* links          # by seat, the next in its list
    u32* spare          # a stack of empty seats
    u32* history        # by the order of searching
    u64* seen           # a hash table of keys. A repeat that slips through costs only time.
    u32 kept_room       # the states that there is memory for,
    u32 room            # that it is laid out for now,
    u32 most_room       # and that the memory allowed holds; all powers of two
    u32 made
    u32 searched
    u32 seats           # that have been used
    u32 spares


cdef inline void free_pool(Pool* pool) noexcept nogil:
    release(pool.states)
    memset(pool, 0, sizeof(Pool))


cdef inline void trim_pool(Pool* pool) noexcept nogil:
    if pool.kept_room > KEPT_ROOM:
        free_pool(pool)


cdef inline u32 seats_for(u32 room) noexcept nogil:
    return max(room // STATES_A_SEAT, min(room, <u32>SMALL_POOL))


cdef inline u64 pool_bytes(u64 room) noexcept nogil:
    return (
        seats_for(room) * (sizeof(State) + 2 * sizeof(u32))
        + room * (SLOTS_A_STATE * sizeof(u64) + sizeof(u32))
    )


cdef inline int seen_bits(const Pool* pool) noexcept nogil:
    return highest_bit(SLOTS_A_STATE * pool.room)


cdef inline void open_pool(Pool* pool, u64 memory) noexcept nogil:
    pool.room = pool.made = pool.searched = pool.spares = 0
    pool.seats, pool.most_room = NO_STATE + 1, 0
    cdef u64 room = FIRST_ROOM
    # While it moves, it has the old room too.
    while room <= bit(32 - PLACE_BITS) and pool_bytes(room) + pool_bytes(pool.most_room) <= memory:
        pool.most_room, room = room, room << ROOM_GROWTH_BITS


cdef inline bint move_pool(Pool* pool, u32 room) noexcept nogil:
    cdef Pool old = pool[0]
    cdef State* states = <State*>allocate(pool_bytes(room))
    if not states:
        return False
    pool.states, pool.kept_room = states, room
    pool.seen = <u64*>(states + seats_for(room))
    pool.history = <u32*>(pool.seen + SLOTS_A_STATE * room)
    pool.links = pool.history + room
    pool.spare = pool.links + seats_for(room)
    if pool.room:
        memcpy(pool.states, old.states, old.seats * sizeof(State))
        memcpy(pool.seen, old.seen, SLOTS_A_STATE * old.room * sizeof(u64))
        memcpy(pool.history, old.history, old.searched * sizeof(u32))
        memcpy(pool.links, old.links, old.seats * sizeof(u32))
        memcpy(pool.spare, old.spare, old.spares * sizeof(u32))
    release(old.states)
    return True


cdef inline bint grow_pool(Pool* pool, Meter* meter) noexcept nogil:
    cdef u32 room = max(pool.room << ROOM_GROWTH_BITS, <u32>FIRST_ROOM)
    cdef Py_ssize_t slot, old_slots = SLOTS_A_STATE * pool.room
    cdef u64 key
    if room > pool.most_room:
        return False
    if room > pool.kept_room and not move_pool(pool, room):
        meter.halt = NO_MEMORY
        return False
    pool.room = room
    cdef u64* seen = pool.seen
    cdef int bits = seen_bits(pool)
    if not old_slots:
        memset(seen, 0, bit(bits) * sizeof(u64))
    # A slot is the top bits of a hash, so each key goes to one of those that its own becomes.
    for slot in range(old_slots - 1, -1, -1):
        key = seen[slot]
        memset(seen + (slot << ROOM_GROWTH_BITS), 0, sizeof(u64) << ROOM_GROWTH_BITS)
        seen[slot << ROOM_GROWTH_BITS | scatter(key, bits) % bit(ROOM_GROWTH_BITS)] = key
    return True


cdef inline bint make_room(Pool* pool, u32 more, Meter* meter) noexcept nogil:
    """Afterwards there are so many spare seats."""
    while pool.made + more > pool.room or pool.seats + more > seats_for(pool.room):
        if not grow_pool(pool, meter):
            return False
    while pool.spares < more:
        pool.spare[pool.spares] = pool.seats
        pool.spares += 1
        pool.seats += 1
    return True
