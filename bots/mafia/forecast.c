/* What everyone can foresee of the night: whom the killers want, and so where the protectors go.
 * The board holds it as Town expects it. A killer works out its own prey by its own parameters. */
#include "bots/mafia/board.h"

Lanes mafia_worths(const Board *board, const MafiaTemper *temper, int part) {
    Lanes worths = {0};
    for (int talent = 0; talent < TALENTS; talent++)
        worths += lanes_times(board->talents[talent].parts[part],
                              lanes_of(mafia_talent_worth(temper, talent)));
    return worths;
}

/* A killer knows that its victim is no partner, so a doubted claim is truer to it than to the
 * table. */
Lanes mafia_worths_to_a_killer(const Board *board, const MafiaTemper *temper, int part) {
    enum { FINE = 16 };
    Lanes outsider =
        NEARLY_SURE - lanes_times(board->suspicion.parts[part], lanes_of(board->survey->allied));
    Lanes worths = row_clamp(mafia_worths(board, temper, part), 0, NEARLY_SURE / FINE) * FINE;
    return row_exp(lanes_min(row_log(worths) - row_log(outsider), lanes_of(0))) / FINE;
}

/* Killers want the useful and the trusted dead. They leave the suspected to be lynched, and have
 * no quarrel with a neutral who wins beside anyone. */
static Lanes prey_of(const Board *board, const MafiaTemper *temper, int part) {
    const Survey *survey = board->survey;
    Lanes trust = row_clamp((int16_t)board->usual_doubt - board->doubt.parts[part],
                            -temper->most_distrust, temper->most_trust);
    Lanes neutral = mafia_chances(board, survey->neutrals, part);
    return row_clamp(mafia_worths_to_a_killer(board, temper, part) +
                         row_share(trust, temper->trusted_prey) -
                         lanes_times(neutral, lanes_of(temper->bystander)),
                     -HEAVIEST, HEAVIEST);
}

/* The level above which the living's ratings hold `depth` between them. */
static int water_level(const Board *board, const Row *prey, int depth) {
    int level = -2 * HEAVIEST - depth, before = -1;
    for (;;) {
        int count = 0, sum = 0;
        FOR_EACH_PART (part, board) {
            Lanes above =
                (prey->parts[part] > (int16_t)level) & lanes_among(board->table->alive, part);
            count += bits_count(lanes_set(above));
            sum += lanes_total(prey->parts[part] & above);
        }
        if (count == before || !count) return level;
        before = count;
        level = odds_clamp((sum - depth) / count, level, HEAVIEST);
    }
}

/* Night is hide and seek, and this is where it comes to rest. Protectors cover the best victims
 * just so often that none is a better try than another, so the ratings are cut off at one level,
 * and a protector goes to each by how much of it stood above. Nobody protects itself so. */
void mafia_foresee(const Board *board, const MafiaTemper *temper, int at_large, Hunt *hunt) {
    int protectors = odds_clamp(at_large, SURE, 3 * SURE);
    int depth = odds_times(temper->protection_fear, protectors) + MAFIA_SEATS;
    int present = odds_clamp(odds_part(at_large, protectors), 0, NEARLY_SURE);
    FOR_EACH_PART (part, board) hunt->prey.parts[part] = prey_of(board, temper, part);
    int16_t level = (int16_t)water_level(board, &hunt->prey, depth);
    FOR_EACH_PART (part, board) {
        Lanes excess = row_clamp(hunt->prey.parts[part] - level, 0, depth) &
                       lanes_among(board->table->alive, part);
        Lanes own = lanes_times(mafia_chances(board, board->survey->protectors, part),
                                lanes_of(odds_part(SURE, protectors)));
        hunt->wards.parts[part] = excess * (int16_t)(NEARLY_SURE / depth);
        hunt->cover.parts[part] =
            lanes_times(excess, lanes_max((int16_t)present - own, lanes_of(0)));
    }
}

/* A killer tries the covered less often than the rest, or protectors would do best to keep to the
 * one who matters most. */
Lanes mafia_rate_victims(const Board *board, const MafiaTemper *temper, const Hunt *hunt,
                         int part) {
    Lanes left = row_clamp(hunt->prey.parts[part] - hunt->cover.parts[part], -HEAVIEST, HEAVIEST);
    Lanes cover = lanes_min(hunt->cover.parts[part], lanes_of(HEAVIEST));
    return row_share(left, temper->kill_focus) - row_share(cover, temper->shyness) -
           lanes_times(mafia_chances(board, board->survey->self_protectors, part),
                       lanes_of(temper->self_fear));
}

/* Hunches blur a killer's ratings, the more as it leans on them. */
static int sureness_of_killers(const MafiaTemper *temper) {
    int64_t blur = odds_share(2 * temper->noise, temper->kill_focus);
    return (int)((int64_t)NEARLY_SURE * CERTAIN / (CERTAIN + blur * blur / (2 * CERTAIN + blur)));
}

static void foresee_victims(Board *board, Dusk *dusk) {
    const MafiaTemper *town = board->survey->town;
    Hunt hunt;
    mafia_foresee(board, town, board->protectors, &hunt);
    FOR_EACH_PART (part, board) {
        Lanes armour = mafia_chances(board, board->survey->armoured, part);
        Lanes ratings = mafia_rate_victims(board, town, &hunt, part) -
                        lanes_times(armour, lanes_of(town->armour_fear));
        board->prey.parts[part] = lanes_times(ratings, lanes_of(sureness_of_killers(town)));
        dusk->risk.parts[part] =
            row_share(row_clamp(board->prey.parts[part], -4000, 4000), town->foresight);
    }
    row_normalise(&dusk->risk, board->table->alive, board->parts);
    FOR_EACH_PART (part, board)
        dusk->wards.parts[part] =
            hunt.wards.parts[part] + lanes_times(dusk->risk.parts[part] - hunt.wards.parts[part],
                                                 lanes_of(odds_share(NEARLY_SURE, town->guessing)));
}

/* The roles left that are first in line to carry a team's kill. With none, one has been promoted.
 */
static Columns likely_carriers(const Board *board) {
    const Survey *survey = board->survey;
    for (int rank = CARRIES_FIRST; rank >= CARRIES_LAST; rank--)
        if (survey->in_line[rank] && mafia_headcount(board, survey->in_line[rank]) > EVEN)
            return survey->in_line[rank];
    return survey->carriers | survey->promotable;
}

static void note_dusk(Board *board) {
    const Survey *survey = board->survey;
    Dusk *dusk = &board->dusks[board->table->day % NIGHTS_KEPT];
    dusk->night = board->table->day;
    int first_kill = survey->setup->options.team_kill_from;
    dusk->carriers = first_kill == NEVER || dusk->night < first_kill ? 0 : likely_carriers(board);
    dusk->carrying =
        odds_part(SURE, odds_clamp(mafia_headcount(board, dusk->carriers), SURE, INT32_MAX / 2));
    dusk->living = bits_count(board->table->alive);
    dusk->stoppers =
        mafia_headcount(board, survey->talents[TALENT_PROTECTOR] | survey->talents[TALENT_HOLDER] |
                                   (survey->armoured & ~survey->carriers));
    foresee_victims(board, dusk);
}

void mafia_board_dusk(MafiaPublic *all) {
    Board *board = all->shared;
    const Survey *survey = board->survey;
    mafia_close_round(board);
    mafia_weigh(board);
    int jailers = mafia_headcount(board, survey->jailers);
    board->protectors = mafia_headcount(board, survey->protectors);
    board->sentries = mafia_headcount(board, survey->sentries);
    board->guards = mafia_headcount(board, survey->guards);
    board->meddlers =
        mafia_headcount(board, survey->talents[TALENT_PROTECTOR] | survey->talents[TALENT_HOLDER] |
                                   (survey->killers & ~survey->carriers));
    note_dusk(board);
    FOR_EACH_PART (part, board)
        board->jailed.parts[part] = row_share(board->doubt.parts[part], survey->town->hold_focus);
    if (jailers) row_normalise(&board->jailed, all->table->alive, board->parts);
    FOR_EACH_PART (part, board)
        board->jailed.parts[part] = row_scale(board->jailed.parts[part], jailers);
}
