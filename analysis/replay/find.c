#include "analysis/replay/find.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/replay/rule_ids.h"
#include "analysis/replay/where.h"
#include "core/version.h"
#include "run/run.h"

/* Stretches start short, so that a small limit is met at once. */
enum { FIRST_STRETCH = 64, LONGEST_STRETCH = 65536, GAMES_A_TASK = 16 };

typedef struct Search {
    const Query *query;
    const Totals *totals;
    const Variant *variant;
    bool same_engine;
    bool reads, plays; /* with both, only the games whose stored columns pass are played */
    Condition *conditions;
    int condition_count;
    int *rules;
    int32_t **columns; /* for each condition, a stretch of its stored column */
    bool *matches;     /* for each game of a stretch */
    int threads;
    uint64_t **tallies; /* for each thread to play into */
} Search;

static bool read_conditions(Search *search, const Layout *layout, Arena *arena, Errors *errors) {
    const Tree *wheres = search->query->wheres;
    search->conditions = ARENA_NEW(arena, Condition, wheres->count);
    search->condition_count = wheres->count;
    bool read = true;
    for (int i = 0; i < wheres->count; i++) {
        const Tree *where = wheres->entries[i].value;
        read &=
            where_parse(where->text, where->place, layout, &search->conditions[i], arena, errors);
    }
    return read;
}

static bool read_rules(Search *search, Arena *arena, Errors *errors) {
    const Tree *ids = search->query->rules;
    search->rules = ARENA_NEW(arena, int, ids->count);
    bool read = true;
    for (int i = 0; i < ids->count; i++) {
        search->rules[i] =
            rule_ids_read(search->variant->plan.layout.rules, ids->entries[i].value, arena, errors);
        read &= search->rules[i] >= 0;
    }
    return read;
}

static bool columns_are_stored(const Search *search) {
    LogLevel log = search->query->results->log;
    for (int i = 0; i < search->condition_count; i++)
        if (log < (search->conditions[i].of_seats ? LOG_SEATS : LOG_GAMES)) return false;
    return true;
}

/* Stored columns go by the layout of the build that stored them, and played games by this one's. */
static bool choose_method(Search *search, Arena *arena, Errors *errors) {
    const Query *query = search->query;
    bool read = read_rules(search, arena, errors);
    if (!read_conditions(search, search->totals->layout, arena, errors) || !read) return false;
    bool stored = columns_are_stored(search);
    search->plays = !stored || query->rules->count;
    search->reads = stored && (search->same_engine || !search->plays);
    if (!search->plays || search->same_engine) return true;
    errors_warn(errors, (Place){query->results->path},
                "engine %s played these results and this build has engine %s; the numbers are of "
                "the games as this build plays them, which may not be those that the file counted",
                query->results->engine, build_engine);
    return read_conditions(search, &search->variant->plan.layout, arena, errors);
}

static int width_of(const Search *search, const Condition *condition) {
    return condition->of_seats ? search->totals->layout->seat_count : 1;
}

static bool match_stored(const Search *search, uint64_t first, int count, Errors *errors) {
    const Query *query = search->query;
    const Condition *conditions = search->conditions;
    for (int c = 0; c < search->condition_count; c++)
        if (!query->results->read_column(query->results, query->variant, conditions[c].column->name,
                                         conditions[c].of_seats, first, (uint64_t)count,
                                         search->columns[c], errors))
            return false;
    Record row;
    for (int game = 0; game < count; game++) {
        for (int c = 0; c < search->condition_count; c++) {
            int width = width_of(search, &conditions[c]);
            for (int i = 0; i < width; i++)
                row.cells[conditions[c].first_cell + i] = search->columns[c][game * width + i];
        }
        search->matches[game] = where_holds(conditions, search->condition_count,
                                            search->totals->layout->seat_count, row.cells);
    }
    return true;
}

static bool record_matches(const Search *search, const Record *record) {
    for (int i = 0; i < search->query->rules->count; i++)
        if (!rule_has_fired(&record->fired, search->rules[i])) return false;
    return where_holds(search->conditions, search->condition_count,
                       search->variant->plan.layout.seat_count, record->cells);
}

typedef struct Stretch {
    const Search *search;
    uint64_t first;
    int count;
} Stretch;

static void play_task(void *data, uint64_t task, int thread) {
    const Stretch *stretch = data;
    const Search *search = stretch->search;
    const Experiment *experiment = search->query->results->experiment;
    const RngKey seed = rng_seed_key(experiment->seed);
    int first = (int)task * GAMES_A_TASK;
    for (int game = first; game < stretch->count && game < first + GAMES_A_TASK; game++) {
        if (!search->matches[game]) continue;
        RngKey key = rng_fold(&seed, stretch->first + (uint64_t)game);
        Record record;
        experiment->game->play->play(&search->variant->plan, &key, &record, search->tallies[thread],
                                     NULL);
        search->matches[game] = record_matches(search, &record);
    }
}

/* The totals know each rule's first game and how many there are, which spares the rest. */
static void narrow_by_totals(const Search *search, uint64_t *first, uint64_t *most) {
    for (int i = 0; search->same_engine && i < search->query->rules->count; i++) {
        int rule = search->rules[i];
        if (search->totals->fired[rule] < *most) *most = search->totals->fired[rule];
        if (*most && search->totals->first_game[rule] > *first)
            *first = search->totals->first_game[rule];
    }
}

/* Counts `left` down for each game that it finds. */
static bool scan_range(const Search *search, Range games, uint64_t *left, Errors *errors) {
    const Query *query = search->query;
    for (uint64_t length = FIRST_STRETCH; games.first < games.end && *left; games.first += length) {
        if (length < LONGEST_STRETCH) length *= 2;
        int count = (int)(games.end - games.first < length ? games.end - games.first : length);
        memset(search->matches, true, (size_t)count);
        if (scope_cancelled() ||
            (search->reads && !match_stored(search, games.first, count, errors)))
            return false;
        if (search->plays)
            parallel_for(search->threads, (uint64_t)(count + GAMES_A_TASK - 1) / GAMES_A_TASK,
                         play_task, &(Stretch){search, games.first, count});
        for (int game = 0; game < count && *left; game++) {
            if (!search->matches[game]) continue;
            query->found(query->context, games.first + (uint64_t)game);
            --*left;
        }
        scope_progress(games.first + (uint64_t)count,
                       query->results->held[query->results->held_count - 1].end);
    }
    return true;
}

static bool scan(const Search *search, Errors *errors) {
    const Results *results = search->query->results;
    uint64_t first = 0, left = search->query->limit ? search->query->limit : search->totals->games;
    narrow_by_totals(search, &first, &left);
    for (int i = 0; i < results->held_count; i++) {
        Range games = results->held[i];
        if (games.first < first) games.first = first;
        if (!scan_range(search, games, &left, errors)) return false;
    }
    return true;
}

bool find_games(const Query *query, Arena *arena, Errors *errors) {
    const Results *results = query->results;
    Search search = {.query = query,
                     .totals = results->totals[query->variant],
                     .variant = &results->experiment->variants[query->variant],
                     .same_engine = strcmp(results->engine, build_engine) == 0};
    if (!choose_method(&search, arena, errors)) return false;
    search.matches = ARENA_NEW(arena, bool, LONGEST_STRETCH);
    search.columns = ARENA_NEW(arena, int32_t *, search.condition_count);
    for (int c = 0; search.reads && c < search.condition_count; c++)
        search.columns[c] =
            ARENA_NEW(arena, int32_t, LONGEST_STRETCH * width_of(&search, &search.conditions[c]));
    const Layout *played = &search.variant->plan.layout;
    search.threads = parallel_threads(query->threads);
    search.tallies = ARENA_NEW(arena, uint64_t *, search.threads);
    for (int thread = 0; search.plays && thread < search.threads; thread++)
        search.tallies[thread] =
            ARENA_NEW(arena, uint64_t, layout_tally_start(played, played->tally_count));
    return scan(&search, errors);
}
