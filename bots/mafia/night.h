/* What a skilled bot does at night. Each role has a plan; some share one. */
#pragma once

#include "bots/mafia/mind.h"

typedef MafiaAction NightPlan(const MafiaView *view, const MafiaChoices *choices);

/* Null for a role that never has a choice. */
extern NightPlan *const mafia_town_plans[ROLE_COUNT];
extern NightPlan *const mafia_outsider_plans[ROLE_COUNT];

/* How far a night's choice strays beyond the bot's noise, so that it cannot be foreseen. */
enum { UNREST = DOUBLING };

static inline MafiaAction night_aim(const MafiaView *view, const MafiaChoices *choices, Why why,
                                    int target) {
    if (target == NOBODY) return mafia_pass();
    mafia_explain(view, why, target, NO_ROLE, 0);
    return mafia_action(choices->aimed, target, NOBODY);
}

static inline MafiaAction night_stay_in(const MafiaView *view, const MafiaChoices *choices) {
    mafia_explain(view, WHY_FEELS_EXPOSED, NOBODY, NO_ROLE, view->self->charges);
    return mafia_action(choices->unaimed, NOBODY, NOBODY);
}

/* Spreads the charges left over the nights that the game is likely to last. */
static inline bool night_spends_charge(const MafiaView *view, const MafiaChoices *choices) {
    if (choices->unaimed == ACT_PASS) return false;
    return rng_below(dice_of(view), bits_count(view->table->alive)) < 3 * view->self->charges;
}

/* The plan of a role whose one ability is to stay in, armed or protected. */
static inline MafiaAction night_shelter(const MafiaView *view, const MafiaChoices *choices) {
    return night_spends_charge(view, choices) ? night_stay_in(view, choices) : mafia_pass();
}

/* The living who claim or were shown to hold one of the roles. */
static inline Seats night_holders(const MafiaView *view, RoleSet roles) {
    const Board *board = board_of(view);
    Seats seats = 0;
    FOR_EACH_BIT (role, roles & board->claimed_roles) seats |= board->claimants_of[role];
    FOR_EACH_BIT (seat, board->placed & view->table->alive)
        seats |= (Seats)role_in(roles, board->roles[seat]) << seat;
    return seats & view->table->alive;
}

/* A check is wasted on someone who will be lynched anyway, so the best is on a fair suspect. */
static inline Row night_worth_checking(Row suspicion) {
    return row_least(suspicion, row_less(row_all(2 * NATS(10)), suspicion));
}

/* The targets, less any who says he is a Veteran. */
static inline Seats night_safe_targets(const MafiaView *view, const MafiaChoices *choices) {
    if (is_novice(view)) return choices->targets;
    return choices->targets & ~board_of(view)->claimants_of[ROLE_VETERAN];
}
