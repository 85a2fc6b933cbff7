#include "analysis/replay/telling.h"

#include <inttypes.h>

#include "analysis/replay/rule_ids.h"
#include "analysis/replay/say.h"
#include "analysis/report/curve.h"
#include "analysis/report/summary.h"
#include "input/write.h"
#include "run/conditions.h"

static const Phrase heading_words = {
    "{game}, game {number} of variant {variant}, seed {seed}",
    "{game}, partida {number} de la variante {variant}, semilla {seed}"};
static const Phrase drawn_words = {"Drawn by chaos: {drawn}", "Sorteado por el caos: {drawn}"};
static const Phrase violation_words = {"VIOLATION of {id} in step {step}: {detail} ({text})",
                                       "INFRACCIÓN de {id} en el paso {step}: {detail} ({text})"};
static const Phrase result_words = {"Outcome: {outcome}. Length in {unit}: {length}.",
                                    "Resultado: {outcome}. Duración en {unit}: {length}."};
static const Phrase smell_words = {"Design smell: {text}  [{id}]",
                                   "Síntoma de diseño: {text}  [{id}]"};

static const Phrase row_words[] = {
    [ROW_NOT_ASKED] = {"Played from an experiment, so there is no stored row to verify against.",
                       "Jugada desde un experimento: no hay fila guardada con la que verificarla."},
    [ROW_NOT_STORED] = {"Not verified: no row is stored for this game. The engine is the one that "
                        "played the results.",
                        "Sin verificar: no hay fila guardada de esta partida. El motor es el mismo "
                        "que jugó los resultados."},
    [ROW_NOT_STORED_OLDER] =
        {"Not verified: no row is stored for this game, and another engine "
         "played the results. This build may play it differently.",
         "Sin verificar: no hay fila guardada de esta partida y los resultados "
         "son de otro motor. Esta versión puede jugarla de otro modo."},
    [ROW_MATCHES] = {"Verified: the game matches its stored row.",
                     "Verificada: la partida coincide con su fila guardada."},
    [ROW_DIFFERS] =
        {"This build plays the game differently from its stored row: {column} is "
         "{played} here and {stored} there. It is not the game that the results counted.",
         "Esta versión juega la partida de otro modo que su fila guardada: {column} es "
         "{played} aquí y {stored} allí. No es la partida que contaron los resultados."},
};

static const char *row_sentence(const Replay *replay, Language language, Arena *arena) {
    if (replay->row != ROW_DIFFERS) return phrase_in(row_words[replay->row], language);
    const Tree *first = replay->differences->entries[0].value, *seat = tree_get(first, "seat");
    const char *column = tree_get(first, "column")->text;
    if (!tree_is_null(seat)) column = arena_format(arena, "%s[%s]", column, seat->text);
    return SAY_PHRASE(row_words[ROW_DIFFERS], language, arena, {"column", column},
                      {"played", tree_inline(tree_get(first, "played"), arena)},
                      {"stored", tree_inline(tree_get(first, "stored"), arena)});
}

static const char *violation_sentence(const Replay *replay, Language language, Arena *arena) {
    const Violation *violation = &replay->inspector.violation;
    return SAY_PHRASE(
        violation_words, language, arena, {"id", violation->invariant},
        {"step", arena_format(arena, "%d", replay->inspector.steps)}, {"detail", violation->detail},
        {"text", inspector_invariant_text(replay->game, violation->invariant, language)});
}

static const char *result_sentence(const Replay *replay, Language language, Arena *arena) {
    const Layout *layout = &replay->variant->plan.layout;
    const int32_t *cells = replay->record.cells;
    return SAY_PHRASE(
        result_words, language, arena,
        {"outcome", name_in(&layout->outcomes.items[cells[COLUMN_OUTCOME]], language)},
        {"length", arena_format(arena, "%d", cells[COLUMN_LENGTH])},
        {"unit", phrase_in(layout->metrics[0].unit, language)});
}

static const char *heading_sentence(const Replay *replay, Language language, Arena *arena) {
    return SAY_PHRASE(heading_words, language, arena,
                      {"game", name_in(&replay->game->schema->name, language)},
                      {"number", arena_format(arena, "%" PRIu64, replay->number)},
                      {"variant", replay->variant->name},
                      {"seed", arena_format(arena, "%" PRIu64, replay->seed)});
}

Telling telling_of(const Replay *replay, Language language, Arena *arena) {
    Telling telling = {.heading = heading_sentence(replay, language, arena),
                       .result = result_sentence(replay, language, arena),
                       .row = row_sentence(replay, language, arena),
                       .row_is_doubtful =
                           replay->row == ROW_DIFFERS || replay->row == ROW_NOT_STORED_OLDER};
    if (replay->drawn)
        telling.drawn =
            SAY_PHRASE(drawn_words, language, arena, {"drawn", tree_inline(replay->drawn, arena)});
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
    Rules rules = replay->variant->plan.layout.rules;
    for (int i = 0; i < rules.count; i++)
        if (rules.items[i].kind == RULE_SMELL && rule_has_fired(&replay->record.fired, i))
            add_line(out, SAY_PHRASE(smell_words, language, arena,
                                     {"text", phrase_in(rules.items[i].text, language)},
                                     {"id", rules.items[i].id}));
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
    for (int i = 0; replay->odds && i < replay->odds->turn_count; i++)
        add_line(out, curve_turn_words(replay->odds, i, (Wording){language, &arena}));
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
             rule_ids_list(replay->variant->plan.layout.rules, &replay->record.fired, arena));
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
    if (replay->odds) summary_put_curve(top, replay->odds, arena);
    tree_put(arena, top, "events",
             story_tree(&replay->story, &replay->variant->plan, language, arena));
    tree_write_json(out, top);
    text_add(out, "\n");
    arena_free(arena);
}
