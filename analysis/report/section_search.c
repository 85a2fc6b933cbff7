/* The finalists of a search. */
#include "analysis/report/section.h"

enum { MOST_CHARTS = 3 };

/* With an answer for each size, a terminal shows only the best of each. */
static bool is_shown(const Report *report, int variant) {
    return report->depth != DEPTH_GLANCE || report->search.size_count == 1 ||
           report->search.finalists[variant].leads;
}

static void add_finalist(const Report *report, Table *table, int variant) {
    const Finalist *finalist = &report->search.finalists[variant];
    table_add_text(table, variant_name(report, variant));

    for (int target = 0; target < report->experiment->target_count; target++) {
        Measure measure = report->experiment->targets[target].measure;
        Cell cell = figure_cell(report, measure_figure(report, variant, measure));
        if (*cell.aside && report->depth == DEPTH_GLANCE)
            cell.aside = arena_format(report->arena, "(%s)", cell.aside);
        table_add(table, cell);
    }
    Verdict verdict = verdict_overall(report, variant);
    table_add(table, (Cell){name_in(&verdict_names.items[verdict], report->words.language), "",
                            verdict_tone(verdict)});
    table_add_text(table, finalist->first == variant ? finalist->description : "");
}

static void add_finalists(const Report *report) {
    Wording words = report->words;
    const Experiment *experiment = report->experiment;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_FINALIST), COLUMN_TEXT);

    for (int target = 0; target < experiment->target_count; target++)
        table_column(table, measure_label(report, experiment->targets[target].measure),
                     COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_VERDICT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_SETUP), COLUMN_PROSE);
    for (int first = 0; first < report->search.finalist_count; first++)
        for (int variant = first; variant < experiment->variant_count; variant++)
            if (report->search.finalists[variant].first == first && is_shown(report, variant))
                add_finalist(report, table, variant);
}

void section_search(const Report *report) {
    Wording words = report->words;
    const SearchNotes *search = &report->search;
    if (!search->finalists) return;
    document_heading(report->document, WORD(words, SAY_FINALISTS), "search");
    if (search->candidates)
        document_paragraph(report->document,
                           SAY(words, search->exhaustive ? SAY_SEARCHED_ALL : SAY_SEARCHED_SOME,
                               {"count", wording_count(words, search->candidates)},
                               {"games", wording_games(words, search->games)}));
    add_finalists(report);
    document_add(report->document, BLOCK_NOTE, WORD(words, SAY_SEARCH_NOTE));
    Measures measures = measures_of_interest(report);
    for (int i = 0; report->depth == DEPTH_PAGE && i < measures.count && i < MOST_CHARTS; i++)
        section_variant_chart(report, measures.items[i]);
}
