/* Invariants of the deal, talk, ballots and trials. */
#include "games/mafia/audit/audit.h"

static bool check_target(const MafiaState *state, int seat, Violation *violation) {
    int role = audit_role(state, seat);
    int8_t target = state->selves[seat].target;
    RoleSet allowed = role == ROLE_EXECUTIONER ? ROLES_TOWN & ~ROLE_BIT(MAYOR) & ~ROLE_BIT(JAILOR)
                                               : ROLES_ALL & ~ROLES_MAFIA;
    if (role != ROLE_EXECUTIONER && role != ROLE_GUARDIAN_ANGEL) return true;
    if (target != NOBODY && target != seat && bits_has(allowed, audit_role(state, target)))
        return true;
    return mafia_broken(violation, INVARIANT_DEAL, seat, "has no legal target");
}

/* Seats a player in a free slot, or else moves others along: one round of bipartite matching. */
static bool find_slot(const MafiaState *state, int seat, int8_t *occupants, Seats *tried) {
    const MafiaSetup *setup = state->table.setup;
    for (int slot = 0; slot < setup->seat_count; slot++) {
        if (occupants[slot] != NOBODY || !bits_has(setup->slots[slot], audit_role(state, seat)))
            continue;
        occupants[slot] = (int8_t)seat;
        return true;
    }
    for (int slot = 0; slot < setup->seat_count; slot++) {
        if (bits_has(*tried, slot) || !bits_has(setup->slots[slot], audit_role(state, seat)))
            continue;
        *tried |= seat_bit(slot);
        if (!find_slot(state, occupants[slot], occupants, tried)) continue;
        occupants[slot] = (int8_t)seat;
        return true;
    }
    return false;
}

static bool check_deal(const MafiaStep *step, Violation *violation) {
    const MafiaSetup *setup = step->before->table.setup;
    int8_t occupants[MAFIA_SEATS];
    RoleSet seen = 0;
    for (int slot = 0; slot < MAFIA_SEATS; slot++) occupants[slot] = NOBODY;
    FOR_EACH_SEAT (seat, step) {
        Seats tried = 0;
        int role = audit_role(step->before, seat);
        if (bits_has(seen & setup->options.unique, role))
            return mafia_broken(violation, INVARIANT_DEAL, seat, "is dealt a unique role again");
        if (!find_slot(step->before, seat, occupants, &tried))
            return mafia_broken(violation, INVARIANT_DEAL, seat, "is dealt a role with no slot");
        if (!check_target(step->after, seat, violation)) return false;
        seen |= bit(role);
    }
    return true;
}

static bool check_talk(const MafiaStep *step, Violation *violation) {
    const MafiaState *before = step->before;
    Seats revealing = step->after->table.revealed & ~before->table.revealed;
    FOR_EACH_BIT (seat, step->heard | revealing) {
        if (!audit_alive(before, seat))
            return mafia_broken(violation, INVARIANT_TALK, seat, "speaks though dead");
        if (bits_has(revealing, seat) && audit_role(before, seat) != ROLE_MAYOR)
            return mafia_broken(violation, INVARIANT_TALK, seat, "reveals but is no Mayor");
        if (bits_has(before->blackmailed & ~revealing, seat))
            return mafia_broken(violation, INVARIANT_TALK, seat, "is heard though blackmailed");
    }
    return true;
}

static int weigh(const MafiaTable *table, Seats voters) {
    int weight = 0;
    FOR_EACH_BIT (voter, voters)
        weight += bits_has(table->revealed, voter) ? table->setup->options.mayor_weight : 1;
    return weight;
}

/* Adds the votes to `cast`. */
static bool check_voters(const MafiaTable *table, int subject, Seats voters, Seats *cast,
                         Violation *violation) {
    Seats wrong = voters & (~table->alive | *cast | seat_bit(subject));
    *cast |= voters;
    if (!bits_has(table->alive, subject))
        return mafia_broken(violation, INVARIANT_VOTE, subject, "is voted on though dead");
    return !wrong || mafia_broken(violation, INVARIANT_VOTE, bits_first(wrong),
                                  "votes though dead, twice, or on their own fate");
}

static bool check_lynched(const MafiaStep *step, int due, Violation *violation) {
    Seats wrong = (step->before->table.alive & ~step->after->table.alive) ^
                  (due == NOBODY ? 0 : seat_bit(due));
    return !wrong || mafia_broken(violation, INVARIANT_VOTE, bits_first(wrong),
                                  "lives or dies against the day's votes");
}

static bool check_ballot(const MafiaStep *step, Violation *violation) {
    const MafiaTable *table = &step->before->table;
    bool plurality = table->setup->options.vote_mode == VOTE_PLURALITY;
    int accused = step->after->table.accused, top = 0;
    Seats cast = 0;
    FOR_EACH_BIT (seat, table->named) {
        if (!check_voters(table, seat, table->voters[seat], &cast, violation)) return false;
        if (weigh(table, table->voters[seat]) > top) top = weigh(table, table->voters[seat]);
    }
    if (plurality && cast != table->alive && bits_count(table->alive) > 1)
        return mafia_broken(violation, INVARIANT_VOTE, bits_first(table->alive & ~cast), "passes");
    bool someone_is_due = plurality ? top > 0 : 2 * top > bits_count(table->alive);
    bool leads = accused != NOBODY && bits_has(table->named, accused) &&
                 weigh(table, table->voters[accused]) == top;
    if (someone_is_due ? !leads : accused != NOBODY)
        return mafia_broken(violation, INVARIANT_VOTE, NOBODY,
                            "the ballot gives the wrong accused");
    return check_lynched(step, plurality ? accused : NOBODY, violation);
}

static bool check_trial(const MafiaStep *step, Violation *violation) {
    const MafiaTable *table = &step->before->table;
    Seats cast = 0;
    bool guilty = weigh(table, table->guilty) > weigh(table, table->innocent);
    return check_voters(table, table->accused, table->guilty, &cast, violation) &&
           check_voters(table, table->accused, table->innocent, &cast, violation) &&
           check_lynched(step, guilty ? table->accused : NOBODY, violation);
}

bool mafia_check_day(const MafiaStep *step, Violation *violation) {
    const MafiaTable *table = &step->before->table;
    const MafiaOptions *options = &table->setup->options;
    if (step->kind == STEP_DEAL)
        return check_deal(step, violation) && check_lynched(step, NOBODY, violation);
    if (step->kind == STEP_TALK)
        return check_talk(step, violation) && check_lynched(step, NOBODY, violation);
    if ((table->day == 1 && !options->day1_vote) || table->trials >= options->trials ||
        step->before->day_over)
        return mafia_broken(violation, INVARIANT_VOTE, NOBODY, "the day allows no such vote");
    return step->kind == STEP_BALLOT ? check_ballot(step, violation) : check_trial(step, violation);
}
