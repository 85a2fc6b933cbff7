/* The variants side by side. */
#include "analysis/report/section.h"

enum {
    MOST_AT_A_GLANCE = 24,
    MOST_AS_COLUMNS = 4, /* so few variants stand as columns, and leave room for the roles */
    MOST_CHARTED = 40,
};

/* The variants that a table shows, in their own order. */
typedef struct Shown {
    int *variants, count;
} Shown;

/* A terminal shows the base, those that meet every target, and those that move an outcome most. */
static Shown shown_variants(const Report *report) {
    int all = report->experiment->variant_count, room = MOST_AT_A_GLANCE - 1;
    bool every = report->depth != DEPTH_GLANCE || all <= MOST_AT_A_GLANCE;
    bool *picked = ARENA_NEW(report->arena, bool, all);
    for (int variant = 1; variant < all && room > MOST_AT_A_GLANCE / 2; variant++) {
        picked[variant] =
            report->experiment->target_count && verdict_overall(report, variant) == VERDICT_INSIDE;
        room -= picked[variant];
    }
    for (int i = 0; i < report->assessment.effect_count && room > 0; i++) {
        int variant = report->assessment.effects[i].variant;
        room -= !picked[variant];
        picked[variant] = true;
    }
    Shown shown = {ARENA_NEW(report->arena, int, all), 0};
    for (int variant = 0; variant < all; variant++)
        if (every || variant == 0 || picked[variant]) shown.variants[shown.count++] = variant;
    return shown;
}

static Cell compared_cell(const Report *report, int variant, Measure measure) {
    Cell cell = value_cell(report, measure_figure(report, variant, measure));
    if (variant > 0 && !report->search.finalists &&
        (cell.tone != TONE_FAINT || measure_figure(report, 0, measure).estimate.value > 0))
        cell.aside = figure_with_reach(report->words, measure_change(report, variant, measure));
    return cell;
}

static Cell judged_cell(const Report *report, int variant, Measure measure) {
    Cell verdict = verdict_cell(report, variant, measure_target(report, measure));
    Cell cell = value_cell(report, measure_figure(report, variant, measure));
    cell.tone = verdict.tone;
    cell.aside = *verdict.aside && report->depth != DEPTH_GLANCE
                     ? arena_format(report->arena, "%s, %s", verdict.text, verdict.aside)
                     : verdict.text;
    return cell;
}

typedef struct SideBySide {
    Measures measures;
    Sentence heading;
    Cell (*cell)(const Report *report, int variant, Measure measure);
    const char *(*label)(const Report *report, Measure measure);
    bool folded;
} SideBySide;

static void add_side_by_side(const Report *report, Shown shown, SideBySide what) {
    Measures measures = what.measures;
    if (measures.count == 0) return;
    const char *heading = WORD(report->words, what.heading);
    bool turned = shown.count <= MOST_AS_COLUMNS && measures.count > shown.count;
    document_add(report->document, BLOCK_SUBHEADING,
                 SAY(report->words, SAY_BY_VARIANT, {"what", heading}));
    if (what.heading == SAY_METRICS) report->document->last->anchor = "variant-metrics";
    Table *table = document_table(report->document, what.folded ? section_fold(report) : NULL);
    table_column(table, turned ? heading : WORD(report->words, SAY_VARIANT), COLUMN_TEXT);
    for (int i = 0; i < (turned ? shown.count : measures.count); i++)
        table_column(table,
                     turned ? variant_name(report, shown.variants[i])
                            : what.label(report, measures.items[i]),
                     COLUMN_FIGURE);
    for (int row = 0; row < (turned ? measures.count : shown.count); row++) {
        table_add_text(table, turned ? what.label(report, measures.items[row])
                                     : variant_name(report, shown.variants[row]));
        for (int i = 0; i + 1 < table->column_count; i++)
            table_add(table, what.cell(report, shown.variants[turned ? i : row],
                                       measures.items[turned ? row : i]));
    }
}

/* An ending that no variant ever saw would be a column of bounds. */
static Measures outcomes_seen(const Report *report) {
    int variants = report->experiment->variant_count, count = 0;
    Measures outcomes = measures_in_play(report, MEASURE_OUTCOME, variants);
    for (int i = 0; i < outcomes.count; i++) {
        bool seen = false;
        for (int variant = 0; variant < variants && !seen; variant++)
            seen = measure_figure(report, variant, outcomes.items[i]).estimate.value > 0;
        if (seen) outcomes.items[count++] = outcomes.items[i];
    }
    outcomes.count = count;
    measures_rank(report, outcomes);
    return outcomes;
}

static void add_charts(const Report *report) {
    Measures measures = measures_of_interest(report);
    for (int i = 0; i < measures.count; i++) section_variant_chart(report, measures.items[i]);
}

static void add_details(const Report *report, Shown shown) {
    int all = report->experiment->variant_count;
    bool few = all <= MOST_AS_COLUMNS;
    if (!few && (report->depth != DEPTH_PAGE || all > MOST_IN_DETAIL)) return;
    Measures roles = measures_in_play(report, MEASURE_ROLE, all);
    Measures metrics = measures_in_play(report, MEASURE_METRIC, all);
    Sentence heading = roles_are_powers(report->base->layout) ? SAY_POWERS : SAY_ROLES;
    measures_rank(report, roles);
    if (report->depth == DEPTH_GLANCE && metrics.count > 1 && !report->results->comparison)
        metrics.count = 1;
    if (roles.count > 1)
        add_side_by_side(report, shown,
                         (SideBySide){roles, heading, compared_cell, measure_name, !few});
    add_side_by_side(report, shown,
                     (SideBySide){metrics, SAY_METRICS, compared_cell, measure_name, !few});
}

void section_variants(const Report *report) {
    const Experiment *experiment = report->experiment;
    bool glance = report->depth == DEPTH_GLANCE, searched = report->search.finalists;
    if (experiment->variant_count == 1 || (glance && (searched || glance_ranks(report)))) return;
    Shown shown = shown_variants(report);
    bool folded = shown.count > MOST_CHARTED,
         swept = experiment->variants[shown.variants[shown.count - 1]].point;
    if (!glance)
        document_heading(report->document, WORD(report->words, SAY_SIDE_BY_SIDE), "variants");
    if (report->depth == DEPTH_PAGE && !folded && !searched && !swept &&
        experiment->study == STUDY_NONE)
        add_charts(report);
    add_side_by_side(
        report, shown,
        (SideBySide){outcomes_seen(report), SAY_OUTCOMES, compared_cell, measure_name, folded});
    if (!searched)
        document_add(report->document, BLOCK_NOTE, WORD(report->words, SAY_VARIANTS_NOTE));
    if (!searched)
        add_side_by_side(report, shown,
                         (SideBySide){measures_targeted(report), SAY_TARGETS, judged_cell,
                                      measure_label, folded});
    add_details(report, shown);
    if (shown.count < experiment->variant_count)
        section_more_in_report(report, experiment->variant_count - shown.count);
}
