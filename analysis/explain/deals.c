/* What the deal decides.
 *
 * How much: a game is played on again from its deal with fresh chance, and the two are seen to end
 * alike more often than two strangers would. Which deals: the focus is fitted, by least squares, as
 * a sum of one effect for each role dealt. The deals that this sum rates highest and lowest are
 * then measured afresh, and a pair of roles is credited only with what the sum cannot account for.
 */
#include "analysis/explain/sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/scope.h"
#include "run/run.h"

enum {
    MOST_TERMS = 1 + 2 * MAX_ROLES,
    FEWEST_GAMES = 100,
    MOST_PLAY_OUTS = 2000,
    FEWEST_FOR_A_PAIR = 30, /* games' worth of evidence */
    MOST_PAIRS = 8,
};

/* ---- How much the deal decides ---- */

typedef struct Branches {
    const GameSample *sample;
    uint64_t
        game; /* the number of the one to play on from; NO_GAME for each of the sample in turn */
    uint8_t *outcomes;
} Branches;

static void play_from_deal(void *data, uint64_t index, int thread) {
    const Branches *branches = data;
    const GameSample *sample = branches->sample;
    bool is_twin = branches->game == NO_GAME;
    RngKey key = rng_fold(&sample->seed, is_twin ? sample->games[index].number : branches->game);
    Record record;
    if (scope_cancelled()) return;
    run_branch(sample->game, sample->plan, &key, 0, is_twin ? 0 : index, &record,
               sample->tallies[thread]);
    branches->outcomes[index] = (uint8_t)record.cells[COLUMN_OUTCOME];
}

static const uint8_t *play_branches(const GameSample *sample, uint64_t game, uint64_t count,
                                    Arena *arena) {
    Branches branches = {sample, game, ARENA_NEW(arena, uint8_t, count)};
    parallel_for(sample->threads, count, play_from_deal, &branches);
    return branches.outcomes;
}

/* Cohen's kappa between games and their twins, which is the part of the outcomes' variance that
 * lies between deals. Its error is by the delta method. */
static void weigh_deals(const GameSample *sample, Explanation *explanation, Arena *scratch) {
    uint64_t count = sample->count / 2;
    const uint8_t *twins = play_branches(sample, NO_GAME, count, scratch);
    double n = (double)count, rates[MAX_OUTCOMES] = {0}, alike = 0, by_chance = 0;
    for (uint64_t i = 0; i < count; i++) {
        rates[twins[i]] += 0.5 / n;
        rates[sample->games[i].outcome] += 0.5 / n;
        alike += (twins[i] == sample->games[i].outcome) / n;
    }
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++)
        by_chance += rates[outcome] * rates[outcome];
    if (n * (1 - by_chance) < FEWEST_FOR_A_PAIR) return;
    double part = (alike - by_chance) / (1 - by_chance), squares = 0;
    for (uint64_t i = 0; i < count; i++) {
        int own = sample->games[i].outcome;
        double pull =
            (twins[i] == own) - alike - (1 - part) * (rates[own] + rates[twins[i]] - 2 * by_chance);
        squares += pull * pull;
    }
    double error = sqrt(squares + 1) / n / (1 - by_chance),
           reach = normal_reach(USUAL_ALPHA) * error;
    explanation->deal_part =
        (Estimate){true, fmax(0, part), fmax(0, part - reach), fmin(1, fmax(0, part) + reach)};
    explanation->deal_matters = part > normal_reach(ALPHA_OF_DEALS) * error;
}

/* ---- A sum of one effect for each role ---- */

/* A game's terms that are not 0: a constant, each role's presence, and its copies past the first.
 */
typedef struct Terms {
    int count, indices[1 + MAX_SEATS], values[1 + MAX_SEATS];
    uint64_t roles;
} Terms;

typedef struct Sum {
    uint64_t roles; /* those that vary */
    int focus;
    double lower[MOST_TERMS][MOST_TERMS]; /* the terms' products, then their Cholesky factor */
    double fitted[MOST_TERMS];            /* the focus along each of the factor's directions */
} Sum;

static Terms terms_of(const Sum *sum, const SampledGame *game) {
    Terms terms = {1, {0}, {1}};
    FOR_EACH_BIT (role, sum->roles) {
        if (game->counts[role]) terms.roles |= bit((int)role);
        for (int copies = 0; copies < 2 && copies < game->counts[role]; copies++) {
            terms.indices[terms.count] = 1 + 2 * (int)role + copies;
            terms.values[terms.count++] = copies ? game->counts[role] - 1 : 1;
        }
    }
    return terms;
}

static double dot(const double *a, const double *b, int count) {
    double total = 0;
    for (int i = 0; i < count; i++) total += a[i] * b[i];
    return total;
}

/* Slots tie the counts of roles together. A term that earlier ones already give is left at 0. */
static void factor(Sum *sum) {
    for (int row = 0; row < MOST_TERMS; row++) {
        double *own = sum->lower[row];
        for (int i = 0; i < row; i++)
            own[i] =
                sum->lower[i][i] ? (own[i] - dot(own, sum->lower[i], i)) / sum->lower[i][i] : 0;
        double rest = own[row] - dot(own, own, row);
        own[row] = rest > 1e-4 ? sqrt(rest) : 0;
    }
}

/* Turns products with the terms into products with directions that are at right angles. */
static void straighten(const Sum *sum, double *products) {
    for (int i = 0; i < MOST_TERMS; i++)
        products[i] = sum->lower[i][i]
                          ? (products[i] - dot(sum->lower[i], products, i)) / sum->lower[i][i]
                          : 0;
}

static void fit(Sum *sum, const GameSample *sample) {
    for (const SampledGame *game = sample->games; game < sample->games + sample->count; game++) {
        Terms terms = terms_of(sum, game);
        for (int i = 0; i < terms.count; i++) {
            sum->fitted[terms.indices[i]] += terms.values[i] * (game->outcome == sum->focus);
            for (int j = 0; j <= i; j++)
                sum->lower[terms.indices[i]][terms.indices[j]] += terms.values[i] * terms.values[j];
        }
    }
    factor(sum);
    straighten(sum, sum->fitted);
}

static void find_effects(const Sum *sum, double *effects) {
    for (int i = MOST_TERMS - 1; i >= 0; i--) {
        double rest = sum->fitted[i];
        for (int j = i + 1; j < MOST_TERMS; j++) rest -= sum->lower[j][i] * effects[j];
        effects[i] = sum->lower[i][i] ? rest / sum->lower[i][i] : 0;
    }
}

/* ---- The best and worst deals ---- */

static NamedDeal measure_deal(const GameSample *sample, const SampledGame *game, int focus,
                              Arena *scratch) {
    uint64_t count = sample->count / 4 < MOST_PLAY_OUTS ? sample->count / 4 : MOST_PLAY_OUTS;
    NamedDeal deal = {game->number, .chance.games = count};
    memcpy(deal.counts, game->counts, sizeof deal.counts);
    const uint8_t *outcomes = play_branches(sample, game->number, count + 1, scratch);
    for (uint64_t i = 1; i <= count; i++)
        deal.chance.hits += outcomes[i] == focus; /* 0 is a twin */
    return deal;
}

static Estimate chance_of(NamedDeal deal) {
    return estimate_rate((double)deal.chance.hits, (double)deal.chance.games, USUAL_ALPHA);
}

static void name_deals(const Sum *sum, const GameSample *sample, Explanation *explanation,
                       Arena *scratch) {
    double effects[MOST_TERMS], highest = -INFINITY, lowest = INFINITY;
    const SampledGame *best = sample->games, *worst = sample->games;
    find_effects(sum, effects);
    for (const SampledGame *game = sample->games; game < sample->games + sample->count; game++) {
        Terms terms = terms_of(sum, game);
        double rating = 0;
        for (int i = 0; i < terms.count; i++) rating += effects[terms.indices[i]] * terms.values[i];
        if (rating > highest) highest = rating, best = game;
        if (rating < lowest) lowest = rating, worst = game;
    }
    NamedDeal good = measure_deal(sample, best, sum->focus, scratch);
    NamedDeal bad = measure_deal(sample, worst, sum->focus, scratch);
    if (chance_of(good).low <= chance_of(bad).high) return;
    explanation->best = good;
    explanation->worst = bad;
}

/* ---- Pairs ---- */

/* Over the games that deal both of two roles. */
typedef struct PairSums {
    double products[MOST_TERMS];
    Hits together;
} PairSums;

static PairSums *pair_at(PairSums *pairs, int first, int second) {
    return &pairs[second * (second - 1) / 2 + first];
}

static void add_pairs(const Sum *sum, const SampledGame *game, PairSums *pairs) {
    Terms terms = terms_of(sum, game);
    FOR_EACH_BIT (second, terms.roles)
        FOR_EACH_BIT (first, terms.roles & bits_below((int)second)) {
            PairSums *pair = pair_at(pairs, (int)first, (int)second);
            pair->together.games++;
            pair->together.hits += game->outcome == sum->focus;
            for (int i = 0; i < terms.count; i++)
                pair->products[terms.indices[i]] += terms.values[i];
        }
}

/* The effect that the pair would get as one more term. No outcome's variance is above 1/4. */
static Moments excess_of(const Sum *sum, PairSums *pair) {
    straighten(sum, pair->products);
    double size = (double)pair->together.games - dot(pair->products, pair->products, MOST_TERMS);
    if (size < FEWEST_FOR_A_PAIR) return (Moments){0};
    double beyond = (double)pair->together.hits - dot(pair->products, sum->fitted, MOST_TERMS);
    return (Moments){beyond / size, 0.25 / size, size};
}

static int by_excess(const void *first, const void *second) {
    const RolePair *a = first, *b = second;
    double gap = fabs(b->excess.value) - fabs(a->excess.value);
    if (gap != 0) return gap > 0 ? 1 : -1;
    return (a->roles[0] - b->roles[0]) * MAX_ROLES + a->roles[1] - b->roles[1];
}

/* Each interval is at the level that allows for every pair. */
static void find_pairs(const Sum *sum, const GameSample *sample, Explanation *explanation,
                       Arena *arena, Arena *scratch) {
    enum { ALL_PAIRS = MAX_ROLES * (MAX_ROLES - 1) / 2 };
    PairSums *sums = ARENA_NEW(scratch, PairSums, ALL_PAIRS);
    RolePair *pairs = ARENA_NEW(scratch, RolePair, ALL_PAIRS);
    double *errors = ARENA_NEW(scratch, double, ALL_PAIRS);
    int tested = 0, clear = 0;
    for (uint64_t i = 0; i < sample->count; i++) add_pairs(sum, &sample->games[i], sums);
    FOR_EACH_BIT (second, sum->roles)
        FOR_EACH_BIT (first, sum->roles & bits_below((int)second)) {
            PairSums *pair = pair_at(sums, (int)first, (int)second);
            Moments excess = excess_of(sum, pair);
            if (excess.size == 0) continue;
            errors[tested] = sqrt(excess.variance);
            pairs[tested++] =
                (RolePair){{(int)first, (int)second}, pair->together, {true, excess.mean}};
        }
    double reach = tested ? normal_reach(ALPHA_OF_PAIRS / tested) : 0;
    for (int i = 0; i < tested; i++) {
        Estimate *excess = &pairs[i].excess;
        excess->low = excess->value - reach * errors[i];
        excess->high = excess->value + reach * errors[i];
        if (excess->low > 0 || excess->high < 0) pairs[clear++] = pairs[i];
    }
    qsort(pairs, (size_t)clear, sizeof *pairs, by_excess);
    explanation->pairs_tested = tested;
    explanation->pair_count = clear < MOST_PAIRS ? clear : MOST_PAIRS;
    explanation->pairs =
        memcpy(ARENA_NEW(arena, RolePair, MOST_PAIRS), pairs, MOST_PAIRS * sizeof *pairs);
}

static uint64_t roles_that_vary(const GameSample *sample) {
    uint64_t roles = 0;
    for (uint64_t i = 1; i < sample->count; i++)
        FOR_EACH_BIT (role, sample->plan->layout.possible_roles & ~roles)
            if (sample->games[i].counts[role] != sample->games[0].counts[role])
                roles |= bit((int)role);
    return roles;
}

/* A fixed list of several seats is the same deal every time, whoever sits where. */
void explain_deals(const GameSample *sample, Explanation *explanation, Arena *arena) {
    if (!sample->game->view->hints->deals || sample->count < FEWEST_GAMES) return;
    Arena scratch = {0};
    Sum *sum = ARENA_NEW(&scratch, Sum, 1);
    sum->roles = explanation->varying_roles = roles_that_vary(sample);
    sum->focus = explanation->focus;
    if (sum->roles || sample->plan->layout.seat_count <= 1)
        weigh_deals(sample, explanation, &scratch);
    if (sum->roles) {
        fit(sum, sample);
        if (explanation->deal_matters) name_deals(sum, sample, explanation, &scratch);
        find_pairs(sum, sample, explanation, arena, &scratch);
    }
    arena_free(&scratch);
}
