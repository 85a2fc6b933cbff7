/* Rates the targets of an ability, for each purpose that it may have. */
#include "bots/mafia/night.h"

/* A body's rating stays within this, so that it fits a row. */
enum { MOST_RATING = 12000 };

static Lanes felt_doubts(const Night *night, int part) {
    return night->doubts->parts[part] + night->hunches->parts[part];
}

/* One who has lived through an attack will again, unless it spent a life or was protected. */
static int chance_of_living_again(const Night *night, int seat) {
    const Survey *survey = night->survey;
    int lasting = mafia_own_chance(night->view, seat, survey->armoured & ~survey->long_lived),
        spent = mafia_own_chance(night->view, seat, survey->long_lived);
    return odds_part(lasting, lasting + spent + odds_share(SURE, night->temper->luck));
}

void mafia_armour_chances(const Night *night, Row *chances) {
    int level = night->ability->level;
    bool breaks_all =
        level > 3 || (level > 1 && night->survey->setup->options.immunity == IMMUNITY_BASIC);
    mafia_own_chances(night->view, breaks_all ? 0 : night->survey->armoured, chances);
    FOR_EACH_BIT (seat, breaks_all ? 0 : night->secrets->armoured & night->view->table->alive)
        chances->at[seat] = (int16_t)chance_of_living_again(night, (int)seat);
}

void mafia_thorn_chances(const Night *night, Row *chances) {
    bool is_safe = !night->ability->visits || role_of(night->view)->defence >= 2;
    mafia_own_chances(night->view, is_safe ? 0 : night->survey->thorny, chances);
    FOR_EACH_BIT (seat, is_safe ? 0 : night->secrets->stung)
        chances->at[seat] = (int16_t)odds_mix(odds_share(SURE, night->temper->stung), NEARLY_SURE,
                                              chances->at[seat]);
}

/* The night as this side foresees it, with its hunches and any role that it has found out. */
static void foresee(const Night *night, Hunt *hunt) {
    const Board *board = night->board;
    const Survey *survey = night->survey;
    mafia_foresee(
        board, night->temper,
        survey->setup->list_count > 1
            ? mafia_headcount(board, survey->protectors & mafia_roles_possible(night->view))
            : board->protectors,
        hunt);
    FOR_EACH_PART (part, board) hunt->prey.parts[part] -= night->hunches->parts[part];
    FOR_EACH_BIT (seat, night->secrets->narrowed & night->view->table->alive & ~board->settled) {
        Columns roles = night->secrets->may_be[seat];
        int worth = 0;
        FOR_EACH_BIT (column, roles)
            worth += bits_has(survey->townsfolk, (int)column)
                         ? mafia_column_worth(survey, night->temper, (int)column)
                         : -night->temper->bystander;
        hunt->prey.at[seat] += (int16_t)(worth / odds_clamp(bits_count(roles), 1, MAFIA_ROLES) -
                                         mafia_worths_to_a_killer(board, night->temper,
                                                                  (int)seat / LANES)[seat % LANES]);
    }
}

/* A lone killer turns on a team that is about to win. */
static int grudge(const Night *night) {
    return !night->view->team && mafia_team_is_close(night->board) ? night->temper->grudge : 0;
}

/* A killer who always avoided the covered would free the protectors to leave them, so on some
 * nights it pays them no heed. */
static void rate_victims(const Night *night, Row *ratings) {
    const MafiaTemper *temper = night->temper;
    bool is_bold = rng_chance(&night->mind->rng, temper->boldness);
    bool minds_cover = !is_bold && !night->ability->pierces && night->ability->level < 3;
    int against_the_team = grudge(night);
    int guards = night->ability->visits && !is_bold ? night->board->guards : 0;
    int fear = odds_times(mafia_is_alone(night->view) ? temper->lone_fear : temper->guard_fear,
                          odds_clamp(guards, 0, 2 * SURE));
    const Dusk *dusk = board_dusk(night->board, night->view->table->day);
    Hunt hunt;
    Row rivals;
    foresee(night, &hunt);
    if (dusk) hunt.wards = dusk->wards; /* guards go by the table's forecast, not by a killer's */
    mafia_armour_chances(night, ratings);
    /* Their deaths would give away a living friend's claim. */
    Columns contested =
        mafia_roles_contested(night->board, night->friends & night->view->table->alive);
    mafia_own_chances(night->view, contested, &rivals);
    FOR_EACH_PART (part, night->board) {
        if (!minds_cover) hunt.cover.parts[part] = lanes_of(0);
        if (against_the_team)
            hunt.prey.parts[part] +=
                lanes_times(night->board->suspicion.parts[part], lanes_of(against_the_team));
        ratings->parts[part] = mafia_rate_victims(night->board, temper, &hunt, part) -
                               lanes_times(ratings->parts[part], lanes_of(temper->armour_fear)) -
                               lanes_times(hunt.wards.parts[part], lanes_of(fear)) -
                               lanes_times(rivals.parts[part], lanes_of(temper->rival_fear));
    }
}

/* With four left, a lone killer and a team may each kill one tonight, and leave the two of them. */
static bool is_the_night_before_a_duel(const Night *night) {
    return bits_count(night->view->table->alive) == 4 && !night->view->team &&
           role_of(night->view)->side != SIDE_NONE &&
           mafia_headcount(night->board, night->survey->carriers) > EVEN;
}

/* So it wants a victim who will die, and not the one of Town whom the team will take anyway. */
static void rate_last_victims(const Night *night, Row *ratings) {
    Row townsfolk;
    int town = odds_clamp(night->board->town, 1, MAFIA_SEATS);
    mafia_armour_chances(night, ratings);
    mafia_own_chances(night->view, night->survey->townsfolk, &townsfolk);
    FOR_EACH_PART (part, night->board) {
        Lanes dies = row_log(NEARLY_SURE - ratings->parts[part]) +
                     row_log(NEARLY_SURE - townsfolk.parts[part] / (int16_t)town);
        ratings->parts[part] = row_share(row_clamp(dies, -HEAVIEST, 0), night->temper->kill_focus);
    }
}

static Lanes rate_prey(const Night *night, const Hunt *hunt, int part) {
    return row_share(row_clamp(hunt->prey.parts[part], -HEAVIEST, HEAVIEST),
                     night->temper->hamper_focus);
}

/* Where protectors are likely to call. */
static void rate_lurkings(const Night *night, Row *ratings) {
    Hunt hunt;
    foresee(night, &hunt);
    FOR_EACH_PART (part, night->board) ratings->parts[part] = rate_prey(night, &hunt, part);
}

/* The useful, unless they are immune or have nothing to stop, or unless a sentry will be there. */
static void rate_hamperings(const Night *night, Row *ratings) {
    const Survey *survey = night->survey;
    Effects does = night->ability->does;
    Effects felt = does | (does & EFFECT(HYPNOTISE) ? EFFECT(CONTROL) : 0);
    Columns idle = felt & (EFFECT(BLOCK) | EFFECT(CONTROL)) ? survey->all & ~survey->actors : 0;
    int fear = odds_times(night->ability->visits ? night->temper->witness_fear : 0,
                          odds_clamp(night->board->sentries, 0, 2 * SURE));
    Hunt hunt;
    Row futile;
    foresee(night, &hunt);
    mafia_own_chances(night->view, idle | mafia_columns_immune(survey, felt), &futile);
    FOR_EACH_PART (part, night->board)
        ratings->parts[part] =
            lanes_times(rate_prey(night, &hunt, part), NEARLY_SURE - futile.parts[part]) +
            row_share(row_log(NEARLY_SURE - futile.parts[part]), night->temper->hamper_focus) -
            lanes_times(hunt.wards.parts[part], lanes_of(fear));
}

static void rate_shots(const Night *night, Row *ratings) {
    mafia_armour_chances(night, ratings);
    FOR_EACH_PART (part, night->board) {
        Lanes kills =
            row_log_chance(felt_doubts(night, part)) + row_log(NEARLY_SURE - ratings->parts[part]);
        ratings->parts[part] = row_share(row_clamp(kills, -HEAVIEST, 0), night->temper->shot_focus);
    }
}

/* The likeliest victim, if honest. One who strikes visitors keeps away from the other protectors.
 */
static Lanes rate_wards(const Night *night, int part) {
    const Board *board = night->board;
    const Dusk *dusk = board_dusk(board, board->table->day);
    if (night->is_foe) return board->doubt.parts[part];
    if (!dusk) return lanes_of(0);
    int others = odds_clamp(board->protectors - SURE, 0, 2 * SURE);
    int crowding = night->ability->does & (EFFECT(CRUSADE) | EFFECT(ATTACK))
                       ? odds_times(night->temper->crowding, others)
                       : 0;
    Lanes wards = dusk->wards.parts[part];
    Lanes need =
        row_log(wards) + row_log_chance(-night->doubts->parts[part]) - night->hunches->parts[part];
    return row_share(row_clamp(need, -HEAVIEST, HEAVIEST), night->temper->guard_focus) -
           lanes_times(wards, lanes_of(crowding));
}

static bool can_probe_again(const Night *night) {
    return night->ability->does & (EFFECT(TRACK) | EFFECT(ATTACK));
}

/* A look is worth most where the answer is in doubt. A liar wants the roles that it has not heard.
 */
static Lanes rate_probes(const Night *night, int part) {
    if (night->is_foe)
        return lanes_among(night->board->claimed, part) & lanes_of(-night->temper->old_news);
    Lanes doubts = felt_doubts(night, part);
    Lanes weights = row_log_chance(doubts);
    if (!can_probe_again(night))
        weights += row_share(row_log_chance(-doubts), night->temper->probe_doubt);
    return row_share(row_clamp(weights, -HEAVIEST, 0), night->temper->probe_focus);
}

static bool town_leads(const Board *board) {
    return board->town > board->hostiles + 1;
}

static bool is_announced(const Night *night) {
    return night->survey->setup->options.amnesiac_reveal == AMNESIAC_NAME;
}

static int rate_body(const Night *night, int seat) {
    const Board *board = night->board;
    const MafiaTemper *temper = night->temper;
    Effects does = night->ability->does;
    int worth = mafia_worths(board, temper, seat / LANES)[seat % LANES];
    if (does & EFFECT(BORROW)) {
        Effects lent = role_lends(night->survey->cast, board->known[seat])->does;
        worth = lent & EFFECT(ATTACK) ? temper->worth_killer + temper->worth_holder
                : lent & (EFFECT(BLOCK) | EFFECT(BLACKMAIL)) ? temper->worth_holder
                                                             : 0;
    } else if (does & EFFECT(REMEMBER)) {
        bool is_townsman = mafia_chance(board, seat, night->survey->townsfolk) > EVEN;
        worth += is_townsman == (town_leads(board) || is_announced(night)) ? temper->joining : 0;
    } else if (!(does & EFFECT(REVIVE))) {
        worth = odds_times(temper->worth_informer,
                           mafia_chance(board, seat, night->survey->talents[TALENT_INFORMER]));
    }
    return odds_share(worth, temper->body_focus);
}

static Lanes rate_plainly(const Night *night, Purpose purpose, int part) {
    Lanes doubts = felt_doubts(night, part);
    switch (purpose) {
    case FOR_HOLDING: return row_share(doubts, night->temper->hold_focus);
    case FOR_PROBING: return rate_probes(night, part);
    case FOR_SWAPPING:
    case FOR_PROTECTING: return rate_wards(night, part);
    case FOR_MARKING: return night->is_foe ? -doubts : doubts;
    case FOR_FRAMING: return row_share(doubts, night->temper->probe_focus);
    case FOR_BLENDING_IN:
        return 2 * row_log(mafia_chances(night->board,
                                         night->mind->story == NO_ROLE
                                             ? night->survey->townsfolk
                                             : mafia_column(night->survey, night->mind->story),
                                         part));
    default: return lanes_of(0);
    }
}

static void rate(const Night *night, Purpose purpose, Seats targets, Row *ratings) {
    if (purpose == FOR_KILLING && is_the_night_before_a_duel(night))
        rate_last_victims(night, ratings);
    else if (purpose == FOR_KILLING)
        rate_victims(night, ratings);
    else if (purpose == FOR_SHOOTING)
        rate_shots(night, ratings);
    else if (purpose == FOR_HAMPERING)
        rate_hamperings(night, ratings);
    else if (purpose == FOR_LURKING || (purpose == FOR_SWAPPING && night->is_foe))
        rate_lurkings(night, ratings);
    else
        FOR_EACH_PART (part, night->board)
            ratings->parts[part] = rate_plainly(night, purpose, part);
    FOR_EACH_BIT (seat, purpose == FOR_RAISING ? targets : 0)
        ratings->at[seat] = (int16_t)odds_clamp(rate_body(night, (int)seat), 0, MOST_RATING);
}

/* A visit may be struck by its host, and fails on a prisoner. */
static void add_fears(const Night *night, Row *ratings) {
    bool can_miss = !(night->ability->does & EFFECT(JAIL)) && !night->ability->remote;
    Row thorns;
    mafia_thorn_chances(night, &thorns);
    FOR_EACH_PART (part, night->board)
        ratings->parts[part] -=
            lanes_times(thorns.parts[part], lanes_of(night->temper->thorns_fear)) +
            lanes_times(night->board->jailed.parts[part],
                        lanes_of(can_miss ? night->temper->jail_fear : 0));
}

/* Choosing */

static bool is_worth_raising(const Night *night, int seat) {
    const MafiaCast *cast = night->survey->cast;
    Effects does = night->ability->does;
    int role = bits_has(night->board->settled, seat) ? night->board->known[seat] : NO_ROLE;
    if (does & EFFECT(BORROW)) return role != NO_ROLE && role_lends(cast, role);
    bool has_no_way_to_win = role != NO_ROLE && cast->roles[role].side == SIDE_NONE &&
                             cast->roles[role].goal != GOAL_ALIVE;
    bool would_hang =
        mafia_chance(night->board, seat, night->survey->hostile) > EVEN && is_announced(night);
    return !bits_has(night->secrets->tried, seat) &&
           !(does & EFFECT(REMEMBER) && (has_no_way_to_win || would_hang));
}

/* Leaves out the targets on which the ability would be lost or do harm. */
static Seats useful_targets(const Night *night, Purpose purpose, Seats targets) {
    Seats outsiders = targets & ~night->friends, worthy = 0;
    switch (purpose) {
    case FOR_RAISING:
        FOR_EACH_BIT (seat, targets) worthy |= (Seats)is_worth_raising(night, (int)seat) << seat;
        return worthy;
    case FOR_ANYONE: return targets;
    case FOR_PROTECTING:
        return night->is_foe ? targets & night->friends
                             : targets & ~mafia_beyond_help(night->view->table, night->ability);
    case FOR_THE_VICTIM:
        return bits_has(night->view->team ? night->view->team->jailed : 0, night->secrets->carrier)
                   ? 0
                   : outsiders & night->victims;
    case FOR_FRAMING: return night->survey->checkers ? outsiders & ~night->victims : 0;
    case FOR_LURKING:
    case FOR_HAMPERING: return outsiders & ~night->victims;
    default: return outsiders;
    }
}

/* Those on whom it would most likely be wasted, and who are taken only for want of others. */
static Seats last_resorts(const Night *night, Purpose purpose) {
    Seats settled = night->board->settled, tried = night->secrets->tried;
    switch (purpose) {
    case FOR_KILLING: return night->victims | (night->ability->delay ? tried : 0);
    case FOR_PROBING: return night->victims | settled | (can_probe_again(night) ? 0 : tried);
    case FOR_MARKING: return night->victims | night->view->self->marked;
    case FOR_FRAMING: return settled;
    case FOR_BLENDING_IN:
        return night->victims |
               (night->mind->story == NO_ROLE ? night->board->claimed | settled : 0);
    default: return 0;
    }
}

int mafia_best_target(const Night *night, Purpose purpose, Seats targets) {
    int best = NOBODY, top = INT32_MIN, drawn = 0;
    uint64_t lots = 0;
    Row ratings;
    targets = useful_targets(night, purpose, targets);
    if (targets & ~last_resorts(night, purpose)) targets &= ~last_resorts(night, purpose);
    if (!(targets & (targets - 1))) return targets ? bits_first(targets) : NOBODY;
    rate(night, purpose, targets, &ratings);
    if (purpose != FOR_RAISING) add_fears(night, &ratings);
    FOR_EACH_BIT (seat, targets) {
        lots = drawn++ % 4 ? lots >> 16 : rng_next(&night->mind->rng);
        /* The second byte parts equal scores, which would otherwise favour the first seat. */
        int wobble = night->survey->wobbles[lots & 0xff];
        int score = (ratings.at[seat] + wobble) * 256 + (int)(lots >> 8 & 0xff);
        best = score > top ? (int)seat : best;
        top = score > top ? score : top;
    }
    return best;
}
