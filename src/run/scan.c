/* Stored columns are read a window at a time, which is as long as a file's chunks. A window is
 * served in shorter stretches of whole rows. Both start short, so that a small limit is met at
 * once. Where a scan both reads and plays, only the games whose stored columns pass are played. */
#include "run/scan.h"

#include <string.h>

#include "core/version.h"
#include "run/run.h"

enum { FIRST_LENGTH = 64, LONGEST_STRETCH = 1024, LONGEST_WINDOW = 65536, GAMES_A_TASK = 8 };

/* Whoever logs a longer run without its seats does not expect it to be played again for them. */
enum { MOST_GAMES_PLAYED_FOR_ROLES = 100000 };

typedef struct WindowColumn {
    const char *name;
    bool of_seats;
    int first_cell, width;
    int32_t *cells;
} WindowColumn;

struct Scan {
    ScanRequest request;
    Errors *errors;
    Arena buffers;
    Conditions conditions;
    bool reads, plays, has_roles, failed;
    uint64_t most; /* of the games still to come, those that can match */
    int held;      /* which of the results' ranges the window is in */
    Range window, stretch;
    uint64_t next; /* in the stretch */
    WindowColumn columns[MAX_GAME_COLUMNS + MAX_SEAT_COLUMNS];
    int column_count;
    Record *rows;
    bool *matches;
    uint64_t **tallies; /* for each thread to play into */
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

bool scan_is_possible(const Results *results) {
    return results->log > LOG_TOTALS || results_of_this_engine(results);
}

const Conditions *scan_conditions(const Scan *scan) {
    return &scan->conditions;
}

const Layout *scan_figures(const Scan *scan, Arena *arena) {
    Layout *layout = ARENA_NEW(arena, Layout, 1);
    *layout = *scan->conditions.layout;
    layout->rules.count = layout->tally_count = 0;
    if (!scan->has_roles) layout->possible_roles = layout->seat_count = 0;
    return layout;
}

/* ---- Choosing between reading and playing ---- */

static void add_new_names(Name *all, int *count, int most, Names names) {
    for (int i = 0; i < names.count && *count < most; i++)
        if (names_index((Names){all, *count}, names.items[i].id) < 0)
            all[(*count)++] = names.items[i];
}

/* The roles and outcomes that the variant lacks and another has. */
static Names names_elsewhere(const Results *results, const Layout *own, Arena *arena) {
    enum { MOST = 4 * MAX_ROLES };
    Name *names = ARENA_NEW(arena, Name, MOST);
    int count = 0;
    add_new_names(names, &count, MOST, own->roles);
    add_new_names(names, &count, MOST, own->outcomes);
    int own_count = count;
    for (int variant = 0; variant < results->experiment->variant_count; variant++) {
        const Layout *layout = results->totals[variant]->layout;
        const Layout *before = variant ? results->totals[variant - 1]->layout : own;
        if (layout->roles.items != before->roles.items)
            add_new_names(names, &count, MOST, layout->roles);
        if (layout->outcomes.items != before->outcomes.items)
            add_new_names(names, &count, MOST, layout->outcomes);
    }
    return (Names){names + own_count, count - own_count};
}

static bool read_conditions(Scan *scan, const Layout *layout, Arena *arena) {
    const ScanRequest *request = &scan->request;
    scan->conditions = (Conditions){layout, names_elsewhere(request->results, layout, arena)};
    return conditions_read(&scan->conditions, request->wheres, request->by, arena, scan->errors);
}

static bool asks_of_seats(const Conditions *conditions) {
    for (int i = 0; i < conditions->count; i++)
        if (conditions->items[i].quantity.kind != QUANTITY_GAME) return true;
    return conditions->by && conditions->by->kind != QUANTITY_GAME;
}

static bool asks_of_rules(const ScanRequest *request) {
    return memcmp(&request->rules, &(RuleBits){0}, sizeof(RuleBits)) != 0;
}

/* A column that this build has and the file's lacked is no slip of the pen. */
static bool read_stored_conditions(Scan *scan, Arena *arena) {
    const ScanRequest *request = &scan->request;
    const Results *results = request->results;
    if (read_conditions(scan, results->totals[request->variant]->layout, arena)) return true;
    Errors ignored = {0};
    Conditions today = {&results->experiment->variants[request->variant].plan.layout};
    if (conditions_read(&today, request->wheres, request->by, arena, &ignored))
        errors_at(scan->errors, (Place){results->path},
                  "was played by a balanza that did not measure that; run the experiment again");
    errors_free(&ignored);
    return false;
}

/* Stored columns go by the layout of the build that stored them, and played games by this one's. */
static bool choose_method(Scan *scan, Arena *arena) {
    const ScanRequest *request = &scan->request;
    const Results *results = request->results;
    const Totals *totals = results->totals[request->variant];
    if (!read_stored_conditions(scan, arena)) return false;
    bool same_engine = results_of_this_engine(results);
    bool stored = results->log >= (asks_of_seats(&scan->conditions) ? LOG_SEATS : LOG_GAMES);
    bool lacks_roles =
        request->wants_figures && results->log < LOG_SEATS && totals->layout->seat_count;
    scan->plays = !stored || asks_of_rules(request) ||
                  (lacks_roles && same_engine && totals->games <= MOST_GAMES_PLAYED_FOR_ROLES);
    scan->reads = stored && (same_engine || !scan->plays);
    scan->has_roles = scan->plays || !lacks_roles;
    if (!scan->plays || same_engine) return true;
    if (request->wants_figures) {
        errors_at(scan->errors, (Place){results->path},
                  "keeps no rows of %s, and engine %s played it where this build has engine %s, so "
                  "its games cannot be played again; run the experiment again",
                  results->log ? "seats" : "games", results->engine, build_engine);
        return false;
    }
    errors_warn(scan->errors, (Place){results->path},
                "engine %s played these results and this build has engine %s; the numbers are of "
                "the games as this build plays them, which may not be those that the file counted",
                results->engine, build_engine);
    return read_conditions(scan, &results->experiment->variants[request->variant].plan.layout,
                           arena);
}

static void want_column(Scan *scan, const Column *column, bool of_seats, int first_cell) {
    for (int i = 0; i < scan->column_count; i++)
        if (scan->columns[i].first_cell == first_cell) return;
    int width = of_seats ? scan->conditions.layout->seat_count : 1;
    uint64_t games = scan->request.results->totals[scan->request.variant]->games;
    scan->columns[scan->column_count++] =
        (WindowColumn){column->name, of_seats, first_cell, width,
                       ARENA_NEW(&scan->buffers, int32_t, least(games, LONGEST_WINDOW) * width)};
}

static void want_index(Scan *scan, int index, bool of_seats) {
    const Layout *layout = scan->conditions.layout;
    want_column(scan, cells_column(layout, index, of_seats), of_seats,
                cells_start(layout, index, of_seats));
}

static void want_quantity(Scan *scan, const Quantity *quantity) {
    if (quantity->role != ANY_ROLE) want_index(scan, SEAT_ROLE, true);
    if (quantity->kind != QUANTITY_COUNT)
        want_column(scan, quantity->column, quantity->kind == QUANTITY_SEAT, quantity->first_cell);
}

static void choose_columns(Scan *scan) {
    const Conditions *conditions = &scan->conditions;
    const Layout *layout = conditions->layout;
    for (int i = 0; i < conditions->count; i++) want_quantity(scan, &conditions->items[i].quantity);
    if (!scan->request.wants_figures || scan->plays) return;
    if (conditions->by) want_quantity(scan, conditions->by);
    want_index(scan, COLUMN_OUTCOME, false);
    for (const Metric *m = layout->metrics; m < layout->metrics + layout->metric_count; m++) {
        want_index(scan, m->column, false);
        if (m->over != PER_GAME) want_index(scan, m->over, false);
    }
    if (!scan->has_roles || !layout->seat_count) return;
    want_index(scan, SEAT_ROLE, true);
    want_index(scan, SEAT_WON, true);
}

/* The totals know each rule's first game and how many there are, which spares the rest. */
static void narrow_by_totals(Scan *scan) {
    ScanRequest *request = &scan->request;
    const Totals *totals = request->results->totals[request->variant];
    scan->most = totals->games;
    if (!results_of_this_engine(request->results)) return;
    for (int rule = 0; rule < totals->layout->rules.count; rule++) {
        if (!rule_has_fired(&request->rules, rule)) continue;
        scan->most = least(scan->most, totals->fired[rule]);
        if (scan->most && totals->first_game[rule] > request->first)
            request->first = totals->first_game[rule];
    }
}

Scan *scan_open(const ScanRequest *request, Arena *arena, Errors *errors) {
    Scan *scan = ARENA_NEW(arena, Scan, 1);
    *scan = (Scan){*request, errors};
    if (!choose_method(scan, arena)) return NULL;
    if (!request->end) scan->request.end = NO_GAME;
    if (scan->reads) choose_columns(scan);
    narrow_by_totals(scan);
    scan->rows = ARENA_NEW(&scan->buffers, Record, LONGEST_STRETCH);
    scan->matches = ARENA_NEW(&scan->buffers, bool, LONGEST_STRETCH);
    const Layout *played = &request->results->experiment->variants[request->variant].plan.layout;
    scan->request.threads = parallel_threads(request->threads);
    scan->tallies = ARENA_NEW(&scan->buffers, uint64_t *, scan->request.threads);
    for (int thread = 0; scan->plays && thread < scan->request.threads; thread++)
        scan->tallies[thread] =
            ARENA_NEW(&scan->buffers, uint64_t, layout_tally_start(played, played->tally_count));
    return scan;
}

bool scan_close(Scan *scan) {
    arena_free(&scan->buffers);
    return !scan->failed && !scope_cancelled();
}

/* ---- Going through the games ---- */

/* Twice as long as the last, up to `longest`. */
static Range range_after(Range last, uint64_t first, uint64_t end, uint64_t longest) {
    uint64_t length = least(2 * (last.end - last.first) + FIRST_LENGTH, longest);
    return (Range){first, least(first + length, end)};
}

static bool open_window(Scan *scan) {
    const ScanRequest *request = &scan->request;
    const Results *results = request->results;
    uint64_t first = scan->window.end > request->first ? scan->window.end : request->first;
    while (scan->held < results->held_count && results->held[scan->held].end <= first) scan->held++;
    if (scan->held == results->held_count) return false;
    Range held = results->held[scan->held];
    if (first < held.first) first = held.first;
    if (first >= request->end) return false;
    uint64_t boundary = first + LONGEST_WINDOW - (first - held.first) % LONGEST_WINDOW;
    scan->window = range_after(scan->window, first, least(least(held.end, request->end), boundary),
                               LONGEST_WINDOW);
    for (const WindowColumn *c = scan->columns; c < scan->columns + scan->column_count; c++)
        scan->failed = scan->failed ||
                       !results->read_column(results, request->variant, c->name, c->of_seats, first,
                                             scan->window.end - first, c->cells, scan->errors);
    return !scan->failed;
}

static void read_stretch(Scan *scan, int count) {
    size_t offset = (size_t)(scan->stretch.first - scan->window.first);
    for (int i = 0; i < count; i++) {
        int32_t *row = scan->rows[i].cells;
        for (const WindowColumn *c = scan->columns; c < scan->columns + scan->column_count; c++)
            memcpy(row + c->first_cell, c->cells + (offset + (size_t)i) * (size_t)c->width,
                   (size_t)c->width * sizeof *row);
        scan->matches[i] = conditions_hold(&scan->conditions, row);
    }
}

static bool fired_all(const RuleBits *fired, const RuleBits *wanted) {
    for (int i = 0; i < RULE_WORDS; i++)
        if (wanted->words[i] & ~fired->words[i]) return false;
    return true;
}

static void play_task(void *data, uint64_t task, int thread) {
    const Scan *scan = data;
    const Experiment *experiment = scan->request.results->experiment;
    const RngKey seed = rng_seed_key(experiment->seed);
    uint64_t end = least((task + 1) * GAMES_A_TASK, scan->stretch.end - scan->stretch.first);
    for (uint64_t i = task * GAMES_A_TASK; i < end && !scope_cancelled(); i++) {
        if (!scan->matches[i]) continue;
        RngKey key = rng_fold(&seed, scan->stretch.first + i);
        Record *row = &scan->rows[i];
        experiment->game->play->play(&experiment->variants[scan->request.variant].plan, &key, row,
                                     scan->tallies[thread], NULL);
        scan->matches[i] = fired_all(&row->fired, &scan->request.rules) &&
                           conditions_hold(&scan->conditions, row->cells);
    }
}

static bool open_stretch(Scan *scan) {
    const Results *results = scan->request.results;
    bool is_new_window = scan->stretch.end == scan->window.end;
    if (scope_cancelled() || (is_new_window && !open_window(scan))) return false;
    scan->next = is_new_window ? scan->window.first : scan->stretch.end;
    scan->stretch = range_after(scan->stretch, scan->next, scan->window.end, LONGEST_STRETCH);
    int count = (int)(scan->stretch.end - scan->next);
    memset(scan->matches, true, (size_t)count);
    if (scan->reads) read_stretch(scan, count);
    if (scan->plays)
        parallel_for(scan->request.threads, (uint64_t)(count + GAMES_A_TASK - 1) / GAMES_A_TASK,
                     play_task, scan);
    if (scan->plays || is_new_window)
        scope_progress(scan->stretch.end, results->held[results->held_count - 1].end);
    return !scope_cancelled();
}

const Record *scan_next(Scan *scan, uint64_t *number) {
    while (scan->most && (scan->next < scan->stretch.end || open_stretch(scan))) {
        *number = scan->next++;
        if (!scan->matches[*number - scan->stretch.first]) continue;
        scan->most--;
        return &scan->rows[*number - scan->stretch.first];
    }
    scan->most = 0;
    return NULL;
}
