/* Candidates in play: successive halving on shared random streams. */
#pragma once

#include "analysis/tune/fit.h"
#include "analysis/tune/space.h"
#include "input/index.h"
#include "run/run.h"

typedef struct Contender {
    Candidate candidate;
    const char *description;
    Arena arena; /* holds the variant */
    Variant variant;
    Totals *totals;
    Fit fit;
    uint64_t number; /* in order of entry, which breaks ties */
} Contender;

/* A zeroed Field is empty. It owns its contenders. */
typedef struct Field {
    Contender **items;
    int count;
} Field;

/* What all the races of one `tune` share. */
typedef struct Track {
    const Experiment *experiment;
    BatchPlayer *player;
    int threads;
    uint64_t seed;
    uint64_t games, candidates; /* played and entered so far */
    uint64_t budget;
    Index seen; /* by description */
    Arena *arena;
    Errors *errors;
    bool stopped; /* by an error or an interruption; every race then ends at once */
} Track;

/* Null, with the cause in `refusals`, if the experiment reader does not take the set-up. */
Contender *contender_new(const Experiment *experiment, const Space *space,
                         const Candidate *candidate, Errors *refusals);
void contender_free(Contender *contender);

/* Enters a candidate, unless it was seen before or is refused. */
void field_enter(Field *field, Track *track, const Space *space, const Candidate *candidate);

/* Moves every contender of `from` into `field`. */
void field_absorb(Field *field, Field *from);

/* Keeps the first `count`. With 0, releases everything. */
void field_cut(Field *field, int count);

/* Brings every contender up to `games` games, and sorts the field best first. */
void field_play(Field *field, Track *track, uint64_t games);

/* Plays and drops the worse half, again and again, until `keep` are left. Every round has an equal
 * part of `budget`. */
void field_halve(Field *field, Track *track, int keep, uint64_t budget);

/* One round of that, on its part of the games up to `end` on the track's count. Gives how many of
 * the sorted field should stay. */
int field_play_round(Field *field, Track *track, int keep, uint64_t end);

/* How many rounds field_halve() takes. */
int halving_rounds(int count, int keep);
