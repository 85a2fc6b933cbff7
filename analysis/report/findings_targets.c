/* Findings on targets, and on a search for them. */
#include "analysis/report/findings.h"

#include <math.h>
#include <string.h>

enum { MOST_NAMED = 4, LONGEST_QUOTED_SETUP = 240 };

/* "..., 6.9 points below the target (45% to 55%)." */
static const char *miss_sentence(const Report *report, int variant, int target) {
    Measure measure = report->experiment->targets[target].measure;
    Figure figure = measure_figure(report, variant, measure);
    double miss = target_miss(report, variant, target);
    const char *amount = measure_distance(report, measure, figure, miss);
    return SAY(report->words, miss < 0 ? SAY_FOUND_BELOW : SAY_FOUND_ABOVE,
               {"clause", measure_clause(report, variant, measure)}, {"amount", amount},
               {"band", target_band_text(report, target)});
}

/* A variant that is inside the target, with the most targets inside; else the nearest to it, if
 * that is clearly nearer than the base. 0 if there is none. */
static int best_remedy(const Report *report, int target) {
    int inside = 0, nearest = 0, most = 0;
    for (int variant = 1; variant < report->experiment->variant_count; variant++) {
        const Judgement *judgement = assessment_judgement(&report->assessment, variant, target);
        int met = assessment_count(&report->assessment, variant, VERDICT_INSIDE);
        if (judgement->verdict == VERDICT_INSIDE && met > most) {
            inside = variant;
            most = met;
        }
        if (judgement->estimate.known &&
            fabs(target_miss(report, variant, target)) < fabs(target_miss(report, nearest, target)))
            nearest = variant;
    }
    if (inside || !nearest) return inside;
    Estimate moved = estimate_difference(report->results->totals[nearest], report->base,
                                         report->experiment->targets[target].measure,
                                         USUAL_ALPHA / report->experiment->variant_count);
    return moved.known && (moved.low > 0 || moved.high < 0) ? nearest : 0;
}

static const char *remedy_sentence(const Report *report, int target) {
    if (report->experiment->variant_count == 1 || varies_play(report)) return "";
    int variant = best_remedy(report, target);
    if (!variant) return WORD(report->words, SAY_FOUND_NO_REMEDY);
    bool inside =
        assessment_judgement(&report->assessment, variant, target)->verdict == VERDICT_INSIDE;
    Figure figure = measure_figure(report, variant, report->experiment->targets[target].measure);
    return SAY(report->words, inside ? SAY_FOUND_REMEDY : SAY_FOUND_NEAREST,
               {"variant", variant_name(report, variant)},
               {"value", figure_value(report->words, figure)});
}

/* In widths of the band, so that rates and means compare; an open band counts its one end. */
static double relative_miss(const Report *report, int variant, int target) {
    const Target *band = &report->experiment->targets[target];
    double width = band->max - band->min;
    if (isinf(width)) width = fabs(isinf(band->min) ? band->max : band->min);
    return fabs(target_miss(report, variant, target)) / fmax(width, 1e-9);
}

/* The variant's targets with that verdict, the furthest out first. Ends with -1. */
static const int *targets_with(const Report *report, int variant, Verdict verdict) {
    int *order = ARENA_NEW(report->arena, int, report->experiment->target_count + 1), count = 0;
    for (int target = 0; target < report->experiment->target_count; target++) {
        if (assessment_judgement(&report->assessment, variant, target)->verdict != verdict)
            continue;
        double miss = relative_miss(report, variant, target);
        int at = count++;
        for (; at > 0 && relative_miss(report, variant, order[at - 1]) < miss; at--)
            order[at] = order[at - 1];
        order[at] = target;
    }
    order[count] = -1;
    return order;
}

static const char *undecided_sentence(const Report *report, int variant, int target) {
    const Judgement *judgement = assessment_judgement(&report->assessment, variant, target);
    Measure measure = report->experiment->targets[target].measure;
    return SAY(report->words, judgement->estimate.known ? SAY_FOUND_UNDECIDED : SAY_FOUND_UNJUDGED,
               {"clause", measure_clause(report, variant, measure)},
               {"band", target_band_text(report, target)},
               {"more", more_games_text(report, judgement->more_games)});
}

/* The side of its band that every variant puts a target on; else SIDE_COUNT. */
static Side common_side(const Report *report, int target) {
    Side common = SIDE_COUNT;
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        Verdict verdict = assessment_judgement(&report->assessment, variant, target)->verdict;
        Side side = verdict == VERDICT_INSIDE                  ? SIDE_INSIDE
                    : target_miss(report, variant, target) < 0 ? SIDE_BELOW
                                                               : SIDE_ABOVE;
        if (verdict == VERDICT_UNDECIDED || (variant && side != common)) return SIDE_COUNT;
        common = side;
    }
    return common;
}

/* Where there are too many verdicts to take in, which of them hold in every variant. */
void findings_on_agreement(const Report *report) {
    enum { MANY_TARGETS = 4, MANY_VARIANTS = 3 };
    static const Sentence forms[SIDE_COUNT + 1] = {SAY_ALL_BELOW, SAY_ALL_INSIDE, SAY_ALL_ABOVE,
                                                   SAY_NOT_ALL_ALIKE};
    const Experiment *experiment = report->experiment;
    if (experiment->study != STUDY_NONE || experiment->target_count < MANY_TARGETS ||
        experiment->variant_count < MANY_VARIANTS)
        return;
    const char *text = "";
    for (Side side = SIDE_BELOW; side <= SIDE_COUNT; side++) {
        Text names = {0};
        for (int target = 0; target < experiment->target_count; target++)
            if (common_side(report, target) == side)
                text_format(&names, "%s%s", names.length ? ", " : "",
                            measure_label(report, experiment->targets[target].measure));
        if (!names.length) continue;
        const char *sentence =
            SAY(report->words, forms[side], {"names", text_keep(&names, report->arena)},
                {"count", finding_count(report, experiment->variant_count)});
        text = *text ? finding_joined(report, text, sentence) : sentence;
    }
    finding_add(report, TONE_PLAIN, "targets", text);
}

void findings_on_targets(const Report *report) {
    const int *outside = targets_with(report, 0, VERDICT_OUTSIDE);
    const int *open = targets_with(report, 0, VERDICT_UNDECIDED);
    const int *inside = targets_with(report, 0, VERDICT_INSIDE);
    int said = 0, met = assessment_count(&report->assessment, 0, VERDICT_INSIDE);
    for (; *outside >= 0 && said < MOST_TARGET_FINDINGS; outside++, said++)
        finding_add_on(report, TONE_BAD, "targets", report->experiment->targets[*outside].measure,
                       finding_joined(report, miss_sentence(report, 0, *outside),
                                      remedy_sentence(report, *outside)));
    for (; *open >= 0 && said < MOST_TARGET_FINDINGS; open++, said++)
        finding_add_on(report, TONE_UNSURE, "targets", report->experiment->targets[*open].measure,
                       undecided_sentence(report, 0, *open));
    if (*outside >= 0 || *open >= 0)
        finding_add(report, TONE_PLAIN, "targets",
                    SAY(report->words, SAY_FOUND_MANY_UNMET,
                        {"outside", finding_count(report, assessment_count(&report->assessment, 0,
                                                                           VERDICT_OUTSIDE))},
                        {"open", finding_count(report, assessment_count(&report->assessment, 0,
                                                                        VERDICT_UNDECIDED))},
                        {"all", finding_count(report, report->experiment->target_count)}));
    if (met == 1) {
        Measure measure = report->experiment->targets[*inside].measure;
        finding_add_on(report, TONE_GOOD, "targets", measure,
                       SAY(report->words, SAY_FOUND_INSIDE,
                           {"clause", measure_clause(report, 0, measure)},
                           {"band", target_band_text(report, *inside)}));
    } else if (met > 1) {
        int all = report->experiment->target_count;
        finding_add(report, TONE_GOOD, "targets",
                    SAY(report->words, met == all ? SAY_FOUND_ALL_MET : SAY_FOUND_SOME_MET,
                        {"met", finding_count(report, met)}, {"all", finding_count(report, all)}));
    }
}

/* Of the variants that are one set-up at each skill, the first with the worst verdict. */
static int at_worst_skill(const Report *report, int first) {
    int worst = first;
    for (int variant = first + 1; variant < report->experiment->variant_count; variant++) {
        if (report->search.finalists[variant].first != first) continue;
        Verdict mine = verdict_overall(report, variant), held = verdict_overall(report, worst);
        if (mine != held && (held == VERDICT_INSIDE || mine == VERDICT_OUTSIDE)) worst = variant;
    }
    return worst;
}

static void find_finalist(const Report *report, int variant) {
    const Finalist *finalist = &report->search.finalists[variant];
    Verdict verdict = verdict_overall(report, variant);
    int target = *targets_with(report, variant, verdict);
    if (target < 0) return;
    bool is_brief = strlen(finalist->description) <= LONGEST_QUOTED_SETUP;
    const char *detail =
        verdict == VERDICT_OUTSIDE ? miss_sentence(report, variant, target)
        : verdict == VERDICT_UNDECIDED
            ? undecided_sentence(report, variant, target)
            : arena_format(
                  report->arena, "%s.",
                  measure_clause(report, variant, report->experiment->targets[target].measure));
    if (finalist->skill)
        detail = finding_joined(
            report, SAY(report->words, SAY_AT_SKILL, {"level", finalist->skill}), detail);
    Sentence form = verdict == VERDICT_INSIDE      ? SAY_FOUND_REACHED
                    : verdict == VERDICT_UNDECIDED ? SAY_FOUND_NOT_CONFIRMED
                    : report->search.exhaustive    ? SAY_FOUND_OUT_OF_REACH
                                                   : SAY_FOUND_MAYBE_OUT_OF_REACH;
    const char *text = finding_joined(
        report,
        SAY(report->words, form,
            {"setup", is_brief ? finalist->description : variant_name(report, variant)}),
        detail);
    if (report->search.size_count > 1)
        text = finding_joined(report,
                              SAY(report->words, SAY_FOR_PLAYERS,
                                  {"count", finding_count(report, finalist->players)}),
                              text);
    finding_add(report, verdict_tone(verdict), "search", text);
}

/* With an answer for each size, only the sizes that fall short get a sentence of their own. */
void findings_on_search(const Report *report) {
    int sizes = report->search.size_count, reached = 0;
    for (int first = 0; first < report->search.finalist_count; first++) {
        if (!report->search.finalists[first].leads) continue;
        int variant = at_worst_skill(report, first);
        bool met = verdict_overall(report, variant) == VERDICT_INSIDE;
        reached += met;
        if (sizes == 1 || !met) find_finalist(report, variant);
    }
    if (sizes > 1 && reached)
        finding_add(report, TONE_GOOD, "search",
                    SAY(report->words, SAY_FOUND_SIZES, {"met", finding_count(report, reached)},
                        {"all", finding_count(report, sizes)}));
}

/* With one target and one such variant, the target's own finding has named it. */
void findings_on_fit_variants(const Report *report) {
    const Experiment *experiment = report->experiment;
    if (experiment->study == STUDY_SKILL || verdict_overall(report, 0) == VERDICT_INSIDE) return;
    Text names = {0};
    int count = 0;
    for (int variant = 1; variant < experiment->variant_count; variant++) {
        if (verdict_overall(report, variant) != VERDICT_INSIDE || ++count > MOST_NAMED + 1)
            continue;
        text_format(&names, "%s%s", count > 1 ? ", " : "",
                    count > MOST_NAMED
                        ? "etc"
                        : SAY(report->words, SAY_QUOTED, {"text", variant_name(report, variant)}));
    }
    const char *text = text_keep(&names, report->arena);
    bool named = count == 1 && experiment->target_count == 1 &&
                 verdict_overall(report, 0) == VERDICT_OUTSIDE;
    if (count > 0 && !named)
        finding_add(report, TONE_GOOD, "variants",
                    SAY(report->words, SAY_FOUND_FIT, {"count", finding_count(report, count)},
                        {"variants", text}));
}
