/* Which sections a report has, and in what order: what was played, what was found, and then the
 * figures that bear it out. */
#include "analysis/report/report.h"

#include <inttypes.h>

#include "analysis/report/section.h"
#include "run/comparison.h"
#include "run/odds.h"
#include "run/selection.h"

static const char *stopping_reason(const Report *report) {
    Wording words = report->words;
    const Experiment *experiment = report->experiment;
    const char *precision = figure_exact(words, UNIT_PERCENT, experiment->precision);
    if (report->results->shard_count)
        return SAY(words, SAY_SHARD, {"shard", wording_number(words, report->results->shard, 0)},
                   {"count", wording_number(words, report->results->shard_count, 0)});
    if (report->results->stopped == STOPPED_UNFINISHED) return WORD(words, SAY_STOPPED_UNFINISHED);
    if (report->results->stopped == STOPPED_PRECISION)
        return SAY(words, SAY_STOPPED_PRECISION, {"precision", precision});
    if (experiment->precision > 0) return SAY(words, SAY_STOPPED_CAP, {"precision", precision});
    return WORD(words, SAY_STOPPED_GAMES);
}

static const char *seed_text(const Report *report, const Experiment *experiment) {
    return arena_format(report->arena, "%" PRIu64, experiment->seed);
}

static void add_title(const Report *report) {
    Wording words = report->words;
    const Experiment *experiment = report->experiment;
    const char *game = name_in(&experiment->game->schema->name, words.language);
    int count =
        report->search.finalists ? report->search.finalist_count : experiment->variant_count;
    const char *size = wording_games(words, results_whole(report->results)->totals[0]->games);
    if (count > 1)
        size = SAY(words, report->search.finalists ? SAY_FINALISTS_OF : SAY_VARIANTS_OF,
                   {"count", wording_count(words, (uint64_t)count)}, {"games", size});
    if (results_are_filtered(report->results) && count == 1)
        size = SAY(words, SAY_MATCHING, {"count", wording_count(words, report->base->games)},
                   {"games", size});
    bool titled = experiment->title && *experiment->title;
    report->document->title = titled ? experiment->title : SAY(words, SAY_TITLE, {"game", game});
    report->document->subtitle =
        SAY(words, SAY_SUBTITLE, {"game", game}, {"size", size},
            {"seed", seed_text(report, experiment)}, {"stopped", stopping_reason(report)});
}

static void add_comparison_title(const Report *report) {
    const Compared *runs = report->results->comparison->runs;
    Wording words = report->words;
    report->document->title =
        SAY(words, SAY_COMPARISON_TITLE, {"first", runs[0].name}, {"second", runs[1].name});
    report->document->subtitle =
        SAY(words, SAY_COMPARISON_SUBTITLE,
            {"game", name_in(&report->experiment->game->schema->name, words.language)},
            {"first", runs[0].name}, {"second", runs[1].name},
            {"seed", seed_text(report, runs[0].results->experiment)},
            {"other", seed_text(report, runs[1].results->experiment)});
}

static void add_odds(const Report *report) {
    const Odds *odds = report->results->odds;
    Wording words = report->words;
    const char *title = SAY(words, odds->point_count ? SAY_ODDS_TITLE : SAY_CASE_ODDS_TITLE,
                            {"number", arena_format(report->arena, "%" PRIu64, odds->number)});
    report->document->title =
        report->experiment->title
            ? arena_format(report->arena, "%s: %s", title, report->experiment->title)
            : title;
    report->document->subtitle =
        SAY(words, SAY_ODDS_SUBTITLE,
            {"game", name_in(&report->experiment->game->schema->name, words.language)},
            {"seed", seed_text(report, report->experiment)},
            {"count", wording_count(words, odds->games)});
    section_setup(report);
    section_findings(report);
    if (results_have_curve(report->results)) {
        section_curve(report);
        return;
    }
    section_outcomes(report);
    section_roles(report);
    section_metrics(report);
}

static void add_chief_figures(const Report *report) {
    section_targets(report);
    section_skill(report);
    if (report->depth == DEPTH_GLANCE && report->search.replies) return;
    section_sweep(report);
    section_effects(report);
    section_outcomes(report);
    section_roles(report);
    section_variants(report);
}

static void add_figures(const Report *report) {
    bool glance = report->depth == DEPTH_GLANCE;
    add_chief_figures(report);
    if (glance && report->search.replies) return;
    section_causes(report);
    if (!glance) section_why(report);
    section_metrics(report);
    if (glance) return;
    section_tallies(report);
    section_coverage(report);
}

static void add_run(const Report *report) {
    bool glance = report->depth == DEPTH_GLANCE;
    (report->results->comparison ? add_comparison_title : add_title)(report);
    if (!report->search.finalists) section_setup(report);
    section_findings(report);
    section_groups(report);
    if (report->base->games == 0 && report->experiment->variant_count == 1 &&
        report->results->selection)
        return;
    section_search(report);
    section_replies(report);
    if (glance && report->search.size_count > 1) return;
    (report->results->comparison ? section_variants : add_figures)(report);
    if (!glance) section_closing(report);
}

static Report start_report(const Results *results, Language language, Depth depth, Arena *arena) {
    Report report = {.document = document_new(language, arena),
                     .words = {language, arena},
                     .arena = arena,
                     .depth = depth,
                     .results = results,
                     .experiment = results->experiment,
                     .base = results->totals[0]};
    report.assessment = assessment_of(results, arena);
    report.search = search_notes_of(results, arena);
    report.entry_count = results->experiment->game->schema->entries(arena, &report.entries);
    return report;
}

Document *report_document(const Results *results, Language language, Depth depth, Arena *arena) {
    Report report = start_report(results, language, depth, arena);
    (results->odds ? add_odds : add_run)(&report);
    return report.document;
}

Document *report_opening(const Results *results, Language language, Arena *arena) {
    Report report = start_report(results, language, DEPTH_PAGE, arena);
    add_title(&report);
    section_findings(&report);
    add_chief_figures(&report);
    return report.document;
}

Tree *report_variant_names(const Results *results, Language language, Arena *arena) {
    Report report = start_report(results, language, DEPTH_GLANCE, arena);
    Tree *names = tree_list(arena);
    for (int i = 0; i < results->experiment->variant_count; i++)
        tree_append(arena, names, tree_text(arena, variant_name(&report, i)));
    return names;
}
