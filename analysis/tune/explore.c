/* The search of one space. A small space is entered whole. A large one is entered a generation at a
 * time: a model learns from every contender so far, and the next newcomers are those that it finds
 * promising or knows least about. Either way newcomers get only a few games, further games go to
 * the contenders that standings.c calls unsettled, and the search stops once its answers are
 * confirmed. */
#include "analysis/tune/explore.h"

#include <math.h>

#include "analysis/tune/model.h"
#include "analysis/tune/standings.h"

enum {
    FEWEST_FIRST_GAMES = 24,
    FIRST_GAMES_TO_BE_EXHAUSTIVE = 100,
    MOST_ENUMERATED_ON_FEW_GAMES = 96,
    MOST_NEWCOMERS = 64,
    FEWEST_NEWCOMERS = 4,
    GAMES_OF_FIRST_GENERATION = 5000,
    FEWEST_GENERATIONS = 20,   /* that a budget should have room for, at their first size */
    DRAWS_FOR_EACH_ENTRY = 10, /* before a space counts as used up */
    DRAWS_TO_START = 2000,
    MOVES_ON_THE_MODEL = 60,
    RIVALS_AT_ONCE = 6,
    RIVALS_FOR_A_PLACE = 2,
};

#define GROWTH 1.08               /* of each generation's games */
#define DEEPENING 1.0             /* games for the unsettled, for each game that newcomers get */
#define SHARE_WITH_NEWCOMERS 0.75 /* of the budget; the rest only settles the answers */

/* A contender is good if its fit is at most this, and these are chances of that. */
#define EASY_TO_CONFIRM 0.22
#define HOPEFUL 0.3
#define LIKELY 0.6

/* While newcomers can still be had, a contender that is hard to confirm is better replaced. In a
 * whole space none can be, and near the edge of a band, where the closest lies, all are hard. */
static const Patience in_whole_space = {0.2, 0.002, 0.02}, with_newcomers = {0.38, 0.05, 0.07},
                      after_newcomers = {0.38, 0.05, 0.02},
                      for_the_closest = {FIT_AT_EDGE, 0.02, 0.02};

/* The longer a search goes on, the less far inside the targets its answers have to be. */
#define GENERATIONS_BEFORE_EASING 5
#define EASING 0.02
#define EASIEST_FIT 0.48

/* With `prefer: closest`, newcomers aim this far out, and a width too far costs this much change.
 */
#define FIT_AIMED_AT 0.35
#define CHANGE_FOR_A_WIDTH 8.0

typedef struct Explorer {
    Field *field;
    const Tuning *tuning;
    Track *track;
    uint64_t start, end; /* on the track's count of games */
    Patience patience;
    Rng rng;
    Model *model;
} Explorer;

static uint64_t games_left(const Explorer *explorer) {
    return explorer->track->stopped ? 0 : explorer->end - explorer->track->games;
}

static double chance_to_be_good(const Explorer *explorer, const Contender *contender) {
    return fit_chance(explorer->tuning->aims, contender->believed,
                      explorer->tuning->prefers_closest ? FIT_AIMED_AT : EASY_TO_CONFIRM)
        .of_all;
}

/* How many contenders take a step at once. Where any good answer will do, rivals get games only for
 * the places of answers that are in doubt. */
static int width_of_step(const Explorer *explorer, const Standings *standings,
                         Contenders unsettled) {
    int top = explorer->tuning->top, width = 0;
    if (!explorer->model || explorer->tuning->prefers_closest)
        return top + RIVALS_AT_ONCE + unsettled.count / 16;
    for (int i = 0; i < top; i++) {
        const Contender *answer = i < standings->answer_count ? standings->ranked.items[i] : NULL;
        width += i < unsettled.count && standings_is_answer(standings, unsettled.items[i]);
        if (!answer || answer->is_twin || chance_to_be_good(explorer, answer) < LIKELY)
            width += RIVALS_FOR_A_PLACE;
    }
    return width;
}

/* Gives a step of games to the most unsettled, of those with that chance to be good. False if there
 * are none, or no games for them. */
static bool deepen_once(Explorer *explorer, double least_chance) {
    Arena arena = {0};
    Field *field = explorer->field;
    Patience patience = explorer->patience;
    Standings standings = standings_of(field, &arena);
    Contenders unsettled = standings_unsettled(field, &standings, patience, &arena);
    if (!explorer->tuning->prefers_closest &&
        standings_are_within(field, &standings, patience.good_fit))
        unsettled.count = 0;
    int most = width_of_step(explorer, &standings, unsettled);
    Contenders chosen = {unsettled.items, 0};
    uint64_t left = games_left(explorer);
    for (int i = 0; i < unsettled.count && i < most; i++) {
        uint64_t cost = field_step_cost(field, unsettled.items[i]);
        if (cost > left || chance_to_be_good(explorer, unsettled.items[i]) < least_chance) continue;
        left -= cost;
        chosen.items[chosen.count++] = unsettled.items[i];
    }
    field_deepen(field, chosen);
    arena_free(&arena);
    return chosen.count > 0;
}

/* Past `end`, games go only to contenders that are a better bet than any newcomer. */
static void deepen_until(Explorer *explorer, uint64_t end) {
    while (deepen_once(explorer, explorer->track->games < end ? 0 : HOPEFUL)) continue;
}

/* Enters and scouts the whole space if half the budget can, and gives each one's games; else 0. */
static uint64_t enter_all(Explorer *explorer) {
    Arena arena = {0};
    Candidate *all;
    int count = space_enumerate(explorer->field->space, MOST_ENUMERATED, &all, &arena);
    uint64_t games =
        count > 0 ? games_left(explorer) / 2 / (uint64_t)(count * explorer->tuning->skill_count)
                  : 0;
    if (games <
        (count <= MOST_ENUMERATED_ON_FEW_GAMES ? FEWEST_FIRST_GAMES : FIRST_GAMES_TO_BE_EXHAUSTIVE))
        games = count = 0;
    if (games > FIRST_GAMES_TO_BE_EXHAUSTIVE) games = FIRST_GAMES_TO_BE_EXHAUSTIVE;
    Contenders entered = {ARENA_NEW(&arena, Contender *, count)};
    for (int i = 0; i < count; i++) {
        Contender *contender =
            field_has(explorer->field, &all[i]) ? NULL : field_enter(explorer->field, &all[i]);
        if (contender && !contender->refused) entered.items[entered.count++] = contender;
    }
    field_scout(explorer->field, entered, games);
    arena_free(&arena);
    return games;
}

static double guessed_cost(const Explorer *explorer, const Candidate *candidate, int guess,
                           Belief *beliefs) {
    double useless = model_guess(explorer->model, candidate, guess, beliefs);
    double fit = fit_at(explorer->tuning->aims, beliefs, 0) + 100 * fmax(0, useless - 0.3);
    if (!explorer->tuning->prefers_closest) return fit;
    return space_change(explorer->field->space, candidate) +
           CHANGE_FOR_A_WIDTH * fmax(0, fit - FIT_AIMED_AT);
}

/* Walks downhill on one of the model's guesses, to a candidate that was not yet tried. */
static Candidate improve(Explorer *explorer, Candidate best, const Candidate *mate,
                         Belief *beliefs) {
    int guess = rng_below(&explorer->rng, GUESSES);
    double lowest = field_has(explorer->field, &best)
                        ? INFINITY
                        : guessed_cost(explorer, &best, guess, beliefs);
    for (int move = 0; move < MOVES_ON_THE_MODEL; move++) {
        Candidate next = space_vary(explorer->field->space, &best, mate, &explorer->rng);
        double cost = guessed_cost(explorer, &next, guess, beliefs);
        if (cost >= lowest || field_has(explorer->field, &next)) continue;
        best = next;
        lowest = cost;
    }
    return best;
}

/* Each is four fifths as likely as the one before it. */
static const Candidate *draw_leader(Contenders ranked, Rng *rng) {
    int rank = 0;
    while (rng_below(rng, 5)) rank++;
    return &ranked.items[rank % ranked.count]->candidate;
}

/* Starts at a leader, or afar: anywhere, or at the experiment's own set-up if the closest is
 * wanted. One in eight is only a move from there, in case the model is wrong. */
static Candidate propose(Explorer *explorer, Contenders ranked, Belief *beliefs) {
    const Space *space = explorer->field->space;
    Rng *rng = &explorer->rng;
    bool from_own =
        explorer->tuning->prefers_closest && (!explorer->field->all.count || rng_below(rng, 4));
    Candidate afar = from_own ? space_own(space, rng) : space_draw(space, rng);
    if (!ranked.count)
        return field_has(explorer->field, &afar) ? space_vary(space, &afar, &afar, rng) : afar;
    const Candidate *start = rng_below(rng, 2) ? draw_leader(ranked, rng) : &afar;
    const Candidate *mate = from_own ? &afar : draw_leader(ranked, rng);
    return rng_below(rng, 8) ? improve(explorer, *start, mate, beliefs)
                             : space_vary(space, start, mate, rng);
}

static Contenders gather(Explorer *explorer, Contenders ranked, int wanted, Arena *arena) {
    Contenders newcomers = {ARENA_NEW(arena, Contender *, wanted)};
    Belief *beliefs = ARENA_NEW(arena, Belief, explorer->tuning->aims.count);
    int draws = wanted * DRAWS_FOR_EACH_ENTRY + (ranked.count ? 0 : DRAWS_TO_START);
    for (; newcomers.count < wanted && draws > 0; draws--) {
        Candidate candidate = propose(explorer, ranked, beliefs);
        if (field_has(explorer->field, &candidate)) continue;
        Contender *contender = field_enter(explorer->field, &candidate);
        if (!contender->refused) newcomers.items[newcomers.count++] = contender;
    }
    return newcomers;
}

/* How far the model's guesses for these newcomers were off, beyond the luck of their games. */
static double guessing_error(Contenders newcomers, int aim) {
    double misses = 0, luck = 0, count = 0;
    for (int i = 0; i < newcomers.count; i++) {
        Belief seen = newcomers.items[i]->seen[aim];
        if (!seen.known) continue;
        misses += pow(seen.mean - newcomers.items[i]->prior[aim].mean, 2);
        luck += seen.error * seen.error;
        count++;
    }
    return sqrt(fmax(misses - luck, luck / 4) / fmax(1, count));
}

/* The model's guess counts for as much as its guesses have just proved to be worth. */
static void set_priors(const Explorer *explorer, Contenders newcomers) {
    for (int i = 0; i < newcomers.count; i++)
        model_guess(explorer->model, &newcomers.items[i]->candidate, BEST_GUESS,
                    newcomers.items[i]->prior);
    for (int aim = 0; aim < explorer->tuning->aims.count; aim++) {
        double error = guessing_error(newcomers, aim);
        for (int i = 0; i < newcomers.count; i++) newcomers.items[i]->prior[aim].error = error;
    }
    for (int i = 0; i < newcomers.count; i++) field_believe(explorer->field, newcomers.items[i]);
}

/* Retires the contenders that are neither among the best nor unsettled. */
static void retire_the_beaten(const Explorer *explorer, const Standings *standings, Arena *arena) {
    Field *field = explorer->field;
    bool *stays = ARENA_NEW(arena, bool, field->all.count);
    Contenders unsettled = standings_unsettled(field, standings, explorer->patience, arena);
    for (int i = 0; i < unsettled.count; i++) stays[unsettled.items[i]->number] = true;
    for (int i = 2 * explorer->tuning->top + MOST_NEWCOMERS; i < standings->ranked.count; i++)
        if (!stays[standings->ranked.items[i]->number])
            field_retire(field, standings->ranked.items[i]);
}

/* False if the space is used up. */
static bool add_generation(Explorer *explorer, uint64_t games) {
    Arena arena = {0};
    Standings standings = standings_of(explorer->field, &arena);
    if (standings.ranked.count) model_learn(explorer->model);
    retire_the_beaten(explorer, &standings, &arena);
    uint64_t each_skill = games / (uint64_t)explorer->tuning->skill_count;
    int wanted =
        (int)fmax(FEWEST_NEWCOMERS, fmin(MOST_NEWCOMERS, (double)each_skill / FEWEST_FIRST_GAMES));
    Contenders newcomers = gather(explorer, standings.ranked, wanted, &arena);
    field_scout(explorer->field, newcomers, each_skill / (uint64_t)wanted);
    if (standings.ranked.count) set_priors(explorer, newcomers);
    arena_free(&arena);
    return newcomers.count > 0;
}

/* When the answers last got clearly better, while all were inside the targets. */
typedef struct Progress {
    double cost;
    uint64_t games;
} Progress;

/* True once the answers are confirmed as good, or as inside the targets with no progress in the
 * last half of the games so far. */
static bool is_done(const Explorer *explorer, Progress *progress) {
    Arena arena = {0};
    const Field *field = explorer->field;
    Standings standings = standings_of(field, &arena);
    uint64_t games = explorer->track->games - explorer->start;
    bool inside = standings_are_within(field, &standings, FIT_AT_EDGE);
    double cost = inside ? standings_cost(field, standings.ranked.items[0]) : INFINITY;
    if (!inside || cost < progress->cost - 0.05) *progress = (Progress){cost, games};
    bool good = !explorer->tuning->prefers_closest &&
                standings_are_within(field, &standings, explorer->patience.good_fit);
    arena_free(&arena);
    return good || games > 2 * progress->games;
}

static void search_in_generations(Explorer *explorer) {
    double budget = (double)games_left(explorer),
           fewest = FEWEST_NEWCOMERS * explorer->tuning->skill_count;
    double games = fmax(fewest, fmin(GAMES_OF_FIRST_GENERATION * explorer->tuning->skill_count,
                                     budget / FEWEST_GENERATIONS));
    Progress progress = {INFINITY};
    int generation = 0;
    while ((double)games_left(explorer) - games >= budget * (1 - SHARE_WITH_NEWCOMERS) &&
           add_generation(explorer, (uint64_t)games)) {
        deepen_until(explorer, explorer->track->games + (uint64_t)(games * DEEPENING));
        if (is_done(explorer, &progress)) return;
        games *= GROWTH;
        if (++generation > GENERATIONS_BEFORE_EASING && explorer->patience.good_fit < EASIEST_FIT)
            explorer->patience.good_fit = fmin(EASIEST_FIT, explorer->patience.good_fit + EASING);
    }
    if (!explorer->tuning->prefers_closest) explorer->patience = after_newcomers;
    deepen_until(explorer, explorer->end);
}

static void sample_evenly(Explorer *explorer) {
    Arena arena = {0};
    Contenders sample = gather(explorer, (Contenders){0}, explorer->tuning->even, &arena);
    if (sample.count)
        field_scout(explorer->field, sample,
                    games_left(explorer) /
                        (uint64_t)(sample.count * explorer->tuning->skill_count));
    arena_free(&arena);
}

Exploration explore(Field *field, uint64_t budget) {
    const Tuning *tuning = field->tuning;
    Track *track = field->track;
    Explorer explorer = {field,
                         tuning,
                         track,
                         track->games,
                         track->games + budget,
                         in_whole_space,
                         tuning_rng(tuning, field->space)};
    uint64_t first_games = tuning->even ? 0 : enter_all(&explorer);
    if (!first_games) explorer.patience = with_newcomers;
    if (tuning->prefers_closest) explorer.patience = for_the_closest;
    if (first_games) {
        deepen_until(&explorer, explorer.end);
    } else if (tuning->even) {
        sample_evenly(&explorer);
    } else {
        explorer.model = model_new(field);
        search_in_generations(&explorer);
        model_free(explorer.model);
    }
    Standings standings = standings_of(field, &field->arena);
    return (Exploration){{standings.ranked.items, standings.answer_count},
                         first_games >= FIRST_GAMES_TO_BE_EXHAUSTIVE};
}
