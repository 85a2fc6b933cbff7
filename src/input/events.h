/* libyaml's events for one document, with its errors put in a user's words. */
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
    int first_line;
    uint64_t item_start;
    bool single_line, has_content, finished, masked;
    int foreign_line; /* the first that looks like Markdown or C, or 0 */
    const char *foreign_cause;
    Text tabbed_lines; /* an int for each line that is indented with a tab */
} Events;

/* Reads from the next line up to the next document's `---`, or that line alone. The struct must not
 * move until it is closed. */
void events_open(Events *events, Lines *lines, bool single_line, Errors *errors);
void events_close(Events *events);

/* Moves to the next event. False, with the cause reported, if there is none to be had. */
bool events_next(Events *events);

/* Starts the count of bytes towards MAX_INPUT_BYTES afresh. */
void events_start_item(Events *events);

/* Passes over what is left of the document. */
void events_skip_document(Events *events);

Place events_place(const Events *events);

/* The current scalar's text. */
const char *events_text(Events *events, Arena *arena);
