/* Turns the board into suspicion: the fit of the claims, then the evidence. */
#include "bots/mafia/clue.h"
#include "bots/mafia/fit.h"

static inline Row with_the_known(const Board *board, Row suspicion) {
    suspicion = row_clamped(suspicion, 2 * ODDS_SURE);
    suspicion = row_with(suspicion, board->honest, -ODDS_SURE);
    return row_with(suspicion, board->lying, 2 * ODDS_SURE);
}

/* How much of a speaker's word to take, out of ROW_WHOLE: about the square of its chance of being
 * honest, since a liar's word is not just empty but aimed. */
static int credit(int suspicion) {
    return clamped((30 - suspicion) * 3 / 4, 0, ROW_WHOLE);
}

static Row weigh_riddles(const Board *board, const Row *first) {
    Row evidence = row_all(0);
    for (int i = 0; i < board->riddle_count; i++) {
        Riddle riddle = board->riddles[i];
        int share = credit(row_at(first, riddle.speaker));
        if (share && riddle.seats & ~board->placed)
            mafia_solve_riddle(board, riddle, first, &evidence, share);
    }
    return evidence;
}

static Row weigh_hearsay(const Board *board, const Row *first) {
    Row hearsay = row_all(0);
    FOR_EACH_BIT (seat, board->witnesses & ~board->lying)
        hearsay = row_sum(hearsay, row_scaled(board->words[seat], credit(row_at(first, seat))));
    /* To accuse someone who is trusted is itself a bad sign. */
    FOR_EACH_BIT (seat, board->accused & ~board->placed) {
        int weight = credit(row_at(first, seat)) / 2 - NATS(3);
        hearsay = row_plus(hearsay, board->dossiers[seat].accusers, weight);
    }
    if (board->riddle_count) hearsay = row_sum(hearsay, weigh_riddles(board, first));
    return row_clamped(hearsay, 2 * ODDS_SURE);
}

/* Among rivals for too few slots, what counts against one counts for the rest. */
static Row set_against_rivals(const Contests *contests, Row evidence) {
    Row relief = row_all(0), capped = row_clamped(evidence, NATS(40));
    for (int i = 0; i < contests->count; i++) {
        Seats rivals = contests->rivals[i];
        int total = 0, others = bits_count(rivals) - 1;
        FOR_EACH_BIT (seat, rivals) total += row_at(&capped, seat);
        Row of_others = row_with(row_less(row_all(total), capped), ~rivals, 0);
        relief = row_sum(relief, row_scaled(row_clamped(of_others, ROW_LIMIT), ROW_WHOLE / others));
    }
    return row_less(evidence, relief);
}

static void read_as_standard(const Board *board, Reading *reading) {
    Contests contests;
    contests.count = 0;
    Row claims = mafia_fit_claims(board, &contests);
    Row first = with_the_known(board, row_sum(claims, board->facts));
    reading->hearsay = weigh_hearsay(board, &first);
    Row evidence = row_sum(board->facts, reading->hearsay);
    if (contests.count) evidence = set_against_rivals(&contests, evidence);
    reading->suspicion = row_sum(claims, evidence);
}

/* A novice does not count slots, and takes at its word anyone not shown to be a liar. */
static void read_as_novice(const Board *board, Reading *reading) {
    Row hearsay = row_all(0);
    FOR_EACH_BIT (seat, board->witnesses & ~board->lying)
        hearsay = row_sum(hearsay, board->words[seat]);
    reading->hearsay = row_clamped(hearsay, ODDS_SURE);
    int open = bits_count(board->table->everyone & ~board->placed);
    Row claims = row_all(clamped(odds_of(board->liars, HEAD * open - board->liars), -32, 32));
    claims = row_plus(claims, board->claimed & ~board->latecomers, NATS(-7));
    claims = row_plus(claims, board->latecomers, NATS(10));
    claims = row_plus(claims, board->claimants[NO_CLASS], ODDS_SURE);
    reading->suspicion = row_sum(claims, reading->hearsay);
}

static void finish(const Board *board, Reading *reading) {
    Row suspicion = with_the_known(board, reading->suspicion);
    Row doubt = row_scaled(row_clamped(suspicion, NATS(25)), ROW_WHOLE / 2);
    reading->prominence = row_plus(row_less(board->worth, doubt), board->attacked, 8);
    /* A Jester is a liar, but to lynch him is to lose a day and a voter. */
    reading->suspicion = row_with(suspicion, board->harmless & ~board->placed, NATS(-15));
}

void mafia_board_weigh(Board *board) {
    unsigned levels = board->lore->levels;
    Reading *novice = board->readings, *standard = novice + 1, *expert = novice + 2;
    if (!board->stale) return;
    board->stale = false;
    if (levels >> LEVEL_STANDARD) read_as_standard(board, standard);
    if (bits_has(levels, LEVEL_NOVICE)) read_as_novice(board, novice);
    if (bits_has(levels, LEVEL_EXPERT)) {
        *expert = *standard;
        mafia_board_weigh_worlds(board, &expert->suspicion);
    }
    FOR_EACH_BIT (level, levels >> LEVEL_NOVICE) finish(board, &board->readings[level]);
}
