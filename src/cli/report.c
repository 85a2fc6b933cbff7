/* balanza report: a results file in any format. */
#include "cli/cli.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "analysis/report/csv.h"
#include "analysis/report/report.h"
#include "analysis/report/summary.h"
#include "input/names.h"

typedef enum { AS_TEXT, AS_MARKDOWN, AS_HTML, AS_JSON, AS_CSV, AS_EXPERIMENT } Format;

static const Name formats[] = {
    [AS_TEXT] = {"text"}, [AS_MARKDOWN] = {"markdown", .aliases = "md"},
    [AS_HTML] = {"html"}, [AS_JSON] = {"json"},
    [AS_CSV] = {"csv"},   [AS_EXPERIMENT] = {"experiment"},
};

static Format format_by_ending(const char *path) {
    static const char *const endings[] = {[AS_TEXT] = ".txt",
                                          [AS_MARKDOWN] = ".md",
                                          [AS_HTML] = ".html",
                                          [AS_JSON] = ".json",
                                          [AS_CSV] = ".csv"};
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (int format = 0; ending && format < COUNT_OF(endings); format++)
        if (strcasecmp(ending, endings[format]) == 0) return format;
    return AS_TEXT;
}

/* Gives -1 after an error. */
static int format_asked(const Call *call) {
    bool json = call_flag(call, FLAG_JSON);
    if (!call_flag(call, FLAG_FORMAT))
        return (int)(json ? AS_JSON : format_by_ending(call_flag(call, FLAG_OUTPUT)));
    int format = names_read((Names)TABLE_OF(formats), call_scalar(call, FLAG_FORMAT), "format",
                            call->errors);
    if (!json || format < 0 || format == AS_JSON) return format;
    errors_at(call->errors, NOWHERE, "--json and --format %s ask for different formats",
              formats[format].id);
    return -1;
}

static bool would_replace_results(const Call *call) {
    const char *output = call_flag(call, FLAG_OUTPUT);
    struct stat from, to;
    if (!output || stat(call->operands[0], &from) != 0 || stat(output, &to) != 0 ||
        from.st_dev != to.st_dev || from.st_ino != to.st_ino)
        return false;
    errors_at(call->errors, NOWHERE, "%s is the results file itself; give -o another name", output);
    return true;
}

static void write_report(Text *out, const Call *call, const Results *results, Format format,
                         Language language) {
    if (format == AS_JSON) {
        summary_write(out, results);
    } else if (format == AS_CSV) {
        csv_write(out, results);
    } else if (format == AS_EXPERIMENT) {
        text_format(out, "%s\n", report_experiment(results, call->arena));
    } else if (format == AS_HTML) {
        document_write_html(out, report_document(results, language, DEPTH_PAGE, call->arena));
    } else if (format == AS_MARKDOWN) {
        document_write_markdown(out,
                                report_document(results, language, DEPTH_WRITTEN, call->arena));
    } else {
        document_write_text(out, report_document(results, language, DEPTH_GLANCE, call->arena),
                            !call_flag(call, FLAG_OUTPUT) && cli_wants_colour());
    }
}

int command_report(const Call *call) {
    int format = format_asked(call);
    Language language = call_language(call);
    Results results;
    if (call->errors->count || would_replace_results(call) ||
        !results_open(&results, call->operands[0], call->arena, call->errors))
        return call_failure(call);
    Text text = {0};
    write_report(&text, call, &results, format, language);
    bool delivered = call_deliver(call, &text);
    text_free(&text);
    results_free(&results);
    return delivered ? EXIT_DONE : call_failure(call);
}
