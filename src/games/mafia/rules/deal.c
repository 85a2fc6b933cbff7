/* The deal (M-SET-2 to M-SET-5). */
#include "games/mafia/setup/plan.h"

#include <string.h>

static bool fill_slots(const MafiaPlan *plan, MafiaGame *game, int attempt, uint8_t *roles) {
    const MafiaSetup *setup = &plan->setup;
    Rng rng = rng_for(game->key, PURPOSE_ROLES, attempt, 0);
    RoleSet dealt = plan->fixed, withheld = 0;
    for (int slot = plan->fixed_count; slot < setup->seat_count; slot++) {
        RoleSet eligible = setup->slots[slot];
        if (!(dealt & ROLE_BIT(VAMPIRE))) eligible &= ~ROLE_BIT(VAMPIRE_HUNTER);
        withheld |= eligible & dealt & setup->options.unique;
        eligible &= ~(dealt & setup->options.unique);
        if (!eligible) return false;
        roles[slot] = (uint8_t)rng_pick(&rng, eligible);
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

static Seats goal_seekers(const MafiaState *state) {
    return state->holders[ROLE_EXECUTIONER] | state->holders[ROLE_GUARDIAN_ANGEL];
}

MafiaDealFlaw mafia_take_deal(const MafiaPlan *plan, MafiaGame *game, const uint8_t *roles) {
    int rule;
    mafia_state_start(&game->state, &plan->setup, roles);
    FOR_EACH_BIT (seat, goal_seekers(&game->state)) {
        if (!mafia_goal_candidates(&game->state, seat)) return DEAL_NO_TARGET;
    }
    return mafia_judge(&game->state, &rule) == UNDECIDED ? DEAL_PLAYABLE : DEAL_OVER;
}

MafiaDealFlaw mafia_try_deal(const MafiaPlan *plan, MafiaGame *game, int attempt, uint8_t *roles) {
    memcpy(roles, plan->fixed_roles, MAFIA_SEATS);
    if (plan->fixed_count < plan->setup.seat_count && !fill_slots(plan, game, attempt, roles))
        return DEAL_UNFILLED;
    shuffle(game, plan->setup.seat_count, roles);
    return mafia_take_deal(plan, game, roles);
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
    mafia_draw_goals(game, goal_seekers(&game->state));
    mafia_keep_a_killer(game);
    /* The Mafioso made at the deal has had no other role. */
    game->recast = 0;
    MAFIA_END_STEP(game, .kind = STEP_DEAL);
}
