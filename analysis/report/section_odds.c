/* A report of odds: the curve of each outcome's chance through one game, and where it turns. */
#include "analysis/report/findings.h"

#include <inttypes.h>

#include "analysis/report/curve.h"

#define LEAST_CHARTED 0.03

static const Layout *layout_of(const Odds *odds) {
    return &odds->experiment->variants[0].plan.layout;
}

static const char *outcome_name(const Odds *odds, int outcome, Wording words) {
    return wording_capital(words,
                           name_in(&layout_of(odds)->outcomes.items[outcome], words.language));
}

static Figure chance_at(const Odds *odds, int point, int outcome) {
    return figure_of_rate(odds->points[point].outcomes[outcome], odds->games);
}

/* At the last step the game is over, and nothing is left to chance. */
static const char *chance_words(const Odds *odds, int point, int outcome, Wording words) {
    if (odds->points[point].step < odds->step_count - 1)
        return figure_value(words, chance_at(odds, point, outcome));
    return figure_exact(words, UNIT_PERCENT, outcome == odds->outcome);
}

/* Those that were ever likely. If they are too many to tell apart, the least likely go. */
static uint64_t outcomes_shown(const Odds *odds) {
    uint64_t peaks[MAX_OUTCOMES] = {0}, shown = 0;
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++)
        for (int i = 0; i < odds->point_count; i++)
            if (odds->points[i].outcomes[outcome] > peaks[outcome])
                peaks[outcome] = odds->points[i].outcomes[outcome];
    for (int outcome = 0; outcome < MAX_OUTCOMES; outcome++) {
        int higher = 0;
        for (int other = 0; other < MAX_OUTCOMES; other++)
            higher += peaks[other] > peaks[outcome] ||
                      (peaks[other] == peaks[outcome] && other < outcome);
        if (higher < MOST_SERIES && (double)peaks[outcome] >= LEAST_CHARTED * (double)odds->games)
            shown |= bit(outcome);
    }
    return shown;
}

/* A side keeps its colour, and any other outcome takes one that is left. */
static void colour_outcomes(Chart *chart, const Layout *layout, uint64_t outcomes) {
    uint64_t spare = bits_below(MOST_SERIES);
    for (int row = 0; row < chart->row_count; row++) {
        int team =
            names_index(layout->teams, layout->outcomes.items[bits_select(outcomes, row)].id);
        chart->rows[row].colour = team < MOST_SERIES ? team : NO_TEAM;
        if (chart->rows[row].colour >= 0) spare &= ~bit(team);
    }
    for (int row = 0; row < chart->row_count; row++)
        if (chart->rows[row].colour < 0) {
            chart->rows[row].colour = bits_first(spare);
            spare &= spare - 1;
        }
}

const Chart *curve_chart(const Odds *odds, Wording words) {
    uint64_t outcomes = outcomes_shown(odds);
    Chart *chart = chart_new(CHART_LINES, UNIT_PERCENT, WORD(words, SAY_CURVE),
                             bits_count(outcomes), odds->point_count, words.arena);
    chart->column_title = WORD(words, SAY_STEP);
    for (int row = 0; row < chart->row_count; row++) {
        int outcome = bits_select(outcomes, row);
        chart->rows[row].label = outcome_name(odds, outcome, words);
        for (int i = 0; i < odds->point_count; i++)
            chart_point(chart, row, i)->figure = chance_at(odds, i, outcome);
    }
    for (int i = 0; i < odds->point_count; i++)
        chart->columns[i] = (Series){arena_format(words.arena, "%d", odds->points[i].step),
                                     .position = odds->points[i].step};
    for (int i = 0; i < odds->turn_count; i++) chart->columns[odds->turns[i].point].flag = i + 1;
    colour_outcomes(chart, layout_of(odds), outcomes);
    return chart;
}

static const char *point_words(const OddsPoint *point, Wording words) {
    return SAY(words, *point->news ? SAY_AT_STEP_NEWS : SAY_AT_STEP, {"caption", point->caption},
               {"step", arena_format(words.arena, "%d", point->step)}, {"news", point->news});
}

const char *curve_turn_words(const Odds *odds, int turn, Wording words) {
    TurningPoint at = odds->turns[turn];
    bool rises = odds->points[at.point].outcomes[at.outcome] >
                 odds->points[at.point - 1].outcomes[at.outcome];
    return SAY(words, rises ? SAY_TURN_UP : SAY_TURN_DOWN,
               {"point", point_words(&odds->points[at.point], words)},
               {"name", outcome_name(odds, at.outcome, words)},
               {"from", chance_words(odds, at.point - 1, at.outcome, words)},
               {"to", chance_words(odds, at.point, at.outcome, words)});
}

const char *curve_note(const Odds *odds, Wording words) {
    return SAY(words, SAY_CURVE_NOTE, {"games", wording_count(words, odds->games)});
}

void findings_on_odds(const Report *report) {
    const Odds *odds = report->results->odds;
    Wording words = report->words;
    if (!odds || !odds->point_count) return;
    if (odds->step != EVERY_STEP)
        finding_add(report, TONE_PLAIN, NULL, point_words(odds->points, words));
    for (int i = 0; i < odds->turn_count; i++)
        finding_add(report, TONE_PLAIN, "curve", curve_turn_words(odds, i, words));
    if (odds->step == EVERY_STEP && !odds->turn_count)
        finding_add(report, TONE_PLAIN, "curve", WORD(words, SAY_FOUND_NO_TURN));
    finding_add(report, TONE_PLAIN, NULL,
                SAY(words, SAY_FOUND_AS_PLAYED, {"name", outcome_name(odds, odds->outcome, words)},
                    {"step", arena_format(words.arena, "%d", odds->step_count - 1)}));
}

void section_curve(const Report *report) {
    const Odds *odds = report->results->odds;
    Wording words = report->words;
    uint64_t outcomes = outcomes_shown(odds);
    document_heading(report->document, WORD(words, SAY_STEP_BY_STEP), "curve");
    document_chart(report->document, curve_chart(odds, words));
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_STEP), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_WHEN), COLUMN_TEXT);
    FOR_EACH_BIT (outcome, outcomes)
        table_column(table, outcome_name(odds, (int)outcome, words), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_RULE_TEXT), COLUMN_PROSE);
    for (int i = 0; i < odds->point_count; i++) {
        table_add(table, (Cell){arena_format(words.arena, "%d", odds->points[i].step),
                                .ordered = true, .order = i});
        table_add_text(table, odds->points[i].caption);
        FOR_EACH_BIT (outcome, outcomes) {
            Cell cell = value_cell(report, chance_at(odds, i, (int)outcome));
            cell.text = chance_words(odds, i, (int)outcome, words);
            table_add(table, cell);
        }
        table_add_text(table, odds->points[i].news);
    }
    document_add(report->document, BLOCK_NOTE, curve_note(odds, words));
}
