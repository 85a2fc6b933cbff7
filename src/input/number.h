/* Numbers as people write them, read exactly. input/scalar.h says which forms suit which value. */
#pragma once

#include "core/bits.h"
#include "core/memory.h"

/* digits * 10^exponent, with no zero at the end of `digits`. */
typedef struct Number {
    Int128 digits;
    int exponent;
    bool percent;        /* a % followed; the value is as written, 45 for 45% */
    bool maybe_grouped;  /* 1.125 or 1,125: the one mark was read as decimal, but could group */
    bool likely_grouped; /* 1.500 or 1,125: the same, and no program writes a decimal so */
} Number;

/* False if the text is no number. */
bool number_parse(const char *text, Number *number);

typedef enum { SCALED_EXACT, SCALED_FRACTION, SCALED_HUGE } Scaling;

/* Sets `out` to the number times 10^decimals, if that is whole and fits. */
Scaling number_scale(const Number *number, int decimals, int64_t *out);

/* The double nearest to the number times 10^shift. */
double number_real(const Number *number, int shift);

/* value / 10^decimals, then `unit`, in a form that reads back exactly: 8.5, 4%. */
const char *number_format(int64_t value, int decimals, const char *unit, Arena *arena);

/* The shortest text that reads back to exactly this finite value. */
const char *number_format_real(double value, Arena *arena);
