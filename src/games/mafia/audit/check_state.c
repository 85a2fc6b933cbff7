/* Invariants that hold across any step: life and death, roles, charges and the outcome. */
#include <string.h>

#include "games/mafia/audit/audit.h"

/* By role, what it may have become within one step. A bitten player may become a Vampire too. */
static const RoleSet successors[ROLE_COUNT] = {
    [ROLE_MAFIOSO] = ROLE_BIT(GODFATHER),
    [ROLE_EXECUTIONER] = ROLE_BIT(JESTER),
    [ROLE_GUARDIAN_ANGEL] = ROLE_BIT(SURVIVOR),
    [ROLE_VAMPIRE_HUNTER] = ROLE_BIT(VIGILANTE),
    [ROLE_AMNESIAC] = ROLES_ALL,
};

/* Whether an action of this kind went through tonight, from `actor` or to `target`; either may be
 * NOBODY to stand for anyone. */
static bool happened(const MafiaStep *step, int actor, int verb, int target) {
    if (step->kind != STEP_NIGHT) return false;
    FOR_EACH_BIT (seat, step->night->is.active & (actor == NOBODY ? UINT32_MAX : seat_bit(actor))) {
        MafiaAction action = step->night->actions[seat];
        if (action.verb == verb && (target == NOBODY || action.target == target)) return true;
    }
    return false;
}

static bool check_ledger(const MafiaState *state, Violation *violation) {
    int held = 0, sided = 0;
    for (int role = 0; role < ROLE_COUNT; role++) held += bits_count(state->holders[role]);
    for (int side = 0; side < SIDE_COUNT; side++) sided += bits_count(state->sides[side]);
    if (held != state->table.setup->seat_count || sided != held ||
        state->table.alive & ~state->table.everyone)
        return mafia_broken(violation, INVARIANT_LEDGER, NOBODY, "the seats do not add up");
    FOR_EACH_BIT (seat, state->table.everyone) {
        int role = audit_role(state, seat);
        Seats traps = role == ROLE_TRAPPER ? state->selves[seat].marked : 0;
        if (!bits_has(state->holders[role] & state->sides[mafia_roles[role].side], seat))
            return mafia_broken(violation, INVARIANT_LEDGER, seat, "is filed under the wrong role");
        if ((traps | state->hidden[seat].doused) & ~state->table.alive ||
            (traps && !audit_alive(state, seat)))
            return mafia_broken(violation, INVARIANT_LEDGER, seat,
                                "keeps a trap or douse past a death");
    }
    return true;
}

static bool check_old_body(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaBody *was = &step->before->table.bodies[seat],
                    *is = &step->after->table.bodies[seat];
    if (audit_alive(step->after, seat))
        return (happened(step, NOBODY, ACT_REVIVE, seat) &&
                bits_has(ROLES_TOWN, audit_role(step->before, seat))) ||
               mafia_broken(violation, INVARIANT_ONCE, seat, "comes back without a revival");
    return (was->day == is->day && was->causes == is->causes && was->role == is->role) ||
           mafia_broken(violation, INVARIANT_ONCE, seat, "dies a second time");
}

static bool check_new_body(const MafiaStep *step, int seat, Violation *violation) {
    const MafiaState *after = step->after;
    const MafiaBody *body = &after->table.bodies[seat];
    int reveal = after->table.setup->options.reveal, role = audit_role(after, seat);
    bool at_dawn =
        body->causes == bit(CAUSE_GUILT) && after->table.setup->options.guilt == GUILT_DAWN;
    bool hidden = reveal == REVEAL_NONE || bits_has(body->causes, CAUSE_MEDUSA) ||
                  (!at_dawn && happened(step, NOBODY, ACT_CLEAN, seat));
    if (role == ROLE_DISGUISER && after->hidden[seat].disguise != NO_ROLE)
        role = after->hidden[seat].disguise;
    bool right = body->role == (hidden || reveal == REVEAL_SIDE ? NO_ROLE : role) &&
                 body->side == (hidden ? SIDE_COUNT : mafia_roles[role].side) &&
                 body->day == step->before->table.day &&
                 (body->causes == bit(CAUSE_LYNCH)) == (step->kind != STEP_NIGHT);
    return right || mafia_broken(violation, INVARIANT_BODIES, seat, "leaves the wrong body");
}

static bool check_change(const MafiaStep *step, int seat, Violation *violation) {
    int was = audit_role(step->before, seat), is = audit_role(step->after, seat);
    RoleSet allowed = successors[was];
    if (was == ROLE_AMNESIAC && !happened(step, seat, ACT_REMEMBER, NOBODY)) allowed = 0;
    if (bits_has(ROLES_MAFIA & ~ROLE_BIT(GODFATHER) & ~ROLE_BIT(GOON), was))
        allowed |= ROLE_BIT(MAFIOSO);
    if (!bits_has(ROLES_HOSTILE, was) && happened(step, NOBODY, ACT_BITE, seat))
        allowed |= ROLE_BIT(VAMPIRE);
    bool of_guilt = !audit_alive(step->after, seat) &&
                    step->after->table.bodies[seat].causes == bit(CAUSE_GUILT);
    bool revived = happened(step, NOBODY, ACT_REVIVE, seat);
    if (!(audit_alive(step->before, seat) || revived) ||
        !(audit_alive(step->after, seat) || of_guilt))
        allowed = 0;
    return bits_has(allowed, is) ||
           mafia_broken(violation, INVARIANT_ROLES, seat, "changes role against the rules");
}

static bool check_charges(const MafiaStep *step, int seat, Violation *violation) {
    int role = audit_role(step->before, seat);
    int was = step->before->selves[seat].charges, is = step->after->selves[seat].charges;
    if (was == is) return true;
    bool acted = step->kind == STEP_NIGHT &&
                 bits_has(step->night->is.active | step->night->is.visiting, seat);
    bool forfeits = is == 0 && (role == ROLE_VIGILANTE || role == ROLE_JAILOR);
    bool right = role == ROLE_JUGGERNAUT ? is > was : is == was - 1 || forfeits;
    return (acted && right) ||
           mafia_broken(violation, INVARIANT_CHARGES, seat, "has the wrong number of charges");
}

static bool check_seat(const MafiaStep *step, int seat, Violation *violation) {
    bool was_alive = audit_alive(step->before, seat);
    if (!was_alive && !check_old_body(step, seat, violation)) return false;
    if (was_alive && !audit_alive(step->after, seat) && !check_new_body(step, seat, violation))
        return false;
    return audit_role(step->before, seat) == audit_role(step->after, seat)
               ? check_charges(step, seat, violation)
               : check_change(step, seat, violation);
}

/* The living, counted afresh. */
typedef struct Census {
    RoleSet roles;
    int living, town, mafia;
    int townsman; /* any one */
} Census;

static Census take_census(const MafiaState *state) {
    Census census = {0};
    FOR_EACH_BIT (seat, state->table.alive) {
        int role = audit_role(state, seat);
        census.roles |= bit(role);
        census.living++;
        census.town += bits_has(ROLES_TOWN, role);
        census.mafia += bits_has(ROLES_MAFIA, role);
        if (bits_has(ROLES_TOWN, role)) census.townsman = (int)seat;
    }
    return census;
}

static bool check_nothing_pending(const MafiaState *state, Census census, Violation *violation) {
    const RoleSet killers = ROLE_BIT(GODFATHER) | ROLE_BIT(MAFIOSO) | ROLE_BIT(GOON);
    if (census.mafia && !(census.roles & killers))
        return mafia_broken(violation, INVARIANT_ROLES, NOBODY,
                            "the Mafia is left without a killer");
    FOR_EACH_BIT (seat, state->table.alive) {
        const MafiaSelf *self = &state->selves[seat];
        bool has_goal =
            self->role == ROLE_GUARDIAN_ANGEL || (self->role == ROLE_EXECUTIONER && !self->has_won);
        bool is_idle = self->role == ROLE_VAMPIRE_HUNTER && !(census.roles & ROLE_BIT(VAMPIRE));
        if (is_idle || (has_goal && (self->target == NOBODY || !audit_alive(state, self->target))))
            return mafia_broken(violation, INVARIANT_ROLES, seat,
                                "keeps a role that has lost its point");
    }
    return true;
}

static int outcome_due(const MafiaState *state, Census census) {
    static const struct {
        RoleSet roles;
        int outcome;
    } ranking[] = {
        {ROLE_BIT(JUGGERNAUT), SIDE_JUGGERNAUT}, {ROLE_BIT(WEREWOLF), SIDE_WEREWOLF},
        {ROLE_BIT(ARSONIST), SIDE_ARSONIST},     {ROLE_BIT(SERIAL_KILLER), SIDE_SERIAL_KILLER},
        {ROLE_BIT(MEDUSA), SIDE_MEDUSA},         {ROLES_MAFIA, SIDE_MAFIA},
        {ROLE_BIT(VAMPIRE), SIDE_VAMPIRES},      {ROLES_TOWN, SIDE_TOWN},
    };
    const MafiaOptions *options = &state->table.setup->options;
    int sides = 0, first = OUTCOME_DRAW, margin = census.mafia - census.town;
    for (int rank = 0; rank < COUNT_OF(ranking); rank++)
        if (census.roles & ranking[rank].roles && sides++ == 0) first = ranking[rank].outcome;
    if (sides <= 1) return first;
    bool alone_with_town = sides == 2 && census.town && census.mafia;
    if ((options->mafia_win == MAFIA_WIN_PARITY && alone_with_town && margin >= 0) ||
        (options->mafia_win == MAFIA_WIN_MAJORITY && alone_with_town && margin > 0) ||
        (options->mafia_win == MAFIA_WIN_ALL && census.mafia >= census.living - census.mafia))
        return SIDE_MAFIA;
    if (census.living != 2 || options->duel == DUEL_NONE) return UNDECIDED;
    bool helpless = census.roles & (ROLE_BIT(ESCORT) | ROLE_BIT(TRANSPORTER)) ||
                    (census.roles & ROLE_BIT(JAILOR) && !state->selves[census.townsman].charges);
    return !census.town || helpless ? first : UNDECIDED;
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
    bool quiet = is_night && after->table.day >= options->quiet_from &&
                 last_death < after->table.day - options->quiet_days;
    if (due == UNDECIDED && quiet && after->outcome != OUTCOME_DRAW)
        return mafia_broken(violation, INVARIANT_ENDS, NOBODY, "a quiet game is not drawn");
    if (after->outcome != due && !(due == UNDECIDED && quiet))
        return mafia_broken(violation, INVARIANT_WIN, NOBODY, "the outcome is wrong");
    return check_nothing_pending(after, census, violation);
}

/* The seats that a step changed in any way, which in most steps are few or none. */
static Seats touched_seats(const MafiaStep *step) {
    const MafiaState *before = step->before, *after = step->after;
    Seats touched = before->table.alive ^ after->table.alive;
    size_t size = (size_t)before->table.setup->seat_count * sizeof *before->selves;
    FOR_EACH_BIT (seat, before->table.everyone & ~before->table.alive) {
        if (memcmp(&before->table.bodies[seat], &after->table.bodies[seat], sizeof(MafiaBody)) != 0)
            touched |= seat_bit(seat);
    }
    if (memcmp(before->selves, after->selves, size) == 0) return touched;
    FOR_EACH_SEAT (seat, step) {
        const MafiaSelf *was = &before->selves[seat], *is = &after->selves[seat];
        touched |= (Seats)(was->role != is->role || was->charges != is->charges) << seat;
    }
    return touched;
}

/* A ledger that was sound stays so while nothing in it changes and there are no marks to go stale.
 */
static bool ledger_may_be_wrong(const MafiaStep *step, Seats touched) {
    const MafiaState *before = step->before, *after = step->after;
    Seats recast = 0;
    FOR_EACH_BIT (seat, touched)
        recast |= (Seats)(audit_role(before, seat) != audit_role(after, seat));
    return step->kind == STEP_DEAL || recast || after->table.alive & ~after->table.everyone ||
           after->holders[ROLE_TRAPPER] || after->holders[ROLE_ARSONIST] ||
           memcmp(before->holders, after->holders, sizeof after->holders) != 0 ||
           memcmp(before->sides, after->sides, sizeof after->sides) != 0;
}

bool mafia_check_state(const MafiaStep *step, Violation *violation) {
    Seats touched = touched_seats(step) & step->before->table.everyone;
    FOR_EACH_BIT (seat, touched) {
        if (!check_seat(step, seat, violation)) return false;
    }
    if (ledger_may_be_wrong(step, touched) && !check_ledger(step->after, violation)) return false;
    return check_outcome(step, violation);
}
