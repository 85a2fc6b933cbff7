/* `balanza describe`: the description as JSON, or laid out for a terminal. */
#include <ctype.h>
#include <string.h>

#include "api/call.h"
#include "api/description.h"
#include "input/fold.h"
#include "input/write.h"

enum { INDENT = 2, GAP = 2, WIDEST_NAME_COLUMN = 30 };

/* By the description's keys. A section of `setup` that is not here goes by its own name. */
static const Name headings[] = {
    {"games", "Games", "Juegos"},
    {"options", "Options (under `rules`)", "Opciones (en `rules`)"},
    {"presets", "Presets (`rules.preset`)", "Conjuntos de opciones (`rules.preset`)"},
    {"readings", "Further readings (`study: rulings`)", "Otras lecturas (`study: rulings`)"},
    {"bots", "Bots", "Bots"},
    {"bot_parameters", "Bot parameters", "Parámetros de los bots"},
    {"bot_groups", "Keys of `bots`, besides `default`", "Claves de `bots`, además de `default`"},
    {"outcomes", "Outcomes", "Resultados"},
    {"roles", "Targets under `roles.`", "Objetivos en `roles.`"},
    {"metrics", "Metrics", "Métricas"},
    {"columns", "Columns of a game (`find --where`)", "Columnas de una partida (`find --where`)"},
    {"seat_columns", "Columns of a seat", "Columnas de un asiento"},
    {"rules", "Rule ids", "Identificadores de reglas"},
    {"invariants", "Invariants (`audit`)", "Invariantes (`audit`)"},
};

static const Name setup_headings[] = {
    {"roles", "Roles", "Roles"},
    {"slots", "Slots", "Plazas"},
    {"lists", "Lists", "Listas"},
    {"pools", "Pools", "Repertorios"},
    {"maps", "Maps", "Mapas"},
    {"scenarios", "Scenarios", "Escenarios"},
    {"powers", "Powers", "Potencias"},
    {"provinces", "Provinces", "Provincias"},
    {"levels", "Levels", "Niveles"},
    {"does", "What an ability does (`does`)", "Qué hace una habilidad (`does`)"},
    {"target", "On whom (`target`)", "A quién (`target`)"},
    {"hits", "Whom it hits (`hits`)", "A quién alcanza (`hits`)"},
    {"when", "When (`when`)", "Cuándo (`when`)"},
    {"nights", "On which nights (`nights`)", "Qué noches (`nights`)"},
    {"wins", "How a role of no side wins (`wins`)", "Cómo gana un rol sin bando (`wins`)"},
    {"seems", "How a role seems to a check (`seems`)", "Qué parece al interrogarlo (`seems`)"},
};

typedef struct Page {
    Text out;
    Language language;
    bool bold;
    Arena *arena;
} Page;

static const char *text_of(const Tree *item, const char *key) {
    const Tree *value = tree_get(item, key);
    return value && value->text ? value->text : "";
}

static void add_sentence(Text *out, const char *sentence) {
    if (!*sentence) return;
    if (out->length) text_add(out, out->bytes[out->length - 1] == '.' ? " " : ". ");
    text_add(out, sentence);
}

static void add_details(Text *out, const Page *page, const Tree *item) {
    Arena *arena = page->arena;
    const char *usual = phrase_in((Phrase){"Default", "Por defecto"}, page->language);
    const Tree *fallback = tree_get(item, "default"), *sets = tree_get(item, "sets");
    const char *label = text_of(item, "label");
    if (!name_same(label, text_of(item, "name")) && !name_same(label, text_of(item, "help")))
        add_sentence(out, label);
    add_sentence(out, text_of(item, "help"));
    if (*text_of(item, "unit")) text_format(out, " (%s)", text_of(item, "unit"));
    if (fallback)
        add_sentence(out, arena_format(arena, "%s: %s (%s)", usual, tree_inline(fallback, arena),
                                       text_of(item, "takes")));
    if (sets && sets->count) add_sentence(out, tree_inline(sets, arena));
    if (strcmp(text_of(item, "is_default"), "true") == 0) add_sentence(out, usual);
}

static void add_row(Page *page, const Tree *item, const char *margin) {
    const char *name = text_of(item, "name");
    int column = (int)strlen(margin), padding = column - INDENT - description_width(name);
    Text details = {0};
    add_details(&details, page, item);
    text_format(&page->out, "%*s%s", INDENT, "", name);
    if (details.length && padding < GAP) text_format(&page->out, "\n%s", margin);
    if (details.length && padding >= GAP) text_format(&page->out, "%*s", padding, "");
    description_wrap(&page->out, text_string(&details), column, margin);
    text_free(&details);
}

static void add_rows(Page *page, const Tree *items) {
    int widest = 0;
    for (int i = 0; i < items->count; i++) {
        int width = description_width(text_of(items->entries[i].value, "name"));
        if (width > widest && width <= WIDEST_NAME_COLUMN) widest = width;
    }
    const char *margin = arena_format(page->arena, "%*s", INDENT + widest + GAP, "");
    for (int i = 0; i < items->count; i++) add_row(page, items->entries[i].value, margin);
}

static void add_ids(Page *page, const Tree *ids) {
    Text line = {0};
    for (int i = 0; i < ids->count; i++)
        text_format(&line, "%s%s", i ? ", " : "", ids->entries[i].value->text);
    text_add(&page->out, "  ");
    description_wrap(&page->out, text_string(&line), INDENT, "  ");
    text_free(&line);
}

static void add_sections(Page *page, const Tree *map, Names titles) {
    for (int i = 0; i < map->count; i++) {
        const char *key = map->entries[i].key;
        const Tree *items = map->entries[i].value;
        if (items->kind == TREE_MAP) add_sections(page, items, (Names)TABLE_OF(setup_headings));
        if (items->kind != TREE_LIST || !items->count) continue;
        int index = names_index(titles, key);
        const char *title = index < 0 ? key : name_in(&titles.items[index], page->language);
        text_format(&page->out, "%s%s%c%s%s\n", page->out.length ? "\n" : "",
                    page->bold ? "\033[1m" : "", toupper((unsigned char)*title), title + 1,
                    page->bold ? "\033[0m" : "");
        (items->entries[0].value->kind == TREE_MAP ? add_rows : add_ids)(page, items);
    }
}

static void lay_out(Page *page, const Tree *description) {
    static const Phrase hint = {"\n`balanza describe GAME` tells more.\n",
                                "\n`balanza describe JUEGO` cuenta más.\n"};
    const char *name = text_of(description, "name");
    if (*name)
        description_wrap(&page->out,
                         arena_format(page->arena, "%s: %s", name, text_of(description, "help")), 0,
                         "");
    add_sections(page, description, (Names)TABLE_OF(headings));
    if (!*name) text_add(&page->out, phrase_in(hint, page->language));
}

static balanza_status describe(Call *call) {
    Page page = {
        .language = call_language(call), .bold = call_option(call, "colour"), .arena = call->arena};
    const Game *game =
        call->text ? experiment_game(tree_text(call->arena, call->text), call->errors) : NULL;
    if (call->errors->count) return call_failure(call);
    const Tree *description =
        game ? description_of_game(game, page.language, call->arena, call->errors)
             : description_of_games(page.language, call->arena);
    if (!description) return call_failure(call);
    if (call_option(call, "json")) {
        tree_write_json(&page.out, description);
        text_add(&page.out, "\n");
    } else {
        lay_out(&page, description);
    }
    call_print_text(call, &page.out);
    return BALANZA_OK;
}

balanza_status balanza_describe(balanza_context *context, const char *game,
                                balanza_options options) {
    return call_run(context, (Call){.name = "describe", .text = game}, options, describe, NULL);
}
