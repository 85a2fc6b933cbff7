#include "analysis/replay/film.h"

#include <string.h>

enum { CELLS_PER_MARK = 9 };

static void add_cells(Cells *cells, const int *values, int count) {
    if (cells->count + count > cells->capacity) {
        cells->capacity = 2 * (cells->count + count);
        cells->items = memory_resize(cells->items, cells->capacity, sizeof *cells->items);
    }
    for (int i = 0; i < count; i++) cells->items[cells->count++] = values[i];
}

static int film_string(Film *film, const char *text) {
    if (!text || !*text) return 0;
    const int *known = index_get(&film->indices, text);
    if (known) return *known;
    int *index = ARENA_NEW(&film->arena, int, 1);
    *index = film->strings->count;
    const Tree *kept = tree_append(&film->arena, film->strings, tree_text(&film->arena, text));
    index_put(&film->indices, kept->text, index, &film->arena);
    return *index;
}

static void take_caption(Canvas *canvas, const char *text) {
    Film *film = (Film *)canvas;
    film->caption = film_string(film, text);
}

static void take_mark(Canvas *canvas, const Mark *mark) {
    Film *film = (Film *)canvas;
    int label = film_string(film, mark->label);
    int title = film_string(film, mark->title);
    int cells[CELLS_PER_MARK] = {(int)mark->shape, mark->x,     mark->y, mark->width, mark->height,
                                 mark->team,       mark->faint, label,   title};
    add_cells(&film->marks, cells, CELLS_PER_MARK);
    film->fills_spots |= mark->shape == MARK_FILL;
}

static void take_row(Canvas *canvas, int team, bool faint, const char *const *cells) {
    Film *film = (Film *)canvas;
    add_cells(&film->rows, (int[]){team, faint}, 2);
    for (int i = 0; i < film->game->view->table_column_count; i++)
        add_cells(&film->rows, (int[]){film_string(film, cells[i])}, 1);
}

static void add_moment(Film *film, int team, int smell, const char *text) {
    if (film->moment_count == film->moment_capacity) {
        film->moment_capacity = 2 * film->moment_count + 16;
        film->moments = memory_resize(film->moments, film->moment_capacity, sizeof *film->moments);
    }
    film->moments[film->moment_count++] =
        (Moment){film->frame_count, team, smell, film->strings->entries[film->caption].value->text,
                 arena_copy_text(&film->arena, text, strlen(text))};
}

static void take_moment(Canvas *canvas, int team, const char *text) {
    add_moment((Film *)canvas, team, NO_RULE, text);
}

void film_start(Film *film, Language language) {
    *film = (Film){
        .canvas = {language, &film->picture, take_caption, take_mark, take_row, take_moment}};
    film->strings = tree_list(&film->arena);
    tree_append(&film->arena, film->strings, tree_text(&film->arena, ""));
}

void film_set_scene(Film *film, const Game *game, const Plan *plan) {
    const GameView *view = game->view;
    film->game = game;
    film->plan = view->with_names ? view->with_names(plan, &film->arena) : *plan;
    film->picture = plan->layout.picture.width ? plan->layout.picture : view->stage;
}

static void write_changes(Text *out, const Cells *before, const Cells *now) {
    text_format(out, "[%d", now->count);
    int skipped = 0;
    for (int i = 0; i < now->count; i++) {
        int change = now->items[i] - (i < before->count ? before->items[i] : 0);
        if (change) text_format(out, ",%d,%d", skipped, change);
        skipped = change ? 0 : skipped + 1;
    }
    text_add(out, "]");
}

void film_add_frame(Film *film, const void *step, const RuleBits *fired) {
    Rules rules = film->game->schema->rules;
    film->caption = film->marks.count = film->rows.count = 0;
    film->game->view->draw(&film->plan, step, &film->canvas);
    for (int i = 0; i < rules.count; i++)
        if (rules.items[i].kind == RULE_SMELL && rule_has_fired(fired, i))
            add_moment(film, NO_TEAM, i, phrase_in(rules.items[i].text, film->canvas.language));

    Cells now = {0};
    add_cells(&now, (int[]){film->caption, film->marks.count / CELLS_PER_MARK}, 2);
    add_cells(&now, film->marks.items, film->marks.count);
    add_cells(&now, film->rows.items, film->rows.count);
    if (film->frame_count++) text_add(&film->frames, ",");
    write_changes(&film->frames, &film->before, &now);
    memory_free(film->before.items);
    film->before = now;
}
