/* What was played, in words: the base's set-up, and what each variant changes in it.
 *
 * A set-up is a tree whose shape only its game knows. So it is spelled by looking each key and
 * value up among the names that the game has given for anything: roles, powers, provinces, levels.
 */
#include "analysis/report/section.h"

#include <string.h>

#include "experiment/changes.h"
#include "experiment/variant.h"
#include "input/names.h"
#include "run/comparison.h"

enum {
    LONGEST_VALUE = 700, /* a longer one, such as a whole map, is left to the experiment */
    LONGEST_GLANCE = 200,
    LONGEST_NAME = 90,
    MOST_CHANGES = 12,
    MOST_UNFOLDED = 8,
    MOST_LISTED = 256,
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
    bool is_phrase = listed && value->kind == TREE_MAP && !has_branches(value);
    for (int i = 0; i < value->count && out->length <= LONGEST_VALUE; i++) {
        const TreeEntry *entry = &value->entries[i];
        if (i) text_add(out, is_phrase ? " " : entry->key && has_branches(value) ? "; " : ", ");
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
    for (int i = -1; i < report->entry_count && !found; i++) {
        if (i >= 0 && strncmp(report->entries[i].section, key, strlen(key)) != 0) continue;
        Arena scratch = {0};
        Plan plan;
        const Name *name = i < 0 ? NULL : &report->entries[i].name;
        const Tree *setup =
            TREE_MAP_OF(&scratch, {key, name ? tree_text(&scratch, name->id) : NULL});
        if (variant_try_setup(game, setup, &plan, &scratch) && tree_get(plan.setup, key) &&
            tree_equal(tree_get(plan.setup, key), value))
            found =
                name ? name_in(name, report->words.language) : WORD(report->words, SAY_THE_USUAL);
        arena_free(&scratch);
    }
    return found;
}

static bool is_drawing(const Tree *value) {
    if (value->kind == TREE_SCALAR) return strchr(value->text, '\n');
    for (int i = 0; value->kind == TREE_LIST && i < value->count; i++)
        if (value->entries[i].value->kind == TREE_SCALAR &&
            strstr(value->entries[i].value->text, ".."))
            return true;
    return false;
}

/* `key` is null but for a whole key of the set-up. */
static const char *value_words(const Report *report, const char *key, const Tree *value) {
    if (!value) return WORD(report->words, SAY_NONE);
    Text text = {0};
    add_value(report, &text, value, key && strcmp(key, "roles") == 0, false);
    bool is_long = text.length > LONGEST_VALUE || is_drawing(value);
    const char *words = text_keep(&text, report->arena);
    if (!is_long) return words;
    const char *name = key ? shipped_name(report, key, value) : NULL;
    return name ? name : WORD(report->words, SAY_IN_THE_EXPERIMENT);
}

/* An option has no name but its id, which is what a designer types. */
static const char *path_words(const Report *report, const char *const *keys, int depth) {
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

/* A bot's level, or the choice of an option, by its name in the reader's language. */
static const char *setting_words(const Report *report, const char *const *keys, int depth,
                                 const Tree *value) {
    const Game *game = report->experiment->game;
    Language language = report->words.language;
    bool is_word = value && value->kind == TREE_SCALAR;
    Presets levels = game->bots->parameters.presets;
    for (int i = 0; is_word && strcmp(keys[0], "bots") == 0 && i < levels.count; i++)
        if (names_match((Names){&levels.items[i].name, 1}, value->text) == 0)
            return name_in(&levels.items[i].name, language);
    bool is_whole_key = depth == 2 && strcmp(keys[0], "setup") == 0;
    return value_words(report, is_whole_key ? keys[1] : NULL, value);
}

static int split_path(const Report *report, const char *path, const char **keys) {
    int depth = 0;
    for (char *rest = arena_format(report->arena, "%s", path); rest && depth < MAX_INPUT_DEPTH;)
        keys[depth++] = strsep(&rest, ".");
    return depth;
}

const char *setup_path_words(const Report *report, const char *path) {
    const char *keys[MAX_INPUT_DEPTH];
    return path_words(report, keys, split_path(report, path, keys));
}

const char *setup_value_words(const Report *report, const char *path, const Tree *value) {
    const char *keys[MAX_INPUT_DEPTH];
    return setting_words(report, keys, split_path(report, path, keys), value);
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

static const char *change_words(const Report *report, const Change *change, bool with_former) {
    const char *name = path_words(report, change->keys, change->depth);
    const char *to = setting_words(report, change->keys, change->depth, change->to);
    const char *from = setting_words(report, change->keys, change->depth, change->from);
    if (strcmp(from, to) == 0) return SAY(report->words, SAY_CHANGED, {"name", name});
    return SAY(report->words, with_former ? SAY_CHANGED_FROM : SAY_CHANGED_TO, {"name", name},
               {"from", from}, {"to", to});
}

static const char *changes_words(const Report *report, Changes changes, const char *top,
                                 bool with_former) {
    Text text = {0};
    int count = 0;
    for (const Change *c = changes.items; c && c < changes.items + changes.count; c++)
        if ((!top || strcmp(c->keys[0], top) == 0) && count++ < MOST_CHANGES)
            text_format(&text, "%s%s", count > 1 ? "; " : "", change_words(report, c, with_former));
    if (count > MOST_CHANGES)
        text_format(&text, "; %s",
                    SAY(report->words, SAY_AND_MORE,
                        {"count", wording_number(report->words, count - MOST_CHANGES, 0)}));
    return text_keep(&text, report->arena);
}

static void add_fact(const Report *report, const char *name, const char *value) {
    if (report->depth == DEPTH_GLANCE && strlen(value) > LONGEST_GLANCE &&
        report->document->last->kind == BLOCK_FACT)
        return;
    document_add_fact(report->document, name, value);
}

/* The level that most seats play at comes first, whether or not it is the default. */
static const char *bots_words(const Report *report, const Variant *base, Changes departures) {
    const char *keys[] = {"bots"};
    const char *level =
        setting_words(report, keys, 1, tree_get(tree_get(base->bots, "default"), "level"));
    Changes others = {ARENA_NEW(report->arena, Change, departures.count)};
    for (int i = 0; i < departures.count; i++) {
        const Change *change = &departures.items[i];
        bool is_level = change->depth == 3 && strcmp(change->keys[2], "level") == 0;
        if (!is_level || strcmp(change->keys[1], "default") != 0)
            others.items[others.count++] = *change;
    }
    const char *rest = changes_words(report, others, "bots", false);
    return *rest ? arena_format(report->arena, "%s; %s", level, rest) : level;
}

static void add_base(const Report *report) {
    const Variant *base = &report->experiment->variants[0];
    for (int i = 0; base->setup && i < base->setup->count; i++) {
        const TreeEntry *entry = &base->setup->entries[i];
        if (!tree_is_null(entry->value))
            add_fact(report, wording_capital(report->words, setup_word(report, entry->key)),
                     value_words(report, entry->key, entry->value));
    }
    Changes departures = variant_departures(report->experiment->game, base, report->arena);
    const char *rules = changes_words(report, departures, "rules", false);
    add_fact(report, WORD(report->words, SAY_RULES),
             *rules ? SAY(report->words, SAY_RULES_BUT, {"changes", rules})
                    : WORD(report->words, SAY_USUAL_RULES));
    add_fact(report, WORD(report->words, SAY_BOTS), bots_words(report, base, departures));
}

/* What the game says of the option, if the changes are of one option. */
static const char *meaning_of(const Report *report, const Change *changes, int count) {
    const OptionTable *options = &report->experiment->game->schema->options;
    for (int i = 0; count == 1 && strcmp(changes->keys[0], "rules") == 0 && i < options->count; i++)
        if (strcmp(options->items[i].name, changes->path + strlen("rules.")) == 0)
            return phrase_in(options->items[i].help, report->words.language);
    return "";
}

/* A sweep's variants are named for what they change, and a study's are explained where they rank.
 */
static void add_variants(const Report *report) {
    const Experiment *experiment = report->experiment;
    Wording words = report->words;
    int listed[MOST_LISTED], count = 0;
    for (int i = 1; i < experiment->variant_count && count < MOST_LISTED; i++)
        if (experiment->variants[i].origin == ORIGIN_VARIANTS) listed[count++] = i;
    if (!count || (report->depth == DEPTH_GLANCE && count > MOST_UNFOLDED)) return;
    Table *table = document_table(report->document,
                                  count > MOST_UNFOLDED ? WORD(words, SAY_SHOW_VARIANTS) : NULL);
    table_column(table, WORD(words, SAY_VARIANT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_WHAT_IT_CHANGES), COLUMN_PROSE);
    for (int i = 0; i < count; i++) {
        Changes changes = variant_changes(experiment->game, &experiment->variants[0],
                                          &experiment->variants[listed[i]], report->arena);
        table_add_text(table, variant_name(report, listed[i]));
        table_add(table, (Cell){changes.count ? changes_words(report, changes, NULL, true)
                                              : WORD(words, SAY_NOTHING),
                                report->depth == DEPTH_GLANCE
                                    ? ""
                                    : meaning_of(report, changes.items, changes.count)});
    }
}

static void add_sweep(const Report *report) {
    const Experiment *experiment = report->experiment;
    const Tree *point = NULL;
    for (int i = 0; i < experiment->variant_count && !point; i++)
        point = experiment->variants[i].point;
    for (int path = 0; point && path < point->count; path++) {
        const char *key = point->entries[path].key;
        const Tree *seen[MOST_CHANGES + 1];
        Text values = {0};
        for (int i = 0, count = 0; i < experiment->variant_count && count <= MOST_CHANGES; i++) {
            const Tree *value = tree_get(experiment->variants[i].point, key);
            for (int j = 0; value && j < count; j++)
                if (tree_equal(seen[j], value)) value = NULL;
            if (!value) continue;
            text_format(&values, "%s%s", count ? "; " : "",
                        count < MOST_CHANGES ? setup_value_words(report, key, value) : "…");
            seen[count++] = value;
        }
        const char *meaning =
            meaning_of(report, &(Change){key, {strncmp(key, "rules.", 6) ? "" : "rules"}}, 1);
        if (*meaning && report->depth != DEPTH_GLANCE) text_format(&values, ". %s", meaning);
        add_fact(report, SAY(report->words, SAY_SWEPT, {"name", setup_path_words(report, key)}),
                 text_keep(&values, report->arena));
    }
}

static void add_differences(const Report *report, Changes changes) {
    Wording words = report->words;
    if (!changes.count) return;
    int most = report->depth == DEPTH_GLANCE ? 2 * MOST_CHANGES : changes.count;
    Table *table = document_table(report->document,
                                  changes.count > 2 * MOST_CHANGES ? section_fold(report) : NULL);
    table_column(table, WORD(words, SAY_WHAT_CHANGED), COLUMN_TEXT);
    table_column(table, report->results->comparison->runs[0].name, COLUMN_TEXT);
    table_column(table, report->results->comparison->runs[1].name, COLUMN_TEXT);
    for (const Change *c = changes.items;
         c < changes.items + changes.count && c < changes.items + most; c++) {
        table_add(table, (Cell){path_words(report, c->keys, c->depth),
                                report->depth == DEPTH_GLANCE ? "" : meaning_of(report, c, 1)});
        table_add_text(table, setting_words(report, c->keys, c->depth, c->from));
        table_add_text(table, setting_words(report, c->keys, c->depth, c->to));
    }
    if (changes.count > most) section_more_in_report(report, changes.count - most);
}

void section_setup(const Report *report) {
    section_base_heading(report, WORD(report->words, SAY_SETUP), "setup");
    add_base(report);
    add_sweep(report);
    if (report->results->comparison)
        add_differences(report, report->results->comparison->changes);
    else if (!report->results->search)
        add_variants(report);
}
