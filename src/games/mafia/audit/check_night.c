/* Invariants of a night: its moves, attacks, deaths and results. They take from the rules where
 * each action ended up and which attacks were listed, and work out the rest from the definitions.
 */
#include "games/mafia/audit/audit.h"

/* What the actions that went through did to each seat. */
typedef struct Evidence {
    const MafiaStep *step;
    const MafiaNight *night;
    const MafiaState *dusk;
    const MafiaOptions *options;
    const MafiaCast *cast;
    Seats prisoners;
} Evidence;

static bool falls_on(const MafiaAbility *ability, int night) {
    if (ability->nights) return night < 64 && ability->nights >> night & 1;
    return night >= ability->first_night &&
           night % ability->period == ability->first_night % ability->period;
}

static bool check_move(const Evidence *evidence, int hand, Violation *violation) {
    int seat = hand % MAFIA_SEATS, target = mafia_target(evidence->night, hand);
    const MafiaAbility *chosen = &evidence->cast->abilities[evidence->night->chosen[hand]];
    const MafiaAbility *used = &evidence->cast->abilities[evidence->night->actions[hand].ability];
    bool haunts = chosen->when == WHEN_NIGHT_AFTER_LYNCH;
    if (haunts ? evidence->dusk->haunter != seat : !audit_alive(evidence->dusk, seat))
        return mafia_broken(violation, INVARIANT_MOVES, seat,
                            "acts though dead, or haunts unlynched");
    if (chosen->role != audit_role(evidence->dusk, seat) ||
        (chosen->when != WHEN_CHOSEN && !haunts) ||
        (used != chosen && !(chosen->does & EFFECT(BORROW))) ||
        !evidence->dusk->selves[seat].uses[chosen->index] ||
        !falls_on(chosen, evidence->dusk->table.day) ||
        (hand >= MAFIA_SEATS) != bits_has(chosen->does, DOES_TEAM_KILL))
        return mafia_broken(violation, INVARIANT_MOVES, seat,
                            "takes an action that is not theirs tonight");
    if (audit_alive(evidence->dusk, target) == (used->aim == AIM_DEAD))
        return mafia_broken(violation, INVARIANT_MOVES, seat, "mistakes the living for the dead");
    return true;
}

static bool check_moves(const Evidence *evidence, Violation *violation) {
    const MafiaOptions *options = evidence->options;
    int kills[MAFIA_SIDES] = {0}, members[MAFIA_SIDES] = {0};
    FOR_EACH_BIT (seat, evidence->dusk->table.alive)
        members[audit_row(evidence->dusk, (int)seat)->side]++;
    FOR_EACH_BIT (hand, evidence->night->is.active) {
        int seat = (int)hand % MAFIA_SEATS, side = audit_row(evidence->dusk, seat)->side;
        int most = options->second_kill_at && members[side] >= options->second_kill_at ? 2 : 1;
        if (!check_move(evidence, (int)hand, violation)) return false;
        if (hand < MAFIA_SEATS) continue;
        if (++kills[side] > most || !options->team_kill_from ||
            evidence->dusk->table.day < options->team_kill_from)
            return mafia_broken(violation, INVARIANT_MOVES, seat,
                                "makes an attack too many for the team");
    }
    return true;
}

static bool check_jail(const Evidence *evidence, Violation *violation) {
    const MafiaNight *night = evidence->night;
    FOR_EACH_BIT (prisoner, evidence->prisoners) {
        bool visits = false, is_reached = night->visitors[prisoner];
        FOR_EACH_SEAT (host, evidence->step)
            visits |= bits_has(night->visitors[host], (int)prisoner);
        FOR_EACH_BIT (hand, night->is.active)
            is_reached |= mafia_target(night, hand) == prisoner && !night->abilities[hand]->remote;
        if (visits || bits_has(night->is.active, (int)prisoner) ||
            bits_has(night->is.active, MAFIA_SEATS + (int)prisoner))
            return mafia_broken(violation, INVARIANT_JAIL, (int)prisoner, "acts from jail");
        if (is_reached)
            return mafia_broken(violation, INVARIANT_JAIL, (int)prisoner, "is reached in jail");
    }
    return true;
}

static bool check_attack(const Evidence *evidence, MafiaAttack attack, Violation *violation) {
    const MafiaAbility *ability = &evidence->cast->abilities[attack.ability];
    int8_t by = attack.attacker;
    int level = attack.cause == CAUSE_GUILT ? 4 : 2;
    bool armed = attack.cause == CAUSE_GUILT || attack.cause == CAUSE_GUARDING;
    if (by != NOBODY) {
        int grown = ability->level +
                    (ability->grows && !ability->delay ? evidence->dusk->selves[by].kills : 0);
        level = grown > 3 && ability->level < 4 ? 3 : ability->level == 4 ? 4 : grown;
        armed = attack.cause == ability->cause &&
                ability->does & (EFFECT(ATTACK) | EFFECT(GUARD) | EFFECT(TRAP) | EFFECT(CRUSADE)) &&
                (ability->role == audit_role(evidence->dusk, by) || ability->delay ||
                 audit_row(evidence->dusk, by)->does & EFFECT(BORROW));
    }
    if (!armed || attack.level != level)
        return mafia_broken(violation, INVARIANT_ATTACKS, by,
                            "makes an attack of the wrong kind or level");
    if (attack.victims & ~evidence->dusk->table.alive)
        return mafia_broken(violation, INVARIANT_ONCE, by, "attacks somebody already dead");
    bool may_strike_out =
        ability->does & EFFECT(TRAP) || ability->when == WHEN_JAILED || ability->delay;
    if (by != NOBODY && bits_has(evidence->prisoners, by) && !may_strike_out)
        return mafia_broken(violation, INVARIANT_JAIL, by, "attacks from jail");
    return true;
}

static int under_immunity(const Evidence *evidence, int level) {
    return level == 3 && evidence->options->immunity == IMMUNITY_BASIC ? 1 : level;
}

/* The best protection of this kind that went through to a seat, or 0. */
static int received(const Evidence *evidence, int seat, MafiaEffect effect) {
    const MafiaNight *night = evidence->night;
    int best = 0;
    FOR_EACH_BIT (hand, audit_immune(evidence->dusk, seat, effect)
                            ? 0
                            : night->is.active & night->doing[effect]) {
        int level = night->abilities[hand]->protection;
        if (effect == DOES_VEST || effect == DOES_ALERT) level = under_immunity(evidence, level);
        if (mafia_target(night, hand) == seat && level > best) best = level;
    }
    return best;
}

static bool has_its_need(const Evidence *evidence, int seat, const MafiaAbility *ability) {
    const MafiaState *dusk = evidence->dusk;
    if (ability->needs == NEEDS_ALL_MARKED) return mafia_has_marked_all(dusk, seat);
    FOR_EACH_BIT (other, ability->needs == NEEDS_LAST ? dusk->table.alive & ~seat_bit(seat) : 0)
        if (audit_row(dusk, (int)other)->side == audit_row(dusk, seat)->side) return false;
    return true;
}

/* The first of its vests that holds tonight unasked, or 0. */
static int armour(const Evidence *evidence, int seat) {
    FOR_EACH_ABILITY (ability, evidence->cast, audit_role(evidence->dusk, seat))
        if (ability->when == WHEN_ALWAYS && ability->does & EFFECT(VEST) &&
            falls_on(ability, evidence->dusk->table.day) && has_its_need(evidence, seat, ability))
            return under_immunity(evidence, ability->protection);
    return 0;
}

static bool withstands(const Evidence *evidence, int seat, MafiaAttack attack) {
    const int own[] = {under_immunity(evidence, audit_row(evidence->dusk, seat)->defence),
                       received(evidence, seat, DOES_VEST), received(evidence, seat, DOES_ALERT),
                       armour(evidence, seat)};
    if (attack.cause == CAUSE_GUILT) return false;
    for (int i = 0; i < COUNT_OF(own); i++)
        if (own[i] >= attack.level) return true;
    if (audit_immune(evidence->dusk, seat, DOES_ATTACK) ||
        (bits_has(evidence->prisoners, seat) && attack.level <= 3))
        return true;
    return received(evidence, seat, DOES_SHIELD) >= attack.level ||
           (received(evidence, seat, DOES_HEAL) >= attack.level &&
            !evidence->cast->abilities[attack.ability].pierces);
}

static bool changes_instead(const Evidence *evidence, MafiaAttack attack, int victim) {
    const MafiaAbility *ability = &evidence->cast->abilities[attack.ability];
    const MafiaRole *row = audit_row(evidence->dusk, victim);
    if (attack.attacker == NOBODY || evidence->dusk->selves[victim].lives > 1) return false;
    int side = audit_row(evidence->dusk, attack.attacker)->side, members = 0;
    FOR_EACH_BIT (seat, evidence->dusk->table.alive)
        members += audit_row(evidence->dusk, (int)seat)->side == side;
    int hand = attack.attacker + (ability->does & EFFECT(TEAM_KILL) ? MAFIA_SEATS : 0);
    bool is_bitten = ability->does & EFFECT(CONVERT) && ability->does & EFFECT(ATTACK) &&
                     bits_has(evidence->night->is.active, hand) &&
                     evidence->night->abilities[hand] == ability &&
                     mafia_target(evidence->night, hand) == victim;
    if (is_bitten && members < ability->most && row->side != side &&
        (row->side == SIDE_TOWN || row->side == SIDE_NONE))
        return true;
    return row->change.when == CHANGE_ATTACKED &&
           evidence->cast->roles[row->change.role].side == side;
}

/* Adds to `due` the causes for which each seat must die, unless it has a life to spare. */
static void sentence(const Evidence *evidence, MafiaAttack attack, uint64_t *due, Seats *doomed) {
    FOR_EACH_BIT (victim, attack.victims) {
        if (withstands(evidence, (int)victim, attack) ||
            changes_instead(evidence, attack, (int)victim))
            continue;
        due[victim] |= bit(attack.cause);
        if (attack.level == 4 || evidence->dusk->selves[victim].lives == 1)
            *doomed |= seat_bit((int)victim);
    }
}

static Seats killers_of_town(const Evidence *evidence, Seats doomed) {
    Seats guilty = 0;
    for (int i = 0; i < evidence->night->is.attack_count; i++) {
        MafiaAttack attack = evidence->night->attacks[i];
        const MafiaAbility *ability = &evidence->cast->abilities[attack.ability];
        if (ability->remorse != REMORSE_DIES ||
            ability->role != audit_role(evidence->dusk, attack.attacker))
            continue;
        FOR_EACH_BIT (victim, attack.victims & doomed)
            if (audit_row(evidence->dusk, (int)victim)->side == SIDE_TOWN &&
                !withstands(evidence, (int)victim, attack) &&
                !changes_instead(evidence, attack, (int)victim))
                guilty |= seat_bit(attack.attacker);
    }
    return evidence->options->guilt == GUILT_DAWN ? guilty : 0;
}

static bool check_deaths(const Evidence *evidence, Violation *violation) {
    const MafiaStep *step = evidence->step;
    uint64_t due[MAFIA_SEATS] = {0};
    Seats doomed = 0;
    for (int i = 0; i < step->night->is.attack_count; i++) {
        if (!check_attack(evidence, step->night->attacks[i], violation)) return false;
        sentence(evidence, step->night->attacks[i], due, &doomed);
    }
    Seats guilty = killers_of_town(evidence, doomed);
    FOR_EACH_BIT (seat, evidence->dusk->table.alive) {
        uint64_t causes =
            audit_alive(step->after, (int)seat) ? 0 : step->after->table.bodies[seat].causes;
        uint64_t expected = bits_has(doomed, (int)seat)   ? due[seat]
                            : bits_has(guilty, (int)seat) ? bit(CAUSE_GUILT)
                                                          : 0;
        if (causes != expected &&
            (bits_has(doomed, (int)seat) || !audit_dies_in_the_wake(step, (int)seat)))
            return mafia_broken(violation, INVARIANT_DEATHS, (int)seat,
                                "lives or dies against the night's attacks");
    }
    return true;
}

static bool is_true_vision(const Evidence *evidence, int seer, Seats vision) {
    int town = 0, seen = bits_count(vision);
    FOR_EACH_BIT (seat, vision) town += audit_row(evidence->dusk, (int)seat)->side == SIDE_TOWN;
    if (vision & (seat_bit(seer) | evidence->night->is.dying | ~evidence->dusk->table.alive))
        return false;
    if (evidence->options->psychic == PSYCHIC_EXACT) return seen == 3 && town == 2;
    return evidence->dusk->table.day % 2 ? seen == 3 && town < 3 : seen == 2 && town > 0;
}

static bool looks_suspicious(const Evidence *evidence, int seat) {
    int seems = audit_row(evidence->dusk, seat)->seems;
    return seems == SEEMS_SUSPICIOUS ||
           (seems == SEEMS_NOT_SUSPICIOUS && bits_has(evidence->night->is.framed, seat));
}

/* Whether an action took `guest` to the door of `host`. One that an alert made void still did. */
static bool called_on(const MafiaNight *night, int guest, int host) {
    for (int hand = guest; hand < MAFIA_HANDS && guest != host; hand += MAFIA_SEATS) {
        if (!bits_has(night->is.visiting, hand)) continue;
        MafiaAction action = night->actions[hand];
        if (action.target == host ||
            (night->abilities[hand]->does & (EFFECT(SWAP) | EFFECT(LINK)) && action.second == host))
            return night->abilities[hand]->visits;
    }
    return false;
}

static bool is_true_finding(const Evidence *evidence, int seat, MafiaFinding finding) {
    const MafiaAbility *ability = &evidence->cast->abilities[finding.ability];
    int hand = seat + (ability->does & EFFECT(TEAM_KILL) ? MAFIA_SEATS : 0);
    Seats seen = 0;
    if (finding.result >= RESULT_SPIED)
        return finding.result > RESULT_SPIED || !bits_has(evidence->prisoners, seat);
    if (finding.result == RESULT_VISION)
        return !bits_has(evidence->prisoners, seat) &&
               is_true_vision(evidence, seat, finding.seats);
    if (finding.target == NOBODY && !bits_has(evidence->night->is.active, hand)) return false;
    int target = finding.target == NOBODY ? mafia_target(evidence->night, hand) : finding.target;
    bool fooled =
        evidence->options->frame_fools_investigator && bits_has(evidence->night->is.framed, target);
    FOR_EACH_SEAT (other, evidence->step)
        seen |= (Seats)(finding.result == RESULT_VISITED
                            ? called_on(evidence->night, target, (int)other)
                            : other != seat && called_on(evidence->night, (int)other, target))
                << other;
    switch (finding.result) {
    case RESULT_ROLE: return finding.value == audit_role(evidence->dusk, target);
    case RESULT_GROUP:
        return finding.value + 1 == (fooled ? 9 : audit_row(evidence->dusk, target)->group + 1);
    case RESULT_VISITORS: return ability->when != WHEN_CHOSEN || finding.seats == seen;
    case RESULT_VISITED: return finding.seats == seen;
    case RESULT_SAME:
    case RESULT_DIFFERENT:
        return (finding.result == RESULT_SAME) ==
               (looks_suspicious(evidence, target) ==
                bits_has(evidence->dusk->compared_suspicious, seat));
    default: return (finding.result == RESULT_SUSPICIOUS) == looks_suspicious(evidence, target);
    }
}

static bool check_results(const Evidence *evidence, Violation *violation) {
    const MafiaNight *night = evidence->night;
    Seats framed = 0;
    FOR_EACH_BIT (hand, night->is.active & night->doing[DOES_FRAME])
        framed |= night->abilities[hand]->hits == HITS_TARGET ? seat_bit(mafia_target(night, hand))
                                                              : night->is.framed;
    FOR_EACH_SEAT (seat, evidence->step) {
        bool is_framed =
            bits_has(framed, (int)seat) && !audit_immune(evidence->dusk, (int)seat, DOES_FRAME);
        bool is_true = is_framed == bits_has(night->is.framed, (int)seat);
        for (int i = 0; bits_has(night->is.informed, (int)seat) && i < night->finding_counts[seat];
             i++)
            is_true &= is_true_finding(evidence, (int)seat, night->findings[seat][i]);
        if (!is_true)
            return mafia_broken(violation, INVARIANT_RESULTS, (int)seat,
                                "learns something false, or is wrongly framed");
    }
    return true;
}

bool mafia_check_night(const MafiaStep *step, Violation *violation) {
    const MafiaSetup *setup = step->before->table.setup;
    Evidence evidence = {step, step->night, step->before, &setup->options, &setup->cast};
    FOR_EACH_BIT (hand, step->moves->acting) {
        MafiaAction chosen = step->moves->actions[hand];
        const MafiaAbility *ability = &setup->cast.abilities[chosen.ability];
        bool is_unlucky = ability->chance < CERTAIN && bits_has(step->night->is.failed, (int)hand);
        if (ability->does & EFFECT(JAIL) && !is_unlucky &&
            !audit_immune(step->before, chosen.target, DOES_JAIL))
            evidence.prisoners |= seat_bit(chosen.target);
    }
    return check_moves(&evidence, violation) && check_jail(&evidence, violation) &&
           check_deaths(&evidence, violation) && check_results(&evidence, violation);
}
