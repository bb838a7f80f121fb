/* What differs between systems: the processor's features, atomics, yielding and memory. */
#ifndef GARDEN_GOLF_PLATFORM_H
#define GARDEN_GOLF_PLATFORM_H

#include <stdint.h>
#include <stdlib.h>

#if defined(__x86_64__)
#include <cpuid.h>

/* Asked of the processor itself, because __builtin_cpu_supports needs start-up code that a
 * Windows DLL may never run, and then says no. */
static inline int gg_has_avx2(void) {
    const unsigned sse_and_avx_registers = 6;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE) || !(c & bit_AVX)) return 0;
    /* The system must also save the wide registers when it switches threads. */
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & sse_and_avx_registers) != sse_and_avx_registers) return 0;
    /* Every processor with AVX2 has these bit operations too, but an emulator may not. */
    const unsigned wanted = bit_AVX2 | bit_BMI | bit_BMI2;
    return (c & bit_POPCNT) && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & wanted) == wanted;
}
#else
#define gg_has_avx2() 0
#endif

#define gg_take_next(counter) __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED)
#define gg_publish(flag) __atomic_store_n(flag, 1, __ATOMIC_RELEASE)
#define gg_is_published(flag) __atomic_load_n(flag, __ATOMIC_ACQUIRE)

/* gg_allocate gives uninitialised memory aligned for vectors, which only gg_release may free. */
#if defined(_WIN32)
#include <malloc.h>

/* Declared here because the macros of windows.h take many ordinary names. */
__declspec(dllimport) int __stdcall SwitchToThread(void);

#define gg_give_way SwitchToThread
#define gg_release _aligned_free

static inline void *gg_allocate(size_t size) { return _aligned_malloc(size ? size : 1, 64); }
#elif defined(__wasm__)
#define gg_give_way() ((void)0) /* There is one thread. */
#define gg_release free

static inline void *gg_allocate(size_t size) {
    return size < SIZE_MAX - 64 ? aligned_alloc(64, (size | 63) + 1) : NULL;
}
#else
#include <sched.h>
#include <sys/mman.h>

#define gg_give_way sched_yield
#define gg_release free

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

#endif
