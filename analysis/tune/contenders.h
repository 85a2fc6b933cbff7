/* The candidates that a search has entered, and what their games have shown. */
#pragma once

#include "analysis/search/search.h"
#include "analysis/tune/tuning.h"
#include "input/index.h"

/* Two set-ups that agree in this many games differ in under 0.6% of all. */
enum { GAMES_TO_TELL_TWINS = 512 };

typedef struct Contender {
    Candidate candidate;
    const char *description;
    int number;    /* in order of entry, which breaks ties */
    double change; /* from the experiment's own set-up */
    bool refused;  /* by the experiment reader */

    /* By skill, until it retires. */
    Arena arena;
    Variant *variants;
    Totals **totals;

    uint64_t games; /* at each skill */
    uint64_t depth; /* it has played the common games up to this number, beside its first ones */
    uint64_t first_digest, fingerprint;
    bool is_twin; /* plays just as another does */

    /* By aim. A prior that is not known counts for nothing. */
    Belief *seen, *prior, *believed;
    double fit; /* to be expected */
} Contender;

typedef struct Contenders {
    Contender **items;
    int count;
} Contenders;

/* All the contenders of one space. Zero all but the first three members to start. */
typedef struct Field {
    const Tuning *tuning;
    const Space *space;
    Track *track;
    Contenders all; /* in order of entry */
    Index seen;     /* by description */
    Arena arena;
} Field;

bool field_has(const Field *field, const Candidate *candidate);

/* Enters a candidate that the field does not have. It may turn out to be refused. */
Contender *field_enter(Field *field, const Candidate *candidate);

/* Gives newcomers their first games, which no earlier contender has played. */
void field_scout(Field *field, Contenders newcomers, uint64_t games);

/* The games, at all skills together, that field_deepen() would give it. */
uint64_t field_step_cost(const Field *field, const Contender *contender);

/* Gives each about half as many games again as it has. */
void field_deepen(Field *field, Contenders chosen);

/* Works out `believed` and `fit` from `seen` and `prior`. */
void field_believe(const Field *field, Contender *contender);

/* Frees what it needs to play. What it has shown stays. */
void field_retire(const Field *field, Contender *contender);
void field_free(Field *field);
