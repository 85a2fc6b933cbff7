/* What was played, how to play it again, and how far to trust it. */
#include "analysis/report/section.h"

#include <inttypes.h>
#include <string.h>

#include "input/write.h"

/* A value longer than this, such as a whole map, is left to the experiment. */
enum { LONGEST_VALUE = 600, LONGEST_EMBEDDED_EXPERIMENT = 1 << 18 };

const char *report_experiment(const Results *results, Arena *arena) {
    Experiment played = *results->experiment;
    if (results->stopped != STOPPED_UNFINISHED && !results->shard_count) {
        played.games = results->totals[0]->games;
        played.precision = 0;
    }
    Text text = {0};
    tree_write_yaml(&text, experiment_write(&played, arena));
    while (text.length && text.bytes[text.length - 1] == '\n') text.length--;
    return wording_keep(arena, &text);
}

static void add_settings(const Report *report, Text *out, const Tree *tree) {
    for (int i = 0; i < tree->count; i++) {
        Text value = {0};
        tree_write_inline(&value, tree->entries[i].value);
        text_format(out, "%s%s: %s", i ? "; " : "", tree->entries[i].key,
                    value.length > LONGEST_VALUE ? WORD(report->words, SAY_IN_THE_EXPERIMENT)
                                                 : text_string(&value));
        text_free(&value);
    }
}

static const char *settings_text(const Report *report, const Tree *tree) {
    Text text = {0};
    if (tree && tree->kind == TREE_MAP)
        add_settings(report, &text, tree);
    else if (tree)
        tree_write_inline(&text, tree);
    return wording_keep(report->arena, &text);
}

static void add_fact(const Report *report, Table *table, Sentence name, const char *value) {
    if (!value || !*value) return;
    table_add_text(table, WORD(report->words, name));
    table_add_text(table, value);
}

static void add_facts(const Report *report) {
    const Results *results = report->results;
    const Variant *base = &report->experiment->variants[0];
    Table *table = document_table(report->document, NULL);
    table_column(table, WORD(report->words, SAY_SETTING), COLUMN_TEXT);
    table_column(table, WORD(report->words, SAY_VALUE), COLUMN_TEXT);
    add_fact(report, table, SAY_SETUP, settings_text(report, base->setup));
    add_fact(report, table, SAY_RULES, settings_text(report, base->rules));
    add_fact(report, table, SAY_BOTS, settings_text(report, base->bots));
    add_fact(report, table, SAY_SEED,
             arena_format(report->arena, "%" PRIu64, report->experiment->seed));
    add_fact(report, table, SAY_GAMES, wording_count(report->words, report->base->games));
    if (results->version && results->engine)
        add_fact(report, table, SAY_VERSION,
                 SAY(report->words, SAY_VERSION_AND_ENGINE, {"version", results->version},
                     {"engine", results->engine}));
    add_fact(report, table, SAY_DIGEST,
             arena_format(report->arena, "%016" PRIx64, report->base->digest));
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

void section_closing(const Report *report) {
    Wording words = report->words;
    document_heading(report->document, WORD(words, SAY_ABOUT), "about");
    add_facts(report);
    add_reproduction(report);
    document_add(report->document, BLOCK_SUBHEADING, WORD(words, SAY_LIMITS));
    document_paragraph(report->document, WORD(words, SAY_LIMITS_PEOPLE));
    document_paragraph(report->document,
                       WORD(words, report->experiment->study == STUDY_SKILL ? SAY_LIMITS_SKILL_SEEN
                                                                            : SAY_LIMITS_SKILL));
    document_paragraph(report->document, WORD(words, SAY_LIMITS_INTERVALS));
}
