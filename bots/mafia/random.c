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
    claim->verb = 1 + rng_below(rng, ACT_COUNT - 1);
    claim->result = rng_below(rng, RESULT_COUNT);
    if (claim->verb == ACT_TRANSPORT || claim->verb == ACT_CONTROL)
        claim->second = rng_pick(rng, table->everyone);
    if (claim->result == RESULT_GROUP) claim->value = rng_below(rng, MAFIA_GROUPS);
    if (claim->result == RESULT_ROLE) claim->value = rng_pick(rng, table->setup->possible);
    if (claim->result >= RESULT_VISITORS && claim->result <= RESULT_SPIED)
        for (int i = rng_below(rng, 4); i > 0; i--)
            claim->seats |= seat_bit(rng_pick(rng, table->everyone));
}

static MafiaClaim any_claim(const MafiaTable *table, Rng *rng) {
    MafiaClaim claim = {.kind = rng_below(rng, CLAIM_KINDS), .target = NOBODY, .second = NOBODY};
    if (claim.kind == CLAIM_REPORT || claim.kind == CLAIM_NOTICE)
        claim.night = 1 + rng_below(rng, table->day > 1 ? table->day - 1 : 1);
    switch (claim.kind) {
    case CLAIM_ROLE: claim.value = rng_pick(rng, table->setup->possible); break;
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
        bool may_reveal = view->self->role == ROLE_MAYOR && !temper_of(view)->idle;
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
    if (table->setup->options.vote_mode == VOTE_PLURALITY) return rng_pick(rng, others);
    if (phase == PHASE_BALLOT && rng_below(rng, 2)) {
        Seats leaders = 0;
        int most = 0;
        FOR_EACH_BIT (seat, table->named & others) {
            int weight = mafia_vote_weight(table, table->voters[seat]);
            if (weight > most) leaders = 0, most = weight;
            if (weight == most) leaders |= seat_bit(seat);
        }
        if (leaders) return rng_pick(rng, leaders);
    }
    return pick_or_nobody(rng, others);
}

static MafiaAction aim_anywhere(Rng *rng, const MafiaChoices *choices) {
    int verb = choices->aimed, target = rng_pick(rng, choices->targets);
    if (verb == ACT_HYPNOTISE) return mafia_action(verb, target, any_false_notice(rng));
    Seats seconds = choices->seconds & ~(verb == ACT_TRANSPORT ? seat_bit(target) : 0);
    return mafia_action(verb, target, seconds ? rng_pick(rng, seconds) : NOBODY);
}

/* Passing is as likely as one target; an action without a target, as all of them together. */
MafiaAction mafia_random_act(const MafiaView *view, Rng *rng, const MafiaChoices *choices) {
    if (temper_of(view)->idle) return mafia_pass();
    if (choices->unaimed != ACT_PASS && rng_below(rng, 2))
        return mafia_action(choices->unaimed, NOBODY, NOBODY);
    if (choices->aimed == ACT_PASS || pick_or_nobody(rng, choices->targets) == NOBODY)
        return mafia_pass();
    return aim_anywhere(rng, choices);
}
