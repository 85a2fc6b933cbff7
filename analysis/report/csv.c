/* It is read off the JSON summary, so the two cannot disagree. */
#include "analysis/report/csv.h"

#include <string.h>

#include "analysis/report/summary.h"

static const char heading[] = "variant,kind,name,count,n,value,low,high,median,p90,verdict,"
                              "difference,difference_low,difference_high\n";

typedef struct Row {
    const char *kind, *name;
    const json_t *count, *n, *value, *low, *high, *median, *p90, *verdict;
    const json_t *change; /* {difference, low, high} */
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

static void add_field(Text *out, const json_t *value) {
    text_add(out, ",");
    if (json_is_string(value)) add_text(out, json_string_value(value));
    if (json_is_integer(value))
        text_format(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    if (json_is_real(value)) summary_write_real(out, json_real_value(value));
}

static json_t *at(const json_t *object, const char *key) {
    return json_object_get(object, key);
}

static void add_row(Text *out, const json_t *variant, Row row) {
    const json_t *fields[] = {row.count,
                              row.n,
                              row.value,
                              row.low,
                              row.high,
                              row.median,
                              row.p90,
                              row.verdict,
                              at(row.change, "difference"),
                              at(row.change, "low"),
                              at(row.change, "high")};
    const char *name = json_string_value(at(variant, "name"));
    add_text(out, name ? name : "");
    text_format(out, ",%s,", row.kind);
    add_text(out, row.name);
    for (int i = 0; i < COUNT_OF(fields); i++) add_field(out, fields[i]);
    text_add(out, "\n");
}

/* Where the figures of one kind are in a variant's JSON. */
typedef struct Kind {
    const char *name, *group, *count, *n, *value, *changes;
} Kind;

static void add_measures(Text *out, const json_t *variant, Kind kind) {
    json_t *group = at(variant, kind.group);
    for (void *it = json_object_iter(group); it; it = json_object_iter_next(group, it)) {
        const json_t *entry = json_object_iter_value(it);
        const char *name = json_object_iter_key(it);
        add_row(out, variant,
                (Row){kind.name, name, at(entry, kind.count),
                      *kind.n ? at(entry, kind.n) : at(variant, "games"), at(entry, kind.value),
                      at(entry, "low"), at(entry, "high"), at(entry, "median"), at(entry, "p90"),
                      .change = at(at(variant, kind.changes), name)});
    }
}

static void add_targets(Text *out, const json_t *variant, const Assessment *assessment, int index) {
    const Experiment *experiment = assessment->results->experiment;
    for (int i = 0; i < experiment->target_count; i++) {
        const char *key = experiment->targets[i].key;
        const json_t *interval = at(at(variant, "target_intervals"), key);
        Estimate estimate = assessment_judgement(assessment, index, i)->estimate;
        json_t *value = estimate.known ? json_real(estimate.value) : NULL;
        add_row(out, variant,
                (Row){"target", key, .value = value, .low = json_array_get(interval, 0),
                      .high = json_array_get(interval, 1),
                      .verdict = at(at(variant, "targets"), key)});
        json_decref(value);
    }
}

static void add_rules(Text *out, const json_t *variant, const char *kind, json_t *group) {
    const json_t *games = at(variant, "games");
    for (void *it = json_object_iter(group); it; it = json_object_iter_next(group, it)) {
        const json_t *count = at(json_object_iter_value(it), "games");
        json_t *share = json_real(json_number_value(count) / json_number_value(games));
        add_row(out, variant, (Row){kind, json_object_iter_key(it), count, games, share});
        json_decref(share);
    }
}

void csv_write(Text *out, const Results *results) {
    static const Kind kinds[] = {{"outcome", "outcomes", "count", "", "rate", "versus_base"},
                                 {"role", "roles", "wins", "seats", "rate", "roles_versus_base"},
                                 {"metric", "metrics", "", "n", "mean", "metrics_versus_base"}};
    Arena arena = {0};
    Assessment assessment = assessment_of(results, &arena);
    text_add(out, heading);
    for (int index = 0; index < results->experiment->variant_count; index++) {
        json_t *variant = summary_variant_json(&assessment, index);
        for (int i = 0; i < COUNT_OF(kinds); i++) add_measures(out, variant, kinds[i]);
        add_targets(out, variant, &assessment, index);
        add_rules(out, variant, "rule", at(variant, "fired"));
        add_rules(out, variant, "smell", at(variant, "smells"));
        json_decref(variant);
    }
    arena_free(&arena);
}
