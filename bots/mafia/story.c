/* A liar's false past. It invents each night as a holder of its cover might have spent it: within
 * the role's uses, on players who were alive, and in line with the bodies, the notices that it
 * really got, and what the table has been told. */
#include "bots/mafia/mind.h"

enum { LONGEST_PAST = 5 };

/* The role that the table will take a seat for: the one shown, the one claimed, or a likely one. */
static int apparent_role(const MafiaView *view, int seat) {
    const Board *board = board_of(view);
    const Secrets *secrets = secrets_of(view);
    int32_t chances[MAFIA_ROLES];
    Columns honest = board->survey->all & ~board->survey->liars;
    if (bits_has(board->settled, seat)) return board->known[seat];
    if (bits_has(board->claimed, seat)) return board->claims[seat];
    if (bits_has(secrets->narrowed, seat) && secrets->may_be[seat] & honest)
        honest &= secrets->may_be[seat];
    for (int column = 0; column < board->survey->width; column++)
        chances[column] = bits_has(honest, column) ? board->beliefs[column].at[seat] + 1 : 0;
    int column = rng_weighted(&mind_of(view)->rng, chances, board->survey->width);
    return board->survey->roles[column < 0 ? 0 : column];
}

static bool seems_suspicious(const MafiaView *view, int seat) {
    const Board *board = board_of(view);
    return bits_has(board->settled, seat) &&
           cast_of(view)->roles[board->known[seat]].seems == SEEMS_SUSPICIOUS;
}

/* Those who have said that they visited `host` that night; or with a `guest`, whom that one did. */
static Seats told_visits(const MafiaView *view, int night, int host, int guest) {
    const NightNotes *notes = board_notes(board_of(view), night);
    Seats seats = 0;
    FOR_EACH_BIT (actor, notes ? notes->acted & ~seat_bit(view->seat) : 0) {
        if (!cast_of(view)->abilities[notes->abilities[actor]].visits) continue;
        if (notes->targets[actor] == host) seats |= seat_bit((int)actor);
        if (actor == guest) seats |= seat_bit(notes->targets[actor]);
    }
    return seats;
}

/* By its own side's attack, or by the player's word. */
static bool knows_of_an_attack(const MafiaView *view, int seat, int night) {
    const Secrets *secrets = secrets_of(view);
    const NightNotes *notes = board_notes(board_of(view), night);
    return (bits_has(secrets->armoured, seat) && secrets->attacked_on[seat] == night) ||
           (notes && bits_has(notes->told[NOTICE_HEALED] | notes->told[NOTICE_SURVIVED], seat));
}

static void invent_result(const MafiaView *view, const MafiaAbility *ability, MafiaClaim *report) {
    const Mind *mind = mind_of(view);
    int8_t target = report->target;
    if (ability->does & EFFECT(CHECK)) {
        report->result = seems_suspicious(view, target) ? RESULT_SUSPICIOUS : RESULT_NOT_SUSPICIOUS;
    } else if (ability->does & (EFFECT(GROUP) | EFFECT(UNMASK))) {
        int role = apparent_role(view, target);
        report->result = ability->does & EFFECT(GROUP) ? RESULT_GROUP : RESULT_ROLE;
        report->value =
            (uint8_t)(report->result == RESULT_GROUP ? cast_of(view)->roles[role].group : role);
    } else if (ability->does & (EFFECT(WATCH) | EFFECT(TRACK))) {
        bool watches = ability->does & EFFECT(WATCH);
        report->result = watches ? RESULT_VISITORS : RESULT_VISITED;
        report->seats =
            told_visits(view, report->night, watches ? target : NOBODY, watches ? NOBODY : target);
    } else if (ability->does & EFFECT(COMPARE) && mind->invented_last != NOBODY) {
        report->result =
            seems_suspicious(view, target) == seems_suspicious(view, mind->invented_last)
                ? RESULT_SAME
                : RESULT_DIFFERENT;
        report->seats = seat_bit(mind->invented_last);
    } else if (ability->does & EFFECT(HEAL) && knows_of_an_attack(view, target, report->night)) {
        report->result = RESULT_PATIENT_ATTACKED;
    }
}

/* It names nobody who died that night, whose protection or visitors it would have to explain,
 * unless the body shows the result. It names no known prisoner. Nor has it watched a door at which
 * its side struck, or learned the role or the steps of a partner, whose own story might differ. */
static Seats plausible_targets(const MafiaView *view, const MafiaAbility *ability, int night) {
    const Mind *mind = mind_of(view);
    if (ability->aim == AIM_DEAD)
        return view->table->everyone & ~mafia_alive_on(view->table, night) &
               ~mind->invented_targets;
    Seats targets = mafia_alive_on(view->table, night) & ~seat_bit(view->seat) &
                    ~mafia_beyond_help(view->table, ability);
    Seats easy_to_tell = ability->does & (EFFECT(CHECK) | EFFECT(GROUP) | EFFECT(UNMASK))
                             ? board_of(view)->settled
                             : 0;
    FOR_EACH_BIT (seat, targets & ~view->table->alive & ~easy_to_tell)
        if (died_on(view->table, (int)seat, night)) targets &= ~seat_bit((int)seat);
    const NightNotes *notes = board_notes(board_of(view), night);
    FOR_EACH_BIT (actor, notes ? notes->acted : 0)
        if (cast_of(view)->abilities[notes->abilities[actor]].does & EFFECT(JAIL))
            targets &= ~seat_bit(notes->targets[actor]);
    if (ability->does & EFFECT(WATCH)) targets &= ~secrets_of(view)->armoured;
    if (ability->does & (EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(TRACK)))
        targets &= ~mafia_friends(view) | board_of(view)->settled;
    if (!ability->repeats && mind->invented_last != NOBODY)
        targets &= ~seat_bit(mind->invented_last);
    return ability->does & (EFFECTS_THAT_LEARN | EFFECT(TRAP)) & ~EFFECT(WATCH)
               ? targets & ~mind->invented_targets
               : targets;
}

/* What comes unasked: a vision of any three, or the Mafia's visit to last night's victim. */
static void invent_sight(const MafiaView *view, const MafiaAbility *ability, int night) {
    Mind *mind = mind_of(view);
    const MafiaTable *table = view->table;
    MafiaClaim report = mafia_report(night, ability_number(cast_of(view), ability), NOBODY);
    Seats others =
              plausible_targets(view, ability, night) | (mind->invented_targets & table->alive),
          unsettled = others & ~board_of(view)->settled;
    bool is_a_pair = table->setup->options.psychic == PSYCHIC_LOOSE && night % 2 == 0;
    report.result = ability->does & EFFECT(SPY) ? RESULT_SPIED : RESULT_VISION;
    if (report.result == RESULT_SPIED && survey_of(view)->mafia)
        report.target = (int8_t)mafia_team_victim(board_of(view), night);
    if (report.target != NOBODY) report.seats = seat_bit(report.target);
    if (report.result == RESULT_VISION && bits_count(unsettled) < 3) return;
    for (int seen = is_a_pair; report.result == RESULT_VISION && seen < 3; seen++)
        report.seats |= seat_bit(rng_pick(&mind->rng, unsettled & ~report.seats));
    mafia_write_in_diary(mind, report);
}

/* Deeds that would have left a body or a notice behind are not claimed, but for a block. */
static bool can_be_invented(const MafiaAbility *ability) {
    const Effects traceless =
        EFFECTS_THAT_LEARN | EFFECTS_THAT_PROTECT | EFFECT(BLOCK) | EFFECT(VEST) | EFFECT(SEANCE);
    return ability->when == WHEN_CHOSEN && (ability->aim <= AIM_DEAD || ability->aim == AIM_SELF) &&
           !(ability->does & ~traceless) && ability->needs == NEEDS_NOTHING;
}

/* Where witnesses have said that this liar went that night. */
static Seats doors_seen_at(const MafiaView *view, int night) {
    const NightNotes *notes = board_notes(board_of(view), night);
    Seats doors = 0;
    FOR_EACH_BIT (witness, notes ? notes->watched : 0)
        doors |= (Seats)bits_has(notes->sights[witness], view->seat) << notes->targets[witness];
    FOR_EACH_BIT (witness, notes ? notes->tracked : 0)
        doors |= notes->targets[witness] == view->seat ? notes->sights[witness] : 0;
    return doors;
}

/* Those to whom protectors were less likely to go than by chance. */
static Seats quiet_doors(const Dusk *dusk, Seats targets) {
    FOR_EACH_BIT (seat, targets)
        if (dusk->wards.at[seat] * dusk->living > SURE) targets &= ~seat_bit((int)seat);
    return targets;
}

/* As an honest protector would have chosen that night. */
static int draw_ward(Rng *rng, const Dusk *dusk, Seats targets) {
    int32_t chances[MAFIA_SEATS] = {0};
    FOR_EACH_BIT (seat, targets) chances[seat] = dusk->wards.at[seat] + 1;
    return rng_weighted(rng, chances, MAFIA_SEATS);
}

/* No witness can deny the door that it really went to. Otherwise a result that names a role is
 * safest of a player whose role it knows, a block of the dead, and a watch of a quiet door. */
static int invent_target(const MafiaView *view, const MafiaAbility *ability, int night,
                         Seats targets) {
    const Board *board = board_of(view);
    const Dusk *dusk = board_dusk(board, night);
    Rng *rng = &mind_of(view)->rng;
    TrueNight truth = true_night(mind_of(view), night);
    bool has_done_it = cast_of(view)->abilities[truth.ability].does & ability->does;
    if (truth.target != NOBODY && bits_has(targets, truth.target) &&
        !mafia_is_sabotage(board, ability, night, truth.target) &&
        (has_done_it || rng_chance(rng, temper_of(view)->own_steps)))
        return truth.target;
    if (dusk && ability->does & EFFECTS_THAT_PROTECT && !(ability->does & EFFECT(BLOCK)))
        return draw_ward(rng, dusk, targets);
    Seats safe = ability->does & (EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(TRACK))
                     ? board->settled | board->claimed | secrets_of(view)->narrowed
                 : ability->does & EFFECT(BLOCK)         ? ~view->table->alive
                 : dusk && ability->does & EFFECT(WATCH) ? quiet_doors(dusk, targets)
                                                         : 0;
    bool is_careful = rng_chance(rng, temper_of(view)->care);
    return rng_pick(rng, is_careful && targets & safe ? targets & safe : targets);
}

static void write_down(Mind *mind, const MafiaAbility *ability, MafiaClaim report) {
    mind->invented_uses[ability->index] += ability->uses != UNLIMITED;
    mind->invented_last = report.target;
    mind->invented_targets |= report.target == NOBODY ? 0 : seat_bit(report.target);
    mafia_write_in_diary(mind, report);
}

/* False if there was nobody to name. */
static bool invent_deed(const MafiaView *view, const MafiaAbility *ability, int night) {
    MafiaClaim report = mafia_report(night, ability_number(cast_of(view), ability), NOBODY);
    if (ability->aim != AIM_SELF) {
        Seats targets = plausible_targets(view, ability, night);
        if (!targets) return false;
        Seats seen_at = targets & doors_seen_at(view, night);
        report.target = (int8_t)invent_target(view, ability, night, seen_at ? seen_at : targets);
        invent_result(view, ability, &report);
    }
    write_down(mind_of(view), ability, report);
    return true;
}

static void invent_hit(const MafiaView *view, int night, int victim) {
    const Survey *survey = survey_of(view);
    const MafiaAbility *ability = mafia_accusing_ability(view, mind_of(view)->story, night);
    MafiaClaim report = mafia_report(night, ability_number(survey->cast, ability), victim);
    int body = mafia_team_victim(board_of(view), night);
    if (ability->does & EFFECT(CHECK)) {
        report.result = RESULT_SUSPICIOUS;
    } else if (ability->does & EFFECT(UNMASK)) {
        Columns hostile = survey->hostile & mafia_roles_left(board_of(view));
        report.result = RESULT_ROLE;
        report.value =
            survey->roles[rng_pick(&mind_of(view)->rng, hostile ? hostile : survey->all)];
    } else if (ability->does & EFFECT(TRACK)) {
        report.result = RESULT_VISITED;
        report.seats = seat_bit(body);
    } else {
        report.target = (int8_t)body;
        report.result = RESULT_VISITORS;
        report.seats = seat_bit(victim) | told_visits(view, night, body, NOBODY);
    }
    write_down(mind_of(view), ability, report);
}

/* The notices that it really got that night and that its cover could have got. */
static unsigned shareable_notices(const MafiaView *view, int night) {
    const Mind *mind = mind_of(view);
    Effects immune = cast_of(view)->roles[mind->story].immune;
    unsigned hidden = 1U << NOTICE_BLACKMAILED | 1U << NOTICE_SURVIVED |
                      (unsigned)bits_has(immune, DOES_BLOCK) << NOTICE_BLOCKED |
                      (unsigned)bits_has(immune, DOES_CONTROL) << NOTICE_CONTROLLED;
    return true_night(mind, night).notices & ~hidden;
}

static bool was_stopped(const MafiaView *view, int night) {
    return shareable_notices(view, night) &
           (1U << NOTICE_JAILED | 1U << NOTICE_BLOCKED | 1U << NOTICE_CONTROLLED);
}

/* `kept` is an ability of which one use is kept back for a hit on a later night, or null. */
static void invent_night(const MafiaView *view, int night, int victim, const MafiaAbility *kept) {
    Mind *mind = mind_of(view);
    bool has_acted = victim != NOBODY, is_stopped = was_stopped(view, night);
    if (victim != NOBODY) invent_hit(view, night, victim);
    FOR_EACH_ABILITY (ability, cast_of(view), mind->story) {
        bool has_uses = ability->uses == UNLIMITED ||
                        mind->invented_uses[ability->index] + (ability == kept) < ability->uses;
        if (is_stopped || !has_uses || !ability_is_due(ability, night)) continue;
        if (ability->does & EFFECTS_SENSING) invent_sight(view, ability, night);
        if (!has_acted && can_be_invented(ability)) has_acted = invent_deed(view, ability, night);
    }
    mafia_write_notices(mind, night, shareable_notices(view, night));
}

/* The ability by which its story so far lets it accuse `victim` of last night, or null. */
static const MafiaAbility *means_to_accuse(const MafiaView *view, int victim) {
    const Mind *mind = mind_of(view);
    int night = view->table->day - 1;
    const MafiaAbility *ability = mafia_accusing_ability(view, mind->story, night);
    if (!ability || mind->invented_to >= night || bits_has(mind->invented_targets, victim) ||
        was_stopped(view, night) || !bits_has(mafia_alive_on(view->table, night), victim))
        return NULL;
    return mind->invented_uses[ability->index] < ability->uses ? ability : NULL;
}

bool mafia_invent(const MafiaView *view, int victim) {
    Mind *mind = mind_of(view);
    int last = view->table->day - 1, former = mind->story;
    if (mind->story == NO_ROLE) mind->story = (uint8_t)mafia_choose_cover(view, victim != NOBODY);
    if (mind->story == NO_ROLE) return false;
    const MafiaAbility *means = victim == NOBODY ? NULL : means_to_accuse(view, victim);
    if (victim != NOBODY && !means) {
        mind->story = (uint8_t)former;
        return false;
    }
    secrets_of(view)->covers |= mafia_column(survey_of(view), mind->story);
    if (victim != NOBODY) mind->invented_targets |= seat_bit(victim);
    if (mind->invented_to < last - LONGEST_PAST) mind->invented_to = last - LONGEST_PAST;
    while (mind->invented_to < last) {
        bool is_last = ++mind->invented_to == last;
        invent_night(view, mind->invented_to, is_last ? victim : NOBODY, means);
    }
    return true;
}

/* The forged will keeps the victim's role, and if that role checks, it accuses an outsider. */
int mafia_forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    int role = apparent_role(view, victim), night = view->table->day - 1;
    Seats outsiders =
        view->table->alive & ~mafia_friends(view) & ~board_of(view)->settled & ~seat_bit(victim);
    claims[0] = plain_claim(CLAIM_ROLE, NOBODY, role);
    const MafiaAbility *check = night < 1 ? NULL : mafia_accusing_ability(view, role, night);
    if (!outsiders || !check || !(check->does & EFFECT(CHECK)) ||
        bits_has(board_of(view)->claimed, victim))
        return 1;
    claims[1] = mafia_report(night, ability_number(cast_of(view), check),
                             rng_pick(&mind_of(view)->rng, outsiders));
    claims[1].result = RESULT_SUSPICIOUS;
    return 2;
}
