/* Headings, verdicts, cells and findings that several sections use. */
#include "analysis/report/findings.h"

#include <math.h>
#include <string.h>

bool glance_ranks(const Report *report) {
    return report->experiment->study == STUDY_RULINGS ||
           study_measures_worth(report->experiment->study);
}

bool varies_play(const Report *report) {
    return report->experiment->study == STUDY_SKILL || report->search.replies;
}

static const char *finalist_name(const Report *report, const Finalist *finalist) {
    const char *name = SAY(
        report->words, report->search.size_count > 1 ? SAY_FINALIST_OF_SIZE : SAY_FINALIST_NUMBER,
        {"rank", wording_number(report->words, finalist->rank, 0)},
        {"count", wording_number(report->words, finalist->players, 0)});
    return finalist->skill ? arena_format(report->arena, "%s, %s", name, finalist->skill) : name;
}

const char *side_name(const Report *report, const char *side) {
    Names teams = report->base->layout->teams;
    int team = names_index(teams, side);
    return team < 0 ? measure_name(report, (Measure){MEASURE_ROLE, side})
                    : name_in(&teams.items[team], report->words.language);
}

const char *variant_name(const Report *report, int variant) {
    if (report->search.finalists) return finalist_name(report, &report->search.finalists[variant]);
    const Variant *own = &report->experiment->variants[variant];
    if (own->origin == ORIGIN_SWEEP && own->point) return setup_point_words(report, own);
    if (own->origin == ORIGIN_STUDY && report->experiment->study == STUDY_SKILL &&
        own->note.subject && own->note.value) {
        const char *path = arena_format(report->arena, "bots.%s", own->note.subject);
        const Tree *level = tree_text(report->arena, own->note.value);
        return arena_format(report->arena, "%s: %s", setup_word(report, own->note.subject),
                            setup_value_words(report, path, level));
    }
    if (!report->search.replies || variant == 0) return own->name;
    return SAY(report->words, SAY_SIDE_REPLIES,
               {"side", side_name(report, report->search.replies[variant].side)});
}

void section_base_heading(const Report *report, const char *text, const char *anchor) {
    if (report->experiment->variant_count > 1)
        text = arena_format(report->arena, "%s (%s)", text, variant_name(report, 0));
    document_heading(report->document, text, anchor);
}

void section_note(const Report *report, const char *text) {
    if (report->depth != DEPTH_GLANCE && *text) document_add(report->document, BLOCK_NOTE, text);
}

void section_more_in_report(const Report *report, int count) {
    document_add(report->document, BLOCK_NOTE,
                 SAY(report->words, SAY_MORE_IN_REPORT,
                     {"count", wording_count(report->words, (uint64_t)count)}));
}

/* A role's bots fall back to those of its side. */
int section_team_of(const Report *report, const char *id) {
    const Plan *plan = &report->experiment->variants[0].plan;
    int team = names_index(plan->layout.teams, id);
    for (int i = 0; team < 0 && i < plan->group_count; i++) {
        const BotGroup *group = &plan->groups[i];
        if (strcmp(group->name.id, id) == 0 && group->parent != NO_GROUP)
            return section_team_of(report, plan->groups[group->parent].name.id);
    }
    return team;
}

/* A team past the palette borrows the colour of one that the set-up lacks, as in a replay. */
static int team_colour(const Report *report, int team) {
    const Layout *layout = &report->experiment->variants[0].plan.layout;
    if (team < MOST_SERIES) return team;
    uint64_t present = 0;
    FOR_EACH_BIT (role, layout->possible_roles) {
        int own = section_team_of(report, layout->roles.items[role].id);
        if (own >= 0) present |= bit(own);
    }
    uint64_t spare = bits_below(MOST_SERIES) & ~present;
    int rank = bits_count(present & bits_below(team) & ~bits_below(MOST_SERIES));
    return bits_has(present, team) && rank < bits_count(spare) ? bits_select(spare, rank) : NO_TEAM;
}

/* Where each bar is a team of its own, its name is the key. */
void section_colour_by_team(const Report *report, Chart *chart) {
    Names teams = report->experiment->variants[0].plan.layout.teams;
    uint64_t shown = 0;
    int coloured = 0;
    for (Series *row = chart->rows; row < chart->rows + chart->row_count; row++) {
        if (row->colour < 0) continue;
        shown |= bit(row->colour);
        coloured++;
        row->colour = team_colour(report, row->colour);
    }
    if (!shown) return;
    chart->teams = ARENA_NEW(report->arena, Series, teams.count);
    FOR_EACH_BIT (team, bits_count(shown) < coloured ? shown : 0)
        chart->teams[chart->team_count++] = (Series){
            wording_capital(report->words, name_in(&teams.items[team], report->words.language)),
            .colour = team_colour(report, (int)team)};
}

const char *section_fold(const Report *report) {
    return WORD(report->words, SAY_AS_A_TABLE);
}

const char *target_band_text(const Report *report, int target) {
    const Target *band = &report->experiment->targets[target];
    Unit unit = measure_figure(report, 0, band->measure).unit;
    Sentence form = isinf(band->min) ? SAY_AT_MOST : isinf(band->max) ? SAY_AT_LEAST : SAY_RANGE;
    return SAY(report->words, form, {"low", figure_exact(report->words, unit, band->min)},
               {"high", figure_exact(report->words, unit, band->max)});
}

double target_miss(const Report *report, int variant, int target) {
    const Target *band = &report->experiment->targets[target];
    Estimate estimate = assessment_judgement(&report->assessment, variant, target)->estimate;
    if (!estimate.known) return 0;
    return estimate.value - fmin(band->max, fmax(band->min, estimate.value));
}

const char *more_games_text(const Report *report, uint64_t more_games) {
    if (report->base->games < FEWEST_TO_FORESEE) return WORD(report->words, SAY_TOO_FEW_TO_SETTLE);
    if (!more_games) return WORD(report->words, SAY_NO_GAMES_SETTLE);
    return SAY(report->words, SAY_MORE_GAMES, {"count", wording_count(report->words, more_games)});
}

Tone verdict_tone(Verdict verdict) {
    return verdict == VERDICT_INSIDE    ? TONE_GOOD
           : verdict == VERDICT_OUTSIDE ? TONE_BAD
                                        : TONE_UNSURE;
}

Verdict verdict_overall(const Report *report, int variant) {
    if (assessment_count(&report->assessment, variant, VERDICT_OUTSIDE)) return VERDICT_OUTSIDE;
    bool open = assessment_count(&report->assessment, variant, VERDICT_UNDECIDED);
    return open ? VERDICT_UNDECIDED : VERDICT_INSIDE;
}

Cell verdict_cell(const Report *report, int variant, int target) {
    const Judgement *judgement = assessment_judgement(&report->assessment, variant, target);
    const char *more = wording_count(report->words, judgement->more_games);
    return (Cell){name_in(&verdict_names.items[judgement->verdict], report->words.language),
                  judgement->more_games ? SAY(report->words, SAY_NEEDS_MORE, {"count", more}) : "",
                  verdict_tone(judgement->verdict)};
}

Point measure_point(const Report *report, int variant, Measure measure) {
    int target = measure_target(report, measure);
    Point point = {measure_figure(report, variant, measure)};
    if (target >= 0)
        point.tone =
            verdict_tone(assessment_judgement(&report->assessment, variant, target)->verdict);
    return point;
}

Cell value_cell(const Report *report, Figure figure) {
    return (Cell){.text = figure_value(report->words, figure),
                  .tone = figure.unseen_in ? TONE_FAINT : TONE_PLAIN,
                  .ordered = figure.estimate.known,
                  .order = figure.estimate.value};
}

Cell figure_cell(const Report *report, Figure figure) {
    Cell cell = value_cell(report, figure);
    cell.aside = figure_range(report->words, figure);
    return cell;
}

Cell count_cell(const Report *report, uint64_t count) {
    return (Cell){wording_count(report->words, count), .ordered = true, .order = (double)count};
}

void section_variant_chart(const Report *report, Measure measure) {
    Chart *chart = chart_new(CHART_BARS, measure_figure(report, 0, measure).unit,
                             measure_label(report, measure), report->experiment->variant_count, 1,
                             report->arena);
    chart->row_count = 0;
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        if (report->experiment->study == STUDY_SKILL && !is_in_study(report->experiment, variant))
            continue;
        chart->rows[chart->row_count] =
            (Series){variant_name(report, variant), measure_band(report, measure)};
        chart->points[chart->row_count++] = measure_point(report, variant, measure);
    }
    document_chart(report->document, chart);
    document_anchor(report->document,
                    measure_anchor(report, varies_play(report) ? "skill" : "variants", measure));
}

/* A chart of one row reads better as a tall table. */
void section_chart_table(const Report *report, const Chart *chart) {
    bool turned = chart->row_count == 1 && chart->column_count > 1;
    const Series *down = turned ? chart->columns : chart->rows;
    const Series *across = turned ? chart->rows : chart->columns;
    int rows = turned ? chart->column_count : chart->row_count;
    int columns = turned ? 1 : chart->column_count;
    Table *table = document_table(report->document, section_fold(report));
    table_column(table, turned ? chart->column_title : chart->row_title, COLUMN_TEXT);
    for (int i = 0; i < columns; i++)
        table_column(table,
                     *across[i].label
                         ? across[i].label
                         : WORD(report->words, chart->unit == UNIT_PERCENT ? SAY_RATE : SAY_MEAN),
                     COLUMN_FIGURE);
    for (int row = 0; row < rows; row++) {
        table_add_text(table, down[row].label);
        for (int i = 0; i < columns; i++)
            table_add(table, figure_cell(report, chart->points[row * columns + i].figure));
    }
}

void finding_add(const Report *report, Tone tone, const char *anchor, const char *text) {
    Block *block = document_add(report->document, BLOCK_FINDING, text);
    block->tone = tone;
    block->anchor = anchor;
}

void finding_add_on(const Report *report, Tone tone, const char *anchor, Measure measure,
                    const char *text) {
    finding_add(report, tone, anchor, text);
    report->document->last->figure = measure_anchor(report, anchor, measure);
}

const char *finding_count(const Report *report, int count) {
    return wording_count(report->words, (uint64_t)count);
}

const char *finding_joined(const Report *report, const char *first, const char *second) {
    return *second ? arena_format(report->arena, "%s %s", first, second) : first;
}

const char *finding_value(const Report *report, int variant, Measure measure) {
    return figure_value(report->words, measure_figure(report, variant, measure));
}
