#include "analysis/report/assessment.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool outcome_is_in_play(const Totals *totals, int outcome) {
    return bits_has(totals->layout->possible_outcomes, outcome) || totals->outcomes[outcome] > 0;
}

bool role_is_in_play(const Totals *totals, int role) {
    return bits_has(totals->layout->possible_roles, role) || totals->roles[role].y > 0;
}

bool is_in_study(const Experiment *experiment, int variant) {
    return variant == 0 || !experiment->study ||
           experiment->variants[variant].origin == ORIGIN_STUDY;
}

const Judgement *assessment_judgement(const Assessment *assessment, int variant, int target) {
    return &assessment
                ->judgements[variant * assessment->results->experiment->target_count + target];
}

int assessment_count(const Assessment *assessment, int variant, Verdict verdict) {
    int count = 0;
    for (int target = 0; target < assessment->results->experiment->target_count; target++)
        count += assessment_judgement(assessment, variant, target)->verdict == verdict;
    return count;
}

static const Judgement *judge_all(const Results *results, Arena *arena) {
    const Experiment *experiment = results->experiment;
    int targets = experiment->target_count, count = targets * experiment->variant_count;
    Judgement *judgements = ARENA_NEW(arena, Judgement, count);
    for (int i = 0; i < count; i++)
        judgements[i] =
            target_judge(&experiment->targets[i % targets], results->totals[i / targets], count);
    return judgements;
}

/* Every comparison that could be flagged. Holm's correction is taken over them all. */
typedef struct Family {
    Effect *effects;
    Contrast *contrasts;
    double *p_values;
    int count;
} Family;

static bool measures_worth(const Results *results, int variant) {
    return study_measures_worth(results->experiment->study) &&
           results->experiment->variants[variant].origin == ORIGIN_STUDY;
}

static bool is_compared(const Results *results, int variant, int outcome) {
    const Totals *totals = results->totals[variant], *base = results->totals[0];
    const char *id = totals->layout->outcomes.items[outcome].id;
    const char *valued = results->experiment->variants[variant].note.outcome;
    if (valued && measures_worth(results, variant)) return strcmp(valued, id) == 0;
    int in_base = names_index(base->layout->outcomes, id);
    return in_base >= 0 &&
           (outcome_is_in_play(totals, outcome) || outcome_is_in_play(base, in_base));
}

static void add_comparisons(Family *family, const Results *results, int variant) {
    const Totals *totals = results->totals[variant];
    for (int outcome = 0; outcome < totals->layout->outcomes.count; outcome++) {
        if (!is_compared(results, variant, outcome)) continue;
        Measure measure = {MEASURE_OUTCOME, totals->layout->outcomes.items[outcome].id};
        Contrast contrast = contrast_of(totals, results->totals[0], measure);
        if (!contrast.known) continue;
        family->effects[family->count] = (Effect){.variant = variant, .outcome = measure};
        family->contrasts[family->count] = contrast;
        family->p_values[family->count++] = contrast_p_value(contrast);
    }
}

static Effect effect_of(const Family *family, int index, const Results *results) {
    Effect effect = family->effects[index];
    Contrast contrast = family->contrasts[index];
    Estimate moved = contrast_interval(contrast, USUAL_ALPHA);
    bool taken_out = measures_worth(results, effect.variant) &&
                     !results->experiment->variants[effect.variant].note.added;
    effect.difference = moved;
    effect.worth = taken_out ? (Estimate){true, 0 - moved.value, -moved.high, -moved.low} : moved;
    effect.p_value = family->p_values[index];
    effect.resolved = effect.p_value < USUAL_ALPHA;
    effect.unchanged = contrast.moments.mean == 0 && contrast.moments.variance == 0;
    effect.saving = contrast_saving(contrast);
    if (!effect.resolved)
        effect.more_games = contrast_more_games(contrast, USUAL_ALPHA / family->count);
    return effect;
}

static int by_rank(const void *first, const void *second) {
    const Effect *a = first, *b = second;
    double size_a = fabs(a->difference.value), size_b = fabs(b->difference.value);
    if (a->resolved != b->resolved) return a->resolved ? -1 : 1;
    if (size_a != size_b) return size_a > size_b ? -1 : 1;
    if (a->unchanged != b->unchanged) return a->unchanged ? 1 : -1;
    return a->variant - b->variant;
}

static void rank_effects(Assessment *assessment, Arena *arena) {
    const Results *results = assessment->results;
    int variants = results->experiment->variant_count, most = variants * MAX_OUTCOMES, count = 0;
    Family family = {ARENA_NEW(arena, Effect, most), ARENA_NEW(arena, Contrast, most),
                     ARENA_NEW(arena, double, most), 0};
    for (int variant = 1; variant < variants; variant++) add_comparisons(&family, results, variant);
    holm_adjust(family.p_values, family.count);
    Effect *effects = ARENA_NEW(arena, Effect, variants);
    for (int i = 0; i < family.count; i++) {
        Effect effect = effect_of(&family, i, results);
        if (count == 0 || effects[count - 1].variant != effect.variant)
            effects[count++] = effect;
        else if (by_rank(&effect, &effects[count - 1]) < 0)
            effects[count - 1] = effect;
    }
    qsort(effects, (size_t)count, sizeof *effects, by_rank);
    assessment->effects = effects;
    assessment->effect_count = count;
}

static int by_value(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static double median_saving(const Assessment *assessment, Arena *arena) {
    double *savings = ARENA_NEW(arena, double, assessment->effect_count);
    int count = 0;
    for (int i = 0; i < assessment->effect_count; i++)
        if (assessment->effects[i].saving > 0) savings[count++] = assessment->effects[i].saving;
    qsort(savings, (size_t)count, sizeof *savings, by_value);
    return count ? savings[(count - 1) / 2] : 0;
}

static Flip sides_taken(const Assessment *assessment, int target) {
    const Experiment *experiment = assessment->results->experiment;
    Flip flip = {target, {-1, -1, -1}};
    for (int variant = experiment->variant_count - 1; variant >= 0; variant--) {
        const Judgement *judgement = assessment_judgement(assessment, variant, target);
        if (!is_in_study(experiment, variant) || judgement->verdict == VERDICT_UNDECIDED) continue;
        bool below = judgement->estimate.value < experiment->targets[target].min;
        flip.variants[judgement->verdict == VERDICT_INSIDE ? SIDE_INSIDE
                      : below                              ? SIDE_BELOW
                                                           : SIDE_ABOVE] = variant;
    }
    return flip;
}

static void find_flips(Assessment *assessment, Arena *arena) {
    int targets = assessment->results->experiment->target_count;
    Flip *flips = ARENA_NEW(arena, Flip, targets);
    for (int target = 0; target < targets; target++) {
        Flip flip = sides_taken(assessment, target);
        int sides = 0;
        for (int side = 0; side < SIDE_COUNT; side++) sides += flip.variants[side] >= 0;
        if (sides > 1) flips[assessment->flip_count++] = flip;
    }
    assessment->flips = flips;
}

Assessment assessment_of(const Results *results, Arena *arena) {
    Assessment assessment = {.results = results, .judgements = judge_all(results, arena)};
    bool trained = tree_get(results->search, "replies");
    if (results->search && !trained) return assessment;
    rank_effects(&assessment, arena);
    assessment.saving = median_saving(&assessment, arena);
    if (trained || results->experiment->study == STUDY_SKILL) find_flips(&assessment, arena);
    return assessment;
}
