/* Turns sets of parameters into variants and plays them as one batch. Comparing on the same games
 * cancels much of the luck, but one set of games for the whole batch would teach the search those
 * games by heart; so each heat has games of its own. */
#include "analysis/train/trials.h"

#include <string.h>

#include "input/options.h"

static void set_values(const Training *training, BotChoice *choice, Values values, Arena *arena) {
    size_t size = training->experiment->game->bots->parameters.size;
    void *parameters = memcpy(arena_alloc(arena, 1, size), choice->parameters, size);
    for (int i = 0; i < training->parameter_count; i++)
        option_store(training->parameters[i], parameters, values[i]);
    choice->parameters = parameters;
}

/* Sets them for the side and all that falls back to it; for NO_GROUP, that is everyone. */
static void set_side(const Training *training, const Plan *plan, Bots *bots, int side,
                     Values values, Arena *arena) {
    if (!values) return;
    if (side == NO_GROUP) set_values(training, &bots->fallback, values, arena);
    for (int group = 0; group < plan->group_count; group++)
        if (bots_is_within(plan, group, side))
            set_values(training, &bots->choices[group], values, arena);
}

Bots trials_bots(const Training *training, const Values *standing, const Seat *seat, Values own,
                 Arena *arena) {
    const Plan *plan = seat_plan(training, seat);
    const Bots *seated = &training->bots[seat->variant];
    Bots bots = {seated->fallback, ARENA_NEW(arena, BotChoice, plan->group_count)};
    memcpy(bots.choices, seated->choices, (size_t)plan->group_count * sizeof *bots.choices);
    if (training->shared) set_side(training, plan, &bots, NO_GROUP, standing[0], arena);
    for (const Seat *other = training->seats; other < training->seats + training->seat_count;
         other++)
        if (!training->shared && other->variant == seat->variant)
            set_side(training, plan, &bots, other->group, standing[other->team], arena);
    set_side(training, plan, &bots, seat->group, own, arena);
    return bots;
}

static const Seat *draw_seat(Turn *turn) {
    const Seat *seat;
    do seat = &turn->training->seats[rng_below(&turn->rng, turn->training->seat_count)];
    while (seat->team != turn->team);
    return seat;
}

/* Only the plan is filled in. Its set-up was prepared once before, so it cannot be refused. */
static Variant trial_variant(const Turn *turn, const Seat *seat, Values values, Arena *arena) {
    const Game *game = turn->training->experiment->game;
    const Variant *model = &turn->training->experiment->variants[seat->variant];
    Variant variant = {0};
    Errors warnings = {0};
    game->play->prepare(&variant.plan, model->setup, model->rule_values, arena, &warnings);
    errors_free(&warnings);
    Bots bots = trials_bots(turn->training, turn->standing, seat, values, arena);
    game->play->seat_bots(&variant.plan, game->bots, bots.choices, arena);
    return variant;
}

typedef struct Heats {
    const Game *game;
    const Variant *variants;
    int size;
} Heats;

static void play_in_heat(void *context, int variant, uint64_t number, const RngKey *key,
                         Record *record, uint64_t *tallies) {
    (void)number;
    const Heats *heats = context;
    RngKey own = rng_fold(key, (uint64_t)(variant / heats->size));
    heats->game->play->play(&heats->variants[variant].plan, &own, record, tallies, NULL);
}

static Score score_of(const Training *training, const Seat *seat, const Totals *totals) {
    Score score = {0};
    for (int i = 0; i < training->reward_count; i++) {
        double value = estimate_measure(totals, seat->rewards[i].measure, USUAL_ALPHA).value;
        if (i == 0) score.wins = value;
        score.reward += seat->rewards[i].weight * value;
    }
    return score;
}

/* Plays one batch, whose games are numbered on from all that the search has played. */
static void play_heats(Turn *turn, Trials trials, Score *scores) {
    Arena arena = {0};
    Track *track = turn->track;
    int count = trials.heats * trials.heat_size;
    const Seat **seats = ARENA_NEW(&arena, const Seat *, count);
    Variant *variants = ARENA_NEW(&arena, Variant, count);
    Totals **totals = memory_zeroed((size_t)count, sizeof *totals);
    for (int i = 0; i < count; i++) {
        seats[i] = i % trials.heat_size ? seats[i - 1] : draw_seat(turn);
        variants[i] = trial_variant(turn, seats[i], trials.values[i], &arena);
        totals[i] = totals_new(&variants[i].plan.layout);
    }
    Heats heats = {turn->training->experiment->game, variants, trials.heat_size};
    track_play(track,
               (Batch){.variants = variants,
                       .variant_count = count,
                       .first = track->games,
                       .count = trials.games,
                       .play = play_in_heat,
                       .context = &heats},
               totals);
    for (int i = 0; i < count; i++) scores[i] = score_of(turn->training, seats[i], totals[i]);
    totals_free_all(totals, count);
    arena_free(&arena);
}

const Score *trials_play(Turn *turn, Trials trials, Arena *arena) {
    enum { HEATS_AT_ONCE = 64 }; /* each trial holds a plan and totals */
    Score *scores = ARENA_NEW(arena, Score, trials.heats * trials.heat_size);
    for (int first = 0; first < trials.heats && !turn->track->stopped; first += HEATS_AT_ONCE) {
        Trials some = trials;
        some.values += (size_t)first * (size_t)trials.heat_size;
        some.heats = trials.heats - first < HEATS_AT_ONCE ? trials.heats - first : HEATS_AT_ONCE;
        play_heats(turn, some, scores + (size_t)first * (size_t)trials.heat_size);
    }
    return scores;
}
