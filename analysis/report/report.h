/* Results into a document. */
#pragma once

#include "analysis/report/document.h"
#include "run/results.h"

typedef enum {
    DEPTH_GLANCE,  /* the terminal's summary: a screen or two, however many variants there are */
    DEPTH_WRITTEN, /* every table that reads well without a chart */
    DEPTH_PAGE,    /* everything */
} Depth;

Document *report_document(const Results *results, Language language, Depth depth, Arena *arena);

/* A run's page as far as its chief figures, which is quick enough to redraw as games come in. */
Document *report_opening(const Results *results, Language language, Arena *arena);

/* A list of what a report calls each variant. */
Tree *report_variant_names(const Results *results, Language language, Arena *arena);

/* The experiment as YAML that plays exactly these games. */
const char *report_experiment(const Results *results, Arena *arena);
