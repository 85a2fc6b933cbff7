/* Chance, and the record of a step for an onlooker. */
#include "games/mafia/rules/rules.h"

void mafia_game_open(MafiaGame *game, const MafiaSetup *setup, const RngKey *key, Sink *sink) {
    game->options = &setup->options;
    game->cast = &setup->cast;
    game->asker = NULL;
    game->key = key;
    game->stated = NULL;
    game->wills = NULL;
    game->sink = sink;
    game->fired = game->fired_before = (RuleBits){0};
    game->recast = game->changed = game->mattered = 0;
    game->draws.count = 0;
    memset(game->luck_drawn, 0, sizeof game->luck_drawn);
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
    if (game->asker && sink_take_new_key(game->sink))
        game->asker->take_new_key(game->asker->context);
}

int mafia_stated_pick(const MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates) {
    const MafiaDraws *stated = game->stated;
    for (int i = 0; stated && i < stated->count; i++) {
        MafiaDraw draw = stated->items[i];
        if (draw.kind == kind && draw.owner == owner && mafia_is_among(candidates, draw.pick))
            return draw.pick;
    }
    return NOBODY;
}

/* `what` parts the successive draws of one kind. */
static Rng stream_of(const MafiaGame *game, int kind, int owner, uint32_t what) {
    const MafiaTable *table = &game->state.table;
    uint64_t moment = (uint16_t)(table->day * 16 + table->trials);
    uint64_t name = (uint64_t)what << 32 | moment << 16 | (uint64_t)(uint8_t)owner << 8 |
                    (uint64_t)(PURPOSE_FIRST_DRAW + kind);
    RngKey key = rng_fold(game->key, name);
    return rng_of(&key);
}

void mafia_note_draw(MafiaGame *game, MafiaDrawKind kind, int owner, int pick) {
    MafiaDraws *draws = &game->draws;
    if (sink_wants_steps(game->sink) && draws->count < MAFIA_MOST_DRAWS)
        draws->items[draws->count++] = (MafiaDraw){(uint8_t)kind, (int8_t)owner, (int8_t)pick};
}

int mafia_draw_among(MafiaGame *game, MafiaDrawKind kind, int owner, Seats candidates) {
    int pick = mafia_stated_pick(game, kind, owner, candidates);
    if (pick == NOBODY) {
        Rng rng = stream_of(game, kind, owner, candidates);
        pick = rng_pick(&rng, candidates);
    }
    mafia_note_draw(game, kind, owner, pick);
    return pick;
}

/* Stated and noted by player, so a player's several chances in one step are told apart by their
 * order, which is that of the rules' steps. */
bool mafia_draw_luck(MafiaGame *game, int seat, const MafiaAbility *ability) {
    if (ability->chance == CERTAIN) return true;
    uint32_t what = (uint32_t)ability_number(game->cast, ability) << 1 | game->state.is_night;
    Rng rng = stream_of(game, DRAW_LUCK, seat, what);
    bool works = rng_chance(&rng, ability->chance);
    const MafiaDraws *stated = game->stated;
    for (int i = 0, turn = 0; stated && i < stated->count; i++) {
        MafiaDraw draw = stated->items[i];
        if (draw.kind == DRAW_LUCK && draw.owner == seat && turn++ == game->luck_drawn[seat])
            works = draw.pick != NOBODY;
    }
    game->luck_drawn[seat]++;
    mafia_note_draw(game, DRAW_LUCK, seat, works ? seat : NOBODY);
    if (!works) TELL(game, EVENT_UNLUCKY, M_DEF_CHANCE, mafia_who(game, seat));
    return works;
}
