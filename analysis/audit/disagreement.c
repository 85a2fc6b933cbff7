/* One difference in the rules shows in thousands of positions, among much that has no bearing on
 * it. So a kind of disagreement goes by the rule that best foretells it: of those that fire in a
 * shrunk case, the one whose positions disagree most often. Shrinking is slow, so once a few
 * positions have come down to one rule, the others in which that rule fired are taken to be alike.
 */
#include "analysis/audit/disagreement.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/audit/export.h"
#include "analysis/cases/compare.h"
#include "input/index.h"
#include "run/run.h"

enum {
    MOST_KEPT = 3000,
    MOST_SHRUNK = 100,
    SHRUNK_A_KIND = 4,
    SEEDS_TRIED = 24,
    STEERING_SEEDS = 4
};

typedef struct RuleCount {
    const char *id;
    uint64_t positions, disagreeing;
    int kind; /* that goes by it, from 1; or 0 */
} RuleCount;

/* What became of one case. */
typedef struct Answers {
    const Tree *ours, *theirs;
    const Tree *keys; /* that differ; null if the case could not be put to both */
    const Tree *fired;
    bool by_chance;
} Answers;

/* A position that disagreed. Its case is kept if it was one of the first, or fired a rule that few
 * of those did. */
typedef struct Sighting {
    GameId game;
    const Tree *whole, *keys, *fired;
    int kind; /* from 1; or 0 */
    struct Sighting *next;
} Sighting;

typedef struct Sorter {
    Sink sink;
    EngineTrial *trial;
    const Variant *variant;
    GameId game;
    Index rules;
    RuleCount no_rule;
    Sighting *sightings, **end;
    int kept, shrunk;
    int shrunk_of_kind[MOST_SHRUNK];
    Arena *game_arena;
    Tree *earlier;      /* this game's latest case of each kind of step */
    const Tree *sought; /* the keys of which a smaller case must still differ in one */
    int seeds;          /* under which it must */
    bool failed;
    Arena *arena;
    Errors *errors;
} Sorter;

static Tree *our_result(const Sorter *sorter, Case *staged, Arena *arena) {
    Errors ignored = {0};
    bool played = case_play(staged, NULL, arena, &ignored);
    errors_free(&ignored);
    return played ? result_within_limits(sorter->trial->limits, case_result(staged, arena), arena)
                  : NULL;
}

/* Another engine has other dice, so a key that changes with our seed proves nothing. */
static void drop_chance(const Sorter *sorter, Case staged, const Tree *ours, Tree *keys, int seeds,
                        Arena *arena) {
    for (int seed = 2; keys->count && seed <= seeds; seed++) {
        staged.seed = (uint64_t)seed;
        const Tree *again = our_result(sorter, &staged, arena);
        for (int i = keys->count - 1; i >= 0; i--)
            if (!tree_equal(tree_get(again, keys->entries[i].key),
                            tree_get(ours, keys->entries[i].key)))
                tree_remove(keys, i);
    }
}

static Answers ask_both(Sorter *sorter, const Tree *whole, int seeds, Arena *arena) {
    Errors ignored = {0};
    Case staged;
    Answers answers = {.ours = !sorter->failed && case_read(&staged, whole, arena, &ignored)
                                   ? our_result(sorter, &staged, arena)
                                   : NULL};
    errors_free(&ignored);
    if (!answers.ours) return answers;
    OtherEngine *engine = sorter->trial->engine;
    const Tree *answer = engine->resolve(engine, whole, arena, sorter->errors);
    if ((sorter->failed = !answer)) return answers;
    answers.fired = tree_get(answers.ours, "fired");
    if (!answers.fired) answers.fired = tree_get(case_result(&staged, arena), "fired");
    const Tree *refusal = tree_get(answer, "error");
    answers.theirs = tree_is_null(refusal) ? compare_respell(&staged, answer, answers.ours, arena)
                                           : TREE_MAP_OF(arena, {"error", refusal});
    Tree *keys = compare_results(&staged, answers.theirs, answers.ours, arena);
    answers.by_chance = keys->count;
    drop_chance(sorter, staged, answers.ours, keys, seeds, arena);
    answers.by_chance &= !keys->count;
    answers.keys = keys;
    return answers;
}

static RuleCount *count_of(Sorter *sorter, const char *id) {
    RuleCount *count = (RuleCount *)index_get(&sorter->rules, id);
    if (count) return count;
    count = ARENA_NEW(sorter->arena, RuleCount, 1);
    count->id = arena_format(sorter->arena, "%s", id);
    index_put(&sorter->rules, count->id, count, sorter->arena);
    return count;
}

static void note_position(Sorter *sorter, const Tree *whole, Answers answers) {
    EngineTrial *trial = sorter->trial;
    trial->positions++;
    trial->compared += answers.theirs->count > 0;
    trial->by_chance += answers.by_chance;
    bool is_rare = false;
    for (int i = 0; answers.theirs->count && i < answers.fired->count; i++) {
        RuleCount *count = count_of(sorter, answers.fired->entries[i].value->text);
        count->positions++;
        is_rare |= answers.keys->count && count->disagreeing++ < SHRUNK_A_KIND;
    }
    if (!answers.keys->count) return;
    Arena *arena = sorter->arena;
    bool keeps = is_rare || sorter->kept < MOST_KEPT;
    sorter->kept += keeps;
    Sighting *sighting = *sorter->end = ARENA_NEW(arena, Sighting, 1);
    *sighting = (Sighting){sorter->game, keeps ? tree_copy(arena, whole) : NULL,
                           tree_copy(arena, answers.keys), tree_copy(arena, answers.fired)};
    sorter->end = &sighting->next;
}

static void send_case(Sorter *sorter, const Tree *whole) {
    if (sorter->trial->positions == sorter->trial->most_positions) return;
    Arena arena = {0};
    Answers answers = ask_both(sorter, whole, STEERING_SEEDS, &arena);
    if (answers.keys) note_position(sorter, whole, answers);
    arena_free(&arena);
}

static void send_crossed(Sorter *sorter, const Tree *position, const Tree *moves) {
    Tree *crossed = tree_copy_top(sorter->game_arena, position);
    tree_put(sorter->game_arena, crossed, "steps", tree_get(moves, "steps"));
    send_case(sorter, crossed);
}

static void send_aimed(Sorter *sorter, const Tree *whole) {
    RngKey key = rng_seed_key(sorter->trial->positions);
    Rng rng = rng_for(&key, 0, 0, 0);
    const Tree *aimed = shrink_targets(sorter->trial->limits, whole, &rng, sorter->game_arena);
    if (!tree_equal(tree_get(aimed, "steps"), tree_get(whole, "steps"))) send_case(sorter, aimed);
}

/* Bots make only legal moves, so play alone would never show an engine that allows too much. Each
 * position is therefore also tried with other targets, and with the moves of the last such step,
 * and that one with these: a move is then repeated, or made too early. */
static void send_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Sorter *sorter = (Sorter *)sink;
    const EngineTrial *trial = sorter->trial;
    if (sorter->failed || trial->positions == trial->most_positions) return;
    Arena *arena = sorter->game_arena;
    const Tree *whole = capture_step(trial->audit->experiment->game, sorter->variant, step, arena);
    if (!whole) return;
    whole = shrink_to_limits(trial->limits, whole, arena);
    send_case(sorter, whole);
    const Tree *steps = tree_get(whole, "steps"),
               *moves = steps->count ? steps->entries[0].value : steps;
    if (!moves->count) return;
    send_aimed(sorter, whole);
    const Tree *earlier = tree_get(sorter->earlier, moves->entries[0].key);
    tree_put(arena, sorter->earlier, moves->entries[0].key, (Tree *)whole);
    if (!earlier || tree_equal(tree_get(earlier, "steps"), tree_get(whole, "steps"))) return;
    send_crossed(sorter, whole, earlier);
    send_crossed(sorter, earlier, whole);
}

static bool send_games(Sorter *sorter) {
    EngineTrial *trial = sorter->trial;
    const Experiment *experiment = trial->audit->experiment;
    int variants = trial->audit->chaos ? 1 : experiment->variant_count;
    for (; trial->games < experiment->games && trial->positions < trial->most_positions;
         trial->games++) {
        for (int variant = 0; variant < variants; variant++) {
            Arena arena = {0};
            Record record;
            sorter->game_arena = &arena;
            sorter->earlier = tree_map(&arena);
            sorter->game = (GameId){trial->games, variant};
            sorter->variant = audit_variant(trial->audit, sorter->game, &arena, sorter->errors);
            if (sorter->variant)
                run_one_game(experiment->game, sorter->variant, experiment->seed, trial->games,
                             &record, &sorter->sink);
            arena_free(&arena);
            if (!sorter->variant || sorter->failed || scope_cancelled()) return false;
        }
        if (trial->most_positions < NO_GAME)
            scope_progress(trial->positions, trial->most_positions);
        else
            scope_progress(trial->games + 1, experiment->games);
    }
    return true;
}

/* How well a rule foretells a disagreement: the share of its positions that have one. The added
 * positions keep a rule that was seen once or twice, by chance in those, from coming first. */
static double suspicion(const RuleCount *count) {
    return (double)count->disagreeing / (double)(count->positions + 2);
}

static bool share_a_key(const Tree *keys, const Tree *others) {
    for (int i = 0; i < keys->count; i++)
        if (tree_get(others, keys->entries[i].key)) return true;
    return false;
}

/* The likeliest of the rules fired; or with `keys`, of those that have a kind that differs in one.
 */
static RuleCount *likeliest(Sorter *sorter, const Tree *fired, const Tree *keys) {
    RuleCount *best = &sorter->no_rule;
    for (int i = 0; i < fired->count; i++) {
        RuleCount *count = count_of(sorter, fired->entries[i].value->text);
        if (keys &&
            (!count->kind || !share_a_key(keys, sorter->trial->kinds[count->kind - 1].keys)))
            continue;
        if (!best->id || suspicion(count) > suspicion(best)) best = count;
    }
    return best;
}

static bool has_id(const Tree *ids, const char *id) {
    for (int i = 0; i < ids->count; i++)
        if (strcmp(ids->entries[i].value->text, id) == 0) return true;
    return false;
}

const char *disagreement_fired_rule(const Disagreement *kind) {
    const Tree *fired = tree_get(kind->ours, "fired");
    for (int i = 0; fired && i < kind->rules->count; i++)
        if (has_id(fired, kind->rules->entries[i].value->text))
            return kind->rules->entries[i].value->text;
    return NULL;
}

static int refusals_in(const Tree *result) {
    const Tree *refused = tree_get(result, "refused");
    return refused ? refused->count : 0;
}

/* A move that we refuse fires no rule. So the one at stake is the rarest that it does fire, once a
 * detail that bars it is dropped. Null if there is none. */
static const char *rule_of_refused_move(Sorter *sorter, const Tree *whole, Answers answers) {
    const RuleCount *rarest = NULL;
    bool more = refusals_in(answers.ours) > 0;
    for (int cut = 0; more; cut++) {
        Arena arena = {0};
        Case staged;
        const Tree *less = shrink_once(sorter->trial->limits, whole, cut, &arena);
        bool played = (more = less) && case_try(&staged, less, &arena) &&
                      tree_equal(tree_get(less, "steps"), tree_get(whole, "steps"));
        const Tree *result = played ? case_result(&staged, &arena) : NULL;
        const Tree *fired = tree_get(result, "fired");
        for (int i = 0;
             fired && refusals_in(result) < refusals_in(answers.ours) && i < fired->count; i++) {
            const RuleCount *count = count_of(sorter, fired->entries[i].value->text);
            if (!has_id(answers.fired, count->id) &&
                (!rarest || count->positions < rarest->positions))
                rarest = count;
        }
        arena_free(&arena);
    }
    return rarest ? rarest->id : NULL;
}

static const Tree *ranked_rules(Sorter *sorter, const Tree *whole, Answers answers) {
    Arena *arena = sorter->arena;
    Tree *left = tree_copy_top(arena, answers.fired), *ranked = tree_list(arena);
    const char *barred = rule_of_refused_move(sorter, whole, answers);
    if (barred) tree_append(arena, ranked, tree_text(arena, barred));
    while (left->count) {
        const Tree *next =
            tree_append(arena, ranked, tree_text(arena, likeliest(sorter, left, NULL)->id));
        for (int i = left->count - 1; i >= 0; i--)
            if (tree_equal(left->entries[i].value, next)) tree_remove(left, i);
    }
    return ranked;
}

static int grade(void *data, const Tree *whole, int least) {
    (void)least;
    Sorter *sorter = data;
    Arena arena = {0};
    Answers answers = ask_both(sorter, whole, sorter->seeds, &arena);
    bool differs = answers.keys && share_a_key(answers.keys, sorter->sought);
    arena_free(&arena);
    return differs ? case_is_open(sorter->trial->audit->experiment->game, whole) : -1;
}

static int size_of(const Tree *tree) {
    int size = 1;
    for (int i = 0; i < tree->count; i++) size += size_of(tree->entries[i].value);
    return size;
}

/* A difference in the state says more than one in `fired` alone. */
static bool is_better_example(const Disagreement *a, const Disagreement *b) {
    bool a_shows = a->keys->count > (tree_get(a->keys, "fired") != NULL);
    bool b_shows = b->keys->count > (tree_get(b->keys, "fired") != NULL);
    return a_shows != b_shows ? a_shows : size_of(a->whole) < size_of(b->whole);
}

/* Few seeds are quick, but may let the case drift into one that hangs on chance. */
static const Tree *shrink_under(Sorter *sorter, const Sighting *sighting, int seeds,
                                Answers *answers) {
    sorter->seeds = seeds;
    const Tree *whole =
        shrink_case(sorter->trial->limits, sighting->whole, grade, sorter, sorter->arena);
    *answers = ask_both(sorter, whole, EXPORT_SEEDS, sorter->arena);
    return whole;
}

/* Gives its kind, from 1; or 0 if under more seeds it turns out to hang on chance. */
static int shrink_sighting(Sorter *sorter, const Sighting *sighting) {
    EngineTrial *trial = sorter->trial;
    Tree *sought = tree_copy_top(sorter->arena, sighting->keys);
    if (sought->count > 1) tree_remove(sought, tree_find(sought, "fired"));
    sorter->sought = sought;
    sorter->shrunk++;
    Answers answers;
    const Tree *whole = shrink_under(sorter, sighting, STEERING_SEEDS, &answers);
    if (answers.by_chance) whole = shrink_under(sorter, sighting, SEEDS_TRIED, &answers);
    if (!answers.keys || !answers.keys->count) return 0;
    RuleCount *rule = likeliest(sorter, answers.fired, NULL);
    if (!rule->kind) rule->kind = ++trial->kind_count;
    Disagreement *kind = &trial->kinds[rule->kind - 1];
    Disagreement found = {whole,
                          answers.ours,
                          answers.theirs,
                          answers.keys,
                          ranked_rules(sorter, whole, answers),
                          .first = sighting->game};
    if (!kind->whole || is_better_example(&found, kind)) *kind = found;
    sorter->shrunk_of_kind[rule->kind - 1]++;
    return rule->kind;
}

static void sort_sighting(Sorter *sorter, Sighting *sighting) {
    int known = likeliest(sorter, sighting->fired, sighting->keys)->kind;
    bool shrinks = sighting->whole && sorter->shrunk < MOST_SHRUNK &&
                   (!known || sorter->shrunk_of_kind[known - 1] < SHRUNK_A_KIND);
    sighting->kind = shrinks ? shrink_sighting(sorter, sighting)
                     : known ? known
                             : sorter->trial->kind_count > 0;
    sorter->trial->by_chance += !sighting->kind;
    /* A kind whose look-alikes all turn out to be of another must not be tried for ever. */
    if (shrinks && known && known != sighting->kind) sorter->shrunk_of_kind[known - 1]++;
}

static double suspicion_of(Sorter *sorter, const Tree *rules, int index) {
    return suspicion(count_of(sorter, rules->entries[index].value->text));
}

/* One fault can show under several rules. Two kinds are one if they differ in a key alike and a
 * rule that is nearly the likeliest in each fires in both, or if one differs alike with no rule at
 * all. */
static bool are_one_kind(Sorter *sorter, const Disagreement *a, const Disagreement *b) {
    if (!a->rules->count || !b->rules->count) return tree_equal(a->keys, b->keys);
    double least = fmax(suspicion_of(sorter, a->rules, 0), suspicion_of(sorter, b->rules, 0)) / 2;
    for (int i = 0; i < a->rules->count && suspicion_of(sorter, a->rules, i) >= least; i++)
        for (int j = 0; j < b->rules->count; j++)
            if (tree_equal(a->rules->entries[i].value, b->rules->entries[j].value))
                return share_a_key(a->keys, b->keys);
    return false;
}

static void join_and_count(Sorter *sorter) {
    Disagreement *kinds = sorter->trial->kinds;
    int count = sorter->trial->kind_count, joined[MOST_SHRUNK];
    for (int i = 0; i < count; i++) joined[i] = i;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++) {
            int from = joined[a], to = joined[b];
            for (int i = 0; from != to && are_one_kind(sorter, &kinds[a], &kinds[b]) && i < count;
                 i++)
                if (joined[i] == from) joined[i] = to;
        }
    for (int i = 0; i < count; i++)
        if (is_better_example(&kinds[i], &kinds[joined[i]])) kinds[joined[i]] = kinds[i];
    GameId last[MOST_SHRUNK] = {0};
    for (const Sighting *sighting = sorter->sightings; sighting; sighting = sighting->next) {
        if (!sighting->kind) continue;
        int i = joined[sighting->kind - 1];
        kinds[i].games += !kinds[i].positions++ || last[i].number != sighting->game.number ||
                          last[i].variant != sighting->game.variant;
        last[i] = sighting->game;
    }
}

static int by_positions(const void *left, const void *right) {
    const Disagreement *a = left, *b = right;
    if (a->positions != b->positions) return a->positions < b->positions ? 1 : -1;
    return size_of(a->whole) - size_of(b->whole);
}

bool engine_trial_play(EngineTrial *trial, Arena *arena, Errors *errors) {
    Sorter sorter = {{.step = send_step}, trial, .arena = arena, .errors = errors};
    sorter.end = &sorter.sightings;
    trial->kinds = ARENA_NEW(arena, Disagreement, MOST_SHRUNK);
    if (!send_games(&sorter)) return false;
    for (Sighting *sighting = sorter.sightings; sighting; sighting = sighting->next) {
        sort_sighting(&sorter, sighting);
        if (sorter.failed || scope_cancelled()) return false;
    }
    join_and_count(&sorter);
    qsort(trial->kinds, (size_t)trial->kind_count, sizeof *trial->kinds, by_positions);
    while (trial->kind_count && !trial->kinds[trial->kind_count - 1].positions) trial->kind_count--;
    if (trial->compared) return true;
    if (trial->positions)
        errors_system(errors, "the engine returned none of a result's keys for any of the "
                              "positions, so nothing was compared");
    else
        errors_at(errors, NOWHERE,
                  "no position of these games could be made into a case for the engine");
    return false;
}
