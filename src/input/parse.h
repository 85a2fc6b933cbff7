/* YAML, JSON and JSON Lines into trees, from files as people save them. */
#pragma once

#include "input/lines.h"
#include "input/tree.h"

/* A whole text file as UTF-8 with \n line ends, from UTF-8, UTF-16 or Windows-1252, with or without
 * a BOM. A file that cannot be read is reported at `asked_at`. Null after an error. */
const char *input_read_text(const char *path, Place asked_at, Arena *arena, Errors *errors);

/* Whether the path ends in one of the endings, parted by `|`, in any case: "yaml|yml". */
bool input_has_ending(const char *path, const char *endings);

/* A path written in a scalar, taken relative to the file that holds the scalar. */
const char *input_path(const Tree *scalar, Arena *arena);

/* One document. `name` stands for the file in messages. Null if it cannot be parsed; after a lesser
 * mistake, such as a duplicate key, there is an error and a tree, so that more can be reported. */
Tree *parse_text(const char *text, const char *name, Arena *arena, Errors *errors);
Tree *parse_file(const char *path, Place asked_at, Arena *arena, Errors *errors);

/* Receives each item of a stream: its tree, or null, and its own errors. The arena and the errors
 * are freed after the call. */
typedef void (*ItemReader)(void *context, const Tree *item, Arena *arena, Errors *errors);

/* Reads a file that holds one item, a list of them, several documents or JSON Lines of any length;
 * `-` is standard input. False, with `errors` set, only if the file cannot be read at all. */
bool parse_stream(const char *path, ItemReader reader, void *context, Errors *errors);
