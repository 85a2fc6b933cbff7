/* What `train` found: how much each side gains by its best reply, and which habits do it. */
#include <string.h>

#include "analysis/report/findings.h"

enum { MOST_HABITS_IN_A_FINDING = 3, MOST_HABITS_AT_A_GLANCE = 8 };

/* For each side. On the shipped experiments, such searches miss most of what longer ones find. */
enum { GAMES_OF_A_SHORT_SEARCH = 250000 };

/* After rounds in turn, a reply's variant has the other sides changed as well. */
static bool replied_in_turn(const Report *report) {
    return report->search.rounds > 1 && !report->search.shared &&
           report->experiment->variant_count > 2;
}

static bool is_clear(const Habit *habit) {
    return habit->worth.known && (habit->worth.low > 0 || habit->worth.high < 0);
}

static bool is_of(const Habit *habit, const char *side) {
    return !habit->side || strcmp(habit->side, side) == 0;
}

static const char *habits_sentence(const Report *report, const char *side) {
    const SearchNotes *search = &report->search;
    Text list = {0};
    int count = 0;
    for (const Habit *habit = search->habits; habit < search->habits + search->habit_count; habit++)
        if (is_of(habit, side) && is_clear(habit) && habit->worth.value > 0 &&
            count < MOST_HABITS_IN_A_FINDING)
            text_format(
                &list, "%s%s", count++ ? "; " : "",
                SAY(report->words, SAY_HABIT, {"parameter", habit->parameter},
                    {"from", habit->from}, {"to", habit->to},
                    {"worth", figure_value(report->words, (Figure){habit->worth, UNIT_POINTS})}));
    const char *habits = text_keep(&list, report->arena);
    return count ? SAY(report->words, SAY_FOUND_HABITS, {"habits", habits})
                 : WORD(report->words, SAY_FOUND_NO_HABIT);
}

/* A gain is called clear only after allowing for every side having tried. */
static void find_reply(const Report *report, int variant) {
    Wording words = report->words;
    const Reply *reply = &report->search.replies[variant];
    const Totals *totals = report->results->totals[variant];
    const char *side = side_name(report, reply->side);
    Figure gain = measure_change(report, variant, reply->win);
    Estimate judged = estimate_difference(totals, report->base, reply->win,
                                          USUAL_ALPHA / (report->experiment->variant_count - 1));
    if (totals->digest == report->base->digest) {
        finding_add(report, TONE_PLAIN, "replies", SAY(words, SAY_FOUND_NO_REPLY, {"side", side}));
    } else if (!judged.known || judged.low <= 0) {
        finding_add(
            report, TONE_PLAIN, "replies",
            SAY(words, SAY_FOUND_NO_GAIN, {"side", side}, {"change", figure_whole(words, gain)}));
    } else {
        const char *text =
            SAY(words, SAY_FOUND_GAIN, {"side", side},
                {"amount", measure_distance(report, reply->win, gain, gain.estimate.value)},
                {"from", finding_value(report, 0, reply->win)},
                {"to", finding_value(report, variant, reply->win)});
        finding_add(
            report, TONE_UNSURE, "replies",
            finding_joined(report, text,
                           report->search.shared ? "" : habits_sentence(report, reply->side)));
    }
}

static void find_end_of_rounds(const Report *report, const Reply *reply) {
    int last = report->experiment->variant_count - 1;
    finding_add(report, TONE_PLAIN, "replies",
                SAY(report->words, SAY_FOUND_AFTER_ROUNDS, {"side", side_name(report, reply->side)},
                    {"from", finding_value(report, 0, reply->win)},
                    {"to", finding_value(report, last, reply->win)}));
}

/* Sides that share their values pool their games. */
static void find_short_search(const Report *report) {
    const SearchNotes *search = &report->search;
    int sides = search->shared ? 1 : report->experiment->variant_count - 1;
    if (sides > 0 && search->games / (uint64_t)sides < GAMES_OF_A_SHORT_SEARCH)
        finding_add(report, TONE_UNSURE, "replies",
                    SAY(report->words, SAY_FOUND_SHORT_SEARCH,
                        {"games", wording_games(report->words, search->games)}));
}

void findings_on_replies(const Report *report) {
    for (int variant = 1; variant < report->experiment->variant_count; variant++)
        if (replied_in_turn(report))
            find_end_of_rounds(report, &report->search.replies[variant]);
        else
            find_reply(report, variant);
    find_short_search(report);
}

static void add_gains(const Report *report) {
    Wording words = report->words;
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_SIDE), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_WINS_BEFORE), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_WINS_AFTER), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_GAIN), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_INTERVAL), COLUMN_TEXT);
    for (int variant = 1; variant < report->experiment->variant_count; variant++) {
        const Reply *reply = &report->search.replies[variant];
        Figure gain = measure_change(report, variant, reply->win);
        table_add_text(table, side_name(report, reply->side));
        table_add(table, value_cell(report, measure_figure(report, 0, reply->win)));
        table_add(table, value_cell(report, measure_figure(report, variant, reply->win)));
        table_add(table, value_cell(report, gain));
        table_add_text(table, figure_range(words, gain));
    }
}

static const char *parameter_help(const Report *report, const char *name) {
    const OptionTable *table = &report->experiment->game->bots->parameters;
    for (const Option *option = table->items; option < table->items + table->count; option++)
        if (strcmp(option->name, name) == 0 && option->help.en)
            return phrase_in(option->help, report->words.language);
    return "";
}

/* The first `most` of the habits whose worth is clear, or of those whose worth is not. */
static void add_habits(const Report *report, bool clear, int most) {
    static const Sentence headings[] = {SAY_SIDE,  SAY_PARAMETER, SAY_WAS,    SAY_BECAME,
                                        SAY_WORTH, SAY_INTERVAL,  SAY_MEANING};
    static const ColumnKind kinds[] = {COLUMN_TEXT,   COLUMN_CODE, COLUMN_FIGURE, COLUMN_FIGURE,
                                       COLUMN_FIGURE, COLUMN_TEXT, COLUMN_PROSE};
    Wording words = report->words;
    Table *table = document_table(report->document, clear ? NULL : section_fold(report));
    for (int i = 0; i < COUNT_OF(headings); i++)
        table_column(table, WORD(words, headings[i]), kinds[i]);
    for (const Habit *habit = report->search.habits; table_row_count(table) < most; habit++) {
        if (is_clear(habit) != clear) continue;
        Figure worth = {habit->worth, UNIT_POINTS};
        table_add_text(table,
                       habit->side ? side_name(report, habit->side) : WORD(words, SAY_ALL_SIDES));
        table_add_text(table, habit->parameter);
        table_add_text(table, habit->from);
        table_add_text(table, habit->to);
        table_add(table, value_cell(report, worth));
        table_add_text(table, figure_range(words, worth));
        table_add_text(table, parameter_help(report, habit->parameter));
    }
}

static void add_habit_tables(const Report *report) {
    Wording words = report->words;
    bool glance = report->depth == DEPTH_GLANCE;
    int all = report->search.habit_count, clear = 0;
    for (int i = 0; i < all; i++) clear += is_clear(&report->search.habits[i]);
    int shown = glance && clear > MOST_HABITS_AT_A_GLANCE ? MOST_HABITS_AT_A_GLANCE : clear;
    document_heading(report->document, WORD(words, SAY_HABITS), "habits");
    if (shown) add_habits(report, true, shown);
    if (shown < clear) section_more_in_report(report, clear - shown);
    if (clear < all)
        document_paragraph(report->document, SAY(words, SAY_HABITS_UNCLEAR,
                                                 {"count", finding_count(report, all - clear)}));
    if (clear < all && !glance) add_habits(report, false, all - clear);
    section_note(report, WORD(words, SAY_HABITS_NOTE));
}

void section_replies(const Report *report) {
    Wording words = report->words;
    const SearchNotes *search = &report->search;
    if (!search->replies) return;
    const char *how =
        search->shared ? WORD(words, SAY_REPLIES_SHARED)
        : replied_in_turn(report)
            ? SAY(words, SAY_REPLIES_IN_TURN, {"rounds", finding_count(report, search->rounds)})
            : "";
    document_heading(report->document, WORD(words, SAY_REPLIES), "replies");
    document_paragraph(report->document,
                       finding_joined(report,
                                      SAY(words, SAY_REPLIES_SEARCHED,
                                          {"count", finding_count(report, search->parameter_count)},
                                          {"games", wording_games(words, search->games)}),
                                      how));
    add_gains(report);
    document_add(report->document, BLOCK_NOTE, WORD(words, SAY_REPLIES_NOTE));
    if (search->habit_count) add_habit_tables(report);
}
