#include "experiment/experiment.h"

#include "experiment/expanded.h"
#include "experiment/patch.h"
#include "experiment/targets.h"
#include "experiment/variant_list.h"
#include "input/names.h"
#include "input/scalar.h"

#include <string.h>

enum { DEFAULT_SEED = 1, DEFAULT_GAMES = 1000000 };

static const Name log_levels[] = {{"totals", "totals", "totales"},
                                  {"games", "games", "partidas"},
                                  {"seats", "seats", "asientos"}};
const Names log_level_names = TABLE_OF(log_levels);

enum {
    KEY_GAME,
    KEY_TITLE,
    KEY_SEED,
    KEY_GAMES,
    KEY_PRECISION,
    KEY_LOG,
    KEY_SETUP,
    KEY_RULES,
    KEY_BOTS,
    KEY_TARGETS,
    KEY_VARIANTS,
    KEY_SWEEP,
    KEY_STUDY,
    KEY_TUNE,
    KEY_TRAIN,
    KEY_EXPANDED,
    KEY_COUNT
};

static const Name keys[KEY_COUNT] = {{"game"},      {"title"},   {"seed"},     {"games"},
                                     {"precision"}, {"log"},     {"setup"},    {"rules"},
                                     {"bots"},      {"targets"}, {"variants"}, {"sweep"},
                                     {"study"},     {"tune"},    {"train"},    {"expanded"}};

static void report_no_game(Place place, Arena *arena, Errors *errors) {
    Names names = experiment_game_names(arena);
    Text list = {0};
    for (int i = 0; i < names.count; i++)
        text_format(&list, "%s%s", i ? ", " : "", names.items[i].id);
    errors_at(errors, place, "the key 'game' is missing; it must be one of %s", text_string(&list));
    text_free(&list);
}

static void read_precision(Experiment *experiment, const Tree *node, Errors *errors) {
    if (tree_is_null(node) || !scalar_rate(node, "precision", &experiment->precision, errors))
        return;
    if (experiment->precision <= 0 || experiment->precision > 0.5)
        errors_at(errors, node->place, "precision must be above 0%% and at most 50%%, not %s",
                  node->text);
}

static int read_choice(Names names, const Tree *node, const char *what, int fallback,
                       Errors *errors) {
    int index = tree_is_null(node) ? -1 : names_read(names, node, what, errors);
    return index < 0 ? fallback : index;
}

static void read_settings(Experiment *experiment, const Tree **found, Errors *errors) {
    int64_t seed = DEFAULT_SEED, games = DEFAULT_GAMES;
    if (!tree_is_null(found[KEY_TITLE]))
        scalar_text(found[KEY_TITLE], "title", &experiment->title, errors);
    if (found[KEY_SEED]) scalar_whole(found[KEY_SEED], "seed", 0, MAX_SEED, &seed, errors);
    if (found[KEY_GAMES]) scalar_whole(found[KEY_GAMES], "games", 1, MAX_GAMES, &games, errors);
    experiment->seed = (uint64_t)seed;
    experiment->games = (uint64_t)games;
    read_precision(experiment, found[KEY_PRECISION], errors);
    experiment->study =
        (Study)read_choice(study_names, found[KEY_STUDY], "study", STUDY_NONE, errors);
    experiment->tune = tree_is_null(found[KEY_TUNE]) ? NULL : found[KEY_TUNE];
    experiment->train = tree_is_null(found[KEY_TRAIN]) ? NULL : found[KEY_TRAIN];
}

static void add_named_variants(VariantList *list, const Tree *map) {
    for (int i = 0; i < map->count && !variants_give_up(list); i++) {
        const TreeEntry *entry = &map->entries[i];
        Variant variant;
        if (!*entry->key) errors_at(list->errors, entry->key_place, "a variant needs a name");
        experiment_variant(list->experiment, entry->key, entry->value, &variant, list->arena,
                           list->errors);
        variants_add(list, &variant, entry->key_place);
    }
}

/* The count is checked before any variant is made. */
static void add_written_variants(VariantList *list, const Tree *named, const Tree *sweep) {
    static const Tree none = {TREE_MAP};
    if (tree_is_null(named) || !tree_expect(named, TREE_MAP, "variants", list->errors))
        named = &none;
    Dimensions dimensions = choices_read_all(sweep, "sweep", list->arena, list->errors);
    int64_t swept = choices_combinations(dimensions);
    if (!variants_have_room(list, named->count, named->place)) return;
    if (swept &&
        !variants_have_room(list, swept > INT64_MAX - named->count ? swept : swept + named->count,
                            dimensions.items[0].place))
        return;
    add_named_variants(list, named);
    sweep_add_variants(list, dimensions);
}

static bool has_study_variants(const Experiment *experiment) {
    for (int i = 0; i < experiment->variant_count; i++)
        if (experiment->variants[i].origin == ORIGIN_STUDY) return true;
    return false;
}

static void read_variants(Experiment *experiment, const Tree **found, Arena *arena,
                          Errors *errors) {
    VariantList list = {experiment, .arena = arena, .errors = errors};
    Variant base = {.name = "base"};
    bool ready = variant_prepare(experiment->game, experiment->source, &base, arena, errors);
    variants_add(&list, &base, NOWHERE);
    experiment->vocabulary = patch_vocabulary(experiment->game, &base.plan, arena);
    if (found[KEY_EXPANDED]) expanded_add_variants(&list, found[KEY_EXPANDED]);
    add_written_variants(&list, found[KEY_VARIANTS], found[KEY_SWEEP]);
    if (ready && experiment->study && !has_study_variants(experiment))
        study_add_variants(&list, found[KEY_STUDY]->place);
}

const Experiment *experiment_read(const Tree *tree, Arena *arena, Errors *errors) {
    int errors_before = errors->count;
    if (!tree_is_null(tree) && !tree_expect(tree, TREE_MAP, "an experiment", errors)) return NULL;
    Experiment *experiment = ARENA_NEW(arena, Experiment, 1);
    const Tree *found[KEY_COUNT];
    experiment->source = experiment_patch(tree, NULL, arena);
    names_read_keys((Names)TABLE_OF(keys), experiment->source, "the experiment", found, errors);
    if (found[KEY_GAME])
        experiment->game = experiment_game(found[KEY_GAME], errors);
    else
        report_no_game(tree ? tree->place : NOWHERE, arena, errors);
    read_settings(experiment, found, errors);
    if (experiment->game) {
        read_variants(experiment, found, arena, errors);
        targets_read(experiment, found[KEY_TARGETS], arena, errors);
    }
    LogLevel usual = experiment->variant_count > 1 ? LOG_TOTALS : LOG_SEATS;
    experiment->log =
        (LogLevel)read_choice(log_level_names, found[KEY_LOG], "log level", usual, errors);
    return errors->count == errors_before ? experiment : NULL;
}

static void check_name(const char *name, Place place, Errors *errors) {
    if (name && strlen(name) > MAX_NAME_BYTES)
        errors_at(errors, place, "too long: the limit for a name is %d bytes, and one has %zu: %s",
                  MAX_NAME_BYTES, strlen(name), name);
}

static void check_keys(const Tree *tree, Errors *errors) {
    for (int i = 0; i < tree->count; i++) {
        check_name(tree->entries[i].key, tree->entries[i].key_place, errors);
        check_keys(tree->entries[i].value, errors);
    }
}

/* A set-up's names are keys in it, or come out in its layout. */
void experiment_check_names(const Experiment *experiment, Errors *errors) {
    int errors_before = errors->count;
    check_keys(experiment->source, errors);
    for (int i = 0; i < experiment->variant_count && errors->count == errors_before; i++) {
        const Variant *variant = &experiment->variants[i];
        const Layout *layout = &variant->plan.layout;
        check_keys(variant->setup, errors);
        const Names lists[] = {layout->outcomes, layout->roles, layout->teams};
        for (const Names *names = lists;
             names < lists + COUNT_OF(lists) && errors->count == errors_before; names++)
            for (int j = 0; j < names->count; j++)
                check_name(names->items[j].id, experiment->source->place, errors);
    }
}
