#include "input/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 36, MOST_RUNS = 16, LARGEST_EXPONENT = 9999, GROUP = 3 };

/* Digits between marks. The mark before it is a point, a comma, or ' ' for any kind of space. */
typedef struct Run {
    char mark;
    int length;
} Run;

typedef struct Mantissa {
    Run runs[MOST_RUNS];
    int run_count;
    char first, last; /* digits */
} Mantissa;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool skip_word(const char **at, const char *word) {
    size_t length = strlen(word);
    if (strncmp(*at, word, length) != 0) return false;
    *at += length;
    return true;
}

static bool skip_space(const char **at) {
    return skip_word(at, " ") || skip_word(at, "\t") || skip_word(at, "\u00a0") ||
           skip_word(at, "\u202f") || skip_word(at, "\u2009");
}

static void skip_spaces(const char **at) {
    while (skip_space(at)) continue;
}

/* Skips a mark that has a digit after it, and returns it; otherwise 0. */
static char skip_mark(const char **at) {
    const char *next = *at;
    char mark = ' ';
    if (*next == '.' || *next == ',')
        mark = *next++;
    else if (!skip_space(&next) && !skip_word(&next, "'") && !skip_word(&next, "\u2019"))
        return 0;
    if (!is_digit(*next)) return 0;
    *at = next;
    return mark;
}

static bool read_mantissa(const char **at, Mantissa *mantissa, Number *number) {
    int digit_count = 0;
    char mark = 0;
    do {
        if (mantissa->run_count == MOST_RUNS) return false;
        Run *run = &mantissa->runs[mantissa->run_count++];
        *run = (Run){mark, 0};
        for (; is_digit(**at); run->length++) {
            if (++digit_count > MOST_DIGITS) return false;
            mantissa->last = *(*at)++;
            if (digit_count == 1) mantissa->first = mantissa->last;
            number->digits = number->digits * 10 + (mantissa->last - '0');
            if (**at == '_' && is_digit((*at)[1])) ++*at;
        }
    } while ((mark = skip_mark(at)));
    return digit_count > 0;
}

/* Whether the first `count` runs are thousands: 12,345,678. */
static bool is_grouped(const Mantissa *mantissa, int count) {
    const Run *runs = mantissa->runs;
    if (count == 1) return true;
    if (runs[0].length < 1 || runs[0].length > GROUP || mantissa->first == '0') return false;
    for (int i = 1; i < count; i++)
        if (runs[i].length != GROUP || runs[i].mark != runs[1].mark) return false;
    return true;
}

/* The last mark is the decimal one if it is a point or comma that was not used before. */
static bool place_decimal_mark(const Mantissa *mantissa, Number *number) {
    int count = mantissa->run_count;
    const Run *last = &mantissa->runs[count - 1];
    bool decimal = count > 1 && last->mark != ' ' && last->mark != last[-1].mark;
    if (!decimal) return is_grouped(mantissa, count);
    number->exponent = -last->length;
    number->maybe_grouped = count == 2 && is_grouped(mantissa, count);
    number->likely_grouped = number->maybe_grouped && (last->mark == ',' || mantissa->last == '0');
    return is_grouped(mantissa, count - 1);
}

static bool read_exponent(const char **at, Number *number) {
    const char *next = *at;
    if (!skip_word(&next, "e") && !skip_word(&next, "E")) return false;
    bool negative = skip_word(&next, "-");
    if (!negative) skip_word(&next, "+");
    if (!is_digit(*next)) return false;
    int exponent = 0;
    for (; is_digit(*next); next++)
        if (exponent < LARGEST_EXPONENT) exponent = exponent * 10 + (*next - '0');
    number->exponent += negative ? -exponent : exponent;
    number->maybe_grouped = number->likely_grouped = false;
    *at = next;
    return true;
}

static void read_multiplier(const char **at, Number *number) {
    static const char letters[] = "kmg";
    const char *letter = **at ? strchr(letters, tolower((unsigned char)**at)) : NULL;
    if (!letter) return;
    number->exponent += GROUP * (int)(letter - letters + 1);
    number->maybe_grouped = number->likely_grouped;
    ++*at;
}

static void normalise(Number *number) {
    if (!number->digits) number->exponent = 0;
    for (; number->digits && number->digits % 10 == 0; number->exponent++) number->digits /= 10;
}

bool number_parse(const char *text, Number *number) {
    *number = (Number){0};
    Mantissa mantissa = {0};
    skip_spaces(&text);
    bool negative = skip_word(&text, "-") || skip_word(&text, "\u2212");
    if (!negative) skip_word(&text, "+");
    if (!read_mantissa(&text, &mantissa, number) || !place_decimal_mark(&mantissa, number))
        return false;
    bool has_exponent = read_exponent(&text, number);
    skip_spaces(&text);
    number->percent = skip_word(&text, "%");
    if (number->percent) number->maybe_grouped = number->likely_grouped = false;
    if (!number->percent && !has_exponent) read_multiplier(&text, number);
    skip_spaces(&text);
    if (negative) number->digits = -number->digits;
    normalise(number);
    return !*text;
}

Scaling number_scale(const Number *number, int decimals, int64_t *out) {
    Int128 value = number->digits;
    int exponent = number->exponent + decimals;
    if (exponent < 0) return SCALED_FRACTION;
    for (;; value *= 10) {
        if (value > INT64_MAX || value < INT64_MIN) return SCALED_HUGE;
        if (!exponent--) break;
    }
    *out = (int64_t)value;
    return SCALED_EXACT;
}

double number_real(const Number *number, int shift) {
    const int64_t half = INT64_C(1000000000000000000);
    Int128 size = number->digits < 0 ? -number->digits : number->digits;
    char text[64];
    snprintf(text, sizeof text, "%s%" PRId64 "%018" PRId64 "e%d", number->digits < 0 ? "-" : "",
             (int64_t)(size / half), (int64_t)(size % half), number->exponent + shift);
    return strtod(text, NULL);
}

/* 1.125 would be refused where a whole number is wanted, but is never written for one. */
const char *number_format(int64_t value, int decimals, const char *unit, Arena *arena) {
    uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value, scale = 1;
    for (; decimals && size % 10 == 0; decimals--) size /= 10;
    for (int i = 0; i < decimals; i++) scale *= 10;
    const char *sign = value < 0 ? "-" : "";
    if (!decimals) return arena_format(arena, "%s%" PRIu64 "%s", sign, size, unit);
    return arena_format(arena, "%s%" PRIu64 ".%0*" PRIu64 "%s", sign, size / scale, decimals,
                        size % scale, unit);
}

const char *number_format_real(double value, Arena *arena) {
    enum { SURE_DIGITS = 15, ENOUGH_DIGITS = 17 };
    char text[40];
    for (int digits = SURE_DIGITS; digits <= ENOUGH_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value) break;
    }
    return arena_copy_text(arena, text, strlen(text));
}
