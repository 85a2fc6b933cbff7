#include "tests/support/readers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "analysis/cases/case.h"
#include "experiment/experiment.h"
#include "input/parse.h"
#include "input/write.h"
#include "run/conditions.h"

enum { MOST_VARIANTS_READ_BACK = 16 };

typedef struct Trial {
    Arena arena;
    Errors errors;
    char *path;
} Trial;

static _Noreturn void broken(const char *promise, const Errors *errors) {
    fprintf(stderr, "broken promise: %s\n%s", promise, text_string(&errors->messages));
    abort();
}

static void require(bool holds, const char *promise, const Errors *errors) {
    if (!holds) broken(promise, errors);
}

static bool conclude(Trial *trial, bool accepted) {
    require(accepted || trial->errors.messages.length, "a refusal names a cause", &trial->errors);
    if (trial->path) unlink(trial->path);
    arena_free(&trial->arena);
    errors_free(&trial->errors);
    return accepted;
}

static const char *as_file(Trial *trial, const uint8_t *bytes, size_t length) {
    trial->path = arena_format(&trial->arena, "%s/balanza-XXXXXX", P_tmpdir);
    int file = mkstemp(trial->path);
    require(file >= 0 && write(file, bytes, length) == (ssize_t)length, "a scratch file is written",
            &trial->errors);
    close(file);
    return trial->path;
}

static const char *as_text(Trial *trial, const uint8_t *bytes, size_t length) {
    return arena_copy_text(&trial->arena, (const char *)bytes, length);
}

static void play_one(Trial *trial, const Experiment *experiment, Record *record) {
    const Plan *plan = &experiment->variants[experiment->variant_count - 1].plan;
    size_t words = layout_tally_start(&plan->layout, plan->layout.tally_count);
    RngKey key = rng_seed_key(experiment->seed);
    experiment->game->play->play(plan, &key, record, ARENA_NEW(&trial->arena, uint64_t, words),
                                 NULL);
}

static void read_back(Trial *trial, const Experiment *experiment) {
    Arena *arena = &trial->arena;
    Errors *errors = &trial->errors;
    const Tree *written = experiment_write(experiment, arena);
    Text json = {0};
    tree_write_json(&json, written);
    const Tree *stored = parse_text(text_string(&json), "stored", arena, errors);
    text_free(&json);
    const Experiment *again = stored ? experiment_read(stored, arena, errors) : NULL;
    if (!again) broken("the stored experiment is accepted", errors);
    const char *difference = experiment_difference(written, experiment_write(again, arena), arena);
    require(!difference, difference, errors);
    Record first = {0}, second = {0};
    play_one(trial, experiment, &first);
    play_one(trial, again, &second);
    require(memcmp(&first, &second, sizeof first) == 0, "the stored one plays the same", errors);
}

static bool try_experiment(Trial *trial, const Tree *tree) {
    const Experiment *experiment =
        tree ? experiment_read(tree, &trial->arena, &trial->errors) : NULL;
    bool accepted = experiment && !trial->errors.count;
    if (accepted && experiment->variant_count <= MOST_VARIANTS_READ_BACK)
        read_back(trial, experiment);
    return conclude(trial, accepted);
}

bool feed_experiment(const uint8_t *bytes, size_t length) {
    Trial trial = {0};
    const char *path = as_file(&trial, bytes, length);
    return try_experiment(&trial, parse_file(path, NOWHERE, &trial.arena, &trial.errors));
}

static bool feed_named_file(const char *experiment, const char *key, const uint8_t *bytes,
                            size_t length) {
    Trial trial = {0};
    Tree *tree = parse_text(experiment, "experiment", &trial.arena, &trial.errors);
    Tree *path = tree_text(&trial.arena, as_file(&trial, bytes, length));
    return try_experiment(&trial, experiment_set(tree, key, path, &trial.arena, &trial.errors));
}

bool feed_map(const uint8_t *bytes, size_t length) {
    return feed_named_file("game: machiavelli", "setup.map", bytes, length);
}

bool feed_level(const uint8_t *bytes, size_t length) {
    return feed_named_file("game: fresa", "setup.level", bytes, length);
}

static bool play_case(const Tree *item, Arena *arena, Errors *errors) {
    Case staged;
    bool played = item && !errors->count && case_read(&staged, item, arena, errors) &&
                  case_play(&staged, NULL, arena, errors);
    require(played ? case_result(&staged, arena) != NULL : errors->count > 0,
            "a case gives a result or a cause", errors);
    return played;
}

static void try_case(void *context, const Tree *item, Arena *arena, Errors *errors) {
    Trial *trial = context;
    if (!play_case(item, arena, errors))
        errors_at(&trial->errors, NOWHERE, "%s", text_string(&errors->messages));
}

bool feed_case(const uint8_t *bytes, size_t length) {
    Trial trial = {0};
    parse_stream(as_file(&trial, bytes, length), try_case, &trial, &trial.errors);
    return conclude(&trial, !trial.errors.count);
}

/* Each line is the order of the next unit. */
bool feed_order(const uint8_t *bytes, size_t length) {
    static const char position[] = "{game: machiavelli, steps: [{orders: []}], units: {"
                                   "Ejército 1: {power: florence, type: army, at: PIS}, "
                                   "Flota 2: {power: florence, type: fleet, at: LS}, "
                                   "Ejército 3: {power: venice, type: army, at: BOL}, "
                                   "Guarnición 4: {power: florence, type: garrison, at: TOS}}}";
    Trial trial = {0};
    Arena *arena = &trial.arena;
    Tree *whole = parse_text(position, "case", arena, &trial.errors);
    const Tree *units = tree_get(whole, "units");
    Tree *orders = tree_get(tree_get(whole, "steps")->entries[0].value, "orders");
    const char *line = as_text(&trial, bytes, length);
    for (int i = 0; i < units->count && *line; i++) {
        size_t width = strcspn(line, "\n");
        Tree *order = tree_append(arena, orders, tree_map(arena));
        tree_put(arena, order, "unit", tree_text(arena, units->entries[i].key));
        tree_put(arena, order, "order", tree_text(arena, arena_copy_text(arena, line, width)));
        line += width + (line[width] != '\0');
    }
    return conclude(&trial, play_case(whole, arena, &trial.errors));
}

static const Layout *default_layout(void) {
    static Arena arena;
    static const Experiment *experiment;
    Errors errors = {0};
    if (!experiment)
        experiment =
            experiment_read(parse_text("game: mafia", "x", &arena, &errors), &arena, &errors);
    if (!experiment) broken("the default experiment is accepted", &errors);
    errors_free(&errors);
    return &experiment->variants[0].plan.layout;
}

bool feed_where(const uint8_t *bytes, size_t length) {
    static const Record record;
    Trial trial = {0};
    Conditions conditions = {default_layout()};
    Tree *wheres = tree_list(&trial.arena);
    tree_append(&trial.arena, wheres, tree_plain(&trial.arena, as_text(&trial, bytes, length)));
    bool accepted = conditions_read(&conditions, wheres, NULL, &trial.arena, &trial.errors);
    if (accepted) conditions_hold(&conditions, record.cells);
    return conclude(&trial, accepted);
}
