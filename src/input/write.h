/* Trees back into text that parses to the same tree. */
#pragma once

#include "input/tree.h"

/* On one line, with no line end. */
void tree_write_json(Text *out, const Tree *tree);

void tree_write_compact_json(Text *out, const Tree *tree); /* with no spaces */
const char *tree_json(const Tree *tree, Arena *arena);

/* Over many lines, but a map or list of scalars stays on one. Lines after the first start `depth`
 * steps in, and the last has no line end. */
void tree_write_tall_json(Text *out, const Tree *tree, int depth);

/* As a person would lay it out: blocks, with short lists and maps in brackets. */
void tree_write_yaml(Text *out, const Tree *tree);

/* As YAML in brackets on one line, with no line end. */
void tree_write_inline(Text *out, const Tree *tree);
const char *tree_inline(const Tree *tree, Arena *arena);
