/* The day's votes. The table agrees on one pick from the public evidence, and everyone votes for
 * it: liars too, since a vote that leaves the pick changes nothing and marks the voter. A team
 * leaves it only when its votes are enough to save a partner. */
#include "bots/mafia/lottery.h"
#include "bots/mafia/mind.h"

static int score_of(const Board *board, int seat) {
    const Survey *survey = board->survey;
    const MafiaTemper *town = survey->town;
    int value = board->suspicion[seat];
    if (survey->liars & ~survey->hostile) {
        value += odds_share(
            mafia_chance(board, seat, survey->liars & ~survey->hostile & ~survey->jesters),
            town->liar_worth);
        value -= odds_share(mafia_chance(board, seat, survey->jesters), town->jester_cost);
    }
    value -= odds_share(mafia_worth_of(board, seat) * (SURE / 100), town->power_cost);
    return (value < SURE / 50 ? odds_of(SURE / 50) + (value - SURE / 50) / 256 : odds_of(value)) +
           board->hunches[seat];
}

/* Ties fall by the day's lot. NOBODY if there are no seats. */
static int best_of(const Board *board, const RngKey *key, Seats seats) {
    Seats best = 0;
    int top = INT32_MIN;
    FOR_EACH_BIT (seat, seats) {
        best = board->scores[seat] > top ? 0 : best;
        top = board->scores[seat] > top ? board->scores[seat] : top;
        best |= (Seats)(board->scores[seat] == top) << seat;
    }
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
    int deaths = bits_count(mafia_alive_on(table, table->day - 1) & ~table->alive);
    bool has_one_killer = !(survey->hostile & ~survey->carriers & survey->killers) &&
                          !survey->converters && survey->setup->options.team_kill_from == 1;
    if (table->day > 1 ? deaths != 1 || (!has_one_killer && hostiles > 1) : !has_one_killer)
        return false;
    int lynch = odds_mix(board->suspicion[seat], mafia_stakes_by_night(survey, town, hostiles - 1),
                         mafia_stakes_by_night(survey, town - 1, hostiles));
    return odds_share(mafia_stakes_by_night(survey, town, hostiles), survey->town->skipping) >
           lynch + SURE / 256;
}

void mafia_rank(Board *board, const RngKey *key) {
    Seats alive = board->table->alive;
    mafia_weigh(board);
    FOR_EACH_BIT (seat, alive) board->scores[seat] = (int16_t)score_of(board, (int)seat);
    board->pick = best_of(board, key, alive);
    board->runner_up = best_of(board, key, alive & ~seat_bit(board->pick));
    if (is_better_to_skip(board, board->pick)) board->pick = NOBODY;
}

/* Everyone claims once Town's lead is down to one for each quarter of `claiming`. */
static void call_for_claims(Board *board, const RngKey *key) {
    const MafiaTable *table = board->table;
    const MafiaOptions *options = &table->setup->options;
    const MafiaTemper *town = board->survey->town;
    bool is_voting = table->day > 1 || options->day1_vote;
    board->all_claim |= town->claiming == CERTAIN ||
                        (town->claiming && is_voting && board->pick != NOBODY &&
                         (board->town - board->hostiles) * 25 * PERCENT <= town->claiming);
    if (!is_voting || board->pick == NOBODY || (table->round == 0 && options->talk_rounds > 1))
        return;
    Seats left = table->alive;
    for (int asked = 0; asked < town->pressure - (options->vote_mode == VOTE_TRIAL) && left;
         asked++) {
        int seat = best_of(board, key, left);
        left &= ~seat_bit(seat);
        board->pressed |= seat_bit(seat);
    }
}

static void explain(const MafiaPublic *all, Why why, int seat) {
    const Board *board = all->shared;
    mafia_explain(&(MafiaView){.seat = seat, .sink = all->sink}, why, NOBODY, NO_ROLE,
                  as_percent(board->suspicion[seat]));
}

static void note_silence(Board *board) {
    Seats silent = (board->all_claim ? board->table->alive : board->pressed) & ~board->claimed &
                   ~board->settled;
    FOR_EACH_BIT (seat, board->survey->has_claims && board->table->setup->options.talk_rounds &&
                                !(board->survey->possible & EFFECT(BLACKMAIL))
                            ? silent
                            : 0)
        mafia_add_evidence(board, (int)seat, board->survey->liars, board->survey->town->silence);
    board->pressed = 0;
}

/* The accused is spared if the defence leaves a clearly better pick, and there is a trial left for
 * it. */
static int choose_verdict(Board *board, const MafiaPublic *all) {
    const MafiaTable *table = all->table;
    int accused = table->accused;
    mafia_rank(board, &all->key);
    bool is_last = table->trials + 1 >= table->setup->options.trials;
    int best = board->pick == NOBODY ? accused : board->pick;
    int average = odds_of(board->hostiles * SURE / bits_count(table->alive));
    bool is_outdone = board->scores[best] > board->scores[accused] + board->survey->town->mercy;
    bool spares = board->pick == NOBODY ||
                  (is_outdone && (!is_last || board->scores[accused] < average - 100));
    if (spares) explain(all, WHY_SPARES, accused);
    return spares ? VERDICT_INNOCENT : VERDICT_GUILTY;
}

MafiaCrowd mafia_crowd(MafiaPublic *all, MafiaPhase phase) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    bool opens_the_vote =
        phase == PHASE_STRAW ||
        (phase == PHASE_BALLOT && survey->setup->options.vote_mode == VOTE_PLURALITY);
    if (phase == PHASE_VERDICT) {
        board->verdict = choose_verdict(board, all);
        return (MafiaCrowd){0, board->verdict};
    }
    if (phase == PHASE_TALK && !survey->has_claims)
        return (MafiaCrowd){survey->has_crowd ? 0 : all->table->alive, NOBODY};
    if (opens_the_vote && !all->table->trials) note_silence(board);
    if (phase == PHASE_TALK || opens_the_vote) mafia_rank(board, &all->key);
    if (phase == PHASE_TALK) {
        call_for_claims(board, &all->key);
        return (MafiaCrowd){all->table->alive, NOBODY};
    }
    if (opens_the_vote)
        explain(all, board->pick == NOBODY ? WHY_SKIP : WHY_TABLES_PICK,
                board->pick == NOBODY ? best_of(board, &all->key, all->table->alive) : board->pick);
    return (MafiaCrowd){0, board->pick};
}

static void note_dissent(Board *board, Seats dissenters) {
    const Survey *survey = board->survey;
    FOR_EACH_BIT (seat, survey->town->dissent ? dissenters : 0) {
        mafia_add_evidence(board, (int)seat, survey->liars, survey->town->dissent);
        if (!(dissenters & (dissenters - 1)))
            mafia_add_evidence(board, (int)seat, survey->jesters, survey->town->antics);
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
    note_dissent(board,
                 board->verdict == VERDICT_GUILTY ? all->table->innocent : all->table->guilty);
}

/* One seat's vote */

static int own_suspect(const MafiaView *view, Seats seats) {
    Mind *mind = mind_of(view);
    int best = NOBODY, top = INT32_MIN;
    FOR_EACH_BIT (seat, seats) {
        int suspicion =
            mind->is_liar ? board_of(view)->suspicion[seat] : mafia_own_suspicion(view, (int)seat);
        int score = odds_of(suspicion) + odds_share(odds_wobble((uint16_t)rng_next(&mind->rng)),
                                                    2 * temper_of(view)->noise + PERCENT);
        if (score > top) best = (int)seat, top = score;
    }
    return best;
}

/* Whether the friends' votes outweigh the rest, or are needed for the trial. All of a team draw the
 * same lot for `blocking`, so they act together. */
static bool can_save(const MafiaView *view, int partner, MafiaPhase phase) {
    const MafiaTable *table = view->table;
    Seats friends = mafia_friends(view) & table->alive;
    if (!bits_has(friends, partner)) return false;
    int theirs = mafia_known_weight(table, table->alive & ~friends),
        ours = mafia_known_weight(table,
                                  phase == PHASE_VERDICT ? friends & ~seat_bit(partner) : friends);
    bool is_enough = phase != PHASE_VERDICT && table->setup->options.vote_mode == VOTE_TRIAL
                         ? theirs < mafia_trial_weight(table)
                         : ours >= theirs;
    Rng rng = rng_for(view->key, STREAM_HUNCH, table->day, 1);
    return is_enough && rng_chance(&rng, temper_of(view)->blocking);
}

/* The outsider whom the table most suspects, so that all the friends name the same one. */
static int scapegoat(const MafiaView *view) {
    return best_of(board_of(view), view->key, view->table->alive & ~mafia_friends(view));
}

static int give_verdict(const MafiaView *view) {
    const Board *board = board_of(view);
    int accused = view->table->accused;
    if (can_save(view, accused, PHASE_VERDICT)) return VERDICT_INNOCENT;
    if (!board->survey->town_reasons && mind_of(view)->is_liar)
        return bits_has(mafia_friends(view), accused) ? VERDICT_INNOCENT : VERDICT_GUILTY;
    if (board->verdict == VERDICT_GUILTY && board->survey->jesters &&
        temper_of(view)->jester_cost &&
        mafia_own_chance(view, accused, board->survey->jesters) > EVEN) {
        mafia_explain(view, WHY_AVOIDS_JESTER, accused, NO_ROLE, 0);
        return VERDICT_ABSTAIN;
    }
    return board->verdict;
}

/* A Town that does not reason has its own pick, which the straw ballot shows. */
static int follow_the_straw(const MafiaView *view) {
    const MafiaTable *table = view->table;
    int leader = scapegoat(view), most = 0;
    FOR_EACH_BIT (seat, table->named) {
        int weight = mafia_known_weight(table, table->voters[seat] & ~mafia_friends(view));
        if (weight > most) leader = (int)seat, most = weight;
    }
    return leader != NOBODY && bits_has(mafia_friends(view), leader) ? scapegoat(view) : leader;
}

int mafia_vote(const MafiaView *view, MafiaPhase phase) {
    const Board *board = board_of(view);
    const MafiaTemper *temper = temper_of(view);
    Mind *mind = mind_of(view);
    Seats others = view->table->alive & ~mafia_friends(view);
    if (phase == PHASE_VERDICT) return give_verdict(view);
    if (!board->survey->town_reasons && mind->is_liar && phase == PHASE_BALLOT &&
        view->table->setup->options.vote_mode == VOTE_TRIAL)
        return follow_the_straw(view);
    if (phase == PHASE_BALLOT && board->pick != NOBODY && can_save(view, board->pick, phase)) {
        mafia_explain(view, WHY_SAVES_PARTNER, board->pick, NO_ROLE, 0);
        return scapegoat(view);
    }
    bool clowns = role_of(view)->goal == GOAL_LYNCHED && phase == PHASE_BALLOT &&
                  rng_chance(&mind->rng, temper->clowning);
    bool strays =
        temper->straying &&
        rng_chance(&mind->rng, phase == PHASE_STRAW ? 4 * temper->straying : temper->straying);
    if (!clowns && !strays) return board->pick == view->seat ? board->runner_up : board->pick;
    int suspect = own_suspect(
        view, clowns && board->pick != NOBODY ? others & ~seat_bit(board->pick) : others);
    if (suspect != NOBODY && phase == PHASE_BALLOT)
        mafia_explain(view, clowns ? WHY_CLOWNS : WHY_OWN_SUSPECT, suspect, NO_ROLE, 0);
    return suspect;
}
