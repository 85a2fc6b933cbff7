/* The search of one space. docs/tuning.md gives the method. */
#pragma once

#include "analysis/tune/race.h"

typedef struct SearchGoal {
    int top;         /* answers wanted */
    uint64_t budget; /* games */
    int even;        /* if not 0, this many random candidates get equal games instead */
} SearchGoal;

/* Reports, before any play, a space in which the reader takes no set-up. */
bool search_can_start(const Experiment *experiment, const Space *space, Errors *errors);

/* The best and most different set-ups found. Sets `exhaustive` if every one was tried. */
Field search_space(Track *track, const Space *space, SearchGoal goal, bool *exhaustive);
