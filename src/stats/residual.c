#include "stats/residual.h"

/* Cells have 31 bits and runs 40, so the largest product has 71 + 71 + 102 = 244. */
enum { LIMBS = 8, LIMB_BITS = 32 };

/* Two's complement, least significant limb first. */
typedef struct Wide {
    uint32_t limbs[LIMBS];
} Wide;

static Wide wide_from(Int128 number) {
    Wide wide;
    for (int i = 0; i < LIMBS; i++, number >>= LIMB_BITS) wide.limbs[i] = (uint32_t)number;
    return wide;
}

static void add_product(Wide *sum, Wide a, Wide b) {
    for (int i = 0; i < LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; a.limbs[i] && i + j < LIMBS; j++) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + sum->limbs[i + j];
            sum->limbs[i + j] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
    }
}

static void add_triple(Wide *sum, Int128 a, Int128 b, Int128 c) {
    Wide pair = {0};
    add_product(&pair, wide_from(a), wide_from(b));
    add_product(sum, pair, wide_from(c));
}

static double wide_rounded(Wide wide) {
    bool negative = wide.limbs[LIMBS - 1] >> (LIMB_BITS - 1);
    double size = 0;
    for (int i = LIMBS - 1; i >= 0; i--)
        size = size * 0x1p32 + (negative ? ~wide.limbs[i] : wide.limbs[i]);
    return negative ? -(size + 1) : size;
}

double residual_product(const RatioSums *a, const RatioSums *b, const CrossSums *cross) {
    Wide sum = {0};
    add_triple(&sum, a->y, b->y, cross->x_x);
    add_triple(&sum, -a->y, b->x, cross->x_y);
    add_triple(&sum, -a->x, b->y, cross->y_x);
    add_triple(&sum, a->x, b->x, cross->y_y);
    double sizes = (double)a->y * (double)b->y;
    return wide_rounded(sum) / (sizes * sizes);
}

double residual_square(const RatioSums *sums) {
    return residual_product(sums, sums, &(CrossSums){sums->xx, sums->xy, sums->xy, sums->yy});
}

double ratio_gap(const RatioSums *a, const RatioSums *b) {
    Wide gap = {0};
    add_product(&gap, wide_from(a->x), wide_from(b->y));
    add_product(&gap, wide_from(-b->x), wide_from(a->y));
    return wide_rounded(gap) / ((double)a->y * (double)b->y);
}
