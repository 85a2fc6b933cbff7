/* What a report says of the question that it answers: which games it is of, how they split by a
 * column, or how two runs were set side by side. */
#include "analysis/report/findings.h"

#include <string.h>

#include "run/comparison.h"
#include "run/selection.h"

enum { MOST_OUTCOMES = 6, MOST_AT_A_GLANCE = 24, MOST_VARIANTS = 16, MOST_CHARTED = 48 };

static const char *conditions_text(const Report *report) {
    const Tree *wheres = report->results->selection->wheres;
    Text text = {0};
    for (int i = 0; i < wheres->count; i++)
        text_format(&text, "%s%s", i ? WORD(report->words, SAY_AND) : "",
                    wheres->entries[i].value->text);
    return text_keep(&text, report->arena);
}

static const char *value_in(const Report *report, const Totals *totals, Measure measure) {
    return figure_value(report->words, measure_figure_in(report, totals, measure));
}

void findings_on_selection(const Report *report) {
    const Selection *selection = report->results->selection;
    Wording words = report->words;
    if (!selection) return;
    const Totals *whole = selection->whole->totals[0];
    if (results_are_filtered(report->results)) {
        Measure measure = measures_of_interest(report).items[0];
        const char *text =
            SAY(words, report->base->games ? SAY_FOUND_MATCHES : SAY_FOUND_NO_MATCH,
                {"count", wording_count(words, report->base->games)},
                {"games", wording_games(words, whole->games)}, {"where", conditions_text(report)});
        if (report->base->games)
            text = finding_joined(
                report, text,
                SAY(words, SAY_FOUND_AGAINST_ALL, {"name", measure_label(report, measure)},
                    {"value", figure_whole(words, measure_figure(report, 0, measure))},
                    {"all", value_in(report, whole, measure)}));
        finding_add(report, TONE_PLAIN, report->base->games ? "outcomes" : NULL, text);
    }
    if (selection->lacks_roles)
        finding_add(report, TONE_UNSURE, NULL, WORD(words, SAY_FOUND_NO_SEATS));
}

void findings_on_engines(const Report *report) {
    const Comparison *comparison = report->results->comparison;
    Wording words = report->words;
    const Compared *runs = comparison->runs;
    if (!comparison_has_one_engine(comparison))
        finding_add(report, TONE_UNSURE, "about",
                    SAY(words, SAY_FOUND_OTHER_ENGINE, {"first", runs[0].results->engine},
                        {"second", runs[1].results->engine}));
}

void findings_on_comparison(const Report *report) {
    const Comparison *comparison = report->results->comparison;
    Wording words = report->words;
    if (!comparison->changes.count)
        finding_add(report, TONE_PLAIN, "setup", WORD(words, SAY_FOUND_SAME_SETUP));
    Sentence pairing = comparison->paired_games   ? SAY_FOUND_PAIRED
                       : comparison->common_games ? SAY_FOUND_NO_ROWS
                                                  : SAY_FOUND_UNPAIRED;
    finding_add(report, TONE_PLAIN, NULL,
                SAY(words, pairing, {"games", wording_games(words, comparison->paired_games)}));
}

static const char *group_label(const Report *report, const Groups *groups, const Group *group) {
    Names values = groups->by->column->values;
    if (!group->has_value) return WORD(report->words, SAY_NO_VALUE);
    if (!values.count) return wording_number(report->words, group->value, 0);
    return wording_capital(report->words,
                           name_in(&values.items[group->value], report->words.language));
}

/* The commonest outcomes, and the length. */
static Measures group_measures(const Report *report) {
    Measures measures =
        measures_in_play(report, MEASURE_OUTCOME, report->experiment->variant_count);
    measures_rank(report, measures);
    if (measures.count > MOST_OUTCOMES) measures.count = MOST_OUTCOMES;
    while (measures.count > 1 &&
           !(measure_figure(report, 0, measures.items[measures.count - 1]).estimate.value > 0))
        measures.count--;
    measures.items[measures.count++] =
        (Measure){MEASURE_METRIC, report->base->layout->metrics[0].name.id};
    return measures;
}

static void add_group_chart(const Report *report, const Groups *groups) {
    Measure measure = measures_of_interest(report).items[0];
    Chart *chart = chart_new(CHART_BARS, measure_figure(report, 0, measure).unit,
                             measure_label(report, measure), groups->count, 1, report->arena);
    for (int i = 0; i < groups->count; i++) {
        chart->rows[i].label = group_label(report, groups, &groups->items[i]);
        chart->points[i].figure = measure_figure_in(report, groups->items[i].totals, measure);
    }
    document_chart(report->document, chart);
}

static void add_group_table(const Report *report, const Groups *groups, Measures measures,
                            const char *fold) {
    bool glance = report->depth == DEPTH_GLANCE;
    int shown = glance && groups->count > MOST_AT_A_GLANCE ? MOST_AT_A_GLANCE : groups->count;
    Table *table = document_table(report->document, fold);
    table_column(table, groups->by->name, COLUMN_TEXT);
    table_column(table, WORD(report->words, SAY_GAMES), COLUMN_FIGURE);
    for (int i = 0; i < measures.count; i++)
        table_column(table, measure_name(report, measures.items[i]), COLUMN_FIGURE);
    for (const Group *group = groups->items; group < groups->items + shown; group++) {
        table_add(table,
                  (Cell){group_label(report, groups, group),
                         .ordered = !groups->by->column->values.count, .order = group->value});
        table_add(table, count_cell(report, group->totals->games));
        for (int i = 0; i < measures.count; i++) {
            Cell cell =
                figure_cell(report, measure_figure_in(report, group->totals, measures.items[i]));
            if (glance && *cell.aside)
                cell.aside = i ? "" : arena_format(report->arena, "(%s)", cell.aside);
            table_add(table, cell);
        }
    }
    if (shown < groups->count) section_more_in_report(report, groups->count - shown);
}

void section_groups(const Report *report) {
    const Selection *selection = report->results->selection;
    if (!selection || !selection->groups) return;
    int variants = report->experiment->variant_count;
    document_heading(report->document,
                     SAY(report->words, SAY_SPLIT_BY, {"column", selection->groups->by->name}),
                     "groups");
    Measures measures = group_measures(report), roles = measures_in_play(report, MEASURE_ROLE, 1);
    for (int variant = 0; variant < variants && variant < MOST_VARIANTS; variant++) {
        const Groups *groups = &selection->groups[variant];
        if (variants > 1)
            document_add(report->document, BLOCK_SUBHEADING, variant_name(report, variant));
        if (!groups->count) continue;
        bool is_charted = groups->count <= MOST_CHARTED;
        if (is_charted) add_group_chart(report, groups);
        add_group_table(report, groups, measures,
                        is_charted && variant ? section_fold(report) : NULL);
        if (report->depth == DEPTH_PAGE && roles.count > 1 && is_charted && !selection->lacks_roles)
            add_group_table(report, groups, roles, WORD(report->words, SAY_SHOW_ROLES));
    }
    if (variants > MOST_VARIANTS)
        document_add(report->document, BLOCK_NOTE,
                     SAY(report->words, SAY_MORE_IN_DATA,
                         {"count", finding_count(report, variants - MOST_VARIANTS)}));
    document_add(report->document, BLOCK_NOTE, WORD(report->words, SAY_ASSOCIATION_NOTE));
}
