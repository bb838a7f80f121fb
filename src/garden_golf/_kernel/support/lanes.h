/* Vectors for blind play: rows of sixteen signed 16-bit values. Both paths give the same bits. */
#ifndef GARDEN_GOLF_LANES_H
#define GARDEN_GOLF_LANES_H

#include "support/dispatch.h"

typedef int16_t gg_lanes __attribute__((vector_size(32), aligned(2), may_alias));
typedef uint16_t gg_unsigned_lanes __attribute__((vector_size(32), aligned(2), may_alias));

/* Operations take pointers, and leave their result in the first, because a vector cannot be
 * passed to a function that is compiled for another processor. */
#define GG_EACH_LANE(name, formula)                                                     \
    static inline void name##_portable(gg_lanes *first, const gg_lanes *second) {       \
        int16_t a[16], b[16], out[16];                                                  \
        memcpy(a, first, sizeof a);                                                     \
        memcpy(b, second, sizeof b);                                                    \
        for (int i = 0; i < 16; i++) out[i] = (int16_t)(formula);                       \
        memcpy(first, out, sizeof out);                                                 \
    }

GG_EACH_LANE(gg_least, a[i] < b[i] ? a[i] : b[i])
GG_EACH_LANE(gg_greatest, a[i] > b[i] ? a[i] : b[i])
/* In two halves, which compilers turn into 16-bit multiplications. */
GG_EACH_LANE(gg_weigh,
             2 * (int16_t)((a[i] * b[i]) >> 16) + ((((uint16_t)(a[i] * b[i]) >> 14) + 1) >> 1))
GG_EACH_LANE(gg_raise_half, ((void)b, a[i & 7]))

static inline void gg_slide_portable(gg_lanes *row, const gg_lanes *pattern) {
    int16_t padded[24] = {0};
    memcpy(padded + 8, row, sizeof *row);
    memcpy(row, padded + 1 + ((*pattern)[7] & 15) / 2, sizeof *row);
}

static inline unsigned gg_odd_lanes_portable(const gg_lanes *row) {
    unsigned found = 0;
    for (int i = 0; i < 16; i++) found |= (unsigned)((*row)[i] & 1) << i;
    return found;
}

#if defined(__x86_64__)
#define GG_ONE_INSTRUCTION(name, formula)                                               \
    static inline GG_AVX2 void name##_wide(gg_lanes *first, const gg_lanes *second) {   \
        __m256i a = (__m256i)*first, b = (__m256i)*second;                              \
        *first = (gg_lanes)(formula);                                                   \
    }

GG_ONE_INSTRUCTION(gg_least, _mm256_min_epi16(a, b))
GG_ONE_INSTRUCTION(gg_greatest, _mm256_max_epi16(a, b))
GG_ONE_INSTRUCTION(gg_weigh, _mm256_mulhrs_epi16(a, b))
GG_ONE_INSTRUCTION(gg_raise_half, _mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1))
GG_ONE_INSTRUCTION(gg_slide, _mm256_shuffle_epi8(a, b))

static inline GG_AVX2 unsigned gg_odd_lanes_wide(const gg_lanes *row) {
    __m256i signs = _mm256_slli_epi16((__m256i)*row, 15);
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(signs), _mm256_extracti128_si256(signs, 1)));
}

#define GG_EITHER(wide, name, ...) ((wide) ? name##_wide(__VA_ARGS__) : name##_portable(__VA_ARGS__))
#else
#define GG_EITHER(wide, name, ...) name##_portable(__VA_ARGS__)
#endif

#define GG_APPLY(wide, name, x, y)                                                      \
    __extension__({                                                                     \
        gg_lanes gg_first = (x), gg_second = (y);                                       \
        GG_EITHER(wide, name, &gg_first, &gg_second);                                   \
        gg_first;                                                                       \
    })

#define gg_least(wide, x, y) GG_APPLY(wide, gg_least, x, y)
#define gg_greatest(wide, x, y) GG_APPLY(wide, gg_greatest, x, y)
#define gg_weigh(wide, x, y) GG_APPLY(wide, gg_weigh, x, y)
#define gg_slide(wide, x, pattern) GG_APPLY(wide, gg_slide, x, pattern)
#define gg_raise_half(wide, x) GG_APPLY(wide, gg_raise_half, x, gg_first)
#define gg_odd_lanes(wide, row) GG_EITHER(wide, gg_odd_lanes, row)

#define GG_WRAPPING(x, sign, y) ((gg_lanes)((gg_unsigned_lanes)(x) sign (gg_unsigned_lanes)(y)))
#define gg_plus(x, y) GG_WRAPPING(x, +, y)
#define gg_minus(x, y) GG_WRAPPING(x, -, y)
#define gg_times(x, y) GG_WRAPPING(x, *, y)
#define gg_repeat(value) ((gg_lanes){0} + (int16_t)(value))
#define gg_load(p) (*(const gg_lanes *)(p))
#define gg_store(p, x) (*(gg_lanes *)(p) = (x))

GG_TWO_PATHS(gg_blind_reach)
GG_TWO_PATHS(gg_blind_table)
GG_PART gg_solve_blocks(void *job, int rows, int forced, int wide);
GG_PART gg_take_least(int16_t *target, const int16_t *a, const int16_t *b, int rows, int wide);
GG_PART gg_draw_outer(void *job, int block, int rows, int forced, int wide);
GG_PART gg_draw_inner(void *job, int block, int rows, int forced, int wide);
GG_PART gg_name_blocks(void *job, const int16_t *reach, uint16_t *name, int wide);

#endif
