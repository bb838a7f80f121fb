/* Vectors for the solvers: sets of tables as 256 bits, and rows of 16 bytes. */
#ifndef GARDEN_GOLF_VECTORS_H
#define GARDEN_GOLF_VECTORS_H

#include "support/dispatch.h"

typedef uint64_t gg_bits __attribute__((vector_size(32), aligned(32), may_alias));

#define gg_fill(word) ((gg_bits){(word), (word), (word), (word)})

/* Move every table of a block one digit on, or back, in inner column 0, 1 or 2. The bits are laid
 * out as blocks.pxd shows; column 2 may leave litter in the top byte of each half. */
static inline void gg_step_portable(gg_bits *bits, int column, int back) {
    gg_bits x = *bits;
    if (column == 0) *bits = back ? x >> 1 : x << 1;
    else if (column == 1 && back) *bits = x >> 6 | (gg_bits){x[1], 0, x[3], 0} << 58;
    else if (column == 1) *bits = x << 6 | (gg_bits){0, x[0], 0, x[2]} >> 58;
    else if (back) *bits = x >> 40 | (gg_bits){x[1] << 24, x[2] << 16, x[3] << 24, 0};
    else *bits = x << 40 | (gg_bits){0, x[0] >> 24, x[1] >> 16, x[2] >> 24};
}

static inline int gg_any_portable(const gg_bits *x) {
    return ((*x)[0] | (*x)[1] | (*x)[2] | (*x)[3]) != 0;
}

#if defined(__x86_64__)

static inline GG_AVX2 int gg_any_wide(const gg_bits *x) {
    return !_mm256_testz_si256((__m256i)*x, (__m256i)*x);
}

static inline GG_AVX2 void gg_step_wide(gg_bits *bits, int column, int back) {
    __m256i x = (__m256i)*bits;
    if (column == 0) *bits = back ? *bits >> 1 : *bits << 1;
    else if (column == 1 && back) *bits = *bits >> 6 | (gg_bits)_mm256_srli_si256(x, 8) << 58;
    else if (column == 1) *bits = *bits << 6 | (gg_bits)_mm256_slli_si256(x, 8) >> 58;
    else if (back)
        *bits = (gg_bits)(_mm256_srli_si256(x, 5)
                          | _mm256_slli_si256(_mm256_permute2x128_si256(x, x, 0x81), 10));
    else
        *bits = (gg_bits)(_mm256_slli_si256(x, 5)
                          | _mm256_srli_si256(_mm256_permute2x128_si256(x, x, 0x08), 10));
}

#define gg_lower_bytes(row, other) \
    (*(__m128i *)(row) = _mm_min_epu8(*(__m128i *)(row), _mm_loadu_si128((__m128i *)(other))))
#else
#define gg_any_wide gg_any_portable
#define gg_step_wide gg_step_portable

static inline void gg_lower_bytes(uint8_t *restrict row, const uint8_t *restrict other) {
    for (int i = 0; i < 16; i++) row[i] = row[i] < other[i] ? row[i] : other[i];
}
#endif

#define gg_any(wide, x) ((wide) ? gg_any_wide(&(x)) : gg_any_portable(&(x)))
#define gg_step(wide, ...) ((wide) ? gg_step_wide(__VA_ARGS__) : gg_step_portable(__VA_ARGS__))

GG_TWO_PATHS(gg_sweep_forward)
GG_TWO_PATHS(gg_sweep_backward)

GG_PART gg_sweep_stage(void *job, int backward, int wide);
GG_PART gg_find_runs(void *job, int level, int backward, int wide);
GG_PART gg_hand_on_runs(void *job, int level, int backward, int wide);
GG_PART gg_play_inner(void *job, const gg_bits *waiting, const gg_bits *done, void *runs,
                      uint8_t *goes_on, int backward, int wide);

#endif
