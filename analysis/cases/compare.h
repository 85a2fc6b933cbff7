/* Holds a case's state against an `expect`. */
#pragma once

#include "analysis/cases/case.h"

typedef struct Mismatch {
    struct Mismatch *next;
    int step;         /* from 1, if the `expect` is a step's; otherwise 0 */
    const char *path; /* units.Ejército 1.at */
    const Tree *expected;
    const Tree *actual; /* null if the state has no such entry */
} Mismatch;

/* The differences, in the order written. An unknown key or name is an error, not a difference. */
Mismatch *compare_expectation(const Case *staged, const Tree *expect, int step, Arena *arena,
                              Errors *errors);
