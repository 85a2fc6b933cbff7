/* What most tests need: cmocka, an arena, and experiments written as text. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "run/run.h"

/* cmocka 2 has renamed it. */
#ifdef assert_int_in_range
#undef assert_in_range
#define assert_in_range assert_int_in_range
#endif

/* An arena that lasts until the program ends. */
Arena *test_arena(void);

/* For work that leaves its memory to the end of a library call. It lasts until the program ends. */
void test_as_a_call(void (*work)(void *data), void *data);

/* Fails, showing both, unless `part` is in `text`. */
void assert_contains(const char *text, const char *part);

void assert_totals_equal(const Totals *a, const Totals *b);

/* These take printf formats that give YAML, and fail the test if it is refused. */
Tree *test_tree(const char *format, ...) __attribute__((format(printf, 1, 2)));
const Experiment *test_experiment(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The messages for an experiment that must be refused. Its file is called test.yaml. */
const char *test_refusal(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Plays all the experiment's games in memory on one thread. The totals, one for each variant, last
 * until the program ends. */
Totals **test_play(const Experiment *experiment);

/* The share of the games that ended so. */
double test_outcome_rate(const Totals *totals, const char *outcome);
