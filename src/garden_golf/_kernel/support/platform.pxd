# The contents of platform.h and dispatch.h.

from garden_golf._kernel.support.bits cimport u8


cdef extern from "support/platform.h" nogil:
    bint has_avx2 "gg_has_avx2"()

    int take_next "gg_take_next"(int* counter)
    void publish "gg_publish"(u8* flag)
    bint is_published "gg_is_published"(const u8* flag)
    void give_way "gg_give_way"()

    void* allocate "gg_allocate"(size_t size)
    void release "gg_release"(void* memory)
    void prefetch "__builtin_prefetch"(const void* address)


cdef extern from "support/dispatch.h" nogil:
    # Calls the AVX2 or the portable copy of a function named in GG_TWO_PATHS.
    void dispatch "gg_dispatch"(void (*name)(void*, int) noexcept nogil, void* job, bint wide)
