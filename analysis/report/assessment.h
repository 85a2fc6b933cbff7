/* The conclusions that every format shares: verdicts, ranked effects and verdicts that flip. */
#pragma once

#include "run/results.h"
#include "stats/contrast.h"

/* What one variant changes most; or, in the `roles` study, the outcome that values its role. */
typedef struct Effect {
    int variant;
    Measure outcome;
    Estimate difference; /* from the base, at 95% */
    Estimate worth;      /* the same, turned round where the `roles` study takes a role out */
    double p_value;      /* after Holm's correction */
    bool resolved;       /* told from chance, allowing for every other comparison */
    bool unchanged;      /* the outcome fell the same way in every game */
    uint64_t more_games; /* if not resolved; 0 if none can say */
    double saving;       /* contrast_saving() */
} Effect;

typedef enum { SIDE_BELOW, SIDE_INSIDE, SIDE_ABOVE, SIDE_COUNT } Side;

/* A target that some bots put on one side of its band, or inside it, and others do not. */
typedef struct Flip {
    int target;
    int variants[SIDE_COUNT]; /* the first that was judged to lie on each side, or -1 */
} Flip;

typedef struct Assessment {
    const Results *results;
    const Judgement *judgements; /* by variant, then target */
    const Effect *effects;       /* resolved ones first, then by size; none for a search */
    int effect_count;
    const Flip *flips; /* only of the `skill` study */
    int flip_count;
    double saving; /* the median of the effects' savings, or 0 */
} Assessment;

Assessment assessment_of(const Results *results, Arena *arena);

const Judgement *assessment_judgement(const Assessment *assessment, int variant, int target);

/* How many of the variant's targets got that verdict. */
int assessment_count(const Assessment *assessment, int variant, Verdict verdict);

/* The base, and the variants that the study made. */
bool is_in_study(const Experiment *experiment, int variant);

/* Those that the set-up can give, or that were seen all the same. */
bool outcome_is_in_play(const Totals *totals, int outcome);
bool role_is_in_play(const Totals *totals, int role);
