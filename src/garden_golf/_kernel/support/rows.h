/* Vectors for the table graph: rows of 16 bytes, and strips of 32. */
#ifndef GARDEN_GOLF_ROWS_H
#define GARDEN_GOLF_ROWS_H

#include "support/dispatch.h"

typedef uint8_t gg_row __attribute__((vector_size(16), aligned(16), may_alias));
typedef uint8_t gg_strip __attribute__((vector_size(32), aligned(32), may_alias));

/* gg_pick: out[i] = row[indices[i]] for i < count <= 16. It may read and write all 16.
 * gg_translate: out[i] = table[indices[i]]. It may touch 31 more, and read 64 of the table. */
#if defined(__aarch64__)
#include <arm_neon.h>

static inline void gg_pick_portable(uint8_t *out, gg_row row, const uint8_t *indices, int count) {
    vst1q_u8(out, vqtbl1q_u8((uint8x16_t)row, vld1q_u8(indices)));
}

static inline void gg_translate_portable(uint8_t *out, const uint8_t *table, int table_size,
                                         const uint8_t *indices, size_t count) {
    uint8x16x4_t parts = {
        {vld1q_u8(table), vld1q_u8(table + 16), vld1q_u8(table + 32), vld1q_u8(table + 48)}};
    for (size_t i = 0; i < count; i += 16)
        vst1q_u8(out + i, vqtbl4q_u8(parts, vld1q_u8(indices + i)));
}
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

static inline void gg_pick_portable(uint8_t *out, gg_row row, const uint8_t *indices, int count) {
    wasm_v128_store(out, wasm_i8x16_swizzle((v128_t)row, wasm_v128_load(indices)));
}

static inline void gg_translate_portable(uint8_t *out, const uint8_t *table, int table_size,
                                         const uint8_t *indices, size_t count) {
    for (size_t i = 0; i < count; i += 16) {
        v128_t index = wasm_v128_load(indices + i), found = wasm_i8x16_splat(0);
        for (int first = 0; first < table_size; first += 16) {
            /* An index outside this part picks 0. */
            found |= wasm_i8x16_swizzle(wasm_v128_load(table + first), index);
            index = wasm_i8x16_sub(index, wasm_i8x16_splat(16));
        }
        wasm_v128_store(out + i, found);
    }
}
#else
static inline void gg_pick_portable(uint8_t *out, gg_row row, const uint8_t *indices, int count) {
    /* Most counts are at most 8, and a loop of uneven length would miss its branch. */
    for (int i = 0; i < 8; i++) out[i] = row[indices[i] & 15];
    for (int i = 8; i < count; i++) out[i] = row[indices[i]];
}

static inline void gg_translate_portable(uint8_t *out, const uint8_t *table, int table_size,
                                         const uint8_t *indices, size_t count) {
    for (size_t i = 0; i < count; i++) out[i] = table[indices[i]];
}
#endif

#if defined(__x86_64__)
#define gg_lesser(a, b) ((gg_row)_mm_min_epu8((__m128i)(a), (__m128i)(b)))

static inline GG_AVX2 void gg_sooner_wide(gg_strip *first, const gg_strip *second) {
    *first = (gg_strip)_mm256_min_epu8((__m256i)*first, (__m256i)*second);
}

static inline GG_AVX2 void gg_pick_wide(uint8_t *out, gg_row row, const uint8_t *indices,
                                        int count) {
    __m128i picked = _mm_shuffle_epi8((__m128i)row, _mm_loadu_si128((const __m128i *)indices));
    _mm_storeu_si128((__m128i *)out, picked);
}

static inline GG_AVX2 void gg_translate_wide(uint8_t *out, const uint8_t *table, int table_size,
                                             const uint8_t *indices, size_t count) {
    for (size_t i = 0; i < count; i += 32) {
        __m256i index = _mm256_loadu_si256((const __m256i *)(indices + i));
        __m256i found = _mm256_setzero_si256();
        for (int first = 0; first < table_size; first += 16) {
            __m256i part = _mm256_broadcastsi128_si256(_mm_loadu_si128((void *)(table + first)));
            /* An index outside this part gets its top bit set, and so picks 0. */
            found |= _mm256_shuffle_epi8(part, _mm256_adds_epu8(index, _mm256_set1_epi8(0x70)));
            index = _mm256_sub_epi8(index, _mm256_set1_epi8(16));
        }
        _mm256_storeu_si256((__m256i *)(out + i), found);
    }
}
#elif defined(__wasm_simd128__)
#define gg_lesser(a, b) ((gg_row)wasm_u8x16_min((v128_t)(a), (v128_t)(b)))
#else
static inline gg_row gg_lesser(gg_row a, gg_row b) {
    gg_row is_less = (gg_row)(a < b);
    return (a & is_less) | (b & ~is_less);
}
#endif

/* By pointer, because a vector cannot be passed to a function for another processor. */
static inline void gg_sooner_portable(gg_strip *first, const gg_strip *second) {
    gg_row *a = (gg_row *)first;
    const gg_row *b = (const gg_row *)second;
    a[0] = gg_lesser(a[0], b[0]);
    a[1] = gg_lesser(a[1], b[1]);
}

#define gg_sooner(wide, x, y)                                                           \
    __extension__({                                                                     \
        gg_strip gg_first = (x), gg_second = (y);                                       \
        GG_BY_PATH(gg_sooner, wide, &gg_first, &gg_second);                             \
        gg_first;                                                                       \
    })
#define gg_strip_of(value) ((gg_strip){0} + (uint8_t)(value))
#define gg_pick(...) GG_BY_PATH(gg_pick, __VA_ARGS__)
#define gg_translate(...) GG_BY_PATH(gg_translate, __VA_ARGS__)

GG_TWO_PATHS(gg_pass_over_graph)
GG_PART gg_pass_over_group(void *job, int level, int ways_in, int wide);
GG_TWO_PATHS(gg_pass_over_level)
GG_PART gg_pass_over_tables(void *job, int ways_in, int takers, int wide);

#endif
