/* Which run this was, how to play it again, and how far to trust it. */
#include "analysis/report/section.h"

#include <inttypes.h>
#include <string.h>

#include "input/write.h"
#include "run/comparison.h"
#include "run/selection.h"

enum { LONGEST_EMBEDDED_EXPERIMENT = 1 << 18 };

const char *report_experiment(const Results *results, Arena *arena) {
    results = results_whole(results);
    Experiment played = *results->experiment;
    if (results->stopped != STOPPED_UNFINISHED && !results->shard_count) {
        played.games = results->totals[0]->games;
        played.precision = 0;
    }
    Text text = {0};
    tree_write_yaml(&text, experiment_write(&played, arena));
    while (text.length && text.bytes[text.length - 1] == '\n') text.length--;
    return text_keep(&text, arena);
}

static void add_fact(const Report *report, Table *table, Sentence name, const char *value) {
    if (!value || !*value) return;
    table_add_text(table, WORD(report->words, name));
    table_add_text(table, value);
}

static void add_facts(const Report *report) {
    const Results *results = results_whole(report->results);
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(report->words, SAY_SETTING), COLUMN_TEXT);
    table_column(table, WORD(report->words, SAY_VALUE), COLUMN_TEXT);
    add_fact(report, table, SAY_SEED,
             arena_format(report->arena, "%" PRIu64, report->experiment->seed));
    add_fact(report, table, SAY_GAMES, wording_count(report->words, results->totals[0]->games));
    if (results->version && results->engine)
        add_fact(report, table, SAY_VERSION,
                 SAY(report->words, SAY_VERSION_AND_ENGINE, {"version", results->version},
                     {"engine", results->engine}));
    add_fact(report, table, SAY_DIGEST,
             arena_format(report->arena, "%016" PRIx64, results->totals[0]->digest));
}

static void add_reproduction(const Report *report) {
    Wording words = report->words;
    const Results *results = report->results;
    document_add(report->document, BLOCK_SUBHEADING, WORD(words, SAY_REPRODUCE));
    if (results->command) document_add(report->document, BLOCK_CODE, results->command);
    if (results->path) {
        document_paragraph(report->document, WORD(words, SAY_REPRODUCE_FROM_FILE));
        Text commands = {0};
        text_add(&commands, "balanza report");
        text_add_shell_path(&commands, results->path);
        text_add(&commands, " --format experiment -o again.yaml\nbalanza run again.yaml");
        document_add(report->document, BLOCK_CODE, text_keep(&commands, report->arena));
    }
    if (report->depth != DEPTH_PAGE) return;
    const char *experiment = report_experiment(results, report->arena);
    if (strlen(experiment) <= LONGEST_EMBEDDED_EXPERIMENT)
        document_add(report->document, BLOCK_CODE, experiment)->fold =
            WORD(words, SAY_WHOLE_EXPERIMENT);
}

static void add_runs(const Report *report, const Comparison *comparison) {
    for (const Compared *run = comparison->runs; run < comparison->runs + 2; run++) {
        const Totals *totals = run->results->totals[run->variant];
        document_add_fact(
            report->document, run->name,
            arena_format(report->arena, "%s; %s; %s %016" PRIx64,
                         wording_games(report->words, totals->games),
                         SAY(report->words, SAY_VERSION_AND_ENGINE,
                             {"version", run->results->version}, {"engine", run->results->engine}),
                         WORD(report->words, SAY_DIGEST), totals->digest));
    }
}

void section_closing(const Report *report) {
    Wording words = report->words;
    document_heading(report->document, WORD(words, SAY_ABOUT), "about");
    if (report->results->comparison) {
        add_runs(report, report->results->comparison);
    } else {
        add_facts(report);
        add_reproduction(report);
    }
    document_add(report->document, BLOCK_SUBHEADING, WORD(words, SAY_LIMITS));
    document_paragraph(report->document, WORD(words, SAY_LIMITS_PEOPLE));
    document_paragraph(report->document,
                       WORD(words, report->experiment->study == STUDY_SKILL ? SAY_LIMITS_SKILL_SEEN
                                                                            : SAY_LIMITS_SKILL));
    document_paragraph(report->document, WORD(words, SAY_LIMITS_INTERVALS));
}
