/* One whole game, from its first turn to its row. */
#include "games/machiavelli/play/play.h"

void mach_seat_bots(Plan *plan, const BotKit *kit, const BotChoice *choices, Arena *arena) {
    Campaign *campaign = plan->data;
    campaign->policy = kit->policy;
    View view = {&campaign->atlas->map, &campaign->options, &campaign->start,
                 .sworn = campaign->sworn};
    campaign->shared = campaign->policy->prepare(&view, choices, arena);
}

/* K-FAM-1: a die marks no province, one or two, each as likely. */
static Provinces roll_famine(const Turn *turn) {
    Rng rng = rng_for(turn->key, PURPOSE_FAMINE, turn->board.turn, 0);
    Provinces spared = turn->map->ground;
    for (int die = 0; die < turn->options->famine_dice; die++)
        for (int count = rng_below(&rng, 3); count > 0 && spared; count--)
            spared &= ~province_bit(provinces_pick(&rng, spared));
    return turn->map->ground & ~spared;
}

/* K-PLAGUE-1: two faces of six. */
static int roll_plague(const Turn *turn) {
    Rng rng = rng_for(turn->key, PURPOSE_PLAGUE, turn->board.turn, 0);
    bool strikes = rng_below(&rng, 3) == 0 && turn->map->ground;
    return strikes ? provinces_pick(&rng, turn->map->ground) : NO_PROVINCE;
}

static void roll_disasters(Turn *turn) {
    Season season = mach_season(turn->options, turn->board.turn);
    if (season == SPRING && turn->board.turn > 1) turn->moves.famine = roll_famine(turn);
    if (season == SUMMER && turn->options->plague) turn->moves.plague = roll_plague(turn);
}

static void tell_goals(const Turn *turn) {
    const int32_t *goals = turn->options->cities_to_win;
    int first = goals[bits_first(turn->board.alive)], limit = turn->options->turn_limit;
    bool is_even = true;
    FOR_EACH_BIT (power, turn->board.alive) is_even &= goals[power] == first;
    if (is_even) {
        SINK_EMIT(turn->sink, EVENT_SETUP, NO_RULE, first, limit);
        return;
    }
    SINK_EMIT(turn->sink, EVENT_UNEVEN_SETUP, NO_RULE, limit);
    FOR_EACH_BIT (power, turn->board.alive)
        SINK_EMIT(turn->sink, EVENT_GOAL, NO_RULE, power, goals[power]);
}

/* The set-up is shown as a step of turn 0. */
static void show_setup(Turn *turn) {
    const Board *board = &turn->board;
    tell_goals(turn);
    mach_tell_standings(turn);
    if (!sink_wants_steps(turn->sink)) return;
    turn->before = turn->opened = *board;
    turn->has_orders = turn->is_over = false;
    turn->winners = 0;
    turn->fired = (RuleBits){0};
    turn->sink->step(turn->sink, turn, &turn->fired);
}

void mach_play_game(const Plan *plan, const RngKey *key, Record *record, uint64_t *tallies,
                    Sink *sink) {
    const Campaign *campaign = plan->data;
    Table table;
    Score score;
    Turn turn;
    turn.map = &campaign->atlas->map;
    turn.options = &campaign->options;
    turn.key = key;
    turn.sink = sink;
    turn.players = &table.players;
    turn.board = campaign->start;
    turn.board.turn = campaign->resumes ? campaign->resumes->board.turn : 0;
    turn.is_over = false;
    if (campaign->resumes && campaign->resumes->is_over) turn = *campaign->resumes;
    if (sink) show_setup(&turn);
    mach_start_bots(&table, campaign, key, sink);
    mach_open_score(&score, campaign, record, tallies);
    while (!turn.is_over) {
        turn.board.turn++;
        mach_clear_moves(&turn.moves);
        roll_disasters(&turn);
        mach_play_turn(&turn);
        mach_score_turn(&score, &turn);
        if (!turn.is_over) mach_record_history(&turn, &table.last_turn);
    }
    mach_close_score(&score, &plan->layout, &turn);
}
