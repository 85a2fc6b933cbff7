/* A reply is found in three stages, each on games of its own:
 *
 * 1. The start. The team's values are held against those of each skilled level, so that a gross
 *    handicap is undone at once.
 * 2. The climb, by optimiser.c.
 * 3. The choice. The climb's answer and two more cautious forms of it are held against what the
 * team had. With few games a climb can end below its start, and this stage throws it away.
 *
 * Sides that share their values climb in matches against each other (trials.h), so the opponents
 * move too, and the climb makes for an equilibrium.
 *
 * Afterwards an experiment of its own tells which of the changes the gain comes from. */
#include "analysis/train/reply.h"

#include <math.h>
#include <string.h>

#include "analysis/train/optimiser.h"
#include "input/options.h"

#define SHARE_FOR_START 0.06
#define SHARE_FOR_CHOICE 0.12

/* By how many standard errors other values must lead before the team takes them up. A level's
 * values differ in many places, and would bury the changes that matter if taken up by luck. */
#define LEAD_TO_START 2.0
#define LEAD_TO_CHOOSE 1.0

/* In steps. A smaller move than the first is luck, and a cautious reply makes only the second. */
#define LEAST_MOVE 0.25
#define SURE_MOVE 1.25

/* Making a trial's plan costs as much as several games, so a trial plays some dozens if it can. */
enum { GAMES_FOR_EACH_TRIAL = 32 };
enum { FEWEST_PAIRS = 4, MOST_PAIRS = 64, FEWEST_GENERATIONS = 12, MOST_GENERATIONS = 150 };
enum { FEWEST_HEATS = 8, MOST_HEATS = 512 };

static int within(double number, int least, int most) {
    return (int)fmax(least, fmin(most, number));
}

static Values values_in(const Training *training, const void *parameters, Arena *arena) {
    int32_t *values = ARENA_NEW(arena, int32_t, training->parameter_count);
    for (int i = 0; i < training->parameter_count; i++)
        values[i] = (int32_t)option_load(training->parameters[i], parameters);
    return values;
}

Values reply_first_values(const Training *training, int team, Arena *arena) {
    const BotChoice *choice = &training->bots[0].choices[training->seats[team].group];
    return values_in(training, choice->parameters, arena);
}

static Values current_values(const Turn *turn, Arena *arena) {
    Values standing = turn->standing[turn->team];
    return standing ? standing : reply_first_values(turn->training, turn->team, arena);
}

/* The mean reward by which a rival leads the first in its heats, if that is over `errors` standard
 * errors; otherwise 0. */
static double clear_lead(const Score *scores, Trials trials, int rival, double errors) {
    double sum = 0, squares = 0, heats = trials.heats;
    for (int first = 0; first < trials.heats * trials.heat_size; first += trials.heat_size) {
        double lead = scores[first + rival].reward - scores[first].reward;
        sum += lead;
        squares += lead * lead;
    }
    double mean = sum / heats, variance = fmax(0, squares - sum * mean) / (heats - 1) / heats;
    return mean > errors * sqrt(variance) ? mean : 0;
}

typedef struct Rivals {
    Values *items; /* the first holds the place unless another clearly leads it */
    int count;
} Rivals;

static void add_rival(Rivals *rivals, const Training *training, Values values) {
    size_t size = (size_t)training->parameter_count * sizeof *values;
    for (int i = 0; i < rivals->count; i++)
        if (rivals->items[i] && memcmp(rivals->items[i], values, size) == 0) return;
    rivals->items[rivals->count++] = values;
}

static Values best_rival(Turn *turn, Rivals rivals, uint64_t games, double errors, Arena *arena) {
    uint64_t each = games / (uint64_t)rivals.count;
    if (rivals.count == 1 || each < FEWEST_HEATS) return rivals.items[0];
    int heats = within((double)each / GAMES_FOR_EACH_TRIAL, FEWEST_HEATS, MOST_HEATS), best = 0;
    Values *values = ARENA_NEW(arena, Values, heats * rivals.count);
    for (int i = 0; i < heats * rivals.count; i++) values[i] = rivals.items[i % rivals.count];
    Trials trials = {values, heats, rivals.count, each / (uint64_t)heats};
    const Score *scores = trials_play(turn, trials, arena);
    for (int i = 1; i < rivals.count; i++)
        if (clear_lead(scores, trials, i, errors) > clear_lead(scores, trials, best, errors))
            best = i;
    return rivals.items[best];
}

static Values choose_start(Turn *turn, uint64_t games, Arena *arena) {
    const Training *training = turn->training;
    const BotKit *kit = training->experiment->game->bots;
    Rivals rivals = {ARENA_NEW(arena, Values, kit->parameters.presets.count + 1)};
    add_rival(&rivals, training, current_values(turn, arena));
    for (int level = kit->first_skilled_level; level < kit->parameters.presets.count; level++) {
        const void *preset = options_preset(&kit->parameters, level, arena, turn->track->errors);
        add_rival(&rivals, training, values_in(training, preset, arena));
    }
    return best_rival(turn, rivals, games, LEAD_TO_START, arena);
}

/* The value so many steps away, within its bounds and on a round number. A word such as `unlimited`
 * lies outside them, and stays. */
static int32_t moved(const Option *option, int32_t from, double steps) {
    bool is_number = option->type != OPTION_FLAG && option->type != OPTION_CHOICE;
    int least = is_number ? option->min : 0;
    int most = is_number                     ? option->max
               : option->type == OPTION_FLAG ? 1
                                             : option->choices.count - 1;
    if (from < least || from > most) return from;
    int grain = 1;
    while (grain <= option->step / 40) grain *= 10;
    return within(from + round(steps * option->step / grain) * grain, least, most);
}

static Values probe(const Training *training, const Optimiser *optimiser, Values start,
                    const int8_t *signs, int way, Arena *arena) {
    int32_t *values = ARENA_NEW(arena, int32_t, optimiser->count);
    for (int i = 0; i < optimiser->count; i++)
        values[i] =
            moved(training->parameters[i], start[i], optimiser_probe(optimiser, i, way * signs[i]));
    return values;
}

static void play_generation(Turn *turn, Optimiser *optimiser, Values start, Trials trials) {
    Arena arena = {0};
    int8_t *signs = ARENA_NEW(&arena, int8_t, trials.heats * optimiser->count);
    Values *values = ARENA_NEW(&arena, Values, 2 * trials.heats);
    double *gains = ARENA_NEW(&arena, double, trials.heats);
    for (size_t pair = 0; pair < (size_t)trials.heats; pair++) {
        int8_t *own = signs + pair * (size_t)optimiser->count;
        optimiser_draw(optimiser, &turn->rng, own);
        values[2 * pair] = probe(turn->training, optimiser, start, own, 1, &arena);
        values[2 * pair + 1] = probe(turn->training, optimiser, start, own, -1, &arena);
    }
    trials.values = values;
    const Score *scores = trials_play(turn, trials, &arena);
    for (size_t pair = 0; pair < (size_t)trials.heats; pair++)
        gains[pair] = scores[2 * pair].reward - scores[2 * pair + 1].reward;
    optimiser_learn(optimiser, signs, gains, trials.heats);
    arena_free(&arena);
}

static Optimiser climb(Turn *turn, Values start, uint64_t games, Arena *arena) {
    int generations = within(sqrt((double)games) / 4, FEWEST_GENERATIONS, MOST_GENERATIONS);
    uint64_t each_way = games / 2 / (uint64_t)generations;
    int pairs = within((double)each_way / GAMES_FOR_EACH_TRIAL, FEWEST_PAIRS, MOST_PAIRS);
    Trials trials = {
        .heats = pairs, .heat_size = 2, .games = each_way / (uint64_t)pairs, .is_match = true};
    Optimiser optimiser = optimiser_new(turn->training->parameter_count, generations, arena);
    while (trials.games && optimiser.generation < generations && !turn->track->stopped)
        play_generation(turn, &optimiser, start, trials);
    return optimiser;
}

/* The climb's answer, leaving out each move of under `least` steps. */
static Values answer(const Training *training, const Optimiser *optimiser, Values start,
                     double least, Arena *arena) {
    int32_t *values = ARENA_NEW(arena, int32_t, optimiser->count);
    for (int i = 0; i < optimiser->count; i++) {
        double steps = optimiser_answer(optimiser, i);
        values[i] = moved(training->parameters[i], start[i],
                          fabs(steps) < least ? 0 : steps * training->pace / CERTAIN);
    }
    return values;
}

static Values choose_reply(Turn *turn, const Optimiser *optimiser, Values start, uint64_t games,
                           Arena *arena) {
    static const double least_moves[] = {INFINITY, SURE_MOVE, LEAST_MOVE};
    Rivals rivals = {(Values[1 + COUNT_OF(least_moves)]){turn->standing[turn->team]}, 1};
    for (int i = 0; i < COUNT_OF(least_moves); i++)
        add_rival(&rivals, turn->training,
                  answer(turn->training, optimiser, start, least_moves[i], arena));
    return best_rival(turn, rivals, games, LEAD_TO_CHOOSE, arena);
}

/* Self-play seeks values that leave no opening, and those need not beat the old ones. */
static Values choose_shared(Turn *turn, const Optimiser *optimiser, Values start, uint64_t games,
                            Arena *arena) {
    Values values[] = {answer(turn->training, optimiser, start, LEAST_MOVE, arena),
                       turn->standing[turn->team]};
    return best_rival(turn, (Rivals){values, COUNT_OF(values)}, games, LEAD_TO_START, arena);
}

Values reply_search(Turn *turn, uint64_t games, Arena *arena) {
    uint64_t end = turn->track->games + games;
    uint64_t for_choice = (uint64_t)((double)games * SHARE_FOR_CHOICE);
    Values start = choose_start(turn, (uint64_t)((double)games * SHARE_FOR_START), arena);
    Optimiser optimiser = climb(turn, start, end - turn->track->games - for_choice, arena);
    return (turn->training->shared ? choose_shared : choose_reply)(turn, &optimiser, start,
                                                                   end - turn->track->games, arena);
}

/* Whether a heat's first trial makes that change; its second makes just the other changes. These
 * are the columns of a Hadamard matrix, so over all heats each change is measured free of the
 * others. */
static bool makes_change(int heat, int change) {
    return __builtin_parity((unsigned)heat & (unsigned)(change + 1));
}

typedef struct Changes {
    Values from, to;
    int *parameters; /* those that differ */
    int count;
} Changes;

static Changes changes_of(const Turn *turn, Arena *arena) {
    int count = turn->training->parameter_count;
    Changes changes = {reply_first_values(turn->training, turn->team, arena),
                       current_values(turn, arena), ARENA_NEW(arena, int, count)};
    for (int i = 0; i < count; i++)
        if (changes.from[i] != changes.to[i]) changes.parameters[changes.count++] = i;
    return changes;
}

/* By heat: the first trial's win rate less the second's. */
static double *play_changes(Turn *turn, Changes changes, Trials trials, Arena *arena) {
    size_t size = (size_t)turn->training->parameter_count * sizeof(int32_t);
    Values *values = ARENA_NEW(arena, Values, 2 * trials.heats);
    for (int trial = 0; trial < 2 * trials.heats; trial++) {
        int32_t *own = memcpy(arena_alloc(arena, 1, size), changes.from, size);
        for (int i = 0; i < changes.count; i++)
            if (makes_change(trial / 2, i) != trial % 2)
                own[changes.parameters[i]] = changes.to[changes.parameters[i]];
        values[trial] = own;
    }
    trials.values = values;
    const Score *scores = trials_play(turn, trials, arena);
    double *gaps = ARENA_NEW(arena, double, trials.heats);
    for (size_t heat = 0; heat < (size_t)trials.heats; heat++)
        gaps[heat] = scores[2 * heat].wins - scores[2 * heat + 1].wins;
    return gaps;
}

const Estimate *reply_habits(Turn *turn, uint64_t games, double alpha, Arena *arena) {
    Estimate *habits = ARENA_NEW(arena, Estimate, turn->training->parameter_count);
    Changes changes = changes_of(turn, arena);
    int heats = 32;
    while (heats < 2 * changes.count ||
           (heats < MOST_HEATS && (uint64_t)heats * 4 * GAMES_FOR_EACH_TRIAL < games))
        heats *= 2;
    Trials trials = {.heats = heats, .heat_size = 2, .games = games / 2 / (uint64_t)heats};
    if (!changes.count || !trials.games) return habits;
    const double *gaps = play_changes(turn, changes, trials, arena);
    double unexplained = 0, size = (double)trials.games * heats;
    for (int heat = 0; heat < heats; heat++) unexplained += gaps[heat] * gaps[heat] / heats;
    for (int i = 0; i < changes.count; i++) {
        double *worth = &habits[changes.parameters[i]].value;
        for (int heat = 0; heat < heats; heat++)
            *worth += (makes_change(heat, i) ? gaps[heat] : -gaps[heat]) / heats;
        unexplained -= *worth * *worth;
    }
    int degrees = heats - changes.count;
    double reach = interval_reach((Moments){0, fmax(0, unexplained) / degrees, size},
                                  student_reach(alpha / changes.count, (uint64_t)degrees), 1,
                                  alpha / changes.count);
    for (int i = 0; i < changes.count; i++) {
        double worth = habits[changes.parameters[i]].value;
        habits[changes.parameters[i]] =
            (Estimate){true, worth, fmax(-1, worth - reach), fmin(1, worth + reach)};
    }
    return habits;
}
