/* What each variant does to the outcomes, ranked; and how the verdicts fare with other bots. */
#include "analysis/report/section.h"

#include <string.h>

#include "run/selection.h"

enum { MOST_AT_A_GLANCE = 24, MOST_CHARTED = 256, MOST_SKILL_CHARTS = 3 };

static bool measures_worth(const Report *report) {
    return study_measures_worth(report->experiment->study);
}

/* "without doctor" beside a worth of +5 would read backwards, so a role goes by its own name. */
static const char *effect_name(const Report *report, const Effect *effect) {
    const StudyNote *note = &report->experiment->variants[effect->variant].note;
    if (!measures_worth(report) || !note->subject || note->added)
        return variant_name(report, effect->variant);
    return wording_capital(report->words,
                           measure_name(report, (Measure){MEASURE_ROLE, note->subject}));
}

static const char *effect_standing(const Report *report, const Effect *effect) {
    Wording words = report->words;
    if (effect->resolved) return WORD(words, SAY_EFFECT_CLEAR);
    if (!results_are_filtered(report->results) &&
        report->results->totals[effect->variant]->digest == report->base->digest)
        return WORD(words, SAY_EFFECT_SAME_GAMES);
    if (effect->unchanged) return WORD(words, SAY_EFFECT_UNCHANGED);
    if (!effect->more_games) return WORD(words, SAY_EFFECT_OPEN);
    return SAY(words, SAY_EFFECT_NEEDS, {"count", wording_count(words, effect->more_games)});
}

static void add_effect_chart(const Report *report, const Effect *effects, int count) {
    bool one_outcome = true;
    for (int i = 1; i < count; i++)
        one_outcome &= strcmp(effects[i].outcome.id, effects[0].outcome.id) == 0;
    const char *title =
        SAY(report->words, measures_worth(report) ? SAY_WORTH_CHART : SAY_EFFECTS_CHART,
            {"name", one_outcome ? measure_name(report, effects[0].outcome)
                                 : WORD(report->words, SAY_OUTCOME_NAMED)});
    Chart *chart = chart_new(CHART_BARS, UNIT_POINTS, title, count, 1, report->arena);
    for (int i = 0; i < count; i++) {
        const char *name = effect_name(report, &effects[i]);
        chart->rows[i].label = one_outcome ? name
                                           : arena_format(report->arena, "%s →\u00a0%s", name,
                                                          measure_name(report, effects[i].outcome));
        chart->points[i] =
            (Point){{effects[i].worth, UNIT_POINTS}, effects[i].resolved ? TONE_PLAIN : TONE_FAINT};
    }
    document_chart(report->document, chart);
}

/* What the game says of the option or reading that a variant of the `rulings` study changes. */
static const char *ruling_help(const Report *report, int variant) {
    const GameSchema *schema = report->experiment->game->schema;
    const char *subject = report->experiment->variants[variant].note.subject;
    for (int i = 0; subject && i < schema->readings.count; i++)
        if (strcmp(schema->readings.items[i].name.id, subject) == 0)
            return phrase_in(schema->readings.items[i].help, report->words.language);
    for (int i = 0; subject && i < schema->options.count; i++)
        if (strcmp(schema->options.items[i].name, subject) == 0)
            return phrase_in(schema->options.items[i].help, report->words.language);
    return "";
}

static void add_effect_table(const Report *report, const Effect *effects, int count) {
    Wording words = report->words;
    Table *table = document_table(report->document, section_fold(report));
    bool explained = report->experiment->study == STUDY_RULINGS && report->depth != DEPTH_GLANCE;
    table_column(table, WORD(words, measures_worth(report) ? SAY_VALUED : SAY_VARIANT),
                 COLUMN_TEXT);
    table_column(table, WORD(words, SAY_OUTCOME), COLUMN_TEXT);
    table_column(table, WORD(words, measures_worth(report) ? SAY_WORTH : SAY_CHANGE),
                 COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_INTERVAL), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_STANDING), COLUMN_TEXT);
    if (explained) table_column(table, WORD(words, SAY_MEANING), COLUMN_TEXT);
    for (int i = 0; i < count; i++) {
        Figure figure = {effects[i].worth, UNIT_POINTS};
        table_add_text(table, effect_name(report, &effects[i]));
        table_add_text(table, measure_name(report, effects[i].outcome));
        table_add(table, value_cell(report, figure));
        table_add_text(table, figure_range(words, figure));
        table_add(table, (Cell){effect_standing(report, &effects[i]), "",
                                effects[i].resolved ? TONE_PLAIN : TONE_FAINT});
        if (explained) table_add_text(table, ruling_help(report, effects[i].variant));
    }
}

static void add_effect_notes(const Report *report, int shown) {
    Wording words = report->words;
    uint64_t hidden = (uint64_t)(report->assessment.effect_count - shown);
    if (hidden)
        document_add(report->document, BLOCK_NOTE,
                     SAY(words,
                         report->depth == DEPTH_PAGE ? SAY_MORE_IN_TABLE : SAY_MORE_IN_REPORT,
                         {"count", wording_count(words, hidden)}));
    if (measures_worth(report))
        document_add(report->document, BLOCK_NOTE,
                     WORD(words, report->experiment->study == STUDY_ROLES ? SAY_WORTH_NOTE
                                                                          : SAY_PROVINCES_NOTE));
    section_note(report, WORD(words, report->results->totals[1]->overlap ? SAY_EFFECTS_APART_NOTE
                                                                         : SAY_EFFECTS_NOTE));
    if (report->depth == DEPTH_PAGE) section_note(report, WORD(words, SAY_EFFECTS_CHART_NOTE));
    double saving = report->assessment.saving;
    if (saving >= 1.05 && !report->results->comparison)
        document_add(report->document, BLOCK_NOTE,
                     SAY(words, SAY_SAVING, {"times", wording_number(words, saving, saving < 10)}));
}

void section_effects(const Report *report) {
    static const Sentence headings[] = {[STUDY_NONE] = SAY_EFFECTS,
                                        [STUDY_RULINGS] = SAY_EFFECTS_OF_RULINGS,
                                        [STUDY_SKILL] = SAY_EFFECTS_OF_SKILL,
                                        [STUDY_ROLES] = SAY_EFFECTS_OF_ROLES,
                                        [STUDY_PROVINCES] = SAY_EFFECTS_OF_PROVINCES};
    const Effect *effects = report->assessment.effects;
    int all = report->assessment.effect_count;
    if (all == 0 || report->search.replies ||
        (report->depth == DEPTH_GLANCE && !glance_ranks(report)))
        return;
    int most = report->depth == DEPTH_GLANCE ? MOST_AT_A_GLANCE
               : report->depth == DEPTH_PAGE ? MOST_CHARTED
                                             : all;
    int shown = all < most ? all : most;
    document_heading(report->document, WORD(report->words, headings[report->experiment->study]),
                     "effects");
    if (report->depth == DEPTH_PAGE) add_effect_chart(report, effects, shown);
    add_effect_table(report, effects, report->depth == DEPTH_GLANCE ? shown : all);
    add_effect_notes(report, shown);
}

/* The variant of the study where the measure is least, or with a `sign` of 1, greatest. */
static int skill_extreme(const Report *report, Measure measure, int sign) {
    int extreme = 0;
    for (int variant = 1; variant < report->experiment->variant_count; variant++) {
        Estimate mine = measure_figure(report, variant, measure).estimate;
        Estimate held = measure_figure(report, extreme, measure).estimate;
        if (is_in_study(report->experiment, variant) && mine.known &&
            (!held.known || sign * (mine.value - held.value) > 0))
            extreme = variant;
    }
    return extreme;
}

static Cell skill_verdict(const Report *report, Measure measure) {
    int target = measure_target(report, measure);
    if (target < 0) return (Cell){WORD(report->words, SAY_NO_TARGET), .tone = TONE_FAINT};
    for (int i = 0; i < report->assessment.flip_count; i++)
        if (report->assessment.flips[i].target == target)
            return (Cell){WORD(report->words, SAY_FLIPS), .tone = TONE_BAD};
    Verdict verdict = assessment_judgement(&report->assessment, 0, target)->verdict;
    for (int variant = 1; variant < report->experiment->variant_count; variant++)
        if (is_in_study(report->experiment, variant) &&
            assessment_judgement(&report->assessment, variant, target)->verdict != verdict)
            verdict = VERDICT_UNDECIDED;
    Sentence form = verdict == VERDICT_INSIDE    ? SAY_ALWAYS_INSIDE
                    : verdict == VERDICT_OUTSIDE ? SAY_ALWAYS_OUTSIDE
                    : report->search.replies     ? SAY_MAY_MOVE
                                                 : SAY_MAY_FLIP;
    return (Cell){WORD(report->words, form), .tone = verdict_tone(verdict)};
}

void section_skill(const Report *report) {
    Wording words = report->words;
    if (!varies_play(report)) return;
    Measures measures =
        (report->experiment->target_count ? measures_targeted : measures_of_interest)(report);
    document_heading(report->document,
                     WORD(words, report->search.replies ? SAY_PLAY_MOVES : SAY_SKILL), "skill");
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(words, SAY_MEASURE), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_LOWEST), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_HIGHEST), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_VERDICT), COLUMN_TEXT);
    for (int i = 0; i < measures.count; i++) {
        table_add_text(table, measure_label(report, measures.items[i]));
        for (int sign = -1; sign <= 1; sign += 2) {
            int variant = skill_extreme(report, measures.items[i], sign);
            Cell cell = value_cell(report, measure_figure(report, variant, measures.items[i]));
            cell.aside = variant_name(report, variant);
            table_add(table, cell);
        }
        table_add(table, skill_verdict(report, measures.items[i]));
    }
    section_note(report,
                 WORD(words, report->search.replies ? SAY_PLAY_MOVES_NOTE : SAY_SKILL_NOTE));
    for (int i = 0; report->depth == DEPTH_PAGE && i < measures.count && i < MOST_SKILL_CHARTS; i++)
        section_variant_chart(report, measures.items[i]);
}
