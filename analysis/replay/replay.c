#include "analysis/replay/replay.h"

#include "run/conditions.h"
#include "run/run.h"

static void watch_step(Sink *sink, const void *step, const RuleBits *fired) {
    Replay *replay = (Replay *)sink;
    replay->inspector.sink.step(&replay->inspector.sink, step, fired);
    if (replay->film) film_add_frame(replay->film, step, fired);
    replay->story.steps++;
}

void replay_play(Replay *replay) {
    RngKey seed = rng_seed_key(replay->seed);
    RngKey key = rng_fold(&seed, replay->number);
    replay->inspector = inspector_start(replay->game, &replay->variant->plan, &key);
    replay->story = story_start(replay->game);
    replay->story.sink.step = watch_step;
    if (replay->film) film_set_scene(replay->film, replay->game, &replay->variant->plan);
    run_one_game(replay->game, replay->variant, replay->seed, replay->number, &replay->record,
                 &replay->story.sink);
}

static void note_difference(Replay *replay, const char *column, int seat, Tree *stored,
                            Tree *played, Arena *arena) {
    if (tree_equal(stored, played)) return;
    Tree *difference = tree_append(arena, replay->differences, tree_map(arena));
    tree_put(arena, difference, "column", tree_text(arena, column));
    tree_put(arena, difference, "seat", seat < 0 ? tree_null(arena) : tree_whole(arena, seat));
    tree_put(arena, difference, "stored", stored);
    tree_put(arena, difference, "played", played);
}

/* Compares the columns that both builds have, by name. */
static bool compare_columns(Replay *replay, const Results *results, int variant, bool of_seats,
                            Arena *arena, Errors *errors) {
    const Layout *stored = results->totals[variant]->layout,
                 *played = &replay->variant->plan.layout;
    int columns = of_seats ? stored->seat_column_count : stored->column_count;
    int width = of_seats ? stored->seat_count : 1;
    for (int i = 0; i < columns; i++) {
        const Column *column = cells_column(stored, i, of_seats);
        int twin = cells_column_index(played, column->name, of_seats);
        if (twin < 0) continue;
        int32_t cells[MAX_SEATS];
        if (!results->read_column(results, variant, column->name, of_seats, replay->number, 1,
                                  cells, errors))
            return false;
        const int32_t *now = &replay->record.cells[cells_start(played, twin, of_seats)];
        for (int seat = 0; seat < width; seat++)
            note_difference(
                replay, column->name, of_seats ? seat : -1, cell_tree(column, cells[seat], arena),
                cell_tree(cells_column(played, twin, of_seats), now[seat], arena), arena);
    }
    return true;
}

bool replay_verify(Replay *replay, const Results *results, int variant, Arena *arena,
                   Errors *errors) {
    LogLevel log = results->log;
    if (log == LOG_TOTALS) {
        replay->row = results_of_this_engine(results) ? ROW_NOT_STORED : ROW_NOT_STORED_OLDER;
        return true;
    }
    replay->differences = tree_list(arena);
    if (!compare_columns(replay, results, variant, false, arena, errors)) return false;
    if (log == LOG_SEATS && !compare_columns(replay, results, variant, true, arena, errors))
        return false;
    replay->row = replay->differences->count ? ROW_DIFFERS : ROW_MATCHES;
    return true;
}
