/* What the sections of a report share. Each section is a file. */
#pragma once

#include "analysis/report/assessment.h"
#include "analysis/report/report.h"
#include "analysis/report/search_notes.h"

enum { MOST_IN_DETAIL = 256 }; /* variants. Past this, roles and metrics are left to CSV and JSON */

typedef struct Report {
    Document *document;
    Wording words;
    Arena *arena;
    Depth depth;
    const Results *results;
    const Experiment *experiment;
    const Totals *base; /* of a search: its first finalist */
    Assessment assessment;
    SearchNotes search;
    const Entry *entries; /* what the game describes, for their names */
    int entry_count;
} Report;

typedef struct Measures {
    Measure *items;
    int count;
} Measures;

void section_setup(const Report *report);
void section_groups(const Report *report);
void section_curve(const Report *report);
void section_why(const Report *report);
void section_findings(const Report *report);
void section_search(const Report *report);
void section_replies(const Report *report);
void section_targets(const Report *report);
void section_effects(const Report *report);
void section_skill(const Report *report);
void section_sweep(const Report *report);
void section_variants(const Report *report);
void section_outcomes(const Report *report);
void section_roles(const Report *report);
void section_causes(const Report *report);
void section_metrics(const Report *report);
void section_tallies(const Report *report);
void section_coverage(const Report *report);
void section_closing(const Report *report);

/* A heading for a section that shows the base alone; it says so if there are other variants. */
void section_base_heading(const Report *report, const char *text, const char *anchor);

/* A note that a terminal goes without. */
void section_note(const Report *report, const char *text);

/* Tells a terminal's reader that it has been spared so many rows. */
void section_more_in_report(const Report *report, int count);

/* The team that a role or outcome of that id belongs to, or NO_TEAM. */
int section_team_of(const Report *report, const char *id);

/* Has a chart of bars drawn in the colours of its rows, which are teams, with a key to them. */
void section_colour_by_team(const Report *report, Chart *chart);

/* setup_words.c: ids, paths and values of an experiment in the reader's words. */
const char *setup_word(const Report *report, const char *id);
const char *setup_path_words(const Report *report, const char *path);
const char *setup_value_words(const Report *report, const char *path, const Tree *value);

/* The same two for a path that is split into its keys, of which there are at most MAX_INPUT_DEPTH.
 */
int setup_split_path(const Report *report, const char *path, const char **keys);
const char *setup_keys_words(const Report *report, const char *const *keys, int depth);
const char *setup_setting_words(const Report *report, const char *const *keys, int depth,
                                const Tree *value);

/* The rule's option or the bot's parameter at that path, or null. */
const Option *setup_option(const Report *report, const char *const *keys, int depth);

/* A point of a sweep: "Fresas: 16, Bots: novice". */
const char *setup_point_words(const Report *report, const Variant *variant);

/* The words that a table is kept behind when a chart has shown its figures. */
const char *section_fold(const Report *report);

/* Whether a terminal shows the variants ranked by effect, rather than side by side. */
bool glance_ranks(const Report *report);

/* Whether the variants differ in how the bots play, as in the `skill` study and after `train`. */
bool varies_play(const Report *report);

/* Of a side, role or power, by its id. */
const char *side_name(const Report *report, const char *side);

/* As the reader sees it: a finalist goes by its rank. */
const char *variant_name(const Report *report, int variant);

/* The measures of a kind that the first `variants` variants have in play, in the layouts' order. */
Measures measures_in_play(const Report *report, MeasureKind kind, int variants);

Measures measures_targeted(const Report *report);
/* In the base, the best rate first. */
Measures measures_of_roles_dealt(const Report *report);

/* Sorts by the base's figure, the greatest first. */
void measures_rank(const Report *report, Measures measures);

/* The variant that moves a measure furthest from the base, among those that clearly move it. */
typedef struct Mover {
    int variant;    /* 0 if none does */
    double margins; /* its change, in margins of error */
} Mover;

/* Allows for every variant having been tried on `measure_count` measures. */
Mover measure_mover(const Report *report, Measure measure, int measure_count);

/* What a chart across variants shows: the targets' measures; else the commonest outcomes, and the
 * metrics that the variants move most clearly. */
Measures measures_of_interest(const Report *report);

Figure measure_figure(const Report *report, int variant, Measure measure);
Figure measure_figure_in(const Report *report, const Totals *totals, Measure measure);
Figure measure_change(const Report *report, int variant, Measure measure);

/* The anchor of the figure that a section, such as "variants", has for the measure. */
const char *measure_anchor(const Report *report, const char *section, Measure measure);

/* "Jester"; and the same where other kinds are near: "Jester (role)". */
const char *measure_name(const Report *report, Measure measure);
const char *measure_label(const Report *report, Measure measure);

/* "6.9 points" or "1.5 days", as fine as the figure. */
const char *measure_distance(const Report *report, Measure measure, Figure figure, double distance);

/* The start of a sentence: "48.1% of games end in a win for Town". */
const char *measure_clause(const Report *report, int variant, Measure measure);

/* The index of the target on that measure, or -1. */
int measure_target(const Report *report, Measure measure);
Band measure_band(const Report *report, Measure measure);

/* A figure with the tone of its verdict, if it has a target. */
Point measure_point(const Report *report, int variant, Measure measure);

/* Whether the roles are teams of their own, as the powers of a war game are. */
bool roles_are_powers(const Layout *layout);

/* "45% to 55%", "at most 25%". */
const char *target_band_text(const Report *report, int target);

/* How far the variant's figure lies outside the band, signed; 0 if it is inside or unknown. */
double target_miss(const Report *report, int variant, int target);

/* "about 40,000 more games would settle it", or that none may. */
const char *more_games_text(const Report *report, uint64_t more_games);

Tone verdict_tone(Verdict verdict);
Cell verdict_cell(const Report *report, int variant, int target);

/* The worst of the variant's verdicts. */
Verdict verdict_overall(const Report *report, int variant);

/* The value alone; with its range as an aside; a count. Each sorts by its number. */
Cell value_cell(const Report *report, Figure figure);
Cell figure_cell(const Report *report, Figure figure);
Cell count_cell(const Report *report, uint64_t count);

/* A bar for each variant, against the measure's target. */
void section_variant_chart(const Report *report, Measure measure);

/* A table of the chart's figures, behind a fold. */
void section_chart_table(const Report *report, const Chart *chart);
