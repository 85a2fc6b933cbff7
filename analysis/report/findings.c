/* The findings, in the order in which a designer should act on them: what undermines the figures,
 * what misses its target, what moves it, what hangs on skill, and then the lie of the land. */
#include "analysis/report/section.h"

#include <math.h>
#include <string.h>

enum {
    MOST_TARGET_FINDINGS = 6,
    MOST_EFFECT_FINDINGS = 3,
    MOST_SMELL_FINDINGS = 2,
    MOST_NAMED = 4
};

/* With intervals wider than this, the reader is warned before anything else. */
#define ROUGH_REACH 0.05

static void find(const Report *report, Tone tone, const char *anchor, const char *text) {
    Block *block = document_add(report->document, BLOCK_FINDING, text);
    block->tone = tone;
    block->anchor = anchor;
}

static const char *joined(const Report *report, const char *first, const char *second) {
    return *second ? arena_format(report->arena, "%s %s", first, second) : first;
}

static const char *count_text(const Report *report, int count) {
    return wording_count(report->words, (uint64_t)count);
}

static void find_weak_evidence(const Report *report) {
    Wording words = report->words;
    const char *games = wording_games(words, report->base->games);
    if (report->results->stopped == STOPPED_UNFINISHED && !report->results->shard_count)
        find(report, TONE_UNSURE, NULL,
             SAY(words, SAY_FOUND_UNFINISHED, {"games", games},
                 {"wanted", wording_count(words, report->experiment->games)}));
    double half = (double)report->base->games / 2;
    double reach = estimate_rate(half, 2 * half, USUAL_ALPHA).high - 0.5;
    if (reach > ROUGH_REACH)
        find(report, TONE_UNSURE, "outcomes",
             SAY(words, SAY_FOUND_ROUGH, {"games", games},
                 {"points", wording_number(words, ceil(reach * 100), 0)}));
}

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
    if (report->experiment->variant_count == 1 || report->experiment->study == STUDY_SKILL)
        return "";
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

static void find_targets(const Report *report) {
    const int *outside = targets_with(report, 0, VERDICT_OUTSIDE);
    const int *open = targets_with(report, 0, VERDICT_UNDECIDED);
    const int *inside = targets_with(report, 0, VERDICT_INSIDE);
    int said = 0, met = assessment_count(&report->assessment, 0, VERDICT_INSIDE);
    for (; *outside >= 0 && said < MOST_TARGET_FINDINGS; outside++, said++)
        find(report, TONE_BAD, "targets",
             joined(report, miss_sentence(report, 0, *outside), remedy_sentence(report, *outside)));
    for (; *open >= 0 && said < MOST_TARGET_FINDINGS; open++, said++)
        find(report, TONE_UNSURE, "targets", undecided_sentence(report, 0, *open));
    if (*outside >= 0 || *open >= 0)
        find(report, TONE_PLAIN, "targets",
             SAY(report->words, SAY_FOUND_MANY_UNMET,
                 {"outside",
                  count_text(report, assessment_count(&report->assessment, 0, VERDICT_OUTSIDE))},
                 {"open",
                  count_text(report, assessment_count(&report->assessment, 0, VERDICT_UNDECIDED))},
                 {"all", count_text(report, report->experiment->target_count)}));
    if (met == 1) {
        Measure measure = report->experiment->targets[*inside].measure;
        find(report, TONE_GOOD, "targets",
             SAY(report->words, SAY_FOUND_INSIDE, {"clause", measure_clause(report, 0, measure)},
                 {"band", target_band_text(report, *inside)}));
    } else if (met > 1) {
        int all = report->experiment->target_count;
        find(report, TONE_GOOD, "targets",
             SAY(report->words, met == all ? SAY_FOUND_ALL_MET : SAY_FOUND_SOME_MET,
                 {"met", count_text(report, met)}, {"all", count_text(report, all)}));
    }
}

static void find_finalist(const Report *report, int variant) {
    const Finalist *finalist = &report->search.finalists[variant];
    Verdict verdict = verdict_overall(report, variant);
    int target = *targets_with(report, variant, verdict);
    if (target < 0) return;
    const char *detail =
        verdict == VERDICT_OUTSIDE ? miss_sentence(report, variant, target)
        : verdict == VERDICT_UNDECIDED
            ? undecided_sentence(report, variant, target)
            : arena_format(
                  report->arena, "%s.",
                  measure_clause(report, variant, report->experiment->targets[target].measure));
    Sentence form = verdict == VERDICT_INSIDE      ? SAY_FOUND_REACHED
                    : verdict == VERDICT_UNDECIDED ? SAY_FOUND_NOT_CONFIRMED
                    : report->search.exhaustive    ? SAY_FOUND_OUT_OF_REACH
                                                   : SAY_FOUND_MAYBE_OUT_OF_REACH;
    const char *text =
        joined(report, SAY(report->words, form, {"setup", finalist->description}), detail);
    if (report->search.size_count > 1)
        text = joined(
            report,
            SAY(report->words, SAY_FOR_PLAYERS, {"count", count_text(report, finalist->players)}),
            text);
    find(report, verdict_tone(verdict), "search", text);
}

/* With an answer for each size, only the sizes that fall short get a sentence of their own. */
static void find_search(const Report *report) {
    int sizes = report->search.size_count, reached = 0;
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        if (!report->search.finalists[variant].leads) continue;
        bool met = verdict_overall(report, variant) == VERDICT_INSIDE;
        reached += met;
        if (sizes == 1 || !met) find_finalist(report, variant);
    }
    if (sizes > 1 && reached)
        find(report, TONE_GOOD, "search",
             SAY(report->words, SAY_FOUND_SIZES, {"met", count_text(report, reached)},
                 {"all", count_text(report, sizes)}));
}

static const char *value_in(const Report *report, int variant, Measure measure) {
    return figure_value(report->words, measure_figure(report, variant, measure));
}

static void find_flip(const Report *report, const Flip *flip) {
    static const Sentence forms[SIDE_COUNT] = {SAY_BELOW_WITH, SAY_INSIDE_WITH, SAY_ABOVE_WITH};
    Measure measure = report->experiment->targets[flip->target].measure;
    Text sides = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int variant = flip->variants[side];
        if (variant < 0) continue;
        text_format(&sides, "%s%s", sides.length ? ", " : "",
                    SAY(report->words, forms[side], {"variant", variant_name(report, variant)},
                        {"value", value_in(report, variant, measure)}));
    }
    const char *text = wording_keep(report->arena, &sides);
    find(report, TONE_BAD, "skill",
         SAY(report->words, SAY_FOUND_FLIP, {"name", measure_label(report, measure)},
             {"sides", text}));
}

static void find_flips(const Report *report) {
    for (int i = 0; i < report->assessment.flip_count && i < MOST_TARGET_FINDINGS; i++)
        find_flip(report, &report->assessment.flips[i]);
    if (report->experiment->study == STUDY_SKILL && report->experiment->target_count &&
        !report->assessment.flip_count)
        find(report, TONE_PLAIN, "skill", WORD(report->words, SAY_FOUND_NO_FLIP));
}

/* The change is known better than either rate, so the two rates may read the same. */
static void find_effect(const Report *report, const Effect *effect) {
    Figure change = {effect->difference, UNIT_POINTS};
    const char *from = value_in(report, 0, effect->outcome),
               *to = value_in(report, effect->variant, effect->outcome);
    find(report, TONE_PLAIN, "effects",
         SAY(report->words, change.estimate.value > 0 ? SAY_FOUND_RAISES : SAY_FOUND_LOWERS,
             {"variant", variant_name(report, effect->variant)},
             {"name", measure_name(report, effect->outcome)},
             {"amount", measure_distance(report, effect->outcome, change, change.estimate.value)},
             {"ends", strcmp(from, to) == 0
                          ? ""
                          : SAY(report->words, SAY_FROM_TO, {"from", from}, {"to", to})}));
}

static void find_open_effect(const Report *report, const Effect *effect) {
    if (effect->unchanged) return;
    find(
        report, TONE_UNSURE, "effects",
        SAY(report->words, SAY_FOUND_OPEN_EFFECT,
            {"variant", variant_name(report, effect->variant)},
            {"name", measure_name(report, effect->outcome)},
            {"change", figure_with_reach(report->words, (Figure){effect->difference, UNIT_POINTS})},
            {"more", more_games_text(report, effect->more_games)}));
}

static void find_effects(const Report *report) {
    const Assessment *assessment = &report->assessment;
    int all = assessment->effect_count, resolved = 0;
    while (resolved < all && assessment->effects[resolved].resolved) resolved++;
    for (int i = 0; i < resolved && i < MOST_EFFECT_FINDINGS; i++)
        find_effect(report, &assessment->effects[i]);
    if (all > 0 && resolved == 0)
        find(report, TONE_PLAIN, "effects", WORD(report->words, SAY_FOUND_NO_EFFECT));
    else if (all > MOST_EFFECT_FINDINGS)
        find(report, TONE_PLAIN, "effects",
             SAY(report->words, SAY_FOUND_EFFECTS, {"count", count_text(report, resolved)},
                 {"all", count_text(report, all)}));
    if (resolved < all && resolved < MOST_EFFECT_FINDINGS)
        find_open_effect(report, &assessment->effects[resolved]);
}

/* With one target and one such variant, the target's own finding has named it. */
static void find_fit_variants(const Report *report) {
    const Experiment *experiment = report->experiment;
    if (experiment->study == STUDY_SKILL || verdict_overall(report, 0) == VERDICT_INSIDE) return;
    Text names = {0};
    int count = 0;
    for (int variant = 1; variant < experiment->variant_count; variant++) {
        if (verdict_overall(report, variant) != VERDICT_INSIDE || ++count > MOST_NAMED + 1)
            continue;
        text_format(&names, "%s%s", count > 1 ? ", " : "",
                    count > MOST_NAMED
                        ? "…"
                        : SAY(report->words, SAY_QUOTED, {"text", variant_name(report, variant)}));
    }
    const char *text = wording_keep(report->arena, &names);
    bool named = count == 1 && experiment->target_count == 1 &&
                 verdict_overall(report, 0) == VERDICT_OUTSIDE;
    if (count > 0 && !named)
        find(report, TONE_GOOD, "variants",
             SAY(report->words, SAY_FOUND_FIT, {"count", count_text(report, count)},
                 {"variants", text}));
}

static bool has_own_finding(const Report *report, Measure measure) {
    int target = measure_target(report, measure);
    return target >= 0 &&
           (assessment_judgement(&report->assessment, 0, target)->verdict != VERDICT_INSIDE ||
            assessment_count(&report->assessment, 0, VERDICT_INSIDE) == 1);
}

static void find_commonest_outcome(const Report *report) {
    Measures outcomes = measures_in_play(report, MEASURE_OUTCOME, 1);
    measures_rank(report, outcomes);
    if (outcomes.count == 0 || has_own_finding(report, outcomes.items[0])) return;
    const char *text =
        arena_format(report->arena, "%s.", measure_clause(report, 0, outcomes.items[0]));
    if (outcomes.count > 1 && measure_figure(report, 0, outcomes.items[1]).estimate.value > 0)
        text = joined(report, text,
                      SAY(report->words, SAY_FOUND_NEXT,
                          {"name", measure_name(report, outcomes.items[1])},
                          {"value", value_in(report, 0, outcomes.items[1])}));
    find(report, TONE_PLAIN, "outcomes", text);
}

static void find_role_gap(const Report *report) {
    Measures roles = measures_in_play(report, MEASURE_ROLE, 1);
    measures_rank(report, roles);
    while (roles.count && !measure_figure(report, 0, roles.items[roles.count - 1]).estimate.known)
        roles.count--;
    if (roles.count < 2) return;
    Measure best = roles.items[0], worst = roles.items[roles.count - 1];
    bool parted = measure_figure(report, 0, (Measure){MEASURE_SPREAD}).estimate.low > 0;
    find(report, TONE_PLAIN, "roles",
         SAY(report->words, parted ? SAY_FOUND_ROLE_GAP : SAY_FOUND_NO_ROLE_GAP,
             {"best", measure_name(report, best)}, {"high", value_in(report, 0, best)},
             {"worst", measure_name(report, worst)}, {"low", value_in(report, 0, worst)}));
}

static void find_smells(const Report *report) {
    Rules rules = report->base->layout->rules;
    const uint64_t *fired = report->base->fired;
    bool *said = ARENA_NEW(report->arena, bool, rules.count);
    for (int count = 0; count < MOST_SMELL_FINDINGS; count++) {
        int top = -1;
        for (int i = 0; i < rules.count; i++)
            if (rules.items[i].kind == RULE_SMELL && !said[i] &&
                fired[i] > (top < 0 ? 0 : fired[top]))
                top = i;
        if (top < 0) return;
        said[top] = true;
        const char *text = phrase_in(rules.items[top].text, report->words.language);
        Figure share = figure_of_rate(fired[top], report->base->games);
        find(report, TONE_PLAIN, "smells",
             SAY(report->words, SAY_FOUND_SMELL, {"value", figure_value(report->words, share)},
                 {"text", text}, {"stop", *text && text[strlen(text) - 1] == '.' ? "" : "."}));
    }
}

void section_findings(const Report *report) {
    document_heading(report->document, WORD(report->words, SAY_FINDINGS), "findings");
    find_weak_evidence(report);
    if (report->search.finalists) {
        find_search(report);
    } else {
        find_targets(report);
        find_fit_variants(report);
        find_flips(report);
        find_effects(report);
        find_commonest_outcome(report);
        find_role_gap(report);
        find_smells(report);
    }
    document_add(report->document, BLOCK_NOTE, WORD(report->words, SAY_BOTS_NOT_PEOPLE));
}
