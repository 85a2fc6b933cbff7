#include "analysis/replay/telling.h"

#include <inttypes.h>

#include "analysis/replay/cells.h"
#include "analysis/replay/rule_ids.h"
#include "input/write.h"

static const Phrase heading_words = {"{a}, game {b} of variant {c}, seed {d}",
                                     "{a}, partida {b} de la variante {c}, semilla {d}"};
static const Phrase drawn_words = {"Drawn by chaos: {a}", "Sorteado por el caos: {a}"};
static const Phrase violation_words = {"VIOLATION of {a} in step {b}: {c} ({d})",
                                       "INFRACCIÓN de {a} en el paso {b}: {c} ({d})"};
static const Phrase result_words = {"Outcome: {a}. Length: {b} {c}.",
                                    "Resultado: {a}. Duración: {b} {c}."};
static const Phrase smell_words = {"Design smell: {a}  [{b}]", "Síntoma de diseño: {a}  [{b}]"};

static const Phrase row_words[] = {
    [ROW_NOT_ASKED] = {"Played from an experiment, so there is no stored row to verify against.",
                       "Jugada desde un experimento: no hay fila guardada con la que verificarla."},
    [ROW_NOT_STORED] =
        {"Not verified: the results hold no row for this game. The engine is the one "
         "that played them.",
         "Sin verificar: los resultados no guardan la fila de esta partida. El motor "
         "es el mismo que los jugó."},
    [ROW_NOT_STORED_OLDER] = {"Not verified: the results hold no row for this game, and another "
                              "engine played them. This build may play the game differently.",
                              "Sin verificar: los resultados no guardan la fila de esta partida y "
                              "son de otro motor. Esta versión puede jugar la partida de otro "
                              "modo."},
    [ROW_MATCHES] = {"Verified: the game matches its stored row.",
                     "Verificada: la partida coincide con su fila guardada."},
    [ROW_DIFFERS] = {"This build plays the game differently from its stored row: {a} is {b} here "
                     "and {c} there. It is not the game that the results counted.",
                     "Esta versión juega la partida de otro modo que su fila guardada: {a} es {b} "
                     "aquí y {c} allí. No es la partida que contaron los resultados."},
};

enum { MOST_BLANKS = 4 };

static const char *say(Phrase phrase, Language language, const char *const values[MOST_BLANKS],
                       Arena *arena) {
    Blank blanks[MOST_BLANKS] = {
        {"a", values[0]}, {"b", values[1]}, {"c", values[2]}, {"d", values[3]}};
    Text text = {0};
    phrase_fill(&text, phrase, language, blanks, MOST_BLANKS);
    const char *kept = arena_copy_text(arena, text_string(&text), text.length);
    text_free(&text);
    return kept;
}

#define VALUES(...) ((const char *const[MOST_BLANKS]){__VA_ARGS__})

static const char *inline_text(const Tree *tree, Arena *arena) {
    Text text = {0};
    tree_write_inline(&text, tree);
    const char *kept = arena_copy_text(arena, text_string(&text), text.length);
    text_free(&text);
    return kept;
}

static const char *row_sentence(const Replay *replay, Language language, Arena *arena) {
    if (replay->row != ROW_DIFFERS) return phrase_in(row_words[replay->row], language);
    const Tree *first = replay->differences->entries[0].value, *seat = tree_get(first, "seat");
    const char *column = tree_get(first, "column")->text;
    if (!tree_is_null(seat)) column = arena_format(arena, "%s[%s]", column, seat->text);
    return say(row_words[ROW_DIFFERS], language,
               VALUES(column, inline_text(tree_get(first, "played"), arena),
                      inline_text(tree_get(first, "stored"), arena)),
               arena);
}

static const char *violation_sentence(const Replay *replay, Language language, Arena *arena) {
    const Violation *violation = &replay->inspector.violation;
    return say(violation_words, language,
               VALUES(violation->invariant, arena_format(arena, "%d", replay->inspector.steps),
                      violation->detail,
                      inspector_invariant_text(replay->game, violation->invariant, language)),
               arena);
}

static const char *result_sentence(const Replay *replay, Language language, Arena *arena) {
    const Layout *layout = &replay->variant->plan.layout;
    const int32_t *cells = replay->record.cells;
    return say(result_words, language,
               VALUES(name_in(&layout->outcomes.items[cells[COLUMN_OUTCOME]], language),
                      arena_format(arena, "%d", cells[COLUMN_LENGTH]),
                      phrase_in(layout->metrics[0].unit, language)),
               arena);
}

Telling telling_of(const Replay *replay, Language language, Arena *arena) {
    Telling telling = {
        .heading = say(heading_words, language,
                       VALUES(name_in(&replay->game->schema->name, language),
                              arena_format(arena, "%" PRIu64, replay->number),
                              replay->variant->name, arena_format(arena, "%" PRIu64, replay->seed)),
                       arena),
        .result = result_sentence(replay, language, arena),
        .row = row_sentence(replay, language, arena),
        .row_is_doubtful = replay->row == ROW_DIFFERS || replay->row == ROW_NOT_STORED_OLDER};
    if (replay->drawn)
        telling.drawn =
            say(drawn_words, language, VALUES(inline_text(replay->drawn, arena)), arena);
    if (replay->inspector.broken) telling.violation = violation_sentence(replay, language, arena);
    return telling;
}

static void add_line(Text *out, const char *line) {
    if (!line) return;
    text_add_printable(out, line);
    text_add(out, "\n");
}

/* The story, with a violation told after the step that broke. */
static void write_story(Text *out, const Replay *replay, const char *violation, Language language) {
    const Story *story = &replay->story;
    const Plan *plan = &replay->variant->plan;
    int split = 0;
    while (split < story->count && story->events[split].step <= replay->inspector.steps) split++;
    if (story->count && story_kind(story, 0)->style != EVENT_HEADING) text_add(out, "\n");
    story_write_text(out, story, 0, split, plan, language);
    add_line(out, violation);
    story_write_text(out, story, split, story->count, plan, language);
}

static void write_smells(Text *out, const Replay *replay, Language language, Arena *arena) {
    Rules rules = replay->game->schema->rules;
    for (int i = 0; i < rules.count; i++)
        if (rules.items[i].kind == RULE_SMELL && rule_has_fired(&replay->record.fired, i))
            add_line(out, say(smell_words, language,
                              VALUES(phrase_in(rules.items[i].text, language), rules.items[i].id),
                              arena));
}

void telling_write_text(Text *out, const Replay *replay, Language language) {
    Arena arena = {0};
    Telling telling = telling_of(replay, language, &arena);
    add_line(out, replay->title);
    add_line(out, telling.heading);
    add_line(out, telling.drawn);
    write_story(out, replay, telling.violation, language);
    text_add(out, "\n");
    add_line(out, telling.result);
    write_smells(out, replay, language, &arena);
    add_line(out, telling.violation);
    add_line(out, telling.row);
    arena_free(&arena);
}

static Tree *columns_tree(const Replay *replay, bool of_seats, int seat, Arena *arena) {
    const Layout *layout = &replay->variant->plan.layout;
    Tree *map = tree_map(arena);
    for (int i = 0; i < (of_seats ? layout->seat_column_count : layout->column_count); i++) {
        const Column *column = cells_column(layout, i, of_seats);
        int32_t cell = replay->record.cells[cells_start(layout, i, of_seats) + seat];
        tree_put(arena, map, column->name, cell_tree(column, cell, arena));
    }
    return map;
}

static Tree *violation_tree(const Inspector *inspector, Arena *arena) {
    if (!inspector->broken) return tree_null(arena);
    Tree *map = tree_map(arena);
    tree_put(arena, map, "invariant", tree_text(arena, inspector->violation.invariant));
    tree_put(arena, map, "detail", tree_text(arena, inspector->violation.detail));
    tree_put(arena, map, "step", tree_whole(arena, inspector->steps));
    return map;
}

static void put_game(Tree *top, const Replay *replay, Arena *arena) {
    Tree *columns = columns_tree(replay, false, 0, arena);
    tree_put(arena, top, "outcome", columns->entries[COLUMN_OUTCOME].value);
    tree_put(arena, top, "length", columns->entries[COLUMN_LENGTH].value);
    tree_put(arena, top, "columns", columns);
    Tree *seats = tree_put(arena, top, "seats", tree_list(arena));
    for (int seat = 0; seat < replay->variant->plan.layout.seat_count; seat++)
        tree_append(arena, seats, columns_tree(replay, true, seat, arena));
    tree_put(arena, top, "fired",
             rule_ids_list(replay->game->schema->rules, &replay->record.fired, arena));
}

void telling_write_json(Text *out, const Replay *replay, Language language) {
    Arena scratch = {0}, *arena = &scratch;
    Tree *top = tree_map(arena);
    tree_put(arena, top, "format", tree_text(arena, "balanza-replay"));
    tree_put(arena, top, "format_version", tree_whole(arena, 1));
    tree_put(arena, top, "game", tree_text(arena, replay->game->schema->name.id));
    tree_put(arena, top, "variant", tree_text(arena, replay->variant->name));
    tree_put(arena, top, "seed", tree_whole(arena, (int64_t)replay->seed));
    tree_put(arena, top, "number", tree_whole(arena, (int64_t)replay->number));
    if (replay->drawn) tree_put(arena, top, "drawn", tree_copy(arena, replay->drawn));
    put_game(top, replay, arena);
    bool compared = replay->row == ROW_MATCHES || replay->row == ROW_DIFFERS;
    tree_put(arena, top, "verified",
             compared ? tree_flag(arena, replay->row == ROW_MATCHES) : tree_null(arena));
    tree_put(arena, top, "differences", compared ? replay->differences : tree_list(arena));
    tree_put(arena, top, "violation", violation_tree(&replay->inspector, arena));
    tree_put(arena, top, "events",
             story_tree(&replay->story, &replay->variant->plan, language, arena));
    tree_write_json(out, top);
    text_add(out, "\n");
    arena_free(arena);
}
