# Sets of tables, and the memory that they live in.
#
# A set lists only the blocks that hold something, level by level. It never changes: a stage writes
# a new one after the last, so every earlier set is still there when the line is traced.
#
# To find a block in a list, each is given a ticket, and the tickets of one list are consecutive.
# They only ever rise, so a stale ticket is out of range and nothing needs clearing.

from libc.string cimport memset

from garden_golf._kernel.rules.position cimport MOST_PLACES
from garden_golf._kernel.solvers.sweep.shape cimport Shape
from garden_golf._kernel.support.bits cimport u32, u64
from garden_golf._kernel.support.platform cimport allocate, release
from garden_golf._kernel.support.vectors cimport Bits, any_set, fill


cdef enum:
    NOTHING = 0                 # an entry whose bits stay clear
    EMPTY_MESSAGE = 0           # and a message
    TICKET_SHARE = 4            # Tickets may take a quarter of the memory,
    MAIL_EIGHTHS = 3            # and mail so much, which by default holds Double Golf's.
    ENTRY_BYTES = 36
    SETS_A_STAGE = 3            # at most: forward or backward, what both share, and its result
    LEAST_MEMORY = 4_000_000    # It may always be used. Any Golf table fits in it.
    MOST_MEMORY = 1 << 30       # so that one stage, or a trace, cannot use up the tickets
    KEPT_MEMORY = 32_000_000    # Any more is given back after a call.
    LAST_FIRST_TICKET = 1 << 30     # Past this, the tickets are cleared and start again.


# Level k is the entries from starts[k] up to starts[k + 1]. A backward set counts its levels from
# the other end, so that a stage always goes up.
cdef struct TableSet:
    u32 starts[MOST_PLACES + 3]


# The runs that reach a level from the one below.
cdef struct Mail:
    Bits* messages      # each is the tables that runs bring to one block by one outer column
    u32* inboxes        # by block and outer column, the offset of its message


# The entries: a block's number and its bits.
cdef struct Store:
    Bits* bits
    u32* blocks
    u32 used                # entries
    u32 capacity
    Mail mail[2]            # for even and odd levels
    u64 mail_bytes
    u32 widest              # the most blocks that there is mail for
    u32* tickets            # by block number
    u32 next_ticket
    int levels              # in a set
    # What is kept between solves.
    void* memory
    u64 memory_bytes
    u64 touched_bytes       # at most; the rest is only address space
    u64 ticket_bytes


cdef inline void free_store(Store* store) noexcept nogil:
    release(store.memory)
    release(store.tickets)
    memset(store, 0, sizeof(Store))


cdef inline void trim_store(Store* store) noexcept nogil:
    if store.touched_bytes + store.ticket_bytes > KEPT_MEMORY:
        free_store(store)


cdef inline bint reserve(Store* store, u64 memory_bytes, u64 ticket_bytes) noexcept nogil:
    if memory_bytes > store.memory_bytes:
        release(store.memory)
        store.memory = allocate(memory_bytes)
        store.memory_bytes, store.touched_bytes = memory_bytes, 0
    if ticket_bytes > store.ticket_bytes:
        release(store.tickets)
        store.tickets = <u32*>allocate(ticket_bytes)
        store.ticket_bytes, store.next_ticket = ticket_bytes, LAST_FIRST_TICKET + 1
    if not store.memory or not store.tickets:
        free_store(store)
        return False
    return True


cdef inline void renew_tickets(Store* store) noexcept nogil:
    """Before each stage."""
    if store.next_ticket > LAST_FIRST_TICKET:
        memset(store.tickets, 0, store.ticket_bytes)
        store.next_ticket = 1


cdef inline size_t inbox_size(int outer) noexcept nogil:
    """Rounded up, so that one or two stores clear it, and two inboxes fill whole vectors."""
    return (outer + 3) & ~3


cdef inline bint open_store(
    Store* store, const Shape* shape, int stages, u64 memory
) noexcept nogil:
    """Share out the bytes of `memory`. Most are never touched, and so cost nothing."""
    cdef u64 allowed = min(max(memory, <u64>LEAST_MEMORY), <u64>MOST_MEMORY)
    cdef u64 ticket_bytes = (shape.last_block + 1) * sizeof(u32), messages, inboxes_bytes
    cdef u64 inbox_bytes = inbox_size(shape.outer) * sizeof(u32)
    cdef u64 slot_bytes = 2 * (shape.outer * sizeof(Bits) + inbox_bytes) + 1
    if ticket_bytes > allowed // TICKET_SHARE:
        return False
    store.widest = min(<u64>shape.widest, allowed * MAIL_EIGHTHS // 8 // slot_bytes)
    messages = <u64>store.widest * shape.outer + 2
    inboxes_bytes = store.widest * inbox_bytes
    store.mail_bytes = 2 * (messages * sizeof(Bits) + inboxes_bytes)
    store.capacity = min(
        <u64>shape.blocks * SETS_A_STAGE * (stages + 1) + 2,
        (allowed - ticket_bytes - store.mail_bytes) // ENTRY_BYTES,
    )
    if not reserve(store, store.mail_bytes + <u64>store.capacity * ENTRY_BYTES, ticket_bytes):
        return False
    # Every inbox is empty but between a delivery and its reading.
    memset(store.memory, 0, 2 * inboxes_bytes)
    store.mail[0].inboxes = <u32*>store.memory
    store.mail[1].inboxes = store.mail[0].inboxes + inboxes_bytes // sizeof(u32)
    store.mail[0].messages = <Bits*>store.memory + 2 * inboxes_bytes // sizeof(Bits)
    store.mail[1].messages = store.mail[0].messages + messages
    store.bits = store.mail[1].messages + messages
    store.blocks = <u32*>(store.bits + store.capacity)
    store.mail[0].messages[<int>EMPTY_MESSAGE] = fill(0)
    store.mail[1].messages[<int>EMPTY_MESSAGE] = fill(0)
    store.bits[<int>NOTHING] = fill(0)
    store.used = NOTHING + 1
    store.levels = shape.top_level + 1
    return True


cdef inline void forget_from(Store* store, u32 entry) noexcept nogil:
    """The next set will be written there."""
    store.touched_bytes = max(store.touched_bytes, store.mail_bytes + <u64>store.used * ENTRY_BYTES)
    store.used = entry


cdef inline u32 size_of(const Store* store, const TableSet* tables) noexcept nogil:
    return tables.starts[store.levels] - tables.starts[0]


cdef inline void end_set(Store* store, TableSet* tables, int level) noexcept nogil:
    """The set that was being written has nothing from `level` on."""
    cdef int k
    for k in range(level, store.levels + 2):
        tables.starts[k] = store.used


cdef inline u32 issue_tickets(Store* store, const TableSet* tables) noexcept nogil:
    """Return the first. They serve `bits_in` until any others are issued."""
    cdef u32 i, first = store.next_ticket
    for i in range(size_of(store, tables)):
        store.tickets[store.blocks[tables.starts[0] + i]] = first + i
    store.next_ticket += size_of(store, tables)
    return first


cdef inline const Bits* bits_in(
    const Store* store, const TableSet* tables, u32 first_ticket, u32 block
) noexcept nogil:
    cdef u32 ticket = store.tickets[block]
    cdef u32 if_listed = -<u32>(ticket >= first_ticket)  # or NOTHING; a branch would often be wrong
    return &store.bits[(tables.starts[0] + ticket - first_ticket) & if_listed]


cdef inline bint keep_shared(Store* store, TableSet* tables, const TableSet* other) noexcept nogil:
    """Make a forward set what it shares with a backward one. False if there is no room."""
    cdef Bits shared
    cdef u32 i, first, first_ticket = issue_tickets(store, other), used = store.used
    cdef int level
    if used + size_of(store, tables) > store.capacity:
        return False
    for level in range(store.levels):
        first, tables.starts[level] = tables.starts[level], used
        if other.starts[store.levels - 1 - level] == other.starts[store.levels - level]:
            continue  # It has nothing at this level.
        for i in range(first, tables.starts[level + 1]):
            shared = store.bits[i] & bits_in(store, other, first_ticket, store.blocks[i])[0]
            if any_set(False, shared):
                store.bits[used], store.blocks[used] = shared, store.blocks[i]
                used += 1
    store.used = used
    end_set(store, tables, store.levels)
    return True


cdef inline void keep_highest(const Store* store, TableSet* tables, u32 count) noexcept nogil:
    """Drop the lowest levels, as long as `count` blocks remain."""
    cdef u32 end = tables.starts[store.levels]
    cdef int k, level = store.levels - 1
    while level and end - tables.starts[level] < count:
        level -= 1
    for k in range(level):
        tables.starts[k] = tables.starts[level]


cdef inline void drop_empty_blocks(Store* store, TableSet* newest) noexcept nogil:
    cdef Bits* bits = store.bits
    cdef u32* blocks = store.blocks
    cdef Bits tables
    cdef u32 i, first, used = newest.starts[0]
    cdef int level
    for level in range(store.levels):
        first, newest.starts[level] = newest.starts[level], used
        for i in range(first, newest.starts[level + 1]):
            tables = bits[i]
            bits[used], blocks[used] = tables, blocks[i]
            used += any_set(False, tables)
    store.used = used
    end_set(store, newest, store.levels)
