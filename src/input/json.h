/* JSON into trees. YAML reads most JSON but not all, so a text goes to a JSON parser first. That
 * one reports nothing: whatever it does not take goes on to YAML, which says what is wrong. */
#pragma once

#include "input/tree.h"

/* Null unless the text is one JSON map or list that breaks no limit. `start` is its first line. */
Tree *json_read(const char *text, Place start, Arena *arena);

/* The same, but hands over each item of a list, or else the whole. If false, it has handed none. */
bool json_read_items(const char *text, Place start, TreeReceiver *receive, void *data);

/* In a line of YAML, decodes the JSON strings that spell a character as two \u escapes, which YAML
 * does not have. Spaces after them keep the columns. */
void json_decode_strings(char *line);
