/* What the files that write findings share. */
#pragma once

#include "analysis/report/section.h"

enum { MOST_TARGET_FINDINGS = 6 };

/* `anchor` names the section that shows it, or is null. */
void finding_add(const Report *report, Tone tone, const char *anchor, const char *text);

/* The same, but it links to the section's own figure of the measure, where there is one. */
void finding_add_on(const Report *report, Tone tone, const char *anchor, Measure measure,
                    const char *text);

/* Two sentences, of which the second may be empty. */
const char *finding_joined(const Report *report, const char *first, const char *second);
const char *finding_count(const Report *report, int count);
const char *finding_value(const Report *report, int variant, Measure measure);

void findings_on_selection(const Report *report);
void findings_on_engines(const Report *report);
void findings_on_comparison(const Report *report);
void findings_on_odds(const Report *report);
void findings_on_why(const Report *report);
void findings_on_search(const Report *report);
void findings_on_replies(const Report *report);
void findings_on_agreement(const Report *report);
void findings_on_targets(const Report *report);
void findings_on_fit_variants(const Report *report);
void findings_on_flips(const Report *report);
void findings_on_effects(const Report *report);

/* What sets the team that wins most apart from the one that wins least. */
void findings_on_causes(const Report *report);
