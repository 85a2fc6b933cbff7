#include "tests/support/readers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "analysis/cases/check.h"
#include "analysis/report/report.h"
#include "analysis/report/summary.h"
#include "analysis/train/train.h"
#include "analysis/tune/tune.h"
#include "api/balanza.h"
#include "core/sparse.h"
#include "input/json.h"
#include "input/parse.h"
#include "input/write.h"
#include "run/conditions.h"
#include "store/parts.h"
#include "store/stored_layout.h"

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
    Search search;
    if (accepted && experiment->tune)
        accepted = tune_read(&search, experiment, &trial->arena, &trial->errors);
    if (accepted && experiment->train)
        accepted = train_read(&search, experiment, &trial->arena, &trial->errors);
    return conclude(trial, accepted);
}

static bool feed_experiment(const uint8_t *bytes, size_t length) {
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

static bool feed_map(const uint8_t *bytes, size_t length) {
    return feed_named_file("game: machiavelli", "setup.map", bytes, length);
}

static bool feed_level(const uint8_t *bytes, size_t length) {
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

static bool feed_case(const uint8_t *bytes, size_t length) {
    Trial trial = {0};
    parse_stream(as_file(&trial, bytes, length), try_case, &trial, &trial.errors);
    return conclude(&trial, !trial.errors.count);
}

/* Each line is the order of the next unit. */
static bool feed_order(const uint8_t *bytes, size_t length) {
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

static const Experiment *default_experiment(void) {
    static Arena arena;
    static const Experiment *experiment;
    Errors errors = {0};
    if (!experiment)
        experiment =
            experiment_read(parse_text("game: mafia", "x", &arena, &errors), &arena, &errors);
    if (!experiment) broken("the default experiment is accepted", &errors);
    errors_free(&errors);
    return experiment;
}

static bool feed_where(const uint8_t *bytes, size_t length) {
    static const Record record;
    Trial trial = {0};
    Conditions conditions = {&default_experiment()->variants[0].plan.layout};
    Tree *wheres = tree_list(&trial.arena);
    tree_append(&trial.arena, wheres, tree_plain(&trial.arena, as_text(&trial, bytes, length)));
    bool accepted = conditions_read(&conditions, wheres, NULL, &trial.arena, &trial.errors);
    if (accepted) conditions_hold(&conditions, record.cells);
    return conclude(&trial, accepted);
}

typedef struct Recording {
    OtherEngine engine;
    const Tree *answer;
} Recording;

static const Tree *repeat(OtherEngine *engine, const Tree *whole, Arena *arena, Errors *errors) {
    return (void)whole, (void)arena, (void)errors, ((Recording *)engine)->answer;
}

/* As `check` does with it, and then as `audit` does. */
static void compare_answer(Trial *trial, const char *position, const Tree *answer) {
    Arena *arena = &trial->arena;
    Tree *whole = parse_text(position, "case", arena, &trial->errors);
    Case staged;
    require(case_read(&staged, whole, arena, &trial->errors) &&
                case_play(&staged, NULL, arena, &trial->errors),
            "the position is played", &trial->errors);
    Tree *ours = tree_put(arena, whole, "expect", case_result(&staged, arena));
    CheckedCase checked;
    Text failure = {0};
    check_case(&checked, whole, &(Recording){{repeat}, answer}.engine, arena, &trial->errors);
    require(checked.status != CASE_UNREADABLE, "an answer never spoils the case", &trial->errors);
    if (checked.status == CASE_FAILED) check_write_failure(&failure, &checked, LANGUAGE_EN);
    text_free(&failure);
    check_free(&checked);
    compare_results(&staged, compare_respell(&staged, answer, ours, arena), ours, arena);
}

/* Another engine's answer, to a position of each game. */
static bool feed_answer(const uint8_t *bytes, size_t length) {
    static const char *const positions[] = {
        "{game: mafia, players: {ana: sheriff, bea: vigilante, cid: villager, dan: mafioso}, "
        "first_night: 2, steps: [{night: {ana: dan, dan: cid}}]}",
        "{game: machiavelli, units: {a: {power: florence, type: army, at: PIS}}, "
        "steps: [{orders: []}]}",
        "{game: fresa, level: classic, fresas: {a: {at: [40, 420], ball: true}}, "
        "steps: [{ticks: 2}]}"};
    Trial trial = {0};
    const Tree *answer = json_read(as_text(&trial, bytes, length), NOWHERE, &trial.arena);
    bool accepted = answer && answer->kind == TREE_MAP;
    for (int i = 0; accepted && i < COUNT_OF(positions); i++)
        compare_answer(&trial, positions[i], answer);
    if (!accepted) errors_at(&trial.errors, NOWHERE, "no JSON object");
    return conclude(&trial, accepted);
}

static void write_reports(Trial *trial, Totals *totals) {
    Results results = {default_experiment(), &totals, .version = "", .engine = ""};
    Text text = {0};
    summary_write(&text, &results);
    csv_write(&text, &results, CSV_PLAIN);
    document_write_html(&text, report_document(&results, LANGUAGE_EN, DEPTH_PAGE, &trial->arena));
    document_write_text(&text, report_document(&results, LANGUAGE_ES, DEPTH_GLANCE, &trial->arena),
                        false);
    text_free(&text);
}

/* What lies under the checksums of stored results: a layout's two lines, and after a zero byte its
 * totals. With none, it has one game, and a count in every cell of its tallies. */
static bool feed_layout(const uint8_t *bytes, size_t length) {
    Trial trial = {0};
    const char *text = as_text(&trial, bytes, length);
    const Layout *layout = parts_read_layouts(text, 1, &trial.arena);
    Totals *totals = layout ? totals_new(layout) : NULL;
    size_t used = strlen(text) + 1;
    if (totals && used < length) {
        sparse_add_totals(bytes + used, length - used, &totals, 1);
    } else if (totals) {
        totals_add_record(totals, 0, &(Record){0});
        for (size_t i = 0; i < layout_tally_start(layout, layout->tally_count); i++)
            totals->tallies[i] = 1;
    }
    bool accepted = totals && totals->games && totals_are_sound(totals);
    if (accepted) write_reports(&trial, totals);
    if (!accepted) errors_at(&trial.errors, NOWHERE, "damaged");
    memory_free(totals);
    return conclude(&trial, accepted);
}

/* LeakSanitizer asks this. HDF5 loses an object whose checksum failed. */
// NOLINTBEGIN(bugprone-reserved-identifier)
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libhdf5";
}
// NOLINTEND(bugprone-reserved-identifier)

/* A whole results file, of which the totals and the rows are read. */
static bool feed_results(const uint8_t *bytes, size_t length) {
    Trial trial = {0};
    const char *file = arena_format(&trial.arena, "file=%s", as_file(&trial, bytes, length));
    balanza_context *context = balanza_open();
    const char *options[] = {file, "format=json", "by=outcome", "threads=1", NULL};
    bool accepted = balanza_report(context, NULL, options) == BALANZA_OK;
    text_add(&trial.errors.messages, balanza_errors(context));
    balanza_close(context);
    return conclude(&trial, accepted);
}

const Reader readers[] = {{"experiment", feed_experiment},
                          {"case", feed_case},
                          {"order", feed_order},
                          {"map", feed_map},
                          {"level", feed_level},
                          {"tiled", feed_level},
                          {"where", feed_where},
                          {"answer", feed_answer},
                          {"layout", feed_layout},
                          {"results", feed_results, .is_binary = true},
                          {NULL}};
