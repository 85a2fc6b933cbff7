/* A liar's false past. It takes one cover, and invents each night as a holder of that role might
 * have spent it: within the role's uses, on players who were alive, and in line with the bodies,
 * the notices that it really got, and what the table has been told. */
#include "bots/mafia/mind.h"

enum { LONGEST_PAST = 5 };

/* An ability of this role by which it could have caught a player that night, or null. Watching or
 * following catches only a killer at a victim's door. */
static const MafiaAbility *accusing_ability(const MafiaView *view, int role, int night) {
    Effects effects = mafia_team_victim(board_of(view), night) == NOBODY
                          ? EFFECT(CHECK) | EFFECT(UNMASK)
                          : EFFECTS_THAT_ACCUSE;
    const MafiaAbility *ability = role_ability(cast_of(view), role, effects);
    return ability && ability->when == WHEN_CHOSEN && ability->uses &&
                   !(ability->does & ~EFFECTS_THAT_ACCUSE) && ability_is_due(ability, night)
               ? ability
               : NULL;
}

static int pick_column(Rng *rng, const int32_t *chances, int width) {
    int total = 0, column = 0;
    for (int i = 0; i < width; i++) total += chances[i];
    if (!total) return NO_COLUMN;
    for (int lot = rng_below(rng, total); column < width - 1 && (lot -= chances[column]) >= 0;)
        column++;
    return column;
}

/* Returns the change. */
static int scale_appeal(int32_t *appeal, int share) {
    int change = odds_share(*appeal, share) - *appeal;
    *appeal += change;
    return change;
}

/* The table's idea of a liar's taste, and what only the liar knows: a cover of its own group
 * survives an Investigator, and a partner's leaves no room for it. */
static int own_appeals(const MafiaView *view, int32_t *appeals) {
    const Survey *survey = survey_of(view);
    const MafiaTemper *temper = temper_of(view);
    int total = mafia_cover_appeals(board_of(view), temper, view->seat, appeals);
    FOR_EACH_BIT (column, survey->groupmates[view->self->role])
        total += scale_appeal(&appeals[column], temper->own_group);
    FOR_EACH_BIT (column, secrets_of(view)->covers & ~survey->covers[COVER_PLAIN]) {
        bool has_room =
            !bits_has(mafia_rivals_of(board_of(view), survey->roles[column]), (int)column);
        total += scale_appeal(&appeals[column], has_room ? temper->sharing : 0);
    }
    return total;
}

static int choose_cover(const MafiaView *view, bool must_accuse) {
    const Survey *survey = survey_of(view);
    Mind *mind = mind_of(view);
    int32_t appeals[MAFIA_ROLES];
    own_appeals(view, appeals);
    FOR_EACH_BIT (column, must_accuse ? survey->all : 0)
        if (!bits_has(survey->accusers, (int)column) ||
            mafia_headcount(board_of(view), bit((int)column)) <
                odds_share(SURE, temper_of(view)->plausible) ||
            !accusing_ability(view, survey->roles[column], view->table->day - 1))
            appeals[column] = 0;
    int column = pick_column(&mind->rng, appeals, survey->width);
    if (column != NO_COLUMN) return survey->roles[column];
    Columns honest = survey->all & ~survey->liars, left = honest & mafia_roles_left(board_of(view));
    return must_accuse || !honest ? NO_ROLE
                                  : survey->roles[rng_pick(&mind->rng, left ? left : honest)];
}

/* It comes forward as often as it would have drawn such a cover, times `cover.forward`. */
bool mafia_answer_the_call(const MafiaView *view) {
    const Survey *survey = survey_of(view);
    Columns called = board_of(view)->called;
    Mind *mind = mind_of(view);
    int32_t appeals[MAFIA_ROLES];
    if (!called) return false;
    if (mind->story != NO_ROLE) return mafia_column(survey, mind->story) & called;
    int total = own_appeals(view, appeals);
    int lot = total ? rng_below(&mind->rng, total) : INT32_MAX;
    FOR_EACH_BIT (column, called)
        if ((lot -= odds_share(appeals[column], temper_of(view)->forward)) < 0) {
            mind->story = survey->roles[column];
            return true;
        }
    return false;
}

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
    const Effects traceless =
        EFFECTS_THAT_LEARN | EFFECTS_THAT_PROTECT | EFFECT(BLOCK) | EFFECT(VEST);
    return ability->when == WHEN_CHOSEN &&
           (ability->aim <= AIM_OUTSIDER || ability->aim == AIM_SELF) &&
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

/* A result that names a role is safest of a player whose role it knows, and a block of a partner,
 * who will not deny it, or of the dead, who cannot. */
static int invent_target(const MafiaView *view, const MafiaAbility *ability, Seats targets) {
    const Board *board = board_of(view);
    Seats safe = ability->does & (EFFECT(GROUP) | EFFECT(UNMASK) | EFFECT(TRACK))
                     ? board->settled | board->claimed | secrets_of(view)->narrowed
                 : ability->does & EFFECT(BLOCK) ? ~view->table->alive
                                                 : mafia_friends(view);
    Rng *rng = &mind_of(view)->rng;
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
        report.target = (int8_t)invent_target(view, ability, seen_at ? seen_at : targets);
        invent_result(view, ability, &report);
    }
    write_down(mind_of(view), ability, report);
    return true;
}

static void invent_hit(const MafiaView *view, int night, int victim) {
    const Survey *survey = survey_of(view);
    const MafiaAbility *ability = accusing_ability(view, mind_of(view)->story, night);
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
    return mind->noticed_on[night % NIGHTS_KEPT] == night
               ? mind->notices[night % NIGHTS_KEPT] & ~hidden
               : 0;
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
        if (ability->does & (EFFECT(SPY) | EFFECT(VISION))) invent_sight(view, ability, night);
        if (!has_acted && can_be_invented(ability)) has_acted = invent_deed(view, ability, night);
    }
    FOR_EACH_BIT (notice, shareable_notices(view, night))
        mafia_write_in_diary(mind,
                             (MafiaClaim){CLAIM_NOTICE, .target = NOBODY, .second = NOBODY,
                                          .value = (uint8_t)notice, .night = (uint16_t)night});
}

/* The ability by which its story so far lets it accuse `victim` of last night, or null. */
static const MafiaAbility *means_to_accuse(const MafiaView *view, int victim) {
    const Mind *mind = mind_of(view);
    int night = view->table->day - 1;
    const MafiaAbility *ability = accusing_ability(view, mind->story, night);
    if (!ability || mind->invented_to >= night || bits_has(mind->invented_targets, victim) ||
        was_stopped(view, night) || !bits_has(mafia_alive_on(view->table, night), victim))
        return NULL;
    return mind->invented_uses[ability->index] < ability->uses ? ability : NULL;
}

bool mafia_invent(const MafiaView *view, int victim) {
    Mind *mind = mind_of(view);
    int last = view->table->day - 1, former = mind->story;
    if (mind->story == NO_ROLE) mind->story = (uint8_t)choose_cover(view, victim != NOBODY);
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
    claims[0] =
        (MafiaClaim){CLAIM_ROLE, .target = NOBODY, .second = NOBODY, .value = (uint8_t)role};
    const MafiaAbility *check = night < 1 ? NULL : accusing_ability(view, role, night);
    if (!outsiders || !check || !(check->does & EFFECT(CHECK)) ||
        bits_has(board_of(view)->claimed, victim))
        return 1;
    claims[1] = mafia_report(night, ability_number(cast_of(view), check),
                             rng_pick(&mind_of(view)->rng, outsiders));
    claims[1].result = RESULT_SUSPICIOUS;
    return 2;
}
