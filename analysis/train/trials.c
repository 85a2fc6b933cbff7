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

/* The seats that try values in one heat. In its trial t, seat i has the heat's values number
 * t + shifts[i], counted round. */
typedef struct Party {
    const Seat *seats;
    int count;
    int *shifts;
} Party;

static const Seat *draw_seat(Turn *turn) {
    const Seat *seat;
    do seat = &turn->training->seats[rng_below(&turn->rng, turn->training->seat_count)];
    while (seat->team != turn->team);
    return seat;
}

static Party draw_party(Turn *turn, Trials trials, Arena *arena) {
    const Training *training = turn->training;
    const Seat *first = draw_seat(turn), *end = first + 1;
    if (training->shared && trials.is_match) {
        while (first > training->seats && first[-1].variant == first->variant) first--;
        while (end < training->seats + training->seat_count && end->variant == first->variant)
            end++;
    }
    Party party = {first, (int)(end - first), ARENA_NEW(arena, int, end - first)};
    for (int i = 1; i < party.count; i++) {
        int other = (int)rng_below(&turn->rng, i + 1);
        party.shifts[i] = party.shifts[other];
        party.shifts[other] = i % trials.heat_size;
    }
    return party;
}

/* Only the plan is filled in. Its set-up was prepared once before, so it cannot be refused.
 * `trials` begins at the party's heat. */
static Variant trial_variant(const Turn *turn, Party party, Trials trials, int trial,
                             Arena *arena) {
    const Training *training = turn->training;
    const Game *game = training->experiment->game;
    const Variant *model = &training->experiment->variants[party.seats->variant];
    Variant variant = {0};
    Errors warnings = {0};
    game->play->prepare(&variant.plan, model->setup, model->rule_values, arena, &warnings);
    errors_free(&warnings);
    Bots bots = trials_bots(training, turn->standing, party.seats, NULL, arena);
    for (int i = 0; i < party.count; i++)
        set_side(training, &model->plan, &bots, party.seats[i].group,
                 trials.values[(trial + party.shifts[i]) % trials.heat_size], arena);
    game->play->seat_bots(&variant.plan, game->bots, bots.choices, arena);
    return variant;
}

static Trials from_heat(Trials trials, int heat) {
    trials.values += (size_t)heat * (size_t)trials.heat_size;
    trials.heats -= heat;
    return trials;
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

/* Credits the values that each seat held in that trial. `scores` are the heat's. */
static void add_scores(const Training *training, Party party, Trials trials, int trial,
                       const Totals *totals, Score *scores) {
    for (int seat = 0; seat < party.count; seat++) {
        Score *score = &scores[(trial + party.shifts[seat]) % trials.heat_size];
        const Reward *rewards = party.seats[seat].rewards;
        for (int i = 0; i < training->reward_count; i++) {
            double value = estimate_measure(totals, rewards[i].measure, USUAL_ALPHA).value;
            if (i == 0) score->wins += value / party.count;
            score->reward += rewards[i].weight * value / party.count;
        }
    }
}

/* Plays one batch, whose games are numbered on from all that the search has played. */
static void play_heats(Turn *turn, Trials trials, Score *scores) {
    Arena arena = {0};
    Track *track = turn->track;
    int size = trials.heat_size, count = trials.heats * size;
    Party *parties = ARENA_NEW(&arena, Party, trials.heats);
    Variant *variants = ARENA_NEW(&arena, Variant, count);
    Totals **totals = memory_zeroed((size_t)count, sizeof *totals);
    for (int i = 0; i < count; i++) {
        if (i % size == 0) parties[i / size] = draw_party(turn, trials, &arena);
        variants[i] =
            trial_variant(turn, parties[i / size], from_heat(trials, i / size), i % size, &arena);
        totals[i] = totals_new(&variants[i].plan.layout);
    }
    Heats heats = {turn->training->experiment->game, variants, size};
    track_play(track,
               (Batch){.variants = variants,
                       .variant_count = count,
                       .first = track->games,
                       .count = trials.games,
                       .play = play_in_heat,
                       .context = &heats},
               totals);
    for (int i = 0; i < count; i++)
        add_scores(turn->training, parties[i / size], trials, i % size, totals[i],
                   &scores[i - i % size]);
    totals_free_all(totals, count);
    arena_free(&arena);
}

const Score *trials_play(Turn *turn, Trials trials, Arena *arena) {
    enum { HEATS_AT_ONCE = 64 }; /* each trial holds a plan and totals */
    Score *scores = ARENA_NEW(arena, Score, trials.heats * trials.heat_size);
    for (int first = 0; first < trials.heats && !turn->track->stopped; first += HEATS_AT_ONCE) {
        Trials some = from_heat(trials, first);
        if (some.heats > HEATS_AT_ONCE) some.heats = HEATS_AT_ONCE;
        play_heats(turn, some, scores + (size_t)first * (size_t)trials.heat_size);
    }
    return scores;
}
