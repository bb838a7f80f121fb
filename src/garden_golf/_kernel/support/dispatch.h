/* Compiling a function for two kinds of processor.
 *
 * A hot function is written once and takes a constant `wide`. GG_TWO_PATHS compiles it a
 * second time for AVX2, where its `wide` branches become single instructions. */
#ifndef GARDEN_GOLF_DISPATCH_H
#define GARDEN_GOLF_DISPATCH_H

#include <stdint.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>
#define GG_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define GG_AVX2
#endif

/* The hot functions are defined in Cython, under these C names. Any attributes are for AVX2. */
#define GG_TWO_PATHS(name) GG_TWO_PATHS_WITH(name, )
#define GG_TWO_PATHS_WITH(name, ...)                                                    \
    static inline __attribute__((always_inline)) void name(void *job, int wide);        \
    static GG_AVX2 __attribute__((flatten, noinline, __VA_ARGS__))                      \
    void name##_wide(void *job) {                                                       \
        name(job, 1);                                                                   \
    }                                                                                   \
    static __attribute__((flatten, noinline)) void name##_portable(void *job) { name(job, 0); }
#define gg_dispatch(name, job, wide) ((wide) ? name##_wide(job) : name##_portable(job))

GG_TWO_PATHS(gg_make_pass)
GG_TWO_PATHS(gg_step_level)

/* Calls one of two functions written for the two paths. */
#if defined(__x86_64__)
#define GG_BY_PATH(name, wide, ...) \
    ((wide) ? name##_wide(__VA_ARGS__) : name##_portable(__VA_ARGS__))
#else
#define GG_BY_PATH(name, wide, ...) name##_portable(__VA_ARGS__)
#endif

/* Parts that they share or hand `wide` to. Left as calls, these would be compiled without AVX2. */
#define GG_PART static inline __attribute__((always_inline)) void

#endif
