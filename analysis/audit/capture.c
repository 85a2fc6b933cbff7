/* Positions met in play, as cases. */
#include "analysis/audit/export.h"

#include <string.h>

#include "analysis/replay/inspector.h"
#include "input/options.h"
#include "run/run.h"

Tree *capture_step(const Game *game, const Variant *variant, const void *step, Arena *arena) {
    const Tree *position = game->audit->capture(&variant->plan, step, arena);
    if (!position) return NULL;
    Tree *whole = tree_map(arena);
    tree_put(arena, whole, "game", tree_text(arena, game->schema->name.id));
    Tree *rules =
        tree_put(arena, whole, "rules",
                 options_write_changes(&game->schema->options, variant->rule_values, arena));
    for (const TreeEntry *e = position->entries; e && e < position->entries + position->count;
         e++) {
        bool is_rules = strcmp(e->key, "rules") == 0;
        tree_put(arena, whole, e->key,
                 is_rules ? experiment_patch(rules, e->value, arena) : e->value);
    }
    return whole;
}

typedef struct Capturing {
    Sink sink;
    const Subject *subject;
    const Variant *variant;
    Inspector inspector;
    int most;
    Tree *cases;
    Arena *arena;
} Capturing;

static bool breaks_now(Inspector *inspector, const void *step, const RuleBits *fired) {
    bool was_broken = inspector->broken;
    inspector->sink.step(&inspector->sink, step, fired);
    return inspector->broken && !was_broken;
}

static void watch_step(Sink *sink, const void *step, const RuleBits *fired) {
    Capturing *capturing = (Capturing *)sink;
    const Subject *subject = capturing->subject;
    bool shows = subject->invariant ? breaks_now(&capturing->inspector, step, fired)
                                    : rule_has_fired(fired, subject->rule);
    if (!shows || capturing->cases->count == capturing->most) return;
    Tree *whole = capture_step(subject->game, capturing->variant, step, capturing->arena);
    if (whole) tree_append(capturing->arena, capturing->cases, whole);
}

Tree *capture_subject(const Subject *subject, const Variant *variant, uint64_t seed,
                      uint64_t number, int most, Arena *arena) {
    RngKey seed_key = rng_seed_key(seed);
    RngKey key = rng_fold(&seed_key, number);
    Capturing capturing = {.sink = {.step = watch_step},
                           .subject = subject,
                           .variant = variant,
                           .inspector = inspector_start(subject->game, &variant->plan, &key),
                           .most = most,
                           .cases = tree_list(arena),
                           .arena = arena};
    Record record;
    run_one_game(subject->game, variant, seed, number, &record, &capturing.sink);
    return capturing.cases;
}
