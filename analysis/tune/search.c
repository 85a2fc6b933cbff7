#include "analysis/tune/search.h"

#include <math.h>
#include <string.h>

#include "analysis/tune/variety.h"

enum {
    MOST_ENUMERATED = 2048,
    FEWEST_GAMES_TO_ENUMERATE = 100, /* for each candidate in the first round */
    DRAWS_FOR_EACH_ENTRY = 20,       /* before a space counts as used up */
    DRAWS_TO_START = 2000,
    MOST_NEWCOMERS = 96,
    FEWEST_NEWCOMERS = 8,
    SURVIVORS = 3, /* of a generation's newcomers */
    FEWEST_ELITES = 6,
    FEWEST_GENERATIONS = 8, /* that a budget should last */
    FEWEST_FIRST_GAMES = 24,
    GAMES_OF_FIRST_GENERATION = 40000,
};

#define GOOD_ENOUGH 0.15 /* a fit this sure to hold is not worth more games */
#define PROGRESS 0.9     /* a generation must cut the best fit to this share, or go deeper */
#define DEEPENING 1.25
#define SHARE_FOR_FINAL_RACE 0.25

static Rng search_rng(const Experiment *experiment, const Space *space) {
    RngKey seed = rng_seed_key(~experiment->seed);
    return rng_for(&seed, 0, space->lists.players, 0);
}

static void report_refusal(const Errors *refusals, Place place, Errors *errors) {
    const char *cause = text_string(&refusals->messages);
    errors_at(errors, place, "the search space is empty: its set-ups are refused, such as: %.*s",
              (int)strcspn(cause, "\n"), cause);
}

bool search_can_start(const Experiment *experiment, const Space *space, Errors *errors) {
    Arena arena = {0};
    Errors refusals = {0};
    Rng rng = search_rng(experiment, space);
    Candidate *all;
    int count = space_enumerate(space, MOST_ENUMERATED, &all, &arena);
    Contender *found = NULL;
    for (int i = 0; !found && i < (count < 0 ? DRAWS_TO_START : count); i++) {
        Candidate candidate = count < 0 ? space_draw(space, &rng) : all[i];
        found = contender_new(experiment, space, &candidate, &refusals);
    }
    bool can = found != NULL;
    if (!can) report_refusal(&refusals, experiment->tune->place, errors);
    contender_free(found);
    errors_free(&refusals);
    arena_free(&arena);
    return can;
}

/* Enters the whole space if the budget can race it, and gives each set-up's games in the first
 * round. Otherwise 0. */
static uint64_t enter_all(Field *field, Track *track, const Space *space, SearchGoal goal) {
    Arena arena = {0};
    Candidate *all;
    int count = space_enumerate(space, MOST_ENUMERATED, &all, &arena);
    uint64_t shares = count > 0 ? (uint64_t)count * (uint64_t)halving_rounds(count, goal.top) : 0;
    uint64_t games = count < 0 ? 0 : shares ? goal.budget / shares : UINT64_MAX;
    if (games < (count <= MOST_NEWCOMERS ? FEWEST_FIRST_GAMES : FEWEST_GAMES_TO_ENUMERATE))
        games = 0;
    for (int i = 0; games && i < count; i++) field_enter(field, track, space, &all[i]);
    arena_free(&arena);
    return games;
}

/* Successive halving in which every cut spares the best of the different answers. */
static void race_all(Field *field, Track *track, const Space *space, SearchGoal goal) {
    uint64_t end = track->games + goal.budget;
    while (field->count > goal.top) {
        int staying = field_play_round(field, track, goal.top, end);
        variety_first(field, space, goal.top);
        field_cut(field, staying);
    }
}

/* Each is half as likely as the one before it. */
static const Candidate *draw_parent(const Field *elites, Rng *rng) {
    int rank = 0;
    while (rng_below(rng, 2)) rank++;
    return &elites->items[rank % elites->count]->candidate;
}

/* Mostly local moves from the elites; one in eight, and all at first, from anywhere. */
static Field gather(Track *track, const Space *space, const Field *elites, int count, Rng *rng) {
    Field field = {0};
    int draws = elites->count ? count * DRAWS_FOR_EACH_ENTRY
                              : count * DRAWS_FOR_EACH_ENTRY + DRAWS_TO_START;
    for (; field.count < count && draws > 0; draws--) {
        Candidate candidate;
        if (elites->count && rng_below(rng, 8)) {
            const Candidate *parent = draw_parent(elites, rng), *mate = draw_parent(elites, rng);
            candidate = space_vary(space, parent, mate, rng);
        } else {
            candidate = space_draw(space, rng);
        }
        field_enter(&field, track, space, &candidate);
    }
    return field;
}

static bool good_enough(const Field *elites, int top) {
    for (int i = 0; i < top && i < elites->count; i++)
        if (elites->items[i]->fit.worst > GOOD_ENOUGH) return false;
    return elites->count >= top;
}

static uint64_t most_games(const Field *field) {
    uint64_t most = 0;
    for (int i = 0; i < field->count; i++)
        if (field->items[i]->totals->games > most) most = field->items[i]->totals->games;
    return most;
}

static uint64_t games_to_reach(const Field *field, uint64_t games) {
    uint64_t needed = 0;
    for (int i = 0; i < field->count; i++) needed += games - field->items[i]->totals->games;
    return needed;
}

static int newcomers_for(uint64_t games) {
    int count = MOST_NEWCOMERS;
    while (count > FEWEST_NEWCOMERS &&
           (uint64_t)count * (uint64_t)halving_rounds(count, SURVIVORS) * FEWEST_FIRST_GAMES >
               games)
        count /= 2;
    return count;
}

typedef struct Climb {
    Track *track;
    const Space *space;
    Rng rng;
    Field elites; /* all have played the same games */
    int elite_count;
    uint64_t end; /* of its part of the budget, on the track's count */
} Climb;

/* Races newcomers for `games` games, then holds the survivors against the elites on equal games.
 * False if the space or the budget is used up. */
static bool add_generation(Climb *climb, uint64_t games) {
    Track *track = climb->track;
    Field *elites = &climb->elites;
    Field newcomers = gather(track, climb->space, elites, newcomers_for(games), &climb->rng);
    field_halve(&newcomers, track, elites->count ? SURVIVORS : climb->elite_count, games);
    uint64_t depth =
        most_games(elites) > most_games(&newcomers) ? most_games(elites) : most_games(&newcomers);
    uint64_t needed = games_to_reach(elites, depth) + games_to_reach(&newcomers, depth);
    if (!newcomers.count || (elites->count && track->games + needed > climb->end)) {
        field_cut(&newcomers, 0);
        return false;
    }
    field_absorb(elites, &newcomers);
    field_play(elites, track, depth);
    variety_first(elites, climb->space, elites->count);
    field_cut(elites, climb->elite_count);
    return !track->stopped;
}

/* Generations stay cheap while they make progress, and play more games each once they do not. */
static Field climb_to_best(Track *track, const Space *space, SearchGoal goal) {
    uint64_t end = track->games + goal.budget;
    uint64_t own = (uint64_t)((double)goal.budget * (1 - SHARE_FOR_FINAL_RACE));
    Climb climb = {track, space, search_rng(track->experiment, space), .end = track->games + own};
    climb.elite_count = 2 * goal.top > FEWEST_ELITES ? 2 * goal.top : FEWEST_ELITES;
    double games = fmin((double)own / FEWEST_GENERATIONS, GAMES_OF_FIRST_GENERATION),
           best = INFINITY;
    Field *elites = &climb.elites;
    while (track->games + (uint64_t)(1.5 * games) <= climb.end &&
           add_generation(&climb, (uint64_t)games) && !good_enough(elites, goal.top)) {
        if (elites->items[0]->fit.value >= best * PROGRESS) games *= DEEPENING;
        best = fmin(best, elites->items[0]->fit.value);
    }
    if (elites->count > goal.top && !good_enough(elites, goal.top)) {
        uint64_t left = end > track->games ? end - track->games : 0;
        field_halve(elites, track, goal.top + (goal.top + 1) / 2, left / 2);
        left = end > track->games ? end - track->games : 0;
        field_play(elites, track, most_games(elites) + left / (uint64_t)elites->count);
        variety_first(elites, space, elites->count);
    }
    return *elites;
}

static Field sample_evenly(Track *track, const Space *space, SearchGoal goal) {
    Rng rng = search_rng(track->experiment, space);
    Field field = gather(track, space, &(Field){0}, goal.even, &rng);
    if (field.count) field_play(&field, track, goal.budget / (uint64_t)field.count);
    return field;
}

Field search_space(Track *track, const Space *space, SearchGoal goal, bool *exhaustive) {
    Field field = {0};
    uint64_t first_games = goal.even ? 0 : enter_all(&field, track, space, goal);
    *exhaustive = first_games >= FEWEST_GAMES_TO_ENUMERATE;
    if (first_games)
        race_all(&field, track, space, goal);
    else
        field = goal.even ? sample_evenly(track, space, goal) : climb_to_best(track, space, goal);
    field_cut(&field, goal.top);
    return field;
}
