#include "analysis/report/summary.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "input/write.h"

enum { SUMMARY_FORMAT_VERSION = 1 };

/* The key is not copied. A missing value is null. */
static Tree *put(Arena *arena, Tree *map, const char *key, const Tree *value) {
    tree_add_entry(arena, map, (TreeEntry){key, .value = value ? (Tree *)value : tree_null(arena)});
    return (Tree *)value;
}

static Tree *whole(Arena *arena, uint64_t number) {
    return tree_whole(arena, (int64_t)number);
}

/* What was never measured, or has no bound, is null. */
static Tree *real(Arena *arena, bool known, double number) {
    return tree_real(arena, known ? number : NAN);
}

static Tree *pair(Arena *arena, bool known, double first, double second) {
    Tree *list = tree_list(arena);
    tree_append(arena, list, real(arena, known, first));
    tree_append(arena, list, real(arena, known, second));
    return list;
}

static Tree *put_estimate(Arena *arena, Tree *map, const char *key, Estimate estimate) {
    put(arena, map, key, real(arena, estimate.known, estimate.value));
    put(arena, map, "low", real(arena, estimate.known, estimate.low));
    put(arena, map, "high", real(arena, estimate.known, estimate.high));
    return map;
}

static Estimate usual(const Totals *totals, MeasureKind kind, const char *id) {
    return estimate_measure(totals, (Measure){kind, id}, USUAL_ALPHA);
}

static Tree *outcomes_tree(const Totals *totals, Arena *arena) {
    Tree *outcomes = tree_map(arena);
    for (int i = 0; i < totals->layout->outcomes.count; i++) {
        const char *id = totals->layout->outcomes.items[i].id;
        Tree *outcome = put(arena, outcomes, id, tree_map(arena));
        put(arena, outcome, "count", whole(arena, totals->outcomes[i]));
        put_estimate(arena, outcome, "rate", usual(totals, MEASURE_OUTCOME, id));
    }
    return outcomes;
}

static Tree *roles_tree(const Totals *totals, Arena *arena) {
    Tree *roles = tree_map(arena);
    for (int i = 0; i < totals->layout->roles.count; i++) {
        if (!role_is_in_play(totals, i)) continue;
        const char *id = totals->layout->roles.items[i].id;
        Tree *role = put(arena, roles, id, tree_map(arena));
        put(arena, role, "seats", whole(arena, (uint64_t)totals->roles[i].y));
        put(arena, role, "wins", whole(arena, (uint64_t)totals->roles[i].x));
        put_estimate(arena, role, "rate", usual(totals, MEASURE_ROLE, id));
        put(arena, role, "games", whole(arena, (uint64_t)totals->roles[i].games));
    }
    return roles;
}

static Tree *quantile_tree(const Totals *totals, int metric, double q, Arena *arena) {
    Estimate quantile = estimate_quantile(totals, metric, q);
    if (quantile.known && quantile.value == floor(quantile.value))
        return tree_whole(arena, (int64_t)quantile.value);
    return real(arena, quantile.known, quantile.value);
}

static Tree *metrics_tree(const Totals *totals, Arena *arena) {
    Tree *metrics = tree_map(arena);
    for (int i = 0; i < totals->layout->metric_count; i++) {
        const char *id = totals->layout->metrics[i].name.id;
        Tree *metric = put(arena, metrics, id, tree_map(arena));
        put(arena, metric, "n", whole(arena, (uint64_t)totals->metrics[i].games));
        put_estimate(arena, metric, "mean", usual(totals, MEASURE_METRIC, id));
        put(arena, metric, "median", quantile_tree(totals, i, 0.5, arena));
        put(arena, metric, "p90", quantile_tree(totals, i, 0.9, arena));
    }
    return metrics;
}

static Tree *fired_tree(const Totals *totals, RuleKind kind, Arena *arena) {
    Tree *fired = tree_map(arena);
    for (int i = 0; i < totals->layout->rules.count; i++) {
        const Rule *rule = &totals->layout->rules.items[i];
        if (rule->kind != kind) continue;
        Tree *entry = put(arena, fired, rule->id, tree_map(arena));
        put(arena, entry, "games", whole(arena, totals->fired[i]));
        put(arena, entry, "first_game",
            totals->fired[i] ? whole(arena, totals->first_game[i]) : NULL);
    }
    return fired;
}

static void put_targets(Tree *tree, const Assessment *assessment, int variant, Arena *arena) {
    const Experiment *experiment = assessment->results->experiment;
    Tree *verdicts = put(arena, tree, "targets", tree_map(arena));
    Tree *intervals = put(arena, tree, "target_intervals", tree_map(arena));
    Tree *more = put(arena, tree, "target_more_games", tree_map(arena));
    for (int i = 0; i < experiment->target_count; i++) {
        const char *key = experiment->targets[i].key;
        const Judgement *judgement = assessment_judgement(assessment, variant, i);
        Estimate judged = judgement->estimate;
        put(arena, verdicts, key, tree_text(arena, verdict_names.items[judgement->verdict].id));
        put(arena, intervals, key, pair(arena, judged.known, judged.low, judged.high));
        if (judgement->verdict == VERDICT_UNDECIDED)
            put(arena, more, key,
                judgement->more_games ? whole(arena, judgement->more_games) : NULL);
    }
}

static void put_difference(Tree *map, const Totals *totals, const Totals *base, Measure measure,
                           Arena *arena) {
    put_estimate(arena, put(arena, map, measure.id, tree_map(arena)), "difference",
                 estimate_difference(totals, base, measure, USUAL_ALPHA));
}

static void put_differences(Tree *tree, const Totals *totals, const Totals *base, Arena *arena) {
    const Layout *layout = totals->layout;
    Tree *outcomes = put(arena, tree, "versus_base", tree_map(arena));
    Tree *roles = put(arena, tree, "roles_versus_base", tree_map(arena));
    Tree *metrics = put(arena, tree, "metrics_versus_base", tree_map(arena));
    for (int i = 0; i < layout->outcomes.count; i++)
        put_difference(outcomes, totals, base,
                       (Measure){MEASURE_OUTCOME, layout->outcomes.items[i].id}, arena);
    for (int i = 0; i < layout->roles.count; i++)
        if (role_is_in_play(totals, i))
            put_difference(roles, totals, base, (Measure){MEASURE_ROLE, layout->roles.items[i].id},
                           arena);
    for (int i = 0; i < layout->metric_count; i++)
        put_difference(metrics, totals, base, (Measure){MEASURE_METRIC, layout->metrics[i].name.id},
                       arena);
}

Tree *summary_variant_tree(const Assessment *assessment, int index, Arena *arena) {
    const Results *results = assessment->results;
    const Variant *variant = &results->experiment->variants[index];
    const Totals *totals = results->totals[index];
    Tree *tree = tree_map(arena);
    put(arena, tree, "name", tree_text(arena, variant->name));
    put(arena, tree, "games", whole(arena, totals->games));
    put(arena, tree, "digest",
        tree_text(arena, arena_format(arena, "%016" PRIx64, totals->digest)));
    if (variant->point) put(arena, tree, "point", variant->point);
    if (results->search) {
        put(arena, tree, "setup", variant->setup);
        put(arena, tree, "rules", variant->rules);
        put(arena, tree, "bots", variant->bots);
    }
    put(arena, tree, "outcomes", outcomes_tree(totals, arena));
    put(arena, tree, "roles", roles_tree(totals, arena));
    put(arena, tree, "spread",
        put_estimate(arena, tree_map(arena), "value", usual(totals, MEASURE_SPREAD, NULL)));
    put(arena, tree, "metrics", metrics_tree(totals, arena));
    put(arena, tree, "fired", fired_tree(totals, RULE_OF_PLAY, arena));
    put(arena, tree, "smells", fired_tree(totals, RULE_SMELL, arena));
    put_targets(tree, assessment, index, arena);
    if (index > 0) put_differences(tree, totals, results->totals[0], arena);
    return tree;
}

static Tree *effect_tree(const Effect *effect, const Experiment *experiment, Arena *arena) {
    const Variant *variant = &experiment->variants[effect->variant];
    Tree *tree = tree_map(arena);
    put(arena, tree, "variant", tree_text(arena, variant->name));
    put(arena, tree, "subject", tree_text(arena, variant->note.subject));
    put(arena, tree, "value", tree_text(arena, variant->note.value));
    put(arena, tree, "outcome", tree_text(arena, effect->outcome.id));
    put_estimate(arena, tree, "difference", effect->difference);
    if (study_measures_worth(experiment->study) && variant->origin == ORIGIN_STUDY) {
        put(arena, tree, "added", tree_flag(arena, variant->note.added));
        put(arena, tree, "worth", put_estimate(arena, tree_map(arena), "value", effect->worth));
    }
    put(arena, tree, "p_value", tree_real(arena, effect->p_value));
    put(arena, tree, "resolved", tree_flag(arena, effect->resolved));
    put(arena, tree, "more_games", effect->more_games ? whole(arena, effect->more_games) : NULL);
    put(arena, tree, "pairing_gain", real(arena, effect->saving > 0, effect->saving));
    return tree;
}

static Tree *flip_tree(const Flip *flip, const Experiment *experiment, Arena *arena) {
    static const char *const sides[SIDE_COUNT] = {"below", "inside", "above"};
    Tree *tree =
        TREE_MAP_OF(arena, {"target", tree_text(arena, experiment->targets[flip->target].key)});
    for (int side = 0; side < SIDE_COUNT; side++) {
        int variant = flip->variants[side];
        put(arena, tree, sides[side],
            variant < 0 ? NULL : tree_text(arena, experiment->variants[variant].name));
    }
    return tree;
}

static void put_study(Tree *tree, const Assessment *assessment, Arena *arena) {
    const Experiment *experiment = assessment->results->experiment;
    put(arena, tree, "study",
        tree_text(arena, experiment->study ? study_names.items[experiment->study].id : NULL));
    Tree *ranking = put(arena, tree, "ranking", tree_list(arena));
    Tree *flips = put(arena, tree, "flips", tree_list(arena));
    for (int i = 0; i < assessment->effect_count; i++)
        tree_append(arena, ranking, effect_tree(&assessment->effects[i], experiment, arena));
    for (int i = 0; i < assessment->flip_count; i++)
        tree_append(arena, flips, flip_tree(&assessment->flips[i], experiment, arena));
    put(arena, tree, "pairing_gain", real(arena, assessment->saving > 0, assessment->saving));
}

static Tree *bands_tree(const Experiment *experiment, Arena *arena) {
    Tree *bands = tree_map(arena);
    for (int i = 0; i < experiment->target_count; i++) {
        const Target *target = &experiment->targets[i];
        put(arena, bands, target->key, pair(arena, true, target->min, target->max));
    }
    return bands;
}

static Tree *held_tree(const Results *results, Arena *arena) {
    Tree *list = tree_list(arena);
    for (const Range *held = results->held; held && held < results->held + results->held_count;
         held++)
        tree_append(arena, list,
                    TREE_MAP_OF(arena, {"first_game", whole(arena, held->first)},
                                {"games", whole(arena, held->end - held->first)}));
    return list;
}

/* The summary with an empty list of variants. */
static Tree *frame_tree(const Assessment *assessment, Arena *arena) {
    static const char *const reasons[] = {[STOPPED_GAMES] = "games",
                                          [STOPPED_PRECISION] = "precision",
                                          [STOPPED_UNFINISHED] = "unfinished"};
    const Results *results = assessment->results;
    const Experiment *experiment = results->experiment;
    Tree *tree = tree_map(arena);
    put(arena, tree, "format", tree_text(arena, "balanza-summary"));
    put(arena, tree, "format_version", whole(arena, SUMMARY_FORMAT_VERSION));
    put(arena, tree, "version", tree_text(arena, results->version));
    put(arena, tree, "engine", tree_text(arena, results->engine));
    put(arena, tree, "game", tree_text(arena, experiment->game->schema->name.id));
    put(arena, tree, "title", tree_text(arena, experiment->title));
    put(arena, tree, "seed", whole(arena, experiment->seed));
    put(arena, tree, "stopped", tree_text(arena, reasons[results->stopped]));
    if (results->stopped == STOPPED_UNFINISHED && results->path)
        put(arena, tree, "held", held_tree(results, arena));
    if (results->shard_count)
        put(arena, tree, "shard",
            TREE_MAP_OF(arena, {"number", tree_whole(arena, results->shard)},
                        {"count", tree_whole(arena, results->shard_count)},
                        {"first_game", whole(arena, results->first_game)}));
    put(arena, tree, "target_bands", bands_tree(experiment, arena));
    put(arena, tree, "variants", tree_list(arena));
    put_study(tree, assessment, arena);
    if (results->search) put(arena, tree, "search", results->search);
    return tree;
}

Tree *summary_tree(const Results *results, Arena *arena) {
    Assessment assessment = assessment_of(results, arena);
    Tree *tree = frame_tree(&assessment, arena);
    for (int i = 0; i < results->experiment->variant_count; i++)
        tree_append(arena, tree_get(tree, "variants"), summary_variant_tree(&assessment, i, arena));
    return tree;
}

static void write_variants(Text *out, const Assessment *assessment) {
    for (int i = 0; i < assessment->results->experiment->variant_count; i++) {
        Arena arena = {0};
        text_add(out, i ? ",\n    " : "[\n    ");
        tree_write_tall_json(out, summary_variant_tree(assessment, i, &arena), 2);
        arena_free(&arena);
    }
    text_add(out, "\n  ]");
}

void summary_write(Text *out, const Results *results) {
    Arena arena = {0};
    Assessment assessment = assessment_of(results, &arena);
    const Tree *frame = frame_tree(&assessment, &arena);
    for (int i = 0; i < frame->count; i++) {
        text_format(out, "%s\n  \"%s\": ", i ? "," : "{", frame->entries[i].key);
        if (strcmp(frame->entries[i].key, "variants") == 0)
            write_variants(out, &assessment);
        else
            tree_write_tall_json(out, frame->entries[i].value, 1);
    }
    text_add(out, "\n}\n");
    arena_free(&arena);
}
