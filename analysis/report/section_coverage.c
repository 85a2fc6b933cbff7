/* Which rules ever mattered, each with a game that shows it. */
#include "analysis/report/section.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A rule as the base saw it; or, if the base never did, the first variant that did. */
typedef struct Sighting {
    const Rule *rule;
    int variant, order;
    uint64_t games, first_game;
} Sighting;

typedef struct Sightings {
    Sighting *items;
    int count;
} Sightings;

static Sighting sighting_of(const Report *report, int index) {
    const Rule *rule = &report->base->layout->rules.items[index];
    for (int variant = 0; variant < report->experiment->variant_count; variant++) {
        const Totals *totals = report->results->totals[variant];
        Rules rules = totals->layout->rules;
        if (index < rules.count && totals->fired[index] &&
            strcmp(rules.items[index].id, rule->id) == 0)
            return (Sighting){rule, variant, index, totals->fired[index],
                              totals->first_game[index]};
    }
    return (Sighting){rule, 0, index};
}

static int by_games(const void *first, const void *second) {
    const Sighting *a = first, *b = second;
    return a->games != b->games ? (a->games > b->games ? -1 : 1) : a->order - b->order;
}

static Sightings sightings_of(const Report *report, RuleKind kind) {
    Rules rules = report->base->layout->rules;
    Sightings sightings = {ARENA_NEW(report->arena, Sighting, rules.count), 0};
    for (int i = 0; i < rules.count; i++)
        if (rules.items[i].kind == kind)
            sightings.items[sightings.count++] = sighting_of(report, i);
    qsort(sightings.items, (size_t)sightings.count, sizeof(Sighting), by_games);
    return sightings;
}

static const char *example_of(const Report *report, const Sighting *sighting) {
    const char *path = report->results->path;
    if (!sighting->games || !path) return "";
    Text command = {0};
    text_add(&command, "balanza replay");
    text_add_shell_path(&command, path);
    text_format(&command, " --game %" PRIu64, sighting->first_game);
    experiment_add_variant_flag(&command, report->experiment, sighting->variant);
    return text_keep(&command, report->arena);
}

static void add_sightings(const Report *report, Sightings sightings, const char *fold) {
    Wording words = report->words;
    Table *table = document_table(report->document, fold);
    table_column(table, WORD(words, SAY_RULE), COLUMN_CODE);
    table_column(table, WORD(words, SAY_SHARE_OF_GAMES), COLUMN_FIGURE);
    table_column(table, WORD(words, SAY_RULE_TEXT), COLUMN_TEXT);
    table_column(table, WORD(words, SAY_WATCH_IT), COLUMN_CODE);
    for (int i = 0; i < sightings.count; i++) {
        const Sighting *sighting = &sightings.items[i];
        uint64_t games = report->results->totals[sighting->variant]->games;
        const char *text = phrase_in(sighting->rule->text, words.language);
        const char *where =
            SAY(words, SAY_IN_VARIANT, {"variant", variant_name(report, sighting->variant)});
        table_add_text(table, sighting->rule->id);
        table_add(table, (sighting->games ? value_cell : figure_cell)(
                             report, figure_of_rate(sighting->games, games)));
        table_add_text(
            table, sighting->variant ? arena_format(report->arena, "%s (%s)", text, where) : text);
        table_add_text(table, example_of(report, sighting));
    }
}

static void add_unfired(const Report *report, Sightings unfired) {
    Wording words = report->words;
    document_add(report->document, BLOCK_SUBHEADING, WORD(words, SAY_NEVER_FIRED));
    document_paragraph(report->document,
                       SAY(words, SAY_NEVER_FIRED_BOUND,
                           {"games", wording_games(words, report->base->games)},
                           {"bound", figure_unseen_bound(words, report->base->games)}));
    if (report->depth ==
        DEPTH_WRITTEN) { /* nothing folds there, and most sets leave many rules idle */
        Text ids = {0};
        for (int i = 0; i < unfired.count; i++)
            text_format(&ids, "%s%s", i ? ", " : "", unfired.items[i].rule->id);
        document_paragraph(report->document, text_keep(&ids, report->arena));
        return;
    }
    Table *table = document_table(report->document, WORD(words, SAY_SHOW_RULES));
    table_column(table, WORD(words, SAY_RULE), COLUMN_CODE);
    table_column(table, WORD(words, SAY_RULE_TEXT), COLUMN_TEXT);
    for (int i = 0; i < unfired.count; i++) {
        table_add_text(table, unfired.items[i].rule->id);
        table_add_text(table, phrase_in(unfired.items[i].rule->text, words.language));
    }
}

void section_coverage(const Report *report) {
    Wording words = report->words;
    Sightings smells = sightings_of(report, RULE_SMELL), rules = sightings_of(report, RULE_OF_PLAY);
    if (report->base->games == 0) return;
    if (smells.count) {
        document_heading(report->document, WORD(words, SAY_SMELLS), "smells");
        section_note(report, WORD(words, SAY_SMELLS_NOTE));
        add_sightings(report, smells, NULL);
    }
    if (rules.count == 0) return;
    int fired = 0;
    while (fired < rules.count && rules.items[fired].games) fired++;
    document_heading(report->document, WORD(words, SAY_COVERAGE), "coverage");
    document_paragraph(report->document, SAY(words, SAY_COVERAGE_COUNT,
                                             {"count", wording_count(words, (uint64_t)fired)},
                                             {"all", wording_count(words, (uint64_t)rules.count)}));
    if (fired) add_sightings(report, (Sightings){rules.items, fired}, WORD(words, SAY_SHOW_RULES));
    if (fired < rules.count)
        add_unfired(report, (Sightings){rules.items + fired, rules.count - fired});
}
