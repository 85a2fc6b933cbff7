/* Invariants of the deal, talk, ballots and trials. */
#include "games/mafia/audit/audit.h"

static bool check_target(const MafiaState *state, int seat, Violation *violation) {
    int goal = audit_row(state, seat)->goal;
    int8_t target = state->selves[seat].target;
    if (goal != GOAL_TARGET_LYNCHED && goal != GOAL_TARGET_ALIVE) return true;
    if (target != NOBODY && target != seat) {
        const MafiaRole *row = audit_row(state, target);
        if (goal == GOAL_TARGET_ALIVE ? row->side != SIDE_MAFIA
                                      : row->side == SIDE_TOWN && row->hunted)
            return true;
    }
    return mafia_broken(violation, INVARIANT_DEAL, seat, "has no legal target");
}

/* Seats a player in a free slot, or else moves others along: one round of bipartite matching. */
static bool find_slot(const MafiaState *state, const RoleSet *slots, int seat, int8_t *occupants,
                      Seats *tried) {
    const MafiaSetup *setup = state->table.setup;
    for (int slot = 0; slot < setup->seat_count; slot++) {
        if (occupants[slot] != NOBODY || !bits_has(slots[slot], audit_role(state, seat))) continue;
        occupants[slot] = (int8_t)seat;
        return true;
    }
    for (int slot = 0; slot < setup->seat_count; slot++) {
        if (bits_has(*tried, slot) || !bits_has(slots[slot], audit_role(state, seat))) continue;
        *tried |= seat_bit(slot);
        if (!find_slot(state, slots, occupants[slot], occupants, tried)) continue;
        occupants[slot] = (int8_t)seat;
        return true;
    }
    return false;
}

static bool fits_list(const MafiaStep *step, const MafiaSlots *list) {
    int8_t occupants[MAFIA_SEATS];
    memset(occupants, NOBODY, sizeof occupants);
    FOR_EACH_SEAT (seat, step) {
        Seats tried = 0;
        if (!find_slot(step->before, list->slots, (int)seat, occupants, &tried)) return false;
    }
    return true;
}

static bool check_deal(const MafiaPlan *plan, const MafiaStep *step, Violation *violation) {
    RoleSet seen = 0;
    bool fits = false;
    for (int i = 0; i < plan->list.list_count; i++) fits |= fits_list(step, &plan->lists[i]);
    if (!fits)
        return mafia_broken(violation, INVARIANT_DEAL, NOBODY, "a role is dealt that has no slot");
    FOR_EACH_SEAT (seat, step) {
        int role = audit_role(step->before, (int)seat);
        if (bits_has(seen & plan->setup.cast.unique, role))
            return mafia_broken(violation, INVARIANT_DEAL, (int)seat,
                                "is dealt a unique role again");
        if (!check_target(step->after, (int)seat, violation)) return false;
        seen |= bit(role);
    }
    return mafia_check_roles(step, violation);
}

static bool check_talk(const MafiaStep *step, Violation *violation) {
    const MafiaState *before = step->before;
    Seats revealing = step->after->table.revealed & ~before->table.revealed;
    FOR_EACH_BIT (seat, step->heard | revealing) {
        if (!audit_alive(before, seat))
            return mafia_broken(violation, INVARIANT_TALK, seat, "speaks though dead");
        if (bits_has(revealing, seat) && !(audit_row(before, seat)->does & EFFECT(REVEAL)))
            return mafia_broken(violation, INVARIANT_TALK, seat, "reveals with no such ability");
        if (bits_has(before->blackmailed & ~revealing, seat))
            return mafia_broken(violation, INVARIANT_TALK, seat, "is heard though blackmailed");
    }
    return true;
}

static int weigh(const MafiaState *state, Seats voters) {
    int weight = 0;
    FOR_EACH_BIT (voter, voters) {
        const MafiaAbility *reveal =
            role_ability(&state->table.setup->cast, audit_role(state, (int)voter), EFFECT(REVEAL));
        weight += bits_has(state->table.revealed, (int)voter) && reveal->vote != UNLIMITED
                      ? reveal->vote
                      : audit_row(state, (int)voter)->vote;
    }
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
    FOR_EACH_BIT (seat, wrong)
        if (seat != due && audit_dies_in_the_wake(step, (int)seat)) wrong &= ~seat_bit((int)seat);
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
        if (weigh(step->before, table->voters[seat]) > top)
            top = weigh(step->before, table->voters[seat]);
    }
    if (plurality && !table->setup->options.no_lynch && cast != table->alive &&
        bits_count(table->alive) > 1)
        return mafia_broken(violation, INVARIANT_VOTE, bits_first(table->alive & ~cast), "passes");
    bool someone_is_due = plurality ? top > 0 && top >= weigh(step->before, table->alive & ~cast)
                                    : 2 * top > bits_count(table->alive);
    bool leads = accused != NOBODY && bits_has(table->named, accused) &&
                 weigh(step->before, table->voters[accused]) == top;
    if (someone_is_due ? !leads : accused != NOBODY)
        return mafia_broken(violation, INVARIANT_VOTE, NOBODY,
                            "the ballot gives the wrong accused");
    return check_lynched(step, plurality ? accused : NOBODY, violation);
}

static bool check_trial(const MafiaStep *step, Violation *violation) {
    const MafiaTable *table = &step->before->table;
    Seats cast = 0;
    bool guilty = weigh(step->before, table->guilty) > weigh(step->before, table->innocent);
    return check_voters(table, table->accused, table->guilty, &cast, violation) &&
           check_voters(table, table->accused, table->innocent, &cast, violation) &&
           check_lynched(step, guilty ? table->accused : NOBODY, violation);
}

static bool check_day_attacks(const MafiaStep *step, Violation *violation) {
    Seats targets = 0;
    FOR_EACH_BIT (seat, step->moves->acting) {
        const MafiaAbility *ability =
            &step->before->table.setup->cast.abilities[step->moves->actions[seat].ability];
        if (!audit_alive(step->before, (int)seat) || ability->when != WHEN_DAY ||
            ability->role != audit_role(step->before, (int)seat) ||
            !step->before->selves[seat].uses[ability->index])
            return mafia_broken(violation, INVARIANT_MOVES, (int)seat,
                                "attacks by day with no such ability");
        targets |= seat_bit(step->moves->actions[seat].target);
    }
    FOR_EACH_BIT (seat, step->before->table.alive & ~step->after->table.alive & ~targets)
        if (!audit_dies_in_the_wake(step, (int)seat))
            return mafia_broken(violation, INVARIANT_DEATHS, (int)seat, "dies by day unattacked");
    return true;
}

bool mafia_check_day(const MafiaPlan *plan, const MafiaStep *step, Violation *violation) {
    const MafiaTable *table = &step->before->table;
    const MafiaOptions *options = &table->setup->options;
    if (step->kind == STEP_DEAL)
        return check_deal(plan, step, violation) && check_lynched(step, NOBODY, violation);
    if (step->kind == STEP_DAY_ATTACKS) return check_day_attacks(step, violation);
    if (step->kind == STEP_TALK)
        return check_talk(step, violation) && check_lynched(step, NOBODY, violation);
    if ((table->day == 1 && !options->day1_vote) || table->trials >= options->trials ||
        step->before->day_over)
        return mafia_broken(violation, INVARIANT_VOTE, NOBODY, "the day allows no such vote");
    return step->kind == STEP_BALLOT ? check_ballot(step, violation) : check_trial(step, violation);
}
