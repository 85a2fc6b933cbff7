/* Feeds libyaml one document a line at a time, and gives its events: a scalar, the start of a map,
 * its end. Its errors are put in a user's words. */
#pragma once

#include <yaml.h>

#include "core/memory.h"
#include "input/lines.h"

typedef struct Events {
    yaml_event_t event; /* the current one */
    Errors *errors;     /* may be changed between events */
    const char *file;   /* for places */
    bool failed;        /* nothing more can be read */

    yaml_parser_t parser;
    Lines *lines;
    Text pending; /* the line being handed to the parser */
    size_t handed;
    Text recent;        /* the lines handed over, from that of the current event on */
    size_t recent_line; /* the first of them, as libyaml counts */
    int first_line;
    uint64_t item_start;
    bool single_line, has_content, finished;
    int foreign_line; /* the first that looks like Markdown or C, or 0 */
    const char *foreign_cause;
    Text tabbed_lines; /* an int for each line that is indented with a tab */
} Events;

Events *events_open(Lines *lines, bool single_line, Errors *errors);
void events_close(Events *events);

/* False after an error, which sets `failed`. */
bool events_next(Events *events);
void events_skip_document(Events *events);

/* Of the current event. The second must be a scalar. */
Place events_place(const Events *events);
const char *events_text(Events *events, Arena *arena);

/* The text as it was written from a mark on, which must not be on a line before that event's. */
const char *events_source(const Events *events, size_t line, size_t column);
