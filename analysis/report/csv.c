/* The CSV is read off the JSON summary, so the two cannot disagree. */
#include <string.h>

#include "analysis/report/summary.h"
#include "run/odds.h"
#include "run/selection.h"

static const char *const headings[] = {
    "variant", "kind",   "name", "count",   "n",          "value",          "low",
    "high",    "median", "p90",  "verdict", "difference", "difference_low", "difference_high"};

typedef struct Sheet {
    Text *out;
    CsvForm form;
    const Tree *variant; /* its entry in the summary */
    /* With `--by` or a curve of odds: the heading of one more column, and a row's cell in it. */
    const char *part_heading;
    const Tree *part;
    Arena arena;
} Sheet;

typedef struct Row {
    const char *kind, *name;
    const Tree *count, *n, *value, *low, *high, *median, *p90, *verdict;
    const Tree *change; /* {difference, low, high} */
} Row;

/* A spreadsheet runs a cell that starts like a formula, even in quotes; an apostrophe stops it. */
static void add_text(Text *out, const char *text) {
    const char *start = text + strspn(text, " ");
    bool like_formula = *start && strchr("=+-@\t\r\n", *start);
    bool quoted = strpbrk(text, ",;\"\t\r\n");
    text_format(out, "%s%s", quoted ? "\"" : "", like_formula ? "'" : "");
    for (; *text; text++) text_add_bytes(out, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    if (quoted) text_add(out, "\"");
}

static void add_cells(Sheet *sheet, const Tree *const *cells) {
    bool spanish = sheet->form == CSV_SPANISH;
    for (int i = 0; i < COUNT_OF(headings) + (sheet->part_heading != NULL); i++) {
        if (i) text_add(sheet->out, spanish ? ";" : ",");
        if (tree_is_null(cells[i])) continue;
        size_t start = sheet->out->length;
        (cells[i]->quoted ? add_text : text_add)(sheet->out, cells[i]->text);
        char *point = spanish && !cells[i]->quoted ? strchr(sheet->out->bytes + start, '.') : NULL;
        if (point) *point = ',';
    }
    text_add(sheet->out, spanish ? "\r\n" : "\n");
}

/* Exactly that key: tree_get() would also take one that differs in case. */
static const Tree *at(const Tree *map, const char *key) {
    for (int i = 0; map && i < map->count; i++)
        if (strcmp(map->entries[i].key, key) == 0) return map->entries[i].value;
    return NULL;
}

static void add_row(Sheet *sheet, Row row) {
    add_cells(sheet, (const Tree *[]){
                         at(sheet->variant, "name"), tree_text(&sheet->arena, row.kind),
                         tree_text(&sheet->arena, row.name), row.count, row.n, row.value, row.low,
                         row.high, row.median, row.p90, row.verdict, at(row.change, "difference"),
                         at(row.change, "low"), at(row.change, "high"), sheet->part});
}

/* Where the figures of one kind are in a variant's entry. */
typedef struct Kind {
    const char *name, *group, *count, *n, *value, *changes;
} Kind;

static const Kind kinds[] = {{"outcome", "outcomes", "count", "", "rate", "versus_base"},
                             {"role", "roles", "wins", "seats", "rate", "roles_versus_base"},
                             {"metric", "metrics", "", "n", "mean", "metrics_versus_base"}};

/* `variant` may also be one of its groups, or a step. */
static void add_measures(Sheet *sheet, const Tree *variant, Kind kind) {
    const Tree *group = at(variant, kind.group);
    for (int i = 0; group && i < group->count; i++) {
        const Tree *entry = group->entries[i].value;
        const char *name = group->entries[i].key;
        add_row(sheet,
                (Row){kind.name, name, at(entry, kind.count),
                      *kind.n ? at(entry, kind.n) : at(variant, "games"), at(entry, kind.value),
                      at(entry, "low"), at(entry, "high"), at(entry, "median"), at(entry, "p90"),
                      .change = at(at(variant, kind.changes), name)});
    }
}

static void add_targets(Sheet *sheet, const Assessment *assessment, int index) {
    const Experiment *experiment = assessment->results->experiment;
    for (int i = 0; i < experiment->target_count; i++) {
        const char *key = experiment->targets[i].key;
        const TreeEntry *ends = at(at(sheet->variant, "target_intervals"), key)->entries;
        Estimate estimate = assessment_judgement(assessment, index, i)->estimate;
        add_row(sheet,
                (Row){"target", key,
                      .value = estimate.known ? tree_real(&sheet->arena, estimate.value) : NULL,
                      .low = ends[0].value, .high = ends[1].value,
                      .verdict = at(at(sheet->variant, "targets"), key)});
    }
}

static void add_rules(Sheet *sheet, const Totals *totals, RuleKind kind) {
    for (int i = 0; i < totals->layout->rules.count; i++) {
        const Rule *rule = &totals->layout->rules.items[i];
        if (rule->kind != kind) continue;
        add_row(sheet,
                (Row){kind == RULE_SMELL ? "smell" : "rule", rule->id,
                      tree_whole(&sheet->arena, (int64_t)totals->fired[i]),
                      at(sheet->variant, "games"),
                      tree_real(&sheet->arena, (double)totals->fired[i] / (double)totals->games)});
    }
}

static void add_groups(Sheet *sheet) {
    const Tree *groups = at(sheet->variant, "groups");
    for (int i = 0; groups && i < groups->count; i++) {
        const char *value = groups->entries[i].key;
        sheet->part =
            (value[strspn(value, "-0123456789")] ? tree_text : tree_plain)(&sheet->arena, value);
        for (int kind = 0; kind < COUNT_OF(kinds); kind++)
            add_measures(sheet, groups->entries[i].value, kinds[kind]);
    }
    sheet->part = NULL;
}

static void add_steps(Sheet *sheet, const Odds *odds) {
    Tree *curve = tree_map(&sheet->arena);
    summary_put_curve(curve, odds, &sheet->arena);
    const Tree *steps = at(curve, "steps");
    for (int i = 0; i < steps->count; i++) {
        const Tree *step = steps->entries[i].value;
        sheet->part = at(step, "step");
        add_measures(sheet,
                     TREE_MAP_OF(&sheet->arena, {"games", at(sheet->variant, "games")},
                                 {"outcomes", at(step, "outcomes")}),
                     kinds[0]);
    }
}

static void add_variant(Sheet *sheet, const Assessment *assessment, int index) {
    const Results *results = assessment->results;
    sheet->variant = summary_variant_tree(assessment, index, &sheet->arena);
    if (results_have_curve(results)) {
        add_steps(sheet, results->odds);
        return;
    }
    for (int i = 0; i < COUNT_OF(kinds); i++) add_measures(sheet, sheet->variant, kinds[i]);
    add_targets(sheet, assessment, index);
    add_rules(sheet, results->totals[index], RULE_OF_PLAY);
    add_rules(sheet, results->totals[index], RULE_SMELL);
    add_groups(sheet);
}

void csv_write(Text *out, const Results *results, CsvForm form) {
    Arena arena = {0};
    Assessment assessment = assessment_of(results, &arena);
    Sheet sheet = {out, form};
    if (results->selection && results->selection->groups) sheet.part_heading = "group";
    if (results_have_curve(results)) sheet.part_heading = "step";
    const Tree *cells[COUNT_OF(headings) + 1];
    cells[COUNT_OF(headings)] = tree_text(&arena, sheet.part_heading);
    for (int i = 0; i < COUNT_OF(headings); i++) cells[i] = tree_text(&arena, headings[i]);
    if (form == CSV_SPANISH) text_add(out, "\ufeff");
    add_cells(&sheet, cells);
    for (int index = 0; index < results->experiment->variant_count; index++) {
        add_variant(&sheet, &assessment, index);
        arena_free(&sheet.arena);
    }
    arena_free(&arena);
}
