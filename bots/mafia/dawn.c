/* What the board makes of the deal, of each body and of each dawn. */
#include "bots/mafia/board.h"

void mafia_board_death(MafiaPublic *all, int seat) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    const MafiaBody *body = &all->table->bodies[seat];
    bool is_a_teams_victim = body->causes & survey->team_causes;
    board->is_stale = true;
    FOR_EACH_BIT (cause, body->causes) {
        if (!body->by_day && !bits_has(survey->late_causes, (int)cause))
            mafia_note_killer(board, survey->sources[cause], body->day);
        if (bits_has(survey->team_causes, (int)cause) && body->role == NO_ROLE)
            mafia_add_evidence(board, seat, survey->sources[cause], RULED_OUT);
    }
    if (body->role != NO_ROLE) {
        Columns shown = mafia_column(survey, body->role);
        if (!is_a_teams_victim && survey->disguisers)
            board->confusion += odds_times(survey->town->disguise_doubt,
                                           mafia_headcount(board, survey->disguisers));
        mafia_settle(board, seat, body->role, shown);
        if (!is_a_teams_victim && shown & ~survey->mafia &&
            mafia_room_for(board, survey->disguisers) && !mafia_room_for(board, shown))
            mafia_doubt_body(board, shown);
    } else if (body->side != NO_SIDE) {
        mafia_add_evidence(board, seat, ~survey->sides[body->side], RULED_OUT);
    }
}

void mafia_board_revival(MafiaPublic *all, int seat) {
    Board *board = all->shared;
    mafia_add_evidence(board, seat, ~board->survey->townsfolk, RULED_OUT);
    board->has_seen_a_revival = true;
}

/* Somebody has changed role, and a claim of the old one is now as good as one of the new. */
static void note_change(Board *board, Columns old_roles, Columns new_roles) {
    mafia_replace_slot(board, old_roles, new_roles);
    board->taken &= ~new_roles;
    FOR_EACH_BIT (claimant, board->claimed & board->table->alive & ~board->settled)
        if (mafia_column(board->survey, board->claims[claimant]) & old_roles)
            mafia_add_evidence(board, (int)claimant, new_roles & ~board->survey->liars, -RULED_OUT);
}

void mafia_board_remembered(MafiaPublic *all, int seat, int role) {
    Board *board = all->shared;
    Columns forgetful = mafia_columns_doing(board->survey, EFFECT(REMEMBER));
    if (seat != NOBODY)
        mafia_settle(board, seat, role, forgetful);
    else
        note_change(board, forgetful, mafia_column(board->survey, role));
}

/* A team does not kill its own, so it tells against a seat that it was passed over for a lesser
 * victim: by as much as it would have shortened the odds on that victim to be out of the running.
 */
static void suspect_the_spared(Board *board, int victim) {
    const MafiaTemper *town = board->survey->town;
    int16_t chosen = board->prey.at[victim];
    Row lesser;
    FOR_EACH_PART (part, board)
        lesser.parts[part] = lanes_min(board->prey.parts[part], lanes_of(chosen));
    int16_t field =
        (int16_t)row_normalise(&lesser, board->table->alive | seat_bit(victim), board->parts);
    FOR_EACH_PART (part, board) {
        Lanes odds = row_clamp(board->prey.parts[part] - field, -HEAVIEST, HEAVIEST);
        Lanes weights =
            row_share(lanes_min(-row_log_chance(-odds), lanes_of(town->most_spared)), town->spared);
        board->lean.parts[part] =
            lanes_min(board->lean.parts[part] + weights, lanes_of(MOST_EVIDENCE));
    }
}

/* A night with no team's victim may have made a convert. */
static void note_the_night(Board *board) {
    const Survey *survey = board->survey;
    const Dusk *dusk = board_dusk(board, board->table->day - 1);
    int victim = mafia_team_victim(board, board->table->day - 1);
    if (victim != NOBODY) {
        suspect_the_spared(board, victim);
    } else if (survey->converters &&
               (survey->converters & ~survey->carriers || (dusk && dusk->carriers))) {
        int at_large = mafia_headcount(board, survey->converters) + board->converts;
        board->confusion += odds_times(survey->town->convert_doubt, odds_clamp(at_large, 0, SURE));
        board->converts += odds_share(odds_clamp(at_large, 0, SURE), survey->town->conversion);
        board->converts =
            odds_clamp(board->converts, 0, bits_count(board->table->alive) * SURE / 3);
    }
}

static bool must_strike(const MafiaAbility *attack, int night) {
    return attack && attack->when == WHEN_CHOSEN && attack->aim <= AIM_OUTSIDER &&
           attack->uses == UNLIMITED &&
           (attack->hits == HITS_TARGET || attack->hits == HITS_BOTH) &&
           attack->needs == NEEDS_NOTHING && ability_is_due(attack, night);
}

static void lower(const Board *board, Row *weights, int by) {
    FOR_EACH_PART (part, board)
        weights->parts[part] =
            row_clamp(weights->parts[part] - (int16_t)by, -MOST_EVIDENCE, MOST_EVIDENCE);
}

/* Many liars would have ended the game sooner, and a further lone killer would have left a body.
 * Both count against all seats alike, so they tell only where the list leaves such numbers open. */
static void note_another_day(Board *board) {
    const Survey *survey = board->survey;
    lower(board, &board->lean, survey->town->another_day);
    FOR_EACH_BIT (column, survey->killers & ~survey->carriers)
        if (must_strike(role_ability(survey->cast, survey->roles[column], EFFECT(ATTACK)),
                        board->table->day - 1))
            lower(board, &board->evidence[column], survey->town->idle_killer);
}

/* The slots left that hold these roles and no other. */
static int slots_of(const Board *board, Columns roles) {
    int count = 0;
    for (const Kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++)
        count += kind->roles == roles ? kind->count : 0;
    return count;
}

/* A role that changes once some others are gone does so after Night 1, if the list has none. */
static void note_early_changes(Board *board) {
    const Survey *survey = board->survey;
    FOR_EACH_BIT (column, survey->all) {
        const MafiaChange *change = &survey->cast->roles[survey->roles[column]].change;
        if (change->when != CHANGE_GONE || mafia_columns(survey, change->gone) ||
            survey->columns[change->role] == NO_COLUMN)
            continue;
        for (int slots = slots_of(board, bit((int)column)); slots; slots--)
            note_change(board, bit((int)column), mafia_column(survey, change->role));
    }
}

static void take_impressions(Board *board, const RngKey *key) {
    const MafiaTemper *town = board->survey->town;
    int shift = odds_share(board->read_shift, town->read_weight);
    FOR_EACH_PART (part, board)
        if (shift) board->impression.parts[part] = row_of_reads(board->table->reads, part, shift);
    if (!town->noise) return;
    Rng rng = rng_for(key, STREAM_HUNCH, board->table->day, 0);
    row_of_hunches(&board->hunches, &rng, board->survey->setup->seat_count, town->noise);
}

void mafia_board_day(MafiaPublic *all) {
    Board *board = all->shared;
    const MafiaTemper *town = board->survey->town;
    int tamperers = mafia_headcount(board, board->survey->tamperers);
    board->slip = odds_clamp(
        odds_exp(town->mistake) + odds_times(tamperers, odds_exp(town->tampering)), 1, SURE);
    board->pressed = board->accounted = 0;
    board->pick = NOBODY;
    board->is_stale = true;
    if (board->table->day == 2) note_early_changes(board);
    if (board->table->day > 1) {
        note_the_night(board);
        note_another_day(board);
    }
    take_impressions(board, &all->key);
    mafia_weigh(board);
}

void mafia_board_start(MafiaPublic *all) {
    Board *board = all->shared;
    const Survey *survey = all->policy->data;
    fill_bytes(board, 0, offsetof(Board, kinds));
    board->survey = survey;
    board->table = all->table;
    board->parts = (survey->setup->seat_count + LANES - 1) / LANES;
    board->read_shift = all->policy->read_shift;
    FOR_EACH_PART (part, board)
        for (int column = 0; column < survey->width; column++) {
            board->evidence[column].parts[part] = lanes_of(survey->priors[column]);
            board->beliefs[column].parts[part] = lanes_of(0);
        }
    for (int i = 0; i < NIGHTS_KEPT; i++) board->notes[i].night = board->dusks[i].night = 0;
    for (int kind = 0; kind < survey->kind_count; kind++)
        mafia_add_slots(board, survey->kinds[kind].roles, survey->kinds[kind].count);
    mafia_board_day(all);
}
