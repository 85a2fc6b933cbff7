/* The `random` level: any legal move and any well-formed claim, so that audits meet every rule. */
#include "bots/mafia/random.h"

enum { MOST_RANDOM_CLAIMS = 2 };

static int pick_or_nobody(Rng *rng, Seats seats) {
    int rank = rng_below(rng, bits_count(seats) + 1);
    return rank ? bits_select(seats, rank - 1) : NOBODY;
}

static int any_false_notice(Rng *rng) {
    return NOTICE_FIRST_FAKE + rng_below(rng, NOTICE_COUNT - NOTICE_FIRST_FAKE);
}

static void fill_report(const MafiaTable *table, Rng *rng, MafiaClaim *claim) {
    const MafiaCast *cast = &table->setup->cast;
    claim->ability = rng_below(rng, cast->ability_count);
    claim->result = rng_below(rng, RESULT_COUNT);
    if (cast->abilities[claim->ability].does & EFFECTS_ON_TWO)
        claim->second = rng_pick(rng, table->everyone);
    if (claim->result == RESULT_GROUP)
        claim->value = cast->roles[rng_pick(rng, cast->reachable)].group;
    if (claim->result == RESULT_ROLE) claim->value = rng_pick(rng, cast->reachable);
    if (claim->result >= RESULT_VISITORS && claim->result <= RESULT_SPIED)
        for (int i = rng_below(rng, 4); i > 0; i--)
            claim->seats |= seat_bit(rng_pick(rng, table->everyone));
}

static MafiaClaim any_claim(const MafiaTable *table, Rng *rng) {
    MafiaClaim claim = {.kind = rng_below(rng, CLAIM_KINDS), .target = NOBODY, .second = NOBODY};
    if (claim.kind == CLAIM_REPORT || claim.kind == CLAIM_NOTICE)
        claim.night = 1 + rng_below(rng, table->day > 1 ? table->day - 1 : 1);
    switch (claim.kind) {
    case CLAIM_ROLE: claim.value = rng_pick(rng, table->setup->dealable); break;
    case CLAIM_NOTICE: claim.value = rng_below(rng, NOTICE_COUNT); break;
    case CLAIM_REVEAL: break;
    default: claim.target = rng_pick(rng, table->everyone);
    }
    if (claim.kind == CLAIM_REPORT) fill_report(table, rng, &claim);
    return claim;
}

int mafia_random_speak(const MafiaView *view, Rng *rng, MafiaClaim *claims) {
    int count = 0;
    for (int tries = rng_below(rng, MOST_RANDOM_CLAIMS + 1); tries > 0; tries--) {
        claims[count] = any_claim(view->table, rng);
        bool may_reveal =
            cast_of(view)->roles[view->self->role].does & EFFECT(REVEAL) && !is_idle(view);
        count += claims[count].kind != CLAIM_REVEAL || may_reveal;
    }
    return count;
}

/* Independent ballots would almost never reach a trial, and an audit would see none. So half the
 * binding votes join the straw ballot's leader. */
int mafia_random_vote(const MafiaView *view, Rng *rng, MafiaPhase phase) {
    const MafiaTable *table = view->table;
    Seats others = table->alive & ~seat_bit(view->seat);
    if (phase == PHASE_VERDICT) return rng_below(rng, 3);
    if (table->setup->options.vote_mode == VOTE_PLURALITY) return pick_or_nobody(rng, others);
    if (phase == PHASE_BALLOT && rng_below(rng, 2)) {
        Seats leaders = 0;
        int most = 0;
        FOR_EACH_BIT (seat, table->named & others) {
            int weight = mafia_known_weight(table, table->voters[seat]);
            if (weight > most) leaders = 0, most = weight;
            if (weight == most) leaders |= seat_bit(seat);
        }
        if (leaders) return rng_pick(rng, leaders);
    }
    return pick_or_nobody(rng, others);
}

/* Passing is as likely as one target, or as an ability that takes none. */
MafiaAction mafia_random_act(const MafiaView *view, Rng *rng, const MafiaChoices *choices) {
    const MafiaChoice *choice = &choices->items[rng_below(rng, choices->count)];
    Effects does = ability_of(view, choice)->does;
    int target = pick_or_nobody(rng, choice->targets ? choice->targets : 1);
    if (is_idle(view) || target == NOBODY) return mafia_pass();
    if (does & EFFECT(HYPNOTISE))
        return mafia_action(choice->ability, target, any_false_notice(rng));
    Seats seconds =
        choice->seconds & ~(does & (EFFECT(SWAP) | EFFECT(LINK)) ? seat_bit(target) : 0);
    return mafia_action(choice->ability, target, seconds ? rng_pick(rng, seconds) : NOBODY);
}
