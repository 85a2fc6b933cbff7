/* YAML into trees. */
#pragma once

#include "input/lines.h"
#include "input/tree.h"

/* The document from the next line up to a `---`, or that line alone. Null if it cannot be parsed.
 */
Tree *yaml_read_document(Lines *lines, bool single_line, Arena *arena, Errors *errors);

/* Hands over each item of the document if it is a list, otherwise the whole; and null where it
 * cannot be read on. Mistakes go to `errors`, which the receiver may empty. */
void yaml_read_items(Lines *lines, TreeReceiver *receive, void *data, Errors *errors);
