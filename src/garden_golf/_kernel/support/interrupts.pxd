# Lets long work be interrupted: it reports what it does, and now and then the caller is asked.

from garden_golf._kernel.support.bits cimport u64


cdef enum Halt:
    RUNNING = 0
    INTERRUPTED
    NO_MEMORY


cdef enum:
    POLL_EVERY = 1 << 16    # units of work, each of the order of 100 ns


cdef struct Meter:
    bint (*should_stop)(void* context) noexcept nogil
    void* context           # for `should_stop`
    u64 work                # the same on every machine
    u64 next_poll           # the work at which to ask again
    Halt halt


cdef inline bint keep_going(Meter* meter, u64 work) noexcept nogil:
    meter.work += work
    if meter.work >= meter.next_poll and not meter.halt:
        meter.next_poll = meter.work + POLL_EVERY
        if meter.should_stop(meter.context):
            meter.halt = INTERRUPTED
    return not meter.halt
