/* The search of one space. */
#pragma once

#include "analysis/tune/contenders.h"

typedef struct Exploration {
    Contenders answers; /* best first; they last as long as the field */
    bool exhaustive;    /* every set-up was tried, on enough games to mean something */
} Exploration;

/* Plays at most `budget` games in an empty field. */
Exploration explore(Field *field, uint64_t budget);
