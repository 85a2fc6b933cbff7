/* The game's own tallies, each drawn by its kind. */
#include "analysis/report/section.h"

#include <math.h>

/* Without a chart, only a table that can be taken in at once is worth its room. */
enum { MOST_WRITTEN_ROWS = 48, MOST_WRITTEN_COLUMNS = 8, MOST_TABLE_CELLS = 2500 };

/* The positions of an axis that a chart keeps. */
typedef struct Kept {
    int *items, count;
} Kept;

static bool cell_has_data(TallyCells cells, int row, int column) {
    TallyValue value = cells.tally->value;
    if (value == TALLY_RATE || value == TALLY_MEAN) return tally_samples(cells, row, column) > 0;
    return tally_count(cells, row, column) > 0;
}

static bool line_has_data(TallyCells cells, bool is_row, int index) {
    int length = (is_row ? cells.tally->columns : cells.tally->rows).count;
    if (is_row && cells.tally->value == TALLY_REMAINING) return tally_samples(cells, index, 0) > 0;
    for (int i = 0; i < length; i++)
        if (cell_has_data(cells, is_row ? index : i, is_row ? i : index)) return true;
    return false;
}

/* Empty lines go, but not from the middle of an ordered axis, nor from a map's spots. */
static Kept kept_of(const Report *report, TallyCells cells, bool is_row) {
    const Axis *axis = is_row ? &cells.tally->rows : &cells.tally->columns;
    TallyKind kind = cells.tally->kind;
    bool ordered = !is_row && (kind == TALLY_CURVE || kind == TALLY_HISTOGRAM);
    Kept kept = {ARENA_NEW(report->arena, int, axis->count), 0};
    int used = 0;
    for (int i = 0; i < axis->count; i++) {
        bool has_data = line_has_data(cells, is_row, i);
        if (has_data || (ordered && kept.count) || (is_row && kind == TALLY_MAP))
            kept.items[kept.count++] = i;
        if (has_data) used = kept.count;
    }
    if (ordered) kept.count = used;
    return kept;
}

/* Named bars read best from the longest down. */
static void rank_rows(TallyCells cells, Kept rows, int column) {
    for (int i = 1; i < rows.count; i++) {
        int row = rows.items[i], at = i;
        double value = tally_estimate(cells, row, column, USUAL_ALPHA).value;
        for (;
             at > 0 && tally_estimate(cells, rows.items[at - 1], column, USUAL_ALPHA).value < value;
             at--)
            rows.items[at] = rows.items[at - 1];
        rows.items[at] = row;
    }
}

static Series *series_of(const Report *report, const Axis *axis, Kept kept) {
    Series *series = ARENA_NEW(report->arena, Series, kept.count);
    for (int i = 0; i < kept.count; i++) {
        int at = kept.items[i];
        const char *label =
            axis->names
                ? wording_capital(report->words, name_in(&axis->names[at], report->words.language))
                : arena_format(report->arena, "%.0f", /* a year has no comma */
                               axis->first + (double)at * (axis->step ? axis->step : 1));
        series[i] =
            (Series){axis->count > 1 || axis->names ? label : "", .colour = i, .position = i};
    }
    return series;
}

/* An axis of teams takes their colours, so that each keeps one all through the report. */
static void colour_by_team(const Report *report, Series *series, const Axis *axis, Kept kept) {
    Names teams = report->base->layout->teams;
    int strangers = 0;
    for (int i = 0; i < kept.count; i++)
        strangers += !axis->names || names_index(teams, axis->names[kept.items[i]].id) < 0;
    for (int i = 0; axis->names && strangers <= 1 && strangers < kept.count && i < kept.count; i++)
        series[i].colour = names_index(teams, axis->names[kept.items[i]].id);
}

static ChartKind kind_of(const Report *report, const Tally *tally, int columns) {
    bool has_board = report->base->layout->picture.spot_count == tally->rows.count;
    bool adds_up = tally->value == TALLY_PER_GAME || tally->value == TALLY_SHARE;
    if (tally->kind == TALLY_MAP && has_board) return CHART_MAP;
    if (tally->kind == TALLY_LANES) return CHART_LANES;
    if (columns == 1) return CHART_BARS;
    if (tally->kind == TALLY_CURVE) return CHART_LINES;
    if (tally->kind == TALLY_HISTOGRAM) return tally->rows.count == 1 ? CHART_COLUMNS : CHART_LINES;
    return tally->kind == TALLY_COUNT && adds_up && columns <= MOST_SERIES ? CHART_STACKS
                                                                           : CHART_HEAT;
}

static Figure cell_figure(TallyCells cells, int row, int column) {
    Estimate estimate = tally_estimate(cells, row, column, USUAL_ALPHA);
    if (!tally_is_rate(cells.tally)) return (Figure){estimate, UNIT_NUMBER};
    return (Figure){estimate, UNIT_PERCENT,
                    estimate.value == 0 ? tally_samples(cells, row, column) : 0};
}

static Chart *tally_chart(const Report *report, TallyCells cells, Kept rows, Kept columns) {
    const Tally *tally = cells.tally;
    Language language = report->words.language;
    Chart *chart = chart_new(kind_of(report, tally, columns.count),
                             tally_is_rate(tally) ? UNIT_PERCENT : UNIT_NUMBER, "", rows.count,
                             columns.count, report->arena);
    chart->row_title = wording_capital(report->words, phrase_in(tally->rows.title, language));
    chart->column_title = wording_capital(report->words, phrase_in(tally->columns.title, language));
    chart->rows = series_of(report, &tally->rows, rows);
    chart->columns = series_of(report, &tally->columns, columns);
    chart->picture = &report->base->layout->picture;
    colour_by_team(report, chart->rows, &tally->rows, rows);
    colour_by_team(report, chart->columns, &tally->columns, columns);
    for (int row = 0; row < rows.count; row++) {
        if (chart->kind == CHART_MAP)
            chart->rows[row].label = name_in(&chart->picture->spots[row].name, language);
        if (chart->kind == CHART_LANES) chart->rows[row].position = rows.items[row];
        if (!chart->rows[row].label) chart->rows[row].label = "";
        for (int column = 0; column < columns.count; column++)
            chart_point(chart, row, column)->figure =
                cell_figure(cells, rows.items[row], columns.items[column]);
    }
    return chart;
}

/* Its chart would be stripes, each the effect of one role alone. What pairs add is told elsewhere.
 */
static bool is_rate_matrix(const Tally *tally, const Chart *chart) {
    return tally->kind == TALLY_MATRIX && tally->value == TALLY_RATE && chart->kind == CHART_HEAT;
}

static bool has_table(const Report *report, const Chart *chart) {
    if (chart->kind == CHART_MAP && chart->picture->spots[0].kind == SPOT_TILE) return false;
    if (report->depth == DEPTH_PAGE)
        return chart->row_count * chart->column_count <= MOST_TABLE_CELLS;
    int across = chart->row_count == 1 ? 1 : chart->column_count;
    return across <= MOST_WRITTEN_COLUMNS &&
           chart->row_count * chart->column_count / across <= MOST_WRITTEN_ROWS;
}

static void colour_roles(const Report *report, Chart *chart, const Tally *tally, Kept rows) {
    if (chart->kind != CHART_BARS || !tally->rows.names) return;
    const Layout *layout = report->base->layout;
    for (int i = 0; i < rows.count; i++)
        if (names_index(layout->roles, tally->rows.names[rows.items[i]].id) < 0) return;
    for (int i = 0; i < rows.count; i++)
        chart->rows[i].colour = section_team_of(report, tally->rows.names[rows.items[i]].id);
    section_colour_by_team(report, chart);
}

/* Adds the section's heading before the first tally that has something to show. */
static void add_tally(const Report *report, int index, bool *headed) {
    TallyCells cells = tally_cells(report->base, index);
    Kept rows = kept_of(report, cells, true), columns = kept_of(report, cells, false);
    if (rows.count == 0 || columns.count == 0) return;
    if (cells.tally->kind == TALLY_COUNT && cells.tally->rows.names && columns.count == 1)
        rank_rows(cells, rows, columns.items[0]);
    for (int i = 0; cells.tally->kind == TALLY_LANES && i < columns.count; i++)
        rank_rows(cells, rows, columns.items[i]);
    Chart *chart = tally_chart(report, cells, rows, columns);
    bool is_charted = report->depth == DEPTH_PAGE && !is_rate_matrix(cells.tally, chart);
    if (!is_charted && !has_table(report, chart)) return;
    if (!*headed) section_base_heading(report, WORD(report->words, SAY_TALLIES), "play");
    *headed = true;
    document_add(
        report->document, BLOCK_SUBHEADING,
        wording_capital(report->words, name_in(&cells.tally->name, report->words.language)));
    section_note(report, phrase_in(cells.tally->help, report->words.language));
    if (cells.tally->value == TALLY_PER_GAME)
        section_note(report, WORD(report->words, SAY_PER_GAME_NOTE));
    colour_roles(report, chart, cells.tally, rows);
    if (is_charted) document_chart(report->document, chart);
    if (chart->kind == CHART_HEAT) chart_shade_by_size(chart);
    if (has_table(report, chart)) section_chart_table(report, chart);
}

void section_tallies(const Report *report) {
    bool headed = false;
    for (int i = 0; i < report->base->layout->tally_count; i++) add_tally(report, i, &headed);
}
