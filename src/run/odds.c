/* A game is a function of its key. So to play on from step K, it is played again from the start
 * under its own key, which rebuilds the position and all that its bots remember, and after step K
 * the key is swapped for a fresh one. Nothing is saved or restored, and no game knows of odds. */
#include "run/odds.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "run/run.h"
#include "stats/distribution.h"

enum {
    SECONDS_OF_PLAY = 3, /* what the default number of play-outs aims at */
    FEWEST_GAMES = 50,
    MOST_GAMES_A_POINT = 2000,
    MOST_GAMES_ALONE = 20000,
    MOST_TURNING_POINTS = 5,
    MOST_CLAUSES = 6,
    MOST_POINTS_TO_READ = 80,
};

#define LEAST_TURN 0.05

/* ---- Watching the game as it was played ---- */

typedef struct Watcher {
    Sink sink;
    Canvas canvas;
    Odds *odds;
    Arena *arena;
    const char *caption;
    Text news;
    int clauses;
} Watcher;

static const Variant *variant_of(const Odds *odds) {
    return &odds->experiment->variants[0];
}

static void take_caption(Canvas *canvas, const char *text) {
    Watcher *watcher = (Watcher *)((char *)canvas - offsetof(Watcher, canvas));
    watcher->caption = arena_copy_text(watcher->arena, text, strlen(text));
}

static void skip_mark(Canvas *canvas, const Mark *mark) {
    (void)canvas, (void)mark;
}

static void skip_row(Canvas *canvas, int team, bool faint, const char *const *cells) {
    (void)canvas, (void)team, (void)faint, (void)cells;
}

static void skip_moment(Canvas *canvas, int team, const char *text) {
    (void)canvas, (void)team, (void)text;
}

static void gather_news(Watcher *watcher, const void *step) {
    const Odds *odds = watcher->odds;
    Happenings happenings;
    happenings.count = 0;
    odds->experiment->game->view->hints->note(&variant_of(odds)->plan, step, &happenings);
    for (int i = 0; i < happenings.count && watcher->clauses++ <= MOST_CLAUSES; i++) {
        if (watcher->news.length) text_add(&watcher->news, "; ");
        if (watcher->clauses > MOST_CLAUSES)
            text_add(&watcher->news, "…");
        else
            happening_write(&watcher->news, happenings.items[i], odds->language);
    }
}

static void watch_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)fired;
    Watcher *watcher = (Watcher *)sink;
    Odds *odds = watcher->odds;
    int index = odds->step_count++, last = odds->points[odds->point_count].step;
    bool is_alone = odds->step != EVERY_STEP;
    if (!is_alone || index == last) gather_news(watcher, step);
    if (index != last) return;
    odds->experiment->game->view->draw(&variant_of(odds)->plan, step, &watcher->canvas);
    OddsPoint *point = &odds->points[odds->point_count++];
    point->caption = watcher->caption;
    point->news = text_keep(&watcher->news, watcher->arena);
    watcher->clauses = 0;
}

static void count_step(Sink *sink, const void *step, const RuleBits *fired) {
    (void)step, (void)fired;
    ((Watcher *)sink)->odds->step_count++;
}

static void watch_game(Odds *odds, Watcher *watcher) {
    Record record;
    odds->step_count = 0;
    run_one_game(odds->experiment->game, variant_of(odds), odds->experiment->seed, odds->number,
                 &record, &watcher->sink);
    odds->outcome = record.cells[COLUMN_OUTCOME];
}

/* A step, or in real time a second, unless that makes too long a curve. */
static int stride_to_read(const Odds *odds) {
    int in_a_second = odds->experiment->game->view->steps_per_second;
    int unit = in_a_second ? in_a_second : 1;
    return unit * (1 + (odds->step_count - 1) / (unit * MOST_POINTS_TO_READ));
}

/* The steps to play on from, which for a curve end with the last. One more stands at no step. */
static void choose_points(Odds *odds, Arena *arena) {
    int stride = odds->stride ? odds->stride : stride_to_read(odds), last = odds->step_count - 1;
    int count = odds->step == EVERY_STEP ? (last + stride - 1) / stride + 1 : 1;
    odds->points = ARENA_NEW(arena, OddsPoint, count + 1);
    for (int i = 0; i < count; i++) odds->points[i].step = i < count - 1 ? i * stride : last;
    if (odds->step != EVERY_STEP) odds->points[0].step = odds->step;
    odds->points[count].step = -1;
}

static bool find_points(Odds *odds, Arena *arena, Errors *errors) {
    Watcher watcher = {{.step = count_step}, .odds = odds, .arena = arena, .caption = ""};
    watch_game(odds, &watcher);
    if (odds->step >= odds->step_count) {
        errors_at(errors, (Place){"--step"}, "game %" PRIu64 " has steps 0 to %d, and no step %d",
                  odds->number, odds->step_count - 1, odds->step);
        return false;
    }
    choose_points(odds, arena);
    watcher.sink.step = watch_step;
    watcher.canvas = (Canvas){.language = odds->language,
                              .picture = &variant_of(odds)->plan.layout.picture,
                              .caption = take_caption,
                              .mark = skip_mark,
                              .table_row = skip_row,
                              .moment = skip_moment};
    watch_game(odds, &watcher);
    return true;
}

/* ---- Playing on ---- */

typedef struct Branch {
    const Odds *odds;
    RngKey key; /* the game's own */
    int step;
} Branch;

static void play_branch(void *context, int variant, uint64_t number, const RngKey *unused,
                        Record *record, uint64_t *tallies) {
    (void)variant, (void)unused;
    const Branch *branch = context;
    run_branch(branch->odds->experiment->game, &variant_of(branch->odds)->plan, &branch->key,
               branch->step, number, record, tallies);
}

static void choose_games(Odds *odds) {
    if (odds->games) return;
    int points = odds->point_count ? odds->point_count : 1;
    int games = odds->experiment->game->view->hints->quick_games * SECONDS_OF_PLAY / points;
    int most = points > 1 ? MOST_GAMES_A_POINT : MOST_GAMES_ALONE;
    games -= games % FEWEST_GAMES;
    odds->games = (uint64_t)(games < FEWEST_GAMES ? FEWEST_GAMES : games > most ? most : games);
}

static Results *start_results(const Odds *odds, Arena *arena) {
    Results *results = ARENA_NEW(arena, Results, 1);
    *results = results_start(odds->experiment, arena);
    results->odds = odds;
    return results;
}

/* `done` is the points that have been played, of `points`. False if cancelled. */
static bool play_point(Rounds *rounds, Totals *totals, uint64_t games, int done, int points) {
    while (totals->games < games && !scope_cancelled()) {
        uint64_t left = games - totals->games;
        rounds_play(rounds, totals->games, left < rounds->pace ? left : rounds->pace, &totals);
        scope_progress((uint64_t)done * games + totals->games, (uint64_t)points * games);
    }
    return totals->games == games;
}

static bool play_points(Odds *odds, const Results *results) {
    RngKey seed = rng_seed_key(odds->experiment->seed);
    Branch branch = {odds, rng_fold(&seed, odds->number)};
    Batch batch = experiment_batch(results->experiment, odds->threads);
    batch.play = play_branch;
    batch.context = &branch;
    Rounds rounds = rounds_start(&batch, false, 1);
    Totals *totals = results->totals[0];
    bool finished = true;
    for (int i = odds->point_count - 1; i >= 0 && finished; i--) {
        branch.step = odds->points[i].step;
        totals_clear(totals);
        finished =
            play_point(&rounds, totals, odds->games, odds->point_count - 1 - i, odds->point_count);
        memcpy(odds->points[i].outcomes, totals->outcomes, sizeof totals->outcomes);
    }
    rounds_free(&rounds);
    return finished;
}

/* ---- Turning points ---- */

typedef struct Move {
    TurningPoint at;
    double size; /* 0 unless it is clear */
} Move;

/* The clearly greatest move into a point. Of a rise and a fall of one size, the rise. */
static Move move_into(const Odds *odds, int point, double reach) {
    Move greatest = {{point}};
    double games = (double)odds->games;
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++) {
        double before = (double)odds->points[point - 1].outcomes[outcome];
        double after = (double)odds->points[point].outcomes[outcome], both = before + after;
        double gap = fabs(after - before), size = (gap + (after > before) / 2.0) / games;
        bool is_clear = gap - 1 > reach * sqrt(both * (1 - both / (2 * games)));
        if (is_clear && size >= LEAST_TURN && size > greatest.size)
            greatest = (Move){{point, outcome}, size};
    }
    return greatest;
}

static int by_size(const void *first, const void *second) {
    const Move *a = first, *b = second;
    return a->size != b->size ? (a->size > b->size ? -1 : 1) : a->at.point - b->at.point;
}

static int by_point(const void *first, const void *second) {
    return ((const TurningPoint *)first)->point - ((const TurningPoint *)second)->point;
}

/* Among many points some jump by chance, so each must do so at a level that allows for all. */
static void find_turns(Odds *odds, Arena *arena) {
    int count = odds->point_count - 1;
    if (count == 0) return;
    int outcomes = bits_count(variant_of(odds)->plan.layout.possible_outcomes);
    double reach = normal_reach(USUAL_ALPHA / (count * outcomes));
    Move *moves = ARENA_NEW(arena, Move, count);
    for (int i = 0; i < count; i++) moves[i] = move_into(odds, i + 1, reach);
    qsort(moves, (size_t)count, sizeof *moves, by_size);
    odds->turns = ARENA_NEW(arena, TurningPoint, MOST_TURNING_POINTS);
    for (int i = 0; i < count && i < MOST_TURNING_POINTS && moves[i].size > 0; i++)
        odds->turns[odds->turn_count++] = moves[i].at;
    qsort(odds->turns, (size_t)odds->turn_count, sizeof *odds->turns, by_point);
}

const Results *odds_of_game(Odds *odds, Arena *arena, Errors *errors) {
    if (!find_points(odds, arena, errors)) return NULL;
    choose_games(odds);
    const Results *results = start_results(odds, arena);
    if (!play_points(odds, results)) return NULL;
    find_turns(odds, arena);
    return results;
}

const Results *odds_of_position(Odds *odds, Arena *arena) {
    choose_games(odds);
    const Results *results = start_results(odds, arena);
    Batch batch = experiment_batch(results->experiment, odds->threads);
    Rounds rounds = rounds_start(&batch, false, 1);
    bool finished = play_point(&rounds, results->totals[0], odds->games, 0, 1);
    rounds_free(&rounds);
    return finished ? results : NULL;
}
