/* What everyone can foresee of the night: whom the killers want, and so where the protectors go.
 * The board holds it as Town expects it. A killer works out its own prey by its own parameters. */
#include "bots/mafia/board.h"

Lanes mafia_worths(const Board *board, const MafiaTemper *temper, int part) {
    Lanes worths = {0};
    for (int talent = 0; talent < TALENTS; talent++)
        worths += lanes_times(mafia_chances(board, board->survey->talents[talent], part),
                              lanes_of(mafia_talent_worth(temper, talent)));
    return worths;
}

/* Killers want the useful and the trusted dead. They leave the suspected to be lynched, and have
 * no quarrel with a neutral who wins beside anyone. */
Lanes mafia_prey(const Board *board, const MafiaTemper *temper, Lanes doubts, int part) {
    const Survey *survey = board->survey;
    Lanes trust = row_clamp(-doubts, -temper->most_trust, temper->most_trust);
    Lanes neutral = mafia_chances(board, survey->all & ~survey->townsfolk & ~survey->hostile, part);
    return row_clamp(mafia_worths(board, temper, part) + row_share(trust, temper->trusted_prey) -
                         lanes_times(neutral, lanes_of(temper->bystander)),
                     -2 * HEAVIEST, 2 * HEAVIEST);
}

Lanes mafia_fear_of_the_crowd(const Board *board, int fear, int part) {
    return lanes_times(board->crowd.parts[part],
                       lanes_of(odds_times(fear, odds_clamp(board->protectors, 0, 2 * SURE))));
}

/* Hunches blur a killer's ratings, the more as it leans on them. */
static int sureness_of_killers(const MafiaTemper *temper) {
    int64_t blur =
        odds_share(odds_share(2 * temper->noise, temper->trusted_prey), temper->kill_focus);
    return (int)((int64_t)CERTAIN * CERTAIN / (CERTAIN + blur * blur / (2 * CERTAIN + blur)));
}

static void foresee_victims(Board *board, const Row *prey) {
    const MafiaTemper *town = board->survey->town;
    FOR_EACH_PART (part, board) {
        Lanes armour = mafia_chances(board, board->survey->armoured, part);
        Lanes ratings =
            row_share(row_clamp(prey->parts[part], -HEAVIEST, HEAVIEST), town->kill_focus) -
            mafia_fear_of_the_crowd(board, town->protection_fear, part) -
            lanes_times(armour, lanes_of(town->armour_fear));
        board->prey.parts[part] =
            lanes_times(ratings, lanes_of(odds_share(NEARLY_SURE, sureness_of_killers(town))));
    }
}

void mafia_board_dusk(MafiaPublic *all) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    const MafiaTemper *town = survey->town;
    mafia_close_round(board);
    mafia_weigh(board);
    int jailers = mafia_headcount(board, survey->jailers);
    board->protectors = mafia_headcount(board, survey->protectors);
    board->meddlers =
        mafia_headcount(board, survey->talents[TALENT_PROTECTOR] | survey->talents[TALENT_HOLDER] |
                                   (survey->killers & ~survey->carriers));
    FOR_EACH_PART (part, board) {
        Lanes prey = mafia_prey(board, town, board->doubt.parts[part], part);
        board->risk.parts[part] = prey;
        board->crowd.parts[part] = row_share(prey, town->guard_focus);
        board->jailed.parts[part] = row_share(board->doubt.parts[part], town->hold_focus);
    }
    row_normalise(&board->crowd, all->table->alive, board->parts);
    foresee_victims(board, &board->risk);
    row_normalise(&board->risk, all->table->alive, board->parts);
    if (jailers) row_normalise(&board->jailed, all->table->alive, board->parts);
    FOR_EACH_PART (part, board)
        board->jailed.parts[part] = row_scale(board->jailed.parts[part], jailers);
}
