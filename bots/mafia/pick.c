/* The table's day: who is asked to claim, whom it picks, and its verdict. It goes by the public
 * evidence alone, so everyone can work out the same pick and see who leaves it. */
#include "bots/mafia/lottery.h"
#include "bots/mafia/mind.h"

/* Claims that their role's true holder has yet to answer. A day's wait would test them for free. */
static Seats untested_claims(const Board *board) {
    Seats alive = board->table->alive & ~board->settled, untested = 0;
    FOR_EACH_BIT (seat, alive & ~board->claimed ? alive & board->claimed : 0) {
        Columns role = mafia_column(board->survey, board->claims[seat]);
        if (!(role & board->answered) && role & mafia_rivals_of(board, board->claims[seat]))
            untested |= seat_bit((int)seat);
    }
    return untested;
}

/* A lone killer may be all that keeps a team from winning by numbers. With Town gone, the
 * table has no reason to prefer either. */
static int worth_of_a_loner(const Board *board) {
    const Survey *survey = board->survey;
    if (!board->town) return CERTAIN;
    if (!mafia_team_is_close(board)) return survey->town->lone_killer;
    return mafia_headcount(board, survey->outnumbering) + EVEN > board->town * SURE
               ? 0
               : survey->town->last_killer;
}

/* The weight of catching a hostile, with the neutrals' worth and cost, less that of a Town ability.
 */
static Lanes scores_of(const Board *board, int part) {
    const Survey *survey = board->survey;
    const MafiaTemper *town = survey->town;
    const struct {
        Columns roles;
        int share;
    } worths[] = {{survey->neutrals & ~survey->liars, town->neutral_worth},
                  {survey->neutrals & survey->liars & ~survey->jesters, town->liar_worth},
                  {survey->jesters & ~survey->enders, -town->jester_cost},
                  {survey->enders, -town->ender_cost},
                  {survey->hostile & ~survey->outnumbering, worth_of_a_loner(board) - CERTAIN}};
    Lanes felt = town->noise ? row_chance(board->doubt.parts[part] + board->hunches.parts[part])
                             : board->suspicion.parts[part];
    Lanes eighths = felt >> 3;
    Lanes value =
        eighths - row_share(lanes_min(mafia_worths(board, town, part), lanes_of(2 * HEAVIEST)) * 2,
                            2 * town->power_cost);
    for (int i = 0; i < COUNT_OF(worths); i++)
        if (worths[i].roles)
            value +=
                row_share(mafia_chances(board, worths[i].roles, part) >> 4, 2 * worths[i].share);
    return row_log(lanes_max(value, eighths >> 4) * 4);
}

int mafia_best_lynch(const Board *board, const RngKey *key, Seats seats) {
    Lanes top = lanes_of(INT16_MIN);
    Seats best = 0;
    FOR_EACH_PART (part, board)
        top =
            lanes_max(top, lanes_select(lanes_among(seats, part), board->scores.parts[part], top));
    top = lanes_of(lanes_highest(top));
    FOR_EACH_PART (part, board) best |= lanes_set(board->scores.parts[part] == top) << part * LANES;
    best &= seats;
    return !best               ? NOBODY
           : best & (best - 1) ? mafia_lottery_pick(key, board->table->day, best)
                               : bits_first(best);
}

/* Skipping pays when it leaves an odd number at the table. It is safe only while exactly one player
 * dies each night, and the table never waits on a night that killed nobody. */
static bool is_better_to_skip(const Board *board, int seat) {
    const Survey *survey = board->survey;
    const MafiaTable *table = board->table;
    int town = board->town, hostiles = board->hostiles;
    if (!survey->can_skip) return false;
    int lynch =
        odds_mix(board->suspicion.at[seat], mafia_stakes_by_night(survey, town, hostiles - 1),
                 mafia_stakes_by_night(survey, town - 1, hostiles));
    if (odds_share(mafia_stakes_by_night(survey, town, hostiles),
                   survey->town->skipping + odds_times(survey->town->waiting,
                                                       SURE - survey->plain)) <= lynch + SURE / 256)
        return false;
    bool has_one_killer = !(survey->hostile & ~survey->carriers & survey->killers) &&
                          !survey->converters && survey->setup->options.team_kill_from == 1 &&
                          survey->setup->options.second_kill_at == NEVER &&
                          bits_count(survey->cast->teams & ~(1U << SIDE_TOWN)) <= 1;
    if (table->day == 1) return has_one_killer;
    return bits_count(mafia_alive_on(table, table->day - 1) & ~table->alive) == 1 &&
           (has_one_killer || hostiles == 1);
}

static void rank(Board *board, const RngKey *key) {
    mafia_weigh(board);
    if (board->is_ranked) return;
    board->is_ranked = true;
    FOR_EACH_PART (part, board) board->scores.parts[part] = scores_of(board, part);
    FOR_EACH_BIT (seat, untested_claims(board))
        board->scores.at[seat] -= (int16_t)board->survey->town->patience;
    board->pick = mafia_best_lynch(board, key, board->table->alive);
    if (is_better_to_skip(board, board->pick)) board->pick = NOBODY;
}

/* Talk */

/* A role leads if it is worth protecting and there are enough protectors. One that the game can
 * confirm, and that gains nothing by waiting, shows itself before the first vote. */
Columns mafia_leaders(const Board *board, const MafiaTemper *temper, Columns roles) {
    const Survey *survey = board->survey;
    Columns shown = 0, worthy = 0;
    if (board->table->day > 1 || board->table->round) return 0;
    if (has_vote_today(board->table) && survey->possible & EFFECT(REVEAL))
        shown = mafia_columns_doing(survey, EFFECT(REVEAL)) & ~survey->talents[TALENT_OTHER];
    FOR_EACH_BIT (column, roles & survey->townsfolk & ~survey->protectors & ~survey->thorny)
        if (mafia_column_worth(survey, temper, (int)column) >= temper->leading)
            worthy |= bit((int)column);
    bool is_guarded =
        worthy && mafia_headcount(board, survey->protectors) >= odds_share(SURE, temper->guards);
    return (shown & roles & survey->townsfolk) | (is_guarded ? worthy : 0);
}

/* The roles whose place a claim has taken that is believed, and that has yet to be answered. */
static Columns roles_displaced(const Board *board, Columns *claimed) {
    const Survey *survey = board->survey;
    Columns displaced = 0;
    FOR_EACH_BIT (seat, board->claimed & board->table->alive & ~board->settled) {
        Columns role = mafia_column(survey, board->claims[seat]);
        if (role & board->answered || !board_believes(board, survey->town, (int)seat)) continue;
        displaced |= mafia_rivals_of(board, board->claims[seat]);
        *claimed |= role;
    }
    return displaced;
}

/* Some roles would now speak unasked: to lead, to share results, or against a rival. */
static void call_for_roles(Board *board) {
    const Survey *survey = board->survey;
    Columns claimed = 0, displaced = roles_displaced(board, &claimed);
    Columns called = displaced | mafia_leaders(board, survey->town, survey->all) |
                     (board->table->day > survey->town->results ? survey->informers : 0);
    board->called = called & ~survey->liars & ~board->answered;
    board->contested = board->called & displaced & claimed & survey->accusers;
}

/* Everyone claims once Town's lead is down to one for each quarter of `claiming`. Until then the
 * top suspects are asked; one fewer if a trial will hear the accused. */
static void call_for_claims(Board *board, const RngKey *key) {
    const MafiaTable *table = board->table;
    const MafiaOptions *options = &table->setup->options;
    const MafiaTemper *town = board->survey->town;
    bool will_lynch = has_vote_today(table) && board->pick != NOBODY;
    board->all_claim |=
        town->claiming == CERTAIN ||
        (town->claiming && will_lynch &&
         (board->town - board->hostiles) * 25 * PERCENT <= town->claiming - town->delay);
    if (board->all_claim) return;
    call_for_roles(board);
    int wanted = table->round == 0 && options->talk_rounds > 1
                     ? town->first_pressure
                     : town->pressure - (options->vote_mode == VOTE_TRIAL);
    Seats left = will_lynch ? table->alive : 0;
    for (int asked = 0; asked < wanted && left; asked++) {
        Seats next = seat_bit(mafia_best_lynch(board, key, left));
        left &= ~next;
        board->pressed |= next;
    }
}

static void note_silence(Board *board) {
    const Survey *survey = board->survey;
    Seats asked = board->all_claim ? board->table->alive : board->pressed;
    board->pressed = 0;
    if (!survey->has_claims || !survey->setup->options.talk_rounds ||
        survey->possible & EFFECT(BLACKMAIL))
        return;
    FOR_EACH_BIT (seat, asked & ~board->claimed & ~board->settled)
        mafia_add_lean(board, (int)seat, survey->town->silence);
}

/* Votes */

static void explain(const MafiaPublic *all, Why why, int seat) {
    const Board *board = all->shared;
    mafia_explain(&(MafiaView){.seat = seat, .sink = all->sink}, why, NOBODY, NO_ROLE,
                  as_percent(board->suspicion.at[seat]));
}

/* The accused is spared if the defence leaves a clearly better pick and a trial is left for it, or
 * if a blind pick would be far better. */
static int choose_verdict(Board *board, const MafiaPublic *all) {
    const MafiaTable *table = all->table;
    const MafiaTemper *town = board->survey->town;
    int accused = table->accused;
    mafia_note_idle_claims(board);
    rank(board, &all->key);
    bool is_last = table->trials + 1 >= table->setup->options.trials;
    bool spares = board->pick == NOBODY ||
                  (board->scores.at[board->pick] > board->scores.at[accused] + town->mercy &&
                   (!is_last || board->doubt.at[accused] < board->usual_doubt - town->last_mercy));
    if (spares) explain(all, WHY_SPARES, accused);
    return spares ? VERDICT_INNOCENT : VERDICT_GUILTY;
}

/* One who may haunt a juror is hanged by the top suspects alone. If that fails, all vote. */
static Seats choose_hangmen(const Board *board, const RngKey *key) {
    const MafiaTable *table = board->table;
    const MafiaTemper *town = board->survey->town;
    Seats jury = table->alive & ~seat_bit(table->accused), hangmen = 0;
    if (table->trials || table->setup->options.trials == 1 ||
        mafia_chance(board, table->accused, board->survey->haunters) <=
            odds_share(SURE, town->wariness))
        return jury;
    while (hangmen != jury && bits_count(hangmen) < town->hangmen)
        hangmen |= seat_bit(mafia_best_lynch(board, key, jury & ~hangmen));
    return hangmen;
}

static void open_the_vote(Board *board, const MafiaPublic *all) {
    mafia_close_round(board);
    if (!all->table->trials) note_silence(board);
    mafia_note_idle_claims(board);
    rank(board, &all->key);
    if (!sink_wants_events(all->sink) || !board->survey->town_reasons) return;
    explain(all, board->pick == NOBODY ? WHY_SKIP : WHY_TABLES_PICK,
            mafia_best_lynch(board, &all->key, all->table->alive));
}

/* The claims that would get a liar caught. */
static Columns blatant_covers(const Board *board) {
    Columns gone = board->survey->all & ~board->survey->liars & ~mafia_roles_left(board);
    return gone | mafia_roles_contested(board, board->table->alive & ~board->settled);
}

MafiaCrowd mafia_crowd(MafiaPublic *all, MafiaPhase phase) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    if (phase == PHASE_VERDICT) {
        board->verdict = choose_verdict(board, all);
        board->hangmen = choose_hangmen(board, &all->key);
        return (MafiaCrowd){0, board->verdict};
    }
    if (phase != PHASE_TALK) {
        if (phase == PHASE_STRAW || survey->setup->options.vote_mode == VOTE_PLURALITY)
            open_the_vote(board, all);
        return (MafiaCrowd){0, board->pick};
    }
    if (!survey->has_claims) return (MafiaCrowd){survey->has_crowd ? 0 : all->table->alive, NOBODY};
    mafia_close_round(board);
    if (all->table->round) mafia_note_idle_claims(board);
    rank(board, &all->key);
    call_for_claims(board, &all->key);
    if (survey->jesters) board->blatant = blatant_covers(board);
    /* Those who have claimed tell of their night in the first round, and then have no more. */
    bool has_all_been_told = survey->has_crowd && all->table->round;
    return (MafiaCrowd){all->table->alive & ~(has_all_been_told ? board->claimed : 0), NOBODY};
}

/* One who leaves the table alone changes nothing by it, and so wants to be noticed: to be lynched,
 * or to pass for one who would be. */
static void note_dissent(Board *board, Seats dissenters) {
    const Survey *survey = board->survey;
    FOR_EACH_BIT (seat, survey->town->dissent ? dissenters & ~board->settled : 0) {
        mafia_add_lean(board, (int)seat, survey->town->dissent);
        if (!(dissenters & (dissenters - 1)))
            mafia_add_evidence(board, (int)seat, survey->jesters,
                               odds_ratio((uint64_t)survey->town->clowning + PERCENT,
                                          (uint64_t)survey->town->feigning + PERCENT));
    }
}

void mafia_board_ballot(MafiaPublic *all, MafiaPhase phase) {
    Board *board = all->shared;
    const MafiaTable *table = all->table;
    if (phase != PHASE_BALLOT) return;
    if (board->pick == NOBODY)
        note_dissent(board, table->alive & ~table->passing);
    else
        note_dissent(board,
                     table->alive & ~seat_bit(board->pick) &
                         ~(bits_has(table->named, board->pick) ? table->voters[board->pick] : 0));
}

void mafia_board_verdict(MafiaPublic *all) {
    Board *board = all->shared;
    const MafiaTable *table = all->table;
    bool is_left_to_a_few = board->hangmen != (table->alive & ~seat_bit(table->accused));
    note_dissent(board,
                 board->verdict != VERDICT_GUILTY
                     ? table->guilty
                     : table->innocent | (is_left_to_a_few ? board->hangmen & ~table->guilty : 0));
}
