/* Why games end as they do: an Explanation as findings, and as the figures behind them. */
#include "analysis/report/findings.h"

#include <math.h>

#include "analysis/explain/explanation.h"

enum { MOST_OPENING_FINDINGS = 2, MOST_OPENING_ROWS = 16 };

/* Less time out of the game than this is no news. */
#define LEAST_TIME_OUT 0.05

static const Layout *layout_of(const Report *report) {
    return &report->experiment->variants[0].plan.layout;
}

static Figure rate_of(Hits hits) {
    return figure_of_rate(hits.hits, hits.games);
}

static const char *outcome_name(const Report *report, int outcome) {
    return measure_name(report,
                        (Measure){MEASURE_OUTCOME, layout_of(report)->outcomes.items[outcome].id});
}

static const char *role_name(const Report *report, int role) {
    return measure_name(report, (Measure){MEASURE_ROLE, layout_of(report)->roles.items[role].id});
}

static const char *clause_of(const Report *report, const Association *association) {
    Text text = {0};
    happening_write(&text, association->happening, report->words.language);
    return text_keep(&text, report->arena);
}

static const char *opening_words(const Report *report) {
    return phrase_in(report->experiment->game->view->hints->opening, report->words.language);
}

/* Only the roles that another deal might lack. */
static const char *deal_words(const Report *report, const NamedDeal *deal) {
    Text text = {0};
    FOR_EACH_BIT (role, report->results->explanation->varying_roles) {
        if (!deal->counts[role]) continue;
        if (text.length) text_add(&text, ", ");
        if (deal->counts[role] > 1) text_format(&text, "%d × ", deal->counts[role]);
        text_add(&text, role_name(report, (int)role));
    }
    return text_keep(&text, report->arena);
}

static Figure time_out_figure(const RatioSums *sums) {
    Figure figure = {interval_of_share(moments_of(sums, 1), USUAL_ALPHA), UNIT_PERCENT};
    if (sums->x == 0) figure.unseen_in = (uint64_t)sums->games;
    return figure;
}

static Figure deal_figure(const Explanation *explanation) {
    return (Figure){explanation->deal_part, UNIT_PERCENT};
}

static bool is_same_happening(const Association *a, const Association *b) {
    return a->happening.clause == b->happening.clause && a->happening.who == b->happening.who &&
           a->happening.what == b->happening.what;
}

static void find_openings(const Report *report, const Explanation *explanation) {
    Wording words = report->words;
    const Association *first = explanation->associations;
    for (int i = 0, said = 0; i < explanation->association_count && said < MOST_OPENING_FINDINGS;
         i++) {
        const Association *found = &explanation->associations[i];
        if (i > 0 && is_same_happening(found, first)) continue;
        said++;
        finding_add(
            report, TONE_PLAIN, "openings",
            SAY(words, SAY_FOUND_OPENING, {"clause", clause_of(report, found)},
                {"opening", opening_words(report)}, {"name", outcome_name(report, found->outcome)},
                {"with", figure_value(words, rate_of(found->with))},
                {"without", figure_value(words, rate_of(found->without))},
                {"rest", WORD(words, found->is_of_role ? SAY_REST_WITH_ROLE : SAY_THE_REST)}));
    }
}

static void find_deals(const Report *report, const Explanation *explanation) {
    Wording words = report->words;
    if (!explanation->deal_matters) return;
    const char *text =
        SAY(words, SAY_FOUND_DEAL, {"value", figure_value(words, deal_figure(explanation))});
    if (explanation->best.chance.games)
        text = finding_joined(
            report, text,
            SAY(words, SAY_FOUND_DEAL_RANGE, {"name", outcome_name(report, explanation->focus)},
                {"low", figure_value(words, rate_of(explanation->worst.chance))},
                {"high", figure_value(words, rate_of(explanation->best.chance))}));
    finding_add(report, TONE_PLAIN, "deals", text);
}

static void find_pair(const Report *report, const Explanation *explanation) {
    if (!explanation->pair_count) return;
    const RolePair *pair = explanation->pairs;
    Figure excess = {pair->excess, UNIT_POINTS};
    finding_add(report, TONE_PLAIN, "pairs",
                SAY(report->words,
                    pair->excess.value > 0 ? SAY_FOUND_PAIR_ABOVE : SAY_FOUND_PAIR_BELOW,
                    {"first", role_name(report, pair->roles[0])},
                    {"second", role_name(report, pair->roles[1])},
                    {"name", outcome_name(report, explanation->focus)},
                    {"amount", measure_distance(report, (Measure){MEASURE_OUTCOME, ""}, excess,
                                                pair->excess.value)}));
}

void findings_on_why(const Report *report) {
    const Explanation *explanation = report->results->explanation;
    if (!explanation) return;
    find_openings(report, explanation);
    find_deals(report, explanation);
    find_pair(report, explanation);
    Figure out = time_out_figure(&explanation->time_out);
    if (out.estimate.known && out.estimate.low >= LEAST_TIME_OUT)
        finding_add(
            report, TONE_PLAIN, "time-out",
            SAY(report->words, SAY_FOUND_TIME_OUT, {"value", figure_value(report->words, out)}));
}

static void add_subheading(const Report *report, Sentence heading, const char *anchor) {
    document_add(report->document, BLOCK_SUBHEADING, WORD(report->words, heading))->anchor = anchor;
}

static void add_openings(const Report *report, const Explanation *explanation) {
    Wording words = report->words;
    if (!explanation->happenings_tested) return;
    add_subheading(report, SAY_OPENINGS, "openings");
    section_note(report,
                 SAY(words, explanation->association_count ? SAY_OPENINGS_NOTE : SAY_NO_OPENING,
                     {"opening", opening_words(report)},
                     {"count", finding_count(report, explanation->happenings_tested)}));
    if (!explanation->association_count) return;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_RULE_TEXT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_HOW_OFTEN), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_OUTCOME), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_WHEN_IT_DOES), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_OTHERWISE), COLUMN_FIGURE);
    for (int i = 0; i < explanation->association_count && i < MOST_OPENING_ROWS; i++) {
        const Association *found = &explanation->associations[i];
        table_add_text(table, wording_capital(words, clause_of(report, found)));
        table_add(table, value_cell(report, figure_of_rate(found->with.games, explanation->games)));
        table_add_text(table, outcome_name(report, found->outcome));
        table_add(table, figure_cell(report, rate_of(found->with)));
        table_add(table, figure_cell(report, rate_of(found->without)));
    }
    section_note(report, WORD(words, SAY_ASSOCIATION_NOTE));
}

static void add_deals(const Report *report, const Explanation *explanation) {
    Wording words = report->words;
    if (!explanation->deal_part.known) return;
    add_subheading(report, SAY_DEALS, "deals");
    document_paragraph(report->document,
                       SAY(words, explanation->deal_matters ? SAY_DEAL_PART : SAY_NO_DEAL_PART,
                           {"range", figure_range(words, deal_figure(explanation))}));
    if (!explanation->best.chance.games) return;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_DEAL), COLUMN_TEXT);
    table_column(table, outcome_name(report, explanation->focus), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_GAME_NUMBER), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_ROLES_DRAWN), COLUMN_PROSE);
    for (int i = 0; i < 2; i++) {
        const NamedDeal *deal = i ? &explanation->worst : &explanation->best;
        table_add_text(table, WORD(words, i ? SAY_WORST : SAY_BEST));
        table_add(table, figure_cell(report, rate_of(deal->chance)));
        table_add_text(table, arena_format(report->arena, "%.0f", (double)deal->game));
        table_add_text(table, deal_words(report, deal));
    }
    section_note(report, WORD(words, SAY_DEALS_NOTE));
}

static void add_pairs(const Report *report, const Explanation *explanation) {
    Wording words = report->words;
    if (!explanation->pairs_tested) return;
    add_subheading(report, SAY_PAIRS, "pairs");
    section_note(report, SAY(words, explanation->pair_count ? SAY_PAIRS_NOTE : SAY_NO_PAIR,
                             {"name", outcome_name(report, explanation->focus)},
                             {"count", finding_count(report, explanation->pairs_tested)}));
    if (!explanation->pair_count) return;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_ROLES), COLUMN_TEXT);
    table_column(table, outcome_name(report, explanation->focus), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_BEYOND_PARTS), COLUMN_FIGURE);
    for (const RolePair *p = explanation->pairs; p < explanation->pairs + explanation->pair_count;
         p++) {
        table_add_text(table, arena_format(report->arena, "%s + %s", role_name(report, p->roles[0]),
                                           role_name(report, p->roles[1])));
        table_add(table, figure_cell(report, rate_of(p->together)));
        table_add(table, figure_cell(report, (Figure){p->excess, UNIT_POINTS}));
    }
}

static void add_time_out(const Report *report, const Explanation *explanation) {
    const Layout *layout = layout_of(report);
    if (explanation->time_out.x == 0) return;
    add_subheading(report, SAY_TIME_OUT, "time-out");
    section_note(report, WORD(report->words, SAY_TIME_OUT_NOTE));
    Chart *chart = chart_new(CHART_BARS, UNIT_PERCENT, "", layout->roles.count, 1, report->arena);
    chart->row_title = WORD(report->words, roles_are_powers(layout) ? SAY_POWER : SAY_ROLE);
    chart->row_count = 0;
    for (int role = 0; role < layout->roles.count; role++) {
        Figure figure = time_out_figure(&explanation->time_out_by_role[role]);
        if (!figure.estimate.known) continue;
        int at = chart->row_count++;
        for (; at > 0 && chart->points[at - 1].figure.estimate.value < figure.estimate.value;
             at--) {
            chart->points[at] = chart->points[at - 1];
            chart->rows[at] = chart->rows[at - 1];
        }
        chart->points[at].figure = figure;
        chart->rows[at] = (Series){role_name(report, role),
                                   .colour = section_team_of(report, layout->roles.items[role].id)};
    }
    section_colour_by_team(report, chart);
    document_chart(report->document, chart);
    section_chart_table(report, chart);
}

void section_why(const Report *report) {
    const Explanation *explanation = report->results->explanation;
    if (!explanation || !(explanation->happenings_tested || explanation->deal_part.known ||
                          explanation->time_out.x))
        return;
    section_base_heading(report, WORD(report->words, SAY_WHY), "why");
    section_note(report, SAY(report->words, SAY_WHY_NOTE,
                             {"games", wording_games(report->words, explanation->games)}));
    add_openings(report, explanation);
    add_deals(report, explanation);
    add_pairs(report, explanation);
    add_time_out(report, explanation);
}
