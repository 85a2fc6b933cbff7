#include "tests/games/mafia/mafia_support.h"

#include <math.h>
#include <stdlib.h>

Record mafia_test_game(const Experiment *experiment, uint64_t number, uint64_t *tallies,
                       Sink *sink) {
    const Plan *plan = &experiment->variants[0].plan;
    size_t words = layout_tally_start(&plan->layout, plan->layout.tally_count);
    uint64_t *unwanted = tallies ? NULL : memory_zeroed(words, sizeof *unwanted);
    RngKey seed = rng_seed_key(experiment->seed), key = rng_fold(&seed, number);
    Record record = {0};
    experiment->game->play->play(plan, &key, &record, tallies ? tallies : unwanted, sink);
    memory_free(unwanted);
    return record;
}

int mafia_test_seat_cell(const Experiment *experiment, const Record *record, int column, int seat) {
    return record->cells[layout_seat_cells(&experiment->variants[0].plan.layout, column) + seat];
}

void assert_near_chance(uint64_t hits, uint64_t trials, double chance) {
    double rate = (double)hits / (double)trials;
    if (!(fabs(rate - chance) <= 4 * sqrt(chance * (1 - chance) / (double)trials)))
        fail_msg("%.5f over %.0f trials is too far from %.5f", rate, (double)trials, chance);
}

const char *mafia_test_case(Case *staged, const char *yaml, uint64_t seed, Sink *sink) {
    Errors errors = {0};
    Arena *arena = test_arena();
    bool played = case_read(staged, test_tree("{game: mafia, %s}", yaml), arena, &errors);
    staged->seed = seed;
    played = played && case_play(staged, sink, arena, &errors);
    const char *messages = arena_format(arena, "%s", text_string(&errors.messages));
    errors_free(&errors);
    return played ? NULL : messages;
}
