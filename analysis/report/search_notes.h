/* What a report reads from Results.search, a map:
 *
 *   games        played by the search, confirmation included
 *   candidates   set-ups that it tried
 *   exhaustive   true if those were all that the space holds
 *   finalists    one object for each variant, in the same order, which is best first in each size:
 *     description  the set-up in a line: "2 sheriff, 7 villager, 3 goon; rules.bullets=2"
 *     players      only if the search gives an answer for each size
 *
 * Any key may be missing. Whether a target was reached is read from the verdicts, not from here. */
#pragma once

#include "run/results.h"

typedef struct Finalist {
    const char *description; /* the variant's name, if there is none */
    int players;             /* or 0 */
    int rank;                /* among those of its size, from 1 */
    bool leads;              /* its rank is 1 */
} Finalist;

typedef struct SearchNotes {
    uint64_t games, candidates;
    bool exhaustive;
    const Finalist *finalists; /* by variant; null unless the results are a search's */
    int size_count;
} SearchNotes;

SearchNotes search_notes_of(const Results *results, Arena *arena);
