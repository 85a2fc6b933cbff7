#include "analysis/replay/inspector.h"

#include "analysis/replay/rule_ids.h"

/* Beyond every stream that rng_for() gives a game. */
#define SHUFFLE_STREAM UINT64_MAX

static void inspect_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Inspector *inspector = (Inspector *)sink;
    if (inspector->broken) return;
    if (inspector->audit->check(inspector->plan, step, &inspector->shuffle, &inspector->violation))
        inspector->steps++;
    else
        inspector->broken = true;
}

Inspector inspector_start(const Game *game, const Plan *plan, const RngKey *key) {
    RngKey shuffle = rng_fold(key, SHUFFLE_STREAM);
    return (Inspector){.sink = {.step = inspect_step},
                       .audit = game->audit,
                       .plan = plan,
                       .shuffle = rng_of(&shuffle)};
}

const char *inspector_invariant_text(const Game *game, const char *id, Language language) {
    Rules invariants = game->audit->invariants;
    int index = rule_ids_index(invariants, id);
    return index < 0 ? "" : phrase_in(invariants.items[index].text, language);
}
