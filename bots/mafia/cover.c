/* A liar's false past. It takes one cover, and invents each night as a holder of that role might
 * have spent it: within the role's uses, on players who were alive, and in line with the bodies,
 * the notices that it really got, and what the table has been told. */
#include "bots/mafia/mind.h"

enum { LONGEST_PAST = 5 };

static bool can_accuse(const MafiaCast *cast, int role, int night) {
    const MafiaAbility *ability = role_ability(cast, role, EFFECT(CHECK));
    return ability && ability->when == WHEN_CHOSEN && ability->uses &&
           ability_is_due(ability, night);
}

static int pick_column(Rng *rng, const int32_t *chances, int width) {
    int total = 0, column = 0;
    for (int i = 0; i < width; i++) total += chances[i];
    if (!total) return NO_COLUMN;
    for (int lot = rng_below(rng, total); (lot -= chances[column]) >= 0;) column++;
    return column;
}

/* One who wants to be lynched may ignore whether the list has room. */
static int choose_cover(const MafiaView *view, bool must_accuse) {
    const Survey *survey = survey_of(view);
    Mind *mind = mind_of(view);
    int32_t chances[MAFIA_ROLES];
    bool clowns =
        role_of(view)->goal == GOAL_LYNCHED && rng_chance(&mind->rng, temper_of(view)->clowning);
    mafia_cover_chances(board_of(view), temper_of(view), view->seat, chances);
    for (int column = 0; column < survey->width; column++) {
        int role = survey->roles[column];
        bool is_crowded = bits_has(secrets_of(view)->covers, role) && chances[column] < SURE / 3;
        if (clowns) chances[column] = survey->cover_kind[column] != COVER_NONE;
        if (is_crowded) chances[column] /= 8;
        if (must_accuse && !can_accuse(survey->cast, role, view->table->day - 1))
            chances[column] = 0;
    }
    int column = pick_column(&mind->rng, chances, survey->width);
    if (column != NO_COLUMN) return survey->roles[column];
    Columns honest = survey->all & ~survey->liars;
    return must_accuse || !honest ? NO_ROLE : survey->roles[rng_pick(&mind->rng, honest)];
}

/* The role that the table will take a seat for: the one shown, the one claimed, or a likely one. */
static int apparent_role(const MafiaView *view, int seat) {
    const Board *board = board_of(view);
    int32_t chances[MAFIA_ROLES];
    if (bits_has(board->settled, seat)) return board->known[seat];
    if (bits_has(board->claimed, seat)) return board->claims[seat];
    for (int column = 0; column < board->survey->width; column++)
        chances[column] = bits_has(board->survey->liars, column)
                              ? 0
                              : mafia_own_chance(view, seat, bit(column)) + 1;
    int column = pick_column(&mind_of(view)->rng, chances, board->survey->width);
    return board->survey->roles[column == NO_COLUMN ? 0 : column];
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
    }
}

/* It names nobody who died that night, whose protection or visitors it would have to explain. */
static Seats plausible_targets(const MafiaView *view, const MafiaAbility *ability, int night) {
    const Mind *mind = mind_of(view);
    Seats targets = mafia_alive_on(view->table, night) & ~seat_bit(view->seat);
    FOR_EACH_BIT (seat, targets & ~view->table->alive)
        if (died_on(view->table, (int)seat, night)) targets &= ~seat_bit((int)seat);
    if (!ability->repeats && mind->invented_last != NOBODY)
        targets &= ~seat_bit(mind->invented_last);
    return ability->does & (EFFECTS_THAT_LEARN | EFFECT(TRAP)) & ~EFFECT(WATCH)
               ? targets & ~mind->invented_targets
               : targets;
}

/* The one in a vision who is not Town is left for the table to guess among outsiders. */
static void invent_sight(const MafiaView *view, const MafiaAbility *ability, int night) {
    Mind *mind = mind_of(view);
    const MafiaTable *table = view->table;
    MafiaClaim report = mafia_report(night, ability_number(cast_of(view), ability), NOBODY);
    Seats others =
              plausible_targets(view, ability, night) | (mind->invented_targets & table->alive),
          unsettled = others & ~board_of(view)->settled;
    bool is_a_pair = table->setup->options.psychic == PSYCHIC_LOOSE && night % 2 == 0;
    report.result = ability->does & EFFECT(SPY) ? RESULT_SPIED : RESULT_VISION;
    FOR_EACH_BIT (seat, report.result == RESULT_SPIED ? table->everyone & ~table->alive : 0)
        if (died_on(table, (int)seat, night) &&
            table->bodies[seat].causes & survey_of(view)->team_causes &&
            cast_of(view)->sides[SIDE_MAFIA].is_team)
            report.target = (int8_t)seat;
    if (report.target != NOBODY) report.seats = seat_bit(report.target);
    if (report.result == RESULT_VISION && bits_count(unsettled) < 3) return;
    for (int seen = is_a_pair; report.result == RESULT_VISION && seen < 3; seen++)
        report.seats |= seat_bit(rng_pick(&mind->rng, unsettled & ~report.seats));
    mafia_write_in_diary(mind, report);
}

/* Deeds that leave a body or another player's notice behind are not claimed. */
static bool can_be_invented(const MafiaAbility *ability) {
    const Effects traceless = EFFECTS_THAT_LEARN | EFFECTS_THAT_PROTECT | EFFECT(BLOCK);
    return ability->when == WHEN_CHOSEN && ability->aim <= AIM_OUTSIDER &&
           !(ability->does & ~traceless) && ability->needs == NEEDS_NOTHING;
}

static void invent_deed(const MafiaView *view, const MafiaAbility *ability, int night, int victim) {
    Mind *mind = mind_of(view);
    Seats targets = plausible_targets(view, ability, night);
    if (victim == NOBODY && !targets) return;
    MafiaClaim report = mafia_report(night, ability_number(cast_of(view), ability),
                                     victim != NOBODY ? victim : rng_pick(&mind->rng, targets));
    if (victim != NOBODY)
        report.result = RESULT_SUSPICIOUS;
    else
        invent_result(view, ability, &report);
    mind->invented_uses++;
    mind->invented_last = report.target;
    mind->invented_targets |= seat_bit(report.target);
    mafia_write_in_diary(mind, report);
}

/* The notices that it really got that night and that its cover could have got. */
static unsigned shareable_notices(const MafiaView *view, int night) {
    const Mind *mind = mind_of(view);
    Effects immune = cast_of(view)->roles[mind->story].immune;
    unsigned hidden = 1U << NOTICE_BLACKMAILED | 1U << NOTICE_SURVIVED |
                      (unsigned)bits_has(immune, DOES_BLOCK) << NOTICE_BLOCKED |
                      (unsigned)bits_has(immune, DOES_CONTROL) << NOTICE_CONTROLLED;
    return mind->noticed_on[night % NIGHTS_KEPT] == night
               ? mind->notices[night % NIGHTS_KEPT] & ~hidden
               : 0;
}

static bool was_stopped(const MafiaView *view, int night) {
    return shareable_notices(view, night) &
           (1U << NOTICE_JAILED | 1U << NOTICE_BLOCKED | 1U << NOTICE_CONTROLLED);
}

/* `reserved` uses are kept back for an accusation on a later night. */
static void invent_night(const MafiaView *view, int night, int victim, int reserved) {
    Mind *mind = mind_of(view);
    bool has_acted = false;
    FOR_EACH_ABILITY (ability, cast_of(view), mind->story) {
        bool has_uses =
            ability->uses == UNLIMITED || mind->invented_uses + reserved < ability->uses;
        if (was_stopped(view, night) || !ability_is_due(ability, night)) continue;
        if (ability->does & (EFFECT(SPY) | EFFECT(VISION))) invent_sight(view, ability, night);
        if (has_acted || !has_uses || !can_be_invented(ability) ||
            (victim != NOBODY && !(ability->does & EFFECT(CHECK))))
            continue;
        invent_deed(view, ability, night, victim);
        has_acted = true;
    }
    FOR_EACH_BIT (notice, shareable_notices(view, night))
        mafia_write_in_diary(mind,
                             (MafiaClaim){CLAIM_NOTICE, .target = NOBODY, .second = NOBODY,
                                          .value = (uint8_t)notice, .night = (uint16_t)night});
}

static bool may_accuse(const MafiaView *view, int victim) {
    const Mind *mind = mind_of(view);
    int night = view->table->day - 1;
    if (mind->invented_to >= night || bits_has(mind->invented_targets, victim) ||
        !can_accuse(cast_of(view), mind->story, night) || was_stopped(view, night))
        return false;
    return mind->invented_uses < role_ability(cast_of(view), mind->story, EFFECT(CHECK))->uses;
}

bool mafia_invent(const MafiaView *view, int victim) {
    Mind *mind = mind_of(view);
    int last = view->table->day - 1, former = mind->story;
    if (mind->story == NO_ROLE) mind->story = (uint8_t)choose_cover(view, victim != NOBODY);
    if (mind->story == NO_ROLE || (victim != NOBODY && !may_accuse(view, victim))) {
        mind->story = (uint8_t)former;
        return false;
    }
    secrets_of(view)->covers |= bit(mind->story);
    if (victim != NOBODY) mind->invented_targets |= seat_bit(victim);
    if (mind->invented_to < last - LONGEST_PAST) mind->invented_to = last - LONGEST_PAST;
    while (mind->invented_to < last) {
        bool is_last = ++mind->invented_to == last;
        invent_night(view, mind->invented_to, is_last ? victim : NOBODY,
                     !is_last && victim != NOBODY);
    }
    return true;
}

/* The forged will keeps the victim's role, and if that role checks, it accuses an outsider. */
int mafia_forge(const MafiaView *view, int victim, MafiaClaim *claims) {
    int role = apparent_role(view, victim), night = view->table->day - 1;
    Seats outsiders =
        view->table->alive & ~mafia_friends(view) & ~board_of(view)->settled & ~seat_bit(victim);
    claims[0] =
        (MafiaClaim){CLAIM_ROLE, .target = NOBODY, .second = NOBODY, .value = (uint8_t)role};
    if (!outsiders || night < 1 || !can_accuse(cast_of(view), role, night) ||
        bits_has(board_of(view)->claimed, victim))
        return 1;
    claims[1] = mafia_report(
        night, ability_number(cast_of(view), role_ability(cast_of(view), role, EFFECT(CHECK))),
        rng_pick(&mind_of(view)->rng, outsiders));
    claims[1].result = RESULT_SUSPICIOUS;
    return 2;
}
