/* Reads the votes: who leads the straw ballot, and who stood by whom. */
#include "bots/mafia/board.h"

void mafia_board_straw(Board *board) {
    const MafiaTable *table = board->table;
    int best = 0; /* the weight, and below it the rank that breaks a tie */
    FOR_EACH_BIT (seat, table->named) {
        Seats voters = table->voters[seat];
        board->dossiers[seat].pushers |= voters;
        int weight = smaller(mafia_vote_weight(table, voters), 99);
        best = larger(best, weight * MAFIA_SEATS + row_at(&board->order.rank, seat));
    }
    board->leader = table->named ? board->order.seat_of_rank[best & (MAFIA_SEATS - 1)] : NOBODY;
}

/* With a trial in hand, Town spares the accused if another suspect is clearly better. At the last
 * one, it lynches anyone not well trusted, since a day without a lynch is the killers' gain. */
static int bar_for(const Board *board, const Reading *reading) {
    const MafiaTable *table = board->table;
    Seats rest = table->alive & ~seat_bit(table->accused) & ~board->tried;
    int best = rest ? row_highest(reading->suspicion, rest) : -ODDS_SURE;
    if (table->trials + 1 >= table->setup->options.trials)
        return smaller(best - NATS(15), NATS(-15));
    /* A Villager is no great loss, and his claim tells Town nothing. */
    int margin = board->roles[table->accused] == ROLE_VILLAGER ? NATS(10) : NATS(3);
    return smaller(best - margin, NATS(5));
}

void mafia_board_open_trial(Board *board) {
    mafia_board_weigh(board);
    FOR_EACH_BIT (level, board->lore->levels >> LEVEL_NOVICE)
        board->readings[level].bar = bar_for(board, &board->readings[level]);
}

void mafia_board_verdict(Board *board) {
    const MafiaTable *table = board->table;
    board->tried |= seat_bit(table->accused);
    /* To vote with a majority that spares is no sign of anything. */
    if (bits_count(table->guilty) >= bits_count(table->innocent))
        board->dossiers[table->accused].sparers |= table->innocent;
}
