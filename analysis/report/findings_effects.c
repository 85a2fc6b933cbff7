/* Findings on what the variants and the bots' skill change. */
#include "analysis/report/findings.h"

#include <string.h>

enum { MOST_EFFECT_FINDINGS = 3, MOST_OTHER_FINDINGS = 2 };

static void find_flip(const Report *report, const Flip *flip) {
    static const Sentence forms[SIDE_COUNT] = {SAY_BELOW_WITH, SAY_INSIDE_WITH, SAY_ABOVE_WITH};
    Measure measure = report->experiment->targets[flip->target].measure;
    Text sides = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int variant = flip->variants[side];
        if (variant < 0) continue;
        text_format(&sides, "%s%s", sides.length ? ", " : "",
                    SAY(report->words, forms[side], {"variant", variant_name(report, variant)},
                        {"value", finding_value(report, variant, measure)}));
    }
    const char *text = text_keep(&sides, report->arena);
    finding_add_on(report, TONE_BAD, "skill", measure,
                   SAY(report->words, report->search.replies ? SAY_FOUND_PLAY_FLIP : SAY_FOUND_FLIP,
                       {"name", measure_label(report, measure)}, {"sides", text}));
}

void findings_on_flips(const Report *report) {
    for (int i = 0; i < report->assessment.flip_count && i < MOST_TARGET_FINDINGS; i++)
        find_flip(report, &report->assessment.flips[i]);
    if (report->experiment->study == STUDY_SKILL && report->experiment->target_count &&
        !report->assessment.flip_count)
        finding_add(report, TONE_PLAIN, "skill", WORD(report->words, SAY_FOUND_NO_FLIP));
}

/* The change is known better than either figure, so the two may read the same. */
static void find_change(const Report *report, int variant, Measure measure, const char *anchor) {
    Figure change = measure_change(report, variant, measure);
    const char *from = finding_value(report, 0, measure),
               *to = finding_value(report, variant, measure);
    const char *name = measure_label(report, measure);
    if (measure.kind == MEASURE_METRIC || measure.kind == MEASURE_SPREAD)
        name = SAY(report->words, SAY_QUOTED, {"text", name});
    finding_add_on(
        report, TONE_PLAIN, anchor, measure,
        SAY(report->words, change.estimate.value > 0 ? SAY_FOUND_RAISES : SAY_FOUND_LOWERS,
            {"variant", variant_name(report, variant)}, {"name", name},
            {"amount", measure_distance(report, measure, change, change.estimate.value)},
            {"ends", strcmp(from, to) == 0
                         ? ""
                         : SAY(report->words, SAY_FROM_TO, {"from", from}, {"to", to})}));
}

/* The ranking goes by outcomes, but a designer may care for a role or a metric. */
static void find_other_changes(const Report *report) {
    Measures measures = measures_of_interest(report);
    int compared =
        report->experiment->target_count ? measures.count : report->base->layout->metric_count;
    for (int i = 0, said = 0; i < measures.count && said < MOST_OTHER_FINDINGS; i++) {
        if (measures.items[i].kind == MEASURE_OUTCOME) continue;
        int variant = measure_mover(report, measures.items[i], compared).variant;
        if (variant) find_change(report, variant, measures.items[i], "variants");
        if (variant && measures.items[i].kind == MEASURE_METRIC &&
            report->experiment->variant_count <= MOST_IN_DETAIL)
            report->document->last->anchor = "variant-metrics";
        said += variant != 0;
    }
}

static void find_open_effect(const Report *report, const Effect *effect) {
    if (effect->unchanged) return;
    finding_add(
        report, TONE_UNSURE, "effects",
        SAY(report->words, SAY_FOUND_OPEN_EFFECT,
            {"variant", variant_name(report, effect->variant)},
            {"name", measure_name(report, effect->outcome)},
            {"change", figure_value(report->words, (Figure){effect->difference, UNIT_POINTS})},
            {"more", more_games_text(report, effect->more_games)}));
}

void findings_on_effects(const Report *report) {
    const Assessment *assessment = &report->assessment;
    int all = assessment->effect_count, resolved = 0;
    while (resolved < all && assessment->effects[resolved].resolved) resolved++;
    for (int i = 0; i < resolved && i < MOST_EFFECT_FINDINGS; i++)
        find_change(report, assessment->effects[i].variant, assessment->effects[i].outcome,
                    report->results->comparison ? "variants" : "effects");
    find_other_changes(report);
    if (all > 0 && resolved == 0)
        finding_add(report, TONE_PLAIN, "effects", WORD(report->words, SAY_FOUND_NO_EFFECT));
    else if (all > MOST_EFFECT_FINDINGS)
        finding_add(report, TONE_PLAIN, "effects",
                    SAY(report->words, SAY_FOUND_EFFECTS,
                        {"count", finding_count(report, resolved)},
                        {"all", finding_count(report, all)}));
    if (resolved < all && resolved < MOST_EFFECT_FINDINGS)
        find_open_effect(report, &assessment->effects[resolved]);
}
