/* What differs between systems: the processor's features, atomics and memory. */
#ifndef GARDEN_GOLF_PLATFORM_H
#define GARDEN_GOLF_PLATFORM_H

#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>

#if defined(__x86_64__)
#define gg_has_avx2() (__builtin_cpu_supports("avx2") != 0)
#else
#define gg_has_avx2() 0
#endif

#define gg_give_way sched_yield
#define gg_release free
#define gg_take_next(counter) __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED)
#define gg_publish(flag) __atomic_store_n(flag, 1, __ATOMIC_RELEASE)
#define gg_is_published(flag) __atomic_load_n(flag, __ATOMIC_ACQUIRE)

/* Uninitialised memory aligned for vectors; large blocks ask for huge pages. */
static inline void *gg_allocate(size_t size) {
    const size_t huge = (size_t)2 << 20;
    void *memory;
    if (posix_memalign(&memory, size >= 2 * huge ? huge : 64, size ? size : 1)) return NULL;
#ifdef MADV_HUGEPAGE
    if (size >= 2 * huge) madvise(memory, size, MADV_HUGEPAGE);
#endif
    return memory;
}

#endif
