/* The base by itself: its targets, outcomes and roles. */
#include "analysis/report/section.h"

static Chart *measures_chart(const Report *report, Measures measures, bool labelled) {
    Unit unit = measure_figure(report, 0, measures.items[0]).unit;
    Chart *chart = chart_new(CHART_BARS, unit, "", measures.count, 1, report->arena);
    for (int i = 0; i < measures.count; i++) {
        chart->rows[i].label = (labelled ? measure_label : measure_name)(report, measures.items[i]);
        chart->rows[i].band = measure_band(report, measures.items[i]);
        chart->rows[i].colour = labelled ? NO_TEAM : section_team_of(report, measures.items[i].id);
        chart->points[i] = measure_point(report, 0, measures.items[i]);
    }
    section_colour_by_team(report, chart);
    return chart;
}

/* The chart of outcomes already shows the targets that are on one of them. */
static bool only_aims_at_outcomes(const Experiment *experiment) {
    for (int i = 0; i < experiment->target_count; i++)
        if (experiment->targets[i].measure.kind != MEASURE_OUTCOME ||
            experiment->targets[i].measure.group)
            return false;
    return true;
}

/* Rates share an axis; each mean has its own. */
static void add_target_charts(const Report *report) {
    const Experiment *experiment = report->experiment;
    Measures rates = {ARENA_NEW(report->arena, Measure, experiment->target_count), 0};
    for (int i = 0; i < experiment->target_count; i++)
        if (measure_figure(report, 0, experiment->targets[i].measure).unit == UNIT_PERCENT)
            rates.items[rates.count++] = experiment->targets[i].measure;
    if (rates.count) document_chart(report->document, measures_chart(report, rates, true));
    for (int i = 0; i < experiment->target_count; i++) {
        Measure measure = experiment->targets[i].measure;
        if (measure_figure(report, 0, measure).unit == UNIT_PERCENT) continue;
        document_chart(report->document, measures_chart(report, (Measures){&measure, 1}, true));
        document_anchor(report->document, measure_anchor(report, "targets", measure));
    }
}

void section_targets(const Report *report) {
    Wording words = report->words;
    if (report->experiment->target_count == 0) return;
    section_base_heading(report, WORD(words, SAY_TARGETS), "targets");
    bool is_charted = report->depth == DEPTH_PAGE && !only_aims_at_outcomes(report->experiment);
    if (is_charted) add_target_charts(report);
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_TARGET), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_VERDICT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_MEASURED), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_WANTED), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_JUDGED_ON), COLUMN_TEXT);
    for (int i = 0; i < report->experiment->target_count; i++) {
        Measure measure = report->experiment->targets[i].measure;
        Figure figure = measure_figure(report, 0, measure);
        Estimate judged = assessment_judgement(&report->assessment, 0, i)->estimate;
        table_add_text(table, measure_label(report, measure));
        table_add(table, verdict_cell(report, 0, i));
        table_add(table, value_cell(report, figure));
        table_add_text(table, target_band_text(report, i));
        table_add_text(table, figure_other_range(words, figure, judged));
    }
    section_note(report, WORD(words, is_charted ? SAY_TARGETS_CHART_NOTE : SAY_TARGETS_NOTE));
}

static void add_rate_table(const Report *report, Measures measures, Sentence heading,
                           const char *fold) {
    Wording words = report->words;
    bool of_roles = measures.items[0].kind == MEASURE_ROLE;
    Table *table = document_table(report->document, fold);
    table_column(table, WORD(words, heading), COLUMN_TEXT);
    table_column(table, WORD(words, of_roles ? SAY_WINS : SAY_RATE), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_INTERVAL), COLUMN_TEXT);
    table_column(table, WORD(words, of_roles ? SAY_SEATS : SAY_GAMES), COLUMN_FIGURE);
    table_column(table, "", COLUMN_BAR);
    for (int i = 0; i < measures.count; i++) {
        Figure figure = measure_figure(report, 0, measures.items[i]);
        int index = measure_index(report->base->layout, measures.items[i]);
        table_add_text(table, measure_name(report, measures.items[i]));
        table_add(table, value_cell(report, figure));
        table_add_text(table, figure_range(words, figure));
        table_add(table, count_cell(report, of_roles ? (uint64_t)report->base->roles[index].y
                                                     : report->base->outcomes[index]));
        table_add(table, (Cell){.order = figure.estimate.value});
    }
}

void section_outcomes(const Report *report) {
    Measures outcomes = measures_in_play(report, MEASURE_OUTCOME, 1);
    section_base_heading(report, WORD(report->words, SAY_OUTCOMES), "outcomes");
    if (outcomes.count == 0) return;
    measures_rank(report, outcomes);
    document_chart(report->document, measures_chart(report, outcomes, false));
    add_rate_table(report, outcomes, SAY_OUTCOME, section_fold(report));
    if (report->depth == DEPTH_PAGE && report->experiment->target_count &&
        only_aims_at_outcomes(report->experiment))
        section_note(report, WORD(report->words, SAY_DASHED_BOX));
    section_note(report, WORD(report->words, SAY_OUTCOMES_NOTE));
}

/* A power's wins are its outcome and its shared wins, so their chart would repeat the last. */
void section_roles(const Report *report) {
    Measures roles = measures_of_roles_dealt(report);
    if (roles.count < 2) return;
    bool powers = roles_are_powers(report->base->layout);
    section_base_heading(report, WORD(report->words, powers ? SAY_POWERS : SAY_ROLES), "roles");
    if (!powers) document_chart(report->document, measures_chart(report, roles, false));
    add_rate_table(report, roles, powers ? SAY_POWER : SAY_ROLE,
                   powers ? NULL : section_fold(report));
    section_note(report, WORD(report->words, powers ? SAY_POWERS_NOTE : SAY_ROLES_NOTE));
}
