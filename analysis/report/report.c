#include "analysis/report/report.h"

#include <inttypes.h>

#include "analysis/report/section.h"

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

static void add_title(const Report *report) {
    Wording words = report->words;
    const Experiment *experiment = report->experiment;
    const char *game = name_in(&experiment->game->schema->name, words.language);
    int count =
        report->search.finalists ? report->search.finalist_count : experiment->variant_count;
    const char *size = wording_games(words, report->base->games);
    if (count > 1)
        size = SAY(words, report->search.finalists ? SAY_FINALISTS_OF : SAY_VARIANTS_OF,
                   {"count", wording_count(words, (uint64_t)count)}, {"games", size});
    bool titled = experiment->title && *experiment->title;
    report->document->title = titled ? experiment->title : SAY(words, SAY_TITLE, {"game", game});
    report->document->subtitle =
        SAY(words, SAY_SUBTITLE, {"game", game}, {"size", size},
            {"seed", arena_format(words.arena, "%" PRIu64, experiment->seed)},
            {"stopped", stopping_reason(report)});
}

Document *report_document(const Results *results, Language language, Depth depth, Arena *arena) {
    Report report = {.document = document_new(language, arena),
                     .words = {language, arena},
                     .arena = arena,
                     .depth = depth,
                     .results = results,
                     .experiment = results->experiment,
                     .base = results->totals[0]};
    report.assessment = assessment_of(results, arena);
    report.search = search_notes_of(results, arena);
    add_title(&report);
    section_findings(&report);
    section_search(&report);
    section_replies(&report);
    if (depth == DEPTH_GLANCE && report.search.size_count > 1) return report.document;
    section_targets(&report);
    section_skill(&report);
    if (depth == DEPTH_GLANCE && report.search.replies) return report.document;
    section_sweep(&report);
    section_effects(&report);
    section_outcomes(&report);
    section_roles(&report);
    section_causes(&report);
    section_variants(&report);
    section_metrics(&report);
    if (depth == DEPTH_GLANCE) return report.document;
    section_tallies(&report);
    section_coverage(&report);
    section_closing(&report);
    return report.document;
}
