/* Rows of sixteen signed 16-bit values. Every path gives the same values. */
#ifndef GARDEN_GOLF_LANES_H
#define GARDEN_GOLF_LANES_H

#include "support/dispatch.h"

typedef int16_t gg_lanes __attribute__((vector_size(32), aligned(2), may_alias));
typedef uint16_t gg_unsigned_lanes __attribute__((vector_size(32), aligned(2), may_alias));

/* The portable path works on half a row at a time. Compilers do not reliably find these
 * instructions in plain loops, so the common kinds of processor name them. */
typedef int16_t gg_half __attribute__((vector_size(16), aligned(2), may_alias));
typedef uint16_t gg_unsigned_half __attribute__((vector_size(16)));

/* By how many lanes a pattern slides. */
#define GG_DISTANCE(pattern) (7 - ((pattern)[7] & 15) / 2)

#if defined(__x86_64__)
#define GG_HALVES(name, formula)                                                        \
    static inline gg_half name##_half(gg_half first, gg_half second) {                  \
        __m128i a = (__m128i)first, b = (__m128i)second;                                \
        return (gg_half)(formula);                                                      \
    }
GG_HALVES(gg_least, _mm_min_epi16(a, b))
GG_HALVES(gg_weigh,
          _mm_add_epi16(_mm_slli_epi16(_mm_mulhi_epi16(a, b), 1),
                        _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, b), 14), _mm_set1_epi16(0))))
#define GG_SLIDE_BITS(pattern) _mm_cvtsi32_si128(16 * GG_DISTANCE((gg_half)(pattern)))
GG_HALVES(gg_slide,
          _mm_sll_epi64(a, GG_SLIDE_BITS(b)) |
          _mm_srl_epi64(_mm_slli_si128(a, 8), _mm_cvtsi32_si128(64) - GG_SLIDE_BITS(b)))
#elif defined(__aarch64__)
#include <arm_neon.h>
#define GG_HALVES(name, formula)                                                        \
    static inline gg_half name##_half(gg_half first, gg_half second) {                  \
        int16x8_t a = (int16x8_t)first, b = (int16x8_t)second;                          \
        return (gg_half)(formula);                                                      \
    }
GG_HALVES(gg_least, vminq_s16(a, b))
GG_HALVES(gg_weigh, vqrdmulhq_s16(a, b))
GG_HALVES(gg_slide, vqtbl1q_u8((uint8x16_t)a, (uint8x16_t)b))
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define GG_HALVES(name, formula)                                                        \
    static inline gg_half name##_half(gg_half first, gg_half second) {                  \
        v128_t a = (v128_t)first, b = (v128_t)second;                                   \
        return (gg_half)(formula);                                                      \
    }
GG_HALVES(gg_least, wasm_i16x8_min(a, b))
GG_HALVES(gg_weigh, wasm_i16x8_q15mulr_sat(a, b))
GG_HALVES(gg_slide, wasm_i8x16_swizzle(a, b))
#else
#define GG_HALVES(name, formula)                                                        \
    static inline gg_half name##_half(gg_half a, gg_half b) {                           \
        gg_half out;                                                                    \
        for (int i = 0; i < 8; i++) out[i] = (int16_t)(formula);                        \
        return out;                                                                     \
    }
GG_HALVES(gg_least, a[i] < b[i] ? a[i] : b[i])
GG_HALVES(gg_weigh, (a[i] * b[i] + 16384) >> 15)
GG_HALVES(gg_slide, a[(i - GG_DISTANCE(b)) & 7])
#endif

/* Operations on rows take pointers, and leave their result in the first, because a vector cannot
 * be passed to a function that is compiled for another processor. */
#define GG_BY_HALVES(name)                                                              \
    static inline void name##_portable(gg_lanes *first, const gg_lanes *second) {       \
        gg_half *a = (gg_half *)first;                                                  \
        const gg_half *b = (const gg_half *)second;                                     \
        a[0] = name##_half(a[0], b[0]);                                                 \
        a[1] = name##_half(a[1], b[1]);                                                 \
    }
GG_BY_HALVES(gg_least)
GG_BY_HALVES(gg_weigh)
GG_BY_HALVES(gg_slide)

static inline void gg_raise_half_portable(gg_lanes *first, const gg_lanes *second) {
    ((gg_half *)first)[1] = *(const gg_half *)second;
}

static inline unsigned gg_odd_lanes_portable(const gg_lanes *row) {
#if defined(__wasm_simd128__)
    v128_t first = wasm_v128_load(row), second = wasm_v128_load((const gg_half *)row + 1);
    return wasm_i8x16_bitmask(
        wasm_i8x16_narrow_i16x8(wasm_i16x8_shl(first, 15), wasm_i16x8_shl(second, 15)));
#else
    const gg_half bits = {1, 2, 4, 8, 16, 32, 64, 128}, *halves = (const gg_half *)row;
    gg_half low = -(halves[0] & 1) & bits, high = -(halves[1] & 1) & bits;
    gg_half both = low | (gg_half)((gg_unsigned_half)high << 8);
    uint64_t words[2];
    memcpy(words, &both, sizeof words);
    return (unsigned)((words[0] | words[1]) * 0x0001000100010001u >> 48);
#endif
}

#if defined(__x86_64__)
#define GG_ONE_INSTRUCTION(name, formula)                                               \
    static inline GG_AVX2 void name##_wide(gg_lanes *first, const gg_lanes *second) {   \
        __m256i a = (__m256i)*first, b = (__m256i)*second;                              \
        *first = (gg_lanes)(formula);                                                   \
    }

GG_ONE_INSTRUCTION(gg_least, _mm256_min_epi16(a, b))
GG_ONE_INSTRUCTION(gg_weigh, _mm256_mulhrs_epi16(a, b))
GG_ONE_INSTRUCTION(gg_raise_half, _mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1))
GG_ONE_INSTRUCTION(gg_slide, _mm256_shuffle_epi8(a, b))

static inline GG_AVX2 unsigned gg_odd_lanes_wide(const gg_lanes *row) {
    __m256i signs = _mm256_slli_epi16((__m256i)*row, 15);
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(signs), _mm256_extracti128_si256(signs, 1)));
}
#endif

#define GG_APPLY(wide, name, x, y)                                                      \
    __extension__({                                                                     \
        gg_lanes gg_first = (x), gg_second = (y);                                       \
        GG_BY_PATH(name, wide, &gg_first, &gg_second);                                  \
        gg_first;                                                                       \
    })

#define gg_least(wide, x, y) GG_APPLY(wide, gg_least, x, y)
#define gg_weigh(wide, x, y) GG_APPLY(wide, gg_weigh, x, y)
#define gg_slide(wide, x, pattern) GG_APPLY(wide, gg_slide, x, pattern)
#define gg_raise_half(wide, x) GG_APPLY(wide, gg_raise_half, x, gg_first)
#define gg_odd_lanes(wide, row) GG_BY_PATH(gg_odd_lanes, wide, row)

#define GG_WRAPPING(x, sign, y) ((gg_lanes)((gg_unsigned_lanes)(x) sign (gg_unsigned_lanes)(y)))
#define gg_plus(x, y) GG_WRAPPING(x, +, y)
#define gg_minus(x, y) GG_WRAPPING(x, -, y)
#define gg_times(x, y) GG_WRAPPING(x, *, y)
#define gg_repeat(value) ((gg_lanes){0} + (int16_t)(value))
#define gg_load(p) (*(const gg_lanes *)(p))
#define gg_store(p, x) (*(gg_lanes *)(p) = (x))

GG_TWO_PATHS(gg_blind_reach)
GG_TWO_PATHS(gg_blind_table)
GG_PART gg_count_unmatched(void *job, int wide);
GG_PART gg_solve_blocks(void *job, int rows, int forced, int wide);
GG_PART gg_take_least(int16_t *target, const int16_t *a, const int16_t *b, int rows, int wide);
GG_PART gg_draw_outer(void *job, int block, int rows, int forced, int wide);
GG_PART gg_draw_inner(void *job, int block, int rows, int forced, int wide);
GG_PART gg_name_blocks(void *job, const int16_t *reach, uint16_t *name, int wide);

#endif
