/* Ballots, trials and lynches (M-VOTE). */
#include "games/mafia/rules/rules.h"

bool mafia_may_vote(const MafiaState *state) {
    const MafiaOptions *options = mafia_options(state);
    return (state->table.day > 1 || options->day1_vote) && !state->day_over &&
           state->table.trials < options->trials;
}

void mafia_pass_votes(MafiaGame *game, Seats voters) {
    MafiaTable *table = &game->state.table;
    bool must_name = game->options->vote_mode == VOTE_PLURALITY && !game->options->no_lynch;
    table->passing = must_name ? 0 : voters;
    FOR_EACH_BIT (voter, must_name && mafia_several(table->alive) ? voters : 0) {
        int named = mafia_draw(game, DRAW_VOTE, voter, table->alive & ~seat_bit(voter));
        mafia_add_votes(table, named, seat_bit(voter));
    }
}

MAFIA_FOR_ONLOOKERS void mafia_tell_ballot(const MafiaGame *game, MafiaPhase phase) {
    const MafiaTable *table = &game->state.table;
    FOR_EACH_BIT (seat, table->named) {
        Seats voters = table->voters[seat];
        SINK_EMIT(game->sink, phase == PHASE_STRAW ? EVENT_STRAW_VOTES : EVENT_VOTES, NO_RULE,
                  mafia_who(game, seat), mafia_weight(&game->state, voters), voters);
    }
}

/* The named seats with the most weight, if that is at least `needed`. */
static Seats heaviest(const MafiaState *state, int needed) {
    const MafiaTable *table = &state->table;
    Seats leaders = 0;
    FOR_EACH_BIT (seat, table->named) {
        int weight = mafia_weight(state, table->voters[seat]);
        leaders = weight > needed ? 0 : leaders;
        needed = weight > needed ? weight : needed;
        leaders |= (Seats)(weight == needed) << seat;
    }
    return leaders;
}

static void note_weight(MafiaGame *game, Seats heavy) {
    FOR_EACH_BIT (seat, heavy) mafia_fire(game, mafia_role(&game->state, seat)->rule);
    mafia_fire(game, M_MAYOR_DECIDES);
    mafia_mattered(game, heavy);
}

/* Whether the accused would have been chosen outright had every vote weighed one. */
static bool leads_by_heads(const MafiaTable *table, int needed) {
    int heads = bits_count(table->voters[table->accused]);
    FOR_EACH_BIT (rival, table->named & ~seat_bit(table->accused)) {
        if (bits_count(table->voters[rival]) >= heads) return false;
    }
    return heads >= needed;
}

int mafia_count_ballot(MafiaGame *game) {
    MafiaTable *table = &game->state.table;
    bool plurality = game->options->vote_mode == VOTE_PLURALITY;
    int for_nobody = plurality && table->passing ? mafia_weight(&game->state, table->passing) : 0;
    int needed = !plurality ? mafia_trial_weight(table) : for_nobody ? for_nobody : 1;
    Seats leaders = heaviest(&game->state, needed);
    mafia_fire(game, M_VOTE_1);
    if (!leaders) {
        if (plurality)
            TELL(game, EVENT_NO_LYNCH, M_VOTE_1_NO_LYNCH, for_nobody, table->passing);
        else
            TELL(game, EVENT_NO_TRIAL, M_VOTE_1_NO_TRIAL, needed);
        game->state.day_over = true;
        return table->accused = NOBODY;
    }
    int accused = table->accused = mafia_draw(game, DRAW_TIE, NOBODY, leaders);
    table->guilty = plurality ? table->voters[accused] : 0;
    table->innocent = 0;
    if (mafia_several(leaders)) TELL(game, EVENT_TIE, M_VOTE_1_TIE, leaders);
    Seats heavy = table->voters[accused] & game->state.weighted;
    if (heavy && !leads_by_heads(table, needed)) note_weight(game, heavy);
    TELL(game, plurality ? EVENT_MOST_VOTES : EVENT_ON_TRIAL,
         plurality ? M_VOTE_1_PLURALITY : M_VOTE_1, mafia_who(game, accused));
    return accused;
}

bool mafia_convicts(const MafiaState *state) {
    return mafia_weight(state, state->table.guilty) > mafia_weight(state, state->table.innocent);
}

static void reward_the_lynch(MafiaGame *game, int lynched) {
    MafiaState *state = &game->state;
    FOR_EACH_BIT (seat, mafia_living_side(state, SIDE_NONE) |
                            (state->sides[SIDE_NONE] & seat_bit(lynched))) {
        const MafiaRole *role = mafia_role(state, seat);
        bool wins = seat == lynched ? role->goal == GOAL_LYNCHED
                                    : role->goal == GOAL_TARGET_LYNCHED &&
                                          state->selves[seat].target == lynched;
        if (!wins) continue;
        state->selves[seat].has_won = true;
        TELL(game, EVENT_WINS_ALONE, role->rule, mafia_who(game, seat));
    }
}

void mafia_lynch(MafiaGame *game) {
    MafiaState *state = &game->state;
    int lynched = state->table.accused;
    mafia_fire(game, M_VOTE_3);
    mafia_bury(game, lynched, bit(CAUSE_LYNCH), CONCEAL_NOTHING, false);
    state->day_over = true;
    if (mafia_role(state, lynched)->moments[WHEN_NIGHT_AFTER_LYNCH]) state->haunter = lynched;
    if (state->sides[SIDE_NONE]) reward_the_lynch(game, lynched);
    mafia_change_roles(game, mafia_settle_deaths(game, seat_bit(lynched)), false);
    mafia_check_win(game, false);
}

static void acquit(MafiaGame *game, bool tied) {
    const MafiaTable *table = &game->state.table;
    mafia_fire(game, M_VOTE_2_ACQUITTAL);
    mafia_fire(game, M_VOTE_3);
    mafia_fire_if(game, M_VOTE_3_LAST_TRIAL, table->trials == game->options->trials);
    TELL(game, EVENT_ACQUITTED, tied ? M_VOTE_2_TIE : M_VOTE_2_ACQUITTAL,
         mafia_who(game, table->accused));
}

void mafia_close_trial(MafiaGame *game) {
    MafiaTable *table = &game->state.table;
    int guilty = mafia_weight(&game->state, table->guilty);
    int innocent = mafia_weight(&game->state, table->innocent);
    bool convicted = guilty > innocent;
    table->trials++;
    TELL(game, EVENT_VERDICT, M_VOTE_2, guilty, table->guilty, innocent, table->innocent);
    if (convicted != (bits_count(table->guilty) > bits_count(table->innocent)))
        note_weight(game, game->state.weighted & (convicted ? table->guilty : table->innocent));
    if (convicted)
        mafia_lynch(game);
    else
        acquit(game, guilty == innocent);
}
