/* Plays the sample, and counts what happens in each game's opening and how long seats sit out. */
#include "analysis/explain/sample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/scope.h"
#include "run/conditions.h"

enum {
    GAMES_AT_ONCE = 256,
    HAPPENING_SLOTS = 8192,
    FEWEST_TO_TEST = 10, /* games with a happening, and games without it */
    MOST_AN_OUTCOME = 4,
};

/* ---- Watching openings ---- */

typedef struct Watched {
    Sink sink;
    const GameSample *sample;
    Happenings opening;
    Record record;
} Watched;

/* The games in which one thing happened, by outcome. */
typedef struct Counted {
    Happening happening;
    int role;           /* that it happens to, or ANY_ROLE */
    uint64_t last_game; /* counted from 1, as it may happen twice in a game */
    uint64_t outcomes[MAX_OUTCOMES];
} Counted;

typedef struct Census {
    GameSample *sample;
    Watched *watched; /* a batch of games */
    uint64_t first;   /* the batch's place in the sample */
    Counted *counted; /* in the order of first being seen */
    int count;
    int16_t slots[HAPPENING_SLOTS]; /* a hash table of indices into those, plus 1 */
    uint64_t outcomes[MAX_OUTCOMES];
    uint64_t outcomes_by_role[MAX_ROLES][MAX_OUTCOMES]; /* of the games that deal it */
} Census;

static void watch_opening(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Watched *watched = (Watched *)sink;
    const GameSample *sample = watched->sample;
    int before = watched->opening.count;
    if (sample->game->view->hints->note(sample->plan, step, &watched->opening)) return;
    watched->opening.count = before;
    sink->step = NULL;
}

static void play_watched(void *data, uint64_t index, int thread) {
    const Census *census = data;
    const GameSample *sample = census->sample;
    Watched *watched = &census->watched[index];
    RngKey key = rng_fold(&sample->seed, sample->games[census->first + index].number);
    watched->sink = (Sink){.step = watch_opening};
    watched->sample = sample;
    watched->opening.count = 0;
    sample->game->play->play(sample->plan, &key, &watched->record, sample->tallies[thread],
                             &watched->sink);
}

static int role_of(const Layout *layout, const Name *who) {
    for (int role = 0; role < layout->roles.count; role++)
        if (who == &layout->roles.items[role]) return role;
    return ANY_ROLE;
}

/* Null if it is new and the table is full. */
static Counted *find_counted(Census *census, Happening happening) {
    uint64_t hash =
        rng_mix(rng_mix((uintptr_t)happening.clause ^ rng_mix((uintptr_t)happening.who)) ^
                (uintptr_t)happening.what);
    for (;; hash++) {
        int16_t *slot = &census->slots[hash % HAPPENING_SLOTS];
        if (!*slot && census->count == HAPPENING_SLOTS / 2) return NULL;
        if (!*slot)
            census->counted[(*slot = (int16_t)++census->count) - 1] =
                (Counted){happening, role_of(&census->sample->plan->layout, happening.who)};
        Counted *counted = &census->counted[*slot - 1];
        if (memcmp(&counted->happening, &happening, sizeof happening) == 0) return counted;
    }
}

static void count_game(Census *census, uint64_t index) {
    const Watched *watched = &census->watched[index - census->first];
    const Layout *layout = &census->sample->plan->layout;
    SampledGame *game = &census->sample->games[index];
    game->outcome = (uint8_t)watched->record.cells[COLUMN_OUTCOME];
    census->outcomes[game->outcome]++;
    for (int seat = 0; seat < layout->seat_count; seat++)
        game->counts[watched->record.cells[layout_seat_cells(layout, SEAT_ROLE) + seat]]++;
    for (int role = 0; role < layout->roles.count; role++)
        census->outcomes_by_role[role][game->outcome] += game->counts[role] > 0;
    for (int i = 0; i < watched->opening.count; i++) {
        Counted *counted = find_counted(census, watched->opening.items[i]);
        if (!counted || counted->last_game == index + 1) continue;
        if (counted->role != ANY_ROLE && !game->counts[counted->role]) continue;
        counted->last_game = index + 1;
        counted->outcomes[game->outcome]++;
    }
}

static void add_ratio(RatioSums *sums, Int128 x, Int128 y) {
    ratio_sums_add(sums, &(RatioSums){y != 0, x, y, x * x, x * y, y * y});
}

static void count_time_out(Explanation *explanation, const Layout *layout, int column,
                           const SampledGame *game, const int32_t *cells) {
    const int32_t *roles = cells + layout_seat_cells(layout, SEAT_ROLE);
    const int32_t *exits = cells + layout_seat_cells(layout, column);
    int64_t length = cells[COLUMN_LENGTH], all = 0, by_role[MAX_ROLES] = {0};
    for (int seat = 0; seat < layout->seat_count; seat++) {
        int64_t out = exits[seat] == ABSENT || exits[seat] > length ? 0 : length - exits[seat];
        by_role[roles[seat]] += out;
        all += out;
    }
    add_ratio(&explanation->time_out, all, length * layout->seat_count);
    FOR_EACH_BIT (role, layout->possible_roles)
        add_ratio(&explanation->time_out_by_role[role], by_role[role], length * game->counts[role]);
}

static void take_census(Census *census, Explanation *explanation) {
    const GameSample *sample = census->sample;
    const Layout *layout = &sample->plan->layout;
    const char *exit_name = sample->game->view->hints->exit_column;
    int exits = exit_name ? cells_column_index(layout, exit_name, true) : -1;
    for (; census->first < sample->count && !scope_cancelled(); census->first += GAMES_AT_ONCE) {
        uint64_t left = sample->count - census->first;
        uint64_t count = left < GAMES_AT_ONCE ? left : GAMES_AT_ONCE;
        parallel_for(sample->threads, count, play_watched, census);
        for (uint64_t i = 0; i < count; i++) {
            count_game(census, census->first + i);
            if (exits >= 0)
                count_time_out(explanation, layout, exits, &sample->games[census->first + i],
                               census->watched[i].record.cells);
        }
        scope_progress(census->first + count, sample->count);
    }
}

/* ---- Associations ---- */

/* Fisher's exact test, as twice the smaller tail. The chances of the hypergeometric distribution
 * are built up from its peak, in both directions, until they no longer count. */
static double exact_p_value(Hits with, Hits without) {
    double drawn = (double)with.games, hits = (double)(with.hits + without.hits);
    double spare = (double)without.games - hits, seen = (double)with.hits;
    double peak = floor((drawn + 1) * (hits + 1) / (drawn + (double)without.games + 2));
    double total = 0, below = 0, above = 0;
    for (int way = 1; way >= -1; way -= 2) {
        double k = peak, weight = 1;
        for (bool counts = way == 1; weight > 1e-30; k += way, counts = true) {
            total += counts * weight;
            below += counts * (k <= seen) * weight;
            above += counts * (k >= seen) * weight;
            weight *= way == 1 ? (hits - k) * (drawn - k) / ((k + 1) * (spare + k + 1))
                               : k * (spare + k) / ((hits - k + 1) * (drawn - k + 1));
        }
    }
    return fmin(1, 2 * fmin(below, above) / total);
}

static uint64_t games_in(const uint64_t *outcomes) {
    uint64_t games = 0;
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++) games += outcomes[outcome];
    return games;
}

/* What happens to a role is held against the other games that deal it. Against all the rest, it
 * would show no more than that the role was dealt. */
static const uint64_t *outcomes_in_question(const Census *census, const Counted *counted) {
    return counted->role == ANY_ROLE ? census->outcomes : census->outcomes_by_role[counted->role];
}

static bool is_testable(const Census *census, const Counted *counted) {
    uint64_t games = games_in(counted->outcomes);
    return games >= FEWEST_TO_TEST &&
           games + FEWEST_TO_TEST <= games_in(outcomes_in_question(census, counted));
}

static Association association_of(const Census *census, const Counted *counted, int outcome) {
    const uint64_t *all = outcomes_in_question(census, counted);
    uint64_t games = games_in(all);
    Hits with = {counted->outcomes[outcome], games_in(counted->outcomes)};
    Hits without = {all[outcome] - with.hits, games - with.games};
    double gap =
        (double)with.hits / (double)with.games - (double)without.hits / (double)without.games;
    return (Association){counted->happening,
                         outcome,
                         with,
                         without,
                         gap * gap * (double)with.games * (double)without.games / (double)games,
                         games < census->sample->count};
}

/* Of two outcomes, one says all that the other would. */
static uint64_t outcomes_to_test(const Census *census, int focus) {
    uint64_t seen = 0;
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++)
        if (census->outcomes[outcome]) seen |= bit(outcome);
    return bits_count(seen) == 2 && bits_has(seen, focus) ? bit(focus) : seen;
}

/* Keeps the list in order of weight, and of equal weights, in the order of coming. */
static void insert_by_weight(Association *list, int *count, int most, Association added) {
    int at = *count < most ? (*count)++ : most;
    for (; at > 0 && list[at - 1].weight < added.weight; at--)
        if (at < most) list[at] = list[at - 1];
    if (at < most) list[at] = added;
}

static void find_associations(const Census *census, Explanation *explanation, Arena *arena) {
    enum { MOST = MAX_OUTCOMES * MOST_AN_OUTCOME };
    uint64_t outcomes = outcomes_to_test(census, explanation->focus);
    for (int i = 0; i < census->count; i++)
        explanation->happenings_tested += is_testable(census, &census->counted[i]);
    double tests = explanation->happenings_tested * bits_count(outcomes);
    explanation->associations = ARENA_NEW(arena, Association, MOST);
    FOR_EACH_BIT (outcome, outcomes) {
        Association clear[MOST_AN_OUTCOME];
        int count = 0;
        for (const Counted *c = census->counted; c < census->counted + census->count; c++) {
            if (!is_testable(census, c)) continue;
            Association tried = association_of(census, c, (int)outcome);
            if (exact_p_value(tried.with, tried.without) * tests < ALPHA_OF_OPENINGS)
                insert_by_weight(clear, &count, MOST_AN_OUTCOME, tried);
        }
        for (int i = 0; i < count; i++)
            insert_by_weight(explanation->associations, &explanation->association_count, MOST,
                             clear[i]);
    }
}

/* ---- The whole ---- */

static int choose_focus(const Results *results) {
    const Experiment *experiment = results->experiment;
    const Totals *base = results->totals[0];
    for (const Target *t = experiment->targets;
         t && t < experiment->targets + experiment->target_count; t++) {
        bool is_outcome = t->measure.kind == MEASURE_OUTCOME && !t->measure.group;
        int outcome = is_outcome ? measure_index(base->layout, t->measure) : -1;
        if (outcome >= 0 && base->outcomes[outcome] * 10 >= base->games) return outcome;
    }
    int commonest = 0;
    for (int outcome = 1; outcome < MAX_OUTCOMES; outcome++)
        if (base->outcomes[outcome] > base->outcomes[commonest]) commonest = outcome;
    return commonest;
}

static GameSample start_sample(const Results *results, uint64_t games, int threads, Arena *arena) {
    const Experiment *experiment = results->experiment;
    const Plan *plan = &experiment->variants[0].plan;
    GameSample sample = {experiment->game, plan, rng_seed_key(experiment->seed),
                         parallel_threads(threads)};
    sample.tallies = ARENA_NEW(arena, uint64_t *, sample.threads);
    for (int thread = 0; thread < sample.threads; thread++)
        sample.tallies[thread] =
            ARENA_NEW(arena, uint64_t, layout_tally_start(&plan->layout, plan->layout.tally_count));
    if (games > results->totals[0]->games) games = results->totals[0]->games;
    sample.games = ARENA_NEW(arena, SampledGame, games);
    for (const Range *held = results->held; held < results->held + results->held_count; held++)
        for (uint64_t number = held->first; number < held->end && sample.count < games; number++)
            sample.games[sample.count++].number = number;
    return sample;
}

const Explanation *explain_results(const Results *results, uint64_t games, int threads,
                                   Arena *arena) {
    Arena scratch = {0};
    GameSample sample = start_sample(results, games, threads, &scratch);
    Explanation *explanation = ARENA_NEW(arena, Explanation, 1);
    explanation->games = sample.count;
    explanation->focus = choose_focus(results);
    Census *census = ARENA_NEW(&scratch, Census, 1);
    census->sample = &sample;
    census->watched = ARENA_NEW(&scratch, Watched, GAMES_AT_ONCE);
    census->counted = ARENA_NEW(&scratch, Counted, HAPPENING_SLOTS / 2);
    take_census(census, explanation);
    if (!scope_cancelled()) find_associations(census, explanation, arena);
    if (!scope_cancelled()) explain_deals(&sample, explanation, arena);
    arena_free(&scratch);
    return scope_cancelled() ? NULL : explanation;
}
