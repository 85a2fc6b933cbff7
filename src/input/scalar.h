/* The one place that gives a scalar a meaning. Each reader takes a node of any kind, but not a
 * missing one. On a mistake it reports the place and cause, naming the value as `what`, leaves
 * `out` alone and returns false. */
#pragma once

#include "input/tree.h"

/* 12, 1e6, 1M, 20k, 1_000_000, 1,000,000. */
bool scalar_whole(const Tree *node, const char *what, int64_t min, int64_t max, int64_t *out,
                  Errors *errors);
bool scalar_int(const Tree *node, const char *what, int min, int max, int *out, Errors *errors);

/* 8.5 or 8,5 as 850. The bounds are in hundredths too. */
bool scalar_hundredths(const Tree *node, const char *what, int min, int max, int *out,
                       Errors *errors);

/* 4% or 4 % as 400. The % is required. The bounds are in hundredths of a percent. */
bool scalar_percent(const Tree *node, const char *what, int min, int max, int *out, Errors *errors);

/* 45%, 0.45 or 0,45 as 0.45. A bare 45 is refused. */
bool scalar_rate(const Tree *node, const char *what, double *out, Errors *errors);
bool scalar_real(const Tree *node, const char *what, double *out, Errors *errors);

/* yes, no, true, false, sí. */
bool scalar_flag(const Tree *node, const char *what, bool *out, Errors *errors);
bool scalar_text(const Tree *node, const char *what, const char **out, Errors *errors);

/* 1 or 0 for a text that scalar_flag() takes, otherwise -1. */
int scalar_flag_meaning(const char *text);
