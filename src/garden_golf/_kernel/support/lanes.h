/* Vectors for blind play: rows of sixteen signed 16-bit values. */
#ifndef GARDEN_GOLF_LANES_H
#define GARDEN_GOLF_LANES_H

#include "support/dispatch.h"

typedef int16_t gg_lanes __attribute__((vector_size(32), aligned(2), may_alias));

static inline void gg_least_portable(int16_t *out, const int16_t *a, const int16_t *b) {
    int16_t least[16];
    for (int i = 0; i < 16; i++) least[i] = a[i] < b[i] ? a[i] : b[i];
    memcpy(out, least, sizeof least);
}

/* sum -= weight * min(a, b) / 32768, rounded. Weights are negative, so that 1 fits. */
static inline void gg_blend_portable(gg_lanes *sum, const int16_t *weight, const int16_t *a,
                                     const int16_t *b) {
    int16_t part[16];
    for (int i = 0; i < 16; i++) {
        int16_t least = a[i] < b[i] ? a[i] : b[i];
        int16_t high = (int16_t)((weight[i] * least) >> 16);
        uint16_t low = (uint16_t)(weight[i] * least);
        part[i] = (int16_t)(2 * high + (((low >> 14) + 1) >> 1));
    }
    *sum -= *(const gg_lanes *)part;
}

#if defined(__x86_64__)
#define GG_LOAD(p) _mm256_loadu_si256((const __m256i *)(p))

static inline GG_AVX2 void gg_least_wide(int16_t *out, const int16_t *a, const int16_t *b) {
    *(gg_lanes *)out = (gg_lanes)_mm256_min_epi16(GG_LOAD(a), GG_LOAD(b));
}

static inline GG_AVX2 void gg_blend_wide(gg_lanes *sum, const int16_t *weight, const int16_t *a,
                                         const int16_t *b) {
    __m256i least = _mm256_min_epi16(GG_LOAD(a), GG_LOAD(b));
    *sum -= (gg_lanes)_mm256_mulhrs_epi16(GG_LOAD(weight), least);
}
#else
#define gg_least_wide gg_least_portable
#define gg_blend_wide gg_blend_portable
#endif

#define gg_least(wide, ...) ((wide) ? gg_least_wide(__VA_ARGS__) : gg_least_portable(__VA_ARGS__))
#define gg_blend(wide, ...) ((wide) ? gg_blend_wide(__VA_ARGS__) : gg_blend_portable(__VA_ARGS__))
#define gg_load(p) (*(const gg_lanes *)(p))
#define gg_store(p, x) (*(gg_lanes *)(p) = (x))

GG_TWO_PATHS(gg_blind_reach)
GG_TWO_PATHS(gg_blind_table)
GG_PART gg_take_least(int16_t *target, const int16_t *a, const int16_t *b, int cells, int wide);
GG_PART gg_average_draws(void *job, int chunk, int wide);

#endif
