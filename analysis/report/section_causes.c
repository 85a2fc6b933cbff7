/* Why each team wins or loses, for a game that is fought over a map: what it gets for nothing, whom
 * it has to fight, and how it grows. The game's view names the three tallies that hold these. */
#include <string.h>

#include "analysis/report/findings.h"

enum { MOST_POINTS_SHOWN = 5 };

typedef struct Accounts {
    TallyCells head_start, foes, growth;
    Measures teams; /* as outcomes, the commonest winner first */
} Accounts;

static bool find_tally(const Report *report, const char *id, TallyCells *cells) {
    const Layout *layout = report->base->layout;
    for (int i = 0; id && i < layout->tally_count; i++) {
        if (strcmp(layout->tallies[i].name.id, id) != 0) continue;
        *cells = tally_cells(report->base, i);
        return true;
    }
    return false;
}

/* False if the game has no such tallies, or the results are from before it had. */
static bool open_accounts(const Report *report, Accounts *accounts) {
    if (!report->base->layout->picture.spot_count) return false;
    const Causes *causes = &report->experiment->game->view->causes;
    Names teams = report->base->layout->teams;
    accounts->teams = (Measures){ARENA_NEW(report->arena, Measure, teams.count), teams.count};
    for (int i = 0; i < teams.count; i++)
        accounts->teams.items[i] = (Measure){MEASURE_OUTCOME, teams.items[i].id};
    if (teams.count < 2 || !report->base->games ||
        !find_tally(report, causes->head_start, &accounts->head_start) ||
        !find_tally(report, causes->foes, &accounts->foes) ||
        !find_tally(report, causes->growth, &accounts->growth))
        return false;
    measures_rank(report, accounts->teams);
    return true;
}

static double per_game(const Report *report, TallyCells cells, int row, int column) {
    return (double)tally_count(cells, row, column) / (double)report->base->games;
}

static double column_sum(const Report *report, TallyCells cells, int column) {
    double sum = 0;
    for (int row = 0; row < cells.tally->rows.count; row++)
        sum += per_game(report, cells, row, column);
    return sum;
}

static const char *column_total(const Report *report, TallyCells cells, Measure team) {
    return wording_number(
        report->words, column_sum(report, cells, names_index(report->base->layout->teams, team.id)),
        1);
}

/* A team's column added up, with the rows that reach `least` named beside it, the greatest first.
 */
static Cell column_cell(const Report *report, TallyCells cells, int team, double least) {
    const Axis *rows = &cells.tally->rows;
    bool *named = ARENA_NEW(report->arena, bool, rows->count);
    Text names = {0};
    for (;;) {
        int best = -1;
        for (int row = 0; row < rows->count; row++)
            if (!named[row] &&
                (best < 0 || tally_count(cells, row, team) > tally_count(cells, best, team)))
                best = row;
        if (best < 0 || !tally_count(cells, best, team) ||
            per_game(report, cells, best, team) < least)
            break;
        named[best] = true;
        text_format(&names, "%s%s", names.length ? ", " : "",
                    name_in(&rows->names[best], report->words.language));
    }
    double sum = column_sum(report, cells, team);
    return (Cell){wording_number(report->words, sum, 1), text_keep(&names, report->arena),
                  .ordered = true, .order = sum};
}

/* Evenly spaced points of a curve, from its first to its last. */
static int point_at(const Axis *time, int index) {
    int shown = time->count < MOST_POINTS_SHOWN ? time->count : MOST_POINTS_SHOWN;
    return index >= shown ? -1 : shown == 1 ? 0 : index * (time->count - 1) / (shown - 1);
}

static const char *growth_heading(const Report *report, const Tally *growth) {
    Text text = {0};
    const Axis *time = &growth->columns;
    text_add(&text, name_in(&growth->name, report->words.language));
    for (int i = 0, point; (point = point_at(time, i)) >= 0; i++)
        text_format(&text, "%s%d", i ? ", " : ": ",
                    time->first + point * (time->step ? time->step : 1));
    return text_keep(&text, report->arena);
}

static Cell growth_cell(const Report *report, TallyCells growth, int team) {
    Text text = {0};
    double last = 0;
    for (int i = 0, point; (point = point_at(&growth.tally->columns, i)) >= 0; i++) {
        last = per_game(report, growth, team, point);
        text_format(&text, "%s%s", i ? " → " : "", wording_number(report->words, last, 0));
    }
    return (Cell){text_keep(&text, report->arena), .ordered = true, .order = last};
}

void section_causes(const Report *report) {
    Wording words = report->words;
    Accounts accounts;
    if (report->depth == DEPTH_GLANCE || !open_accounts(report, &accounts)) return;
    section_base_heading(report, WORD(words, SAY_CAUSES), "causes");
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_POWER), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_CAUSES_WINS), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_CAUSES_FREE), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_CAUSES_FOES), COLUMN_TEXT);
    table_column(table, growth_heading(report, accounts.growth.tally), COLUMN_TEXT);
    for (int i = 0; i < accounts.teams.count; i++) {
        Measure measure = accounts.teams.items[i];
        int team = names_index(report->base->layout->teams, measure.id);
        table_add_text(table, measure_name(report, measure));
        table_add(table, value_cell(report, measure_figure(report, 0, measure)));
        table_add(table, column_cell(report, accounts.head_start, team, 0.5));
        table_add(table, column_cell(report, accounts.foes, team,
                                     0.15 * column_sum(report, accounts.foes, team)));
        table_add(table, growth_cell(report, accounts.growth, team));
    }
    section_note(report, WORD(words, SAY_CAUSES_NOTE));
}

void findings_on_causes(const Report *report) {
    Accounts accounts;
    if (!open_accounts(report, &accounts)) return;
    Measure best = accounts.teams.items[0], worst = accounts.teams.items[accounts.teams.count - 1];
    if (measure_figure(report, 0, (Measure){MEASURE_SPREAD}).estimate.low <= 0) return;
    finding_add(report, TONE_PLAIN, "causes",
                SAY(report->words, SAY_FOUND_CAUSES, {"best", measure_name(report, best)},
                    {"worst", measure_name(report, worst)},
                    {"best_free", column_total(report, accounts.head_start, best)},
                    {"worst_free", column_total(report, accounts.head_start, worst)},
                    {"best_battles", column_total(report, accounts.foes, best)},
                    {"worst_battles", column_total(report, accounts.foes, worst)}));
}
