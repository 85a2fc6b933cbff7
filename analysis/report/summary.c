#include "analysis/report/summary.h"

#include <inttypes.h>
#include <math.h>

#include "input/write.h"

enum { SUMMARY_FORMAT_VERSION = 1 };

static json_t *put(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value ? value : json_null());
    return value;
}

static json_t *whole(uint64_t number) {
    return json_integer((json_int_t)number);
}

/* What was never measured, or has no bound, is null. */
static json_t *real(bool known, double number) {
    return known && isfinite(number) ? json_real(number) : json_null();
}

static json_t *put_estimate(json_t *object, const char *key, Estimate estimate) {
    put(object, key, real(estimate.known, estimate.value));
    put(object, "low", real(estimate.known, estimate.low));
    put(object, "high", real(estimate.known, estimate.high));
    return object;
}

static Estimate usual(const Totals *totals, MeasureKind kind, const char *id) {
    return estimate_measure(totals, (Measure){kind, id}, USUAL_ALPHA);
}

static json_t *tree_json(const Tree *tree) {
    if (!tree) return NULL;
    Text text = {0};
    tree_write_json(&text, tree);
    json_t *json = json_loads(text_string(&text), JSON_DECODE_ANY, NULL);
    text_free(&text);
    return json;
}

static json_t *outcomes_json(const Totals *totals) {
    json_t *outcomes = json_object();
    for (int i = 0; i < totals->layout->outcomes.count; i++) {
        const char *id = totals->layout->outcomes.items[i].id;
        json_t *outcome = put(outcomes, id, json_object());
        put(outcome, "count", whole(totals->outcomes[i]));
        put_estimate(outcome, "rate", usual(totals, MEASURE_OUTCOME, id));
    }
    return outcomes;
}

static json_t *roles_json(const Totals *totals) {
    json_t *roles = json_object();
    for (int i = 0; i < totals->layout->roles.count; i++) {
        if (!role_is_in_play(totals, i)) continue;
        const char *id = totals->layout->roles.items[i].id;
        json_t *role = put(roles, id, json_object());
        put(role, "seats", whole((uint64_t)totals->roles[i].y));
        put(role, "wins", whole((uint64_t)totals->roles[i].x));
        put_estimate(role, "rate", usual(totals, MEASURE_ROLE, id));
        put(role, "games", whole((uint64_t)totals->roles[i].games));
    }
    return roles;
}

static json_t *quantile_json(const Totals *totals, int metric, double q) {
    Estimate quantile = estimate_quantile(totals, metric, q);
    if (quantile.known && quantile.value == floor(quantile.value))
        return json_integer((json_int_t)quantile.value);
    return real(quantile.known, quantile.value);
}

static json_t *metrics_json(const Totals *totals) {
    json_t *metrics = json_object();
    for (int i = 0; i < totals->layout->metric_count; i++) {
        const char *id = totals->layout->metrics[i].name.id;
        json_t *metric = put(metrics, id, json_object());
        put(metric, "n", whole((uint64_t)totals->metrics[i].games));
        put_estimate(metric, "mean", usual(totals, MEASURE_METRIC, id));
        put(metric, "median", quantile_json(totals, i, 0.5));
        put(metric, "p90", quantile_json(totals, i, 0.9));
    }
    return metrics;
}

static json_t *fired_json(const Totals *totals, RuleKind kind) {
    json_t *fired = json_object();
    for (int i = 0; i < totals->layout->rules.count; i++) {
        const Rule *rule = &totals->layout->rules.items[i];
        if (rule->kind != kind) continue;
        json_t *entry = put(fired, rule->id, json_object());
        put(entry, "games", whole(totals->fired[i]));
        put(entry, "first_game", totals->fired[i] ? whole(totals->first_game[i]) : NULL);
    }
    return fired;
}

static void put_targets(json_t *json, const Assessment *assessment, int variant) {
    const Experiment *experiment = assessment->results->experiment;
    json_t *verdicts = put(json, "targets", json_object());
    json_t *intervals = put(json, "target_intervals", json_object());
    json_t *more = put(json, "target_more_games", json_object());
    for (int i = 0; i < experiment->target_count; i++) {
        const char *key = experiment->targets[i].key;
        const Judgement *judgement = assessment_judgement(assessment, variant, i);
        Estimate judged = judgement->estimate;
        put(verdicts, key, json_string(verdict_names.items[judgement->verdict].id));
        put(intervals, key,
            json_pack("[oo]", real(judged.known, judged.low), real(judged.known, judged.high)));
        if (judgement->verdict == VERDICT_UNDECIDED)
            put(more, key, judgement->more_games ? whole(judgement->more_games) : NULL);
    }
}

static void put_difference(json_t *json, const Totals *totals, const Totals *base,
                           Measure measure) {
    put_estimate(put(json, measure.id, json_object()), "difference",
                 estimate_difference(totals, base, measure, USUAL_ALPHA));
}

static void put_differences(json_t *json, const Totals *totals, const Totals *base) {
    const Layout *layout = totals->layout;
    json_t *outcomes = put(json, "versus_base", json_object());
    json_t *roles = put(json, "roles_versus_base", json_object());
    json_t *metrics = put(json, "metrics_versus_base", json_object());
    for (int i = 0; i < layout->outcomes.count; i++)
        put_difference(outcomes, totals, base,
                       (Measure){MEASURE_OUTCOME, layout->outcomes.items[i].id});
    for (int i = 0; i < layout->roles.count; i++)
        if (role_is_in_play(totals, i))
            put_difference(roles, totals, base, (Measure){MEASURE_ROLE, layout->roles.items[i].id});
    for (int i = 0; i < layout->metric_count; i++)
        put_difference(metrics, totals, base,
                       (Measure){MEASURE_METRIC, layout->metrics[i].name.id});
}

json_t *summary_variant_json(const Assessment *assessment, int index) {
    const Results *results = assessment->results;
    const Variant *variant = &results->experiment->variants[index];
    const Totals *totals = results->totals[index];
    json_t *json = json_object();
    put(json, "name", json_string(variant->name));
    put(json, "games", whole(totals->games));
    put(json, "digest", json_sprintf("%016" PRIx64, totals->digest));
    if (variant->point) put(json, "point", tree_json(variant->point));
    if (results->search) {
        put(json, "setup", tree_json(variant->setup));
        put(json, "rules", tree_json(variant->rules));
        put(json, "bots", tree_json(variant->bots));
    }
    put(json, "outcomes", outcomes_json(totals));
    put(json, "roles", roles_json(totals));
    put(json, "spread", put_estimate(json_object(), "value", usual(totals, MEASURE_SPREAD, NULL)));
    put(json, "metrics", metrics_json(totals));
    put(json, "fired", fired_json(totals, RULE_OF_PLAY));
    put(json, "smells", fired_json(totals, RULE_SMELL));
    put_targets(json, assessment, index);
    if (index > 0) put_differences(json, totals, results->totals[0]);
    return json;
}

static json_t *effect_json(const Effect *effect, const Experiment *experiment) {
    const Variant *variant = &experiment->variants[effect->variant];
    json_t *json = json_object();
    put(json, "variant", json_string(variant->name));
    put(json, "subject", json_string(variant->note.subject));
    put(json, "value", json_string(variant->note.value));
    put(json, "outcome", json_string(effect->outcome.id));
    put_estimate(json, "difference", effect->difference);
    if (experiment->study == STUDY_ROLES && variant->origin == ORIGIN_STUDY) {
        put(json, "added", json_boolean(variant->note.added));
        put(json, "worth", put_estimate(json_object(), "value", effect->worth));
    }
    put(json, "p_value", json_real(effect->p_value));
    put(json, "resolved", json_boolean(effect->resolved));
    put(json, "more_games", effect->more_games ? whole(effect->more_games) : NULL);
    put(json, "pairing_gain", real(effect->saving > 0, effect->saving));
    return json;
}

static json_t *flip_json(const Flip *flip, const Experiment *experiment) {
    static const char *const sides[SIDE_COUNT] = {"below", "inside", "above"};
    json_t *json = json_pack("{ss}", "target", experiment->targets[flip->target].key);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int variant = flip->variants[side];
        put(json, sides[side],
            variant < 0 ? NULL : json_string(experiment->variants[variant].name));
    }
    return json;
}

static void put_study(json_t *json, const Assessment *assessment) {
    const Experiment *experiment = assessment->results->experiment;
    static const char *const studies[] = {[STUDY_NONE] = NULL,
                                          [STUDY_RULINGS] = "rulings",
                                          [STUDY_SKILL] = "skill",
                                          [STUDY_ROLES] = "roles"};
    put(json, "study", json_string(studies[experiment->study]));
    json_t *ranking = put(json, "ranking", json_array()), *flips = put(json, "flips", json_array());
    for (int i = 0; i < assessment->effect_count; i++)
        json_array_append_new(ranking, effect_json(&assessment->effects[i], experiment));
    for (int i = 0; i < assessment->flip_count; i++)
        json_array_append_new(flips, flip_json(&assessment->flips[i], experiment));
    put(json, "pairing_gain", real(assessment->saving > 0, assessment->saving));
}

static json_t *bands_json(const Experiment *experiment) {
    json_t *bands = json_object();
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        put(bands, target->key,
            json_pack("[oo]", real(true, target->min), real(true, target->max)));
    }
    return bands;
}

json_t *summary_frame_json(const Assessment *assessment) {
    static const char *const reasons[] = {[STOPPED_GAMES] = "games",
                                          [STOPPED_PRECISION] = "precision",
                                          [STOPPED_UNFINISHED] = "unfinished"};
    const Results *results = assessment->results;
    const Experiment *experiment = results->experiment;
    json_t *json = json_object();
    put(json, "format", json_string("balanza-summary"));
    put(json, "format_version", json_integer(SUMMARY_FORMAT_VERSION));
    put(json, "version", json_string(results->version));
    put(json, "engine", json_string(results->engine));
    put(json, "game", json_string(experiment->game->schema->name.id));
    put(json, "title", json_string(experiment->title));
    put(json, "seed", whole(experiment->seed));
    put(json, "stopped", json_string(reasons[results->stopped]));
    if (results->shard_count)
        put(json, "shard",
            json_pack("{si si sI}", "number", results->shard, "count", results->shard_count,
                      "first_game", (json_int_t)results->first_game));
    put(json, "target_bands", bands_json(experiment));
    put(json, "variants", json_array());
    put_study(json, assessment);
    if (results->search) put(json, "search", json_loads(results->search, 0, NULL));
    return json;
}

json_t *summary_json(const Results *results) {
    Arena arena = {0};
    Assessment assessment = assessment_of(results, &arena);
    json_t *json = summary_frame_json(&assessment);
    for (int i = 0; i < results->experiment->variant_count; i++)
        json_array_append_new(json_object_get(json, "variants"),
                              summary_variant_json(&assessment, i));
    arena_free(&arena);
    return json;
}
