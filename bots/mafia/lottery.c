#include "bots/mafia/lottery.h"

static int pick_of_the_day(const MafiaTable *table, const RngKey *key) {
    Rng rng = rng_for(key, STREAM_PICK, table->day, 0);
    return rng_pick(&rng, table->alive);
}

static int pick_alone(const MafiaView *view, int occasion, Seats seats) {
    Rng rng = rng_for(view->key, STREAM_ONCE + occasion, view->table->day, view->seat);
    return seats ? rng_pick(&rng, seats) : NOBODY;
}

static int name_another(const MafiaView *view, MafiaPhase phase) {
    return pick_alone(view, (int)phase, view->table->alive & ~seat_bit(view->seat));
}

int mafia_lottery_vote(const MafiaView *view, MafiaPhase phase) {
    if (phase == PHASE_VERDICT) return VERDICT_GUILTY;
    int pick = pick_of_the_day(view->table, view->key);
    return pick == view->seat ? name_another(view, phase) : pick;
}

MafiaAction mafia_lottery_act(const MafiaView *view, const MafiaChoices *choices) {
    bool plays = choices->aimed == ACT_KILL || choices->aimed == ACT_HEAL;
    if (!plays || !choices->targets || temper_of(view)->idle) return mafia_pass();
    return mafia_action(choices->aimed, pick_alone(view, PHASE_COUNT, choices->targets), NOBODY);
}

static MafiaCrowd follow_the_pick(MafiaPublic *all, MafiaPhase phase) {
    if (phase == PHASE_TALK) return (MafiaCrowd){0, NOBODY};
    if (phase == PHASE_VERDICT) return (MafiaCrowd){0, VERDICT_GUILTY};
    return (MafiaCrowd){0, pick_of_the_day(all->table, &all->key)};
}

/* The crowd leaves only the pick to be asked. */
const MafiaPolicy mafia_lottery_policy = {
    .crowd = follow_the_pick,
    .vote = name_another,
    .act = mafia_lottery_act,
};
