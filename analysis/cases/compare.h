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

/* How `state`, the case's own result or another engine's, differs from `expect`, in the order
 * written. An unknown key or name is an error, not a difference. */
Mismatch *compare_expectation(const Case *staged, const Tree *state, const Tree *expect, int step,
                              Arena *arena, Errors *errors);

/* Another engine's result with its names as ours spells them, less the keys that `ours` lacks. */
Tree *compare_respell(const Case *staged, const Tree *theirs, const Tree *ours, Arena *arena);

/* The keys of a respelt result, as a map's, under which it differs from ours. In a map of players,
 * units or places, a missing entry counts as an empty one; within an entry, only the keys that they
 * return are compared. */
Tree *compare_results(const Case *staged, const Tree *theirs, const Tree *ours, Arena *arena);
