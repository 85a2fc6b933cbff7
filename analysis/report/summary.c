#include "analysis/report/summary.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "analysis/explain/explanation.h"
#include "input/write.h"
#include "run/comparison.h"
#include "run/odds.h"
#include "run/selection.h"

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

static Tree *groups_tree(const Groups *groups, Arena *arena) {
    Tree *map = tree_map(arena);
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->items[i];
        put(arena, map,
            group->has_value ? cell_tree(groups->by->column, group->value, arena)->text : "null",
            TREE_MAP_OF(arena, {"games", whole(arena, group->totals->games)},
                        {"outcomes", outcomes_tree(group->totals, arena)},
                        {"roles", roles_tree(group->totals, arena)},
                        {"metrics", metrics_tree(group->totals, arena)}));
    }
    return map;
}

Tree *summary_variant_tree(const Assessment *assessment, int index, Arena *arena) {
    const Results *results = assessment->results;
    const Variant *variant = &results->experiment->variants[index];
    const Totals *totals = results->totals[index];
    Tree *tree = tree_map(arena);
    put(arena, tree, "name", tree_text(arena, variant->name));
    put(arena, tree, "games", whole(arena, totals->games));
    bool is_filtered = results_are_filtered(results);
    if (is_filtered)
        put(arena, tree, "of", whole(arena, results_whole(results)->totals[index]->games));
    put(arena, tree, "digest",
        is_filtered ? NULL : tree_text(arena, arena_format(arena, "%016" PRIx64, totals->digest)));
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
    if (results->selection && results->selection->groups)
        put(arena, tree, "groups", groups_tree(&results->selection->groups[index], arena));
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

static void put_selection(Tree *tree, const Selection *selection, Arena *arena) {
    Tree *wheres = put(arena, tree, "where", tree_list(arena));
    for (int i = 0; i < selection->wheres->count; i++)
        tree_append(arena, wheres, tree_text(arena, selection->wheres->entries[i].value->text));
    put(arena, tree, "by",
        selection->groups ? tree_text(arena, selection->groups->by->name) : NULL);
}

static void put_comparison(Tree *tree, const Comparison *comparison, Arena *arena) {
    Tree *paths = put(arena, tree, "changed", tree_list(arena));
    Tree *changes = put(arena, tree, "changes", tree_map(arena));
    for (int i = 0; i < comparison->changes.count; i++) {
        const Change *change = &comparison->changes.items[i];
        tree_append(arena, paths, tree_text(arena, change->path));
        Tree *ends = put(arena, changes, change->path, tree_map(arena));
        put(arena, ends, "from", change->from);
        put(arena, ends, "to", change->to);
    }
    Tree *engines = put(arena, tree, "engines", tree_list(arena));
    for (int i = 0; i < 2; i++)
        tree_append(arena, engines, tree_text(arena, comparison->runs[i].results->engine));
    put(arena, tree, "same_engine", tree_flag(arena, comparison_has_one_engine(comparison)));
    put(arena, tree, "paired_games", whole(arena, comparison->paired_games));
}

void summary_put_curve(Tree *tree, const Odds *odds, Arena *arena) {
    Totals totals = {&odds->experiment->variants[0].plan.layout, odds->games};
    Tree *steps = put(arena, tree, "steps", tree_list(arena));
    for (const OddsPoint *point = odds->points; point < odds->points + odds->point_count; point++) {
        memcpy(totals.outcomes, point->outcomes, sizeof totals.outcomes);
        tree_append(arena, steps,
                    TREE_MAP_OF(arena, {"step", tree_whole(arena, point->step)},
                                {"caption", tree_text(arena, point->caption)},
                                {"outcomes", outcomes_tree(&totals, arena)}));
    }
    Tree *turns = put(arena, tree, "turning_points", tree_list(arena));
    for (int i = 0; i < odds->turn_count; i++) {
        int outcome = odds->turns[i].outcome;
        const OddsPoint *point = &odds->points[odds->turns[i].point];
        tree_append(
            arena, turns,
            TREE_MAP_OF(
                arena, {"step", tree_whole(arena, point->step)},
                {"outcome", tree_text(arena, totals.layout->outcomes.items[outcome].id)},
                {"from",
                 tree_real(arena, (double)point[-1].outcomes[outcome] / (double)odds->games)},
                {"to", tree_real(arena, (double)point->outcomes[outcome] / (double)odds->games)},
                {"text", tree_text(arena, point->news)}));
    }
}

static void put_odds(Tree *tree, const Odds *odds, Arena *arena) {
    if (!odds->point_count) return;
    put(arena, tree, "number", whole(arena, odds->number));
    if (odds->step == EVERY_STEP)
        summary_put_curve(tree, odds, arena);
    else
        put(arena, tree, "step", tree_whole(arena, odds->step));
}

static Tree *hits_tree(Hits hits, Arena *arena) {
    Tree *map =
        TREE_MAP_OF(arena, {"games", whole(arena, hits.games)}, {"count", whole(arena, hits.hits)});
    return put_estimate(arena, map, "rate",
                        estimate_rate((double)hits.hits, (double)hits.games, USUAL_ALPHA));
}

static Tree *association_tree(const Association *found, const Layout *layout, Arena *arena) {
    Text clause = {0};
    happening_write(&clause, found->happening, LANGUAGE_CODE);
    return TREE_MAP_OF(
        arena, {"event", tree_text(arena, text_keep(&clause, arena))},
        {"outcome", tree_text(arena, layout->outcomes.items[found->outcome].id)},
        {"with", hits_tree(found->with, arena)}, {"without", hits_tree(found->without, arena)},
        {"role", tree_text(arena, found->is_of_role ? found->happening.who->id : NULL)});
}

static Tree *deal_tree(const NamedDeal *deal, const Layout *layout, Arena *arena) {
    if (!deal->chance.games) return NULL;
    Tree *tree = hits_tree(deal->chance, arena);
    put(arena, tree, "game", whole(arena, deal->game));
    Tree *roles = put(arena, tree, "roles", tree_map(arena));
    for (int role = 0; role < layout->roles.count; role++)
        if (deal->counts[role])
            put(arena, roles, layout->roles.items[role].id, whole(arena, deal->counts[role]));
    return tree;
}

static Tree *role_pair_tree(const RolePair *found, const Layout *layout, Arena *arena) {
    Tree *roles = tree_list(arena);
    for (int i = 0; i < 2; i++)
        tree_append(arena, roles, tree_text(arena, layout->roles.items[found->roles[i]].id));
    Tree *tree =
        TREE_MAP_OF(arena, {"roles", roles}, {"together", hits_tree(found->together, arena)});
    return put_estimate(arena, tree, "excess", found->excess);
}

static Tree *time_out_tree(const RatioSums *sums, Arena *arena) {
    return put_estimate(arena, tree_map(arena), "rate",
                        interval_of_share(moments_of(sums, 1), USUAL_ALPHA));
}

static Tree *explanation_tree(const Explanation *why, const Layout *layout, Arena *arena) {
    Tree *tree = TREE_MAP_OF(arena, {"games", whole(arena, why->games)},
                             {"outcome", tree_text(arena, layout->outcomes.items[why->focus].id)});
    Tree *events = put(arena, tree, "early_events", tree_list(arena));
    for (int i = 0; i < why->association_count; i++)
        tree_append(arena, events, association_tree(&why->associations[i], layout, arena));
    Tree *deal =
        put(arena, tree, "deal", put_estimate(arena, tree_map(arena), "part", why->deal_part));
    put(arena, deal, "matters", tree_flag(arena, why->deal_matters));
    put(arena, deal, "best", deal_tree(&why->best, layout, arena));
    put(arena, deal, "worst", deal_tree(&why->worst, layout, arena));
    Tree *pairs = put(arena, tree, "pairs", tree_list(arena));
    for (int i = 0; i < why->pair_count; i++)
        tree_append(arena, pairs, role_pair_tree(&why->pairs[i], layout, arena));
    Tree *roles = put(arena, put(arena, tree, "time_out", time_out_tree(&why->time_out, arena)),
                      "roles", tree_map(arena));
    for (int role = 0; role < layout->roles.count; role++)
        if (why->time_out_by_role[role].y > 0)
            put(arena, roles, layout->roles.items[role].id,
                time_out_tree(&why->time_out_by_role[role], arena));
    return tree;
}

static void put_answers(Tree *tree, const Results *results, Arena *arena) {
    if (results->selection) put_selection(tree, results->selection, arena);
    if (results_are_filtered(results)) {
        put(arena, tree, "games", whole(arena, results->totals[0]->games));
        put(arena, tree, "of", whole(arena, results_whole(results)->totals[0]->games));
    }
    if (results->comparison) put_comparison(tree, results->comparison, arena);
    if (results->odds) put_odds(tree, results->odds, arena);
    if (results->explanation)
        put(arena, tree, "explanation",
            explanation_tree(results->explanation, &results->experiment->variants[0].plan.layout,
                             arena));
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
    put_answers(tree, results, arena);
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
