/* The ids, paths and values of an experiment in the reader's words.
 *
 * A set-up is a tree whose shape only its game knows. So it is spelled by looking each key and
 * value up among the names that the game has given for anything: roles, powers, provinces, levels.
 */
#include "analysis/report/section.h"

#include <string.h>

#include "experiment/variant.h"
#include "input/names.h"

enum {
    LONGEST_VALUE = 700, /* a longer one, such as a whole map, is left to the experiment */
    LONGEST_NAME = 90,
};

static const Name flag_words[] = {{"true", "yes", "sí"}, {"false", "no", "no"}};

static const Name *find_among_variants(const Report *report, const char *id) {
    const Variant *base = &report->experiment->variants[0];
    const Layout *layout = &base->plan.layout;
    const Names tables[] = {report->experiment->game->view->hints->setup_keys, layout->roles,
                            layout->teams, TABLE_OF(flag_words)};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        int index = names_index(tables[i], id);
        if (index >= 0) return &tables[i].items[index];
    }
    for (int i = 0; i < report->entry_count; i++)
        if (strcmp(report->entries[i].name.id, id) == 0) return &report->entries[i].name;
    for (int i = 0; i < layout->picture.spot_count; i++) {
        const Name *name = &layout->picture.spots[i].name;
        if (name->id && strcmp(name->id, id) == 0) return name;
    }
    return NULL;
}

const char *setup_word(const Report *report, const char *id) {
    const Name *name = find_among_variants(report, id);
    return name ? name_in(name, report->words.language) : id;
}

static bool is_count(const Tree *value) {
    return value->kind == TREE_SCALAR && *value->text &&
           !value->text[strspn(value->text, "0123456789")];
}

static bool has_branches(const Tree *tree) {
    for (int i = 0; i < tree->count; i++)
        if (tree->entries[i].value->count) return true;
    return false;
}

/* Roles are counted, as in "2 × Doctor". A small map in a list goes by its values: "army Rome". */
static void add_value(const Report *report, Text *out, const Tree *value, bool counts,
                      bool listed) {
    if (value->kind == TREE_SCALAR) text_add(out, setup_word(report, value->text));
    if (value->kind != TREE_SCALAR && !value->count) text_add(out, WORD(report->words, SAY_NONE));
    bool is_phrase = listed && !counts && value->kind == TREE_MAP && !has_branches(value);
    bool is_nested = (value->kind == TREE_MAP || counts) && has_branches(value);
    for (int i = 0; i < value->count && out->length <= LONGEST_VALUE; i++) {
        const TreeEntry *entry = &value->entries[i];
        if (i) text_add(out, is_phrase ? " " : is_nested ? "; " : ", ");
        bool is_counted = counts && entry->key && is_count(entry->value);
        if (is_counted && strcmp(entry->value->text, "1") != 0)
            text_format(out, "%s × ", entry->value->text);
        if (entry->key && !is_phrase) text_add(out, setup_word(report, entry->key));
        if (is_counted) continue;
        if (entry->key && !is_phrase) text_add(out, entry->value->count ? ": " : " ");
        add_value(report, out, entry->value, counts, !entry->key);
    }
}

/* A level or map is kept written out, so the one that it was is found by writing each out again. */
static const char *shipped_name(const Report *report, const char *key, const Tree *value) {
    const Game *game = report->experiment->game;
    const char *found = NULL;
    for (int i = 0; i < report->entry_count && !found; i++) {
        if (strncmp(report->entries[i].section, key, strlen(key)) != 0) continue;
        Arena scratch = {0};
        Plan plan;
        const Name *name = &report->entries[i].name;
        const Tree *setup = TREE_MAP_OF(&scratch, {key, tree_text(&scratch, name->id)});
        if (variant_try_setup(game, setup, &plan, &scratch) && tree_get(plan.setup, key) &&
            tree_equal(tree_get(plan.setup, key), value))
            found = name_in(name, report->words.language);
        arena_free(&scratch);
    }
    return found;
}

static bool is_drawing(const Tree *value) {
    for (int i = 0; i < value->count; i++)
        if (is_drawing(value->entries[i].value)) return true;
    return value->kind == TREE_SCALAR && (strchr(value->text, '\n') || strstr(value->text, "..."));
}

/* `key` is null but for a whole key of the set-up. */
static const char *value_words(const Report *report, const char *key, const Tree *value) {
    if (!value) return WORD(report->words, SAY_NONE);
    Text text = {0};
    add_value(report, &text, value, key && (strcmp(key, "roles") == 0 || strcmp(key, "lists") == 0),
              false);
    bool is_long = text.length > LONGEST_VALUE || is_drawing(value);
    const char *words = text_keep(&text, report->arena);
    if (!is_long) return words;
    const char *shipped = key ? shipped_name(report, key, value) : NULL;
    const char *own = value->kind == TREE_MAP ? tree_get_text(value, "name") : NULL;
    const char *elsewhere = WORD(report->words, SAY_IN_THE_EXPERIMENT);
    return shipped ? shipped
           : own   ? arena_format(report->arena, "%s %s", own, elsewhere)
                   : elsewhere;
}

/* An option has no name but its id, which is what a designer types. */
const char *setup_keys_words(const Report *report, const char *const *keys, int depth) {
    if (depth == 1)
        return strcmp(keys[0], "bots") == 0    ? WORD(report->words, SAY_BOTS)
               : strcmp(keys[0], "seed") == 0  ? WORD(report->words, SAY_SEED)
               : strcmp(keys[0], "games") == 0 ? WORD(report->words, SAY_GAMES)
                                               : keys[0];
    bool of_setup = strcmp(keys[0], "setup") == 0, of_bots = strcmp(keys[0], "bots") == 0;
    bool for_all = of_bots && strcmp(keys[1], "default") == 0;
    Text text = {0};
    if (of_bots)
        text_add(&text,
                 for_all ? WORD(report->words, SAY_BOTS)
                         : SAY(report->words, SAY_BOTS_OF, {"side", setup_word(report, keys[1])}));
    int first = of_bots || (of_setup && depth > 2 && strcmp(keys[1], "roles") == 0) ? 2 : 1;
    for (int i = first; i < depth; i++) {
        if (of_bots && strcmp(keys[i], "level") == 0) continue;
        if (text.length) text_add(&text, of_setup || i == first ? ", " : ".");
        text_add(&text, of_setup ? setup_word(report, keys[i]) : keys[i]);
    }
    return text_keep(&text, report->arena);
}

const Option *setup_option(const Report *report, const char *const *keys, int depth) {
    const Game *game = report->experiment->game;
    bool of_bots = strcmp(keys[0], "bots") == 0;
    if (depth <= 1 + of_bots || (!of_bots && strcmp(keys[0], "rules") != 0)) return NULL;
    const OptionTable *table = of_bots ? &game->bots->parameters : &game->schema->options;
    const char *name = keys[1 + of_bots];
    for (int i = 2 + of_bots; i < depth; i++)
        name = arena_format(report->arena, "%s.%s", name, keys[i]);
    for (int i = 0; i < table->count; i++)
        if (strcmp(table->items[i].name, name) == 0) return &table->items[i];
    return NULL;
}

/* A bot's level, or the choice of an option, by its name in the reader's language. */
const char *setup_setting_words(const Report *report, const char *const *keys, int depth,
                                const Tree *value) {
    const Game *game = report->experiment->game;
    Language language = report->words.language;
    bool is_word = value && value->kind == TREE_SCALAR;
    Presets levels = game->bots->parameters.presets;
    for (int i = 0; is_word && strcmp(keys[0], "bots") == 0 && i < levels.count; i++)
        if (names_match((Names){&levels.items[i].name, 1}, value->text) == 0)
            return name_in(&levels.items[i].name, language);
    const Option *option = is_word ? setup_option(report, keys, depth) : NULL;
    int choice = option ? names_index(option->choices, value->text) : -1;
    if (choice >= 0) return name_in(&option->choices.items[choice], language);
    bool is_whole_key = depth == 2 && strcmp(keys[0], "setup") == 0;
    return value_words(report, is_whole_key ? keys[1] : NULL, value);
}

int setup_split_path(const Report *report, const char *path, const char **keys) {
    int depth = 0;
    for (char *rest = arena_format(report->arena, "%s", path); rest && depth < MAX_INPUT_DEPTH;)
        keys[depth++] = strsep(&rest, ".");
    return depth;
}

const char *setup_path_words(const Report *report, const char *path) {
    const char *keys[MAX_INPUT_DEPTH];
    return setup_keys_words(report, keys, setup_split_path(report, path, keys));
}

const char *setup_value_words(const Report *report, const char *path, const Tree *value) {
    const char *keys[MAX_INPUT_DEPTH];
    return setup_setting_words(report, keys, setup_split_path(report, path, keys), value);
}

const char *setup_point_words(const Report *report, const Variant *variant) {
    Text text = {0};
    for (int i = 0; i < variant->point->count; i++) {
        const TreeEntry *entry = &variant->point->entries[i];
        const char *value = setup_value_words(report, entry->key, entry->value);
        bool is_long =
            strlen(value) > LONGEST_NAME || value == WORD(report->words, SAY_IN_THE_EXPERIMENT);
        if (is_long) return text_free(&text), variant->name;
        text_format(&text, "%s%s: %s", i ? ", " : "", setup_path_words(report, entry->key), value);
    }
    return text_keep(&text, report->arena);
}
