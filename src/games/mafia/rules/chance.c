/* Chance, and the record of a step for an onlooker. */
#include "games/mafia/rules/rules.h"

void mafia_game_open(MafiaGame *game, const MafiaSetup *setup, const RngKey *key, Sink *sink) {
    game->options = &setup->options;
    game->key = key;
    game->stated = NULL;
    game->wills = NULL;
    game->sink = sink;
    game->fired = game->fired_before = (RuleBits){0};
    game->recast = game->changed = game->mattered = 0;
    game->draws.count = 0;
}

MAFIA_FOR_ONLOOKERS void mafia_record_before(MafiaGame *game) {
    game->before = game->state;
    game->draws.count = 0;
    rule_bits_add(&game->fired_before, &game->fired);
    game->fired = (RuleBits){0};
}

MAFIA_FOR_ONLOOKERS void mafia_record_after(MafiaGame *game, MafiaStep step) {
    step.before = &game->before;
    step.after = &game->state;
    step.draws = &game->draws;
    game->sink->step(game->sink, &step, &game->fired);
    rule_bits_add(&game->fired, &game->fired_before);
}

static int stated_pick(const MafiaDraws *stated, int kind, int owner, Seats candidates) {
    for (int i = 0; i < stated->count; i++) {
        MafiaDraw draw = stated->items[i];
        if (draw.kind == kind && draw.owner == owner && bits_has(candidates, draw.pick))
            return draw.pick;
    }
    return NOBODY;
}

/* The candidates are part of the stream's name, which parts the successive draws of one kind. */
static int random_pick(const MafiaGame *game, int kind, int owner, Seats candidates) {
    const MafiaTable *table = &game->state.table;
    uint64_t moment = (uint16_t)(table->day * 16 + table->trials);
    uint64_t name = (uint64_t)candidates << 32 | moment << 16 | (uint64_t)(uint8_t)owner << 8 |
                    (uint64_t)(PURPOSE_FIRST_DRAW + kind);
    RngKey key = rng_fold(game->key, name);
    Rng rng = rng_of(&key);
    return rng_pick(&rng, candidates);
}

int mafia_draw_among(MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates) {
    int pick = game->stated ? stated_pick(game->stated, kind, owner, candidates) : NOBODY;
    if (pick == NOBODY) pick = random_pick(game, kind, owner, candidates);
    MafiaDraws *draws = &game->draws;
    if (sink_wants_steps(game->sink) && draws->count < MAFIA_MOST_DRAWS)
        draws->items[draws->count++] = (MafiaDraw){(uint8_t)kind, (int8_t)owner, (int8_t)pick};
    return pick;
}
