/* The deal (M-SET-2 to M-SET-5). */
#include "games/mafia/setup/plan.h"

#include <string.h>

const MafiaSlots *mafia_draw_list(const MafiaPlan *plan, const MafiaGame *game) {
    if (plan->list.list_count == 1) return plan->lists;
    Rng rng = rng_for(game->key, PURPOSE_ROLES, 0, 1);
    return &plan->lists[rng_below(&rng, plan->list.list_count)];
}

static int pick_by_weight(Rng *rng, RoleSet roles, const uint16_t *weights) {
    int total = 0;
    FOR_EACH_BIT (role, roles) total += weights[role];
    int lot = rng_below(rng, total);
    while ((lot -= weights[bits_first(roles)]) >= 0) roles &= roles - 1;
    return bits_first(roles);
}

static bool fill_slots(const MafiaPlan *plan, const MafiaSlots *list, MafiaGame *game, int attempt,
                       uint8_t *roles) {
    const MafiaSetup *setup = &plan->setup;
    Rng rng = rng_for(game->key, PURPOSE_ROLES, attempt, 0);
    RoleSet dealt = list->fixed, withheld = 0;
    for (int slot = list->fixed_count; slot < setup->seat_count; slot++) {
        RoleSet eligible = list->slots[slot];
        FOR_EACH_BIT (role, eligible & plan->followers)
            if (!(dealt & setup->cast.roles[role].drawn_after)) eligible &= ~bit((int)role);
        withheld |= eligible & dealt & setup->cast.unique;
        eligible &= ~(dealt & setup->cast.unique);
        if (!eligible) return false;
        roles[slot] = (uint8_t)(plan->is_weighted ? pick_by_weight(&rng, eligible, setup->weights)
                                                  : rng_pick(&rng, eligible));
        dealt |= bit(roles[slot]);
    }
    mafia_fire_if(game, M_SET_3, withheld);
    return true;
}

/* Draws an index up to each of `last`, `last` - 1 and so on, `count` in all, from one random word.
 * This is Lemire's method for the product of the bounds, whose digits are the indices. */
static void draw_indices(Rng *rng, int last, int count, uint8_t *indices) {
    for (;;) {
        uint64_t rest = rng_next(rng), product = 1;
        for (int i = 0; i < count; i++) {
            uint64_t bound = (uint64_t)(last - i) + 1;
            Uint128 wide = (Uint128)rest * bound;
            indices[i] = (uint8_t)(wide >> 64);
            rest = (uint64_t)wide;
            product *= bound;
        }
        if (rest >= product || rest >= -product % product) return;
    }
}

/* The seating has a stream of its own, so that variants of one size put each slot in one seat. */
static void shuffle(const MafiaGame *game, int seats, uint8_t *roles) {
    enum { BATCH = 8 };
    Rng rng = rng_for(game->key, PURPOSE_SEATING, 0, 0);
    for (int last = seats - 1; last > 0;) {
        uint8_t others[BATCH];
        int count = last < BATCH ? last : BATCH;
        draw_indices(&rng, last, count, others);
        for (int i = 0; i < count; i++, last--) {
            uint8_t role = roles[last];
            roles[last] = roles[others[i]];
            roles[others[i]] = role;
        }
    }
}

MafiaDealFlaw mafia_take_deal(const MafiaPlan *plan, MafiaGame *game, const uint8_t *roles) {
    int rule;
    mafia_state_start(&game->state, &plan->setup, roles);
    FOR_EACH_BIT (seat, game->state.having[TRAIT_SEEKS]) {
        if (!mafia_goal_candidates(&game->state, seat)) return DEAL_NO_TARGET;
    }
    return mafia_judge(&game->state, &rule) == UNDECIDED ? DEAL_PLAYABLE : DEAL_OVER;
}

MafiaDealFlaw mafia_try_deal(const MafiaPlan *plan, const MafiaSlots *list, MafiaGame *game,
                             int attempt, uint8_t *roles) {
    memcpy(roles, list->fixed_roles, MAFIA_SEATS);
    if (list->fixed_count < plan->setup.seat_count && !fill_slots(plan, list, game, attempt, roles))
        return DEAL_UNFILLED;
    shuffle(game, plan->setup.seat_count, roles);
    return mafia_take_deal(plan, game, roles);
}

static void pair_lovers(MafiaGame *game) {
    Seats single = game->state.table.everyone;
    for (int pair = 0; pair < game->options->lovers; pair++) {
        int first = mafia_draw(game, DRAW_LOVERS, NOBODY, single);
        int second = mafia_draw(game, DRAW_LOVERS, NOBODY, single & ~seat_bit(first));
        single &= ~seat_bit(first) & ~seat_bit(second);
        mafia_link(game, first, second);
    }
}

void mafia_open_deal(MafiaGame *game) {
    RuleBits dealing = game->fired;
    game->fired = (RuleBits){0};
    mafia_begin_step(game);
    game->fired = dealing;
    TELL(game, EVENT_DEAL, M_SET_2, 0);
    if (sink_wants_events(game->sink)) {
        FOR_EACH_BIT (seat, game->state.table.everyone) {
            SINK_EMIT(game->sink, EVENT_DEALT, NO_RULE, seat, mafia_role_at(&game->state, seat));
        }
    }
    mafia_draw_goals(game, game->state.table.everyone);
    pair_lovers(game);
    mafia_keep_killers(game);
    /* A member who is promoted at the deal has known no other role. */
    game->recast = 0;
    MAFIA_END_STEP(game, .kind = STEP_DEAL);
}
