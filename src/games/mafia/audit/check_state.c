/* Invariants that hold across any step: life and death, roles, charges and the outcome. */
#include "games/mafia/audit/audit.h"

/* The hands whose action with this effect went through tonight, from `actor` or to `target`; either
 * may be NOBODY to stand for anyone. */
static Hands happened(const MafiaStep *step, int actor, MafiaEffect effect, int target) {
    Hands hands = 0;
    FOR_EACH_BIT (
        hand, step->kind == STEP_NIGHT ? step->night->is.active & step->night->doing[effect] : 0)
        if ((actor == NOBODY || hand % MAFIA_SEATS == actor) &&
            (target == NOBODY || step->night->actions[hand].target == target))
            hands |= bit((int)hand);
    return hands;
}

bool audit_dies_in_the_wake(const MafiaStep *step, int seat) {
    const MafiaState *before = step->before, *after = step->after;
    Seats dead = before->table.alive & ~after->table.alive,
          partners = before->selves[seat].partners;
    if (!bits_has(dead, seat)) return false;
    FOR_EACH_BIT (hand, happened(step, NOBODY, DOES_LINK, NOBODY)) {
        Seats pair = seat_bit(step->night->actions[hand].target) |
                     seat_bit(step->night->actions[hand].second);
        if (bits_has(pair, seat)) partners |= pair & ~seat_bit(seat);
    }
    for (const MafiaDraw *draw = step->draws->items; draw < step->draws->items + step->draws->count;
         draw++)
        if (draw->kind == DRAW_PARTING && draw->pick == seat && !audit_alive(after, draw->owner))
            return true;
    return partners & dead &&
           bits_has(after->table.bodies[seat].causes, before->table.setup->cast.heartbreak);
}

static bool check_ledger(const MafiaState *state, Violation *violation) {
    int sided = 0;
    for (int side = 0; side < MAFIA_SIDES; side++) sided += bits_count(state->sides[side]);
    if (sided != state->table.setup->seat_count || state->table.alive & ~state->table.everyone)
        return mafia_broken(violation, INVARIANT_LEDGER, NOBODY, "the seats do not add up");
    FOR_EACH_BIT (seat, state->table.everyone) {
        const MafiaSelf *self = &state->selves[seat];
        const MafiaRole *row = audit_row(state, (int)seat);
        uint32_t traits = 0;
        for (int trait = 0; trait < TRAIT_COUNT; trait++)
            traits |= (state->having[trait] >> seat & 1) << trait;
        if (!bits_has(state->sides[row->side], (int)seat) || traits != row->traits)
            return mafia_broken(violation, INVARIANT_LEDGER, (int)seat,
                                "is filed under the wrong role");
        if ((self->traps | self->partners | state->hidden[seat].marked) & ~state->table.alive ||
            ((self->traps | self->partners) && !audit_alive(state, (int)seat)))
            return mafia_broken(violation, INVARIANT_LEDGER, (int)seat,
                                "keeps a trap, a mark or a lover past a death");
    }
    return true;
}

static bool check_old_body(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaBody *was = &step->before->table.bodies[seat],
                    *is = &step->after->table.bodies[seat];
    bool may_be_back = false;
    FOR_EACH_BIT (hand, happened(step, NOBODY, DOES_REVIVE, seat)) {
        int side = audit_row(step->before, (int)hand)->side;
        may_be_back |=
            audit_row(step->before, seat)->side == (side == SIDE_NONE ? SIDE_TOWN : side);
    }
    if (audit_alive(step->after, seat))
        return may_be_back ||
               mafia_broken(violation, INVARIANT_ONCE, seat, "comes back without a revival");
    return may_be_back ||
           (was->day == is->day && was->causes == is->causes && was->role == is->role) ||
           mafia_broken(violation, INVARIANT_ONCE, seat, "dies a second time");
}

static bool was_concealed(const MafiaStep *step, int seat) {
    if (step->kind != STEP_NIGHT || !bits_has(step->night->is.dying, seat)) return false;
    for (const MafiaAttack *attack = step->night->attacks;
         attack < step->night->attacks + step->night->is.attack_count; attack++)
        if (bits_has(attack->lethal, seat) &&
            step->before->table.setup->cast.abilities[attack->ability].does & EFFECT(STONE) &&
            !audit_immune(step->before, seat, DOES_STONE))
            return true;
    return happened(step, NOBODY, DOES_CLEAN, seat);
}

static bool check_new_body(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaState *after = step->after;
    const MafiaBody *body = &after->table.bodies[seat];
    int reveal = after->table.setup->options.reveal, role = audit_role(after, seat);
    bool hidden = reveal == REVEAL_NONE || was_concealed(step, seat);
    bool is_the_accused =
        (step->kind == STEP_BALLOT || step->kind == STEP_TRIAL) && after->table.accused == seat;
    if (audit_row(after, seat)->does & EFFECT(DISGUISE) && after->hidden[seat].disguise != NO_ROLE)
        role = after->hidden[seat].disguise;
    bool right = body->role == (hidden || reveal == REVEAL_SIDE ? NO_ROLE : role) &&
                 body->side == (hidden ? NO_SIDE : after->table.setup->cast.roles[role].side) &&
                 body->day == step->before->table.day &&
                 body->by_day == (step->kind != STEP_NIGHT) &&
                 (body->causes == bit(CAUSE_LYNCH)) == is_the_accused;
    return right || mafia_broken(violation, INVARIANT_BODIES, seat, "leaves the wrong body");
}

/* The roles that these can become by their `becomes`, or as their team's heir, in any number of
 * changes. */
static RoleSet successors(const MafiaCast *cast, RoleSet roles) {
    for (RoleSet before = 0; before != roles;) {
        before = roles;
        FOR_EACH_BIT (role, before) {
            const MafiaRole *row = &cast->roles[role];
            if (row->change.when != CHANGE_NEVER) roles |= bit(row->change.role);
            if (!(row->does & EFFECT(TEAM_KILL)))
                roles |= bit(cast->sides[row->side].heir) & ~bit(NO_ROLE);
        }
    }
    return roles;
}

static bool check_change(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaRole *was = audit_row(step->before, seat);
    RoleSet taken = bit(audit_role(step->before, seat));
    FOR_EACH_BIT (hand, happened(step, seat, DOES_REMEMBER, NOBODY))
        taken |= bit(audit_role(step->before, step->night->actions[hand].target));
    FOR_EACH_BIT (hand, was->side == SIDE_TOWN || was->side == SIDE_NONE
                            ? happened(step, NOBODY, DOES_CONVERT, seat)
                            : 0)
        taken |= bit(step->night->abilities[hand]->into);
    bool was_there = audit_alive(step->before, seat) || happened(step, NOBODY, DOES_REVIVE, seat);
    bool lasted = audit_alive(step->after, seat) ||
                  (step->kind == STEP_NIGHT && bits_has(step->night->is.dead_of_guilt, seat));
    return (was_there && lasted &&
            bits_has(successors(&step->before->table.setup->cast, taken),
                     audit_role(step->after, seat))) ||
           mafia_broken(violation, INVARIANT_ROLES, seat, "changes role against the rules");
}

static bool check_charges(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaSelf *was = &step->before->selves[seat], *is = &step->after->selves[seat];
    bool right = is->kills >= was->kills && is->lives <= was->lives && is->lives >= 1;
    FOR_EACH_ABILITY (ability, &step->before->table.setup->cast, was->role) {
        int before = was->uses[ability->index], after = is->uses[ability->index];
        int hand = seat + (ability->does & EFFECT(TEAM_KILL) ? MAFIA_SEATS : 0);
        bool was_used = ability->when != WHEN_CHOSEN ||
                        (step->kind == STEP_NIGHT &&
                         bits_has(step->night->is.active | step->night->is.visiting, hand));
        right &= after == before || (was_used && after == before - 1) ||
                 (ability->remorse && after == 0);
    }
    return right ||
           mafia_broken(violation, INVARIANT_CHARGES, seat, "has the wrong number of charges");
}

static bool check_seat(const MafiaStep *step, int seat, Violation *violation) {
    bool was_alive = audit_alive(step->before, seat);
    bool is_recast = audit_role(step->before, seat) != audit_role(step->after, seat) ||
                     step->before->hidden[seat].since != step->after->hidden[seat].since;
    bool may_be_reborn =
        step->after->hidden[seat].since == step->before->table.day && step->kind != STEP_DEAL;
    if (!was_alive && !check_old_body(step, seat, violation)) return false;
    if (was_alive && !audit_alive(step->after, seat) && !check_new_body(step, seat, violation))
        return false;
    return is_recast ? check_change(step, seat, violation)
                     : may_be_reborn || check_charges(step, seat, violation);
}

/* The living, counted afresh. */
typedef struct Census {
    RoleSet roles;
    int living, sides;
    int members[MAFIA_SIDES];
} Census;

static Census take_census(const MafiaState *state) {
    Census census = {0};
    FOR_EACH_BIT (seat, state->table.alive) {
        int side = audit_row(state, (int)seat)->side;
        census.roles |= bit(audit_role(state, (int)seat));
        census.living++;
        census.sides += !census.members[side]++ && side != SIDE_NONE;
    }
    return census;
}

/* A role that was taken in this step may change again only at the next. */
static bool check_nothing_pending(const MafiaStep *step, Census census, Violation *violation) {
    const MafiaState *state = step->after;
    const MafiaCast *cast = &state->table.setup->cast;
    uint32_t manned = 0, armed = 0;
    bool anyone_changed = false;
    FOR_EACH_BIT (seat, state->table.alive)
        anyone_changed |= state->hidden[seat].since == step->before->table.day;
    FOR_EACH_BIT (seat, state->table.alive) {
        const MafiaSelf *self = &state->selves[seat];
        const MafiaRole *row = &cast->roles[self->role];
        bool is_aimless = row->change.when == CHANGE_TARGET_DIES && !self->has_won &&
                          (self->target == NOBODY || !audit_alive(state, self->target));
        bool is_idle = row->change.when == CHANGE_GONE && !(census.roles & row->change.gone);
        if (!anyone_changed && (is_aimless || is_idle))
            return mafia_broken(violation, INVARIANT_ROLES, (int)seat,
                                "keeps a role that has lost its point");
        if (!role_has(row, TRAIT_STRANGER) && cast->sides[row->side].heir != NO_ROLE)
            manned |= 1U << row->side;
        if (row->does & EFFECT(TEAM_KILL)) armed |= 1U << row->side;
    }
    return !(manned & ~armed) ||
           mafia_broken(violation, INVARIANT_ROLES, NOBODY, "a team is left without a killer");
}

static int duel_due(const MafiaState *state, int a, int b) {
    const MafiaRole *first = audit_row(state, a), *second = audit_row(state, b);
    bool holds_off = false, can_kill = false;
    if (second->side == SIDE_TOWN) return duel_due(state, b, a);
    if (first->side != SIDE_TOWN)
        return first->duel > second->duel   ? first->side
               : second->duel > first->duel ? second->side
                                            : UNDECIDED;
    FOR_EACH_ABILITY (ability, &state->table.setup->cast, audit_role(state, a)) {
        holds_off |= state->selves[a].uses[ability->index] &&
                     ability->does & (EFFECT(BLOCK) | EFFECT(SWAP) | EFFECT(JAIL));
        can_kill |= state->selves[a].uses[ability->index] && ability->does & EFFECT(ATTACK);
    }
    return holds_off && !can_kill ? second->side : UNDECIDED;
}

static int outcome_due(const MafiaState *state, Census census) {
    const MafiaOptions *options = &state->table.setup->options;
    const MafiaCast *cast = &state->table.setup->cast;
    int a = census.living == 2 ? bits_first(state->table.alive) : 0,
        b = census.living == 2 ? bits_select(state->table.alive, 1) : 0;
    int winner = OUTCOME_DRAW, winners = 0;
    if (census.living == 2 && bits_has(state->selves[a].partners, b) &&
        (census.sides == 2 || census.members[SIDE_NONE]))
        return cast->lovers;
    for (int side = 0; side < MAFIA_SIDES; side++) {
        int own = census.members[side], margin = own - census.members[SIDE_TOWN];
        bool alone_with_town = census.sides == 2 && census.members[SIDE_TOWN];
        bool has_numbers =
            (options->mafia_win == MAFIA_WIN_PARITY && alone_with_town && margin >= 0) ||
            (options->mafia_win == MAFIA_WIN_MAJORITY && alone_with_town && margin > 0) ||
            (options->mafia_win == MAFIA_WIN_ALL && own >= census.living - own);
        if (!own || side == SIDE_NONE ||
            (census.sides > 1 && !(has_numbers && cast->sides[side].by_numbers)))
            continue;
        winner = side;
        winners++;
    }
    if (census.sides <= 1 || winners == 1) return winner;
    return census.living == 2 && options->duel == DUEL_RANKED ? duel_due(state, a, b) : UNDECIDED;
}

/* M-WIN-7: the outcome of a role whose win is nobody else's, in place of `due`. */
static int unless_usurped(const MafiaState *state, int due) {
    int won = NO_SIDE, at_the_end = NO_SIDE;
    FOR_EACH_BIT (seat, state->table.everyone) {
        const MafiaRole *row = audit_row(state, (int)seat);
        const MafiaSelf *self = &state->selves[seat];
        bool is_alive = audit_alive(state, (int)seat),
             town_lost = due != SIDE_TOWN && due != OUTCOME_DRAW;
        bool is_content = row->goal == GOAL_TARGET_ALIVE
                              ? self->target != NOBODY && audit_alive(state, self->target)
                              : is_alive && (row->goal == GOAL_ALIVE ||
                                             (row->goal == GOAL_TOWN_LOSES && town_lost));
        if (self->has_won && row->ends_game < won) won = row->ends_game;
        if (is_content && due != UNDECIDED && row->ends_game < at_the_end)
            at_the_end = row->ends_game;
    }
    return won != NO_SIDE ? won : at_the_end != NO_SIDE ? at_the_end : due;
}

static bool check_outcome(const MafiaStep *step, Violation *violation) {
    const MafiaState *after = step->after;
    const MafiaOptions *options = &after->table.setup->options;
    bool is_night = step->kind == STEP_NIGHT;
    bool somebody_died = step->before->table.alive & ~after->table.alive;
    int last_death = somebody_died ? step->before->table.day : step->before->table.last_death;
    if (after->table.day != step->before->table.day + is_night ||
        after->table.last_death != last_death)
        return mafia_broken(violation, INVARIANT_ENDS, NOBODY, "the calendar is wrong");
    if (!is_night && !somebody_died)
        return after->outcome == UNDECIDED ||
               mafia_broken(violation, INVARIANT_WIN, NOBODY, "the game ends with no cause");
    Census census = take_census(after);
    int due = outcome_due(after, census);
    bool quiet = after->table.day >= options->quiet_from &&
                 last_death < after->table.day - options->quiet_days;
    bool is_out_of_time = due == UNDECIDED && is_night &&
                          (quiet || (options->draw_day && after->table.day >= options->draw_day));
    if (after->outcome != unless_usurped(after, is_out_of_time ? OUTCOME_DRAW : due))
        return is_out_of_time
                   ? mafia_broken(violation, INVARIANT_ENDS, NOBODY,
                                  "a game that is out of time is not drawn")
                   : mafia_broken(violation, INVARIANT_WIN, NOBODY, "the outcome is wrong");
    return check_nothing_pending(step, census, violation);
}

/* The seats that a step changed in any way, which in most steps are few or none. */
static Seats touched_seats(const MafiaStep *step) {
    const MafiaState *before = step->before, *after = step->after;
    Seats touched = before->table.alive ^ after->table.alive;
    FOR_EACH_SEAT (seat, step) {
        bool body_differs =
            !audit_alive(before, (int)seat) &&
            memcmp(&before->table.bodies[seat], &after->table.bodies[seat], sizeof(MafiaBody)) != 0;
        touched |= (Seats)(body_differs || memcmp(&before->selves[seat], &after->selves[seat],
                                                  sizeof(MafiaSelf)) != 0)
                   << seat;
    }
    return touched & before->table.everyone;
}

bool mafia_check_state(const MafiaStep *step, Violation *violation) {
    Seats touched = touched_seats(step);
    FOR_EACH_BIT (seat, touched)
        if (!check_seat(step, (int)seat, violation)) return false;
    bool may_be_wrong = touched || step->kind == STEP_DEAL || step->kind == STEP_NIGHT;
    return (!may_be_wrong || check_ledger(step->after, violation)) &&
           check_outcome(step, violation);
}
