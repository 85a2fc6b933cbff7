/* The `lottery` level. Everyone lynches one shared random pick, a team kills at random, and a
 * healer heals at random. Nothing else is done, so its odds can be worked out exactly. */
#include "bots/mafia/lottery.h"

/* One draw holds two lots. With 32 bits each, a pick is uniform to a part in a hundred million. */
static int by_lot(uint32_t lot, Seats seats) {
    return bits_select(seats, (int)((uint64_t)lot * (unsigned)bits_count(seats) >> 32));
}

static int pick_by(uint64_t lots, const MafiaTable *table) {
    return by_lot((uint32_t)lots, table->alive);
}

static int another_by(uint64_t lots, const MafiaView *view) {
    return by_lot((uint32_t)(lots >> 32), view->table->alive & ~seat_bit(view->seat));
}

static uint64_t lots_for(const MafiaView *view, int stream, int seat) {
    Rng rng = rng_for(view->key, stream, view->table->day, seat);
    return rng_next(&rng);
}

static MafiaAction act_by(uint64_t lots, const MafiaView *view, const MafiaChoice *choice) {
    if (is_idle(view)) return mafia_pass();
    int carrier = choice->seconds ? by_lot((uint32_t)(lots >> 32), choice->seconds) : NOBODY;
    return mafia_action(choice->ability, by_lot((uint32_t)lots, choice->targets), carrier);
}

int mafia_lottery_pick(const RngKey *key, int day, Seats seats) {
    Rng rng = rng_for(key, STREAM_PICK, day, 0);
    return by_lot((uint32_t)rng_next(&rng), seats);
}

int mafia_lottery_vote(const MafiaView *view, MafiaPhase phase) {
    if (phase == PHASE_VERDICT) return VERDICT_GUILTY;
    uint64_t lots = lots_for(view, STREAM_PICK, 0);
    int pick = pick_by(lots, view->table);
    return pick == view->seat ? another_by(lots, view) : pick;
}

MafiaAction mafia_lottery_act(const MafiaView *view, const MafiaChoices *choices) {
    for (const MafiaChoice *choice = choices->items; choice < choices->items + choices->count;
         choice++)
        if (choice->targets && (ability_is_plain_kill(ability_of(view, choice)) ||
                                ability_of(view, choice)->does == EFFECT(HEAL)))
            return act_by(lots_for(view, STREAM_SEAT, view->seat), view, choice);
    return mafia_pass();
}

/* When all play so, one stream serves the game: it gives two draws a day, whatever happens. */
typedef struct Urn {
    Rng rng;
    uint64_t day_lots, night_lots;
} Urn;

static void open_urn(MafiaPublic *all) {
    Urn *urn = all->shared;
    urn->rng = rng_of(&all->key);
    urn->day_lots = rng_next(&urn->rng);
}

static void draw_lots(MafiaPublic *all) {
    Urn *urn = all->shared;
    urn->night_lots = rng_next(&urn->rng);
    urn->day_lots = rng_next(&urn->rng);
}

static void refill_urn(MafiaPublic *all) {
    open_urn(all);
    draw_lots(all);
}

static MafiaCrowd follow_the_pick(MafiaPublic *all, MafiaPhase phase) {
    const Urn *urn = all->shared;
    if (phase == PHASE_TALK) return (MafiaCrowd){0, NOBODY};
    if (phase == PHASE_VERDICT) return (MafiaCrowd){0, VERDICT_GUILTY};
    return (MafiaCrowd){0, pick_by(urn->day_lots, all->table)};
}

/* The crowd leaves only the pick to be asked. */
static int name_another(const MafiaView *view, MafiaPhase phase) {
    const Urn *urn = view->shared;
    (void)phase;
    return another_by(urn->day_lots, view);
}

static MafiaAction act_from_urn(const MafiaView *view, const MafiaChoices *choices) {
    const Urn *urn = view->shared;
    if (ability_is_plain_kill(ability_of(view, choices->items)))
        return act_by(urn->night_lots, view, choices->items);
    return mafia_lottery_act(view, choices);
}

const MafiaPolicy mafia_lottery_policy = {
    .on_start = open_urn,
    .on_dusk = draw_lots,
    .on_new_key = refill_urn,
    .crowd = follow_the_pick,
    .vote = name_another,
    .act = act_from_urn,
    .unused = ~EFFECT(HEAL),
};
