/* How a command that has played games ends. */
#include "cli/cli.h"

#include <stdio.h>

#include "analysis/report/assessment.h"
#include "analysis/report/report.h"
#include "analysis/report/search_notes.h"
#include "analysis/report/summary.h"
#include "core/files.h"

static bool write_page(const Call *call, const Results *results, const char *path) {
    Text page = {0};
    document_write_html(&page,
                        report_document(results, call_language(call), DEPTH_PAGE, call->arena));
    bool written = files_write(path, page.bytes, page.length, call->errors);
    text_free(&page);
    return written;
}

static void print_summary(const Call *call, const Results *results) {
    Text text = {0};
    if (call_flag(call, FLAG_JSON)) {
        summary_write(&text, results);
    } else {
        document_write_text(
            &text, report_document(results, call_language(call), DEPTH_GLANCE, call->arena),
            cli_wants_colour());
    }
    fwrite(text.bytes, 1, text.length, stdout);
    fflush(stdout);
    text_free(&text);
}

/* Of a search, only the best answer for each size has to meet them. */
static bool meets_targets(const Results *results, Arena *arena) {
    Assessment assessment = assessment_of(results, arena);
    SearchNotes search = search_notes_of(results, arena);
    for (int variant = 0; variant < results->experiment->variant_count; variant++)
        if ((!search.finalists || search.finalists[variant].leads) &&
            assessment_count(&assessment, variant, VERDICT_INSIDE) <
                results->experiment->target_count)
            return false;
    return true;
}

int call_present(const Call *call, const Results *results) {
    bool wants_page = results->path && !call_flag(call, FLAG_NO_REPORT);
    const char *page = wants_page ? call_path_beside(call, results->path, ".html") : NULL;
    bool written = !page || write_page(call, results, page);
    print_summary(call, results);
    if (!written) return call_failure(call);
    if (page) call_note(call, "Report: %s", page);
    if (!call_flag(call, FLAG_STRICT) || meets_targets(results, call->arena)) return EXIT_DONE;
    call_note(call, "--strict: not every target is inside");
    return EXIT_CHECK_FAILED;
}
