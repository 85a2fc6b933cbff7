/* How often liars tell each lie. A liar asks with its own parameters, to choose. The table asks
 * with Town's, to weigh what it hears, so a lie that is told more often is believed less. */
#include "bots/mafia/board.h"

/* A liar takes a cover about as often as a seat like its own would hold it, so that the claim tells
 * little. It has tastes as far as the list makes some covers safer than others. */
int mafia_cover_appeals(const Board *board, const MafiaTemper *temper, int seat, int32_t *appeals) {
    enum { MOST_APPEAL = 400 };
    const Survey *survey = board->survey;
    const int tastes[COVER_KINDS] = {seat == board->pick ? temper->cover_picked
                                     : board->all_claim  ? temper->cover_plain
                                                         : temper->cover_early,
                                     temper->cover_informer,
                                     temper->cover_protector,
                                     temper->cover_killer,
                                     temper->cover_blocker,
                                     temper->cover_provable,
                                     temper->cover_neutral};
    int leeway = survey->setup->options.role_list == LIST_HIDDEN ? temper->secret_tastes : CERTAIN;
    Columns left = mafia_roles_left(board) & ~survey->liars;
    int total = 0, honest = mafia_chance(board, seat, left);
    int least = odds_share(honest, temper->contest) / (bits_count(left) + 1) + 1;

    memset(appeals, 0, sizeof *appeals * (size_t)survey->width);
    for (int kind = 0; kind < COVER_KINDS; kind++) {
        int64_t taste = odds_exp(
            odds_share(tastes[kind], kind == COVER_PROVABLE ? CERTAIN : leeway) - MOST_APPEAL);
        FOR_EACH_BIT (column, survey->covers[kind] & left)
            total += appeals[column] =
                (int32_t)((board->beliefs[column].at[seat] + least) * taste / 256 + 1);
    }
    return total;
}

static bool is_decisive(const Board *board) {
    return board->lead <= 2;
}

/* A false hit buys one lynch, and then costs the liar its life. So it is told the more as that
 * lynch would decide the game, and as the table's pick is the liar or a partner. */
int mafia_bluff_chance(const Board *board, const MafiaTemper *temper, Plight plight,
                       bool is_alone) {
    if (is_decisive(board))
        return plight == PLIGHT_NONE ? temper->last_idle_bluff : temper->last_bluff;
    return plight == PLIGHT_OWN       ? temper->own_bluff
           : plight == PLIGHT_PARTNER ? temper->bluff
           : is_alone                 ? 0
                                      : temper->idle_bluff;
}

int mafia_counter_chance(const Board *board, const MafiaTemper *temper, Plight plight) {
    if (plight == PLIGHT_NONE) return 0;
    return is_decisive(board)     ? temper->last_counter
           : plight == PLIGHT_OWN ? temper->own_counter
                                  : temper->counter;
}

/* The chance of each plight for a liar in this seat, as the table sees it. */
static void guess_plight(const Board *board, int seat, int *chances) {
    bool may_be_a_partner = board->pick != NOBODY && board->pick != seat && board->hostiles > 1;
    chances[PLIGHT_OWN] = board->pick == seat ? SURE : 0;
    chances[PLIGHT_PARTNER] =
        may_be_a_partner ? odds_times(board->suspicion.at[board->pick], board->survey->allied) : 0;
    chances[PLIGHT_NONE] = SURE - chances[PLIGHT_OWN] - chances[PLIGHT_PARTNER];
}

int mafia_expected_bluffs(const Board *board, int seat) {
    const MafiaTemper *town = board->survey->town;
    int plights[PLIGHTS], chance = 0;
    guess_plight(board, seat, plights);
    for (Plight plight = 0; plight < PLIGHTS; plight++)
        chance += odds_share(plights[plight],
                             mafia_bluff_chance(board, town, plight, board->hostiles <= 1));
    return odds_clamp(odds_share(odds_share(2 * chance, town->lying), town->false_hit) +
                          odds_exp(town->wild_hit),
                      1, SURE - SURE / 10);
}

int mafia_expected_counters(const Board *board, int seat) {
    int plights[PLIGHTS], chance = 0;
    guess_plight(board, seat, plights);
    for (Plight plight = 0; plight < PLIGHTS; plight++)
        chance +=
            odds_share(plights[plight], mafia_counter_chance(board, board->survey->town, plight));
    return chance;
}
