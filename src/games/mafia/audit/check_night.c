/* Invariants of a night: its moves, attacks, deaths and results. */
#include "games/mafia/audit/audit.h"

/* By role, the actions that the rulebook gives it. */
static const uint64_t abilities[ROLE_COUNT] = {
    [ROLE_SHERIFF] = VERB(CHECK),
    [ROLE_INVESTIGATOR] = VERB(INVESTIGATE),
    [ROLE_LOOKOUT] = VERB(WATCH),
    [ROLE_SPY] = VERB(BUG),
    [ROLE_DOCTOR] = VERB(HEAL) | VERB(HEAL_SELF),
    [ROLE_BODYGUARD] = VERB(GUARD) | VERB(VEST),
    [ROLE_CRUSADER] = VERB(CRUSADE),
    [ROLE_TRAPPER] = VERB(TRAP),
    [ROLE_VIGILANTE] = VERB(SHOOT),
    [ROLE_VETERAN] = VERB(ALERT),
    [ROLE_VAMPIRE_HUNTER] = VERB(HUNT),
    [ROLE_JAILOR] = VERB(JAIL) | VERB(EXECUTE),
    [ROLE_ESCORT] = VERB(BLOCK),
    [ROLE_MEDIUM] = VERB(SEANCE),
    [ROLE_RETRIBUTIONIST] = VERB(REVIVE),
    [ROLE_TRANSPORTER] = VERB(TRANSPORT),
    [ROLE_GODFATHER] = VERB(KILL),
    [ROLE_MAFIOSO] = VERB(KILL),
    [ROLE_AMBUSHER] = VERB(AMBUSH),
    [ROLE_DISGUISER] = VERB(DISGUISE),
    [ROLE_FORGER] = VERB(FORGE),
    [ROLE_FRAMER] = VERB(FRAME),
    [ROLE_HYPNOTIST] = VERB(HYPNOTISE),
    [ROLE_JANITOR] = VERB(CLEAN),
    [ROLE_BLACKMAILER] = VERB(BLACKMAIL),
    [ROLE_CONSIGLIERE] = VERB(UNMASK),
    [ROLE_CONSORT] = VERB(BLOCK),
    [ROLE_GOON] = VERB(KILL),
    [ROLE_JESTER] = VERB(HAUNT),
    [ROLE_WITCH] = VERB(CONTROL),
    [ROLE_SERIAL_KILLER] = VERB(STAB),
    [ROLE_ARSONIST] = VERB(DOUSE) | VERB(IGNITE),
    [ROLE_WEREWOLF] = VERB(MAUL),
    [ROLE_JUGGERNAUT] = VERB(CRUSH),
    [ROLE_SURVIVOR] = VERB(VEST),
    [ROLE_AMNESIAC] = VERB(REMEMBER),
    [ROLE_GUARDIAN_ANGEL] = VERB(PROTECT),
    [ROLE_VAMPIRE] = VERB(BITE),
    [ROLE_MEDUSA] = VERB(PETRIFY) | VERB(GAZE),
};

/* By cause: who may attack so, and how hard. No roles means that nobody is the attacker. */
static const struct {
    RoleSet roles;
    int level;
} weapons[CAUSE_COUNT] = {
    [CAUSE_MAFIA] = {ROLE_BIT(GODFATHER) | ROLE_BIT(MAFIOSO) | ROLE_BIT(GOON), 1},
    [CAUSE_AMBUSHER] = {ROLE_BIT(AMBUSHER), 1},
    [CAUSE_SERIAL_KILLER] = {ROLE_BIT(SERIAL_KILLER), 1},
    [CAUSE_ARSONIST] = {ROLE_BIT(ARSONIST), 3},
    [CAUSE_WEREWOLF] = {ROLE_BIT(WEREWOLF), 2},
    [CAUSE_JUGGERNAUT] = {ROLE_BIT(JUGGERNAUT), 1},
    [CAUSE_VAMPIRE] = {ROLE_BIT(VAMPIRE), 1},
    [CAUSE_MEDUSA] = {ROLE_BIT(MEDUSA), 2},
    [CAUSE_JAILOR] = {ROLE_BIT(JAILOR), 4},
    [CAUSE_VIGILANTE] = {ROLE_BIT(VIGILANTE), 1},
    [CAUSE_VETERAN] = {ROLE_BIT(VETERAN), 2},
    [CAUSE_VAMPIRE_HUNTER] = {ROLE_BIT(VAMPIRE_HUNTER), 1},
    [CAUSE_BODYGUARD] = {ROLE_BIT(BODYGUARD), 2},
    [CAUSE_CRUSADER] = {ROLE_BIT(CRUSADER), 1},
    [CAUSE_TRAP] = {ROLE_BIT(TRAPPER), 2},
    [CAUSE_HAUNT] = {ROLE_BIT(JESTER), 3},
    [CAUSE_GUARDING] = {0, 2},
    [CAUSE_GUILT] = {0, 4},
};

/* What the actions that went through did to each seat, and what each seat did. */
typedef struct Evidence {
    const MafiaStep *step;
    const MafiaState *dusk;
    const MafiaOptions *options;
    uint64_t received[MAFIA_SEATS]; /* verbs */
    Seats prisoners;
    bool full_moon;
} Evidence;

static int verb_carried_out(const MafiaStep *step, int seat) {
    return bits_has(step->night->is.active, seat) ? step->night->actions[seat].verb : ACT_PASS;
}

static bool is_stocked(const Evidence *evidence, int seat, int verb) {
    const uint64_t charged = VERB(SHOOT) | VERB(EXECUTE) | VERB(REVIVE) | VERB(FORGE) |
                             VERB(CLEAN) | VERB(HEAL_SELF) | VERB(VEST) | VERB(ALERT) | VERB(GAZE) |
                             VERB(PROTECT);
    int night = evidence->dusk->table.day;
    if (bits_has(charged, verb) && evidence->dusk->selves[seat].charges == 0) return false;
    if (verb == ACT_SHOOT || verb == ACT_EXECUTE)
        return night > 1 || evidence->options->night1_town_kills;
    if (verb == ACT_MAUL) return evidence->full_moon;
    return verb != ACT_PETRIFY || night >= 3;
}

static bool check_moves(const Evidence *evidence, Violation *violation) {
    const MafiaStep *step = evidence->step;
    uint64_t team_attacks = 0;
    FOR_EACH_BIT (seat, step->night->is.active) {
        int verb = verb_carried_out(step, seat), target = mafia_target(step->night, seat);
        bool wants_a_body = verb == ACT_SEANCE || verb == ACT_REVIVE || verb == ACT_REMEMBER;
        if (verb == ACT_HAUNT ? evidence->dusk->haunter != seat
                              : !audit_alive(evidence->dusk, seat))
            return mafia_broken(violation, INVARIANT_MOVES, seat,
                                "acts though dead, or haunts unlynched");
        if (!bits_has(abilities[audit_role(evidence->dusk, seat)], verb) ||
            !is_stocked(evidence, seat, verb))
            return mafia_broken(violation, INVARIANT_MOVES, seat,
                                "takes an action that is not theirs tonight");
        if (audit_alive(evidence->dusk, target) == wants_a_body)
            return mafia_broken(violation, INVARIANT_MOVES, seat,
                                "mistakes the living for the dead");
        if (bits_has(team_attacks, verb))
            return mafia_broken(violation, INVARIANT_MOVES, seat,
                                "makes a second attack for the team");
        team_attacks |= bit(verb) & (VERB(KILL) | VERB(BITE));
    }
    return true;
}

static bool check_jail(const Evidence *evidence, Violation *violation) {
    const MafiaNight *night = evidence->step->night;
    const uint64_t reaching = VERB(JAIL) | VERB(EXECUTE) | VERB(HAUNT);
    FOR_EACH_BIT (prisoner, evidence->prisoners) {
        bool visits = false;
        FOR_EACH_SEAT (host, evidence->step) visits |= bits_has(night->visitors[host], prisoner);
        if (visits || bits_has(night->is.active | night->is.informed | night->is.spies, prisoner))
            return mafia_broken(violation, INVARIANT_JAIL, prisoner, "acts or learns from jail");
        if (night->visitors[prisoner] || evidence->received[prisoner] & ~reaching)
            return mafia_broken(violation, INVARIANT_JAIL, prisoner, "is reached in jail");
    }
    return true;
}

static bool check_attack(const Evidence *evidence, MafiaAttack attack, Violation *violation) {
    int level = weapons[attack.cause].level;
    int8_t by = attack.attacker;
    if (attack.cause == CAUSE_JUGGERNAUT && by != NOBODY)
        level +=
            (evidence->dusk->selves[by].charges >= 1) + (evidence->dusk->selves[by].charges >= 2);
    bool armed = by == NOBODY
                     ? !weapons[attack.cause].roles
                     : bits_has(weapons[attack.cause].roles, audit_role(evidence->dusk, by));
    if (!armed || attack.level != level)
        return mafia_broken(violation, INVARIANT_ATTACKS, by,
                            "makes an attack of the wrong kind or level");
    if (attack.victims & ~evidence->dusk->table.alive)
        return mafia_broken(violation, INVARIANT_ONCE, by, "attacks somebody already dead");
    bool may_strike_out = attack.cause == CAUSE_TRAP ||
                          (evidence->options->jailed_killer_strikes &&
                           (attack.cause == CAUSE_SERIAL_KILLER || attack.cause == CAUSE_WEREWOLF));
    if (by != NOBODY && bits_has(evidence->prisoners, by) && !may_strike_out)
        return mafia_broken(violation, INVARIANT_JAIL, by, "attacks from jail");
    return true;
}

static int defence_of(const Evidence *evidence, int seat) {
    const RoleSet tough =
        ROLE_BIT(SERIAL_KILLER) | ROLE_BIT(EXECUTIONER) | ROLE_BIT(WITCH) | ROLE_BIT(JUGGERNAUT);
    const MafiaOptions *options = evidence->options;
    uint64_t received = evidence->received[seat];
    int role = audit_role(evidence->dusk, seat);
    bool immune = role == ROLE_GODFATHER || (role == ROLE_WEREWOLF && evidence->full_moon) ||
                  received & (VERB(VEST) | VERB(ALERT));
    if (bits_has(evidence->prisoners, seat) || (immune && options->immunity == IMMUNITY_TOTAL))
        return 3;
    if (received & (VERB(HEAL_SELF) | VERB(PROTECT))) return 2;
    if (received & VERB(HEAL) && !bits_has(evidence->dusk->table.revealed, seat)) return 2;
    if (received & VERB(CRUSADE) && options->crusader_shields) return 2;
    if (options->killer_defence && (role == ROLE_ARSONIST || role == ROLE_WEREWOLF)) return 1;
    return immune || bits_has(tough, role);
}

static bool would_convert(const Evidence *evidence, int victim) {
    int vampires = 0;
    FOR_EACH_BIT (seat, evidence->dusk->table.alive)
        vampires += audit_role(evidence->dusk, seat) == ROLE_VAMPIRE;
    return vampires < evidence->options->vampire_cap &&
           !bits_has(ROLES_HOSTILE, audit_role(evidence->dusk, victim));
}

/* Adds to `due` the causes for which each seat must die. */
static void sentence(const Evidence *evidence, MafiaAttack attack, uint32_t *due, Seats *guilty) {
    FOR_EACH_BIT (victim, attack.victims) {
        if (attack.level <= defence_of(evidence, victim)) continue;
        if (attack.cause == CAUSE_VAMPIRE && would_convert(evidence, victim)) continue;
        due[victim] |= (uint32_t)bit(attack.cause);
        if (attack.cause == CAUSE_VIGILANTE &&
            bits_has(ROLES_TOWN, audit_role(evidence->dusk, victim)))
            *guilty |= seat_bit(attack.attacker);
    }
}

static bool check_deaths(const Evidence *evidence, Violation *violation) {
    const MafiaStep *step = evidence->step;
    uint32_t due[MAFIA_SEATS] = {0};
    Seats guilty = 0;
    for (int i = 0; i < step->night->is.attack_count; i++) {
        if (!check_attack(evidence, step->night->attacks[i], violation)) return false;
        sentence(evidence, step->night->attacks[i], due, &guilty);
    }
    FOR_EACH_BIT (seat, evidence->dusk->table.alive) {
        if (!due[seat] && bits_has(guilty, seat) && evidence->options->guilt == GUILT_DAWN)
            due[seat] = bit(CAUSE_GUILT);
        uint32_t causes =
            audit_alive(step->after, seat) ? 0 : step->after->table.bodies[seat].causes;
        if (audit_alive(step->after, seat) == (due[seat] != 0) || causes != due[seat])
            return mafia_broken(violation, INVARIANT_DEATHS, seat,
                                "lives or dies against the night's attacks");
    }
    return true;
}

static bool is_true_vision(const Evidence *evidence, int psychic, Seats vision) {
    int town = 0, seen = bits_count(vision);
    FOR_EACH_BIT (seat, vision) town += bits_has(ROLES_TOWN, audit_role(evidence->dusk, seat));
    if (vision &
        (seat_bit(psychic) | evidence->step->night->is.dying | ~evidence->dusk->table.alive))
        return false;
    if (evidence->options->psychic == PSYCHIC_EXACT) return seen == 3 && town == 2;
    return evidence->dusk->table.day % 2 ? seen == 3 && town < 3 : seen == 2 && town > 0;
}

static bool looks_suspicious(const Evidence *evidence, int seat) {
    int role = audit_role(evidence->dusk, seat);
    if (role == ROLE_GODFATHER) return evidence->options->godfather_suspicious;
    if (role == ROLE_ARSONIST) return false;
    return role == ROLE_SERIAL_KILLER || bits_has(ROLES_MAFIA, role) ||
           evidence->received[seat] & VERB(FRAME);
}

/* The others whose action ends at `host`'s door. Lookouts of an alert Veteran learn nothing, so
 * every visit that a Lookout can see is an action that went through. */
static Seats callers_at(const MafiaStep *step, int host) {
    const uint64_t from_afar = VERB(JAIL) | VERB(EXECUTE) | VERB(HAUNT) | VERB(PROTECT);
    Seats callers = 0;
    FOR_EACH_BIT (seat, step->night->is.active & ~seat_bit(host)) {
        MafiaAction action = step->night->actions[seat];
        bool named =
            action.target == host || (action.verb == ACT_TRANSPORT && action.second == host);
        if (named && !bits_has(from_afar, action.verb)) callers |= seat_bit(seat);
    }
    return callers;
}

static bool is_true_finding(const Evidence *evidence, int seat, MafiaFinding finding) {
    if (finding.result == RESULT_VISION) return is_true_vision(evidence, seat, finding.seats);
    if (finding.result >= RESULT_PATIENT_ATTACKED) return true;
    if (verb_carried_out(evidence->step, seat) == ACT_PASS) return false;
    int target = mafia_target(evidence->step->night, seat),
        role = audit_role(evidence->dusk, target);
    bool fooled =
        evidence->options->frame_fools_investigator && evidence->received[target] & VERB(FRAME);
    switch (finding.result) {
    case RESULT_ROLE: return finding.value == role;
    case RESULT_GROUP: return finding.value == mafia_roles[fooled ? ROLE_FRAMER : role].group;
    case RESULT_VISITORS:
        return finding.seats == (callers_at(evidence->step, target) & ~seat_bit(seat));
    default: return (finding.result == RESULT_SUSPICIOUS) == looks_suspicious(evidence, target);
    }
}

static bool check_results(const Evidence *evidence, Violation *violation) {
    const MafiaNight *night = evidence->step->night;
    FOR_EACH_BIT (seat, night->is.informed) {
        if (!is_true_finding(evidence, seat, night->findings[seat]))
            return mafia_broken(violation, INVARIANT_RESULTS, seat, "learns something false");
    }
    return true;
}

bool mafia_check_night(const MafiaStep *step, Violation *violation) {
    Evidence evidence = {step, step->before, &step->before->table.setup->options};
    for (int moon = 2; moon <= step->before->table.day; moon += evidence.options->moon_period)
        evidence.full_moon = moon == step->before->table.day;
    FOR_EACH_BIT (seat, step->moves->acting) {
        MafiaAction chosen = step->moves->actions[seat];
        if (chosen.verb == ACT_JAIL || chosen.verb == ACT_EXECUTE)
            evidence.prisoners |= seat_bit(chosen.target);
    }
    FOR_EACH_BIT (seat, step->night->is.active) {
        evidence.received[step->night->actions[seat].target] |= bit(verb_carried_out(step, seat));
    }
    return check_moves(&evidence, violation) && check_jail(&evidence, violation) &&
           check_deaths(&evidence, violation) && check_results(&evidence, violation);
}
