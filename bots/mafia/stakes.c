/* The exact table of Villagers against Goons, by which the bots judge what a lynch, a shot or a day
 * without a lynch is worth. Its lynches beat chance by `vote.edge` with reads, and by
 * `vote.deduction` with abilities. */
#include "bots/mafia/survey.h"

static bool is_lost(const Survey *survey, int town, int hostiles) {
    return town <= 0 ||
           hostiles >= town + (survey->setup->options.mafia_win == MAFIA_WIN_MAJORITY) ||
           hostiles > MAFIA_SEATS / 2;
}

int mafia_stakes_by_day(const Survey *survey, int town, int hostiles) {
    return hostiles <= 0                     ? SURE
           : is_lost(survey, town, hostiles) ? 0
                                             : survey->stakes[town][hostiles];
}

int mafia_stakes_by_night(const Survey *survey, int town, int hostiles) {
    return hostiles <= 0                     ? SURE
           : is_lost(survey, town, hostiles) ? 0
                                             : mafia_stakes_by_day(survey, town - 1, hostiles);
}

void mafia_fill_stakes(Survey *survey) {
    int edge = CERTAIN + odds_share(survey->town->edge, survey->town->reads) +
               odds_times(survey->town->deduction, SURE - survey->plain);
    for (int town = 1; town <= survey->setup->seat_count + 1; town++)
        for (int hostiles = 1;
             hostiles <= MAFIA_SEATS / 2 && town + hostiles <= survey->setup->seat_count + 2;
             hostiles++) {
            int64_t odds = (int64_t)hostiles * edge;
            int hit = (int)(odds * SURE / (odds + (int64_t)town * CERTAIN));
            int lynch = odds_mix(hit, mafia_stakes_by_night(survey, town, hostiles - 1),
                                 mafia_stakes_by_night(survey, town - 1, hostiles));
            int skip = survey->can_skip ? mafia_stakes_by_night(survey, town, hostiles) : 0;
            survey->stakes[town][hostiles] = lynch > skip ? lynch : skip;
        }
}
