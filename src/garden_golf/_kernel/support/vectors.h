/* Vectors for the sweep: sets of tables as 256 bits. */
#ifndef GARDEN_GOLF_VECTORS_H
#define GARDEN_GOLF_VECTORS_H

#include "support/dispatch.h"

typedef uint64_t gg_bits __attribute__((vector_size(32), aligned(32), may_alias));

#define gg_fill(word) ((gg_bits){(word), (word), (word), (word)})

/* Every shift below moves bits up, or down if `back`. The caller moves no bit out of the vector. */

/* Shift each 64-bit word by itself. */
#define gg_shift_in_words(x, count, back) (*(x) = (back) ? *(x) >> (count) : *(x) << (count))

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

/* As the plain ones below, but a half at a time, with shuffles that are one instruction each. */
typedef uint64_t gg_pair __attribute__((vector_size(16), may_alias));

#define GG_BYTES_FROM(low, high, n)                                                     \
    ((gg_pair)wasm_i8x16_shuffle((v128_t)(low), (v128_t)(high), n, n + 1, n + 2, n + 3, \
                                 n + 4, n + 5, n + 6, n + 7, n + 8, n + 9, n + 10,      \
                                 n + 11, n + 12, n + 13, n + 14, n + 15))

static inline void gg_shift_in_halves_portable(gg_bits *bits, int count, int back) {
    gg_pair *x = (gg_pair *)bits, none = {0, 0};
    for (int i = 0; i < 2; i++)
        x[i] = back ? x[i] >> count | GG_BYTES_FROM(x[i], none, 8) << (64 - count)
                    : x[i] << count | GG_BYTES_FROM(none, x[i], 8) >> (64 - count);
}

static inline void gg_shift_field_portable(gg_bits *bits, int back) {
    gg_pair *x = (gg_pair *)bits, low = x[0], high = x[1], none = {0, 0};
    if (back) {
        x[0] = GG_BYTES_FROM(low, none, 5) | GG_BYTES_FROM(none, high, 6);
        x[1] = GG_BYTES_FROM(high, none, 5);
    } else {
        x[0] = GG_BYTES_FROM(none, low, 11);
        x[1] = GG_BYTES_FROM(none, high, 11) | GG_BYTES_FROM(low, none, 10);
    }
}

static inline void gg_shift_word_portable(gg_bits *bits, int back) {
    gg_pair *x = (gg_pair *)bits;
    gg_pair middle = GG_BYTES_FROM(x[0], x[1], 8), ends = GG_BYTES_FROM(x[1], x[0], 8);
    x[0] = back ? middle : ends;
    x[1] = back ? ends : middle;
}

static inline int gg_any_portable(const gg_bits *bits) {
    const gg_pair *x = (const gg_pair *)bits;
    return wasm_v128_any_true((v128_t)(x[0] | x[1]));
}
#else
/* Shift each 128-bit half by itself, by 1 to 63 bits. */
static inline void gg_shift_in_halves_portable(gg_bits *bits, int count, int back) {
    gg_bits x = *bits;
    if (back) *bits = x >> count | (gg_bits){x[1], 0, x[3], 0} << (64 - count);
    else *bits = x << count | (gg_bits){0, x[0], 0, x[2]} >> (64 - count);
}

/* Move by one of six 40-bit fields, three to a half. It leaves litter in each half's top byte. */
static inline void gg_shift_field_portable(gg_bits *bits, int back) {
    gg_bits x = *bits;
    if (back) *bits = x >> 40 | (gg_bits){x[1] << 24, x[2] << 16, x[3] << 24, 0};
    else *bits = x << 40 | (gg_bits){0, x[0] >> 24, x[1] >> 16, x[2] >> 24};
}

/* Move by one word. The word that falls off comes in at the other end. */
static inline void gg_shift_word_portable(gg_bits *bits, int back) {
    gg_bits x = *bits;
    *bits = back ? (gg_bits){x[1], x[2], x[3], x[0]} : (gg_bits){x[3], x[0], x[1], x[2]};
}

static inline int gg_any_portable(const gg_bits *x) {
    return ((*x)[0] | (*x)[1] | (*x)[2] | (*x)[3]) != 0;
}
#endif

/* A bit for each of four vectors, the first highest. */
static inline int gg_any_of_four_portable(const gg_bits *x) {
    return 8 * gg_any_portable(x) + 4 * gg_any_portable(x + 1) + 2 * gg_any_portable(x + 2)
           + gg_any_portable(x + 3);
}

#if defined(__x86_64__)

static inline GG_AVX2 void gg_shift_in_halves_wide(gg_bits *bits, int count, int back) {
    __m256i x = (__m256i)*bits;
    if (back) *bits = *bits >> count | (gg_bits)_mm256_srli_si256(x, 8) << (64 - count);
    else *bits = *bits << count | (gg_bits)_mm256_slli_si256(x, 8) >> (64 - count);
}

static inline GG_AVX2 void gg_shift_field_wide(gg_bits *bits, int back) {
    __m256i x = (__m256i)*bits;
    if (back)
        *bits = (gg_bits)(_mm256_srli_si256(x, 5)
                          | _mm256_slli_si256(_mm256_permute2x128_si256(x, x, 0x81), 10));
    else
        *bits = (gg_bits)(_mm256_slli_si256(x, 5)
                          | _mm256_srli_si256(_mm256_permute2x128_si256(x, x, 0x08), 10));
}

static inline GG_AVX2 void gg_shift_word_wide(gg_bits *bits, int back) {
    __m256i x = (__m256i)*bits;
    *bits = (gg_bits)(back ? _mm256_permute4x64_epi64(x, 0x39) : _mm256_permute4x64_epi64(x, 0x93));
}

static inline GG_AVX2 int gg_any_wide(const gg_bits *x) {
    return !_mm256_testz_si256((__m256i)*x, (__m256i)*x);
}

/* Packing saturates, so what was not zero stays so. */
static inline GG_AVX2 int gg_any_of_four_wide(const gg_bits *x) {
    __m256i halves = _mm256_packs_epi16(_mm256_packs_epi16((__m256i)x[3], (__m256i)x[2]),
                                        _mm256_packs_epi16((__m256i)x[1], (__m256i)x[0]));
    __m128i words = _mm256_castsi256_si128(halves) | _mm256_extracti128_si256(halves, 1);
    return 15 ^ _mm_movemask_ps((__m128)_mm_cmpeq_epi32(words, _mm_setzero_si128()));
}

#endif

#define gg_shift_in_halves(...) GG_BY_PATH(gg_shift_in_halves, __VA_ARGS__)
#define gg_shift_field(...) GG_BY_PATH(gg_shift_field, __VA_ARGS__)
#define gg_shift_word(...) GG_BY_PATH(gg_shift_word, __VA_ARGS__)
#define gg_any_of_four(...) GG_BY_PATH(gg_any_of_four, __VA_ARGS__)
#define gg_any(wide, x) GG_BY_PATH(gg_any, wide, &(x))

/* What one compiled copy of the sweep takes as given; vectors.pxd explains the fields. */
typedef struct {
    int packing, inner, outer, is_golf, must_play, backward, wide;
} gg_form;

/* gcc reorders long chains of & and |, and the sweep is quicker in the order written. Before
 * version 12, this attribute would make it forget its other options. */
#if defined(__clang__) || __GNUC__ < 12
#define GG_IN_ORDER
#else
#define GG_IN_ORDER optimize("no-tree-reassoc")
#endif

GG_TWO_PATHS_WITH(gg_sweep_forward, GG_IN_ORDER)
GG_TWO_PATHS_WITH(gg_sweep_backward, GG_IN_ORDER)
GG_TWO_PATHS_WITH(gg_golf_forward, GG_IN_ORDER)
GG_TWO_PATHS_WITH(gg_golf_backward, GG_IN_ORDER)

GG_PART gg_choose_form(void *job, int backward, int wide);
GG_PART gg_sweep_levels(void *job, gg_form form);
GG_PART gg_find_runs(void *job, gg_form form);
GG_PART gg_hand_on_runs(void *job, gg_form form);
GG_PART gg_deliver(void *job, gg_form form);
GG_PART gg_open_level(void *job, int level, gg_form form);
GG_PART gg_play_inner(void *job, const gg_bits *waiting, const gg_bits *done, void *runs,
                      uint8_t *goes_on, gg_form form);
GG_PART gg_step_digit(gg_bits *bits, int column, int stride, gg_form form);
GG_PART gg_find_stops(void *job, const void *runs, gg_bits *stops, int *fronts, gg_form form);

#endif
