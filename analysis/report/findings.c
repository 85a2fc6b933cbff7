/* The findings, in the order in which a designer should act on them: what undermines the figures,
 * what misses its target, what moves it, what hangs on skill, and then the lie of the land. */
#include "analysis/report/findings.h"

#include <math.h>
#include <string.h>

#include "run/comparison.h"
#include "run/odds.h"
#include "run/selection.h"

enum { MOST_SMELL_FINDINGS = 2, NEVER_ROUGH = 1000 };

/* With intervals wider than this, the reader is warned before anything else. */
#define ROUGH_REACH 0.05

/* The furthest that an outcome's interval can reach from its rate. */
static double longest_reach(uint64_t games) {
    double longest = 0;
    for (uint64_t hits = 0; hits <= games / 2; hits++) {
        Estimate rate = figure_of_rate(hits, games).estimate;
        longest = fmax(longest, rate.high - rate.value);
    }
    return longest;
}

static void find_weak_evidence(const Report *report) {
    Wording words = report->words;
    const char *games = wording_games(words, report->base->games);
    const Results *whole = results_whole(report->results);
    /* Only a stored run can be carried on. Any other that is unfinished is still being played. */
    if (whole->stopped == STOPPED_UNFINISHED && whole->path && !whole->shard_count &&
        !whole->comparison)
        finding_add(report, TONE_UNSURE, NULL,
                    SAY(words, SAY_FOUND_UNFINISHED,
                        {"games", wording_games(words, whole->totals[0]->games)},
                        {"wanted", wording_count(words, report->experiment->games)}));
    double reach = report->base->games < NEVER_ROUGH ? longest_reach(report->base->games) : 0;
    if (reach > ROUGH_REACH)
        finding_add(report, TONE_UNSURE, "outcomes",
                    SAY(words, SAY_FOUND_ROUGH, {"games", games},
                        {"points", wording_number(words, ceil(reach * 100), 0)}));
}

/* Each kind is told once, of the first variant that shows it. */
static void warn_of_variant(const Report *report, int variant, const char *text) {
    if (variant)
        text = SAY(report->words, SAY_FOUND_IN_VARIANT,
                   {"variant", report->experiment->variants[variant].name}, {"text", text});
    finding_add(report, TONE_UNSURE, NULL, text);
}

static bool was_cautioned(const Report *report, int before, Phrase caution) {
    for (int variant = 0; variant < before; variant++) {
        const Plan *plan = &report->experiment->variants[variant].plan;
        for (int i = 0; i < plan->caution_count; i++)
            if (strcmp(plan->cautions[i].en, caution.en) == 0) return true;
    }
    return false;
}

static void find_cautions(const Report *report) {
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        const Plan *plan = &report->experiment->variants[variant].plan;
        for (const Phrase *caution = plan->cautions;
             caution && caution < plan->cautions + plan->caution_count; caution++)
            if (!was_cautioned(report, variant, *caution))
                warn_of_variant(report, variant, phrase_in(*caution, report->words.language));
    }
}

static bool find_low_figure(const Report *report, int variant) {
    const Plan *plan = &report->experiment->variants[variant].plan;
    for (const Floor *floor = plan->floors; floor && floor < plan->floors + plan->floor_count;
         floor++) {
        Figure figure = measure_figure(report, variant, (Measure){MEASURE_METRIC, floor->metric});
        if (!figure.estimate.known || !(figure.estimate.high * CERTAIN < floor->least)) continue;
        Text text = {0};
        phrase_fill(&text, floor->warning, report->words.language,
                    &(Blank){"value", figure_value(report->words, figure)}, 1);
        warn_of_variant(report, variant, text_keep(&text, report->arena));
        return true;
    }
    return false;
}

/* In fewer games, a rule may be missing by chance. */
static bool find_unused_rules(const Report *report, int variant) {
    enum { ENOUGH_GAMES = 2000 };
    const Plan *plan = &report->experiment->variants[variant].plan;
    const Totals *totals = report->results->totals[variant];
    bool found = false;
    for (int i = 0; totals->games >= ENOUGH_GAMES && i < plan->layout.rules.count; i++) {
        const Rule *rule = &plan->layout.rules.items[i];
        for (int stored = 0;
             rule_has_fired(&plan->expected, i) && stored < totals->layout->rules.count; stored++) {
            if (totals->fired[stored] ||
                strcmp(totals->layout->rules.items[stored].id, rule->id) != 0)
                continue;
            warn_of_variant(report, variant,
                            SAY(report->words, SAY_FOUND_UNUSED, {"rule", rule->id},
                                {"text", phrase_in(rule->text, report->words.language)}));
            found = true;
        }
    }
    return found;
}

/* A plan's warnings are of this build's bots, and say nothing of games that another engine played.
 */
static void find_failing_bots(const Report *report) {
    bool (*const finders[])(const Report *, int) = {find_low_figure, find_unused_rules};
    const Comparison *comparison = report->results->comparison;
    if (!results_of_this_engine(report->results) ||
        (comparison && !comparison_has_one_engine(comparison)))
        return;
    find_cautions(report);
    for (int kind = 0; kind < COUNT_OF(finders); kind++)
        for (int variant = 0;
             variant < report->experiment->variant_count && !finders[kind](report, variant);)
            variant++;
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
        text = finding_joined(report, text,
                              SAY(report->words, SAY_FOUND_NEXT,
                                  {"name", measure_name(report, outcomes.items[1])},
                                  {"value", finding_value(report, 0, outcomes.items[1])}));
    finding_add(report, TONE_PLAIN, "outcomes", text);
}

static void find_role_gap(const Report *report) {
    Measures roles = measures_of_roles_dealt(report);
    if (roles.count < 2) return;
    Measure best = roles.items[0], worst = roles.items[roles.count - 1];
    bool parted = measure_figure(report, 0, (Measure){MEASURE_SPREAD}).estimate.low > 0;
    finding_add(report, TONE_PLAIN, "roles",
                SAY(report->words, parted ? SAY_FOUND_ROLE_GAP : SAY_FOUND_NO_ROLE_GAP,
                    {"best", measure_name(report, best)}, {"high", finding_value(report, 0, best)},
                    {"worst", measure_name(report, worst)},
                    {"low", finding_value(report, 0, worst)}));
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
        finding_add(report, TONE_PLAIN, "smells",
                    SAY(report->words, SAY_FOUND_SMELL,
                        {"value", figure_value(report->words, share)}, {"text", text},
                        {"stop", *text && text[strlen(text) - 1] == '.' ? "" : "."}));
    }
}

void section_findings(const Report *report) {
    document_heading(report->document, WORD(report->words, SAY_FINDINGS), "findings");
    findings_on_selection(report);
    if (report->base->games == 0 && results_are_filtered(report->results)) return;
    if (report->results->odds) {
        if (!results_have_curve(report->results)) find_commonest_outcome(report);
        findings_on_odds(report);
        document_add(report->document, BLOCK_NOTE, WORD(report->words, SAY_BOTS_NOT_PEOPLE));
        return;
    }
    find_weak_evidence(report);
    find_failing_bots(report);
    if (report->results->comparison) {
        findings_on_engines(report);
        findings_on_effects(report);
        findings_on_comparison(report);
    } else if (report->search.finalists) {
        findings_on_search(report);
    } else if (report->search.replies) {
        findings_on_replies(report);
        findings_on_flips(report);
        findings_on_targets(report);
    } else {
        findings_on_agreement(report);
        findings_on_targets(report);
        findings_on_fit_variants(report);
        findings_on_flips(report);
        findings_on_effects(report);
        find_commonest_outcome(report);
        findings_on_why(report);
        find_role_gap(report);
        findings_on_causes(report);
        find_smells(report);
    }
    document_add(report->document, BLOCK_NOTE, WORD(report->words, SAY_BOTS_NOT_PEOPLE));
}
